#include "base64.h"

#if !MSECP_SMALL

#include <string.h>

#include "words.h"

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// One more than each digit's value, and zero for any other byte.
static const uint8_t digits[256] = {
    ['A'] = 1,  ['B'] = 2,  ['C'] = 3,  ['D'] = 4,  ['E'] = 5,  ['F'] = 6,  ['G'] = 7,  ['H'] = 8,
    ['I'] = 9,  ['J'] = 10, ['K'] = 11, ['L'] = 12, ['M'] = 13, ['N'] = 14, ['O'] = 15, ['P'] = 16,
    ['Q'] = 17, ['R'] = 18, ['S'] = 19, ['T'] = 20, ['U'] = 21, ['V'] = 22, ['W'] = 23, ['X'] = 24,
    ['Y'] = 25, ['Z'] = 26, ['a'] = 27, ['b'] = 28, ['c'] = 29, ['d'] = 30, ['e'] = 31, ['f'] = 32,
    ['g'] = 33, ['h'] = 34, ['i'] = 35, ['j'] = 36, ['k'] = 37, ['l'] = 38, ['m'] = 39, ['n'] = 40,
    ['o'] = 41, ['p'] = 42, ['q'] = 43, ['r'] = 44, ['s'] = 45, ['t'] = 46, ['u'] = 47, ['v'] = 48,
    ['w'] = 49, ['x'] = 50, ['y'] = 51, ['z'] = 52, ['0'] = 53, ['1'] = 54, ['2'] = 55, ['3'] = 56,
    ['4'] = 57, ['5'] = 58, ['6'] = 59, ['7'] = 60, ['8'] = 61, ['9'] = 62, ['+'] = 63, ['/'] = 64,
};

MSECP_INLINE void encode_group(uint8_t text[4], const uint8_t data[3]) {
    uint32_t group = (uint32_t)data[0] << 16 | (uint32_t)data[1] << 8 | data[2];
    text[0] = (uint8_t)alphabet[group >> 18];
    text[1] = (uint8_t)alphabet[(group >> 12) & 63U];
    text[2] = (uint8_t)alphabet[(group >> 6) & 63U];
    text[3] = (uint8_t)alphabet[group & 63U];
}

void msecp_base64_encode_var(uint8_t *text, const uint8_t *data, size_t size) {
    MSECP_UNROLL_BY_4
    for (; size >= 3; size -= 3, data += 3, text += 4) {
        encode_group(text, data);
    }
    if (size != 0) {
        uint8_t last[3] = {0};
        memcpy(last, data, size);
        encode_group(text, last);
        memset(text + size + 1, '=', 3 - size);
    }
}

// A byte that is no digit sets the top bit of the result.
MSECP_INLINE uint32_t decode_group(uint8_t data[3], const uint8_t text[4]) {
    uint32_t group = (digits[text[0]] - 1U) << 18 | (digits[text[1]] - 1U) << 12 | (digits[text[2]] - 1U) << 6 |
                     (digits[text[3]] - 1U);
    data[0] = (uint8_t)(group >> 16);
    data[1] = (uint8_t)(group >> 8);
    data[2] = (uint8_t)group;
    return group;
}

bool msecp_base64_decode_var(uint8_t *data, size_t *size, const uint8_t *text, size_t text_size) {
    if (text_size == 0 || text_size % 4 != 0) {
        return false;
    }
    uint32_t seen = 0;
    MSECP_UNROLL_BY_4
    for (const uint8_t *end = text + text_size - 4; text != end; text += 4, data += 3) {
        seen |= decode_group(data, text);
    }
    uint8_t last[4];
    memcpy(last, text, sizeof last);
    size_t padding = 0;
    for (; padding < 2 && last[3 - padding] == '='; padding++) {
        last[3 - padding] = 'A';
    }
    uint32_t group = decode_group(data, last);
    *size = (text_size / 4 * 3) - padding;
    return (seen | group) >> 31 == 0 && (group & ((1U << (8 * padding)) - 1U)) == 0;
}

#endif
