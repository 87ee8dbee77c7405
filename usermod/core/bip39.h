// BIP39 phrases. Every look-up reads the whole word list. The count of words and the length of a text are public.
#ifndef MSECP_BIP39_H
#define MSECP_BIP39_H

#include "ct.h"

#define MSECP_BIP39_MAX_WORDS 24U
#define MSECP_BIP39_MAX_TEXT (9U * MSECP_BIP39_MAX_WORDS)

// 2,048 words of one to eight small letters, each followed by one character of white space.
typedef struct {
    const uint8_t *text;
    size_t size;
} msecp_word_list;

// Five bits a letter, the last letter lowest.
typedef struct {
    uint32_t low, high;
} msecp_spelling;

typedef struct {
    size_t count;
    msecp_spelling words[MSECP_BIP39_MAX_WORDS];
    size_t entropy_size;
    uint8_t entropy[36];  // followed by the checksum
} msecp_phrase;

// size is 16, 20, 24, 28 or 32.
void msecp_phrase_from_entropy(msecp_phrase *phrase, msecp_word_list list, const uint8_t *entropy, size_t size);

// Takes any white space and either case. Returns NULL, or what is wrong with the text, which becomes public.
// That is a format, whose number, if it has one, is *detail.
const char *msecp_phrase_parse(msecp_phrase *phrase, msecp_word_list list, const uint8_t *text, size_t size,
                               size_t *detail);

// Writes small letters and single spaces, then zeros. Returns the length.
size_t msecp_phrase_spell(uint8_t text[MSECP_BIP39_MAX_TEXT], const msecp_phrase *phrase);

#endif
