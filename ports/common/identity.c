// Which board this is.
#include <string.h>

#include "py/mphal.h"

// The flasher finds this in an image file, and so can refuse one that is for another board.
#define PREFIX "microsecp-board:"
__attribute__((used, section(".marker"))) static const char marker[] = PREFIX BOARD_NAME;
const char *const board_name = marker + sizeof PREFIX - 1;

bool board_is_emulated(void) {
    return memcmp(board_unique_id(), BOARD_EMULATOR_ID, BOARD_ID_SIZE) == 0;
}
