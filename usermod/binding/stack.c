#include "binding/stack.h"

#include "binding/args.h"

#if !MSECP_NATIVE
#include "py/cstack.h"
#endif

// The declared sizes are for optimised code on 32-bit cores, with assembly kernels. Compilers spill more.
#ifndef MSECP_STACK_FACTOR
#if __SIZEOF_POINTER__ != 4 || !defined(__OPTIMIZE__)
#define MSECP_STACK_FACTOR 3
#elif defined(MSECP_CORE_PORTABLE)
#define MSECP_STACK_FACTOR 2
#else
#define MSECP_STACK_FACTOR 1
#endif
#endif

#define OWN_FRAMES 512
#define WIPE_STEP_WORDS (MSECP_SMALL ? 8 : 32)

#if MSECP_NATIVE

// Below every port's margin between the stack's limit and its end.
#define PROBE_STEP 384

mp_obj_t msecp_stack_probe = MP_OBJ_NULL;

// A native module cannot read the limit, so it walks down the stack and has MicroPython check at each step.
static MSECP_NOINLINE void require_stack(size_t size) {
    for (size_t walked = 0; walked < size; walked += PROBE_STEP) {
        void *step = __builtin_alloca(PROBE_STEP);
        __asm__ volatile("" : : "r"(step) : "memory");
        mp_call_function_n_kw(msecp_stack_probe, 0, 0, NULL);
    }
}

#elif MICROPY_STACK_CHECK

static void require_stack(size_t size) {
    if (mp_cstack_usage() + size > MP_STATE_THREAD(stack_limit)) {
        msecp_raise(&mp_type_RuntimeError, "too little stack left");
    }
}

#else

// This firmware does not know where its stack ends.
static void require_stack(size_t size) {
    (void)size;
}

#endif

size_t msecp_stack_room(void) {
#if !MSECP_NATIVE && MICROPY_STACK_CHECK
    return MIN(MP_STATE_THREAD(stack_limit) - mp_cstack_usage(), 16384);
#else
    return MSECP_PUBLIC_CURVE * MSECP_STACK_FACTOR + OWN_FRAMES;
#endif
}

// Has the compiler put a zero in a register, with no instruction of ours.
#define CLEAR(name)                                 \
    do {                                            \
        register uintptr_t zero __asm__(#name) = 0; \
        __asm__ volatile("" : "+r"(zero));          \
    } while (0)
#define CLEAR_3(a, b, c) \
    CLEAR(a);            \
    CLEAR(b);            \
    CLEAR(c)

// The registers that a call need not restore are pushed on the stack by the next interrupt or variadic call.
#if defined(__XTENSA_WINDOWED_ABI__)

// Each call moves the window by 8 of the 64 registers. a0 and a1 are set by the call itself.
static MSECP_NOINLINE void clear_windows(uint32_t count) {  // NOLINT(misc-no-recursion)
    if (count != 0) {
        clear_windows(count - 1);
    }
    CLEAR_3(a2, a3, a4);
    CLEAR_3(a5, a6, a7);
    CLEAR_3(a8, a9, a10);
    CLEAR_3(a11, a12, a13);
    CLEAR(a14);
    CLEAR(a15);
}

static void clear_registers(void) {
    clear_windows(7);
}

#elif defined(__riscv) && !defined(__riscv_32e)

static void clear_registers(void) {
    CLEAR_3(a0, a1, a2);
    CLEAR_3(a3, a4, a5);
    CLEAR_3(a6, a7, t0);
    CLEAR_3(t1, t2, t3);
    CLEAR_3(t4, t5, t6);
}

#elif defined(__arm__)

static void clear_registers(void) {
    CLEAR_3(r0, r1, r2);
    CLEAR(r3);
    CLEAR(r12);
}

#else

#if __has_attribute(zero_call_used_regs) && (defined(__x86_64__) || defined(__aarch64__))
__attribute__((zero_call_used_regs("all")))
#endif
static MSECP_NOINLINE void clear_registers(void) {
    __asm__ volatile("");
}

#endif

// size is a multiple of the step, and not zero.
static MSECP_NOINLINE void wipe_stack(size_t size) {
    volatile uint32_t *word = __builtin_alloca(size);  // NOLINT(clang-analyzer-optin.portability.UnixAPI)
    volatile uint32_t *end = &word[size / 4];
    do {
#pragma GCC unroll 32
        for (size_t i = 0; i < WIPE_STEP_WORDS; i++) {
            word[i] = 0;
        }
        word += WIPE_STEP_WORDS;
    } while (word < end);
}

// Keeps the function's frame below the part of the stack that wipe_stack needs for itself and so does not clear.
static MSECP_NOINLINE mp_obj_t run_lower(msecp_call *call) {
    uintptr_t gap[12];
    mp_obj_t result = call->function->run(call);
    __asm__ volatile("" : : "r"(gap) : "memory");
    return result;
}

mp_obj_t msecp_run_guarded(msecp_call *call) {
    uint32_t declared = call->function->stack;
    size_t size = (size_t)(declared & ~1U) * MSECP_STACK_FACTOR;
    if (size != 0) {
        require_stack(size + OWN_FRAMES);
    }
    if ((declared & 1U) == 0) {
        return call->function->run(call);
    }
    mp_obj_t result = run_lower(call);
    if (!call->touches_no_secret) {
        // Registers first: an interrupt in between then has nothing to push.
        clear_registers();
        wipe_stack(size);
    }
    return result;
}
