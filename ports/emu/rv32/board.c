// The RV32 core's one device, which host/microsecp_host/emulator/rv32.py provides.
#include "common/start.h"
#include "py/mphal.h"

typedef struct {
    uint32_t cycles;
    uint32_t microseconds_low;  // reading it latches the high word
    uint32_t microseconds_high;
    uint32_t clock_hz;
    int32_t receive;  // the next byte, or -1
    const char *send_address;
    uint32_t send_length;  // writing it sends
    uint32_t wait_ms;      // writing it sleeps
    uint32_t reset;
    void (*on_receive)(void);  // the emulator saves the registers, and calls this as an interrupt handler
    void (*on_fault)(uint32_t pc);
    uint32_t masked;  // holds interrupts back
} emulator_device;

#define DEVICE ((volatile emulator_device *)0x60000000)

static void on_receive(void) {
    for (int32_t byte = DEVICE->receive; byte >= 0; byte = DEVICE->receive) {
        board_console_receive((uint8_t)byte);
    }
}

static void on_fault(uint32_t pc) {
    board_report("\r\nFATAL: fault near pc=", pc);
    mp_hal_stdout_tx_str("\r\n");
    board_reset();
}

// The first instruction of the image.
__attribute__((naked, section(".start"))) void board_entry(void) {
    __asm__("la sp, board_stack_end\n tail board_boot");
}

__attribute__((used)) void board_boot(void) {
    board_init_memory();
    DEVICE->on_fault = on_fault;
    DEVICE->on_receive = on_receive;
    board_start();
}

mp_uint_t mp_hal_stdout_tx_strn(const char *text, size_t length) {
    __asm__ volatile("" ::: "memory");  // the device reads the text from memory
    DEVICE->send_address = text;
    DEVICE->send_length = length;
    return length;
}

mp_uint_t mp_hal_ticks_cpu(void) {
    return DEVICE->cycles;
}

uint32_t board_disable_interrupts(void) {
    uint32_t state = DEVICE->masked;
    DEVICE->masked = 1;
    return state;
}

void board_restore_interrupts(uint32_t state) {
    DEVICE->masked = state;
}

void board_wait(uint32_t timeout_ms) {
    DEVICE->wait_ms = timeout_ms;
}

uint64_t board_microseconds(void) {
    uint32_t low = DEVICE->microseconds_low;
    return (uint64_t)DEVICE->microseconds_high << 32 | low;
}

uint32_t board_clock_hz(void) {
    return DEVICE->clock_hz;
}

void board_reset(void) {
    for (;;) {
        DEVICE->reset = 1;
    }
}

void board_release_peripherals(void) {
}
