// A line editor with only Backspace. MicroPython's own, with history and completion, takes 1.5 KB more.
#include "py/mphal.h"
#include "py/obj.h"
#include "shared/readline/readline.h"

enum { BACKSPACE = 8, ESCAPE = 27, DELETE = 127 };

void readline_init0(void) {
}

// Drops the rest of what an arrow key or the like sends.
static void skip_escape_sequence(void) {
    int key = mp_hal_stdin_rx_chr();
    if (key == '[' || key == 'O') {
        do {
            key = mp_hal_stdin_rx_chr();
        } while (key >= ' ' && key < '@');
    }
}

// Returns 0 after a line, or else the control character that the REPL must act on.
int readline(vstr_t *line, const char *prompt) {
    size_t start = line->len;
    mp_hal_stdout_tx_str(prompt);
    for (;;) {
        char key = (char)mp_hal_stdin_rx_chr();
        if (key == CHAR_CTRL_C || (key >= CHAR_CTRL_A && key <= CHAR_CTRL_E && line->len == start)) {
            return key;
        }
        if (key == '\r') {
            mp_hal_stdout_tx_str("\r\n");
            return 0;
        }
        if (key == ESCAPE) {
            skip_escape_sequence();
        } else if (key == BACKSPACE || key == DELETE) {
            if (line->len > start) {
                line->len--;
                mp_hal_stdout_tx_str("\b \b");
            }
        } else if (key >= ' ' || key == '\t') {
            vstr_add_byte(line, key);
            mp_hal_stdout_tx_strn(&key, 1);
        }
    }
}
