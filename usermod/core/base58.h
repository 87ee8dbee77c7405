// Base58Check. Constant-time in the data; the length of the text, and the count of leading zero bytes, are public.
#ifndef MSECP_BASE58_H
#define MSECP_BASE58_H

#include "ct.h"

#define MSECP_BASE58_MAX_DATA 96U

// An upper bound on the characters for this much data and its checksum: log 256 / log 58 is below 175/128.
#define MSECP_BASE58_TEXT_SIZE(size) (((size) + 4U) * 175U / 128U + 1U)
#define MSECP_BASE58_MAX_TEXT MSECP_BASE58_TEXT_SIZE(MSECP_BASE58_MAX_DATA)

// Returns the size of the text.
size_t msecp_base58_encode(uint8_t *text, const uint8_t *data, size_t size);

// Returns NULL, or what is wrong with the text, which becomes public; no data is then written.
const char *msecp_base58_decode(uint8_t data[MSECP_BASE58_MAX_DATA], size_t *data_size, const uint8_t *text,
                                size_t size);

#endif
