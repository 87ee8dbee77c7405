// Python ints, which are always public, to and from 256-bit values. A native module has no C interface to long ints,
// so these go through int's own methods.
#ifndef MSECP_INTEGER_H
#define MSECP_INTEGER_H

#include "binding/declare.h"
#include "core/u256.h"

bool msecp_is_int(mp_obj_t object);

// False if the int is negative, or 2^32 or more.
bool msecp_int_to_u32(uint32_t *r, mp_obj_t integer);
mp_obj_t msecp_int_from_u256(const msecp_u256 *value);

// r = integer mod modulus. Returns whether that changed it.
bool msecp_int_to_u256(msecp_u256 *r, mp_obj_t integer, const msecp_u256 *modulus);

#endif
