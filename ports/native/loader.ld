/* The parts of a native module that MicroPython's loader provides. The collector scans the variables, but not the code. */
SECTIONS {
    .bss BSS (NOLOAD) : { *(.sbss .sbss.* .bss .bss.* COMMON) }
    .data : { *(.data .data.* .sdata .sdata.*) }
    .qstrs QSTRS (NOLOAD) : {
        . += 2; /* the file's name */
        *(.qstrs.*)
    }
    .functions FUNCTIONS (NOLOAD) : { *(.functions) }
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame .note*) }
}
ASSERT(SIZEOF(.data) == 0, "a native module's variables must start as zero");
