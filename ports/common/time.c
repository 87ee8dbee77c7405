// MicroPython's clocks and delays, all from the port's one microsecond count.
#include "py/mphal.h"
#include "py/runtime.h"

mp_uint_t mp_hal_ticks_us(void) {
    return (mp_uint_t)board_microseconds();
}

// Divides by 1000 in 16-bit steps, since the library's 64-bit division would take a kilobyte of flash.
static uint32_t to_milliseconds(uint64_t microseconds) {
    uint32_t low = (uint32_t)microseconds;
    uint32_t middle = (uint32_t)(microseconds >> 32) % 1000 << 16 | low >> 16;
    return (middle / 1000 << 16) + (middle % 1000 << 16 | (low & 0xffff)) / 1000;
}

mp_uint_t mp_hal_ticks_ms(void) {
    return to_milliseconds(board_microseconds());
}

uint64_t mp_hal_time_ns(void) {
    return board_microseconds() * 1000;
}

static void delay(uint64_t microseconds) {
    uint64_t end = board_microseconds() + microseconds;
    for (;;) {
        mp_event_handle_nowait();
        uint64_t now = board_microseconds();
        if (now >= end) {
            return;
        }
        board_wait(to_milliseconds(end - now));
    }
}

void mp_hal_delay_us(mp_uint_t microseconds) {
    delay(microseconds);
}

void mp_hal_delay_ms(mp_uint_t milliseconds) {
    // time.sleep passes a negative time on unchecked.
    delay((mp_int_t)milliseconds < 0 ? 0 : (uint64_t)milliseconds * 1000);
}
