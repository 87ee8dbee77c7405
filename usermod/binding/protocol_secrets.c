// The steps that protocols take with secrets, each in one call that leaves no intermediate value in the heap.
#include "binding/objects.h"
#include "binding/protocols.h"
#include "core/ecdsa.h"
#include "core/sha256.h"

#if MSECP_PROTOCOLS

// The tagged hash of `secret` xor `mask`, then the parts. Either of the two may be None; both leave that field out.
MSECP_FUNCTION(msecp_py_hash_to_key, "tag secret mask *parts", 3, MSECP_SECRET_HASH) {
    msecp_span tag = msecp_arg_buffer(call, 0);
    const msecp_scalar *secret = msecp_arg_given(call, 1) ? msecp_arg_scalar(call, 1) : NULL;
    const uint8_t *mask = msecp_arg_optional_bytes(call, 2, 32);
    for (size_t i = 3; i < call->count; i++) {
        (void)msecp_arg_buffer(call, i);
    }
    msecp_private_key_object *key = msecp_secret_new(MSECP_TYPE(msecp_private_key_type), sizeof *key);

    msecp_sha256 hash;
    msecp_sha256_init_tagged(&hash, tag.data, tag.size);
    if (secret != NULL || mask != NULL) {
        msecp_u256 first = {{0}};
        if (mask != NULL) {
            msecp_u256_from_bytes(&first, mask);
        }
        for (size_t i = 0; secret != NULL && i < 8; i++) {
            first.word[i] ^= secret->word[i];
        }
        msecp_sha256_update_u256(&hash, &first);
    }
    for (size_t i = 3; i < call->count; i++) {
        msecp_span part = msecp_arg_buffer(call, i);
        msecp_sha256_update(&hash, part.data, part.size);
    }
    uint8_t digest[32];
    msecp_sha256_finish(&hash, digest);
    if (!msecp_secret_parse(&key->secret, digest)) {  // one chance in 2^128
        msecp_secret_clear(&key->header);
        return msecp_reject(call, 3, "hash to no valid key");
    }
    return MP_OBJ_FROM_PTR(key);
}

// a·b + c·d + …, where a factor left over at the end counts once.
MSECP_FUNCTION(msecp_py_sum_of_products, "*factors", 0, MSECP_SECRET_HASH) {
    for (size_t i = 0; i < call->count; i++) {
        (void)msecp_arg_scalar(call, i);
    }
    msecp_element_object *sum = msecp_new_scalar();

    msecp_u256_set(&sum->value.packed, 0);
    for (size_t i = 0; i < call->count; i += 2) {
        msecp_scalar product = *msecp_arg_scalar(call, i);
        if (i + 1 < call->count) {
            msecp_scalar_mul(&product, &product, msecp_arg_scalar(call, i + 1));
        }
        msecp_scalar_add(&sum->value.packed, &sum->value.packed, &product);
    }
    return MP_OBJ_FROM_PTR(sum);
}

MSECP_FUNCTION(msecp_py_sign_with_nonce, "key digest nonce", 3, MSECP_SECRET_CURVE) {
    const msecp_private_key_object *key = msecp_arg_secret(call, 0, MSECP_TYPE(msecp_private_key_type));
    msecp_scalar digest;
    (void)msecp_scalar_from_bytes(&digest, msecp_arg_bytes(call, 1, 32));
    const msecp_private_key_object *nonce = msecp_arg_secret(call, 2, MSECP_TYPE(msecp_private_key_type));
    uint8_t *signature = NULL;
    mp_obj_t result = msecp_new_bytes(64, &signature);

    msecp_blinding blinding;
    if (!msecp_ecdsa_sign_with_nonce(signature, NULL, &key->secret, &digest, &nonce->secret,
                                     msecp_current_blinding(&blinding))) {
        return msecp_reject(call, 2, "gives no valid signature");
    }
    return result;
}

#endif
