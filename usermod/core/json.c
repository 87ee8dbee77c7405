#include "json.h"

#if !MSECP_SMALL

#include "text.h"

#define SURROGATE_LEAD 0xEDU

// The letter of each escape.
static const uint8_t escapes['\\' + 1] = {
    ['\n'] = 'n', ['"'] = '"', ['\\'] = '\\', ['\r'] = 'r', ['\t'] = 't', ['\b'] = 'b', ['\f'] = 'f',
};

void msecp_json_hash_number_var(msecp_hash *hash, uint32_t number) {
    uint8_t digits[10];
    size_t first = sizeof digits;
    do {
        digits[--first] = (uint8_t)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    msecp_hash_update(hash, digits + first, sizeof digits - first);
}

MSECP_INLINE bool is_special(uint32_t byte) {
    return byte < sizeof escapes ? escapes[byte] != 0 : byte == SURROGATE_LEAD;
}

// True also for any other control character. The first xor swaps the quote with the space, which follows those.
MSECP_INLINE bool may_hold_special(uint32_t four) {
    uint32_t low = (four ^ 2 * MSECP_EACH_BYTE) - (' ' + 1) * MSECP_EACH_BYTE;
    uint32_t backslash = (four ^ '\\' * MSECP_EACH_BYTE) - MSECP_EACH_BYTE;
    uint32_t lead = (four ^ SURROGATE_LEAD * MSECP_EACH_BYTE) - MSECP_EACH_BYTE;
    return (msecp_choose(four, lead, low | backslash) & 128 * MSECP_EACH_BYTE) != 0;
}

static const uint8_t *find_special(const uint8_t *text, const uint8_t *end) {
    for (; text != end; text++) {
        if ((uintptr_t)text % 4 == 0) {
            while (end - text > 4 && !may_hold_special(msecp_load_aligned(text))) {
                text += 4;
            }
        }
        if (is_special(*text)) {
            break;
        }
    }
    return text;
}

// MicroPython's json reads an escaped pair of surrogates as two characters, where NIP-01 hashes the one they mean.
static bool hash_surrogate_pair(msecp_hash *hash, const uint8_t *text, const uint8_t *end) {
    if (end - text < 6 || text[1] >= 0xB0 || text[3] != SURROGATE_LEAD || text[4] < 0xB0) {
        return false;
    }
    uint32_t plane = (text[1] & 15U) + 1;
    const uint8_t joined[4] = {(uint8_t)(0xF0 | plane >> 2), (uint8_t)(0x80 | (plane & 3U) << 4 | (text[2] & 63U) >> 2),
                               (uint8_t)(0x80 | (text[2] & 3U) << 4 | (text[4] & 15U)), text[5]};
    msecp_hash_update(hash, joined, sizeof joined);
    return true;
}

bool msecp_json_hash_string_var(msecp_hash *hash, const uint8_t *text, size_t size) {
    msecp_hash_update_byte(hash, '"');
    for (const uint8_t *end = text + size; text != end;) {
        const uint8_t *plain = text;
        text = find_special(text, end);
        msecp_hash_update(hash, plain, (size_t)(text - plain));
        if (text == end) {
            break;
        }
        if (*text != SURROGATE_LEAD) {
            msecp_hash_update_byte(hash, '\\');
            msecp_hash_update_byte(hash, escapes[*text++]);
        } else if (end - text == 1 || text[1] < 0xA0) {
            msecp_hash_update_byte(hash, *text++);
        } else if (hash_surrogate_pair(hash, text, end)) {
            text += 6;
        } else {
            return false;
        }
    }
    msecp_hash_update_byte(hash, '"');
    return true;
}

#endif
