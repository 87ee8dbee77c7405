// The module `_microsecp_hashes`.
#include "binding/hashes.h"

#if !MSECP_SMALL

#include <string.h>

#include "binding/messages.h"
#include "binding/wallet.h"
#include "core/text.h"
#include "py/objarray.h"

const msecp_hash_algorithm *msecp_arg_algorithm(const msecp_call *call, size_t index, bool keyed) {
    static const msecp_hash_algorithm *const known[] = {&msecp_hash_sha256, &msecp_hash_sha512, &msecp_hash_ripemd160,
                                                        &msecp_hash_keccak256};
    msecp_span name = msecp_arg_text(call, index);
    for (size_t i = 0; i < (keyed ? 3 : 4); i++) {
        if (name.size == known[i]->name_size && memcmp(known[i]->name, name.data, name.size) == 0) {
            return known[i];
        }
    }
    msecp_raise_value(
        call, index,
        keyed ? "must be 'sha256', 'sha512' or 'ripemd160'" : "must be 'sha256', 'sha512', 'ripemd160' or 'keccak256'",
        0);
}

msecp_span msecp_arg_text(const msecp_call *call, size_t index) {
    mp_obj_t object = msecp_arg(call, index);
    mp_buffer_info_t buffer;
    if (!msecp_get_buffer(object, &buffer, MP_BUFFER_READ)) {
        msecp_raise_type(call, index, "must be str or bytes, not %q", mp_obj_get_type(object)->name);
    }
    return (msecp_span){buffer.buf, buffer.len};
}

bool msecp_get_items(mp_obj_t object, size_t *count, mp_obj_t **items) {
    void *sequence = msecp_cast(object, &mp_type_list);
    sequence = sequence != NULL ? sequence : msecp_cast(object, &mp_type_tuple);
    if (sequence != NULL) {
        mp_obj_get_array(MP_OBJ_FROM_PTR(sequence), count, items);
    }
    return sequence != NULL;
}

void msecp_check_parts(const msecp_call *call, size_t first) {
    for (size_t i = first; i < call->count; i++) {
        (void)msecp_arg_buffer(call, i);
    }
}

void msecp_check_apart(const msecp_call *call, size_t index, const uint8_t *result, size_t size, bool in_place) {
    msecp_span other = msecp_arg_buffer(call, index);
    uintptr_t a = (uintptr_t)result, b = (uintptr_t)other.data;
    if (a < b + other.size && b < a + size && !(in_place && a == b)) {
        msecp_raise_value(call, index, "overlaps out", 0);
    }
}

mp_obj_t msecp_new_text(size_t capacity, bool wipeable, uint8_t **data) {
    if (wipeable) {
        *data = m_malloc(capacity + 1);
        return mp_obj_new_bytearray_by_ref(capacity, *data);
    }
    mp_obj_base_t *text = MP_OBJ_TO_PTR(msecp_new_bytes(capacity, data));
    text->type = &mp_type_str;
    return MP_OBJ_FROM_PTR(text);
}

mp_obj_t msecp_truncate(mp_obj_t text, size_t size) {
    if (mp_obj_get_type(text) == &mp_type_str) {
        mp_obj_str_t *str = MP_OBJ_TO_PTR(text);
        str->len = size;
        ((uint8_t *)str->data)[size] = 0;
    } else {
        ((mp_obj_array_t *)MP_OBJ_TO_PTR(text))->len = size;
    }
    return text;
}

mp_obj_t msecp_copy_text(const char *text, size_t size) {
    uint8_t *data = NULL;
    mp_obj_t result = msecp_new_text(size, false, &data);
    memcpy(data, text, size);
    return result;
}

MSECP_FUNCTION(msecp_py_equal, "a b", 2, MSECP_SECRET_LIGHT) {
    msecp_span a = msecp_arg_buffer(call, 0), b = msecp_arg_buffer(call, 1);
    return mp_obj_new_bool(a.size == b.size && msecp_reveal(msecp_bytes_equal(a.data, b.data, a.size)));
}

// Clears all that it can before it complains, since it is mostly called to clean up.
MSECP_FUNCTION(msecp_py_wipe, "*buffers", 0, MSECP_PLAIN) {
    bool all_writable = true;
    for (size_t i = 0; i < call->count; i++) {
        mp_buffer_info_t buffer;
        if (msecp_get_buffer(call->args[i], &buffer, MP_BUFFER_WRITE)) {
            msecp_wipe(buffer.buf, buffer.len);
        } else {
            all_writable = false;
        }
    }
    if (!all_writable) {
        msecp_raise_type(call, 0, "must be writable: bytes and str cannot be wiped", 0);
    }
    return mp_const_none;
}

#if !MSECP_NATIVE || defined(MSECP_NATIVE_HASHES)

#define MEMBERS(FUNCTION, CLASS)                                        \
    FUNCTION(MP_QSTR_wipe, msecp_py_wipe)                               \
    FUNCTION(MP_QSTR_hmac, msecp_py_hmac)                               \
    FUNCTION(MP_QSTR_sha256, msecp_py_sha256)                           \
    FUNCTION(MP_QSTR_sha512, msecp_py_sha512)                           \
    FUNCTION(MP_QSTR_ripemd160, msecp_py_ripemd160)                     \
    FUNCTION(MP_QSTR_keccak256, msecp_py_keccak256)                     \
    FUNCTION(MP_QSTR_hash160, msecp_py_hash160)                         \
    FUNCTION(MP_QSTR_tagged_hash, msecp_py_tagged_hash)                 \
    FUNCTION(MP_QSTR_tagged, msecp_py_tagged)                           \
    FUNCTION(MP_QSTR_hkdf, msecp_py_hkdf)                               \
    FUNCTION(MP_QSTR_hkdf_expand, msecp_py_hkdf_expand)                 \
    FUNCTION(MP_QSTR_chacha20, msecp_py_chacha20)                       \
    FUNCTION(MP_QSTR_poly1305, msecp_py_poly1305)                       \
    FUNCTION(MP_QSTR_aead_encrypt, msecp_py_aead_encrypt)               \
    FUNCTION(MP_QSTR_aead_decrypt, msecp_py_aead_decrypt)               \
    FUNCTION(MP_QSTR_equal, msecp_py_equal)                             \
    FUNCTION(MP_QSTR_bech32_encode, msecp_py_bech32_encode)             \
    FUNCTION(MP_QSTR_bech32_decode, msecp_py_bech32_decode)             \
    FUNCTION(MP_QSTR_base58_encode, msecp_py_base58_encode)             \
    FUNCTION(MP_QSTR_base58_decode, msecp_py_base58_decode)             \
    FUNCTION(MP_QSTR_phrase_from_entropy, msecp_py_phrase_from_entropy) \
    FUNCTION(MP_QSTR_phrase_to_entropy, msecp_py_phrase_to_entropy)     \
    FUNCTION(MP_QSTR_phrase_clean, msecp_py_phrase_clean)               \
    FUNCTION(MP_QSTR_phrase_salt, msecp_py_phrase_salt)                 \
    CLASS(MP_QSTR_Hash, msecp_hash_type)                                \
    CLASS(MP_QSTR_Sha256, msecp_sha256_type)                            \
    CLASS(MP_QSTR_Sha512, msecp_sha512_type)                            \
    CLASS(MP_QSTR_Ripemd160, msecp_ripemd160_type)                      \
    CLASS(MP_QSTR_Pbkdf2, msecp_pbkdf2_type)                            \
    MSECP_WALLET_MEMBERS(FUNCTION, CLASS)                               \
    MSECP_MESSAGE_MEMBERS(FUNCTION, CLASS)

MSECP_MODULE(msecp_hashes_module, MP_QSTR__microsecp_hashes, MEMBERS)

#if !MSECP_NATIVE
MP_REGISTER_MODULE(MP_QSTR__microsecp_hashes, msecp_hashes_module);
#endif

#endif
#endif
