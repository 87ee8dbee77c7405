// Watches a MicroPython image as it runs. An adapter for each emulator feeds it blocks and memory accesses.
//
// The script under watch calls gc.isenabled() as a mark, to end one phase and begin the next.
// The probe reads its orders from one file and writes its log to another; records.py has the same layouts.
#ifndef PROBE_H
#define PROBE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// The adapter defines these.
static void guest_read(uint32_t address, void *to, uint32_t size);
static void guest_write(uint32_t address, const void *from, uint32_t size);
static void guest_stop(void);

typedef struct {
    uint32_t start, size;
} range;

typedef struct {
    uint32_t mark;
    uint32_t thread_state;  // MicroPython's, which starts with the top of the C stack and its size
    range declassify, interpreter, ram;
    uint32_t last_phase;
    uint32_t block_limit;  // for one phase
} landmarks;

enum { ORDER_REPLACE, ORDER_DUMP_RAM, ORDER_LIST_EVENTS };
enum { LOG_PUBLIC, LOG_EVENTS, LOG_STACK, LOG_RAM, LOG_PHASE };
enum { EVENT_BLOCK, EVENT_READ, EVENT_WRITE, EVENT_OPERANDS };

// `size` bytes follow it. `where` is an order's phase, or the address that a log entry speaks of.
typedef struct {
    uint32_t kind, where, size;
} record;

typedef struct {
    uint16_t kind, size;
    uint32_t pc;
    uint32_t value;  // a block's instruction count, an access's address, or a digest of the operands
} event;

typedef struct {
    uint64_t digest;      // of every event
    uint32_t call_stack;  // the most that one call from Python into C took
    uint32_t blocks;
} summary;

enum { EVENT_BATCH = 4096, WATCHED_STACK = 12 * 1024 };

typedef struct {
    landmarks at;
    FILE *orders, *log;
    record order;    // the next one, whose bytes are still unread
    uint32_t phase;  // 0 until the first mark
    bool finished, list_events, dump_ram;
    range stack, block;
    summary summary;
    uint32_t declassify_caller, declassify_first;
    bool in_interpreter;
    uint32_t interpreter_floor;
    uint32_t event_count;
    event events[EVENT_BATCH];
} probe;

static inline bool within(range span, uint32_t address) {
    return address - span.start < span.size;
}

static void *allocate(size_t size) {
    void *memory = calloc(1, size + 1);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

static void finish(probe *p) {
    p->finished = true;
    guest_stop();
}

static void write_log(probe *p, uint32_t kind, uint32_t where, const void *data, uint32_t size) {
    record head = {kind, where, size};
    if (fwrite(&head, sizeof head, 1, p->log) != 1 || fwrite(data, 1, size, p->log) != size) {
        finish(p);  // the log then lacks its last phase, which the reader reports
    }
}

static void log_memory(probe *p, uint32_t kind, uint32_t where, range memory) {
    void *copy = allocate(memory.size);
    guest_read(memory.start, copy, memory.size);
    write_log(p, kind, where, copy, memory.size);
    free(copy);
}

static void flush_events(probe *p) {
    if (p->event_count != 0) {
        write_log(p, LOG_EVENTS, 0, p->events, p->event_count * (uint32_t)sizeof(event));
        p->event_count = 0;
    }
}

static void read_order(probe *p) {
    if (fread(&p->order, sizeof p->order, 1, p->orders) != 1) {
        p->order = (record){.where = UINT32_MAX};
    }
}

// Copies the order's bytes to the guest if they fit `target` exactly, and moves on to the next order.
static void take_order(probe *p, range target) {
    void *data = allocate(p->order.size);
    if (fread(data, 1, p->order.size, p->orders) == target.size && target.size != 0) {
        guest_write(target.start, data, target.size);
    }
    free(data);
    read_order(p);
}

static probe *probe_open(const char *orders, const char *log) {
    probe *p = allocate(sizeof *p);
    p->orders = fopen(orders, "rb");
    p->log = fopen(log, "wb");
    if (p->orders == NULL || p->log == NULL || fread(&p->at, sizeof p->at, 1, p->orders) != 1) {
        perror("probe");
        abort();
    }
    read_order(p);
    return p;
}

static void probe_close(probe *p) {
    (void)fclose(p->orders);
    (void)fclose(p->log);
    free(p);
}

static void end_phase(probe *p) {
    flush_events(p);
    log_memory(p, LOG_STACK, p->stack.start, p->stack);
    if (p->dump_ram) {
        log_memory(p, LOG_RAM, p->at.ram.start, p->at.ram);
    }
    write_log(p, LOG_PHASE, 0, &p->summary, sizeof p->summary);
}

static void begin_phase(probe *p) {
    p->phase++;
    p->summary = (summary){0};
    p->list_events = p->dump_ram = false;
    while (p->order.where < p->phase || (p->order.where == p->phase && p->order.kind != ORDER_REPLACE)) {
        if (p->order.where == p->phase) {
            p->dump_ram |= p->order.kind == ORDER_DUMP_RAM;
            p->list_events |= p->order.kind == ORDER_LIST_EVENTS;
        }
        take_order(p, (range){0});
    }
}

static inline bool watching(const probe *p) {
    return p->phase != 0 && !p->finished;
}

static inline void note(probe *p, event seen) {
    uint64_t mixed = (p->summary.digest ^ ((uint64_t)seen.pc << 32 | seen.value)) * 0x9E3779B97F4A7C15U;
    p->summary.digest = mixed ^ (mixed >> 29);
    if (p->list_events) {
        p->events[p->event_count++] = seen;
        if (p->event_count == EVENT_BATCH) {
            flush_events(p);
        }
    }
}

static void find_stack(probe *p) {
    struct {
        uint32_t top, size;
    } stack;
    guest_read(p->at.thread_state, &stack, sizeof stack);
    uint32_t size = (stack.size < WATCHED_STACK ? stack.size : WATCHED_STACK) & ~7U;
    p->stack = (range){(stack.top & ~7U) - size, size};
}

static void pass_mark(probe *p) {
    if (p->phase == 0) {
        find_stack(p);
    } else {
        end_phase(p);
    }
    if (p->phase == p->at.last_phase) {
        finish(p);
    } else {
        begin_phase(p);
    }
}

static void probe_block(probe *p, uint32_t address, uint32_t size, uint32_t instructions) {
    // An Xtensa block starts again after its register window has overflowed, which is no second call.
    bool entered = address != p->block.start;
    uint32_t previous_end = p->block.start + p->block.size - 1;
    p->block = (range){address, size};
    if (address == p->at.mark && entered && !p->finished) {
        pass_mark(p);
    }
    if (!watching(p)) {
        return;
    }
    if (++p->summary.blocks > p->at.block_limit) {
        finish(p);
        return;
    }
    if (address == p->at.declassify.start && entered) {
        p->declassify_caller = previous_end;
        p->declassify_first = 0;
    }
    bool in_interpreter = within(p->at.interpreter, address);
    if (in_interpreter && !p->in_interpreter) {
        p->interpreter_floor = 0;
    }
    p->in_interpreter = in_interpreter;
    note(p, (event){EVENT_BLOCK, (uint16_t)size, address, instructions});
}

// msecp_declassify() reads the first and then the last byte of its data, so no register need be read to find them.
static void watch_declassify(probe *p, uint32_t address) {
    if (p->declassify_first == 0) {
        p->declassify_first = address;
        return;
    }
    range data = {p->declassify_first, address - p->declassify_first + 1};
    p->declassify_first = 0;
    log_memory(p, LOG_PUBLIC, p->declassify_caller, data);
    if (p->order.where == p->phase) {
        take_order(p, within(p->at.ram, data.start) ? data : (range){0});
    }
}

// The frames of the C code that the interpreter calls begin at its own lowest access, or else at their first.
static inline void watch_stack(probe *p, uint32_t address) {
    if (p->interpreter_floor == 0 || (p->in_interpreter && address < p->interpreter_floor)) {
        p->interpreter_floor = address;
    } else if (address + p->summary.call_stack < p->interpreter_floor) {
        p->summary.call_stack = p->interpreter_floor - address;
    }
}

static inline void probe_access(probe *p, uint32_t pc, uint32_t address, uint32_t size, bool is_write) {
    if (!watching(p)) {
        return;
    }
    note(p, (event){is_write ? EVENT_WRITE : EVENT_READ, (uint16_t)size, pc, address});
    if (within(p->stack, address)) {
        watch_stack(p, address);
    }
    if (size == 1 && !is_write && within(p->at.declassify, pc)) {
        watch_declassify(p, address);
    }
}

#endif
