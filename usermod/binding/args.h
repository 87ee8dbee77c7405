// Arguments, results and errors. `index` counts the function's parameters from 0; errors name that parameter.
#ifndef MSECP_ARGS_H
#define MSECP_ARGS_H

#include "binding/declare.h"

#if MSECP_NATIVE
#define MSECP_OS_ERROR ((const mp_obj_type_t *)MP_OBJ_TO_PTR(mp_load_global(MP_QSTR_OSError)))
#else
#define MSECP_OS_ERROR (&mp_type_OSError)
#endif

typedef struct {
    const uint8_t *data;
    size_t size;
} msecp_span;

// None if the argument was left out.
mp_obj_t msecp_arg(const msecp_call *call, size_t index);
bool msecp_arg_given(const msecp_call *call, size_t index);

// Unlike msecp_arg_given, this is true for a None that the caller wrote.
static inline bool msecp_arg_passed(const msecp_call *call, size_t index) {
    return index < call->count && (call->skipped >> index & 1U) == 0;
}

// mp_get_buffer, except that an empty buffer too has an address, as memcpy and memset demand.
bool msecp_get_buffer(mp_obj_t object, mp_buffer_info_t *buffer, mp_uint_t flags);

// Any buffer but a str. The others also check its size; the last gives NULL for None.
msecp_span msecp_arg_buffer(const msecp_call *call, size_t index);
const uint8_t *msecp_arg_bytes(const msecp_call *call, size_t index, size_t size);
const uint8_t *msecp_arg_optional_bytes(const msecp_call *call, size_t index, size_t size);

// A bool or an int; `fallback` for None.
bool msecp_arg_flag(const msecp_call *call, size_t index, bool fallback);

// An int from `least` to `most`, which is below 2^30.
size_t msecp_arg_size(const msecp_call *call, size_t index, size_t least, size_t most);

// The C object behind an instance of this class or of a subclass. For any other, the first gives NULL.
void *msecp_cast(mp_obj_t object, const mp_obj_type_t *type);
void *msecp_arg_object(const msecp_call *call, size_t index, const mp_obj_type_t *type);

// A new bytes object, to be filled in through *data.
mp_obj_t msecp_new_bytes(size_t size, uint8_t **data);

// The same, unless the argument is given: a writable buffer of this size, which the caller can clear after use.
mp_obj_t msecp_result_bytes(const msecp_call *call, size_t index, size_t size, uint8_t **data);

// Raise "<parameter> <problem>". The problem is a format for mp_printf, with one number or qstr at most.
MSECP_NORETURN void msecp_raise_value(const msecp_call *call, size_t index, const char *problem, size_t detail);
MSECP_NORETURN void msecp_raise_type(const msecp_call *call, size_t index, const char *problem, size_t detail);
MSECP_NORETURN void msecp_raise(const mp_obj_type_t *type, const char *message);

// Return this from a function, to raise that ValueError once the stack is cleared.
mp_obj_t msecp_reject(msecp_call *call, size_t index, const char *problem);

static inline mp_obj_t msecp_reject_with(msecp_call *call, size_t index, const char *problem, size_t detail) {
    call->detail = detail;
    return msecp_reject(call, index, problem);
}

// The name of a parameter, which is empty past the last one.
msecp_span msecp_parameter(const msecp_function *function, size_t index);

#endif
