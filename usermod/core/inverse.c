// Modular division by safegcd (Bernstein and Yang, 2019), in the half-delta form that 590 divsteps finish.
//
// f and g start as the modulus and the divisor, and end as ±1 and 0. All along, d/f ≡ e/g ≡ the quotient.
// A round works out 27 divsteps from the low bits alone, then applies them to both pairs as one matrix.
#include "generated/kernels.h"
#include "u256.h"
#include "words.h"

enum { LIMBS = 10, RADIX = 28, SCALE = 2, BATCH = 9, BATCHES = 3, ROUNDS = 22 };  // 594 steps
#define LIMB_MASK ((1U << RADIX) - 1U)

// Signed 28-bit limbs, stored times four: see kernelgen/kernels/inverse.py.
typedef struct {
    uint32_t first[LIMBS], second[LIMBS];
} pair;

// Entries are signed, and those of a row sum in magnitude to at most 2^steps.
typedef struct {
    uint32_t u, v, q, r;
} matrix;

typedef struct {
    uint32_t zeta;  // −(delta + 1/2)
    uint32_t f, g;  // their low bits
} divstep_state;

MSECP_INLINE uint32_t shift_signed(uint32_t value, unsigned count) {
    return (uint32_t)((int32_t)value >> count);
}

MSECP_INLINE uint32_t low_word(const uint32_t limbs[LIMBS]) {
    return limbs[0] >> SCALE | limbs[1] << (RADIX - SCALE);
}

static void to_limbs(uint32_t limbs[LIMBS], const msecp_u256 *a) {
    uint32_t below = 0;
    for (int i = 0; i < 8; i++) {
        // Limb i begins 4·i bits below word i.
        limbs[i] = ((below | a->word[i] << (4 * i)) & LIMB_MASK) << SCALE;
        below = a->word[i] >> (RADIX - 4 * i);
    }
    limbs[8] = (below & LIMB_MASK) << SCALE;
    limbs[9] = below >> RADIX << SCALE;
}

// Returns the signed part above bit 255.
static uint32_t from_limbs(msecp_u256 *r, const uint32_t limbs[LIMBS]) {
    for (int i = 0; i < 7; i++) {
        r->word[i] = limbs[i] >> (SCALE + 4 * i) | limbs[i + 1] >> SCALE << (RADIX - 4 * i);
    }
    r->word[7] = limbs[8] >> SCALE | limbs[9] << (RADIX - SCALE);
    return shift_signed(limbs[9], SCALE + 4);
}

// Nine steps keep every number small enough for one word to hold a whole row: 10 bits of f or g, then 11 bits for each
// entry. The entries start at 2^9 and are halved along with g.
MSECP_INLINE matrix batch(divstep_state *state) {
    const uint32_t one = 1U << BATCH;
    uint32_t zeta = state->zeta;
    uint32_t f = (state->f & (one - 1)) + (one << 10), g = (state->g & (one - 1)) + (one << 21);
    MSECP_UNROLL
    for (int step = 0; step < BATCH; step++) {
        const msecp_mask negative = msecp_opaque(shift_signed(zeta, 31));
        const msecp_mask odd = msecp_opaque(shift_signed(g << 31, 31));
        const msecp_mask swap = negative & odd;
        g += ((f ^ negative) - negative) & odd;
        f += g & swap;
        zeta = (zeta ^ swap) - 1U;
        g = shift_signed(g, 1);
    }
    // The lower fields are signed, so half of each is added to keep it from borrowing.
    f += (1U << 9) + (1U << 20);
    g += (1U << 9) + (1U << 20);
    const matrix m = {(f >> 10 & 0x7FFU) - 0x400U, shift_signed(f, 21), (g >> 10 & 0x7FFU) - 0x400U,
                      shift_signed(g, 21)};
    *state =
        (divstep_state){zeta, (m.u * state->f + m.v * state->g) >> BATCH, (m.q * state->f + m.r * state->g) >> BATCH};
    return m;
}

// Returns the matrix of a round, doubled to make it 2^28 times the steps, and stored like limbs.
// Five bits of the new f are left in the state.
MSECP_INLINE matrix divsteps(divstep_state *result, const pair *fg) {
    divstep_state state = {result->zeta, low_word(fg->first), low_word(fg->second)};
    matrix total = {2U << SCALE, 0, 0, 2U << SCALE};
    MSECP_UNROLL
    for (int i = 0; i < BATCHES; i++) {
        const matrix m = batch(&state);
        total = (matrix){m.u * total.u + m.v * total.q, m.u * total.v + m.v * total.r, m.q * total.u + m.r * total.q,
                         m.q * total.v + m.r * total.r};
    }
    result->zeta = state.zeta;
    result->f = state.f;
    return total;
}

typedef struct {
    uint32_t gap[LIMBS];  // 2^256 − modulus
    uint32_t inverse;     // of the modulus, modulo 2^28
} modulus_limbs;

// The m for which (u·d + v·e − m·modulus) is a multiple of 2^28, stored like a limb.
// It adds the modulus to a negative d or e, which keeps them all in (−2·modulus, modulus).
MSECP_INLINE uint32_t multiple(const pair *de, uint32_t u, uint32_t v, const modulus_limbs *modulus) {
    const uint32_t added = (u & msecp_opaque(shift_signed(de->first[LIMBS - 1], 31))) +
                           (v & msecp_opaque(shift_signed(de->second[LIMBS - 1], 31)));
    const uint32_t low = (u >> SCALE) * de->first[0] + (v >> SCALE) * de->second[0];
    return ((modulus->inverse * low + added) & LIMB_MASK << SCALE) - added;
}

// Applies both rows, with or without their multiples of the modulus.
MSECP_INLINE void apply(pair *r, const pair *a, const uint32_t rows[6], const modulus_limbs *modulus, bool modular) {
#if MSECP_SMALL
    (void)modular;
    msecp_transform_row(r->first, a->first, rows, modulus->gap);
    msecp_transform_row(r->second, a->first, rows + 3, modulus->gap);
#else
    if (modular) {
        msecp_transform_mod(r->first, a->first, rows, modulus->gap);
    } else {
        msecp_transform(r->first, a->first, rows);
    }
#endif
}

static bool is_zero_var(const uint32_t limbs[LIMBS]) {
    for (int i = 0; i < LIMBS; i++) {
        if (limbs[i]) {
            return false;
        }
    }
    return true;
}

void msecp_u256_divide_mod(msecp_u256 *r, const msecp_u256 *dividend, const msecp_u256 *a, const msecp_u256 *modulus,
                           msecp_timing timing) {
    modulus_limbs constants;
    msecp_u256 gap = {{0}};
    msecp_u256_sub(&gap, &gap, modulus);
    to_limbs(constants.gap, &gap);
    constants.inverse = modulus->word[0];  // right to 3 bits, and each Newton step doubles that
    for (int i = 0; i < 4; i++) {
        constants.inverse *= 2U - modulus->word[0] * constants.inverse;
    }

    struct numbers {
        pair fg, de;
    } states[2], *now = &states[0], *next = &states[1];
    to_limbs(now->fg.first, modulus);
    to_limbs(now->fg.second, a);
    to_limbs(now->de.first, &(msecp_u256){{0}});
    to_limbs(now->de.second, dividend);
    divstep_state steps = {.zeta = UINT32_MAX};
    for (int round = 1;; round++) {
        const matrix m = divsteps(&steps, &now->fg);
        uint32_t rows[6] = {m.u, m.v, 0, m.q, m.r, 0};
        bool last = round == ROUNDS;
        if (!last) {
            apply(&next->fg, &now->fg, rows, &constants, false);
            last = timing == MSECP_PUBLIC && is_zero_var(next->fg.second);
        }
        rows[2] = multiple(&now->de, rows[0], rows[1], &constants);
        if (last) {
            msecp_transform_row(next->de.first, now->de.first, rows, constants.gap);
            break;
        }
        rows[5] = multiple(&now->de, rows[3], rows[4], &constants);
        apply(&next->de, &now->de, rows, &constants, true);
        struct numbers *spare = now;
        now = next;
        next = spare;
    }

    uint32_t top = from_limbs(r, next->de.first);
    for (int i = 0; i < 2; i++) {
        top += msecp_u256_add_if(r, modulus, shift_signed(top, 31));
    }
    msecp_u256_negate_mod_if(r, modulus, msecp_mask_from_bit(steps.f >> 1 & 1U));  // f is ±1
}
