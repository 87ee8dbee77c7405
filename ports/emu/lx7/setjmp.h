#ifndef LX7_SETJMP_H
#define LX7_SETJMP_H

#include <stdint.h>

typedef uint32_t jmp_buf[13];

__attribute__((returns_twice)) int setjmp(jmp_buf state);
__attribute__((noreturn)) void longjmp(jmp_buf state, int value);

// Moves the registers of every caller from the register file to the stack.
void lx7_spill_windows(void);

#endif
