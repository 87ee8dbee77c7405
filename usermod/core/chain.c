#include "chain.h"

#include "formulas.h"

// slope = y − other_y·zzz
MSECP_INLINE void rise_from(msecp_chain *sum, msecp_fe *last_y, const msecp_fe *other_y) {
    msecp_fe_add(last_y, last_y, other_y);
    msecp_fe_mul_sub_mul(&sum->slope, &sum->slope, &sum->run, last_y, &sum->zzz, MSECP_SECRET);
}

static void y_to_slope(msecp_chain *sum) {
    rise_from(sum, &sum->y[sum->length % 2], &msecp_fe_zero);
    sum->slope_is_y = true;
}

void msecp_chain_add(msecp_chain *sum, const msecp_affine *point, msecp_mask negate) {
    const unsigned length = sum->length++;
    msecp_fe x, dx, square, cube, *last_y = &sum->y[length % 2], *y = &sum->y[1 - length % 2];
    msecp_fe_from_u256(&x, &point->x);
    msecp_fe_from_u256_negate_if(y, &point->y, negate);
    if (length == 0) {
        sum->x = x;
        sum->zz = sum->zzz = msecp_fe_one;
        msecp_fe_add(&sum->slope, y, &msecp_fe_zero);  // makes it tight
        sum->slope_is_y = true;
        return;
    }
    const bool z_is_one = !MSECP_SMALL && length == 1;
    if (!z_is_one) {
        msecp_fe_mul(&x, &x, &sum->zz, MSECP_SECRET);
    }
    if (sum->slope_is_y) {
        msecp_fe_mul(&dx, y, &sum->zzz, MSECP_SECRET);
        msecp_fe_sub(&sum->slope, &sum->slope, &dx);
        sum->slope_is_y = false;
    } else {
        rise_from(sum, last_y, y);
    }
    msecp_fe_sub_loose(&dx, &sum->x, &x);
    msecp_fe_sqr(&square, &dx, MSECP_SECRET);
    msecp_fe_mul(&cube, &square, &dx, MSECP_SECRET);
    msecp_fe_mul(&x, &x, &square, MSECP_SECRET);
    msecp_fe_sqr_sub_twice(&sum->x, &sum->run, &sum->slope, &cube, &x, MSECP_SECRET);
    if (z_is_one) {
        sum->zz = square;
        sum->zzz = cube;
    } else {
        msecp_fe_mul(&sum->zz, &sum->zz, &square, MSECP_SECRET);
        msecp_fe_mul(&sum->zzz, &sum->zzz, &cube, MSECP_SECRET);
    }
}

// Doubling multiplies z by y, so zz gains y² and zzz gains y³. One of those comes from passing zzz off as z.
void msecp_chain_double(msecp_chain *sum) {
    y_to_slope(sum);
    msecp_point point = {sum->x, sum->slope, sum->zzz};
    msecp_double(&point, 1, MSECP_SECRET);
    msecp_fe_sqr(&sum->slope, &sum->slope, MSECP_SECRET);
    msecp_fe_mul(&sum->zz, &sum->zz, &sum->slope, MSECP_SECRET);
    msecp_fe_mul(&sum->zzz, &point.z, &sum->slope, MSECP_SECRET);
    sum->x = point.x;
    sum->slope = point.y;
}

void msecp_chain_finish(msecp_affine *r, msecp_chain *sum) {
    y_to_slope(sum);
    // One inversion serves both denominators, since zz/zzz is 1/z.
    msecp_fe_inverse(&sum->zzz, &sum->zzz, MSECP_SECRET);
    msecp_fe_mul(&sum->slope, &sum->slope, &sum->zzz, MSECP_SECRET);
    msecp_fe_mul(&sum->zz, &sum->zz, &sum->zzz, MSECP_SECRET);
    msecp_fe_sqr(&sum->zz, &sum->zz, MSECP_SECRET);
    msecp_fe_mul(&sum->x, &sum->x, &sum->zz, MSECP_SECRET);
    msecp_fe_to_u256(&r->x, &sum->x);
    msecp_fe_to_u256(&r->y, &sum->slope);
}

void msecp_chain_finish_x(msecp_u256 *x, const msecp_chain *sum) {
    msecp_u256 zz;
    msecp_fe_to_u256(x, &sum->x);
    msecp_fe_to_u256(&zz, &sum->zz);
    msecp_u256_divide_mod(x, x, &zz, &msecp_field_prime, MSECP_SECRET);
}
