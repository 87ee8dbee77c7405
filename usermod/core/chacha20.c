#include "chacha20.h"

#if !MSECP_SMALL

#include "bytes.h"

#define COUNTER 12

void msecp_chacha20_init(msecp_chacha20 *cipher, const uint8_t key[32], const uint8_t nonce[12], uint32_t counter) {
    static const uint8_t constant[] = "expand 32-byte k";
    for (size_t i = 0; i < 4; i++) {
        cipher->word[i] = msecp_load_le32(constant + 4 * i);
    }
    for (size_t i = 0; i < 8; i++) {
        cipher->word[4 + i] = msecp_load_le32(key + 4 * i);
    }
    cipher->word[COUNTER] = counter;
    for (size_t i = 0; i < 3; i++) {
        cipher->word[COUNTER + 1 + i] = msecp_load_le32(nonce + 4 * i);
    }
}

MSECP_INLINE void quarter_round(uint32_t x[16], int a, int b, int c, int d) {
    x[a] += x[b];
    x[d] = msecp_rotate_left(x[d] ^ x[a], 16);
    x[c] += x[d];
    x[b] = msecp_rotate_left(x[b] ^ x[c], 12);
    x[a] += x[b];
    x[d] = msecp_rotate_left(x[d] ^ x[a], 8);
    x[c] += x[d];
    x[b] = msecp_rotate_left(x[b] ^ x[c], 7);
}

static MSECP_NOINLINE void next_block(msecp_chacha20 *cipher, uint32_t stream[16]) {
    uint32_t x[16];
#pragma GCC unroll 16
    for (int i = 0; i < 16; i++) {
        x[i] = cipher->word[i];
    }
#pragma GCC unroll 1
    for (int round = 0; round < 20; round += 2) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            quarter_round(x, i, 4 + i, 8 + i, 12 + i);
        }
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            quarter_round(x, i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4);
        }
    }
    __asm__ volatile("" ::: "memory");  // reloading the input is cheaper than keeping it
#pragma GCC unroll 16
    for (int i = 0; i < 16; i++) {
        stream[i] = x[i] + cipher->word[i];
    }
    cipher->word[COUNTER]++;
}

void msecp_chacha20_apply(msecp_chacha20 *cipher, uint8_t *output, const uint8_t *input, size_t size) {
    uint32_t stream[16];
    while (size != 0) {
        next_block(cipher, stream);
        size_t taken = size < 64 ? size : 64, i = 0;
        for (; i + 4 <= taken; i += 4) {
            msecp_store_le32(output + i, msecp_load_le32(input + i) ^ stream[i / 4]);
        }
        for (; i < taken; i++) {
            output[i] = input[i] ^ (uint8_t)(stream[i / 4] >> 8 * (i % 4));
        }
        input += taken;
        output += taken;
        size -= taken;
    }
}

#endif
