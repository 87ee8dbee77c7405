#include "formulas.h"

// The slope is 3x²/2y, and its denominator goes into z.
MSECP_INLINE void double_repeatedly(msecp_point *a, int times, msecp_timing timing) {
    for (; times > 0; times--) {
        msecp_fe slope, yy, xyy, run;
        msecp_fe_mul(&a->z, &a->z, &a->y, timing);
        msecp_fe_sqr(&yy, &a->y, timing);
        msecp_fe_sqr(&slope, &a->x, timing);
        msecp_fe_three_halves(&slope, &slope);
        msecp_fe_mul(&xyy, &a->x, &yy, timing);
        msecp_fe_sqr_sub_twice(&a->x, &run, &slope, &msecp_fe_zero, &xyy, timing);
        msecp_fe_mul_sub_sqr(&a->y, &slope, &run, &yy, timing);
    }
}

// The x and y of a sum, from those of its first point and the way to the second. Its z is their common z times dx.
// Also gives dx² and dx³.
MSECP_INLINE void chord(msecp_fe *x, msecp_fe *y, const msecp_fe *dx, const msecp_fe *dy, msecp_fe *square,
                        msecp_fe *cube, msecp_timing timing) {
    msecp_fe scaled_x, run;
    msecp_fe_sqr(square, dx, timing);
    msecp_fe_mul(cube, square, dx, timing);
    msecp_fe_mul(&scaled_x, square, x, timing);
    msecp_fe_sqr_sub_twice(x, &run, dy, cube, &scaled_x, timing);
    msecp_fe_mul_sub_mul(y, dy, &run, y, cube, timing);
}

void msecp_rescale(msecp_fe *r_x, msecp_fe *r_y, const msecp_fe *x, const msecp_fe *y, const msecp_fe *z,
                   msecp_timing timing) {
    msecp_fe power;
    msecp_fe_sqr(&power, z, timing);
    msecp_fe_mul(r_x, x, &power, timing);
    msecp_fe_mul(&power, &power, z, timing);
    msecp_fe_mul(r_y, y, &power, timing);
}

void msecp_double(msecp_point *a, int times, msecp_timing timing) {
    if (MSECP_VAR_KERNELS && timing == MSECP_PUBLIC) {
        double_repeatedly(a, times, MSECP_PUBLIC);
    } else {
        double_repeatedly(a, times, MSECP_SECRET);
    }
}

// The way from a to (x·z², y·z³).
MSECP_INLINE void differences(msecp_fe *dx, msecp_fe *dy, const msecp_point *a, const msecp_fe *x, const msecp_fe *y,
                              const msecp_fe *z, msecp_timing timing) {
    msecp_fe power;
    msecp_fe_sqr(&power, z, timing);
    msecp_fe_mul_sub(dx, x, &power, &a->x, timing);
    msecp_fe_mul(&power, &power, z, timing);
    msecp_fe_mul_sub(dy, y, &power, &a->y, timing);
}

MSECP_INLINE void finish_add(msecp_point *a, msecp_fe *dx, const msecp_fe *dy, msecp_timing timing) {
    msecp_fe square;
    msecp_fe_mul(&a->z, &a->z, dx, timing);
    chord(&a->x, &a->y, dx, dy, &square, dx, timing);
}

void msecp_add_differences(msecp_point *a, msecp_fe *dx, const msecp_fe *dy) {
    finish_add(a, dx, dy, MSECP_SECRET);
}

void msecp_add_affine_pair(msecp_point_with_powers *r, const msecp_fe *x, msecp_fe *y) {
    msecp_fe_sub(&r->point.z, x, &r->point.x);
    msecp_fe_sub_loose(y, y, &r->point.y);
    chord(&r->point.x, &r->point.y, &r->point.z, y, &r->zz, &r->zzz, MSECP_SECRET);
}

void msecp_add_distinct(msecp_point *a, msecp_point_with_powers *b) {
    msecp_fe *dx = &b->point.x, *dy = &b->point.y;
    msecp_fe_mul(&a->x, &a->x, &b->zz, MSECP_SECRET);
    msecp_fe_mul(&a->y, &a->y, &b->zzz, MSECP_SECRET);
    differences(dx, dy, a, dx, dy, &a->z, MSECP_SECRET);
    msecp_fe_mul(&a->z, &a->z, &b->point.z, MSECP_SECRET);
    msecp_add_differences(a, dx, dy);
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
        msecp_double(a, 1, MSECP_PUBLIC);
    } else {
        finish_add(a, &dx, &dy, MSECP_PUBLIC);  // opposite points have dx = 0, which makes z zero
    }
}
