// Written by `python -m kernelgen`. Change the generator, not this file.
#include "core/config.h"
#if defined(__linux__)
.section .note.GNU-stack, "", %progbits
#endif
#if defined(MSECP_CORE_RV32)
#if MSECP_HAS_4X64

// r = a·b
.section MSECP_COLD_CODE(msecp_rv32_4x64_mul), "ax", %progbits
.global msecp_rv32_4x64_mul
.type msecp_rv32_4x64_mul, %function
.balign 4
msecp_rv32_4x64_mul:
    addi sp, sp, -64
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw s3, 12(sp)
    sw s4, 16(sp)
    sw s5, 20(sp)
    sw s6, 24(sp)
    sw s7, 28(sp)
    sw s8, 32(sp)
    sw s9, 36(sp)
    sw s10, 40(sp)
    sw s11, 44(sp)
    sw ra, 48(sp)
    lw a3, 0(a1)
    lw a4, 0(a2)
    lw a5, 4(a1)
    lw a6, 8(a1)
    lw a7, 12(a1)
    mulhu t0, a3, a4
    mul t1, a3, a4
    mul t3, a5, a4
    mulhu t2, a5, a4
    add t3, t3, t0
    sltu t0, t3, t0
    add t2, t2, t0
    mul t4, a6, a4
    mulhu t0, a6, a4
    add t4, t4, t2
    sltu t2, t4, t2
    add t0, t0, t2
    mul t5, a7, a4
    mulhu t2, a7, a4
    add t5, t5, t0
    sltu t0, t5, t0
    add t2, t2, t0
    lw t0, 16(a1)
    lw t6, 20(a1)
    lw s1, 24(a1)
    mul s3, t0, a4
    mulhu s2, t0, a4
    add s3, s3, t2
    sltu t2, s3, t2
    add s2, s2, t2
    mul s4, t6, a4
    mulhu t2, t6, a4
    add s4, s4, s2
    sltu s2, s4, s2
    add t2, t2, s2
    mul s5, s1, a4
    mulhu s2, s1, a4
    add s5, s5, t2
    sltu t2, s5, t2
    add s2, s2, t2
    lw t2, 28(a1)
    lw s6, 4(a2)
    mulhu s7, t2, a4
    mul a4, a4, t2
    mul s8, a3, s6
    add a4, a4, s2
    sltu s2, a4, s2
    add s7, s7, s2
    mulhu s2, a3, s6
    add s8, s8, t3
    sltu t3, s8, t3
    add s2, s2, t3
    mul s9, a5, s6
    mulhu t3, a5, s6
    add s9, s9, t4
    sltu t4, s9, t4
    add t3, t3, t4
    add s9, s9, s2
    sltu s2, s9, s2
    add t3, t3, s2
    mul s2, a6, s6
    mulhu t4, a6, s6
    add s2, s2, t5
    sltu t5, s2, t5
    add t4, t4, t5
    add s2, s2, t3
    sltu t3, s2, t3
    add t4, t4, t3
    mul t5, a7, s6
    mulhu t3, a7, s6
    add t5, t5, s3
    sltu s3, t5, s3
    add t3, t3, s3
    add t5, t5, t4
    sltu t4, t5, t4
    add t3, t3, t4
    mul s3, t0, s6
    mulhu t4, t0, s6
    add s3, s3, s4
    sltu s4, s3, s4
    add t4, t4, s4
    add s3, s3, t3
    sltu t3, s3, t3
    add t4, t4, t3
    mul s4, t6, s6
    mulhu t3, t6, s6
    add s4, s4, s5
    sltu s5, s4, s5
    add t3, t3, s5
    add s4, s4, t4
    sltu t4, s4, t4
    add t3, t3, t4
    mul s5, s1, s6
    mulhu t4, s1, s6
    add s5, s5, a4
    sltu a4, s5, a4
    add t4, t4, a4
    add s5, s5, t3
    sltu t3, s5, t3
    mulhu a4, t2, s6
    mul s6, s6, t2
    add t4, t4, t3
    add s6, s6, s7
    sltu s7, s6, s7
    add a4, a4, s7
    add s6, s6, t4
    sltu t4, s6, t4
    lw t3, 8(a2)
    add a4, a4, t4
    mul s7, a3, t3
    mulhu t4, a3, t3
    add s7, s7, s9
    sltu s9, s7, s9
    add t4, t4, s9
    mul s10, a5, t3
    mulhu s9, a5, t3
    add s10, s10, s2
    sltu s2, s10, s2
    add s9, s9, s2
    add s10, s10, t4
    sltu t4, s10, t4
    add s9, s9, t4
    mul s2, a6, t3
    mulhu t4, a6, t3
    add s2, s2, t5
    sltu t5, s2, t5
    add t4, t4, t5
    add s2, s2, s9
    sltu s9, s2, s9
    add t4, t4, s9
    mul s9, a7, t3
    mulhu t5, a7, t3
    add s9, s9, s3
    sltu s3, s9, s3
    add t5, t5, s3
    add s9, s9, t4
    sltu t4, s9, t4
    add t5, t5, t4
    mul s3, t0, t3
    mulhu t4, t0, t3
    add s3, s3, s4
    sltu s4, s3, s4
    add t4, t4, s4
    add s3, s3, t5
    sltu t5, s3, t5
    add t4, t4, t5
    mul s4, t6, t3
    mulhu t5, t6, t3
    add s4, s4, s5
    sltu s5, s4, s5
    add t5, t5, s5
    add s4, s4, t4
    sltu t4, s4, t4
    add t5, t5, t4
    mul s5, s1, t3
    mulhu t4, s1, t3
    add s5, s5, s6
    sltu s6, s5, s6
    add t4, t4, s6
    add s5, s5, t5
    sltu t5, s5, t5
    add t4, t4, t5
    mulhu t5, t2, t3
    mul t3, t3, t2
    add t3, t3, a4
    sltu a4, t3, a4
    add t5, t5, a4
    add t3, t3, t4
    sltu t4, t3, t4
    lw a4, 12(a2)
    add t5, t5, t4
    mul s6, a3, a4
    mulhu t4, a3, a4
    add s6, s6, s10
    sltu s10, s6, s10
    add t4, t4, s10
    mul s11, a5, a4
    mulhu s10, a5, a4
    add s11, s11, s2
    sltu s2, s11, s2
    add s10, s10, s2
    add s11, s11, t4
    sltu t4, s11, t4
    add s10, s10, t4
    mul s2, a6, a4
    mulhu t4, a6, a4
    add s2, s2, s9
    sltu s9, s2, s9
    add t4, t4, s9
    add s2, s2, s10
    sltu s10, s2, s10
    add t4, t4, s10
    mul s10, a7, a4
    mulhu s9, a7, a4
    add s10, s10, s3
    sltu s3, s10, s3
    add s9, s9, s3
    add s10, s10, t4
    sltu t4, s10, t4
    add s9, s9, t4
    mul s3, t0, a4
    mulhu t4, t0, a4
    add s3, s3, s4
    sltu s4, s3, s4
    add t4, t4, s4
    add s3, s3, s9
    sltu s9, s3, s9
    add t4, t4, s9
    mul s9, t6, a4
    mulhu s4, t6, a4
    add s9, s9, s5
    sltu s5, s9, s5
    add s4, s4, s5
    add s9, s9, t4
    sltu t4, s9, t4
    add s4, s4, t4
    mul s5, s1, a4
    mulhu t4, s1, a4
    add s5, s5, t3
    sltu t3, s5, t3
    add t4, t4, t3
    add s5, s5, s4
    sltu s4, s5, s4
    mulhu t3, t2, a4
    mul a4, a4, t2
    add t4, t4, s4
    add a4, a4, t5
    sltu t5, a4, t5
    add t3, t3, t5
    add a4, a4, t4
    sltu t4, a4, t4
    add t3, t3, t4
    lw t4, 16(a2)
    mulhu t5, a3, t4
    mul s4, a3, t4
    mul s0, a5, t4
    add s4, s4, s11
    sltu s11, s4, s11
    add t5, t5, s11
    mulhu s11, a5, t4
    add s0, s0, s2
    sltu s2, s0, s2
    add s11, s11, s2
    add s0, s0, t5
    sltu t5, s0, t5
    add s11, s11, t5
    mul s2, a6, t4
    mulhu t5, a6, t4
    add s2, s2, s10
    sltu s10, s2, s10
    add t5, t5, s10
    add s2, s2, s11
    sltu s11, s2, s11
    add t5, t5, s11
    mul s11, a7, t4
    mulhu s10, a7, t4
    add s11, s11, s3
    sltu s3, s11, s3
    add s10, s10, s3
    add s11, s11, t5
    sltu t5, s11, t5
    add s10, s10, t5
    mul s3, t0, t4
    mulhu t5, t0, t4
    add s3, s3, s9
    sltu s9, s3, s9
    add t5, t5, s9
    add s3, s3, s10
    sltu s10, s3, s10
    add t5, t5, s10
    mul s10, t6, t4
    mulhu s9, t6, t4
    add s10, s10, s5
    sltu s5, s10, s5
    add s9, s9, s5
    add s10, s10, t5
    sltu t5, s10, t5
    add s9, s9, t5
    mul s5, s1, t4
    mulhu t5, s1, t4
    add s5, s5, a4
    sltu a4, s5, a4
    add t5, t5, a4
    add s5, s5, s9
    sltu s9, s5, s9
    mulhu a4, t2, t4
    mul t4, t4, t2
    add t5, t5, s9
    add t4, t4, t3
    sltu t3, t4, t3
    add a4, a4, t3
    add t4, t4, t5
    sltu t5, t4, t5
    lw t3, 20(a2)
    add a4, a4, t5
    mul s9, a3, t3
    mulhu t5, a3, t3
    add s9, s9, s0
    sltu s0, s9, s0
    add t5, t5, s0
    mul ra, a5, t3
    mulhu s0, a5, t3
    add ra, ra, s2
    sltu s2, ra, s2
    add s0, s0, s2
    add ra, ra, t5
    sltu t5, ra, t5
    add s0, s0, t5
    mul s2, a6, t3
    mulhu t5, a6, t3
    add s2, s2, s11
    sltu s11, s2, s11
    add t5, t5, s11
    add s2, s2, s0
    sltu s0, s2, s0
    add t5, t5, s0
    mul s0, a7, t3
    mulhu s11, a7, t3
    add s0, s0, s3
    sltu s3, s0, s3
    add s11, s11, s3
    add s0, s0, t5
    sltu t5, s0, t5
    add s11, s11, t5
    mul s3, t0, t3
    mulhu t5, t0, t3
    add s3, s3, s10
    sltu s10, s3, s10
    add t5, t5, s10
    add s3, s3, s11
    sltu s11, s3, s11
    add t5, t5, s11
    mul s11, t6, t3
    mulhu s10, t6, t3
    add s11, s11, s5
    sltu s5, s11, s5
    add s10, s10, s5
    add s11, s11, t5
    sltu t5, s11, t5
    add s10, s10, t5
    mul s5, s1, t3
    mulhu t5, s1, t3
    add s5, s5, t4
    sltu t4, s5, t4
    add t5, t5, t4
    add s5, s5, s10
    sltu s10, s5, s10
    mulhu t4, t2, t3
    mul t3, t3, t2
    add t5, t5, s10
    add t3, t3, a4
    sltu a4, t3, a4
    add t4, t4, a4
    add t3, t3, t5
    sltu t5, t3, t5
    lw a4, 24(a2)
    add t4, t4, t5
    mul s10, a3, a4
    mulhu t5, a3, a4
    add s10, s10, ra
    sltu ra, s10, ra
    add t5, t5, ra
    mul a1, a5, a4
    mulhu ra, a5, a4
    add a1, a1, s2
    sltu s2, a1, s2
    add ra, ra, s2
    add a1, a1, t5
    sltu t5, a1, t5
    add ra, ra, t5
    mul s2, a6, a4
    mulhu t5, a6, a4
    add s2, s2, s0
    sltu s0, s2, s0
    add t5, t5, s0
    add s2, s2, ra
    sltu ra, s2, ra
    add t5, t5, ra
    mul ra, a7, a4
    mulhu s0, a7, a4
    add ra, ra, s3
    sltu s3, ra, s3
    add s0, s0, s3
    add ra, ra, t5
    sltu t5, ra, t5
    add s0, s0, t5
    mul s3, t0, a4
    mulhu t5, t0, a4
    add s3, s3, s11
    sltu s11, s3, s11
    add t5, t5, s11
    add s3, s3, s0
    sltu s0, s3, s0
    add t5, t5, s0
    mul s0, t6, a4
    mulhu s11, t6, a4
    add s0, s0, s5
    sltu s5, s0, s5
    add s11, s11, s5
    add s0, s0, t5
    sltu t5, s0, t5
    add s11, s11, t5
    mul s5, s1, a4
    mulhu t5, s1, a4
    add s5, s5, t3
    sltu t3, s5, t3
    add t5, t5, t3
    add s5, s5, s11
    sltu s11, s5, s11
    mulhu t3, t2, a4
    mul a4, a4, t2
    add t5, t5, s11
    add a4, a4, t4
    sltu t4, a4, t4
    add t3, t3, t4
    add a4, a4, t5
    sltu t5, a4, t5
    lw t4, 28(a2)
    add t3, t3, t5
    mulhu t5, a3, t4
    mul a3, a3, t4
    add a3, a3, a1
    sltu a1, a3, a1
    add t5, t5, a1
    mulhu a1, a5, t4
    mul a5, a5, t4
    add a5, a5, s2
    sltu s2, a5, s2
    add a1, a1, s2
    add a5, a5, t5
    sltu t5, a5, t5
    add a1, a1, t5
    mulhu t5, a6, t4
    mul a6, a6, t4
    add a6, a6, ra
    sltu ra, a6, ra
    add t5, t5, ra
    add a6, a6, a1
    sltu a1, a6, a1
    add t5, t5, a1
    mulhu a1, a7, t4
    mul a7, a7, t4
    add a7, a7, s3
    sltu s3, a7, s3
    add a1, a1, s3
    add a7, a7, t5
    sltu t5, a7, t5
    add a1, a1, t5
    mulhu t5, t0, t4
    mul t0, t0, t4
    add t0, t0, s0
    sltu s0, t0, s0
    add t5, t5, s0
    add t0, t0, a1
    sltu a1, t0, a1
    add t5, t5, a1
    mulhu a1, t6, t4
    mul t6, t6, t4
    li a2, 977
    add t6, t6, s5
    sltu s5, t6, s5
    add a1, a1, s5
    add t6, t6, t5
    sltu t5, t6, t5
    add a1, a1, t5
    mulhu t5, s1, t4
    mul s1, s1, t4
    add s1, s1, a4
    sltu a4, s1, a4
    add t5, t5, a4
    add s1, s1, a1
    sltu a1, s1, a1
    add t5, t5, a1
    mulhu a1, t2, t4
    mul t2, t2, t4
    mulhu a4, a5, a2
    add t2, t2, t3
    sltu t3, t2, t3
    add a1, a1, t3
    add t2, t2, t5
    sltu t5, t2, t5
    mul t3, a5, a2
    add a1, a1, t5
    add t3, t3, t1
    sltu t1, t3, t1
    add a4, a4, t1
    mul t4, a6, a2
    mulhu t1, a6, a2
    add t4, t4, s8
    sltu s8, t4, s8
    add t1, t1, s8
    add t4, t4, a4
    sltu a4, t4, a4
    add t1, t1, a4
    mul t5, a7, a2
    mulhu a4, a7, a2
    add t5, t5, s7
    sltu s7, t5, s7
    add a4, a4, s7
    add t5, t5, t1
    sltu t1, t5, t1
    add a4, a4, t1
    mul s2, t0, a2
    mulhu t1, t0, a2
    add s2, s2, s6
    sltu s6, s2, s6
    add t1, t1, s6
    add s2, s2, a4
    sltu a4, s2, a4
    add t1, t1, a4
    mul s3, t6, a2
    mulhu a4, t6, a2
    add s3, s3, s4
    sltu s4, s3, s4
    add a4, a4, s4
    add s3, s3, t1
    sltu t1, s3, t1
    add a4, a4, t1
    mul s4, s1, a2
    mulhu t1, s1, a2
    add s4, s4, s9
    sltu s9, s4, s9
    add t1, t1, s9
    add s4, s4, a4
    sltu a4, s4, a4
    add t1, t1, a4
    mul s5, t2, a2
    mulhu a4, t2, a2
    add s5, s5, s10
    sltu s10, s5, s10
    add a4, a4, s10
    add s5, s5, t1
    sltu t1, s5, t1
    add a4, a4, t1
    mul s6, a1, a2
    mulhu t1, a1, a2
    add s6, s6, a3
    sltu a3, s6, a3
    add t1, t1, a3
    add s6, s6, a4
    sltu a4, s6, a4
    add t1, t1, a4
    add t4, t4, a5
    sltu a5, t4, a5
    add t5, t5, a6
    sltu a6, t5, a6
    add t5, t5, a5
    sltu a5, t5, a5
    add a6, a6, a5
    add s2, s2, a7
    sltu a7, s2, a7
    add s2, s2, a6
    sltu a6, s2, a6
    add a7, a7, a6
    add s3, s3, t0
    sltu t0, s3, t0
    add s3, s3, a7
    sltu a7, s3, a7
    add t0, t0, a7
    add s4, s4, t6
    sltu t6, s4, t6
    add s4, s4, t0
    sltu t0, s4, t0
    add t6, t6, t0
    add s5, s5, s1
    sltu s1, s5, s1
    add s5, s5, t6
    sltu t6, s5, t6
    add s1, s1, t6
    add s6, s6, t2
    sltu t2, s6, t2
    add s6, s6, s1
    sltu s1, s6, s1
    add t2, t2, s1
    add t1, t1, a1
    sltu a1, t1, a1
    add t1, t1, t2
    sltu t2, t1, t2
    add a1, a1, t2
    mulhu a3, t1, a2
    mul a5, a1, a2
    mul a4, t1, a2
    add a3, a3, a5
    add t1, t1, a3
    sltu a3, t1, a3
    add a1, a1, a3
    add t3, t3, a4
    sltu a4, t3, a4
    add t4, t4, t1
    sltu t1, t4, t1
    add t4, t4, a4
    sltu a4, t4, a4
    add t1, t1, a4
    add t5, t5, a1
    sltu a1, t5, a1
    add t5, t5, t1
    sltu t1, t5, t1
    add a1, a1, t1
    add s2, s2, a1
    sltu a1, s2, a1
    add s3, s3, a1
    sltu a1, s3, a1
    add s4, s4, a1
    sltu a1, s4, a1
    add s5, s5, a1
    sltu a1, s5, a1
    add s6, s6, a1
    sltu a1, s6, a1
    mul a2, a2, a1
    add t4, t4, a1
    add t3, t3, a2
    sltu a2, t3, a2
    sltu a1, t4, a1
    add t4, t4, a2
    sltu a2, t4, a2
    add a1, a1, a2
    add t5, t5, a1
    sw t3, 0(a0)
    sw t4, 4(a0)
    sw t5, 8(a0)
    sw s2, 12(a0)
    sw s3, 16(a0)
    sw s4, 20(a0)
    sw s5, 24(a0)
    sw s6, 28(a0)
    lw ra, 48(sp)
    lw s11, 44(sp)
    lw s10, 40(sp)
    lw s9, 36(sp)
    lw s8, 32(sp)
    lw s7, 28(sp)
    lw s6, 24(sp)
    lw s5, 20(sp)
    lw s4, 16(sp)
    lw s3, 12(sp)
    lw s2, 8(sp)
    lw s1, 4(sp)
    lw s0, 0(sp)
    addi sp, sp, 64
    ret
.size msecp_rv32_4x64_mul, . - msecp_rv32_4x64_mul

// r = a²
.section MSECP_COLD_CODE(msecp_rv32_4x64_sqr), "ax", %progbits
.global msecp_rv32_4x64_sqr
.type msecp_rv32_4x64_sqr, %function
.balign 4
msecp_rv32_4x64_sqr:
    addi sp, sp, -48
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw s3, 12(sp)
    sw s4, 16(sp)
    sw s5, 20(sp)
    sw s6, 24(sp)
    sw s7, 28(sp)
    sw s8, 32(sp)
    sw s9, 36(sp)
    sw s10, 40(sp)
    sw s11, 44(sp)
    lw a2, 4(a1)
    lw a3, 0(a1)
    lw a4, 8(a1)
    lw a5, 12(a1)
    lw a6, 16(a1)
    mulhu a7, a2, a3
    mul t0, a2, a3
    mul t2, a4, a3
    mulhu t1, a4, a3
    add t2, t2, a7
    sltu a7, t2, a7
    add t1, t1, a7
    mul t3, a5, a3
    mulhu a7, a5, a3
    add t3, t3, t1
    sltu t1, t3, t1
    add a7, a7, t1
    mul t4, a6, a3
    mulhu t1, a6, a3
    add t4, t4, a7
    sltu a7, t4, a7
    add t1, t1, a7
    lw a7, 20(a1)
    lw t5, 24(a1)
    lw t6, 28(a1)
    mul s2, a7, a3
    mulhu s1, a7, a3
    add s2, s2, t1
    sltu t1, s2, t1
    add s1, s1, t1
    mul s3, t5, a3
    mulhu t1, t5, a3
    add s3, s3, s1
    sltu s1, s3, s1
    add t1, t1, s1
    mul s4, t6, a3
    mulhu s1, t6, a3
    add s4, s4, t1
    sltu t1, s4, t1
    add s1, s1, t1
    mul s5, a4, a2
    mulhu t1, a4, a2
    add s5, s5, t3
    sltu t3, s5, t3
    add t1, t1, t3
    mul s6, a5, a2
    mulhu t3, a5, a2
    add s6, s6, t4
    sltu t4, s6, t4
    add t3, t3, t4
    add s6, s6, t1
    sltu t1, s6, t1
    add t3, t3, t1
    mul t4, a6, a2
    mulhu t1, a6, a2
    add t4, t4, s2
    sltu s2, t4, s2
    add t1, t1, s2
    add t4, t4, t3
    sltu t3, t4, t3
    add t1, t1, t3
    mul s2, a7, a2
    mulhu t3, a7, a2
    add s2, s2, s3
    sltu s3, s2, s3
    add t3, t3, s3
    add s2, s2, t1
    sltu t1, s2, t1
    add t3, t3, t1
    mul s3, t5, a2
    mulhu t1, t5, a2
    add s3, s3, s4
    sltu s4, s3, s4
    add t1, t1, s4
    add s3, s3, t3
    sltu t3, s3, t3
    add t1, t1, t3
    mul s4, t6, a2
    mulhu t3, t6, a2
    add s4, s4, s1
    sltu s1, s4, s1
    add t3, t3, s1
    add s4, s4, t1
    sltu t1, s4, t1
    add t3, t3, t1
    mul s1, a5, a4
    mulhu t1, a5, a4
    add s1, s1, t4
    sltu t4, s1, t4
    add t1, t1, t4
    mul s7, a6, a4
    mulhu t4, a6, a4
    add s7, s7, s2
    sltu s2, s7, s2
    add t4, t4, s2
    add s7, s7, t1
    sltu t1, s7, t1
    add t4, t4, t1
    mul s2, a7, a4
    mulhu t1, a7, a4
    add s2, s2, s3
    sltu s3, s2, s3
    add t1, t1, s3
    add s2, s2, t4
    sltu t4, s2, t4
    add t1, t1, t4
    mul s3, t5, a4
    mulhu t4, t5, a4
    add s3, s3, s4
    sltu s4, s3, s4
    add t4, t4, s4
    add s3, s3, t1
    sltu t1, s3, t1
    add t4, t4, t1
    mul s4, t6, a4
    mulhu t1, t6, a4
    add s4, s4, t3
    sltu t3, s4, t3
    add t1, t1, t3
    add s4, s4, t4
    sltu t4, s4, t4
    add t1, t1, t4
    mul t4, a6, a5
    mulhu t3, a6, a5
    add t4, t4, s2
    sltu s2, t4, s2
    add t3, t3, s2
    mul s8, a7, a5
    mulhu s2, a7, a5
    add s8, s8, s3
    sltu s3, s8, s3
    add s2, s2, s3
    add s8, s8, t3
    sltu t3, s8, t3
    add s2, s2, t3
    mul s3, t5, a5
    mulhu t3, t5, a5
    add s3, s3, s4
    sltu s4, s3, s4
    add t3, t3, s4
    add s3, s3, s2
    sltu s2, s3, s2
    add t3, t3, s2
    mul s4, t6, a5
    mulhu s2, t6, a5
    add s4, s4, t1
    sltu t1, s4, t1
    add s2, s2, t1
    add s4, s4, t3
    sltu t3, s4, t3
    add s2, s2, t3
    mul t3, a7, a6
    mulhu t1, a7, a6
    add t3, t3, s3
    sltu s3, t3, s3
    add t1, t1, s3
    mul s9, t5, a6
    mulhu s3, t5, a6
    add s9, s9, s4
    sltu s4, s9, s4
    add s3, s3, s4
    add s9, s9, t1
    sltu t1, s9, t1
    add s3, s3, t1
    mul s4, t6, a6
    mulhu t1, t6, a6
    add s4, s4, s2
    sltu s2, s4, s2
    add t1, t1, s2
    add s4, s4, s3
    sltu s3, s4, s3
    add t1, t1, s3
    mul s3, t5, a7
    mulhu s2, t5, a7
    add s3, s3, s4
    sltu s4, s3, s4
    add s2, s2, s4
    mul s10, t6, a7
    mulhu s4, t6, a7
    add s10, s10, t1
    sltu t1, s10, t1
    add s4, s4, t1
    add s10, s10, s2
    sltu s2, s10, s2
    add s4, s4, s2
    mul s2, t6, t5
    mulhu t1, t6, t5
    add s2, s2, s4
    sltu s4, s2, s4
    add t1, t1, s4
    add s4, t0, t0
    sltu t0, s4, t0
    add s11, t2, t2
    sltu t2, s11, t2
    add s11, s11, t0
    sltu t0, s11, t0
    add t2, t2, t0
    add t0, s5, s5
    sltu s5, t0, s5
    add t0, t0, t2
    sltu t2, t0, t2
    add s5, s5, t2
    add t2, s6, s6
    sltu s6, t2, s6
    add t2, t2, s5
    sltu s5, t2, s5
    add s6, s6, s5
    add s5, s1, s1
    sltu s1, s5, s1
    add s5, s5, s6
    sltu s6, s5, s6
    add s1, s1, s6
    add s6, s7, s7
    sltu s7, s6, s7
    add s6, s6, s1
    sltu s1, s6, s1
    add s7, s7, s1
    add s1, t4, t4
    sltu t4, s1, t4
    add s1, s1, s7
    sltu s7, s1, s7
    add t4, t4, s7
    add s7, s8, s8
    sltu s8, s7, s8
    add s7, s7, t4
    sltu t4, s7, t4
    add s8, s8, t4
    add t4, t3, t3
    sltu t3, t4, t3
    add t4, t4, s8
    sltu s8, t4, s8
    add t3, t3, s8
    add s8, s9, s9
    sltu s9, s8, s9
    add s8, s8, t3
    sltu t3, s8, t3
    add s9, s9, t3
    add t3, s3, s3
    sltu s3, t3, s3
    add t3, t3, s9
    sltu s9, t3, s9
    add s3, s3, s9
    add s9, s10, s10
    sltu s10, s9, s10
    add s9, s9, s3
    sltu s3, s9, s3
    add s10, s10, s3
    add s3, s2, s2
    sltu s2, s3, s2
    add s3, s3, s10
    sltu s10, s3, s10
    add s2, s2, s10
    add s10, t1, t1
    sltu t1, s10, t1
    add s10, s10, s2
    sltu s2, s10, s2
    add t1, t1, s2
    mulhu s2, a3, a3
    mul a3, a3, a3
    add s4, s4, s2
    mulhu s0, a2, a2
    mul a2, a2, a2
    sltu s2, s4, s2
    add s11, s11, a2
    sltu a2, s11, a2
    add s11, s11, s2
    sltu s2, s11, s2
    add a2, a2, s2
    add t0, t0, s0
    sltu s0, t0, s0
    add t0, t0, a2
    sltu a2, t0, a2
    add s0, s0, a2
    mulhu a2, a4, a4
    mul a4, a4, a4
    add s5, s5, a2
    add t2, t2, a4
    sltu a4, t2, a4
    add t2, t2, s0
    sltu s0, t2, s0
    add a4, a4, s0
    sltu a2, s5, a2
    add s5, s5, a4
    sltu a4, s5, a4
    add a2, a2, a4
    mulhu a4, a5, a5
    mul a5, a5, a5
    add s1, s1, a4
    add s6, s6, a5
    sltu a5, s6, a5
    add s6, s6, a2
    sltu a2, s6, a2
    add a5, a5, a2
    sltu a4, s1, a4
    add s1, s1, a5
    sltu a5, s1, a5
    mulhu a2, a6, a6
    mul a6, a6, a6
    add a4, a4, a5
    add s7, s7, a6
    sltu a6, s7, a6
    add s7, s7, a4
    sltu a4, s7, a4
    add a6, a6, a4
    add t4, t4, a2
    sltu a2, t4, a2
    add t4, t4, a6
    sltu a6, t4, a6
    mulhu a4, a7, a7
    mul a7, a7, a7
    add a2, a2, a6
    add s8, s8, a7
    sltu a7, s8, a7
    add s8, s8, a2
    sltu a2, s8, a2
    add a7, a7, a2
    add t3, t3, a4
    sltu a4, t3, a4
    add t3, t3, a7
    sltu a7, t3, a7
    mulhu a2, t5, t5
    mul t5, t5, t5
    add a4, a4, a7
    add s9, s9, t5
    sltu t5, s9, t5
    add s9, s9, a4
    sltu a4, s9, a4
    add t5, t5, a4
    add s3, s3, a2
    sltu a2, s3, a2
    add s3, s3, t5
    sltu t5, s3, t5
    mulhu a4, t6, t6
    mul t6, t6, t6
    add a2, a2, t5
    add s10, s10, t6
    sltu t6, s10, t6
    add s10, s10, a2
    sltu a2, s10, a2
    add t6, t6, a2
    add t1, t1, a4
    add t1, t1, t6
    li a1, 977
    mul a4, s7, a1
    mulhu a2, s7, a1
    add a4, a4, a3
    sltu a3, a4, a3
    add a2, a2, a3
    mul a5, t4, a1
    mulhu a3, t4, a1
    add a5, a5, s4
    sltu s4, a5, s4
    add a3, a3, s4
    add a5, a5, a2
    sltu a2, a5, a2
    add a3, a3, a2
    mul a6, s8, a1
    mulhu a2, s8, a1
    add a6, a6, s11
    sltu s11, a6, s11
    add a2, a2, s11
    add a6, a6, a3
    sltu a3, a6, a3
    add a2, a2, a3
    mul a7, t3, a1
    mulhu a3, t3, a1
    add a7, a7, t0
    sltu t0, a7, t0
    add a3, a3, t0
    add a7, a7, a2
    sltu a2, a7, a2
    add a3, a3, a2
    mul t0, s9, a1
    mulhu a2, s9, a1
    add t0, t0, t2
    sltu t2, t0, t2
    add a2, a2, t2
    add t0, t0, a3
    sltu a3, t0, a3
    add a2, a2, a3
    mul t2, s3, a1
    mulhu a3, s3, a1
    add t2, t2, s5
    sltu s5, t2, s5
    add a3, a3, s5
    add t2, t2, a2
    sltu a2, t2, a2
    add a3, a3, a2
    mul t5, s10, a1
    mulhu a2, s10, a1
    add t5, t5, s6
    sltu s6, t5, s6
    add a2, a2, s6
    add t5, t5, a3
    sltu a3, t5, a3
    add a2, a2, a3
    mul t6, t1, a1
    mulhu a3, t1, a1
    add t6, t6, s1
    sltu s1, t6, s1
    add a3, a3, s1
    add t6, t6, a2
    sltu a2, t6, a2
    add a3, a3, a2
    add a5, a5, s7
    sltu s7, a5, s7
    add a6, a6, t4
    sltu t4, a6, t4
    add a6, a6, s7
    sltu s7, a6, s7
    add t4, t4, s7
    add a7, a7, s8
    sltu s8, a7, s8
    add a7, a7, t4
    sltu t4, a7, t4
    add s8, s8, t4
    add t0, t0, t3
    sltu t3, t0, t3
    add t0, t0, s8
    sltu s8, t0, s8
    add t3, t3, s8
    add t2, t2, s9
    sltu s9, t2, s9
    add t2, t2, t3
    sltu t3, t2, t3
    add s9, s9, t3
    add t5, t5, s3
    sltu s3, t5, s3
    add t5, t5, s9
    sltu s9, t5, s9
    add s3, s3, s9
    add t6, t6, s10
    sltu s10, t6, s10
    add t6, t6, s3
    sltu s3, t6, s3
    add s10, s10, s3
    add a3, a3, t1
    sltu t1, a3, t1
    add a3, a3, s10
    sltu s10, a3, s10
    add t1, t1, s10
    mulhu a2, a3, a1
    mul t4, t1, a1
    mul t3, a3, a1
    add a2, a2, t4
    add a3, a3, a2
    sltu a2, a3, a2
    add t1, t1, a2
    add a4, a4, t3
    sltu t3, a4, t3
    add a5, a5, a3
    sltu a3, a5, a3
    add a5, a5, t3
    sltu t3, a5, t3
    add a3, a3, t3
    add a6, a6, t1
    sltu t1, a6, t1
    add a6, a6, a3
    sltu a3, a6, a3
    add t1, t1, a3
    add a7, a7, t1
    sltu t1, a7, t1
    add t0, t0, t1
    sltu t1, t0, t1
    add t2, t2, t1
    sltu t1, t2, t1
    add t5, t5, t1
    sltu t1, t5, t1
    add t6, t6, t1
    sltu t1, t6, t1
    mul a1, a1, t1
    add a5, a5, t1
    add a4, a4, a1
    sltu a1, a4, a1
    sltu t1, a5, t1
    add a5, a5, a1
    sltu a1, a5, a1
    add t1, t1, a1
    add a6, a6, t1
    sw a4, 0(a0)
    sw a5, 4(a0)
    sw a6, 8(a0)
    sw a7, 12(a0)
    sw t0, 16(a0)
    sw t2, 20(a0)
    sw t5, 24(a0)
    sw t6, 28(a0)
    lw s11, 44(sp)
    lw s10, 40(sp)
    lw s9, 36(sp)
    lw s8, 32(sp)
    lw s7, 28(sp)
    lw s6, 24(sp)
    lw s5, 20(sp)
    lw s4, 16(sp)
    lw s3, 12(sp)
    lw s2, 8(sp)
    lw s1, 4(sp)
    lw s0, 0(sp)
    addi sp, sp, 48
    ret
.size msecp_rv32_4x64_sqr, . - msecp_rv32_4x64_sqr

// r = a + b
.section MSECP_COLD_CODE(msecp_rv32_4x64_add), "ax", %progbits
.global msecp_rv32_4x64_add
.type msecp_rv32_4x64_add, %function
.balign 4
msecp_rv32_4x64_add:
    lw a3, 0(a1)
    lw a4, 0(a2)
    lw a5, 4(a1)
    lw a6, 4(a2)
    lw a7, 8(a1)
    lw t0, 8(a2)
    lw t1, 12(a1)
    lw t2, 12(a2)
    add a3, a3, a4
    sltu a4, a3, a4
    add a5, a5, a6
    sltu a6, a5, a6
    add a5, a5, a4
    sltu a4, a5, a4
    add a6, a6, a4
    add a7, a7, t0
    sltu t0, a7, t0
    add a7, a7, a6
    sltu a6, a7, a6
    add t0, t0, a6
    add t1, t1, t2
    sltu t2, t1, t2
    add t1, t1, t0
    sltu t0, t1, t0
    add t2, t2, t0
    lw a4, 16(a1)
    lw a6, 16(a2)
    lw t0, 20(a1)
    lw t3, 20(a2)
    lw t4, 24(a1)
    lw t5, 24(a2)
    add a4, a4, a6
    sltu a6, a4, a6
    add a4, a4, t2
    sltu t2, a4, t2
    add a6, a6, t2
    add t0, t0, t3
    sltu t3, t0, t3
    add t0, t0, a6
    sltu a6, t0, a6
    add t3, t3, a6
    add t4, t4, t5
    sltu t5, t4, t5
    add t4, t4, t3
    sltu t3, t4, t3
    lw a6, 28(a1)
    lw t2, 28(a2)
    add t5, t5, t3
    add a6, a6, t2
    sltu t2, a6, t2
    add a6, a6, t5
    sltu t5, a6, t5
    add t2, t2, t5
    li a1, 977
    mul a2, t2, a1
    add a5, a5, t2
    add a3, a3, a2
    sltu a2, a3, a2
    sltu t2, a5, t2
    add a5, a5, a2
    sltu a2, a5, a2
    add t2, t2, a2
    add a7, a7, t2
    sltu t2, a7, t2
    add t1, t1, t2
    sltu t2, t1, t2
    add a4, a4, t2
    sltu t2, a4, t2
    add t0, t0, t2
    sltu t2, t0, t2
    add t4, t4, t2
    sltu t2, t4, t2
    add a6, a6, t2
    sltu t2, a6, t2
    mul a1, a1, t2
    add a5, a5, t2
    add a3, a3, a1
    sltu a1, a3, a1
    add a5, a5, a1
    sw a3, 0(a0)
    sw a5, 4(a0)
    sw a7, 8(a0)
    sw t1, 12(a0)
    sw a4, 16(a0)
    sw t0, 20(a0)
    sw t4, 24(a0)
    sw a6, 28(a0)
    ret
.size msecp_rv32_4x64_add, . - msecp_rv32_4x64_add

// r = a − b
.section MSECP_COLD_CODE(msecp_rv32_4x64_sub), "ax", %progbits
.global msecp_rv32_4x64_sub
.type msecp_rv32_4x64_sub, %function
.balign 4
msecp_rv32_4x64_sub:
    lw a3, 0(a1)
    lw a4, 0(a2)
    lw a5, 4(a1)
    lw a6, 4(a2)
    lw a7, 8(a1)
    lw t0, 8(a2)
    lw t1, 12(a1)
    lw t2, 12(a2)
    sltu t3, a3, a4
    sub a3, a3, a4
    sltu a4, a5, a6
    sub a5, a5, a6
    sltu a6, a5, t3
    add a4, a4, a6
    sub a5, a5, t3
    sltu a6, a7, t0
    sub a7, a7, t0
    sltu t0, a7, a4
    add a6, a6, t0
    sub a7, a7, a4
    sltu a4, t1, t2
    sub t1, t1, t2
    sltu t0, t1, a6
    add a4, a4, t0
    sub t1, t1, a6
    lw a6, 16(a1)
    lw t0, 16(a2)
    lw t2, 20(a1)
    lw t3, 20(a2)
    lw t4, 24(a1)
    lw t5, 24(a2)
    sltu t6, a6, t0
    sub a6, a6, t0
    sltu t0, a6, a4
    add t6, t6, t0
    sub a6, a6, a4
    sltu a4, t2, t3
    sub t2, t2, t3
    sltu t0, t2, t6
    add a4, a4, t0
    sltu t0, t4, t5
    sub t4, t4, t5
    sltu t3, t4, a4
    add t0, t0, t3
    sub t4, t4, a4
    lw a4, 28(a1)
    lw t3, 28(a2)
    sub t2, t2, t6
    sltu t5, a4, t3
    sub a4, a4, t3
    sltu a1, a4, t0
    add t5, t5, a1
    neg t5, t5
    neg t5, t5
    li a1, 977
    mul a2, t5, a1
    sub a4, a4, t0
    sltu t0, a3, a2
    sub a3, a3, a2
    sltu a2, a5, t5
    sub a5, a5, t5
    sltu t3, a5, t0
    add a2, a2, t3
    sub a5, a5, t0
    sltu t0, a7, a2
    sub a7, a7, a2
    sltu a2, t1, t0
    sub t1, t1, t0
    sltu t0, a6, a2
    sub a6, a6, a2
    sltu a2, t2, t0
    sub t2, t2, t0
    sltu t0, t4, a2
    sub t4, t4, a2
    sltu a2, a4, t0
    sub a4, a4, t0
    neg a2, a2
    neg a2, a2
    mul a1, a1, a2
    sub a5, a5, a2
    sltu t0, a3, a1
    sub a3, a3, a1
    sub a5, a5, t0
    sw a3, 0(a0)
    sw a5, 4(a0)
    sw a7, 8(a0)
    sw t1, 12(a0)
    sw a6, 16(a0)
    sw t2, 20(a0)
    sw t4, 24(a0)
    sw a4, 28(a0)
    ret
.size msecp_rv32_4x64_sub, . - msecp_rv32_4x64_sub

// r = a
.section MSECP_COLD_CODE(msecp_rv32_4x64_unpack), "ax", %progbits
.global msecp_rv32_4x64_unpack
.type msecp_rv32_4x64_unpack, %function
.balign 4
msecp_rv32_4x64_unpack:
    lw a2, 0(a1)
    sw a2, 0(a0)
    lw a2, 4(a1)
    sw a2, 4(a0)
    lw a2, 8(a1)
    sw a2, 8(a0)
    lw a2, 12(a1)
    sw a2, 12(a0)
    lw a2, 16(a1)
    sw a2, 16(a0)
    lw a2, 20(a1)
    sw a2, 20(a0)
    lw a2, 24(a1)
    sw a2, 24(a0)
    lw a2, 28(a1)
    sw a2, 28(a0)
    ret
.size msecp_rv32_4x64_unpack, . - msecp_rv32_4x64_unpack

// r + 2^256·result ≡ a, and is below 2p
.section MSECP_COLD_CODE(msecp_rv32_4x64_pack), "ax", %progbits
.global msecp_rv32_4x64_pack
.type msecp_rv32_4x64_pack, %function
.balign 4
msecp_rv32_4x64_pack:
    lw a2, 0(a1)
    sw a2, 0(a0)
    lw a2, 4(a1)
    sw a2, 4(a0)
    lw a2, 8(a1)
    sw a2, 8(a0)
    lw a2, 12(a1)
    sw a2, 12(a0)
    lw a2, 16(a1)
    sw a2, 16(a0)
    lw a2, 20(a1)
    sw a2, 20(a0)
    lw a2, 24(a1)
    sw a2, 24(a0)
    lw a2, 28(a1)
    sw a2, 28(a0)
    li a0, 0
    ret
.size msecp_rv32_4x64_pack, . - msecp_rv32_4x64_pack
#endif
#if MSECP_HAS_10X26

// r = a·b
.section MSECP_HOT_CODE(msecp_rv32_10x26_mul), "ax", %progbits
.global msecp_rv32_10x26_mul
.type msecp_rv32_10x26_mul, %function
.balign 4
msecp_rv32_10x26_mul:
    addi sp, sp, -32
    sw s0, 24(sp)
    sw ra, 28(sp)
    lw a3, 0(a1)
    lw a4, 4(a1)
    lw a6, 4(a2)
    lw a7, 0(a2)
    sub a5, a3, a4
    sub t0, a6, a7
    mulh t1, a5, t0
    mul a5, a5, t0
    lw t0, 8(a1)
    srli a5, a5, 6
    lw t3, 8(a2)
    sub t2, a3, t0
    sub t4, t3, a7
    mulh t5, t2, t4
    mul t2, t2, t4
    lw t6, 12(a2)
    srli t2, t2, 6
    add t1, t1, t2
    lw t2, 12(a1)
    sub s1, t6, a7
    sub t4, a3, t2
    mulh s2, t4, s1
    mul t4, t4, s1
    lw s3, 16(a2)
    srli t4, t4, 6
    add t5, t5, t4
    lw t4, 16(a1)
    sub s4, s3, a7
    sub s1, a3, t4
    mulh s5, s1, s4
    mul s1, s1, s4
    sub s4, t3, a6
    srli s1, s1, 6
    add s2, s2, s1
    sub s1, a4, t0
    mulh s6, s1, s4
    mul s1, s1, s4
    add s2, s2, s6
    srli s1, s1, 6
    add t5, t5, s1
    sub s1, a4, t2
    sub s4, t6, a6
    mulh s6, s1, s4
    mul s1, s1, s4
    add s5, s5, s6
    srli s1, s1, 6
    add s2, s2, s1
    sub s1, a4, t4
    sub s4, s3, a6
    mulh s6, s1, s4
    mul s1, s1, s4
    sub s4, t6, t3
    srli s1, s1, 6
    add s5, s5, s1
    sub s1, t0, t2
    mulh s7, s1, s4
    mul s1, s1, s4
    add s6, s6, s7
    srli s1, s1, 6
    add s5, s5, s1
    sub s1, t0, t4
    sub s4, s3, t3
    mulh s7, s1, s4
    mul s1, s1, s4
    sub s4, s3, t6
    srli s1, s1, 6
    add s6, s6, s1
    sub s1, t2, t4
    mulh s8, s1, s4
    mul s1, s1, s4
    mul s4, a3, a7
    srli s1, s1, 6
    add s7, s7, s1
    mulh s1, a3, a7
    srli s4, s4, 6
    mul s10, a4, a6
    mulh s9, a4, a6
    srli s10, s10, 6
    add s1, s1, s10
    add s1, s1, s4
    mul s11, t0, t3
    mulh s10, t0, t3
    srli s11, s11, 6
    add s9, s9, s11
    add s9, s9, s1
    mul s0, t2, t6
    mulh s11, t2, t6
    srli s0, s0, 6
    add s10, s10, s0
    add s10, s10, s9
    mul ra, t4, s3
    mulh s0, t4, s3
    srli ra, ra, 6
    add s11, s11, ra
    add s11, s11, s10
    add ra, s0, s11
    sub s3, ra, s4
    add s5, s5, s3
    sub s3, ra, s1
    add s6, s6, s3
    add a5, a5, s1
    sub s1, ra, s9
    add s7, s7, s1
    add t1, t1, s9
    sub ra, ra, s10
    add s8, s8, ra
    add t5, t5, s10
    add s2, s2, s11
    lw s1, 20(a1)
    lw s3, 24(a1)
    lw s10, 24(a2)
    lw s11, 20(a2)
    sub s9, s1, s3
    sub ra, s10, s11
    mulh t6, s9, ra
    mul s9, s9, ra
    add s7, s7, t6
    srli s9, s9, 6
    add s6, s6, s9
    lw t6, 28(a1)
    lw ra, 28(a2)
    sub s9, s1, t6
    sub t3, ra, s11
    mulh a6, s9, t3
    mul s9, s9, t3
    add s8, s8, a6
    srli s9, s9, 6
    add s7, s7, s9
    lw a6, 32(a1)
    lw s9, 32(a2)
    sub t3, s1, a6
    sub a7, s9, s11
    mulh t4, t3, a7
    mul t3, t3, a7
    add s0, s0, t4
    srli t3, t3, 6
    add s8, s8, t3
    lw a7, 36(a1)
    lw t4, 36(a2)
    sub t3, s1, a7
    sub t2, t4, s11
    mulh t0, t3, t2
    mul t3, t3, t2
    sub t2, s3, t6
    srli t3, t3, 6
    add s0, s0, t3
    sub t3, ra, s10
    mulh a4, t2, t3
    mul t2, t2, t3
    add s0, s0, a4
    srli t2, t2, 6
    add s8, s8, t2
    sub a4, s3, a6
    sub t2, s9, s10
    mulh t3, a4, t2
    mul a4, a4, t2
    add t0, t0, t3
    srli a4, a4, 6
    add s0, s0, a4
    sub a4, s3, a7
    sub t2, t4, s10
    mulh t3, a4, t2
    mul a4, a4, t2
    sub t2, s9, ra
    srli a4, a4, 6
    add t0, t0, a4
    sub a4, t6, a6
    sw a0, 0(sp)
    mulh a0, a4, t2
    mul a4, a4, t2
    add t3, t3, a0
    srli a4, a4, 6
    add t0, t0, a4
    sub a0, t6, a7
    sub a4, t4, ra
    mulh t2, a0, a4
    mul a0, a0, a4
    sub a4, t4, s9
    srli a0, a0, 6
    add t3, t3, a0
    sub a0, a6, a7
    mulh a3, a0, a4
    mul a0, a0, a4
    mul a4, s1, s11
    srli a0, a0, 6
    add t2, t2, a0
    mulh a0, s1, s11
    mulh s11, s3, s10
    mul s10, s10, s3
    srli a4, a4, 6
    srli s10, s10, 6
    add a0, a0, s10
    mulh s10, t6, ra
    mul ra, ra, t6
    add a0, a0, a4
    srli ra, ra, 6
    add s11, s11, ra
    mulh ra, a6, s9
    mul s9, s9, a6
    add s11, s11, a0
    srli s9, s9, 6
    add s10, s10, s9
    mulh s9, a7, t4
    mul t4, t4, a7
    add s10, s10, s11
    srli t4, t4, 6
    add ra, ra, t4
    add ra, ra, s10
    add t4, s9, ra
    sub a7, t4, a4
    add t0, t0, a7
    add s5, s5, a4
    sub a4, t4, a0
    add t3, t3, a4
    add s6, s6, a0
    sub a0, t4, s11
    add t2, t2, a0
    add s7, s7, s11
    sub t4, t4, s10
    add a3, a3, t4
    add s8, s8, s10
    add s0, s0, ra
    add a0, s9, s0
    add a4, a3, s8
    add a7, t2, s7
    add t4, t3, s6
    add s10, t0, s5
    add s0, s0, s2
    add s8, s8, t5
    lw s11, 0(a1)
    add s5, s5, s4
    sub s11, s11, s1
    lw s1, 4(a1)
    add s6, s6, a5
    sub s1, s1, s3
    lw s3, 8(a1)
    add s7, s7, t1
    sub s3, s3, t6
    lw t6, 12(a1)
    sw t2, 4(sp)
    sub t6, t6, a6
    lw a6, 16(a1)
    lw ra, 36(a1)
    lw a1, 0(a2)
    sub a6, a6, ra
    lw ra, 20(a2)
    sw t3, 8(sp)
    sub a1, a1, ra
    lw ra, 4(a2)
    lw t2, 24(a2)
    sw t0, 12(sp)
    sub ra, ra, t2
    lw t2, 8(a2)
    lw t3, 28(a2)
    sw s2, 16(sp)
    sub t2, t2, t3
    lw t3, 12(a2)
    lw t0, 32(a2)
    sw t5, 20(sp)
    sub t3, t3, t0
    lw t0, 16(a2)
    lw s2, 36(a2)
    sub a2, s11, s1
    sub t0, t0, s2
    sub s2, ra, a1
    mulh t5, a2, s2
    mul a2, a2, s2
    sub s7, s7, t5
    srli a2, a2, 6
    sub s6, s6, a2
    sub a2, s11, s3
    sub t5, t2, a1
    mulh s2, a2, t5
    mul a2, a2, t5
    sub s8, s8, s2
    srli a2, a2, 6
    sub s7, s7, a2
    sub a2, s11, t6
    sub t5, t3, a1
    mulh s2, a2, t5
    mul a2, a2, t5
    sub s0, s0, s2
    srli a2, a2, 6
    sub s8, s8, a2
    sub a2, s11, a6
    sub t5, t0, a1
    mulh s2, a2, t5
    mul a2, a2, t5
    sub s10, s10, s2
    srli a2, a2, 6
    sub s0, s0, a2
    sub a2, s1, s3
    sub t5, t2, ra
    mulh s2, a2, t5
    mul a2, a2, t5
    sub s0, s0, s2
    srli a2, a2, 6
    sub s8, s8, a2
    sub a2, s1, t6
    sub t5, t3, ra
    mulh s2, a2, t5
    mul a2, a2, t5
    sub s10, s10, s2
    srli a2, a2, 6
    sub s0, s0, a2
    sub a2, s1, a6
    sub t5, t0, ra
    mulh s2, a2, t5
    mul a2, a2, t5
    sub t4, t4, s2
    srli a2, a2, 6
    sub s10, s10, a2
    sub a2, s3, t6
    sub t5, t3, t2
    mulh s2, a2, t5
    mul a2, a2, t5
    sub t4, t4, s2
    srli a2, a2, 6
    sub s10, s10, a2
    sub a2, s3, a6
    sub t5, t0, t2
    mulh s2, a2, t5
    mul a2, a2, t5
    sub a7, a7, s2
    srli a2, a2, 6
    sub t4, t4, a2
    sub a2, t6, a6
    sub t5, t0, t3
    mulh s2, a2, t5
    mul a2, a2, t5
    sub a4, a4, s2
    srli a2, a2, 6
    sub a7, a7, a2
    mulh a2, s11, a1
    mul s11, s11, a1
    mulh a1, s1, ra
    mul s1, s1, ra
    srli s11, s11, 6
    srli s1, s1, 6
    add a2, a2, s1
    mulh t5, s3, t2
    mul s3, s3, t2
    add a2, a2, s11
    srli s3, s3, 6
    add a1, a1, s3
    mulh t2, t6, t3
    mul t6, t6, t3
    add a1, a1, a2
    srli t6, t6, 6
    add t5, t5, t6
    mulh t3, a6, t0
    mul a6, a6, t0
    add t5, t5, a1
    srli a6, a6, 6
    add t2, t2, a6
    add t2, t2, t5
    add a6, t3, t2
    sub t0, a6, s11
    sub s10, s10, t0
    sub s5, s5, s11
    sub t0, a6, a2
    sub t4, t4, t0
    sub s6, s6, a2
    sub a2, a6, a1
    sub a7, a7, a2
    sub s7, s7, a1
    sub a6, a6, t5
    sub a4, a4, a6
    sub s8, s8, t5
    sub a0, a0, t3
    sub s0, s0, t2
    li a1, 1000448
    mul a6, s9, a1
    mulh a2, s9, a1
    srli a6, a6, 6
    add s0, s0, a6
    slli a6, a3, 16
    srli a6, a6, 6
    add s0, s0, a6
    srai a6, a3, 16
    add a2, a2, a6
    slli s9, s9, 10
    add a2, a2, s9
    add s10, s10, a2
    srai a2, s0, 22
    li a6, 977
    mul a6, a6, a2
    slli a2, a2, 6
    add s4, s4, a6
    add a5, a5, a2
    li a2, 4194303
    and s0, s0, a2
    mul a6, s10, a1
    mulh a2, s10, a1
    srli a6, a6, 6
    add s4, s4, a6
    srai a6, s4, 26
    add a2, a2, a6
    slli s4, s4, 6
    srli s4, s4, 3
    lw a6, 0(sp)
    add a5, a5, a2
    sw s4, 0(a6)
    mul t0, t4, a1
    mulh a2, t4, a1
    srli t0, t0, 6
    add a5, a5, t0
    slli t0, s10, 16
    srli t0, t0, 6
    add a5, a5, t0
    srai s10, s10, 16
    add a2, a2, s10
    srai t0, a5, 26
    add a2, a2, t0
    slli a5, a5, 6
    srli a5, a5, 3
    sw a5, 4(a6)
    add t1, t1, a2
    mul a5, a7, a1
    mulh a2, a7, a1
    srli a5, a5, 6
    add t1, t1, a5
    slli a5, t4, 16
    srli a5, a5, 6
    add t1, t1, a5
    srai t4, t4, 16
    add a2, a2, t4
    srai a5, t1, 26
    add a2, a2, a5
    slli t1, t1, 6
    srli t1, t1, 3
    lw a5, 20(sp)
    sw t1, 8(a6)
    add a5, a5, a2
    mul t0, a4, a1
    mulh a2, a4, a1
    srli t0, t0, 6
    add a5, a5, t0
    slli t0, a7, 16
    srli t0, t0, 6
    add a5, a5, t0
    srai a7, a7, 16
    add a2, a2, a7
    srai a7, a5, 26
    add a2, a2, a7
    slli a5, a5, 6
    srli a5, a5, 3
    sw a5, 12(a6)
    lw a5, 16(sp)
    mul a7, a0, a1
    add a5, a5, a2
    mulh a2, a0, a1
    srli a7, a7, 6
    add a5, a5, a7
    slli a7, a4, 16
    srli a7, a7, 6
    add a5, a5, a7
    srai a4, a4, 16
    add a2, a2, a4
    srai a4, a5, 26
    add a2, a2, a4
    slli a5, a5, 6
    srli a5, a5, 3
    add s5, s5, a2
    lw a2, 12(sp)
    sw a5, 16(a6)
    mul a5, a2, a1
    mulh a4, a2, a1
    srli a5, a5, 6
    add s5, s5, a5
    slli a5, a0, 16
    srli a5, a5, 6
    add s5, s5, a5
    srai a0, a0, 16
    add a4, a4, a0
    srai a0, s5, 26
    add a4, a4, a0
    slli s5, s5, 6
    srli s5, s5, 3
    sw s5, 20(a6)
    lw a0, 8(sp)
    add s6, s6, a4
    mul a5, a0, a1
    mulh a4, a0, a1
    srli a5, a5, 6
    add s6, s6, a5
    slli a5, a2, 16
    srli a5, a5, 6
    add s6, s6, a5
    srai a2, a2, 16
    add a4, a4, a2
    srai a2, s6, 26
    add a4, a4, a2
    slli s6, s6, 6
    srli s6, s6, 3
    sw s6, 24(a6)
    lw a2, 4(sp)
    add s7, s7, a4
    mul a5, a2, a1
    mulh a4, a2, a1
    srli a5, a5, 6
    add s7, s7, a5
    slli a5, a0, 16
    srli a5, a5, 6
    add s7, s7, a5
    srai a0, a0, 16
    add a4, a4, a0
    srai a0, s7, 26
    add a4, a4, a0
    slli s7, s7, 6
    srli s7, s7, 3
    sw s7, 28(a6)
    add s8, s8, a4
    mulh a0, a3, a1
    mul a3, a3, a1
    slli a1, a2, 16
    srli a3, a3, 6
    add s8, s8, a3
    srli a1, a1, 6
    add s8, s8, a1
    srai a2, a2, 16
    add a0, a0, a2
    srai a1, s8, 26
    add a0, a0, a1
    slli s8, s8, 6
    srli s8, s8, 3
    sw s8, 32(a6)
    add s0, s0, a0
    slli s0, s0, 3
    sw s0, 36(a6)
    lw ra, 28(sp)
    lw s0, 24(sp)
    addi sp, sp, 32
    ret
.size msecp_rv32_10x26_mul, . - msecp_rv32_10x26_mul

// r = a²
.section MSECP_HOT_CODE(msecp_rv32_10x26_sqr), "ax", %progbits
.global msecp_rv32_10x26_sqr
.type msecp_rv32_10x26_sqr, %function
.balign 4
msecp_rv32_10x26_sqr:
    addi sp, sp, -32
    sw s0, 12(sp)
    sw ra, 16(sp)
    lw a2, 0(a1)
    lw a3, 4(a1)
    lw a4, 8(a1)
    lw a5, 12(a1)
    mulh a6, a2, a2
    mul a7, a2, a2
    slli t0, a2, 1
    srli a7, a7, 6
    mul t2, t0, a3
    mulh t1, t0, a3
    srli t2, t2, 6
    add a6, a6, t2
    mul t3, t0, a4
    mulh t2, t0, a4
    srli t3, t3, 6
    add t1, t1, t3
    mul t4, t0, a5
    mulh t3, t0, a5
    srli t4, t4, 6
    add t2, t2, t4
    lw t4, 16(a1)
    mul t6, a3, a3
    mulh t5, t0, t4
    mul t0, t0, t4
    srli t6, t6, 6
    srli t0, t0, 6
    add t3, t3, t0
    mulh t0, a3, a3
    add t1, t1, t6
    add t2, t2, t0
    slli t0, a3, 1
    mul s1, t0, a4
    mulh t6, t0, a4
    srli s1, s1, 6
    add t2, t2, s1
    add t3, t3, t6
    mul s1, t0, a5
    mulh t6, t0, a5
    srli s1, s1, 6
    add t3, t3, s1
    add t5, t5, t6
    mulh t6, t0, t4
    mul t0, t0, t4
    mul s1, a4, a4
    srli t0, t0, 6
    add t5, t5, t0
    mulh t0, a4, a4
    srli s1, s1, 6
    add t3, t3, s1
    add t5, t5, t0
    slli t0, a4, 1
    mul s2, t0, a5
    mulh s1, t0, a5
    srli s2, s2, 6
    add t5, t5, s2
    add t6, t6, s1
    mulh s1, t0, t4
    mul t0, t0, t4
    mul s2, a5, a5
    srli t0, t0, 6
    add t6, t6, t0
    mulh t0, a5, a5
    srli s2, s2, 6
    add t6, t6, s2
    add s1, s1, t0
    slli t0, a5, 1
    mulh s2, t0, t4
    mul t0, t0, t4
    mul s3, t4, t4
    srli t0, t0, 6
    add s1, s1, t0
    mulh t0, t4, t4
    srli s3, s3, 6
    add s2, s2, s3
    lw s3, 20(a1)
    lw s4, 24(a1)
    lw s5, 28(a1)
    mul s7, s3, s3
    mulh s6, s3, s3
    srli s7, s7, 6
    add t5, t5, s7
    add t6, t6, s6
    slli s6, s3, 1
    mul s8, s6, s4
    mulh s7, s6, s4
    srli s8, s8, 6
    add t6, t6, s8
    add s1, s1, s7
    mul s8, s6, s5
    mulh s7, s6, s5
    srli s8, s8, 6
    add s1, s1, s8
    add s2, s2, s7
    lw s7, 32(a1)
    lw s8, 36(a1)
    mul s10, s6, s7
    mulh s9, s6, s7
    srli s10, s10, 6
    add s2, s2, s10
    add t0, t0, s9
    mulh s9, s6, s8
    mul s6, s6, s8
    mul s10, s4, s4
    srli s6, s6, 6
    add t0, t0, s6
    mulh s6, s4, s4
    srli s10, s10, 6
    add s1, s1, s10
    add s2, s2, s6
    slli s6, s4, 1
    mul s11, s6, s5
    mulh s10, s6, s5
    srli s11, s11, 6
    add s2, s2, s11
    add t0, t0, s10
    mul s11, s6, s7
    mulh s10, s6, s7
    srli s11, s11, 6
    add t0, t0, s11
    add s9, s9, s10
    mulh s10, s6, s8
    mul s6, s6, s8
    mul s11, s5, s5
    srli s6, s6, 6
    add s9, s9, s6
    mulh s6, s5, s5
    srli s11, s11, 6
    add t0, t0, s11
    add s9, s9, s6
    slli s6, s5, 1
    mul s0, s6, s7
    mulh s11, s6, s7
    srli s0, s0, 6
    add s9, s9, s0
    add s10, s10, s11
    mulh s11, s6, s8
    mul s6, s6, s8
    mul s0, s7, s7
    srli s6, s6, 6
    add s10, s10, s6
    mulh s6, s7, s7
    srli s0, s0, 6
    add s10, s10, s0
    add s11, s11, s6
    slli s6, s7, 1
    mulh s0, s6, s8
    mul s6, s6, s8
    mul ra, s8, s8
    srli s6, s6, 6
    add s11, s11, s6
    mulh s6, s8, s8
    srli ra, ra, 6
    add s0, s0, ra
    add ra, s6, t0
    add a1, s0, s2
    sw s11, 0(sp)
    add s11, s11, s1
    sw s10, 4(sp)
    add s10, s10, t6
    sw s9, 8(sp)
    add s9, s9, t5
    add t0, t0, t3
    add s2, s2, t2
    add s1, s1, t1
    add t6, t6, a6
    add t5, t5, a7
    sub a2, a2, s3
    sub a3, a3, s4
    sub a4, a4, s5
    sub a5, a5, s7
    sub t4, t4, s8
    mul s4, a2, a2
    mulh s3, a2, a2
    srli s4, s4, 6
    sub t5, t5, s4
    sub t6, t6, s3
    slli a2, a2, 1
    mul s4, a2, a3
    mulh s3, a2, a3
    srli s4, s4, 6
    sub t6, t6, s4
    sub s1, s1, s3
    mul s4, a2, a4
    mulh s3, a2, a4
    srli s4, s4, 6
    sub s1, s1, s4
    sub s2, s2, s3
    mul s4, a2, a5
    mulh s3, a2, a5
    srli s4, s4, 6
    sub s2, s2, s4
    sub t0, t0, s3
    mulh s3, a2, t4
    mul a2, a2, t4
    sub s9, s9, s3
    srli a2, a2, 6
    sub t0, t0, a2
    mul s3, a3, a3
    mulh a2, a3, a3
    srli s3, s3, 6
    sub s1, s1, s3
    sub s2, s2, a2
    slli a3, a3, 1
    mul s3, a3, a4
    mulh a2, a3, a4
    srli s3, s3, 6
    sub s2, s2, s3
    sub t0, t0, a2
    mul s3, a3, a5
    mulh a2, a3, a5
    srli s3, s3, 6
    sub t0, t0, s3
    sub s9, s9, a2
    mulh a2, a3, t4
    mul a3, a3, t4
    sub s10, s10, a2
    srli a3, a3, 6
    sub s9, s9, a3
    mul a3, a4, a4
    mulh a2, a4, a4
    srli a3, a3, 6
    sub t0, t0, a3
    sub s9, s9, a2
    slli a4, a4, 1
    mul a3, a4, a5
    mulh a2, a4, a5
    srli a3, a3, 6
    sub s9, s9, a3
    sub s10, s10, a2
    mulh a2, a4, t4
    mul a4, a4, t4
    sub s11, s11, a2
    srli a4, a4, 6
    sub s10, s10, a4
    mul a3, a5, a5
    mulh a2, a5, a5
    srli a3, a3, 6
    sub s10, s10, a3
    sub s11, s11, a2
    slli a5, a5, 1
    mulh a2, a5, t4
    mul a5, a5, t4
    sub a1, a1, a2
    srli a5, a5, 6
    sub s11, s11, a5
    mulh a2, t4, t4
    mul t4, t4, t4
    sub ra, ra, a2
    srli t4, t4, 6
    sub a1, a1, t4
    li a2, 1000448
    mul a4, s6, a2
    mulh a3, s6, a2
    srli a4, a4, 6
    add t0, t0, a4
    slli a4, s0, 16
    srli a4, a4, 6
    add t0, t0, a4
    srai a4, s0, 16
    add a3, a3, a4
    slli s6, s6, 10
    add a3, a3, s6
    add s9, s9, a3
    srai a3, t0, 22
    li a4, 977
    mul a4, a4, a3
    slli a3, a3, 6
    add a7, a7, a4
    add a6, a6, a3
    li a3, 4194303
    and t0, t0, a3
    mul a4, s9, a2
    mulh a3, s9, a2
    srli a4, a4, 6
    add a7, a7, a4
    srai a4, a7, 26
    add a3, a3, a4
    slli a7, a7, 6
    srli a7, a7, 3
    sw a7, 0(a0)
    add a6, a6, a3
    mul a4, s10, a2
    mulh a3, s10, a2
    srli a4, a4, 6
    add a6, a6, a4
    slli a4, s9, 16
    srli a4, a4, 6
    add a6, a6, a4
    srai s9, s9, 16
    add a3, a3, s9
    srai a4, a6, 26
    add a3, a3, a4
    slli a6, a6, 6
    srli a6, a6, 3
    sw a6, 4(a0)
    add t1, t1, a3
    mul a4, s11, a2
    mulh a3, s11, a2
    srli a4, a4, 6
    add t1, t1, a4
    slli a4, s10, 16
    srli a4, a4, 6
    add t1, t1, a4
    srai s10, s10, 16
    add a3, a3, s10
    srai a4, t1, 26
    add a3, a3, a4
    slli t1, t1, 6
    srli t1, t1, 3
    sw t1, 8(a0)
    add t2, t2, a3
    mul a4, a1, a2
    mulh a3, a1, a2
    srli a4, a4, 6
    add t2, t2, a4
    slli a4, s11, 16
    srli a4, a4, 6
    add t2, t2, a4
    srai s11, s11, 16
    add a3, a3, s11
    srai a4, t2, 26
    add a3, a3, a4
    slli t2, t2, 6
    srli t2, t2, 3
    sw t2, 12(a0)
    add t3, t3, a3
    mul a4, ra, a2
    mulh a3, ra, a2
    srli a4, a4, 6
    add t3, t3, a4
    slli a4, a1, 16
    srli a4, a4, 6
    add t3, t3, a4
    srai a1, a1, 16
    add a3, a3, a1
    srai a1, t3, 26
    add a3, a3, a1
    slli t3, t3, 6
    srli t3, t3, 3
    sw t3, 16(a0)
    lw a1, 8(sp)
    add t5, t5, a3
    mul a4, a1, a2
    mulh a3, a1, a2
    srli a4, a4, 6
    add t5, t5, a4
    slli a4, ra, 16
    srli a4, a4, 6
    add t5, t5, a4
    srai ra, ra, 16
    add a3, a3, ra
    srai a4, t5, 26
    add a3, a3, a4
    slli t5, t5, 6
    srli t5, t5, 3
    add t6, t6, a3
    lw a3, 4(sp)
    sw t5, 20(a0)
    mul a5, a3, a2
    mulh a4, a3, a2
    srli a5, a5, 6
    add t6, t6, a5
    slli a5, a1, 16
    srli a5, a5, 6
    add t6, t6, a5
    srai a1, a1, 16
    add a4, a4, a1
    srai a1, t6, 26
    add a4, a4, a1
    slli t6, t6, 6
    srli t6, t6, 3
    sw t6, 24(a0)
    lw a1, 0(sp)
    add s1, s1, a4
    mul a5, a1, a2
    mulh a4, a1, a2
    srli a5, a5, 6
    add s1, s1, a5
    slli a5, a3, 16
    srli a5, a5, 6
    add s1, s1, a5
    srai a3, a3, 16
    add a4, a4, a3
    srai a3, s1, 26
    add a4, a4, a3
    slli s1, s1, 6
    srli s1, s1, 3
    sw s1, 28(a0)
    add s2, s2, a4
    mulh a3, s0, a2
    mul s0, s0, a2
    slli a2, a1, 16
    srli s0, s0, 6
    add s2, s2, s0
    srli a2, a2, 6
    add s2, s2, a2
    srai a1, a1, 16
    add a3, a3, a1
    srai a1, s2, 26
    add a3, a3, a1
    slli s2, s2, 6
    srli s2, s2, 3
    sw s2, 32(a0)
    add t0, t0, a3
    slli t0, t0, 3
    sw t0, 36(a0)
    lw ra, 16(sp)
    lw s0, 12(sp)
    addi sp, sp, 32
    ret
.size msecp_rv32_10x26_sqr, . - msecp_rv32_10x26_sqr

// r = a + b
.section MSECP_HOT_CODE(msecp_rv32_10x26_add), "ax", %progbits
.global msecp_rv32_10x26_add
.type msecp_rv32_10x26_add, %function
.balign 4
msecp_rv32_10x26_add:
    lw a3, 0(a1)
    lw a4, 0(a2)
    lw a5, 4(a1)
    lw a6, 4(a2)
    lw a7, 8(a1)
    lw t0, 8(a2)
    lw t1, 12(a1)
    lw t2, 12(a2)
    lw t3, 16(a1)
    lw t4, 16(a2)
    lw t5, 20(a1)
    lw t6, 20(a2)
    lw s1, 24(a1)
    lw s2, 24(a2)
    lw s3, 28(a1)
    lw s4, 28(a2)
    lw s5, 32(a1)
    lw s6, 32(a2)
    lw s7, 36(a1)
    lw s8, 36(a2)
    add a3, a3, a4
    add a5, a5, a6
    add a7, a7, t0
    add t1, t1, t2
    add t3, t3, t4
    add t5, t5, t6
    add s1, s1, s2
    add s3, s3, s4
    add s5, s5, s6
    add s7, s7, s8
    srai a1, s7, 25
    li a2, 33554424
    and s7, s7, a2
    li a2, 7816
    mul a2, a2, a1
    slli a1, a1, 9
    add a3, a3, a2
    add a5, a5, a1
    li a1, 536870904
    and a2, a3, a1
    sw a2, 0(a0)
    srai a3, a3, 29
    slli a3, a3, 3
    add a5, a5, a3
    and a2, a5, a1
    sw a2, 4(a0)
    srai a5, a5, 29
    slli a5, a5, 3
    add a7, a7, a5
    and a2, a7, a1
    sw a2, 8(a0)
    srai a7, a7, 29
    slli a7, a7, 3
    add t1, t1, a7
    and a2, t1, a1
    sw a2, 12(a0)
    srai t1, t1, 29
    slli t1, t1, 3
    add t3, t3, t1
    and a2, t3, a1
    sw a2, 16(a0)
    srai t3, t3, 29
    slli t3, t3, 3
    add t5, t5, t3
    and a2, t5, a1
    sw a2, 20(a0)
    srai t5, t5, 29
    slli t5, t5, 3
    add s1, s1, t5
    and a2, s1, a1
    sw a2, 24(a0)
    srai s1, s1, 29
    slli s1, s1, 3
    add s3, s3, s1
    and a2, s3, a1
    sw a2, 28(a0)
    srai s3, s3, 29
    slli s3, s3, 3
    add s5, s5, s3
    and a1, a1, s5
    sw a1, 32(a0)
    srai s5, s5, 29
    slli s5, s5, 3
    add s7, s7, s5
    sw s7, 36(a0)
    ret
.size msecp_rv32_10x26_add, . - msecp_rv32_10x26_add

// r = a − b
.section MSECP_HOT_CODE(msecp_rv32_10x26_sub), "ax", %progbits
.global msecp_rv32_10x26_sub
.type msecp_rv32_10x26_sub, %function
.balign 4
msecp_rv32_10x26_sub:
    lw a3, 0(a1)
    lw a4, 0(a2)
    lw a5, 4(a1)
    lw a6, 4(a2)
    lw a7, 8(a1)
    lw t0, 8(a2)
    lw t1, 12(a1)
    lw t2, 12(a2)
    lw t3, 16(a1)
    lw t4, 16(a2)
    lw t5, 20(a1)
    lw t6, 20(a2)
    lw s1, 24(a1)
    lw s2, 24(a2)
    lw s3, 28(a1)
    lw s4, 28(a2)
    lw s5, 32(a1)
    lw s6, 32(a2)
    lw s7, 36(a1)
    lw s8, 36(a2)
    sub a3, a3, a4
    sub a5, a5, a6
    sub a7, a7, t0
    sub t1, t1, t2
    sub t3, t3, t4
    sub t5, t5, t6
    sub s1, s1, s2
    sub s3, s3, s4
    sub s5, s5, s6
    sub s7, s7, s8
    srai a1, s7, 25
    li a2, 33554424
    and s7, s7, a2
    li a2, 7816
    mul a2, a2, a1
    slli a1, a1, 9
    add a3, a3, a2
    add a5, a5, a1
    li a1, 536870904
    and a2, a3, a1
    sw a2, 0(a0)
    srai a3, a3, 29
    slli a3, a3, 3
    add a5, a5, a3
    and a2, a5, a1
    sw a2, 4(a0)
    srai a5, a5, 29
    slli a5, a5, 3
    add a7, a7, a5
    and a2, a7, a1
    sw a2, 8(a0)
    srai a7, a7, 29
    slli a7, a7, 3
    add t1, t1, a7
    and a2, t1, a1
    sw a2, 12(a0)
    srai t1, t1, 29
    slli t1, t1, 3
    add t3, t3, t1
    and a2, t3, a1
    sw a2, 16(a0)
    srai t3, t3, 29
    slli t3, t3, 3
    add t5, t5, t3
    and a2, t5, a1
    sw a2, 20(a0)
    srai t5, t5, 29
    slli t5, t5, 3
    add s1, s1, t5
    and a2, s1, a1
    sw a2, 24(a0)
    srai s1, s1, 29
    slli s1, s1, 3
    add s3, s3, s1
    and a2, s3, a1
    sw a2, 28(a0)
    srai s3, s3, 29
    slli s3, s3, 3
    add s5, s5, s3
    and a1, a1, s5
    sw a1, 32(a0)
    srai s5, s5, 29
    slli s5, s5, 3
    add s7, s7, s5
    sw s7, 36(a0)
    ret
.size msecp_rv32_10x26_sub, . - msecp_rv32_10x26_sub

// r = a
.section MSECP_HOT_CODE(msecp_rv32_10x26_unpack), "ax", %progbits
.global msecp_rv32_10x26_unpack
.type msecp_rv32_10x26_unpack, %function
.balign 4
msecp_rv32_10x26_unpack:
    lw a2, 0(a1)
    lw a3, 4(a1)
    lw a4, 8(a1)
    slli a5, a2, 6
    srli a5, a5, 3
    srli a2, a2, 26
    slli a2, a2, 3
    slli a6, a3, 12
    srli a6, a6, 3
    add a2, a2, a6
    srli a3, a3, 20
    slli a3, a3, 3
    slli a6, a4, 18
    srli a6, a6, 3
    add a3, a3, a6
    srli a4, a4, 14
    slli a4, a4, 3
    lw a6, 12(a1)
    lw a7, 16(a1)
    lw t0, 20(a1)
    slli t1, a6, 24
    srli t1, t1, 3
    add a4, a4, t1
    srli a6, a6, 8
    slli a6, a6, 3
    slli t1, a7, 30
    srli t1, t1, 3
    add a6, a6, t1
    slli t1, a7, 4
    srli t1, t1, 6
    slli t1, t1, 3
    srli a7, a7, 28
    slli a7, a7, 3
    slli t2, t0, 10
    srli t2, t2, 3
    add a7, a7, t2
    srli t0, t0, 22
    slli t0, t0, 3
    lw t2, 24(a1)
    lw t3, 28(a1)
    slli t4, t2, 16
    srli t4, t4, 3
    add t0, t0, t4
    srli t2, t2, 16
    slli t2, t2, 3
    slli t4, t3, 22
    srli t4, t4, 3
    add t2, t2, t4
    srli t3, t3, 10
    slli t3, t3, 3
    sw a5, 0(a0)
    sw a2, 4(a0)
    sw a3, 8(a0)
    sw a4, 12(a0)
    sw a6, 16(a0)
    sw t1, 20(a0)
    sw a7, 24(a0)
    sw t0, 28(a0)
    sw t2, 32(a0)
    sw t3, 36(a0)
    ret
.size msecp_rv32_10x26_unpack, . - msecp_rv32_10x26_unpack

// r + 2^256·result ≡ a, and is below 2p
.section MSECP_HOT_CODE(msecp_rv32_10x26_pack), "ax", %progbits
.global msecp_rv32_10x26_pack
.type msecp_rv32_10x26_pack, %function
.balign 4
msecp_rv32_10x26_pack:
    lw a2, 36(a1)
    lw a3, 0(a1)
    lw a4, 4(a1)
    srai a2, a2, 3
    li a5, -2097152
    add a5, a5, a2
    srai a5, a5, 22
    li a6, 977
    mul a6, a6, a5
    srai a3, a3, 3
    add a3, a3, a6
    li a6, 67108863
    and a7, a3, a6
    srai a3, a3, 26
    srai a4, a4, 3
    slli t0, a5, 6
    add a4, a4, t0
    add a4, a4, a3
    and a3, a4, a6
    srai a4, a4, 26
    lw t0, 8(a1)
    lw t1, 12(a1)
    lw t2, 16(a1)
    lw t3, 20(a1)
    srai t0, t0, 3
    add t0, t0, a4
    and a4, t0, a6
    srai t0, t0, 26
    srai t1, t1, 3
    add t1, t1, t0
    and t0, t1, a6
    srai t1, t1, 26
    srai t2, t2, 3
    add t2, t2, t1
    and t1, t2, a6
    srai t2, t2, 26
    srai t3, t3, 3
    add t3, t3, t2
    and t2, t3, a6
    srai t3, t3, 26
    lw t4, 24(a1)
    lw t5, 28(a1)
    lw t6, 32(a1)
    srai t4, t4, 3
    add t4, t4, t3
    and t3, t4, a6
    srai t4, t4, 26
    srai t5, t5, 3
    add t5, t5, t4
    and t4, t5, a6
    srai t5, t5, 26
    srai t6, t6, 3
    add t6, t6, t5
    and a6, a6, t6
    srai t6, t6, 26
    slli a5, a5, 22
    sub a2, a2, a5
    add a2, a2, t6
    slli a1, a3, 26
    add a7, a7, a1
    srli a3, a3, 6
    slli a1, a4, 20
    add a3, a3, a1
    srli a4, a4, 12
    slli a1, t0, 14
    add a4, a4, a1
    srli t0, t0, 18
    slli a1, t1, 8
    add t0, t0, a1
    srli t1, t1, 24
    slli t2, t2, 2
    slli a1, t3, 28
    add t1, t1, t2
    add t1, t1, a1
    srli t3, t3, 4
    slli a1, t4, 22
    add t3, t3, a1
    srli t4, t4, 10
    slli a1, a6, 16
    add t4, t4, a1
    srli a6, a6, 16
    slli a1, a2, 10
    add a6, a6, a1
    sw a7, 0(a0)
    sw a3, 4(a0)
    sw a4, 8(a0)
    sw t0, 12(a0)
    sw t1, 16(a0)
    sw t3, 20(a0)
    sw t4, 24(a0)
    sw a6, 28(a0)
    srli a2, a2, 22
    mv a0, a2
    ret
.size msecp_rv32_10x26_pack, . - msecp_rv32_10x26_pack
#endif
#if MSECP_CURVE_LIMBS == 10

// r = 3a/2
.section MSECP_HOT_CODE(msecp_rv32_10x26_three_halves), "ax", %progbits
.global msecp_rv32_10x26_three_halves
.type msecp_rv32_10x26_three_halves, %function
.balign 4
msecp_rv32_10x26_three_halves:
    lw a2, 0(a1)
    lw a3, 4(a1)
    lw a4, 8(a1)
    lw a5, 12(a1)
    lw a6, 16(a1)
    lw a7, 20(a1)
    slli t0, a2, 28
    srli t0, t0, 31
    srai t1, a2, 1
    add a2, a2, t1
    srai t1, a3, 1
    add t1, t1, a3
    srai t2, a4, 1
    add t2, t2, a4
    srai t3, a5, 1
    add t3, t3, a5
    srai t4, a6, 1
    add t4, t4, a6
    srai t5, a7, 1
    add t5, t5, a7
    lw t6, 24(a1)
    lw s1, 28(a1)
    lw s2, 32(a1)
    lw s3, 36(a1)
    srai s4, t6, 1
    add s4, s4, t6
    srai s5, s1, 1
    add s5, s5, s1
    srai s6, s2, 1
    add s6, s6, s2
    srai s7, s3, 1
    add s7, s7, s3
    slli a3, a3, 28
    srli a3, a3, 3
    add a2, a2, a3
    slli a4, a4, 28
    srli a4, a4, 3
    add t1, t1, a4
    slli a5, a5, 28
    srli a5, a5, 3
    add t2, t2, a5
    slli a6, a6, 28
    srli a6, a6, 3
    add t3, t3, a6
    slli a7, a7, 28
    srli a7, a7, 3
    add t4, t4, a7
    slli t6, t6, 28
    srli t6, t6, 3
    add t5, t5, t6
    slli s1, s1, 28
    srli s1, s1, 3
    add s4, s4, s1
    slli s2, s2, 28
    srli s2, s2, 3
    add s5, s5, s2
    slli s3, s3, 28
    srli s3, s3, 3
    slli a1, t0, 24
    add s7, s7, a1
    li a1, -3904
    mul a1, a1, t0
    add s6, s6, s3
    add a2, a2, a1
    li a1, -256
    mul t0, t0, a1
    srai a1, s7, 25
    add t1, t1, t0
    li a3, 33554424
    and s7, s7, a3
    li a3, 7816
    mul a3, a3, a1
    slli a1, a1, 9
    add a2, a2, a3
    add t1, t1, a1
    li a1, 536870904
    and a3, a2, a1
    sw a3, 0(a0)
    srai a2, a2, 29
    slli a2, a2, 3
    add t1, t1, a2
    and a2, t1, a1
    sw a2, 4(a0)
    srai t1, t1, 29
    slli t1, t1, 3
    add t2, t2, t1
    and a2, t2, a1
    sw a2, 8(a0)
    srai t2, t2, 29
    slli t2, t2, 3
    add t3, t3, t2
    and a2, t3, a1
    sw a2, 12(a0)
    srai t3, t3, 29
    slli t3, t3, 3
    add t4, t4, t3
    and a2, t4, a1
    sw a2, 16(a0)
    srai t4, t4, 29
    slli t4, t4, 3
    add t5, t5, t4
    and a2, t5, a1
    sw a2, 20(a0)
    srai t5, t5, 29
    slli t5, t5, 3
    add s4, s4, t5
    and a2, s4, a1
    sw a2, 24(a0)
    srai s4, s4, 29
    slli s4, s4, 3
    add s5, s5, s4
    and a2, s5, a1
    sw a2, 28(a0)
    srai s5, s5, 29
    slli s5, s5, 3
    add s6, s6, s5
    and a1, a1, s6
    sw a1, 32(a0)
    srai s6, s6, 29
    slli s6, s6, 3
    add s7, s7, s6
    sw s7, 36(a0)
    ret
.size msecp_rv32_10x26_three_halves, . - msecp_rv32_10x26_three_halves

// r = a − b − 2c
.section MSECP_HOT_CODE(msecp_rv32_10x26_sub_twice), "ax", %progbits
.global msecp_rv32_10x26_sub_twice
.type msecp_rv32_10x26_sub_twice, %function
.balign 4
msecp_rv32_10x26_sub_twice:
    lw a4, 0(a1)
    lw a5, 0(a2)
    lw a6, 0(a3)
    lw a7, 4(a1)
    lw t0, 4(a2)
    lw t1, 4(a3)
    lw t2, 8(a1)
    lw t3, 8(a2)
    lw t4, 8(a3)
    lw t5, 12(a1)
    lw t6, 12(a2)
    lw s1, 12(a3)
    lw s2, 16(a1)
    lw s3, 16(a2)
    lw s4, 16(a3)
    sub a4, a4, a5
    slli a6, a6, 1
    sub a4, a4, a6
    sub a7, a7, t0
    slli t1, t1, 1
    sub a7, a7, t1
    sub t2, t2, t3
    slli t4, t4, 1
    sub t2, t2, t4
    sub t5, t5, t6
    slli s1, s1, 1
    sub t5, t5, s1
    sub s2, s2, s3
    slli s4, s4, 1
    sub s2, s2, s4
    lw a5, 20(a1)
    lw a6, 20(a2)
    lw t0, 20(a3)
    lw t1, 24(a1)
    lw t3, 24(a2)
    lw t4, 24(a3)
    lw t6, 28(a1)
    lw s1, 28(a2)
    lw s3, 28(a3)
    lw s4, 32(a1)
    lw s5, 32(a2)
    lw s6, 32(a3)
    lw s7, 36(a1)
    lw s8, 36(a2)
    lw s9, 36(a3)
    sub a5, a5, a6
    slli t0, t0, 1
    sub a5, a5, t0
    sub t1, t1, t3
    slli t4, t4, 1
    sub t1, t1, t4
    sub t6, t6, s1
    slli s3, s3, 1
    sub t6, t6, s3
    sub s4, s4, s5
    slli s6, s6, 1
    sub s4, s4, s6
    sub s7, s7, s8
    slli s9, s9, 1
    sub s7, s7, s9
    srai a1, s7, 25
    li a2, 33554424
    and s7, s7, a2
    li a2, 7816
    mul a2, a2, a1
    slli a1, a1, 9
    add a4, a4, a2
    add a7, a7, a1
    li a1, 536870904
    and a2, a4, a1
    sw a2, 0(a0)
    srai a4, a4, 29
    slli a4, a4, 3
    add a7, a7, a4
    and a2, a7, a1
    sw a2, 4(a0)
    srai a7, a7, 29
    slli a7, a7, 3
    add t2, t2, a7
    and a2, t2, a1
    sw a2, 8(a0)
    srai t2, t2, 29
    slli t2, t2, 3
    add t5, t5, t2
    and a2, t5, a1
    sw a2, 12(a0)
    srai t5, t5, 29
    slli t5, t5, 3
    add s2, s2, t5
    and a2, s2, a1
    sw a2, 16(a0)
    srai s2, s2, 29
    slli s2, s2, 3
    add a5, a5, s2
    and a2, a5, a1
    sw a2, 20(a0)
    srai a5, a5, 29
    slli a5, a5, 3
    add t1, t1, a5
    and a2, t1, a1
    sw a2, 24(a0)
    srai t1, t1, 29
    slli t1, t1, 3
    add t6, t6, t1
    and a2, t6, a1
    sw a2, 28(a0)
    srai t6, t6, 29
    slli t6, t6, 3
    add s4, s4, t6
    and a1, a1, s4
    sw a1, 32(a0)
    srai s4, s4, 29
    slli s4, s4, 3
    add s7, s7, s4
    sw s7, 36(a0)
    ret
.size msecp_rv32_10x26_sub_twice, . - msecp_rv32_10x26_sub_twice

// r = −a if b, else a
.section MSECP_HOT_CODE(msecp_rv32_10x26_unpack_negate_if), "ax", %progbits
.global msecp_rv32_10x26_unpack_negate_if
.type msecp_rv32_10x26_unpack_negate_if, %function
.balign 4
msecp_rv32_10x26_unpack_negate_if:
    ori a2, a2, 1
    lw a3, 0(a1)
    lw a4, 4(a1)
    lw a5, 8(a1)
    slli a6, a3, 6
    srli a6, a6, 3
    srli a3, a3, 26
    slli a3, a3, 3
    slli a7, a4, 12
    srli a7, a7, 3
    add a3, a3, a7
    srli a4, a4, 20
    slli a4, a4, 3
    slli a7, a5, 18
    srli a7, a7, 3
    add a4, a4, a7
    srli a5, a5, 14
    slli a5, a5, 3
    lw a7, 12(a1)
    lw t0, 16(a1)
    lw t1, 20(a1)
    slli t2, a7, 24
    srli t2, t2, 3
    add a5, a5, t2
    srli a7, a7, 8
    slli a7, a7, 3
    slli t2, t0, 30
    srli t2, t2, 3
    add a7, a7, t2
    slli t2, t0, 4
    srli t2, t2, 6
    slli t2, t2, 3
    srli t0, t0, 28
    slli t0, t0, 3
    slli t3, t1, 10
    srli t3, t3, 3
    add t0, t0, t3
    srli t1, t1, 22
    slli t1, t1, 3
    lw t3, 24(a1)
    lw t4, 28(a1)
    slli t5, t3, 16
    srli t5, t5, 3
    add t1, t1, t5
    srli t3, t3, 16
    slli t3, t3, 3
    slli t5, t4, 22
    srli t5, t5, 3
    add t3, t3, t5
    srli t4, t4, 10
    slli t4, t4, 3
    mul a6, a6, a2
    mul a3, a3, a2
    mul a4, a4, a2
    mul a5, a5, a2
    mul a7, a7, a2
    mul t2, t2, a2
    mul t0, t0, a2
    mul t1, t1, a2
    mul t3, t3, a2
    mul t4, t4, a2
    sw a6, 0(a0)
    sw a3, 4(a0)
    sw a4, 8(a0)
    sw a5, 12(a0)
    sw a7, 16(a0)
    sw t2, 20(a0)
    sw t0, 24(a0)
    sw t1, 28(a0)
    sw t3, 32(a0)
    sw t4, 36(a0)
    ret
.size msecp_rv32_10x26_unpack_negate_if, . - msecp_rv32_10x26_unpack_negate_if

// r = a − b
.section MSECP_HOT_CODE(msecp_rv32_10x26_sub_loose), "ax", %progbits
.global msecp_rv32_10x26_sub_loose
.type msecp_rv32_10x26_sub_loose, %function
.balign 4
msecp_rv32_10x26_sub_loose:
    lw a3, 0(a1)
    lw a4, 0(a2)
    lw a5, 4(a1)
    lw a6, 4(a2)
    lw a7, 8(a1)
    lw t0, 8(a2)
    lw t1, 12(a1)
    lw t2, 12(a2)
    lw t3, 16(a1)
    lw t4, 16(a2)
    lw t5, 20(a1)
    lw t6, 20(a2)
    lw s1, 24(a1)
    lw s2, 24(a2)
    sub a3, a3, a4
    sw a3, 0(a0)
    sub a5, a5, a6
    sw a5, 4(a0)
    sub a7, a7, t0
    sw a7, 8(a0)
    sub t1, t1, t2
    sw t1, 12(a0)
    sub t3, t3, t4
    sw t3, 16(a0)
    sub t5, t5, t6
    sw t5, 20(a0)
    sub s1, s1, s2
    sw s1, 24(a0)
    lw a3, 28(a1)
    lw a4, 28(a2)
    lw a5, 32(a1)
    lw a6, 32(a2)
    lw a7, 36(a1)
    lw t0, 36(a2)
    sub a3, a3, a4
    sw a3, 28(a0)
    sub a5, a5, a6
    sw a5, 32(a0)
    sub a7, a7, t0
    sw a7, 36(a0)
    ret
.size msecp_rv32_10x26_sub_loose, . - msecp_rv32_10x26_sub_loose
#endif
#if MSECP_CURVE_LIMBS == 10 && !MSECP_SMALL

// r = a² − b − 2c, and run = c − r
.section MSECP_HOT_CODE(msecp_rv32_10x26_sqr_sub_twice), "ax", %progbits
.global msecp_rv32_10x26_sqr_sub_twice
.type msecp_rv32_10x26_sqr_sub_twice, %function
.balign 4
msecp_rv32_10x26_sqr_sub_twice:
    addi sp, sp, -32
    sw s0, 24(sp)
    sw ra, 28(sp)
    lw a5, 0(a2)
    lw a6, 4(a2)
    lw a7, 8(a2)
    lw t0, 12(a2)
    mulh t1, a5, a5
    mul t2, a5, a5
    slli t3, a5, 1
    srli t2, t2, 6
    mul t5, t3, a6
    mulh t4, t3, a6
    srli t5, t5, 6
    add t1, t1, t5
    mul t6, t3, a7
    mulh t5, t3, a7
    srli t6, t6, 6
    add t4, t4, t6
    mul s1, t3, t0
    mulh t6, t3, t0
    srli s1, s1, 6
    add t5, t5, s1
    lw s1, 16(a2)
    mul s3, a6, a6
    mulh s2, t3, s1
    mul t3, t3, s1
    srli s3, s3, 6
    srli t3, t3, 6
    add t6, t6, t3
    mulh t3, a6, a6
    add t4, t4, s3
    add t5, t5, t3
    slli t3, a6, 1
    mul s4, t3, a7
    mulh s3, t3, a7
    srli s4, s4, 6
    add t5, t5, s4
    add t6, t6, s3
    mul s4, t3, t0
    mulh s3, t3, t0
    srli s4, s4, 6
    add t6, t6, s4
    add s2, s2, s3
    mulh s3, t3, s1
    mul t3, t3, s1
    mul s4, a7, a7
    srli t3, t3, 6
    add s2, s2, t3
    mulh t3, a7, a7
    srli s4, s4, 6
    add t6, t6, s4
    add s2, s2, t3
    slli t3, a7, 1
    mul s5, t3, t0
    mulh s4, t3, t0
    srli s5, s5, 6
    add s2, s2, s5
    add s3, s3, s4
    mulh s4, t3, s1
    mul t3, t3, s1
    mul s5, t0, t0
    srli t3, t3, 6
    add s3, s3, t3
    mulh t3, t0, t0
    srli s5, s5, 6
    add s3, s3, s5
    add s4, s4, t3
    slli t3, t0, 1
    mulh s5, t3, s1
    mul t3, t3, s1
    mul s6, s1, s1
    srli t3, t3, 6
    add s4, s4, t3
    mulh t3, s1, s1
    srli s6, s6, 6
    add s5, s5, s6
    lw s6, 20(a2)
    lw s7, 24(a2)
    lw s8, 28(a2)
    mul s10, s6, s6
    mulh s9, s6, s6
    srli s10, s10, 6
    add s2, s2, s10
    add s3, s3, s9
    slli s9, s6, 1
    mul s11, s9, s7
    mulh s10, s9, s7
    srli s11, s11, 6
    add s3, s3, s11
    add s4, s4, s10
    mul s11, s9, s8
    mulh s10, s9, s8
    srli s11, s11, 6
    add s4, s4, s11
    add s5, s5, s10
    lw s10, 32(a2)
    lw s11, 36(a2)
    mul ra, s9, s10
    mulh s0, s9, s10
    srli ra, ra, 6
    add s5, s5, ra
    add t3, t3, s0
    mulh s0, s9, s11
    mul s9, s9, s11
    mul ra, s7, s7
    srli s9, s9, 6
    add t3, t3, s9
    mulh s9, s7, s7
    srli ra, ra, 6
    add s4, s4, ra
    add s5, s5, s9
    slli s9, s7, 1
    mul a2, s9, s8
    mulh ra, s9, s8
    srli a2, a2, 6
    add s5, s5, a2
    add t3, t3, ra
    mul ra, s9, s10
    mulh a2, s9, s10
    srli ra, ra, 6
    add t3, t3, ra
    add s0, s0, a2
    mulh a2, s9, s11
    mul s9, s9, s11
    mul ra, s8, s8
    srli s9, s9, 6
    add s0, s0, s9
    mulh s9, s8, s8
    srli ra, ra, 6
    add t3, t3, ra
    add s0, s0, s9
    slli s9, s8, 1
    mulh ra, s9, s10
    sw a1, 0(sp)
    mul a1, s9, s10
    add a2, a2, ra
    srli a1, a1, 6
    add s0, s0, a1
    mulh a1, s9, s11
    mul s9, s9, s11
    mul ra, s10, s10
    srli s9, s9, 6
    add a2, a2, s9
    mulh s9, s10, s10
    srli ra, ra, 6
    add a2, a2, ra
    add a1, a1, s9
    slli s9, s10, 1
    mulh ra, s9, s11
    mul s9, s9, s11
    sw a0, 4(sp)
    srli s9, s9, 6
    add a1, a1, s9
    mul a0, s11, s11
    mulh s9, s11, s11
    srli a0, a0, 6
    add ra, ra, a0
    add a0, s9, t3
    sw ra, 8(sp)
    add ra, ra, s5
    sw a1, 12(sp)
    add a1, a1, s4
    sw a2, 16(sp)
    add a2, a2, s3
    sw s0, 20(sp)
    add s0, s0, s2
    add t3, t3, t6
    add s5, s5, t5
    add s4, s4, t4
    add s3, s3, t1
    add s2, s2, t2
    sub a5, a5, s6
    sub a6, a6, s7
    sub a7, a7, s8
    sub t0, t0, s10
    sub s1, s1, s11
    mul s7, a5, a5
    mulh s6, a5, a5
    srli s7, s7, 6
    sub s2, s2, s7
    sub s3, s3, s6
    slli a5, a5, 1
    mul s7, a5, a6
    mulh s6, a5, a6
    srli s7, s7, 6
    sub s3, s3, s7
    sub s4, s4, s6
    mul s7, a5, a7
    mulh s6, a5, a7
    srli s7, s7, 6
    sub s4, s4, s7
    sub s5, s5, s6
    mul s7, a5, t0
    mulh s6, a5, t0
    srli s7, s7, 6
    sub s5, s5, s7
    sub t3, t3, s6
    mulh s6, a5, s1
    mul a5, a5, s1
    sub s0, s0, s6
    srli a5, a5, 6
    sub t3, t3, a5
    mul s6, a6, a6
    mulh a5, a6, a6
    srli s6, s6, 6
    sub s4, s4, s6
    sub s5, s5, a5
    slli a6, a6, 1
    mul s6, a6, a7
    mulh a5, a6, a7
    srli s6, s6, 6
    sub s5, s5, s6
    sub t3, t3, a5
    mul s6, a6, t0
    mulh a5, a6, t0
    srli s6, s6, 6
    sub t3, t3, s6
    sub s0, s0, a5
    mulh a5, a6, s1
    mul a6, a6, s1
    sub a2, a2, a5
    srli a6, a6, 6
    sub s0, s0, a6
    mul a6, a7, a7
    mulh a5, a7, a7
    srli a6, a6, 6
    sub t3, t3, a6
    sub s0, s0, a5
    slli a7, a7, 1
    mul a6, a7, t0
    mulh a5, a7, t0
    srli a6, a6, 6
    sub s0, s0, a6
    sub a2, a2, a5
    mulh a5, a7, s1
    mul a7, a7, s1
    sub a1, a1, a5
    srli a7, a7, 6
    sub a2, a2, a7
    mul a6, t0, t0
    mulh a5, t0, t0
    srli a6, a6, 6
    sub a2, a2, a6
    sub a1, a1, a5
    slli t0, t0, 1
    mulh a5, t0, s1
    mul t0, t0, s1
    sub ra, ra, a5
    srli t0, t0, 6
    sub a1, a1, t0
    mulh a5, s1, s1
    mul s1, s1, s1
    sub a0, a0, a5
    srli s1, s1, 6
    sub ra, ra, s1
    lw a5, 0(a4)
    lw a6, 0(a3)
    lw a7, 4(a4)
    lw t0, 4(a3)
    lw s1, 8(a4)
    lw s6, 8(a3)
    lw s7, 12(a4)
    lw s8, 12(a3)
    slli s10, a5, 1
    add a6, a6, s10
    srai a6, a6, 3
    sub t2, t2, a6
    slli a6, a7, 1
    add t0, t0, a6
    srai t0, t0, 3
    sub t1, t1, t0
    slli a6, s1, 1
    add s6, s6, a6
    srai s6, s6, 3
    sub t4, t4, s6
    slli a6, s7, 1
    add s8, s8, a6
    srai s8, s8, 3
    sub t5, t5, s8
    lw a6, 16(a4)
    lw t0, 16(a3)
    lw s6, 20(a4)
    lw s8, 20(a3)
    lw s10, 24(a4)
    lw s11, 24(a3)
    lw s7, 28(a4)
    lw s1, 28(a3)
    slli a6, a6, 1
    add t0, t0, a6
    srai t0, t0, 3
    sub t6, t6, t0
    slli a6, s6, 1
    add s8, s8, a6
    srai s8, s8, 3
    sub s2, s2, s8
    slli a6, s10, 1
    add s11, s11, a6
    srai s11, s11, 3
    sub s3, s3, s11
    slli a6, s7, 1
    add s1, s1, a6
    srai s1, s1, 3
    sub s4, s4, s1
    lw a6, 32(a4)
    lw t0, 32(a3)
    lw s1, 36(a4)
    lw s8, 36(a3)
    lw s11, 8(sp)
    slli a3, a6, 1
    add t0, t0, a3
    srai t0, t0, 3
    sub s5, s5, t0
    slli a3, s1, 1
    add s8, s8, a3
    srai s8, s8, 3
    sub t3, t3, s8
    li a3, 1000448
    mul s8, s9, a3
    mulh t0, s9, a3
    srli s8, s8, 6
    add t3, t3, s8
    slli s8, s11, 16
    srli s8, s8, 6
    add t3, t3, s8
    srai s8, s11, 16
    add t0, t0, s8
    slli s9, s9, 10
    add t0, t0, s9
    add s0, s0, t0
    srai t0, t3, 22
    li s8, 977
    mul s8, s8, t0
    slli t0, t0, 6
    add t2, t2, s8
    add t1, t1, t0
    li t0, 4194303
    and t3, t3, t0
    mul s8, s0, a3
    mulh t0, s0, a3
    srli s8, s8, 6
    add t2, t2, s8
    srai s8, t2, 26
    add t0, t0, s8
    slli t2, t2, 6
    srli t2, t2, 3
    sub a5, a5, t2
    lw s8, 4(sp)
    lw s9, 0(sp)
    sw t2, 0(s8)
    sw a5, 0(s9)
    add t1, t1, t0
    mul t0, a2, a3
    mulh a5, a2, a3
    srli t0, t0, 6
    add t1, t1, t0
    slli t0, s0, 16
    srli t0, t0, 6
    add t1, t1, t0
    srai s0, s0, 16
    add a5, a5, s0
    srai t0, t1, 26
    add a5, a5, t0
    slli t1, t1, 6
    srli t1, t1, 3
    sub a7, a7, t1
    sw t1, 4(s8)
    sw a7, 4(s9)
    add t4, t4, a5
    mul a7, a1, a3
    mulh a5, a1, a3
    srli a7, a7, 6
    add t4, t4, a7
    slli a7, a2, 16
    srli a7, a7, 6
    add t4, t4, a7
    srai a2, a2, 16
    add a5, a5, a2
    srai a2, t4, 26
    add a5, a5, a2
    slli t4, t4, 6
    srli t4, t4, 3
    lw a2, 8(a4)
    sw t4, 8(s8)
    sub a2, a2, t4
    sw a2, 8(s9)
    add t5, t5, a5
    mul a5, ra, a3
    mulh a2, ra, a3
    srli a5, a5, 6
    add t5, t5, a5
    slli a5, a1, 16
    srli a5, a5, 6
    add t5, t5, a5
    srai a1, a1, 16
    add a2, a2, a1
    srai a1, t5, 26
    add a2, a2, a1
    slli t5, t5, 6
    srli t5, t5, 3
    lw a1, 12(a4)
    sw t5, 12(s8)
    sub a1, a1, t5
    sw a1, 12(s9)
    add t6, t6, a2
    mul a2, a0, a3
    mulh a1, a0, a3
    srli a2, a2, 6
    add t6, t6, a2
    slli a2, ra, 16
    srli a2, a2, 6
    add t6, t6, a2
    srai ra, ra, 16
    add a1, a1, ra
    srai a2, t6, 26
    add a1, a1, a2
    slli t6, t6, 6
    srli t6, t6, 3
    lw a2, 16(a4)
    lw a5, 20(sp)
    sub a2, a2, t6
    sw t6, 16(s8)
    sw a2, 16(s9)
    add s2, s2, a1
    mul a2, a5, a3
    mulh a1, a5, a3
    srli a2, a2, 6
    add s2, s2, a2
    slli a2, a0, 16
    srli a2, a2, 6
    add s2, s2, a2
    srai a0, a0, 16
    add a1, a1, a0
    srai a0, s2, 26
    add a1, a1, a0
    slli s2, s2, 6
    srli s2, s2, 3
    sub s6, s6, s2
    sw s2, 20(s8)
    sw s6, 20(s9)
    lw a0, 16(sp)
    add s3, s3, a1
    mul a2, a0, a3
    mulh a1, a0, a3
    srli a2, a2, 6
    add s3, s3, a2
    slli a2, a5, 16
    srli a2, a2, 6
    add s3, s3, a2
    srai a5, a5, 16
    add a1, a1, a5
    srai a2, s3, 26
    add a1, a1, a2
    slli s3, s3, 6
    srli s3, s3, 3
    sub s10, s10, s3
    sw s3, 24(s8)
    add s4, s4, a1
    lw a1, 12(sp)
    sw s10, 24(s9)
    mul a5, a1, a3
    mulh a2, a1, a3
    srli a5, a5, 6
    add s4, s4, a5
    slli a5, a0, 16
    srli a5, a5, 6
    add s4, s4, a5
    srai a0, a0, 16
    add a2, a2, a0
    srai a0, s4, 26
    add a2, a2, a0
    slli s4, s4, 6
    srli s4, s4, 3
    sub s7, s7, s4
    sw s4, 28(s8)
    sw s7, 28(s9)
    add s5, s5, a2
    mulh a0, s11, a3
    mul s11, s11, a3
    slli a2, a1, 16
    srli s11, s11, 6
    add s5, s5, s11
    srli a2, a2, 6
    add s5, s5, a2
    srai a1, a1, 16
    add a0, a0, a1
    srai a1, s5, 26
    add a0, a0, a1
    slli s5, s5, 6
    srli s5, s5, 3
    sub a6, a6, s5
    sw s5, 32(s8)
    sw a6, 32(s9)
    add t3, t3, a0
    slli t3, t3, 3
    sub s1, s1, t3
    sw t3, 36(s8)
    sw s1, 36(s9)
    lw ra, 28(sp)
    lw s0, 24(sp)
    addi sp, sp, 32
    ret
.size msecp_rv32_10x26_sqr_sub_twice, . - msecp_rv32_10x26_sqr_sub_twice

// r = ab − c
.section MSECP_HOT_CODE(msecp_rv32_10x26_mul_sub), "ax", %progbits
.global msecp_rv32_10x26_mul_sub
.type msecp_rv32_10x26_mul_sub, %function
.balign 4
msecp_rv32_10x26_mul_sub:
    addi sp, sp, -48
    sw s0, 28(sp)
    sw ra, 32(sp)
    lw a4, 0(a1)
    lw a5, 4(a1)
    lw a7, 4(a2)
    lw t0, 0(a2)
    sub a6, a4, a5
    sub t1, a7, t0
    mulh t2, a6, t1
    mul a6, a6, t1
    lw t1, 8(a1)
    srli a6, a6, 6
    lw t4, 8(a2)
    sub t3, a4, t1
    sub t5, t4, t0
    mulh t6, t3, t5
    mul t3, t3, t5
    lw s1, 12(a2)
    srli t3, t3, 6
    add t2, t2, t3
    lw t3, 12(a1)
    sub s2, s1, t0
    sub t5, a4, t3
    mulh s3, t5, s2
    mul t5, t5, s2
    lw s4, 16(a2)
    srli t5, t5, 6
    add t6, t6, t5
    lw t5, 16(a1)
    sub s5, s4, t0
    sub s2, a4, t5
    mulh s6, s2, s5
    mul s2, s2, s5
    sub s5, t4, a7
    srli s2, s2, 6
    add s3, s3, s2
    sub s2, a5, t1
    mulh s7, s2, s5
    mul s2, s2, s5
    add s3, s3, s7
    srli s2, s2, 6
    add t6, t6, s2
    sub s2, a5, t3
    sub s5, s1, a7
    mulh s7, s2, s5
    mul s2, s2, s5
    add s6, s6, s7
    srli s2, s2, 6
    add s3, s3, s2
    sub s2, a5, t5
    sub s5, s4, a7
    mulh s7, s2, s5
    mul s2, s2, s5
    sub s5, s1, t4
    srli s2, s2, 6
    add s6, s6, s2
    sub s2, t1, t3
    mulh s8, s2, s5
    mul s2, s2, s5
    add s7, s7, s8
    srli s2, s2, 6
    add s6, s6, s2
    sub s2, t1, t5
    sub s5, s4, t4
    mulh s8, s2, s5
    mul s2, s2, s5
    sub s5, s4, s1
    srli s2, s2, 6
    add s7, s7, s2
    sub s2, t3, t5
    mulh s9, s2, s5
    mul s2, s2, s5
    mul s5, a4, t0
    srli s2, s2, 6
    add s8, s8, s2
    mulh s2, a4, t0
    srli s5, s5, 6
    mul s11, a5, a7
    mulh s10, a5, a7
    srli s11, s11, 6
    add s2, s2, s11
    add s2, s2, s5
    mul s0, t1, t4
    mulh s11, t1, t4
    srli s0, s0, 6
    add s10, s10, s0
    add s10, s10, s2
    mul ra, t3, s1
    mulh s0, t3, s1
    srli ra, ra, 6
    add s11, s11, ra
    mulh ra, t5, s4
    mul s4, s4, t5
    add s11, s11, s10
    srli s4, s4, 6
    add s0, s0, s4
    add s0, s0, s11
    add s4, ra, s0
    sub s1, s4, s5
    add s6, s6, s1
    sub s1, s4, s2
    add s7, s7, s1
    add a6, a6, s2
    sub s1, s4, s10
    add s8, s8, s1
    add t2, t2, s10
    sub s4, s4, s11
    add s9, s9, s4
    add t6, t6, s11
    add s3, s3, s0
    lw s1, 20(a1)
    lw s2, 24(a1)
    lw s10, 24(a2)
    lw s11, 20(a2)
    sub s4, s1, s2
    sub s0, s10, s11
    mulh t4, s4, s0
    mul s4, s4, s0
    add s8, s8, t4
    srli s4, s4, 6
    add s7, s7, s4
    lw t4, 28(a1)
    lw s0, 28(a2)
    sub s4, s1, t4
    sub a7, s0, s11
    mulh t0, s4, a7
    mul s4, s4, a7
    add s9, s9, t0
    srli s4, s4, 6
    add s8, s8, s4
    lw a7, 32(a1)
    lw s4, 32(a2)
    sub t0, s1, a7
    sub t5, s4, s11
    mulh t3, t0, t5
    mul t0, t0, t5
    add ra, ra, t3
    srli t0, t0, 6
    add s9, s9, t0
    lw t0, 36(a1)
    lw t5, 36(a2)
    sub t3, s1, t0
    sub t1, t5, s11
    mulh a5, t3, t1
    mul t3, t3, t1
    sub t1, s2, t4
    srli t3, t3, 6
    add ra, ra, t3
    sub t3, s0, s10
    mulh a4, t1, t3
    mul t1, t1, t3
    add ra, ra, a4
    srli t1, t1, 6
    add s9, s9, t1
    sub a4, s2, a7
    sub t1, s4, s10
    mulh t3, a4, t1
    mul a4, a4, t1
    add a5, a5, t3
    srli a4, a4, 6
    add ra, ra, a4
    sub a4, s2, t0
    sub t1, t5, s10
    mulh t3, a4, t1
    mul a4, a4, t1
    sub t1, s4, s0
    srli a4, a4, 6
    add a5, a5, a4
    sub a4, t4, a7
    sw a0, 0(sp)
    mulh a0, a4, t1
    mul a4, a4, t1
    add t3, t3, a0
    srli a4, a4, 6
    add a5, a5, a4
    sub a0, t4, t0
    sub a4, t5, s0
    mulh t1, a0, a4
    mul a0, a0, a4
    sub a4, t5, s4
    srli a0, a0, 6
    add t3, t3, a0
    sub a0, a7, t0
    sw a3, 4(sp)
    mulh a3, a0, a4
    mul a0, a0, a4
    mul a4, s1, s11
    srli a0, a0, 6
    add t1, t1, a0
    mulh a0, s1, s11
    mulh s11, s2, s10
    mul s10, s10, s2
    srli a4, a4, 6
    srli s10, s10, 6
    add a0, a0, s10
    mulh s10, t4, s0
    mul s0, s0, t4
    add a0, a0, a4
    srli s0, s0, 6
    add s11, s11, s0
    mulh s0, a7, s4
    mul s4, s4, a7
    add s11, s11, a0
    srli s4, s4, 6
    add s10, s10, s4
    mulh s4, t0, t5
    mul t5, t5, t0
    add s10, s10, s11
    srli t5, t5, 6
    add s0, s0, t5
    add s0, s0, s10
    add t5, s4, s0
    sub t0, t5, a4
    add a5, a5, t0
    add s6, s6, a4
    sub a4, t5, a0
    add t3, t3, a4
    add s7, s7, a0
    sub a0, t5, s11
    add t1, t1, a0
    add s8, s8, s11
    sub t5, t5, s10
    add a3, a3, t5
    add s9, s9, s10
    add ra, ra, s0
    add a0, s4, ra
    add a4, a3, s9
    add t0, t1, s8
    add t5, t3, s7
    add s10, a5, s6
    add ra, ra, s3
    add s9, s9, t6
    lw s11, 0(a1)
    add s6, s6, s5
    sub s11, s11, s1
    lw s1, 4(a1)
    add s7, s7, a6
    sub s1, s1, s2
    lw s2, 8(a1)
    add s8, s8, t2
    sub s2, s2, t4
    lw t4, 12(a1)
    sw t1, 8(sp)
    sub t4, t4, a7
    lw a7, 16(a1)
    lw s0, 36(a1)
    lw a1, 0(a2)
    sub a7, a7, s0
    lw s0, 20(a2)
    sw t3, 12(sp)
    sub a1, a1, s0
    lw s0, 4(a2)
    lw t1, 24(a2)
    sw a5, 16(sp)
    sub s0, s0, t1
    lw t1, 8(a2)
    lw t3, 28(a2)
    sw s3, 20(sp)
    sub t1, t1, t3
    lw t3, 12(a2)
    lw a5, 32(a2)
    sw t6, 24(sp)
    sub t3, t3, a5
    lw a5, 16(a2)
    lw s3, 36(a2)
    sub a2, s11, s1
    sub a5, a5, s3
    sub s3, s0, a1
    mulh t6, a2, s3
    mul a2, a2, s3
    sub s8, s8, t6
    srli a2, a2, 6
    sub s7, s7, a2
    sub a2, s11, s2
    sub t6, t1, a1
    mulh s3, a2, t6
    mul a2, a2, t6
    sub s9, s9, s3
    srli a2, a2, 6
    sub s8, s8, a2
    sub a2, s11, t4
    sub t6, t3, a1
    mulh s3, a2, t6
    mul a2, a2, t6
    sub ra, ra, s3
    srli a2, a2, 6
    sub s9, s9, a2
    sub a2, s11, a7
    sub t6, a5, a1
    mulh s3, a2, t6
    mul a2, a2, t6
    sub s10, s10, s3
    srli a2, a2, 6
    sub ra, ra, a2
    sub a2, s1, s2
    sub t6, t1, s0
    mulh s3, a2, t6
    mul a2, a2, t6
    sub ra, ra, s3
    srli a2, a2, 6
    sub s9, s9, a2
    sub a2, s1, t4
    sub t6, t3, s0
    mulh s3, a2, t6
    mul a2, a2, t6
    sub s10, s10, s3
    srli a2, a2, 6
    sub ra, ra, a2
    sub a2, s1, a7
    sub t6, a5, s0
    mulh s3, a2, t6
    mul a2, a2, t6
    sub t5, t5, s3
    srli a2, a2, 6
    sub s10, s10, a2
    sub a2, s2, t4
    sub t6, t3, t1
    mulh s3, a2, t6
    mul a2, a2, t6
    sub t5, t5, s3
    srli a2, a2, 6
    sub s10, s10, a2
    sub a2, s2, a7
    sub t6, a5, t1
    mulh s3, a2, t6
    mul a2, a2, t6
    sub t0, t0, s3
    srli a2, a2, 6
    sub t5, t5, a2
    sub a2, t4, a7
    sub t6, a5, t3
    mulh s3, a2, t6
    mul a2, a2, t6
    sub a4, a4, s3
    srli a2, a2, 6
    sub t0, t0, a2
    mulh a2, s11, a1
    mul s11, s11, a1
    mulh a1, s1, s0
    mul s1, s1, s0
    srli s11, s11, 6
    srli s1, s1, 6
    add a2, a2, s1
    mulh t6, s2, t1
    mul s2, s2, t1
    add a2, a2, s11
    srli s2, s2, 6
    add a1, a1, s2
    mulh t1, t4, t3
    mul t4, t4, t3
    add a1, a1, a2
    srli t4, t4, 6
    add t6, t6, t4
    mulh t3, a7, a5
    mul a7, a7, a5
    add t6, t6, a1
    srli a7, a7, 6
    add t1, t1, a7
    add t1, t1, t6
    add a5, t3, t1
    sub a7, a5, s11
    sub s10, s10, a7
    sub s6, s6, s11
    sub a7, a5, a2
    sub t5, t5, a7
    sub s7, s7, a2
    sub a2, a5, a1
    sub t0, t0, a2
    sub s8, s8, a1
    sub a5, a5, t6
    sub a4, a4, a5
    sub s9, s9, t6
    sub a0, a0, t3
    sub ra, ra, t1
    li a1, 1000448
    mul a5, s4, a1
    mulh a2, s4, a1
    srli a5, a5, 6
    add ra, ra, a5
    slli a5, a3, 16
    srli a5, a5, 6
    add ra, ra, a5
    srai a5, a3, 16
    add a2, a2, a5
    slli s4, s4, 10
    add a2, a2, s4
    add s10, s10, a2
    srai a2, ra, 22
    li a5, 977
    mul a5, a5, a2
    slli a2, a2, 6
    add s5, s5, a5
    add a6, a6, a2
    li a2, 4194303
    and ra, ra, a2
    mul a5, s10, a1
    mulh a2, s10, a1
    srli a5, a5, 6
    add s5, s5, a5
    srai a5, s5, 26
    add a2, a2, a5
    slli s5, s5, 6
    lw a5, 4(sp)
    srli s5, s5, 3
    lw a7, 0(a5)
    add a6, a6, a2
    sub s5, s5, a7
    lw a7, 0(sp)
    mulh a2, t5, a1
    mul t1, t5, a1
    sw s5, 0(a7)
    srli t1, t1, 6
    add a6, a6, t1
    slli t1, s10, 16
    srli t1, t1, 6
    add a6, a6, t1
    srai s10, s10, 16
    add a2, a2, s10
    srai t1, a6, 26
    add a2, a2, t1
    slli a6, a6, 6
    lw t1, 4(a5)
    srli a6, a6, 3
    sub a6, a6, t1
    sw a6, 4(a7)
    add t2, t2, a2
    mul a6, t0, a1
    mulh a2, t0, a1
    srli a6, a6, 6
    add t2, t2, a6
    slli a6, t5, 16
    srli a6, a6, 6
    add t2, t2, a6
    srai t5, t5, 16
    add a2, a2, t5
    srai a6, t2, 26
    add a2, a2, a6
    slli t2, t2, 6
    lw a6, 8(a5)
    srli t2, t2, 3
    sub t2, t2, a6
    lw a6, 24(sp)
    sw t2, 8(a7)
    add a6, a6, a2
    mul t1, a4, a1
    mulh a2, a4, a1
    srli t1, t1, 6
    add a6, a6, t1
    slli t1, t0, 16
    srli t1, t1, 6
    add a6, a6, t1
    srai t0, t0, 16
    add a2, a2, t0
    srai t0, a6, 26
    add a2, a2, t0
    slli a6, a6, 6
    lw t0, 12(a5)
    srli a6, a6, 3
    sub a6, a6, t0
    sw a6, 12(a7)
    lw a6, 20(sp)
    mul t0, a0, a1
    add a6, a6, a2
    mulh a2, a0, a1
    srli t0, t0, 6
    add a6, a6, t0
    slli t0, a4, 16
    srli t0, t0, 6
    add a6, a6, t0
    srai a4, a4, 16
    add a2, a2, a4
    srai a4, a6, 26
    add a2, a2, a4
    slli a6, a6, 6
    lw a4, 16(a5)
    srli a6, a6, 3
    sub a6, a6, a4
    add s6, s6, a2
    lw a2, 16(sp)
    sw a6, 16(a7)
    mul a6, a2, a1
    mulh a4, a2, a1
    srli a6, a6, 6
    add s6, s6, a6
    slli a6, a0, 16
    srli a6, a6, 6
    add s6, s6, a6
    srai a0, a0, 16
    add a4, a4, a0
    srai a0, s6, 26
    add a4, a4, a0
    slli s6, s6, 6
    lw a0, 20(a5)
    srli s6, s6, 3
    sub s6, s6, a0
    sw s6, 20(a7)
    lw a0, 12(sp)
    add s7, s7, a4
    mul a6, a0, a1
    mulh a4, a0, a1
    srli a6, a6, 6
    add s7, s7, a6
    slli a6, a2, 16
    srli a6, a6, 6
    add s7, s7, a6
    srai a2, a2, 16
    add a4, a4, a2
    srai a2, s7, 26
    add a4, a4, a2
    slli s7, s7, 6
    lw a2, 24(a5)
    srli s7, s7, 3
    sub s7, s7, a2
    sw s7, 24(a7)
    lw a2, 8(sp)
    add s8, s8, a4
    mul a6, a2, a1
    mulh a4, a2, a1
    srli a6, a6, 6
    add s8, s8, a6
    slli a6, a0, 16
    srli a6, a6, 6
    add s8, s8, a6
    srai a0, a0, 16
    add a4, a4, a0
    srai a0, s8, 26
    add a4, a4, a0
    slli s8, s8, 6
    lw a0, 28(a5)
    srli s8, s8, 3
    sub s8, s8, a0
    sw s8, 28(a7)
    add s9, s9, a4
    mulh a0, a3, a1
    mul a3, a3, a1
    slli a1, a2, 16
    srli a3, a3, 6
    add s9, s9, a3
    srli a1, a1, 6
    add s9, s9, a1
    srai a2, a2, 16
    add a0, a0, a2
    srai a1, s9, 26
    add a0, a0, a1
    slli s9, s9, 6
    lw a1, 32(a5)
    srli s9, s9, 3
    sub s9, s9, a1
    sw s9, 32(a7)
    add ra, ra, a0
    lw a0, 36(a5)
    slli ra, ra, 3
    sub ra, ra, a0
    sw ra, 36(a7)
    lw ra, 32(sp)
    lw s0, 28(sp)
    addi sp, sp, 48
    ret
.size msecp_rv32_10x26_mul_sub, . - msecp_rv32_10x26_mul_sub

// r = ab − cd
.section MSECP_HOT_CODE(msecp_rv32_10x26_mul_sub_mul), "ax", %progbits
.global msecp_rv32_10x26_mul_sub_mul
.type msecp_rv32_10x26_mul_sub_mul, %function
.balign 4
msecp_rv32_10x26_mul_sub_mul:
    addi sp, sp, -112
    sw s0, 104(sp)
    sw ra, 108(sp)
    lw a5, 0(a3)
    lw a6, 4(a3)
    lw a7, 4(a4)
    lw t0, 0(a4)
    sub t1, a5, a6
    sub t2, a7, t0
    mulh t3, t1, t2
    mul t1, t1, t2
    lw t2, 8(a3)
    lw t4, 8(a4)
    sub t5, a5, t2
    sub t6, t4, t0
    mulh s1, t5, t6
    mul t5, t5, t6
    srli t1, t1, 6
    srli t5, t5, 6
    add t3, t3, t5
    lw t5, 12(a3)
    lw t6, 12(a4)
    sub s2, a5, t5
    sub s3, t6, t0
    mulh s4, s2, s3
    mul s2, s2, s3
    srli s2, s2, 6
    add s1, s1, s2
    lw s2, 16(a3)
    lw s3, 16(a4)
    sub s5, a5, s2
    sub s6, s3, t0
    mulh s7, s5, s6
    mul s5, s5, s6
    sub s6, t4, a7
    srli s5, s5, 6
    add s4, s4, s5
    sub s5, a6, t2
    mulh s8, s5, s6
    mul s5, s5, s6
    add s4, s4, s8
    srli s5, s5, 6
    add s1, s1, s5
    sub s5, a6, t5
    sub s6, t6, a7
    mulh s8, s5, s6
    mul s5, s5, s6
    add s7, s7, s8
    srli s5, s5, 6
    add s4, s4, s5
    sub s5, a6, s2
    sub s6, s3, a7
    mulh s8, s5, s6
    mul s5, s5, s6
    sub s6, t6, t4
    srli s5, s5, 6
    add s7, s7, s5
    sub s5, t2, t5
    mulh s9, s5, s6
    mul s5, s5, s6
    add s8, s8, s9
    srli s5, s5, 6
    add s7, s7, s5
    sub s5, t2, s2
    sub s6, s3, t4
    mulh s9, s5, s6
    mul s5, s5, s6
    sub s6, s3, t6
    srli s5, s5, 6
    add s8, s8, s5
    sub s5, t5, s2
    mulh s10, s5, s6
    mul s5, s5, s6
    mul s6, a5, t0
    srli s5, s5, 6
    add s9, s9, s5
    mulh s5, a5, t0
    srli s6, s6, 6
    mul s0, a6, a7
    mulh s11, a6, a7
    srli s0, s0, 6
    add s5, s5, s0
    add s5, s5, s6
    mul ra, t2, t4
    mulh s0, t2, t4
    srli ra, ra, 6
    add s11, s11, ra
    add s11, s11, s5
    sw a0, 0(sp)
    mul a0, t5, t6
    mulh ra, t5, t6
    srli a0, a0, 6
    add s0, s0, a0
    mulh a0, s2, s3
    mul s3, s3, s2
    add s0, s0, s11
    srli s3, s3, 6
    add ra, ra, s3
    add ra, ra, s0
    add s3, a0, ra
    sub t6, s3, s6
    add s7, s7, t6
    sub t6, s3, s5
    add s8, s8, t6
    add t1, t1, s5
    sub t6, s3, s11
    add s9, s9, t6
    add t3, t3, s11
    sub s3, s3, s0
    add s10, s10, s3
    add s1, s1, s0
    add s4, s4, ra
    lw t6, 20(a3)
    lw s3, 24(a3)
    lw s5, 24(a4)
    lw s11, 20(a4)
    sub s0, t6, s3
    sub ra, s5, s11
    mulh t4, s0, ra
    mul s0, s0, ra
    add s9, s9, t4
    srli s0, s0, 6
    add s8, s8, s0
    lw t4, 28(a3)
    lw s0, 28(a4)
    sub ra, t6, t4
    sub a7, s0, s11
    mulh t0, ra, a7
    mul ra, ra, a7
    add s10, s10, t0
    srli ra, ra, 6
    add s9, s9, ra
    lw a7, 32(a3)
    lw t0, 32(a4)
    sub ra, t6, a7
    sub s2, t0, s11
    mulh t5, ra, s2
    mul ra, ra, s2
    add a0, a0, t5
    srli ra, ra, 6
    add s10, s10, ra
    lw t5, 36(a3)
    lw s2, 36(a4)
    sub ra, t6, t5
    sub t2, s2, s11
    mulh a6, ra, t2
    mul ra, ra, t2
    sub t2, s3, t4
    srli ra, ra, 6
    add a0, a0, ra
    sub ra, s0, s5
    mulh a5, t2, ra
    mul t2, t2, ra
    add a0, a0, a5
    srli t2, t2, 6
    add s10, s10, t2
    sub a5, s3, a7
    sub t2, t0, s5
    mulh ra, a5, t2
    mul a5, a5, t2
    add a6, a6, ra
    srli a5, a5, 6
    add a0, a0, a5
    sub a5, s3, t5
    sub t2, s2, s5
    mulh ra, a5, t2
    mul a5, a5, t2
    sub t2, t0, s0
    srli a5, a5, 6
    add a6, a6, a5
    sub a5, t4, a7
    sw a2, 4(sp)
    mulh a2, a5, t2
    mul a5, a5, t2
    add ra, ra, a2
    srli a5, a5, 6
    add a6, a6, a5
    sub a2, t4, t5
    sub a5, s2, s0
    mulh t2, a2, a5
    mul a2, a2, a5
    sub a5, s2, t0
    srli a2, a2, 6
    add ra, ra, a2
    sub a2, a7, t5
    sw a1, 8(sp)
    mulh a1, a2, a5
    mul a2, a2, a5
    mul a5, t6, s11
    srli a2, a2, 6
    add t2, t2, a2
    mulh a2, t6, s11
    mulh s11, s3, s5
    mul s5, s5, s3
    srli a5, a5, 6
    srli s5, s5, 6
    add a2, a2, s5
    mulh s5, t4, s0
    mul s0, s0, t4
    add a2, a2, a5
    srli s0, s0, 6
    add s11, s11, s0
    mulh s0, a7, t0
    mul t0, t0, a7
    add s11, s11, a2
    srli t0, t0, 6
    add s5, s5, t0
    mulh t0, t5, s2
    mul s2, s2, t5
    add s5, s5, s11
    srli s2, s2, 6
    add s0, s0, s2
    add s0, s0, s5
    add s2, t0, s0
    sub t5, s2, a5
    add a6, a6, t5
    add s7, s7, a5
    sub a5, s2, a2
    add ra, ra, a5
    add s8, s8, a2
    sub a2, s2, s11
    add t2, t2, a2
    add s9, s9, s11
    sub s2, s2, s5
    add a1, a1, s2
    add s10, s10, s5
    add a0, a0, s0
    add a2, t0, a0
    add a5, a1, s10
    add t5, t2, s9
    add s2, ra, s8
    add s5, a6, s7
    add a0, a0, s4
    add s10, s10, s1
    add s9, s9, t3
    add s8, s8, t1
    add s7, s7, s6
    lw s11, 0(a3)
    lw s0, 4(a3)
    sub s11, s11, t6
    sub s0, s0, s3
    lw t6, 8(a3)
    lw s3, 12(a3)
    sub t6, t6, t4
    sub s3, s3, a7
    sw t0, 12(sp)
    sw a1, 16(sp)
    lw a7, 16(a3)
    lw t4, 36(a3)
    lw t0, 0(a4)
    lw a1, 20(a4)
    sub a7, a7, t4
    sub t0, t0, a1
    sw t2, 20(sp)
    lw a1, 4(a4)
    lw a3, 24(a4)
    lw t4, 8(a4)
    lw t2, 28(a4)
    sub a1, a1, a3
    sub t4, t4, t2
    sw ra, 24(sp)
    sw a6, 28(sp)
    lw a3, 12(a4)
    lw t2, 32(a4)
    lw ra, 16(a4)
    lw a6, 36(a4)
    sub a3, a3, t2
    sub ra, ra, a6
    sub a4, s11, s0
    sub a6, a1, t0
    mulh t2, a4, a6
    mul a4, a4, a6
    sub s9, s9, t2
    srli a4, a4, 6
    sub s8, s8, a4
    sub a4, s11, t6
    sub a6, t4, t0
    mulh t2, a4, a6
    mul a4, a4, a6
    sub s10, s10, t2
    srli a4, a4, 6
    sub s9, s9, a4
    sub a4, s11, s3
    sub a6, a3, t0
    mulh t2, a4, a6
    mul a4, a4, a6
    sub a0, a0, t2
    srli a4, a4, 6
    sub s10, s10, a4
    sub a4, s11, a7
    sub a6, ra, t0
    mulh t2, a4, a6
    mul a4, a4, a6
    sub s5, s5, t2
    srli a4, a4, 6
    sub a0, a0, a4
    sub a4, s0, t6
    sub a6, t4, a1
    mulh t2, a4, a6
    mul a4, a4, a6
    sub a0, a0, t2
    srli a4, a4, 6
    sub s10, s10, a4
    sub a4, s0, s3
    sub a6, a3, a1
    mulh t2, a4, a6
    mul a4, a4, a6
    sub s5, s5, t2
    srli a4, a4, 6
    sub a0, a0, a4
    sub a4, s0, a7
    sub a6, ra, a1
    mulh t2, a4, a6
    mul a4, a4, a6
    sub s2, s2, t2
    srli a4, a4, 6
    sub s5, s5, a4
    sub a4, t6, s3
    sub a6, a3, t4
    mulh t2, a4, a6
    mul a4, a4, a6
    sub s2, s2, t2
    srli a4, a4, 6
    sub s5, s5, a4
    sub a4, t6, a7
    sub a6, ra, t4
    mulh t2, a4, a6
    mul a4, a4, a6
    sub t5, t5, t2
    srli a4, a4, 6
    sub s2, s2, a4
    sub a4, s3, a7
    sub a6, ra, a3
    mulh t2, a4, a6
    mul a4, a4, a6
    sub a5, a5, t2
    srli a4, a4, 6
    sub t5, t5, a4
    mulh a4, s11, t0
    mul s11, s11, t0
    mulh a6, s0, a1
    mul s0, s0, a1
    srli s11, s11, 6
    srli s0, s0, 6
    add a4, a4, s0
    mulh a1, t6, t4
    mul t6, t6, t4
    add a4, a4, s11
    srli t6, t6, 6
    add a6, a6, t6
    mulh t0, s3, a3
    mul s3, s3, a3
    add a6, a6, a4
    srli s3, s3, 6
    add a1, a1, s3
    mulh a3, a7, ra
    mul a7, a7, ra
    add a1, a1, a6
    srli a7, a7, 6
    add t0, t0, a7
    add t0, t0, a1
    add a7, a3, t0
    sub t2, a7, s11
    sub s5, s5, t2
    sub s7, s7, s11
    sub t2, a7, a4
    sub s2, s2, t2
    sub s8, s8, a4
    sub a4, a7, a6
    sub t5, t5, a4
    sub s9, s9, a6
    sub a7, a7, a1
    sub a5, a5, a7
    sub s10, s10, a1
    sub a2, a2, a3
    sub a0, a0, t0
    srai a1, s10, 26
    add a0, a0, a1
    li a1, 67108863
    and s10, s10, a1
    srai a3, a0, 26
    add s5, s5, a3
    and a0, a0, a1
    srai a3, s5, 26
    and s5, s5, a1
    lw a1, 8(sp)
    add s2, s2, a3
    lw a3, 0(a1)
    lw a4, 4(a1)
    lw a7, 4(sp)
    sub a6, a3, a4
    lw t0, 4(a7)
    lw t2, 0(a7)
    sw a2, 32(sp)
    sub t4, t0, t2
    mulh t6, a6, t4
    mul a6, a6, t4
    lw t4, 8(a1)
    srli a6, a6, 6
    lw s3, 8(a7)
    sub s11, a3, t4
    sub s0, s3, t2
    mulh ra, s11, s0
    mul s11, s11, s0
    sw a5, 36(sp)
    srli s11, s11, 6
    add t6, t6, s11
    lw s11, 12(a1)
    lw s0, 12(a7)
    sub a2, a3, s11
    sub a5, s0, t2
    sw t5, 40(sp)
    mulh t5, a2, a5
    mul a2, a2, a5
    sw s2, 44(sp)
    srli a2, a2, 6
    add ra, ra, a2
    lw a2, 16(a1)
    lw a5, 16(a7)
    sub s2, a3, a2
    sw s5, 48(sp)
    sub s5, a5, t2
    sw a0, 52(sp)
    mulh a0, s2, s5
    mul s2, s2, s5
    sub s5, s3, t0
    srli s2, s2, 6
    add t5, t5, s2
    sub s2, a4, t4
    sw s10, 56(sp)
    mulh s10, s2, s5
    mul s2, s2, s5
    add t5, t5, s10
    srli s2, s2, 6
    add ra, ra, s2
    sub s2, a4, s11
    sub s5, s0, t0
    mulh s10, s2, s5
    mul s2, s2, s5
    add a0, a0, s10
    srli s2, s2, 6
    add t5, t5, s2
    sub s2, a4, a2
    sub s5, a5, t0
    mulh s10, s2, s5
    mul s2, s2, s5
    sub s5, s0, s3
    srli s2, s2, 6
    add a0, a0, s2
    sub s2, t4, s11
    sw s9, 60(sp)
    mulh s9, s2, s5
    mul s2, s2, s5
    add s10, s10, s9
    srli s2, s2, 6
    add a0, a0, s2
    sub s2, t4, a2
    sub s5, a5, s3
    mulh s9, s2, s5
    mul s2, s2, s5
    sub s5, a5, s0
    srli s2, s2, 6
    add s10, s10, s2
    sub s2, s11, a2
    sw s8, 64(sp)
    mulh s8, s2, s5
    mul s2, s2, s5
    mul s5, a3, t2
    srli s2, s2, 6
    add s9, s9, s2
    mulh s2, a3, t2
    mulh t2, a4, t0
    mul t0, t0, a4
    srli s5, s5, 6
    srli t0, t0, 6
    add s2, s2, t0
    mulh t0, t4, s3
    mul s3, s3, t4
    add s2, s2, s5
    srli s3, s3, 6
    add t2, t2, s3
    mulh s3, s11, s0
    mul s0, s0, s11
    add t2, t2, s2
    srli s0, s0, 6
    add t0, t0, s0
    mulh s0, a2, a5
    mul a5, a5, a2
    add t0, t0, t2
    srli a5, a5, 6
    add s3, s3, a5
    add s3, s3, t0
    add a5, s0, s3
    sub a2, a5, s5
    add a0, a0, a2
    sub a2, a5, s2
    add s10, s10, a2
    add a6, a6, s2
    sub a2, a5, t2
    add s9, s9, a2
    add t6, t6, t2
    sub a5, a5, t0
    add s8, s8, a5
    add ra, ra, t0
    add t5, t5, s3
    lw a2, 20(a1)
    lw a5, 24(a1)
    lw t0, 24(a7)
    lw t2, 20(a7)
    sub s2, a2, a5
    sub s3, t0, t2
    mulh s11, s2, s3
    mul s2, s2, s3
    add s9, s9, s11
    srli s2, s2, 6
    add s10, s10, s2
    lw s2, 28(a1)
    lw s3, 28(a7)
    sub s11, a2, s2
    sub t4, s3, t2
    mulh a4, s11, t4
    mul s11, s11, t4
    add s8, s8, a4
    srli s11, s11, 6
    add s9, s9, s11
    lw a4, 32(a1)
    lw t4, 32(a7)
    sub s11, a2, a4
    sub a3, t4, t2
    sw s7, 68(sp)
    mulh s7, s11, a3
    mul s11, s11, a3
    add s0, s0, s7
    srli s11, s11, 6
    add s8, s8, s11
    lw a3, 36(a1)
    lw s7, 36(a7)
    sub s11, a2, a3
    sub a7, s7, t2
    mulh a1, s11, a7
    mul s11, s11, a7
    sub a7, a5, s2
    srli s11, s11, 6
    add s0, s0, s11
    sub s11, s3, t0
    sw s4, 72(sp)
    mulh s4, a7, s11
    mul a7, a7, s11
    add s0, s0, s4
    srli a7, a7, 6
    add s8, s8, a7
    sub a7, a5, a4
    sub s4, t4, t0
    mulh s11, a7, s4
    mul a7, a7, s4
    add a1, a1, s11
    srli a7, a7, 6
    add s0, s0, a7
    sub a7, a5, a3
    sub s4, s7, t0
    mulh s11, a7, s4
    mul a7, a7, s4
    sub s4, t4, s3
    srli a7, a7, 6
    add a1, a1, a7
    sub a7, s2, a4
    sw s1, 76(sp)
    mulh s1, a7, s4
    mul a7, a7, s4
    add s11, s11, s1
    srli a7, a7, 6
    add a1, a1, a7
    sub a7, s2, a3
    sub s1, s7, s3
    mulh s4, a7, s1
    mul a7, a7, s1
    sub s1, s7, t4
    srli a7, a7, 6
    add s11, s11, a7
    sub a7, a4, a3
    sw t3, 80(sp)
    mulh t3, a7, s1
    mul a7, a7, s1
    mul s1, a2, t2
    srli a7, a7, 6
    add s4, s4, a7
    mulh a7, a2, t2
    srli s1, s1, 6
    sw t1, 84(sp)
    sw s6, 88(sp)
    mul s6, a5, t0
    mulh t1, a5, t0
    srli s6, s6, 6
    add a7, a7, s6
    mulh s6, s2, s3
    mul s3, s3, s2
    add a7, a7, s1
    srli s3, s3, 6
    add t1, t1, s3
    mulh s3, a4, t4
    mul t4, t4, a4
    add t1, t1, a7
    srli t4, t4, 6
    add s6, s6, t4
    mulh t4, a3, s7
    mul s7, s7, a3
    add s6, s6, t1
    srli s7, s7, 6
    add s3, s3, s7
    add s3, s3, s6
    add s7, t4, s3
    sub t0, s7, s1
    add a1, a1, t0
    add a0, a0, s1
    sub t0, s7, a7
    add s11, s11, t0
    add s10, s10, a7
    sub a7, s7, t1
    add s4, s4, a7
    add s9, s9, t1
    sub s7, s7, s6
    add t3, t3, s7
    add s8, s8, s6
    add s0, s0, s3
    add a7, t4, s0
    add t0, t3, s8
    add t1, s4, s9
    add s1, s11, s10
    add s3, a1, a0
    add s0, s0, t5
    add s8, s8, ra
    add s9, s9, t6
    add s10, s10, a6
    add a0, a0, s5
    lw s6, 8(sp)
    sw t4, 92(sp)
    lw s7, 0(s6)
    lw t4, 4(s6)
    sub s7, s7, a2
    sub t4, t4, a5
    lw a2, 8(s6)
    lw a5, 12(s6)
    sub a2, a2, s2
    sub a5, a5, a4
    lw a4, 16(s6)
    sw t3, 8(sp)
    sub a4, a4, a3
    lw a3, 4(sp)
    sw s4, 96(sp)
    lw s2, 0(a3)
    lw s6, 4(a3)
    lw t3, 24(a3)
    sub s2, s2, t2
    sub s6, s6, t3
    sw s11, 100(sp)
    lw t2, 8(a3)
    lw t3, 28(a3)
    lw s4, 12(a3)
    lw s11, 32(a3)
    sub t2, t2, t3
    sub s4, s4, s11
    lw t3, 16(a3)
    lw s11, 36(a3)
    sub a3, s7, t4
    sub t3, t3, s11
    sub s11, s6, s2
    sw a1, 4(sp)
    mulh a1, a3, s11
    mul a3, a3, s11
    sub s9, s9, a1
    srli a3, a3, 6
    sub s10, s10, a3
    sub a1, s7, a2
    sub a3, t2, s2
    mulh s11, a1, a3
    mul a1, a1, a3
    sub s8, s8, s11
    srli a1, a1, 6
    sub s9, s9, a1
    sub a1, s7, a5
    sub a3, s4, s2
    mulh s11, a1, a3
    mul a1, a1, a3
    sub s0, s0, s11
    srli a1, a1, 6
    sub s8, s8, a1
    sub a1, s7, a4
    sub a3, t3, s2
    mulh s11, a1, a3
    mul a1, a1, a3
    sub s3, s3, s11
    srli a1, a1, 6
    sub s0, s0, a1
    sub a1, t4, a2
    sub a3, t2, s6
    mulh s11, a1, a3
    mul a1, a1, a3
    sub s0, s0, s11
    srli a1, a1, 6
    sub s8, s8, a1
    sub a1, t4, a5
    sub a3, s4, s6
    mulh s11, a1, a3
    mul a1, a1, a3
    sub s3, s3, s11
    srli a1, a1, 6
    sub s0, s0, a1
    sub a1, t4, a4
    sub a3, t3, s6
    mulh s11, a1, a3
    mul a1, a1, a3
    sub s1, s1, s11
    srli a1, a1, 6
    sub s3, s3, a1
    sub a1, a2, a5
    sub a3, s4, t2
    mulh s11, a1, a3
    mul a1, a1, a3
    sub s1, s1, s11
    srli a1, a1, 6
    sub s3, s3, a1
    sub a1, a2, a4
    sub a3, t3, t2
    mulh s11, a1, a3
    mul a1, a1, a3
    sub t1, t1, s11
    srli a1, a1, 6
    sub s1, s1, a1
    sub a1, a5, a4
    sub a3, t3, s4
    mulh s11, a1, a3
    mul a1, a1, a3
    sub t0, t0, s11
    srli a1, a1, 6
    sub t1, t1, a1
    mulh a1, s7, s2
    mul s7, s7, s2
    mulh a3, t4, s6
    mul t4, t4, s6
    srli s7, s7, 6
    srli t4, t4, 6
    add a1, a1, t4
    mulh t4, a2, t2
    mul a2, a2, t2
    add a1, a1, s7
    srli a2, a2, 6
    add a3, a3, a2
    mulh a2, a5, s4
    mul a5, a5, s4
    add a3, a3, a1
    srli a5, a5, 6
    add t4, t4, a5
    mulh a5, a4, t3
    mul a4, a4, t3
    add t4, t4, a3
    srli a4, a4, 6
    add a2, a2, a4
    add a2, a2, t4
    add a4, a5, a2
    sub t2, a4, s7
    sub s3, s3, t2
    sub a0, a0, s7
    sub t2, a4, a1
    sub s1, s1, t2
    sub s10, s10, a1
    sub a1, a4, a3
    sub t1, t1, a1
    sub s9, s9, a3
    sub a4, a4, t4
    sub t0, t0, a4
    sub s8, s8, t4
    sub a7, a7, a5
    sub s0, s0, a2
    lw a1, 88(sp)
    lw a2, 84(sp)
    sub s5, s5, a1
    sub a6, a6, a2
    lw a1, 80(sp)
    lw a2, 76(sp)
    sub t6, t6, a1
    sub ra, ra, a2
    lw a1, 72(sp)
    lw a2, 68(sp)
    sub t5, t5, a1
    sub a0, a0, a2
    lw a1, 64(sp)
    lw a2, 60(sp)
    sub s10, s10, a1
    sub s9, s9, a2
    lw a1, 56(sp)
    lw a2, 52(sp)
    sub s8, s8, a1
    sub s0, s0, a2
    lw a1, 48(sp)
    lw a2, 44(sp)
    sub s3, s3, a1
    sub s1, s1, a2
    lw a1, 40(sp)
    lw a2, 36(sp)
    sub t1, t1, a1
    sub t0, t0, a2
    lw a1, 32(sp)
    lw a2, 4(sp)
    lw a3, 28(sp)
    sub a7, a7, a1
    sub a2, a2, a3
    lw a1, 100(sp)
    lw a3, 24(sp)
    lw a4, 96(sp)
    lw a5, 20(sp)
    sub a1, a1, a3
    sub a4, a4, a5
    lw a3, 8(sp)
    lw a5, 16(sp)
    lw t2, 92(sp)
    lw t3, 12(sp)
    sub a3, a3, a5
    sub t2, t2, t3
    li a5, 1000448
    mul t4, t2, a5
    mulh t3, t2, a5
    srli t4, t4, 6
    add s0, s0, t4
    slli t4, a3, 16
    srli t4, t4, 6
    add s0, s0, t4
    srai t4, a3, 16
    add t3, t3, t4
    slli t2, t2, 10
    add t3, t3, t2
    add s3, s3, t3
    srai t2, s0, 22
    li t3, 977
    mul t3, t3, t2
    slli t2, t2, 6
    add s5, s5, t3
    add a6, a6, t2
    li t2, 4194303
    and s0, s0, t2
    mul t3, s3, a5
    mulh t2, s3, a5
    srli t3, t3, 6
    add s5, s5, t3
    srai t3, s5, 26
    add t2, t2, t3
    slli s5, s5, 6
    srli s5, s5, 3
    lw t3, 0(sp)
    add a6, a6, t2
    sw s5, 0(t3)
    mul t4, s1, a5
    mulh t2, s1, a5
    srli t4, t4, 6
    add a6, a6, t4
    slli t4, s3, 16
    srli t4, t4, 6
    add a6, a6, t4
    srai s3, s3, 16
    add t2, t2, s3
    srai t4, a6, 26
    add t2, t2, t4
    slli a6, a6, 6
    srli a6, a6, 3
    sw a6, 4(t3)
    add t6, t6, t2
    mul t2, t1, a5
    mulh a6, t1, a5
    srli t2, t2, 6
    add t6, t6, t2
    slli t2, s1, 16
    srli t2, t2, 6
    add t6, t6, t2
    srai s1, s1, 16
    add a6, a6, s1
    srai t2, t6, 26
    add a6, a6, t2
    slli t6, t6, 6
    srli t6, t6, 3
    sw t6, 8(t3)
    add ra, ra, a6
    mul t2, t0, a5
    mulh a6, t0, a5
    srli t2, t2, 6
    add ra, ra, t2
    slli t2, t1, 16
    srli t2, t2, 6
    add ra, ra, t2
    srai t1, t1, 16
    add a6, a6, t1
    srai t1, ra, 26
    add a6, a6, t1
    slli ra, ra, 6
    srli ra, ra, 3
    sw ra, 12(t3)
    add t5, t5, a6
    mul t1, a7, a5
    mulh a6, a7, a5
    srli t1, t1, 6
    add t5, t5, t1
    slli t1, t0, 16
    srli t1, t1, 6
    add t5, t5, t1
    srai t0, t0, 16
    add a6, a6, t0
    srai t0, t5, 26
    add a6, a6, t0
    slli t5, t5, 6
    srli t5, t5, 3
    sw t5, 16(t3)
    add a0, a0, a6
    mul t0, a2, a5
    mulh a6, a2, a5
    srli t0, t0, 6
    add a0, a0, t0
    slli t0, a7, 16
    srli t0, t0, 6
    add a0, a0, t0
    srai a7, a7, 16
    add a6, a6, a7
    srai a7, a0, 26
    add a6, a6, a7
    slli a0, a0, 6
    srli a0, a0, 3
    sw a0, 20(t3)
    add s10, s10, a6
    mul a6, a1, a5
    mulh a0, a1, a5
    srli a6, a6, 6
    add s10, s10, a6
    slli a6, a2, 16
    srli a6, a6, 6
    add s10, s10, a6
    srai a2, a2, 16
    add a0, a0, a2
    srai a2, s10, 26
    add a0, a0, a2
    slli s10, s10, 6
    srli s10, s10, 3
    sw s10, 24(t3)
    add s9, s9, a0
    mul a2, a4, a5
    mulh a0, a4, a5
    srli a2, a2, 6
    add s9, s9, a2
    slli a2, a1, 16
    srli a2, a2, 6
    add s9, s9, a2
    srai a1, a1, 16
    add a0, a0, a1
    srai a1, s9, 26
    add a0, a0, a1
    slli s9, s9, 6
    srli s9, s9, 3
    sw s9, 28(t3)
    add s8, s8, a0
    mulh a0, a3, a5
    mul a3, a3, a5
    slli a1, a4, 16
    srli a3, a3, 6
    add s8, s8, a3
    srli a1, a1, 6
    add s8, s8, a1
    srai a4, a4, 16
    add a0, a0, a4
    srai a1, s8, 26
    add a0, a0, a1
    slli s8, s8, 6
    srli s8, s8, 3
    sw s8, 32(t3)
    add s0, s0, a0
    slli s0, s0, 3
    sw s0, 36(t3)
    lw ra, 108(sp)
    lw s0, 104(sp)
    addi sp, sp, 112
    ret
.size msecp_rv32_10x26_mul_sub_mul, . - msecp_rv32_10x26_mul_sub_mul

// r = ab − c²
.section MSECP_HOT_CODE(msecp_rv32_10x26_mul_sub_sqr), "ax", %progbits
.global msecp_rv32_10x26_mul_sub_sqr
.type msecp_rv32_10x26_mul_sub_sqr, %function
.balign 4
msecp_rv32_10x26_mul_sub_sqr:
    addi sp, sp, -112
    sw s0, 104(sp)
    sw ra, 108(sp)
    lw a4, 0(a3)
    lw t0, 4(a3)
    mulh a5, a4, a4
    mul a6, a4, a4
    slli a7, a4, 1
    mul t2, a7, t0
    mulh t1, a7, t0
    srli t2, t2, 6
    add a5, a5, t2
    lw t2, 8(a3)
    srli a6, a6, 6
    mul t4, a7, t2
    mulh t3, a7, t2
    srli t4, t4, 6
    add t1, t1, t4
    lw t4, 12(a3)
    mul s2, t0, t0
    mul t6, a7, t4
    mulh t5, a7, t4
    srli t6, t6, 6
    add t3, t3, t6
    lw t6, 16(a3)
    srli s2, s2, 6
    mulh s1, a7, t6
    mul a7, a7, t6
    srli a7, a7, 6
    add t5, t5, a7
    mulh a7, t0, t0
    add t1, t1, s2
    add t3, t3, a7
    slli a7, t0, 1
    mul s3, a7, t2
    mulh s2, a7, t2
    srli s3, s3, 6
    add t3, t3, s3
    add t5, t5, s2
    mul s3, a7, t4
    mulh s2, a7, t4
    srli s3, s3, 6
    add t5, t5, s3
    add s1, s1, s2
    mulh s2, a7, t6
    mul a7, a7, t6
    mul s3, t2, t2
    srli a7, a7, 6
    add s1, s1, a7
    mulh a7, t2, t2
    srli s3, s3, 6
    add t5, t5, s3
    add s1, s1, a7
    slli a7, t2, 1
    mul s4, a7, t4
    mulh s3, a7, t4
    srli s4, s4, 6
    add s1, s1, s4
    add s2, s2, s3
    mulh s3, a7, t6
    mul a7, a7, t6
    mul s4, t4, t4
    srli a7, a7, 6
    add s2, s2, a7
    mulh a7, t4, t4
    srli s4, s4, 6
    add s2, s2, s4
    add s3, s3, a7
    slli a7, t4, 1
    mulh s4, a7, t6
    mul a7, a7, t6
    mul s5, t6, t6
    srli a7, a7, 6
    add s3, s3, a7
    srli s5, s5, 6
    add s4, s4, s5
    lw s5, 20(a3)
    mulh a7, t6, t6
    mul s7, s5, s5
    mulh s6, s5, s5
    srli s7, s7, 6
    add s1, s1, s7
    add s2, s2, s6
    lw s7, 24(a3)
    slli s6, s5, 1
    mul s9, s6, s7
    mulh s8, s6, s7
    srli s9, s9, 6
    add s3, s3, s8
    lw s8, 28(a3)
    add s2, s2, s9
    mul s10, s6, s8
    mulh s9, s6, s8
    srli s10, s10, 6
    add s4, s4, s9
    lw s9, 32(a3)
    add s3, s3, s10
    mul s11, s6, s9
    mulh s10, s6, s9
    srli s11, s11, 6
    add a7, a7, s10
    lw s10, 36(a3)
    add s4, s4, s11
    mulh s11, s6, s10
    mul s6, s6, s10
    mul s0, s7, s7
    srli s6, s6, 6
    add a7, a7, s6
    mulh s6, s7, s7
    srli s0, s0, 6
    add s3, s3, s0
    add s4, s4, s6
    slli s6, s7, 1
    mul ra, s6, s8
    mulh s0, s6, s8
    srli ra, ra, 6
    add s4, s4, ra
    add a7, a7, s0
    mul ra, s6, s9
    mulh s0, s6, s9
    srli ra, ra, 6
    add a7, a7, ra
    add s11, s11, s0
    mulh s0, s6, s10
    mul s6, s6, s10
    mul ra, s8, s8
    srli s6, s6, 6
    add s11, s11, s6
    mulh s6, s8, s8
    srli ra, ra, 6
    add a7, a7, ra
    add s11, s11, s6
    slli s6, s8, 1
    mul a3, s6, s9
    mulh ra, s6, s9
    srli a3, a3, 6
    add s11, s11, a3
    mulh a3, s6, s10
    mul s6, s6, s10
    add s0, s0, ra
    srli s6, s6, 6
    add s0, s0, s6
    mul ra, s9, s9
    mulh s6, s9, s9
    srli ra, ra, 6
    add s0, s0, ra
    add a3, a3, s6
    slli s6, s9, 1
    mulh ra, s6, s10
    mul s6, s6, s10
    sw a0, 0(sp)
    srli s6, s6, 6
    add a3, a3, s6
    mul a0, s10, s10
    mulh s6, s10, s10
    srli a0, a0, 6
    add ra, ra, a0
    add a0, s6, a7
    sw s6, 4(sp)
    add s6, ra, s4
    sw ra, 8(sp)
    add ra, a3, s3
    sw a3, 12(sp)
    add a3, s0, s2
    sw s0, 16(sp)
    add s0, s11, s1
    add a7, a7, t5
    add s4, s4, t3
    add s3, s3, t1
    add s2, s2, a5
    add s1, s1, a6
    sub a4, a4, s5
    sub t0, t0, s7
    sub t2, t2, s8
    sub t4, t4, s9
    sub t6, t6, s10
    mul s7, a4, a4
    mulh s5, a4, a4
    srli s7, s7, 6
    sub s1, s1, s7
    sub s2, s2, s5
    slli a4, a4, 1
    mul s7, a4, t0
    mulh s5, a4, t0
    srli s7, s7, 6
    sub s2, s2, s7
    sub s3, s3, s5
    mul s7, a4, t2
    mulh s5, a4, t2
    srli s7, s7, 6
    sub s3, s3, s7
    sub s4, s4, s5
    mul s7, a4, t4
    mulh s5, a4, t4
    srli s7, s7, 6
    sub s4, s4, s7
    sub a7, a7, s5
    mulh s5, a4, t6
    mul a4, a4, t6
    sub s0, s0, s5
    srli a4, a4, 6
    sub a7, a7, a4
    mul s5, t0, t0
    mulh a4, t0, t0
    srli s5, s5, 6
    sub s3, s3, s5
    sub s4, s4, a4
    slli t0, t0, 1
    mul s5, t0, t2
    mulh a4, t0, t2
    srli s5, s5, 6
    sub s4, s4, s5
    sub a7, a7, a4
    mul s5, t0, t4
    mulh a4, t0, t4
    srli s5, s5, 6
    sub a7, a7, s5
    sub s0, s0, a4
    mulh a4, t0, t6
    mul t0, t0, t6
    sub a3, a3, a4
    srli t0, t0, 6
    sub s0, s0, t0
    mul t0, t2, t2
    mulh a4, t2, t2
    srli t0, t0, 6
    sub a7, a7, t0
    sub s0, s0, a4
    slli t2, t2, 1
    mul t0, t2, t4
    mulh a4, t2, t4
    srli t0, t0, 6
    sub s0, s0, t0
    sub a3, a3, a4
    mulh a4, t2, t6
    mul t2, t2, t6
    sub ra, ra, a4
    srli t2, t2, 6
    sub a3, a3, t2
    mul t0, t4, t4
    mulh a4, t4, t4
    srli t0, t0, 6
    sub a3, a3, t0
    sub ra, ra, a4
    slli t4, t4, 1
    mulh a4, t4, t6
    mul t4, t4, t6
    sub s6, s6, a4
    srli t4, t4, 6
    sub ra, ra, t4
    mulh a4, t6, t6
    mul t6, t6, t6
    sub a0, a0, a4
    srli t6, t6, 6
    sub s6, s6, t6
    srai a4, s4, 26
    add a7, a7, a4
    li a4, 67108863
    and s4, s4, a4
    srai t0, a7, 26
    add s0, s0, t0
    and a7, a7, a4
    srai t0, s0, 26
    add a3, a3, t0
    and s0, s0, a4
    lw a4, 0(a1)
    lw t0, 4(a1)
    lw t2, 4(a2)
    lw t4, 0(a2)
    sub t6, a4, t0
    sub s5, t2, t4
    mulh s7, t6, s5
    mul t6, t6, s5
    lw s5, 8(a1)
    srli t6, t6, 6
    lw s8, 8(a2)
    sub s9, a4, s5
    sub s10, s8, t4
    sw s11, 20(sp)
    mulh s11, s9, s10
    mul s9, s9, s10
    sw a0, 24(sp)
    srli s9, s9, 6
    add s7, s7, s9
    lw s9, 12(a1)
    lw s10, 12(a2)
    sub a0, a4, s9
    sw s6, 28(sp)
    sub s6, s10, t4
    sw ra, 32(sp)
    mulh ra, a0, s6
    mul a0, a0, s6
    sw a3, 36(sp)
    srli a0, a0, 6
    add s11, s11, a0
    lw a0, 16(a1)
    lw s6, 16(a2)
    sub a3, a4, a0
    sw s0, 40(sp)
    sub s0, s6, t4
    sw a7, 44(sp)
    mulh a7, a3, s0
    mul a3, a3, s0
    sub s0, s8, t2
    srli a3, a3, 6
    add ra, ra, a3
    sub a3, t0, s5
    sw s4, 48(sp)
    mulh s4, a3, s0
    mul a3, a3, s0
    add ra, ra, s4
    srli a3, a3, 6
    add s11, s11, a3
    sub a3, t0, s9
    sub s4, s10, t2
    mulh s0, a3, s4
    mul a3, a3, s4
    add a7, a7, s0
    srli a3, a3, 6
    add ra, ra, a3
    sub a3, t0, a0
    sub s4, s6, t2
    mulh s0, a3, s4
    mul a3, a3, s4
    sub s4, s10, s8
    srli a3, a3, 6
    add a7, a7, a3
    sub a3, s5, s9
    sw s3, 52(sp)
    mulh s3, a3, s4
    mul a3, a3, s4
    add s0, s0, s3
    srli a3, a3, 6
    add a7, a7, a3
    sub a3, s5, a0
    sub s3, s6, s8
    mulh s4, a3, s3
    mul a3, a3, s3
    sub s3, s6, s10
    srli a3, a3, 6
    add s0, s0, a3
    sub a3, s9, a0
    sw s2, 56(sp)
    mulh s2, a3, s3
    mul a3, a3, s3
    mul s3, a4, t4
    srli a3, a3, 6
    add s4, s4, a3
    mulh a3, a4, t4
    mulh t4, t0, t2
    mul t2, t2, t0
    srli s3, s3, 6
    srli t2, t2, 6
    add a3, a3, t2
    mulh t2, s5, s8
    mul s8, s8, s5
    add a3, a3, s3
    srli s8, s8, 6
    add t4, t4, s8
    mulh s8, s9, s10
    mul s10, s10, s9
    add t4, t4, a3
    srli s10, s10, 6
    add t2, t2, s10
    mulh s10, a0, s6
    mul s6, s6, a0
    add t2, t2, t4
    srli s6, s6, 6
    add s8, s8, s6
    add s8, s8, t2
    add s6, s10, s8
    sub a0, s6, s3
    add a7, a7, a0
    sub a0, s6, a3
    add s0, s0, a0
    add t6, t6, a3
    sub a0, s6, t4
    add s4, s4, a0
    add s7, s7, t4
    sub s6, s6, t2
    add s2, s2, s6
    add s11, s11, t2
    add ra, ra, s8
    lw a0, 20(a1)
    lw a3, 24(a1)
    lw t2, 24(a2)
    lw t4, 20(a2)
    sub s6, a0, a3
    sub s8, t2, t4
    mulh s9, s6, s8
    mul s6, s6, s8
    add s4, s4, s9
    srli s6, s6, 6
    add s0, s0, s6
    lw s6, 28(a1)
    lw s8, 28(a2)
    sub s9, a0, s6
    sub s5, s8, t4
    mulh t0, s9, s5
    mul s9, s9, s5
    add s2, s2, t0
    srli s9, s9, 6
    add s4, s4, s9
    lw t0, 32(a1)
    lw s5, 32(a2)
    sub s9, a0, t0
    sub a4, s5, t4
    sw s1, 60(sp)
    mulh s1, s9, a4
    mul s9, s9, a4
    add s10, s10, s1
    srli s9, s9, 6
    add s2, s2, s9
    lw a4, 36(a1)
    lw s1, 36(a2)
    sub s9, a0, a4
    sw t5, 64(sp)
    sub t5, s1, t4
    sw t3, 68(sp)
    mulh t3, s9, t5
    mul s9, s9, t5
    sub t5, a3, s6
    srli s9, s9, 6
    add s10, s10, s9
    sub s9, s8, t2
    sw t1, 72(sp)
    mulh t1, t5, s9
    mul t5, t5, s9
    add s10, s10, t1
    srli t5, t5, 6
    add s2, s2, t5
    sub t1, a3, t0
    sub t5, s5, t2
    mulh s9, t1, t5
    mul t1, t1, t5
    add t3, t3, s9
    srli t1, t1, 6
    add s10, s10, t1
    sub t1, a3, a4
    sub t5, s1, t2
    mulh s9, t1, t5
    mul t1, t1, t5
    sub t5, s5, s8
    srli t1, t1, 6
    add t3, t3, t1
    sub t1, s6, t0
    sw a5, 76(sp)
    mulh a5, t1, t5
    mul t1, t1, t5
    add s9, s9, a5
    srli t1, t1, 6
    add t3, t3, t1
    sub a5, s6, a4
    sub t1, s1, s8
    mulh t5, a5, t1
    mul a5, a5, t1
    sub t1, s1, s5
    srli a5, a5, 6
    add s9, s9, a5
    sub a5, t0, a4
    sw a6, 80(sp)
    mulh a6, a5, t1
    mul a5, a5, t1
    mul t1, a0, t4
    srli a5, a5, 6
    add t5, t5, a5
    mulh a5, a0, t4
    mulh t4, a3, t2
    mul t2, t2, a3
    srli t1, t1, 6
    srli t2, t2, 6
    add a5, a5, t2
    mulh t2, s6, s8
    mul s8, s8, s6
    add a5, a5, t1
    srli s8, s8, 6
    add t4, t4, s8
    mulh s8, t0, s5
    mul s5, s5, t0
    add t4, t4, a5
    srli s5, s5, 6
    add t2, t2, s5
    mulh s5, a4, s1
    mul s1, s1, a4
    add t2, t2, t4
    srli s1, s1, 6
    add s8, s8, s1
    add s8, s8, t2
    add s1, s5, s8
    sub a4, s1, t1
    add t3, t3, a4
    add a7, a7, t1
    sub a4, s1, a5
    add s9, s9, a4
    add s0, s0, a5
    sub a4, s1, t4
    add t5, t5, a4
    add s4, s4, t4
    sub s1, s1, t2
    add a6, a6, s1
    add s2, s2, t2
    add s10, s10, s8
    add a4, s5, s10
    add a5, a6, s2
    add t1, t5, s4
    add t2, s9, s0
    add t4, t3, a7
    add s10, s10, ra
    add s2, s2, s11
    add s4, s4, s7
    add s0, s0, t6
    add a7, a7, s3
    lw s1, 0(a1)
    lw s8, 4(a1)
    sub s1, s1, a0
    sub s8, s8, a3
    lw a0, 8(a1)
    lw a3, 12(a1)
    sub a0, a0, s6
    sub a3, a3, t0
    sw s5, 84(sp)
    sw a6, 88(sp)
    lw t0, 16(a1)
    lw s6, 36(a1)
    lw s5, 0(a2)
    lw a6, 20(a2)
    sub t0, t0, s6
    sub s5, s5, a6
    sw t5, 92(sp)
    lw a1, 4(a2)
    lw a6, 24(a2)
    lw s6, 8(a2)
    lw t5, 28(a2)
    sub a1, a1, a6
    sub s6, s6, t5
    sw s9, 96(sp)
    sw t3, 100(sp)
    lw a6, 12(a2)
    lw t5, 32(a2)
    lw s9, 16(a2)
    lw t3, 36(a2)
    sub a6, a6, t5
    sub s9, s9, t3
    sub a2, s1, s8
    sub t3, a1, s5
    mulh t5, a2, t3
    mul a2, a2, t3
    sub s4, s4, t5
    srli a2, a2, 6
    sub s0, s0, a2
    sub a2, s1, a0
    sub t3, s6, s5
    mulh t5, a2, t3
    mul a2, a2, t3
    sub s2, s2, t5
    srli a2, a2, 6
    sub s4, s4, a2
    sub a2, s1, a3
    sub t3, a6, s5
    mulh t5, a2, t3
    mul a2, a2, t3
    sub s10, s10, t5
    srli a2, a2, 6
    sub s2, s2, a2
    sub a2, s1, t0
    sub t3, s9, s5
    mulh t5, a2, t3
    mul a2, a2, t3
    sub t4, t4, t5
    srli a2, a2, 6
    sub s10, s10, a2
    sub a2, s8, a0
    sub t3, s6, a1
    mulh t5, a2, t3
    mul a2, a2, t3
    sub s10, s10, t5
    srli a2, a2, 6
    sub s2, s2, a2
    sub a2, s8, a3
    sub t3, a6, a1
    mulh t5, a2, t3
    mul a2, a2, t3
    sub t4, t4, t5
    srli a2, a2, 6
    sub s10, s10, a2
    sub a2, s8, t0
    sub t3, s9, a1
    mulh t5, a2, t3
    mul a2, a2, t3
    sub t2, t2, t5
    srli a2, a2, 6
    sub t4, t4, a2
    sub a2, a0, a3
    sub t3, a6, s6
    mulh t5, a2, t3
    mul a2, a2, t3
    sub t2, t2, t5
    srli a2, a2, 6
    sub t4, t4, a2
    sub a2, a0, t0
    sub t3, s9, s6
    mulh t5, a2, t3
    mul a2, a2, t3
    sub t1, t1, t5
    srli a2, a2, 6
    sub t2, t2, a2
    sub a2, a3, t0
    sub t3, s9, a6
    mulh t5, a2, t3
    mul a2, a2, t3
    sub a5, a5, t5
    srli a2, a2, 6
    sub t1, t1, a2
    mulh a2, s1, s5
    mul s1, s1, s5
    mulh t3, s8, a1
    mul s8, s8, a1
    srli s1, s1, 6
    srli s8, s8, 6
    add a2, a2, s8
    mulh a1, a0, s6
    mul a0, a0, s6
    add a2, a2, s1
    srli a0, a0, 6
    add t3, t3, a0
    mulh a0, a3, a6
    mul a3, a3, a6
    add t3, t3, a2
    srli a3, a3, 6
    add a1, a1, a3
    mulh a3, t0, s9
    mul t0, t0, s9
    add a1, a1, t3
    srli t0, t0, 6
    add a0, a0, t0
    add a0, a0, a1
    add a6, a3, a0
    sub t0, a6, s1
    sub t4, t4, t0
    sub a7, a7, s1
    sub t0, a6, a2
    sub t2, t2, t0
    sub s0, s0, a2
    sub a2, a6, t3
    sub t1, t1, a2
    sub s4, s4, t3
    sub a6, a6, a1
    sub a5, a5, a6
    sub s2, s2, a1
    sub a4, a4, a3
    sub s10, s10, a0
    lw a0, 80(sp)
    lw a1, 76(sp)
    sub s3, s3, a0
    sub t6, t6, a1
    lw a0, 72(sp)
    lw a1, 68(sp)
    sub s7, s7, a0
    sub s11, s11, a1
    lw a0, 64(sp)
    lw a1, 60(sp)
    sub ra, ra, a0
    sub a7, a7, a1
    lw a0, 56(sp)
    lw a1, 52(sp)
    sub s0, s0, a0
    sub s4, s4, a1
    lw a0, 48(sp)
    lw a1, 44(sp)
    sub s2, s2, a0
    sub s10, s10, a1
    lw a0, 40(sp)
    lw a1, 36(sp)
    sub t4, t4, a0
    sub t2, t2, a1
    lw a0, 32(sp)
    lw a1, 28(sp)
    sub t1, t1, a0
    sub a5, a5, a1
    lw a0, 24(sp)
    lw a1, 100(sp)
    lw a2, 20(sp)
    sub a4, a4, a0
    sub a1, a1, a2
    lw a0, 96(sp)
    lw a2, 16(sp)
    lw a3, 92(sp)
    lw a6, 12(sp)
    sub a0, a0, a2
    sub a3, a3, a6
    lw a2, 88(sp)
    lw a6, 8(sp)
    lw t0, 84(sp)
    lw t3, 4(sp)
    sub a2, a2, a6
    sub t0, t0, t3
    li a6, 1000448
    mul t5, t0, a6
    mulh t3, t0, a6
    srli t5, t5, 6
    add s10, s10, t5
    slli t5, a2, 16
    srli t5, t5, 6
    add s10, s10, t5
    srai t5, a2, 16
    add t3, t3, t5
    slli t0, t0, 10
    add t3, t3, t0
    add t4, t4, t3
    srai t0, s10, 22
    li t3, 977
    mul t3, t3, t0
    slli t0, t0, 6
    add s3, s3, t3
    add t6, t6, t0
    li t0, 4194303
    and s10, s10, t0
    mul t3, t4, a6
    mulh t0, t4, a6
    srli t3, t3, 6
    add s3, s3, t3
    srai t3, s3, 26
    add t0, t0, t3
    slli s3, s3, 6
    srli s3, s3, 3
    lw t3, 0(sp)
    add t6, t6, t0
    sw s3, 0(t3)
    mul t5, t2, a6
    mulh t0, t2, a6
    srli t5, t5, 6
    add t6, t6, t5
    slli t5, t4, 16
    srli t5, t5, 6
    add t6, t6, t5
    srai t4, t4, 16
    add t0, t0, t4
    srai t4, t6, 26
    add t0, t0, t4
    slli t6, t6, 6
    srli t6, t6, 3
    sw t6, 4(t3)
    add s7, s7, t0
    mul t4, t1, a6
    mulh t0, t1, a6
    srli t4, t4, 6
    add s7, s7, t4
    slli t4, t2, 16
    srli t4, t4, 6
    add s7, s7, t4
    srai t2, t2, 16
    add t0, t0, t2
    srai t2, s7, 26
    add t0, t0, t2
    slli s7, s7, 6
    srli s7, s7, 3
    sw s7, 8(t3)
    add s11, s11, t0
    mul t2, a5, a6
    mulh t0, a5, a6
    srli t2, t2, 6
    add s11, s11, t2
    slli t2, t1, 16
    srli t2, t2, 6
    add s11, s11, t2
    srai t1, t1, 16
    add t0, t0, t1
    srai t1, s11, 26
    add t0, t0, t1
    slli s11, s11, 6
    srli s11, s11, 3
    sw s11, 12(t3)
    add ra, ra, t0
    mul t1, a4, a6
    mulh t0, a4, a6
    srli t1, t1, 6
    add ra, ra, t1
    slli t1, a5, 16
    srli t1, t1, 6
    add ra, ra, t1
    srai a5, a5, 16
    add t0, t0, a5
    srai a5, ra, 26
    add t0, t0, a5
    slli ra, ra, 6
    srli ra, ra, 3
    sw ra, 16(t3)
    add a7, a7, t0
    mul t0, a1, a6
    mulh a5, a1, a6
    srli t0, t0, 6
    add a7, a7, t0
    slli t0, a4, 16
    srli t0, t0, 6
    add a7, a7, t0
    srai a4, a4, 16
    add a5, a5, a4
    srai a4, a7, 26
    add a5, a5, a4
    slli a7, a7, 6
    srli a7, a7, 3
    sw a7, 20(t3)
    add s0, s0, a5
    mul a5, a0, a6
    mulh a4, a0, a6
    srli a5, a5, 6
    add s0, s0, a5
    slli a5, a1, 16
    srli a5, a5, 6
    add s0, s0, a5
    srai a1, a1, 16
    add a4, a4, a1
    srai a1, s0, 26
    add a4, a4, a1
    slli s0, s0, 6
    srli s0, s0, 3
    sw s0, 24(t3)
    add s4, s4, a4
    mul a4, a3, a6
    mulh a1, a3, a6
    srli a4, a4, 6
    add s4, s4, a4
    slli a4, a0, 16
    srli a4, a4, 6
    add s4, s4, a4
    srai a0, a0, 16
    add a1, a1, a0
    srai a0, s4, 26
    add a1, a1, a0
    slli s4, s4, 6
    srli s4, s4, 3
    sw s4, 28(t3)
    add s2, s2, a1
    mulh a0, a2, a6
    mul a2, a2, a6
    slli a1, a3, 16
    srli a2, a2, 6
    add s2, s2, a2
    srli a1, a1, 6
    add s2, s2, a1
    srai a3, a3, 16
    add a0, a0, a3
    srai a1, s2, 26
    add a0, a0, a1
    slli s2, s2, 6
    srli s2, s2, 3
    sw s2, 32(t3)
    add s10, s10, a0
    slli s10, s10, 3
    sw s10, 36(t3)
    lw ra, 108(sp)
    lw s0, 104(sp)
    addi sp, sp, 112
    ret
.size msecp_rv32_10x26_mul_sub_sqr, . - msecp_rv32_10x26_mul_sub_sqr
#endif

// r + 2^256·result = a + b
.section MSECP_COLD_CODE(msecp_rv32_words_add), "ax", %progbits
.global msecp_rv32_words_add
.type msecp_rv32_words_add, %function
.balign 4
msecp_rv32_words_add:
    lw a3, 0(a1)
    lw a4, 0(a2)
    lw a5, 4(a1)
    lw a6, 4(a2)
    lw a7, 8(a1)
    lw t0, 8(a2)
    add a3, a3, a4
    sltu a4, a3, a4
    sw a3, 0(a0)
    add a5, a5, a6
    sltu a6, a5, a6
    add a5, a5, a4
    sltu a4, a5, a4
    add a6, a6, a4
    sw a5, 4(a0)
    add a7, a7, t0
    sltu t0, a7, t0
    add a7, a7, a6
    sltu a6, a7, a6
    add t0, t0, a6
    sw a7, 8(a0)
    lw a3, 12(a1)
    lw a4, 12(a2)
    lw a5, 16(a1)
    lw a6, 16(a2)
    lw a7, 20(a1)
    lw t1, 20(a2)
    add a3, a3, a4
    sltu a4, a3, a4
    add a3, a3, t0
    sltu t0, a3, t0
    add a4, a4, t0
    sw a3, 12(a0)
    add a5, a5, a6
    sltu a6, a5, a6
    add a5, a5, a4
    sltu a4, a5, a4
    add a6, a6, a4
    sw a5, 16(a0)
    add a7, a7, t1
    sltu t1, a7, t1
    add a7, a7, a6
    sltu a6, a7, a6
    add t1, t1, a6
    sw a7, 20(a0)
    lw a3, 24(a1)
    lw a4, 24(a2)
    lw a5, 28(a1)
    lw a6, 28(a2)
    add a3, a3, a4
    sltu a4, a3, a4
    add a3, a3, t1
    sltu t1, a3, t1
    add a4, a4, t1
    sw a3, 24(a0)
    add a5, a5, a6
    sltu a6, a5, a6
    add a5, a5, a4
    sltu a4, a5, a4
    add a6, a6, a4
    sw a5, 28(a0)
    mv a0, a6
    ret
.size msecp_rv32_words_add, . - msecp_rv32_words_add

// r − 2^256·result = a − b
.section MSECP_COLD_CODE(msecp_rv32_words_sub), "ax", %progbits
.global msecp_rv32_words_sub
.type msecp_rv32_words_sub, %function
.balign 4
msecp_rv32_words_sub:
    lw a3, 0(a1)
    lw a4, 0(a2)
    lw a5, 4(a1)
    lw a6, 4(a2)
    lw a7, 8(a1)
    lw t0, 8(a2)
    sltu t1, a3, a4
    sub a3, a3, a4
    sw a3, 0(a0)
    sltu a3, a5, a6
    sub a5, a5, a6
    sltu a4, a5, t1
    add a3, a3, a4
    sub a5, a5, t1
    sw a5, 4(a0)
    sltu a4, a7, t0
    sub a7, a7, t0
    sltu a5, a7, a3
    add a4, a4, a5
    sub a7, a7, a3
    sw a7, 8(a0)
    lw a3, 12(a1)
    lw a5, 12(a2)
    lw a6, 16(a1)
    lw a7, 16(a2)
    lw t0, 20(a1)
    lw t1, 20(a2)
    sltu t2, a3, a5
    sub a3, a3, a5
    sltu a5, a3, a4
    add t2, t2, a5
    sub a3, a3, a4
    sw a3, 12(a0)
    sltu a3, a6, a7
    sub a6, a6, a7
    sltu a4, a6, t2
    add a3, a3, a4
    sub a6, a6, t2
    sw a6, 16(a0)
    sltu a4, t0, t1
    sub t0, t0, t1
    sltu a5, t0, a3
    add a4, a4, a5
    sub t0, t0, a3
    sw t0, 20(a0)
    lw a3, 24(a1)
    lw a5, 24(a2)
    lw a6, 28(a1)
    lw a7, 28(a2)
    sltu t0, a3, a5
    sub a3, a3, a5
    sltu a5, a3, a4
    add t0, t0, a5
    sub a3, a3, a4
    sw a3, 24(a0)
    sltu a3, a6, a7
    sub a6, a6, a7
    sltu a1, a6, t0
    add a3, a3, a1
    sub a6, a6, t0
    sw a6, 28(a0)
    mv a0, a3
    ret
.size msecp_rv32_words_sub, . - msecp_rv32_words_sub

// r + 2^256·result = r + a·b
.section MSECP_COLD_CODE(msecp_rv32_words_mul_add), "ax", %progbits
.global msecp_rv32_words_mul_add
.type msecp_rv32_words_mul_add, %function
.balign 4
msecp_rv32_words_mul_add:
    lw a3, 0(a1)
    lw a4, 0(a0)
    lw a5, 4(a1)
    mulhu a7, a3, a2
    mul a3, a3, a2
    lw a6, 4(a0)
    add a3, a3, a4
    sltu a4, a3, a4
    sw a3, 0(a0)
    mulhu a3, a5, a2
    mul a5, a5, a2
    add a7, a7, a4
    add a5, a5, a6
    sltu a6, a5, a6
    add a3, a3, a6
    add a5, a5, a7
    sltu a7, a5, a7
    add a3, a3, a7
    sw a5, 4(a0)
    lw a4, 8(a1)
    lw a5, 8(a0)
    lw a6, 12(a1)
    mulhu t0, a4, a2
    mul a4, a4, a2
    lw a7, 12(a0)
    add a4, a4, a5
    sltu a5, a4, a5
    add t0, t0, a5
    add a4, a4, a3
    sltu a3, a4, a3
    add t0, t0, a3
    mulhu a3, a6, a2
    mul a6, a6, a2
    sw a4, 8(a0)
    add a6, a6, a7
    sltu a7, a6, a7
    add a3, a3, a7
    add a6, a6, t0
    sltu t0, a6, t0
    add a3, a3, t0
    sw a6, 12(a0)
    lw a4, 16(a1)
    lw a5, 16(a0)
    lw a6, 20(a1)
    mulhu t0, a4, a2
    mul a4, a4, a2
    lw a7, 20(a0)
    add a4, a4, a5
    sltu a5, a4, a5
    add t0, t0, a5
    add a4, a4, a3
    sltu a3, a4, a3
    add t0, t0, a3
    mulhu a3, a6, a2
    mul a6, a6, a2
    sw a4, 16(a0)
    add a6, a6, a7
    sltu a7, a6, a7
    add a3, a3, a7
    add a6, a6, t0
    sltu t0, a6, t0
    add a3, a3, t0
    sw a6, 20(a0)
    lw a4, 24(a1)
    lw a5, 24(a0)
    lw a6, 28(a1)
    mulhu t0, a4, a2
    mul a4, a4, a2
    lw a7, 28(a0)
    add a4, a4, a5
    sltu a5, a4, a5
    add t0, t0, a5
    add a4, a4, a3
    sltu a3, a4, a3
    add t0, t0, a3
    mulhu a3, a6, a2
    mul a6, a6, a2
    sw a4, 24(a0)
    add a6, a6, a7
    sltu a7, a6, a7
    add a3, a3, a7
    add a6, a6, t0
    sltu t0, a6, t0
    add a3, a3, t0
    sw a6, 28(a0)
    mv a0, a3
    ret
.size msecp_rv32_words_mul_add, . - msecp_rv32_words_mul_add

// r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋, for 1 of (u, v, m)
.section MSECP_COLD_CODE(msecp_rv32_transform_row), "ax", %progbits
.global msecp_rv32_transform_row
.type msecp_rv32_transform_row, %function
.balign 4
msecp_rv32_transform_row:
    lw a4, 8(a2)
    lw a5, 0(a1)
    lw a6, 0(a2)
    lw a7, 40(a1)
    lw t0, 4(a2)
    lw t1, 0(a3)
    neg t2, a4
    mulh t3, a5, a6
    mul a5, a5, a6
    mulh t4, a7, t0
    mul a7, a7, t0
    mulh t5, t1, a4
    mul t1, t1, a4
    srli a5, a5, 4
    srli a7, a7, 4
    srli t1, t1, 4
    add a5, a5, a7
    add a5, a5, t1
    srai a5, a5, 28
    add t3, t3, t4
    add t3, t3, t5
    add t3, t3, a5
    lw a5, 4(a1)
    lw a7, 44(a1)
    lw t1, 4(a3)
    mulh t4, a5, a6
    mul a5, a5, a6
    mulh t5, a7, t0
    mul a7, a7, t0
    mulh t6, t1, a4
    mul t1, t1, a4
    srli a5, a5, 4
    srli a7, a7, 4
    srli t1, t1, 4
    add a5, a5, a7
    add a5, a5, t1
    add a5, a5, t3
    srai a7, a5, 28
    add t4, t4, t5
    add t4, t4, t6
    add t4, t4, a7
    slli a5, a5, 4
    srli a5, a5, 2
    sw a5, 0(a0)
    lw a5, 8(a1)
    lw a7, 48(a1)
    lw t1, 8(a3)
    mulh t3, a5, a6
    mul a5, a5, a6
    mulh t5, a7, t0
    mul a7, a7, t0
    mulh t6, t1, a4
    mul t1, t1, a4
    srli a5, a5, 4
    srli a7, a7, 4
    srli t1, t1, 4
    add a5, a5, a7
    add a5, a5, t1
    add a5, a5, t4
    srai a7, a5, 28
    add t3, t3, t5
    add t3, t3, t6
    add t3, t3, a7
    slli a5, a5, 4
    srli a5, a5, 2
    sw a5, 4(a0)
    lw a5, 12(a1)
    lw a7, 52(a1)
    lw t1, 12(a3)
    mulh t4, a5, a6
    mul a5, a5, a6
    mulh t5, a7, t0
    mul a7, a7, t0
    mulh t6, t1, a4
    mul t1, t1, a4
    srli a5, a5, 4
    srli a7, a7, 4
    srli t1, t1, 4
    add a5, a5, a7
    add a5, a5, t1
    add a5, a5, t3
    srai a7, a5, 28
    add t4, t4, t5
    add t4, t4, t6
    add t4, t4, a7
    slli a5, a5, 4
    srli a5, a5, 2
    sw a5, 8(a0)
    lw a5, 16(a1)
    lw a7, 56(a1)
    lw t1, 16(a3)
    mulh t3, a5, a6
    mul a5, a5, a6
    mulh t5, a7, t0
    mul a7, a7, t0
    mulh t6, t1, a4
    mul t1, t1, a4
    srli a5, a5, 4
    srli a7, a7, 4
    srli t1, t1, 4
    add a5, a5, a7
    add a5, a5, t1
    add a5, a5, t4
    srai a3, a5, 28
    add t3, t3, t5
    add t3, t3, t6
    add t3, t3, a3
    slli a5, a5, 4
    srli a5, a5, 2
    sw a5, 12(a0)
    lw a3, 20(a1)
    lw a4, 60(a1)
    mulh a5, a3, a6
    mul a3, a3, a6
    mulh a7, a4, t0
    mul a4, a4, t0
    srli a3, a3, 4
    srli a4, a4, 4
    add a3, a3, a4
    add a3, a3, t3
    srai a4, a3, 28
    add a5, a5, a7
    add a5, a5, a4
    slli a3, a3, 4
    srli a3, a3, 2
    sw a3, 16(a0)
    lw a3, 24(a1)
    lw a4, 64(a1)
    mulh a7, a3, a6
    mul a3, a3, a6
    mulh t1, a4, t0
    mul a4, a4, t0
    srli a3, a3, 4
    srli a4, a4, 4
    add a3, a3, a4
    add a3, a3, a5
    srai a4, a3, 28
    add a7, a7, t1
    add a7, a7, a4
    slli a3, a3, 4
    srli a3, a3, 2
    sw a3, 20(a0)
    lw a3, 28(a1)
    lw a4, 68(a1)
    mulh a5, a3, a6
    mul a3, a3, a6
    mulh t1, a4, t0
    mul a4, a4, t0
    srli a3, a3, 4
    srli a4, a4, 4
    add a3, a3, a4
    add a3, a3, a7
    srai a4, a3, 28
    add a5, a5, t1
    add a5, a5, a4
    slli a3, a3, 4
    srli a3, a3, 2
    sw a3, 24(a0)
    lw a3, 32(a1)
    lw a4, 72(a1)
    mulh a7, a3, a6
    mul a3, a3, a6
    mulh t1, a4, t0
    mul a4, a4, t0
    srli a3, a3, 4
    srli a4, a4, 4
    add a3, a3, a4
    add a3, a3, a5
    srai a4, a3, 28
    add a7, a7, t1
    add a7, a7, a4
    slli a3, a3, 4
    srli a3, a3, 2
    sw a3, 28(a0)
    lw a3, 36(a1)
    lw a4, 76(a1)
    mulh a5, a3, a6
    mul a3, a3, a6
    mulh a6, a4, t0
    mul a4, a4, t0
    srli a3, a3, 4
    srli a4, a4, 4
    slli a1, t2, 6
    srli a1, a1, 8
    slli a1, a1, 4
    srai t2, t2, 26
    add a3, a3, a4
    add a3, a3, a1
    add a3, a3, a7
    srai a1, a3, 28
    add a5, a5, a6
    add a5, a5, t2
    add a5, a5, a1
    slli a3, a3, 4
    srli a3, a3, 2
    sw a3, 32(a0)
    slli a5, a5, 2
    sw a5, 36(a0)
    ret
.size msecp_rv32_transform_row, . - msecp_rv32_transform_row
#if !MSECP_SMALL

// r = ⌊(u·x + v·y) / 2^28⌋, for 2 of (u, v, m)
.section MSECP_HOT_CODE(msecp_rv32_transform), "ax", %progbits
.global msecp_rv32_transform
.type msecp_rv32_transform, %function
.balign 4
msecp_rv32_transform:
    lw a3, 0(a1)
    lw a4, 0(a2)
    lw a5, 40(a1)
    lw a6, 4(a2)
    lw a7, 4(a1)
    lw t0, 44(a1)
    mulh t1, a3, a4
    mul t2, a3, a4
    mulh t3, a5, a6
    mul t4, a5, a6
    srli t2, t2, 4
    srli t4, t4, 4
    add t2, t2, t4
    srai t2, t2, 28
    add t1, t1, t3
    add t1, t1, t2
    mulh t2, a7, a4
    mul t3, a7, a4
    mulh t4, t0, a6
    mul t5, t0, a6
    srli t3, t3, 4
    srli t5, t5, 4
    add t3, t3, t5
    add t3, t3, t1
    srai t1, t3, 28
    add t2, t2, t4
    add t2, t2, t1
    slli t3, t3, 4
    srli t3, t3, 2
    lw t1, 12(a2)
    lw t4, 16(a2)
    mulh t5, a3, t1
    mul a3, a3, t1
    mulh t6, a5, t4
    mul a5, a5, t4
    srli a3, a3, 4
    srli a5, a5, 4
    add a3, a3, a5
    srai a3, a3, 28
    add t5, t5, t6
    add t5, t5, a3
    mulh a3, a7, t1
    mul a7, a7, t1
    mulh a5, t0, t4
    mul t0, t0, t4
    srli a7, a7, 4
    srli t0, t0, 4
    add a7, a7, t0
    add a7, a7, t5
    srai t0, a7, 28
    add a3, a3, a5
    add a3, a3, t0
    slli a7, a7, 4
    srli a7, a7, 2
    sw t3, 0(a0)
    sw a7, 40(a0)
    lw a5, 8(a1)
    lw a7, 48(a1)
    mulh t0, a5, a4
    mul t3, a5, a4
    mulh t5, a7, a6
    mul t6, a7, a6
    srli t3, t3, 4
    srli t6, t6, 4
    add t3, t3, t6
    add t3, t3, t2
    srai t2, t3, 28
    add t0, t0, t5
    add t0, t0, t2
    slli t3, t3, 4
    srli t3, t3, 2
    mulh t2, a5, t1
    mul a5, a5, t1
    mulh t5, a7, t4
    mul a7, a7, t4
    srli a5, a5, 4
    srli a7, a7, 4
    add a5, a5, a7
    add a5, a5, a3
    srai a3, a5, 28
    add t2, t2, t5
    add t2, t2, a3
    slli a5, a5, 4
    srli a5, a5, 2
    sw t3, 4(a0)
    sw a5, 44(a0)
    lw a3, 12(a1)
    lw a5, 52(a1)
    mulh a7, a3, a4
    mul t3, a3, a4
    mulh t5, a5, a6
    mul t6, a5, a6
    srli t3, t3, 4
    srli t6, t6, 4
    add t3, t3, t6
    add t3, t3, t0
    srai t0, t3, 28
    add a7, a7, t5
    add a7, a7, t0
    slli t3, t3, 4
    srli t3, t3, 2
    mulh t0, a3, t1
    mul a3, a3, t1
    mulh t5, a5, t4
    mul a5, a5, t4
    srli a3, a3, 4
    srli a5, a5, 4
    add a3, a3, a5
    add a3, a3, t2
    srai a5, a3, 28
    add t0, t0, t5
    add t0, t0, a5
    slli a3, a3, 4
    srli a3, a3, 2
    sw t3, 8(a0)
    sw a3, 48(a0)
    lw a3, 16(a1)
    lw a5, 56(a1)
    mulh t2, a3, a4
    mul t3, a3, a4
    mulh t5, a5, a6
    mul t6, a5, a6
    srli t3, t3, 4
    srli t6, t6, 4
    add t3, t3, t6
    add t3, t3, a7
    srai a7, t3, 28
    add t2, t2, t5
    add t2, t2, a7
    slli t3, t3, 4
    srli t3, t3, 2
    mulh a7, a3, t1
    mul a3, a3, t1
    mulh t5, a5, t4
    mul a5, a5, t4
    srli a3, a3, 4
    srli a5, a5, 4
    add a3, a3, a5
    add a3, a3, t0
    srai a5, a3, 28
    add a7, a7, t5
    add a7, a7, a5
    slli a3, a3, 4
    srli a3, a3, 2
    sw t3, 12(a0)
    sw a3, 52(a0)
    lw a3, 20(a1)
    lw a5, 60(a1)
    mulh t0, a3, a4
    mul t3, a3, a4
    mulh t5, a5, a6
    mul t6, a5, a6
    srli t3, t3, 4
    srli t6, t6, 4
    add t3, t3, t6
    add t3, t3, t2
    srai t2, t3, 28
    add t0, t0, t5
    add t0, t0, t2
    slli t3, t3, 4
    srli t3, t3, 2
    mulh t2, a3, t1
    mul a3, a3, t1
    mulh t5, a5, t4
    mul a5, a5, t4
    srli a3, a3, 4
    srli a5, a5, 4
    add a3, a3, a5
    add a3, a3, a7
    srai a5, a3, 28
    add t2, t2, t5
    add t2, t2, a5
    slli a3, a3, 4
    srli a3, a3, 2
    sw t3, 16(a0)
    sw a3, 56(a0)
    lw a3, 24(a1)
    lw a5, 64(a1)
    mulh a7, a3, a4
    mul t3, a3, a4
    mulh t5, a5, a6
    mul t6, a5, a6
    srli t3, t3, 4
    srli t6, t6, 4
    add t3, t3, t6
    add t3, t3, t0
    srai t0, t3, 28
    add a7, a7, t5
    add a7, a7, t0
    slli t3, t3, 4
    srli t3, t3, 2
    mulh t0, a3, t1
    mul a3, a3, t1
    mulh t5, a5, t4
    mul a5, a5, t4
    srli a3, a3, 4
    srli a5, a5, 4
    add a3, a3, a5
    add a3, a3, t2
    srai a5, a3, 28
    add t0, t0, t5
    add t0, t0, a5
    slli a3, a3, 4
    srli a3, a3, 2
    sw t3, 20(a0)
    sw a3, 60(a0)
    lw a3, 28(a1)
    lw a5, 68(a1)
    mulh t2, a3, a4
    mul t3, a3, a4
    mulh t5, a5, a6
    mul t6, a5, a6
    srli t3, t3, 4
    srli t6, t6, 4
    add t3, t3, t6
    add t3, t3, a7
    srai a7, t3, 28
    add t2, t2, t5
    add t2, t2, a7
    slli t3, t3, 4
    srli t3, t3, 2
    mulh a7, a3, t1
    mul a3, a3, t1
    mulh t5, a5, t4
    mul a5, a5, t4
    srli a3, a3, 4
    srli a5, a5, 4
    add a3, a3, a5
    add a3, a3, t0
    srai a5, a3, 28
    add a7, a7, t5
    add a7, a7, a5
    slli a3, a3, 4
    srli a3, a3, 2
    sw t3, 24(a0)
    sw a3, 64(a0)
    lw a3, 32(a1)
    lw a5, 72(a1)
    mulh t0, a3, a4
    mul t3, a3, a4
    mulh t5, a5, a6
    mul t6, a5, a6
    srli t3, t3, 4
    srli t6, t6, 4
    add t3, t3, t6
    add t3, t3, t2
    srai t2, t3, 28
    add t0, t0, t5
    add t0, t0, t2
    slli t3, t3, 4
    srli t3, t3, 2
    mulh t2, a3, t1
    mul a3, a3, t1
    mulh t5, a5, t4
    mul a5, a5, t4
    srli a3, a3, 4
    srli a5, a5, 4
    add a3, a3, a5
    add a3, a3, a7
    srai a5, a3, 28
    add t2, t2, t5
    add t2, t2, a5
    slli a3, a3, 4
    srli a3, a3, 2
    sw t3, 28(a0)
    sw a3, 68(a0)
    lw a3, 36(a1)
    lw a5, 76(a1)
    mulh a7, a3, a4
    mul a4, a4, a3
    mulh t3, a5, a6
    mul a6, a6, a5
    srli a4, a4, 4
    srli a6, a6, 4
    add a4, a4, a6
    add a4, a4, t0
    srai a6, a4, 28
    add a7, a7, t3
    add a7, a7, a6
    slli a4, a4, 4
    srli a4, a4, 2
    mulh a6, a3, t1
    mul a3, a3, t1
    mulh t0, a5, t4
    mul a5, a5, t4
    srli a3, a3, 4
    srli a5, a5, 4
    add a3, a3, a5
    add a3, a3, t2
    srai a1, a3, 28
    add a6, a6, t0
    add a6, a6, a1
    slli a3, a3, 4
    srli a3, a3, 2
    sw a4, 32(a0)
    sw a3, 72(a0)
    slli a7, a7, 2
    slli a6, a6, 2
    sw a7, 36(a0)
    sw a6, 76(a0)
    ret
.size msecp_rv32_transform, . - msecp_rv32_transform

// r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋, for 2 of (u, v, m)
.section MSECP_HOT_CODE(msecp_rv32_transform_mod), "ax", %progbits
.global msecp_rv32_transform_mod
.type msecp_rv32_transform_mod, %function
.balign 4
msecp_rv32_transform_mod:
    lw a4, 8(a2)
    lw a5, 20(a2)
    lw a6, 0(a1)
    lw a7, 0(a2)
    lw t0, 40(a1)
    lw t1, 4(a2)
    lw t2, 0(a3)
    neg t3, a4
    neg t4, a5
    mulh t5, a6, a7
    mul t6, a6, a7
    mulh s1, t0, t1
    mul s2, t0, t1
    mulh s3, t2, a4
    mul s4, t2, a4
    srli t6, t6, 4
    srli s2, s2, 4
    srli s4, s4, 4
    add t6, t6, s2
    add t6, t6, s4
    srai t6, t6, 28
    add t5, t5, s1
    add t5, t5, s3
    add t5, t5, t6
    lw t6, 4(a1)
    lw s1, 44(a1)
    lw s2, 4(a3)
    mulh s3, t6, a7
    mul s4, t6, a7
    mulh s5, s1, t1
    mul s6, s1, t1
    mulh s7, s2, a4
    mul s8, s2, a4
    srli s4, s4, 4
    srli s6, s6, 4
    srli s8, s8, 4
    add s4, s4, s6
    add s4, s4, s8
    add s4, s4, t5
    srai t5, s4, 28
    add s3, s3, s5
    add s3, s3, s7
    add s3, s3, t5
    slli s4, s4, 4
    srli s4, s4, 2
    lw t5, 12(a2)
    lw s5, 16(a2)
    mulh s6, a6, t5
    mul a6, a6, t5
    mulh s7, t0, s5
    mul t0, t0, s5
    mulh s8, t2, a5
    mul t2, t2, a5
    srli a6, a6, 4
    srli t0, t0, 4
    srli t2, t2, 4
    add a6, a6, t0
    add a6, a6, t2
    srai a6, a6, 28
    add s6, s6, s7
    add s6, s6, s8
    add s6, s6, a6
    mulh a6, t6, t5
    mul t6, t6, t5
    mulh t0, s1, s5
    mul s1, s1, s5
    mulh t2, s2, a5
    mul s2, s2, a5
    srli t6, t6, 4
    srli s1, s1, 4
    srli s2, s2, 4
    add t6, t6, s1
    add t6, t6, s2
    add t6, t6, s6
    srai s1, t6, 28
    add a6, a6, t0
    add a6, a6, t2
    add a6, a6, s1
    slli t6, t6, 4
    srli t6, t6, 2
    sw s4, 0(a0)
    sw t6, 40(a0)
    lw t0, 8(a1)
    lw t2, 48(a1)
    lw t6, 8(a3)
    mulh s1, t0, a7
    mul s2, t0, a7
    mulh s4, t2, t1
    mul s6, t2, t1
    mulh s7, t6, a4
    mul s8, t6, a4
    srli s2, s2, 4
    srli s6, s6, 4
    srli s8, s8, 4
    add s2, s2, s6
    add s2, s2, s8
    add s2, s2, s3
    srai s3, s2, 28
    add s1, s1, s4
    add s1, s1, s7
    add s1, s1, s3
    slli s2, s2, 4
    srli s2, s2, 2
    mulh s3, t0, t5
    mul t0, t0, t5
    mulh s4, t2, s5
    mul t2, t2, s5
    mulh s6, t6, a5
    mul t6, t6, a5
    srli t0, t0, 4
    srli t2, t2, 4
    srli t6, t6, 4
    add t0, t0, t2
    add t0, t0, t6
    add t0, t0, a6
    srai a6, t0, 28
    add s3, s3, s4
    add s3, s3, s6
    add s3, s3, a6
    slli t0, t0, 4
    srli t0, t0, 2
    sw s2, 4(a0)
    sw t0, 44(a0)
    lw a6, 12(a1)
    lw t0, 52(a1)
    lw t2, 12(a3)
    mulh t6, a6, a7
    mul s2, a6, a7
    mulh s4, t0, t1
    mul s6, t0, t1
    mulh s7, t2, a4
    mul s8, t2, a4
    srli s2, s2, 4
    srli s6, s6, 4
    srli s8, s8, 4
    add s2, s2, s6
    add s2, s2, s8
    add s2, s2, s1
    srai s1, s2, 28
    add t6, t6, s4
    add t6, t6, s7
    add t6, t6, s1
    slli s2, s2, 4
    srli s2, s2, 2
    mulh s1, a6, t5
    mul a6, a6, t5
    mulh s4, t0, s5
    mul t0, t0, s5
    mulh s6, t2, a5
    mul t2, t2, a5
    srli a6, a6, 4
    srli t0, t0, 4
    srli t2, t2, 4
    add a6, a6, t0
    add a6, a6, t2
    add a6, a6, s3
    srai t0, a6, 28
    add s1, s1, s4
    add s1, s1, s6
    add s1, s1, t0
    slli a6, a6, 4
    srli a6, a6, 2
    sw s2, 8(a0)
    sw a6, 48(a0)
    lw a6, 16(a1)
    lw t0, 56(a1)
    lw t2, 16(a3)
    mulh s2, a6, a7
    mul s3, a6, a7
    mulh s4, t0, t1
    mul s6, t0, t1
    mulh s7, t2, a4
    mul a4, a4, t2
    srli s3, s3, 4
    srli s6, s6, 4
    srli a4, a4, 4
    add s3, s3, s6
    add s3, s3, a4
    add s3, s3, t6
    srai a4, s3, 28
    add s2, s2, s4
    add s2, s2, s7
    add s2, s2, a4
    slli s3, s3, 4
    srli s3, s3, 2
    mulh a4, a6, t5
    mul a6, a6, t5
    mulh t6, t0, s5
    mul t0, t0, s5
    mulh s4, t2, a5
    mul t2, t2, a5
    srli a6, a6, 4
    srli t0, t0, 4
    srli t2, t2, 4
    add a6, a6, t0
    add a6, a6, t2
    add a6, a6, s1
    srai a3, a6, 28
    add a4, a4, t6
    add a4, a4, s4
    add a4, a4, a3
    slli a6, a6, 4
    srli a6, a6, 2
    sw s3, 12(a0)
    sw a6, 52(a0)
    lw a3, 20(a1)
    lw a5, 60(a1)
    mulh a6, a3, a7
    mul t0, a3, a7
    mulh t2, a5, t1
    mul t6, a5, t1
    srli t0, t0, 4
    srli t6, t6, 4
    add t0, t0, t6
    add t0, t0, s2
    srai t6, t0, 28
    add a6, a6, t2
    add a6, a6, t6
    slli t0, t0, 4
    srli t0, t0, 2
    mulh t2, a3, t5
    mul a3, a3, t5
    mulh t6, a5, s5
    mul a5, a5, s5
    srli a3, a3, 4
    srli a5, a5, 4
    add a3, a3, a5
    add a3, a3, a4
    srai a4, a3, 28
    add t2, t2, t6
    add t2, t2, a4
    slli a3, a3, 4
    srli a3, a3, 2
    sw t0, 16(a0)
    sw a3, 56(a0)
    lw a3, 24(a1)
    lw a4, 64(a1)
    mulh a5, a3, a7
    mul t0, a3, a7
    mulh t6, a4, t1
    mul s1, a4, t1
    srli t0, t0, 4
    srli s1, s1, 4
    add t0, t0, s1
    add t0, t0, a6
    srai a6, t0, 28
    add a5, a5, t6
    add a5, a5, a6
    slli t0, t0, 4
    srli t0, t0, 2
    mulh a6, a3, t5
    mul a3, a3, t5
    mulh t6, a4, s5
    mul a4, a4, s5
    srli a3, a3, 4
    srli a4, a4, 4
    add a3, a3, a4
    add a3, a3, t2
    srai a4, a3, 28
    add a6, a6, t6
    add a6, a6, a4
    slli a3, a3, 4
    srli a3, a3, 2
    sw t0, 20(a0)
    sw a3, 60(a0)
    lw a3, 28(a1)
    lw a4, 68(a1)
    mulh t0, a3, a7
    mul t2, a3, a7
    mulh t6, a4, t1
    mul s1, a4, t1
    srli t2, t2, 4
    srli s1, s1, 4
    add t2, t2, s1
    add t2, t2, a5
    srai a5, t2, 28
    add t0, t0, t6
    add t0, t0, a5
    slli t2, t2, 4
    srli t2, t2, 2
    mulh a5, a3, t5
    mul a3, a3, t5
    mulh t6, a4, s5
    mul a4, a4, s5
    srli a3, a3, 4
    srli a4, a4, 4
    add a3, a3, a4
    add a3, a3, a6
    srai a4, a3, 28
    add a5, a5, t6
    add a5, a5, a4
    slli a3, a3, 4
    srli a3, a3, 2
    sw t2, 24(a0)
    sw a3, 64(a0)
    lw a3, 32(a1)
    lw a4, 72(a1)
    mulh a6, a3, a7
    mul t2, a3, a7
    mulh t6, a4, t1
    mul s1, a4, t1
    srli t2, t2, 4
    srli s1, s1, 4
    add t2, t2, s1
    add t2, t2, t0
    srai t0, t2, 28
    add a6, a6, t6
    add a6, a6, t0
    slli t2, t2, 4
    srli t2, t2, 2
    mulh t0, a3, t5
    mul a3, a3, t5
    mulh t6, a4, s5
    mul a4, a4, s5
    srli a3, a3, 4
    srli a4, a4, 4
    add a3, a3, a4
    add a3, a3, a5
    srai a4, a3, 28
    add t0, t0, t6
    add t0, t0, a4
    slli a3, a3, 4
    srli a3, a3, 2
    sw t2, 28(a0)
    sw a3, 68(a0)
    lw a3, 36(a1)
    lw a4, 76(a1)
    mulh a5, a3, a7
    mul a7, a7, a3
    mulh t2, a4, t1
    mul t1, t1, a4
    srli a7, a7, 4
    srli t1, t1, 4
    slli t6, t3, 6
    srli t6, t6, 8
    slli t6, t6, 4
    srai t3, t3, 26
    add a7, a7, t1
    add a7, a7, t6
    add a7, a7, a6
    srai a6, a7, 28
    add a5, a5, t2
    add a5, a5, t3
    add a5, a5, a6
    slli a7, a7, 4
    srli a7, a7, 2
    mulh a6, a3, t5
    mul a3, a3, t5
    mulh t1, a4, s5
    mul a4, a4, s5
    srli a3, a3, 4
    srli a4, a4, 4
    slli a1, t4, 6
    srli a1, a1, 8
    slli a1, a1, 4
    srai t4, t4, 26
    add a3, a3, a4
    add a3, a3, a1
    add a3, a3, t0
    srai a1, a3, 28
    add a6, a6, t1
    add a6, a6, t4
    add a6, a6, a1
    slli a3, a3, 4
    srli a3, a3, 2
    sw a7, 32(a0)
    sw a3, 72(a0)
    slli a5, a5, 2
    slli a6, a6, 2
    sw a5, 36(a0)
    sw a6, 76(a0)
    ret
.size msecp_rv32_transform_mod, . - msecp_rv32_transform_mod

// r = the first 16 words of the chosen one of 8, 16 or 32 points
.section MSECP_HOT_CODE(msecp_rv32_select_point), "ax", %progbits
.global msecp_rv32_select_point
.type msecp_rv32_select_point, %function
.balign 4
msecp_rv32_select_point:
    slli a2, a2, 6
    add a2, a2, a1
    li a4, 0
    li a5, 0
    li a6, 0
    li a7, 0
    li t0, 0
    li t1, 0
    li t2, 0
    li t3, 0
    li t4, 0
    li t5, 0
    li t6, 0
    li s1, 0
    li s2, 0
    li s3, 0
    li s4, 0
    li s5, 0
1:
    srai s6, a3, 31
    lw s7, 0(a1)
    lw s8, 4(a1)
    and s7, s7, s6
    or a4, a4, s7
    and s8, s8, s6
    or a5, a5, s8
    lw s7, 8(a1)
    lw s8, 12(a1)
    and s7, s7, s6
    or a6, a6, s7
    and s8, s8, s6
    or a7, a7, s8
    lw s7, 16(a1)
    lw s8, 20(a1)
    and s7, s7, s6
    or t0, t0, s7
    and s8, s8, s6
    or t1, t1, s8
    lw s7, 24(a1)
    lw s8, 28(a1)
    and s7, s7, s6
    or t2, t2, s7
    and s8, s8, s6
    or t3, t3, s8
    lw s7, 32(a1)
    lw s8, 36(a1)
    and s7, s7, s6
    or t4, t4, s7
    and s8, s8, s6
    or t5, t5, s8
    lw s7, 40(a1)
    lw s8, 44(a1)
    and s7, s7, s6
    or t6, t6, s7
    and s8, s8, s6
    or s1, s1, s8
    lw s7, 48(a1)
    lw s8, 52(a1)
    and s7, s7, s6
    or s2, s2, s7
    and s8, s8, s6
    or s3, s3, s8
    lw s7, 56(a1)
    lw s8, 60(a1)
    and s7, s7, s6
    or s4, s4, s7
    and s8, s8, s6
    or s5, s5, s8
    slli a3, a3, 1
    srai s6, a3, 31
    lw s7, 64(a1)
    lw s8, 68(a1)
    and s7, s7, s6
    or a4, a4, s7
    and s8, s8, s6
    or a5, a5, s8
    lw s7, 72(a1)
    lw s8, 76(a1)
    and s7, s7, s6
    or a6, a6, s7
    and s8, s8, s6
    or a7, a7, s8
    lw s7, 80(a1)
    lw s8, 84(a1)
    and s7, s7, s6
    or t0, t0, s7
    and s8, s8, s6
    or t1, t1, s8
    lw s7, 88(a1)
    lw s8, 92(a1)
    and s7, s7, s6
    or t2, t2, s7
    and s8, s8, s6
    or t3, t3, s8
    lw s7, 96(a1)
    lw s8, 100(a1)
    and s7, s7, s6
    or t4, t4, s7
    and s8, s8, s6
    or t5, t5, s8
    lw s7, 104(a1)
    lw s8, 108(a1)
    and s7, s7, s6
    or t6, t6, s7
    and s8, s8, s6
    or s1, s1, s8
    lw s7, 112(a1)
    lw s8, 116(a1)
    and s7, s7, s6
    or s2, s2, s7
    and s8, s8, s6
    or s3, s3, s8
    lw s7, 120(a1)
    lw s8, 124(a1)
    and s7, s7, s6
    or s4, s4, s7
    and s8, s8, s6
    or s5, s5, s8
    slli a3, a3, 1
    srai s6, a3, 31
    lw s7, 128(a1)
    lw s8, 132(a1)
    and s7, s7, s6
    or a4, a4, s7
    and s8, s8, s6
    or a5, a5, s8
    lw s7, 136(a1)
    lw s8, 140(a1)
    and s7, s7, s6
    or a6, a6, s7
    and s8, s8, s6
    or a7, a7, s8
    lw s7, 144(a1)
    lw s8, 148(a1)
    and s7, s7, s6
    or t0, t0, s7
    and s8, s8, s6
    or t1, t1, s8
    lw s7, 152(a1)
    lw s8, 156(a1)
    and s7, s7, s6
    or t2, t2, s7
    and s8, s8, s6
    or t3, t3, s8
    lw s7, 160(a1)
    lw s8, 164(a1)
    and s7, s7, s6
    or t4, t4, s7
    and s8, s8, s6
    or t5, t5, s8
    lw s7, 168(a1)
    lw s8, 172(a1)
    and s7, s7, s6
    or t6, t6, s7
    and s8, s8, s6
    or s1, s1, s8
    lw s7, 176(a1)
    lw s8, 180(a1)
    and s7, s7, s6
    or s2, s2, s7
    and s8, s8, s6
    or s3, s3, s8
    lw s7, 184(a1)
    lw s8, 188(a1)
    and s7, s7, s6
    or s4, s4, s7
    and s8, s8, s6
    or s5, s5, s8
    slli a3, a3, 1
    srai s6, a3, 31
    lw s7, 192(a1)
    lw s8, 196(a1)
    and s7, s7, s6
    or a4, a4, s7
    and s8, s8, s6
    or a5, a5, s8
    lw s7, 200(a1)
    lw s8, 204(a1)
    and s7, s7, s6
    or a6, a6, s7
    and s8, s8, s6
    or a7, a7, s8
    lw s7, 208(a1)
    lw s8, 212(a1)
    and s7, s7, s6
    or t0, t0, s7
    and s8, s8, s6
    or t1, t1, s8
    lw s7, 216(a1)
    lw s8, 220(a1)
    and s7, s7, s6
    or t2, t2, s7
    and s8, s8, s6
    or t3, t3, s8
    lw s7, 224(a1)
    lw s8, 228(a1)
    and s7, s7, s6
    or t4, t4, s7
    and s8, s8, s6
    or t5, t5, s8
    lw s7, 232(a1)
    lw s8, 236(a1)
    and s7, s7, s6
    or t6, t6, s7
    and s8, s8, s6
    or s1, s1, s8
    lw s7, 240(a1)
    lw s8, 244(a1)
    and s7, s7, s6
    or s2, s2, s7
    and s8, s8, s6
    or s3, s3, s8
    lw s7, 248(a1)
    lw s8, 252(a1)
    and s7, s7, s6
    or s4, s4, s7
    and s8, s8, s6
    or s5, s5, s8
    slli a3, a3, 1
    srai s6, a3, 31
    lw s7, 256(a1)
    lw s8, 260(a1)
    and s7, s7, s6
    or a4, a4, s7
    and s8, s8, s6
    or a5, a5, s8
    lw s7, 264(a1)
    lw s8, 268(a1)
    and s7, s7, s6
    or a6, a6, s7
    and s8, s8, s6
    or a7, a7, s8
    lw s7, 272(a1)
    lw s8, 276(a1)
    and s7, s7, s6
    or t0, t0, s7
    and s8, s8, s6
    or t1, t1, s8
    lw s7, 280(a1)
    lw s8, 284(a1)
    and s7, s7, s6
    or t2, t2, s7
    and s8, s8, s6
    or t3, t3, s8
    lw s7, 288(a1)
    lw s8, 292(a1)
    and s7, s7, s6
    or t4, t4, s7
    and s8, s8, s6
    or t5, t5, s8
    lw s7, 296(a1)
    lw s8, 300(a1)
    and s7, s7, s6
    or t6, t6, s7
    and s8, s8, s6
    or s1, s1, s8
    lw s7, 304(a1)
    lw s8, 308(a1)
    and s7, s7, s6
    or s2, s2, s7
    and s8, s8, s6
    or s3, s3, s8
    lw s7, 312(a1)
    lw s8, 316(a1)
    and s7, s7, s6
    or s4, s4, s7
    and s8, s8, s6
    or s5, s5, s8
    slli a3, a3, 1
    srai s6, a3, 31
    lw s7, 320(a1)
    lw s8, 324(a1)
    and s7, s7, s6
    or a4, a4, s7
    and s8, s8, s6
    or a5, a5, s8
    lw s7, 328(a1)
    lw s8, 332(a1)
    and s7, s7, s6
    or a6, a6, s7
    and s8, s8, s6
    or a7, a7, s8
    lw s7, 336(a1)
    lw s8, 340(a1)
    and s7, s7, s6
    or t0, t0, s7
    and s8, s8, s6
    or t1, t1, s8
    lw s7, 344(a1)
    lw s8, 348(a1)
    and s7, s7, s6
    or t2, t2, s7
    and s8, s8, s6
    or t3, t3, s8
    lw s7, 352(a1)
    lw s8, 356(a1)
    and s7, s7, s6
    or t4, t4, s7
    and s8, s8, s6
    or t5, t5, s8
    lw s7, 360(a1)
    lw s8, 364(a1)
    and s7, s7, s6
    or t6, t6, s7
    and s8, s8, s6
    or s1, s1, s8
    lw s7, 368(a1)
    lw s8, 372(a1)
    and s7, s7, s6
    or s2, s2, s7
    and s8, s8, s6
    or s3, s3, s8
    lw s7, 376(a1)
    lw s8, 380(a1)
    and s7, s7, s6
    or s4, s4, s7
    and s8, s8, s6
    or s5, s5, s8
    slli a3, a3, 1
    srai s6, a3, 31
    lw s7, 384(a1)
    lw s8, 388(a1)
    and s7, s7, s6
    or a4, a4, s7
    and s8, s8, s6
    or a5, a5, s8
    lw s7, 392(a1)
    lw s8, 396(a1)
    and s7, s7, s6
    or a6, a6, s7
    and s8, s8, s6
    or a7, a7, s8
    lw s7, 400(a1)
    lw s8, 404(a1)
    and s7, s7, s6
    or t0, t0, s7
    and s8, s8, s6
    or t1, t1, s8
    lw s7, 408(a1)
    lw s8, 412(a1)
    and s7, s7, s6
    or t2, t2, s7
    and s8, s8, s6
    or t3, t3, s8
    lw s7, 416(a1)
    lw s8, 420(a1)
    and s7, s7, s6
    or t4, t4, s7
    and s8, s8, s6
    or t5, t5, s8
    lw s7, 424(a1)
    lw s8, 428(a1)
    and s7, s7, s6
    or t6, t6, s7
    and s8, s8, s6
    or s1, s1, s8
    lw s7, 432(a1)
    lw s8, 436(a1)
    and s7, s7, s6
    or s2, s2, s7
    and s8, s8, s6
    or s3, s3, s8
    lw s7, 440(a1)
    lw s8, 444(a1)
    and s7, s7, s6
    or s4, s4, s7
    and s8, s8, s6
    or s5, s5, s8
    slli a3, a3, 1
    srai s6, a3, 31
    lw s7, 448(a1)
    lw s8, 452(a1)
    and s7, s7, s6
    or a4, a4, s7
    and s8, s8, s6
    or a5, a5, s8
    lw s7, 456(a1)
    lw s8, 460(a1)
    and s7, s7, s6
    or a6, a6, s7
    and s8, s8, s6
    or a7, a7, s8
    lw s7, 464(a1)
    lw s8, 468(a1)
    and s7, s7, s6
    or t0, t0, s7
    and s8, s8, s6
    or t1, t1, s8
    lw s7, 472(a1)
    lw s8, 476(a1)
    and s7, s7, s6
    or t2, t2, s7
    and s8, s8, s6
    or t3, t3, s8
    lw s7, 480(a1)
    lw s8, 484(a1)
    and s7, s7, s6
    or t4, t4, s7
    and s8, s8, s6
    or t5, t5, s8
    lw s7, 488(a1)
    lw s8, 492(a1)
    and s7, s7, s6
    or t6, t6, s7
    and s8, s8, s6
    or s1, s1, s8
    lw s7, 496(a1)
    lw s8, 500(a1)
    and s7, s7, s6
    or s2, s2, s7
    and s8, s8, s6
    or s3, s3, s8
    lw s7, 504(a1)
    lw s8, 508(a1)
    and s7, s7, s6
    or s4, s4, s7
    and s8, s8, s6
    or s5, s5, s8
    slli a3, a3, 1
    addi a1, a1, 512
    bne a1, a2, 1b
    sw a4, 0(a0)
    sw a5, 4(a0)
    sw a6, 8(a0)
    sw a7, 12(a0)
    sw t0, 16(a0)
    sw t1, 20(a0)
    sw t2, 24(a0)
    sw t3, 28(a0)
    sw t4, 32(a0)
    sw t5, 36(a0)
    sw t6, 40(a0)
    sw s1, 44(a0)
    sw s2, 48(a0)
    sw s3, 52(a0)
    sw s4, 56(a0)
    sw s5, 60(a0)
    ret
.size msecp_rv32_select_point, . - msecp_rv32_select_point

// r = the chosen one of 8 field elements, which lie three apart
.section MSECP_HOT_CODE(msecp_rv32_select_element), "ax", %progbits
.global msecp_rv32_select_element
.type msecp_rv32_select_element, %function
.balign 4
msecp_rv32_select_element:
    srai a3, a2, 31
    slli a4, a2, 1
    srai a4, a4, 31
    slli a5, a2, 2
    srai a5, a5, 31
    slli a6, a2, 3
    srai a6, a6, 31
    slli a7, a2, 4
    srai a7, a7, 31
    slli t0, a2, 5
    srai t0, t0, 31
    slli t1, a2, 6
    srai t1, t1, 31
    slli a2, a2, 7
    srai a2, a2, 31
    li t2, 0
    lw t3, 0(a1)
    lw t4, 120(a1)
    lw t5, 240(a1)
    lw t6, 360(a1)
    lw s1, 480(a1)
    lw s2, 600(a1)
    lw s3, 720(a1)
    and t3, t3, a3
    or t2, t2, t3
    and t4, t4, a4
    or t2, t2, t4
    and t5, t5, a5
    or t2, t2, t5
    and t6, t6, a6
    or t2, t2, t6
    and s1, s1, a7
    or t2, t2, s1
    and s2, s2, t0
    or t2, t2, s2
    and s3, s3, t1
    or t2, t2, s3
    lw t3, 840(a1)
    lw t4, 4(a1)
    lw t5, 124(a1)
    lw t6, 244(a1)
    lw s1, 364(a1)
    lw s2, 484(a1)
    and t3, t3, a2
    or t2, t2, t3
    sw t2, 0(a0)
    li t2, 0
    and t4, t4, a3
    or t2, t2, t4
    and t5, t5, a4
    or t2, t2, t5
    and t6, t6, a5
    or t2, t2, t6
    and s1, s1, a6
    or t2, t2, s1
    and s2, s2, a7
    or t2, t2, s2
    lw t3, 604(a1)
    lw t4, 724(a1)
    lw t5, 844(a1)
    lw t6, 8(a1)
    lw s1, 128(a1)
    lw s2, 248(a1)
    and t3, t3, t0
    or t2, t2, t3
    and t4, t4, t1
    or t2, t2, t4
    and t5, t5, a2
    or t2, t2, t5
    sw t2, 4(a0)
    li t2, 0
    and t6, t6, a3
    or t2, t2, t6
    and s1, s1, a4
    or t2, t2, s1
    and s2, s2, a5
    or t2, t2, s2
    lw t3, 368(a1)
    lw t4, 488(a1)
    lw t5, 608(a1)
    lw t6, 728(a1)
    lw s1, 848(a1)
    lw s2, 12(a1)
    and t3, t3, a6
    or t2, t2, t3
    and t4, t4, a7
    or t2, t2, t4
    and t5, t5, t0
    or t2, t2, t5
    and t6, t6, t1
    or t2, t2, t6
    and s1, s1, a2
    or t2, t2, s1
    sw t2, 8(a0)
    li t2, 0
    and s2, s2, a3
    or t2, t2, s2
    lw t3, 132(a1)
    lw t4, 252(a1)
    lw t5, 372(a1)
    lw t6, 492(a1)
    lw s1, 612(a1)
    lw s2, 732(a1)
    lw s3, 852(a1)
    and t3, t3, a4
    or t2, t2, t3
    and t4, t4, a5
    or t2, t2, t4
    and t5, t5, a6
    or t2, t2, t5
    and t6, t6, a7
    or t2, t2, t6
    and s1, s1, t0
    or t2, t2, s1
    and s2, s2, t1
    or t2, t2, s2
    and s3, s3, a2
    or t2, t2, s3
    sw t2, 12(a0)
    li t2, 0
    lw t3, 16(a1)
    lw t4, 136(a1)
    lw t5, 256(a1)
    lw t6, 376(a1)
    lw s1, 496(a1)
    lw s2, 616(a1)
    lw s3, 736(a1)
    and t3, t3, a3
    or t2, t2, t3
    and t4, t4, a4
    or t2, t2, t4
    and t5, t5, a5
    or t2, t2, t5
    and t6, t6, a6
    or t2, t2, t6
    and s1, s1, a7
    or t2, t2, s1
    and s2, s2, t0
    or t2, t2, s2
    and s3, s3, t1
    or t2, t2, s3
    lw t3, 856(a1)
    lw t4, 20(a1)
    lw t5, 140(a1)
    lw t6, 260(a1)
    lw s1, 380(a1)
    lw s2, 500(a1)
    and t3, t3, a2
    or t2, t2, t3
    sw t2, 16(a0)
    li t2, 0
    and t4, t4, a3
    or t2, t2, t4
    and t5, t5, a4
    or t2, t2, t5
    and t6, t6, a5
    or t2, t2, t6
    and s1, s1, a6
    or t2, t2, s1
    and s2, s2, a7
    or t2, t2, s2
    lw t3, 620(a1)
    lw t4, 740(a1)
    lw t5, 860(a1)
    lw t6, 24(a1)
    lw s1, 144(a1)
    lw s2, 264(a1)
    and t3, t3, t0
    or t2, t2, t3
    and t4, t4, t1
    or t2, t2, t4
    and t5, t5, a2
    or t2, t2, t5
    sw t2, 20(a0)
    li t2, 0
    and t6, t6, a3
    or t2, t2, t6
    and s1, s1, a4
    or t2, t2, s1
    and s2, s2, a5
    or t2, t2, s2
    lw t3, 384(a1)
    lw t4, 504(a1)
    lw t5, 624(a1)
    lw t6, 744(a1)
    lw s1, 864(a1)
    lw s2, 28(a1)
    and t3, t3, a6
    or t2, t2, t3
    and t4, t4, a7
    or t2, t2, t4
    and t5, t5, t0
    or t2, t2, t5
    and t6, t6, t1
    or t2, t2, t6
    and s1, s1, a2
    or t2, t2, s1
    sw t2, 24(a0)
    li t2, 0
    and s2, s2, a3
    or t2, t2, s2
    lw t3, 148(a1)
    lw t4, 268(a1)
    lw t5, 388(a1)
    lw t6, 508(a1)
    lw s1, 628(a1)
    lw s2, 748(a1)
    lw s3, 868(a1)
    and t3, t3, a4
    or t2, t2, t3
    and t4, t4, a5
    or t2, t2, t4
    and t5, t5, a6
    or t2, t2, t5
    and t6, t6, a7
    or t2, t2, t6
    and s1, s1, t0
    or t2, t2, s1
    and s2, s2, t1
    or t2, t2, s2
    and s3, s3, a2
    or t2, t2, s3
    sw t2, 28(a0)
    li t2, 0
    lw t3, 32(a1)
    lw t4, 152(a1)
    lw t5, 272(a1)
    lw t6, 392(a1)
    lw s1, 512(a1)
    lw s2, 632(a1)
    lw s3, 752(a1)
    and t3, t3, a3
    or t2, t2, t3
    and t4, t4, a4
    or t2, t2, t4
    and t5, t5, a5
    or t2, t2, t5
    and t6, t6, a6
    or t2, t2, t6
    and s1, s1, a7
    or t2, t2, s1
    and s2, s2, t0
    or t2, t2, s2
    and s3, s3, t1
    or t2, t2, s3
    lw t3, 872(a1)
    lw t4, 36(a1)
    lw t5, 156(a1)
    lw t6, 276(a1)
    lw s1, 396(a1)
    lw s2, 516(a1)
    and t3, t3, a2
    or t2, t2, t3
    sw t2, 32(a0)
    li t2, 0
    and t4, t4, a3
    or t2, t2, t4
    and t5, t5, a4
    or t2, t2, t5
    and t6, t6, a5
    or t2, t2, t6
    and s1, s1, a6
    or t2, t2, s1
    and s2, s2, a7
    or t2, t2, s2
    lw a3, 636(a1)
    lw a4, 756(a1)
    lw a5, 876(a1)
    and a3, a3, t0
    or t2, t2, a3
    and a4, a4, t1
    or t2, t2, a4
    and a5, a5, a2
    or t2, t2, a5
    sw t2, 36(a0)
    ret
.size msecp_rv32_select_element, . - msecp_rv32_select_element
#endif
#if MSECP_SMALL

// r = the first 16 words of the chosen one of 8, 16 or 32 points
.section MSECP_HOT_CODE(msecp_rv32_select_point_compact), "ax", %progbits
.global msecp_rv32_select_point_compact
.type msecp_rv32_select_point_compact, %function
.balign 4
msecp_rv32_select_point_compact:
    slli a2, a2, 6
    add a2, a2, a1
    li a4, 0
    li a5, 0
    li a6, 0
    li a7, 0
    li t0, 0
    li t1, 0
    li t2, 0
    li t3, 0
    li t4, 0
    li t5, 0
    li t6, 0
    li s1, 0
    li s2, 0
    li s3, 0
    li s4, 0
    li s5, 0
1:
    srai s6, a3, 31
    lw s7, 0(a1)
    lw s8, 4(a1)
    and s7, s7, s6
    or a4, a4, s7
    and s8, s8, s6
    or a5, a5, s8
    lw s7, 8(a1)
    lw s8, 12(a1)
    and s7, s7, s6
    or a6, a6, s7
    and s8, s8, s6
    or a7, a7, s8
    lw s7, 16(a1)
    lw s8, 20(a1)
    and s7, s7, s6
    or t0, t0, s7
    and s8, s8, s6
    or t1, t1, s8
    lw s7, 24(a1)
    lw s8, 28(a1)
    and s7, s7, s6
    or t2, t2, s7
    and s8, s8, s6
    or t3, t3, s8
    lw s7, 32(a1)
    lw s8, 36(a1)
    and s7, s7, s6
    or t4, t4, s7
    and s8, s8, s6
    or t5, t5, s8
    lw s7, 40(a1)
    lw s8, 44(a1)
    and s7, s7, s6
    or t6, t6, s7
    and s8, s8, s6
    or s1, s1, s8
    lw s7, 48(a1)
    lw s8, 52(a1)
    and s7, s7, s6
    or s2, s2, s7
    and s8, s8, s6
    or s3, s3, s8
    lw s7, 56(a1)
    lw s8, 60(a1)
    and s7, s7, s6
    or s4, s4, s7
    and s8, s8, s6
    or s5, s5, s8
    slli a3, a3, 1
    addi a1, a1, 64
    bne a1, a2, 1b
    sw a4, 0(a0)
    sw a5, 4(a0)
    sw a6, 8(a0)
    sw a7, 12(a0)
    sw t0, 16(a0)
    sw t1, 20(a0)
    sw t2, 24(a0)
    sw t3, 28(a0)
    sw t4, 32(a0)
    sw t5, 36(a0)
    sw t6, 40(a0)
    sw s1, 44(a0)
    sw s2, 48(a0)
    sw s3, 52(a0)
    sw s4, 56(a0)
    sw s5, 60(a0)
    ret
.size msecp_rv32_select_point_compact, . - msecp_rv32_select_point_compact
#endif
#endif
