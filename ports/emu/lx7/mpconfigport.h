#include <stddef.h>

#define BOARD_NAME "lx7"
#define BOARD_COUNTER "instructions"
#define MICROPY_HW_MCU_NAME "emulated LX7"
#define MICROPY_NLR_SETJMP 1
#define MICROPY_EMIT_XTENSAWIN 1  // native modules load only where there is an emitter

// As on an ESP32, machine code runs from memory outside the heap.
void *board_commit_code(void *code, size_t length, void *relocations);
#define MP_PLAT_COMMIT_EXEC(code, length, relocations) board_commit_code(code, length, relocations)

#include "emu/mpconfigemu.h"
