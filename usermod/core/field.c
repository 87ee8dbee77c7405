#include "field.h"

const msecp_fe msecp_fe_zero = {{0}};
const msecp_fe msecp_fe_one = {{1U << MSECP_FE_SCALE}};

void msecp_fe_to_u256(msecp_u256 *r, const msecp_fe *a) {
    msecp_u256_reduce(r, MSECP_FE_KERNEL(pack)(r->word, a->limb), &msecp_field_prime);
}

msecp_mask msecp_fe_is_zero(const msecp_fe *a) {
    msecp_u256 value;
    msecp_fe_to_u256(&value, a);
    return msecp_u256_is_zero(&value);
}

void msecp_fe_inverse(msecp_fe *r, const msecp_fe *a, msecp_timing timing) {
    msecp_u256 value;
    msecp_fe_to_u256(&value, a);
    msecp_u256_inverse_mod(&value, &value, &msecp_field_prime, timing);
    msecp_fe_from_u256(r, &value);
}

// r = a^(2^squarings)·factor. r does not alias the factor.
static void shift_exponent(msecp_fe *r, const msecp_fe *a, int squarings, const msecp_fe *factor, msecp_timing timing) {
    for (; squarings > 0; squarings--, a = r) {
        msecp_fe_sqr(r, a, timing);
    }
    msecp_fe_mul(r, r, factor, timing);
}

// a^((p + 1)/4). In binary that exponent is 223 ones, 0, 22 ones, 0000, 11, 00; onesN is a^(2^N − 1).
msecp_mask msecp_fe_sqrt(msecp_fe *r, const msecp_fe *a, msecp_timing timing) {
    msecp_fe ones2, ones3, ones22, ones44, power, other;
    shift_exponent(&ones2, a, 1, a, timing);
    shift_exponent(&ones3, &ones2, 1, a, timing);
    shift_exponent(&power, &ones3, 3, &ones3, timing);
    shift_exponent(&power, &power, 3, &ones3, timing);
    shift_exponent(&power, &power, 2, &ones2, timing);  // ones11
    shift_exponent(&ones22, &power, 11, &power, timing);
    shift_exponent(&ones44, &ones22, 22, &ones22, timing);
    shift_exponent(&other, &ones44, 44, &ones44, timing);
    shift_exponent(&power, &other, 88, &other, timing);
    shift_exponent(&power, &power, 44, &ones44, timing);
    shift_exponent(&power, &power, 3, &ones3, timing);  // ones223
    shift_exponent(&power, &power, 23, &ones22, timing);
    shift_exponent(&power, &power, 6, &ones2, timing);
    shift_exponent(&power, &power, 2, &msecp_fe_one, timing);
    msecp_fe_sqr(&other, &power, timing);
    msecp_fe_sub_loose(&other, &other, a);
    *r = power;
    return msecp_fe_is_zero(&other);
}
