// The Poly1305 authenticator of RFC 8439.
#ifndef MSECP_POLY1305_H
#define MSECP_POLY1305_H

#include "ct.h"

#define MSECP_POLY1305_SIZE 16

typedef struct {
    uint32_t sum[10];     // column sums, not yet carried
    uint32_t factor[19];  // 5·r's limbs 1 to 9, then r's limbs 0 to 9
    uint8_t pad[16];
    uint8_t block[16];
    size_t pending;
} msecp_poly1305;

void msecp_poly1305_init(msecp_poly1305 *mac, const uint8_t key[32]);
void msecp_poly1305_update(msecp_poly1305 *mac, const uint8_t *data, size_t size);
void msecp_poly1305_finish(msecp_poly1305 *mac, uint8_t tag[MSECP_POLY1305_SIZE]);

#endif
