// The line between the code that all our ports share and each port's own.
#ifndef MSECP_BOARD_H
#define MSECP_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *start;
    uint8_t *end;
} board_region;

// A port calls these.

// Runs MicroPython for ever. The caller is already on `stack`.
__attribute__((noreturn)) void board_run(board_region heap, board_region stack);

// Takes one byte of console input. Safe in an interrupt handler.
void board_console_receive(uint8_t byte);

// A port defines these, and mp_hal_stdout_tx_strn and mp_hal_ticks_cpu.

uint32_t board_disable_interrupts(void);
void board_restore_interrupts(uint32_t state);

// Sleeps, unless an interrupt has come since the last call. It may wake early, but never late.
#define BOARD_FOREVER UINT32_MAX
void board_wait(uint32_t timeout_ms);

uint64_t board_microseconds(void);
uint32_t board_clock_hz(void);
__attribute__((noreturn)) void board_reset(void);

// The bytes of the .bin file.
board_region board_image(void);

// An emulator gives itself away by its ID, since the image is the same as on a chip.
#define BOARD_ID_SIZE 12
#define BOARD_EMULATOR_ID "microsecpEMU"
const uint8_t *board_unique_id(void);

// The flash that holds the files, in blocks of BOARD_BLOCK_SIZE. False means that it failed.
board_region board_files(void);
bool board_flash_erase(uint8_t *block);
bool board_flash_program(uint8_t *to, const uint8_t *from, size_t length);

// Undoes what Python code has set up, before a soft reset takes its heap away.
void board_release_peripherals(void);

// The common code's own.

extern const char *const board_name;
bool board_is_emulated(void);
void board_mount_files(void);

#endif
