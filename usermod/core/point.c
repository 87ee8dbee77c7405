#include "point.h"

#include "formulas.h"

const msecp_affine msecp_generator = {
    MSECP_U256(0x79BE667E, 0xF9DCBBAC, 0x55A06295, 0xCE870B07, 0x029BFCDB, 0x2DCE28D9, 0x59F2815B, 0x16F81798),
    MSECP_U256(0x483ADA77, 0x26A3C465, 0x5DA4FBFC, 0x0E1108A8, 0xFD17B448, 0xA6855419, 0x9C47D08F, 0xFB10D4B8),
};

// r = x³ + 7. False if x is not below p.
static bool curve_equation_var(msecp_fe *r, const msecp_u256 *x) {
    static const msecp_fe seven = {{7U << MSECP_FE_SCALE}};
    msecp_fe element;
    msecp_fe_from_u256(&element, x);
    msecp_fe_sqr(r, &element, MSECP_PUBLIC);
    msecp_fe_mul(r, r, &element, MSECP_PUBLIC);
    msecp_fe_add(r, r, &seven);
    return msecp_u256_less(x, &msecp_field_prime);
}

// Whether a = b·c.
static bool is_product_var(const msecp_fe *a, const msecp_u256 *b, const msecp_fe *c) {
    msecp_fe product;
    msecp_fe_from_u256(&product, b);
    msecp_fe_mul(&product, &product, c, MSECP_PUBLIC);
    msecp_fe_sub_loose(&product, &product, a);
    return msecp_fe_is_zero_var(&product);
}

bool msecp_affine_is_valid_var(const msecp_affine *a) {
    msecp_fe y, y_squared;
    msecp_fe_from_u256(&y, &a->y);
    return curve_equation_var(&y_squared, &a->x) && msecp_u256_less(&a->y, &msecp_field_prime) &&
           is_product_var(&y_squared, &a->y, &y);
}

bool msecp_affine_from_x_var(msecp_affine *r, const msecp_u256 *x, bool odd_y) {
    msecp_fe y;
    if (!curve_equation_var(&y, x) || !msecp_fe_sqrt(&y, &y, MSECP_PUBLIC)) {
        return false;
    }
    r->x = *x;
    msecp_fe_to_u256(&r->y, &y);
    msecp_affine_negate_if(r, msecp_u256_is_odd(&r->y) ^ msecp_mask_from_bit(odd_y));
    return true;
}

void msecp_affine_negate_if(msecp_affine *r, msecp_mask mask) {
    msecp_u256_negate_mod_if(&r->y, &msecp_field_prime, mask);
}

void msecp_point_set_infinity(msecp_point *r) {
    r->x = r->y = r->z = msecp_fe_zero;
}

void msecp_point_from_affine(msecp_point *r, const msecp_affine *a) {
    msecp_fe_from_u256(&r->x, &a->x);
    msecp_fe_from_u256(&r->y, &a->y);
    r->z = msecp_fe_one;
}

static msecp_mask to_affine(msecp_affine *r, const msecp_point *a, msecp_timing timing) {
    msecp_fe x, y, inverse;
    msecp_fe_inverse(&inverse, &a->z, timing);
    msecp_rescale(&x, &y, &a->x, &a->y, &inverse, timing);
    msecp_fe_to_u256(&r->x, &x);
    msecp_fe_to_u256(&r->y, &y);
    return ~msecp_u256_is_zero(&r->y);  // no point has y = 0, as the group's order is odd
}

msecp_mask msecp_point_to_affine(msecp_affine *r, const msecp_point *a) {
    return to_affine(r, a, MSECP_SECRET);
}

bool msecp_point_to_affine_var(msecp_affine *r, const msecp_point *a) {
    return to_affine(r, a, MSECP_PUBLIC);
}

msecp_mask msecp_point_is_infinity(const msecp_point *a) {
    return msecp_fe_is_zero(&a->z);
}

// Gives a's x and y, and the way from there to b, all over the product of their z. Returns whether that way is zero.
static msecp_mask compare(msecp_point *start, msecp_fe *dx, msecp_fe *dy, const msecp_point *a, const msecp_point *b) {
    msecp_rescale(&start->x, &start->y, &a->x, &a->y, &b->z, MSECP_SECRET);
    msecp_rescale(dx, dy, &b->x, &b->y, &a->z, MSECP_SECRET);
    msecp_fe_sub_loose(dx, dx, &start->x);
    msecp_fe_sub_loose(dy, dy, &start->y);
    return msecp_fe_is_zero(dx) & msecp_fe_is_zero(dy);
}

msecp_mask msecp_point_equal(const msecp_point *a, const msecp_point *b) {
    msecp_point start;
    msecp_fe dx, dy;
    msecp_mask a_infinite = msecp_point_is_infinity(a), b_infinite = msecp_point_is_infinity(b);
    return (a_infinite & b_infinite) | (~(a_infinite | b_infinite) & compare(&start, &dx, &dy, a, b));
}

bool msecp_point_has_x_var(const msecp_point *a, const msecp_u256 *x) {
    msecp_fe zz;
    msecp_fe_sqr(&zz, &a->z, MSECP_PUBLIC);
    return !msecp_fe_is_zero_var(&zz) && is_product_var(&a->x, x, &zz);
}

void msecp_point_negate(msecp_point *r, const msecp_point *a) {
    *r = *a;
    msecp_fe_sub(&r->y, &msecp_fe_zero, &r->y);
}

void msecp_point_double(msecp_point *r, const msecp_point *a) {
    *r = *a;
    msecp_double(r, 1, MSECP_SECRET);
}

// Works out the chord and the tangent, and keeps whichever applies.
void msecp_point_add(msecp_point *r, const msecp_point *a, const msecp_point *b) {
    msecp_point sum, twice;
    msecp_mask equal = compare(&sum, &twice.x, &twice.y, a, b);
    msecp_fe_mul(&sum.z, &a->z, &b->z, MSECP_SECRET);
    msecp_add_differences(&sum, &twice.x, &twice.y);
    msecp_point_double(&twice, a);
    msecp_copy_if(&sum, &twice, sizeof sum, equal);
    msecp_copy_if(&sum, a, sizeof sum, msecp_point_is_infinity(b));
    msecp_copy_if(&sum, b, sizeof sum, msecp_point_is_infinity(a));
    *r = sum;
}

void msecp_point_add_affine_var(msecp_point *r, const msecp_point *a, const msecp_affine *b) {
    msecp_point addend;
    msecp_point_from_affine(&addend, b);
    *r = *a;
    msecp_add_any_var(r, &addend.x, &addend.y, NULL);
}
