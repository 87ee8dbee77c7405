// microsecp.Point
#include "binding/functions.h"

typedef msecp_point_object point_object;

// The group law, with the operands that the binding holds around it.
#define SECRET_POINT MSECP_SECRET_HASH

point_object *msecp_new_point(void) {
    return msecp_secret_new(MSECP_TYPE(msecp_point_type), sizeof(point_object));
}

bool msecp_is_point(mp_obj_t object) {
    return msecp_cast(object, MSECP_TYPE(msecp_point_type)) != NULL ||
           msecp_cast(object, MSECP_TYPE(msecp_public_key_type)) != NULL;
}

// A Point's or a PublicKey's value, in whichever form it has; the other is NULL. It reads no secret.
typedef struct {
    const msecp_affine *affine;
    const msecp_point *jacobian;
} operand;

static operand arg_operand(const msecp_call *call, size_t index) {
    const msecp_public_key_object *key = msecp_cast(msecp_arg(call, index), MSECP_TYPE(msecp_public_key_type));
    if (key != NULL) {
        return (operand){&key->point, NULL};
    }
    const point_object *point = msecp_arg_secret(call, index, MSECP_TYPE(msecp_point_type));
    return point->form == MSECP_JACOBIAN ? (operand){NULL, &point->jacobian} : (operand){&point->affine, NULL};
}

// No point on the curve has y = 0, so that marks infinity.
static msecp_mask is_finite(const msecp_affine *a) {
    return ~msecp_u256_is_zero(&a->y);
}

void msecp_arg_point(const msecp_call *call, size_t index, msecp_point *r) {
    operand a = arg_operand(call, index);
    if (a.jacobian != NULL) {
        *r = *a.jacobian;
        return;
    }
    msecp_point finite;
    msecp_point_from_affine(&finite, a.affine);
    msecp_point_set_infinity(r);
    msecp_copy_if(r, &finite, sizeof *r, is_finite(a.affine));
}

msecp_mask msecp_arg_affine(const msecp_call *call, size_t index, msecp_affine *r) {
    operand a = arg_operand(call, index);
    if (a.jacobian != NULL) {
        return msecp_point_to_affine(r, a.jacobian);
    }
    *r = *a.affine;
    return is_finite(r);
}

static point_object *copy_operand(operand a) {
    point_object *r = msecp_new_point();
    if (a.jacobian != NULL) {
        r->jacobian = *a.jacobian;
    } else {
        r->form = MSECP_AFFINE;
        r->affine = *a.affine;
    }
    return r;
}

MSECP_FUNCTION(msecp_point_object_new, "point", 1, MSECP_SECRET_LIGHT) {
    return MP_OBJ_FROM_PTR(copy_operand(arg_operand(call, 0)));
}

MSECP_FUNCTION(msecp_point_object_generator, "", 0, MSECP_PLAIN) {
    point_object *r = copy_operand((operand){&msecp_generator, NULL});
    r->form = MSECP_GENERATOR;
    return MP_OBJ_FROM_PTR(r);
}

MSECP_FUNCTION(msecp_point_object_infinity, "", 0, MSECP_PLAIN) {
    point_object *r = msecp_new_point();
    r->form = MSECP_AFFINE;
    return MP_OBJ_FROM_PTR(r);
}

MSECP_FUNCTION(msecp_point_object_double_mul_var, "a point b", 3, MSECP_PUBLIC_CURVE) {
    static const msecp_scalar zero = {{0}};
    const msecp_scalar *a = msecp_arg_given(call, 0) ? msecp_arg_scalar(call, 0) : &zero;
    const msecp_scalar *b = msecp_arg_scalar(call, 2);
    for (size_t i = 0; i <= 2; i += 2) {
        if (msecp_cast(call->args[i], MSECP_TYPE(msecp_private_key_type)) != NULL) {
            msecp_raise_type(call, i, "must be public, not a PrivateKey", 0);
        }
    }
    point_object *r = msecp_new_point();
    msecp_affine point;
    bool finite = msecp_arg_affine(call, 1, &point) != 0;
    msecp_mul_double_var(&r->jacobian, a, finite ? &point : NULL, finite ? b : NULL);
    return MP_OBJ_FROM_PTR(r);
}

static void load_pair(const msecp_call *call, msecp_point *a, msecp_point *b) {
    (void)arg_operand(call, 1);  // raises now, before the first point is on the stack
    msecp_arg_point(call, 0, a);
    msecp_arg_point(call, 1, b);
}

static mp_obj_t add(const msecp_call *call, bool subtract) {
    point_object *r = msecp_new_point();
    msecp_point other;
    load_pair(call, &r->jacobian, &other);
    if (subtract) {
        msecp_point_negate(&other, &other);
    }
    msecp_point_add(&r->jacobian, &r->jacobian, &other);
    return MP_OBJ_FROM_PTR(r);
}

MSECP_METHOD(msecp_point_object_add, "self other", 2, SECRET_POINT) {
    return add(call, false);
}

MSECP_METHOD(msecp_point_object_sub, "self other", 2, SECRET_POINT) {
    return add(call, true);
}

MSECP_METHOD(msecp_point_object_equal, "self other", 2, SECRET_POINT) {
    msecp_point a;
    msecp_point b;
    load_pair(call, &a, &b);
    return mp_obj_new_bool(msecp_reveal(msecp_point_equal(&a, &b)));
}

// Not inlined, so that the blinding is not on the stack during the other, deeper multiplication.
static MSECP_NOINLINE void multiply_generator(point_object *r, const msecp_scalar *k) {
    msecp_blinding blinding;
    r->form = MSECP_AFFINE;
    msecp_mul_generator(&r->affine, k, msecp_current_blinding(&blinding));
}

MSECP_METHOD(msecp_point_object_mul, "self other", 2, MSECP_SECRET_CURVE) {
    const point_object *self = msecp_arg_secret(call, 0, MSECP_TYPE(msecp_point_type));
    const msecp_scalar *k = msecp_arg_scalar(call, 1);
    point_object *r = msecp_new_point();
    if (self->form == MSECP_GENERATOR) {
        multiply_generator(r, k);
    } else {
        msecp_arg_point(call, 0, &r->jacobian);
        msecp_mul_point(&r->jacobian, &r->jacobian, k);
    }
    return MP_OBJ_FROM_PTR(r);
}

MSECP_METHOD(msecp_point_object_double, "self", 1, SECRET_POINT) {
    point_object *r = msecp_new_point();
    msecp_arg_point(call, 0, &r->jacobian);
    msecp_point_double(&r->jacobian, &r->jacobian);
    return MP_OBJ_FROM_PTR(r);
}

MSECP_METHOD(msecp_point_object_negate_if, "self condition", 2, MSECP_SECRET_LIGHT) {
    bool negate = msecp_arg_flag(call, 1, false);
    point_object *r = copy_operand(arg_operand(call, 0));
    if (negate && r->form == MSECP_JACOBIAN) {
        msecp_point_negate(&r->jacobian, &r->jacobian);
    } else if (negate) {
        msecp_affine_negate_if(&r->affine, is_finite(&r->affine));
    }
    return MP_OBJ_FROM_PTR(r);
}

MSECP_METHOD(msecp_point_object_is_infinity, "self", 1, MSECP_SECRET_LIGHT) {
    operand a = arg_operand(call, 0);
    return mp_obj_new_bool(
        msecp_reveal(a.jacobian != NULL ? msecp_point_is_infinity(a.jacobian) : ~is_finite(a.affine)));
}

static mp_obj_t serialize(msecp_call *call, size_t out_index, size_t size) {
    uint8_t *bytes = NULL;
    mp_obj_t result = msecp_result_bytes(call, out_index, size, &bytes);
    msecp_affine point;
    if (!msecp_reveal(msecp_arg_affine(call, 0, &point))) {
        return msecp_reject(call, 0, MSECP_IS_INFINITY);
    }
    msecp_public_serialize(bytes, size, &point);
    return result;
}

MSECP_METHOD(msecp_point_object_to_bytes, "self compressed out", 1, SECRET_POINT) {
    return serialize(call, 2, msecp_arg_flag(call, 1, true) ? 33 : 65);
}

MSECP_METHOD(msecp_point_object_xonly, "self out", 1, SECRET_POINT) {
    return serialize(call, 1, 32);
}

static mp_obj_t unary_op(mp_unary_op_t op, mp_obj_t self) {
    return op == MP_UNARY_OP_NEGATIVE ? msecp_operate(&msecp_point_object_negate_if, self, mp_const_true) : MP_OBJ_NULL;
}

mp_obj_t msecp_point_binary_op(mp_binary_op_t op, mp_obj_t left, mp_obj_t right) {
    const msecp_function *function = NULL;
    if (op == MP_BINARY_OP_MULTIPLY) {
        function = &msecp_point_object_mul;
    } else if (op == MP_BINARY_OP_ADD) {
        function = &msecp_point_object_add;
    } else if (op == MP_BINARY_OP_SUBTRACT) {
        function = &msecp_point_object_sub;
    } else if (op == MP_BINARY_OP_EQUAL && msecp_is_point(right)) {
        function = &msecp_point_object_equal;
    }
    return function == NULL ? MP_OBJ_NULL : msecp_operate(function, left, right);
}

#define MEMBERS(MEMBER)                                               \
    MSECP_SECRET_MEMBERS(MEMBER)                                      \
    MEMBER(MP_QSTR_generator, msecp_point_object_generator)           \
    MEMBER(MP_QSTR_infinity, msecp_point_object_infinity)             \
    MEMBER(MP_QSTR_double_mul_var, msecp_point_object_double_mul_var) \
    MEMBER(MP_QSTR_double, msecp_point_object_double)                 \
    MEMBER(MP_QSTR_negate_if, msecp_point_object_negate_if)           \
    MEMBER(MP_QSTR_is_infinity, msecp_point_object_is_infinity)       \
    MEMBER(MP_QSTR_to_bytes, msecp_point_object_to_bytes)             \
    MEMBER(MP_QSTR_xonly, msecp_point_object_xonly)

MSECP_CLASS(msecp_point_type, MP_QSTR_Point, msecp_point_object_new, msecp_secret_print, unary_op,
            msecp_point_binary_op, MEMBERS)
