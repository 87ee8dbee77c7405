// The addresses that are a hash of a key. In Python, the calls between their steps would rival the hashes in cost.
#include "binding/wallet.h"

#if !MSECP_SMALL

#include "core/base58.h"
#include "core/bech32.h"
#include "core/text.h"

#define HASH_SIZE 20U

// Never bytes, which could be a secret key, or half of a public one: no one could spend from their address.
static void serialize_key(uint8_t *bytes, size_t size, const msecp_call *call) {
    const msecp_public_key_object *key = msecp_arg_object(call, 0, msecp_curve()->public_key_type);
    msecp_public_serialize(bytes, size, &key->point);
}

static void hash_key(uint8_t hash[HASH_SIZE], const msecp_call *call, size_t size) {
    uint8_t key[65];
    serialize_key(key, size, call);
    msecp_hash160(hash, key, size);
}

static mp_obj_t base58_address(const uint8_t data[1 + HASH_SIZE]) {
    uint8_t *text = NULL;
    mp_obj_t result = msecp_new_text(MSECP_BASE58_TEXT_SIZE(1 + HASH_SIZE), false, &text);
    return msecp_truncate(result, msecp_base58_encode(text, data, 1 + HASH_SIZE));
}

MSECP_FUNCTION(msecp_py_p2pkh, "key network compressed", 1, MSECP_PUBLIC_HASH) {
    uint8_t data[1 + HASH_SIZE];
    data[0] = msecp_arg_network(call, 1)->key_hash_version;
    hash_key(data + 1, call, msecp_arg_flag(call, 2, true) ? 33 : 65);
    return base58_address(data);
}

MSECP_FUNCTION(msecp_py_p2sh_p2wpkh, "key network", 1, MSECP_PUBLIC_HASH) {
    uint8_t data[1 + HASH_SIZE], script[2 + HASH_SIZE];
    data[0] = msecp_arg_network(call, 1)->script_hash_version;
    script[0] = 0;
    script[1] = HASH_SIZE;
    hash_key(script + 2, call, 33);
    msecp_hash160(data + 1, script, sizeof script);
    return base58_address(data);
}

MSECP_FUNCTION(msecp_py_p2wpkh, "key network", 1, MSECP_PUBLIC_HASH) {
    const msecp_network *network = msecp_arg_network(call, 1);
    uint8_t hash[HASH_SIZE], *text = NULL;
    hash_key(hash, call, 33);
    const msecp_bech32 parts = {
        .prefix = (uint8_t *)network->segwit_prefix,
        .prefix_size = network->segwit_prefix_size,
        .versioned = true,
        .version = 0,
        .data = hash,
        .size = sizeof hash,
        .variant = MSECP_BECH32,
    };
    mp_obj_t result = msecp_new_text(msecp_bech32_text_size(&parts), false, &text);
    msecp_bech32_encode_var(text, &parts);
    return result;
}

// EIP-55: a letter is a capital where the hash of the text in small letters has a digit of 8 or more.
MSECP_FUNCTION(msecp_py_ethereum, "key", 1, MSECP_PUBLIC_HASH) {
    uint8_t *text = NULL, key[65], digest[32];
    serialize_key(key, sizeof key, call);
    msecp_hash_once(digest, &msecp_hash_keccak256, key + 1, 64);
    mp_obj_t result = msecp_new_text(2 + 2 * HASH_SIZE, false, &text);
    *text++ = '0';
    *text++ = 'x';
    msecp_hex_encode_var(text, digest + sizeof digest - HASH_SIZE, HASH_SIZE);
    msecp_hash_once(digest, &msecp_hash_keccak256, text, 2 * HASH_SIZE);
    // Of these characters, only the letters have bit 6, and a capital lacks bit 5.
    for (size_t i = 0; i < HASH_SIZE; i++, text += 2) {
        text[0] ^= text[0] >> 1 & digest[i] >> 2 & 0x20;
        text[1] ^= text[1] >> 1 & digest[i] << 2 & 0x20;
    }
    return result;
}

#endif
