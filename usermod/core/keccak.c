#include "keccak.h"

#if !MSECP_SMALL

static const uint64_t round_constants[24] = {
    0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000, 0x000000000000808b,
    0x0000000080000001, 0x8000000080008081, 0x8000000000008009, 0x000000000000008a, 0x0000000000000088,
    0x0000000080008009, 0x000000008000000a, 0x000000008000808b, 0x800000000000008b, 0x8000000000008089,
    0x8000000000008003, 0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
};

static const uint8_t rotations[25] = {
    0, 1, 62, 28, 27, 36, 44, 6, 55, 20, 3, 10, 43, 25, 39, 41, 45, 15, 21, 8, 18, 2, 61, 56, 14,
};

MSECP_INLINE uint64_t rotate_left(uint64_t lane, unsigned n) {
    return lane << n | lane >> ((64 - n) % 64);
}

// Lane (x, y) is at x + 5y. The loops are unrolled so that every rotation is by a constant.
void msecp_keccak_permute(uint64_t state[25]) {
    for (int round = 0; round < 24; round++) {
        uint64_t parity[5], moved[25];
        for (int x = 0; x < 5; x++) {
            parity[x] = state[x] ^ state[x + 5] ^ state[x + 10] ^ state[x + 15] ^ state[x + 20];
        }
#pragma GCC unroll 5
        for (int x = 0; x < 5; x++) {
            uint64_t theta = parity[(x + 4) % 5] ^ rotate_left(parity[(x + 1) % 5], 1);
#pragma GCC unroll 5
            for (int y = 0; y < 5; y++) {
                moved[y + 5 * ((2 * x + 3 * y) % 5)] = rotate_left(state[x + 5 * y] ^ theta, rotations[x + 5 * y]);
            }
        }
#pragma GCC unroll 1
        for (int row = 0; row < 25; row += 5) {
#pragma GCC unroll 5
            for (int x = 0; x < 5; x++) {
                state[row + x] = moved[row + x] ^ (~moved[row + (x + 1) % 5] & moved[row + (x + 2) % 5]);
            }
        }
        state[0] ^= round_constants[round];
    }
}

#endif
