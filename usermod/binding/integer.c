#include "binding/integer.h"

#include "binding/args.h"

static mp_obj_t call_big_endian(mp_obj_t integer, qstr method, mp_obj_t argument) {
    mp_obj_t args[] = {argument, MP_OBJ_NEW_QSTR(MP_QSTR_big)};
    return mp_call_function_n_kw(mp_load_attr(integer, method), 2, 0, args);
}

bool msecp_is_int(mp_obj_t object) {
    return mp_obj_get_type(object) == mp_obj_get_type(MP_OBJ_NEW_SMALL_INT(0));
}

bool msecp_int_to_u32(uint32_t *r, mp_obj_t integer) {
    if (mp_obj_is_small_int(integer)) {
        *r = (uint32_t)MP_OBJ_SMALL_INT_VALUE(integer);
        return MP_OBJ_SMALL_INT_VALUE(integer) >= 0 && (mp_int_t)*r == MP_OBJ_SMALL_INT_VALUE(integer);
    }
    *r = (uint32_t)mp_obj_get_int_truncated(integer);
    return mp_binary_op(MP_BINARY_OP_EQUAL, integer, mp_obj_new_int_from_uint(*r)) == mp_const_true;
}

mp_obj_t msecp_int_from_u256(const msecp_u256 *value) {
    uint8_t *data = NULL;
    mp_obj_t bytes = msecp_new_bytes(32, &data);
    msecp_u256_to_bytes(data, value);
    return call_big_endian(MP_OBJ_NEW_SMALL_INT(0), MP_QSTR_from_bytes, bytes);
}

bool msecp_int_to_u256(msecp_u256 *r, mp_obj_t integer, const msecp_u256 *modulus) {
    if (mp_obj_is_small_int(integer) && (mp_uint_t)MP_OBJ_SMALL_INT_VALUE(integer) <= INT32_MAX) {
        msecp_u256_set(r, (uint32_t)MP_OBJ_SMALL_INT_VALUE(integer));
        return false;
    }
    mp_obj_t reduced = mp_binary_op(MP_BINARY_OP_MODULO, integer, msecp_int_from_u256(modulus));
    mp_buffer_info_t bytes;
    mp_get_buffer_raise(call_big_endian(reduced, MP_QSTR_to_bytes, MP_OBJ_NEW_SMALL_INT(32)), &bytes, MP_BUFFER_READ);
    msecp_u256_from_bytes(r, bytes.buf);
    return mp_binary_op(MP_BINARY_OP_EQUAL, reduced, integer) == mp_const_false;
}
