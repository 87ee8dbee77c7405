// Runs each of libsecp256k1's operations on several inputs, in spans that the cycle meter prices one by one.
#include <stdint.h>
#include <string.h>

#include "library.h"
#include "secp256k1.h"
#include "secp256k1_ecdh.h"
#include "secp256k1_preallocated.h"
#include "secp256k1_recovery.h"
#include "secp256k1_schnorrsig.h"

enum { INPUTS = 25 };

static int failures;

// The library's argument checks end here.
void secp256k1_default_illegal_callback_fn(const char *message, void *data) {
    (void)message;
    (void)data;
    failures++;
}

void secp256k1_default_error_callback_fn(const char *message, void *data) {
    secp256k1_default_illegal_callback_fn(message, data);
}

#ifdef __XTENSA__
void lx7_mark(const char *name);
#define driver_mark lx7_mark
#else
static void driver_mark(const char *name) {
    *(const char *volatile *)0x40000000 = name;
}
#endif

// A span's name is a letter for the input and then the operation's name.
#define SPAN(operation, statement)     \
    do {                               \
        char name[] = "a" operation;   \
        name[0] = (char)('a' + input); \
        driver_mark(name);             \
        statement;                     \
        driver_mark(NULL);             \
    } while (0)

#define CHECKED_SPAN(operation, call) SPAN(operation, failures += (call) != 1)

static void driver_fill(unsigned char bytes[32]) {
    static uint32_t state;
    for (int i = 0; i < 32; i++) {
        state = state * 1664525U + 1013904223U;
        bytes[i] = (unsigned char)(state >> 24);
    }
}

static void driver_measure(const secp256k1_context *context, int input) {
    unsigned char secret[32];
    unsigned char digest[32];
    unsigned char aux[32];
    driver_fill(secret);
    driver_fill(digest);
    driver_fill(aux);

    driver_field_set(secret, digest);
    SPAN("field_mul", driver_field_mul());
    SPAN("field_sqr", driver_field_sqr());
    SPAN("field_inv", driver_field_inv());

    secp256k1_pubkey key;
    secp256k1_ecdsa_signature ecdsa;
    unsigned char shared[32];
    CHECKED_SPAN("pubkey_create", secp256k1_ec_pubkey_create(context, &key, secret));
    CHECKED_SPAN("ecdsa_sign", secp256k1_ecdsa_sign(context, &ecdsa, digest, secret, NULL, NULL));
    CHECKED_SPAN("ecdsa_verify", secp256k1_ecdsa_verify(context, &ecdsa, digest, &key));
    CHECKED_SPAN("ecdh", secp256k1_ecdh(context, shared, &key, aux, NULL, NULL));

    secp256k1_ecdsa_recoverable_signature recoverable;
    secp256k1_pubkey recovered;
    failures += !secp256k1_ecdsa_sign_recoverable(context, &recoverable, digest, secret, NULL, NULL);
    CHECKED_SPAN("ecdsa_recover", secp256k1_ecdsa_recover(context, &recovered, &recoverable, digest));
    failures += memcmp(&recovered, &key, sizeof key) != 0;

    secp256k1_keypair pair;
    secp256k1_xonly_pubkey xonly;
    unsigned char schnorr[64];
    failures += !secp256k1_keypair_create(context, &pair, secret);
    failures += !secp256k1_keypair_xonly_pub(context, &xonly, NULL, &pair);
    CHECKED_SPAN("schnorr_sign", secp256k1_schnorrsig_sign32(context, schnorr, digest, &pair, aux));
    CHECKED_SPAN("schnorr_verify", secp256k1_schnorrsig_verify(context, schnorr, digest, sizeof digest, &xonly));
}

int main(void) {
    static uint64_t memory[64];
    if (secp256k1_context_preallocated_size(SECP256K1_CONTEXT_NONE) > sizeof memory) {
        return 1;
    }
    const secp256k1_context *context = secp256k1_context_preallocated_create(memory, SECP256K1_CONTEXT_NONE);
    for (int input = 0; input < INPUTS; input++) {
        driver_measure(context, input);
    }
    return failures;
}
