// 32-bit words: rotations, and their bytes at any alignment.
#ifndef MSECP_BYTES_H
#define MSECP_BYTES_H

#include "ct.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are read as bytes, and the other way round");

// n is from 1 to 31.
MSECP_INLINE uint32_t msecp_rotate_left(uint32_t word, unsigned n) {
    return word << n | word >> (32 - n);
}

MSECP_INLINE uint32_t msecp_rotate_right(uint32_t word, unsigned n) {
    return word >> n | word << (32 - n);
}

MSECP_INLINE uint32_t msecp_load_le32(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

// For work on four bytes at a time. The address is a multiple of 4, and the first byte is the lowest.
#define MSECP_EACH_BYTE 0x01010101U
MSECP_INLINE uint32_t msecp_load_aligned(const uint8_t *bytes) {
    uint32_t word = 0;
    __builtin_memcpy(&word, __builtin_assume_aligned(bytes, 4), 4);
    return word;
}

MSECP_INLINE void msecp_store_aligned(uint8_t *bytes, uint32_t word) {
    __builtin_memcpy(__builtin_assume_aligned(bytes, 4), &word, 4);
}

MSECP_INLINE uint32_t msecp_load_be32(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

MSECP_INLINE void msecp_store_le32(uint8_t *bytes, uint32_t word) {
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
    bytes[2] = (uint8_t)(word >> 16);
    bytes[3] = (uint8_t)(word >> 24);
}

MSECP_INLINE void msecp_store_be32(uint8_t *bytes, uint32_t word) {
    bytes[0] = (uint8_t)(word >> 24);
    bytes[1] = (uint8_t)(word >> 16);
    bytes[2] = (uint8_t)(word >> 8);
    bytes[3] = (uint8_t)word;
}

#endif
