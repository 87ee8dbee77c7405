// Guards the C stack: enough of it before a call, and no secret on it or in the registers afterwards.
#ifndef MSECP_STACK_H
#define MSECP_STACK_H

#include "binding/declare.h"

// Raises RuntimeError if the stack that the function declares is not free.
mp_obj_t msecp_run_guarded(msecp_call *call);

// A function that declares no stack can do its work on secrets in steps, each run by msecp_run_guarded. A step has no
// Python arguments: its call is the first member of a structure that holds what it needs.
static inline void msecp_prepare_step(msecp_call *call, const msecp_function *step) {
    call->function = step;
    call->touches_no_secret = false;
}

// How much stack a function that declares a curve operation may fill: what is known to be free, up to 16 KB.
size_t msecp_stack_room(void);

#if MSECP_NATIVE
extern mp_obj_t msecp_stack_probe;
#endif

#endif
