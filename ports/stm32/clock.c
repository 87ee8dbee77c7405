// The system clock, the time and the cycle counter.
#include "stm32/port.h"

#define MHZ 1000000U
#define OSCILLATOR_MHZ 8U  // both the crystal and the internal one
#define TICK_MS 10U        // slow, since the counter itself gives the microseconds

volatile bool wake_up;
static uint32_t clock_mhz;
static volatile uint64_t last_tick_us;

// Gives up after 100 ms or more on the internal oscillator. A crystal takes about 2 ms.
static bool becomes_ready(uint32_t flag) {
    for (uint32_t tries = 150000; tries; tries--) {
        if (RCC->CR & flag) {
            return true;
        }
    }
    return false;
}

static uint32_t start_pll(void) {
    // A bootloader may have left the PLL running, and then it cannot be set.
    RCC->CFGR &= ~RCC_CFGR_SW;
    while (RCC->CFGR & RCC_CFGR_SWS) {
    }
    RCC->CR = (RCC->CR & ~RCC_CR_PLLON) | RCC_CR_HSEON;
    while (RCC->CR & RCC_CR_PLLRDY) {
    }

    uint32_t mhz = OSCILLATOR_MHZ * 9;
    uint32_t source = RCC_CFGR_PLLSRC_HSE | RCC_CFGR_PLLMUL(9);
    if (!becomes_ready(RCC_CR_HSERDY)) {
        RCC->CR &= ~RCC_CR_HSEON;
        mhz = OSCILLATOR_MHZ / 2 * 16;  // the most that the internal oscillator gives
        source = RCC_CFGR_PLLMUL(16);
    }
    RCC->CFGR = source | RCC_CFGR_PPRE1_DIV2;  // APB1 is good for 36 MHz
    RCC->CR |= RCC_CR_PLLON;
    if (!becomes_ready(RCC_CR_PLLRDY)) {
        return OSCILLATOR_MHZ;
    }
    FLASH->ACR = FLASH_ACR_PRFTBE | FLASH_ACR_LATENCY(2);
    RCC->CFGR |= RCC_CFGR_SW_PLL;
    while ((RCC->CFGR & RCC_CFGR_SWS) != RCC_CFGR_SWS_PLL) {
    }
    return mhz;
}

void clock_init(void) {
    clock_mhz = start_pll();
    SYST->RVR = clock_mhz * 1000 * TICK_MS - 1;
    SYST->CVR = 0;
    SYST->CSR = SYST_CSR_CLKSOURCE | SYST_CSR_TICKINT | SYST_CSR_ENABLE;
    DEMCR |= DEMCR_TRCENA;
    DWT_CTRL |= DWT_CTRL_CYCCNTENA;
}

void systick_handler(void) {
    last_tick_us += TICK_MS * 1000ULL;
}

uint64_t board_microseconds(void) {
    uint32_t state = board_disable_interrupts();
    uint64_t tick = last_tick_us;
    uint32_t left = SYST->CVR;
    if (SCB->ICSR & SCB_ICSR_PENDSTSET) {  // the counter has wrapped, before or after that reading
        tick += TICK_MS * 1000ULL;
        left = SYST->CVR;
    }
    board_restore_interrupts(state);
    return left ? tick + (TICK_MS * 1000 - 1 - left / clock_mhz) : tick;  // the tick comes as the count reaches 0
}

void board_wait(uint32_t timeout_ms) {
    uint32_t state = board_disable_interrupts();  // one that comes now still ends the WFI
    if (!wake_up && timeout_ms >= TICK_MS) {
        __asm__ volatile("wfi");
    }
    wake_up = false;
    board_restore_interrupts(state);
}

uint32_t board_clock_hz(void) {
    return clock_mhz * MHZ;
}

mp_uint_t mp_hal_ticks_cpu(void) {
    return DWT_CYCCNT;
}
