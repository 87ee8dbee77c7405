// What both F103 boards' configurations share.
#define MICROPY_HW_MCU_NAME "STM32F103"
#define MICROPY_PY_SYS_PLATFORM "stm32f103"
#define MICROPY_MAKE_POINTER_CALLABLE(address) ((void *)((uintptr_t)(address) | 1))

#include "common/mpconfigcommon.h"
