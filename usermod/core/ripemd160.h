// The RIPEMD-160 compression function.
#ifndef MSECP_RIPEMD160_H
#define MSECP_RIPEMD160_H

#include "ct.h"

extern const uint32_t msecp_ripemd160_initial[5];

void msecp_ripemd160_compress(uint32_t state[5], const uint32_t block[16]);

#endif
