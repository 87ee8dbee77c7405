#include "ring.h"

#include "field.h"
#include "scalar.h"

// A hot kernel has a calling convention of its own, so each gets a plain function to point at.
#define UNARY(name, kernel)                                      \
    static void name(msecp_element *r, const msecp_element *a) { \
        kernel(r->word, a->word);                                \
    }
#define BINARY(name, kernel)                                                             \
    static void name(msecp_element *r, const msecp_element *a, const msecp_element *b) { \
        kernel(r->word, a->word, b->word);                                               \
    }

#if MSECP_VAR_KERNELS && !MSECP_SHARED_KERNELS
#define VAR_FUNCTIONS(layout) \
    BINARY(mul_var_##layout, msecp_##layout##_mul_var) UNARY(sqr_var_##layout, msecp_##layout##_sqr_var)
#define VAR_MEMBERS(layout) mul_var_##layout, sqr_var_##layout
#else
#define VAR_FUNCTIONS(layout)
#define VAR_MEMBERS(layout) mul_##layout, sqr_##layout
#endif

#if MSECP_CROSS_CHECK
#define PORTABLE_FUNCTIONS(layout)                               \
    BINARY(mul_portable_##layout, msecp_portable_##layout##_mul) \
    UNARY(sqr_portable_##layout, msecp_portable_##layout##_sqr)
#define PORTABLE_MEMBERS(layout) mul_portable_##layout, sqr_portable_##layout
#else
#define PORTABLE_FUNCTIONS(layout)
#define PORTABLE_MEMBERS(layout) NULL, NULL
#endif

#define FIELD_FUNCTIONS(layout)                                                               \
    static void load_##layout(msecp_element *r, const msecp_u256 *a) {                        \
        const msecp_u256 value = *a;                                                          \
        msecp_##layout##_unpack(r->word, value.word);                                         \
    }                                                                                         \
    static void store_##layout(msecp_u256 *r, const msecp_element *a) {                       \
        const msecp_element value = *a;                                                       \
        msecp_u256_reduce(r, msecp_##layout##_pack(r->word, value.word), &msecp_field_prime); \
    }                                                                                         \
    BINARY(add_##layout, msecp_##layout##_add)                                                \
    BINARY(sub_##layout, msecp_##layout##_sub)                                                \
    BINARY(mul_##layout, msecp_##layout##_mul)                                                \
    UNARY(sqr_##layout, msecp_##layout##_sqr)                                                 \
    VAR_FUNCTIONS(layout)                                                                     \
    PORTABLE_FUNCTIONS(layout)

#define FIELD_RING(limb_count, limb_bits, layout)                                                                \
    {&msecp_field_prime, limb_count,   limb_bits,    load_##layout,       store_##layout,          add_##layout, \
     sub_##layout,       mul_##layout, sqr_##layout, VAR_MEMBERS(layout), PORTABLE_MEMBERS(layout)}

#if MSECP_SHARED_KERNELS && MSECP_CURVE_LIMBS == 4
FIELD_FUNCTIONS(4x64)
const msecp_ring msecp_ring_10x26 = FIELD_RING(10, 26, 4x64);
const msecp_ring msecp_ring_4x64 = FIELD_RING(4, 64, 4x64);
#elif MSECP_SHARED_KERNELS
FIELD_FUNCTIONS(10x26)
const msecp_ring msecp_ring_10x26 = FIELD_RING(10, 26, 10x26);
const msecp_ring msecp_ring_4x64 = FIELD_RING(4, 64, 10x26);
#else
#if MSECP_HAS_10X26
FIELD_FUNCTIONS(10x26)
const msecp_ring msecp_ring_10x26 = FIELD_RING(10, 26, 10x26);
#endif
#if MSECP_HAS_4X64
FIELD_FUNCTIONS(4x64)
const msecp_ring msecp_ring_4x64 = FIELD_RING(4, 64, 4x64);
#endif
#endif

static void load_scalar(msecp_element *r, const msecp_u256 *a) {
    r->packed = *a;
}

static void store_scalar(msecp_u256 *r, const msecp_element *a) {
    *r = a->packed;
}

static void add_scalar(msecp_element *r, const msecp_element *a, const msecp_element *b) {
    msecp_scalar_add(&r->packed, &a->packed, &b->packed);
}

static void sub_scalar(msecp_element *r, const msecp_element *a, const msecp_element *b) {
    msecp_scalar_sub(&r->packed, &a->packed, &b->packed);
}

static void mul_scalar(msecp_element *r, const msecp_element *a, const msecp_element *b) {
    msecp_scalar_mul(&r->packed, &a->packed, &b->packed);
}

static void sqr_scalar(msecp_element *r, const msecp_element *a) {
    mul_scalar(r, a, a);
}

const msecp_ring msecp_ring_scalar = {
    &msecp_group_order, 8,          32,         load_scalar, store_scalar, add_scalar, sub_scalar,
    mul_scalar,         sqr_scalar, mul_scalar, sqr_scalar,  NULL,         NULL,
};

// Zero is all zero words in every ring.
static const msecp_element zero;

void msecp_ring_negate(const msecp_ring *ring, msecp_element *r, const msecp_element *a) {
    ring->sub(r, &zero, a);
}

void msecp_ring_half(const msecp_ring *ring, msecp_element *r, const msecp_element *a) {
    msecp_u256 value;
    ring->store(&value, a);
    msecp_u256_half_mod(&value, &value, ring->modulus);
    ring->load(r, &value);
}

msecp_mask msecp_ring_equal(const msecp_ring *ring, const msecp_element *a, const msecp_element *b) {
    msecp_u256 first, second;
    ring->store(&first, a);
    ring->store(&second, b);
    return msecp_u256_equal(&first, &second);
}

msecp_mask msecp_ring_inverse(const msecp_ring *ring, msecp_element *r, const msecp_element *a) {
    msecp_u256 value;
    ring->store(&value, a);
    msecp_u256_inverse_mod(&value, &value, ring->modulus, MSECP_SECRET);
    ring->load(r, &value);
    return ~msecp_u256_is_zero(&value);
}

msecp_mask msecp_ring_sqrt(const msecp_ring *ring, msecp_element *r, const msecp_element *a) {
    if (ring == &msecp_ring_scalar) {
        return msecp_scalar_sqrt(&r->packed, &a->packed);
    }
    msecp_u256 value;
    msecp_fe element;
    ring->store(&value, a);
    msecp_fe_from_u256(&element, &value);
    msecp_mask is_square = msecp_fe_sqrt(&element, &element, MSECP_SECRET);
    msecp_fe_to_u256(&value, &element);
    ring->load(r, &value);
    return is_square;
}

// Multiplies the product by a, or leaves it if a is zero. Returns whether a is zero.
static msecp_mask absorb(const msecp_ring *ring, msecp_element *product, const msecp_element *a) {
    const msecp_element before = *product;
    const msecp_mask is_zero = msecp_ring_equal(ring, a, &zero);
    ring->mul(product, product, a);
    msecp_copy_if(product, &before, sizeof before, is_zero);
    return is_zero;
}

// Montgomery's trick: r[i] first holds the product of the elements before a[i].
void msecp_ring_inverse_all(const msecp_ring *ring, msecp_element *r, const msecp_element *a, size_t count) {
    msecp_element product = zero;
    ring->load(&product, &msecp_u256_one);
    for (size_t i = 0; i < count; i++) {
        r[i] = product;
        absorb(ring, &product, &a[i]);
    }
    msecp_ring_inverse(ring, &product, &product);
    for (size_t i = count; i-- > 0;) {
        ring->mul(&r[i], &r[i], &product);
        msecp_copy_if(&r[i], &zero, sizeof zero, absorb(ring, &product, &a[i]));
    }
}
