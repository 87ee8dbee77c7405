// For a port that is linked with common/sections.ld.
#ifndef MSECP_START_H
#define MSECP_START_H

#include "common/board.h"

extern uint8_t board_stack_start[], board_stack_end[], board_image_size[];

// Gives the variables their first values. No C code that uses one may run before it.
void board_init_memory(void);

__attribute__((noreturn)) void board_start(void);

// Writes the message and the number, without relying on the heap or the interpreter.
void board_report(const char *message, uint32_t number);

#endif
