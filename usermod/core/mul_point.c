// k·P for a secret k: the GLV halves as odd signed digits, so that every window adds one table entry for each.
//
// The running sum is (a + λ·b)·P. It can meet the entry being added only if (a, b) is within 16 of a pair with
// a + λ·b ≡ 0. The smallest such pair but (0, 0) has a part above 0.89·2^128, and until the last bit a and b stay
// below 0.64·2^128 and the one that is not changing is not zero. So only the last addition has to be complete.
#include "formulas.h"
#include "mul.h"
#include "select.h"

enum { WINDOW = 4, WINDOWS = 128 / WINDOW };

// (1 + λ)/2
static const msecp_scalar half_of_one_plus_lambda = MSECP_U256(0xA9B1D6A6, 0x602E1870, 0x52930E01, 0x4409322C, 0x666E7FE8, 0x67E5035A, 0x4F6A7A84, 0x75ACFF5A);

// Finds 129-bit numbers whose bits, read as −1 and +1, are GLV halves of k.
// If (k − 1 − λ)/2 splits into s₀ and s₁, then k splits into 2s₀ + 1 and 2s₁ + 1, whose bits are those of s + 2^128.
static MSECP_NOINLINE void recode(uint32_t windows[2][4], uint32_t last_bit[2], const msecp_scalar *k) {
    msecp_scalar shifted;
    msecp_u256 halves[2];
    msecp_u256_half_mod(&shifted, k, &msecp_group_order);
    msecp_scalar_sub(&shifted, &shifted, &half_of_one_plus_lambda);
    msecp_scalar_split(halves, &shifted);
    for (int half = 0; half < 2; half++) {
        last_bit[half] = halves[half].word[0] & 1U;
        halves[half].word[4]++;
        msecp_u256_shift_right(&halves[half], &halves[half], 0);
        for (int i = 0; i < 4; i++) {
            windows[half][i] = halves[half].word[i];
        }
    }
}

// The entry for four signed bits. The top one is the sign, and a negative digit is the mirror image of a positive one.
static void look_up(msecp_fe *x, msecp_fe *y, const msecp_multiples *table, int half, uint32_t bits) {
    const msecp_mask negative = msecp_mask_from_bit(~bits >> (WINDOW - 1) & 1U);
    const uint32_t index = (bits ^ negative) & (MSECP_MULTIPLES - 1);
    msecp_select_coordinate(x, half ? &table->entry[0].lambda_x : &table->entry[0].x, index);
    msecp_select_coordinate(y, &table->entry[0].y, index);
    msecp_fe negated;
    msecp_fe_sub(&negated, &msecp_fe_zero, y);
    msecp_copy_if(y, &negated, sizeof negated, negative);
}

// Starts a sum with the digit of the first half, or adds it, then adds that of the second.
static void add_digits(msecp_point *sum, const msecp_multiples *table, uint32_t first, uint32_t second, bool start) {
    msecp_fe x, y;
    if (start) {
        look_up(&sum->x, &sum->y, table, 0, first);
        sum->z = msecp_fe_one;
    } else {
        look_up(&x, &y, table, 0, first);
        msecp_add_distinct(sum, &x, &y);
    }
    look_up(&x, &y, table, 1, second);
    msecp_add_distinct(sum, &x, &y);
}

// r is the sum of all digits but the last, doubled; `last` is the last. Both are on the curve of the returned z.
static MSECP_NOINLINE void ladder(msecp_point *r, msecp_point *last, msecp_fe *z, const msecp_scalar *k) {
    uint32_t windows[2][4], last_bit[2];
    recode(windows, last_bit, k);
    msecp_multiples table;
    msecp_multiples_begin(&table, &r->x, &r->y, MSECP_SECRET);
    *z = msecp_fe_one;
    msecp_multiples_finish(&table, z, MSECP_SECRET);
    msecp_fe_mul(z, z, &r->z, MSECP_SECRET);
    for (int window = WINDOWS - 1; window >= 0; window--) {
        const int word = window / 8, shift = window % 8 * WINDOW;
        add_digits(r, &table, windows[0][word] >> shift, windows[1][word] >> shift, window == WINDOWS - 1);
        for (int i = 0; i < (window ? WINDOW : 1); i++) {
            msecp_double(r, MSECP_SECRET);
        }
    }
    // As four bits, −1 is 0111 and +1 is 1000.
    add_digits(last, &table, 7 + last_bit[0], 7 + last_bit[1], true);
}

void msecp_mul_point(msecp_point *r, const msecp_point *p, const msecp_scalar *k) {
    msecp_point last;
    msecp_fe z;
    *r = *p;
    ladder(r, &last, &z, k);
    msecp_point_add(r, r, &last);
    msecp_fe_mul(&r->z, &r->z, &z, MSECP_SECRET);
}
