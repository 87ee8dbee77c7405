// The one way from Python into the binding.
#include <string.h>

#include "binding/args.h"
#include "binding/stack.h"

#define MAX_PARAMETERS 8

static size_t find_parameter(const msecp_function *function, mp_obj_t keyword) {
    size_t size = 0;
    const char *text = mp_obj_str_get_data(keyword, &size);
    for (size_t index = 0; index < MAX_PARAMETERS; index++) {
        msecp_span name = msecp_parameter(function, index);
        if (name.size == size && size != 0 && memcmp(name.data, text, size) == 0) {
            return index;
        }
    }
    msecp_span last = msecp_parameter(function, MSECP_KEYWORD);
    if (last.size != size || size == 0 || memcmp(last.data, text, size) != 0) {
        msecp_raise(&mp_type_TypeError, "unexpected keyword argument");
    }
    return MSECP_KEYWORD;
}

// Moves the keyword arguments, which follow the others as pairs of name and value, to their parameters' places.
static void place_keywords(msecp_call *call, mp_obj_t placed[MAX_PARAMETERS], size_t n_kw) {
    size_t positional = call->count;
    call->skipped = UINT32_MAX << MIN(positional, MAX_PARAMETERS);
    for (size_t i = 0; i < MAX_PARAMETERS; i++) {
        placed[i] = msecp_arg(call, i);
    }
    for (const mp_obj_t *pair = call->args + positional; n_kw != 0; n_kw--, pair += 2) {
        size_t index = find_parameter(call->function, pair[0]);
        if (index == MSECP_KEYWORD) {
            call->keyword = pair[1];
        } else if (index < positional) {
            msecp_raise_type(call, index, "is given twice", 0);
        } else {
            placed[index] = pair[1];
            call->skipped &= ~(1U << index);
            call->args = placed;
            call->count = MAX(call->count, index + 1);
        }
    }
}

mp_obj_t msecp_invoke(const msecp_function *function, size_t n_args, size_t n_kw, const mp_obj_t *args) {
    msecp_call call = {function, args, n_args, mp_const_none, 0, 0, NULL, 0, false};
    mp_obj_t placed[MAX_PARAMETERS];
    if (n_args > function->required && msecp_parameter(function, n_args - 1).size == 0) {
        msecp_raise(&mp_type_TypeError, "too many arguments");
    }
    if (n_kw != 0) {
        place_keywords(&call, placed, n_kw);
    }
    if (call.count < function->required) {
        msecp_raise_type(&call, call.count, "is missing", 0);
    }
    mp_obj_t result = msecp_run_guarded(&call);
    if (call.problem != NULL) {
        msecp_raise_value(&call, call.rejected, call.problem, call.detail);
    }
    return result;
}

mp_obj_t msecp_call_slot(mp_obj_t self, size_t n_args, size_t n_kw, const mp_obj_t *args) {
    return msecp_invoke(MP_OBJ_TO_PTR(self), n_args, n_kw, args);
}

mp_obj_t msecp_operate(const msecp_function *function, mp_obj_t left, mp_obj_t right) {
    const mp_obj_t operands[] = {left, right};
    return msecp_invoke(function, function->required, 0, operands);
}

mp_obj_t msecp_no_unary_op(mp_unary_op_t op, mp_obj_t self) {
    return op == MP_UNARY_OP_HASH ? MP_OBJ_NEW_SMALL_INT((mp_uint_t)self >> 2) : MP_OBJ_NULL;
}

mp_obj_t msecp_no_binary_op(mp_binary_op_t op, mp_obj_t left, mp_obj_t right) {
    (void)op, (void)left, (void)right;
    return MP_OBJ_NULL;
}

#if !MSECP_NATIVE
MP_DEFINE_CONST_OBJ_TYPE(msecp_function_type, MP_QSTR_function, MP_TYPE_FLAG_NONE, call, msecp_call_slot);
MP_DEFINE_CONST_OBJ_TYPE(msecp_method_type, MP_QSTR_function, MP_TYPE_FLAG_BINDS_SELF, call, msecp_call_slot);
#endif
