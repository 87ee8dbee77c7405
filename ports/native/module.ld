/* A native module whose constants follow its code. Another script gives the addresses. */
ENTRY(msecp_native_entry)
SECTIONS {
    .text TEXT : {
        KEEP(*(.start))
        *(.text .text.*)
        *(.rodata .rodata.* .srodata .srodata.* .data.rel.ro .data.rel.ro.*)
        *(.got .got.plt)
        . = ALIGN(8);
    }
}
