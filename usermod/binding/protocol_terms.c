// `_Terms`: room for a fixed number of terms, which are then summed or verified together. For public data only.
#include "binding/objects.h"
#include "binding/protocols.h"
#include "core/batch.h"
#include "core/schnorr.h"

#if MSECP_PROTOCOLS

// Longer sums gain under 1%, and would keep Ctrl-C waiting.
#define MOST_TERMS 64

typedef struct {
    mp_obj_base_t base;
    size_t capacity;
    size_t count;
    msecp_term term[];
} terms_object;

static terms_object *self_with_room(const msecp_call *call, size_t room) {
    terms_object *self = msecp_arg_object(call, 0, MSECP_TYPE(msecp_terms_type));
    if (self->capacity - self->count < room) {
        msecp_raise_value(call, 0, "is full", 0);
    }
    return self;
}

// How many terms fit in this many bytes of heap. The collector rounds a size up, by less than 32.
MSECP_FUNCTION(msecp_py_terms_within, "memory", 1, MSECP_PLAIN) {
    size_t header = sizeof(terms_object) + 32;
    size_t memory = msecp_arg_size(call, 0, header + (2 * sizeof(msecp_term)), (1U << 30) - 1);
    return MP_OBJ_NEW_SMALL_INT(MIN((memory - header) / sizeof(msecp_term), MOST_TERMS));
}

MSECP_FUNCTION(msecp_terms_new, "capacity", 1, MSECP_PLAIN) {
    size_t capacity = msecp_arg_size(call, 0, 0, MOST_TERMS);
    terms_object *self = m_malloc(sizeof *self + (capacity * sizeof(msecp_term)));
    self->base.type = MSECP_TYPE(msecp_terms_type);
    self->capacity = capacity;
    self->count = 0;
    return MP_OBJ_FROM_PTR(self);
}

// Returns whether it is now full.
MSECP_METHOD(msecp_terms_add, "self scalar point", 3, MSECP_PUBLIC_CURVE) {
    terms_object *self = self_with_room(call, 1);
    msecp_term *term = &self->term[self->count];
    term->scalar = *msecp_arg_scalar(call, 1);
    if (msecp_arg_affine(call, 2, &term->point)) {
        self->count++;
    }
    return mp_obj_new_bool(self->count == self->capacity);
}

// Empties the object, and returns g·G plus the sum of its terms.
MSECP_METHOD(msecp_terms_sum, "self g", 1, MSECP_PUBLIC_CURVE) {
    static const msecp_scalar zero = {{0}};
    terms_object *self = self_with_room(call, 0);
    const msecp_scalar *g = msecp_arg_given(call, 1) ? msecp_arg_scalar(call, 1) : &zero;
    msecp_point_object *sum = msecp_new_point();
    sum->form = MSECP_JACOBIAN;
    msecp_mul_sum_var(&sum->jacobian, g, self->term, self->count);
    self->count = 0;
    return MP_OBJ_FROM_PTR(sum);
}

static bool verify_and_empty(terms_object *self) {
    size_t signatures = self->count / 2;
    self->count = 0;
    return signatures == 0 || msecp_batch_verify_var(self->term, signatures);
}

// Verifies what it holds as soon as it is full. False if any signature has turned out invalid.
MSECP_METHOD(msecp_terms_add_signature, "self public_key signature message", 4, MSECP_PUBLIC_CURVE) {
    terms_object *self = self_with_room(call, 0);
    const uint8_t *signature = msecp_arg_bytes(call, 2, 64);
    msecp_span message = msecp_arg_buffer(call, 3);
    msecp_affine key;
    if (msecp_cast(msecp_arg(call, 1), MSECP_TYPE(msecp_public_key_type)) != NULL) {
        key = *msecp_arg_public_key(call, 1);
    } else if (!msecp_public_parse_var(&key, msecp_arg_bytes(call, 1, 32), 32)) {
        return mp_const_false;
    }
    if (self->capacity < 4) {  // a batch of one only adds a square root
        return mp_obj_new_bool(msecp_schnorr_verify_var(signature, &key, message.data, message.size));
    }
    (void)self_with_room(call, 2);
    if (!msecp_batch_prepare_var(&self->term[self->count], signature, &key, message.data, message.size)) {
        return mp_const_false;
    }
    self->count += 2;
    return mp_obj_new_bool(self->capacity - self->count >= 2 || verify_and_empty(self));
}

MSECP_METHOD(msecp_terms_verify, "self", 1, MSECP_PUBLIC_CURVE) {
    return mp_obj_new_bool(verify_and_empty(self_with_room(call, 0)));
}

static void terms_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    (void)self, (void)kind;
    mp_printf(print, "<_Terms>");
}

#define TERMS_MEMBERS(MEMBER)                                    \
    MEMBER(MP_QSTR_add, msecp_terms_add)                         \
    MEMBER(MP_QSTR_sum_var, msecp_terms_sum)                     \
    MEMBER(MP_QSTR_add_signature_var, msecp_terms_add_signature) \
    MEMBER(MP_QSTR_verify_var, msecp_terms_verify)
MSECP_CLASS(msecp_terms_type, MP_QSTR__Terms, msecp_terms_new, terms_print, msecp_no_unary_op, msecp_no_binary_op,
            TERMS_MEMBERS)

#endif
