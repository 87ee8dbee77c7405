#include "binding/secret.h"

#include <string.h>

void *msecp_secret_new(const mp_obj_type_t *type, size_t size) {
#if MSECP_NATIVE || !MICROPY_ENABLE_FINALISER
    msecp_secret *secret = (msecp_secret *)mp_obj_malloc_helper(size, type);
#else
    msecp_secret *secret = mp_obj_malloc_with_finaliser_helper(size, type);
#endif
#if MSECP_NATIVE || !MICROPY_GC_CONSERVATIVE_CLEAR
    memset(secret + 1, 0, size - sizeof *secret);
#endif
    secret->size = size;
    return secret;
}

void *msecp_arg_secret(const msecp_call *call, size_t index, const mp_obj_type_t *type) {
    msecp_secret *secret = msecp_arg_object(call, index, type);
    if (secret->size == 0) {
        msecp_raise_value(call, index, "is a wiped %q", type->name);
    }
    return secret;
}

void msecp_secret_clear(msecp_secret *secret) {
    size_t size = secret->size;
    if (size != 0) {
        secret->size = 0;
        msecp_wipe(secret + 1, size - sizeof *secret);
    }
}

void msecp_secret_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    (void)kind;
    const msecp_secret *secret = MP_OBJ_TO_PTR(self);
    mp_printf(print, secret->size == 0 ? "<%q wiped>" : "<%q>", (qstr)secret->base.type->name);
}

// These methods serve every class of secrets, which they know by how it prints.
static const mp_obj_type_t *secret_type(const msecp_call *call) {
    const mp_obj_type_t *type = mp_obj_get_type(call->args[0]);
    if (MP_OBJ_TYPE_GET_SLOT_OR_NULL(type, print) != msecp_secret_print) {
        msecp_raise_type(call, 0, "holds no secret", 0);
    }
    return type;
}

MSECP_METHOD(msecp_secret_wipe, "self", 1, MSECP_PLAIN) {
    msecp_secret_clear(msecp_arg_object(call, 0, secret_type(call)));
    return mp_const_none;
}

MSECP_METHOD(msecp_secret_enter, "self", 1, MSECP_PLAIN) {
    return MP_OBJ_FROM_PTR(msecp_arg_secret(call, 0, secret_type(call)));
}

MSECP_METHOD(msecp_secret_exit, "self type value traceback", 4, MSECP_PLAIN) {
    return msecp_secret_wipe_run(call);
}
