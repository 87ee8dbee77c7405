// microsecp.Scalar, Field10x26 and Field4x64: one set of methods over three rings.
#include "binding/functions.h"
#include "binding/integer.h"

#define MAX_BATCH 1024

typedef msecp_element_object element;

static const struct {
    const mp_obj_type_t *type;
    const msecp_ring *ring;
} classes[] = {
    {MSECP_TYPE(msecp_scalar_type), &msecp_ring_scalar},
#if MSECP_HAS_4X64
    {MSECP_TYPE(msecp_field_4x64_type), &msecp_ring_4x64},
#endif
#if MSECP_HAS_10X26
    {MSECP_TYPE(msecp_field_10x26_type), &msecp_ring_10x26},
#endif
};

element *msecp_new_element(const mp_obj_type_t *type) {
    return msecp_secret_new(type, sizeof(element));
}

element *msecp_new_scalar(void) {
    return msecp_new_element(MSECP_TYPE(msecp_scalar_type));
}

const element *msecp_arg_element(const msecp_call *call, size_t index, const msecp_ring **ring) {
    size_t i = MP_ARRAY_SIZE(classes) - 1;
    while (i != 0 && msecp_cast(msecp_arg(call, index), classes[i].type) == NULL) {
        i--;
    }
    *ring = classes[i].ring;
    return msecp_arg_secret(call, index, classes[i].type);
}

const msecp_scalar *msecp_arg_optional_scalar(const msecp_call *call, size_t index) {
    mp_obj_t object = msecp_arg(call, index);
    if (msecp_cast(object, MSECP_TYPE(msecp_scalar_type)) == NULL &&
        msecp_cast(object, MSECP_TYPE(msecp_private_key_type)) == NULL) {
        return NULL;
    }
    return msecp_arg_scalar(call, index);
}

const msecp_scalar *msecp_arg_scalar(const msecp_call *call, size_t index) {
    if (msecp_cast(msecp_arg(call, index), MSECP_TYPE(msecp_private_key_type)) != NULL) {
        const msecp_private_key_object *key = msecp_arg_secret(call, index, MSECP_TYPE(msecp_private_key_type));
        return &key->secret;
    }
    const element *scalar = msecp_arg_secret(call, index, MSECP_TYPE(msecp_scalar_type));
    return &scalar->value.packed;
}

bool msecp_arg_tweak(const msecp_call *call, size_t index, msecp_scalar *r) {
    const msecp_scalar *scalar = msecp_arg_optional_scalar(call, index);
    if (scalar == NULL) {
        return msecp_scalar_parse(r, msecp_arg_bytes(call, index, 32));
    }
    *r = *scalar;
    return true;
}

static mp_obj_t construct(msecp_call *call, const mp_obj_type_t *type, const msecp_ring *ring) {
    bool strict = msecp_arg_flag(call, 1, false);
    element *r = msecp_new_element(type);
    const msecp_scalar *scalar = ring == &msecp_ring_scalar ? msecp_arg_optional_scalar(call, 0) : NULL;
    msecp_u256 value;
    msecp_mask reduced = 0;
    if (scalar != NULL) {
        value = *scalar;
    } else if (msecp_cast(call->args[0], type) != NULL) {
        ring->store(&value, &msecp_arg_element(call, 0, &ring)->value);
    } else if (msecp_is_int(call->args[0])) {
        reduced = msecp_int_to_u256(&value, call->args[0], ring->modulus) ? ~(msecp_mask)0 : 0;
    } else {
        msecp_u256_from_bytes(&value, msecp_arg_bytes(call, 0, 32));
        reduced = msecp_u256_reduce(&value, 0, ring->modulus);
    }
    if (strict && msecp_reveal(reduced)) {
        return msecp_reject(call, 0, "is out of range");
    }
    ring->load(&r->value, &value);
    return MP_OBJ_FROM_PTR(r);
}

// What most methods start from: their object's ring and value, and a new element for the result.
typedef struct {
    const msecp_ring *ring;
    const msecp_element *a;
    element *result;
} operation;

static msecp_element *begin(const msecp_call *call, operation *op) {
    const element *self = msecp_arg_element(call, 0, &op->ring);
    op->a = &self->value;
    op->result = msecp_new_element(self->header.base.type);
    return &op->result->value;
}

// The second operand: an element of the same class as `like`, or an int, which is converted.
static const msecp_element *other_operand(const msecp_call *call, const element *like, const msecp_ring *ring,
                                          msecp_element *converted) {
    if (!msecp_is_int(call->args[1])) {
        const element *other = msecp_arg_secret(call, 1, like->header.base.type);
        return &other->value;
    }
    msecp_u256 value;
    (void)msecp_int_to_u256(&value, call->args[1], ring->modulus);
    ring->load(converted, &value);
    return converted;
}

static mp_obj_t arithmetic(const msecp_call *call, mp_binary_op_t kind) {
    operation op;
    msecp_element *r = begin(call, &op);
    const msecp_element *b = other_operand(call, op.result, op.ring, r);
    if (kind == MP_BINARY_OP_REVERSE_SUBTRACT) {
        op.ring->sub(r, b, op.a);
    } else if (kind == MP_BINARY_OP_SUBTRACT) {
        op.ring->sub(r, op.a, b);
    } else {
        (kind == MP_BINARY_OP_ADD ? op.ring->add : op.ring->mul)(r, op.a, b);
    }
    return MP_OBJ_FROM_PTR(op.result);
}

MSECP_METHOD(msecp_element_add, "self other", 2, MSECP_SECRET_LIGHT) {
    return arithmetic(call, MP_BINARY_OP_ADD);
}

MSECP_METHOD(msecp_element_sub, "self other", 2, MSECP_SECRET_LIGHT) {
    return arithmetic(call, MP_BINARY_OP_SUBTRACT);
}

MSECP_METHOD(msecp_element_sub_from, "self other", 2, MSECP_SECRET_LIGHT) {
    return arithmetic(call, MP_BINARY_OP_REVERSE_SUBTRACT);
}

MSECP_METHOD(msecp_element_mul, "self other", 2, MSECP_SECRET_LIGHT) {
    return arithmetic(call, MP_BINARY_OP_MULTIPLY);
}

MSECP_METHOD(msecp_element_equal, "self other", 2, MSECP_SECRET_LIGHT) {
    const msecp_ring *ring = NULL;
    const element *self = msecp_arg_element(call, 0, &ring);
    msecp_element converted;
    const msecp_element *other = other_operand(call, self, ring, &converted);
    return mp_obj_new_bool(msecp_reveal(msecp_ring_equal(ring, &self->value, other)));
}

MSECP_METHOD(msecp_element_negate_if, "self condition", 2, MSECP_SECRET_LIGHT) {
    msecp_mask keep = msecp_mask_from_bit(!msecp_arg_flag(call, 1, false));
    operation op;
    msecp_element *r = begin(call, &op);
    msecp_ring_negate(op.ring, r, op.a);
    msecp_copy_if(r, op.a, sizeof *r, keep);
    return MP_OBJ_FROM_PTR(op.result);
}

MSECP_METHOD(msecp_element_square, "self", 1, MSECP_SECRET_LIGHT) {
    operation op;
    msecp_element *r = begin(call, &op);
    op.ring->sqr(r, op.a);
    return MP_OBJ_FROM_PTR(op.result);
}

MSECP_METHOD(msecp_element_half, "self", 1, MSECP_SECRET_LIGHT) {
    operation op;
    msecp_element *r = begin(call, &op);
    msecp_ring_half(op.ring, r, op.a);
    return MP_OBJ_FROM_PTR(op.result);
}

MSECP_METHOD(msecp_element_inverse, "self", 1, MSECP_SECRET_HASH) {
    operation op;
    msecp_element *r = begin(call, &op);
    if (!msecp_reveal(msecp_ring_inverse(op.ring, r, op.a))) {
        return msecp_reject(call, 0, "is zero and has no inverse");
    }
    return MP_OBJ_FROM_PTR(op.result);
}

MSECP_METHOD(msecp_element_sqrt, "self", 1, MSECP_SECRET_CURVE) {
    operation op;
    msecp_element *r = begin(call, &op);
    if (!msecp_reveal(msecp_ring_sqrt(op.ring, r, op.a))) {
        msecp_secret_clear(&op.result->header);
        return mp_const_none;
    }
    return MP_OBJ_FROM_PTR(op.result);
}

static const msecp_ring *self_value(const msecp_call *call, msecp_u256 *value) {
    const msecp_ring *ring = NULL;
    const element *self = msecp_arg_element(call, 0, &ring);
    ring->store(value, &self->value);
    return ring;
}

MSECP_METHOD(msecp_element_is_zero, "self", 1, MSECP_SECRET_LIGHT) {
    msecp_u256 value;
    self_value(call, &value);
    return mp_obj_new_bool(msecp_reveal(msecp_u256_is_zero(&value)));
}

MSECP_METHOD(msecp_element_is_odd, "self", 1, MSECP_SECRET_LIGHT) {
    msecp_u256 value;
    self_value(call, &value);
    return mp_obj_new_bool(msecp_reveal(msecp_u256_is_odd(&value)));
}

MSECP_METHOD(msecp_element_is_high, "self", 1, MSECP_SECRET_LIGHT) {
    msecp_u256 value;
    const msecp_ring *ring = self_value(call, &value);
    uint32_t carry = msecp_u256_add(&value, &value, &value);
    return mp_obj_new_bool(msecp_reveal(msecp_u256_reduce(&value, carry, ring->modulus)));
}

MSECP_METHOD(msecp_element_to_bytes, "self out", 1, MSECP_SECRET_LIGHT) {
    uint8_t *bytes = NULL;
    mp_obj_t result = msecp_result_bytes(call, 1, 32, &bytes);
    msecp_u256 value;
    self_value(call, &value);
    msecp_u256_to_bytes(bytes, &value);
    return result;
}

MSECP_METHOD(msecp_element_limbs, "self", 1, MSECP_SECRET_LIGHT) {
    msecp_u256 value;
    const msecp_ring *ring = self_value(call, &value);
    msecp_declassify(&value, sizeof value);
    mp_obj_t rest = msecp_int_from_u256(&value);
    mp_obj_t bits = MP_OBJ_NEW_SMALL_INT(ring->limb_bits);
    mp_obj_t radix = mp_binary_op(MP_BINARY_OP_LSHIFT, MP_OBJ_NEW_SMALL_INT(1), bits);
    mp_obj_t limbs[MP_ARRAY_SIZE(((msecp_element *)NULL)->word)];
    for (size_t i = 0; i < ring->limb_count; i++) {
        limbs[i] = mp_binary_op(MP_BINARY_OP_MODULO, rest, radix);
        rest = mp_binary_op(MP_BINARY_OP_RSHIFT, rest, bits);
    }
    return mp_obj_new_tuple(ring->limb_count, limbs);
}

MSECP_FUNCTION(msecp_inverse_all, "elements", 1, MSECP_SECRET_HASH) {
    size_t count = 0;
    mp_obj_t *items = NULL;
    const mp_obj_type_t *container = mp_obj_get_type(call->args[0]);
    if (container != &mp_type_list && container != &mp_type_tuple) {
        msecp_raise_type(call, 0, "must be a list or a tuple", 0);
    }
    mp_obj_get_array(call->args[0], &count, &items);
    if (count > MAX_BATCH) {
        msecp_raise_value(call, 0, "must number at most %u", MAX_BATCH);
    }
    mp_obj_t list = mp_obj_new_list(count, items);
    mp_obj_t *results = NULL;
    mp_obj_get_array(list, &count, &results);

    const msecp_ring *ring = NULL;
    const mp_obj_type_t *type = NULL;
    for (size_t i = 0; i < count; i++) {
        const msecp_call item = {.function = call->function, .args = &items[i], .count = 1};
        type = i == 0 ? msecp_arg_element(&item, 0, &ring)->header.base.type : type;
        (void)msecp_arg_secret(&item, 0, type);
        results[i] = MP_OBJ_FROM_PTR(msecp_new_element(type));
    }
    if (count == 0) {
        return list;
    }
    size_t size = 2 * count * sizeof(msecp_element);
    msecp_element *values = m_malloc(size);
    for (size_t i = 0; i < count; i++) {
        values[i] = ((const element *)msecp_cast(items[i], type))->value;
    }
    msecp_ring_inverse_all(ring, values + count, values, count);
    for (size_t i = 0; i < count; i++) {
        ((element *)MP_OBJ_TO_PTR(results[i]))->value = values[count + i];
    }
    msecp_wipe(values, size);
    m_del(uint8_t, values, size);
    return list;
}

static mp_obj_t unary_op(mp_unary_op_t op, mp_obj_t self) {
    if (op == MP_UNARY_OP_NEGATIVE) {
        return msecp_operate(&msecp_element_negate_if, self, mp_const_true);
    }
    if (op == MP_UNARY_OP_BOOL) {
        return mp_obj_new_bool(msecp_operate(&msecp_element_is_zero, self, self) == mp_const_false);
    }
    return MP_OBJ_NULL;
}

static mp_obj_t binary_op(mp_binary_op_t op, mp_obj_t left, mp_obj_t right) {
    if (msecp_cast(right, mp_obj_get_type(left)) == NULL) {
        if (op == MP_BINARY_OP_MULTIPLY && msecp_cast(right, MSECP_TYPE(msecp_point_type)) != NULL) {
            return msecp_point_binary_op(op, right, left);
        }
        if (!msecp_is_int(right)) {
            return MP_OBJ_NULL;
        }
    }
    const msecp_function *function = NULL;
    if (op == MP_BINARY_OP_MULTIPLY || op == MP_BINARY_OP_REVERSE_MULTIPLY) {
        function = &msecp_element_mul;
    } else if (op == MP_BINARY_OP_ADD || op == MP_BINARY_OP_REVERSE_ADD) {
        function = &msecp_element_add;
    } else if (op == MP_BINARY_OP_SUBTRACT) {
        function = &msecp_element_sub;
    } else if (op == MP_BINARY_OP_REVERSE_SUBTRACT) {
        function = &msecp_element_sub_from;
    } else if (op == MP_BINARY_OP_EQUAL) {
        function = &msecp_element_equal;
    }
    return function == NULL ? MP_OBJ_NULL : msecp_operate(function, left, right);
}

#define MEMBERS(MEMBER)                                \
    MSECP_SECRET_MEMBERS(MEMBER)                       \
    MEMBER(MP_QSTR_to_bytes, msecp_element_to_bytes)   \
    MEMBER(MP_QSTR_square, msecp_element_square)       \
    MEMBER(MP_QSTR_inverse, msecp_element_inverse)     \
    MEMBER(MP_QSTR_sqrt, msecp_element_sqrt)           \
    MEMBER(MP_QSTR_half, msecp_element_half)           \
    MEMBER(MP_QSTR_negate_if, msecp_element_negate_if) \
    MEMBER(MP_QSTR_is_zero, msecp_element_is_zero)     \
    MEMBER(MP_QSTR_is_odd, msecp_element_is_odd)       \
    MEMBER(MP_QSTR_is_high, msecp_element_is_high)     \
    MEMBER(MP_QSTR_limbs, msecp_element_limbs)

#define ELEMENT_CLASS(name, qstr, ring)                                 \
    MSECP_FUNCTION(name##_new, "value strict", 1, MSECP_SECRET_LIGHT) { \
        return construct(call, MSECP_TYPE(name), &(ring));              \
    }                                                                   \
    MSECP_CLASS(name, qstr, name##_new, msecp_secret_print, unary_op, binary_op, MEMBERS)

ELEMENT_CLASS(msecp_scalar_type, MP_QSTR_Scalar, msecp_ring_scalar)
#if MSECP_HAS_4X64
ELEMENT_CLASS(msecp_field_4x64_type, MP_QSTR_Field4x64, msecp_ring_4x64)
#endif
#if MSECP_HAS_10X26
ELEMENT_CLASS(msecp_field_10x26_type, MP_QSTR_Field10x26, msecp_ring_10x26)
#endif
