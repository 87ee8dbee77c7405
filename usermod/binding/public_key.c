// microsecp.PublicKey
#include <string.h>

#include "binding/functions.h"
#include "core/ecdsa.h"
#include "core/schnorr.h"

typedef msecp_public_key_object key_object;

key_object *msecp_new_public_key(void) {
    return mp_obj_malloc(key_object, MSECP_TYPE(msecp_public_key_type));
}

const msecp_affine *msecp_arg_public_key(const msecp_call *call, size_t index) {
    const key_object *key = msecp_arg_object(call, index, MSECP_TYPE(msecp_public_key_type));
    return &key->point;
}

MSECP_FUNCTION(msecp_public_key_new, "data", 1, MSECP_SECRET_CURVE) {
    key_object *key = msecp_new_public_key();
    if (msecp_is_point(call->args[0])) {
        bool finite = msecp_reveal(msecp_arg_affine(call, 0, &key->point));
        msecp_declassify(&key->point, sizeof key->point);
        return finite ? MP_OBJ_FROM_PTR(key) : msecp_reject(call, 0, MSECP_IS_INFINITY);
    }
    msecp_span data = msecp_arg_buffer(call, 0);
    if (data.size != 32 && data.size != 33 && data.size != 65) {
        return msecp_reject(call, 0, "must be 32, 33 or 65 bytes");
    }
    if (!msecp_public_parse_var(&key->point, data.data, data.size)) {
        return msecp_reject(call, 0, "is not a valid public key");
    }
    return MP_OBJ_FROM_PTR(key);
}

MSECP_FUNCTION(msecp_public_key_recover, "signature digest", 2, MSECP_PUBLIC_CURVE) {
    const uint8_t *signature = msecp_arg_bytes(call, 0, 65);
    const uint8_t *digest = msecp_arg_bytes(call, 1, 32);
    if (signature[64] > 3) {
        return msecp_reject(call, 0, MSECP_BAD_RECOVERY_ID);
    }
    key_object *key = msecp_new_public_key();
    if (!msecp_ecdsa_recover_var(&key->point, signature, signature[64], digest)) {
        return msecp_reject(call, 0, "fits no public key");
    }
    return MP_OBJ_FROM_PTR(key);
}

static mp_obj_t serialize(const msecp_call *call, size_t size) {
    const msecp_affine *point = msecp_arg_public_key(call, 0);
    uint8_t *bytes = NULL;
    mp_obj_t result = msecp_new_bytes(size, &bytes);
    msecp_public_serialize(bytes, size, point);
    return result;
}

MSECP_METHOD(msecp_public_key_to_bytes, "self compressed", 1, MSECP_PLAIN) {
    return serialize(call, msecp_arg_flag(call, 1, true) ? 33 : 65);
}

MSECP_METHOD(msecp_public_key_xonly, "self", 1, MSECP_PLAIN) {
    return serialize(call, 32);
}

MSECP_METHOD(msecp_public_key_has_even_y, "self", 1, MSECP_PLAIN) {
    return mp_obj_new_bool((msecp_arg_public_key(call, 0)->y.word[0] & 1U) == 0);
}

MSECP_METHOD(msecp_public_key_verify_ecdsa, "self signature digest", 3, MSECP_PUBLIC_CURVE) {
    const msecp_affine *point = msecp_arg_public_key(call, 0);
    const uint8_t *signature = msecp_arg_bytes(call, 1, 64);
    return mp_obj_new_bool(msecp_ecdsa_verify_var(signature, point, msecp_arg_bytes(call, 2, 32)));
}

MSECP_METHOD(msecp_public_key_verify_schnorr, "self signature message", 3, MSECP_PUBLIC_CURVE) {
    const msecp_affine *point = msecp_arg_public_key(call, 0);
    const uint8_t *signature = msecp_arg_bytes(call, 1, 64);
    msecp_span message = msecp_arg_buffer(call, 2);
    return mp_obj_new_bool(msecp_schnorr_verify_var(signature, point, message.data, message.size));
}

static key_object *copy_self(const msecp_call *call) {
    const msecp_affine *point = msecp_arg_public_key(call, 0);
    key_object *key = msecp_new_public_key();
    key->point = *point;
    return key;
}

MSECP_METHOD(msecp_public_key_negate, "self", 1, MSECP_PLAIN) {
    key_object *key = copy_self(call);
    msecp_affine_negate_if(&key->point, ~(msecp_mask)0);
    return MP_OBJ_FROM_PTR(key);
}

static mp_obj_t add_tweak(msecp_call *call, msecp_mask even_y) {
    key_object *key = copy_self(call);
    msecp_affine_negate_if(&key->point, even_y & msecp_u256_is_odd(&key->point.y));
    msecp_scalar tweak;
    if (!msecp_arg_tweak(call, 1, &tweak)) {
        return msecp_reject(call, 1, MSECP_NOT_BELOW_ORDER);
    }
    msecp_blinding blinding;
    if (!msecp_public_tweak_add(&key->point, &key->point, &tweak, msecp_current_blinding(&blinding))) {
        return msecp_reject(call, 1, MSECP_MAKES_ZERO);
    }
    return MP_OBJ_FROM_PTR(key);
}

MSECP_METHOD(msecp_public_key_tweak_add, "self tweak", 2, MSECP_SECRET_CURVE) {
    return add_tweak(call, 0);
}

MSECP_METHOD(msecp_public_key_tweak_xonly, "self tweak", 2, MSECP_SECRET_CURVE) {
    return add_tweak(call, ~(msecp_mask)0);
}

MSECP_METHOD(msecp_public_key_tweak_mul, "self tweak", 2, MSECP_SECRET_CURVE) {
    key_object *key = copy_self(call);
    msecp_scalar tweak;
    if (!msecp_arg_tweak(call, 1, &tweak)) {
        return msecp_reject(call, 1, MSECP_NOT_BELOW_ORDER);
    }
    if (msecp_reveal(msecp_u256_is_zero(&tweak))) {
        return msecp_reject(call, 1, MSECP_MAKES_ZERO);
    }
    msecp_shared_point(&key->point, &key->point, &tweak);
    msecp_declassify(&key->point, sizeof key->point);
    return MP_OBJ_FROM_PTR(key);
}

static void print_key(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    (void)kind;
    const key_object *key = MP_OBJ_TO_PTR(self);
    uint8_t bytes[33];
    msecp_public_serialize(bytes, sizeof bytes, &key->point);
    mp_printf(print, "<PublicKey ");
    for (size_t i = 0; i < sizeof bytes; i++) {
        mp_printf(print, "%02x", bytes[i]);
    }
    mp_printf(print, ">");
}

static mp_obj_t unary_op(mp_unary_op_t op, mp_obj_t self) {
    const key_object *key = MP_OBJ_TO_PTR(self);
    return op == MP_UNARY_OP_HASH ? MP_OBJ_NEW_SMALL_INT((mp_int_t)(key->point.x.word[0] >> 2)) : MP_OBJ_NULL;
}

static mp_obj_t binary_op(mp_binary_op_t op, mp_obj_t left, mp_obj_t right) {
    const key_object *a = MP_OBJ_TO_PTR(left);
    const key_object *b = msecp_cast(right, MSECP_TYPE(msecp_public_key_type));
    if (op != MP_BINARY_OP_EQUAL || b == NULL) {
        return MP_OBJ_NULL;
    }
    return mp_obj_new_bool(memcmp(&a->point, &b->point, sizeof a->point) == 0);
}

#define MEMBERS(MEMBER)                                             \
    MEMBER(MP_QSTR_verify_ecdsa, msecp_public_key_verify_ecdsa)     \
    MEMBER(MP_QSTR_verify_schnorr, msecp_public_key_verify_schnorr) \
    MEMBER(MP_QSTR_recover, msecp_public_key_recover)               \
    MEMBER(MP_QSTR_to_bytes, msecp_public_key_to_bytes)             \
    MEMBER(MP_QSTR_xonly, msecp_public_key_xonly)                   \
    MEMBER(MP_QSTR_has_even_y, msecp_public_key_has_even_y)         \
    MEMBER(MP_QSTR_negate, msecp_public_key_negate)                 \
    MEMBER(MP_QSTR_tweak_add, msecp_public_key_tweak_add)           \
    MEMBER(MP_QSTR_tweak_mul, msecp_public_key_tweak_mul)           \
    MEMBER(MP_QSTR_tweak_xonly, msecp_public_key_tweak_xonly)

MSECP_CLASS(msecp_public_key_type, MP_QSTR_PublicKey, msecp_public_key_new, print_key, unary_op, binary_op, MEMBERS)
