// A program for the LX7 runs as a Linux process under QEMU. These are its system calls and its instruction counter.
#ifndef LX7_LINUX_H
#define LX7_LINUX_H

#include <stddef.h>
#include <stdint.h>

enum {
    LX7_READ = 12,
    LX7_WRITE = 13,
    LX7_POLL = 16,
    LX7_MMAP = 80,
    LX7_EXIT = 119,
    LX7_SIGALTSTACK = 224,
    LX7_SIGACTION = 226,
    LX7_CLOCK_GETTIME = 245,
};

enum { LX7_PROT_READ = 1, LX7_PROT_WRITE = 2, LX7_PROT_EXEC = 4 };
enum { LX7_MAP_SHARED = 1, LX7_MAP_PRIVATE = 2, LX7_MAP_FIXED = 0x10, LX7_MAP_ANONYMOUS = 0x800 };

// The bounds of the C stack. It is a static array, so that its addresses are the same in every run.
extern uint8_t lx7_stack_bottom[], lx7_stack_top[];

// A failure is a negated errno.
int32_t lx7_system_call(uint32_t number, uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e);

int32_t lx7_read(int file, void *data, size_t size);

// Writes everything, and exits if it cannot.
void lx7_write(int file, const void *data, size_t size);

__attribute__((noreturn)) void lx7_exit(int status);

uint32_t lx7_instructions(void);

// Starts a span with that name, or ends it with NULL. Its name and length in instructions go to standard output.
void lx7_mark(const char *name);

#endif
