#include "base58.h"

#if !MSECP_SMALL

#include <string.h>

#include "hash.h"
#include "text.h"

#define CHECKSUM_SIZE 4U

static const uint8_t alphabet[60] = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

static void double_sha256(uint8_t digest[32], const uint8_t *data, size_t size) {
    msecp_hash_once(digest, &msecp_hash_sha256, data, size);
    msecp_hash_once(digest, &msecp_hash_sha256, digest, 32);
}

static uint32_t count_leading(const uint8_t *bytes, size_t size, uint32_t value) {
    uint32_t count = 0;
    msecp_mask leading = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        leading &= msecp_mask_if_zero(bytes[i] ^ value);
        count -= leading;
    }
    return count;
}

size_t msecp_base58_encode(uint8_t *text, const uint8_t *data, size_t size) {
    uint8_t number[MSECP_BASE58_MAX_DATA + 32], digits[MSECP_BASE58_MAX_TEXT];
    memcpy(number, data, size);
    double_sha256(number + size, number, size);
    size_t count = MSECP_BASE58_TEXT_SIZE(size);
    size += CHECKSUM_SIZE;
    memset(digits, 0, count);
    for (size_t i = 0; i < size; i++) {
        // Times 256 plus a byte, over the digits that can be in use by now.
        uint32_t carry = number[i];
        for (uint8_t *digit = digits + count, *first = digit - ((i + 1) * 175 / 128 + 1); digit-- != first;) {
            uint32_t value = carry + ((uint32_t)*digit << 8);  // below 58·256
            carry = value * 18079 >> 20;                       // value / 58, in that range
            *digit = (uint8_t)(value - 58 * carry);
        }
    }
    // Each leading zero byte is written as one zero digit.
    size_t skipped = msecp_reveal_size(count_leading(digits, count, 0) - count_leading(number, size, 0));
    for (size_t i = skipped; i < count; i++) {
        *text++ = msecp_alphabet_char(alphabet, 58, digits[i]);
    }
    return count - skipped;
}

const char *msecp_base58_decode(uint8_t data[MSECP_BASE58_MAX_DATA], size_t *data_size, const uint8_t *text,
                                size_t size) {
    // A text never has fewer characters than its number has bytes.
    uint8_t number[MSECP_BASE58_MAX_TEXT + 1], digest[32];
    if (size > MSECP_BASE58_MAX_TEXT) {
        return "is too long";
    }
    uint8_t *end = number + sizeof number;
    memset(number, 0, sizeof number);
    msecp_mask valid = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        // Times 58 plus a digit, two bytes at a time. A digit adds less than 6 bits.
        uint32_t carry = msecp_alphabet_index(alphabet, 58, text[i], &valid);
        for (uint8_t *pair = end, *first = end - 2 * ((i + 1) * 6 / 16 + 1); pair != first; pair -= 2) {
            carry += 58 * ((uint32_t)pair[-2] << 8 | pair[-1]);
            pair[-1] = (uint8_t)carry;
            pair[-2] = (uint8_t)(carry >> 8);
            carry >>= 16;
        }
    }
    if (!msecp_reveal(valid)) {
        return "has a character that Base58 does not use";
    }
    size = msecp_reveal_size(sizeof number - count_leading(number, sizeof number, 0) + count_leading(text, size, '1'));
    if (size < CHECKSUM_SIZE) {
        return "is too short";
    }
    const uint8_t *start = end - size;
    size -= CHECKSUM_SIZE;
    if (size > MSECP_BASE58_MAX_DATA) {
        return "is too long";
    }
    double_sha256(digest, start, size);
    if (!msecp_reveal(msecp_bytes_equal(digest, start + size, CHECKSUM_SIZE))) {
        return "has a wrong checksum";
    }
    memcpy(data, start, size);
    *data_size = size;
    return NULL;
}

#endif
