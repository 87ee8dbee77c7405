// The members of `_microsecp_hashes`, and the helpers that its files share.
#ifndef MSECP_HASHES_H
#define MSECP_HASHES_H

#include "binding/secret.h"
#include "core/hash.h"

// Like the stack sizes in declare.h.
enum {
    MSECP_SECRET_SHA512 = 2304 + 1,  // any hash, with an HMAC or an encoding around it
    MSECP_PUBLIC_HASH = 2304,        // the same on public data
};

MSECP_DECLARE_CLASS(msecp_hash_type);    // hashes_digest.c
MSECP_DECLARE_CLASS(msecp_pbkdf2_type);  // hashes_derive.c
// hashes_standard.c
MSECP_DECLARE_CLASS(msecp_sha256_type);
MSECP_DECLARE_CLASS(msecp_sha512_type);
MSECP_DECLARE_CLASS(msecp_ripemd160_type);

// hashes_digest.c
extern const msecp_function msecp_py_sha256, msecp_py_sha512, msecp_py_ripemd160, msecp_py_keccak256, msecp_py_hash160,
    msecp_py_tagged_hash, msecp_py_tagged, msecp_py_hmac;
// hashes_derive.c
extern const msecp_function msecp_py_hkdf, msecp_py_hkdf_expand;
// hashes_cipher.c
extern const msecp_function msecp_py_chacha20, msecp_py_poly1305, msecp_py_aead_encrypt, msecp_py_aead_decrypt;
// hashes_text.c
extern const msecp_function msecp_py_bech32_encode, msecp_py_bech32_decode, msecp_py_base58_encode,
    msecp_py_base58_decode;
// hashes_phrase.c
extern const msecp_function msecp_py_phrase_from_entropy, msecp_py_phrase_to_entropy, msecp_py_phrase_clean,
    msecp_py_phrase_salt;

// A hash by its name. With `keyed`, one that HMAC can use.
const msecp_hash_algorithm *msecp_arg_algorithm(const msecp_call *call, size_t index, bool keyed);

// A str, as UTF-8, or any buffer.
msecp_span msecp_arg_text(const msecp_call *call, size_t index);

// The items of a list or a tuple. False for any other object.
bool msecp_get_items(mp_obj_t object, size_t *count, mp_obj_t **items);

// Raises unless all arguments from `first` on are buffers, so that reading them later cannot.
void msecp_check_parts(const msecp_call *call, size_t first);

// Raises if the result shares memory with this argument. With `in_place`, the two may start at the same byte.
void msecp_check_apart(const msecp_call *call, size_t index, const uint8_t *result, size_t size, bool in_place);

// A new bytearray, or a str for ASCII, to be filled in through *data and perhaps cut short by msecp_truncate.
// MicroPython's own constructors would hash the text and look it up among the interned strings.
mp_obj_t msecp_new_text(size_t capacity, bool wipeable, uint8_t **data);
mp_obj_t msecp_truncate(mp_obj_t text, size_t size);
mp_obj_t msecp_copy_text(const char *text, size_t size);

#endif
