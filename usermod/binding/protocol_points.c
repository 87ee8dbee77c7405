// The encodings and searches that protocols apply to public points.
#include "binding/objects.h"
#include "binding/protocols.h"
#include "core/coordinate.h"
#include "core/ellswift.h"

#if MSECP_PROTOCOLS

MSECP_FUNCTION(msecp_py_ellswift_decode, "encoding", 1, MSECP_PUBLIC_CURVE) {
    const uint8_t *encoding = msecp_arg_bytes(call, 0, 64);
    msecp_public_key_object *key = msecp_new_public_key();
    msecp_ellswift_decode_var(&key->point, encoding);
    return MP_OBJ_FROM_PTR(key);
}

// The 32 bytes of t, or None. With `match_y`, t has the parity of the key's y.
MSECP_FUNCTION(msecp_py_ellswift_solve, "public_key u branch match_y", 3, MSECP_PUBLIC_CURVE) {
    const msecp_affine *key = msecp_arg_public_key(call, 0);
    msecp_u256 u, t;
    msecp_u256_from_bytes(&u, msecp_arg_bytes(call, 1, 32));
    size_t branch = msecp_arg_size(call, 2, 0, 7);
    (void)msecp_u256_reduce(&u, 0, &msecp_field_prime);
    if (msecp_u256_is_zero(&u) || !msecp_ellswift_solve_var(&t, &key->x, &u, (unsigned)branch)) {
        return mp_const_none;
    }
    if (msecp_arg_flag(call, 3, false)) {  // t and −t give the same x
        msecp_u256_negate_mod_if(&t, &msecp_field_prime, msecp_u256_is_odd(&t) ^ msecp_u256_is_odd(&key->y));
    }
    uint8_t *bytes = NULL;
    mp_obj_t result = msecp_new_bytes(32, &bytes);
    msecp_u256_to_bytes(bytes, &t);
    return result;
}

// A Pedersen commitment is 8 if y is a square and 9 if not, then x. None if it is invalid.
MSECP_FUNCTION(msecp_py_parse_commitment, "commitment", 1, MSECP_PUBLIC_CURVE) {
    const uint8_t *commitment = msecp_arg_bytes(call, 0, 33);
    msecp_u256 x;
    msecp_u256_from_bytes(&x, commitment + 1);
    msecp_public_key_object *key = msecp_new_public_key();
    if ((commitment[0] | 1U) != 9 || !msecp_affine_with_square_y_var(&key->point, &x)) {
        return mp_const_none;
    }
    msecp_affine_negate_if(&key->point, msecp_mask_from_bit(commitment[0] & 1U));
    return MP_OBJ_FROM_PTR(key);
}

// Two compressed keys, as in a MuSig2 public nonce or a silent-payment address, or None if they are invalid.
MSECP_FUNCTION(msecp_py_parse_pair, "data", 1, MSECP_PUBLIC_CURVE) {
    msecp_span keys = msecp_arg_buffer(call, 0);
    mp_obj_t pair[2];
    for (size_t i = 0; i < 2; i++) {
        msecp_public_key_object *key = msecp_new_public_key();
        if (keys.size != 66 || !msecp_public_parse_var(&key->point, keys.data + (33 * i), 33)) {
            return mp_const_none;
        }
        pair[i] = MP_OBJ_FROM_PTR(key);
    }
    return mp_obj_new_tuple(2, pair);
}

// The sum of PublicKeys. None stands for infinity, among them and as the result.
MSECP_FUNCTION(msecp_py_add_keys, "*keys", 0, MSECP_PUBLIC_CURVE) {
    msecp_point sum;
    msecp_point_set_infinity(&sum);
    for (size_t i = 0; i < call->count; i++) {
        if (msecp_arg_given(call, i)) {
            msecp_point_add_affine_var(&sum, &sum, msecp_arg_public_key(call, i));
        }
    }
    msecp_public_key_object *key = msecp_new_public_key();
    return msecp_point_to_affine_var(&key->point, &sum) ? MP_OBJ_FROM_PTR(key) : mp_const_none;
}

// A list of (x, other), for each x of point + other that is in `wanted`; None wants all. ±point is passed over.
MSECP_FUNCTION(msecp_py_find_sums, "point wanted *points", 3, MSECP_PUBLIC_CURVE) {
    const msecp_affine *point = msecp_arg_public_key(call, 0);
    const msecp_affine *points[MSECP_SUMS_AT_ONCE];
    size_t count = call->count - 2;
    if (count > MSECP_SUMS_AT_ONCE) {
        msecp_raise_value(call, 2, "must be at most %u", MSECP_SUMS_AT_ONCE);
    }
    for (size_t i = 0; i < count; i++) {
        points[i] = msecp_arg_public_key(call, 2 + i);
    }
    msecp_u256 sums[MSECP_SUMS_AT_ONCE];
    msecp_x_of_sums(sums, point, points, count);

    mp_obj_t wanted = msecp_arg(call, 1);
    mp_obj_t found = mp_obj_new_list(0, NULL);
    uint8_t *bytes = NULL;
    mp_obj_t x = msecp_new_bytes(32, &bytes);
    for (size_t i = 0; i < count; i++) {
        msecp_u256_to_bytes(bytes, &sums[i]);
        if (!msecp_u256_equal(&point->x, &points[i]->x) &&
            (wanted == mp_const_none || mp_binary_op(MP_BINARY_OP_CONTAINS, wanted, x) == mp_const_true)) {
            mp_obj_t pair[2] = {mp_obj_new_bytes(bytes, 32), msecp_arg(call, 2 + i)};
            mp_obj_list_append(found, mp_obj_new_tuple(2, pair));
        }
    }
    return found;
}

#endif
