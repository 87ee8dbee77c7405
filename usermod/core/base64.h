// Base64 (RFC 4648) with padding, for public data. Decoding takes only the canonical form.
#ifndef MSECP_BASE64_H
#define MSECP_BASE64_H

#include "ct.h"

#define MSECP_BASE64_SIZE(size) (((size) + 2) / 3 * 4)

// The data may lie in the text's own buffer, if it ends no sooner than the text will.
void msecp_base64_encode_var(uint8_t *text, const uint8_t *data, size_t size);

// `data` has room for three bytes for every four of the text.
bool msecp_base64_decode_var(uint8_t *data, size_t *size, const uint8_t *text, size_t text_size);

#endif
