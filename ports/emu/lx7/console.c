// The console is the process's standard input and output. SIGIO stands for the UART's interrupt.
#include "emu/lx7/console.h"

#include "emu/lx7/bare/linux.h"
#include "py/mphal.h"

enum { STDIN = 0, STDOUT = 1, POLLIN = 1, SIGIO = 29, SA_ONSTACK = 0x08000000, SA_RESTART = 0x10000000 };

static volatile bool masked;
static volatile bool held_back;
static volatile bool interrupted;

// Waits for input and passes on a piece of it. Returns its size, 0 at the end of the input, and less if none came.
static int32_t receive(int32_t timeout_ms) {
    struct {
        int32_t file;
        int16_t wanted, ready;
    } input = {STDIN, POLLIN, 0};
    if (lx7_system_call(LX7_POLL, (uintptr_t)&input, 1, timeout_ms, 0, 0) <= 0) {
        return -1;
    }
    static uint8_t bytes[256];
    int32_t size = lx7_read(STDIN, bytes, sizeof bytes);
    for (int32_t i = 0; i < size; i++) {
        board_console_receive(bytes[i]);
        bytes[i] = 0;  // it may be part of a key
    }
    return size;
}

// Only a running program has to see Ctrl-C at once. The REPL fetches its input as it needs it, and so loses none.
static void serve_interrupt(void) {
    held_back = false;
    while (mp_interrupt_char >= 0 && receive(0) > 0) {
        interrupted = true;
    }
}

static void on_input(void) {
    held_back = true;
    board_restore_interrupts(masked);
}

void lx7_console_init(void) {
    static uint8_t handler_stack[8192] __attribute__((aligned(16)));
    const uintptr_t stack[] = {(uintptr_t)handler_stack, 0, sizeof handler_stack};
    const uintptr_t action[5] = {(uintptr_t)on_input, SA_ONSTACK | SA_RESTART};
    lx7_system_call(LX7_SIGALTSTACK, (uintptr_t)stack, 0, 0, 0, 0);
    lx7_system_call(LX7_SIGACTION, SIGIO, (uintptr_t)action, 0, sizeof(uint64_t), 0);
}

mp_uint_t mp_hal_stdout_tx_strn(const char *text, size_t length) {
    lx7_write(STDOUT, text, length);
    return length;
}

uint32_t board_disable_interrupts(void) {
    uint32_t state = masked;
    masked = true;
    return state;
}

void board_restore_interrupts(uint32_t state) {
    masked = state;
    while (!masked && held_back) {
        masked = true;
        serve_interrupt();
        masked = false;
    }
}

void board_wait(uint32_t timeout_ms) {
    uint32_t state = board_disable_interrupts();
    if (!interrupted && receive(timeout_ms > INT32_MAX ? -1 : (int32_t)timeout_ms) == 0) {
        lx7_exit(0);
    }
    interrupted = false;
    board_restore_interrupts(state);
}
