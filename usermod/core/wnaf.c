#include "wnaf.h"

// The 32 bits from this position up.
MSECP_INLINE uint32_t bits_from(const uint32_t padded[6], unsigned position) {
    return padded[position / 32] >> position % 32 | padded[position / 32 + 1] << 1 << (31 - position % 32);
}

void msecp_wnaf_recode_var(msecp_wnaf *r, const uint32_t words[4], bool negate, int width) {
    const uint32_t padded[6] = {words[0], words[1], words[2], words[3], 0, 0};
    msecp_wnaf_digit top = {-1, 0};
    uint32_t carry = 0;
    int count = 0;
    for (unsigned position = 0; position <= MSECP_WNAF_BITS;) {
        // Skips the bits that the carry makes zero, but keeps a window's worth in hand.
        uint32_t bits = bits_from(padded, position);
        for (int skipped = 0; (bits & 1U) == carry && skipped < 16; skipped++, position++) {
            bits >>= 1;
        }
        if ((bits & 1U) == carry) {
            continue;
        }
        const uint32_t window = (bits & ((1U << width) - 1U)) + carry;
        carry = window >> (width - 1);
        const int value = (int)window - (int)(carry << width);
        r->rest[count++] = top;
        top = (msecp_wnaf_digit){(int16_t)position, (int16_t)(negate ? -value : value)};
        position += (unsigned)width;
    }
    r->top = top;
    r->count = count;
}
