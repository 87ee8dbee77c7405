// Hashes public values as JSON, in the one form that Nostr's NIP-01 allows.
#ifndef MSECP_JSON_H
#define MSECP_JSON_H

#include "hash.h"

void msecp_json_hash_number_var(msecp_hash *hash, uint32_t number);

// The text is UTF-8, and gets its quotes here. False if it has half a surrogate pair.
bool msecp_json_hash_string_var(msecp_hash *hash, const uint8_t *text, size_t size);

#endif
