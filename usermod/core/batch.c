#include "batch.h"

#include <string.h>

#include "schnorr.h"
#include "sha256.h"

#if MSECP_PROTOCOLS

// A prepared pair is (R, s) and (P, e), for the equation s·G = R + e·P.
bool msecp_batch_prepare_var(msecp_term pair[2], const uint8_t signature[64], const msecp_affine *key,
                             const uint8_t *message, size_t size) {
    msecp_u256 nonce_x;
    msecp_u256_from_bytes(&nonce_x, signature);
    if (msecp_scalar_from_bytes(&pair[0].scalar, signature + 32) ||
        !msecp_affine_from_x_var(&pair[0].point, &nonce_x, false)) {
        return false;
    }
    pair[1].point = *key;
    msecp_affine_negate_if(&pair[1].point, msecp_u256_is_odd(&key->y));
    msecp_schnorr_challenge(&pair[1].scalar, &nonce_x, &key->x, message, size);
    return true;
}

// Each e is a hash of R, P and the message, so the seed depends on every input.
static void hash_inputs(msecp_u256 *seed, const msecp_term *terms, size_t count) {
    msecp_sha256 hash;
    msecp_sha256_init(&hash);
    for (size_t i = 0; i < count; i++) {
        msecp_sha256_update_u256(&hash, &terms[i].scalar);
    }
    msecp_sha256_finish_u256(&hash, seed);
}

// 128 bits that a forger cannot choose, so that errors cannot cancel. One signature needs no weight.
static void draw_weight(msecp_scalar *weight, const msecp_u256 *seed, uint32_t index) {
    if (index == 0) {
        msecp_u256_set(weight, 1);
        return;
    }
    msecp_sha256 hash;
    msecp_sha256_init(&hash);
    msecp_sha256_update_u256(&hash, seed);
    msecp_sha256_update(&hash, (const uint8_t *)&index, sizeof index);
    msecp_sha256_finish_u256(&hash, weight);
    memset(&weight->word[4], 0, 4 * sizeof weight->word[0]);
}

// Signatures by one key share its term. Returns the new count.
static size_t append_term(msecp_term *terms, size_t count, const msecp_affine *point, const msecp_scalar *scalar) {
    for (size_t i = 0; i < count; i++) {
        if (terms[i].point.x.word[0] == point->x.word[0] && memcmp(&terms[i].point, point, sizeof *point) == 0) {
            msecp_scalar_add(&terms[i].scalar, &terms[i].scalar, scalar);
            return count;
        }
    }
    terms[count].point = *point;
    terms[count].scalar = *scalar;
    return count + 1;
}

// Σ a·R + Σ a·e·P − (Σ a·s)·G is infinity, for random weights a.
bool msecp_batch_verify_var(msecp_term *pairs, size_t count) {
    msecp_u256 seed;
    hash_inputs(&seed, pairs, 2 * count);
    msecp_scalar g = {{0}};
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        const msecp_term *pair = &pairs[2 * i];
        msecp_scalar weight, product;
        draw_weight(&weight, &seed, (uint32_t)i);
        msecp_scalar_mul(&product, &weight, &pair[0].scalar);
        msecp_scalar_sub(&g, &g, &product);
        msecp_scalar_mul(&product, &weight, &pair[1].scalar);
        used = append_term(pairs, used, &pair[0].point, &weight);
        used = append_term(pairs, used, &pair[1].point, &product);
    }
    msecp_point sum;
    msecp_mul_sum_var(&sum, &g, pairs, used);
    return msecp_point_is_infinity(&sum) != 0;
}

#endif
