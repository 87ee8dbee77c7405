// The width-w non-adjacent form of a half-length public scalar: few digits, all odd and below 2^(w−1) in magnitude.
#ifndef MSECP_WNAF_H
#define MSECP_WNAF_H

#include "u256.h"

enum { MSECP_WNAF_BITS = 128, MSECP_WNAF_MIN_WIDTH = 5 };

typedef struct {
    int count;
    struct {
        int16_t position, value;
    } digit[MSECP_WNAF_BITS / MSECP_WNAF_MIN_WIDTH + 1];  // lowest first
} msecp_wnaf;

// Recodes the unsigned 128-bit number in `words`, or its negative.
void msecp_wnaf_recode_var(msecp_wnaf *r, const uint32_t words[4], bool negate, int width);

// Removes and returns the digit at this position, or returns zero. Positions are taken from the top down.
MSECP_INLINE int msecp_wnaf_take_var(msecp_wnaf *wnaf, int position) {
    return wnaf->count && wnaf->digit[wnaf->count - 1].position == position ? wnaf->digit[--wnaf->count].value : 0;
}

#endif
