// The cycle model, as a Unicorn block hook. docs/emulators.md states the model.
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Costs are in eighths of a cycle, since the F103 fetches eight bytes of flash in three cycles.
enum { CYCLE = 8, TAKEN_BRANCH = 2 * CYCLE, FLASH_BYTE = 3, M3_RAM = 0x20000000, BUCKETS = 1 << 15, REGIONS = 8 };

typedef struct block {
    struct block *next_in_bucket;
    struct block *older;
    uint64_t runs;
    uint64_t jumps;  // the runs that a taken branch led to
    uint32_t address, size, cost, instructions;
    const uint8_t *memory;
    uint8_t code[];  // as it was priced, for a native module may take another's place
} block;

typedef struct {
    uint32_t address, size;
    const uint8_t *memory;
} region;

// meter.py mirrors this.
typedef struct {
    uint64_t cost, instructions, deadline;
    uint32_t fall_through;
    bool thumb, stopped, lost;
    int (*stop)(void *cpu);
    block *newest;
    region regions[REGIONS];
    block *buckets[BUCKETS];
} meter;

static uint32_t halfword(const uint8_t *code) {
    return code[0] | (uint32_t)code[1] << 8;
}

static uint32_t registers(uint32_t list) {
    return (uint32_t)__builtin_popcount(list);
}

// An instruction's cycles, where LOAD stands for a single load: 2 cycles, or 1 straight after another.
enum { LOAD = 0 };

static uint32_t narrow_thumb_cycles(uint32_t op) {
    bool literal = op >> 11 == 0x09;
    bool indexed = op >> 12 == 0x5 && (op >> 9 & 7) >= 3;
    bool offset = op >> 12 >= 0x6 && op >> 12 <= 0x9 && op & 0x800;
    if (literal || indexed || offset) {
        return LOAD;
    }
    if ((op & 0xf600) == 0xb400) {  // PUSH, POP
        return 1 + registers(op & 0x1ff);
    }
    return op >> 12 == 0xc ? 1 + registers(op & 0xff) : 1;  // LDM, STM
}

static uint32_t wide_thumb_cycles(uint32_t first, uint32_t second) {
    if ((first & 0xfe40) == 0xe800) {  // LDM, STM
        return 1 + registers(second);
    }
    if ((first & 0xfe40) == 0xe840) {
        if (first & 0x0120) {  // LDRD, STRD
            return 3;
        }
        bool table_branch = first & 0x80 && !(second & 0xe0);
        return first & 0x10 && !table_branch ? LOAD : 1;  // LDREX
    }
    if ((first & 0xfe10) == 0xf810) {
        return LOAD;
    }
    switch (first & 0xfff0) {
        case 0xfb00:  // MUL, or else MLA and MLS
            return second >> 12 == 15 ? 1 : 2;
        case 0xfb80:  // SMULL
        case 0xfba0:  // UMULL
            return 5;
        case 0xfbc0:  // SMLAL
        case 0xfbe0:  // UMLAL
            return 7;
        case 0xfb90:  // SDIV
        case 0xfbb0:  // UDIV
            return 12;
        default:
            return 1;
    }
}

static uint32_t rv32_cycles(uint32_t op) {
    if ((op & 0xfe00007f) != 0x02000033) {
        return 1;
    }
    uint32_t function = op >> 12 & 7;  // MUL, three high multiplies, then four divisions
    if (function >= 4) {
        return 33;
    }
    return function ? 2 : 1;
}

uint32_t meter_price(bool thumb, const uint8_t *code, uint32_t size, uint32_t address, uint32_t *instructions) {
    uint32_t cycles = 0;
    bool after_load = false;
    *instructions = 0;
    for (uint32_t at = 0; at + 2 <= size; ++*instructions) {
        uint32_t first = halfword(code + at);
        bool wide = (thumb ? first >= 0xe800 : (first & 3) == 3) && at + 4 <= size;
        uint32_t second = wide ? halfword(code + at + 2) : 0;
        at += wide ? 4 : 2;
        if (thumb) {
            uint32_t price = wide ? wide_thumb_cycles(first, second) : narrow_thumb_cycles(first);
            cycles += price == LOAD ? 2 - after_load : price;
            after_load = price == LOAD;
        } else {
            cycles += rv32_cycles(first | second << 16);
        }
    }
    uint32_t fetch = thumb && address < M3_RAM ? size * FLASH_BYTE : 0;
    return cycles * CYCLE > fetch ? cycles * CYCLE : fetch;
}

static block *add_block(meter *m, block **bucket, uint32_t address, uint32_t size) {
    for (const region *r = m->regions; r < m->regions + REGIONS; r++) {
        if (address - r->address < r->size && size <= r->size - (address - r->address)) {
            block *b = malloc(sizeof(block) + size);
            if (b) {
                *b = (block){*bucket, m->newest, 0, 0, address, size, 0, 0, r->memory + (address - r->address)};
                memcpy(b->code, b->memory, size);
                b->cost = meter_price(m->thumb, b->code, size, address, &b->instructions);
                *bucket = m->newest = b;
            }
            return b;
        }
    }
    return NULL;
}

void meter_on_block(void *cpu, uint64_t address, uint32_t size, meter *m) {
    if (m->cost >= m->deadline) {  // the block will not run now, and comes here again when the CPU resumes
        m->stopped = true;
        m->stop(cpu);
        return;
    }
    block **bucket = &m->buckets[address / 2 % BUCKETS];
    block *b = *bucket;
    while (b && (b->address != address || b->size != size || memcmp(b->code, b->memory, size) != 0)) {
        b = b->next_in_bucket;
    }
    if (!b) {
        b = add_block(m, bucket, (uint32_t)address, size);
    }
    if (!b) {
        m->lost = true;
        return;
    }
    bool jumped = address != m->fall_through;
    b->runs++;
    b->jumps += jumped;
    m->cost += b->cost + jumped * TAKEN_BRANCH;
    m->instructions += b->instructions;
    m->fall_through = (uint32_t)address + size;
}

void meter_forget(meter *m) {
    while (m->newest) {
        block *b = m->newest;
        m->newest = b->older;
        free(b);
    }
    memset((void *)m->buckets, 0, sizeof m->buckets);
}
