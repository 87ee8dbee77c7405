#include "schnorr.h"

#include "sha256.h"

// The states after the first block of the tagged hashes "BIP0340/aux", "BIP0340/nonce" and "BIP0340/challenge".
static const msecp_sha256_state aux_tag = {
    {0x24DD3219, 0x4EBA7E70, 0xCA0FABB9, 0x0FA3166D, 0x3AFBE4B1, 0x4C44DF97, 0x4AAC2739, 0x249E850A}};
static const msecp_sha256_state nonce_tag = {
    {0x46615B35, 0xF4BFBFF7, 0x9F8DC671, 0x83627AB3, 0x60217180, 0x57358661, 0x21A29E54, 0x68B07B4C}};
static const msecp_sha256_state challenge_tag = {
    {0x9CECBA11, 0x23925381, 0x11679112, 0xD1627E0F, 0x97C87550, 0x003CC765, 0x90F61164, 0x33E9B66A}};

// The "BIP0340/aux" hash of 32 zero bytes.
static const msecp_u256 zero_aux_hash =
    MSECP_U256(0x54F169CF, 0xC9E2E572, 0x7480441F, 0x90BA25C4, 0x88F461C7, 0x0B5EA5DC, 0xAAF7AF69, 0x270AA514);

// Not inlined, so that the hash is not on the stack during a multiplication. r may alias `first`.
static MSECP_NOINLINE void hash_to_scalar(msecp_scalar *r, const msecp_sha256_state *tag, const msecp_u256 *first,
                                          const msecp_u256 *key_x, const uint8_t *message, size_t size) {
    msecp_sha256 hash;
    msecp_sha256_resume(&hash, tag);
    msecp_sha256_update_u256(&hash, first);
    msecp_sha256_update_u256(&hash, key_x);
    msecp_sha256_update(&hash, message, size);
    msecp_sha256_finish_u256(&hash, r);
    (void)msecp_u256_reduce(r, 0, &msecp_group_order);
}

static MSECP_NOINLINE void hash_aux(msecp_u256 *r, const uint8_t aux[32]) {
    msecp_sha256 hash;
    msecp_sha256_resume(&hash, &aux_tag);
    msecp_sha256_update(&hash, aux, 32);
    msecp_sha256_finish_u256(&hash, r);
}

void msecp_schnorr_challenge(msecp_scalar *e, const msecp_u256 *nonce_x, const msecp_u256 *key_x,
                             const uint8_t *message, size_t size) {
    hash_to_scalar(e, &challenge_tag, nonce_x, key_x, message, size);
}

bool msecp_schnorr_sign_masked(uint8_t signature[64], const msecp_scalar *secret, const msecp_affine *key,
                               const uint8_t *message, size_t size, const msecp_u256 *mask,
                               const msecp_blinding *blinding) {
    msecp_scalar d = *secret;
    msecp_scalar_negate_if(&d, msecp_u256_is_odd(&key->y));

    msecp_scalar k;
    for (size_t i = 0; i < 8; i++) {
        k.word[i] = d.word[i] ^ mask->word[i];
    }
    hash_to_scalar(&k, &nonce_tag, &k, &key->x, message, size);
    if (msecp_reveal(msecp_u256_is_zero(&k))) {
        return false;
    }
    msecp_affine nonce;
    msecp_mul_generator(&nonce, &k, blinding);
    msecp_declassify(&nonce.x, sizeof nonce.x);
    msecp_scalar_negate_if(&k, msecp_u256_is_odd(&nonce.y));

    // s = k + e·d
    msecp_scalar s;
    msecp_schnorr_challenge(&s, &nonce.x, &key->x, message, size);
    msecp_scalar_mul(&s, &s, &d);
    msecp_scalar_add(&s, &s, &k);
    msecp_declassify(&s, sizeof s);

    msecp_u256_to_bytes(signature, &nonce.x);
    msecp_u256_to_bytes(signature + 32, &s);
    return true;
}

bool msecp_schnorr_sign(uint8_t signature[64], const msecp_scalar *secret, const msecp_affine *key,
                        const uint8_t *message, size_t size, const uint8_t *aux, const msecp_blinding *blinding) {
    msecp_u256 mask;
    if (aux != NULL) {
        hash_aux(&mask, aux);
    }
    return msecp_schnorr_sign_masked(signature, secret, key, message, size, aux == NULL ? &zero_aux_hash : &mask,
                                     blinding);
}

bool msecp_schnorr_verify_var(const uint8_t signature[64], const msecp_affine *key, const uint8_t *message,
                              size_t size) {
    msecp_u256 r;
    msecp_scalar s;
    msecp_u256_from_bytes(&r, signature);
    if (msecp_u256_less(&r, &msecp_field_prime) == 0 || msecp_scalar_from_bytes(&s, signature + 32) != 0) {
        return false;
    }
    // R = s·G − e·P, where P is whichever of ±key has an even y.
    msecp_scalar e;
    msecp_schnorr_challenge(&e, &r, &key->x, message, size);
    msecp_scalar_negate_if(&e, ~msecp_u256_is_odd(&key->y));
    msecp_point sum;
    msecp_mul_double_var(&sum, &s, key, &e);
    msecp_affine nonce;
    return msecp_point_to_affine_var(&nonce, &sum) &&
           (msecp_u256_equal(&nonce.x, &r) & ~msecp_u256_is_odd(&nonce.y)) != 0;
}
