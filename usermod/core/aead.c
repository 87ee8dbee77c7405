#include "aead.h"

#if !MSECP_SMALL

#include "bytes.h"
#include "text.h"

static const uint8_t zeros[32] = {0};

static void pad(msecp_poly1305 *mac, size_t size) {
    msecp_poly1305_update(mac, zeros, (0U - size) % 16);
}

void msecp_aead_start(const msecp_aead *aead, msecp_chacha20 *cipher, msecp_poly1305 *mac) {
    uint8_t mac_key[32];
    msecp_chacha20_init(cipher, aead->key, aead->nonce, 0);
    msecp_chacha20_apply(cipher, mac_key, zeros, sizeof mac_key);
    msecp_poly1305_init(mac, mac_key);
    msecp_poly1305_update(mac, aead->associated, aead->associated_size);
    pad(mac, aead->associated_size);
}

static void store_length(uint8_t bytes[8], uint64_t length) {
    msecp_store_le32(bytes, (uint32_t)length);
    msecp_store_le32(bytes + 4, (uint32_t)(length >> 32));
}

void msecp_aead_finish(msecp_poly1305 *mac, uint8_t tag[MSECP_POLY1305_SIZE], size_t associated_size, size_t size) {
    uint8_t lengths[16];
    store_length(lengths, associated_size);
    store_length(lengths + 8, size);
    pad(mac, size);
    msecp_poly1305_update(mac, lengths, sizeof lengths);
    msecp_poly1305_finish(mac, tag);
}

void msecp_aead_encrypt(const msecp_aead *aead, uint8_t *sealed, const uint8_t *plaintext, size_t size) {
    msecp_chacha20 cipher;
    msecp_poly1305 mac;
    msecp_aead_start(aead, &cipher, &mac);
    msecp_chacha20_apply(&cipher, sealed, plaintext, size);
    msecp_poly1305_update(&mac, sealed, size);
    msecp_aead_finish(&mac, sealed + size, aead->associated_size, size);
}

bool msecp_aead_decrypt(const msecp_aead *aead, uint8_t *plaintext, const uint8_t *sealed, size_t size) {
    msecp_chacha20 cipher;
    msecp_poly1305 mac;
    uint8_t tag[MSECP_POLY1305_SIZE];
    msecp_aead_start(aead, &cipher, &mac);
    msecp_poly1305_update(&mac, sealed, size);
    msecp_aead_finish(&mac, tag, aead->associated_size, size);
    if (!msecp_reveal(msecp_bytes_equal(tag, sealed + size, sizeof tag))) {
        return false;
    }
    msecp_chacha20_apply(&cipher, plaintext, sealed, size);
    return true;
}

#endif
