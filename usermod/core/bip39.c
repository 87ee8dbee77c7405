#include "bip39.h"

#if !MSECP_SMALL

#include <string.h>

#include "hash.h"
#include "text.h"

#define LIST_WORDS 2048U
#define INDEX_BITS 11U
#define NOT_A_LETTER 31U

// A spelling holds twelve letters and none is zero, so a longer word cannot pass for one of eight.
MSECP_INLINE msecp_spelling append_letter(msecp_spelling word, uint32_t letter) {
    return (msecp_spelling){word.low << 5 | letter, word.high << 5 | word.low >> 27};
}

MSECP_INLINE msecp_spelling next_in_list(msecp_word_list *list) {
    msecp_spelling word = {0, 0};
    const uint8_t *end = list->text + list->size;
    while (list->text != end) {
        uint32_t c = *list->text++;
        if (c < 'a') {
            break;
        }
        word = append_letter(word, c & 31);
    }
    list->size = (size_t)(end - list->text);
    return word;
}

// One bit for each four bytes of entropy, at the top of a byte.
static uint32_t checksum(const msecp_phrase *phrase) {
    uint8_t digest[32];
    msecp_hash_once(digest, &msecp_hash_sha256, phrase->entropy, phrase->entropy_size);
    return digest[0] & (0xff00U >> phrase->entropy_size / 4);
}

void msecp_phrase_from_entropy(msecp_phrase *phrase, msecp_word_list list, const uint8_t *entropy, size_t size) {
    uint32_t indices[MSECP_BIP39_MAX_WORDS];
    size_t count = size / 4 * 3;
    memset(phrase, 0, sizeof *phrase);
    memcpy(phrase->entropy, entropy, size);
    phrase->count = count;
    phrase->entropy_size = size;
    phrase->entropy[size] = (uint8_t)checksum(phrase);
    for (size_t i = 0; i < count; i++) {
        size_t bit = INDEX_BITS * i;
        indices[i] = msecp_load_be32(phrase->entropy + bit / 8) << bit % 8 >> (32 - INDEX_BITS);
    }
    for (uint32_t index = 0; index < LIST_WORDS; index++) {
        msecp_spelling listed = next_in_list(&list);
        for (size_t i = 0; i < count; i++) {
            msecp_mask match = msecp_mask_if_less(indices[i] ^ index, 1);
            phrase->words[i].low |= match & listed.low;
            phrase->words[i].high |= match & listed.high;
        }
    }
}

// Every character is offered to every word's place, so that the lengths of the words stay secret.
static void split(msecp_phrase *phrase, const uint8_t *text, size_t size) {
    msecp_spelling word = {0, 0};
    msecp_mask after_space = UINT32_MAX;
    uint32_t count = 0;
    for (size_t at = 0; at < size; at++) {
        uint32_t c = msecp_to_lower(text[at]);
        msecp_mask space = msecp_is_space(c);
        count -= after_space & ~space;
        word = append_letter(word, msecp_choose(msecp_mask_if_within(c, 'a', 'z'), c & 31, NOT_A_LETTER));
        word = (msecp_spelling){word.low & ~space, word.high & ~space};
        uint32_t place = count & ~space;
        for (uint32_t i = 0; i < MSECP_BIP39_MAX_WORDS; i++) {
            msecp_mask here = msecp_mask_if_less(place ^ (i + 1), 1);
            phrase->words[i].low = msecp_choose(here, word.low, phrase->words[i].low);
            phrase->words[i].high = msecp_choose(here, word.high, phrase->words[i].high);
        }
        after_space = space;
    }
    phrase->count = msecp_reveal_size(count);
}

// Gives each word's index plus one, or zero if the list lacks it.
static void look_up(uint32_t *found, const msecp_phrase *phrase, msecp_word_list list) {
    size_t count = phrase->count;
    for (uint32_t from_one = 1; from_one <= LIST_WORDS; from_one++) {
        msecp_spelling listed = next_in_list(&list);
        for (size_t i = 0; i < count; i++) {
            msecp_spelling word = phrase->words[i];
            found[i] |= from_one & msecp_mask_if_zero((word.low ^ listed.low) | (word.high ^ listed.high));
        }
    }
}

const char *msecp_phrase_parse(msecp_phrase *phrase, msecp_word_list list, const uint8_t *text, size_t size,
                               size_t *detail) {
    if (!msecp_reveal(msecp_is_ascii(text, size))) {
        return "has a character outside ASCII: a word that is not English, or a no-break space";
    }
    memset(phrase, 0, sizeof *phrase);
    split(phrase, text, size);
    for (size_t entropy_size = 16; entropy_size <= 32; entropy_size += 4) {
        if (phrase->count == entropy_size / 4 * 3) {
            phrase->entropy_size = entropy_size;
        }
    }
    if (phrase->entropy_size == 0) {
        *detail = phrase->count;
        return "has %u words, not 12, 15, 18, 21 or 24";
    }
    uint32_t found[MSECP_BIP39_MAX_WORDS] = {0};
    look_up(found, phrase, list);
    for (size_t i = 0; i < phrase->count; i++) {
        if (msecp_reveal(msecp_mask_if_zero(found[i]))) {
            *detail = i + 1;
            return "word %u is not in the English word list";
        }
        size_t bit = INDEX_BITS * i;
        uint8_t *at = phrase->entropy + bit / 8;
        msecp_store_be32(at, msecp_load_be32(at) | (found[i] - 1) << (32 - INDEX_BITS) >> bit % 8);
    }
    if (!msecp_reveal(msecp_mask_if_zero(checksum(phrase) ^ phrase->entropy[phrase->entropy_size]))) {
        return "has a wrong checksum: a word is mistaken or out of order";
    }
    return NULL;
}

// Moves the whole text along by one character, or leaves it.
static void prepend_if(uint32_t text[MSECP_BIP39_MAX_TEXT / 4], uint32_t c, msecp_mask mask) {
    for (size_t i = 0; i < MSECP_BIP39_MAX_TEXT / 4; i++) {
        uint32_t four = text[i];
        text[i] = msecp_choose(mask, four << 8 | c, four);
        c = four >> 24;
    }
}

size_t msecp_phrase_spell(uint8_t text[MSECP_BIP39_MAX_TEXT], const msecp_phrase *phrase) {
    uint32_t built[MSECP_BIP39_MAX_TEXT / 4] = {0}, size = 0;
    for (size_t i = phrase->count; i-- != 0;) {
        msecp_spelling word = phrase->words[i];
        for (int letter = 0; letter < 8; letter++) {
            msecp_mask present = msecp_mask_if_less(0, word.low & 31);
            prepend_if(built, 0x60 | (word.low & 31), present);
            size -= present;
            word = (msecp_spelling){word.low >> 5 | word.high << 27, word.high >> 5};
        }
        if (i != 0) {
            prepend_if(built, ' ', UINT32_MAX);
            size++;
        }
    }
    for (size_t i = 0; i < MSECP_BIP39_MAX_TEXT / 4; i++) {
        msecp_store_le32(text + 4 * i, built[i]);
    }
    return msecp_reveal_size(size);
}

#endif
