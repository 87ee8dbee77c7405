/* A native module whose code goes where only whole words can be read. Another script gives the addresses. */
ENTRY(msecp_native_entry)
SECTIONS {
    .text TEXT : {
        KEEP(*(.start))
        *(.literal .literal.* .text .text.*)
        . = ALIGN(4);
    }
    .rodata RODATA : { *(.rodata .rodata.*) }
}
