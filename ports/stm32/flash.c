// Erasing and programming the internal flash. The CPU stalls meanwhile, since it runs from the same flash.
#include <string.h>

#include "stm32/port.h"

static void begin(uint32_t operation) {
    if (FLASH->CR & FLASH_CR_LOCK) {
        FLASH->KEYR = FLASH_KEY1;
        FLASH->KEYR = FLASH_KEY2;
    }
    FLASH->SR = FLASH_SR_PGERR | FLASH_SR_WRPRTERR | FLASH_SR_EOP;
    FLASH->CR = operation;
}

static void await_completion(void) {
    __asm__ volatile("dsb" ::: "memory");  // BSY rises a cycle after the write that starts an operation
    while (FLASH->SR & FLASH_SR_BSY) {
    }
}

static bool end(void) {
    FLASH->CR = FLASH_CR_LOCK;
    return !(FLASH->SR & (FLASH_SR_PGERR | FLASH_SR_WRPRTERR));
}

bool board_flash_erase(uint8_t *block) {  // NOLINT(readability-non-const-parameter)
    begin(FLASH_CR_PER);
    FLASH->AR = (uintptr_t)block;
    FLASH->CR = FLASH_CR_PER | FLASH_CR_STRT;
    await_completion();
    return end();
}

bool board_flash_program(uint8_t *to, const uint8_t *from, size_t length) {
    if (((uintptr_t)to | length) & 1) {
        return false;  // the flash takes only whole halfwords
    }
    begin(FLASH_CR_PG);
    for (size_t i = 0; i < length; i += 2) {
        *(volatile uint16_t *)(to + i) = (uint16_t)(from[i] | from[i + 1] << 8);
        await_completion();
    }
    return end() && memcmp(to, from, length) == 0;
}
