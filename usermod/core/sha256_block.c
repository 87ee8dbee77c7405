// SHA-256's compression function (FIPS 180-4, section 6.2.2).
#include "sha256.h"
#include "words.h"

static const uint32_t round_constants[64] = {
    0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4, 0xAB1C5ED5,
    0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE, 0x9BDC06A7, 0xC19BF174,
    0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F, 0x4A7484AA, 0x5CB0A9DC, 0x76F988DA,
    0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7, 0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967,
    0x27B70A85, 0x2E1B2138, 0x4D2C6DFC, 0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85,
    0xA2BFE8A1, 0xA81A664B, 0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070,
    0x19A4C116, 0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
    0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7, 0xC67178F2,
};

MSECP_INLINE uint32_t rotate(uint32_t x, unsigned bits) {
    return x >> bits | x << (32U - bits);
}

MSECP_INLINE uint32_t big_sigma(uint32_t x, unsigned a, unsigned b, unsigned c) {
#ifdef __thumb2__
    // Here every operation rotates one operand for free, and the last rotation goes into the addition that follows.
    return rotate(msecp_opaque(msecp_opaque(x ^ rotate(x, b - a)) ^ rotate(x, c - a)), a);
#else
    return rotate(x, a) ^ rotate(x, b) ^ rotate(x, c);
#endif
}

MSECP_INLINE uint32_t small_sigma(uint32_t x, unsigned a, unsigned b, unsigned shift) {
    return rotate(x, a) ^ rotate(x, b) ^ x >> shift;
}

// A word of the message schedule, from those 2, 7, 15 and 16 places before it.
MSECP_INLINE uint32_t next_word(uint32_t w2, uint32_t w7, uint32_t w15, uint32_t w16) {
    return w16 + small_sigma(w15, 7, 18, 3) + w7 + small_sigma(w2, 17, 19, 10);
}

// One round. The variables a to h do not move: in round i, they begin at v[-i mod 8].
// The majority function needs b ^ c, which is the previous round's a ^ b.
MSECP_INLINE void mix(uint32_t v[8], uint32_t *b_xor_c, size_t i, uint32_t input) {
    uint32_t a = v[(0 - i) % 8];
    uint32_t b = v[(1 - i) % 8];
    uint32_t e = v[(4 - i) % 8];
    uint32_t f = v[(5 - i) % 8];
    uint32_t g = v[(6 - i) % 8];
    uint32_t sum = v[(7 - i) % 8] + input + (g ^ (e & (f ^ g))) + big_sigma(e, 6, 11, 25);
    v[(3 - i) % 8] += sum;
    v[(7 - i) % 8] = sum + (b ^ ((a ^ b) & *b_xor_c)) + big_sigma(a, 2, 13, 22);
    *b_xor_c = a ^ b;
}

#if MSECP_SMALL

void msecp_sha256_expand(uint32_t *schedule) {
    for (uint32_t *next = schedule + 16; next != schedule + 64; next++) {
        *next = next_word(next[-2], next[-7], next[-15], next[-16]);
    }
}

void msecp_sha256_expand_padded(uint32_t *schedule) {
    msecp_sha256_expand(schedule);
}

MSECP_INLINE void mix_all(uint32_t v[8], const uint32_t w[64]) {
    uint32_t b_xor_c = v[1] ^ v[2];
    for (size_t i = 0; i < 64; i++) {
        mix(v, &b_xor_c, 0, round_constants[i] + w[i]);
        uint32_t a = v[7];
        v[7] = v[6], v[6] = v[5], v[5] = v[4], v[4] = v[3], v[3] = v[2], v[2] = v[1], v[1] = v[0], v[0] = a;
    }
}

#else

// How many of the schedule's latest words stay in registers.
#ifdef __riscv
#define RECENT 8
#else
#define RECENT 2
#endif

// Keeps a loop's turns apart. Compilers otherwise unroll it, or load far ahead, and run out of registers.
#define FENCE(pointer) __asm__ volatile("" : "+r"(pointer) : : "memory")

// Goes on from the 16 words at w, until the last 16 begin at `end`.
static MSECP_NOINLINE void expand(uint32_t *w, const uint32_t *end) {
    uint32_t oldest = w[0];
    uint32_t recent[RECENT];
    MSECP_UNROLL
    for (size_t i = 0; i < RECENT; i++) {
        recent[i] = w[16 - RECENT + i];
    }
    for (uint32_t *from = w; from != end; from += 8) {
        MSECP_UNROLL
        for (size_t i = 0; i < 8; i++) {
            FENCE(from);
            uint32_t w15 = from[i + 1];
            uint32_t w7 = RECENT >= 7 ? recent[(i - 7) % RECENT] : from[i + 9];
            recent[i % RECENT] = next_word(recent[(i - 2) % RECENT], w7, w15, oldest);
            from[i + 16] = recent[i % RECENT];
            oldest = w15;
        }
    }
}

void msecp_sha256_expand(uint32_t *schedule) {
    expand(schedule, schedule + 48);
}

// The compiler folds the padding into the 16 words that read it.
void msecp_sha256_expand_padded(uint32_t *schedule) {
    static const uint32_t padding[8] = {MSECP_SHA256_PADDING_OF_96};
#define WORD(i) ((i) / 8 == 1 ? padding[(i) % 8] : schedule[i])
    MSECP_UNROLL
    for (size_t i = 16; i < 32; i++) {
        schedule[i] = next_word(WORD(i - 2), WORD(i - 7), WORD(i - 15), WORD(i - 16));
    }
    expand(schedule + 16, schedule + 48);
}

MSECP_INLINE void mix_all(uint32_t v[8], const uint32_t w[64]) {
    uint32_t b_xor_c = v[1] ^ v[2];
    for (const uint32_t *k = round_constants; k != round_constants + 64; k += 8, w += 8) {
        FENCE(k);
        MSECP_UNROLL
        for (size_t i = 0; i < 8; i++) {
            FENCE(w);
            mix(v, &b_xor_c, i, k[i] + w[i]);
        }
    }
}

#endif

MSECP_NOINLINE void msecp_sha256_mix(msecp_sha256_state *r, const msecp_sha256_state *state, const uint32_t *schedule) {
    const uint32_t *h = state->word;
    uint32_t v[8] = {h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7]};
    mix_all(v, schedule);
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) {
        r->word[i] = h[i] + v[i];
    }
}

void msecp_sha256_compress(msecp_sha256_state *r, const msecp_sha256_state *state, const uint32_t block[16]) {
    uint32_t schedule[64];
    msecp_copy_8_words(schedule, block);
    msecp_copy_8_words(schedule + 8, block + 8);
    msecp_sha256_expand(schedule);
    msecp_sha256_mix(r, state, schedule);
}
