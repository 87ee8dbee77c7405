// What the emulated cores' configurations share. They are sized like an ESP32 that runs stock MicroPython.
#define BOARD_CONSOLE_BUFFER 2048
#define BOARD_BLOCK_SIZE 4096
#define MICROPY_OPT_COMPUTED_GOTO 1
#define MICROPY_PY_SYS_PLATFORM "emu"

#include "common/mpconfigcommon.h"
