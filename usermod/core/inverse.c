// Modular inversion by safegcd (Bernstein and Yang, 2019), in the half-delta form that 590 divsteps finish.
//
// f and g start as the modulus and the input, and end as ±1 and 0. All along d·input ≡ f and e·input ≡ g.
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
    const matrix m = {(f >> 10 & 0x7FFU) - 0x400U, shift_signed(f, 21), (g >> 10 & 0x7FFU) - 0x400U, shift_signed(g, 21)};
    *state = (divstep_state){zeta, (m.u * state->f + m.v * state->g) >> BATCH, (m.q * state->f + m.r * state->g) >> BATCH};
    return m;
}

// Returns the matrix of a round, doubled to make it 2^28 times the steps. Five bits of the new f are left in the state.
static MSECP_NOINLINE matrix divsteps(divstep_state *result, const pair *fg) {
    divstep_state state = {result->zeta, low_word(fg->first), low_word(fg->second)};
    matrix total = {2, 0, 0, 2};
    MSECP_UNROLL
    for (int i = 0; i < BATCHES; i++) {
        const matrix m = batch(&state);
        total = (matrix){m.u * total.u + m.v * total.q, m.u * total.v + m.v * total.r,
                         m.q * total.u + m.r * total.q, m.q * total.v + m.r * total.r};
    }
    result->zeta = state.zeta;
    result->f = state.f;
    return total;
}

typedef struct {
    uint32_t gap[LIMBS];  // 2^256 − modulus
    uint32_t inverse;     // of the modulus, modulo 2^28
} modulus_limbs;

// r = (u·f + v·g) / 2^28, which is exact.
MSECP_INLINE void apply_exact(uint32_t r[LIMBS], const pair *fg, uint32_t u, uint32_t v, const modulus_limbs *modulus) {
    const uint32_t row[3] = {u << SCALE, v << SCALE, 0};
#if MSECP_SMALL
    msecp_transform_mod(r, fg->first, row, modulus->gap);
#else
    (void)modulus;
    msecp_transform(r, fg->first, row);
#endif
}

// r ≡ (u·d + v·e) / 2^28. Adding the modulus to a negative d or e keeps them all in (−2·modulus, modulus).
MSECP_INLINE void apply_mod(uint32_t r[LIMBS], const pair *de, uint32_t u, uint32_t v, const modulus_limbs *modulus) {
    uint32_t added = (u & msecp_opaque(shift_signed(de->first[LIMBS - 1], 31))) +
                     (v & msecp_opaque(shift_signed(de->second[LIMBS - 1], 31)));
    uint32_t low = u * (de->first[0] >> SCALE) + v * (de->second[0] >> SCALE);
    uint32_t subtracted = ((modulus->inverse * low + added) & LIMB_MASK) - added;
    const uint32_t row[3] = {u << SCALE, v << SCALE, subtracted << SCALE};
    msecp_transform_mod(r, de->first, row, modulus->gap);
}

static bool is_zero_var(const uint32_t limbs[LIMBS]) {
    for (int i = 0; i < LIMBS; i++) {
        if (limbs[i]) {
            return false;
        }
    }
    return true;
}

void msecp_u256_inverse_mod(msecp_u256 *r, const msecp_u256 *a, const msecp_u256 *modulus, msecp_timing timing) {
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
    now->de = (pair){.second = {1U << SCALE}};
    to_limbs(now->fg.first, modulus);
    to_limbs(now->fg.second, a);
    divstep_state steps = {.zeta = UINT32_MAX};
    for (int round = 1;; round++) {
        const matrix m = divsteps(&steps, &now->fg);
        apply_mod(next->de.first, &now->de, m.u, m.v, &constants);
        if (round == ROUNDS) {
            break;
        }
        apply_exact(next->fg.second, &now->fg, m.q, m.r, &constants);
        if (timing == MSECP_PUBLIC && is_zero_var(next->fg.second)) {
            break;
        }
        apply_exact(next->fg.first, &now->fg, m.u, m.v, &constants);
        apply_mod(next->de.second, &now->de, m.q, m.r, &constants);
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
