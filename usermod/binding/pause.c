#include "binding/pause.h"

#if MSECP_NATIVE

// A native module can neither look for an interrupt nor catch one, so Python does both.
mp_obj_t msecp_pause(void) {
    mp_obj_t board = mp_import_name(MP_QSTR__microsecp_board, mp_const_none, MP_OBJ_NEW_SMALL_INT(0));
    return mp_call_function_n_kw(mp_load_attr(board, MP_QSTR_pause), 0, 0, NULL);
}

#elif !MSECP_SMALL

mp_obj_t msecp_pause(void) {
    nlr_buf_t handler;
    if (nlr_push(&handler) != 0) {
        return MP_OBJ_FROM_PTR(handler.ret_val);
    }
    mp_event_handle_nowait();
    nlr_pop();
    return mp_const_none;
}

#endif
