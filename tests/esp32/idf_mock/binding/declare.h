// Stands in for the binding's header, so that the hooks compile without MicroPython.
#include "core/ct.h"

#define MSECP_NATIVE 0
#define MSECP_SECRET_HASH 1281
