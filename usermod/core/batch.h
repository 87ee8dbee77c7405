// BIP340 batch verification. Each signature fills two terms of one sum of multiples.
#ifndef MSECP_BATCH_H
#define MSECP_BATCH_H

#include "mul.h"

// False if the signature is malformed, and so invalid.
bool msecp_batch_prepare_var(msecp_term pair[2], const uint8_t signature[64], const msecp_affine *key,
                             const uint8_t *message, size_t size);

// Whether all of `count` prepared signatures are valid. It errs with probability 2^-128, and uses the terms up.
bool msecp_batch_verify_var(msecp_term *pairs, size_t count);

#endif
