#include "ecdsa.h"

#include "rfc6979.h"
#include "words.h"

// The bits of a recovery id.
enum { ODD_Y = 1, X_ABOVE_ORDER = 2 };

bool msecp_ecdsa_sign_with_nonce(uint8_t signature[64], uint8_t *recovery_id, const msecp_scalar *secret,
                                 const msecp_scalar *digest, const msecp_scalar *nonce,
                                 const msecp_blinding *blinding) {
    // R stays secret until the end: the sign of its y would tell whether S was negated.
    msecp_affine point;
    if (MSECP_SMALL || recovery_id != NULL) {
        msecp_mul_generator(&point, nonce, blinding);
    } else {
        msecp_mul_generator_x(&point.x, nonce, blinding);
    }
    struct {
        msecp_scalar r, s;
        uint32_t id;
    } result;
    msecp_copy_8_words(result.r.word, point.x.word);
    msecp_mask overflow = msecp_u256_reduce(&result.r, 0, &msecp_group_order);

    // s = (digest + r·secret) / nonce
    msecp_scalar_mul(&result.s, &result.r, secret);
    msecp_scalar_add(&result.s, &result.s, digest);
    msecp_u256_divide_mod(&result.s, &result.s, nonce, &msecp_group_order, MSECP_SECRET);
    msecp_mask high = msecp_scalar_is_high(&result.s);
    msecp_scalar_negate_if(&result.s, high);
    result.id = recovery_id == NULL ? 0 : (overflow & X_ABOVE_ORDER) | ((point.y.word[0] ^ high) & ODD_Y);
    msecp_declassify(&result, sizeof result);

    msecp_u256_to_bytes(signature, &result.r);
    msecp_u256_to_bytes(signature + 32, &result.s);
    if (recovery_id != NULL) {
        *recovery_id = (uint8_t)result.id;
    }
    return (msecp_u256_is_zero(&result.r) | msecp_u256_is_zero(&result.s)) == 0;
}

void msecp_ecdsa_sign(uint8_t signature[64], uint8_t *recovery_id, const msecp_scalar *secret, const uint8_t digest[32],
                      const uint8_t *extra, bool low_r, const msecp_blinding *blinding) {
    msecp_scalar message;
    (void)msecp_scalar_from_bytes(&message, digest);
    msecp_u256 data;
    if (extra != NULL) {
        msecp_u256_from_bytes(&data, extra);
    } else if (low_r) {
        msecp_u256_set(&data, 0);
    }
    for (uint32_t counter = 0;; counter++) {
        bool has_data = extra != NULL || counter != 0;
        msecp_scalar nonce;
        uint32_t skip = 0;
        do {
            msecp_rfc6979_nonce(&nonce, secret, &message, has_data ? &data : NULL, skip++);
        } while (!msecp_ecdsa_sign_with_nonce(signature, recovery_id, secret, &message, &nonce, blinding));
        if (!low_r || signature[0] < 0x80) {
            return;
        }
        // The data's first four bytes are the caller's, exclusive-or the counter in little-endian order.
        data.word[7] ^= __builtin_bswap32(counter ^ (counter + 1));
    }
}

static bool parse_signature_var(msecp_scalar *r, msecp_scalar *s, const uint8_t signature[64]) {
    msecp_mask overflow = msecp_scalar_from_bytes(r, signature) | msecp_scalar_from_bytes(s, signature + 32);
    return (overflow | msecp_u256_is_zero(r) | msecp_u256_is_zero(s)) == 0;
}

// r is the nonce point's x modulo n, so that x may also be r + n. False if that is not below p.
static bool add_order_var(msecp_u256 *x) {
    return msecp_u256_add(x, x, &msecp_group_order) == 0 && msecp_u256_less(x, &msecp_field_prime) != 0;
}

// result = (digest·G + k·point) / divisor. Uses both scalars up.
static void combine_var(msecp_point *result, const uint8_t digest[32], const msecp_affine *point, msecp_scalar *k,
                        msecp_scalar *divisor) {
    msecp_scalar g;
    (void)msecp_scalar_from_bytes(&g, digest);
    msecp_scalar_inverse_var(divisor, divisor);
    msecp_scalar_mul(&g, &g, divisor);
    msecp_scalar_mul(k, k, divisor);
    msecp_mul_double_var(result, &g, point, k);
}

bool msecp_ecdsa_verify_var(const uint8_t signature[64], const msecp_affine *key, const uint8_t digest[32]) {
    msecp_scalar r;
    msecp_scalar s;
    if (!parse_signature_var(&r, &s, signature) || msecp_scalar_is_high(&s) != 0) {
        return false;
    }
    // R = (digest·G + r·key) / s
    msecp_point nonce;
    combine_var(&nonce, digest, key, &r, &s);
    msecp_u256_from_bytes(&r, signature);
    return msecp_point_has_x_var(&nonce, &r) || (add_order_var(&r) && msecp_point_has_x_var(&nonce, &r));
}

bool msecp_ecdsa_recover_var(msecp_affine *key, const uint8_t signature[64], uint8_t recovery_id,
                             const uint8_t digest[32]) {
    msecp_scalar r;
    msecp_scalar s;
    if (recovery_id > (ODD_Y | X_ABOVE_ORDER) || !parse_signature_var(&r, &s, signature)) {
        return false;
    }
    msecp_u256 x = r;
    if ((recovery_id & X_ABOVE_ORDER) != 0 && !add_order_var(&x)) {
        return false;
    }
    // key = (digest·G + s·(−R)) / −r, with −R held in the key's place.
    if (!msecp_affine_from_x_var(key, &x, (recovery_id & ODD_Y) == 0)) {
        return false;
    }
    msecp_scalar_negate_if(&r, ~(msecp_mask)0);
    msecp_point result;
    combine_var(&result, digest, key, &s, &r);
    return msecp_point_to_affine_var(key, &result);
}

bool msecp_ecdsa_normalize_var(uint8_t signature[64]) {
    msecp_scalar s;
    if (msecp_scalar_from_bytes(&s, signature + 32) != 0 || msecp_scalar_is_high(&s) == 0) {
        return false;
    }
    msecp_scalar_negate_if(&s, ~(msecp_mask)0);
    msecp_u256_to_bytes(signature + 32, &s);
    return true;
}
