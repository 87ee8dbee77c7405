// ChaCha20, Poly1305, and the two together.
#include "binding/hashes.h"

#if !MSECP_SMALL

#include "core/aead.h"

// The largest small int on a 32-bit port. No buffer is long enough to carry the counter from there past 2^32.
#define MAX_COUNTER 0x3fffffffU

MSECP_FUNCTION(msecp_py_chacha20, "key nonce data counter out", 3, MSECP_SECRET_LIGHT) {
    const uint8_t *key = msecp_arg_bytes(call, 0, 32), *nonce = msecp_arg_bytes(call, 1, 12);
    msecp_span data = msecp_arg_buffer(call, 2);
    size_t counter = msecp_arg_given(call, 3) ? msecp_arg_size(call, 3, 0, MAX_COUNTER) : 0;
    uint8_t *output = NULL;
    mp_obj_t result = msecp_result_bytes(call, 4, data.size, &output);
    msecp_check_apart(call, 2, output, data.size, true);
    msecp_chacha20 cipher;
    msecp_chacha20_init(&cipher, key, nonce, (uint32_t)counter);
    msecp_chacha20_apply(&cipher, output, data.data, data.size);
    return result;
}

MSECP_FUNCTION(msecp_py_poly1305, "key *parts out", 1, MSECP_SECRET_LIGHT) {
    const uint8_t *key = msecp_arg_bytes(call, 0, 32);
    msecp_check_parts(call, 1);
    uint8_t *tag = NULL;
    mp_obj_t result = msecp_result_bytes(call, MSECP_KEYWORD, MSECP_POLY1305_SIZE, &tag);
    msecp_poly1305 mac;
    msecp_poly1305_init(&mac, key);
    for (size_t i = 1; i < call->count; i++) {
        msecp_span part = msecp_arg_buffer(call, i);
        msecp_poly1305_update(&mac, part.data, part.size);
    }
    msecp_poly1305_finish(&mac, tag);
    return result;
}

// Reads all arguments but the text, and makes the result.
static mp_obj_t prepare(const msecp_call *call, msecp_aead *aead, size_t size, uint8_t **output) {
    msecp_span associated = msecp_arg_given(call, 3) ? msecp_arg_buffer(call, 3) : (msecp_span){NULL, 0};
    *aead = (msecp_aead){msecp_arg_bytes(call, 0, 32), msecp_arg_bytes(call, 1, 12), associated.data, associated.size};
    mp_obj_t result = msecp_result_bytes(call, 4, size, output);
    msecp_check_apart(call, 2, *output, size, true);
    return result;
}

MSECP_FUNCTION(msecp_py_aead_encrypt, "key nonce plaintext associated out", 3, MSECP_SECRET_HASH) {
    msecp_span plaintext = msecp_arg_buffer(call, 2);
    msecp_aead aead;
    uint8_t *sealed = NULL;
    mp_obj_t result = prepare(call, &aead, plaintext.size + MSECP_POLY1305_SIZE, &sealed);
    msecp_aead_encrypt(&aead, sealed, plaintext.data, plaintext.size);
    return result;
}

MSECP_FUNCTION(msecp_py_aead_decrypt, "key nonce sealed associated out", 3, MSECP_SECRET_HASH) {
    msecp_span sealed = msecp_arg_buffer(call, 2);
    if (sealed.size < MSECP_POLY1305_SIZE) {
        return msecp_reject(call, 2, "is shorter than its tag");
    }
    size_t size = sealed.size - MSECP_POLY1305_SIZE;
    msecp_aead aead;
    uint8_t *plaintext = NULL;
    mp_obj_t result = prepare(call, &aead, size, &plaintext);
    return msecp_aead_decrypt(&aead, plaintext, sealed.data, size) ? result : msecp_reject(call, 2, "has a wrong tag");
}

#endif
