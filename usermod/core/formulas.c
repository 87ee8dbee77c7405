#include "formulas.h"

// The x and y of a double, whose z is the old z times the old y. Also gives the old y².
MSECP_INLINE void tangent(msecp_fe *x, msecp_fe *y, msecp_fe *yy, msecp_timing timing) {
    msecp_fe slope, xyy;
    msecp_fe_sqr(yy, y, timing);
    msecp_fe_sqr(&slope, x, timing);
    msecp_fe_three_halves(&slope, &slope);
    msecp_fe_mul(&xyy, x, yy, timing);
    msecp_fe_sqr_sub_twice(x, &slope, &msecp_fe_zero, &xyy, timing);
    msecp_fe_sub_loose(&xyy, &xyy, x);
    msecp_fe_mul_sub_sqr(y, &slope, &xyy, yy, timing);
}

MSECP_INLINE void chord(msecp_fe *x, msecp_fe *y, msecp_fe *dx, msecp_fe *dy, msecp_fe *square, msecp_fe *cube,
                        msecp_timing timing) {
    msecp_fe_sqr(square, dx, timing);
    msecp_fe_mul(cube, square, dx, timing);
    msecp_fe_mul(dx, square, x, timing);
    msecp_fe_sqr_sub_twice(x, dy, cube, dx, timing);
    msecp_fe_sub_loose(dx, dx, x);
    msecp_fe_mul_sub_mul(y, dy, dx, y, cube, timing);
}

MSECP_INLINE void rescale(msecp_fe *r_x, msecp_fe *r_y, const msecp_fe *x, const msecp_fe *y, const msecp_fe *z,
                          msecp_timing timing) {
    msecp_fe power;
    msecp_fe_sqr(&power, z, timing);
    msecp_fe_mul(r_x, x, &power, timing);
    msecp_fe_mul(&power, &power, z, timing);
    msecp_fe_mul(r_y, y, &power, timing);
}

void msecp_rescale(msecp_fe *r_x, msecp_fe *r_y, const msecp_fe *x, const msecp_fe *y, const msecp_fe *z,
                   msecp_timing timing) {
    rescale(r_x, r_y, x, y, z, timing);
}

void msecp_double(msecp_point *a, msecp_timing timing) {
    msecp_fe yy;
    msecp_fe_mul(&a->z, &a->z, &a->y, timing);
    tangent(&a->x, &a->y, &yy, timing);
}

// The way from a to (x·z², y·z³).
MSECP_INLINE void differences(msecp_fe *dx, msecp_fe *dy, const msecp_point *a, const msecp_fe *x, const msecp_fe *y,
                              const msecp_fe *z, msecp_timing timing) {
    rescale(dx, dy, x, y, z, timing);
    msecp_fe_sub_loose(dx, dx, &a->x);
    msecp_fe_sub_loose(dy, dy, &a->y);
}

MSECP_INLINE void finish_add(msecp_point *a, msecp_fe *dx, msecp_fe *dy, msecp_timing timing) {
    msecp_fe square, cube;
    msecp_fe_mul(&a->z, &a->z, dx, timing);
    chord(&a->x, &a->y, dx, dy, &square, &cube, timing);
}

void msecp_add_differences(msecp_point *a, msecp_fe *dx, msecp_fe *dy) {
    finish_add(a, dx, dy, MSECP_SECRET);
}

void msecp_add_distinct(msecp_point *a, const msecp_fe *x, const msecp_fe *y) {
    msecp_fe dx, dy;
    differences(&dx, &dy, a, x, y, &a->z, MSECP_SECRET);
    finish_add(a, &dx, &dy, MSECP_SECRET);
}

void msecp_add_any_var(msecp_point *a, const msecp_fe *x, const msecp_fe *y, const msecp_fe *scale) {
    if (msecp_fe_is_zero_var(&a->z)) {
        msecp_rescale(&a->x, &a->y, x, y, scale ? scale : &msecp_fe_one, MSECP_PUBLIC);
        a->z = msecp_fe_one;
        return;
    }
    msecp_fe dx, dy;
    if (scale) {
        msecp_fe_mul(&dy, &a->z, scale, MSECP_PUBLIC);
    }
    differences(&dx, &dy, a, x, y, scale ? &dy : &a->z, MSECP_PUBLIC);
    if (msecp_fe_is_zero_var(&dx) && msecp_fe_is_zero_var(&dy)) {
        msecp_double(a, MSECP_PUBLIC);
    } else {
        finish_add(a, &dx, &dy, MSECP_PUBLIC);  // opposite points have dx = 0, which makes z zero
    }
}

void msecp_xyzz_add_distinct(msecp_xyzz *a, const msecp_fe *x, const msecp_fe *y) {
    msecp_fe dx, dy, square, cube;
    msecp_fe_mul(&dx, x, &a->zz, MSECP_SECRET);
    msecp_fe_mul(&dy, y, &a->zzz, MSECP_SECRET);
    msecp_fe_sub_loose(&dx, &dx, &a->x);
    msecp_fe_sub_loose(&dy, &dy, &a->y);
    chord(&a->x, &a->y, &dx, &dy, &square, &cube, MSECP_SECRET);
    msecp_fe_mul(&a->zz, &a->zz, &square, MSECP_SECRET);
    msecp_fe_mul(&a->zzz, &a->zzz, &cube, MSECP_SECRET);
}

void msecp_xyzz_double(msecp_xyzz *a) {
    msecp_fe yy;
    msecp_fe_mul(&a->zzz, &a->zzz, &a->y, MSECP_SECRET);
    tangent(&a->x, &a->y, &yy, MSECP_SECRET);
    msecp_fe_mul(&a->zz, &a->zz, &yy, MSECP_SECRET);
    msecp_fe_mul(&a->zzz, &a->zzz, &yy, MSECP_SECRET);
}
