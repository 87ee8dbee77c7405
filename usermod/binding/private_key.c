// microsecp.PrivateKey
#include "binding/functions.h"
#include "core/ecdsa.h"
#include "core/rfc6979.h"
#include "core/schnorr.h"

typedef msecp_private_key_object key_object;

static key_object *new_key(void) {
    return msecp_secret_new(MSECP_TYPE(msecp_private_key_type), sizeof(key_object));
}

static key_object *self_key(const msecp_call *call) {
    return msecp_arg_secret(call, 0, MSECP_TYPE(msecp_private_key_type));
}

// Returns a new key, unless the argument that it came from was out of range or made it zero.
static mp_obj_t finish_key(msecp_call *call, size_t index, key_object *key, bool in_range) {
    if (in_range && !msecp_reveal(msecp_u256_is_zero(&key->secret))) {
        return MP_OBJ_FROM_PTR(key);
    }
    msecp_secret_clear(&key->header);
    return msecp_reject(call, index, in_range ? MSECP_MAKES_ZERO : MSECP_NOT_BELOW_ORDER);
}

const msecp_affine *msecp_key_point(key_object *key, const msecp_blinding *blinding) {
    if (!key->has_point) {
        // Another thread may be reading, so the key never holds a half-made point.
        msecp_affine point;
        msecp_public_create(&point, &key->secret, blinding);
        key->point = point;
        __asm__ volatile("" : : : "memory");
        key->has_point = true;
    }
    return &key->point;
}

MSECP_FUNCTION(msecp_key_new, "secret", 1, MSECP_SECRET_LIGHT) {
    key_object *key = new_key();
    return finish_key(call, 0, key, msecp_arg_tweak(call, 0, &key->secret));
}

MSECP_FUNCTION(msecp_key_generate, "", 0, MSECP_SECRET_HASH) {
    key_object *key = new_key();
    uint8_t bytes[32];
    msecp_require_random(bytes, sizeof bytes);
    if (!msecp_secret_parse(&key->secret, bytes)) {
        // A working source does this once in 2^127 draws.
        msecp_raise(MSECP_OS_ERROR, "the source of randomness is broken");
    }
    return MP_OBJ_FROM_PTR(key);
}

mp_obj_t msecp_key_public(key_object *key) {
    if (key->public_key == NULL) {
        msecp_public_key_object *public_key = msecp_new_public_key();
        msecp_blinding blinding;
        public_key->point = *msecp_key_point(key, msecp_current_blinding(&blinding));
        key->public_key = public_key;
    }
    return MP_OBJ_FROM_PTR(key->public_key);
}

MSECP_METHOD(msecp_key_public_key, "self", 1, MSECP_SECRET_CURVE) {
    key_object *key = self_key(call);
    call->touches_no_secret = key->public_key != NULL;
    return msecp_key_public(key);
}

MSECP_METHOD(msecp_key_to_bytes, "self out", 1, MSECP_SECRET_LIGHT) {
    const key_object *key = self_key(call);
    uint8_t *bytes = NULL;
    mp_obj_t result = msecp_result_bytes(call, 1, 32, &bytes);
    msecp_u256_to_bytes(bytes, &key->secret);
    return result;
}

static mp_obj_t sign_ecdsa(const msecp_call *call, size_t size) {
    const key_object *key = self_key(call);
    const uint8_t *digest = msecp_arg_bytes(call, 1, 32);
    bool low_r = msecp_arg_flag(call, 2, false);
    const uint8_t *extra = msecp_arg_optional_bytes(call, 3, 32);
    uint8_t *signature = NULL;
    mp_obj_t result = msecp_new_bytes(size, &signature);
    msecp_blinding blinding;
    msecp_ecdsa_sign(signature, size == 65 ? signature + 64 : NULL, &key->secret, digest, extra, low_r,
                     msecp_current_blinding(&blinding));
    return result;
}

MSECP_METHOD(msecp_key_sign_ecdsa, "self digest low_r extra", 2, MSECP_SECRET_CURVE) {
    return sign_ecdsa(call, 64);
}

MSECP_METHOD(msecp_key_sign_recoverable, "self digest low_r extra", 2, MSECP_SECRET_CURVE) {
    return sign_ecdsa(call, 65);
}

MSECP_METHOD(msecp_key_sign_schnorr, "self message aux", 2, MSECP_SECRET_CURVE) {
    key_object *key = self_key(call);
    msecp_span message = msecp_arg_buffer(call, 1);
    const uint8_t *aux = msecp_arg_optional_bytes(call, 2, 32);
    uint8_t *signature = NULL;
    mp_obj_t result = msecp_new_bytes(64, &signature);
    msecp_blinding copy;
    const msecp_blinding *blinding = msecp_current_blinding(&copy);
    const msecp_affine *point = msecp_key_point(key, blinding);
    if (!msecp_schnorr_sign(signature, &key->secret, point, message.data, message.size, aux, blinding)) {
        return msecp_reject(call, 2, "gives a nonce of zero");
    }
    return result;
}

static mp_obj_t agree(const msecp_call *call, void (*derive)(uint8_t *, const msecp_affine *, const msecp_scalar *)) {
    const key_object *key = self_key(call);
    const msecp_affine *point = msecp_arg_public_key(call, 1);
    uint8_t *shared = NULL;
    mp_obj_t result = msecp_result_bytes(call, 2, 32, &shared);
    derive(shared, point, &key->secret);
    return result;
}

MSECP_METHOD(msecp_key_ecdh, "self public_key out", 2, MSECP_SECRET_CURVE) {
    return agree(call, msecp_ecdh);
}

MSECP_METHOD(msecp_key_ecdh_x, "self public_key out", 2, MSECP_SECRET_CURVE) {
    return agree(call, msecp_ecdh_x);
}

MSECP_METHOD(msecp_key_negate, "self", 1, MSECP_SECRET_LIGHT) {
    const key_object *key = self_key(call);
    key_object *result = new_key();
    result->secret = key->secret;
    msecp_scalar_negate_if(&result->secret, ~(msecp_mask)0);
    return MP_OBJ_FROM_PTR(result);
}

typedef void (*scalar_op)(msecp_scalar *r, const msecp_scalar *a, const msecp_scalar *b);

static mp_obj_t tweak_key(msecp_call *call, scalar_op op, bool even_y) {
    key_object *key = self_key(call);
    key_object *result = new_key();
    msecp_scalar tweak;
    bool in_range = msecp_arg_tweak(call, 1, &tweak);
    result->secret = key->secret;
    if (even_y) {
        msecp_blinding blinding;
        const msecp_affine *point = msecp_key_point(key, msecp_current_blinding(&blinding));
        msecp_scalar_negate_if(&result->secret, msecp_u256_is_odd(&point->y));
    }
    op(&result->secret, &result->secret, &tweak);
    return finish_key(call, 1, result, in_range);
}

MSECP_METHOD(msecp_key_tweak_add, "self tweak", 2, MSECP_SECRET_HASH) {
    return tweak_key(call, msecp_scalar_add, false);
}

MSECP_METHOD(msecp_key_tweak_mul, "self tweak", 2, MSECP_SECRET_HASH) {
    return tweak_key(call, msecp_scalar_mul, false);
}

MSECP_METHOD(msecp_key_tweak_xonly, "self tweak", 2, MSECP_SECRET_CURVE) {
    return tweak_key(call, msecp_scalar_add, true);
}

#if !MSECP_PROTOCOLS
#define FAST_MEMBERS(MEMBER)
#else
#define FAST_MEMBERS(MEMBER) MEMBER(MP_QSTR_ecdsa_nonce, msecp_key_ecdsa_nonce)

MSECP_METHOD(msecp_key_ecdsa_nonce, "self digest extra", 2, MSECP_SECRET_CURVE) {
    const key_object *key = self_key(call);
    msecp_scalar digest;
    (void)msecp_scalar_from_bytes(&digest, msecp_arg_bytes(call, 1, 32));
    const uint8_t *extra = msecp_arg_optional_bytes(call, 2, 32);
    msecp_element_object *nonce = msecp_new_scalar();
    msecp_u256 data;
    if (extra != NULL) {
        msecp_u256_from_bytes(&data, extra);
    }
    msecp_rfc6979_nonce(&nonce->value.packed, &key->secret, &digest, extra == NULL ? NULL : &data, 0);
    return MP_OBJ_FROM_PTR(nonce);
}
#endif

#define MEMBERS(MEMBER)                                          \
    MEMBER(MP_QSTR_sign_ecdsa, msecp_key_sign_ecdsa)             \
    MEMBER(MP_QSTR_sign_schnorr, msecp_key_sign_schnorr)         \
    MEMBER(MP_QSTR_public_key, msecp_key_public_key)             \
    MEMBER(MP_QSTR_sign_recoverable, msecp_key_sign_recoverable) \
    MEMBER(MP_QSTR_ecdh, msecp_key_ecdh)                         \
    MEMBER(MP_QSTR_ecdh_x, msecp_key_ecdh_x)                     \
    MEMBER(MP_QSTR_generate, msecp_key_generate)                 \
    MEMBER(MP_QSTR_to_bytes, msecp_key_to_bytes)                 \
    MEMBER(MP_QSTR_negate, msecp_key_negate)                     \
    MEMBER(MP_QSTR_tweak_add, msecp_key_tweak_add)               \
    MEMBER(MP_QSTR_tweak_mul, msecp_key_tweak_mul)               \
    MEMBER(MP_QSTR_tweak_xonly, msecp_key_tweak_xonly)           \
    FAST_MEMBERS(MEMBER)                                         \
    MSECP_SECRET_MEMBERS(MEMBER)

MSECP_CLASS(msecp_private_key_type, MP_QSTR_PrivateKey, msecp_key_new, msecp_secret_print, msecp_no_unary_op,
            msecp_no_binary_op, MEMBERS)
