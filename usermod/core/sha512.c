// Written on 32-bit halves: compilers turn 64-bit rotations into slow code, and on Xtensa carries into branches.
#include "sha512.h"

#if !MSECP_SMALL

#include "bytes.h"

typedef struct {
    uint32_t high, low;
} lane;

const uint32_t msecp_sha512_initial[16] = {
    0x6a09e667, 0xf3bcc908, 0xbb67ae85, 0x84caa73b, 0x3c6ef372, 0xfe94f82b, 0xa54ff53a, 0x5f1d36f1,
    0x510e527f, 0xade682d1, 0x9b05688c, 0x2b3e6c1f, 0x1f83d9ab, 0xfb41bd6b, 0x5be0cd19, 0x137e2179,
};

static const uint32_t round_constants[160] = {
    0x428a2f98, 0xd728ae22, 0x71374491, 0x23ef65cd, 0xb5c0fbcf, 0xec4d3b2f, 0xe9b5dba5, 0x8189dbbc, 0x3956c25b,
    0xf348b538, 0x59f111f1, 0xb605d019, 0x923f82a4, 0xaf194f9b, 0xab1c5ed5, 0xda6d8118, 0xd807aa98, 0xa3030242,
    0x12835b01, 0x45706fbe, 0x243185be, 0x4ee4b28c, 0x550c7dc3, 0xd5ffb4e2, 0x72be5d74, 0xf27b896f, 0x80deb1fe,
    0x3b1696b1, 0x9bdc06a7, 0x25c71235, 0xc19bf174, 0xcf692694, 0xe49b69c1, 0x9ef14ad2, 0xefbe4786, 0x384f25e3,
    0x0fc19dc6, 0x8b8cd5b5, 0x240ca1cc, 0x77ac9c65, 0x2de92c6f, 0x592b0275, 0x4a7484aa, 0x6ea6e483, 0x5cb0a9dc,
    0xbd41fbd4, 0x76f988da, 0x831153b5, 0x983e5152, 0xee66dfab, 0xa831c66d, 0x2db43210, 0xb00327c8, 0x98fb213f,
    0xbf597fc7, 0xbeef0ee4, 0xc6e00bf3, 0x3da88fc2, 0xd5a79147, 0x930aa725, 0x06ca6351, 0xe003826f, 0x14292967,
    0x0a0e6e70, 0x27b70a85, 0x46d22ffc, 0x2e1b2138, 0x5c26c926, 0x4d2c6dfc, 0x5ac42aed, 0x53380d13, 0x9d95b3df,
    0x650a7354, 0x8baf63de, 0x766a0abb, 0x3c77b2a8, 0x81c2c92e, 0x47edaee6, 0x92722c85, 0x1482353b, 0xa2bfe8a1,
    0x4cf10364, 0xa81a664b, 0xbc423001, 0xc24b8b70, 0xd0f89791, 0xc76c51a3, 0x0654be30, 0xd192e819, 0xd6ef5218,
    0xd6990624, 0x5565a910, 0xf40e3585, 0x5771202a, 0x106aa070, 0x32bbd1b8, 0x19a4c116, 0xb8d2d0c8, 0x1e376c08,
    0x5141ab53, 0x2748774c, 0xdf8eeb99, 0x34b0bcb5, 0xe19b48a8, 0x391c0cb3, 0xc5c95a63, 0x4ed8aa4a, 0xe3418acb,
    0x5b9cca4f, 0x7763e373, 0x682e6ff3, 0xd6b2b8a3, 0x748f82ee, 0x5defb2fc, 0x78a5636f, 0x43172f60, 0x84c87814,
    0xa1f0ab72, 0x8cc70208, 0x1a6439ec, 0x90befffa, 0x23631e28, 0xa4506ceb, 0xde82bde9, 0xbef9a3f7, 0xb2c67915,
    0xc67178f2, 0xe372532b, 0xca273ece, 0xea26619c, 0xd186b8c7, 0x21c0c207, 0xeada7dd6, 0xcde0eb1e, 0xf57d4f7f,
    0xee6ed178, 0x06f067aa, 0x72176fba, 0x0a637dc5, 0xa2c898a6, 0x113f9804, 0xbef90dae, 0x1b710b35, 0x131c471b,
    0x28db77f5, 0x23047d84, 0x32caab7b, 0x40c72493, 0x3c9ebe0a, 0x15c9bebc, 0x431d67c4, 0x9c100d4c, 0x4cc5d4be,
    0xcb3e42b6, 0x597f299c, 0xfc657e2a, 0x5fcb6fab, 0x3ad6faec, 0x6c44198c, 0x4a475817,
};

// Stops the compiler from hoisting the next step's loads, which only makes it spill.
MSECP_INLINE void fence(void) {
    __asm__ volatile("" ::: "memory");
}

MSECP_INLINE lane load(const uint32_t *words, int index) {
    return (lane){words[2 * index], words[2 * index + 1]};
}

MSECP_INLINE void store(uint32_t *words, int index, lane value) {
    words[2 * index] = value.high;
    words[2 * index + 1] = value.low;
}

MSECP_INLINE lane add(lane a, lane b) {
#if defined(__arm__) || defined(__riscv) || __SIZEOF_POINTER__ == 8
    uint64_t sum = ((uint64_t)a.high << 32 | a.low) + ((uint64_t)b.high << 32 | b.low);
    return (lane){(uint32_t)(sum >> 32), (uint32_t)sum};
#else
    // The top bit of the average is the carry.
    uint32_t carry = ((a.low & b.low) + ((a.low ^ b.low) >> 1)) >> 31;
    return (lane){a.high + b.high + carry, a.low + b.low};
#endif
}

// Kept apart from its neighbours, each xor takes its shift for free on ARM.
MSECP_INLINE uint32_t mix(uint32_t sum, uint32_t term) {
    return msecp_opaque(sum ^ term);
}

// sum ^ (x rotated right by n), where n is not a multiple of 32.
MSECP_INLINE lane mix_rotated(lane sum, lane x, unsigned n) {
    lane from = n < 32 ? x : (lane){x.low, x.high};
    n %= 32;
#ifdef __XTENSA__
    // This core shifts a pair of words at once.
    return (lane){mix(sum.high, from.high >> n | from.low << (32 - n)),
                  mix(sum.low, from.low >> n | from.high << (32 - n))};
#else
    return (lane){mix(mix(sum.high, from.high >> n), from.low << (32 - n)),
                  mix(mix(sum.low, from.low >> n), from.high << (32 - n))};
#endif
}

MSECP_INLINE lane small_sigma(lane x, unsigned first, unsigned second, unsigned shift) {
    lane sum = mix_rotated(mix_rotated((lane){0, 0}, x, first), x, second);
    return (lane){mix(sum.high, x.high >> shift), mix(mix(sum.low, x.low >> shift), x.high << (32 - shift))};
}

#ifdef __arm__
// Rotating each half by itself gets only the bits that cross over wrong, and one correction mends both halves.
MSECP_INLINE uint32_t crossing(uint32_t difference, unsigned n) {
    return n < 32 ? difference << (32 - n) : difference >> (n - 32);
}

MSECP_INLINE lane mix_halves_rotated(lane sum, lane x, unsigned n) {
    return (lane){mix(sum.high, msecp_rotate_right(x.high, n % 32)), mix(sum.low, msecp_rotate_right(x.low, n % 32))};
}

MSECP_INLINE lane big_sigma(lane x, unsigned first, unsigned second, unsigned third) {
    uint32_t difference = mix(x.high, x.low);
    uint32_t correction = msecp_opaque(crossing(difference, first));
    correction = mix(mix(correction, crossing(difference, second)), crossing(difference, third));
    lane sum = mix_halves_rotated((lane){correction, correction}, x, first);
    return mix_halves_rotated(mix_halves_rotated(sum, x, second), x, third);
}
#else
MSECP_INLINE lane big_sigma(lane x, unsigned first, unsigned second, unsigned third) {
    return mix_rotated(mix_rotated(mix_rotated((lane){0, 0}, x, first), x, second), x, third);
}
#endif

MSECP_INLINE lane choose(lane e, lane f, lane g) {
    return (lane){g.high ^ (e.high & (f.high ^ g.high)), g.low ^ (e.low & (f.low ^ g.low))};
}

// This round's b ^ c is the last one's a ^ b, and the compiler keeps it.
MSECP_INLINE lane majority(lane a, lane b, lane c) {
    return (lane){b.high ^ ((a.high ^ b.high) & (b.high ^ c.high)), b.low ^ ((a.low ^ b.low) & (b.low ^ c.low))};
}

MSECP_INLINE void extend(uint32_t *w, int i) {
    fence();
    lane sum = add(add(small_sigma(load(w, i + 1), 1, 8, 7), load(w, i)), load(w, i + 9));
    store(w, i + 16, add(sum, small_sigma(load(w, i + 14), 19, 61, 6)));
}

// Round i of eight. The working variables stay in place and their names move: a is v[-i], b is v[1 - i], and so on.
MSECP_INLINE void run_round(lane v[8], const uint32_t *k, const uint32_t *w, int i) {
    fence();
    lane a = v[(8 - i) % 8], b = v[(9 - i) % 8], c = v[(10 - i) % 8], *d = &v[(11 - i) % 8];
    lane e = v[(12 - i) % 8], f = v[(13 - i) % 8], g = v[(14 - i) % 8], *h = &v[(15 - i) % 8];
    lane t = add(add(add(add(*h, big_sigma(e, 14, 18, 41)), choose(e, f, g)), load(k, i)), load(w, i));
    *d = add(*d, t);
    *h = add(add(t, big_sigma(a, 28, 34, 39)), majority(a, b, c));
}

void msecp_sha512_compress(uint32_t state[16], uint32_t schedule[MSECP_SHA512_SCHEDULE_WORDS]) {
    for (uint32_t *w = schedule; w != schedule + 128; w += 16) {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            extend(w, i);
        }
    }
    lane v[8];
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        v[i] = load(state, i);
    }
    for (const uint32_t *k = round_constants, *w = schedule; k != round_constants + 160; k += 16, w += 16) {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            run_round(v, k, w, i);
        }
    }
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        store(state, i, add(load(state, i), v[i]));
    }
}

#endif
