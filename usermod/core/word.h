// What the portable kernels are written in. The proofs take these as given, so each is as plain as it can be.
#ifndef MSECP_WORD_H
#define MSECP_WORD_H

#include "ct.h"

#define load32(array, index) (array)[index]
#define load64(array, index) (array)[index]
#define store32(array, index, value) ((array)[index] = (uint32_t)(value))
#define store64(array, index, value) ((array)[index] = (value))

// From bit logic, because some compilers turn a comparison into a branch.
MSECP_INLINE uint32_t less(uint32_t x, uint32_t y) {
    return msecp_opaque((~x & y) | (~(x ^ y) & (x - y))) >> 31;
}

MSECP_INLINE uint32_t mulhu(uint32_t x, uint32_t y) {
    return (uint32_t)(((uint64_t)x * y) >> 32);
}

MSECP_INLINE uint32_t mulhs32(uint32_t x, uint32_t y) {
    return (uint32_t)((uint64_t)((int64_t)(int32_t)x * (int32_t)y) >> 32);
}

MSECP_INLINE uint32_t sar32(uint32_t x, unsigned count) {
    return (uint32_t)((int32_t)x >> count);
}

#ifdef __SIZEOF_INT128__
MSECP_INLINE uint64_t mulhs64(uint64_t x, uint64_t y) {
    return (uint64_t)((__uint128_t)((__int128_t)(int64_t)x * (int64_t)y) >> 64);
}

MSECP_INLINE uint64_t sar64(uint64_t x, unsigned count) {
    return (uint64_t)((int64_t)x >> count);
}

#define mulhs(x, y) _Generic((x), uint32_t: mulhs32, uint64_t: mulhs64)(x, y)
#define sar(x, count) _Generic((x), uint32_t: sar32, uint64_t: sar64)(x, count)
#else
#define mulhs mulhs32
#define sar sar32
#endif

#if MSECP_CHECK_BOUNDS
#define BOUNDS(name) __attribute__((unused)) static const int64_t name##_bounds[][2]

// Traps unless each signed word of the array is within its bounds and has `scale` low zero bits.
#define CHECK(array, name, scale)                                                                             \
    for (size_t i = 0; i < sizeof name##_bounds / sizeof name##_bounds[0]; i++) {                             \
        int64_t limb = sizeof(array)[0] == 4 ? (int32_t)(array)[i] : (int64_t)(array)[i];                     \
        if (limb < name##_bounds[i][0] || limb > name##_bounds[i][1] || (limb & ((1 << (scale)) - 1)) != 0) { \
            __builtin_trap();                                                                                 \
        }                                                                                                     \
    }
#else
#define CHECK(array, name, scale) (void)0
#endif

#endif
