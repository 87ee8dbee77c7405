// Conversions between the forms of an ECDSA signature.
#include <string.h>

#include "binding/functions.h"
#include "core/der.h"
#include "core/ecdsa.h"

MSECP_FUNCTION(msecp_to_der, "signature", 1, MSECP_PLAIN) {
    uint8_t der[MSECP_DER_MAX_SIZE];
    return mp_obj_new_bytes(der, msecp_der_encode_var(der, msecp_arg_bytes(call, 0, 64)));
}

MSECP_FUNCTION(msecp_from_der, "der", 1, MSECP_PLAIN) {
    msecp_span der = msecp_arg_buffer(call, 0);
    uint8_t signature[64];
    if (!msecp_der_decode_var(signature, der.data, der.size)) {
        return msecp_reject(call, 0, "is not a signature in strict DER");
    }
    return mp_obj_new_bytes(signature, sizeof signature);
}

MSECP_FUNCTION(msecp_normalize_s, "signature", 1, MSECP_PLAIN) {
    msecp_span given = msecp_arg_buffer(call, 0);
    if (given.size != 64 && given.size != 65) {
        return msecp_reject(call, 0, "must be 64 or 65 bytes");
    }
    if (given.size == 65 && given.data[64] > 3) {
        return msecp_reject(call, 0, MSECP_BAD_RECOVERY_ID);
    }
    uint8_t *signature = NULL;
    mp_obj_t result = msecp_new_bytes(given.size, &signature);
    memcpy(signature, given.data, given.size);
    if (msecp_ecdsa_normalize_var(signature) && given.size == 65) {
        signature[64] ^= 1U;
    }
    return result;
}
