// How `_microsecp_hashes` reaches the key classes and the curve's tables. As a native module, it is linked without
// them.
#ifndef MSECP_CURVE_LINK_H
#define MSECP_CURVE_LINK_H

#include "binding/objects.h"

typedef struct {
    const mp_obj_type_t *private_key_type, *public_key_type;
    __typeof__(msecp_key_public) *key_public;
    __typeof__(msecp_key_point) *key_point;
    __typeof__(msecp_current_blinding) *current_blinding;
    __typeof__(msecp_public_tweak_add) *public_tweak_add;
    __typeof__(msecp_public_parse_var) *public_parse_var;
} msecp_curve_link;

// The first call may import `_microsecp`, and so may raise.
const msecp_curve_link *msecp_curve(void);

// A member of the native `_microsecp`, which gives the address of its link.
extern const msecp_function msecp_py_link;

#endif
