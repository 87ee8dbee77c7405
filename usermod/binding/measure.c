// What the benchmark and the self-test need beyond the public API: the core's functions with no Python around them,
// and a gauge for the stack. Their inputs are never secret.
#include "binding/functions.h"
#include "binding/platform.h"
#include "binding/stack.h"
#include "core/ecdsa.h"
#include "core/schnorr.h"

// firmware/microsecp/_inputs.py has the same numbers.
enum {
    ADD,
    MUL,
    SQR,
    MUL_VAR,
    SQR_VAR,
    MUL_PORTABLE,
    SQR_PORTABLE,
    INVERSE,
    POINT_ADD,
    POINT_DOUBLE,
    POINT_MUL,
    DOUBLE_MUL,
    PUBKEY_CREATE,
    ECDSA_SIGN,
    SCHNORR_SIGN,
    ECDH,
    ECDSA_VERIFY,
    SCHNORR_VERIFY,
    ECDSA_RECOVER,
};

#define MAX_COUNT 1000
#define FIRST 2  // the index of the first operand

static mp_obj_t timed(void *result, uint32_t start) {
    mp_obj_t pair[] = {msecp_counter_value(msecp_platform_cycles() - start),
                       result == NULL ? mp_const_none : MP_OBJ_FROM_PTR(result)};
    return mp_obj_new_tuple(2, pair);
}

static MSECP_NOINLINE mp_obj_t repeat_in_ring(msecp_call *call, size_t kernel, size_t count) {
    const msecp_ring *ring = NULL;
    const msecp_element_object *first = msecp_arg_element(call, FIRST, &ring);
    const msecp_element_object *second = msecp_arg_secret(call, FIRST + 1, first->header.base.type);
    msecp_element_object *result = msecp_new_element(first->header.base.type);
    const msecp_binary_op binary[INVERSE + 1] = {
        [ADD] = ring->add, [MUL] = ring->mul, [MUL_VAR] = ring->mul_var, [MUL_PORTABLE] = ring->mul_portable};
    const msecp_unary_op unary[INVERSE + 1] = {
        [SQR] = ring->sqr, [SQR_VAR] = ring->sqr_var, [SQR_PORTABLE] = ring->sqr_portable};
    msecp_binary_op of_two = binary[kernel];
    msecp_unary_op of_one = unary[kernel];
    uint32_t start = msecp_platform_cycles();
    if (of_two != NULL) {
        for (; count != 0; count--) {
            of_two(&result->value, &first->value, &second->value);
        }
    } else if (of_one != NULL) {
        for (; count != 0; count--) {
            of_one(&result->value, &first->value);
        }
    } else if (kernel == INVERSE) {
        for (; count != 0; count--) {
            (void)msecp_ring_inverse(ring, &result->value, &first->value);
        }
    } else {
        result = NULL;
    }
    return timed(result, start);
}

static MSECP_NOINLINE mp_obj_t repeat_group_law(msecp_call *call, size_t kernel, size_t count) {
    msecp_point_object *result = msecp_new_point();
    msecp_point a;
    msecp_point b;
    msecp_arg_point(call, FIRST, &a);
    msecp_arg_point(call, FIRST + 1, &b);
    uint32_t start = msecp_platform_cycles();
    for (; count != 0; count--) {
        if (kernel == POINT_ADD) {
            msecp_point_add(&result->jacobian, &a, &b);
        } else {
            msecp_point_double(&result->jacobian, &a);
        }
    }
    return timed(result, start);
}

// On the heap, so that the stack holds only what the core needs.
typedef struct {
    msecp_point_object result;
    msecp_point point;
    uint8_t bytes[64];
} workspace;

// The operands are a key, its public key, a digest and a signature with a recovery id. The digest is a scalar too.
static MSECP_NOINLINE mp_obj_t repeat_on_curve(msecp_call *call, size_t kernel, size_t count) {
    const msecp_scalar *secret = msecp_arg_scalar(call, FIRST);
    const msecp_affine *key = msecp_arg_public_key(call, FIRST + 1);
    const uint8_t *digest = msecp_arg_bytes(call, FIRST + 2, 32);
    const uint8_t *signature = msecp_arg_bytes(call, FIRST + 3, 65);
    workspace *w = msecp_secret_new(MSECP_TYPE(msecp_point_type), sizeof *w);
    msecp_blinding copy;
    const msecp_blinding *blinding = msecp_current_blinding(&copy);
    msecp_point_from_affine(&w->point, key);
    msecp_scalar g;
    (void)msecp_scalar_from_bytes(&g, digest);
    uint32_t start = msecp_platform_cycles();
    for (; count != 0; count--) {
        switch (kernel) {
            case POINT_MUL:
                msecp_mul_point(&w->result.jacobian, &w->point, secret);
                break;
            case DOUBLE_MUL:
                msecp_mul_double_var(&w->result.jacobian, &g, key, secret);
                break;
            case PUBKEY_CREATE:
                msecp_public_create(&w->result.affine, secret, blinding);
                break;
            case ECDSA_SIGN:
                msecp_ecdsa_sign(w->bytes, NULL, secret, digest, NULL, false, blinding);
                break;
            case SCHNORR_SIGN:
                (void)msecp_schnorr_sign(w->bytes, secret, key, digest, 32, NULL, blinding);
                break;
            case ECDH:
                msecp_ecdh(w->bytes, key, secret);
                break;
            case ECDSA_VERIFY:
                (void)msecp_ecdsa_verify_var(signature, key, digest);
                break;
            case SCHNORR_VERIFY:
                (void)msecp_schnorr_verify_var(signature, key, digest, 32);
                break;
            default:
                (void)msecp_ecdsa_recover_var(&w->result.affine, signature, signature[64], digest);
        }
    }
    return timed(kernel <= DOUBLE_MUL ? w : NULL, start);
}

// Runs a kernel `count` times. Returns the cycles, and the result if that is an element or a point, or else None.
MSECP_FUNCTION(msecp_repeat, "kernel count *operands", 2, MSECP_SECRET_CURVE) {
    size_t kernel = msecp_arg_size(call, 0, 0, ECDSA_RECOVER);
    size_t count = msecp_arg_size(call, 1, 0, MAX_COUNT);
    if (kernel <= INVERSE) {
        return repeat_in_ring(call, kernel, count);
    }
    return kernel <= POINT_DOUBLE ? repeat_group_law(call, kernel, count) : repeat_on_curve(call, kernel, count);
}

#define PAINT 0xA5C3E187U

// Returns the lowest address that it painted, which is below the stack by then.
static MSECP_NOINLINE uintptr_t paint_stack(size_t size) {
    volatile uint32_t *word = __builtin_alloca(size);
    for (size_t i = 0; i < size / sizeof *word; i++) {
        word[i] = PAINT;
    }
    uintptr_t bottom = (uintptr_t)word;
    __asm__("" : "+r"(bottom));
    return bottom;
}

// The most stack that function(*arguments) touches, or None if that is more than is known to be free.
__attribute__((no_sanitize_address)) static mp_obj_t gauge(const msecp_call *call) {
    size_t size = msecp_stack_room() & ~(size_t)15;
    msecp_call kernel = {.function = &msecp_repeat, .args = call->args + 1, .count = call->count - 1};
    uintptr_t bottom = paint_stack(size);
    if (call->args[0] == MP_OBJ_FROM_PTR(&msecp_repeat)) {
        // Directly, or the clearing of the stack would hide what the kernel used.
        (void)msecp_repeat.run(&kernel);
    } else {
        mp_call_function_n_kw(call->args[0], kernel.count, 0, kernel.args);
    }
    const volatile uint32_t *word = (const volatile uint32_t *)bottom;  // NOLINT(performance-no-int-to-ptr)
    size_t clean = 0;
    while (clean < size && word[clean / sizeof *word] == PAINT) {
        clean += sizeof *word;
    }
    return clean == 0 ? mp_const_none : MP_OBJ_NEW_SMALL_INT((mp_int_t)(size - clean));
}

MSECP_FUNCTION(msecp_stack_use, "function *arguments", 1, MSECP_SECRET_CURVE) {
    return gauge(call);
}
