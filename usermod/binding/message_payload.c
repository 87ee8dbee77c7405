// Nostr's encrypted payloads (NIP-44).
#include "binding/hashes.h"
#include "binding/messages.h"
#include "core/base64.h"
#include "core/nip44.h"

#if !MSECP_SMALL

static const uint8_t *conversation_key(const msecp_call *call) {
    if (msecp_arg_buffer(call, 0).size == 0) {
        msecp_raise(&mp_type_ValueError, "the conversation is wiped");
    }
    return msecp_arg_bytes(call, 0, 32);
}

MSECP_FUNCTION(msecp_py_nip44_seal, "key nonce text", 3, MSECP_SECRET_SHA512) {
    const uint8_t *key = conversation_key(call);
    const uint8_t *nonce = msecp_arg_bytes(call, 1, 32);
    msecp_span text = msecp_arg_text(call, 2);
    if (text.size == 0 || text.size > MSECP_NIP44_MAX_TEXT) {
        msecp_raise_value(call, 2, "must be from 1 to %u bytes", MSECP_NIP44_MAX_TEXT);
    }
    size_t size = msecp_nip44_size(text.size);
    size_t encoded_size = MSECP_BASE64_SIZE(size);
    uint8_t *encoded = NULL;
    mp_obj_t result = msecp_new_text(encoded_size + 4, false, &encoded);

    uint8_t *payload = encoded + (encoded_size - size + 3) / 4 * 4 + MSECP_NIP44_OFFSET;
    msecp_nip44_seal(payload, key, nonce, text.data, text.size);
    msecp_declassify(payload, size);
    msecp_base64_encode_var(encoded, payload, size);
    return msecp_truncate(result, encoded_size);
}

// The text in a bytearray; or, unless `wipeable`, in a str. That gives bytes instead if the text is not all ASCII.
MSECP_FUNCTION(msecp_py_nip44_open, "key payload wipeable", 3, MSECP_SECRET_SHA512) {
    const uint8_t *key = conversation_key(call);
    msecp_span encoded = msecp_arg_text(call, 1);
    if (encoded.size != 0 && encoded.data[0] == '#') {
        return msecp_reject(call, 1, "has an unsupported version");
    }
    if (encoded.size > MSECP_BASE64_SIZE(msecp_nip44_size(MSECP_NIP44_MAX_TEXT))) {
        msecp_raise_value(call, 1, "is too long: the limit is %u bytes of text", MSECP_NIP44_MAX_TEXT);
    }
    if (encoded.size < MSECP_BASE64_SIZE(msecp_nip44_size(1))) {
        return msecp_reject(call, 1, "is too short");
    }
    size_t size = encoded.size / 4 * 3;
    uint8_t *text = NULL;
    bool wipeable = msecp_arg_flag(call, 2, true);
    mp_obj_t result = msecp_new_text(MSECP_NIP44_OFFSET + size, wipeable, &text);
    uint8_t *payload = text + MSECP_NIP44_OFFSET;
    if (!msecp_base64_decode_var(payload, &size, encoded.data, encoded.size)) {
        return msecp_reject(call, 1, "is not base64");
    }
    if (payload[0] != MSECP_NIP44_VERSION) {
        return msecp_reject(call, 1, "has an unsupported version");
    }
    if (size < msecp_nip44_size(1)) {
        return msecp_reject(call, 1, "is too short");
    }

    size_t text_size = 0;
    msecp_mask ascii = 0;
    msecp_nip44_verdict verdict = msecp_nip44_open(text, size, key, &text_size, &ascii);
    if (verdict != MSECP_NIP44_OPENED) {
        return msecp_reject(call, 1, verdict == MSECP_NIP44_BAD_MAC ? "has an invalid MAC" : "has invalid padding");
    }
    msecp_truncate(result, text_size);
    if (!wipeable && !msecp_reveal(ascii)) {
        ((mp_obj_base_t *)MP_OBJ_TO_PTR(result))->type = &mp_type_bytes;
    }
    return result;
}

#endif
