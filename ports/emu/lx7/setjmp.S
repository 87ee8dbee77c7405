// setjmp and longjmp under register windows, for callers that use CALL8, as GCC does.
//
// A spilled frame has a0-a3 in the 16 bytes below its callee's stack pointer, and a4-a7 in the 16 bytes that start 32
// below its own caller's. setjmp copies those, and longjmp puts them back for its RETW to load.

#define OWN_REGISTERS 0     // a0-a3 of the function that called setjmp
#define PARENT_REGISTERS 16 // a0-a3 of that function's caller, which alloca would move
#define HIGH_REGISTERS 32   // a4-a7 of the first
#define RETURN_ADDRESS 48

.macro function name
    .section .text.\name, "ax", @progbits
    .global \name
    .type \name, @function
    .align 4
\name:
.endm

.macro copy_four from, from_offset, to, to_offset
    .irp word, 0, 4, 8, 12
        l32i a7, \from, \from_offset + \word
        s32i a7, \to, \to_offset + \word
    .endr
.endm

// Six nested windows reach the last of the 64 registers before the caller's own.
function lx7_spill_windows
    .rept 5
        entry a1, 32
        call8 1f
        retw
        .align 4
1:
    .endr
    entry a1, 32
    mov a15, a15
    retw
    .size lx7_spill_windows, . - lx7_spill_windows

function setjmp
    entry a1, 32
    call8 lx7_spill_windows
    s32i a0, a2, RETURN_ADDRESS
    addi a4, a1, -16
    copy_four a4, 0, a2, OWN_REGISTERS
    l32i a4, a2, OWN_REGISTERS + 4
    addi a4, a4, -16
    copy_four a4, 0, a2, PARENT_REGISTERS
    l32i a4, a2, PARENT_REGISTERS + 4
    addi a4, a4, -32
    copy_four a4, 0, a2, HIGH_REGISTERS
    movi a2, 0
    retw
    .size setjmp, . - setjmp

function longjmp
    entry a1, 32
    call8 lx7_spill_windows
    addi a4, a1, -16
    copy_four a2, OWN_REGISTERS, a4, 0
    l32i a4, a2, OWN_REGISTERS + 4
    addi a4, a4, -16
    copy_four a2, PARENT_REGISTERS, a4, 0
    l32i a4, a2, PARENT_REGISTERS + 4
    addi a4, a4, -32
    copy_four a2, HIGH_REGISTERS, a4, 0
    l32i a0, a2, RETURN_ADDRESS
    movi a2, 1
    movnez a2, a3, a3
    retw
    .size longjmp, . - longjmp
