// ECDSA, byte for byte as libsecp256k1. A signature is r‖s, each 32 big-endian bytes.
#ifndef MSECP_ECDSA_H
#define MSECP_ECDSA_H

#include "keys.h"

// Signs with an RFC 6979 nonce and low S. extra (32 bytes) and blinding may be NULL; so may recovery_id, which is
// faster. low_r tries again until r is below 2^255, with Bitcoin Core's counter in the extra data.
void msecp_ecdsa_sign(uint8_t signature[64], uint8_t *recovery_id, const msecp_scalar *secret, const uint8_t digest[32],
                      const uint8_t *extra, bool low_r, const msecp_blinding *blinding);

// The same with the caller's nonce, which is secret, not zero, and never used twice. False if r or s would be zero.
bool msecp_ecdsa_sign_with_nonce(uint8_t signature[64], uint8_t *recovery_id, const msecp_scalar *secret,
                                 const msecp_scalar *digest, const msecp_scalar *nonce, const msecp_blinding *blinding);

// High S is false.
bool msecp_ecdsa_verify_var(const uint8_t signature[64], const msecp_affine *key, const uint8_t digest[32]);

// Takes either S. False if no key fits, or if the recovery id is above 3.
bool msecp_ecdsa_recover_var(msecp_affine *key, const uint8_t signature[64], uint8_t recovery_id,
                             const uint8_t digest[32]);

// Makes S low, in place, and returns whether it was high. An S of n or more stays as it is: invalid.
bool msecp_ecdsa_normalize_var(uint8_t signature[64]);

#endif
