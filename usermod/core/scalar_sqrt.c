// Square roots modulo n by Tonelli and Shanks, with the same steps for every input. n − 1 = 2^6·q with q odd.
#include "scalar.h"

enum { TWO_ADICITY = 6 };

// Has order 2^6: it is 5^q, and 5 is not a square.
static const msecp_scalar root_of_unity =
    MSECP_U256(0x0D1F8EAB, 0x98DCD1AC, 0xA7DC810E, 0x065710CB, 0xB96E9ABE, 0xBBE451FA, 0x15B4F83D, 0x2D2AD232);

msecp_mask msecp_scalar_sqrt(msecp_scalar *r, const msecp_scalar *a) {
    msecp_scalar power = msecp_u256_one, root, error, unity = root_of_unity;
    // a^((q − 1)/2): the exponent is the bits of n above the lowest seven.
    for (int bit = 255; bit > TWO_ADICITY; bit--) {
        msecp_scalar_mul(&power, &power, &power);
        if (msecp_group_order.word[bit / 32] >> bit % 32 & 1U) {
            msecp_scalar_mul(&power, &power, a);
        }
    }
    // root² = a·error throughout, and each round halves the largest order that the error can have.
    msecp_scalar_mul(&root, &power, a);
    msecp_scalar_mul(&error, &root, &power);
    for (int round = TWO_ADICITY - 2; round >= 0; round--) {
        power = error;
        for (int i = 0; i < round; i++) {
            msecp_scalar_mul(&power, &power, &power);
        }
        const msecp_mask mend = ~msecp_u256_equal(&power, &msecp_u256_one);
        msecp_scalar_mul(&power, &root, &unity);
        msecp_copy_if(&root, &power, sizeof root, mend);
        msecp_scalar_mul(&unity, &unity, &unity);
        msecp_scalar_mul(&power, &error, &unity);
        msecp_copy_if(&error, &power, sizeof error, mend);
    }
    msecp_scalar_mul(&power, &root, &root);
    const msecp_mask is_square = msecp_u256_equal(&power, a);
    *r = root;
    return is_square;
}
