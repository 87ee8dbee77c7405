// The shared prologues and epilogues that -msave-restore calls on RISC-V. The frames are those of the psABI: ra at the
// top, then s0, s1 and so on, in a multiple of 16 bytes.
#ifdef __riscv

.macro frame size, counts, registers:vararg
    .section .text.frame_\size, "ax", %progbits
    .irp count, \counts
        .global __riscv_save_\count
__riscv_save_\count:
    .endr
    addi sp, sp, -\size
    each sw, \size, \registers
    jr t0
    .irp count, \counts
        .global __riscv_restore_\count
__riscv_restore_\count:
    .endr
    each lw, \size, \registers
    addi sp, sp, \size
    ret
.endm

.macro each instruction, top, register, others:vararg
    \instruction \register, (\top - 4)(sp)
    .ifnb \others
        each \instruction, (\top - 4), \others
    .endif
.endm

    frame 16, "0, 1, 2, 3", ra, s0, s1, s2
    frame 32, "4, 5, 6, 7", ra, s0, s1, s2, s3, s4, s5, s6
    frame 48, "8, 9, 10, 11", ra, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10
    frame 64, "12", ra, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11

#endif
