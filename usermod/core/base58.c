#include "base58.h"

#if !MSECP_SMALL

#include <string.h>

#include "sha256.h"
#include "text.h"

#define CHECKSUM_SIZE 4U

// Digits are handled four at a time: as a group, which is their value, or as the bytes of a word, the first on top.
// No product is wider than 32 bits and nothing is divided, since the M3's time for those depends on the operands.
#define GROUP_BASE (58U * 58U * 58U * 58U)
#define MAX_GROUPS ((MSECP_BASE58_MAX_TEXT + 3) / 4)
#define EACH_BYTE 0x01010101U

// The alphabet is ASCII from '1' on with five gaps. For each: the digit and the character after it, and its width.
static const struct {
    uint8_t digit, character, width;
} gaps[] = {{9, 'A', 7}, {17, 'J', 1}, {22, 'P', 1}, {33, 'a', 6}, {44, 'm', 1}};

// 1 in each byte that is at least `least`, and 0 in the others. All are below 128.
MSECP_INLINE uint32_t bytes_at_least(uint32_t bytes, uint32_t least) {
    return (bytes + (128 - least) * EACH_BYTE) >> 7 & EACH_BYTE;
}

MSECP_INLINE uint32_t to_characters(uint32_t digits) {
    uint32_t characters = digits + '1' * EACH_BYTE;
#pragma GCC unroll 5
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++) {
        characters += gaps[i].width * bytes_at_least(digits, gaps[i].digit);
    }
    return characters;
}

// Sets bits in *faults unless the result is four digits that give these characters back.
MSECP_INLINE uint32_t to_digits(uint32_t characters, uint32_t *faults) {
    uint32_t digits = characters - '1' * EACH_BYTE;
#pragma GCC unroll 5
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++) {
        digits -= gaps[i].width * bytes_at_least(characters, gaps[i].character);
    }
    digits &= 63 * EACH_BYTE;
    *faults |= bytes_at_least(digits, 58) | (to_characters(digits) ^ characters);
    return digits;
}

// Exact below 174,000.
MSECP_INLINE uint32_t divide_by_58(uint32_t value) {
    return value * 18079 >> 20;
}

// Adds the carry to a group, which is below 7.5 times the base, and gives its digits and the next carry.
MSECP_INLINE uint32_t split_group(uint32_t group, uint32_t *carry) {
    group += *carry;
    uint32_t high = (group >> 11) * 39898 >> 16;  // group / 58², or one less
    high -= msecp_mask_if_less(58 * 58 - 1, group - 58 * 58 * high);
    uint32_t low = group - 58 * 58 * high, first = divide_by_58(high), third = divide_by_58(low);
    *carry = divide_by_58(first);
    return (first - 58 * *carry) << 24 | (high - 58 * first) << 16 | third << 8 | (low - 58 * third);
}

// Times 2^16 plus `carry`, lowest group first. Each quotient is an estimate that may be up to 7 too low, so a group
// stays below 7.5 times the base. The shift overflows, but the difference fits.
MSECP_INLINE void shift_into_groups(uint32_t *groups, size_t count, uint32_t carry) {
#pragma GCC unroll 2
    for (uint32_t *group = groups; group != groups + count; group++) {
        uint32_t quotient = (*group >> 10) * 48580 >> 13;  // 48580 is 2^39 / base
        *group = (*group << 16) - quotient * GROUP_BASE + carry;
        carry = quotient;
    }
}

// Times the base plus `carry`, lowest 16 bits first.
MSECP_INLINE void shift_into_halves(uint16_t *halves, size_t count, uint32_t carry) {
#pragma GCC unroll 2
    for (uint16_t *half = halves; half != halves + count; half++) {
        uint32_t low = *half * (GROUP_BASE & 0xffff) + carry;
        carry = *half * (GROUP_BASE >> 16) + (low >> 16);
        *half = (uint16_t)low;
    }
}

static void double_sha256(uint8_t digest[32], const uint8_t *data, size_t size) {
    msecp_sha256 hash;
    msecp_u256 inner;
    msecp_sha256_init(&hash);
    msecp_sha256_update(&hash, data, size);
    msecp_sha256_finish_u256(&hash, &inner);
    msecp_sha256_init(&hash);
    msecp_sha256_update_u256(&hash, &inner);
    msecp_sha256_finish(&hash, digest);
}

static uint32_t count_leading(const uint8_t *bytes, size_t size, uint32_t value) {
    uint32_t count = 0;
    msecp_mask leading = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        leading &= msecp_mask_if_less(bytes[i] ^ value, 1);
        count -= leading;
    }
    return count;
}

size_t msecp_base58_encode(uint8_t *text, const uint8_t *data, size_t size) {
    uint8_t number[MSECP_BASE58_MAX_DATA + 32], padded[4 * MAX_GROUPS];
    uint32_t groups[MAX_GROUPS];
    memcpy(number, data, size);
    double_sha256(number + size, number, size);
    size_t count = (MSECP_BASE58_TEXT_SIZE(size) + 3) / 4;
    size += CHECKSUM_SIZE;
    memset(groups, 0, count * sizeof *groups);
    groups[0] = size % 2 == 0 ? 0 : number[0];
    for (size_t done = size % 2 + 2; done <= size; done += 2) {
        // Only over the groups that can be in use by now.
        shift_into_groups(groups, done * 175 / 512 + 1, (uint32_t)number[done - 2] << 8 | number[done - 1]);
    }
    uint32_t carry = 0;
    for (size_t i = 0; i < count; i++) {
        msecp_store_be32(padded + 4 * (count - 1 - i), to_characters(split_group(groups[i], &carry)));
    }
    // Each leading zero byte is written as one zero digit.
    size_t skipped = msecp_reveal_size(count_leading(padded, 4 * count, '1') - count_leading(number, size, 0));
    memcpy(text, padded + skipped, 4 * count - skipped);
    return 4 * count - skipped;
}

// Gives the text's number in 3 bytes for each group of 4 characters, or false if one is not in the alphabet.
static bool read_number(uint8_t *number, const uint8_t *text, size_t count) {
    uint16_t halves[(3 * MAX_GROUPS + 1) / 2];
    memset(halves, 0, sizeof halves);
    uint32_t faults = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t digits = to_digits(msecp_load_be32(text + 4 * i), &faults);
        uint32_t pairs = 58 * (digits >> 8 & 0xff00ff) + (digits & 0xff00ff);
        shift_into_halves(halves, (3 * i + 4) / 2, 58 * 58 * (pairs >> 16) + (pairs & 0xffff));
    }
    for (size_t i = 0; i < 3 * count; i++) {
        number[3 * count - 1 - i] = ((const uint8_t *)halves)[i];  // hash.c asserts that the core is little-endian
    }
    return msecp_reveal(msecp_mask_if_zero(faults));
}

const char *msecp_base58_decode(uint8_t data[MSECP_BASE58_MAX_DATA], size_t *data_size, const uint8_t *text,
                                size_t size) {
    // A text never has fewer characters than its data has bytes.
    uint8_t number[4 * MAX_GROUPS], padded[4 * MAX_GROUPS], digest[32];
    if (size > MSECP_BASE58_MAX_TEXT) {
        return "is too long";
    }
    size_t count = (size + 3) / 4;
    memset(padded, '1', 4);
    memcpy(padded + 4 * count - size, text, size);
    memset(number, 0, sizeof number);
    uint8_t *end = number + sizeof number;
    if (!read_number(end - 3 * count, padded, count)) {
        return "has a character that Base58 does not use";
    }
    size = msecp_reveal_size(3 * count - count_leading(end - 3 * count, 3 * count, 0) + count_leading(text, size, '1'));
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
