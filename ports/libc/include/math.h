#ifndef MSECP_LIBC_MATH_H
#define MSECP_LIBC_MATH_H

// Declares what MicroPython's lib/libm defines.
#include <stdint.h>

typedef float float_t;
typedef int32_t __int32_t;
typedef uint32_t __uint32_t;
typedef uint8_t __uint8_t;

#define NAN __builtin_nanf("")
#define INFINITY __builtin_inff()
#define HUGE_VALF INFINITY
#define M_E 2.7182818284590452354
#define M_PI 3.14159265358979323846

enum { FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL, FP_NORMAL };
#define fpclassify(x) __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO, x)
#define isnan __builtin_isnan
#define isinf __builtin_isinf
#define isfinite __builtin_isfinite
#define signbit __builtin_signbit

float acosf(float), acoshf(float), asinf(float), asinhf(float), atanf(float), atanhf(float), ceilf(float), cosf(float),
    coshf(float), erfcf(float), erff(float), expf(float), expm1f(float), fabsf(float), floorf(float), lgammaf(float),
    log10f(float), log1pf(float), logf(float), nearbyintf(float), roundf(float), sinf(float), sinhf(float),
    sqrtf(float), tanf(float), tanhf(float), tgammaf(float), truncf(float);
float atan2f(float, float), copysignf(float, float), fmodf(float, float), powf(float, float);
float frexpf(float, int *), ldexpf(float, int), modff(float, float *), nanf(const char *), scalbnf(float, int);

static inline float log2f(float x) {
    return logf(x) / 0.693147181F;
}

#endif
