// The parts of a BIP32 derivation that would take longer in Python than the hash does.
#include "binding/hashes.h"

#if !MSECP_SMALL

#include "core/hmac.h"
#include "core/text.h"

#define MAX_PATH 4096U
#define HARDENED 0x80000000U

typedef struct {
    const uint8_t *at, *end;
} cursor;

static bool take(cursor *text, uint8_t c) {
    bool found = text->at != text->end && msecp_to_lower(*text->at) == c;
    text->at += found;
    return found;
}

static void skip_space(cursor *text) {
    while (text->at != text->end && msecp_is_space(*text->at) != 0) {
        text->at++;
    }
}

// Phones and word processors curl the apostrophe into U+2019.
static bool take_hardened_mark(cursor *text) {
    cursor curled = *text;
    if (take(&curled, 0xe2) && take(&curled, 0x80) && take(&curled, 0x99)) {
        *text = curled;
        return true;
    }
    return take(text, '\'') || take(text, 'h');
}

static bool take_index(cursor *text, uint32_t *index) {
    const uint8_t *first = text->at;
    for (*index = 0; text->at != text->end && *text->at >= '0' && *text->at <= '9'; text->at++) {
        if (*index > HARDENED / 10) {
            return false;
        }
        *index = 10 * *index + (*text->at - '0');
    }
    if (text->at == first || *index >= HARDENED) {
        return false;
    }
    *index += take_hardened_mark(text) ? HARDENED : 0;
    return true;
}

static bool take_separator(cursor *text) {
    skip_space(text);
    bool found = text->at == text->end || take(text, '/');
    skip_space(text);
    return found;
}

MSECP_FUNCTION(msecp_py_bip32_path, "path depth", 2, MSECP_PLAIN) {
    if (msecp_cast(call->args[0], &mp_type_str) == NULL) {
        msecp_raise_type(call, 0, "must be a str", 0);
    }
    msecp_span path = msecp_arg_text(call, 0);
    if (path.size > MAX_PATH) {
        return msecp_reject_with(call, 0, "is longer than %u bytes", MAX_PATH);
    }
    cursor text = {path.data, path.data + path.size};
    skip_space(&text);
    if (take(&text, 'm')) {
        if (!take_separator(&text)) {
            return msecp_reject(call, 0, "must have a / after m");
        }
        if (msecp_arg_size(call, 1, 0, 255) != 0) {
            return msecp_reject(call, 0, "starts at m, but this node is not the master: leave out 'm/'");
        }
    }
    uint8_t *packed = NULL;
    mp_obj_t result = msecp_new_text(2 * path.size + 4, true, &packed);  // each step but the last takes two characters
    size_t steps = 0;
    for (uint32_t index = 0; text.at != text.end; steps++) {
        if (!take_index(&text, &index) || !take_separator(&text)) {
            return msecp_reject_with(call, 0, "step %u must be a number below 2**31, then ', h or H if hardened",
                                     steps + 1);
        }
        msecp_store_be32(packed + 4 * steps, index);
    }
    return msecp_truncate(result, 4 * steps);
}

MSECP_FUNCTION(msecp_py_bip32_step, "out chain_code key path at", 5, MSECP_SECRET_SHA512) {
    static const uint8_t private_prefix = 0;
    const uint8_t *chain_code = msecp_arg_bytes(call, 1, 32);
    msecp_span key = msecp_arg_buffer(call, 2), path = msecp_arg_buffer(call, 3);
    size_t at = msecp_arg_size(call, 4, 0, MAX_PATH);
    if (at + 4 > path.size) {
        return msecp_reject(call, 4, "is past the path's end");
    }
    uint8_t *digest = NULL;
    mp_obj_t result = msecp_result_bytes(call, 0, 64, &digest);
    msecp_hash hash;
    msecp_hmac_key hmac;
    msecp_hmac_init(&hash, &hmac, &msecp_hash_sha512, chain_code, 32);
    msecp_hash_update(&hash, &private_prefix, key.size == 32 ? 1 : 0);
    msecp_hash_update(&hash, key.data, key.size);
    msecp_hash_update(&hash, path.data + at, 4);
    msecp_hmac_finish(&hash, &hmac, digest);
    return result;
}

#endif
