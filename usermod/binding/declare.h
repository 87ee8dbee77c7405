// Declares functions, classes and modules once, for a built-in module and for a native .mpy alike.
//
//     MSECP_METHOD(key_sign, "self digest extra", 2, MSECP_SECRET_CURVE) {
//         const uint8_t *digest = msecp_arg_bytes(call, 1, 32);
//         ...
//     }
//     #define KEY_MEMBERS(MEMBER) MEMBER(MP_QSTR_sign, key_sign) MEMBER(MP_QSTR_wipe, msecp_secret_wipe)
//     MSECP_CLASS(key_type, MP_QSTR_Key, key_new, msecp_secret_print, msecp_no_unary_op, msecp_no_binary_op,
//                 KEY_MEMBERS)
//
//     #define MODULE_MEMBERS(FUNCTION, CLASS) FUNCTION(MP_QSTR_verify, verify) CLASS(MP_QSTR_Key, key_type)
//     MSECP_MODULE(example_module, MP_QSTR_example, MODULE_MEMBERS)
//     MP_REGISTER_MODULE(MP_QSTR_example, example_module);
//
// MSECP_CLASS_WITH_ATTRIBUTES takes MicroPython's `attr` function in place of the two for operators.
//
// A function on secrets reads its arguments, allocates its result, and only then touches a secret. From there on it
// must not raise, which would skip the clearing of the stack: it returns msecp_reject() instead.
#ifndef MSECP_DECLARE_H
#define MSECP_DECLARE_H

#if defined(MICROPY_ENABLE_DYNRUNTIME) && MICROPY_ENABLE_DYNRUNTIME
#define MSECP_NATIVE 1
#include "py/dynruntime.h"
#else
#define MSECP_NATIVE 0
#include "py/objstr.h"
#include "py/runtime.h"
#endif

#include "core/ct.h"

#define MSECP_NORETURN __attribute__((noreturn))

// The bytes of C stack that a function may use. They must be free before it runs, with 512 more for the frames around
// it, which makes 3 KB for the curve. Bit 0 clears them afterwards.
enum {
    MSECP_PLAIN = 0,                // public data, and no more stack than any built-in function
    MSECP_PUBLIC_CURVE = 2560,      // curve arithmetic on public data
    MSECP_SECRET_LIGHT = 640 + 1,   // copying, parsing, one field or scalar product
    MSECP_SECRET_HASH = 1280 + 1,   // hashing, inversion, one point addition
    MSECP_SECRET_CURVE = 2560 + 1,  // scalar multiplication
};

#define MSECP_KEYWORD SIZE_MAX

typedef struct msecp_call msecp_call;

typedef struct {
    mp_obj_base_t base;
    mp_obj_t (*run)(msecp_call *call);
    // The parameters' names, with spaces between, for keywords and errors. One like "*parts" takes all further
    // arguments; such a function has one keyword at most, named last and found at the index MSECP_KEYWORD.
    const char *parameters;
    uint16_t required;
    uint16_t stack;
} msecp_function;

struct msecp_call {
    const msecp_function *function;
    const mp_obj_t *args;
    size_t count;
    mp_obj_t keyword;
    uint32_t skipped;  // a bit for each parameter that keywords passed over
    size_t rejected;
    const char *problem;
    size_t detail;
    bool touches_no_secret;  // a function sets this where it finds so, which spares the clearing of the stack
};

// Matches the arguments to the parameters, checks the stack, runs the function and clears what it left behind.
mp_obj_t msecp_invoke(const msecp_function *function, size_t n_args, size_t n_kw, const mp_obj_t *args);

mp_obj_t msecp_call_slot(mp_obj_t self, size_t n_args, size_t n_kw, const mp_obj_t *args);

// Runs an operator's function on its one or two operands.
mp_obj_t msecp_operate(const msecp_function *function, mp_obj_t left, mp_obj_t right);

// For a class without operators. Its objects hash by identity.
mp_obj_t msecp_no_unary_op(mp_unary_op_t op, mp_obj_t self);
mp_obj_t msecp_no_binary_op(mp_binary_op_t op, mp_obj_t left, mp_obj_t right);

// The type object of a class, as MicroPython's functions take it.
#define MSECP_TYPE(name) ((const mp_obj_type_t *)&(name))

// Both are followed by a body that has `call`. A function in a class is static; a method is handed its object first.
#define MSECP_FUNCTION(name, parameters, required, stack) \
    MSECP_CALLABLE(msecp_function_type, name, parameters, required, stack)
#define MSECP_METHOD(name, parameters, required, stack) \
    MSECP_CALLABLE(msecp_method_type, name, parameters, required, stack)

#define MSECP_CALLABLE(type, name, parameters, required, stack)                                \
    static mp_obj_t name##_run(msecp_call *call);                                              \
    const msecp_function name = {{MSECP_TYPE(type)}, name##_run, parameters, required, stack}; \
    static mp_obj_t name##_run(__attribute__((unused)) msecp_call *call)

#define MSECP_MAKE_NEW(name, constructor)                                                                          \
    static mp_obj_t name##_make_new(const mp_obj_type_t *type, size_t n_args, size_t n_kw, const mp_obj_t *args) { \
        (void)type;                                                                                                \
        return msecp_invoke(&(constructor), n_args, n_kw, args);                                                   \
    }

#if MSECP_NATIVE
#include "binding/declare_native.h"
#else
#include "binding/declare_builtin.h"
#endif

MSECP_DECLARE_CLASS(msecp_function_type);
MSECP_DECLARE_CLASS(msecp_method_type);

#endif
