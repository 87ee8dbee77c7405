// The SHA-512 compression function. A 64-bit lane is two words, the high one first, as in the byte stream.
#ifndef MSECP_SHA512_H
#define MSECP_SHA512_H

#include "ct.h"

#define MSECP_SHA512_SCHEDULE_WORDS 160

extern const uint32_t msecp_sha512_initial[16];

// The block is the first 32 words of `schedule`, which stay as they are. The rest is working memory.
void msecp_sha512_compress(uint32_t state[16], uint32_t schedule[MSECP_SHA512_SCHEDULE_WORDS]);

#endif
