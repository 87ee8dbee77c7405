// Standard input, and Ctrl-C.
#include "common/queue.h"
#include "py/mphal.h"
#include "py/runtime.h"
#include "py/stream.h"

static uint8_t bytes[BOARD_CONSOLE_BUFFER];
static byte_queue input = {.bytes = bytes, .size = sizeof bytes};

void board_console_receive(uint8_t byte) {
    if (byte == mp_interrupt_char) {
        mp_sched_keyboard_interrupt();
    } else {
        queue_put(&input, byte);
    }
}

int mp_hal_stdin_rx_chr(void) {
    while (!queue_length(&input)) {
        mp_event_handle_nowait();
        board_wait(BOARD_FOREVER);
    }
    return queue_take(&input);
}

uintptr_t mp_hal_stdio_poll(uintptr_t flags) {
    return flags & (MP_STREAM_POLL_WR | (queue_length(&input) ? MP_STREAM_POLL_RD : 0));
}
