// ChaCha20-Poly1305 (RFC 8439). The output starts where the input does or lies apart from it.
#ifndef MSECP_AEAD_H
#define MSECP_AEAD_H

#include "chacha20.h"
#include "poly1305.h"

typedef struct {
    const uint8_t *key;    // 32 bytes
    const uint8_t *nonce;  // 12 bytes
    const uint8_t *associated;
    size_t associated_size;
} msecp_aead;

// For a text that comes in pieces. In between, the caller applies the cipher and gives the ciphertext to the MAC.
void msecp_aead_start(const msecp_aead *aead, msecp_chacha20 *cipher, msecp_poly1305 *mac);
void msecp_aead_finish(msecp_poly1305 *mac, uint8_t tag[MSECP_POLY1305_SIZE], size_t associated_size, size_t size);

// `size` is that of the plaintext. The sealed text is the ciphertext and then the tag.
void msecp_aead_encrypt(const msecp_aead *aead, uint8_t *sealed, const uint8_t *plaintext, size_t size);

// False, with nothing written, if the tag is wrong. That becomes public.
bool msecp_aead_decrypt(const msecp_aead *aead, uint8_t *plaintext, const uint8_t *sealed, size_t size);

#endif
