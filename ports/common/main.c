// The life of the interpreter: boot.py, main.py, the REPL, and again after a soft reset.
#include <string.h>

#include "py/builtin.h"
#include "py/cstack.h"
#include "py/gc.h"
#include "py/lexer.h"
#include "py/mperrno.h"
#include "py/mphal.h"
#include "py/runtime.h"
#include "shared/readline/readline.h"
#include "shared/runtime/gchelper.h"
#include "shared/runtime/pyexec.h"

// False if a script has asked for a soft reset.
static bool run_scripts(void) {
#if MICROPY_VFS
    board_mount_files();
    if (pyexec_file_if_exists("boot.py") & PYEXEC_FORCED_EXIT) {
        return false;
    }
    // A tool that resets the board from the raw REPL wants the prompt back.
    if (pyexec_mode_kind == PYEXEC_MODE_FRIENDLY_REPL) {
        return !(pyexec_file_if_exists("main.py") & PYEXEC_FORCED_EXIT);
    }
#endif
    return true;
}

static void run_repl(void) {
    int finished = 0;
    while (!finished) {
        finished = pyexec_mode_kind == PYEXEC_MODE_RAW_REPL ? pyexec_raw_repl() : pyexec_friendly_repl();
    }
}

void board_run(board_region heap, board_region stack) {
    mp_cstack_init_with_top(stack.end, (size_t)(stack.end - stack.start));
    for (;;) {
        memset(heap.start, 0, (size_t)(heap.end - heap.start));  // the last program's secrets
        gc_init(heap.start, heap.end);
        mp_init();
        readline_init0();

        // The REPL's own line buffer can run out of memory, outside any handler of MicroPython's.
        nlr_buf_t handler;
        if (nlr_push(&handler) == 0) {
            if (run_scripts()) {
                run_repl();
            }
            nlr_pop();
        } else {
            mp_obj_print_exception(&mp_plat_print, MP_OBJ_FROM_PTR(handler.ret_val));
        }

        mp_hal_stdout_tx_str("MPY: soft reboot\r\n");
        gc_sweep_all();
        board_release_peripherals();
        mp_deinit();
    }
}

void gc_collect(void) {
    gc_collect_start();
    gc_helper_collect_regs_and_stack();
    gc_collect_end();
}

void nlr_jump_fail(void *exception) {
    (void)exception;
    mp_hal_stdout_tx_str("\r\nFATAL: uncaught exception\r\n");
    board_reset();
}

#if !MICROPY_VFS
mp_import_stat_t mp_import_stat(const char *path) {
    (void)path;
    return MP_IMPORT_STAT_NO_EXIST;
}

mp_lexer_t *mp_lexer_new_from_file(qstr path) {
    (void)path;
    mp_raise_OSError(MP_ENOENT);
}
#endif
