// The Keccak-f[1600] permutation.
#ifndef MSECP_KECCAK_H
#define MSECP_KECCAK_H

#include "ct.h"

void msecp_keccak_permute(uint64_t state[25]);

#endif
