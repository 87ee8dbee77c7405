// libsecp256k1 as one translation unit, as its own build has it, with doors to three of its private functions.
#include "library.h"

#include "secp256k1.c"  // NOLINT(bugprone-suspicious-include)

static secp256k1_fe a, b;

void driver_field_set(const unsigned char first[32], const unsigned char second[32]) {
    secp256k1_fe_set_b32_mod(&a, first);
    secp256k1_fe_set_b32_mod(&b, second);
}

void driver_field_mul(void) {
    secp256k1_fe_mul(&a, &a, &b);
}

void driver_field_sqr(void) {
    secp256k1_fe_sqr(&a, &a);
}

void driver_field_inv(void) {
    secp256k1_fe_inv(&a, &a);
}
