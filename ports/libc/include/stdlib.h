#ifndef MSECP_LIBC_STDLIB_H
#define MSECP_LIBC_STDLIB_H

#include <alloca.h>
#include <stddef.h>

#define abs __builtin_abs

// No image defines these, so a use that survives the linker's garbage collection is an error.
void *malloc(size_t size);
void *realloc(void *memory, size_t size);
void free(void *memory);
__attribute__((noreturn)) void abort(void);

#endif
