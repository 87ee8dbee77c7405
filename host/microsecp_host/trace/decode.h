// What a Thumb-2 or RV32IMAC instruction does that its timing can depend on.
#ifndef DECODE_H
#define DECODE_H

#include <stdbool.h>
#include <stdint.h>

enum { NO_REGISTER = 255 };

typedef struct {
    // It accesses `size` bytes, if any, from base + (index << shift) + offset upwards.
    uint32_t offset;
    uint8_t base, index, shift, size;
    bool writes;
    // If its latency varies, the registers that it reads, one bit each.
    uint32_t slow_operands;
} effect;

// `word` holds the instruction's first two bytes in its low half.
void decode_thumb(effect *found, uint32_t word, uint32_t pc);
void decode_riscv(effect *found, uint32_t word, uint32_t pc);

#endif
