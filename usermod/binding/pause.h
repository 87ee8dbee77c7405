// Lets Ctrl-C and scheduled callbacks through, between the steps of a function that declares no stack of its own.
#ifndef MSECP_PAUSE_H
#define MSECP_PAUSE_H

#include "binding/declare.h"

// Returns what they raised, for the caller to raise once it has wiped its work, or None.
mp_obj_t msecp_pause(void);

#endif
