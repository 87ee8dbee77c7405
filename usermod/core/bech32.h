// Bech32 (BIP173) and bech32m (BIP350). Constant-time in the data. The prefix, version and variant are public.
#ifndef MSECP_BECH32_H
#define MSECP_BECH32_H

#include "ct.h"

#define MSECP_BECH32 1U
#define MSECP_BECH32M 0x2bc830a3U
#define MSECP_BECH32_MAX_PREFIX 83U
#define MSECP_BECH32_MAX_SIZE 1023U  // beyond this, the checksum promises nothing

typedef struct {
    uint8_t *prefix;
    size_t prefix_size;
    bool versioned;
    uint32_t version;  // five bits before the data
    uint8_t *data;
    size_t size;
    uint32_t variant;
} msecp_bech32;

// Whether the text may be a prefix as it stands: printable ASCII with no capitals.
bool msecp_bech32_is_prefix_var(const uint8_t *prefix, size_t size);

size_t msecp_bech32_text_size(const msecp_bech32 *parts);
void msecp_bech32_encode(uint8_t *text, const msecp_bech32 *parts);
void msecp_bech32_encode_var(uint8_t *text, const msecp_bech32 *parts);

// The caller sets `versioned`, and gives room for the longest prefix and for 5/8 of `size` bytes of data.
// Returns NULL, or what is wrong with the text, which becomes public; the data is then cleared.
const char *msecp_bech32_decode(msecp_bech32 *parts, const uint8_t *text, size_t size);

#endif
