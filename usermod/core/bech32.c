#include "bech32.h"

#if !MSECP_SMALL

#include <string.h>

#include "text.h"

#define CHECKSUM_SIZE 6U

static const uint8_t alphabet[] = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";

static uint32_t checksum_step(uint32_t checksum, uint32_t digit) {
    static const uint32_t generator[5] = {0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3};
    uint32_t next = (checksum & 0x1ffffff) << 5 ^ digit;
#pragma GCC unroll 5
    for (int i = 0; i < 5; i++) {
        next ^= generator[i] & msecp_opaque(0U - (checksum >> (25 + i) & 1));
    }
    return next;
}

static uint32_t checksum_prefix(const msecp_bech32 *parts) {
    uint32_t checksum = 1;
    for (size_t i = 0; i < parts->prefix_size; i++) {
        checksum = checksum_step(checksum, parts->prefix[i] >> 5);
    }
    checksum = checksum_step(checksum, 0);
    for (size_t i = 0; i < parts->prefix_size; i++) {
        checksum = checksum_step(checksum, parts->prefix[i] & 31U);
    }
    return checksum;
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

void msecp_bech32_encode(uint8_t *text, const msecp_bech32 *parts) {
    memcpy(text, parts->prefix, parts->prefix_size);
    text[parts->prefix_size] = '1';
    uint8_t *digits = text + parts->prefix_size + 1;
    size_t count = 0;
    if (parts->versioned) {
        digits[count++] = (uint8_t)parts->version;
    }
    uint32_t window = 0, bits = 0;
    for (size_t i = 0; i < parts->size; i++) {
        window = window << 8 | parts->data[i];
        for (bits += 8; bits >= 5; bits = msecp_opaque(bits - 5)) {
            digits[count++] = window >> (bits - 5) & 31;
        }
    }
    if (bits != 0) {
        digits[count++] = window << (5 - bits) & 31;
    }
    uint32_t checksum = checksum_prefix(parts);
    for (size_t i = 0; i < count + CHECKSUM_SIZE; i++) {
        checksum = checksum_step(checksum, i < count ? digits[i] : 0);
    }
    for (size_t i = CHECKSUM_SIZE; i-- != 0;) {
        digits[count++] = (checksum ^ parts->variant) >> 5 * i & 31;
    }
    for (size_t i = 0; i < count; i++) {
        digits[i] = msecp_alphabet_char(alphabet, 32, digits[i]);
    }
}

// The prefix ends at the last 1, a character that the data never has.
static const char *read_prefix(msecp_bech32 *parts, const uint8_t *text, size_t size) {
    uint32_t separator = 0;
    msecp_mask lower = 0, upper = 0;
    for (uint32_t i = 0; i < size; i++) {
        separator = msecp_choose(msecp_mask_if_zero(text[i] ^ (uint32_t)'1'), i, separator);
        lower |= msecp_mask_if_within(text[i], 'a', 'z');
        upper |= msecp_mask_if_within(text[i], 'A', 'Z');
    }
    if (msecp_reveal(lower & upper)) {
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
        uint32_t digit = msecp_alphabet_index(alphabet, 32, msecp_to_lower(text[i]), &valid);
        checksum = checksum_step(checksum, digit);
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
