// Keys: parsing, serialising, tweaks, ECDH and blinding.
// A secret key is a scalar other than zero. A blinding may be NULL. A result may alias any input.
// Like all of the core, these leave secrets on the stack below the caller, which clears it.
#ifndef MSECP_KEYS_H
#define MSECP_KEYS_H

#include "mul.h"

// False if the value is n or more, which becomes public.
bool msecp_scalar_parse(msecp_scalar *r, const uint8_t bytes[32]);

// False if the value is zero, or n or more, which becomes public.
bool msecp_secret_parse(msecp_scalar *r, const uint8_t bytes[32]);

// r = secret·G, which becomes public.
void msecp_public_create(msecp_affine *r, const msecp_scalar *secret, const msecp_blinding *blinding);

// Takes SEC 1 (33 or 65 bytes; no hybrid form) or x-only (32 bytes, even y).
bool msecp_public_parse_var(msecp_affine *r, const uint8_t *bytes, size_t size);

// Writes the form that has this size: 32, 33 or 65. Constant-time, so the point may be a shared secret.
void msecp_public_serialize(uint8_t *bytes, size_t size, const msecp_affine *a);

// r = a + tweak·G; false if that is infinity. tweak·G becomes public, since it is r − a, but the tweak does not.
bool msecp_public_tweak_add(msecp_affine *r, const msecp_affine *a, const msecp_scalar *tweak,
                            const msecp_blinding *blinding);

// r = secret·a, which stays secret.
void msecp_shared_point(msecp_affine *r, const msecp_affine *a, const msecp_scalar *secret);

// The SHA-256 of the compressed shared point.
void msecp_ecdh(uint8_t shared[32], const msecp_affine *a, const msecp_scalar *secret);

// Its x.
void msecp_ecdh_x(uint8_t shared[32], const msecp_affine *a, const msecp_scalar *secret);

// Replaces the blinding with a hash of itself and the seed, so a poor seed never makes it worse.
void msecp_blinding_reseed(msecp_blinding *blinding, const uint8_t seed[32]);

#endif
