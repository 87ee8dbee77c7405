// Scalar multiplication. Constant-time unless the name ends in _var.
// These leave secrets on the stack below the caller, which clears it once, when its whole operation is done.
#ifndef MSECP_MUL_H
#define MSECP_MUL_H

#include "multiples.h"
#include "point.h"
#include "scalar.h"
#include "wnaf.h"

// Makes k·G run as (k − b)·G + b·G for a secret b. All zeros means no blinding.
typedef struct {
    msecp_scalar offset;
    msecp_affine point;
    bool active;
} msecp_blinding;

// b is not zero. Any other value gives right results, and only a secret, random one hides anything.
void msecp_blinding_set(msecp_blinding *blinding, const msecp_scalar *b);

// r = k·G, or (0, 0) when k is zero. blinding may be NULL.
void msecp_mul_generator(msecp_affine *r, const msecp_scalar *k, const msecp_blinding *blinding);

// The same, a little sooner, for those who need no y.
void msecp_mul_generator_x(msecp_u256 *x, const msecp_scalar *k, const msecp_blinding *blinding);

// r = k·p for any k and p. r may alias p.
void msecp_mul_point(msecp_point *r, const msecp_point *p, const msecp_scalar *k);

// r = g·G + k·p. Either scalar may be zero; p and k may both be NULL.
void msecp_mul_double_var(msecp_point *r, const msecp_scalar *g, const msecp_affine *p, const msecp_scalar *k);

// One term of a sum of multiples. The caller sets the point and the scalar; the rest is working memory.
typedef struct {
    msecp_affine point;
    msecp_scalar scalar;
    msecp_multiples multiples;
    msecp_wnaf halves[2];
} msecp_term;

// r = g·G + Σ scalar·point, on one shared chain of doublings. A scalar below 2^128 costs half as much.
void msecp_mul_sum_var(msecp_point *r, const msecp_scalar *g, msecp_term *terms, size_t count);

#endif
