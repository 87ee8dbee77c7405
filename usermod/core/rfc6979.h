// Deterministic ECDSA nonces (RFC 6979), with libsecp256k1's optional 32 bytes of extra data.
#ifndef MSECP_RFC6979_H
#define MSECP_RFC6979_H

#include "scalar.h"

// k = the nonce in [1, n) that follows `skip` others. The digest is reduced modulo n. extra may be NULL.
void msecp_rfc6979_nonce(msecp_scalar *k, const msecp_scalar *secret, const msecp_scalar *digest,
                         const msecp_u256 *extra, uint32_t skip);

#endif
