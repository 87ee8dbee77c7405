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

static void make_class(const msecp_class *class) {
    size_t count = 0;
    while (class->members[count].name != NULL) {
        count++;
    }
    mp_obj_t members = mp_obj_new_dict(count);
    for (const msecp_member *member = class->members; member->name != NULL; member++) {
        mp_obj_dict_store(members, MP_OBJ_NEW_QSTR(*member->name), MP_OBJ_FROM_PTR(member->object));
    }
    mp_obj_full_type_t *type = class->type;
    start_type(type, *class->name);
    type->flags = MP_TYPE_FLAG_EQ_CHECKS_OTHER_TYPE;
    MP_OBJ_TYPE_SET_SLOT(type, make_new, class->make_new, 0);
    MP_OBJ_TYPE_SET_SLOT(type, print, class->print, 1);
    MP_OBJ_TYPE_SET_SLOT(type, unary_op, class->unary_op, 2);
    MP_OBJ_TYPE_SET_SLOT(type, binary_op, class->binary_op, 3);
    MP_OBJ_TYPE_SET_SLOT(type, locals_dict, MP_OBJ_TO_PTR(members), 4);
    if (class->attr != NULL) {
        MP_OBJ_TYPE_SET_SLOT(type, attr, class->attr, 5);
    }
    mp_store_global(*class->name, MP_OBJ_FROM_PTR(type));
}

// MicroPython checks the stack before it calls a viper function, and this one does nothing else.
static mp_obj_t probe(mp_obj_t self) {
    return self;
}

mp_obj_t msecp_native_start(mp_obj_fun_bc_t *self, const msecp_member *functions, const msecp_class *const *classes) {
    msecp_platform_start();
    MP_DYNRUNTIME_INIT_ENTRY
    msecp_stack_probe = MP_DYNRUNTIME_MAKE_FUNCTION(probe);
    start_type(&msecp_function_type, MP_QSTR_function);
    start_type(&msecp_method_type, MP_QSTR_function);
    msecp_method_type.flags = MP_TYPE_FLAG_BINDS_SELF;
    MP_OBJ_TYPE_SET_SLOT(&msecp_function_type, call, msecp_call_slot, 0);
    MP_OBJ_TYPE_SET_SLOT(&msecp_method_type, call, msecp_call_slot, 0);
    for (; functions->name != NULL; functions++) {
        mp_store_global(*functions->name, MP_OBJ_FROM_PTR(functions->object));
    }
    for (; *classes != NULL; classes++) {
        make_class(*classes);
    }
    MP_DYNRUNTIME_INIT_EXIT
}

#endif
