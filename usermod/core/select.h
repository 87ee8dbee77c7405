// Table look-ups by a secret index. Each reads every entry.
#ifndef MSECP_SELECT_H
#define MSECP_SELECT_H

#include "multiples.h"
#include "point.h"

#if MSECP_SMALL
#undef msecp_select_point  // a macro where the kernel is an ordinary function
#define MSECP_SCAN_POINTS msecp_select_point_compact
#else
#define MSECP_SCAN_POINTS msecp_select_point
#endif

MSECP_INLINE void msecp_select_strided(void *r, size_t size, const void *first, size_t stride, uint32_t count,
                                       uint32_t index) {
    msecp_wipe(r, size);
    for (uint32_t i = 0; i < count; i++) {
        msecp_copy_if(r, (const uint8_t *)first + i * stride, size, msecp_mask_if_zero(i ^ index));
    }
}

// count is 8, 16 or 32.
MSECP_INLINE void msecp_select_affine(msecp_affine *r, const msecp_affine *table, uint32_t count, uint32_t index) {
#ifdef MSECP_CORE_PORTABLE
    msecp_select_strided(r, sizeof *r, table, sizeof *table, count, index);
#else
    MSECP_SCAN_POINTS(r->x.word, table->x.word, count, 0x80000000U >> index);
    if (MSECP_SELECT_WORDS == 8) {
        MSECP_SCAN_POINTS(r->y.word, table->y.word, count, 0x80000000U >> index);
    }
#endif
}

// `first` is a coordinate of the first entry of a msecp_multiples.
MSECP_INLINE void msecp_select_coordinate(msecp_fe *r, const msecp_fe *first, uint32_t index) {
#if defined(MSECP_CORE_PORTABLE) || MSECP_SMALL
    msecp_select_strided(r, sizeof *r, first, 3 * sizeof *first, MSECP_MULTIPLES, index);
#else
    msecp_select_element(r->limb, first->limb, 0x80000000U >> index);
#endif
}

#endif
