// `_PacketCiphers`: both directions of a BIP324 session, and the base class of bip324.Session.
//
// A long packet is done in steps, with a pause for Ctrl-C and callbacks after each. Nothing of it leaves before the
// cipher has moved on, so one that is dropped reuses no nonce.
#include "binding/messages.h"
#include "binding/pause.h"
#include "binding/secret.h"
#include "binding/stack.h"
#include "core/bip324.h"
#include "core/text.h"

#if !MSECP_SMALL

#define HEADER_SIZE 1
#define BODY_OVERHEAD (HEADER_SIZE + MSECP_POLY1305_SIZE)

typedef struct {
    msecp_bip324 cipher;
    msecp_bip324_packet packet;
    const uint8_t *output;  // of the packet under way
    bool is_usable;
} direction;

typedef struct {
    msecp_secret header;
    direction send, receive;
} ciphers_object;

typedef enum { UNFINISHED, FINISHED, DECOY, FORGED } outcome;

typedef struct {
    msecp_call call;
    direction *way;
    msecp_span input, associated;
    uint8_t *output;
    outcome outcome;
} step_call;

static direction *self_direction(const msecp_call *call, bool sending) {
    ciphers_object *self = msecp_arg_object(call, 0, MSECP_TYPE(msecp_packet_ciphers_type));
    direction *way = sending ? &self->send : &self->receive;
    if (!way->is_usable) {
        msecp_raise(&mp_type_ValueError, "the session is wiped, or has met an invalid packet");
    }
    return way;
}

MSECP_FUNCTION(msecp_packet_ciphers_new, "send_keys receive_keys", 2, MSECP_SECRET_LIGHT) {
    const uint8_t *send_keys = msecp_arg_bytes(call, 0, 64), *receive_keys = msecp_arg_bytes(call, 1, 64);
    ciphers_object *self = msecp_secret_new(MSECP_TYPE(msecp_packet_ciphers_type), sizeof *self);
    msecp_bip324_init(&self->send.cipher, send_keys);
    msecp_bip324_init(&self->receive.cipher, receive_keys);
    self->send.packet.sealing = true;
    self->send.is_usable = self->receive.is_usable = true;
    return MP_OBJ_FROM_PTR(self);
}

static outcome seal_more(direction *way, uint8_t *output, const uint8_t *contents) {
    uint8_t *body = output + MSECP_BIP324_LENGTH_SIZE;
    size_t size = way->packet.size;
    if (!msecp_bip324_step(&way->packet, body + HEADER_SIZE, contents)) {
        return UNFINISHED;
    }
    uint32_t length = (uint32_t)size ^ way->cipher.length_mask;
    for (size_t i = 0; i < MSECP_BIP324_LENGTH_SIZE; i++) {
        output[i] = (uint8_t)(length >> (8 * i));
    }
    body[0] = way->packet.header;
    msecp_bip324_finish(&way->packet, &way->cipher, body + HEADER_SIZE + size);
    return FINISHED;
}

static outcome open_more(direction *way, uint8_t *output, const uint8_t *body) {
    size_t size = way->packet.size;
    if (!msecp_bip324_step(&way->packet, output, body + HEADER_SIZE)) {
        return UNFINISHED;
    }
    uint8_t tag[MSECP_POLY1305_SIZE];
    msecp_bip324_finish(&way->packet, &way->cipher, tag);
    if (!msecp_reveal(msecp_bytes_equal(tag, body + HEADER_SIZE + size, sizeof tag))) {
        msecp_wipe(output, size);
        msecp_wipe(way, sizeof *way);
        return FORGED;
    }
    return msecp_reveal(way->packet.header & MSECP_BIP324_IGNORE) ? DECOY : FINISHED;
}

MSECP_FUNCTION(msecp_packet_step, "", 0, MSECP_SECRET_HASH) {
    step_call *step = (step_call *)call;
    direction *way = step->way;
    if (way->output != step->output) {
        way->output = step->output;
        msecp_bip324_start(&way->packet, &way->cipher, step->associated.data, step->associated.size);
    }
    step->outcome = (way->packet.sealing ? seal_more : open_more)(way, step->output, step->input.data);
    if (step->outcome != UNFINISHED) {
        // The stream's state holds a key that the cipher may just have replaced.
        msecp_wipe(&way->packet.stream, sizeof way->packet.stream);
        way->output = NULL;
    }
    return mp_const_none;
}

// `size` is that of the contents.
static mp_obj_t run_packet(msecp_call *call, direction *way, msecp_span input, size_t size, uint8_t header) {
    bool sending = way->packet.sealing;
    step_call step;
    msecp_prepare_step(&step.call, &msecp_packet_step);
    step.way = way;
    step.input = input;
    step.associated = msecp_arg_given(call, 2) ? msecp_arg_buffer(call, 2) : (msecp_span){NULL, 0};
    if (step.associated.size > MSECP_BIP324_STEP) {
        return msecp_reject_with(call, 2, "must be at most %u bytes", MSECP_BIP324_STEP);
    }
    mp_obj_t result = msecp_new_bytes(sending ? MSECP_BIP324_LENGTH_SIZE + BODY_OVERHEAD + size : size, &step.output);
    way->output = NULL;
    way->packet.size = size;
    way->packet.header = header;
    for ((void)msecp_run_guarded(&step.call); step.outcome == UNFINISHED; (void)msecp_run_guarded(&step.call)) {
        mp_obj_t interrupt = msecp_pause();
        if (interrupt != mp_const_none) {
            nlr_raise(interrupt);
        }
        step.input = msecp_arg_buffer(call, 1);
        if (self_direction(call, sending)->output != step.output || step.input.size != input.size) {
            return msecp_reject(call, 1, "was resized, or overtaken by another");
        }
    }
    if (step.outcome == FORGED) {
        return msecp_reject(call, 1, "is not authentic");
    }
    return step.outcome == DECOY ? mp_const_none : result;
}

MSECP_METHOD(msecp_packet_encrypt, "self contents aad ignore", 2, MSECP_PLAIN) {
    direction *way = self_direction(call, true);
    msecp_span contents = msecp_arg_buffer(call, 1);
    if (contents.size > MSECP_BIP324_MAX_CONTENTS) {
        return msecp_reject_with(call, 1, "must be at most %u bytes", MSECP_BIP324_MAX_CONTENTS);
    }
    return run_packet(call, way, contents, contents.size, msecp_arg_flag(call, 3, false) ? MSECP_BIP324_IGNORE : 0);
}

MSECP_METHOD(msecp_packet_decrypt, "self packet aad", 2, MSECP_PLAIN) {
    direction *way = self_direction(call, false);
    msecp_span body = msecp_arg_buffer(call, 1);
    if (body.size < BODY_OVERHEAD || body.size - BODY_OVERHEAD > MSECP_BIP324_MAX_CONTENTS) {
        return msecp_reject(call, 1, "has an impossible size");
    }
    return run_packet(call, way, body, body.size - BODY_OVERHEAD, body.data[0]);
}

MSECP_METHOD(msecp_packet_decrypt_length, "self length", 2, MSECP_SECRET_LIGHT) {
    const direction *way = self_direction(call, false);
    const uint8_t *bytes = msecp_arg_bytes(call, 1, MSECP_BIP324_LENGTH_SIZE);
    uint32_t size = way->cipher.length_mask ^ (bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16);
    msecp_declassify(&size, sizeof size);
    return MP_OBJ_NEW_SMALL_INT(size + BODY_OVERHEAD);
}

#define MEMBERS(MEMBER)                                         \
    MEMBER(MP_QSTR_encrypt, msecp_packet_encrypt)               \
    MEMBER(MP_QSTR_decrypt, msecp_packet_decrypt)               \
    MEMBER(MP_QSTR_decrypt_length, msecp_packet_decrypt_length) \
    MSECP_SECRET_MEMBERS(MEMBER)

MSECP_CLASS(msecp_packet_ciphers_type, MP_QSTR__PacketCiphers, msecp_packet_ciphers_new, msecp_secret_print,
            msecp_no_unary_op, msecp_no_binary_op, MEMBERS)

#endif
