// embit's objects: libsecp256k1's own structures as bytes, with each number little-endian.
#include "binding/embit.h"

#if MSECP_PROTOCOLS

#include <string.h>

#include "binding/objects.h"
#include "core/schnorr.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(msecp_affine) == 64, "a point is embit's key");

// Constant-time, because embit keeps shared secrets in public keys.
static msecp_mask is_on_curve(const msecp_affine *point) {
    static const msecp_u256 seven = {{7}};
    msecp_fe x, y, sum;
    msecp_fe_from_u256(&x, &point->x);
    msecp_fe_from_u256(&y, &point->y);
    msecp_fe_sqr(&y, &y, MSECP_SECRET);
    msecp_fe_sqr(&sum, &x, MSECP_SECRET);
    msecp_fe_mul(&sum, &sum, &x, MSECP_SECRET);
    msecp_fe_from_u256(&x, &seven);
    msecp_fe_add(&sum, &sum, &x);
    msecp_fe_sub(&sum, &sum, &y);
    return msecp_fe_is_zero(&sum);
}

MSECP_FUNCTION(msecp_embit_load, "pubkey", 1, MSECP_SECRET_LIGHT) {
    const uint8_t *bytes = msecp_arg_bytes(call, 0, sizeof(msecp_affine));
    msecp_public_key_object *key = msecp_new_public_key();
    msecp_affine *point = &key->point;
    memcpy(point, bytes, sizeof *point);
    msecp_mask reduced =
        msecp_u256_less(&point->x, &msecp_field_prime) & msecp_u256_less(&point->y, &msecp_field_prime);
    if (!msecp_reveal(reduced) || !msecp_reveal(is_on_curve(point))) {
        return msecp_reject(call, 0, "is not a valid public key");
    }
    return MP_OBJ_FROM_PTR(key);
}

// Takes a PublicKey, or a finite Point, which may be secret.
MSECP_FUNCTION(msecp_embit_dump, "key pubkey", 1, MSECP_SECRET_HASH) {
    uint8_t *bytes = NULL;
    mp_obj_t result = msecp_result_bytes(call, 1, sizeof(msecp_affine), &bytes);
    msecp_affine point;
    (void)msecp_arg_affine(call, 0, &point);
    memcpy(bytes, &point, sizeof point);
    return result;
}

// Between a signature on the wire and embit's, either way. A recovery id stays last.
MSECP_FUNCTION(msecp_embit_flip, "sig size", 2, MSECP_PLAIN) {
    size_t size = msecp_arg_size(call, 1, 64, 65);
    const uint8_t *from = msecp_arg_bytes(call, 0, size);
    uint8_t *to = NULL;
    mp_obj_t result = msecp_new_bytes(size, &to);
    for (size_t i = 0; i < size; i++) {
        to[i] = from[i < 64 ? i ^ 31 : i];
    }
    return result;
}

// With no auxiliary data, embit leaves the key unmasked in the nonce's hash, where BIP340 now masks it as for zeros.
MSECP_FUNCTION(msecp_embit_sign_schnorr, "key msg", 2, MSECP_SECRET_CURVE) {
    static const msecp_u256 no_mask = {{0}};
    msecp_private_key_object *key = msecp_arg_secret(call, 0, MSECP_TYPE(msecp_private_key_type));
    const uint8_t *message = msecp_arg_bytes(call, 1, 32);
    uint8_t *signature = NULL;
    mp_obj_t result = msecp_new_bytes(64, &signature);
    msecp_blinding copy;
    const msecp_blinding *blinding = msecp_current_blinding(&copy);
    const msecp_affine *point = msecp_key_point(key, blinding);
    if (!msecp_schnorr_sign_masked(signature, &key->secret, point, message, 32, &no_mask, blinding)) {
        return msecp_reject(call, 1, "gives a nonce of zero");
    }
    return result;
}

#endif
