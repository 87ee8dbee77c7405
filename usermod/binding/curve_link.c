#include "binding/curve_link.h"

#if defined(MSECP_NATIVE_HASHES)

const msecp_curve_link *msecp_linked_curve = NULL;

const msecp_curve_link *msecp_curve(void) {
    if (msecp_linked_curve == NULL) {
        mp_obj_t module = mp_import_name(MP_QSTR__microsecp, mp_const_none, MP_OBJ_NEW_SMALL_INT(0));
        mp_obj_t address = mp_call_function_n_kw(mp_load_attr(module, MP_QSTR__link), 0, 0, NULL);
        msecp_linked_curve = (const msecp_curve_link *)mp_obj_get_int_truncated(address);
    }
    return msecp_linked_curve;
}

#elif MSECP_PROTOCOLS

const msecp_curve_link *msecp_curve(void) {
    static const msecp_curve_link link = {
        .private_key_type = MSECP_TYPE(msecp_private_key_type),
        .public_key_type = MSECP_TYPE(msecp_public_key_type),
        .key_public = msecp_key_public,
        .key_point = msecp_key_point,
        .current_blinding = msecp_current_blinding,
        .public_tweak_add = msecp_public_tweak_add,
        .public_parse_var = msecp_public_parse_var,
    };
    return &link;
}

#if MSECP_NATIVE
MSECP_FUNCTION(msecp_py_link, "", 0, MSECP_PLAIN) {
    return mp_obj_new_int_from_uint((uintptr_t)msecp_curve());
}
#endif

#endif
