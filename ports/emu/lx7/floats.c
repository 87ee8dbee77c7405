// The floating-point helpers that MicroPython needs from libgcc. They run only under QEMU, whose core also has double
// precision, and whose MKDADJ.S does the whole of a division.
// NOLINTBEGIN(bugprone-reserved-identifier)
#include <stdint.h>

typedef union {
    double whole;
    struct {
        uint32_t low, high;
    };
} halves;

float __divsf3(float dividend, float divisor) {
    __asm__("mkdadj.s %0, %1" : "+f"(divisor) : "f"(dividend));
    return divisor;
}

double __extendsfdf2(float value) {
    halves result;
    __asm__("cvtd.s f0, %2\n rfr %0, f0\n rfrd %1, f0" : "=a"(result.low), "=a"(result.high) : "f"(value) : "f0");
    return result.whole;
}

double __floatsidf(int32_t value) {
    halves result;
    __asm__("float.d f0, %2, 0\n rfr %0, f0\n rfrd %1, f0" : "=a"(result.low), "=a"(result.high) : "a"(value) : "f0");
    return result.whole;
}

float __truncdfsf2(double value) {
    halves in = {value};
    float result;
    __asm__("wfrd %0, %1, %2\n cvts.d %0, %0" : "=f"(result) : "a"(in.high), "a"(in.low));
    return result;
}
// NOLINTEND(bugprone-reserved-identifier)
