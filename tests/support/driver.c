// Runs a batch of calls into the core, for support/driver.py. calls.h has one wrapper for each function.
#include "core/mul.h"
#include "core/rfc6979.h"
#include "generated/kernels.h"

#if defined(__XTENSA__)
#include "emu/lx7/bare/linux.h"
#elif defined(__linux__) || defined(__APPLE__)
#include <stdio.h>
#define HOSTED 1
#endif

enum { MAX_ARGUMENTS = 6, MEMORY_BYTES = 8 << 20 };

typedef uint32_t (*wrapper)(const uintptr_t *arguments);

typedef struct {
    uint32_t function, pointers;  // a bit for each argument that is an offset into the batch
    uint32_t arguments[MAX_ARGUMENTS];
    uint32_t result;
} call;

union {
    struct {
        uint32_t size, first_call, calls;
    };
    uint8_t bytes[MEMORY_BYTES];
    uint64_t alignment;
} batch;

static void msecp_set_term(msecp_term *terms, uint32_t index, const msecp_affine *point, const msecp_scalar *scalar) {
    terms[index].point = *point;
    terms[index].scalar = *scalar;
}

static void msecp_cross(uint32_t function, int64_t *sums, const uint32_t *a, const uint32_t *operands, uint32_t count,
                        uint32_t words);

#include "calls.h"

// Sums, word by word, the results of a kernel on `a` and each operand. Only the top word of ten can be negative.
static void msecp_cross(uint32_t function, int64_t *sums, const uint32_t *a, const uint32_t *operands, uint32_t count,
                        uint32_t words) {
    for (uint32_t i = 0; i < count; i++, operands += words) {
        uint32_t r[10];
        wrappers[function]((const uintptr_t[]){(uintptr_t)r, (uintptr_t)a, (uintptr_t)operands});
        for (uint32_t word = 0; word < words; word++) {
            sums[word] += word == 9 ? (int64_t)(int32_t)r[word] : (int64_t)r[word];
        }
    }
}

int main(void) {
#if defined(__XTENSA__)
    for (int32_t got = 0, size = 0; (got = lx7_read(0, batch.bytes + size, MEMORY_BYTES - size)) > 0;) {
        size += got;
    }
#elif defined(HOSTED)
    if (!fread(batch.bytes, 1, MEMORY_BYTES, stdin)) {
        return 1;
    }
#endif
    call *next = (call *)(batch.bytes + batch.first_call);
    for (uint32_t left = batch.calls; left > 0; left--, next++) {
        uintptr_t arguments[MAX_ARGUMENTS];
        for (int i = 0; i < MAX_ARGUMENTS; i++) {
            arguments[i] = next->arguments[i] + (next->pointers >> i & 1U ? (uintptr_t)batch.bytes : 0);
        }
        next->result = wrappers[next->function](arguments);
    }
#if defined(__XTENSA__)
    lx7_write(1, batch.bytes, batch.size);
#elif defined(HOSTED)
    return fwrite(batch.bytes, 1, batch.size, stdout) != batch.size;
#endif
    return 0;
}
