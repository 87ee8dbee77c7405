#include "text.h"

#if !MSECP_SMALL

msecp_mask msecp_is_space(uint32_t c) {
    return msecp_mask_if_within(c, '\t', '\r') | msecp_mask_if_zero(c ^ ' ');
}

uint32_t msecp_to_lower(uint32_t c) {
    return c | (msecp_mask_if_within(c, 'A', 'Z') & 0x20);
}

msecp_mask msecp_is_ascii(const uint8_t *text, size_t size) {
    uint32_t all = 0;
    for (size_t i = 0; i < size; i++) {
        all = msecp_opaque(all | text[i]);
    }
    return msecp_mask_if_less(all, 0x80);
}

msecp_mask msecp_bytes_equal(const uint8_t *a, const uint8_t *b, size_t size) {
    uint32_t difference = 0;
    for (size_t i = 0; i < size; i++) {
        difference = msecp_opaque(difference | (uint32_t)(a[i] ^ b[i]));
    }
    return msecp_mask_if_zero(difference);
}

void msecp_trim(const uint8_t **text, size_t *size) {
    while (*size != 0 && msecp_reveal(msecp_is_space(**text))) {
        ++*text;
        --*size;
    }
    while (*size != 0 && msecp_reveal(msecp_is_space((*text)[*size - 1]))) {
        --*size;
    }
}

#endif
