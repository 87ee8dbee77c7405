// The module `_microsecp`.
#include "binding/curve_link.h"
#include "binding/embit.h"
#include "binding/functions.h"
#include "binding/platform.h"
#include "binding/protocols.h"

#if !MSECP_NATIVE || defined(MSECP_NATIVE_CURVE)

#define VERSION "0.1.0"

#ifdef __clang__
#define COMPILER "clang " MP_STRINGIFY(__clang_major__) "." MP_STRINGIFY(__clang_minor__)
#else
#define COMPILER "gcc " MP_STRINGIFY(__GNUC__) "." MP_STRINGIFY(__GNUC_MINOR__)
#endif

MSECP_FUNCTION(msecp_cycles, "", 0, MSECP_PLAIN) {
    return msecp_counter_value(msecp_platform_cycles());
}

MSECP_FUNCTION(msecp_declassify_buffer, "buffer", 1, MSECP_PLAIN) {
    msecp_span buffer = msecp_arg_buffer(call, 0);
    msecp_declassify((void *)buffer.data, buffer.size);
    return call->args[0];
}

static mp_obj_t text_or_none(const char *text) {
    if (text == NULL) {
        return mp_const_none;
    }
    size_t size = 0;
    while (msecp_opaque((uint8_t)text[size]) != 0) {  // a native module has no strlen for this to become
        size++;
    }
    return mp_obj_new_str(text, size);
}

MSECP_FUNCTION(msecp_info, "", 0, MSECP_PLAIN) {
    msecp_platform platform = {0};
    msecp_platform_describe(&platform);
    const char *const texts[][2] = {
        {"version", VERSION},
        {"board", platform.board},
        {"core", MSECP_KERNELS},
        {"profile", MSECP_SMALL ? "small" : "fast"},
        {"layout", MSECP_CURVE_LAYOUT},
        {"compiler", COMPILER},
        {"firmware", platform.firmware},
        {"timing", platform.modelled ? "modelled" : "measured"},
        {"unit", platform.counter},
    };
    mp_obj_t info = mp_obj_new_dict(MP_ARRAY_SIZE(texts) + 3);
    for (size_t i = 0; i < MP_ARRAY_SIZE(texts); i++) {
        mp_obj_dict_store(info, text_or_none(texts[i][0]), text_or_none(texts[i][1]));
    }
    mp_obj_t clock = platform.clock_hz == 0 ? mp_const_none : mp_obj_new_int_from_uint(platform.clock_hz);
    mp_obj_dict_store(info, text_or_none("clock_hz"), clock);
    mp_obj_dict_store(info, text_or_none("native"), mp_obj_new_bool(MSECP_NATIVE));
    mp_obj_dict_store(info, text_or_none("blinded"), mp_obj_new_bool(msecp_is_blinded()));
    return info;
}

#if MSECP_HAS_4X64
#define FIELD_4X64(CLASS) CLASS(MP_QSTR_Field4x64, msecp_field_4x64_type)
#else
#define FIELD_4X64(CLASS)
#endif
#if MSECP_HAS_10X26
#define FIELD_10X26(CLASS) CLASS(MP_QSTR_Field10x26, msecp_field_10x26_type)
#else
#define FIELD_10X26(CLASS)
#endif
#if MSECP_NATIVE
#define LINK(FUNCTION) FUNCTION(MP_QSTR__link, msecp_py_link)
#else
#define LINK(FUNCTION)
#endif
#if !MSECP_PROTOCOLS
#define FAST_MEMBERS(FUNCTION, CLASS)
#else
#define FAST_MEMBERS(FUNCTION, CLASS)                \
    FUNCTION(MP_QSTR_inverse_all, msecp_inverse_all) \
    MSECP_PROTOCOL_MEMBERS(FUNCTION, CLASS)          \
    MSECP_EMBIT_MEMBERS(FUNCTION, CLASS)
#endif

#define MEMBERS(FUNCTION, CLASS)                          \
    CLASS(MP_QSTR_PrivateKey, msecp_private_key_type)     \
    CLASS(MP_QSTR_PublicKey, msecp_public_key_type)       \
    CLASS(MP_QSTR_Scalar, msecp_scalar_type)              \
    CLASS(MP_QSTR_Point, msecp_point_type)                \
    FIELD_4X64(CLASS)                                     \
    FIELD_10X26(CLASS)                                    \
    FUNCTION(MP_QSTR_to_der, msecp_to_der)                \
    FUNCTION(MP_QSTR_from_der, msecp_from_der)            \
    FUNCTION(MP_QSTR_normalize_s, msecp_normalize_s)      \
    FUNCTION(MP_QSTR_randomize, msecp_randomize)          \
    FUNCTION(MP_QSTR_random_bytes, msecp_random_bytes)    \
    FUNCTION(MP_QSTR_declassify, msecp_declassify_buffer) \
    FUNCTION(MP_QSTR_cycles, msecp_cycles)                \
    FUNCTION(MP_QSTR_info, msecp_info)                    \
    FUNCTION(MP_QSTR__repeat, msecp_repeat)               \
    FUNCTION(MP_QSTR__stack_use, msecp_stack_use)         \
    LINK(FUNCTION)                                        \
    FAST_MEMBERS(FUNCTION, CLASS)

MSECP_MODULE(msecp_module, MP_QSTR__microsecp, MEMBERS)

#if !MSECP_NATIVE
MP_REGISTER_MODULE(MP_QSTR__microsecp, msecp_module);

// Without the Python package, in the firmware or on the board, `import microsecp` gives this module.
MP_REGISTER_EXTENSIBLE_MODULE(MP_QSTR_microsecp, msecp_module);
#endif

#endif
