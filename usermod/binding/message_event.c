// The id of a Nostr event (NIP-01).
#include "binding/hashes.h"
#include "binding/integer.h"
#include "binding/messages.h"
#include "core/json.h"
#include "core/text.h"

#if !MSECP_SMALL

#define MAX_EVENT_SIZE 1048576U
#define MAX_KIND 65535U
#define ID_SIZE 32U

enum { PUBKEY, CREATED_AT, KIND, TAGS, CONTENT };

// Errors name a field as they would a parameter.
static const msecp_function fields = {.parameters = "pubkey created_at kind tags content"};
static const msecp_call blame = {.function = &fields};

// The serialised event goes straight into the hash, and is never whole in memory.
typedef struct {
    size_t field;
    msecp_hash hash;
} writer;

static void check_size(const writer *w, size_t more) {
    if (more > MAX_EVENT_SIZE || (size_t)w->hash.length + more > MAX_EVENT_SIZE) {
        msecp_raise_value(&blame, w->field, "makes the event larger than %u bytes", MAX_EVENT_SIZE);
    }
}

static void put_string(writer *w, mp_obj_t string) {
    const mp_obj_type_t *type = mp_obj_get_type(string);
    if (type != &mp_type_str) {
        msecp_raise_type(&blame, w->field, "needs a str, not %q", type->name);
    }
    size_t size = 0;
    const uint8_t *text = (const uint8_t *)mp_obj_str_get_data(string, &size);
    check_size(w, size);
    if (!msecp_json_hash_string_var(&w->hash, text, size)) {
        msecp_raise_value(&blame, w->field, "has half a surrogate pair", 0);
    }
}

static void put_list(writer *w, mp_obj_t list, void (*put_item)(writer *, mp_obj_t)) {
    size_t count = 0;
    mp_obj_t *items = NULL;
    if (!msecp_get_items(list, &count, &items)) {
        msecp_raise_type(&blame, w->field, "needs a list, not %q", mp_obj_get_type(list)->name);
    }
    check_size(w, count);
    msecp_hash_update_byte(&w->hash, '[');
    for (size_t i = 0; i < count; i++) {
        if (i != 0) {
            msecp_hash_update_byte(&w->hash, ',');
        }
        put_item(w, items[i]);
    }
    msecp_hash_update_byte(&w->hash, ']');
}

static void put_tag(writer *w, mp_obj_t tag) {
    put_list(w, tag, put_string);
}

static void put_pubkey(writer *w, mp_obj_t pubkey) {
    if (mp_obj_get_type(pubkey) != &mp_type_str) {
        msecp_raise_type(&blame, PUBKEY, "must be of type str, not %q", mp_obj_get_type(pubkey)->name);
    }
    size_t size = 0;
    const uint8_t *text = (const uint8_t *)mp_obj_str_get_data(pubkey, &size);
    if (size != 64 || !msecp_is_small_hex_var(text, size)) {
        msecp_raise_value(&blame, PUBKEY, "must be 64 lower-case hex digits", 0);
    }
    msecp_hash_update(&w->hash, (const uint8_t *)"[0,\"", 4);
    msecp_hash_update(&w->hash, text, size);
    msecp_hash_update_byte(&w->hash, '"');
}

static void put_number(writer *w, size_t field, mp_obj_t number, uint32_t most) {
    uint32_t value = 0;
    if (!msecp_is_int(number)) {
        msecp_raise_type(&blame, field, "must be an int", 0);
    }
    if (!msecp_int_to_u32(&value, number) || value > most) {
        msecp_raise_value(&blame, field, "must be from 0 to %u", most);
    }
    msecp_hash_update_byte(&w->hash, ',');
    msecp_json_hash_number_var(&w->hash, value);
}

static mp_obj_t field_of(mp_obj_t event, qstr name) {
    return mp_obj_subscr(event, MP_OBJ_NEW_QSTR(name), MP_OBJ_SENTINEL);
}

static void hash_event(uint8_t id[ID_SIZE], mp_obj_t event) {
    writer w;
    msecp_hash_init(&w.hash, &msecp_hash_sha256);
    put_pubkey(&w, field_of(event, MP_QSTR_pubkey));
    // The limit is in 2106, and below any time in milliseconds.
    put_number(&w, CREATED_AT, field_of(event, MP_QSTR_created_at), UINT32_MAX);
    put_number(&w, KIND, field_of(event, MP_QSTR_kind), MAX_KIND);
    w.field = TAGS;
    msecp_hash_update_byte(&w.hash, ',');
    put_list(&w, field_of(event, MP_QSTR_tags), put_tag);
    w.field = CONTENT;
    msecp_hash_update_byte(&w.hash, ',');
    put_string(&w, field_of(event, MP_QSTR_content));
    msecp_hash_update_byte(&w.hash, ']');
    check_size(&w, 0);
    msecp_hash_finish(&w.hash, id);
}

// Like bytes.hex(), which would also search the interned strings for its result.
static mp_obj_t to_hex(const uint8_t *data, size_t size) {
    uint8_t *text = NULL;
    mp_obj_t result = msecp_new_text(2 * size, false, &text);
    msecp_hex_encode_var(text, data, size);
    return result;
}

MSECP_FUNCTION(msecp_py_hex, "data", 1, MSECP_PLAIN) {
    msecp_span data = msecp_arg_buffer(call, 0);
    return to_hex(data.data, data.size);
}

MSECP_FUNCTION(msecp_py_event_digest, "event", 1, MSECP_PUBLIC_HASH) {
    uint8_t *id = NULL;
    mp_obj_t result = msecp_new_bytes(ID_SIZE, &id);
    hash_event(id, call->args[0]);
    return result;
}

MSECP_FUNCTION(msecp_py_event_id, "event", 1, MSECP_PUBLIC_HASH) {
    uint8_t id[ID_SIZE];
    hash_event(id, call->args[0]);
    return to_hex(id, sizeof id);
}

#endif
