// SHA-256. Constant-time in the data; lengths are public.
#ifndef MSECP_SHA256_H
#define MSECP_SHA256_H

#include "u256.h"

// The chaining value between blocks, and so also a digest: most significant word first.
typedef struct {
    uint32_t word[8];
} msecp_sha256_state;

typedef struct {
    msecp_sha256_state state;
    uint32_t block[16];  // the bytes not yet compressed, as big-endian words
    uint64_t length;
} msecp_sha256;

extern const msecp_sha256_state msecp_sha256_initial;

// r = the state after one more block of big-endian words. r may alias the state or lie within the block.
void msecp_sha256_compress(msecp_sha256_state *r, const msecp_sha256_state *state, const uint32_t block[16]);

// Its two steps, for a caller that can reuse a schedule of 64 words. The first completes one from its first 16.
void msecp_sha256_expand(uint32_t *schedule);
void msecp_sha256_mix(msecp_sha256_state *r, const msecp_sha256_state *state, const uint32_t *schedule);

// The second half of a block that ends a message of 96 bytes, as in each HMAC of 32 bytes.
#define MSECP_SHA256_PADDING_OF_96 0x80000000, 0, 0, 0, 0, 0, 0, 96 * 8

// A faster msecp_sha256_expand for such a block.
void msecp_sha256_expand_padded(uint32_t *schedule);

void msecp_sha256_init(msecp_sha256 *hash);

// Starts from the state after one block: a tagged hash's prefix, or an HMAC key.
void msecp_sha256_resume(msecp_sha256 *hash, const msecp_sha256_state *midstate);

// Starts a BIP340 tagged hash. For a fixed tag, resuming from a constant saves two blocks.
void msecp_sha256_init_tagged(msecp_sha256 *hash, const uint8_t *tag, size_t size);

void msecp_sha256_update(msecp_sha256 *hash, const uint8_t *data, size_t size);

// Takes the value's 32 big-endian bytes. The length so far is a multiple of 32.
void msecp_sha256_update_u256(msecp_sha256 *hash, const msecp_u256 *value);

// Both use the hash up. The first reads the digest as a big-endian number.
void msecp_sha256_finish_u256(msecp_sha256 *hash, msecp_u256 *digest);
void msecp_sha256_finish(msecp_sha256 *hash, uint8_t digest[32]);

#endif
