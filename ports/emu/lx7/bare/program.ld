/* A process for QEMU's user mode. Code and data are pages apart, or each store would make QEMU translate again. */
ENTRY(_start)
SECTIONS {
    .text 0x00400000 : { *(.literal .literal.* .text .text.*) }
    /* What ESP-IDF would keep in SRAM. */
    .iram1 : { *(.iram1.*) }
    .dram1 : { *(.dram1.*) }
    .rodata : {
        KEEP(*(.marker))
        *(.rodata .rodata.*)
        . = ALIGN(4K);
    }
    .data 0x20000000 : AT(ADDR(.rodata) + SIZEOF(.rodata)) { *(.data .data.*) }
    /* On a page of its own, since QEMU clears the whole of the first one. */
    .bss ALIGN(4K) (NOLOAD) : AT(ADDR(.bss)) {
        lx7_stack_bottom = .;
        . += 64K;
        lx7_stack_top = .;
        *(.bss .bss.* COMMON)
    }
    /DISCARD/ : { *(.eh_frame) }
}
