// The classes of `hashlib`. embit hashes a transaction a few bytes at a time, which Python classes make slow.
#include "binding/hashes.h"

#if !MSECP_SMALL

#include "core/text.h"

typedef struct {
    msecp_secret header;
    msecp_hash hash;
} digest_object;

static digest_object *self_digest(const msecp_call *call) {
    digest_object *self = msecp_cast(call->args[0], MSECP_TYPE(msecp_sha512_type));
    self = self != NULL ? self : msecp_cast(call->args[0], MSECP_TYPE(msecp_ripemd160_type));
    return self != NULL ? self : msecp_arg_object(call, 0, MSECP_TYPE(msecp_sha256_type));
}

// MicroPython's own hashlib takes a str, so programs rely on that.
static mp_obj_t start(msecp_call *call, const mp_obj_type_t *type, const msecp_hash_algorithm *algorithm) {
    msecp_span data = msecp_arg_passed(call, 0) ? msecp_arg_text(call, 0) : (msecp_span){NULL, 0};
    digest_object *self = msecp_secret_new(type, sizeof *self);
    msecp_hash_init(&self->hash, algorithm);
    msecp_hash_update(&self->hash, data.data, data.size);
    call->touches_no_secret = data.size == 0;
    return MP_OBJ_FROM_PTR(self);
}

MSECP_FUNCTION(msecp_sha256_new, "data", 0, MSECP_SECRET_HASH) {
    return start(call, MSECP_TYPE(msecp_sha256_type), &msecp_hash_sha256);
}

MSECP_FUNCTION(msecp_sha512_new, "data", 0, MSECP_SECRET_SHA512) {
    return start(call, MSECP_TYPE(msecp_sha512_type), &msecp_hash_sha512);
}

MSECP_FUNCTION(msecp_ripemd160_new, "data", 0, MSECP_SECRET_HASH) {
    return start(call, MSECP_TYPE(msecp_ripemd160_type), &msecp_hash_ripemd160);
}

MSECP_METHOD(msecp_digest_update, "self data", 2, MSECP_SECRET_SHA512) {
    digest_object *self = self_digest(call);
    msecp_span data = msecp_arg_text(call, 1);
    msecp_hash_update(&self->hash, data.data, data.size);
    return mp_const_none;
}

static void read_digest(uint8_t *digest, const digest_object *self) {
    msecp_hash hash;
    msecp_hash_copy(&hash, &self->hash);
    msecp_hash_finish(&hash, digest);
}

MSECP_METHOD(msecp_digest_digest, "self", 1, MSECP_SECRET_SHA512) {
    const digest_object *self = self_digest(call);
    uint8_t *digest = NULL;
    mp_obj_t result = msecp_new_bytes(self->hash.algorithm->digest_size, &digest);
    read_digest(digest, self);
    return result;
}

MSECP_METHOD(msecp_digest_hexdigest, "self", 1, MSECP_SECRET_SHA512) {
    const digest_object *self = self_digest(call);
    size_t size = self->hash.algorithm->digest_size;
    uint8_t *text = NULL, digest[MSECP_MAX_DIGEST_SIZE];
    mp_obj_t result = msecp_new_text(2 * size, false, &text);
    read_digest(digest, self);
    msecp_hex_encode_var(text, digest, size);
    return result;
}

MSECP_METHOD(msecp_digest_copy, "self", 1, MSECP_SECRET_LIGHT) {
    const digest_object *self = self_digest(call);
    digest_object *copy = msecp_secret_new(self->header.base.type, sizeof *copy);
    msecp_hash_copy(&copy->hash, &self->hash);
    return MP_OBJ_FROM_PTR(copy);
}

// Python can call this and go on, so it leaves the algorithm and the lengths.
MSECP_METHOD(msecp_digest_finalise, "self", 1, MSECP_PLAIN) {
    msecp_hash *hash = &self_digest(call)->hash;
    msecp_wipe(hash, offsetof(msecp_hash, length));
    return mp_const_none;
}

static void attribute(mp_obj_t self, qstr name, mp_obj_t *dest) {
    const msecp_hash_algorithm *algorithm = ((const digest_object *)MP_OBJ_TO_PTR(self))->hash.algorithm;
    if (dest[0] != MP_OBJ_NULL) {
        return;
    }
    if (name == MP_QSTR_digest_size) {
        dest[0] = MP_OBJ_NEW_SMALL_INT(algorithm->digest_size);
    } else if (name == MP_QSTR_block_size) {
        dest[0] = MP_OBJ_NEW_SMALL_INT(algorithm->block_size);
    } else if (name == MP_QSTR_name) {
        dest[0] = msecp_copy_text(algorithm->name, algorithm->name_size);
    } else {
        dest[1] = MP_OBJ_SENTINEL;  // MicroPython goes on to the methods
    }
}

static void print_digest(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    (void)kind;
    mp_printf(print, "<%q>", (qstr)mp_obj_get_type(self)->name);
}

#define MEMBERS(MEMBER)                               \
    MEMBER(MP_QSTR_update, msecp_digest_update)       \
    MEMBER(MP_QSTR_digest, msecp_digest_digest)       \
    MEMBER(MP_QSTR_hexdigest, msecp_digest_hexdigest) \
    MEMBER(MP_QSTR_copy, msecp_digest_copy)           \
    MEMBER(MP_QSTR___del__, msecp_digest_finalise)

MSECP_CLASS_WITH_ATTRIBUTES(msecp_sha256_type, MP_QSTR_Sha256, msecp_sha256_new, print_digest, attribute, MEMBERS)
MSECP_CLASS_WITH_ATTRIBUTES(msecp_sha512_type, MP_QSTR_Sha512, msecp_sha512_new, print_digest, attribute, MEMBERS)
MSECP_CLASS_WITH_ATTRIBUTES(msecp_ripemd160_type, MP_QSTR_Ripemd160, msecp_ripemd160_new, print_digest, attribute,
                            MEMBERS)

#endif
