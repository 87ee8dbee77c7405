/* The layout of an image. The board's own script comes first, and gives ROM, FILES, RAM and STACK_SIZE. */
ENTRY(board_entry)
SECTIONS {
    .text : {
        board_image_start = .;
        KEEP(*(.start))
        *(.text .text.*)
    } >ROM
    /* What ESP-IDF would load into SRAM. It stays apart so that a profile can tell. */
    .iram1 : { *(.iram1 .iram1.*) } >ROM
    .dram1 : { *(.dram1 .dram1.*) } >ROM
    .rodata : {
        KEEP(*(.marker))
        *(.rodata .rodata.* .srodata .srodata.* .data.rel.ro .data.rel.ro.* .got)
        . = ALIGN(8);
    } >ROM

    /* The stack is lowest, so that an overflow faults instead of overwriting the variables. */
    .stack (NOLOAD) : {
        board_stack_start = .;
        . += STACK_SIZE;
        board_stack_end = .;
    } >RAM
    .data : ALIGN(8) {
        board_data_start = .;
        *(.data .data.* .sdata .sdata.*)
        . = ALIGN(8);
    } >RAM AT>ROM
    .bss (NOLOAD) : {
        board_bss_start = .;
        *(.sbss .sbss.* .bss .bss.* COMMON)
        . = ALIGN(16);
        board_heap_start = .;
    } >RAM AT>RAM

    /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame) }
}

board_heap_end = ORIGIN(RAM) + LENGTH(RAM);
board_data_image = LOADADDR(.data);
board_image_end = LOADADDR(.data) + SIZEOF(.data);
board_image_size = ABSOLUTE(board_image_end) - ORIGIN(ROM);
board_files_start = ORIGIN(FILES);
board_files_end = ORIGIN(FILES) + LENGTH(FILES);
