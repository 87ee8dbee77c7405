#include "bech32.h"

#if !MSECP_SMALL

#include <string.h>

#include "text.h"

#define CHECKSUM_SIZE 6U

static const uint8_t alphabet[] = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";

// What the five bits that leave the checksum at its top add to the rest.
#define TERM(bits, i, generator) ((0U - ((bits) >> (i) & 1U)) & (generator))
#define FEEDBACK(bits)                                                                      \
    (TERM(bits, 0, 0x3b6a57b2U) ^ TERM(bits, 1, 0x26508e6dU) ^ TERM(bits, 2, 0x1ea119faU) ^ \
     TERM(bits, 3, 0x3d4233ddU) ^ TERM(bits, 4, 0x2a1462b3U))
#define FOUR_FROM(bits) FEEDBACK(bits), FEEDBACK((bits) + 1U), FEEDBACK((bits) + 2U), FEEDBACK((bits) + 3U)

static const uint32_t feedback[32] = {FOUR_FROM(0U),  FOUR_FROM(4U),  FOUR_FROM(8U),  FOUR_FROM(12U),
                                      FOUR_FROM(16U), FOUR_FROM(20U), FOUR_FROM(24U), FOUR_FROM(28U)};

MSECP_INLINE uint32_t checksum_step(uint32_t checksum, uint32_t digit, msecp_timing timing) {
    uint32_t next = (checksum & 0x1ffffff) << 5 ^ digit;
    if (timing == MSECP_PUBLIC) {
        return next ^ feedback[checksum >> 25];
    }
#pragma GCC unroll 5
    for (int i = 0; i < 5; i++) {
        next ^= feedback[1 << i] & msecp_opaque(0U - (checksum >> (25 + i) & 1));
    }
    return next;
}

static uint32_t checksum_prefix(const msecp_bech32 *parts) {
    uint32_t checksum = 1;
    for (size_t i = 0; i < parts->prefix_size; i++) {
        checksum = checksum_step(checksum, parts->prefix[i] >> 5, MSECP_PUBLIC);
    }
    checksum = checksum_step(checksum, 0, MSECP_PUBLIC);
    for (size_t i = 0; i < parts->prefix_size; i++) {
        checksum = checksum_step(checksum, parts->prefix[i] & 31U, MSECP_PUBLIC);
    }
    return checksum;
}

MSECP_INLINE uint8_t to_character(uint32_t digit, msecp_timing timing) {
    if (timing == MSECP_PUBLIC) {
        return alphabet[digit];
    }
    uint32_t four = msecp_load_le32(alphabet);
#pragma GCC unroll 8
    for (uint32_t i = 4; i < 32; i += 4) {
        four ^= msecp_mask_if_less(i - 1, digit) & (msecp_load_le32(alphabet + i) ^ msecp_load_le32(alphabet + i - 4));
    }
    return (uint8_t)(four >> 8 * (digit % 4));
}

// Compares the character with four of the alphabet at a time. If it is none of them, this clears *valid.
MSECP_INLINE uint32_t to_digit(uint32_t character, msecp_mask *valid) {
    uint32_t four = msecp_opaque((character & 0x7f) * MSECP_EACH_BYTE), found = 0;
#pragma GCC unroll 8
    for (uint32_t i = 0; i < 32; i += 4) {
        uint32_t equal = (128 * MSECP_EACH_BYTE - (four ^ msecp_load_le32(alphabet + i))) >> 7 & MSECP_EACH_BYTE;
        found += equal * (32 + i);
    }
    // At most one byte is set, to 32 more than its word's first digit. The product adds the byte's place to that.
    found = (found * MSECP_EACH_BYTE >> 24) + ((found >> 5 & MSECP_EACH_BYTE) * 0x00010203 >> 24);
    *valid &= msecp_mask_from_bit(found >> 5 & (character >> 7 ^ 1));
    return found & 31;
}

bool msecp_bech32_is_prefix_var(const uint8_t *prefix, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (prefix[i] < '!' || prefix[i] > '~' || (prefix[i] >= 'A' && prefix[i] <= 'Z')) {
            return false;
        }
    }
    return size >= 1 && size <= MSECP_BECH32_MAX_PREFIX;
}

size_t msecp_bech32_text_size(const msecp_bech32 *parts) {
    // (8·size + 4) / 5, without the long multiply that the compiler would use; exact up to 8,000 bytes.
    return parts->prefix_size + 1 + parts->versioned + (((8 * parts->size + 4) * 52429) >> 18) + CHECKSUM_SIZE;
}

MSECP_INLINE void encode(uint8_t *text, const msecp_bech32 *parts, msecp_timing timing) {
    memcpy(text, parts->prefix, parts->prefix_size);
    text += parts->prefix_size;
    *text++ = '1';
    const uint8_t *data = parts->data, *end = data + parts->size;
    uint32_t checksum = checksum_prefix(parts), window = parts->version;
    for (int bits = parts->versioned ? 5 : 0; bits > 0 || data != end;) {
        if (bits < 5 && data != end) {
            window = window << 8 | *data++;
            bits += 8;
        } else if (bits < 5) {  // zeros fill up the last digit
            window <<= 5 - bits;
            bits = 5;
        }
        bits -= 5;
        uint32_t digit = window >> bits & 31;
        checksum = checksum_step(checksum, digit, timing);
        *text++ = to_character(digit, timing);
    }
#pragma GCC unroll 1
    for (size_t i = 0; i < CHECKSUM_SIZE; i++) {
        checksum = checksum_step(checksum, 0, timing);
    }
#pragma GCC unroll 1
    for (size_t i = CHECKSUM_SIZE; i-- != 0;) {
        *text++ = to_character((checksum ^ parts->variant) >> 5 * i & 31, timing);
    }
}

void msecp_bech32_encode(uint8_t *text, const msecp_bech32 *parts) {
    encode(text, parts, MSECP_SECRET);
}

void msecp_bech32_encode_var(uint8_t *text, const msecp_bech32 *parts) {
    encode(text, parts, MSECP_PUBLIC);
}

// The prefix ends at the last 1, a character that the data never has.
static const char *read_prefix(msecp_bech32 *parts, const uint8_t *text, size_t size) {
    uint32_t separator = 0;
    uint32_t lower = 0, upper = 0;  // in bit 5, which is what tells the two apart
    for (uint32_t i = 0; i < size; i++) {
        uint32_t c = text[i];
        msecp_mask is_letter = msecp_mask_if_within(c | 0x20U, 'a', 'z');
        separator = msecp_choose(msecp_mask_if_less(c ^ '1', 1), i, separator);
        lower |= is_letter & c;
        upper |= is_letter & ~c;
    }
    if (msecp_reveal(lower & upper & 0x20U)) {
        return "mixes capitals and small letters";
    }
    parts->prefix_size = msecp_reveal_size(separator);
    if (parts->prefix_size > MSECP_BECH32_MAX_PREFIX) {
        return "has no valid bech32 prefix";
    }
    for (size_t i = 0; i < parts->prefix_size; i++) {
        parts->prefix[i] = (uint8_t)msecp_to_lower(text[i]);
    }
    msecp_declassify(parts->prefix, parts->prefix_size);
    return msecp_bech32_is_prefix_var(parts->prefix, parts->prefix_size) ? NULL : "has no valid bech32 prefix";
}

static const char *read_digits(msecp_bech32 *parts, const uint8_t *text, size_t count) {
    if (count < parts->versioned + CHECKSUM_SIZE) {
        return "is too short";
    }
    msecp_mask valid = UINT32_MAX;
    uint32_t checksum = checksum_prefix(parts), window = 0, bits = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t digit = to_digit(msecp_to_lower(text[i]), &valid);
        checksum = checksum_step(checksum, digit, MSECP_SECRET);
        if (i < parts->versioned) {
            parts->version = (uint32_t)msecp_reveal_size(digit);
        } else if (i < count - CHECKSUM_SIZE) {
            window = window << 5 | digit;
            bits += 5;
            if (bits >= 8) {
                bits -= 8;
                parts->data[parts->size++] = (uint8_t)(window >> bits);
            }
        }
    }
    if (!msecp_reveal(valid)) {
        return "has a character that bech32 does not use";
    }
    parts->variant = msecp_reveal(msecp_mask_if_zero(checksum ^ MSECP_BECH32)) ? MSECP_BECH32 : MSECP_BECH32M;
    if (!msecp_reveal(msecp_mask_if_zero(checksum ^ parts->variant))) {
        return "has a wrong checksum";
    }
    if (bits >= 5 || !msecp_reveal(msecp_mask_if_zero(window & ((1U << bits) - 1)))) {
        return "does not hold whole bytes";
    }
    return NULL;
}

const char *msecp_bech32_decode(msecp_bech32 *parts, const uint8_t *text, size_t size) {
    parts->size = 0;
    const char *problem = read_prefix(parts, text, size);
    if (problem == NULL) {
        problem = read_digits(parts, text + parts->prefix_size + 1, size - parts->prefix_size - 1);
    }
    if (problem != NULL) {
        msecp_wipe(parts->data, parts->size);
    }
    return problem;
}

#endif
