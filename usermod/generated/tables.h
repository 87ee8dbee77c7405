// Written by `python -m kernelgen`. Change the generator, not this file.
#ifndef MSECP_TABLES_H
#define MSECP_TABLES_H

#include "core/point.h"

#if !MSECP_SMALL
#define MSECP_COMB_SPACING 2
#define MSECP_COMB_TEETH {6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 5, 5, 5, 5}
#define MSECP_COMB_ENTRIES 640
#define MSECP_GENERATOR_WINDOW 9
#define MSECP_TABLE_BYTES 57344
#endif
#if MSECP_SMALL
#define MSECP_COMB_SPACING 16
#define MSECP_COMB_TEETH {6, 5, 5}
#define MSECP_COMB_ENTRIES 64
#define MSECP_GENERATOR_WINDOW 5
#define MSECP_TABLE_BYTES 5120
#endif

extern const msecp_affine msecp_comb_table[MSECP_COMB_ENTRIES];

// G, 3G, 5G and so on, then the same for 2^128·G.
extern const msecp_affine msecp_odd_multiples[2 << (MSECP_GENERATOR_WINDOW - 2)];

#endif
