// What GCC expects from libgcc. Debian's is built for another calling convention.
// NOLINTBEGIN(bugprone-reserved-identifier)
#include <stdint.h>

typedef union {
    uint64_t whole;
    struct {
        uint32_t low, high;
    };
} halves;

// The shifts branch on the count only.
uint64_t __ashldi3(uint64_t value, int count) {
    halves in = {value};
    if (count >= 32) {
        return (halves){.low = 0, .high = in.low << (count - 32)}.whole;
    }
    return (halves){.low = in.low << count, .high = in.high << count | in.low >> 1 >> (31 - count)}.whole;
}

uint64_t __lshrdi3(uint64_t value, int count) {
    halves in = {value};
    if (count >= 32) {
        return (halves){.low = in.high >> (count - 32), .high = 0}.whole;
    }
    return (halves){.low = in.low >> count | in.high << 1 << (31 - count), .high = in.high >> count}.whole;
}

int64_t __ashrdi3(int64_t value, int count) {
    uint64_t sign = (uint64_t)(value >> 63);
    return (int64_t)(__lshrdi3((uint64_t)value ^ sign, count) ^ sign);
}

uint32_t __bswapsi2(uint32_t value) {
    uint32_t turned = value << 16 | value >> 16;
    __asm__("" : "+r"(turned));  // or GCC sees a byte swap here, and calls this function
    return (turned & 0x00ff00ffU) << 8 | (turned >> 8 & 0x00ff00ffU);
}

uint64_t __bswapdi2(uint64_t value) {
    halves in = {value};
    return (halves){.low = __bswapsi2(in.high), .high = __bswapsi2(in.low)}.whole;
}

int __popcountsi2(uint32_t value) {
    int count = 0;
    for (int bit = 0; bit < 32; bit++) {
        count += (int)(value >> bit & 1);
    }
    return count;
}

int __ctzdi2(uint64_t value) {
    halves in = {value};
    return in.low != 0 ? __builtin_ctz(in.low) : 32 + __builtin_ctz(in.high);
}

int __clzdi2(uint64_t value) {
    halves in = {value};
    return in.high != 0 ? __builtin_clz(in.high) : 32 + __builtin_clz(in.low);
}

// The divisions are for public data.
uint64_t __udivdi3(uint64_t dividend, uint64_t divisor) {
    uint64_t quotient = 0;
    for (int bit = 63; bit >= 0; bit--) {
        quotient += quotient;
        if (__lshrdi3(dividend, bit) >= divisor) {
            dividend -= __ashldi3(divisor, bit);
            quotient++;
        }
    }
    return quotient;
}

uint64_t __umoddi3(uint64_t dividend, uint64_t divisor) {
    return dividend - __udivdi3(dividend, divisor) * divisor;
}

static uint64_t magnitude(int64_t value) {
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

int64_t __divdi3(int64_t dividend, int64_t divisor) {
    uint64_t quotient = __udivdi3(magnitude(dividend), magnitude(divisor));
    return (int64_t)((dividend < 0) != (divisor < 0) ? 0 - quotient : quotient);
}

int64_t __moddi3(int64_t dividend, int64_t divisor) {
    return dividend - __divdi3(dividend, divisor) * divisor;
}
// NOLINTEND(bugprone-reserved-identifier)
