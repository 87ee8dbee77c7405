#include "text.h"

#if !MSECP_SMALL

#include "words.h"

msecp_mask msecp_is_space(uint32_t c) {
    return msecp_mask_if_within(c, '\t', '\r') | msecp_mask_if_zero(c ^ ' ');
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

void msecp_hex_encode_var(uint8_t *text, const uint8_t *data, size_t size) {
    static const uint8_t digits[] = "0123456789abcdef";
    MSECP_UNROLL_BY_4
    for (size_t i = 0; i < size; i++) {
        uint32_t byte = data[i];
        text[2 * i] = digits[byte >> 4];
        text[2 * i + 1] = digits[byte & 15U];
    }
}

bool msecp_is_small_hex_var(const uint8_t *text, size_t size) {
    uint32_t faults = 0;
    MSECP_UNROLL_BY_4
    for (size_t i = 0; i < size; i++) {
        faults |= (uint32_t)(text[i] - '0') > 9 && (uint32_t)(text[i] - 'a') > 5;
    }
    return faults == 0;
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
