#include "binding/declare.h"

#if MSECP_NATIVE

#include "binding/platform.h"
#include "binding/stack.h"

mp_obj_full_type_t msecp_function_type = {0};
mp_obj_full_type_t msecp_method_type = {0};

static void start_type(mp_obj_full_type_t *type, qstr name) {
    type->base.type = &mp_type_type;
    type->name = (uint16_t)name;
}

mp_obj_t msecp_native_class(mp_obj_full_type_t *type, qstr name, const msecp_slots *slots) {
    mp_obj_t members = mp_obj_new_dict(0);
    start_type(type, name);
    MP_OBJ_TYPE_SET_SLOT(type, make_new, slots->make_new, 0);
    MP_OBJ_TYPE_SET_SLOT(type, print, slots->print, 1);
    MP_OBJ_TYPE_SET_SLOT(type, unary_op, slots->unary_op, 2);
    MP_OBJ_TYPE_SET_SLOT(type, binary_op, slots->binary_op, 3);
    MP_OBJ_TYPE_SET_SLOT(type, locals_dict, MP_OBJ_TO_PTR(members), 4);
    return members;
}

void msecp_native_member(mp_obj_t members, qstr name, const void *object) {
    mp_obj_dict_store(members, MP_OBJ_NEW_QSTR(name), MP_OBJ_FROM_PTR(object));
}

mp_obj_t msecp_native_probe(mp_obj_t self, size_t n_args, size_t n_kw, const mp_obj_t *args) {
    (void)n_args, (void)n_kw, (void)args;
    return self;
}

void msecp_native_start(mp_obj_t probe) {
    msecp_platform_start();
    msecp_stack_probe = probe;
    start_type(&msecp_function_type, MP_QSTR_function);
    start_type(&msecp_method_type, MP_QSTR_function);
    msecp_method_type.flags = MP_TYPE_FLAG_BINDS_SELF;
    MP_OBJ_TYPE_SET_SLOT(&msecp_function_type, call, msecp_call_slot, 0);
    MP_OBJ_TYPE_SET_SLOT(&msecp_method_type, call, msecp_call_slot, 0);
}

#endif
