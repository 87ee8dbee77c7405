// Spans with each kind of instruction that the cycle model prices apart.
#include <stdint.h>
#include <string.h>

#include "core/sha256.h"

#define MARK(name) (*(const char *volatile *)0x40000000 = (name))

static volatile uint32_t seed = 0x9e3779b9;
static uint8_t text[1000];

int main(void) {
    MARK("multiply");
    for (uint32_t i = 1; i < 200; i++) {
        uint64_t wide = (uint64_t)seed * seed + (uint64_t)((int64_t)(int32_t)seed * (int32_t)i);
        seed = (uint32_t)(wide >> 32) * seed + (uint32_t)wide;
    }
    MARK("divide");
    for (uint32_t i = 1; i < 200; i++) {
        seed += seed / i + (uint32_t)((int32_t)seed % (int32_t)i);
    }
    MARK("copy");
    memcpy(text, text + 500, seed % 2 + 400);
    MARK("hash");
    msecp_sha256 hash;
    msecp_sha256_init(&hash);
    msecp_sha256_update(&hash, text, sizeof text);
    msecp_sha256_finish(&hash, text);
    MARK(0);
    return 0;
}
