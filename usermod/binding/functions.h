// The functions of `_microsecp`, and what its files share that is of no use to a protocol.
#ifndef MSECP_FUNCTIONS_H
#define MSECP_FUNCTIONS_H

#include "binding/objects.h"

extern const msecp_function msecp_to_der, msecp_from_der, msecp_normalize_s;  // signature.c
extern const msecp_function msecp_randomize, msecp_random_bytes;              // entropy.c
extern const msecp_function msecp_inverse_all;                                // element.c
extern const msecp_function msecp_repeat, msecp_stack_use;                    // measure.c

#define MSECP_NOT_BELOW_ORDER "must be below the group order"
#define MSECP_MAKES_ZERO "would make the key zero"
#define MSECP_IS_INFINITY "is the point at infinity"
#define MSECP_BAD_RECOVERY_ID "must end in a recovery id from 0 to 3"

bool msecp_is_blinded(void);

// Modulo 2^30, so that it is a small int and takes no allocation.
static inline mp_obj_t msecp_counter_value(uint32_t cycles) {
    return MP_OBJ_NEW_SMALL_INT((mp_int_t)(cycles & 0x3FFFFFFFU));
}

// A Scalar or a field element, and its ring.
const msecp_element_object *msecp_arg_element(const msecp_call *call, size_t index, const msecp_ring **ring);
msecp_element_object *msecp_new_element(const mp_obj_type_t *type);

// A Point or a PublicKey. The second may raise before it reads the point.
bool msecp_is_point(mp_obj_t object);
void msecp_arg_point(const msecp_call *call, size_t index, msecp_point *r);

// A tweak: 32 bytes, or a Scalar. It raises only before it reads the value. False if that is n or more.
bool msecp_arg_tweak(const msecp_call *call, size_t index, msecp_scalar *r);

mp_obj_t msecp_point_binary_op(mp_binary_op_t op, mp_obj_t left, mp_obj_t right);

#endif
