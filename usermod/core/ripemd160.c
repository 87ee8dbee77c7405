#include "ripemd160.h"

#if !MSECP_SMALL

#include "bytes.h"

const uint32_t msecp_ripemd160_initial[5] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};

// The order in which each of the two lines reads the block, round by round.
static const uint8_t word_order[2][5][16] = {{
                                                 {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
                                                 {7, 4, 13, 1, 10, 6, 15, 3, 12, 0, 9, 5, 2, 14, 11, 8},
                                                 {3, 10, 14, 4, 9, 15, 8, 1, 2, 7, 0, 6, 13, 11, 5, 12},
                                                 {1, 9, 11, 10, 0, 8, 12, 4, 13, 3, 7, 15, 14, 5, 6, 2},
                                                 {4, 0, 5, 9, 7, 12, 2, 10, 14, 1, 3, 8, 11, 6, 15, 13},
                                             },
                                             {
                                                 {5, 14, 7, 0, 9, 2, 11, 4, 13, 6, 15, 8, 1, 10, 3, 12},
                                                 {6, 11, 3, 7, 0, 13, 5, 10, 14, 15, 8, 12, 4, 9, 1, 2},
                                                 {15, 5, 1, 3, 7, 14, 6, 9, 11, 8, 12, 2, 10, 0, 4, 13},
                                                 {8, 6, 4, 1, 3, 11, 15, 0, 5, 12, 2, 13, 9, 7, 10, 14},
                                                 {12, 15, 10, 4, 1, 5, 8, 7, 6, 2, 13, 14, 0, 3, 9, 11},
                                             }};

// By round and by the word that is read. Both lines share them.
static const uint8_t rotations[5][16] = {
    {11, 14, 15, 12, 5, 8, 7, 9, 11, 13, 14, 15, 6, 7, 9, 8}, {12, 13, 11, 15, 6, 9, 9, 7, 12, 15, 11, 13, 7, 8, 7, 7},
    {13, 15, 14, 11, 7, 7, 6, 8, 13, 14, 13, 12, 5, 5, 6, 9}, {14, 11, 12, 14, 8, 6, 5, 5, 15, 12, 15, 14, 9, 9, 8, 6},
    {15, 12, 13, 13, 9, 5, 8, 6, 14, 11, 12, 11, 8, 6, 5, 5},
};

static const uint32_t round_constants[2][5] = {
    {0, 0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xa953fd4e},
    {0x50a28be6, 0x5c4dd124, 0x6d703ef3, 0x7a6d76e9, 0},
};

typedef struct {
    uint32_t a, b, c, d, e;
} line;

MSECP_INLINE uint32_t boolean(int function, uint32_t x, uint32_t y, uint32_t z) {
    switch (function) {
        case 0:
            return x ^ y ^ z;
        case 1:
            return z ^ (x & (y ^ z));
        case 2:
            return (x | ~y) ^ z;
        case 3:
            return y ^ (z & (x ^ y));
        default:
            return x ^ (y | ~z);
    }
}

MSECP_INLINE line run_line(line v, const uint32_t block[16], int side) {
#pragma GCC unroll 5
    for (int round = 0; round < 5; round++) {
#pragma GCC unroll 1
        for (int i = 0; i < 16; i++) {
            int word = word_order[side][round][i];
            uint32_t sum = v.a + boolean(side ? 4 - round : round, v.b, v.c, v.d);
            sum = msecp_rotate_left(sum + block[word] + round_constants[side][round], rotations[round][word]);
            v = (line){v.e, sum + v.e, v.b, msecp_rotate_left(v.c, 10), v.d};
        }
    }
    return v;
}

void msecp_ripemd160_compress(uint32_t state[5], const uint32_t block[16]) {
    line start = {state[0], state[1], state[2], state[3], state[4]};
    line left = run_line(start, block, 0);
    line right = run_line(start, block, 1);
    state[0] = start.b + left.c + right.d;
    state[1] = start.c + left.d + right.e;
    state[2] = start.d + left.e + right.a;
    state[3] = start.e + left.a + right.b;
    state[4] = start.a + left.b + right.c;
}

#endif
