// The LX7 core as a Linux process, which host/microsecp_host/lx7/server.py starts.
#include <setjmp.h>
#include <string.h>

#include "common/start.h"
#include "emu/lx7/bare/linux.h"
#include "emu/lx7/console.h"
#include "py/gc.h"
#include "py/mphal.h"
#include "py/persistentcode.h"
#include "py/runtime.h"
#include "shared/runtime/gchelper.h"

// The host holds the flash open under this descriptor, and starts the process again after this exit status.
#define FLASH_FILE 9
#define RESET_STATUS 82

#define ESP32_S3_CLOCK_HZ 240000000
#define CLOCK_MONOTONIC 1

extern uint8_t board_data_image[], board_data_start[], board_code_start[], board_code_end[];

static uint8_t *free_code = board_code_start;
static uint64_t boot_microseconds;

static bool map(board_region region, uint32_t protection, uint32_t kind, int file) {
    size_t size = (uintptr_t)region.end - (uintptr_t)region.start;
    return lx7_system_call(LX7_MMAP, (uintptr_t)region.start, size, protection, kind | LX7_MAP_FIXED, file) >= 0;
}

static void map_memory(board_region region, uint32_t protection) {
    if (!map(region, protection, LX7_MAP_PRIVATE | LX7_MAP_ANONYMOUS, -1)) {
        lx7_exit(1);
    }
}

int main(void) {
    // QEMU loads the variables straight into RAM. Copying them back makes the image in memory that of the .bin file.
    board_region variables = {board_data_image, board_image().end};
    map_memory(variables, LX7_PROT_READ | LX7_PROT_WRITE);
    memcpy(variables.start, board_data_start, (uintptr_t)variables.end - (uintptr_t)variables.start);

    map_memory((board_region){board_code_start, board_code_end}, LX7_PROT_READ | LX7_PROT_WRITE | LX7_PROT_EXEC);
    if (!map(board_files(), LX7_PROT_READ | LX7_PROT_WRITE, LX7_MAP_SHARED, FLASH_FILE)) {
        map_memory(board_files(), LX7_PROT_READ | LX7_PROT_WRITE);
    }
    boot_microseconds = board_microseconds();
    lx7_console_init();
    board_start();
}

void *board_commit_code(void *code, size_t length, void *relocations) {
    length = (length + 3) & ~(size_t)3;
    if (length > (uintptr_t)board_code_end - (uintptr_t)free_code) {
        m_malloc_fail(length);
    }
    if (relocations != NULL) {
        mp_native_relocate(relocations, code, (uintptr_t)free_code);
    }
    void *placed = memcpy(free_code, code, length);
    free_code += length;
    return placed;
}

void board_release_peripherals(void) {
    free_code = board_code_start;
}

__attribute__((noinline)) void gc_helper_collect_regs_and_stack(void) {
    lx7_spill_windows();
    // The caller's a0-a3 are now just below this frame.
    void **from;
    __asm__ volatile("addi %0, a1, -16" : "=r"(from) : : "memory");
    gc_collect_root(from, ((uintptr_t)board_stack_end - (uintptr_t)from) / sizeof *from);
}

mp_uint_t mp_hal_ticks_cpu(void) {
    return lx7_instructions();
}

uint64_t board_microseconds(void) {
    struct {
        uint32_t seconds, nanoseconds;
    } now = {0};
    lx7_system_call(LX7_CLOCK_GETTIME, CLOCK_MONOTONIC, (uintptr_t)&now, 0, 0, 0);
    return (uint64_t)now.seconds * 1000000 + now.nanoseconds / 1000 - boot_microseconds;
}

uint32_t board_clock_hz(void) {
    return ESP32_S3_CLOCK_HZ;
}

void board_reset(void) {
    lx7_exit(RESET_STATUS);
}
