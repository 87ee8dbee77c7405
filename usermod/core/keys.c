#include "keys.h"

#include "sha256.h"

enum { SEC_EVEN = 2, SEC_ODD = 3, SEC_UNCOMPRESSED = 4 };

bool msecp_scalar_parse(msecp_scalar *r, const uint8_t bytes[32]) {
    return !msecp_reveal(msecp_scalar_from_bytes(r, bytes));
}

bool msecp_secret_parse(msecp_scalar *r, const uint8_t bytes[32]) {
    msecp_mask overflow = msecp_scalar_from_bytes(r, bytes);
    return !msecp_reveal(overflow | msecp_u256_is_zero(r));
}

void msecp_public_create(msecp_affine *r, const msecp_scalar *secret, const msecp_blinding *blinding) {
    msecp_mul_generator(r, secret, blinding);
    msecp_declassify(r, sizeof *r);
}

bool msecp_public_parse_var(msecp_affine *r, const uint8_t *bytes, size_t size) {
    if (size == 65 && bytes[0] == SEC_UNCOMPRESSED) {
        msecp_u256_from_bytes(&r->x, bytes + 1);
        msecp_u256_from_bytes(&r->y, bytes + 33);
        return msecp_affine_is_valid_var(r);
    }
    bool compressed = size == 33 && (bytes[0] == SEC_EVEN || bytes[0] == SEC_ODD);
    if (!compressed && size != 32) {
        return false;
    }
    msecp_u256 x;
    msecp_u256_from_bytes(&x, bytes + size - 32);
    return msecp_affine_from_x_var(r, &x, compressed && bytes[0] == SEC_ODD);
}

void msecp_public_serialize(uint8_t *bytes, size_t size, const msecp_affine *a) {
    if (size == 65) {
        *bytes++ = SEC_UNCOMPRESSED;
        msecp_u256_to_bytes(bytes + 32, &a->y);
    } else if (size == 33) {
        *bytes++ = (uint8_t)(SEC_EVEN | (a->y.word[0] & 1U));
    }
    msecp_u256_to_bytes(bytes, &a->x);
}

bool msecp_public_tweak_add(msecp_affine *r, const msecp_affine *a, const msecp_scalar *tweak,
                            const msecp_blinding *blinding) {
    msecp_affine offset;
    msecp_public_create(&offset, tweak, blinding);
    msecp_point sum;
    msecp_point_from_affine(&sum, a);
    // No point has y = 0, so that marks a tweak of zero.
    if (msecp_u256_is_zero(&offset.y) == 0) {
        msecp_point_add_affine_var(&sum, &sum, &offset);
    }
    return msecp_point_to_affine_var(r, &sum);
}

void msecp_shared_point(msecp_affine *r, const msecp_affine *a, const msecp_scalar *secret) {
    msecp_point product;
    msecp_point_from_affine(&product, a);
    msecp_mul_point(&product, &product, secret);
    (void)msecp_point_to_affine(r, &product);
}

// Not inlined, so that the hash is not on the stack during the multiplication.
static MSECP_NOINLINE void hash_point(uint8_t digest[32], const msecp_affine *a) {
    uint8_t compressed[33];
    msecp_public_serialize(compressed, sizeof compressed, a);
    msecp_sha256 hash;
    msecp_sha256_init(&hash);
    msecp_sha256_update(&hash, compressed, sizeof compressed);
    msecp_sha256_finish(&hash, digest);
}

void msecp_ecdh(uint8_t shared[32], const msecp_affine *a, const msecp_scalar *secret) {
    msecp_affine point;
    msecp_shared_point(&point, a, secret);
    hash_point(shared, &point);
}

void msecp_ecdh_x(uint8_t shared[32], const msecp_affine *a, const msecp_scalar *secret) {
    msecp_affine point;
    msecp_shared_point(&point, a, secret);
    msecp_u256_to_bytes(shared, &point.x);
}

static MSECP_NOINLINE void hash_seed(msecp_scalar *r, const msecp_scalar *previous, const uint8_t seed[32]) {
    static const uint8_t tag[] = "microsecp/blinding";
    msecp_sha256 hash;
    msecp_sha256_init_tagged(&hash, tag, sizeof tag - 1);
    msecp_sha256_update_u256(&hash, previous);
    msecp_sha256_update(&hash, seed, 32);
    msecp_sha256_finish_u256(&hash, r);
    (void)msecp_u256_reduce(r, 0, &msecp_group_order);
    r->word[0] |= msecp_u256_is_zero(r) & 1U;
}

void msecp_blinding_reseed(msecp_blinding *blinding, const uint8_t seed[32]) {
    msecp_scalar b;
    hash_seed(&b, &blinding->offset, seed);
    msecp_blinding_set(blinding, &b);
}
