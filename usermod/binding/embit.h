// The private members of `_microsecp` that the module `secp256k1` is built on.
#ifndef MSECP_EMBIT_H
#define MSECP_EMBIT_H

#include "binding/declare.h"

extern const msecp_function msecp_embit_load, msecp_embit_dump, msecp_embit_flip, msecp_embit_sign_schnorr;

#define MSECP_EMBIT_MEMBERS(FUNCTION, CLASS)        \
    FUNCTION(MP_QSTR__embit_load, msecp_embit_load) \
    FUNCTION(MP_QSTR__embit_dump, msecp_embit_dump) \
    FUNCTION(MP_QSTR__embit_flip, msecp_embit_flip) \
    FUNCTION(MP_QSTR__embit_sign_schnorr, msecp_embit_sign_schnorr)

#endif
