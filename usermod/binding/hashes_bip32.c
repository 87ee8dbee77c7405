// The parts of BIP32 that would take longer in Python than the hash does.
#include "binding/hashes.h"

#if !MSECP_SMALL

#include <string.h>

#include "core/base58.h"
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

// The 32 bytes of a buffer that the caller will clear.
static uint8_t *arg_half(const msecp_call *call, size_t index) {
    uint8_t *half = NULL;
    (void)msecp_result_bytes(call, index, 32, &half);
    return half;
}

static void split_digest(uint8_t *left, uint8_t *right, const uint8_t digest[64]) {
    memcpy(left, digest, 32);
    memcpy(right, digest + 32, 32);
}

// A private key has a zero before it, which makes it as long as a public one.
static msecp_span arg_key(const msecp_call *call, size_t index) {
    msecp_span key = msecp_arg_buffer(call, index);
    if (key.size != 32 && key.size != 33) {
        msecp_raise_value(call, index, "must be 32 or 33 bytes", 0);
    }
    return key;
}

static void put_key(uint8_t to[33], msecp_span key) {
    to[0] = 0;
    memcpy(to + 33 - key.size, key.data, key.size);
}

MSECP_FUNCTION(msecp_py_bip32_step, "tweak next_chain_code chain_code key path at", 6, MSECP_SECRET_SHA512) {
    uint8_t *tweak = arg_half(call, 0), *next_chain_code = arg_half(call, 1);
    const uint8_t *chain_code = msecp_arg_bytes(call, 2, 32);
    msecp_span key = arg_key(call, 3), path = msecp_arg_buffer(call, 4);
    size_t at = msecp_arg_size(call, 5, 0, MAX_PATH);
    if (at + 4 > path.size) {
        return msecp_reject(call, 5, "is past the path's end");
    }
    msecp_hash hash;
    msecp_hmac_key hmac;
    uint8_t message[33 + 4];
    put_key(message, key);
    memcpy(message + 33, path.data + at, 4);
    msecp_hmac_init(&hash, &hmac, &msecp_hash_sha512, chain_code, 32);
    msecp_hash_update(&hash, message, sizeof message);
    msecp_hmac_finish(&hash, &hmac, hash.block);
    split_digest(tweak, next_chain_code, hash.block);
    return mp_const_none;
}

MSECP_FUNCTION(msecp_py_bip32_master, "secret chain_code seed", 3, MSECP_SECRET_SHA512) {
    // What msecp_hmac_init makes of "Bitcoin seed", which saves two of the four blocks.
    static const msecp_hmac_key hmac = {
        .inner = {0x2e2af459, 0x060c1873, 0x7894b868, 0xdc88433a, 0xdd1a797e, 0xf1a1933a, 0xe6486d04, 0xfcb412a7,
                  0xfbcc67b9, 0xa396caa0, 0xa2970b14, 0x6f49b65e, 0xfdf1daab, 0xc66f6248, 0x2ff99c81, 0x2ada6dc3},
        .outer = {0xbbd27bac, 0x212e9dbd, 0xdd0bc55e, 0x7e4037c1, 0xdfdd3d68, 0x90bd6424, 0x2902de66, 0x3032b34c,
                  0xa30f8aa6, 0xf67899fc, 0x69a566c3, 0x0f88378f, 0x05002479, 0x85ecb694, 0xf6d70307, 0xc6b2d337},
    };
    uint8_t *secret = arg_half(call, 0), *chain_code = arg_half(call, 1);
    if (msecp_cast(call->args[2], &mp_type_str) != NULL) {
        msecp_raise_type(call, 2, "must be bytes, not str: for a phrase, use from_phrase", 0);
    }
    msecp_span seed = msecp_arg_buffer(call, 2);
    if (seed.size < 16 || seed.size > 64) {
        return msecp_reject(call, 2, "must be 16 to 64 bytes");
    }
    msecp_hash hash;
    msecp_hash_resume(&hash, &msecp_hash_sha512, hmac.inner);
    msecp_hash_update(&hash, seed.data, seed.size);
    msecp_hmac_finish(&hash, &hmac, hash.block);
    split_digest(secret, chain_code, hash.block);
    return mp_const_none;
}

typedef struct {
    uint8_t version[4], depth, parent[4], index[4], chain_code[32], key[33];
} extended_key;

MSECP_FUNCTION(msecp_py_bip32_encode, "version depth index parent chain_code key wipeable", 7, MSECP_SECRET_SHA512) {
    extended_key data;
    memcpy(data.version, msecp_arg_bytes(call, 0, 4), 4);
    data.depth = (uint8_t)msecp_arg_size(call, 1, 0, 255);
    memcpy(data.index, msecp_arg_bytes(call, 2, 4), 4);
    msecp_span parent = msecp_arg_buffer(call, 3), key = arg_key(call, 5);
    uint8_t *text = NULL, digest[32];
    if (parent.size != sizeof data.parent) {
        msecp_hash_once(digest, &msecp_hash_sha256, parent.data, parent.size);
        msecp_hash_once(digest, &msecp_hash_ripemd160, digest, sizeof digest);
        parent.data = digest;
    }
    memcpy(data.parent, parent.data, sizeof data.parent);
    const uint8_t *chain_code = msecp_arg_bytes(call, 4, 32);
    mp_obj_t result = msecp_new_text(MSECP_BASE58_TEXT_SIZE(sizeof data), msecp_arg_flag(call, 6, false), &text);
    memcpy(data.chain_code, chain_code, 32);
    put_key(data.key, key);
    return msecp_truncate(result, msecp_base58_encode(text, (const uint8_t *)&data, sizeof data));
}

MSECP_FUNCTION(msecp_py_bip32_decode, "key chain_code text", 3, MSECP_SECRET_SHA512) {
    uint8_t *key = arg_half(call, 0), *chain_code = arg_half(call, 1), *version = NULL, *index = NULL, *parent = NULL;
    msecp_span text = msecp_arg_text(call, 2);
    const mp_obj_t items[] = {
        msecp_new_bytes(4, &version), mp_const_none, msecp_new_bytes(4, &index),
        msecp_new_bytes(4, &parent),  mp_const_none,
    };
    mp_obj_tuple_t *result = MP_OBJ_TO_PTR(mp_obj_new_tuple(MP_ARRAY_SIZE(items), items));
    uint8_t decoded[MSECP_BASE58_MAX_DATA];
    size_t size = 0;
    msecp_trim(&text.data, &text.size);
    const char *problem = msecp_base58_decode(decoded, &size, text.data, text.size);
    if (problem != NULL || size != sizeof(extended_key)) {
        return msecp_reject(call, 2, problem != NULL ? problem : "is not an extended key");
    }
    extended_key *data = (extended_key *)decoded;
    msecp_declassify(data, offsetof(extended_key, chain_code));
    memcpy(version, data->version, 4);
    memcpy(index, data->index, 4);
    memcpy(parent, data->parent, 4);
    memcpy(chain_code, data->chain_code, 32);
    memcpy(key, data->key + 1, 32);
    result->items[1] = MP_OBJ_NEW_SMALL_INT(data->depth);
    result->items[4] = MP_OBJ_NEW_SMALL_INT(msecp_reveal_size(data->key[0]));
    return MP_OBJ_FROM_PTR(result);
}

#endif
