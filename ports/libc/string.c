// The part of <string.h> that MicroPython and the usermod use. Copying and filling take a time that depends only on
// the length and the alignment, so secrets may pass through them.
#include <stdint.h>
#include <string.h>

typedef uint32_t __attribute__((may_alias)) word;

void *memcpy(void *to, const void *from, size_t length) {
    uint8_t *out = to;
    const uint8_t *in = from;
    const uint8_t *end = in + length;
    if ((((uintptr_t)out | (uintptr_t)in) & 3) == 0) {
#ifndef __OPTIMIZE_SIZE__
        for (const uint8_t *last = in + (length & ~(size_t)15); in != last; in += 16, out += 16) {
            const word *words = (const word *)in;
            word a = words[0];
            word b = words[1];
            word c = words[2];
            word d = words[3];
            ((word *)out)[0] = a;
            ((word *)out)[1] = b;
            ((word *)out)[2] = c;
            ((word *)out)[3] = d;
        }
#endif
        for (const uint8_t *last = end - (length & 3); in != last; in += 4, out += 4) {
            *(word *)out = *(const word *)in;
        }
    }
#ifndef __OPTIMIZE_SIZE__
    for (; end - in >= 8; in += 8, out += 8) {
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++) {
            out[i] = in[i];
        }
    }
#endif
    while (in != end) {
        *out++ = *in++;
    }
    return to;
}

void *memmove(void *to, const void *from, size_t length) {
    if ((uintptr_t)to - (uintptr_t)from >= length) {
        return memcpy(to, from, length);  // ours copies upwards
    }
    while (length--) {
        ((uint8_t *)to)[length] = ((const uint8_t *)from)[length];
    }
    return to;
}

void *memset(void *to, int value, size_t length) {
    uint8_t *out = to;
    uint8_t *end = out + length;
    for (; ((uintptr_t)out & 3) != 0 && length != 0; length--) {
        *out++ = (uint8_t)value;
    }
    word pattern = (uint8_t)value * 0x01010101U;
#ifndef __OPTIMIZE_SIZE__
    for (uint8_t *last = out + (length & ~(size_t)15); out != last; out += 16) {
        word *words = (word *)out;
        words[0] = words[1] = words[2] = words[3] = pattern;
    }
#endif
    for (uint8_t *last = end - (length & 3); out != last; out += 4) {
        *(word *)out = pattern;
    }
    while (out != end) {
        *out++ = (uint8_t)value;
    }
    return to;
}

int memcmp(const void *a, const void *b, size_t length) {
    for (const uint8_t *x = a, *y = b; length--; x++, y++) {
        if (*x != *y) {
            return *x - *y;
        }
    }
    return 0;
}

void *memchr(const void *bytes, int value, size_t length) {
    for (const uint8_t *at = bytes; length--; at++) {
        if (*at == (uint8_t)value) {
            return (void *)at;
        }
    }
    return NULL;
}

size_t strlen(const char *text) {
    const char *end = text;
    while (*end) {
        end++;
    }
    return (size_t)(end - text);
}

int strncmp(const char *a, const char *b, size_t limit) {
    for (; limit--; a++, b++) {
        if (*a != *b || !*a) {
            return (uint8_t)*a - (uint8_t)*b;
        }
    }
    return 0;
}

int strcmp(const char *a, const char *b) {
    return strncmp(a, b, SIZE_MAX);
}

char *strcpy(char *to, const char *from) {
    return memcpy(to, from, strlen(from) + 1);
}

char *strchr(const char *text, int character) {
    return memchr(text, character, strlen(text) + 1);
}

static size_t span(const char *text, const char *set, int inside) {
    size_t length = 0;
    while (text[length] && (strchr(set, text[length]) != NULL) == inside) {
        length++;
    }
    return length;
}

size_t strspn(const char *text, const char *set) {
    return span(text, set, 1);
}

size_t strcspn(const char *text, const char *set) {
    return span(text, set, 0);
}
