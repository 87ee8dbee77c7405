// What py/dynruntime.h needs to know. Nothing in a native module may depend on the firmware's own configuration.
#include <stdint.h>

typedef uintptr_t mp_uint_t;
typedef intptr_t mp_int_t;
typedef uintptr_t mp_off_t;
