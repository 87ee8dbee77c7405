// One interface over the hash functions. Constant-time in the data; lengths are public.
// Like all of the core, these leave secrets on the stack below the caller, which clears it.
#ifndef MSECP_HASH_H
#define MSECP_HASH_H

#include "ct.h"

#define MSECP_MAX_DIGEST_SIZE 64
#define MSECP_MAX_BLOCK_SIZE 136

typedef union {
    uint32_t word[50];
    uint64_t lane[25];
} msecp_hash_state;

typedef struct {
    char name[12];
    uint8_t name_size, block_size, digest_size;
    bool big_endian;
    // The chaining value, which is as long as the digest. NULL for a sponge, which starts at zero.
    const uint32_t *initial;
    void (*absorb)(msecp_hash_state *state, const uint8_t *block);
    // SHA-2 only: absorbs the words at the start of `schedule`, which has room for SHA-512's and keeps them.
    void (*compress)(uint32_t *state, uint32_t *schedule);
} msecp_hash_algorithm;

extern const msecp_hash_algorithm msecp_hash_sha256, msecp_hash_sha512, msecp_hash_ripemd160, msecp_hash_keccak256;

typedef struct {
    msecp_hash_state state;
    uint8_t block[MSECP_MAX_BLOCK_SIZE];
    uint64_t length;
    size_t pending;  // the bytes in `block`
    const msecp_hash_algorithm *algorithm;
} msecp_hash;

void msecp_hash_init(msecp_hash *hash, const msecp_hash_algorithm *algorithm);

// Starts from the chaining value after one block. Not for a sponge.
void msecp_hash_resume(msecp_hash *hash, const msecp_hash_algorithm *algorithm, const uint32_t *midstate);

// Starts a BIP340 tagged hash.
void msecp_hash_init_tagged(msecp_hash *hash, const uint8_t *tag, size_t size);

// Quicker than an assignment, since it leaves out what the algorithm does not use.
void msecp_hash_copy(msecp_hash *to, const msecp_hash *from);

void msecp_hash_update(msecp_hash *hash, const uint8_t *data, size_t size);
void msecp_hash_update_byte(msecp_hash *hash, uint8_t byte);

// Uses the hash up.
void msecp_hash_finish(msecp_hash *hash, uint8_t *digest);

// All three steps. The digest may overlap the data.
void msecp_hash_once(uint8_t *digest, const msecp_hash_algorithm *algorithm, const uint8_t *data, size_t size);

// RIPEMD-160 of SHA-256. The first takes a running SHA-256, and uses it up.
void msecp_hash160_finish(msecp_hash *hash, uint8_t digest[20]);
void msecp_hash160(uint8_t digest[20], const uint8_t *data, size_t size);

#endif
