#include "hash.h"

#if !MSECP_SMALL

#include <string.h>

#include "bytes.h"
#include "keccak.h"
#include "ripemd160.h"
#include "sha256.h"
#include "sha512.h"

MSECP_INLINE void load_big_endian(uint32_t *words, const uint8_t *bytes, size_t count) {
#pragma GCC unroll 16
    for (size_t i = 0; i < count; i++) {
        words[i] = msecp_load_be32(bytes + 4 * i);
    }
}

static void sha256_compress(uint32_t *state, uint32_t *schedule) {  // NOLINT(readability-non-const-parameter)
    msecp_sha256_compress((msecp_sha256_state *)state, (const msecp_sha256_state *)state, schedule);
}

static void sha256_absorb(msecp_hash_state *state, const uint8_t *block) {
    uint32_t words[16];
    load_big_endian(words, block, 16);
    sha256_compress(state->word, words);
}

static void sha512_absorb(msecp_hash_state *state, const uint8_t *block) {
    uint32_t schedule[MSECP_SHA512_SCHEDULE_WORDS];
    load_big_endian(schedule, block, 32);
    msecp_sha512_compress(state->word, schedule);
}

static void ripemd160_absorb(msecp_hash_state *state, const uint8_t *block) {
    uint32_t words[16];
    for (size_t i = 0; i < 16; i++) {
        words[i] = msecp_load_le32(block + 4 * i);
    }
    msecp_ripemd160_compress(state->word, words);
}

static void keccak256_absorb(msecp_hash_state *state, const uint8_t *block) {
    for (size_t i = 0; i < 136 / 4; i++) {
        state->word[i] ^= msecp_load_le32(block + 4 * i);
    }
    msecp_keccak_permute(state->lane);
}

#define NAMED(name) name, sizeof(name) - 1

const msecp_hash_algorithm msecp_hash_sha256 = {
    NAMED("sha256"), 64, 32, true, msecp_sha256_initial.word, sha256_absorb, sha256_compress,
};
const msecp_hash_algorithm msecp_hash_sha512 = {
    NAMED("sha512"), 128, 64, true, msecp_sha512_initial, sha512_absorb, msecp_sha512_compress,
};
const msecp_hash_algorithm msecp_hash_ripemd160 = {
    NAMED("ripemd160"), 64, 20, false, msecp_ripemd160_initial, ripemd160_absorb, NULL,
};
const msecp_hash_algorithm msecp_hash_keccak256 = {
    NAMED("keccak256"), 136, 32, false, NULL, keccak256_absorb, NULL,
};

static bool is_sponge(const msecp_hash_algorithm *algorithm) {
    return algorithm->initial == NULL;
}

void msecp_hash_init(msecp_hash *hash, const msecp_hash_algorithm *algorithm) {
    if (is_sponge(algorithm)) {
        memset(&hash->state, 0, sizeof hash->state);
    } else {
        memcpy(&hash->state, algorithm->initial, algorithm->digest_size);
    }
    hash->length = 0;
    hash->pending = 0;
    hash->algorithm = algorithm;
}

void msecp_hash_resume(msecp_hash *hash, const msecp_hash_algorithm *algorithm, const uint32_t *midstate) {
    memcpy(&hash->state, midstate, algorithm->digest_size);
    hash->length = algorithm->block_size;
    hash->pending = 0;
    hash->algorithm = algorithm;
}

void msecp_hash_init_tagged(msecp_hash *hash, const uint8_t *tag, size_t size) {
    msecp_sha256 prefix;
    msecp_sha256_init_tagged(&prefix, tag, size);
    msecp_hash_resume(hash, &msecp_hash_sha256, prefix.state.word);
}

void msecp_hash_copy(msecp_hash *to, const msecp_hash *from) {
    memcpy(&to->state, &from->state, is_sponge(from->algorithm) ? sizeof to->state : from->algorithm->digest_size);
    memcpy(to->block, from->block, from->pending);
    to->length = from->length;
    to->pending = from->pending;
    to->algorithm = from->algorithm;
}

void msecp_hash_update(msecp_hash *hash, const uint8_t *data, size_t size) {
    const msecp_hash_algorithm *algorithm = hash->algorithm;
    hash->length += size;
    while (size != 0) {
        size_t taken = algorithm->block_size - hash->pending;
        const uint8_t *block = data;
        if (hash->pending != 0 || size < taken) {
            memcpy(hash->block + hash->pending, data, size < taken ? size : taken);
            if (size < taken) {
                hash->pending += size;
                return;
            }
            hash->pending = 0;
            block = hash->block;
        }
        algorithm->absorb(&hash->state, block);
        data += taken;
        size -= taken;
    }
}

void msecp_hash_update_byte(msecp_hash *hash, uint8_t byte) {
    hash->length++;
    hash->block[hash->pending++] = byte;
    if (hash->pending == hash->algorithm->block_size) {
        hash->pending = 0;
        hash->algorithm->absorb(&hash->state, hash->block);
    }
}

// Ends the last block with the length in bits, after one more block if the length does not fit.
static void append_length(msecp_hash *hash) {
    const msecp_hash_algorithm *algorithm = hash->algorithm;
    size_t size = algorithm->block_size;
    if (hash->pending >= size - size / 8) {
        algorithm->absorb(&hash->state, hash->block);
        memset(hash->block, 0, size);
    }
    uint32_t high = (uint32_t)(hash->length >> 29), low = (uint32_t)hash->length << 3;
    if (algorithm->big_endian) {
        msecp_store_be32(hash->block + size - 8, high);
        msecp_store_be32(hash->block + size - 4, low);
    } else {
        msecp_store_le32(hash->block + size - 8, low);
        msecp_store_le32(hash->block + size - 4, high);
    }
}

void msecp_hash_finish(msecp_hash *hash, uint8_t *digest) {
    const msecp_hash_algorithm *algorithm = hash->algorithm;
    memset(hash->block + hash->pending, 0, algorithm->block_size - hash->pending);
    if (is_sponge(algorithm)) {
        hash->block[hash->pending] = 0x01;
        hash->block[algorithm->block_size - 1] |= 0x80;
    } else {
        hash->block[hash->pending] = 0x80;
        append_length(hash);
    }
    algorithm->absorb(&hash->state, hash->block);
    size_t size = algorithm->digest_size;
    if (algorithm->big_endian) {
        for (size_t i = 0; i < size / 4; i++) {
            msecp_store_be32(digest + 4 * i, hash->state.word[i]);
        }
    } else {
        memcpy(digest, &hash->state, size);
    }
}

void msecp_hash_once(uint8_t *digest, const msecp_hash_algorithm *algorithm, const uint8_t *data, size_t size) {
    msecp_hash hash;
    msecp_hash_init(&hash, algorithm);
    msecp_hash_update(&hash, data, size);
    msecp_hash_finish(&hash, digest);
}

void msecp_hash160_finish(msecp_hash *hash, uint8_t digest[20]) {
    // The first digest goes straight to where the second hash keeps its pending bytes.
    msecp_hash_finish(hash, hash->block);
    msecp_hash_init(hash, &msecp_hash_ripemd160);
    hash->length = hash->pending = msecp_hash_sha256.digest_size;
    msecp_hash_finish(hash, digest);
}

void msecp_hash160(uint8_t digest[20], const uint8_t *data, size_t size) {
    msecp_hash hash;
    msecp_hash_init(&hash, &msecp_hash_sha256);
    msecp_hash_update(&hash, data, size);
    msecp_hash160_finish(&hash, digest);
}

#endif
