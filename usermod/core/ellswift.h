// ElligatorSwift (BIP324): a public key as two field elements u‖t that look like 64 random bytes.
// BIP324 needs only x. As in libsecp256k1, y has the parity of t.
#ifndef MSECP_ELLSWIFT_H
#define MSECP_ELLSWIFT_H

#include "point.h"

// Every input encodes a point.
void msecp_ellswift_decode_var(msecp_affine *r, const uint8_t encoding[64]);

// Finds the t, of up to eight, that `branch` selects, such that u‖t encodes this x. False if that one does not exist.
// x is on the curve, and u is from 1 to p − 1.
bool msecp_ellswift_solve_var(msecp_u256 *t, const msecp_u256 *x, const msecp_u256 *u, unsigned branch);

#endif
