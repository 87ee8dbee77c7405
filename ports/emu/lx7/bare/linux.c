#include "linux.h"

#include "../counter.h"

enum { EINTR = 4, STDOUT = 1, NO_COUNTER = 125, NO_OUTPUT = 126 };

int main(void);

static const volatile uint32_t *counter;

int32_t lx7_system_call(uint32_t number, uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e) {
    register uintptr_t result __asm__("a2") = number;
    register uintptr_t first __asm__("a6") = a;
    register uintptr_t second __asm__("a3") = b;
    register uintptr_t third __asm__("a4") = c;
    register uintptr_t fourth __asm__("a5") = d;
    register uintptr_t fifth __asm__("a8") = e;
    register uintptr_t sixth __asm__("a9") = 0;
    __asm__ volatile("syscall"
                     : "+r"(result)
                     : "r"(first), "r"(second), "r"(third), "r"(fourth), "r"(fifth), "r"(sixth)
                     : "memory");
    return (int32_t)result;
}

int32_t lx7_read(int file, void *data, size_t size) {
    return lx7_system_call(LX7_READ, file, (uintptr_t)data, size, 0, 0);
}

void lx7_write(int file, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        int32_t written = lx7_system_call(LX7_WRITE, file, (uintptr_t)data + done, size - done, 0, 0);
        if (written > 0) {
            done += written;
        } else if (written != -EINTR) {
            lx7_exit(NO_OUTPUT);
        }
    }
}

void lx7_exit(int status) {
    for (;;) {
        lx7_system_call(LX7_EXIT, status, 0, 0, 0, 0);
    }
}

// The plugin adds a whole block as it starts. As a function of its own, this is always the end of what was counted.
__attribute__((noinline)) uint32_t lx7_instructions(void) {
    return *counter;
}

static void print_span(const char *name, uint32_t instructions) {
    char count[] = "\t00000000\n";
    for (size_t i = 8; i > 0; i--, instructions >>= 4) {
        count[i] = "0123456789abcdef"[instructions & 15];
    }
    for (; *name != '\0'; name++) {
        lx7_write(STDOUT, name, 1);
    }
    lx7_write(STDOUT, count, sizeof count - 1);
}

static const char *span;
static uint32_t span_start;
static uint32_t empty_span;

__attribute__((noipa)) void lx7_mark(const char *name) {
    if (name != NULL) {
        span = name;
        span_start = lx7_instructions();
        return;
    }
    uint32_t length = lx7_instructions() - span_start;
    if (empty_span == 0) {
        empty_span = length;
    } else {
        print_span(span, length - empty_span);
    }
}

__attribute__((noreturn, used)) void lx7_start(void) {
    int32_t address = lx7_system_call(LX7_MMAP, 0, sizeof *counter, LX7_PROT_READ, LX7_MAP_SHARED, LX7_COUNTER_FILE);
    if (address < 0) {
        lx7_exit(NO_COUNTER);
    }
    counter = (const volatile uint32_t *)address;  // NOLINT(performance-no-int-to-ptr)
    lx7_mark("");
    lx7_mark(NULL);
    lx7_exit(main());
}

// CALL4, because a frame that makes a wider call needs a caller of its own to spill into.
__asm__(
    ".section .text._start, \"ax\", @progbits\n"
    ".global _start\n"
    ".align 4\n"
    "_start:\n"
    "    movi a0, 0\n"
    "    movi a1, lx7_stack_top - 16\n"
    "    call4 lx7_start\n"
    ".previous\n");
