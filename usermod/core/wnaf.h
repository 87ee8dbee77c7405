// The width-w non-adjacent form of a half-length public scalar: few digits, all odd and below 2^(w−1) in magnitude.
#ifndef MSECP_WNAF_H
#define MSECP_WNAF_H

#include "u256.h"

enum { MSECP_WNAF_BITS = 128, MSECP_WNAF_MIN_WIDTH = 5 };

typedef struct {
    int16_t position, value;
} msecp_wnaf_digit;

typedef struct {
    _Alignas(4) msecp_wnaf_digit top;  // at position −1 when there is none
    int count;
    msecp_wnaf_digit rest[MSECP_WNAF_BITS / MSECP_WNAF_MIN_WIDTH + 1];  // lowest first, from that empty top
} msecp_wnaf;

// Recodes the unsigned 128-bit number in `words`, or its negative.
void msecp_wnaf_recode_var(msecp_wnaf *r, const uint32_t words[4], bool negate, int width);

MSECP_INLINE int msecp_wnaf_top_var(const msecp_wnaf *wnaf) {
    return wnaf->top.position;
}

// Removes the top digit, and returns its value.
MSECP_INLINE int msecp_wnaf_take_var(msecp_wnaf *wnaf) {
    const int value = wnaf->top.value;
    wnaf->top = wnaf->rest[--wnaf->count];
    return value;
}

#endif
