// k·G for a secret k, by a signed comb. kernelgen/tables.py shows that its additions never meet equal points.
#include "chain.h"
#include "generated/tables.h"
#include "mul.h"
#include "select.h"
#include "words.h"

static const uint8_t block_teeth[] = MSECP_COMB_TEETH;

// The bits that, read as −1 and +1, sum to whichever of k and k − n is odd.
static void recode(msecp_u256 *bits, const msecp_scalar *k) {
    const msecp_mask odd = msecp_u256_is_odd(k);
    msecp_u256_sub(bits, k, &msecp_group_order);
    msecp_copy_if(bits, k, sizeof *bits, odd);
    msecp_u256_shift_right(bits, bits, odd & 1U);
}

enum { TEETH_IN_WORD = 32 / MSECP_COMB_SPACING, BLOCKS = sizeof block_teeth };

// Hands out the bits of one pass, from the top.
typedef struct {
    const uint32_t *word;
    unsigned pass, held, count;
} tooth_reader;

MSECP_INLINE uint32_t read_teeth(tooth_reader *reader, unsigned teeth) {
    while (reader->count < teeth) {
        const uint32_t word = *--reader->word >> reader->pass;
        reader->held <<= TEETH_IN_WORD;
        MSECP_UNROLL
        for (unsigned i = 0; i < TEETH_IN_WORD; i++) {
            reader->held |= word >> (i * (MSECP_COMB_SPACING - 1)) & 1U << i;
        }
        reader->count += TEETH_IN_WORD;
    }
    reader->count -= teeth;
    return reader->held >> reader->count;
}

static MSECP_NOINLINE void comb(msecp_chain *sum, const msecp_u256 *bits) {
    for (unsigned pass = MSECP_COMB_SPACING; pass-- > 0;) {
        const msecp_affine *block = msecp_comb_table + MSECP_COMB_ENTRIES;
        tooth_reader reader = {bits->word + 8, pass, 0, 0};
        for (int i = BLOCKS - 1; i >= 0; i--) {
            const unsigned teeth = block_teeth[i], count = 1U << (teeth - 1);
            const uint32_t digit = read_teeth(&reader, teeth);
            // The table holds the sums whose top tooth is positive. The others are their mirror images.
            const msecp_mask negative = msecp_mask_from_bit(~digit >> (teeth - 1) & 1U);
            msecp_affine entry;
            block -= count;
            msecp_select_affine(&entry, block, count, (digit ^ negative) & (count - 1));
            msecp_chain_add(sum, &entry, negative);
        }
        if (pass > 0) {
            msecp_chain_double(sum);
        }
    }
}

// Gives k − b, or k + b and a set mask. Adding b·G to the former would fail for k = b and k = 2b, which someone who
// knows the seed could choose. The latter fails only for k = −b and k = −2b.
static msecp_mask blind(msecp_scalar *r, const msecp_scalar *k, const msecp_scalar *b) {
    msecp_scalar offset = *b;
    msecp_scalar_sub(r, k, b);
    const msecp_mask negate = msecp_u256_is_zero(r) | msecp_u256_equal(r, b);
    msecp_scalar_negate_if(&offset, negate);
    msecp_scalar_sub(r, k, &offset);
    return negate;
}

static void multiply(msecp_chain *sum, const msecp_scalar *k, const msecp_blinding *blinding) {
    const bool blinded = blinding && blinding->active;
    msecp_u256 bits;
    msecp_scalar scalar = *k;
    const msecp_mask negate = blinded ? blind(&scalar, k, &blinding->offset) : 0;
    recode(&bits, &scalar);
    sum->length = 0;
    comb(sum, &bits);
    if (blinded) {
        msecp_chain_add(sum, &blinding->point, negate);
    }
}

void msecp_mul_generator(msecp_affine *r, const msecp_scalar *k, const msecp_blinding *blinding) {
    msecp_chain sum;
    multiply(&sum, k, blinding);
    msecp_chain_finish(r, &sum);
}

void msecp_mul_generator_x(msecp_u256 *x, const msecp_scalar *k, const msecp_blinding *blinding) {
    msecp_chain sum;
    multiply(&sum, k, blinding);
    msecp_chain_finish_x(x, &sum);
}

void msecp_blinding_set(msecp_blinding *blinding, const msecp_scalar *b) {
    msecp_affine point;
    msecp_mul_generator(&point, b, blinding);
    *blinding = (msecp_blinding){*b, point, true};
}
