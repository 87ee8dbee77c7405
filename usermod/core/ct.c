#include "ct.h"

typedef uint32_t __attribute__((may_alias)) any_word;

void msecp_copy_if(void *to, const void *from, size_t size, msecp_mask mask) {
    any_word *target = to;
    const any_word *source = from;
    mask = msecp_opaque(mask);
    for (size_t i = 0; i < size / sizeof *target; i++) {
        target[i] ^= (target[i] ^ source[i]) & mask;
    }
}

void msecp_wipe(void *data, size_t size) {
    __builtin_memset(data, 0, size);  // NOLINT(clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling)
    __asm__ volatile("" : : "r"(data) : "memory");
}

// The two loads tell the audit, which sees addresses but no registers, where the value begins and ends.
MSECP_NOINLINE void msecp_declassify(void *data, size_t size) {
    if (size) {
        const volatile uint8_t *bytes = data;
        (void)bytes[0];
        (void)bytes[size - 1];
    }
    __asm__ volatile("" : : "r"(data) : "memory");
}
