// Tables of P, 3P, … 15P that share one z, so that they can be added as if they were affine.
//
// Dropping a common z maps the curve to an isomorphic one, y² = x³ + 7·z⁶. No formula uses the constant term, so a sum
// is worked out there, and multiplying its z by the common one brings it back.
#ifndef MSECP_MULTIPLES_H
#define MSECP_MULTIPLES_H

#include "field.h"

enum { MSECP_MULTIPLES = 8 };

typedef struct {
    struct {
        msecp_fe x, y;
        msecp_fe lambda_x;  // of λ times the point, which has the same y. Until then: its z over the previous entry's.
    } entry[MSECP_MULTIPLES];
} msecp_multiples;

// First pass, for a finite point (x, y) with z = 1: each entry gets a z of its own.
void msecp_multiples_begin(msecp_multiples *table, const msecp_fe *x, const msecp_fe *y, msecp_timing timing);

// Multiplies z by that of the last entry, between the two passes.
void msecp_multiples_scale_by_z(msecp_fe *z, const msecp_multiples *table, msecp_timing timing);

// Second pass: gives every entry the z of the last, times `z` on entry. Sets `z` to that common z.
void msecp_multiples_finish(msecp_multiples *table, msecp_fe *z, msecp_timing timing);

#endif
