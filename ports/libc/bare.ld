/* A program that an emulator loads and enters at main. Its code lies where the F103 has flash. */
ENTRY(main)
SECTIONS {
    .text 0x08000000 : { *(.text .text.*) }
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
    .data 0x20000000 : {
        LONG(0) /* LLD would drop an empty section, and its address with it */
        *(.data .data.*)
        __global_pointer$ = . + 0x800;
        *(.sdata .sdata.*)
    }
    .bss : { *(.sbss .sbss.* .bss .bss.* COMMON) }
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame) }
}
