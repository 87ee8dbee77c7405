#include "common/start.h"

#include <string.h>

#include "py/mphal.h"

extern uint8_t board_image_start[], board_image_end[], board_files_start[], board_files_end[];
extern uint8_t board_data_image[], board_data_start[], board_bss_start[], board_heap_start[], board_heap_end[];

void board_init_memory(void) {
    memcpy(board_data_start, board_data_image, (uintptr_t)board_bss_start - (uintptr_t)board_data_start);
    memset(board_bss_start, 0, (uintptr_t)board_heap_start - (uintptr_t)board_bss_start);
}

void board_start(void) {
    board_run((board_region){board_heap_start, board_heap_end}, (board_region){board_stack_start, board_stack_end});
}

board_region board_image(void) {
    return (board_region){board_image_start, board_image_end};
}

board_region board_files(void) {
    return (board_region){board_files_start, board_files_end};
}

void board_report(const char *message, uint32_t number) {
    mp_printf(&mp_plat_print, "%s0x%08x", message, (unsigned)number);
}
