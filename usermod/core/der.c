#include "der.h"

#include <string.h>

enum { INTEGER = 0x02, SEQUENCE = 0x30, SIGN_BIT = 0x80 };

// Returns the end of what it wrote.
static uint8_t *encode_integer(uint8_t *der, const uint8_t value[32]) {
    size_t size = 32;
    while (size > 1 && value[32 - size] == 0) {
        size--;
    }
    size_t padding = value[32 - size] >= SIGN_BIT ? 1 : 0;
    der[0] = INTEGER;
    der[1] = (uint8_t)(padding + size);
    der[2] = 0;
    memcpy(der + 2 + padding, value + 32 - size, size);
    return der + 2 + padding + size;
}

size_t msecp_der_encode_var(uint8_t der[MSECP_DER_MAX_SIZE], const uint8_t signature[64]) {
    size_t size = (size_t)(encode_integer(encode_integer(der + 2, signature), signature + 32) - der);
    der[0] = SEQUENCE;
    der[1] = (uint8_t)(size - 2);
    return size;
}

// Reads only the two lengths. Encoding the result again then checks everything else, since DER is unique.
bool msecp_der_decode_var(uint8_t signature[64], const uint8_t *der, size_t size) {
    memset(signature, 0, 64);
    size_t end = 2;
    for (size_t half = 1; half <= 2; half++) {
        if (end + 2 > size) {
            return false;
        }
        size_t length = der[end + 1];
        end += 2 + length;
        if (end > size) {
            return false;
        }
        length = length < 32 ? length : 32;
        memcpy(signature + 32 * half - length, der + end - length, length);
    }
    uint8_t canonical[MSECP_DER_MAX_SIZE];
    return msecp_der_encode_var(canonical, signature) == size && memcmp(canonical, der, size) == 0;
}
