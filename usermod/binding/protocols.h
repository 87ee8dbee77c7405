// The private members of `_microsecp` that the protocol modules are built on.
#ifndef MSECP_PROTOCOLS_H
#define MSECP_PROTOCOLS_H

#include "binding/declare.h"

#if !MSECP_PROTOCOLS
#define MSECP_PROTOCOL_MEMBERS(FUNCTION, CLASS)
#else

MSECP_DECLARE_CLASS(msecp_terms_type);

extern const msecp_function msecp_py_hash_to_key, msecp_py_sum_of_products, msecp_py_sign_with_nonce,
    msecp_py_terms_within, msecp_py_ellswift_decode, msecp_py_ellswift_solve, msecp_py_parse_commitment,
    msecp_py_find_sums, msecp_py_add_keys, msecp_py_parse_pair;

#define MSECP_PROTOCOL_MEMBERS(FUNCTION, CLASS)                        \
    FUNCTION(MP_QSTR__hash_to_key, msecp_py_hash_to_key)               \
    FUNCTION(MP_QSTR__sum_of_products, msecp_py_sum_of_products)       \
    FUNCTION(MP_QSTR__sign_with_nonce, msecp_py_sign_with_nonce)       \
    FUNCTION(MP_QSTR__terms_within, msecp_py_terms_within)             \
    FUNCTION(MP_QSTR__ellswift_decode_var, msecp_py_ellswift_decode)   \
    FUNCTION(MP_QSTR__ellswift_solve_var, msecp_py_ellswift_solve)     \
    FUNCTION(MP_QSTR__parse_commitment_var, msecp_py_parse_commitment) \
    FUNCTION(MP_QSTR__find_sums_var, msecp_py_find_sums)               \
    FUNCTION(MP_QSTR__add_keys_var, msecp_py_add_keys)                 \
    FUNCTION(MP_QSTR__parse_pair_var, msecp_py_parse_pair)             \
    CLASS(MP_QSTR__Terms, msecp_terms_type)

#endif

#endif
