// Moving 32 bytes as words. A port's memcpy often goes byte by byte, and the hashes do little else between blocks.
#ifndef MSECP_WORDS_H
#define MSECP_WORDS_H

#include "ct.h"

// Put before a loop of at most 16 turns.
#if MSECP_SMALL
#define MSECP_UNROLL
#else
#define MSECP_UNROLL _Pragma("GCC unroll 16")
#endif

// For a loop that gains only its own overhead, which a build for size, such as the native module, keeps.
#ifdef __OPTIMIZE_SIZE__
#define MSECP_UNROLL_BY_4
#else
#define MSECP_UNROLL_BY_4 _Pragma("GCC unroll 4")
#endif

MSECP_INLINE void msecp_copy_8_words(uint32_t to[8], const uint32_t from[8]) {
    MSECP_UNROLL
    for (size_t i = 0; i < 8; i++) {
        to[i] = msecp_opaque(from[i]);
    }
}

// Between a digest, whose first word is the most significant, and a number. The two do not overlap.
MSECP_INLINE void msecp_reverse_8_words(uint32_t to[8], const uint32_t from[8]) {
    MSECP_UNROLL
    for (size_t i = 0; i < 8; i++) {
        to[i] = from[7 - i];
    }
}

#endif
