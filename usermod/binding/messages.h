// The private members of `_microsecp_hashes` that `nostr` and `bip324` are built on.
#ifndef MSECP_MESSAGES_H
#define MSECP_MESSAGES_H

#include "binding/declare.h"

MSECP_DECLARE_CLASS(msecp_packet_ciphers_type);

extern const msecp_function msecp_py_event_id, msecp_py_event_digest, msecp_py_hex, msecp_py_nip44_seal,
    msecp_py_nip44_open;

#define MSECP_MESSAGE_MEMBERS(FUNCTION, CLASS)             \
    FUNCTION(MP_QSTR__event_id, msecp_py_event_id)         \
    FUNCTION(MP_QSTR__event_digest, msecp_py_event_digest) \
    FUNCTION(MP_QSTR__hex_var, msecp_py_hex)               \
    FUNCTION(MP_QSTR__nip44_seal, msecp_py_nip44_seal)     \
    FUNCTION(MP_QSTR__nip44_open, msecp_py_nip44_open)     \
    CLASS(MP_QSTR__PacketCiphers, msecp_packet_ciphers_type)

#endif
