// The branch-free primitives that all code on secrets is built from.
#ifndef MSECP_CT_H
#define MSECP_CT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "config.h"

#define MSECP_INLINE static inline __attribute__((always_inline))
#define MSECP_NOINLINE __attribute__((noinline))

// All ones for true, zero for false. A truth that depends on a secret is a mask and never a bool.
typedef uint32_t msecp_mask;

// For code that serves both kinds of data. MSECP_PUBLIC allows it to take a time that depends on its operands.
typedef enum { MSECP_SECRET, MSECP_PUBLIC } msecp_timing;

// Hides a value from the optimiser, which could otherwise turn a mask back into a branch.
MSECP_INLINE uint32_t msecp_opaque(uint32_t value) {
    __asm__("" : "+r"(value));
    return value;
}

// bit is 0 or 1.
MSECP_INLINE msecp_mask msecp_mask_from_bit(uint32_t bit) {
    return msecp_opaque(0U - msecp_opaque(bit));
}

MSECP_INLINE msecp_mask msecp_mask_if_zero(uint32_t value) {
    return msecp_mask_from_bit((~value & msecp_opaque(value - 1U)) >> 31);
}

// Copies `size` bytes where the mask is set. Both objects are made of aligned 32-bit words.
void msecp_copy_if(void *to, const void *from, size_t size, msecp_mask mask);

// Clears memory with stores that the optimiser cannot drop.
void msecp_wipe(void *data, size_t size);

// Declares that a value computed from secrets is public from here on. It changes nothing; the audit watches the call.
void msecp_declassify(void *data, size_t size);

// The only way from a mask to a branch.
MSECP_INLINE bool msecp_reveal(msecp_mask mask) {
    msecp_declassify(&mask, sizeof mask);
    return mask != 0;
}

#endif
