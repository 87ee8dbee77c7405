// The two hashes of BIP32. Each gives 32 bytes for the key, and then the chain code.
#ifndef MSECP_BIP32_H
#define MSECP_BIP32_H

#include "ct.h"

#define MSECP_BIP32_HARDENED 0x80000000U

void msecp_bip32_hash_seed(uint8_t digest[64], const uint8_t *seed, size_t size);

// The key is the parent's: compressed, or for a hardened step a zero and then its secret.
void msecp_bip32_hash_step(uint8_t digest[64], const uint8_t chain_code[32], const uint8_t key[33], uint32_t index);

#endif
