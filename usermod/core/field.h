// The field modulo p, in the layout that is fastest on this core.
//
// A result is *tight* unless its function says *loose*, and only a parameter marked loose may be given a loose value.
// kernelgen holds the exact bounds, and MSECP_CHECK_BOUNDS asserts them. A result may alias any input.
// Constant-time, unless the name ends in _var or the timing is MSECP_PUBLIC.
#ifndef MSECP_FIELD_H
#define MSECP_FIELD_H

#include "generated/kernels.h"
#include "u256.h"

#if MSECP_CURVE_LIMBS == 4
typedef uint32_t msecp_limb;
enum { MSECP_FE_WORDS = 8, MSECP_FE_SCALE = 0 };
#define MSECP_FE_KERNEL(name) msecp_4x64_##name
#elif MSECP_CURVE_LIMBS == 5
typedef uint64_t msecp_limb;
enum { MSECP_FE_WORDS = 5, MSECP_FE_SCALE = 6 };
#define MSECP_FE_KERNEL(name) msecp_5x52_##name
#else
typedef uint32_t msecp_limb;
enum { MSECP_FE_WORDS = 10, MSECP_FE_SCALE = 3 };
#define MSECP_FE_KERNEL(name) msecp_10x26_##name
#endif

// A layout with spare bits can skip carries, and can reduce a sum of products once.
#define MSECP_FE_HAS_SPARE_BITS (MSECP_CURVE_LIMBS != 4)
#define MSECP_FE_FUSED (MSECP_FE_HAS_SPARE_BITS && !MSECP_SMALL)

typedef struct {
    msecp_limb limb[MSECP_FE_WORDS];  // each shifted left by MSECP_FE_SCALE
} msecp_fe;

extern const msecp_fe msecp_fe_zero, msecp_fe_one;

// a and b may be loose.
MSECP_INLINE void msecp_fe_mul(msecp_fe *r, const msecp_fe *a, const msecp_fe *b, msecp_timing timing) {
#if MSECP_VAR_KERNELS
    if (timing == MSECP_PUBLIC) {
        MSECP_FE_KERNEL(mul_var)(r->limb, a->limb, b->limb);
        return;
    }
#endif
    (void)timing;
    MSECP_FE_KERNEL(mul)(r->limb, a->limb, b->limb);
}

// a may be loose.
MSECP_INLINE void msecp_fe_sqr(msecp_fe *r, const msecp_fe *a, msecp_timing timing) {
#if MSECP_VAR_KERNELS
    if (timing == MSECP_PUBLIC) {
#if MSECP_SHARED_KERNELS
        MSECP_FE_KERNEL(mul_var)(r->limb, a->limb, a->limb);
#else
        MSECP_FE_KERNEL(sqr_var)(r->limb, a->limb);
#endif
        return;
    }
#endif
    (void)timing;
    MSECP_FE_KERNEL(sqr)(r->limb, a->limb);
}

// a and b may be loose.
MSECP_INLINE void msecp_fe_add(msecp_fe *r, const msecp_fe *a, const msecp_fe *b) {
    MSECP_FE_KERNEL(add)(r->limb, a->limb, b->limb);
}

MSECP_INLINE void msecp_fe_sub(msecp_fe *r, const msecp_fe *a, const msecp_fe *b) {
    MSECP_FE_KERNEL(sub)(r->limb, a->limb, b->limb);
}

// r is loose.
MSECP_INLINE void msecp_fe_sub_loose(msecp_fe *r, const msecp_fe *a, const msecp_fe *b) {
#if MSECP_FE_HAS_SPARE_BITS
    MSECP_FE_KERNEL(sub_loose)(r->limb, a->limb, b->limb);
#else
    msecp_fe_sub(r, a, b);
#endif
}

// r = 3a/2
MSECP_INLINE void msecp_fe_three_halves(msecp_fe *r, const msecp_fe *a) {
    MSECP_FE_KERNEL(three_halves)(r->limb, a->limb);
}

// r = ab − c, where a, b and r are loose. r does not alias c.
MSECP_INLINE void msecp_fe_mul_sub(msecp_fe *r, const msecp_fe *a, const msecp_fe *b, const msecp_fe *c,
                                   msecp_timing timing) {
#if MSECP_FE_FUSED
    (void)timing;
    MSECP_FE_KERNEL(mul_sub)(r->limb, a->limb, b->limb, c->limb);
#else
    msecp_fe_mul(r, a, b, timing);
    msecp_fe_sub_loose(r, r, c);
#endif
}

// r = a² − b − 2c and run = c − r, where a and run are loose. run aliases nothing, and r does not alias c.
MSECP_INLINE void msecp_fe_sqr_sub_twice(msecp_fe *r, msecp_fe *run, const msecp_fe *a, const msecp_fe *b,
                                         const msecp_fe *c, msecp_timing timing) {
#if MSECP_FE_FUSED
    (void)timing;
    MSECP_FE_KERNEL(sqr_sub_twice)(r->limb, run->limb, a->limb, b->limb, c->limb);
#else
    msecp_fe_sqr(run, a, timing);
    MSECP_FE_KERNEL(sub_twice)(r->limb, run->limb, b->limb, c->limb);
    msecp_fe_sub_loose(run, c, r);
#endif
}

// r = ab − cd, where a and b may be loose. b may be overwritten.
MSECP_INLINE void msecp_fe_mul_sub_mul(msecp_fe *r, const msecp_fe *a, msecp_fe *b, const msecp_fe *c,
                                       const msecp_fe *d, msecp_timing timing) {
#if MSECP_FE_FUSED
    (void)timing;
    MSECP_FE_KERNEL(mul_sub_mul)(r->limb, a->limb, b->limb, c->limb, d->limb);
#else
    msecp_fe_mul(b, a, b, timing);
    msecp_fe_mul(r, c, d, timing);
    msecp_fe_sub(r, b, r);
#endif
}

// r = ab − c², where b may be loose. b may be overwritten.
MSECP_INLINE void msecp_fe_mul_sub_sqr(msecp_fe *r, const msecp_fe *a, msecp_fe *b, const msecp_fe *c,
                                       msecp_timing timing) {
#if MSECP_FE_FUSED
    (void)timing;
    MSECP_FE_KERNEL(mul_sub_sqr)(r->limb, a->limb, b->limb, c->limb);
#else
    msecp_fe_mul(b, a, b, timing);
    msecp_fe_sqr(r, c, timing);
    msecp_fe_sub(r, b, r);
#endif
}

MSECP_INLINE void msecp_fe_from_u256(msecp_fe *r, const msecp_u256 *a) {
    MSECP_FE_KERNEL(unpack)(r->limb, a->word);
}

// a is below p, and r is loose.
MSECP_INLINE void msecp_fe_from_u256_negate_if(msecp_fe *r, const msecp_u256 *a, msecp_mask mask) {
    MSECP_FE_KERNEL(unpack_negate_if)(r->limb, a->word, mask);
}

// r is fully reduced, and a may be loose.
void msecp_fe_to_u256(msecp_u256 *r, const msecp_fe *a);

// a may be loose.
msecp_mask msecp_fe_is_zero(const msecp_fe *a);

// a may be loose. It is then 0 or ±p if it is zero at all, which its low 26 bits almost always rule out.
MSECP_INLINE bool msecp_fe_is_zero_var(const msecp_fe *a) {
    const uint32_t low = (uint32_t)(a->limb[0] >> MSECP_FE_SCALE) << 6;
    return (low == 0 || low == 977U << 6 || low == 0U - (977U << 6)) && msecp_fe_is_zero(a);
}

// The inverse of zero is zero.
void msecp_fe_inverse(msecp_fe *r, const msecp_fe *a, msecp_timing timing);

// Returns whether a is a square. If so, r is the root that is itself a square.
msecp_mask msecp_fe_sqrt(msecp_fe *r, const msecp_fe *a, msecp_timing timing);

#endif
