// The classes of `_microsecp`, and the conversions between them that any function of that module may use.
#ifndef MSECP_OBJECTS_H
#define MSECP_OBJECTS_H

#include "binding/secret.h"
#include "core/keys.h"
#include "core/ring.h"

MSECP_DECLARE_CLASS(msecp_private_key_type);
MSECP_DECLARE_CLASS(msecp_public_key_type);
MSECP_DECLARE_CLASS(msecp_scalar_type);
MSECP_DECLARE_CLASS(msecp_field_4x64_type);
MSECP_DECLARE_CLASS(msecp_field_10x26_type);
MSECP_DECLARE_CLASS(msecp_point_type);

typedef struct {
    mp_obj_base_t base;
    msecp_affine point;
} msecp_public_key_object;

typedef struct {
    msecp_secret header;
    msecp_scalar secret;
    bool has_point;
    msecp_affine point;
    msecp_public_key_object *public_key;
} msecp_private_key_object;

// A Scalar or a field element. A Scalar's value is in `value.packed`.
typedef struct {
    msecp_secret header;
    msecp_element value;
} msecp_element_object;

// How a Point is held. That follows from how it was made and never from its value, so it is public.
typedef enum { MSECP_JACOBIAN, MSECP_AFFINE, MSECP_GENERATOR } msecp_point_form;

typedef struct {
    msecp_secret header;
    msecp_point_form form;
    union {
        msecp_point jacobian;
        msecp_affine affine;  // (0, 0) for infinity
    };
} msecp_point_object;

// Their values are for the caller to fill in.
msecp_public_key_object *msecp_new_public_key(void);
msecp_element_object *msecp_new_scalar(void);
msecp_point_object *msecp_new_point(void);

// A Scalar or a PrivateKey. For any other object, the first gives NULL.
const msecp_scalar *msecp_arg_optional_scalar(const msecp_call *call, size_t index);
const msecp_scalar *msecp_arg_scalar(const msecp_call *call, size_t index);

const msecp_affine *msecp_arg_public_key(const msecp_call *call, size_t index);

// A Point or a PublicKey, as an affine point; returns whether it is finite. It may raise before it reads the point.
msecp_mask msecp_arg_affine(const msecp_call *call, size_t index, msecp_affine *r);

// The key's public point, computed on first use.
const msecp_affine *msecp_key_point(msecp_private_key_object *key, const msecp_blinding *blinding);

// The same as a PublicKey. It allocates before it touches the secret.
mp_obj_t msecp_key_public(msecp_private_key_object *key);

// msecp_platform_random, or an OSError.
void msecp_require_random(uint8_t *data, size_t size);

// Copies the blinding that is in force to *copy and returns that, or NULL if there is none. The first call on
// a chip with true randomness sets one up, which takes the stack of a multiplication.
const msecp_blinding *msecp_current_blinding(msecp_blinding *copy);

#endif
