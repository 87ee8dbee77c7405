// Nostr's event id (NIP-01) and encrypted payloads (NIP-44).
#include "binding/hashes.h"
#include "binding/messages.h"
#include "core/base64.h"
#include "core/hash.h"
#include "core/nip44.h"

#if !MSECP_SMALL

#define MAX_EVENT_SIZE 1048576U

// The serialised event goes straight into the hash, and is never whole in memory.
typedef struct {
    const msecp_call *call;
    size_t argument;  // the one to blame
    size_t room;
    msecp_hash hash;
} writer;

static void put(writer *w, const void *text, size_t size) {
    if (size > w->room) {
        msecp_raise_value(w->call, w->argument, "makes the event larger than %u bytes", MAX_EVENT_SIZE);
    }
    w->room -= size;
    msecp_hash_update(&w->hash, text, size);
}

// MicroPython's json reads an escaped pair of surrogates as two characters, where NIP-01 hashes the one they mean.
static void put_surrogate_pair(writer *w, const uint8_t *text, const uint8_t *end) {
    if (end - text < 6 || text[1] >= 0xB0 || text[3] != 0xED || text[4] < 0xB0) {
        msecp_raise_value(w->call, w->argument, "has half a surrogate pair", 0);
    }
    uint32_t plane = (text[1] & 15U) + 1;
    const char joined[4] = {(char)(0xF0 | plane >> 2), (char)(0x80 | (plane & 3U) << 4 | (text[2] & 63U) >> 2),
                            (char)(0x80 | (text[2] & 3U) << 4 | (text[4] & 15U)), (char)text[5]};
    put(w, joined, sizeof joined);
}

// Returns how many bytes it took.
static size_t put_special(writer *w, const uint8_t *text, const uint8_t *end) {
    static const char escaped[] = "\n\"\\\r\t\b\f";
    static const char letters[] = "n\"\\rtbf";
    if (*text == 0xED && end - text > 1 && text[1] >= 0xA0) {
        put_surrogate_pair(w, text, end);
        return 6;
    }
    for (size_t i = 0; i < sizeof escaped - 1; i++) {
        if (*text == (uint8_t)escaped[i]) {
            const char pair[2] = {'\\', letters[i]};
            put(w, pair, sizeof pair);
            return 1;
        }
    }
    put(w, text, 1);
    return 1;
}

static void put_string(writer *w, mp_obj_t string) {
    static const bool maybe_special[256] = {
        ['\n'] = true, ['"'] = true,  ['\\'] = true, ['\r'] = true,
        ['\t'] = true, ['\b'] = true, ['\f'] = true, [0xED] = true,
    };
    if (mp_obj_get_type(string) != &mp_type_str) {
        msecp_raise_type(w->call, w->argument, "needs a str, not %q", mp_obj_get_type(string)->name);
    }
    size_t size = 0;
    const uint8_t *text = (const uint8_t *)mp_obj_str_get_data(string, &size);
    put(w, "\"", 1);
    for (const uint8_t *end = text + size; text != end;) {
        const uint8_t *plain = text;
        while (text != end && !maybe_special[*text]) {
            text++;
        }
        put(w, plain, (size_t)(text - plain));
        if (text != end) {
            text += put_special(w, text, end);
        }
    }
    put(w, "\"", 1);
}

static void put_list(writer *w, mp_obj_t list, void (*put_item)(writer *, mp_obj_t)) {
    const mp_obj_type_t *type = mp_obj_get_type(list);
    if (type != &mp_type_list && type != &mp_type_tuple) {
        msecp_raise_type(w->call, w->argument, "needs a list, not %q", type->name);
    }
    size_t count = 0;
    mp_obj_t *items = NULL;
    mp_obj_get_array(list, &count, &items);
    put(w, "[", 1);
    for (size_t i = 0; i < count; i++) {
        if (i != 0) {
            put(w, ",", 1);
        }
        put_item(w, items[i]);
    }
    put(w, "]", 1);
}

static void put_tag(writer *w, mp_obj_t tag) {
    put_list(w, tag, put_string);
}

static void put_printed(void *w, const char *text, size_t size) {
    put(w, text, size);
}

// The caller has checked that both numbers fit in 32 bits.
MSECP_FUNCTION(msecp_py_event_id, "pubkey created_at kind tags content", 5, MSECP_SECRET_HASH) {
    unsigned kind = (unsigned)mp_obj_get_int_truncated(msecp_arg(call, 2));
    unsigned created_at = (unsigned)mp_obj_get_int_truncated(msecp_arg(call, 1));
    writer w;
    w.call = call;
    w.room = MAX_EVENT_SIZE;
    w.argument = 0;
    msecp_hash_init(&w.hash, &msecp_hash_sha256);
    put(&w, "[0,", 3);
    put_string(&w, msecp_arg(call, 0));
    const mp_print_t print = {&w, put_printed};
    mp_printf(&print, ",%u,%u,", created_at, kind);
    w.argument = 3;
    put_list(&w, msecp_arg(call, 3), put_tag);
    put(&w, ",", 1);
    w.argument = 4;
    put_string(&w, msecp_arg(call, 4));
    put(&w, "]", 1);
    uint8_t *id = NULL;
    mp_obj_t result = msecp_new_bytes(32, &id);
    msecp_hash_finish(&w.hash, id);
    return result;
}

// Like bytes.hex(), which would also search the interned strings for its result.
MSECP_FUNCTION(msecp_py_hex, "data", 1, MSECP_PLAIN) {
    static const char digits[] = "0123456789abcdef";
    msecp_span data = msecp_arg_buffer(call, 0);
    uint8_t *text = NULL;
    mp_obj_t result = msecp_new_text(2 * data.size, false, &text);
    for (size_t i = 0; i < data.size; i++) {
        text[2 * i] = (uint8_t)digits[data.data[i] >> 4];
        text[(2 * i) + 1] = (uint8_t)digits[data.data[i] & 15U];
    }
    return result;
}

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
    mp_obj_t result = msecp_new_text(encoded_size, false, &encoded);

    uint8_t *payload = encoded + encoded_size - size;
    msecp_nip44_seal(payload, key, nonce, text.data, text.size);
    msecp_declassify(payload, size);
    msecp_base64_encode_var(encoded, payload, size);
    return result;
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
    uint8_t *payload = NULL;
    bool wipeable = msecp_arg_flag(call, 2, true);
    mp_obj_t result = msecp_new_text(size, wipeable, &payload);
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
    msecp_nip44_verdict verdict = msecp_nip44_open(payload, size, key, &text_size, &ascii);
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
