// Guards the C stack: enough of it before a call, and no secret on it or in the registers afterwards.
#ifndef MSECP_STACK_H
#define MSECP_STACK_H

#include "binding/declare.h"

// Raises RuntimeError if the stack that the function declares is not free.
mp_obj_t msecp_run_guarded(msecp_call *call);

// How much stack a function that declares a curve operation may fill: what is known to be free, up to 16 KB.
size_t msecp_stack_room(void);

#if MSECP_NATIVE
extern mp_obj_t msecp_stack_probe;
#endif

#endif
