// Field arithmetic for protocols that work on coordinates: the ring interface, on the fastest layout that has one.
#ifndef MSECP_COORDINATE_H
#define MSECP_COORDINATE_H

#include "point.h"
#include "ring.h"

#if MSECP_CURVE_LIMBS == 4 || !MSECP_HAS_10X26
#define MSECP_COORDINATES (&msecp_ring_4x64)
#else
#define MSECP_COORDINATES (&msecp_ring_10x26)
#endif

// r = x³ + 7
void msecp_curve_equation(msecp_element *r, const msecp_element *x);

// The point with this x whose y is itself a square. False if x ≥ p or there is none.
bool msecp_affine_with_square_y_var(msecp_affine *r, const msecp_u256 *x);

#define MSECP_SUMS_AT_ONCE 12

// x[i] = the x of a + points[i], with one inversion for up to MSECP_SUMS_AT_ONCE points. Constant-time.
// It means nothing where a and points[i] have the same x.
void msecp_x_of_sums(msecp_u256 *x, const msecp_affine *a, const msecp_affine *const *points, size_t count);

#endif
