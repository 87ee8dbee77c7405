// The module `_planted`: one fault for each of the audit's checks, and some sound code that must pass them.
#include "binding/args.h"
#include "core/ecdsa.h"
#include "core/ring.h"

static volatile uint32_t sink;

static uint32_t secret_word(const msecp_call *call) {
    msecp_u256 secret;
    msecp_u256_from_bytes(&secret, msecp_arg_bytes(call, 0, 32));
    return secret.word[0];
}

static MSECP_NOINLINE void branch_on(uint32_t bits) {
    for (int i = 0; i < 32; i++) {
        if (bits >> i & 1U) {  // FAULT: branch
            __asm__ volatile("nop; nop; nop; nop; nop; nop");
        }
    }
}

MSECP_FUNCTION(planted_branch, "secret", 1, MSECP_SECRET_LIGHT) {
    branch_on(secret_word(call));
    return mp_const_none;
}

// No random secret takes this branch.
MSECP_FUNCTION(planted_rare_branch, "secret", 1, MSECP_SECRET_LIGHT) {
    branch_on(msecp_mask_if_zero(secret_word(call)));
    return mp_const_none;
}

MSECP_FUNCTION(planted_declassified, "secret", 1, MSECP_SECRET_LIGHT) {
    uint32_t word = secret_word(call);
    msecp_declassify(&word, sizeof word);
    branch_on(word);
    sink = (uint32_t)((uint64_t)word * msecp_opaque(word) >> 32) / msecp_opaque(3);
    return mp_const_none;
}

MSECP_FUNCTION(planted_index, "secret", 1, MSECP_SECRET_LIGHT) {
    static const volatile uint8_t table[256] = {1};
    sink = table[secret_word(call) % 256];  // FAULT: index
    return mp_const_none;
}

// The M3 can skip a load without a branch, which saves a cycle.
MSECP_FUNCTION(planted_skipped_load, "secret", 1, MSECP_SECRET_LIGHT) {
#ifdef __thumb2__
    uint32_t word = secret_word(call);
    __asm__ volatile("cmp %0, #0; it eq; ldreq %0, [%1]" : "+r"(word) : "r"(&sink) : "cc");  // FAULT: skipped_load
#endif
    return mp_const_none;
}

MSECP_FUNCTION(planted_long_multiply, "secret", 1, MSECP_SECRET_LIGHT) {
    sink = (uint32_t)((uint64_t)secret_word(call) * msecp_opaque(0x12345678) >> 32);  // FAULT: long_multiply
    return mp_const_none;
}

MSECP_FUNCTION(planted_divide, "secret", 1, MSECP_SECRET_LIGHT) {
    sink = secret_word(call) / msecp_opaque(7);  // FAULT: divide
    return mp_const_none;
}

// These four are the real code, declared without the wipe.
MSECP_FUNCTION(planted_unwiped_sign, "secret digest", 2, MSECP_PUBLIC_CURVE) {
    uint8_t *signature = NULL;
    mp_obj_t result = msecp_new_bytes(64, &signature);
    msecp_scalar secret;
    msecp_secret_parse(&secret, msecp_arg_bytes(call, 0, 32));
    msecp_ecdsa_sign(signature, NULL, &secret, msecp_arg_bytes(call, 1, 32), NULL, false, NULL);
    return result;
}

MSECP_FUNCTION(planted_unwiped_limbs, "secret", 1, MSECP_PUBLIC_CURVE) {
    msecp_u256 secret;
    msecp_element limbs;
    msecp_u256_from_bytes(&secret, msecp_arg_bytes(call, 0, 32));
    msecp_ring_10x26.load(&limbs, &secret);
    msecp_wipe(&secret, sizeof secret);
    return mp_const_none;
}

MSECP_FUNCTION(planted_unwiped_square, "secret", 1, MSECP_PUBLIC_CURVE) {
    msecp_scalar secret;
    msecp_scalar_from_bytes(&secret, msecp_arg_bytes(call, 0, 32));
    msecp_scalar_mul(&secret, &secret, &secret);
    return mp_const_none;
}

MSECP_FUNCTION(planted_unwiped_inverse, "secret", 1, MSECP_PUBLIC_CURVE) {
    msecp_scalar secret;
    msecp_scalar_from_bytes(&secret, msecp_arg_bytes(call, 0, 32));
    msecp_scalar_inverse(&secret, &secret);
    return mp_const_none;
}

MSECP_FUNCTION(planted_deep, "secret", 1, MSECP_PLAIN) {
    uint8_t room[3100];
    msecp_wipe(room, sizeof room);
    return mp_const_none;
}

#define MEMBERS(FUNCTION, CLASS)                               \
    FUNCTION(MP_QSTR_branch, planted_branch)                   \
    FUNCTION(MP_QSTR_rare_branch, planted_rare_branch)         \
    FUNCTION(MP_QSTR_declassified, planted_declassified)       \
    FUNCTION(MP_QSTR_skipped_load, planted_skipped_load)       \
    FUNCTION(MP_QSTR_unwiped_inverse, planted_unwiped_inverse) \
    FUNCTION(MP_QSTR_index, planted_index)                     \
    FUNCTION(MP_QSTR_long_multiply, planted_long_multiply)     \
    FUNCTION(MP_QSTR_divide, planted_divide)                   \
    FUNCTION(MP_QSTR_unwiped_sign, planted_unwiped_sign)       \
    FUNCTION(MP_QSTR_unwiped_limbs, planted_unwiped_limbs)     \
    FUNCTION(MP_QSTR_unwiped_square, planted_unwiped_square) FUNCTION(MP_QSTR_deep, planted_deep)

MSECP_MODULE(planted_module, MP_QSTR__planted, MEMBERS)
MP_REGISTER_MODULE(MP_QSTR__planted, planted_module);
