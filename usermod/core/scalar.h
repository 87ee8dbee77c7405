// Integers modulo the group order n, always fully reduced.
// Constant-time unless the name ends in _var. A result may alias any input.
#ifndef MSECP_SCALAR_H
#define MSECP_SCALAR_H

#include "u256.h"

typedef msecp_u256 msecp_scalar;

// Reduces modulo n, and returns whether the value was n or more.
msecp_mask msecp_scalar_from_bytes(msecp_scalar *r, const uint8_t bytes[32]);

void msecp_scalar_add(msecp_scalar *r, const msecp_scalar *a, const msecp_scalar *b);
void msecp_scalar_sub(msecp_scalar *r, const msecp_scalar *a, const msecp_scalar *b);
void msecp_scalar_mul(msecp_scalar *r, const msecp_scalar *a, const msecp_scalar *b);
void msecp_scalar_negate_if(msecp_scalar *r, msecp_mask mask);

// The inverse of zero is zero.
void msecp_scalar_inverse(msecp_scalar *r, const msecp_scalar *a);
void msecp_scalar_inverse_var(msecp_scalar *r, const msecp_scalar *a);

// Returns whether a is a square; if not, r means nothing.
msecp_mask msecp_scalar_sqrt(msecp_scalar *r, const msecp_scalar *a);

// Whether a > n/2.
msecp_mask msecp_scalar_is_high(const msecp_scalar *a);

// The GLV split: k ≡ halves[0] + λ·halves[1]. The halves are two's complement integers within 0.64·2^128 of zero,
// and do not alias k.
void msecp_scalar_split(msecp_u256 halves[2], const msecp_scalar *k);

#endif
