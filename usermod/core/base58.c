#include "base58.h"

#if !MSECP_SMALL

#include <string.h>

#include "sha256.h"
#include "text.h"

#define CHECKSUM_SIZE 4U

// A number is converted in limbs that may run a little over their base, so that no step divides or compares: the M3's
// time for a division depends on the operands.
#define FOUR_DIGITS (58U * 58U * 58U * 58U)
#define FIVE_DIGITS (58U * FOUR_DIGITS)
#define THREE_BYTES (1U << 24)
#define MAX_LIMBS ((MSECP_BASE58_MAX_TEXT + 3) / 4)

// The alphabet is ASCII from '1' on with five gaps. For each: the digit and the character after it, and its width.
static const struct {
    uint8_t digit, character, width;
} gaps[] = {{9, 'A', 7}, {17, 'J', 1}, {22, 'P', 1}, {33, 'a', 6}, {44, 'm', 1}};

// 1 in each byte that is at least `least`, and 0 in the others. All are below 128.
MSECP_INLINE uint32_t bytes_at_least(uint32_t bytes, uint32_t least) {
    return (bytes + (128 - least) * MSECP_EACH_BYTE) >> 7 & MSECP_EACH_BYTE;
}

MSECP_INLINE uint32_t to_characters(uint32_t digits) {
    uint32_t characters = digits + '1' * MSECP_EACH_BYTE;
#pragma GCC unroll 5
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++) {
        characters += gaps[i].width * bytes_at_least(digits, gaps[i].digit);
    }
    return characters;
}

// Sets bits in *faults unless the result is four digits that give these characters back.
MSECP_INLINE uint32_t to_digits(uint32_t characters, uint32_t *faults) {
    uint32_t digits = characters - '1' * MSECP_EACH_BYTE;
#pragma GCC unroll 5
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++) {
        digits -= gaps[i].width * bytes_at_least(characters, gaps[i].character);
    }
    digits &= 63 * MSECP_EACH_BYTE;
    *faults |= bytes_at_least(digits, 58) | (to_characters(digits) ^ characters);
    return digits;
}

// x·y / 2^32, or less than 3 below it.
MSECP_INLINE uint32_t estimate_high_word(uint32_t x, uint32_t y) {
#if defined(MSECP_CORE_RV32) || defined(MSECP_CORE_LX7)
    return (uint32_t)((uint64_t)x * y >> 32);
#else
    // A long multiply may finish early, as the M3's does.
    return (x >> 16) * (y >> 16) + ((x >> 16) * (y & 0xffff) >> 16) + ((x & 0xffff) * (y >> 16) >> 16);
#endif
}

// One limb of a product. It keeps what the estimate of the carry falls short by, which is less than 4 times the base.
// The products overflow, but their difference fits.
MSECP_INLINE uint32_t multiply_limb(uint32_t limb, uint32_t *carry, uint32_t factor, uint32_t base) {
    uint32_t quotient = estimate_high_word(limb, (uint32_t)(((uint64_t)factor << 32) / base));
    limb = limb * factor - quotient * base + *carry;
    *carry = quotient;
    return limb;
}

// limbs = (limbs·factor + first)·factor + second, lowest limb first. The result fits, and the factor is below the base.
MSECP_INLINE void shift_in(uint32_t *limbs, size_t count, uint32_t first, uint32_t second, uint32_t factor,
                           uint32_t base) {
#pragma GCC unroll 2
    for (uint32_t *limb = limbs; limb != limbs + count; limb++) {
        *limb = multiply_limb(multiply_limb(*limb, &first, factor, base), &second, factor, base);
    }
}

// Exact below 174,000.
MSECP_INLINE uint32_t divide_by_58(uint32_t value) {
    return value * 18079 >> 20;
}

// Takes the quotient, or one less, and leaves the remainder in *value.
MSECP_INLINE uint32_t finish_division(uint32_t *value, uint32_t divisor, uint32_t quotient) {
    quotient -= msecp_mask_if_less(divisor - 1, *value - divisor * quotient);
    *value -= divisor * quotient;
    return quotient;
}

// Writes the five digits of a limb, which is below 4.2 times its base, and gives what is left over.
MSECP_INLINE uint32_t split_limb(uint8_t digits[5], uint32_t limb) {
    uint32_t top = finish_division(&limb, FOUR_DIGITS, (limb >> 16) * 48580 >> 23);  // 48580 is 2^39 / 58^4
    uint32_t pair = finish_division(&limb, 58 * 58, (limb >> 11) * 39898 >> 16);     // 39898 is 2^27 / 58²
    uint32_t carry = divide_by_58(top), second = divide_by_58(pair), fourth = divide_by_58(limb);
    digits[0] = (uint8_t)(top - 58 * carry);
    digits[1] = (uint8_t)second;
    digits[2] = (uint8_t)(pair - 58 * second);
    digits[3] = (uint8_t)fourth;
    digits[4] = (uint8_t)(limb - 58 * fourth);
    return carry;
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

// The count becomes public.
static size_t count_leading(const uint8_t *bytes, size_t size, uint32_t value) {
    size_t count = 0;
    while (count != size && msecp_reveal(msecp_mask_if_zero(bytes[count] ^ value))) {
        count++;
    }
    return count;
}

MSECP_INLINE uint32_t load_be24(const uint8_t bytes[3]) {
    return (uint32_t)bytes[0] << 16 | (uint32_t)bytes[1] << 8 | bytes[2];
}

size_t msecp_base58_encode(uint8_t *text, const uint8_t *data, size_t size) {
    // The zeros before the number fill up its first six bytes.
    uint32_t padded[2 + (MSECP_BASE58_MAX_DATA + 32) / 4], limbs[MAX_LIMBS], characters[MAX_LIMBS + 4];
    uint8_t *number = (uint8_t *)&padded[2], *digits = (uint8_t *)characters;
    padded[0] = padded[1] = 0;
    memcpy(number, data, size);
    double_sha256(number + size, number, size);
    size += CHECKSUM_SIZE;
    const uint8_t *next = number + size;
    while (next > number) {
        next -= msecp_opaque(6);  // or the compiler divides
    }
    size_t count = 0;
    memset(limbs, 0, sizeof limbs);
    for (size_t done = 6; next != number + size; next += 6, done += 6) {
        count = done * 35 / 128 + 1;  // the limbs that can be in use by now: 8 / log2(58^5) is below 35/128
        shift_in(limbs, count, load_be24(next), load_be24(next + 3), THREE_BYTES, FIVE_DIGITS);
    }
    size_t length = 5 * count;
    characters[length / 4] = 0;
    for (uint32_t i = 0, carry = 0; i < count; i++) {
        carry = split_limb(digits + length - 5 * (i + 1), limbs[i] + carry);
    }
    // Each leading zero byte is written as one zero digit.
    size_t skipped = count_leading(digits, length, 0) - count_leading(number, size, 0);
    for (size_t i = skipped / 4; i <= length / 4; i++) {
        characters[i] = to_characters(characters[i]);
    }
    memcpy(text, digits + skipped, length - skipped);
    return length - skipped;
}

MSECP_INLINE uint32_t read_group(const uint8_t text[4], uint32_t *faults) {
    uint32_t digits = to_digits(msecp_load_aligned(text), faults);
    uint32_t pairs = 58 * (digits & 0xff00ff) + (digits >> 8 & 0xff00ff);
    return 58 * 58 * (pairs & 0xffff) + (pairs >> 16);
}

// Writes 3 bytes before `end` for each group of 4 characters, or gives false if one is not in the alphabet.
// The count of groups is even.
static bool read_number(uint8_t *end, const uint8_t *text, size_t count) {
    uint32_t limbs[MAX_LIMBS + 1], faults = 0;
    for (size_t i = 0; i < count; i += 2, text += 8) {
        limbs[i] = limbs[i + 1] = 0;
        shift_in(limbs, i + 2, read_group(text, &faults), read_group(text + 4, &faults), FOUR_DIGITS, THREE_BYTES);
    }
    for (uint32_t i = 0, carry = 0; i < count; i++, carry >>= 24) {
        carry += limbs[i];
        *--end = (uint8_t)carry;
        *--end = (uint8_t)(carry >> 8);
        *--end = (uint8_t)(carry >> 16);
    }
    return msecp_reveal(msecp_mask_if_zero(faults));
}

const char *msecp_base58_decode(uint8_t data[MSECP_BASE58_MAX_DATA], size_t *data_size, const uint8_t *text,
                                size_t size) {
    // A text never has fewer characters than its data has bytes.
    _Alignas(4) uint8_t number[4 * MAX_LIMBS + 4], padded[4 * MAX_LIMBS + 4];
    uint8_t digest[32];
    if (size > MSECP_BASE58_MAX_TEXT) {
        return "is too long";
    }
    size_t count = (size + 7) / 8 * 2;
    memset(padded, '1', 8);
    memcpy(padded + 4 * count - size, text, size);
    memset(number, 0, sizeof number);
    uint8_t *end = number + sizeof number;
    if (!read_number(end, padded, count)) {
        return "has a character that Base58 does not use";
    }
    size = 3 * count - count_leading(end - 3 * count, 3 * count, 0) + count_leading(text, size, '1');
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
