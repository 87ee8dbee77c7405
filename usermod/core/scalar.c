#include "scalar.h"

#include "generated/kernels.h"

// 2^256 − n, which has five words.
enum { GAP_WORDS = 5 };
static const msecp_u256 gap = MSECP_U256(0, 0, 0, 1, 0x45512319, 0x50B75FC4, 0x402DA173, 0x2FC9BEBF);

typedef union {
    uint32_t word[16];
    msecp_u256 half[2];
} wide;

msecp_mask msecp_scalar_from_bytes(msecp_scalar *r, const uint8_t bytes[32]) {
    msecp_u256_from_bytes(r, bytes);
    return msecp_u256_reduce(r, 0, &msecp_group_order);
}

void msecp_scalar_add(msecp_scalar *r, const msecp_scalar *a, const msecp_scalar *b) {
    msecp_u256_reduce(r, msecp_u256_add(r, a, b), &msecp_group_order);
}

void msecp_scalar_sub(msecp_scalar *r, const msecp_scalar *a, const msecp_scalar *b) {
    msecp_u256_sub_mod(r, a, b, &msecp_group_order);
}

// Adds a·factor to the low half of `total`, and overwrites the `count` words above it with the rest of the sum.
// The factor may be those very words.
static void multiply_add(wide *total, const msecp_u256 *a, const uint32_t *factor, int count) {
    for (int i = 0; i < count; i++) {
        total->word[8 + i] = msecp_words_mul_add(&total->word[i], a->word, factor[i]);
    }
}

static void multiply(wide *product, const msecp_u256 *a, const msecp_u256 *b) {
    msecp_u256_set(&product->half[0], 0);
    multiply_add(product, a, b->word, 8);
}

void msecp_scalar_mul(msecp_scalar *r, const msecp_scalar *a, const msecp_scalar *b) {
    wide total;
    multiply(&total, a, b);
    const msecp_u256 high = total.half[1];
    multiply_add(&total, &high, gap.word, GAP_WORDS);       // below 2^386
    multiply_add(&total, &gap, &total.word[8], GAP_WORDS);  // below 2^260
    multiply_add(&total, &gap, &total.word[8], 1);          // below 2^256 + 2^133
    *r = total.half[0];
    msecp_u256_reduce(r, total.word[8], &msecp_group_order);
}

void msecp_scalar_negate_if(msecp_scalar *r, msecp_mask mask) {
    msecp_u256_negate_mod_if(r, &msecp_group_order, mask);
}

void msecp_scalar_inverse(msecp_scalar *r, const msecp_scalar *a) {
    msecp_u256_inverse_mod(r, a, &msecp_group_order, MSECP_SECRET);
}

void msecp_scalar_inverse_var(msecp_scalar *r, const msecp_scalar *a) {
    msecp_u256_inverse_mod(r, a, &msecp_group_order, MSECP_PUBLIC);
}

msecp_mask msecp_scalar_is_high(const msecp_scalar *a) {
    msecp_u256 half;
    msecp_u256_shift_right(&half, &msecp_group_order, 0);
    return msecp_u256_less(&half, a);
}

// (a₁, b₁) and (a₂, b₂) are a short basis of the pairs with a + λ·b ≡ 0. Rounding k to the nearest of their integer
// combinations, c₁ and c₂, leaves the halves. `estimate` gives each c as k·estimate / 2^384.
static const struct {
    msecp_u256 estimate, negated[2];
} basis[2] = {
    {
        MSECP_U256(0x3086D221, 0xA7D46BCD, 0xE86C90E4, 0x9284EB15, 0x3DAA8A14, 0x71E8CA7F, 0xE893209A, 0x45DBB031),
        {
            MSECP_U256(0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xCF792DDE, 0x582B9432, 0x17936F1B, 0x6D7B14EB),
            MSECP_U256(0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xE4437ED6, 0x010E8828, 0x6F547FA9, 0x0ABFE4C3),
        },
    },
    {
        MSECP_U256(0xE4437ED6, 0x010E8828, 0x6F547FA9, 0x0ABFE4C4, 0x221208AC, 0x9DF506C6, 0x1571B4AE, 0x8AC47F71),
        {
            MSECP_U256(0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFE, 0xEB35AF08, 0x571D0C09, 0xA83EEF72, 0x62BB3028),
            MSECP_U256(0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xCF792DDE, 0x582B9432, 0x17936F1B, 0x6D7B14EB),
        },
    },
};

void msecp_scalar_split(msecp_u256 halves[2], const msecp_scalar *k) {
    halves[0] = *k;
    msecp_u256_set(&halves[1], 0);
    for (int i = 0; i < 2; i++) {
        wide product, total;
        multiply(&product, k, &basis[i].estimate);
        const msecp_u256 rounding = {.word[3] = 1U << 31};
        msecp_u256_add(&product.half[1], &product.half[1], &rounding);
        for (int half = 0; half < 2; half++) {
            total.half[0] = halves[half];
            multiply_add(&total, &basis[i].negated[half], &product.word[12], 4);
            halves[half] = total.half[0];
        }
    }
}
