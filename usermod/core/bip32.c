#include "bip32.h"

#if !MSECP_SMALL

#include "bytes.h"
#include "hmac.h"

void msecp_bip32_hash_seed(uint8_t digest[64], const uint8_t *seed, size_t size) {
    // What msecp_hmac_init makes of "Bitcoin seed", which saves two of the four blocks.
    static const msecp_hmac_key hmac = {
        .inner = {0x2e2af459, 0x060c1873, 0x7894b868, 0xdc88433a, 0xdd1a797e, 0xf1a1933a, 0xe6486d04, 0xfcb412a7,
                  0xfbcc67b9, 0xa396caa0, 0xa2970b14, 0x6f49b65e, 0xfdf1daab, 0xc66f6248, 0x2ff99c81, 0x2ada6dc3},
        .outer = {0xbbd27bac, 0x212e9dbd, 0xdd0bc55e, 0x7e4037c1, 0xdfdd3d68, 0x90bd6424, 0x2902de66, 0x3032b34c,
                  0xa30f8aa6, 0xf67899fc, 0x69a566c3, 0x0f88378f, 0x05002479, 0x85ecb694, 0xf6d70307, 0xc6b2d337},
    };
    msecp_hash hash;
    msecp_hash_resume(&hash, &msecp_hash_sha512, hmac.inner);
    msecp_hash_update(&hash, seed, size);
    msecp_hmac_finish(&hash, &hmac, digest);
}

void msecp_bip32_hash_step(uint8_t digest[64], const uint8_t chain_code[32], const uint8_t key[33], uint32_t index) {
    msecp_hash hash;
    msecp_hmac_key hmac;
    uint8_t suffix[4];
    msecp_store_be32(suffix, index);
    msecp_hmac_init(&hash, &hmac, &msecp_hash_sha512, chain_code, 32);
    msecp_hash_update(&hash, key, 33);
    msecp_hash_update(&hash, suffix, sizeof suffix);
    msecp_hmac_finish(&hash, &hmac, digest);
}

#endif
