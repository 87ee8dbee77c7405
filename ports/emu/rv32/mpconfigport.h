#define BOARD_NAME "rv32"
#define MICROPY_HW_MCU_NAME "emulated RV32IMAC"
#define MICROPY_EMIT_RV32 1  // native modules load only where there is an emitter

#include "emu/mpconfigemu.h"
