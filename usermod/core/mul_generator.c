// k·G for a secret k, by a signed comb. kernelgen/tables.py shows that its additions never meet equal points.
// With blinding the comb gets a uniformly random scalar, so adding the blinding point meets them with chance 1/n.
#include "formulas.h"
#include "generated/tables.h"
#include "mul.h"
#include "select.h"

static const uint8_t block_teeth[] = MSECP_COMB_TEETH;

// The bits that, read as −1 and +1, sum to whichever of k and k − n is odd.
static void recode(msecp_u256 *bits, const msecp_scalar *k) {
    const msecp_mask odd = msecp_u256_is_odd(k);
    msecp_u256_sub(bits, k, &msecp_group_order);
    msecp_copy_if(bits, k, sizeof *bits, odd);
    msecp_u256_shift_right(bits, bits, odd & 1U);
}

static MSECP_NOINLINE void comb(msecp_xyzz *sum, const msecp_u256 *bits) {
    for (int pass = MSECP_COMB_SPACING - 1; pass >= 0; pass--) {
        const msecp_affine *block = msecp_comb_table + MSECP_COMB_ENTRIES;
        unsigned position = 256U + (unsigned)pass;
        for (int i = (int)sizeof block_teeth - 1; i >= 0; i--) {
            const unsigned teeth = block_teeth[i], count = 1U << (teeth - 1);
            uint32_t digit = 0;
            for (unsigned tooth = 0; tooth < teeth; tooth++) {
                position -= MSECP_COMB_SPACING;
                digit = digit << 1 | (bits->word[position / 32] >> position % 32 & 1U);
            }
            // The table holds the sums whose top tooth is positive. The others are their mirror images.
            const msecp_mask negative = msecp_mask_from_bit(digit >> (teeth - 1) ^ 1U);
            msecp_affine entry;
            block -= count;
            msecp_select_affine(&entry, block, count, (digit ^ negative) & (count - 1));
            msecp_fe x, y;
            msecp_fe_from_u256(&x, &entry.x);
            msecp_fe_from_u256_negate_if(&y, &entry.y, negative);
            if (pass == MSECP_COMB_SPACING - 1 && i == (int)sizeof block_teeth - 1) {
                sum->x = x;
                msecp_fe_mul(&sum->y, &y, &msecp_fe_one, MSECP_SECRET);  // makes it tight
                sum->zz = sum->zzz = msecp_fe_one;
            } else {
                msecp_xyzz_add_distinct(sum, &x, &y);
            }
        }
        if (pass > 0) {
            msecp_xyzz_double(sum);
        }
    }
}

void msecp_mul_generator(msecp_affine *r, const msecp_scalar *k, const msecp_blinding *blinding) {
    const bool blinded = blinding && blinding->active;
    msecp_u256 bits;
    msecp_scalar scalar = *k;
    if (blinded) {
        msecp_scalar_sub(&scalar, k, &blinding->offset);
    }
    recode(&bits, &scalar);
    msecp_xyzz sum;
    comb(&sum, &bits);
    msecp_fe x, y;
    if (blinded) {
        msecp_fe_from_u256(&x, &blinding->point.x);
        msecp_fe_from_u256(&y, &blinding->point.y);
        msecp_xyzz_add_distinct(&sum, &x, &y);
    }
    // One inversion serves both denominators: zz/zzz is 1/z.
    msecp_fe_inverse(&y, &sum.zzz, MSECP_SECRET);
    msecp_fe_mul(&x, &y, &sum.zz, MSECP_SECRET);
    msecp_fe_sqr(&x, &x, MSECP_SECRET);
    msecp_fe_mul(&x, &x, &sum.x, MSECP_SECRET);
    msecp_fe_mul(&y, &y, &sum.y, MSECP_SECRET);
    msecp_fe_to_u256(&r->x, &x);
    msecp_fe_to_u256(&r->y, &y);
}

void msecp_blinding_set(msecp_blinding *blinding, const msecp_scalar *b) {
    msecp_affine point;
    msecp_mul_generator(&point, b, blinding);
    *blinding = (msecp_blinding){*b, point, true};
}
