// What `bip39` does to secret words.
#include "binding/hashes.h"

#if !MSECP_SMALL

#include <string.h>

#include "core/bip39.h"
#include "core/text.h"

// The longest clean phrase has 215 characters.
#define MAX_TYPED 1024U

static msecp_word_list arg_word_list(const msecp_call *call) {
    msecp_span list = msecp_arg_buffer(call, 0);
    return (msecp_word_list){list.data, list.size};
}

static msecp_span arg_typed(const msecp_call *call, size_t index) {
    msecp_span text = msecp_arg_text(call, index);
    if (text.size > MAX_TYPED) {
        msecp_raise_value(call, index, "is longer than %u bytes", MAX_TYPED);
    }
    return text;
}

MSECP_FUNCTION(msecp_py_phrase_from_entropy, "words entropy wipeable", 2, MSECP_SECRET_SHA512) {
    msecp_word_list list = arg_word_list(call);
    msecp_span entropy = msecp_arg_buffer(call, 1);
    if (entropy.size < 16 || entropy.size > 32 || entropy.size % 4 != 0) {
        return msecp_reject(call, 1, "must be 16, 20, 24, 28 or 32 bytes");
    }
    uint8_t *text = NULL;
    mp_obj_t result = msecp_new_text(MSECP_BIP39_MAX_TEXT, msecp_arg_flag(call, 2, false), &text);
    msecp_phrase phrase;
    msecp_phrase_from_entropy(&phrase, list, entropy.data, entropy.size);
    return msecp_truncate(result, msecp_phrase_spell(text, &phrase));
}

// Checks the phrase, and gives what `write` makes of it in a bytearray.
static mp_obj_t read_phrase(msecp_call *call, size_t capacity, size_t (*write)(uint8_t *, const msecp_phrase *)) {
    msecp_word_list list = arg_word_list(call);
    msecp_span text = arg_typed(call, 1);
    uint8_t *output = NULL;
    mp_obj_t result = msecp_new_text(capacity, true, &output);
    msecp_phrase phrase;
    size_t detail = 0;
    const char *problem = msecp_phrase_parse(&phrase, list, text.data, text.size, &detail);
    if (problem != NULL) {
        return msecp_reject_with(call, 1, problem, detail);
    }
    return msecp_truncate(result, write(output, &phrase));
}

static size_t write_entropy(uint8_t *entropy, const msecp_phrase *phrase) {
    memcpy(entropy, phrase->entropy, phrase->entropy_size);
    return phrase->entropy_size;
}

MSECP_FUNCTION(msecp_py_phrase_to_entropy, "words phrase", 2, MSECP_SECRET_SHA512) {
    return read_phrase(call, 32, write_entropy);
}

MSECP_FUNCTION(msecp_py_phrase_clean, "words phrase", 2, MSECP_SECRET_SHA512) {
    return read_phrase(call, MSECP_BIP39_MAX_TEXT, msecp_phrase_spell);
}

MSECP_FUNCTION(msecp_py_phrase_salt, "passphrase normalized", 2, MSECP_SECRET_LIGHT) {
    static const char prefix[8] = {'m', 'n', 'e', 'm', 'o', 'n', 'i', 'c'};
    msecp_span passphrase = arg_typed(call, 0);
    bool normalized = msecp_arg_flag(call, 1, false);
    uint8_t *salt = NULL;
    mp_obj_t result = msecp_new_text(sizeof prefix + passphrase.size, true, &salt);
    if (!normalized && !msecp_reveal(msecp_is_ascii(passphrase.data, passphrase.size))) {
        return msecp_reject(call, 0, "is not ASCII: convert it to NFKD elsewhere, then pass normalized=True");
    }
    memcpy(salt, prefix, sizeof prefix);
    if (passphrase.size != 0) {
        memcpy(salt + sizeof prefix, passphrase.data, passphrase.size);
    }
    return result;
}

#endif
