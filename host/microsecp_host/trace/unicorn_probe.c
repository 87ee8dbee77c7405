// The probe as Unicorn hooks, for the Cortex-M3 and RV32. Only here can it see the operands of slow instructions.
//
// It works out each address from the instruction. Unicorn's memory hooks would take three times as long, and they
// corrupt the state of a Thumb IT block (its issue 2309).
#include <string.h>

#include "decode.h"
#include "probe.h"

enum { REGISTER_COUNT = 32 };

// Filled in by unicorn_session.py, so that this file builds without Unicorn's headers and library.
typedef struct {
    void *cpu;
    int (*read_memory)(void *cpu, uint64_t address, void *to, uint64_t size);
    int (*write_memory)(void *cpu, uint64_t address, const void *from, uint64_t size);
    int (*read_register)(void *cpu, int id, void *value);
    int (*stop)(void *cpu);
    void (*decode)(effect *found, uint32_t word, uint32_t pc);
    const uint8_t *code;
    range code_range;
    int register_ids[REGISTER_COUNT];
    probe *probe;
    effect *effects;  // of an instruction at each halfword of the code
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

static uint32_t guest_register(const hooks *h, unsigned number) {
    uint64_t value = 0;
    if (number != NO_REGISTER) {
        h->read_register(h->cpu, h->register_ids[number], &value);
    }
    return (uint32_t)value;
}

void hooks_start(hooks *h, const char *orders, const char *log) {
    h->probe = probe_open(orders, log);
    guest = h;
    h->effects = allocate(h->code_range.size / 2 * sizeof(effect));
    for (uint32_t offset = 0; offset + 2 <= h->code_range.size; offset += 2) {
        uint32_t word = 0;
        memcpy(&word, h->code + offset, sizeof word);
        h->decode(&h->effects[offset / 2], word, h->code_range.start + offset);
    }
}

void hooks_finish(hooks *h) {
    probe_close(h->probe);
    free(h->effects);
}

void on_block(void *cpu, uint64_t address, uint32_t size, hooks *h) {
    (void)cpu;
    probe_block(h->probe, (uint32_t)address, size, 0);
}

// Unicorn does not call this for an instruction whose condition fails.
void on_instruction(void *cpu, uint64_t address, uint32_t size, hooks *h) {
    (void)cpu;
    uint32_t pc = (uint32_t)address;
    effect in_ram;
    const effect *found = &in_ram;
    if (within(h->code_range, pc)) {
        found = &h->effects[(pc - h->code_range.start) / 2];
    } else {
        uint32_t word = 0;
        guest_read(pc, &word, size);
        h->decode(&in_ram, word, pc);
    }
    if (found->size != 0) {
        uint32_t place =
            guest_register(h, found->base) + (guest_register(h, found->index) << found->shift) + found->offset;
        probe_access(h->probe, pc, place, found->size, found->writes);
    } else if (found->slow_operands != 0 && watching(h->probe)) {
        uint32_t digest = 0;
        for (uint32_t left = found->slow_operands; left != 0; left &= left - 1) {
            digest = (digest ^ guest_register(h, (unsigned)__builtin_ctz(left))) * 0x9E3779B1U;
        }
        note(h->probe, (event){EVENT_OPERANDS, 4, pc, digest});
    }
}
