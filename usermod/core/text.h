// Tests and look-ups on secret characters and bytes, with no branch and no secret index.
#ifndef MSECP_TEXT_H
#define MSECP_TEXT_H

#include "bytes.h"

// Both are below 2^31.
MSECP_INLINE msecp_mask msecp_mask_if_less(uint32_t a, uint32_t b) {
    return msecp_opaque(0U - (msecp_opaque(a - b) >> 31));
}

MSECP_INLINE msecp_mask msecp_mask_if_within(uint32_t c, uint32_t first, uint32_t last) {
    return msecp_mask_if_less(c, last + 1) & ~msecp_mask_if_less(c, first);
}

MSECP_INLINE uint32_t msecp_choose(msecp_mask mask, uint32_t if_set, uint32_t if_clear) {
    return if_clear ^ (mask & (if_set ^ if_clear));
}

MSECP_INLINE uint32_t msecp_to_lower(uint32_t c) {
    return c | (msecp_mask_if_within(c, 'A', 'Z') & 0x20);
}

// Makes a count or a position public.
MSECP_INLINE size_t msecp_reveal_size(uint32_t size) {
    msecp_declassify(&size, sizeof size);
    return size;
}

msecp_mask msecp_is_space(uint32_t c);
msecp_mask msecp_is_ascii(const uint8_t *text, size_t size);
msecp_mask msecp_bytes_equal(const uint8_t *a, const uint8_t *b, size_t size);

// Two small hex digits for each byte of public data.
void msecp_hex_encode_var(uint8_t *text, const uint8_t *data, size_t size);
bool msecp_is_small_hex_var(const uint8_t *text, size_t size);

// Drops the white space at both ends, whose length becomes public.
void msecp_trim(const uint8_t **text, size_t *size);

#endif
