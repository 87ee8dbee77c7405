// Sums of multiples of public points: Strauss's shared doublings, over GLV halves in wNAF.
#include "formulas.h"
#include "generated/tables.h"
#include "mul.h"

enum { TERM_WINDOW = 5, GENERATOR_MULTIPLES = 1 << (MSECP_GENERATOR_WINDOW - 2) };

static MSECP_NOINLINE void recode_term(msecp_term *term) {
    const uint32_t *word = term->scalar.word;
    msecp_u256 halves[2] = {term->scalar};
    if (word[4] | word[5] | word[6] | word[7]) {
        msecp_scalar_split(halves, &term->scalar);
    }
    for (int i = 0; i < 2; i++) {
        bool negative = halves[i].word[7] != 0;
        if (negative) {
            msecp_u256_sub(&halves[i], &(msecp_u256){{0}}, &halves[i]);
        }
        msecp_wnaf_recode_var(&term->halves[i], halves[i].word, negative, TERM_WINDOW);
    }
}

// Each table is built on the curve where the one before it ended, so that one pass back gives them all one z.
static MSECP_NOINLINE void prepare_terms(msecp_fe *z, msecp_term *terms, size_t count) {
    *z = msecp_fe_one;
    for (size_t i = 0; i < count; i++) {
        msecp_fe x, y;
        msecp_fe_from_u256(&x, &terms[i].point.x);
        msecp_fe_from_u256(&y, &terms[i].point.y);
        if (i > 0) {
            msecp_multiples_scale_by_z(z, &terms[i - 1].multiples, MSECP_PUBLIC);
            msecp_rescale(&x, &y, &x, &y, z, MSECP_PUBLIC);
        }
        msecp_multiples_begin(&terms[i].multiples, &x, &y, MSECP_PUBLIC);
        recode_term(&terms[i]);
    }
    *z = msecp_fe_one;
    for (size_t i = count; i > 0; i--) {
        msecp_multiples_finish(&terms[i - 1].multiples, z, MSECP_PUBLIC);
    }
}

MSECP_INLINE int table_index(int digit) {
    return (digit < 0 ? -digit : digit) >> 1;
}

MSECP_INLINE void add_term(msecp_point *r, const msecp_multiples *table, int half, int digit) {
    const int index = table_index(digit);
    const msecp_fe *y = &table->entry[index].y;
    msecp_fe negated;
    if (digit < 0) {
        msecp_fe_sub_loose(&negated, &msecp_fe_zero, y);
        y = &negated;
    }
    msecp_add_any_var(r, half ? &table->entry[index].lambda_x : &table->entry[index].x, y, NULL);
}

MSECP_INLINE void add_generator(msecp_point *r, const msecp_fe *z, int half, int digit) {
    const msecp_affine *entry = &msecp_odd_multiples[half * GENERATOR_MULTIPLES + table_index(digit)];
    msecp_fe x, y;
    msecp_fe_from_u256(&x, &entry->x);
    msecp_fe_from_u256_negate_if(&y, &entry->y, digit < 0 ? UINT32_MAX : 0);
    msecp_add_any_var(r, &x, &y, z);
}

MSECP_INLINE int larger(int a, int b) {
    return a > b ? a : b;
}

// Of the highest digit that is left, or −1.
MSECP_INLINE int top_position(const msecp_wnaf generator[2], const msecp_term *terms, size_t count) {
    int top = larger(msecp_wnaf_top_var(&generator[0]), msecp_wnaf_top_var(&generator[1]));
    for (const msecp_term *term = terms; term != terms + count; term++) {
        top = larger(top, larger(msecp_wnaf_top_var(&term->halves[0]), msecp_wnaf_top_var(&term->halves[1])));
    }
    return top;
}

void msecp_mul_sum_var(msecp_point *r, const msecp_scalar *g, msecp_term *terms, size_t count) {
    msecp_fe z;
    prepare_terms(&z, terms, count);
    msecp_wnaf generator[2];
    for (size_t half = 0; half < 2; half++) {
        msecp_wnaf_recode_var(&generator[half], &g->word[4 * half], false, MSECP_GENERATOR_WINDOW);
    }
    msecp_point_set_infinity(r);
    int position = top_position(generator, terms, count);
    while (position >= 0) {
        for (int half = 0; half < 2; half++) {
            for (msecp_term *term = terms; term != terms + count; term++) {
                if (msecp_wnaf_top_var(&term->halves[half]) == position) {
                    add_term(r, &term->multiples, half, msecp_wnaf_take_var(&term->halves[half]));
                }
            }
            if (msecp_wnaf_top_var(&generator[half]) == position) {
                add_generator(r, count ? &z : NULL, half, msecp_wnaf_take_var(&generator[half]));
            }
        }
        const int next = top_position(generator, terms, count);
        msecp_double(r, position - larger(next, 0), MSECP_PUBLIC);
        position = next;
    }
    msecp_fe_mul(&r->z, &r->z, &z, MSECP_PUBLIC);
}

void msecp_mul_double_var(msecp_point *r, const msecp_scalar *g, const msecp_affine *p, const msecp_scalar *k) {
    msecp_term term;
    if (p) {
        term.point = *p;
        term.scalar = *k;
    }
    msecp_mul_sum_var(r, g, &term, p != NULL);
}
