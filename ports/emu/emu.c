// What the emulated cores share: their flash is plain memory, and they have no peripherals.
#include <string.h>

#include "py/mphal.h"

bool board_flash_erase(uint8_t *block) {
    memset(block, 0xff, BOARD_BLOCK_SIZE);
    return true;
}

bool board_flash_program(uint8_t *to, const uint8_t *from, size_t length) {
    memcpy(to, from, length);
    return true;
}

const uint8_t *board_unique_id(void) {
    return (const uint8_t *)BOARD_EMULATOR_ID;
}
