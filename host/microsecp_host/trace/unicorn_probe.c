// The probe as Unicorn hooks, for the Cortex-M3 and RV32. Only here can it see the operands of slow instructions.
#include <string.h>

#include "probe.h"

#define EXPORT __attribute__((visibility("default")))

enum { MEMORY_WRITE = 17, REGISTER_COUNT = 32, IF_THEN_REACH = 16, IF_THEN_STATE = 0x0600FC00 };

// Filled in by unicorn_session.py, so that this file builds without Unicorn's headers and library.
typedef struct {
    void *cpu;
    int (*read_memory)(void *cpu, uint64_t address, void *to, uint64_t size);
    int (*write_memory)(void *cpu, uint64_t address, const void *from, uint64_t size);
    int (*read_register)(void *cpu, int id, void *value);
    int (*write_register)(void *cpu, int id, const void *value);
    int (*stop)(void *cpu);
    const uint8_t *code;
    range code_range;
    int register_ids[REGISTER_COUNT];
    int is_thumb, status_id;
    probe *probe;
    uint32_t pc, if_then_pc;
} hooks;

static _Thread_local const hooks *guest;

static void guest_read(uint32_t address, void *to, uint32_t size) {
    guest->read_memory(guest->cpu, address, to, size);
}

static void guest_write(uint32_t address, const void *from, uint32_t size) {
    guest->write_memory(guest->cpu, address, from, size);
}

static void guest_stop(void) {
    guest->stop(guest->cpu);
}

EXPORT void hooks_start(hooks *h, const char *orders, const char *log) {
    h->probe = probe_open(orders, log);
    guest = h;
}

EXPORT void hooks_finish(hooks *h) {
    probe_close(h->probe);
    h->probe = NULL;
}

EXPORT void on_block(void *cpu, uint64_t address, uint32_t size, hooks *h) {
    (void)cpu;
    probe_block(h->probe, (uint32_t)address, size, 0);
}

EXPORT void on_access(void *cpu, int type, uint64_t address, int size, int64_t value, hooks *h) {
    (void)value;
    // Before a memory hook, Unicorn stores the state of an IT block, and it never clears it (its issue 2309).
    if (h->pc - h->if_then_pc <= IF_THEN_REACH) {
        uint32_t status = 0;
        h->read_register(cpu, h->status_id, &status);
        status &= ~(uint32_t)IF_THEN_STATE;
        h->write_register(cpu, h->status_id, &status);
    }
    probe_access(h->probe, h->pc, (uint32_t)address, (uint32_t)size, type == MEMORY_WRITE);
}

// The registers that an instruction of variable latency reads, one bit each; none for any other instruction.
static uint32_t slow_thumb_operands(uint32_t word) {
    if ((word & 0xFF80U) != 0xFB80U) {  // UMULL, SMULL, UMLAL, SMLAL, UDIV and SDIV
        return 0;
    }
    uint32_t factors = 1U << (word & 15U) | 1U << (word >> 16 & 15U);
    bool accumulates = (word & 0x40U) != 0;
    return accumulates ? factors | 1U << (word >> 24 & 15U) | 1U << (word >> 28) : factors;
}

static uint32_t slow_riscv_operands(uint32_t word) {
    bool divides = (word & 0xFE00407FU) == 0x02004033U;  // DIV, DIVU, REM and REMU
    return divides ? 1U << (word >> 15 & 31U) | 1U << (word >> 20 & 31U) : 0;
}

EXPORT void on_instruction(void *cpu, uint64_t address, uint32_t size, hooks *h) {
    h->pc = (uint32_t)address;
    if (!within(h->code_range, h->pc)) {
        return;
    }
    uint32_t word = 0;
    memcpy(&word, h->code + (h->pc - h->code_range.start), sizeof word);
    if (size != 4) {
        if (h->is_thumb && (word & 0xFF00U) == 0xBF00U) {
            h->if_then_pc = h->pc;
        }
        return;
    }
    uint32_t registers = h->is_thumb ? slow_thumb_operands(word) : slow_riscv_operands(word);
    if (registers == 0 || !watching(h->probe)) {
        return;
    }
    uint32_t digest = 0;
    for (; registers != 0; registers &= registers - 1) {
        uint64_t value = 0;
        h->read_register(cpu, h->register_ids[__builtin_ctz(registers)], &value);
        digest = (digest ^ (uint32_t)value) * 0x9E3779B1U;
    }
    note(h->probe, (event){EVENT_OPERANDS, 4, h->pc, digest});
}
