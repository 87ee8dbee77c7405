#include "nip44.h"

#if !MSECP_SMALL

#include <string.h>

#include "chacha20.h"
#include "hmac.h"
#include "text.h"

enum { NONCE_AT = 1, CIPHERTEXT_AT = 33, TEXT_AT = 35, MAC_SIZE = 32 };

typedef struct {
    uint8_t cipher_key[32], cipher_nonce[12], mac_key[32];
} message_keys;

size_t msecp_nip44_size(size_t text_size) {
    // Padding goes up in eighths of the next power of two, and by 32 at least.
    size_t step = 32;
    while (8 * step < text_size) {
        step *= 2;
    }
    return TEXT_AT + ((text_size + step - 1) & ~(step - 1)) + MAC_SIZE;
}

static void derive_keys(message_keys *keys, const uint8_t key[32], const uint8_t *payload) {
    msecp_hkdf_expand((uint8_t *)keys, sizeof *keys, &msecp_hash_sha256, key, 32, payload + NONCE_AT, 32);
}

static void apply_cipher(uint8_t *payload, size_t mac_at, const message_keys *keys) {
    msecp_chacha20 cipher;
    msecp_chacha20_init(&cipher, keys->cipher_key, keys->cipher_nonce, 0);
    msecp_chacha20_apply(&cipher, payload + CIPHERTEXT_AT, payload + CIPHERTEXT_AT, mac_at - CIPHERTEXT_AT);
}

static MSECP_NOINLINE void compute_mac(uint8_t mac[MAC_SIZE], const uint8_t *payload, size_t mac_at,
                                       const message_keys *keys) {
    msecp_hash hash;
    msecp_hmac_key key;
    msecp_hmac_init(&hash, &key, &msecp_hash_sha256, keys->mac_key, sizeof keys->mac_key);
    msecp_hash_update(&hash, payload + NONCE_AT, mac_at - NONCE_AT);
    msecp_hmac_finish(&hash, &key, mac);
}

void msecp_nip44_seal(uint8_t *payload, const uint8_t key[32], const uint8_t nonce[32], const uint8_t *text,
                      size_t text_size) {
    size_t mac_at = msecp_nip44_size(text_size) - MAC_SIZE;
    payload[0] = MSECP_NIP44_VERSION;
    memcpy(payload + NONCE_AT, nonce, 32);
    payload[CIPHERTEXT_AT] = (uint8_t)(text_size >> 8);
    payload[CIPHERTEXT_AT + 1] = (uint8_t)text_size;
    memcpy(payload + TEXT_AT, text, text_size);
    memset(payload + TEXT_AT + text_size, 0, mac_at - TEXT_AT - text_size);
    message_keys keys;
    derive_keys(&keys, key, payload);
    apply_cipher(payload, mac_at, &keys);
    compute_mac(payload + mac_at, payload, mac_at, &keys);
}

msecp_nip44_verdict msecp_nip44_open(uint8_t *text, size_t size, const uint8_t key[32], size_t *text_size,
                                     msecp_mask *ascii) {
    uint8_t *payload = text + MSECP_NIP44_OFFSET;
    size_t mac_at = size - MAC_SIZE;
    message_keys keys;
    uint8_t mac[MAC_SIZE];
    derive_keys(&keys, key, payload);
    compute_mac(mac, payload, mac_at, &keys);
    if (!msecp_reveal(msecp_bytes_equal(mac, payload + mac_at, sizeof mac))) {
        return MSECP_NIP44_BAD_MAC;
    }
    apply_cipher(payload, mac_at, &keys);
    msecp_declassify(payload + CIPHERTEXT_AT, 2);
    size_t claimed = (size_t)payload[CIPHERTEXT_AT] << 8 | payload[CIPHERTEXT_AT + 1];
    size_t kept = msecp_nip44_size(claimed) == size ? claimed : 0;
    uint32_t bits = 0;
    for (size_t done = 0; done < kept; done += 32) {  // the padding fills the last turn
#pragma GCC unroll 8
        for (size_t i = 0; i < 32; i += 4) {
            uint32_t four = msecp_opaque(msecp_load_aligned(payload + TEXT_AT + done + i));
            msecp_store_aligned(text + done + i, four);
            bits |= four;
        }
    }
    *ascii = msecp_mask_if_zero(bits & 128 * MSECP_EACH_BYTE);
    msecp_wipe(text + kept, MSECP_NIP44_OFFSET + mac_at - kept);
    *text_size = kept;
    return kept == 0 ? MSECP_NIP44_BAD_PADDING : MSECP_NIP44_OPENED;
}

#endif
