// Points on y² = x³ + 7. Constant-time unless the name ends in _var. A result may alias any input.
#ifndef MSECP_POINT_H
#define MSECP_POINT_H

#include "field.h"

// A finite point with fully reduced coordinates: the form of public keys and tables.
typedef struct {
    msecp_u256 x, y;
} msecp_affine;

// (x/z², y/z³), or infinity when z is zero. Every coordinate is tight.
typedef struct {
    msecp_fe x, y, z;
} msecp_point;

extern const msecp_affine msecp_generator;

// Whether both coordinates are below p and on the curve.
bool msecp_affine_is_valid_var(const msecp_affine *a);

// The point with this x and this parity of y. False if x ≥ p or there is none.
bool msecp_affine_from_x_var(msecp_affine *r, const msecp_u256 *x, bool odd_y);

void msecp_affine_negate_if(msecp_affine *r, msecp_mask mask);

void msecp_point_set_infinity(msecp_point *r);
void msecp_point_from_affine(msecp_point *r, const msecp_affine *a);

// Return whether the point is finite; infinity gives (0, 0).
msecp_mask msecp_point_to_affine(msecp_affine *r, const msecp_point *a);
bool msecp_point_to_affine_var(msecp_affine *r, const msecp_point *a);

msecp_mask msecp_point_is_infinity(const msecp_point *a);
msecp_mask msecp_point_equal(const msecp_point *a, const msecp_point *b);

// Whether a is finite and has this affine x, which is below p. Needs no inversion.
bool msecp_point_has_x_var(const msecp_point *a, const msecp_u256 *x);

// Complete: right for every input, infinity and equal points included.
void msecp_point_negate(msecp_point *r, const msecp_point *a);
void msecp_point_double(msecp_point *r, const msecp_point *a);
void msecp_point_add(msecp_point *r, const msecp_point *a, const msecp_point *b);
void msecp_point_add_affine_var(msecp_point *r, const msecp_point *a, const msecp_affine *b);

#endif
