// The ChaCha20 stream cipher of RFC 8439.
#ifndef MSECP_CHACHA20_H
#define MSECP_CHACHA20_H

#include "ct.h"

typedef struct {
    uint32_t word[16];
} msecp_chacha20;

void msecp_chacha20_init(msecp_chacha20 *cipher, const uint8_t key[32], const uint8_t nonce[12], uint32_t counter);

// Xors the stream into the data, and drops the rest of the last block. The output is the input or lies apart from it.
void msecp_chacha20_apply(msecp_chacha20 *cipher, uint8_t *output, const uint8_t *input, size_t size);

#endif
