// MicroPython enters a native module at its first byte.
    .section .start, "ax", %progbits
    .global msecp_native_entry
#if defined(__thumb__)
    .syntax unified
    .thumb_func
msecp_native_entry:
    b.w mpy_init
#elif defined(__x86_64__)
msecp_native_entry:
    jmp mpy_init
#else
msecp_native_entry:
    j mpy_init
#endif

// The loader replaces this address with that of the firmware's table.
    .section .functions, "aw", %nobits
    .global mp_fun_table
mp_fun_table:
    .space 1024
