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

// The square root is a^((p + 1)/4). In binary that exponent is 223 ones, 0, 22 ones, 0000, 11, 00.
// ONES_N is a^(2^N − 1). Each step squares the power some times, multiplies it by a saved one, and saves it.
enum { ONES_1, ONES_2, ONES_3, ONES_22, ONES_44, LATEST, SAVED_POWERS };
static const struct {
    uint8_t squarings, factor, save;
} sqrt_steps[] = {
    {1, ONES_1, ONES_2},   {1, ONES_1, ONES_3},    {3, ONES_3, LATEST},   {3, ONES_3, LATEST},  {2, ONES_2, LATEST},
    {11, LATEST, ONES_22}, {22, ONES_22, ONES_44}, {44, ONES_44, LATEST}, {88, LATEST, LATEST}, {44, ONES_44, LATEST},
    {3, ONES_3, LATEST},   {23, ONES_22, LATEST},  {6, ONES_2, LATEST},
};

static void square_repeatedly(msecp_fe *a, int times, msecp_timing timing) {
    for (; times > 0; times--) {
        msecp_fe_sqr(a, a, timing);
    }
}

msecp_mask msecp_fe_sqrt(msecp_fe *r, const msecp_fe *a, msecp_timing timing) {
    msecp_fe saved[SAVED_POWERS], power = saved[ONES_1] = *a;
    for (size_t i = 0; i < sizeof sqrt_steps / sizeof sqrt_steps[0]; i++) {
        square_repeatedly(&power, sqrt_steps[i].squarings, timing);
        msecp_fe_mul(&power, &power, &saved[sqrt_steps[i].factor], timing);
        saved[sqrt_steps[i].save] = power;
    }
    square_repeatedly(&power, 2, timing);
    *r = power;
    square_repeatedly(&power, 1, timing);
    msecp_fe_sub_loose(&power, &power, &saved[ONES_1]);
    return msecp_fe_is_zero(&power);
}
