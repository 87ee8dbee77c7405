/* What MicroPython adds to bare/program.ld. The stack is that of an ESP32's MicroPython task. */
SECTIONS {
    .heap (NOLOAD) : ALIGN(4K) {
        board_heap_start = .;
        . += 448K;
        board_heap_end = .;
    }
}

board_stack_end = lx7_stack_top;
board_stack_start = board_stack_end - 16K;
board_image_start = ADDR(.text);
board_data_image = LOADADDR(.data);
board_data_start = ADDR(.data);
board_image_end = board_data_image + SIZEOF(.data);

/* board.c maps these two. */
board_code_start = 0x00800000;
board_code_end = board_code_start + 128K;
board_files_start = 0x21000000;
board_files_end = board_files_start + 2M;
