#include "wnaf.h"

// At least 16 bits from this position up.
static uint32_t bits_from(const uint32_t words[4], int position) {
    int index = position / 32, offset = position % 32;
    uint32_t bits = index < 4 ? words[index] >> offset : 0;
    return offset > 16 && index < 3 ? bits | words[index + 1] << (32 - offset) : bits;
}

void msecp_wnaf_recode_var(msecp_wnaf *r, const uint32_t words[4], bool negate, int width) {
    uint32_t carry = 0;
    r->count = 0;
    for (int position = 0; position <= MSECP_WNAF_BITS;) {
        uint32_t bits = bits_from(words, position);
        if ((bits & 1U) == carry) {
            position++;
            continue;
        }
        uint32_t window = (bits & ((1U << width) - 1U)) + carry;
        carry = window >> (width - 1);
        int value = (int)window - (int)(carry << width);
        r->digit[r->count].position = (int16_t)position;
        r->digit[r->count++].value = (int16_t)(negate ? -value : value);
        position += width;
    }
}
