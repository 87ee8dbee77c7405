// One interface over the field layouts and the scalars, for the Python number types.
// Constant-time. A result may alias any input, and is a valid input to every operation.
#ifndef MSECP_RING_H
#define MSECP_RING_H

#include "u256.h"

typedef union {
    uint32_t word[10];
    msecp_u256 packed;
} msecp_element;

typedef void (*msecp_unary_op)(msecp_element *r, const msecp_element *a);
typedef void (*msecp_binary_op)(msecp_element *r, const msecp_element *a, const msecp_element *b);

typedef struct {
    const msecp_u256 *modulus;
    uint8_t limb_count, limb_bits;
    void (*load)(msecp_element *r, const msecp_u256 *a);   // a is below the modulus
    void (*store)(msecp_u256 *r, const msecp_element *a);  // r is fully reduced
    msecp_binary_op add, sub, mul;
    msecp_unary_op sqr;
    // The kernels for public data, which differ from the above only on the M3. Not constant-time there.
    msecp_binary_op mul_var;
    msecp_unary_op sqr_var;
    // The same product in portable C; NULL for the scalars, and unless MSECP_CROSS_CHECK.
    msecp_binary_op mul_portable;
    msecp_unary_op sqr_portable;
} msecp_ring;

extern const msecp_ring msecp_ring_10x26;  // if MSECP_HAS_10X26
extern const msecp_ring msecp_ring_4x64;   // if MSECP_HAS_4X64
extern const msecp_ring msecp_ring_scalar;

void msecp_ring_negate(const msecp_ring *ring, msecp_element *r, const msecp_element *a);
void msecp_ring_half(const msecp_ring *ring, msecp_element *r, const msecp_element *a);
msecp_mask msecp_ring_equal(const msecp_ring *ring, const msecp_element *a, const msecp_element *b);

// Returns whether a has an inverse; if not, r is zero.
msecp_mask msecp_ring_inverse(const msecp_ring *ring, msecp_element *r, const msecp_element *a);

// Returns whether a is a square; if not, r means nothing. In the field, r is the root that is itself a square.
msecp_mask msecp_ring_sqrt(const msecp_ring *ring, msecp_element *r, const msecp_element *a);

// Inverts `count` elements with one inversion. Zeros stay zero. The arrays do not overlap.
void msecp_ring_inverse_all(const msecp_ring *ring, msecp_element *r, const msecp_element *a, size_t count);

#endif
