#include "u256.h"

#include "generated/kernels.h"

const msecp_u256 msecp_u256_one = {{1}};
const msecp_u256 msecp_field_prime =
    MSECP_U256(0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFE, 0xFFFFFC2F);
const msecp_u256 msecp_group_order =
    MSECP_U256(0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFE, 0xBAAEDCE6, 0xAF48A03B, 0xBFD25E8C, 0xD0364141);

void msecp_u256_from_bytes(msecp_u256 *r, const uint8_t bytes[32]) {
    for (int i = 7; i >= 0; i--, bytes += 4) {
        r->word[i] = (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
    }
}

void msecp_u256_to_bytes(uint8_t bytes[32], const msecp_u256 *a) {
    for (int i = 7; i >= 0; i--, bytes += 4) {
        uint32_t word = a->word[i];
        bytes[0] = (uint8_t)(word >> 24);
        bytes[1] = (uint8_t)(word >> 16);
        bytes[2] = (uint8_t)(word >> 8);
        bytes[3] = (uint8_t)word;
    }
}

void msecp_u256_set(msecp_u256 *r, uint32_t value) {
    *r = (msecp_u256){{value}};
}

uint32_t msecp_u256_add(msecp_u256 *r, const msecp_u256 *a, const msecp_u256 *b) {
    return msecp_words_add(r->word, a->word, b->word);
}

uint32_t msecp_u256_sub(msecp_u256 *r, const msecp_u256 *a, const msecp_u256 *b) {
    return msecp_words_sub(r->word, a->word, b->word);
}

uint32_t msecp_u256_add_if(msecp_u256 *r, const msecp_u256 *a, msecp_mask mask) {
    msecp_u256 addend;
    mask = msecp_opaque(mask);
    for (int i = 0; i < 8; i++) {
        addend.word[i] = a->word[i] & mask;
    }
    return msecp_u256_add(r, r, &addend);
}

void msecp_u256_shift_right(msecp_u256 *r, const msecp_u256 *a, uint32_t top_bit) {
    for (int i = 0; i < 7; i++) {
        r->word[i] = a->word[i] >> 1 | a->word[i + 1] << 31;
    }
    r->word[7] = a->word[7] >> 1 | top_bit << 31;
}

msecp_mask msecp_u256_is_zero(const msecp_u256 *a) {
    uint32_t any = 0;
    for (int i = 0; i < 8; i++) {
        any |= a->word[i];
    }
    return msecp_mask_if_zero(any);
}

msecp_mask msecp_u256_equal(const msecp_u256 *a, const msecp_u256 *b) {
    uint32_t difference = 0;
    for (int i = 0; i < 8; i++) {
        difference |= a->word[i] ^ b->word[i];
    }
    return msecp_mask_if_zero(difference);
}

msecp_mask msecp_u256_less(const msecp_u256 *a, const msecp_u256 *b) {
    msecp_u256 difference;
    return msecp_mask_from_bit(msecp_u256_sub(&difference, a, b));
}

msecp_mask msecp_u256_reduce(msecp_u256 *r, uint32_t carry, const msecp_u256 *modulus) {
    msecp_u256 difference;
    msecp_mask too_large = msecp_mask_from_bit(carry | (msecp_u256_sub(&difference, r, modulus) ^ 1U));
    msecp_copy_if(r, &difference, sizeof *r, too_large);
    return too_large;
}

void msecp_u256_sub_mod(msecp_u256 *r, const msecp_u256 *a, const msecp_u256 *b, const msecp_u256 *modulus) {
    msecp_u256_add_if(r, modulus, msecp_mask_from_bit(msecp_u256_sub(r, a, b)));
}

void msecp_u256_half_mod(msecp_u256 *r, const msecp_u256 *a, const msecp_u256 *modulus) {
    *r = *a;
    msecp_u256_shift_right(r, r, msecp_u256_add_if(r, modulus, msecp_u256_is_odd(r)));
}

void msecp_u256_negate_mod_if(msecp_u256 *r, const msecp_u256 *modulus, msecp_mask mask) {
    msecp_u256 negative;
    msecp_u256_sub(&negative, modulus, r);
    msecp_copy_if(r, &negative, sizeof *r, mask & ~msecp_u256_is_zero(r));
}
