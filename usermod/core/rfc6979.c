// HMAC-DRBG on whole words. Each key's two padded blocks are compressed once, and those of the first key, which is
// zero, are constants. That leaves 16 compressions for a nonce, or 18 with extra data.
#include "rfc6979.h"

#include "sha256.h"
#include "words.h"

#define INNER_PAD 0x36363636U
#define OUTER_PAD 0x5C5C5C5CU

typedef struct {
    msecp_sha256_state inner, outer;  // the states after the key's two padded blocks
} hmac_key;

static const hmac_key zero_key = {
    {{0xF454DEAD, 0x9725214F, 0x90DAF2A0, 0xDF1228EA, 0x64E5750F, 0xA3924181, 0x824A932B, 0xF8E04E32}},
    {{0xD385480F, 0x7ABB6477, 0x37C9C538, 0x5DD82467, 0x8E043A72, 0x753434B0, 0xDEB82818, 0x361D45A6}},
};

typedef struct {
    const hmac_key *key;
    hmac_key derived_key;
    // V, padded as the 32 bytes that follow a key's block.
    union {
        uint32_t block[16];
        msecp_sha256_state value;
    };
    // The message V‖separator‖seed, padded in the same way.
    uint32_t text[48];
    size_t text_words;
} generator;

// V = HMAC(K, V)
static void next_value(generator *g) {
    msecp_sha256_compress(&g->value, &g->key->inner, g->block);
    msecp_sha256_compress(&g->value, &g->key->outer, g->block);
}

static void absorb_key(msecp_sha256_state *r, const msecp_sha256_state *key, uint32_t pad) {
    uint32_t padded[16];
    MSECP_UNROLL
    for (size_t i = 0; i < 8; i++) {
        padded[i] = key->word[i] ^ pad;
        padded[i + 8] = pad;
    }
    msecp_sha256_compress(r, &msecp_sha256_initial, padded);
}

// Puts the seed in the text, one byte late to leave room for the separator.
static void set_seed(generator *g, const msecp_u256 *const parts[], size_t count) {
    uint32_t *word = &g->text[8];
    uint32_t carry = 0;
    for (size_t part = 0; part < count; part++, word += 8) {
        MSECP_UNROLL
        for (size_t i = 0; i < 8; i++) {
            uint32_t next = parts[part]->word[7 - i];
            word[i] = carry | next >> 8;
            carry = next << 24;
        }
    }
    *word++ = carry | 0x00800000U;
    g->text_words = (count + 3) / 2 * 16;
    // Volatile, or this becomes a call to a memset that goes byte by byte.
    for (volatile uint32_t *zero = word; zero != &g->text[g->text_words - 1]; zero++) {
        *zero = 0;
    }
    g->text[g->text_words - 1] = (uint32_t)(64 + 33 + 32 * count) * 8;
}

// K = HMAC(K, V‖separator‖seed), then V = HMAC(K, V)
static void next_key(generator *g, uint32_t separator) {
    msecp_copy_8_words(g->text, g->block);
    g->text[8] |= separator << 24;

    // While V is in the text, its place holds the inner hash and then the new key.
    const msecp_sha256_state *state = &g->key->inner;
    for (size_t i = 0; i < g->text_words; i += 16) {
        msecp_sha256_compress(&g->value, state, &g->text[i]);
        state = &g->value;
    }
    msecp_sha256_compress(&g->value, &g->key->outer, g->block);
    absorb_key(&g->derived_key.inner, &g->value, INNER_PAD);
    absorb_key(&g->derived_key.outer, &g->value, OUTER_PAD);
    g->key = &g->derived_key;

    msecp_copy_8_words(g->block, g->text);
    next_value(g);
}

void msecp_rfc6979_nonce(msecp_scalar *k, const msecp_scalar *secret, const msecp_scalar *digest,
                         const msecp_u256 *extra, uint32_t skip) {
    generator g;
    g.key = &zero_key;
    MSECP_UNROLL
    for (size_t i = 0; i < 8; i++) {
        g.block[i] = 0x01010101;
        g.block[i + 8] = 0;
    }
    g.block[8] = 0x80000000;
    g.block[15] = (64 + 32) * 8;

    const msecp_u256 *const seed[] = {secret, digest, extra};
    set_seed(&g, seed, extra == NULL ? 2 : 3);
    next_key(&g, 0);
    next_key(&g, 1);
    for (;;) {
        next_value(&g);
        msecp_reverse_8_words(k->word, g.value.word);
        // Fewer than one candidate in 2^127 is out of range, and one that is tells nothing about the next.
        if (msecp_reveal(msecp_u256_less(k, &msecp_group_order) & ~msecp_u256_is_zero(k)) && skip-- == 0) {
            return;
        }
        set_seed(&g, seed, 0);
        next_key(&g, 0);
    }
}
