// The group law without its special cases, for the multiplication routines, which show that those cannot arise.
// Constant-time unless the name ends in _var or the timing is MSECP_PUBLIC.
#ifndef MSECP_FORMULAS_H
#define MSECP_FORMULAS_H

#include "point.h"

// A point that knows its z² and z³.
typedef struct {
    msecp_point point;
    msecp_fe zz, zzz;
} msecp_point_with_powers;

// Doubles in place, in 3M + 4S each time. Right for infinity too.
void msecp_double(msecp_point *a, int times, msecp_timing timing);

// Adds in place the point that has a's z, and x and y greater by dx and dy. Those may be loose. Overwrites dx.
void msecp_add_differences(msecp_point *a, msecp_fe *dx, const msecp_fe *dy);

// r_x = x·z², r_y = y·z³. x, y and z may be loose, and a result may alias its own input.
void msecp_rescale(msecp_fe *r_x, msecp_fe *r_y, const msecp_fe *x, const msecp_fe *y, const msecp_fe *z,
                   msecp_timing timing);

// Adds (x, y) to the x and y of r, in 4M + 2S. Both points have z = 1, and their x differ. Overwrites y.
void msecp_add_affine_pair(msecp_point_with_powers *r, const msecp_fe *x, msecp_fe *y);

// Adds b in place, in 11M + 3S. Both points are finite, and a is not ±b. Overwrites b.
void msecp_add_distinct(msecp_point *a, msecp_point_with_powers *b);

// Adds (x·scale², y·scale³) in place, or (x, y) if scale is NULL, whatever the points. y may be loose.
void msecp_add_any_var(msecp_point *a, const msecp_fe *x, const msecp_fe *y, const msecp_fe *scale);

#endif
