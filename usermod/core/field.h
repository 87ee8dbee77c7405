// The field modulo p, in the layout that is fastest on this core.
#ifndef MSECP_FIELD_H
#define MSECP_FIELD_H

#include "u256.h"

#if MSECP_CURVE_LIMBS == 4
typedef uint32_t msecp_limb;
#define MSECP_FE_WORDS 8
#elif MSECP_CURVE_LIMBS == 5
typedef uint64_t msecp_limb;
#define MSECP_FE_WORDS 5
#else
typedef uint32_t msecp_limb;
#define MSECP_FE_WORDS 10
#endif

typedef struct {
    msecp_limb limb[MSECP_FE_WORDS];
} msecp_fe;

#endif
