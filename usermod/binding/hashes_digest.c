// Hashes and HMACs: in one call, and as the class Hash.
#include "binding/hashes.h"

#if !MSECP_SMALL

#include "core/hmac.h"

typedef struct {
    msecp_secret header;
    msecp_hash hash;
    msecp_hmac_key key[];  // one, in an HMAC
} hash_object;

static void absorb_parts(msecp_hash *hash, const msecp_call *call, size_t first) {
    for (size_t i = first; i < call->count; i++) {
        mp_buffer_info_t part;
        (void)msecp_get_buffer(call->args[i], &part, MP_BUFFER_READ);
        msecp_hash_update(hash, part.buf, part.len);
    }
}

// The last things that may raise: the parts' types, and the result.
static mp_obj_t prepare(const msecp_call *call, size_t first, size_t size, uint8_t **digest) {
    msecp_check_parts(call, first);
    return msecp_result_bytes(call, MSECP_KEYWORD, size, digest);
}

static mp_obj_t hash_parts(const msecp_call *call, const msecp_hash_algorithm *algorithm) {
    uint8_t *digest = NULL;
    mp_obj_t result = prepare(call, 0, algorithm->digest_size, &digest);
    msecp_hash hash;
    msecp_hash_init(&hash, algorithm);
    absorb_parts(&hash, call, 0);
    msecp_hash_finish(&hash, digest);
    return result;
}

MSECP_FUNCTION(msecp_py_sha256, "*parts out", 0, MSECP_SECRET_HASH) {
    return hash_parts(call, &msecp_hash_sha256);
}

MSECP_FUNCTION(msecp_py_sha512, "*parts out", 0, MSECP_SECRET_SHA512) {
    return hash_parts(call, &msecp_hash_sha512);
}

MSECP_FUNCTION(msecp_py_ripemd160, "*parts out", 0, MSECP_SECRET_HASH) {
    return hash_parts(call, &msecp_hash_ripemd160);
}

MSECP_FUNCTION(msecp_py_keccak256, "*parts out", 0, MSECP_SECRET_SHA512) {
    return hash_parts(call, &msecp_hash_keccak256);
}

MSECP_FUNCTION(msecp_py_hash160, "*parts out", 0, MSECP_SECRET_HASH) {
    uint8_t *digest = NULL;
    mp_obj_t result = prepare(call, 0, msecp_hash_ripemd160.digest_size, &digest);
    msecp_hash hash;
    msecp_hash_init(&hash, &msecp_hash_sha256);
    absorb_parts(&hash, call, 0);
    msecp_hash160_finish(&hash, digest);
    return result;
}

MSECP_FUNCTION(msecp_py_tagged_hash, "tag *parts out", 1, MSECP_SECRET_HASH) {
    msecp_span tag = msecp_arg_text(call, 0);
    uint8_t *digest = NULL;
    mp_obj_t result = prepare(call, 1, 32, &digest);
    msecp_hash hash;
    msecp_hash_init_tagged(&hash, tag.data, tag.size);
    absorb_parts(&hash, call, 1);
    msecp_hash_finish(&hash, digest);
    return result;
}

MSECP_FUNCTION(msecp_py_hmac, "algorithm key *parts out", 2, MSECP_SECRET_SHA512) {
    const msecp_hash_algorithm *algorithm = msecp_arg_algorithm(call, 0, true);
    msecp_span secret = msecp_arg_buffer(call, 1);
    uint8_t *digest = NULL;
    mp_obj_t result = prepare(call, 2, algorithm->digest_size, &digest);
    msecp_hash hash;
    msecp_hmac_key key;
    msecp_hmac_init(&hash, &key, algorithm, secret.data, secret.size);
    absorb_parts(&hash, call, 2);
    msecp_hmac_finish(&hash, &key, digest);
    return result;
}

static hash_object *new_hash(bool keyed) {
    return msecp_secret_new(MSECP_TYPE(msecp_hash_type), sizeof(hash_object) + (keyed ? sizeof(msecp_hmac_key) : 0));
}

static hash_object *self_hash(const msecp_call *call) {
    return msecp_arg_secret(call, 0, MSECP_TYPE(msecp_hash_type));
}

static bool is_keyed(const hash_object *self) {
    return self->header.size > sizeof *self;
}

MSECP_FUNCTION(msecp_hash_new, "algorithm key", 1, MSECP_SECRET_SHA512) {
    bool keyed = msecp_arg_given(call, 1);
    const msecp_hash_algorithm *algorithm = msecp_arg_algorithm(call, 0, keyed);
    hash_object *self = new_hash(keyed);
    if (keyed) {
        msecp_span secret = msecp_arg_buffer(call, 1);
        msecp_hmac_init(&self->hash, self->key, algorithm, secret.data, secret.size);
    } else {
        msecp_hash_init(&self->hash, algorithm);
    }
    return MP_OBJ_FROM_PTR(self);
}

MSECP_FUNCTION(msecp_py_tagged, "tag", 1, MSECP_SECRET_HASH) {
    msecp_span tag = msecp_arg_text(call, 0);
    hash_object *self = new_hash(false);
    msecp_hash_init_tagged(&self->hash, tag.data, tag.size);
    return MP_OBJ_FROM_PTR(self);
}

MSECP_METHOD(msecp_hash_method_update, "self *parts", 1, MSECP_SECRET_SHA512) {
    hash_object *self = self_hash(call);
    msecp_check_parts(call, 1);
    absorb_parts(&self->hash, call, 1);
    return call->args[0];
}

MSECP_METHOD(msecp_hash_method_digest, "self *parts out", 1, MSECP_SECRET_SHA512) {
    const hash_object *self = self_hash(call);
    uint8_t *digest = NULL;
    mp_obj_t result = prepare(call, 1, self->hash.algorithm->digest_size, &digest);
    msecp_hash hash;
    msecp_hash_copy(&hash, &self->hash);
    absorb_parts(&hash, call, 1);
    if (is_keyed(self)) {
        msecp_hmac_finish(&hash, self->key, digest);
    } else {
        msecp_hash_finish(&hash, digest);
    }
    return result;
}

MSECP_METHOD(msecp_hash_method_copy, "self", 1, MSECP_SECRET_LIGHT) {
    const hash_object *self = self_hash(call);
    hash_object *copy = new_hash(is_keyed(self));
    msecp_hash_copy(&copy->hash, &self->hash);
    if (is_keyed(self)) {
        *copy->key = *self->key;
    }
    return MP_OBJ_FROM_PTR(copy);
}

#define MEMBERS(MEMBER)                              \
    MEMBER(MP_QSTR_digest, msecp_hash_method_digest) \
    MEMBER(MP_QSTR_update, msecp_hash_method_update) \
    MEMBER(MP_QSTR_copy, msecp_hash_method_copy)     \
    MSECP_SECRET_MEMBERS(MEMBER)

MSECP_CLASS(msecp_hash_type, MP_QSTR_Hash, msecp_hash_new, msecp_secret_print, msecp_no_unary_op, msecp_no_binary_op,
            MEMBERS)

#endif
