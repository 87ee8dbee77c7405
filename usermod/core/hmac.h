// HMAC (RFC 2104), and the key derivations on it: HKDF (RFC 5869) and PBKDF2 (RFC 8018). Not for a sponge.
#ifndef MSECP_HMAC_H
#define MSECP_HMAC_H

#include "hash.h"

#define MSECP_HKDF_MAX_DIGESTS 255

// The key, as the chaining values after its two padded blocks.
typedef struct {
    uint32_t inner[MSECP_MAX_DIGEST_SIZE / 4], outer[MSECP_MAX_DIGEST_SIZE / 4];
} msecp_hmac_key;

// Derives the key, and starts `hash` for the message, which goes in through msecp_hash_update.
void msecp_hmac_init(msecp_hash *hash, msecp_hmac_key *key, const msecp_hash_algorithm *algorithm,
                     const uint8_t *secret, size_t size);

// Uses the hash up. The key stays good.
void msecp_hmac_finish(msecp_hash *hash, const msecp_hmac_key *key, uint8_t *digest);

// The output does not overlap `info`. HKDF's first step is a plain HMAC.
void msecp_hkdf_expand(uint8_t *output, size_t size, const msecp_hash_algorithm *algorithm, const uint8_t *secret,
                       size_t secret_size, const uint8_t *info, size_t info_size);

// PBKDF2 over SHA-2, which the caller advances a few iterations at a time.
typedef struct {
    msecp_hash salted;
    msecp_hmac_key key;
    uint32_t last[MSECP_MAX_DIGEST_SIZE / 4], sum[MSECP_MAX_DIGEST_SIZE / 4];
} msecp_pbkdf2;

void msecp_pbkdf2_init(msecp_pbkdf2 *pbkdf2, const msecp_hash_algorithm *algorithm, const uint8_t *password,
                       size_t password_size, const uint8_t *salt, size_t salt_size);

// Runs the first iteration of an output block, and the others. Blocks are numbered from 1.
void msecp_pbkdf2_start(msecp_pbkdf2 *pbkdf2, uint32_t number);
void msecp_pbkdf2_iterate(msecp_pbkdf2 *pbkdf2, size_t iterations);

// Writes the block, which is as long as a digest.
void msecp_pbkdf2_read(const msecp_pbkdf2 *pbkdf2, uint8_t *output);

#endif
