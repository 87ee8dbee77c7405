// HMAC-DRBG on whole words. Each key's two padded blocks are compressed once, and those of the first key, which is
// zero, are constants. That leaves 16 compressions for a nonce, or 18 with extra data. Two of them need
// no new message schedule: the first V's is a constant, and both keys are made from the same end of the seed.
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

// The first V as a padded block, and where there is room the rest of its schedule.
static const uint32_t first_value[MSECP_SMALL ? 16 : 64] = {
    0x01010101, 0x01010101, 0x01010101,
    0x01010101, 0x01010101, 0x01010101,
    0x01010101, 0x01010101, MSECP_SHA256_PADDING_OF_96,
#if !MSECP_SMALL
    0x43636363, 0x45436363, 0x21307468,
    0x212FFE34, 0x7814BC06, 0x443842B0,
    0x0D015C8A, 0x7E83A8EF, 0x4B1A6ADA,
    0xC2A664E3, 0x9954A8A8, 0x76F1ECA4,
    0x059F4D5A, 0xD8DC6667, 0xCE4ACF04,
    0x211608B8, 0x5B55709F, 0x6D59C35F,
    0x42579D19, 0x2DA17A02, 0x06D3A8D0,
    0xE765F756, 0x0AA1CA87, 0x46957AF9,
    0xDB6F6BAB, 0x7F624AD3, 0x5CA7339B,
    0x51DFF499, 0x39E2F2F2, 0x8BDF2603,
    0x325852B1, 0xDE6489E7, 0xC16035A0,
    0x7D8190E2, 0x0FFB991F, 0xACDA5207,
    0x1F5A3494, 0xFB0717D6, 0xEAC78348,
    0x0756D938, 0xC68F287F, 0x38E43A26,
    0x4041530B, 0x6B872150, 0x98CB9BBF,
    0x5BC3792B, 0xEE46E939, 0xCD60DF34,
#endif
};

typedef struct {
    const hmac_key *key;
    hmac_key derived_key;
    // V, which is also the start of its own padded block and of that block's schedule.
    union {
        msecp_sha256_state value;
        uint32_t schedule[64];
    };
    // The padded message V‖separator‖seed, each block at the start of its schedule.
    uint32_t text[3][64];
    size_t text_blocks;
} generator;

// Replaces V with the hash that begins at this state and ends with V.
static void hash_value(generator *g, const msecp_sha256_state *state) {
    msecp_sha256_expand_padded(g->schedule);
    msecp_sha256_mix(&g->value, state, g->schedule);
}

static void absorb_key(msecp_sha256_state *r, const msecp_sha256_state *key, uint32_t pad) {
    uint32_t schedule[64];
    MSECP_UNROLL
    for (size_t i = 0; i < 8; i++) {
        schedule[i] = key->word[i] ^ pad;
        schedule[i + 8] = pad;
    }
    msecp_sha256_expand(schedule);
    msecp_sha256_mix(r, &msecp_sha256_initial, schedule);
}

// The text's words from 32·index bytes on.
static uint32_t *half_block(generator *g, size_t index) {
    return &g->text[index / 2][index % 2 * 8];
}

// Puts the seed in the text, one byte late to leave room for the separator.
static void set_seed(generator *g, const msecp_u256 *const parts[], size_t count) {
    uint32_t carry = 0;
    for (size_t part = 0; part < count; part++) {
        uint32_t *word = half_block(g, part + 1);
        MSECP_UNROLL
        for (size_t i = 0; i < 8; i++) {
            uint32_t next = parts[part]->word[7 - i];
            word[i] = carry | next >> 8;
            carry = next << 24;
        }
    }
    g->text_blocks = (count + 3) / 2;
    uint32_t *length = &g->text[g->text_blocks - 1][15];
    // Volatile, or the loop becomes a call to a memset that goes byte by byte.
    volatile uint32_t *word = half_block(g, count + 1);
    *word++ = carry | 0x00800000U;
    while (word != length) {
        *word++ = 0;
    }
    *length = (uint32_t)(64 + 33 + 32 * count) * 8;
    for (size_t i = 1; i < g->text_blocks; i++) {
        msecp_sha256_expand(g->text[i]);
    }
}

// K = HMAC(K, V‖separator‖seed), then V = HMAC(K, V)
static void next_key(generator *g, uint32_t separator) {
    bool first = g->key == &zero_key;
    msecp_copy_8_words(g->text[0], g->value.word);
    g->text[0][8] |= separator << 24;
    msecp_sha256_expand(g->text[0]);

    // While V is in the text, its place holds the inner hash and then the new key.
    for (size_t i = 0; i < g->text_blocks; i++) {
        msecp_sha256_mix(&g->value, i == 0 ? &g->key->inner : &g->value, g->text[i]);
    }
    hash_value(g, &g->key->outer);
    absorb_key(&g->derived_key.inner, &g->value, INNER_PAD);
    absorb_key(&g->derived_key.outer, &g->value, OUTER_PAD);
    g->key = &g->derived_key;

    const uint32_t *known = !MSECP_SMALL && first ? first_value : NULL;
    if (known != NULL) {
        msecp_sha256_mix(&g->value, &g->key->inner, known);
    } else {
        msecp_copy_8_words(g->value.word, g->text[0]);
        hash_value(g, &g->key->inner);
    }
    hash_value(g, &g->key->outer);
}

void msecp_rfc6979_nonce(msecp_scalar *k, const msecp_scalar *secret, const msecp_scalar *digest,
                         const msecp_u256 *extra, uint32_t skip) {
    generator g;
    g.key = &zero_key;
    msecp_copy_8_words(g.schedule, first_value);
    msecp_copy_8_words(&g.schedule[8], first_value + 8);

    const msecp_u256 *const seed[] = {secret, digest, extra};
    set_seed(&g, seed, extra == NULL ? 2 : 3);
    next_key(&g, 0);
    next_key(&g, 1);
    for (;;) {
        hash_value(&g, &g.key->inner);
        hash_value(&g, &g.key->outer);
        msecp_reverse_8_words(k->word, g.value.word);
        // Fewer than one candidate in 2^127 is out of range, and one that is tells nothing about the next.
        if (msecp_reveal(msecp_u256_less(k, &msecp_group_order) & ~msecp_u256_is_zero(k)) && skip-- == 0) {
            return;
        }
        set_seed(&g, seed, 0);
        next_key(&g, 0);
    }
}
