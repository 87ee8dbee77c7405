#include "sha256.h"

#include <string.h>

#include "words.h"

const msecp_sha256_state msecp_sha256_initial = {
    {0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A, 0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19}};

void msecp_sha256_resume(msecp_sha256 *hash, const msecp_sha256_state *midstate) {
    msecp_copy_8_words(hash->state.word, midstate->word);
    hash->length = 64;
}

void msecp_sha256_init(msecp_sha256 *hash) {
    msecp_sha256_resume(hash, &msecp_sha256_initial);
    hash->length = 0;
}

void msecp_sha256_init_tagged(msecp_sha256 *hash, const uint8_t *tag, size_t size) {
    msecp_u256 digest;
    msecp_sha256_init(hash);
    msecp_sha256_update(hash, tag, size);
    msecp_sha256_finish_u256(hash, &digest);
    msecp_sha256_init(hash);
    msecp_sha256_update_u256(hash, &digest);
    msecp_sha256_update_u256(hash, &digest);
}

static void compress(msecp_sha256 *hash) {
    msecp_sha256_compress(&hash->state, &hash->state, hash->block);
}

// A word that is not yet full holds its bytes at its low end.
void msecp_sha256_update(msecp_sha256 *hash, const uint8_t *data, size_t size) {
    size_t used = (size_t)hash->length % 64;
    hash->length += size;
    while (size != 0) {
        uint32_t *word = &hash->block[used / 4];
        size_t taken = 1;
        if (!MSECP_SMALL && used % 4 == 0 && size >= 4) {
            taken = (size < 64 - used ? size : 64 - used) & ~(size_t)3;
            for (const uint8_t *from = data; from != data + taken; from += 4) {
                *word++ = (uint32_t)from[0] << 24 | (uint32_t)from[1] << 16 | (uint32_t)from[2] << 8 | from[3];
            }
        } else {
            *word = (used % 4 == 0 ? 0 : *word << 8) | *data;
        }
        data += taken;
        size -= taken;
        used = (used + taken) % 64;
        if (used == 0) {
            compress(hash);
        }
    }
}

void msecp_sha256_update_u256(msecp_sha256 *hash, const msecp_u256 *value) {
    size_t used = (size_t)hash->length % 64;
    hash->length += 32;
    msecp_reverse_8_words(&hash->block[used / 4], value->word);
    if (used != 0) {
        compress(hash);
    }
}

void msecp_sha256_finish_u256(msecp_sha256 *hash, msecp_u256 *digest) {
    size_t used = (size_t)hash->length % 64;
    size_t next = used / 4;
    uint32_t last = used % 4 == 0 ? 0 : hash->block[next] << 8;
    hash->block[next++] = (last | 0x80U) << (24 - 8 * (used % 4));
    memset(&hash->block[next], 0, (16 - next) * sizeof(uint32_t));
    if (next > 14) {
        compress(hash);
        memset(hash->block, 0, sizeof hash->block);
    }
    hash->block[14] = (uint32_t)(hash->length >> 29);
    hash->block[15] = (uint32_t)hash->length << 3;
    compress(hash);
    msecp_reverse_8_words(digest->word, hash->state.word);
}

void msecp_sha256_finish(msecp_sha256 *hash, uint8_t digest[32]) {
    msecp_u256 value;
    msecp_sha256_finish_u256(hash, &value);
    msecp_u256_to_bytes(digest, &value);
}
