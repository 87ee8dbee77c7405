#include "ellswift.h"

#include "coordinate.h"

#if MSECP_PROTOCOLS

#define FIELD MSECP_COORDINATES

// c = √−3
static const msecp_u256 root_of_minus_3 =
    MSECP_U256(0x0A2D2BA9, 0x3507F1DF, 0x233770C2, 0xA797962C, 0xC61F6D15, 0xDA14ECD4, 0x7D8D27AE, 0x1CD5F852);

static bool is_zero(const msecp_element *a) {
    msecp_u256 value;
    FIELD->store(&value, a);
    return msecp_u256_is_zero(&value) != 0;
}

static bool lift(msecp_affine *r, const msecp_element *x, bool odd_y) {
    msecp_u256 value;
    FIELD->store(&value, x);
    return msecp_affine_from_x_var(r, &value, odd_y);
}

static void triple(msecp_element *a) {
    msecp_element twice;
    FIELD->add(&twice, a, a);
    FIELD->add(a, a, &twice);
}

static void divide(msecp_element *r, const msecp_element *a, const msecp_element *b) {
    msecp_element inverse;
    (void)msecp_ring_inverse(FIELD, &inverse, b);
    FIELD->mul(r, a, &inverse);
}

// r = −a − b
static void negate_sum(msecp_element *r, const msecp_element *a, const msecp_element *b) {
    FIELD->add(r, a, b);
    msecp_ring_negate(FIELD, r, r);
}

// Reduces, and takes zero as one. Returns whether the reduced value was odd.
static bool load_nonzero(msecp_element *r, const uint8_t bytes[32]) {
    msecp_u256 value;
    msecp_u256_from_bytes(&value, bytes);
    (void)msecp_u256_reduce(&value, 0, &msecp_field_prime);
    bool odd = msecp_u256_is_odd(&value) != 0;
    value.word[0] |= msecp_u256_is_zero(&value) & 1U;
    FIELD->load(r, &value);
    return odd;
}

// With g = u³ + 7 and s = t², BIP324's candidates are u − (g + s)²/(3·s·u²) and (∓c·u·(g − s)/(g + s) − u)/2.
void msecp_ellswift_decode_var(msecp_affine *r, const uint8_t encoding[64]) {
    msecp_element u, s, g, sum, x, other;
    (void)load_nonzero(&u, encoding);
    bool odd_y = load_nonzero(&s, encoding + 32);
    msecp_curve_equation(&g, &u);
    FIELD->sqr(&s, &s);
    FIELD->add(&sum, &g, &s);
    if (is_zero(&sum)) {  // t is doubled
        FIELD->add(&s, &s, &s);
        FIELD->add(&s, &s, &s);
        FIELD->add(&sum, &g, &s);
    }

    FIELD->sqr(&other, &u);
    FIELD->mul(&other, &other, &s);
    triple(&other);
    FIELD->sqr(&x, &sum);
    divide(&x, &x, &other);
    FIELD->sub(&x, &u, &x);
    if (lift(r, &x, odd_y)) {
        return;
    }

    FIELD->load(&other, &root_of_minus_3);
    FIELD->sub(&x, &s, &g);
    FIELD->mul(&x, &x, &other);
    FIELD->mul(&x, &x, &u);
    divide(&x, &x, &sum);
    FIELD->sub(&x, &x, &u);
    msecp_ring_half(FIELD, &x, &x);
    if (!lift(r, &x, odd_y)) {
        negate_sum(&x, &x, &u);
        (void)lift(r, &x, odd_y);  // one of the three is always on the curve
    }
}

// For x as the second or third candidate: v = x and w² = −g/(u² + u·v + v²).
static bool solve_as_pair(msecp_element *v, msecp_element *w, const msecp_element *x, const msecp_element *u) {
    msecp_element partner, product, g;
    msecp_affine point;
    negate_sum(&partner, x, u);
    if (lift(&point, &partner, false)) {
        return false;  // then the first candidate is on the curve too, and decoding would pick it
    }
    FIELD->sqr(&partner, &partner);
    FIELD->mul(&product, u, x);
    FIELD->sub(&product, &product, &partner);
    msecp_curve_equation(&g, u);
    divide(w, &g, &product);
    *v = *x;
    return msecp_ring_sqrt(FIELD, w, w) != 0;
}

// For x as the first candidate: w² = s = x − u, and v = (√(−s·(4·g + 3·u²·s))/s − u)/2.
static bool solve_as_first(msecp_element *v, msecp_element *w, const msecp_element *x, const msecp_element *u,
                           bool second_root) {
    msecp_element s, g;
    FIELD->sub(&s, x, u);
    if (is_zero(&s) || !msecp_ring_sqrt(FIELD, w, &s)) {
        return false;
    }
    msecp_curve_equation(&g, u);
    FIELD->add(&g, &g, &g);
    FIELD->add(&g, &g, &g);
    FIELD->sqr(v, u);
    FIELD->mul(v, v, &s);
    triple(v);
    negate_sum(v, v, &g);
    FIELD->mul(v, v, &s);
    if (!msecp_ring_sqrt(FIELD, v, v) || (second_root && is_zero(v))) {
        return false;
    }
    divide(v, v, &s);
    FIELD->sub(v, v, u);
    msecp_ring_half(FIELD, v, v);
    return true;
}

bool msecp_ellswift_solve_var(msecp_u256 *t, const msecp_u256 *x, const msecp_u256 *u, unsigned branch) {
    bool second_root = (branch & 1U) != 0;
    msecp_element x_value, u_value, v, w, result;
    FIELD->load(&x_value, x);
    FIELD->load(&u_value, u);
    if (!((branch & 2U) != 0 ? solve_as_first(&v, &w, &x_value, &u_value, second_root)
                             : solve_as_pair(&v, &w, &x_value, &u_value))) {
        return false;
    }
    // t = ±w·(u·(1 ± c)/2 + v)
    FIELD->load(&result, &root_of_minus_3);
    FIELD->mul(&result, &result, &u_value);
    (second_root ? FIELD->add : FIELD->sub)(&result, &u_value, &result);
    msecp_ring_half(FIELD, &result, &result);
    FIELD->add(&result, &result, &v);
    FIELD->mul(&result, &result, &w);
    if (second_root == ((branch & 4U) != 0)) {
        msecp_ring_negate(FIELD, &result, &result);
    }
    FIELD->store(t, &result);
    return true;
}

#endif
