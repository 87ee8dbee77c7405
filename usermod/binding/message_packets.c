// `_PacketCipher`: one direction of a BIP324 session.
//
// seal() and open() give None until a long packet is done, and resume() carries on with it, so that Ctrl-C gets
// through in between. Nothing of a packet leaves before the cipher has moved on: one that is dropped reuses no nonce.
#include "binding/messages.h"
#include "binding/secret.h"
#include "core/bip324.h"
#include "core/text.h"

#if !MSECP_SMALL

#define HEADER_SIZE 1
#define BODY_OVERHEAD (HEADER_SIZE + MSECP_POLY1305_SIZE)

typedef struct {
    msecp_secret header;
    msecp_bip324 cipher;
    msecp_bip324_packet packet;
    mp_obj_t input;  // MP_OBJ_NULL unless a packet is under way
    mp_obj_t result;
    uint8_t *output;
} cipher_object;

static cipher_object *get_self(const msecp_call *call) {
    cipher_object *self = msecp_arg_object(call, 0, MSECP_TYPE(msecp_packet_cipher_type));
    if (self->header.size == 0) {
        msecp_raise(&mp_type_ValueError, "the session is wiped, or has met an invalid packet");
    }
    return self;
}

MSECP_FUNCTION(msecp_packet_cipher_new, "keys", 1, MSECP_SECRET_LIGHT) {
    const uint8_t *keys = msecp_arg_bytes(call, 0, 64);
    cipher_object *self = msecp_secret_new(MSECP_TYPE(msecp_packet_cipher_type), sizeof *self);
    msecp_bip324_init(&self->cipher, keys);
    return MP_OBJ_FROM_PTR(self);
}

static mp_obj_t take_result(cipher_object *self) {
    mp_obj_t result = self->result;
    // The stream's state holds a key that the cipher may just have replaced.
    msecp_wipe(&self->packet.stream, sizeof self->packet.stream);
    self->input = self->result = MP_OBJ_NULL;
    self->output = NULL;
    return result;
}

static mp_obj_t seal_more(cipher_object *self, const uint8_t *contents) {
    uint8_t *output = self->output;
    uint8_t *body = output + MSECP_BIP324_LENGTH_SIZE;
    size_t size = self->packet.size;
    if (!msecp_bip324_step(&self->packet, body + HEADER_SIZE, contents)) {
        return mp_const_none;
    }
    uint32_t length = (uint32_t)size ^ self->cipher.length_mask;
    for (size_t i = 0; i < MSECP_BIP324_LENGTH_SIZE; i++) {
        output[i] = (uint8_t)(length >> (8 * i));
    }
    body[0] = self->packet.header;
    msecp_bip324_finish(&self->packet, &self->cipher, body + HEADER_SIZE + size);
    return take_result(self);
}

// A decoy gives False.
static mp_obj_t open_more(msecp_call *call, cipher_object *self, const uint8_t *body) {
    size_t size = self->packet.size;
    if (!msecp_bip324_step(&self->packet, self->output, body + HEADER_SIZE)) {
        return mp_const_none;
    }
    uint8_t tag[MSECP_POLY1305_SIZE];
    msecp_bip324_finish(&self->packet, &self->cipher, tag);
    if (!msecp_reveal(msecp_bytes_equal(tag, body + HEADER_SIZE + size, sizeof tag))) {
        msecp_wipe(self->output, size);
        msecp_secret_clear(&self->header);
        return msecp_reject(call, 1, "is not authentic");
    }
    bool decoy = msecp_reveal(self->packet.header & MSECP_BIP324_IGNORE);
    mp_obj_t contents = take_result(self);
    return decoy ? mp_const_false : contents;
}

static void start(const msecp_call *call, cipher_object *self, size_t size, bool sealing, uint8_t header) {
    msecp_span associated = msecp_arg_buffer(call, 2);
    if (associated.size > MSECP_BIP324_STEP) {
        msecp_raise_value(call, 2, "must be at most %u bytes", MSECP_BIP324_STEP);
    }
    self->input = MP_OBJ_NULL;
    self->result = msecp_new_bytes(sealing ? MSECP_BIP324_LENGTH_SIZE + BODY_OVERHEAD + size : size, &self->output);
    self->input = msecp_arg(call, 1);
    self->packet.size = size;
    self->packet.sealing = sealing;
    self->packet.header = header;
    msecp_bip324_start(&self->packet, &self->cipher, associated.data, associated.size);
}

MSECP_METHOD(msecp_packet_cipher_seal, "self contents aad ignore", 4, MSECP_SECRET_HASH) {
    cipher_object *self = get_self(call);
    msecp_span contents = msecp_arg_buffer(call, 1);
    if (contents.size > MSECP_BIP324_MAX_CONTENTS) {
        msecp_raise_value(call, 1, "must be at most %u bytes", MSECP_BIP324_MAX_CONTENTS);
    }
    start(call, self, contents.size, true, msecp_arg_flag(call, 3, false) ? MSECP_BIP324_IGNORE : 0);
    return seal_more(self, contents.data);
}

MSECP_METHOD(msecp_packet_cipher_open, "self packet aad", 3, MSECP_SECRET_HASH) {
    cipher_object *self = get_self(call);
    msecp_span body = msecp_arg_buffer(call, 1);
    if (body.size < BODY_OVERHEAD || body.size - BODY_OVERHEAD > MSECP_BIP324_MAX_CONTENTS) {
        msecp_raise_value(call, 1, "has an impossible size", 0);
    }
    start(call, self, body.size - BODY_OVERHEAD, false, body.data[0]);
    return open_more(call, self, body.data);
}

MSECP_METHOD(msecp_packet_cipher_resume, "self packet", 2, MSECP_SECRET_HASH) {
    cipher_object *self = get_self(call);
    msecp_span input = msecp_arg_buffer(call, 1);
    if (self->input != msecp_arg(call, 1) ||
        input.size != self->packet.size + (self->packet.sealing ? 0 : BODY_OVERHEAD)) {
        msecp_raise_value(call, 1, "was resized, or overtaken by another", 0);
    }
    return self->packet.sealing ? seal_more(self, input.data) : open_more(call, self, input.data);
}

// The size of the rest of the next packet.
MSECP_METHOD(msecp_packet_cipher_body_size, "self length", 2, MSECP_SECRET_LIGHT) {
    const cipher_object *self = get_self(call);
    const uint8_t *bytes = msecp_arg_bytes(call, 1, MSECP_BIP324_LENGTH_SIZE);
    uint32_t size = self->cipher.length_mask ^ (bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16);
    msecp_declassify(&size, sizeof size);
    return MP_OBJ_NEW_SMALL_INT(size + BODY_OVERHEAD);
}

#define CIPHER_MEMBERS(MEMBER)                         \
    MSECP_SECRET_MEMBERS(MEMBER)                       \
    MEMBER(MP_QSTR_seal, msecp_packet_cipher_seal)     \
    MEMBER(MP_QSTR_open, msecp_packet_cipher_open)     \
    MEMBER(MP_QSTR_resume, msecp_packet_cipher_resume) \
    MEMBER(MP_QSTR_body_size, msecp_packet_cipher_body_size)
MSECP_CLASS(msecp_packet_cipher_type, MP_QSTR__PacketCipher, msecp_packet_cipher_new, msecp_secret_print,
            msecp_no_unary_op, msecp_no_binary_op, CIPHER_MEMBERS)

#endif
