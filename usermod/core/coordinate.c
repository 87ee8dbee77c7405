#include "coordinate.h"

#if MSECP_PROTOCOLS

#define FIELD MSECP_COORDINATES

void msecp_curve_equation(msecp_element *r, const msecp_element *x) {
    static const msecp_u256 seven = {{7}};
    msecp_element cube;
    FIELD->sqr(&cube, x);
    FIELD->mul(&cube, &cube, x);
    FIELD->load(r, &seven);
    FIELD->add(r, r, &cube);
}

bool msecp_affine_with_square_y_var(msecp_affine *r, const msecp_u256 *x) {
    if (!msecp_u256_less(x, &msecp_field_prime)) {
        return false;
    }
    msecp_element y;
    FIELD->load(&y, x);
    msecp_curve_equation(&y, &y);
    if (!msecp_ring_sqrt(FIELD, &y, &y)) {
        return false;
    }
    r->x = *x;
    FIELD->store(&r->y, &y);
    return true;
}

static void load_difference(msecp_element *r, const msecp_u256 *a, const msecp_u256 *b) {
    msecp_u256 difference;
    msecp_u256_sub_mod(&difference, a, b, &msecp_field_prime);
    FIELD->load(r, &difference);
}

void msecp_x_of_sums(msecp_u256 *x, const msecp_affine *a, const msecp_affine *const *points, size_t count) {
    if (count == 0) {
        return;
    }
    msecp_element runs[MSECP_SUMS_AT_ONCE];
    msecp_element inverses[MSECP_SUMS_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        load_difference(&runs[i], &points[i]->x, &a->x);
    }
    msecp_ring_inverse_all(FIELD, inverses, runs, count);
    for (size_t i = 0; i < count; i++) {
        msecp_element slope;
        load_difference(&slope, &points[i]->y, &a->y);
        FIELD->mul(&slope, &slope, &inverses[i]);
        FIELD->sqr(&slope, &slope);
        FIELD->store(&x[i], &slope);
        msecp_u256_sub_mod(&x[i], &x[i], &a->x, &msecp_field_prime);
        msecp_u256_sub_mod(&x[i], &x[i], &points[i]->x, &msecp_field_prime);
    }
}

#endif
