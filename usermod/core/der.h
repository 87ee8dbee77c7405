// ECDSA signatures in strict DER. Variable-time: signatures are public.
#ifndef MSECP_DER_H
#define MSECP_DER_H

#include "ct.h"

#define MSECP_DER_MAX_SIZE 72

// Returns the size written.
size_t msecp_der_encode_var(uint8_t der[MSECP_DER_MAX_SIZE], const uint8_t signature[64]);

// False unless the input is exactly the shortest encoding of two integers in [0, 2^256).
bool msecp_der_decode_var(uint8_t signature[64], const uint8_t *der, size_t size);

#endif
