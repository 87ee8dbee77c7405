// The group law without its special cases, for the multiplication routines, which show that those cannot arise.
// Constant-time unless the name ends in _var or the timing is MSECP_PUBLIC.
#ifndef MSECP_FORMULAS_H
#define MSECP_FORMULAS_H

#include "point.h"

// (x/zz, y/zzz) with zz³ = zzz². Adding to it takes a squaring less than to a Jacobian point.
typedef struct {
    msecp_fe x, y, zz, zzz;
} msecp_xyzz;

// Doubles in place, 3M + 4S. Right for infinity too.
void msecp_double(msecp_point *a, msecp_timing timing);

// Adds in place the point that has a's z, and x and y greater by dx and dy. Those may be loose, and are overwritten.
void msecp_add_differences(msecp_point *a, msecp_fe *dx, msecp_fe *dy);

// r_x = x·z², r_y = y·z³. x, y and z may be loose, and a result may alias its own input.
void msecp_rescale(msecp_fe *r_x, msecp_fe *r_y, const msecp_fe *x, const msecp_fe *y, const msecp_fe *z,
                   msecp_timing timing);

// Adds (x, y) in place, 8M + 3S. a is finite and is not ±(x, y). y may be loose.
void msecp_add_distinct(msecp_point *a, const msecp_fe *x, const msecp_fe *y);

// Adds (x·scale², y·scale³) in place, or (x, y) if scale is NULL, whatever the points. y may be loose.
void msecp_add_any_var(msecp_point *a, const msecp_fe *x, const msecp_fe *y, const msecp_fe *scale);

// As msecp_add_distinct, in 8M + 2S. Opposite points give zz = zzz = 0.
void msecp_xyzz_add_distinct(msecp_xyzz *a, const msecp_fe *x, const msecp_fe *y);
void msecp_xyzz_double(msecp_xyzz *a);

#endif
