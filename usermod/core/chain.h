// A long sum of affine points, in 7M + 2S for each. Constant-time.
//
// The sum is (x/zz, y/zzz), where zz³ = zzz². Its y is never worked out. The last addition would have ended with
// y = slope·run − last_y·zzz, and the next one only wants y − next_y·zzz, so one product serves both.
#ifndef MSECP_CHAIN_H
#define MSECP_CHAIN_H

#include "point.h"

typedef struct {
    unsigned length;  // set it to zero to start
    bool slope_is_y;  // after the first point and after a doubling, which do give y
    msecp_fe x, zz, zzz;
    msecp_fe slope, run, y[2];  // the last three are loose; last_y is y[length % 2]
} msecp_chain;

// Adds the point, or its negative if the mask is set. That must not be the sum so far.
// If it is minus the sum so far, the chain can only be finished, and gives (0, 0).
void msecp_chain_add(msecp_chain *sum, const msecp_affine *point, msecp_mask negate);

// Each follows an addition, and not the first.
void msecp_chain_double(msecp_chain *sum);
void msecp_chain_finish(msecp_affine *r, msecp_chain *sum);
void msecp_chain_finish_x(msecp_u256 *x, const msecp_chain *sum);

#endif
