// k·P for a secret k: the GLV halves as odd signed digits, so that every window adds a table entry for each.
//
// The running sum is (a + λ·b)·P. It can meet the digits being added only if (a, b) is within 15 of a pair with
// a + λ·b ≡ 0. The smallest such pair but (0, 0) has a part above 0.89·2^128. Until the last bit, a and b are multiples
// of 16, not zero, and below 0.64·2^128. So only the last addition has to be complete.
#include "formulas.h"
#include "mul.h"
#include "select.h"
#include "words.h"

enum { WINDOW = 4, WINDOWS = 128 / WINDOW };

// (1 + λ)/2
static const msecp_scalar half_of_one_plus_lambda =
    MSECP_U256(0xA9B1D6A6, 0x602E1870, 0x52930E01, 0x4409322C, 0x666E7FE8, 0x67E5035A, 0x4F6A7A84, 0x75ACFF5A);

// Two 129-bit numbers whose bits, read as −1 and +1, are GLV halves of a scalar.
typedef struct {
    uint32_t windows[2][4], last_bit[2];
} halves;

// If (k − 1 − λ)/2 splits into s₀ and s₁, then k splits into 2s₀ + 1 and 2s₁ + 1, whose bits are those of s + 2^128.
static MSECP_NOINLINE void recode(halves *r, const msecp_scalar *k) {
    msecp_scalar shifted;
    msecp_u256 s[2];
    msecp_u256_half_mod(&shifted, k, &msecp_group_order);
    msecp_scalar_sub(&shifted, &shifted, &half_of_one_plus_lambda);
    msecp_scalar_split(s, &shifted);
    for (int half = 0; half < 2; half++) {
        r->last_bit[half] = s[half].word[0] & 1U;
        s[half].word[4]++;
        msecp_u256_shift_right(&s[half], &s[half], 0);
        for (int i = 0; i < 4; i++) {
            r->windows[half][i] = s[half].word[i];
        }
    }
}

// The entry for four signed bits. The top one is the sign, and a negative digit is the mirror image of a positive one.
static MSECP_NOINLINE void look_up(msecp_fe *x, msecp_fe *y, const msecp_multiples *table, int half, uint32_t bits) {
    const msecp_mask negative = msecp_mask_from_bit(~bits >> (WINDOW - 1) & 1U);
    const uint32_t index = (bits ^ negative) & (MSECP_MULTIPLES - 1);
    msecp_select_coordinate(x, half ? &table->entry[0].lambda_x : &table->entry[0].x, index);
    msecp_select_coordinate(y, &table->entry[0].y, index);
    msecp_fe negated;
    msecp_fe_sub(&negated, &msecp_fe_zero, y);
    MSECP_UNROLL
    for (int i = 0; i < MSECP_FE_WORDS; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it cannot see what a kernel writes
        y->limb[i] ^= (y->limb[i] ^ negated.limb[i]) & (msecp_limb)(int32_t)negative;
    }
}

// The two entries are added to each other first, which is cheaper than adding each to the running sum.
static MSECP_NOINLINE void digit_pair(msecp_point_with_powers *r, const msecp_multiples *table, uint32_t first,
                                      uint32_t second) {
    msecp_fe x, y;
    look_up(&r->point.x, &r->point.y, table, 0, first);
    look_up(&x, &y, table, 1, second);
    msecp_add_affine_pair(r, &x, &y);
}

// Replaces the point r by the sum of all digits but the last, doubled. It and `last` are on the curve of the given z.
static MSECP_NOINLINE void ladder(msecp_point *r, msecp_point_with_powers *last, msecp_fe *z, const halves *k) {
    msecp_multiples table;
    msecp_multiples_begin(&table, &r->x, &r->y, MSECP_SECRET);
    *z = msecp_fe_one;
    msecp_multiples_finish(&table, z, MSECP_SECRET);
    msecp_fe_mul(z, z, &r->z, MSECP_SECRET);
    for (int window = WINDOWS - 1; window >= 0; window--) {
        const int word = window / 8, shift = window % 8 * WINDOW;
        digit_pair(last, &table, k->windows[0][word] >> shift, k->windows[1][word] >> shift);
        if (window == WINDOWS - 1) {
            *r = last->point;
        } else {
            msecp_add_distinct(r, last);
        }
        msecp_double(r, window ? WINDOW : 1, MSECP_SECRET);
    }
    // As four bits, −1 is 0111 and +1 is 1000.
    digit_pair(last, &table, 7 + k->last_bit[0], 7 + k->last_bit[1]);
}

void msecp_mul_point(msecp_point *r, const msecp_point *p, const msecp_scalar *k) {
    halves digits;
    recode(&digits, k);
    msecp_point_with_powers last;
    msecp_fe z;
    *r = *p;
    ladder(r, &last, &z, &digits);
    msecp_point_add(r, r, &last.point);
    msecp_fe_mul(&r->z, &r->z, &z, MSECP_SECRET);
}
