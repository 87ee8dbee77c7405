#include "decode.h"

enum { THUMB_SP = 13, THUMB_PC = 15, RISCV_SP = 2 };

static const effect nothing = {0};

static uint32_t bits(uint32_t word, int high, int low) {
    return word >> low & ((2U << (high - low)) - 1);
}

static uint32_t with_sign(uint32_t magnitude, uint32_t positive) {
    return positive ? magnitude : 0 - magnitude;
}

static effect at_offset(uint32_t base, uint32_t offset, uint32_t size, bool writes) {
    return (effect){offset, (uint8_t)base, NO_REGISTER, 0, (uint8_t)size, writes, 0};
}

static effect at_index(uint32_t base, uint32_t index, uint32_t shift, uint32_t size, bool writes) {
    return (effect){0, (uint8_t)base, (uint8_t)index, (uint8_t)shift, (uint8_t)size, writes, 0};
}

static effect multiple(uint32_t base, uint32_t list, bool downwards, bool writes) {
    uint32_t size = 4 * (uint32_t)__builtin_popcount(list);
    return at_offset(base, downwards ? 0 - size : 0, size, writes);
}

static effect narrow_thumb(uint32_t op) {
    static const uint8_t indexed_sizes[] = {4, 2, 1, 1, 4, 2, 1, 2};
    bool writes = !bits(op, 11, 11);
    switch (bits(op, 15, 12)) {
        case 0x4:
            return writes ? nothing : at_offset(THUMB_PC, 4 * bits(op, 7, 0), 4, false);
        case 0x5:
            return at_index(bits(op, 5, 3), bits(op, 8, 6), 0, indexed_sizes[bits(op, 11, 9)], bits(op, 11, 9) < 3);
        case 0x6:
            return at_offset(bits(op, 5, 3), 4 * bits(op, 10, 6), 4, writes);
        case 0x7:
            return at_offset(bits(op, 5, 3), bits(op, 10, 6), 1, writes);
        case 0x8:
            return at_offset(bits(op, 5, 3), 2 * bits(op, 10, 6), 2, writes);
        case 0x9:
            return at_offset(THUMB_SP, 4 * bits(op, 7, 0), 4, writes);
        case 0xB:  // PUSH and POP
            return bits(op, 10, 9) == 2 ? multiple(THUMB_SP, bits(op, 8, 0), writes, writes) : nothing;
        case 0xC:
            return multiple(bits(op, 10, 8), bits(op, 7, 0), false, writes);
        default:
            return nothing;
    }
}

// LDRD and STRD, and in the gaps of their encoding, the exclusive accesses and the table branches.
static effect dual_thumb(uint32_t first, uint32_t second) {
    uint32_t base = bits(first, 3, 0);
    bool writes = !bits(first, 4, 4);
    uint32_t offset = 4 * bits(second, 7, 0);
    if (bits(first, 8, 8) || bits(first, 5, 5)) {
        return at_offset(base, bits(first, 8, 8) ? with_sign(offset, bits(first, 7, 7)) : 0, 8, writes);
    }
    if (!bits(first, 7, 7)) {
        return at_offset(base, offset, 4, writes);
    }
    uint32_t shift = bits(second, 4, 4);
    return bits(second, 6, 6) ? at_offset(base, 0, 1U << shift, writes)
                              : at_index(base, bits(second, 3, 0), shift, 1U << shift, false);
}

static effect single_thumb(uint32_t first, uint32_t second) {
    uint32_t base = bits(first, 3, 0);
    uint32_t size = 1U << bits(first, 6, 5);
    bool writes = !bits(first, 4, 4);
    if (base == THUMB_PC || bits(first, 7, 7)) {
        return at_offset(base, with_sign(bits(second, 11, 0), bits(first, 7, 7)), size, writes);
    }
    if (bits(second, 11, 11)) {
        return at_offset(base, bits(second, 10, 10) ? with_sign(bits(second, 7, 0), bits(second, 9, 9)) : 0, size,
                         writes);
    }
    return at_index(base, bits(second, 3, 0), bits(second, 5, 4), size, writes);
}

static effect wide_thumb(uint32_t first, uint32_t second) {
    if (bits(first, 15, 9) == 0x74) {
        return bits(first, 6, 6) ? dual_thumb(first, second)
                                 : multiple(bits(first, 3, 0), second, bits(first, 8, 8), !bits(first, 4, 4));
    }
    if (bits(first, 15, 9) == 0x7C) {
        return single_thumb(first, second);
    }
    if (bits(first, 15, 7) == 0x1F7) {  // UMULL, SMULL, UMLAL, SMLAL, UDIV and SDIV
        uint32_t factors = 1U << bits(first, 3, 0) | 1U << bits(second, 3, 0);
        uint32_t sum = bits(first, 6, 6) ? 1U << bits(second, 15, 12) | 1U << bits(second, 11, 8) : 0;
        return (effect){.slow_operands = factors | sum};
    }
    return nothing;
}

void decode_thumb(effect *found, uint32_t word, uint32_t pc) {
    uint32_t first = bits(word, 15, 0);
    *found = first < 0xE800 ? narrow_thumb(first) : wide_thumb(first, word >> 16);
    if (found->base == THUMB_PC) {  // a literal's base is aligned, and a branch table's is not
        found->base = NO_REGISTER;
        found->offset += found->index == NO_REGISTER ? (pc + 4) & ~3U : pc + 4;
    }
}

static effect compressed_riscv(uint32_t op) {
    bool writes = bits(op, 15, 15);
    if (bits(op, 14, 13) != 2 || bits(op, 0, 0)) {
        return nothing;
    }
    if (!bits(op, 1, 1)) {
        return at_offset(8 + bits(op, 9, 7), bits(op, 5, 5) << 6 | bits(op, 12, 10) << 3 | bits(op, 6, 6) << 2, 4,
                         writes);
    }
    uint32_t store_offset = bits(op, 8, 7) << 6 | bits(op, 12, 9) << 2;
    uint32_t load_offset = bits(op, 3, 2) << 6 | bits(op, 12, 12) << 5 | bits(op, 6, 4) << 2;
    return at_offset(RISCV_SP, writes ? store_offset : load_offset, 4, writes);
}

void decode_riscv(effect *found, uint32_t word, uint32_t pc) {
    (void)pc;
    uint32_t base = bits(word, 19, 15);
    uint32_t size = 1U << bits(word, 13, 12);
    uint32_t upper_offset = (bits(word, 30, 25) << 5) - (bits(word, 31, 31) << 11);
    switch (bits(word, 6, 0)) {
        case 0x03:
            *found = at_offset(base, upper_offset | bits(word, 24, 20), size, false);
            break;
        case 0x23:
            *found = at_offset(base, upper_offset | bits(word, 11, 7), size, true);
            break;
        case 0x2F:  // the atomics, of which only LR does not write
            *found = at_offset(base, 0, size, bits(word, 31, 27) != 2);
            break;
        case 0x33:  // DIV, DIVU, REM and REMU
            *found = nothing;
            if (bits(word, 31, 25) == 1 && bits(word, 14, 14)) {
                found->slow_operands = 1U << base | 1U << bits(word, 24, 20);
            }
            break;
        default:
            *found = bits(word, 1, 0) == 3 ? nothing : compressed_riscv(word);
    }
}
