// NIP-44 version 2, before base64: a version byte, a nonce, the padded text in ChaCha20, and an HMAC.
#ifndef MSECP_NIP44_H
#define MSECP_NIP44_H

#include "ct.h"

#define MSECP_NIP44_VERSION 2
#define MSECP_NIP44_MAX_TEXT 65535U

// A payload that starts this far past a multiple of 4 has its text at one, where it is copied by the word.
#define MSECP_NIP44_OFFSET 1U

// The size of the payload for a text of 1 to MSECP_NIP44_MAX_TEXT bytes.
size_t msecp_nip44_size(size_t text_size);

void msecp_nip44_seal(uint8_t *payload, const uint8_t key[32], const uint8_t nonce[32], const uint8_t *text,
                      size_t text_size);

typedef enum { MSECP_NIP44_OPENED, MSECP_NIP44_BAD_MAC, MSECP_NIP44_BAD_PADDING } msecp_nip44_verdict;

// `text` is at a multiple of 4, and holds a payload of `size` bytes from MSECP_NIP44_OFFSET on. `size` is at least
// msecp_nip44_size(1). This leaves the text at the start, and no other plaintext. The verdict and the text's size
// become public. *ascii tells whether the padded text is all ASCII.
msecp_nip44_verdict msecp_nip44_open(uint8_t *text, size_t size, const uint8_t key[32], size_t *text_size,
                                     msecp_mask *ascii);

#endif
