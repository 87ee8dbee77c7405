// BIP32 paths, as people type them or as lists of indices.
#include "binding/wallet.h"

#if !MSECP_SMALL

#include "binding/integer.h"
#include "core/bip32.h"
#include "core/text.h"

#define MAX_PATH 4096U
#define HARDENED MSECP_BIP32_HARDENED

typedef struct {
    const uint8_t *at, *end;
} cursor;

static bool take(cursor *text, uint8_t c) {
    bool found = text->at != text->end && msecp_to_lower(*text->at) == c;
    text->at += found;
    return found;
}

static void skip_space(cursor *text) {
    while (text->at != text->end && msecp_is_space(*text->at) != 0) {
        text->at++;
    }
}

// Phones and word processors curl the apostrophe into U+2019.
static bool take_hardened_mark(cursor *text) {
    cursor curled = *text;
    if (take(&curled, 0xe2) && take(&curled, 0x80) && take(&curled, 0x99)) {
        *text = curled;
        return true;
    }
    return take(text, '\'') || take(text, 'h');
}

static bool take_index(cursor *text, uint32_t *index) {
    const uint8_t *first = text->at;
    for (*index = 0; text->at != text->end && *text->at >= '0' && *text->at <= '9'; text->at++) {
        if (*index > HARDENED / 10) {
            return false;
        }
        *index = 10 * *index + (*text->at - '0');
    }
    if (text->at == first || *index >= HARDENED) {
        return false;
    }
    *index += take_hardened_mark(text) ? HARDENED : 0;
    return true;
}

static bool take_separator(cursor *text) {
    skip_space(text);
    bool found = text->at == text->end || take(text, '/');
    skip_space(text);
    return found;
}

static msecp_path read_text(const msecp_call *call, size_t index, bool from_master) {
    msecp_span whole = msecp_arg_text(call, index);
    if (whole.size > MAX_PATH) {
        msecp_raise_value(call, index, "is longer than %u bytes", MAX_PATH);
    }
    cursor text = {whole.data, whole.data + whole.size};
    skip_space(&text);
    if (take(&text, 'm')) {
        if (!take_separator(&text)) {
            msecp_raise_value(call, index, "must have a / after m", 0);
        }
        if (!from_master) {
            msecp_raise_value(call, index, "starts at m, but this node is not the master: leave out 'm/'", 0);
        }
    }
    // Each step but the last takes two characters.
    msecp_path path = {m_new(uint32_t, (size_t)(text.end - text.at) / 2 + 1), 0};
    while (text.at != text.end) {
        if (!take_index(&text, &path.indices[path.count++]) || !take_separator(&text)) {
            msecp_raise_value(call, index, "step %u must be a number below 2**31, then ', h or H if hardened",
                              path.count);
        }
    }
    return path;
}

static uint32_t to_index(mp_obj_t object) {
    uint32_t index = 0;
    if (!msecp_is_int(object)) {
        msecp_raise(&mp_type_TypeError, "index must be an int");
    }
    if (!msecp_int_to_u32(&index, object)) {
        msecp_raise(&mp_type_ValueError, "index must be from 0 to 2**32 - 1");
    }
    return index;
}

uint32_t msecp_arg_child_index(const msecp_call *call, size_t index) {
    return to_index(msecp_arg(call, index));
}

msecp_path msecp_arg_path(const msecp_call *call, size_t index, bool from_master) {
    mp_obj_t object = msecp_arg(call, index);
    if (msecp_cast(object, &mp_type_str) != NULL) {
        return read_text(call, index, from_master);
    }
    mp_obj_t *items = NULL;
    msecp_path path = {NULL, 0};
    if (!msecp_get_items(object, &path.count, &items)) {
        msecp_raise_type(call, index, "must be a str, or a list of indices", 0);
    }
    path.count = MIN(path.count, MSECP_MAX_DEPTH + 1);  // enough for the caller to refuse it
    path.indices = m_new(uint32_t, path.count);
    for (size_t i = 0; i < path.count; i++) {
        path.indices[i] = to_index(items[i]);
    }
    return path;
}

MSECP_FUNCTION(msecp_py_bip32_parse_path, "path", 1, MSECP_PLAIN) {
    if (msecp_cast(call->args[0], &mp_type_str) == NULL) {
        msecp_raise_type(call, 0, "must be a str", 0);
    }
    msecp_path path = read_text(call, 0, true);
    mp_obj_t list = mp_obj_new_list(0, NULL);
    for (size_t i = 0; i < path.count; i++) {
        mp_obj_list_append(list, mp_obj_new_int_from_uint(path.indices[i]));
    }
    msecp_path_done(path);
    return list;
}

#endif
