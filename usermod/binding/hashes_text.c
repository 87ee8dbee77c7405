// Text with a checksum: bech32 and Base58Check.
#include "binding/hashes.h"

#if !MSECP_SMALL

#include <string.h>

#include "core/base58.h"
#include "core/bech32.h"
#include "core/text.h"

#define SEGWIT_LIMIT 90

static size_t arg_limit(const msecp_call *call, size_t index) {
    return msecp_arg_given(call, index) ? msecp_arg_size(call, index, 8, MSECP_BECH32_MAX_SIZE) : SEGWIT_LIMIT;
}

MSECP_FUNCTION(msecp_py_bech32_encode, "prefix data variant version limit wipeable", 3, MSECP_SECRET_LIGHT) {
    msecp_span prefix = msecp_arg_text(call, 0), data = msecp_arg_buffer(call, 1);
    bool versioned = msecp_arg_given(call, 3);
    const msecp_bech32 parts = {
        .prefix = (uint8_t *)prefix.data,
        .prefix_size = prefix.size,
        .versioned = versioned,
        .version = versioned ? (uint32_t)msecp_arg_size(call, 3, 0, 31) : 0,
        .data = (uint8_t *)data.data,
        .size = data.size,
        .variant = (uint32_t)msecp_arg_size(call, 2, 0, MSECP_BECH32M),
    };
    if (!msecp_bech32_is_prefix_var(prefix.data, prefix.size)) {
        return msecp_reject(call, 0, "must be 1 to 83 printable ASCII characters, with no capitals");
    }
    if (parts.variant != MSECP_BECH32 && parts.variant != MSECP_BECH32M) {
        return msecp_reject(call, 2, "must be BECH32 or BECH32M");
    }
    size_t limit = arg_limit(call, 4), size = msecp_bech32_text_size(&parts);
    if (data.size > limit || size > limit) {
        msecp_raise_value(call, 1, "does not fit in %u characters", limit);
    }
    uint8_t *text = NULL;
    mp_obj_t result = msecp_new_text(size, msecp_arg_flag(call, 5, false), &text);
    msecp_bech32_encode(text, &parts);
    return result;
}

MSECP_FUNCTION(msecp_py_bech32_decode, "text versioned limit", 1, MSECP_SECRET_LIGHT) {
    msecp_span text = msecp_arg_text(call, 0);
    msecp_bech32 parts = {.versioned = msecp_arg_flag(call, 1, false)};
    size_t limit = arg_limit(call, 2);
    const mp_obj_t items[] = {
        msecp_new_text(MSECP_BECH32_MAX_PREFIX, false, &parts.prefix),
        msecp_new_text(MIN(text.size, limit) * 5 / 8, true, &parts.data),
        mp_const_none,
        mp_const_none,
    };
    mp_obj_tuple_t *result = MP_OBJ_TO_PTR(mp_obj_new_tuple(MP_ARRAY_SIZE(items), items));
    msecp_trim(&text.data, &text.size);
    if (text.size > limit) {
        return msecp_reject_with(call, 0, "is longer than %u characters", limit);
    }
    const char *problem = msecp_bech32_decode(&parts, text.data, text.size);
    if (problem != NULL) {
        return msecp_reject(call, 0, problem);
    }
    msecp_truncate(items[0], parts.prefix_size);
    msecp_truncate(items[1], parts.size);
    result->items[2] = MP_OBJ_NEW_SMALL_INT(parts.variant);
    result->items[3] = parts.versioned ? MP_OBJ_NEW_SMALL_INT(parts.version) : mp_const_none;
    return MP_OBJ_FROM_PTR(result);
}

MSECP_FUNCTION(msecp_py_base58_encode, "data", 1, MSECP_SECRET_SHA512) {
    msecp_span data = msecp_arg_buffer(call, 0);
    if (data.size > MSECP_BASE58_MAX_DATA) {
        msecp_raise_value(call, 0, "must be at most %u bytes", MSECP_BASE58_MAX_DATA);
    }
    uint8_t *text = NULL;
    mp_obj_t result = msecp_new_text(MSECP_BASE58_TEXT_SIZE(data.size), false, &text);
    return msecp_truncate(result, msecp_base58_encode(text, data.data, data.size));
}

MSECP_FUNCTION(msecp_py_base58_decode, "text", 1, MSECP_SECRET_SHA512) {
    msecp_span text = msecp_arg_text(call, 0);
    uint8_t *data = NULL;
    size_t size = 0;
    mp_obj_t result = msecp_new_text(MSECP_BASE58_MAX_DATA, true, &data);
    msecp_trim(&text.data, &text.size);
    const char *problem = msecp_base58_decode(data, &size, text.data, text.size);
    return problem == NULL ? msecp_truncate(result, size) : msecp_reject(call, 0, problem);
}

#endif
