#include "hmac.h"

#if !MSECP_SMALL

#include <string.h>

#include "bytes.h"
#include "sha512.h"
#include "words.h"

// Xors the padding into the key's block, and gives the chaining value after that block.
static void absorb_key(uint32_t *midstate, msecp_hash *hash, uint32_t padding) {
    const msecp_hash_algorithm *algorithm = hash->algorithm;
    uint8_t *block = hash->block;
    for (size_t i = 0, size = algorithm->block_size; i < size; i += 4) {
        msecp_store_aligned(block + i, msecp_load_aligned(block + i) ^ padding);
    }
    memcpy(&hash->state, algorithm->initial, algorithm->digest_size);
    algorithm->absorb(&hash->state, block);
    memcpy(midstate, &hash->state, algorithm->digest_size);
}

void msecp_hmac_init(msecp_hash *hash, msecp_hmac_key *key, const msecp_hash_algorithm *algorithm,
                     const uint8_t *secret, size_t size) {
    msecp_hash_init(hash, algorithm);
    if (size > algorithm->block_size) {
        msecp_hash_update(hash, secret, size);
        msecp_hash_finish(hash, hash->block);
        size = algorithm->digest_size;
    } else if (size != 0) {
        memcpy(hash->block, secret, size);
    }
    memset(hash->block + size, 0, algorithm->block_size - size);
    absorb_key(key->outer, hash, 0x5c5c5c5c);
    absorb_key(key->inner, hash, 0x5c5c5c5c ^ 0x36363636);
    msecp_hash_resume(hash, algorithm, key->inner);
}

void msecp_hmac_finish(msecp_hash *hash, const msecp_hmac_key *key, uint8_t *digest) {
    // The inner digest goes straight to where the outer hash keeps its pending bytes.
    size_t size = hash->algorithm->digest_size;
    msecp_hash_finish(hash, hash->block);
    msecp_hash_resume(hash, hash->algorithm, key->outer);
    hash->pending = size;
    hash->length += size;
    msecp_hash_finish(hash, digest);
}

void msecp_hkdf_expand(uint8_t *output, size_t size, const msecp_hash_algorithm *algorithm, const uint8_t *secret,
                       size_t secret_size, const uint8_t *info, size_t info_size) {
    msecp_hash hash;
    msecp_hmac_key key;
    uint8_t digest[MSECP_MAX_DIGEST_SIZE];
    msecp_hmac_init(&hash, &key, algorithm, secret, secret_size);
    for (uint8_t number = 1; size != 0; number++) {
        msecp_hash_update(&hash, info, info_size);
        msecp_hash_update(&hash, &number, 1);
        msecp_hmac_finish(&hash, &key, digest);
        size_t taken = size < algorithm->digest_size ? size : algorithm->digest_size;
        memcpy(output, digest, taken);
        output += taken;
        size -= taken;
        msecp_hash_resume(&hash, algorithm, key.inner);
        msecp_hash_update(&hash, digest, algorithm->digest_size);
    }
}

void msecp_pbkdf2_init(msecp_pbkdf2 *pbkdf2, const msecp_hash_algorithm *algorithm, const uint8_t *password,
                       size_t password_size, const uint8_t *salt, size_t salt_size) {
    msecp_hmac_init(&pbkdf2->salted, &pbkdf2->key, algorithm, password, password_size);
    msecp_hash_update(&pbkdf2->salted, salt, salt_size);
}

void msecp_pbkdf2_start(msecp_pbkdf2 *pbkdf2, uint32_t number) {
    msecp_hash hash;
    uint8_t suffix[4];
    msecp_store_be32(suffix, number);
    msecp_hash_copy(&hash, &pbkdf2->salted);
    msecp_hash_update(&hash, suffix, sizeof suffix);
    msecp_hmac_finish(&hash, &pbkdf2->key, hash.block);
    memcpy(pbkdf2->last, &hash.state, hash.algorithm->digest_size);
    memcpy(pbkdf2->sum, &hash.state, hash.algorithm->digest_size);
}

MSECP_INLINE void copy_words(uint32_t *to, const uint32_t *from, size_t count) {
    for (size_t i = 0; i < count; i += 8) {
        msecp_copy_8_words(to + i, from + i);
    }
}

// Both halves of an iteration hash one digest after one key block, so they share one padded block, kept as words.
void msecp_pbkdf2_iterate(msecp_pbkdf2 *pbkdf2, size_t iterations) {
    const msecp_hash_algorithm *algorithm = pbkdf2->salted.algorithm;
    size_t count = algorithm->digest_size == 64 ? 16 : 8;  // words in a digest
    uint32_t state[MSECP_MAX_DIGEST_SIZE / 4], block[MSECP_SHA512_SCHEDULE_WORDS];
    memset(block, 0, algorithm->block_size);
    copy_words(block, pbkdf2->last, count);
    block[count] = 0x80000000;
    block[2 * count - 1] = 8U * (algorithm->block_size + algorithm->digest_size);
    for (; iterations != 0; iterations--) {
        copy_words(state, pbkdf2->key.inner, count);
        algorithm->compress(state, block);
        copy_words(block, state, count);
        copy_words(state, pbkdf2->key.outer, count);
        algorithm->compress(state, block);
        for (size_t i = 0; i < count; i++) {
            block[i] = state[i];
            pbkdf2->sum[i] ^= state[i];
        }
    }
    copy_words(pbkdf2->last, block, count);
}

void msecp_pbkdf2_read(const msecp_pbkdf2 *pbkdf2, uint8_t *output) {
    for (size_t i = 0; i < pbkdf2->salted.algorithm->digest_size / 4U; i++) {
        msecp_store_be32(output + 4 * i, pbkdf2->sum[i]);
    }
}

#endif
