// 32-bit words: rotations, and their bytes at any alignment.
#ifndef MSECP_BYTES_H
#define MSECP_BYTES_H

#include "ct.h"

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
