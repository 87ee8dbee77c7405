// 256-bit integers: the form in which field elements and scalars are stored, compared and serialised.
// Constant-time. A result may alias any input.
#ifndef MSECP_U256_H
#define MSECP_U256_H

#include "ct.h"

typedef struct {
    uint32_t word[8];  // least significant first
} msecp_u256;

// Takes the words most significant first, as numbers are written.
#define MSECP_U256(w7, w6, w5, w4, w3, w2, w1, w0) \
    {                                              \
        {                                          \
            w0, w1, w2, w3, w4, w5, w6, w7         \
        }                                          \
    }

extern const msecp_u256 msecp_u256_one;
extern const msecp_u256 msecp_field_prime;
extern const msecp_u256 msecp_group_order;

// Bytes are big-endian, at any alignment.
void msecp_u256_from_bytes(msecp_u256 *r, const uint8_t bytes[32]);
void msecp_u256_to_bytes(uint8_t bytes[32], const msecp_u256 *a);
void msecp_u256_set(msecp_u256 *r, uint32_t value);

// Return the carry or the borrow: 0 or 1.
uint32_t msecp_u256_add(msecp_u256 *r, const msecp_u256 *a, const msecp_u256 *b);
uint32_t msecp_u256_sub(msecp_u256 *r, const msecp_u256 *a, const msecp_u256 *b);
uint32_t msecp_u256_add_if(msecp_u256 *r, const msecp_u256 *a, msecp_mask mask);

// r = a/2, rounded down, with `top_bit` as its bit 255.
void msecp_u256_shift_right(msecp_u256 *r, const msecp_u256 *a, uint32_t top_bit);

msecp_mask msecp_u256_is_zero(const msecp_u256 *a);
msecp_mask msecp_u256_equal(const msecp_u256 *a, const msecp_u256 *b);
msecp_mask msecp_u256_less(const msecp_u256 *a, const msecp_u256 *b);

MSECP_INLINE msecp_mask msecp_u256_is_odd(const msecp_u256 *a) {
    return msecp_mask_from_bit(a->word[0] & 1U);
}

// Reduces carry·2^256 + r, which is below twice the modulus. Returns whether it had to subtract.
msecp_mask msecp_u256_reduce(msecp_u256 *r, uint32_t carry, const msecp_u256 *modulus);

// r = dividend/a modulo p or n, or zero if a is zero. Both are reduced.
void msecp_u256_divide_mod(msecp_u256 *r, const msecp_u256 *dividend, const msecp_u256 *a, const msecp_u256 *modulus,
                           msecp_timing timing);

MSECP_INLINE void msecp_u256_inverse_mod(msecp_u256 *r, const msecp_u256 *a, const msecp_u256 *modulus,
                                         msecp_timing timing) {
    msecp_u256_divide_mod(r, &msecp_u256_one, a, modulus, timing);
}

// Modular arithmetic on reduced values, for an odd modulus.
void msecp_u256_sub_mod(msecp_u256 *r, const msecp_u256 *a, const msecp_u256 *b, const msecp_u256 *modulus);
void msecp_u256_half_mod(msecp_u256 *r, const msecp_u256 *a, const msecp_u256 *modulus);
void msecp_u256_negate_mod_if(msecp_u256 *r, const msecp_u256 *modulus, msecp_mask mask);

#endif
