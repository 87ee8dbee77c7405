// Objects that hold a secret: wiped by wipe(), at the end of a `with` block, and by the collector where it can.
#ifndef MSECP_SECRET_H
#define MSECP_SECRET_H

#include "binding/args.h"

// The first member of such an object. Its class prints with msecp_secret_print and lists MSECP_SECRET_MEMBERS.
typedef struct {
    mp_obj_base_t base;
    size_t size;  // of the whole object; zero once it is wiped
} msecp_secret;

// All zeros after the header.
void *msecp_secret_new(const mp_obj_type_t *type, size_t size);

// Like msecp_arg_object, and a ValueError if the object is wiped.
void *msecp_arg_secret(const msecp_call *call, size_t index, const mp_obj_type_t *type);

void msecp_secret_clear(msecp_secret *secret);
void msecp_secret_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind);

extern const msecp_function msecp_secret_wipe, msecp_secret_enter, msecp_secret_exit;

#define MSECP_SECRET_MEMBERS(MEMBER)              \
    MEMBER(MP_QSTR_wipe, msecp_secret_wipe)       \
    MEMBER(MP_QSTR___del__, msecp_secret_wipe)    \
    MEMBER(MP_QSTR___enter__, msecp_secret_enter) \
    MEMBER(MP_QSTR___exit__, msecp_secret_exit)

#endif
