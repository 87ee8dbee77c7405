// Ten limbs of 13 bits, so that every product and sum fits in a word: the M3's long multiplies are not constant-time,
// and neither are GCC's 64-bit sums on Xtensa.
#include "poly1305.h"

#if !MSECP_SMALL

#include <string.h>

#define LIMBS 10
#define LIMB_BITS 13
#define LIMB_MASK 0x1fffU

// Adds a little-endian number of 16 bytes.
static void add_bytes(uint32_t limbs[LIMBS], const uint8_t bytes[16]) {
    uint32_t window = 0;
    unsigned bits = 0;
#pragma GCC unroll 16
    for (int i = 0; i < 16; i++) {
        window |= (uint32_t)bytes[i] << bits;
        bits += 8;
        if (bits >= LIMB_BITS) {
            *limbs++ += window & LIMB_MASK;
            window >>= LIMB_BITS;
            bits -= LIMB_BITS;
        }
    }
    *limbs += window;
}

// Leaves every limb below 2^13, and returns the multiple of 2^130 that it took off.
MSECP_INLINE uint32_t carry(uint32_t r[LIMBS], const uint32_t a[LIMBS], uint32_t carried) {
#pragma GCC unroll 10
    for (int i = 0; i < LIMBS; i++) {
        carried += a[i];
        r[i] = carried & LIMB_MASK;
        carried >>= LIMB_BITS;
    }
    return carried;
}

// sum = (sum + block + top·2^128)·r modulo 2^130 - 5.
static void absorb(msecp_poly1305 *mac, const uint8_t block[16], uint32_t top) {
    uint32_t h[LIMBS];
    add_bytes(mac->sum, block);
    mac->sum[LIMBS - 1] += top << 11;
    uint32_t wrapped = 5 * carry(h, mac->sum, 0);
    wrapped += h[0];
    h[0] = wrapped & LIMB_MASK;
    h[1] += wrapped >> LIMB_BITS;  // below 2^13 + 2^9
    // A column is below (1 + 9·5)·2^26 + 5·2^22 < 47·2^26, which leaves room for the next block and its carries.
#pragma GCC unroll 1
    for (int column = 0; column < LIMBS; column++) {
        uint32_t sum = 0;
#pragma GCC unroll 10
        for (int i = 0; i < LIMBS; i++) {
            sum += h[i] * mac->factor[LIMBS - 1 + column - i];
        }
        mac->sum[column] = sum;
    }
}

void msecp_poly1305_init(msecp_poly1305 *mac, const uint8_t key[32]) {
    static const uint8_t clamp[16] = {255, 255, 255, 15, 252, 255, 255, 15, 252, 255, 255, 15, 252, 255, 255, 15};
    memset(mac, 0, sizeof *mac);
    for (int i = 0; i < 16; i++) {
        mac->block[i] = key[i] & clamp[i];
    }
    add_bytes(mac->factor + LIMBS - 1, mac->block);
    for (int i = 0; i < LIMBS - 1; i++) {
        mac->factor[i] = 5 * mac->factor[LIMBS + i];
    }
    memcpy(mac->pad, key + 16, sizeof mac->pad);
}

void msecp_poly1305_update(msecp_poly1305 *mac, const uint8_t *data, size_t size) {
    for (size_t i = 0; i < size;) {
        if (mac->pending == 0 && size - i >= 16) {
            absorb(mac, data + i, 1);
            i += 16;
            continue;
        }
        mac->block[mac->pending++] = data[i++];
        if (mac->pending == 16) {
            absorb(mac, mac->block, 1);
            mac->pending = 0;
        }
    }
}

void msecp_poly1305_finish(msecp_poly1305 *mac, uint8_t tag[MSECP_POLY1305_SIZE]) {
    if (mac->pending != 0) {
        memset(mac->block + mac->pending, 0, 16 - mac->pending);
        mac->block[mac->pending] = 1;
        absorb(mac, mac->block, 0);
    }
    uint32_t *h = mac->sum, ignored[LIMBS];
    uint32_t wrapped = 5 * carry(h, h, 0);  // h + wrapped is below 2^130 + 2^22, so below twice the prime
    uint32_t reaches_prime = carry(ignored, h, wrapped + 5);
    // The tag keeps 128 bits, where adding 5 is subtracting the prime.
    add_bytes(h, mac->pad);
    carry(h, h, wrapped + 5 * reaches_prime);
    uint32_t window = 0;
    unsigned bits = 0;
    for (int i = 0; i < MSECP_POLY1305_SIZE; i++) {
        if (bits < 8) {
            window |= *h++ << bits;
            bits += LIMB_BITS;
        }
        tag[i] = (uint8_t)window;
        window >>= 8;
        bits -= 8;
    }
}

#endif
