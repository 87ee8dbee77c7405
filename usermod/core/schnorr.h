// BIP340 Schnorr signatures, on messages of any length. The parity of a public key's y is ignored.
#ifndef MSECP_SCHNORR_H
#define MSECP_SCHNORR_H

#include "keys.h"

// key is secret·G; any other key would give the secret away. aux (32 bytes) may be NULL for zeros, blinding for none.
// False only if the nonce hashes to zero.
bool msecp_schnorr_sign(uint8_t signature[64], const msecp_scalar *secret, const msecp_affine *key,
                        const uint8_t *message, size_t size, const uint8_t *aux, const msecp_blinding *blinding);

// The same, given the hash of aux, with which the secret is masked on its way into the nonce.
bool msecp_schnorr_sign_masked(uint8_t signature[64], const msecp_scalar *secret, const msecp_affine *key,
                               const uint8_t *message, size_t size, const msecp_u256 *mask,
                               const msecp_blinding *blinding);

bool msecp_schnorr_verify_var(const uint8_t signature[64], const msecp_affine *key, const uint8_t *message,
                              size_t size);

// e = the "BIP0340/challenge" hash of the nonce's x, the key's x and the message, modulo n.
void msecp_schnorr_challenge(msecp_scalar *e, const msecp_u256 *nonce_x, const msecp_u256 *key_x,
                             const uint8_t *message, size_t size);

#endif
