// Written by `python -m kernelgen`. Change the generator, not this file.
#include "core/config.h"
#if defined(__linux__)
.section .note.GNU-stack, "", %progbits
#endif
#if defined(MSECP_CORE_M3)
.syntax unified
.thumb
#if MSECP_HAS_4X64

// r = a·b
.section MSECP_HOT_CODE(msecp_m3_4x64_mul), "ax", %progbits
.global msecp_m3_4x64_mul
.type msecp_m3_4x64_mul, %function
.balign 4
msecp_m3_4x64_mul:
    push {r7, r9, r10, lr}
    sub sp, sp, #120
    ldr r3, [r1, #0]
    ldr r4, [r1, #16]
    ldr r5, [r1, #4]
    ldr r6, [r1, #20]
    ldr r7, [r1, #8]
    ldr r12, [r1, #24]
    ldr lr, [r1, #12]
    ldr r8, [r1, #28]
    ldr r9, [r2, #16]
    ldr r10, [r2, #0]
    subs r11, r3, r4
    sbcs r1, r5, r6
    str r0, [sp, #0]
    sbcs r0, r7, r12
    str r8, [sp, #4]
    sbcs r8, lr, r8
    str r12, [sp, #8]
    sbcs r12, r12, r12
    eor r11, r11, r12
    eor r1, r1, r12
    eor r0, r0, r12
    eor r8, r8, r12
    subs r11, r11, r12
    sbcs r1, r1, r12
    sbcs r0, r0, r12
    sbc r8, r8, r12
    subs r9, r9, r10
    ldr r10, [r2, #20]
    str r6, [sp, #12]
    ldr r6, [r2, #4]
    sbcs r10, r10, r6
    ldr r6, [r2, #24]
    str r4, [sp, #16]
    ldr r4, [r2, #8]
    sbcs r6, r6, r4
    ldr r4, [r2, #28]
    str lr, [sp, #20]
    ldr lr, [r2, #12]
    sbcs r4, r4, lr
    sbcs lr, lr, lr
    eor r9, r9, lr
    eor r10, r10, lr
    eor r6, r6, lr
    eor r4, r4, lr
    subs r9, r9, lr
    sbcs r10, r10, lr
    sbcs r6, r6, lr
    sbc r4, r4, lr
    eor r12, r12, lr
    ubfx lr, r11, #0, #14
    str r12, [sp, #24]
    ubfx r12, r11, #14, #14
    lsr r11, r11, #28
    str r2, [sp, #28]
    ubfx r2, r1, #0, #10
    add r11, r11, r2, lsl #4
    ubfx r2, r1, #10, #14
    lsrs r1, r1, #24
    str r7, [sp, #32]
    ubfx r7, r0, #0, #6
    add r1, r1, r7, lsl #8
    ubfx r7, r0, #6, #14
    lsrs r0, r0, #20
    str r5, [sp, #36]
    ubfx r5, r8, #0, #2
    add r0, r0, r5, lsl #12
    ubfx r5, r8, #2, #14
    lsr r8, r8, #16
    str r3, [sp, #40]
    ubfx r3, r9, #0, #14
    str r8, [sp, #44]
    ubfx r8, r9, #14, #14
    lsr r9, r9, #28
    str r5, [sp, #48]
    ubfx r5, r10, #0, #10
    add r9, r9, r5, lsl #4
    ubfx r5, r10, #10, #14
    lsr r10, r10, #24
    str r0, [sp, #52]
    ubfx r0, r6, #0, #6
    add r10, r10, r0, lsl #8
    ubfx r0, r6, #6, #14
    lsrs r6, r6, #20
    str r0, [sp, #56]
    ubfx r0, r4, #0, #2
    add r6, r6, r0, lsl #12
    ubfx r0, r4, #2, #14
    lsrs r4, r4, #16
    str r4, [sp, #60]
    mul r4, lr, r3
    str r0, [sp, #64]
    mul r0, lr, r8
    mla r0, r12, r3, r0
    add r0, r0, r4, lsr #14
    bfi r4, r0, #14, #18
    str r6, [sp, #68]
    mul r6, r12, r8
    mla r6, lr, r9, r6
    mla r6, r11, r3, r6
    add r6, r6, r0, lsr #14
    bfi r4, r6, #28, #4
    lsrs r0, r6, #4
    str r4, [sp, #72]
    mul r4, r11, r8
    mla r4, r2, r3, r4
    mla r4, r12, r9, r4
    mla r4, lr, r5, r4
    add r4, r4, r6, lsr #14
    bfi r0, r4, #10, #22
    mul r6, r12, r5
    mla r6, lr, r10, r6
    mla r6, r11, r9, r6
    mla r6, r2, r8, r6
    mla r6, r1, r3, r6
    add r6, r6, r4, lsr #14
    bfi r0, r6, #24, #8
    lsrs r4, r6, #8
    str r0, [sp, #76]
    mul r0, r1, r8
    mla r0, r7, r3, r0
    mla r0, r2, r9, r0
    mla r0, r11, r5, r0
    mla r0, r12, r10, r0
    str r3, [sp, #80]
    ldr r3, [sp, #56]
    mla r0, lr, r3, r0
    add r0, r0, r6, lsr #14
    bfi r4, r0, #6, #26
    mul r6, r12, r3
    ldr r3, [sp, #68]
    mla r6, lr, r3, r6
    mla r6, r11, r10, r6
    mla r6, r2, r5, r6
    mla r6, r1, r9, r6
    mla r6, r7, r8, r6
    ldr r3, [sp, #52]
    str lr, [sp, #84]
    ldr lr, [sp, #80]
    mla r6, r3, lr, r6
    add r6, r6, r0, lsr #14
    bfi r4, r6, #20, #12
    lsrs r0, r6, #12
    str r4, [sp, #88]
    mul r4, r3, r8
    ldr r3, [sp, #48]
    mla r4, r3, lr, r4
    mla r4, r7, r9, r4
    mla r4, r1, r5, r4
    mla r4, r2, r10, r4
    ldr lr, [sp, #56]
    mla r4, r11, lr, r4
    ldr r3, [sp, #68]
    mla r4, r12, r3, r4
    ldr lr, [sp, #84]
    ldr r3, [sp, #64]
    mla r4, lr, r3, r4
    add r4, r4, r6, lsr #14
    bfi r0, r4, #2, #30
    mul r6, r12, r3
    ldr r3, [sp, #60]
    mla lr, lr, r3, r6
    ldr r6, [sp, #68]
    mla lr, r11, r6, lr
    ldr r3, [sp, #56]
    mla lr, r2, r3, lr
    mla lr, r1, r10, lr
    mla lr, r7, r5, lr
    ldr r6, [sp, #52]
    mla lr, r6, r9, lr
    ldr r3, [sp, #48]
    mla lr, r3, r8, lr
    ldr r6, [sp, #44]
    str r12, [sp, #84]
    ldr r12, [sp, #80]
    mla r12, r6, r12, lr
    add r12, r12, r4, lsr #14
    bfi r0, r12, #16, #16
    mul r4, r3, r9
    mla r8, r6, r8, r4
    ldr r4, [sp, #52]
    mla r8, r4, r5, r8
    mla r8, r7, r10, r8
    ldr lr, [sp, #56]
    mla r8, r1, lr, r8
    ldr r6, [sp, #68]
    mla r8, r2, r6, r8
    ldr r3, [sp, #64]
    mla r8, r11, r3, r8
    ldr r4, [sp, #84]
    ldr lr, [sp, #60]
    mla r4, r4, lr, r8
    add r4, r4, r12, lsr #14
    bfi r0, r4, #30, #2
    lsr r12, r4, #2
    mul r8, r2, r3
    mla r11, r11, lr, r8
    mla r11, r1, r6, r11
    ldr r8, [sp, #56]
    mla r11, r7, r8, r11
    str r0, [sp, #84]
    ldr r0, [sp, #52]
    mla r11, r0, r10, r11
    ldr lr, [sp, #48]
    mla r11, lr, r5, r11
    ldr r3, [sp, #44]
    mla r9, r3, r9, r11
    add r9, r9, r4, lsr #14
    bfi r12, r9, #12, #20
    mul r4, lr, r10
    mla r5, r3, r5, r4
    mla r5, r0, r8, r5
    mla r5, r7, r6, r5
    ldr r4, [sp, #64]
    mla r5, r1, r4, r5
    ldr r11, [sp, #60]
    mla r2, r2, r11, r5
    add r2, r2, r9, lsr #14
    bfi r12, r2, #26, #6
    lsrs r5, r2, #6
    mul r9, r7, r4
    mla r1, r1, r11, r9
    mla r1, r0, r6, r1
    mla r1, lr, r8, r1
    mla r10, r3, r10, r1
    add r10, r10, r2, lsr #14
    bfi r5, r10, #8, #24
    mul r1, lr, r6
    mla r8, r3, r8, r1
    mla r8, r0, r4, r8
    mla r7, r7, r11, r8
    add r7, r7, r10, lsr #14
    bfi r5, r7, #22, #10
    lsrs r1, r7, #10
    mul r2, lr, r4
    mla r0, r0, r11, r2
    mla r6, r3, r6, r0
    add r6, r6, r7, lsr #14
    bfi r1, r6, #4, #28
    mul lr, lr, r11
    mla r4, r3, r4, lr
    add r4, r4, r6, lsr #14
    bfi r1, r4, #18, #14
    mul r3, r3, r11
    add r3, r3, r4, lsr #14
    ldr r0, [sp, #40]
    ldr r2, [sp, #36]
    ldr r4, [sp, #32]
    ldr r6, [sp, #20]
    ldr r7, [sp, #28]
    ldr lr, [r7, #0]
    ubfx r8, r0, #0, #14
    ubfx r9, r0, #14, #14
    lsrs r0, r0, #28
    ubfx r10, r2, #0, #10
    add r0, r0, r10, lsl #4
    ubfx r10, r2, #10, #14
    lsrs r2, r2, #24
    ubfx r11, r4, #0, #6
    add r2, r2, r11, lsl #8
    ubfx r11, r4, #6, #14
    lsrs r4, r4, #20
    str r3, [sp, #32]
    ubfx r3, r6, #0, #2
    add r4, r4, r3, lsl #12
    ubfx r3, r6, #2, #14
    lsrs r6, r6, #16
    str r1, [sp, #20]
    ubfx r1, lr, #0, #14
    str r5, [sp, #36]
    ubfx r5, lr, #14, #14
    lsr lr, lr, #28
    str r12, [sp, #40]
    ldr r12, [r7, #4]
    str r6, [sp, #60]
    ubfx r6, r12, #0, #10
    add lr, lr, r6, lsl #4
    ubfx r6, r12, #10, #14
    lsr r12, r12, #24
    str r3, [sp, #44]
    ldr r3, [r7, #8]
    str r4, [sp, #64]
    ubfx r4, r3, #0, #6
    add r12, r12, r4, lsl #8
    ubfx r4, r3, #6, #14
    lsrs r3, r3, #20
    str r4, [sp, #48]
    ldr r4, [r7, #12]
    ubfx r7, r4, #0, #2
    add r3, r3, r7, lsl #12
    ubfx r7, r4, #2, #14
    lsrs r4, r4, #16
    str r4, [sp, #68]
    mul r4, r8, r1
    str r7, [sp, #52]
    mul r7, r8, r5
    mla r7, r9, r1, r7
    add r7, r7, r4, lsr #14
    bfi r4, r7, #14, #18
    str r3, [sp, #56]
    mul r3, r9, r5
    mla r3, r8, lr, r3
    mla r3, r0, r1, r3
    add r3, r3, r7, lsr #14
    bfi r4, r3, #28, #4
    lsrs r7, r3, #4
    str r4, [sp, #80]
    mul r4, r0, r5
    mla r4, r10, r1, r4
    mla r4, r9, lr, r4
    mla r4, r8, r6, r4
    add r4, r4, r3, lsr #14
    bfi r7, r4, #10, #22
    mul r3, r9, r6
    mla r3, r8, r12, r3
    mla r3, r0, lr, r3
    mla r3, r10, r5, r3
    mla r3, r2, r1, r3
    add r3, r3, r4, lsr #14
    bfi r7, r3, #24, #8
    lsrs r4, r3, #8
    str r7, [sp, #92]
    mul r7, r2, r5
    mla r7, r11, r1, r7
    mla r7, r10, lr, r7
    mla r7, r0, r6, r7
    mla r7, r9, r12, r7
    str r1, [sp, #96]
    ldr r1, [sp, #48]
    mla r7, r8, r1, r7
    add r7, r7, r3, lsr #14
    bfi r4, r7, #6, #26
    mul r3, r9, r1
    ldr r1, [sp, #56]
    mla r3, r8, r1, r3
    mla r3, r0, r12, r3
    mla r3, r10, r6, r3
    mla r3, r2, lr, r3
    mla r3, r11, r5, r3
    ldr r1, [sp, #64]
    str r8, [sp, #100]
    ldr r8, [sp, #96]
    mla r3, r1, r8, r3
    add r3, r3, r7, lsr #14
    bfi r4, r3, #20, #12
    lsrs r7, r3, #12
    str r4, [sp, #104]
    mul r4, r1, r5
    ldr r1, [sp, #44]
    mla r4, r1, r8, r4
    mla r4, r11, lr, r4
    mla r4, r2, r6, r4
    mla r4, r10, r12, r4
    ldr r8, [sp, #48]
    mla r4, r0, r8, r4
    ldr r1, [sp, #56]
    mla r4, r9, r1, r4
    ldr r8, [sp, #100]
    ldr r1, [sp, #52]
    mla r4, r8, r1, r4
    add r4, r4, r3, lsr #14
    bfi r7, r4, #2, #30
    mul r3, r9, r1
    ldr r1, [sp, #68]
    mla r8, r8, r1, r3
    ldr r3, [sp, #56]
    mla r8, r0, r3, r8
    ldr r1, [sp, #48]
    mla r8, r10, r1, r8
    mla r8, r2, r12, r8
    mla r8, r11, r6, r8
    ldr r3, [sp, #64]
    mla r8, r3, lr, r8
    ldr r1, [sp, #44]
    mla r8, r1, r5, r8
    ldr r3, [sp, #60]
    str r9, [sp, #100]
    ldr r9, [sp, #96]
    mla r9, r3, r9, r8
    add r9, r9, r4, lsr #14
    bfi r7, r9, #16, #16
    mul r4, r1, lr
    mla r5, r3, r5, r4
    ldr r4, [sp, #64]
    mla r5, r4, r6, r5
    mla r5, r11, r12, r5
    ldr r8, [sp, #48]
    mla r5, r2, r8, r5
    ldr r3, [sp, #56]
    mla r5, r10, r3, r5
    ldr r1, [sp, #52]
    mla r5, r0, r1, r5
    ldr r4, [sp, #100]
    ldr r8, [sp, #68]
    mla r4, r4, r8, r5
    add r4, r4, r9, lsr #14
    bfi r7, r4, #30, #2
    lsrs r5, r4, #2
    mul r9, r10, r1
    mla r0, r0, r8, r9
    mla r0, r2, r3, r0
    ldr r9, [sp, #48]
    mla r0, r11, r9, r0
    str r7, [sp, #100]
    ldr r7, [sp, #64]
    mla r0, r7, r12, r0
    ldr r8, [sp, #44]
    mla r0, r8, r6, r0
    ldr r1, [sp, #60]
    mla lr, r1, lr, r0
    add lr, lr, r4, lsr #14
    bfi r5, lr, #12, #20
    mul r0, r8, r12
    mla r6, r1, r6, r0
    mla r6, r7, r9, r6
    mla r6, r11, r3, r6
    ldr r0, [sp, #52]
    mla r6, r2, r0, r6
    ldr r4, [sp, #68]
    mla r10, r10, r4, r6
    add r10, r10, lr, lsr #14
    bfi r5, r10, #26, #6
    lsr r6, r10, #6
    mul lr, r11, r0
    mla r2, r2, r4, lr
    mla r2, r7, r3, r2
    mla r2, r8, r9, r2
    mla r12, r1, r12, r2
    add r12, r12, r10, lsr #14
    bfi r6, r12, #8, #24
    mul r2, r8, r3
    mla r9, r1, r9, r2
    mla r9, r7, r0, r9
    mla r11, r11, r4, r9
    add r11, r11, r12, lsr #14
    bfi r6, r11, #22, #10
    lsr r2, r11, #10
    mul r12, r8, r0
    mla r7, r7, r4, r12
    mla r3, r1, r3, r7
    add r3, r3, r11, lsr #14
    bfi r2, r3, #4, #28
    mul r8, r8, r4
    mla r0, r1, r0, r8
    add r0, r0, r3, lsr #14
    bfi r2, r0, #18, #14
    muls r1, r4, r1
    add r1, r1, r0, lsr #14
    ldr r0, [sp, #16]
    ldr r3, [sp, #12]
    ldr r4, [sp, #8]
    ldr r7, [sp, #4]
    ldr r12, [sp, #28]
    ldr lr, [r12, #16]
    ubfx r8, r0, #0, #14
    ubfx r9, r0, #14, #14
    lsrs r0, r0, #28
    ubfx r10, r3, #0, #10
    add r0, r0, r10, lsl #4
    ubfx r10, r3, #10, #14
    lsrs r3, r3, #24
    ubfx r11, r4, #0, #6
    add r3, r3, r11, lsl #8
    ubfx r11, r4, #6, #14
    lsrs r4, r4, #20
    str r1, [sp, #8]
    ubfx r1, r7, #0, #2
    add r4, r4, r1, lsl #12
    ubfx r1, r7, #2, #14
    lsrs r7, r7, #16
    str r2, [sp, #4]
    ubfx r2, lr, #0, #14
    str r6, [sp, #12]
    ubfx r6, lr, #14, #14
    lsr lr, lr, #28
    str r5, [sp, #16]
    ldr r5, [r12, #20]
    str r7, [sp, #68]
    ubfx r7, r5, #0, #10
    add lr, lr, r7, lsl #4
    ubfx r7, r5, #10, #14
    lsrs r5, r5, #24
    str r1, [sp, #60]
    ldr r1, [r12, #24]
    str r4, [sp, #52]
    ubfx r4, r1, #0, #6
    add r5, r5, r4, lsl #8
    ubfx r4, r1, #6, #14
    lsrs r1, r1, #20
    str r4, [sp, #44]
    ldr r4, [r12, #28]
    ubfx r12, r4, #0, #2
    add r1, r1, r12, lsl #12
    ubfx r12, r4, #2, #14
    lsrs r4, r4, #16
    str r4, [sp, #28]
    mul r4, r8, r2
    str r12, [sp, #56]
    mul r12, r8, r6
    mla r12, r9, r2, r12
    add r12, r12, r4, lsr #14
    bfi r4, r12, #14, #18
    str r1, [sp, #64]
    mul r1, r9, r6
    mla r1, r8, lr, r1
    mla r1, r0, r2, r1
    add r1, r1, r12, lsr #14
    bfi r4, r1, #28, #4
    lsr r12, r1, #4
    str r4, [sp, #48]
    mul r4, r0, r6
    mla r4, r10, r2, r4
    mla r4, r9, lr, r4
    mla r4, r8, r7, r4
    add r4, r4, r1, lsr #14
    bfi r12, r4, #10, #22
    mul r1, r9, r7
    mla r1, r8, r5, r1
    mla r1, r0, lr, r1
    mla r1, r10, r6, r1
    mla r1, r3, r2, r1
    add r1, r1, r4, lsr #14
    bfi r12, r1, #24, #8
    lsrs r4, r1, #8
    str r12, [sp, #96]
    mul r12, r3, r6
    mla r12, r11, r2, r12
    mla r12, r10, lr, r12
    mla r12, r0, r7, r12
    mla r12, r9, r5, r12
    str r2, [sp, #108]
    ldr r2, [sp, #44]
    mla r12, r8, r2, r12
    add r12, r12, r1, lsr #14
    bfi r4, r12, #6, #26
    mul r1, r9, r2
    ldr r2, [sp, #64]
    mla r1, r8, r2, r1
    mla r1, r0, r5, r1
    mla r1, r10, r7, r1
    mla r1, r3, lr, r1
    mla r1, r11, r6, r1
    ldr r2, [sp, #52]
    str r8, [sp, #112]
    ldr r8, [sp, #108]
    mla r1, r2, r8, r1
    add r1, r1, r12, lsr #14
    bfi r4, r1, #20, #12
    lsr r12, r1, #12
    str r4, [sp, #116]
    mul r4, r2, r6
    ldr r2, [sp, #60]
    mla r4, r2, r8, r4
    mla r4, r11, lr, r4
    mla r4, r3, r7, r4
    mla r4, r10, r5, r4
    ldr r8, [sp, #44]
    mla r4, r0, r8, r4
    ldr r2, [sp, #64]
    mla r4, r9, r2, r4
    ldr r8, [sp, #112]
    ldr r2, [sp, #56]
    mla r4, r8, r2, r4
    add r4, r4, r1, lsr #14
    bfi r12, r4, #2, #30
    mul r1, r9, r2
    ldr r2, [sp, #28]
    mla r8, r8, r2, r1
    ldr r1, [sp, #64]
    mla r8, r0, r1, r8
    ldr r2, [sp, #44]
    mla r8, r10, r2, r8
    mla r8, r3, r5, r8
    mla r8, r11, r7, r8
    ldr r1, [sp, #52]
    mla r8, r1, lr, r8
    ldr r2, [sp, #60]
    mla r8, r2, r6, r8
    ldr r1, [sp, #68]
    str r9, [sp, #112]
    ldr r9, [sp, #108]
    mla r9, r1, r9, r8
    add r9, r9, r4, lsr #14
    bfi r12, r9, #16, #16
    mul r4, r2, lr
    mla r6, r1, r6, r4
    ldr r4, [sp, #52]
    mla r6, r4, r7, r6
    mla r6, r11, r5, r6
    ldr r8, [sp, #44]
    mla r6, r3, r8, r6
    ldr r1, [sp, #64]
    mla r6, r10, r1, r6
    ldr r2, [sp, #56]
    mla r6, r0, r2, r6
    ldr r4, [sp, #112]
    ldr r8, [sp, #28]
    mla r4, r4, r8, r6
    add r4, r4, r9, lsr #14
    bfi r12, r4, #30, #2
    lsrs r6, r4, #2
    mul r9, r10, r2
    mla r0, r0, r8, r9
    mla r0, r3, r1, r0
    ldr r9, [sp, #44]
    mla r0, r11, r9, r0
    str r12, [sp, #112]
    ldr r12, [sp, #52]
    mla r0, r12, r5, r0
    ldr r8, [sp, #60]
    mla r0, r8, r7, r0
    ldr r2, [sp, #68]
    mla lr, r2, lr, r0
    add lr, lr, r4, lsr #14
    bfi r6, lr, #12, #20
    mul r0, r8, r5
    mla r7, r2, r7, r0
    mla r7, r12, r9, r7
    mla r7, r11, r1, r7
    ldr r0, [sp, #56]
    mla r7, r3, r0, r7
    ldr r4, [sp, #28]
    mla r10, r10, r4, r7
    add r10, r10, lr, lsr #14
    bfi r6, r10, #26, #6
    lsr r7, r10, #6
    mul lr, r11, r0
    mla r3, r3, r4, lr
    mla r3, r12, r1, r3
    mla r3, r8, r9, r3
    mla r5, r2, r5, r3
    add r5, r5, r10, lsr #14
    bfi r7, r5, #8, #24
    mul r3, r8, r1
    mla r9, r2, r9, r3
    mla r9, r12, r0, r9
    mla r11, r11, r4, r9
    add r11, r11, r5, lsr #14
    bfi r7, r11, #22, #10
    lsr r3, r11, #10
    mul r5, r8, r0
    mla r12, r12, r4, r5
    mla r1, r2, r1, r12
    add r1, r1, r11, lsr #14
    bfi r3, r1, #4, #28
    mul r8, r8, r4
    mla r0, r2, r0, r8
    add r0, r0, r1, lsr #14
    bfi r3, r0, #18, #14
    muls r2, r4, r2
    add r2, r2, r0, lsr #14
    ldr r0, [sp, #48]
    ldr r1, [sp, #16]
    ldr r4, [sp, #96]
    ldr r5, [sp, #12]
    ldr r12, [sp, #116]
    ldr lr, [sp, #4]
    ldr r8, [sp, #112]
    ldr r9, [sp, #8]
    ldr r10, [sp, #80]
    adds r0, r0, r1
    adcs r4, r4, r5
    adcs r12, r12, lr
    adcs r8, r8, r9
    adcs r6, r6, #0
    adcs r7, r7, #0
    adcs r3, r3, #0
    adc r2, r2, #0
    adds r1, r10, r0
    ldr r5, [sp, #92]
    ldr lr, [sp, #104]
    ldr r9, [sp, #100]
    adcs r11, r5, r4
    adcs lr, lr, r12
    adcs r9, r9, r8
    adcs r0, r0, r6
    adcs r4, r4, r7
    adcs r12, r12, r3
    adcs r8, r8, r2
    movs r5, #0
    adc r5, r5, #0
    ldr r10, [sp, #24]
    str r2, [sp, #8]
    adds r2, r10, r10
    ldr r2, [sp, #72]
    eor r2, r2, r10
    adcs r1, r1, r2
    ldr r2, [sp, #76]
    eor r2, r2, r10
    adcs r11, r11, r2
    ldr r2, [sp, #88]
    eor r2, r2, r10
    adcs lr, lr, r2
    ldr r2, [sp, #84]
    eor r2, r2, r10
    adcs r9, r9, r2
    ldr r2, [sp, #40]
    eor r2, r2, r10
    adcs r0, r0, r2
    ldr r2, [sp, #36]
    eor r2, r2, r10
    adcs r4, r4, r2
    ldr r2, [sp, #20]
    eor r2, r2, r10
    adcs r12, r12, r2
    ldr r2, [sp, #32]
    eor r2, r2, r10
    adcs r8, r8, r2
    adc r5, r5, r10
    asrs r2, r5, #31
    adds r6, r6, r5
    adcs r7, r7, r2
    adcs r3, r3, r2
    ldr r5, [sp, #8]
    adcs r5, r5, r2
    uxth r2, r5
    lsr r10, r5, #16
    str r5, [sp, #8]
    movw r5, #977
    muls r2, r5, r2
    mul r10, r10, r5
    add r10, r10, r2, lsr #16
    bfi r2, r10, #16, #16
    lsr r10, r10, #16
    str r2, [sp, #24]
    uxth r2, r0
    str r0, [sp, #32]
    lsrs r0, r0, #16
    muls r2, r5, r2
    muls r0, r5, r0
    add r0, r0, r2, lsr #16
    bfi r2, r0, #16, #16
    str r7, [sp, #20]
    ldr r7, [sp, #80]
    adds r2, r2, r7
    ldr r7, [sp, #92]
    adcs r7, r7, r0, lsr #16
    uxth r0, r12
    str r2, [sp, #92]
    lsr r2, r12, #16
    muls r0, r5, r0
    muls r2, r5, r2
    add r2, r2, r0, lsr #16
    bfi r0, r2, #16, #16
    str r12, [sp, #80]
    ldr r12, [sp, #104]
    adcs r0, r0, r12
    ldr r12, [sp, #100]
    adcs r12, r12, r2, lsr #16
    uxth r2, r6
    str r6, [sp, #100]
    lsr r6, r6, #16
    muls r2, r5, r2
    muls r6, r5, r6
    add r6, r6, r2, lsr #16
    bfi r2, r6, #16, #16
    adcs r2, r2, r1
    adcs r11, r11, r6, lsr #16
    uxth r1, r3
    lsr r6, r3, #16
    muls r1, r5, r1
    muls r6, r5, r6
    add r6, r6, r1, lsr #16
    bfi r1, r6, #16, #16
    adcs r1, r1, lr
    adcs r9, r9, r6, lsr #16
    adc r10, r10, #0
    uxth r6, r4
    lsr lr, r4, #16
    muls r6, r5, r6
    mul lr, lr, r5
    add lr, lr, r6, lsr #16
    bfi r6, lr, #16, #16
    adds r6, r6, r7
    adcs r0, r0, lr, lsr #16
    uxth r7, r8
    lsr lr, r8, #16
    muls r7, r5, r7
    mul lr, lr, r5
    add lr, lr, r7, lsr #16
    bfi r7, lr, #16, #16
    adcs r7, r7, r12
    adcs r2, r2, lr, lsr #16
    ldr r12, [sp, #20]
    uxth lr, r12
    lsr r12, r12, #16
    mul lr, lr, r5
    mul r12, r12, r5
    add r12, r12, lr, lsr #16
    bfi lr, r12, #16, #16
    adcs lr, lr, r11
    adcs r1, r1, r12, lsr #16
    ldr r12, [sp, #24]
    adcs r12, r12, r9
    adc r10, r10, #0
    ldr r9, [sp, #32]
    adds r6, r6, r9
    adcs r0, r0, r4
    ldr r4, [sp, #80]
    ldr r9, [sp, #100]
    adcs r7, r7, r4
    adcs r2, r2, r8
    adcs lr, lr, r9
    ldr r4, [sp, #20]
    ldr r8, [sp, #8]
    ldr r9, [sp, #92]
    adcs r1, r1, r4
    adcs r12, r12, r3
    adcs r10, r10, r8
    movs r3, #0
    adc r4, r3, #0
    uxth r8, r10
    lsr r11, r10, #16
    mul r8, r8, r5
    mul r11, r11, r5
    add r11, r11, r8, lsr #16
    bfi r8, r11, #16, #16
    lsr r11, r11, #16
    mla r11, r4, r5, r11
    adds r10, r10, r11
    adc r4, r4, #0
    adds r9, r9, r8
    adcs r6, r6, r10
    adcs r0, r0, r4
    adcs r7, r7, #0
    adcs r2, r2, #0
    adcs lr, lr, #0
    adcs r1, r1, #0
    adcs r12, r12, #0
    adc r3, r3, #0
    muls r5, r3, r5
    adds r9, r9, r5
    adcs r6, r6, r3
    adc r0, r0, #0
    ldr r3, [sp, #0]
    str r9, [r3, #0]
    str r6, [r3, #4]
    str r0, [r3, #8]
    str r7, [r3, #12]
    str r2, [r3, #16]
    str lr, [r3, #20]
    str r1, [r3, #24]
    str r12, [r3, #28]
    add sp, sp, #120
    pop {r7, r9, r10, pc}
.size msecp_m3_4x64_mul, . - msecp_m3_4x64_mul

// r = a²
.section MSECP_HOT_CODE(msecp_m3_4x64_sqr), "ax", %progbits
.global msecp_m3_4x64_sqr
.type msecp_m3_4x64_sqr, %function
.balign 4
msecp_m3_4x64_sqr:
    push {r7, r9, r10, lr}
    sub sp, sp, #72
    ldr r2, [r1, #0]
    ldr r3, [r1, #16]
    ldr r4, [r1, #4]
    ldr r5, [r1, #20]
    ldr r6, [r1, #8]
    ldr r7, [r1, #24]
    ldr r12, [r1, #12]
    ldr lr, [r1, #28]
    subs r8, r2, r3
    sbcs r9, r4, r5
    sbcs r10, r6, r7
    sbcs r11, r12, lr
    sbcs r1, r1, r1
    eor r8, r8, r1
    eor r9, r9, r1
    eor r10, r10, r1
    eor r11, r11, r1
    subs r8, r8, r1
    sbcs r9, r9, r1
    sbcs r10, r10, r1
    sbc r11, r11, r1
    ubfx r1, r8, #0, #14
    str r0, [sp, #0]
    ubfx r0, r8, #14, #14
    lsr r8, r8, #28
    str lr, [sp, #4]
    ubfx lr, r9, #0, #10
    add r8, r8, lr, lsl #4
    ubfx lr, r9, #10, #14
    lsr r9, r9, #24
    str r7, [sp, #8]
    ubfx r7, r10, #0, #6
    add r9, r9, r7, lsl #8
    ubfx r7, r10, #6, #14
    lsr r10, r10, #20
    str r5, [sp, #12]
    ubfx r5, r11, #0, #2
    add r10, r10, r5, lsl #12
    ubfx r5, r11, #2, #14
    lsr r11, r11, #16
    str r3, [sp, #16]
    mul r3, r1, r1
    str r12, [sp, #20]
    mul r12, r1, r0
    lsl r12, r12, #1
    add r12, r12, r3, lsr #14
    bfi r3, r12, #14, #18
    str r6, [sp, #24]
    mul r6, r1, r8
    str r4, [sp, #28]
    mul r4, r0, r0
    add r4, r4, r6, lsl #1
    add r4, r4, r12, lsr #14
    bfi r3, r4, #28, #4
    lsrs r6, r4, #4
    mul r12, r1, lr
    mla r12, r0, r8, r12
    lsl r12, r12, #1
    add r12, r12, r4, lsr #14
    bfi r6, r12, #10, #22
    mul r4, r0, lr
    mla r4, r1, r9, r4
    str r3, [sp, #32]
    mul r3, r8, r8
    add r3, r3, r4, lsl #1
    add r3, r3, r12, lsr #14
    bfi r6, r3, #24, #8
    lsrs r4, r3, #8
    mul r12, r0, r9
    mla r12, r8, lr, r12
    mla r12, r1, r7, r12
    lsl r12, r12, #1
    add r12, r12, r3, lsr #14
    bfi r4, r12, #6, #26
    mul r3, r0, r7
    mla r3, r1, r10, r3
    mla r3, r8, r9, r3
    str r6, [sp, #36]
    mul r6, lr, lr
    add r6, r6, r3, lsl #1
    add r6, r6, r12, lsr #14
    bfi r4, r6, #20, #12
    lsrs r3, r6, #12
    mul r12, r8, r7
    mla r12, lr, r9, r12
    mla r12, r0, r10, r12
    mla r12, r1, r5, r12
    lsl r12, r12, #1
    add r12, r12, r6, lsr #14
    bfi r3, r12, #2, #30
    mul r6, r0, r5
    mla r1, r1, r11, r6
    mla r1, r8, r10, r1
    mla r1, lr, r7, r1
    mul r6, r9, r9
    add r6, r6, r1, lsl #1
    add r6, r6, r12, lsr #14
    bfi r3, r6, #16, #16
    mul r1, lr, r10
    mla r1, r9, r7, r1
    mla r1, r8, r5, r1
    mla r0, r0, r11, r1
    lsls r0, r0, #1
    add r0, r0, r6, lsr #14
    bfi r3, r0, #30, #2
    lsrs r1, r0, #2
    mul r6, lr, r5
    mla r8, r8, r11, r6
    mla r8, r9, r10, r8
    mul r6, r7, r7
    add r6, r6, r8, lsl #1
    add r6, r6, r0, lsr #14
    bfi r1, r6, #12, #20
    mul r0, r9, r5
    mla r0, r7, r10, r0
    mla lr, lr, r11, r0
    lsl lr, lr, #1
    add lr, lr, r6, lsr #14
    bfi r1, lr, #26, #6
    lsr r0, lr, #6
    mul r6, r7, r5
    mla r9, r9, r11, r6
    mul r6, r10, r10
    add r6, r6, r9, lsl #1
    add r6, r6, lr, lsr #14
    bfi r0, r6, #8, #24
    mul r7, r7, r11
    mla r7, r10, r5, r7
    lsls r7, r7, #1
    add r7, r7, r6, lsr #14
    bfi r0, r7, #22, #10
    lsrs r6, r7, #10
    mul r10, r10, r11
    mul r12, r5, r5
    add r12, r12, r10, lsl #1
    add r12, r12, r7, lsr #14
    bfi r6, r12, #4, #28
    mul r5, r5, r11
    lsls r5, r5, #1
    add r5, r5, r12, lsr #14
    bfi r6, r5, #18, #14
    mul r11, r11, r11
    add r11, r11, r5, lsr #14
    ubfx r5, r2, #0, #14
    ubfx r7, r2, #14, #14
    lsrs r2, r2, #28
    ldr r12, [sp, #28]
    ldr lr, [sp, #24]
    ubfx r8, r12, #0, #10
    add r2, r2, r8, lsl #4
    ubfx r8, r12, #10, #14
    lsr r12, r12, #24
    ubfx r9, lr, #0, #6
    add r12, r12, r9, lsl #8
    ubfx r9, lr, #6, #14
    lsr lr, lr, #20
    ldr r10, [sp, #20]
    str r11, [sp, #24]
    ubfx r11, r10, #0, #2
    add lr, lr, r11, lsl #12
    ubfx r11, r10, #2, #14
    lsr r10, r10, #16
    str r6, [sp, #20]
    mul r6, r5, r5
    str r0, [sp, #28]
    mul r0, r5, r7
    lsls r0, r0, #1
    add r0, r0, r6, lsr #14
    bfi r6, r0, #14, #18
    str r1, [sp, #40]
    mul r1, r5, r2
    str r3, [sp, #44]
    mul r3, r7, r7
    add r3, r3, r1, lsl #1
    add r3, r3, r0, lsr #14
    bfi r6, r3, #28, #4
    lsrs r0, r3, #4
    mul r1, r5, r8
    mla r1, r7, r2, r1
    lsls r1, r1, #1
    add r1, r1, r3, lsr #14
    bfi r0, r1, #10, #22
    mul r3, r7, r8
    mla r3, r5, r12, r3
    str r4, [sp, #48]
    mul r4, r2, r2
    add r4, r4, r3, lsl #1
    add r4, r4, r1, lsr #14
    bfi r0, r4, #24, #8
    lsrs r1, r4, #8
    mul r3, r7, r12
    mla r3, r2, r8, r3
    mla r3, r5, r9, r3
    lsls r3, r3, #1
    add r3, r3, r4, lsr #14
    bfi r1, r3, #6, #26
    mul r4, r7, r9
    mla r4, r5, lr, r4
    mla r4, r2, r12, r4
    str r0, [sp, #52]
    mul r0, r8, r8
    add r0, r0, r4, lsl #1
    add r0, r0, r3, lsr #14
    bfi r1, r0, #20, #12
    lsrs r3, r0, #12
    mul r4, r2, r9
    mla r4, r8, r12, r4
    mla r4, r7, lr, r4
    mla r4, r5, r11, r4
    lsls r4, r4, #1
    add r4, r4, r0, lsr #14
    bfi r3, r4, #2, #30
    mul r0, r7, r11
    mla r5, r5, r10, r0
    mla r5, r2, lr, r5
    mla r5, r8, r9, r5
    mul r0, r12, r12
    add r0, r0, r5, lsl #1
    add r0, r0, r4, lsr #14
    bfi r3, r0, #16, #16
    mul r4, r8, lr
    mla r4, r12, r9, r4
    mla r4, r2, r11, r4
    mla r7, r7, r10, r4
    lsls r7, r7, #1
    add r7, r7, r0, lsr #14
    bfi r3, r7, #30, #2
    lsrs r0, r7, #2
    mul r4, r8, r11
    mla r2, r2, r10, r4
    mla r2, r12, lr, r2
    mul r4, r9, r9
    add r4, r4, r2, lsl #1
    add r4, r4, r7, lsr #14
    bfi r0, r4, #12, #20
    mul r2, r12, r11
    mla r2, r9, lr, r2
    mla r8, r8, r10, r2
    lsl r8, r8, #1
    add r8, r8, r4, lsr #14
    bfi r0, r8, #26, #6
    lsr r2, r8, #6
    mul r4, r9, r11
    mla r12, r12, r10, r4
    mul r4, lr, lr
    add r4, r4, r12, lsl #1
    add r4, r4, r8, lsr #14
    bfi r2, r4, #8, #24
    mul r9, r9, r10
    mla r9, lr, r11, r9
    lsl r9, r9, #1
    add r9, r9, r4, lsr #14
    bfi r2, r9, #22, #10
    lsr r4, r9, #10
    mul lr, lr, r10
    mul r5, r11, r11
    add r5, r5, lr, lsl #1
    add r5, r5, r9, lsr #14
    bfi r4, r5, #4, #28
    mul r11, r11, r10
    lsl r11, r11, #1
    add r11, r11, r5, lsr #14
    bfi r4, r11, #18, #14
    mul r10, r10, r10
    add r10, r10, r11, lsr #14
    ldr r5, [sp, #16]
    ldr r7, [sp, #12]
    ubfx r12, r5, #0, #14
    ubfx lr, r5, #14, #14
    lsrs r5, r5, #28
    ubfx r8, r7, #0, #10
    add r5, r5, r8, lsl #4
    ubfx r8, r7, #10, #14
    lsrs r7, r7, #24
    ldr r9, [sp, #8]
    ubfx r11, r9, #0, #6
    add r7, r7, r11, lsl #8
    ubfx r11, r9, #6, #14
    lsr r9, r9, #20
    str r3, [sp, #8]
    ldr r3, [sp, #4]
    str r1, [sp, #12]
    ubfx r1, r3, #0, #2
    add r9, r9, r1, lsl #12
    ubfx r1, r3, #2, #14
    lsrs r3, r3, #16
    str r6, [sp, #4]
    mul r6, r12, r12
    str r10, [sp, #16]
    mul r10, r12, lr
    lsl r10, r10, #1
    add r10, r10, r6, lsr #14
    bfi r6, r10, #14, #18
    str r4, [sp, #56]
    mul r4, r12, r5
    str r2, [sp, #60]
    mul r2, lr, lr
    add r2, r2, r4, lsl #1
    add r2, r2, r10, lsr #14
    bfi r6, r2, #28, #4
    lsrs r4, r2, #4
    mul r10, r12, r8
    mla r10, lr, r5, r10
    lsl r10, r10, #1
    add r10, r10, r2, lsr #14
    bfi r4, r10, #10, #22
    mul r2, lr, r8
    mla r2, r12, r7, r2
    str r0, [sp, #64]
    mul r0, r5, r5
    add r0, r0, r2, lsl #1
    add r0, r0, r10, lsr #14
    bfi r4, r0, #24, #8
    lsrs r2, r0, #8
    mul r10, lr, r7
    mla r10, r5, r8, r10
    mla r10, r12, r11, r10
    lsl r10, r10, #1
    add r10, r10, r0, lsr #14
    bfi r2, r10, #6, #26
    mul r0, lr, r11
    mla r0, r12, r9, r0
    mla r0, r5, r7, r0
    str r4, [sp, #68]
    mul r4, r8, r8
    add r4, r4, r0, lsl #1
    add r4, r4, r10, lsr #14
    bfi r2, r4, #20, #12
    lsrs r0, r4, #12
    mul r10, r5, r11
    mla r10, r8, r7, r10
    mla r10, lr, r9, r10
    mla r10, r12, r1, r10
    lsl r10, r10, #1
    add r10, r10, r4, lsr #14
    bfi r0, r10, #2, #30
    mul r4, lr, r1
    mla r12, r12, r3, r4
    mla r12, r5, r9, r12
    mla r12, r8, r11, r12
    mul r4, r7, r7
    add r4, r4, r12, lsl #1
    add r4, r4, r10, lsr #14
    bfi r0, r4, #16, #16
    mul r12, r8, r9
    mla r12, r7, r11, r12
    mla r12, r5, r1, r12
    mla lr, lr, r3, r12
    lsl lr, lr, #1
    add lr, lr, r4, lsr #14
    bfi r0, lr, #30, #2
    lsr r4, lr, #2
    mul r12, r8, r1
    mla r5, r5, r3, r12
    mla r5, r7, r9, r5
    mul r12, r11, r11
    add r12, r12, r5, lsl #1
    add r12, r12, lr, lsr #14
    bfi r4, r12, #12, #20
    mul r5, r7, r1
    mla r5, r11, r9, r5
    mla r8, r8, r3, r5
    lsl r8, r8, #1
    add r8, r8, r12, lsr #14
    bfi r4, r8, #26, #6
    lsr r5, r8, #6
    mul r12, r11, r1
    mla r7, r7, r3, r12
    mul r12, r9, r9
    add r12, r12, r7, lsl #1
    add r12, r12, r8, lsr #14
    bfi r5, r12, #8, #24
    mul r11, r11, r3
    mla r11, r9, r1, r11
    lsl r11, r11, #1
    add r11, r11, r12, lsr #14
    bfi r5, r11, #22, #10
    lsr r7, r11, #10
    mul r9, r9, r3
    mul r12, r1, r1
    add r12, r12, r9, lsl #1
    add r12, r12, r11, lsr #14
    bfi r7, r12, #4, #28
    muls r1, r3, r1
    lsls r1, r1, #1
    add r1, r1, r12, lsr #14
    bfi r7, r1, #18, #14
    muls r3, r3, r3
    add r3, r3, r1, lsr #14
    ldr r1, [sp, #64]
    ldr r12, [sp, #68]
    ldr lr, [sp, #60]
    ldr r8, [sp, #56]
    ldr r9, [sp, #16]
    adds r6, r6, r1
    adcs r12, r12, lr
    adcs r2, r2, r8
    adcs r0, r0, r9
    adcs r4, r4, #0
    adcs r5, r5, #0
    adcs r7, r7, #0
    adc r3, r3, #0
    ldr r1, [sp, #4]
    ldr lr, [sp, #52]
    ldr r8, [sp, #12]
    ldr r9, [sp, #8]
    adds r10, r1, r6
    adcs r11, lr, r12
    adcs r8, r8, r2
    adcs r9, r9, r0
    adcs r6, r6, r4
    adcs r12, r12, r5
    adcs r2, r2, r7
    adcs r0, r0, r3
    movw lr, #0
    adc lr, lr, #0
    ldr r1, [sp, #32]
    subs r10, r10, r1
    ldr r1, [sp, #36]
    sbcs r11, r11, r1
    ldr r1, [sp, #48]
    sbcs r8, r8, r1
    ldr r1, [sp, #44]
    sbcs r9, r9, r1
    ldr r1, [sp, #40]
    sbcs r6, r6, r1
    ldr r1, [sp, #28]
    sbcs r12, r12, r1
    ldr r1, [sp, #20]
    sbcs r2, r2, r1
    ldr r1, [sp, #24]
    sbcs r0, r0, r1
    sbcs r1, r1, r1
    add lr, r1
    asr r1, lr, #31
    adds r4, r4, lr
    adcs r5, r5, r1
    adcs r7, r7, r1
    adcs r3, r3, r1
    uxth r1, r3
    lsr lr, r3, #16
    str r3, [sp, #24]
    movw r3, #977
    muls r1, r3, r1
    mul lr, lr, r3
    add lr, lr, r1, lsr #16
    bfi r1, lr, #16, #16
    lsr lr, lr, #16
    str r1, [sp, #20]
    uxth r1, r6
    str r6, [sp, #28]
    lsrs r6, r6, #16
    muls r1, r3, r1
    muls r6, r3, r6
    add r6, r6, r1, lsr #16
    bfi r1, r6, #16, #16
    str r5, [sp, #40]
    ldr r5, [sp, #4]
    adds r1, r1, r5
    ldr r5, [sp, #52]
    adcs r5, r5, r6, lsr #16
    uxth r6, r2
    str r1, [sp, #52]
    lsr r1, r2, #16
    muls r6, r3, r6
    muls r1, r3, r1
    add r1, r1, r6, lsr #16
    bfi r6, r1, #16, #16
    str r2, [sp, #4]
    ldr r2, [sp, #12]
    adcs r6, r6, r2
    ldr r2, [sp, #8]
    adcs r2, r2, r1, lsr #16
    uxth r1, r4
    str r4, [sp, #8]
    lsr r4, r4, #16
    muls r1, r3, r1
    muls r4, r3, r4
    add r4, r4, r1, lsr #16
    bfi r1, r4, #16, #16
    adcs r1, r1, r10
    adcs r11, r11, r4, lsr #16
    uxth r4, r7
    lsr r10, r7, #16
    muls r4, r3, r4
    mul r10, r10, r3
    add r10, r10, r4, lsr #16
    bfi r4, r10, #16, #16
    adcs r4, r4, r8
    adcs r9, r9, r10, lsr #16
    adc lr, lr, #0
    uxth r8, r12
    lsr r10, r12, #16
    mul r8, r8, r3
    mul r10, r10, r3
    add r10, r10, r8, lsr #16
    bfi r8, r10, #16, #16
    adds r8, r8, r5
    adcs r6, r6, r10, lsr #16
    uxth r5, r0
    lsr r10, r0, #16
    muls r5, r3, r5
    mul r10, r10, r3
    add r10, r10, r5, lsr #16
    bfi r5, r10, #16, #16
    adcs r5, r5, r2
    adcs r1, r1, r10, lsr #16
    ldr r2, [sp, #40]
    uxth r10, r2
    lsr r2, r2, #16
    mul r10, r10, r3
    muls r2, r3, r2
    add r2, r2, r10, lsr #16
    bfi r10, r2, #16, #16
    adcs r10, r10, r11
    adcs r4, r4, r2, lsr #16
    ldr r2, [sp, #20]
    adcs r2, r2, r9
    adc lr, lr, #0
    ldr r9, [sp, #28]
    adds r8, r8, r9
    adcs r6, r6, r12
    ldr r12, [sp, #4]
    ldr r9, [sp, #8]
    adcs r5, r5, r12
    adcs r1, r1, r0
    adcs r10, r10, r9
    ldr r0, [sp, #40]
    ldr r12, [sp, #24]
    adcs r4, r4, r0
    adcs r2, r2, r7
    adcs lr, lr, r12
    movs r0, #0
    adc r7, r0, #0
    uxth r12, lr
    lsr r9, lr, #16
    mul r12, r12, r3
    mul r9, r9, r3
    add r9, r9, r12, lsr #16
    bfi r12, r9, #16, #16
    lsr r9, r9, #16
    mla r9, r7, r3, r9
    adds lr, lr, r9
    adc r7, r7, #0
    ldr r9, [sp, #52]
    adds r9, r9, r12
    adcs r8, r8, lr
    adcs r6, r6, r7
    adcs r5, r5, #0
    adcs r1, r1, #0
    adcs r10, r10, #0
    adcs r4, r4, #0
    adcs r2, r2, #0
    adc r0, r0, #0
    muls r3, r0, r3
    adds r9, r9, r3
    adcs r8, r8, r0
    adc r6, r6, #0
    ldr r0, [sp, #0]
    str r9, [r0, #0]
    str r8, [r0, #4]
    str r6, [r0, #8]
    str r5, [r0, #12]
    str r1, [r0, #16]
    str r10, [r0, #20]
    str r4, [r0, #24]
    str r2, [r0, #28]
    add sp, sp, #72
    pop {r7, r9, r10, pc}
.size msecp_m3_4x64_sqr, . - msecp_m3_4x64_sqr

// r = a + b
.section MSECP_HOT_CODE(msecp_m3_4x64_add), "ax", %progbits
.global msecp_m3_4x64_add
.type msecp_m3_4x64_add, %function
.balign 4
msecp_m3_4x64_add:
    push {r7, r9, r10, lr}
    ldr r3, [r1, #0]
    ldr r4, [r2, #0]
    ldr r5, [r1, #4]
    ldr r6, [r2, #4]
    ldr r7, [r1, #8]
    ldr r12, [r2, #8]
    ldr lr, [r1, #12]
    ldr r8, [r2, #12]
    ldr r9, [r1, #16]
    ldr r10, [r2, #16]
    adds r3, r3, r4
    adcs r5, r5, r6
    adcs r7, r7, r12
    adcs lr, lr, r8
    adcs r9, r9, r10
    ldr r4, [r1, #20]
    ldr r6, [r2, #20]
    ldr r12, [r1, #24]
    ldr r8, [r2, #24]
    ldr r10, [r1, #28]
    adcs r4, r4, r6
    adcs r12, r12, r8
    ldr r6, [r2, #28]
    adcs r10, r10, r6
    movs r1, #0
    adc r2, r1, #0
    movw r6, #977
    mul r8, r2, r6
    adds r3, r3, r8
    adcs r5, r5, r2
    adcs r7, r7, #0
    adcs lr, lr, #0
    adcs r9, r9, #0
    adcs r4, r4, #0
    adcs r12, r12, #0
    adcs r10, r10, #0
    adc r1, r1, #0
    muls r6, r1, r6
    adds r3, r3, r6
    adcs r5, r5, r1
    adc r7, r7, #0
    str r3, [r0, #0]
    str r5, [r0, #4]
    str r7, [r0, #8]
    str lr, [r0, #12]
    str r9, [r0, #16]
    str r4, [r0, #20]
    str r12, [r0, #24]
    str r10, [r0, #28]
    pop {r7, r9, r10, pc}
.size msecp_m3_4x64_add, . - msecp_m3_4x64_add

// r = a − b
.section MSECP_HOT_CODE(msecp_m3_4x64_sub), "ax", %progbits
.global msecp_m3_4x64_sub
.type msecp_m3_4x64_sub, %function
.balign 4
msecp_m3_4x64_sub:
    push {r7, r9, lr}
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    ldr lr, [r1, #4]
    ldr r4, [r2, #4]
    ldr r5, [r1, #8]
    ldr r6, [r2, #8]
    ldr r7, [r1, #12]
    ldr r8, [r2, #12]
    ldr r9, [r1, #16]
    subs r3, r3, r12
    sbcs lr, lr, r4
    sbcs r5, r5, r6
    sbcs r7, r7, r8
    ldr r12, [r2, #16]
    ldr r4, [r1, #20]
    ldr r6, [r2, #20]
    ldr r8, [r1, #24]
    sbcs r9, r9, r12
    sbcs r4, r4, r6
    ldr r12, [r2, #24]
    ldr r6, [r1, #28]
    sbcs r8, r8, r12
    ldr r12, [r2, #28]
    sbcs r6, r6, r12
    sbcs r1, r1, r1
    rsbs r1, r1, #0
    movw r2, #977
    mul r12, r1, r2
    subs r3, r3, r12
    sbcs lr, lr, r1
    sbcs r5, r5, #0
    sbcs r7, r7, #0
    sbcs r9, r9, #0
    sbcs r4, r4, #0
    sbcs r8, r8, #0
    sbcs r6, r6, #0
    sbcs r1, r1, r1
    rsbs r1, r1, #0
    muls r2, r1, r2
    subs r3, r3, r2
    sbc lr, lr, r1
    str r3, [r0, #0]
    str lr, [r0, #4]
    str r5, [r0, #8]
    str r7, [r0, #12]
    str r9, [r0, #16]
    str r4, [r0, #20]
    str r8, [r0, #24]
    str r6, [r0, #28]
    pop {r7, r9, pc}
.size msecp_m3_4x64_sub, . - msecp_m3_4x64_sub

// r = a
.section MSECP_HOT_CODE(msecp_m3_4x64_unpack), "ax", %progbits
.global msecp_m3_4x64_unpack
.type msecp_m3_4x64_unpack, %function
.balign 4
msecp_m3_4x64_unpack:
    ldr r2, [r1, #0]
    str r2, [r0, #0]
    ldr r2, [r1, #4]
    str r2, [r0, #4]
    ldr r2, [r1, #8]
    str r2, [r0, #8]
    ldr r2, [r1, #12]
    str r2, [r0, #12]
    ldr r2, [r1, #16]
    str r2, [r0, #16]
    ldr r2, [r1, #20]
    str r2, [r0, #20]
    ldr r2, [r1, #24]
    str r2, [r0, #24]
    ldr r2, [r1, #28]
    str r2, [r0, #28]
    bx lr
.size msecp_m3_4x64_unpack, . - msecp_m3_4x64_unpack

// r + 2^256·result ≡ a, and is below 2p
.section MSECP_HOT_CODE(msecp_m3_4x64_pack), "ax", %progbits
.global msecp_m3_4x64_pack
.type msecp_m3_4x64_pack, %function
.balign 4
msecp_m3_4x64_pack:
    ldr r2, [r1, #0]
    str r2, [r0, #0]
    ldr r2, [r1, #4]
    str r2, [r0, #4]
    ldr r2, [r1, #8]
    str r2, [r0, #8]
    ldr r2, [r1, #12]
    str r2, [r0, #12]
    ldr r2, [r1, #16]
    str r2, [r0, #16]
    ldr r2, [r1, #20]
    str r2, [r0, #20]
    ldr r2, [r1, #24]
    str r2, [r0, #24]
    ldr r2, [r1, #28]
    str r2, [r0, #28]
    movs r0, #0
    bx lr
.size msecp_m3_4x64_pack, . - msecp_m3_4x64_pack

// r = a·b
.section MSECP_HOT_CODE(msecp_m3_4x64_mul_var), "ax", %progbits
.global msecp_m3_4x64_mul_var
.type msecp_m3_4x64_mul_var, %function
.balign 4
msecp_m3_4x64_mul_var:
    push {r7, r9, r10, lr}
    sub sp, sp, #84
    ldr r3, [r1, #0]
    ldr r4, [r1, #16]
    ldr r5, [r1, #4]
    ldr r6, [r1, #20]
    ldr r7, [r1, #8]
    ldr r12, [r1, #24]
    ldr lr, [r1, #12]
    ldr r8, [r1, #28]
    ldr r9, [r2, #16]
    ldr r10, [r2, #0]
    subs r11, r3, r4
    sbcs r1, r5, r6
    str r0, [sp, #0]
    sbcs r0, r7, r12
    str r6, [sp, #4]
    sbcs r6, lr, r8
    str r12, [sp, #8]
    sbcs r12, r12, r12
    eor r11, r11, r12
    eor r1, r1, r12
    eor r0, r0, r12
    eor r6, r6, r12
    subs r11, r11, r12
    sbcs r1, r1, r12
    sbcs r0, r0, r12
    sbc r6, r6, r12
    subs r9, r9, r10
    str r4, [sp, #12]
    ldr r4, [r2, #20]
    str r8, [sp, #16]
    ldr r8, [r2, #4]
    sbcs r4, r4, r8
    ldr r8, [r2, #24]
    ldr r10, [r2, #8]
    sbcs r8, r8, r10
    ldr r10, [r2, #28]
    str r5, [sp, #20]
    ldr r5, [r2, #12]
    sbcs r10, r10, r5
    sbcs r5, r5, r5
    eor r9, r9, r5
    eors r4, r4, r5
    eor r8, r8, r5
    eor r10, r10, r5
    subs r9, r9, r5
    sbcs r4, r4, r5
    sbcs r8, r8, r5
    sbc r10, r10, r5
    eor r12, r12, r5
    str r12, [sp, #24]
    umull r5, r12, r6, r9
    str r7, [sp, #28]
    str r3, [sp, #32]
    umull r7, r3, r11, r9
    str r7, [sp, #36]
    str r2, [sp, #40]
    umull r7, r2, r0, r9
    str lr, [sp, #44]
    umull r9, lr, r1, r9
    adds r9, r9, r3
    adcs lr, lr, r7
    adcs r5, r5, r2
    adc r12, r12, #0
    umull r2, r3, r6, r4
    str r10, [sp, #48]
    umull r7, r10, r11, r4
    adds r7, r7, r9
    adcs r10, r10, lr
    umull lr, r9, r0, r4
    adcs lr, lr, r5
    adcs r9, r9, r12
    adc r3, r3, #0
    umull r4, r5, r1, r4
    adds r4, r4, r10
    adcs r5, r5, lr
    adcs r2, r2, r9
    adc r3, r3, #0
    umull r12, lr, r6, r8
    umull r9, r10, r11, r8
    adds r9, r9, r4
    adcs r10, r10, r5
    umull r4, r5, r0, r8
    adcs r4, r4, r2
    adcs r5, r5, r3
    adc lr, lr, #0
    umull r8, r2, r1, r8
    adds r8, r8, r10
    adcs r2, r2, r4
    adcs r12, r12, r5
    adc lr, lr, #0
    ldr r3, [sp, #48]
    ldr r4, [sp, #44]
    ldr r5, [sp, #40]
    ldr r10, [r5, #0]
    str r9, [sp, #52]
    umull r6, r9, r6, r3
    str r7, [sp, #56]
    umull r11, r7, r11, r3
    adds r11, r11, r8
    adcs r7, r7, r2
    umull r0, r2, r0, r3
    adcs r0, r0, r12
    adcs r2, r2, lr
    adc r9, r9, #0
    umull r1, r3, r1, r3
    adds r1, r1, r7
    adcs r3, r3, r0
    adcs r6, r6, r2
    adc r9, r9, #0
    umull r0, r2, r4, r10
    ldr r7, [sp, #32]
    ldr r12, [sp, #28]
    ldr lr, [sp, #20]
    str r9, [sp, #48]
    umull r8, r9, r7, r10
    str r6, [sp, #60]
    str r3, [sp, #64]
    umull r6, r3, r12, r10
    str r1, [sp, #68]
    umull r10, r1, lr, r10
    adds r10, r10, r9
    adcs r1, r1, r6
    adcs r0, r0, r3
    adc r2, r2, #0
    ldr r3, [r5, #4]
    ldr r6, [r5, #8]
    str r11, [sp, #72]
    umull r9, r11, r4, r3
    str r8, [sp, #76]
    umull r8, r5, r7, r3
    adds r8, r8, r10
    adcs r5, r5, r1
    umull r1, r10, r12, r3
    adcs r1, r1, r0
    adcs r10, r10, r2
    adc r11, r11, #0
    umull r3, r0, lr, r3
    adds r3, r3, r5
    adcs r0, r0, r1
    adcs r9, r9, r10
    adc r11, r11, #0
    umull r1, r2, r4, r6
    umull r5, r10, r7, r6
    adds r5, r5, r3
    adcs r10, r10, r0
    umull r0, r3, r12, r6
    adcs r0, r0, r9
    adcs r3, r3, r11
    adc r2, r2, #0
    umull r6, r9, lr, r6
    adds r6, r6, r10
    adcs r9, r9, r0
    adcs r1, r1, r3
    adc r2, r2, #0
    ldr r0, [sp, #40]
    ldr r3, [r0, #12]
    ldr r10, [sp, #16]
    umull r4, r11, r4, r3
    str r5, [sp, #32]
    umull r7, r5, r7, r3
    adds r7, r7, r6
    adcs r5, r5, r9
    umull r12, r6, r12, r3
    adcs r12, r12, r1
    adcs r6, r6, r2
    adc r11, r11, #0
    umull lr, r3, lr, r3
    adds lr, lr, r5
    adcs r3, r3, r12
    adcs r4, r4, r6
    adc r11, r11, #0
    ldr r1, [r0, #16]
    ldr r2, [sp, #12]
    ldr r5, [sp, #8]
    ldr r6, [sp, #4]
    ldr r12, [r0, #20]
    str r7, [sp, #20]
    umull r9, r7, r10, r1
    str r8, [sp, #28]
    umull r8, r0, r2, r1
    adds r8, r8, lr
    adcs r0, r0, r3
    umull r3, lr, r5, r1
    adcs r3, r3, r4
    adcs lr, lr, r11
    adc r7, r7, #0
    umull r1, r4, r6, r1
    adds r1, r1, r0
    adcs r4, r4, r3
    adcs r9, r9, lr
    adc r7, r7, #0
    umull r0, r3, r10, r12
    umull lr, r11, r2, r12
    adds lr, lr, r1
    adcs r11, r11, r4
    umull r1, r4, r5, r12
    adcs r1, r1, r9
    adcs r4, r4, r7
    adc r3, r3, #0
    umull r12, r7, r6, r12
    adds r12, r12, r11
    adcs r7, r7, r1
    adcs r0, r0, r4
    adc r3, r3, #0
    ldr r1, [sp, #40]
    ldr r4, [r1, #24]
    ldr r9, [r1, #28]
    umull r11, r1, r10, r4
    str lr, [sp, #44]
    str r8, [sp, #80]
    umull lr, r8, r2, r4
    adds lr, lr, r12
    adcs r8, r8, r7
    umull r7, r12, r5, r4
    adcs r7, r7, r0
    adcs r12, r12, r3
    adc r1, r1, #0
    umull r4, r0, r6, r4
    adds r4, r4, r8
    adcs r0, r0, r7
    adcs r11, r11, r12
    adc r1, r1, #0
    umull r10, r3, r10, r9
    umull r2, r7, r2, r9
    adds r2, r2, r4
    adcs r7, r7, r0
    umull r5, r0, r5, r9
    adcs r5, r5, r11
    adcs r0, r0, r1
    adc r3, r3, #0
    umull r6, r9, r6, r9
    adds r6, r6, r7
    adcs r9, r9, r5
    adcs r10, r10, r0
    adc r3, r3, #0
    ldr r0, [sp, #76]
    ldr r1, [sp, #80]
    ldr r4, [sp, #28]
    ldr r5, [sp, #44]
    ldr r7, [sp, #32]
    ldr r12, [sp, #20]
    ldr r8, [sp, #24]
    adds r11, r0, r1
    adcs r4, r4, r5
    adcs r7, r7, lr
    adcs r12, r12, r2
    adcs r1, r1, r6
    adcs r5, r5, r9
    adcs lr, lr, r10
    adcs r2, r2, r3
    movs r0, #0
    adc r0, r0, #0
    str r3, [sp, #44]
    adds r3, r8, r8
    ldr r3, [sp, #36]
    eor r3, r3, r8
    adcs r11, r11, r3
    ldr r3, [sp, #56]
    eor r3, r3, r8
    adcs r4, r4, r3
    ldr r3, [sp, #52]
    eor r3, r3, r8
    adcs r7, r7, r3
    ldr r3, [sp, #72]
    eor r3, r3, r8
    adcs r12, r12, r3
    ldr r3, [sp, #68]
    eor r3, r3, r8
    adcs r1, r1, r3
    ldr r3, [sp, #64]
    eor r3, r3, r8
    adcs r5, r5, r3
    ldr r3, [sp, #60]
    eor r3, r3, r8
    adcs lr, lr, r3
    ldr r3, [sp, #48]
    eor r3, r3, r8
    adcs r2, r2, r3
    adc r0, r0, r8
    asrs r3, r0, #31
    adds r6, r6, r0
    adcs r9, r9, r3
    adcs r10, r10, r3
    ldr r0, [sp, #44]
    adcs r0, r0, r3
    movw r3, #977
    str r0, [sp, #44]
    umull r8, r0, r0, r3
    str r1, [sp, #24]
    str r8, [sp, #48]
    umull r1, r8, r1, r3
    str r9, [sp, #60]
    ldr r9, [sp, #76]
    adds r1, r1, r9
    ldr r9, [sp, #28]
    adcs r8, r8, r9
    str r1, [sp, #28]
    umull r9, r1, lr, r3
    str lr, [sp, #76]
    ldr lr, [sp, #32]
    adcs r9, r9, lr
    ldr lr, [sp, #20]
    adcs r1, r1, lr
    str r6, [sp, #20]
    umull lr, r6, r6, r3
    adcs lr, lr, r11
    adcs r6, r6, r4
    umull r4, r11, r10, r3
    adcs r4, r4, r7
    adcs r11, r11, r12
    adc r0, r0, #0
    umull r7, r12, r5, r3
    adds r7, r7, r8
    adcs r12, r12, r9
    umull r8, r9, r2, r3
    adcs r8, r8, r1
    adcs r9, r9, lr
    ldr r1, [sp, #60]
    umull lr, r3, r1, r3
    adcs lr, lr, r6
    adcs r3, r3, r4
    ldr r4, [sp, #48]
    adcs r4, r4, r11
    adc r0, r0, #0
    ldr r6, [sp, #24]
    adds r7, r7, r6
    adcs r12, r12, r5
    ldr r5, [sp, #76]
    ldr r6, [sp, #20]
    adcs r8, r8, r5
    adcs r9, r9, r2
    adcs lr, lr, r6
    adcs r3, r3, r1
    adcs r4, r4, r10
    ldr r1, [sp, #44]
    ldr r2, [sp, #28]
    adcs r0, r0, r1
    movs r1, #0
    adc r5, r1, #0
    movw r6, #977
    umull r10, r11, r0, r6
    mla r11, r5, r6, r11
    adds r0, r0, r11
    adc r5, r5, #0
    adds r2, r2, r10
    adcs r7, r7, r0
    adcs r12, r12, r5
    adcs r8, r8, #0
    adcs r9, r9, #0
    adcs lr, lr, #0
    adcs r3, r3, #0
    adcs r4, r4, #0
    adc r1, r1, #0
    muls r6, r1, r6
    adds r2, r2, r6
    adcs r7, r7, r1
    adc r12, r12, #0
    ldr r0, [sp, #0]
    str r2, [r0, #0]
    str r7, [r0, #4]
    str r12, [r0, #8]
    str r8, [r0, #12]
    str r9, [r0, #16]
    str lr, [r0, #20]
    str r3, [r0, #24]
    str r4, [r0, #28]
    add sp, sp, #84
    pop {r7, r9, r10, pc}
.size msecp_m3_4x64_mul_var, . - msecp_m3_4x64_mul_var

// r = a²
.section MSECP_HOT_CODE(msecp_m3_4x64_sqr_var), "ax", %progbits
.global msecp_m3_4x64_sqr_var
.type msecp_m3_4x64_sqr_var, %function
.balign 4
msecp_m3_4x64_sqr_var:
    push {r7, r9, r10, lr}
    sub sp, sp, #52
    ldr r2, [r1, #28]
    ldr r3, [r1, #0]
    ldr r4, [r1, #8]
    ldr r5, [r1, #16]
    ldr r6, [r1, #24]
    ldr r7, [r1, #4]
    ldr r12, [r1, #12]
    ldr lr, [r1, #20]
    umull r8, r9, r2, r3
    umull r10, r11, r4, r3
    str r0, [sp, #0]
    umull r1, r0, r5, r3
    str r6, [sp, #4]
    str r5, [sp, #8]
    umull r6, r5, r6, r3
    str r4, [sp, #12]
    str r2, [sp, #16]
    umull r4, r2, r7, r3
    adds r2, r2, r10
    str r2, [sp, #20]
    umull r10, r2, r12, r3
    adcs r10, r10, r11
    adcs r2, r2, r1
    umull r1, r11, lr, r3
    adcs r1, r1, r0
    adcs r11, r11, r6
    adcs r8, r8, r5
    adc r9, r9, #0
    ldr r0, [sp, #16]
    ldr r5, [sp, #12]
    str r3, [sp, #24]
    umull r6, r3, r0, r7
    str r4, [sp, #28]
    umull r4, r0, r5, r7
    adds r4, r4, r10
    adcs r0, r0, r2
    ldr r2, [sp, #8]
    str r4, [sp, #32]
    umull r10, r4, r2, r7
    adcs r10, r10, r1
    adcs r4, r4, r11
    ldr r1, [sp, #4]
    umull r11, r1, r1, r7
    adcs r11, r11, r8
    adcs r1, r1, r9
    adc r3, r3, #0
    umull r8, r9, r12, r7
    adds r8, r8, r0
    adcs r9, r9, r10
    umull r0, r10, lr, r7
    adcs r0, r0, r4
    adcs r10, r10, r11
    adcs r6, r6, r1
    adc r3, r3, #0
    ldr r1, [sp, #16]
    ldr r4, [sp, #4]
    str r7, [sp, #36]
    umull r11, r7, r1, r5
    str r8, [sp, #40]
    umull r8, r2, r2, r5
    adds r8, r8, r0
    adcs r2, r2, r10
    umull r0, r10, r4, r5
    adcs r0, r0, r6
    adcs r10, r10, r3
    adc r7, r7, #0
    umull r3, r6, r12, r5
    adds r3, r3, r9
    adcs r6, r6, r8
    umull r8, r9, lr, r5
    adcs r8, r8, r2
    adcs r9, r9, r0
    adcs r11, r11, r10
    adc r7, r7, #0
    umull r0, r2, r1, r12
    ldr r10, [sp, #8]
    str r6, [sp, #44]
    umull r5, r6, r10, r12
    adds r5, r5, r8
    adcs r6, r6, r9
    umull r8, r9, r4, r12
    adcs r8, r8, r11
    adcs r9, r9, r7
    adc r2, r2, #0
    umull r7, r11, lr, r12
    adds r7, r7, r6
    adcs r11, r11, r8
    adcs r0, r0, r9
    adc r2, r2, #0
    umull r6, r8, r1, r10
    str r12, [sp, #48]
    umull r9, r12, r4, r10
    adds r9, r9, r0
    adcs r12, r12, r2
    adc r8, r8, #0
    umull r0, r2, lr, r10
    adds r0, r0, r11
    adcs r2, r2, r9
    adcs r6, r6, r12
    adc r8, r8, #0
    umull r12, r9, r1, lr
    umull r11, r10, r4, lr
    adds r11, r11, r6
    adcs r10, r10, r8
    adc r9, r9, #0
    adds r12, r12, r10
    adc r9, r9, #0
    umull r6, r8, r1, r4
    adds r6, r6, r9
    adc r8, r8, #0
    ldr r9, [sp, #28]
    adds r9, r9, r9
    ldr r10, [sp, #20]
    adcs r10, r10, r10
    ldr r1, [sp, #32]
    adcs r1, r1, r1
    ldr r4, [sp, #40]
    adcs r4, r4, r4
    adcs r3, r3, r3
    str lr, [sp, #40]
    ldr lr, [sp, #44]
    adcs lr, lr, lr
    adcs r5, r5, r5
    adcs r7, r7, r7
    adcs r0, r0, r0
    adcs r2, r2, r2
    adcs r11, r11, r11
    adcs r12, r12, r12
    adcs r6, r6, r6
    adcs r8, r8, r8
    str r8, [sp, #44]
    movw r8, #0
    adc r8, r8, #0
    str r8, [sp, #32]
    ldr r8, [sp, #24]
    str r6, [sp, #24]
    umull r8, r6, r8, r8
    adds r9, r9, r6
    ldr r6, [sp, #36]
    str r9, [sp, #36]
    umull r6, r9, r6, r6
    adcs r10, r10, r6
    adcs r1, r1, r9
    ldr r6, [sp, #12]
    umull r6, r9, r6, r6
    adcs r4, r4, r6
    adcs r3, r3, r9
    ldr r6, [sp, #48]
    umull r6, r9, r6, r6
    adcs lr, lr, r6
    adcs r5, r5, r9
    ldr r6, [sp, #8]
    umull r6, r9, r6, r6
    adcs r7, r7, r6
    adcs r0, r0, r9
    ldr r6, [sp, #40]
    umull r6, r9, r6, r6
    adcs r2, r2, r6
    adcs r11, r11, r9
    ldr r6, [sp, #4]
    umull r6, r9, r6, r6
    adcs r12, r12, r6
    ldr r6, [sp, #24]
    adcs r6, r6, r9
    ldr r9, [sp, #16]
    str r6, [sp, #16]
    umull r9, r6, r9, r9
    str r11, [sp, #24]
    ldr r11, [sp, #44]
    adcs r11, r11, r9
    ldr r9, [sp, #32]
    adc r9, r9, r6
    movw r6, #977
    str r9, [sp, #32]
    str r0, [sp, #44]
    umull r9, r0, r9, r6
    str r7, [sp, #4]
    str r9, [sp, #40]
    umull r7, r9, r7, r6
    adds r7, r7, r8
    ldr r8, [sp, #36]
    adcs r9, r9, r8
    str r7, [sp, #36]
    umull r8, r7, r2, r6
    adcs r8, r8, r10
    adcs r7, r7, r1
    umull r1, r10, r12, r6
    adcs r1, r1, r4
    adcs r10, r10, r3
    umull r3, r4, r11, r6
    adcs r3, r3, lr
    adcs r4, r4, r5
    adc r0, r0, #0
    ldr r5, [sp, #44]
    umull lr, r5, r5, r6
    adds lr, lr, r9
    adcs r5, r5, r8
    ldr r8, [sp, #24]
    umull r9, r8, r8, r6
    adcs r9, r9, r7
    adcs r8, r8, r1
    ldr r1, [sp, #16]
    umull r7, r6, r1, r6
    adcs r7, r7, r10
    adcs r6, r6, r3
    ldr r3, [sp, #40]
    adcs r3, r3, r4
    adc r0, r0, #0
    ldr r4, [sp, #4]
    adds lr, lr, r4
    ldr r4, [sp, #44]
    adcs r5, r5, r4
    adcs r9, r9, r2
    ldr r2, [sp, #24]
    ldr r4, [sp, #32]
    adcs r8, r8, r2
    adcs r7, r7, r12
    adcs r6, r6, r1
    adcs r3, r3, r11
    adcs r0, r0, r4
    movs r1, #0
    adc r2, r1, #0
    movw r4, #977
    umull r12, r10, r0, r4
    mla r10, r2, r4, r10
    adds r0, r0, r10
    adc r2, r2, #0
    ldr r10, [sp, #36]
    adds r10, r10, r12
    adcs lr, lr, r0
    adcs r5, r5, r2
    adcs r9, r9, #0
    adcs r8, r8, #0
    adcs r7, r7, #0
    adcs r6, r6, #0
    adcs r3, r3, #0
    adc r1, r1, #0
    muls r4, r1, r4
    adds r10, r10, r4
    adcs lr, lr, r1
    adc r5, r5, #0
    ldr r0, [sp, #0]
    str r10, [r0, #0]
    str lr, [r0, #4]
    str r5, [r0, #8]
    str r9, [r0, #12]
    str r8, [r0, #16]
    str r7, [r0, #20]
    str r6, [r0, #24]
    str r3, [r0, #28]
    add sp, sp, #52
    pop {r7, r9, r10, pc}
.size msecp_m3_4x64_sqr_var, . - msecp_m3_4x64_sqr_var
#endif
#if MSECP_CURVE_LIMBS == 4

// r = 3a/2
.section MSECP_HOT_CODE(msecp_m3_4x64_three_halves), "ax", %progbits
.global msecp_m3_4x64_three_halves
.type msecp_m3_4x64_three_halves, %function
.balign 4
msecp_m3_4x64_three_halves:
    push {r7, r9, r10, lr}
    ldr r2, [r1, #0]
    ldr r3, [r1, #4]
    ldr r4, [r1, #8]
    ldr r5, [r1, #12]
    ldr r6, [r1, #16]
    ldr r7, [r1, #20]
    ubfx r12, r2, #0, #1
    lsr lr, r2, #1
    add lr, lr, r3, lsl #31
    lsr r8, r3, #1
    add r8, r8, r4, lsl #31
    lsr r9, r4, #1
    add r9, r9, r5, lsl #31
    lsr r10, r5, #1
    add r10, r10, r6, lsl #31
    lsr r11, r6, #1
    add r11, r11, r7, lsl #31
    lsrs r7, r7, #1
    ldr r6, [r1, #24]
    add r7, r7, r6, lsl #31
    lsrs r6, r6, #1
    ldr r5, [r1, #28]
    add r6, r6, r5, lsl #31
    lsrs r5, r5, #1
    add r5, r5, r12, lsl #31
    movw r4, #488
    movt r4, #32768
    mul r12, r12, r4
    subs lr, lr, r12
    sbcs r8, r8, #0
    sbcs r9, r9, #0
    sbcs r10, r10, #0
    sbcs r11, r11, #0
    sbcs r7, r7, #0
    sbcs r6, r6, #0
    sbc r5, r5, #0
    adds lr, lr, r2
    adcs r8, r8, r3
    ldr r2, [r1, #8]
    ldr r3, [r1, #12]
    ldr r4, [r1, #16]
    adcs r9, r9, r2
    adcs r10, r10, r3
    adcs r11, r11, r4
    ldr r2, [r1, #20]
    ldr r3, [r1, #24]
    ldr r4, [r1, #28]
    adcs r7, r7, r2
    adcs r6, r6, r3
    adcs r5, r5, r4
    movs r1, #0
    adc r2, r1, #0
    movw r3, #977
    mul r4, r2, r3
    adds lr, lr, r4
    adcs r8, r8, r2
    adcs r9, r9, #0
    adcs r10, r10, #0
    adcs r11, r11, #0
    adcs r7, r7, #0
    adcs r6, r6, #0
    adcs r5, r5, #0
    adc r1, r1, #0
    muls r3, r1, r3
    adds lr, lr, r3
    adcs r8, r8, r1
    adc r9, r9, #0
    str lr, [r0, #0]
    str r8, [r0, #4]
    str r9, [r0, #8]
    str r10, [r0, #12]
    str r11, [r0, #16]
    str r7, [r0, #20]
    str r6, [r0, #24]
    str r5, [r0, #28]
    pop {r7, r9, r10, pc}
.size msecp_m3_4x64_three_halves, . - msecp_m3_4x64_three_halves

// r = a − b − 2c
.section MSECP_HOT_CODE(msecp_m3_4x64_sub_twice), "ax", %progbits
.global msecp_m3_4x64_sub_twice
.type msecp_m3_4x64_sub_twice, %function
.balign 4
msecp_m3_4x64_sub_twice:
    push {r7, r9, r10, lr}
    sub sp, sp, #8
    ldr r12, [r1, #0]
    ldr lr, [r2, #0]
    ldr r4, [r1, #4]
    ldr r5, [r2, #4]
    ldr r6, [r1, #8]
    ldr r7, [r2, #8]
    ldr r8, [r1, #12]
    ldr r9, [r2, #12]
    ldr r10, [r1, #16]
    subs r12, r12, lr
    sbcs r4, r4, r5
    sbcs r6, r6, r7
    sbcs r8, r8, r9
    ldr lr, [r2, #16]
    ldr r5, [r1, #20]
    ldr r7, [r2, #20]
    ldr r9, [r1, #24]
    sbcs r10, r10, lr
    sbcs r5, r5, r7
    ldr lr, [r2, #24]
    ldr r7, [r1, #28]
    sbcs r9, r9, lr
    ldr lr, [r2, #28]
    sbcs r7, r7, lr
    sbcs r1, r1, r1
    ldr r2, [r3, #0]
    ldr lr, [r3, #4]
    subs r12, r12, r2
    sbcs r4, r4, lr
    ldr r11, [r3, #8]
    sbcs r6, r6, r11
    str r0, [sp, #0]
    ldr r0, [r3, #12]
    sbcs r8, r8, r0
    str r1, [sp, #4]
    ldr r1, [r3, #16]
    sbcs r10, r10, r1
    ldr r1, [r3, #20]
    sbcs r5, r5, r1
    ldr r1, [r3, #24]
    sbcs r9, r9, r1
    ldr r1, [r3, #28]
    sbcs r7, r7, r1
    sbcs r1, r1, r1
    subs r12, r12, r2
    sbcs r4, r4, lr
    sbcs r6, r6, r11
    sbcs r8, r8, r0
    ldr r0, [r3, #16]
    ldr r2, [r3, #20]
    ldr lr, [r3, #24]
    sbcs r10, r10, r0
    sbcs r5, r5, r2
    sbcs r9, r9, lr
    ldr r0, [r3, #28]
    ldr r2, [sp, #4]
    sbcs r7, r7, r0
    sbcs r0, r0, r0
    add r2, r1
    add r2, r0
    rsbs r2, r2, #0
    movw r0, #977
    mul r1, r2, r0
    subs r12, r12, r1
    sbcs r4, r4, r2
    sbcs r6, r6, #0
    sbcs r8, r8, #0
    sbcs r10, r10, #0
    sbcs r5, r5, #0
    sbcs r9, r9, #0
    sbcs r7, r7, #0
    sbcs r1, r1, r1
    rsbs r1, r1, #0
    muls r0, r1, r0
    subs r12, r12, r0
    sbcs r4, r4, r1
    ldr r0, [sp, #0]
    str r12, [r0, #0]
    str r4, [r0, #4]
    str r6, [r0, #8]
    str r8, [r0, #12]
    str r10, [r0, #16]
    str r5, [r0, #20]
    str r9, [r0, #24]
    str r7, [r0, #28]
    add sp, sp, #8
    pop {r7, r9, r10, pc}
.size msecp_m3_4x64_sub_twice, . - msecp_m3_4x64_sub_twice

// r = −a if b, else a
.section MSECP_HOT_CODE(msecp_m3_4x64_unpack_negate_if), "ax", %progbits
.global msecp_m3_4x64_unpack_negate_if
.type msecp_m3_4x64_unpack_negate_if, %function
.balign 4
msecp_m3_4x64_unpack_negate_if:
    push {r7, lr}
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr r5, [r1, #8]
    ldr r6, [r1, #12]
    ldr r7, [r1, #16]
    ldr r12, [r1, #20]
    ldr lr, [r1, #24]
    ldr r8, [r1, #28]
    eors r3, r3, r2
    eors r4, r4, r2
    eors r5, r5, r2
    eors r6, r6, r2
    eors r7, r7, r2
    eor r12, r12, r2
    eor lr, lr, r2
    eor r8, r8, r2
    and r1, r2, #976
    and r2, r2, #1
    subs r3, r3, r1
    sbcs r4, r4, r2
    sbcs r5, r5, #0
    sbcs r6, r6, #0
    sbcs r7, r7, #0
    sbcs r12, r12, #0
    sbcs lr, lr, #0
    sbc r8, r8, #0
    str r3, [r0, #0]
    str r4, [r0, #4]
    str r5, [r0, #8]
    str r6, [r0, #12]
    str r7, [r0, #16]
    str r12, [r0, #20]
    str lr, [r0, #24]
    str r8, [r0, #28]
    pop {r7, pc}
.size msecp_m3_4x64_unpack_negate_if, . - msecp_m3_4x64_unpack_negate_if
#endif
#if MSECP_HAS_10X26

// r = a·b
.section MSECP_COLD_CODE(msecp_m3_10x26_mul), "ax", %progbits
.global msecp_m3_10x26_mul
.type msecp_m3_10x26_mul, %function
.balign 4
msecp_m3_10x26_mul:
    push {r4, r5, r6, r7, lr}
    sub sp, sp, #128
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    uxth lr, r3
    asrs r4, r3, #16
    uxth r5, r12
    asr r6, r12, #16
    mul r7, lr, r5
    muls r5, r4, r5
    add r5, r5, r7, lsr #16
    str r0, [sp, #0]
    uxth r0, r5
    mla lr, lr, r6, r0
    muls r4, r6, r4
    add r4, r4, r5, asr #16
    add r4, r4, lr, asr #16
    bfi r7, lr, #16, #16
    lsrs r7, r7, #6
    ldr r0, [r1, #4]
    ldr lr, [r2, #4]
    uxth r5, r0
    asrs r6, r0, #16
    uxth r12, lr
    asr lr, lr, #16
    mul r3, r5, r12
    mul r12, r12, r6
    add r12, r12, r3, lsr #16
    uxth r0, r12
    mla r5, r5, lr, r0
    mul r6, r6, lr
    add r6, r6, r12, asr #16
    add r6, r6, r5, asr #16
    bfi r3, r5, #16, #16
    add r4, r4, r3, lsr #6
    add r4, r7
    ldr r0, [r1, #8]
    ldr r3, [r2, #8]
    uxth r12, r0
    asr lr, r0, #16
    uxth r5, r3
    asrs r3, r3, #16
    mul r0, r12, r5
    mul r5, r5, lr
    add r5, r5, r0, lsr #16
    str r7, [sp, #4]
    uxth r7, r5
    mla r12, r12, r3, r7
    mul lr, lr, r3
    add lr, lr, r5, asr #16
    add lr, lr, r12, asr #16
    bfi r0, r12, #16, #16
    add r6, r6, r0, lsr #6
    add r6, r4
    ldr r0, [r1, #12]
    ldr r3, [r2, #12]
    uxth r12, r0
    asrs r5, r0, #16
    uxth r7, r3
    asrs r3, r3, #16
    mul r0, r12, r7
    muls r7, r5, r7
    add r7, r7, r0, lsr #16
    str r4, [sp, #8]
    uxth r4, r7
    mla r12, r12, r3, r4
    muls r5, r3, r5
    add r5, r5, r7, asr #16
    add r5, r5, r12, asr #16
    bfi r0, r12, #16, #16
    add lr, lr, r0, lsr #6
    add lr, r6
    ldr r0, [r1, #16]
    ldr r3, [r2, #16]
    uxth r12, r0
    asrs r4, r0, #16
    uxth r7, r3
    asrs r3, r3, #16
    mul r0, r12, r7
    muls r7, r4, r7
    add r7, r7, r0, lsr #16
    str r2, [sp, #12]
    uxth r2, r7
    mla r12, r12, r3, r2
    muls r4, r3, r4
    add r4, r4, r7, asr #16
    add r4, r4, r12, asr #16
    bfi r0, r12, #16, #16
    add r5, r5, r0, lsr #6
    add r5, lr
    adds r0, r4, r5
    ldr r2, [sp, #4]
    ldr r3, [sp, #8]
    ldr r12, [r1, #0]
    subs r7, r0, r2
    subs r2, r0, r3
    str r4, [sp, #16]
    subs r4, r0, r6
    sub r0, r0, lr
    str r0, [sp, #20]
    ldr r0, [r1, #4]
    str r4, [sp, #24]
    sub r4, r12, r0
    str r2, [sp, #28]
    ldr r2, [sp, #12]
    ldr r0, [r2, #4]
    str r7, [sp, #32]
    ldr r7, [r2, #0]
    subs r0, r0, r7
    str r5, [sp, #36]
    uxth r5, r4
    asrs r4, r4, #16
    str lr, [sp, #40]
    uxth lr, r0
    asrs r0, r0, #16
    mul r2, r5, lr
    mul lr, lr, r4
    add lr, lr, r2, lsr #16
    uxth r7, lr
    mla r5, r5, r0, r7
    muls r4, r0, r4
    add r4, r4, lr, asr #16
    add r4, r4, r5, asr #16
    bfi r2, r5, #16, #16
    add r3, r3, r2, lsr #6
    add r6, r4
    ldr r0, [r1, #8]
    ldr r2, [sp, #12]
    ldr lr, [r2, #8]
    ldr r4, [r2, #0]
    sub r5, r12, r0
    sub r7, lr, r4
    str r3, [sp, #8]
    uxth r3, r5
    asrs r5, r5, #16
    uxth lr, r7
    asrs r7, r7, #16
    mul r0, r3, lr
    mul lr, lr, r5
    add lr, lr, r0, lsr #16
    uxth r2, lr
    mla r3, r3, r7, r2
    muls r5, r7, r5
    add r5, r5, lr, asr #16
    add r5, r5, r3, asr #16
    bfi r0, r3, #16, #16
    add r6, r6, r0, lsr #6
    ldr r0, [sp, #40]
    ldr r2, [r1, #12]
    ldr r3, [sp, #12]
    ldr lr, [r3, #12]
    add r0, r5
    sub r5, r12, r2
    sub r7, lr, r4
    str r6, [sp, #40]
    uxth r6, r5
    asrs r5, r5, #16
    uxth lr, r7
    asrs r7, r7, #16
    mul r2, r6, lr
    mul lr, lr, r5
    add lr, lr, r2, lsr #16
    uxth r4, lr
    mla r6, r6, r7, r4
    muls r5, r7, r5
    add r5, r5, lr, asr #16
    add r5, r5, r6, asr #16
    bfi r2, r6, #16, #16
    add r0, r0, r2, lsr #6
    ldr r2, [sp, #36]
    ldr lr, [r1, #16]
    ldr r4, [r3, #16]
    ldr r6, [r3, #0]
    add r2, r5
    sub r5, r12, lr
    subs r7, r4, r6
    uxth r6, r5
    asrs r5, r5, #16
    uxth r12, r7
    asrs r7, r7, #16
    mul r4, r6, r12
    mul r12, r12, r5
    add r12, r12, r4, lsr #16
    uxth lr, r12
    mla r6, r6, r7, lr
    muls r5, r7, r5
    add r5, r5, r12, asr #16
    add r5, r5, r6, asr #16
    bfi r4, r6, #16, #16
    add r2, r2, r4, lsr #6
    ldr r12, [sp, #32]
    ldr lr, [r1, #4]
    ldr r4, [r1, #8]
    ldr r6, [r3, #8]
    add r12, r5
    sub r5, lr, r4
    ldr r7, [r3, #4]
    subs r6, r6, r7
    uxth r4, r5
    asrs r5, r5, #16
    str r12, [sp, #32]
    uxth r12, r6
    asrs r6, r6, #16
    mul r3, r4, r12
    mul r12, r12, r5
    add r12, r12, r3, lsr #16
    uxth r7, r12
    mla r4, r4, r6, r7
    muls r5, r6, r5
    add r5, r5, r12, asr #16
    add r5, r5, r4, asr #16
    bfi r3, r4, #16, #16
    add r0, r0, r3, lsr #6
    add r2, r5
    ldr r3, [r1, #12]
    ldr r12, [sp, #12]
    ldr r4, [r12, #12]
    ldr r5, [r12, #4]
    sub r6, lr, r3
    subs r7, r4, r5
    str r0, [sp, #36]
    uxth r0, r6
    asrs r6, r6, #16
    uxth r4, r7
    asrs r7, r7, #16
    mul r3, r0, r4
    muls r4, r6, r4
    add r4, r4, r3, lsr #16
    uxth r12, r4
    mla r0, r0, r7, r12
    muls r6, r7, r6
    add r6, r6, r4, asr #16
    add r6, r6, r0, asr #16
    bfi r3, r0, #16, #16
    add r2, r2, r3, lsr #6
    ldr r0, [sp, #32]
    ldr r3, [r1, #16]
    ldr r12, [sp, #12]
    ldr r4, [r12, #16]
    add r0, r6
    sub r6, lr, r3
    subs r7, r4, r5
    uxth r5, r6
    asrs r6, r6, #16
    uxth lr, r7
    asrs r7, r7, #16
    str r2, [sp, #32]
    mul r2, r5, lr
    mul lr, lr, r6
    add lr, lr, r2, lsr #16
    uxth r4, lr
    mla r5, r5, r7, r4
    muls r6, r7, r6
    add r6, r6, lr, asr #16
    add r6, r6, r5, asr #16
    bfi r2, r5, #16, #16
    add r0, r0, r2, lsr #6
    ldr r2, [sp, #28]
    ldr lr, [r1, #8]
    ldr r4, [r1, #12]
    ldr r5, [r12, #12]
    add r2, r6
    sub r6, lr, r4
    ldr r7, [r12, #8]
    subs r5, r5, r7
    str r1, [sp, #28]
    uxth r1, r6
    asrs r6, r6, #16
    uxth r4, r5
    asrs r5, r5, #16
    mul r12, r1, r4
    muls r4, r6, r4
    add r4, r4, r12, lsr #16
    uxth r7, r4
    mla r1, r1, r5, r7
    muls r6, r5, r6
    add r6, r6, r4, asr #16
    add r6, r6, r1, asr #16
    bfi r12, r1, #16, #16
    add r0, r0, r12, lsr #6
    add r2, r6
    sub r1, lr, r3
    ldr r12, [sp, #12]
    ldr r4, [r12, #16]
    ldr r5, [r12, #8]
    subs r6, r4, r5
    uxth r7, r1
    asrs r1, r1, #16
    uxth r5, r6
    asrs r6, r6, #16
    mul lr, r7, r5
    muls r5, r1, r5
    add r5, r5, lr, lsr #16
    str r0, [sp, #44]
    uxth r0, r5
    mla r7, r7, r6, r0
    muls r1, r6, r1
    add r1, r1, r5, asr #16
    add r1, r1, r7, asr #16
    bfi lr, r7, #16, #16
    add r2, r2, lr, lsr #6
    ldr r0, [sp, #24]
    ldr lr, [sp, #28]
    ldr r5, [lr, #12]
    ldr r6, [r12, #12]
    add r0, r1
    subs r1, r5, r3
    subs r7, r4, r6
    uxth r4, r1
    asrs r1, r1, #16
    uxth r6, r7
    asrs r7, r7, #16
    mul r3, r4, r6
    muls r6, r1, r6
    add r6, r6, r3, lsr #16
    uxth r5, r6
    mla r4, r4, r7, r5
    muls r1, r7, r1
    add r1, r1, r6, asr #16
    add r1, r1, r4, asr #16
    bfi r3, r4, #16, #16
    add r0, r0, r3, lsr #6
    ldr r3, [sp, #20]
    ldr r4, [lr, #20]
    ldr r5, [r12, #20]
    add r3, r1
    uxth r1, r4
    asrs r6, r4, #16
    uxth r7, r5
    asrs r5, r5, #16
    mul r4, r1, r7
    muls r7, r6, r7
    add r7, r7, r4, lsr #16
    str r3, [sp, #20]
    uxth r3, r7
    mla r1, r1, r5, r3
    muls r6, r5, r6
    add r6, r6, r7, asr #16
    add r6, r6, r1, asr #16
    bfi r4, r1, #16, #16
    lsrs r4, r4, #6
    ldr r1, [lr, #24]
    ldr r3, [r12, #24]
    uxth r5, r1
    asrs r7, r1, #16
    uxth r1, r3
    asrs r3, r3, #16
    str r0, [sp, #24]
    mul r0, r5, r1
    muls r1, r7, r1
    add r1, r1, r0, lsr #16
    str r2, [sp, #48]
    uxth r2, r1
    mla r5, r5, r3, r2
    muls r7, r3, r7
    add r7, r7, r1, asr #16
    add r7, r7, r5, asr #16
    bfi r0, r5, #16, #16
    add r6, r6, r0, lsr #6
    add r6, r4
    ldr r0, [lr, #28]
    ldr r1, [r12, #28]
    uxth r2, r0
    asrs r3, r0, #16
    uxth r5, r1
    asrs r1, r1, #16
    mul r0, r2, r5
    muls r5, r3, r5
    add r5, r5, r0, lsr #16
    str r4, [sp, #52]
    uxth r4, r5
    mla r2, r2, r1, r4
    muls r3, r1, r3
    add r3, r3, r5, asr #16
    add r3, r3, r2, asr #16
    bfi r0, r2, #16, #16
    add r7, r7, r0, lsr #6
    add r7, r6
    ldr r0, [lr, #32]
    ldr r1, [r12, #32]
    uxth r2, r0
    asrs r4, r0, #16
    uxth r5, r1
    asrs r1, r1, #16
    mul r0, r2, r5
    muls r5, r4, r5
    add r5, r5, r0, lsr #16
    str r6, [sp, #56]
    uxth r6, r5
    mla r2, r2, r1, r6
    muls r4, r1, r4
    add r4, r4, r5, asr #16
    add r4, r4, r2, asr #16
    bfi r0, r2, #16, #16
    add r3, r3, r0, lsr #6
    add r3, r7
    ldr r0, [lr, #36]
    ldr r1, [r12, #36]
    uxth r2, r0
    asrs r5, r0, #16
    uxth r6, r1
    asrs r1, r1, #16
    mul r0, r2, r6
    muls r6, r5, r6
    add r6, r6, r0, lsr #16
    uxth r12, r6
    mla r2, r2, r1, r12
    muls r5, r1, r5
    add r5, r5, r6, asr #16
    add r5, r5, r2, asr #16
    bfi r0, r2, #16, #16
    add r4, r4, r0, lsr #6
    add r4, r3
    adds r0, r5, r4
    ldr r1, [sp, #52]
    ldr r2, [sp, #44]
    ldr r12, [sp, #56]
    subs r6, r0, r1
    add r2, r1
    sub r1, r0, r12
    str r2, [sp, #52]
    ldr r2, [sp, #48]
    add r2, r12
    sub r12, r0, r7
    str r5, [sp, #56]
    ldr r5, [sp, #24]
    add r5, r7
    subs r0, r0, r3
    ldr r7, [sp, #20]
    add r7, r3
    ldr r3, [sp, #16]
    add r3, r4
    ldr r4, [lr, #20]
    str r0, [sp, #16]
    ldr r0, [lr, #24]
    str r12, [sp, #20]
    sub r12, r4, r0
    str r1, [sp, #24]
    ldr r1, [sp, #12]
    ldr r0, [r1, #24]
    str r6, [sp, #48]
    ldr r6, [r1, #20]
    subs r0, r0, r6
    str r3, [sp, #44]
    uxth r3, r12
    asr r12, r12, #16
    str r7, [sp, #60]
    uxth r7, r0
    asrs r0, r0, #16
    mul r1, r3, r7
    mul r7, r7, r12
    add r7, r7, r1, lsr #16
    uxth r6, r7
    mla r3, r3, r0, r6
    mul r12, r12, r0
    add r12, r12, r7, asr #16
    add r12, r12, r3, asr #16
    bfi r1, r3, #16, #16
    add r2, r2, r1, lsr #6
    add r5, r12
    ldr r0, [lr, #28]
    ldr r1, [sp, #12]
    ldr r3, [r1, #28]
    ldr r12, [r1, #20]
    subs r6, r4, r0
    sub r7, r3, r12
    str r2, [sp, #64]
    uxth r2, r6
    asrs r6, r6, #16
    uxth r3, r7
    asrs r7, r7, #16
    mul r0, r2, r3
    muls r3, r6, r3
    add r3, r3, r0, lsr #16
    uxth r1, r3
    mla r2, r2, r7, r1
    muls r6, r7, r6
    add r6, r6, r3, asr #16
    add r6, r6, r2, asr #16
    bfi r0, r2, #16, #16
    add r5, r5, r0, lsr #6
    ldr r0, [sp, #60]
    ldr r1, [lr, #32]
    ldr r2, [sp, #12]
    ldr r3, [r2, #32]
    add r0, r6
    subs r6, r4, r1
    sub r7, r3, r12
    str r5, [sp, #60]
    uxth r5, r6
    asrs r6, r6, #16
    uxth r3, r7
    asrs r7, r7, #16
    mul r1, r5, r3
    muls r3, r6, r3
    add r3, r3, r1, lsr #16
    uxth r12, r3
    mla r5, r5, r7, r12
    muls r6, r7, r6
    add r6, r6, r3, asr #16
    add r6, r6, r5, asr #16
    bfi r1, r5, #16, #16
    add r0, r0, r1, lsr #6
    ldr r1, [sp, #44]
    ldr r3, [lr, #36]
    ldr r12, [r2, #36]
    ldr r5, [r2, #20]
    add r1, r6
    subs r6, r4, r3
    sub r7, r12, r5
    uxth r5, r6
    asrs r6, r6, #16
    uxth r4, r7
    asrs r7, r7, #16
    mul r12, r5, r4
    muls r4, r6, r4
    add r4, r4, r12, lsr #16
    uxth r3, r4
    mla r5, r5, r7, r3
    muls r6, r7, r6
    add r6, r6, r4, asr #16
    add r6, r6, r5, asr #16
    bfi r12, r5, #16, #16
    add r1, r1, r12, lsr #6
    ldr r3, [sp, #48]
    ldr r12, [lr, #24]
    ldr r4, [lr, #28]
    ldr r5, [r2, #28]
    add r3, r6
    sub r6, r12, r4
    ldr r7, [r2, #24]
    subs r5, r5, r7
    uxth r4, r6
    asrs r6, r6, #16
    str r3, [sp, #48]
    uxth r3, r5
    asrs r5, r5, #16
    mul r2, r4, r3
    muls r3, r6, r3
    add r3, r3, r2, lsr #16
    uxth r7, r3
    mla r4, r4, r5, r7
    muls r6, r5, r6
    add r6, r6, r3, asr #16
    add r6, r6, r4, asr #16
    bfi r2, r4, #16, #16
    add r0, r0, r2, lsr #6
    add r1, r6
    ldr r2, [lr, #32]
    ldr r3, [sp, #12]
    ldr r4, [r3, #32]
    ldr r5, [r3, #24]
    sub r6, r12, r2
    subs r7, r4, r5
    str r0, [sp, #44]
    uxth r0, r6
    asrs r6, r6, #16
    uxth r4, r7
    asrs r7, r7, #16
    mul r2, r0, r4
    muls r4, r6, r4
    add r4, r4, r2, lsr #16
    uxth r3, r4
    mla r0, r0, r7, r3
    muls r6, r7, r6
    add r6, r6, r4, asr #16
    add r6, r6, r0, asr #16
    bfi r2, r0, #16, #16
    add r1, r1, r2, lsr #6
    ldr r0, [sp, #48]
    ldr r2, [lr, #36]
    ldr r3, [sp, #12]
    ldr r4, [r3, #36]
    add r0, r6
    sub r6, r12, r2
    subs r7, r4, r5
    uxth r5, r6
    asrs r6, r6, #16
    uxth r12, r7
    asrs r7, r7, #16
    str r1, [sp, #48]
    mul r1, r5, r12
    mul r12, r12, r6
    add r12, r12, r1, lsr #16
    uxth r4, r12
    mla r5, r5, r7, r4
    muls r6, r7, r6
    add r6, r6, r12, asr #16
    add r6, r6, r5, asr #16
    bfi r1, r5, #16, #16
    add r0, r0, r1, lsr #6
    ldr r1, [sp, #24]
    ldr r12, [lr, #28]
    ldr r4, [lr, #32]
    ldr r5, [r3, #32]
    add r1, r6
    sub r6, r12, r4
    ldr r7, [r3, #28]
    sub lr, r5, r7
    uxth r5, r6
    asrs r6, r6, #16
    uxth r4, lr
    asr lr, lr, #16
    mul r3, r5, r4
    muls r4, r6, r4
    add r4, r4, r3, lsr #16
    uxth r7, r4
    mla r5, r5, lr, r7
    mul r6, r6, lr
    add r6, r6, r4, asr #16
    add r6, r6, r5, asr #16
    bfi r3, r5, #16, #16
    add r0, r0, r3, lsr #6
    add r1, r6
    sub r3, r12, r2
    ldr lr, [sp, #12]
    ldr r4, [lr, #36]
    ldr r5, [lr, #28]
    subs r6, r4, r5
    uxth r7, r3
    asrs r3, r3, #16
    uxth r5, r6
    asrs r6, r6, #16
    mul r12, r7, r5
    muls r5, r3, r5
    add r5, r5, r12, lsr #16
    str r0, [sp, #24]
    uxth r0, r5
    mla r7, r7, r6, r0
    muls r3, r6, r3
    add r3, r3, r5, asr #16
    add r3, r3, r7, asr #16
    bfi r12, r7, #16, #16
    add r1, r1, r12, lsr #6
    ldr r0, [sp, #20]
    ldr r12, [sp, #28]
    ldr r5, [r12, #32]
    ldr r6, [lr, #32]
    add r0, r3
    subs r3, r5, r2
    subs r7, r4, r6
    uxth r4, r3
    asrs r3, r3, #16
    uxth r6, r7
    asrs r7, r7, #16
    mul lr, r4, r6
    muls r6, r3, r6
    add r6, r6, lr, lsr #16
    uxth r2, r6
    mla r4, r4, r7, r2
    muls r3, r7, r3
    add r3, r3, r6, asr #16
    add r3, r3, r4, asr #16
    bfi lr, r4, #16, #16
    add r0, r0, lr, lsr #6
    ldr r2, [sp, #16]
    ldr lr, [sp, #56]
    ldr r4, [sp, #48]
    ldr r6, [sp, #44]
    add r2, r3
    add r3, lr, r4
    adds r7, r2, r6
    ldr lr, [sp, #60]
    str r0, [sp, #16]
    add r0, lr
    str r2, [sp, #20]
    ldr r2, [sp, #64]
    str r1, [sp, #68]
    add r1, r2
    str r3, [sp, #72]
    ldr r3, [sp, #24]
    str r7, [sp, #76]
    ldr r7, [sp, #52]
    add r3, r7
    str r0, [sp, #80]
    ldr r0, [sp, #32]
    add r4, r0
    ldr r0, [sp, #36]
    add r6, r0
    ldr r0, [sp, #40]
    add lr, r0
    ldr r0, [sp, #8]
    add r2, r0
    ldr r0, [sp, #4]
    add r7, r0
    ldr r0, [r12, #0]
    str r4, [sp, #52]
    ldr r4, [r12, #20]
    subs r0, r0, r4
    ldr r4, [r12, #4]
    str r6, [sp, #64]
    ldr r6, [r12, #24]
    subs r4, r4, r6
    ldr r6, [r12, #8]
    str lr, [sp, #60]
    ldr lr, [r12, #28]
    sub r6, r6, lr
    ldr lr, [r12, #12]
    sub lr, lr, r5
    ldr r5, [r12, #16]
    str r2, [sp, #44]
    ldr r2, [r12, #36]
    subs r5, r5, r2
    ldr r2, [sp, #12]
    ldr r12, [r2, #0]
    str r1, [sp, #28]
    ldr r1, [r2, #20]
    sub r12, r12, r1
    ldr r1, [r2, #4]
    str r7, [sp, #48]
    ldr r7, [r2, #24]
    subs r1, r1, r7
    ldr r7, [r2, #8]
    str r3, [sp, #84]
    ldr r3, [r2, #28]
    subs r7, r7, r3
    ldr r3, [r2, #12]
    str r5, [sp, #88]
    ldr r5, [r2, #32]
    subs r3, r3, r5
    ldr r5, [r2, #16]
    str r3, [sp, #92]
    ldr r3, [r2, #36]
    subs r5, r5, r3
    uxth r2, r0
    asrs r3, r0, #16
    str r0, [sp, #12]
    uxth r0, r12
    str r12, [sp, #96]
    asr r12, r12, #16
    str r5, [sp, #100]
    mul r5, r2, r0
    muls r0, r3, r0
    add r0, r0, r5, lsr #16
    str lr, [sp, #104]
    uxth lr, r0
    mla r2, r2, r12, lr
    mul r3, r3, r12
    add r3, r3, r0, asr #16
    add r3, r3, r2, asr #16
    bfi r5, r2, #16, #16
    lsrs r5, r5, #6
    uxth r0, r4
    asrs r2, r4, #16
    uxth r12, r1
    asr lr, r1, #16
    str r1, [sp, #108]
    mul r1, r0, r12
    mul r12, r12, r2
    add r12, r12, r1, lsr #16
    str r4, [sp, #112]
    uxth r4, r12
    mla r0, r0, lr, r4
    mul r2, r2, lr
    add r2, r2, r12, asr #16
    add r2, r2, r0, asr #16
    bfi r1, r0, #16, #16
    add r3, r3, r1, lsr #6
    add r3, r5
    uxth r0, r6
    asrs r1, r6, #16
    uxth r12, r7
    asr lr, r7, #16
    mul r4, r0, r12
    mul r12, r12, r1
    add r12, r12, r4, lsr #16
    str r7, [sp, #116]
    uxth r7, r12
    mla r0, r0, lr, r7
    mul r1, r1, lr
    add r1, r1, r12, asr #16
    add r1, r1, r0, asr #16
    bfi r4, r0, #16, #16
    add r2, r2, r4, lsr #6
    add r2, r3
    ldr r0, [sp, #104]
    ldr r12, [sp, #92]
    uxth lr, r0
    asrs r4, r0, #16
    uxth r7, r12
    asr r12, r12, #16
    mul r0, lr, r7
    muls r7, r4, r7
    add r7, r7, r0, lsr #16
    str r6, [sp, #120]
    uxth r6, r7
    mla lr, lr, r12, r6
    mul r4, r4, r12
    add r4, r4, r7, asr #16
    add r4, r4, lr, asr #16
    bfi r0, lr, #16, #16
    add r1, r1, r0, lsr #6
    add r1, r2
    ldr r0, [sp, #88]
    ldr r12, [sp, #100]
    uxth lr, r0
    asrs r6, r0, #16
    uxth r7, r12
    asr r12, r12, #16
    mul r0, lr, r7
    muls r7, r6, r7
    add r7, r7, r0, lsr #16
    str r2, [sp, #124]
    uxth r2, r7
    mla lr, lr, r12, r2
    mul r6, r6, r12
    add r6, r6, r7, asr #16
    add r6, r6, lr, asr #16
    bfi r0, lr, #16, #16
    add r4, r4, r0, lsr #6
    add r4, r1
    adds r0, r6, r4
    subs r2, r0, r5
    ldr r12, [sp, #84]
    ldr lr, [sp, #48]
    sub r12, r12, r2
    sub lr, lr, r5
    subs r2, r0, r3
    ldr r5, [sp, #28]
    subs r5, r5, r2
    ldr r2, [sp, #44]
    subs r2, r2, r3
    ldr r3, [sp, #124]
    subs r7, r0, r3
    str lr, [sp, #44]
    ldr lr, [sp, #80]
    sub lr, lr, r7
    ldr r7, [sp, #60]
    subs r7, r7, r3
    subs r0, r0, r1
    ldr r3, [sp, #76]
    subs r3, r3, r0
    ldr r0, [sp, #64]
    subs r0, r0, r1
    ldr r1, [sp, #72]
    subs r1, r1, r6
    ldr r6, [sp, #52]
    subs r6, r6, r4
    ldr r4, [sp, #12]
    str r1, [sp, #52]
    ldr r1, [sp, #112]
    str r3, [sp, #72]
    subs r3, r4, r1
    str lr, [sp, #64]
    ldr lr, [sp, #108]
    str r5, [sp, #76]
    ldr r5, [sp, #96]
    sub lr, lr, r5
    uxth r1, r3
    asrs r3, r3, #16
    str r12, [sp, #124]
    uxth r12, lr
    asr lr, lr, #16
    str r6, [sp, #60]
    mul r6, r1, r12
    mul r12, r12, r3
    add r12, r12, r6, lsr #16
    str r0, [sp, #80]
    uxth r0, r12
    mla r1, r1, lr, r0
    mul r3, r3, lr
    add r3, r3, r12, asr #16
    add r3, r3, r1, asr #16
    bfi r6, r1, #16, #16
    sub r2, r2, r6, lsr #6
    subs r7, r7, r3
    ldr r0, [sp, #120]
    ldr r1, [sp, #116]
    subs r3, r4, r0
    sub r12, r1, r5
    uxth lr, r3
    asrs r3, r3, #16
    uxth r6, r12
    asr r12, r12, #16
    str r2, [sp, #28]
    mul r2, lr, r6
    muls r6, r3, r6
    add r6, r6, r2, lsr #16
    uxth r1, r6
    mla lr, lr, r12, r1
    mul r3, r3, r12
    add r3, r3, r6, asr #16
    add r3, r3, lr, asr #16
    bfi r2, lr, #16, #16
    sub r7, r7, r2, lsr #6
    ldr r1, [sp, #80]
    ldr r2, [sp, #104]
    ldr r12, [sp, #92]
    subs r1, r1, r3
    subs r3, r4, r2
    sub lr, r12, r5
    uxth r6, r3
    asrs r3, r3, #16
    str r7, [sp, #80]
    uxth r7, lr
    asr lr, lr, #16
    mul r12, r6, r7
    muls r7, r3, r7
    add r7, r7, r12, lsr #16
    uxth r2, r7
    mla r6, r6, lr, r2
    mul r3, r3, lr
    add r3, r3, r7, asr #16
    add r3, r3, r6, asr #16
    bfi r12, r6, #16, #16
    sub r1, r1, r12, lsr #6
    ldr r2, [sp, #60]
    ldr r12, [sp, #88]
    ldr lr, [sp, #100]
    subs r2, r2, r3
    sub r4, r4, r12
    sub r5, lr, r5
    uxth r3, r4
    asrs r4, r4, #16
    uxth r6, r5
    asrs r5, r5, #16
    mul r7, r3, r6
    muls r6, r4, r6
    add r6, r6, r7, lsr #16
    uxth lr, r6
    mla r3, r3, r5, lr
    muls r4, r5, r4
    add r4, r4, r6, asr #16
    add r4, r4, r3, asr #16
    bfi r7, r3, #16, #16
    sub r2, r2, r7, lsr #6
    ldr r3, [sp, #124]
    ldr lr, [sp, #112]
    ldr r5, [sp, #116]
    ldr r6, [sp, #108]
    subs r3, r3, r4
    sub r4, lr, r0
    subs r7, r5, r6
    uxth r5, r4
    asrs r4, r4, #16
    uxth r0, r7
    asrs r7, r7, #16
    mul r12, r5, r0
    muls r0, r4, r0
    add r0, r0, r12, lsr #16
    str r3, [sp, #124]
    uxth r3, r0
    mla r5, r5, r7, r3
    muls r4, r7, r4
    add r4, r4, r0, asr #16
    add r4, r4, r5, asr #16
    bfi r12, r5, #16, #16
    sub r1, r1, r12, lsr #6
    subs r2, r2, r4
    ldr r0, [sp, #104]
    ldr r3, [sp, #92]
    sub r12, lr, r0
    subs r4, r3, r6
    uxth r5, r12
    asr r12, r12, #16
    uxth r7, r4
    asrs r4, r4, #16
    str r1, [sp, #96]
    mul r1, r5, r7
    mul r7, r7, r12
    add r7, r7, r1, lsr #16
    uxth r3, r7
    mla r5, r5, r4, r3
    mul r12, r12, r4
    add r12, r12, r7, asr #16
    add r12, r12, r5, asr #16
    bfi r1, r5, #16, #16
    sub r2, r2, r1, lsr #6
    ldr r1, [sp, #124]
    ldr r3, [sp, #88]
    ldr r4, [sp, #100]
    sub r1, r1, r12
    sub lr, lr, r3
    subs r6, r4, r6
    uxth r12, lr
    asr lr, lr, #16
    uxth r5, r6
    asrs r6, r6, #16
    mul r7, r12, r5
    mul r5, r5, lr
    add r5, r5, r7, lsr #16
    str r2, [sp, #108]
    uxth r2, r5
    mla r12, r12, r6, r2
    mul lr, lr, r6
    add lr, lr, r5, asr #16
    add lr, lr, r12, asr #16
    bfi r7, r12, #16, #16
    sub r1, r1, r7, lsr #6
    ldr r2, [sp, #76]
    ldr r12, [sp, #120]
    ldr r5, [sp, #92]
    ldr r6, [sp, #116]
    sub r2, r2, lr
    sub lr, r12, r0
    subs r7, r5, r6
    uxth r5, lr
    asr lr, lr, #16
    uxth r0, r7
    asrs r7, r7, #16
    mul r4, r5, r0
    mul r0, r0, lr
    add r0, r0, r4, lsr #16
    uxth r6, r0
    mla r5, r5, r7, r6
    mul lr, lr, r7
    add lr, lr, r0, asr #16
    add lr, lr, r5, asr #16
    bfi r4, r5, #16, #16
    sub r1, r1, r4, lsr #6
    sub r2, r2, lr
    sub r12, r12, r3
    ldr r0, [sp, #100]
    ldr lr, [sp, #116]
    sub lr, r0, lr
    uxth r4, r12
    asr r12, r12, #16
    uxth r5, lr
    asr lr, lr, #16
    mul r6, r4, r5
    mul r5, r5, r12
    add r5, r5, r6, lsr #16
    uxth r7, r5
    mla r4, r4, lr, r7
    mul r12, r12, lr
    add r12, r12, r5, asr #16
    add r12, r12, r4, asr #16
    bfi r6, r4, #16, #16
    sub r2, r2, r6, lsr #6
    ldr lr, [sp, #64]
    ldr r4, [sp, #104]
    ldr r5, [sp, #92]
    sub lr, lr, r12
    subs r4, r4, r3
    subs r0, r0, r5
    uxth r3, r4
    asrs r4, r4, #16
    uxth r12, r0
    asrs r0, r0, #16
    mul r5, r3, r12
    mul r12, r12, r4
    add r12, r12, r5, lsr #16
    uxth r6, r12
    mla r3, r3, r0, r6
    muls r4, r0, r4
    add r4, r4, r12, asr #16
    add r4, r4, r3, asr #16
    bfi r5, r3, #16, #16
    sub lr, lr, r5, lsr #6
    ldr r0, [sp, #72]
    ldr r3, [sp, #56]
    subs r0, r0, r4
    uxth r12, r3
    asrs r4, r3, #16
    movw r5, #17408
    mul r6, r12, r5
    mul r7, r4, r5
    add r7, r7, r6, lsr #16
    str r0, [sp, #72]
    uxth r0, r7
    str lr, [sp, #92]
    movw lr, #15
    mla r12, r12, lr, r0
    mul r4, r4, lr
    add r4, r4, r7, asr #16
    add r4, r4, r12, asr #16
    bfi r6, r12, #16, #16
    ldr r0, [sp, #108]
    ldr r12, [sp, #20]
    add r0, r0, r6, lsr #6
    uxth r6, r12
    add r0, r0, r6, lsl #10
    add r4, r4, r12, asr #16
    add r4, r4, r3, lsl #10
    add r1, r4
    asrs r3, r0, #22
    movw r4, #977
    ldr r6, [sp, #4]
    mla r4, r3, r4, r6
    ldr r6, [sp, #8]
    add r6, r6, r3, lsl #6
    ubfx r0, r0, #0, #22
    uxth r3, r1
    asrs r7, r1, #16
    mul r12, r3, r5
    str r0, [sp, #8]
    mul r0, r7, r5
    add r0, r0, r12, lsr #16
    str r1, [sp, #4]
    uxth r1, r0
    mla r3, r3, lr, r1
    mul r7, r7, lr
    add r7, r7, r0, asr #16
    add r7, r7, r3, asr #16
    bfi r12, r3, #16, #16
    add r4, r4, r12, lsr #6
    add r7, r7, r4, asr #26
    ubfx r4, r4, #0, #26
    lsls r4, r4, #3
    ldr r0, [sp, #0]
    str r4, [r0, #0]
    add r6, r7
    uxth r1, r2
    asrs r3, r2, #16
    mul r12, r1, r5
    mul r4, r3, r5
    add r4, r4, r12, lsr #16
    uxth r7, r4
    mla r1, r1, lr, r7
    mul r3, r3, lr
    add r3, r3, r4, asr #16
    add r3, r3, r1, asr #16
    bfi r12, r1, #16, #16
    add r6, r6, r12, lsr #6
    ldr r1, [sp, #4]
    uxth r12, r1
    add r6, r6, r12, lsl #10
    add r3, r3, r1, asr #16
    add r3, r3, r6, asr #26
    ubfx r6, r6, #0, #26
    lsls r6, r6, #3
    str r6, [r0, #4]
    ldr r1, [sp, #40]
    ldr r12, [sp, #92]
    add r1, r3
    uxth r3, r12
    asr r4, r12, #16
    mul r6, r3, r5
    mul r7, r4, r5
    add r7, r7, r6, lsr #16
    uxth r12, r7
    mla r3, r3, lr, r12
    mul r4, r4, lr
    add r4, r4, r7, asr #16
    add r4, r4, r3, asr #16
    bfi r6, r3, #16, #16
    add r1, r1, r6, lsr #6
    uxth r3, r2
    add r1, r1, r3, lsl #10
    add r4, r4, r2, asr #16
    add r4, r4, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #8]
    ldr r1, [sp, #36]
    ldr r2, [sp, #72]
    add r1, r4
    uxth r3, r2
    asr r12, r2, #16
    mul r4, r3, r5
    mul r6, r12, r5
    add r6, r6, r4, lsr #16
    uxth r7, r6
    mla r3, r3, lr, r7
    mul r12, r12, lr
    add r12, r12, r6, asr #16
    add r12, r12, r3, asr #16
    bfi r4, r3, #16, #16
    add r1, r1, r4, lsr #6
    ldr r3, [sp, #92]
    uxth r4, r3
    add r1, r1, r4, lsl #10
    add r12, r12, r3, asr #16
    add r12, r12, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #12]
    ldr r1, [sp, #32]
    ldr r3, [sp, #52]
    add r1, r12
    uxth r12, r3
    asrs r4, r3, #16
    mul r6, r12, r5
    mul r7, r4, r5
    add r7, r7, r6, lsr #16
    uxth r3, r7
    mla r12, r12, lr, r3
    mul r4, r4, lr
    add r4, r4, r7, asr #16
    add r4, r4, r12, asr #16
    bfi r6, r12, #16, #16
    add r1, r1, r6, lsr #6
    uxth r3, r2
    add r1, r1, r3, lsl #10
    add r4, r4, r2, asr #16
    add r4, r4, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #16]
    ldr r1, [sp, #44]
    ldr r2, [sp, #24]
    add r1, r4
    uxth r3, r2
    asr r12, r2, #16
    mul r4, r3, r5
    mul r6, r12, r5
    add r6, r6, r4, lsr #16
    uxth r7, r6
    mla r3, r3, lr, r7
    mul r12, r12, lr
    add r12, r12, r6, asr #16
    add r12, r12, r3, asr #16
    bfi r4, r3, #16, #16
    add r1, r1, r4, lsr #6
    ldr r3, [sp, #52]
    uxth r4, r3
    add r1, r1, r4, lsl #10
    add r12, r12, r3, asr #16
    add r12, r12, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #20]
    ldr r1, [sp, #28]
    ldr r3, [sp, #68]
    add r1, r12
    uxth r12, r3
    asrs r4, r3, #16
    mul r6, r12, r5
    mul r7, r4, r5
    add r7, r7, r6, lsr #16
    uxth r3, r7
    mla r12, r12, lr, r3
    mul r4, r4, lr
    add r4, r4, r7, asr #16
    add r4, r4, r12, asr #16
    bfi r6, r12, #16, #16
    add r1, r1, r6, lsr #6
    uxth r3, r2
    add r1, r1, r3, lsl #10
    add r4, r4, r2, asr #16
    add r4, r4, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #24]
    ldr r1, [sp, #80]
    ldr r2, [sp, #16]
    add r1, r4
    uxth r3, r2
    asr r12, r2, #16
    mul r4, r3, r5
    mul r6, r12, r5
    add r6, r6, r4, lsr #16
    uxth r7, r6
    mla r3, r3, lr, r7
    mul r12, r12, lr
    add r12, r12, r6, asr #16
    add r12, r12, r3, asr #16
    bfi r4, r3, #16, #16
    add r1, r1, r4, lsr #6
    ldr r3, [sp, #68]
    uxth r4, r3
    add r1, r1, r4, lsl #10
    add r12, r12, r3, asr #16
    add r12, r12, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #28]
    ldr r1, [sp, #96]
    ldr r3, [sp, #20]
    add r1, r12
    uxth r12, r3
    asrs r3, r3, #16
    mul r4, r12, r5
    muls r5, r3, r5
    add r5, r5, r4, lsr #16
    uxth r6, r5
    mla r12, r12, lr, r6
    mul r3, r3, lr
    add r3, r3, r5, asr #16
    add r3, r3, r12, asr #16
    bfi r4, r12, #16, #16
    add r1, r1, r4, lsr #6
    uxth r12, r2
    add r1, r1, r12, lsl #10
    add r3, r3, r2, asr #16
    add r3, r3, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #32]
    ldr r1, [sp, #8]
    add r1, r3
    lsls r1, r1, #3
    str r1, [r0, #36]
    add sp, sp, #128
    pop {r4, r5, r6, r7, pc}
.size msecp_m3_10x26_mul, . - msecp_m3_10x26_mul

// r = a²
.section MSECP_COLD_CODE(msecp_m3_10x26_sqr), "ax", %progbits
.global msecp_m3_10x26_sqr
.type msecp_m3_10x26_sqr, %function
.balign 4
msecp_m3_10x26_sqr:
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, sp, #100
    ldr r2, [r1, #0]
    uxth r3, r2
    asrs r4, r2, #16
    uxth r5, r2
    asrs r6, r2, #16
    mul r7, r3, r5
    muls r5, r4, r5
    add r5, r5, r7, lsr #16
    uxth r12, r5
    mla r3, r3, r6, r12
    muls r4, r6, r4
    add r4, r4, r5, asr #16
    add r4, r4, r3, asr #16
    bfi r7, r3, #16, #16
    lsrs r7, r7, #6
    lsls r3, r2, #1
    uxth r5, r3
    asrs r6, r3, #16
    ldr r12, [r1, #4]
    uxth lr, r12
    asr r8, r12, #16
    mul r9, r5, lr
    mul r10, r6, lr
    add r10, r10, r9, lsr #16
    uxth r11, r10
    mla r5, r5, r8, r11
    mul r6, r6, r8
    add r6, r6, r10, asr #16
    add r6, r6, r5, asr #16
    bfi r9, r5, #16, #16
    add r4, r4, r9, lsr #6
    uxth r5, r3
    asr r9, r3, #16
    ldr r10, [r1, #8]
    uxth r11, r10
    asr r2, r10, #16
    str r0, [sp, #0]
    mul r0, r5, r11
    str r7, [sp, #4]
    mul r7, r9, r11
    add r7, r7, r0, lsr #16
    str r4, [sp, #8]
    uxth r4, r7
    mla r5, r5, r2, r4
    mul r9, r9, r2
    add r9, r9, r7, asr #16
    add r9, r9, r5, asr #16
    bfi r0, r5, #16, #16
    add r6, r6, r0, lsr #6
    uxth r0, r3
    asrs r4, r3, #16
    ldr r5, [r1, #12]
    uxth r7, r5
    asrs r5, r5, #16
    mul r10, r0, r7
    mul r12, r4, r7
    add r12, r12, r10, lsr #16
    str r7, [sp, #12]
    uxth r7, r12
    mla r0, r0, r5, r7
    muls r4, r5, r4
    add r4, r4, r12, asr #16
    add r4, r4, r0, asr #16
    bfi r10, r0, #16, #16
    add r9, r9, r10, lsr #6
    uxth r0, r3
    asrs r3, r3, #16
    ldr r7, [r1, #16]
    ldr r12, [r1, #4]
    uxth r10, r7
    asrs r7, r7, #16
    str r1, [sp, #16]
    mul r1, r0, r10
    str r10, [sp, #20]
    mul r10, r10, r3
    add r10, r10, r1, lsr #16
    str r5, [sp, #24]
    uxth r5, r10
    mla r0, r0, r7, r5
    muls r3, r7, r3
    add r3, r3, r10, asr #16
    add r3, r3, r0, asr #16
    bfi r1, r0, #16, #16
    add r4, r4, r1, lsr #6
    uxth r0, r12
    asr r1, r12, #16
    mul r5, r0, lr
    mul lr, lr, r1
    add lr, lr, r5, lsr #16
    uxth r10, lr
    mla r0, r0, r8, r10
    mul r1, r1, r8
    add r1, r1, lr, asr #16
    add r1, r1, r0, asr #16
    bfi r5, r0, #16, #16
    add r6, r6, r5, lsr #6
    add r9, r1
    lsl r0, r12, #1
    uxth r1, r0
    asrs r5, r0, #16
    mul lr, r1, r11
    mul r8, r5, r11
    add r8, r8, lr, lsr #16
    uxth r10, r8
    mla r1, r1, r2, r10
    muls r5, r2, r5
    add r5, r5, r8, asr #16
    add r5, r5, r1, asr #16
    bfi lr, r1, #16, #16
    add r9, r9, lr, lsr #6
    add r4, r5
    uxth r1, r0
    asrs r5, r0, #16
    ldr lr, [sp, #12]
    ldr r8, [sp, #24]
    mul r10, r1, lr
    mul r12, r5, lr
    add r12, r12, r10, lsr #16
    str r6, [sp, #28]
    uxth r6, r12
    mla r1, r1, r8, r6
    mul r5, r5, r8
    add r5, r5, r12, asr #16
    add r5, r5, r1, asr #16
    bfi r10, r1, #16, #16
    add r4, r4, r10, lsr #6
    add r3, r5
    uxth r1, r0
    asrs r0, r0, #16
    ldr r5, [sp, #20]
    ldr r6, [sp, #16]
    ldr r12, [r6, #8]
    mul r10, r1, r5
    str r9, [sp, #32]
    mul r9, r0, r5
    add r9, r9, r10, lsr #16
    uxth r6, r9
    mla r1, r1, r7, r6
    muls r0, r7, r0
    add r0, r0, r9, asr #16
    add r0, r0, r1, asr #16
    bfi r10, r1, #16, #16
    add r3, r3, r10, lsr #6
    uxth r1, r12
    asr r6, r12, #16
    mul r9, r1, r11
    mul r11, r11, r6
    add r11, r11, r9, lsr #16
    uxth r10, r11
    mla r1, r1, r2, r10
    muls r6, r2, r6
    add r6, r6, r11, asr #16
    add r6, r6, r1, asr #16
    bfi r9, r1, #16, #16
    add r4, r4, r9, lsr #6
    add r3, r6
    lsl r1, r12, #1
    uxth r2, r1
    asrs r6, r1, #16
    mul r9, r2, lr
    mul r10, r6, lr
    add r10, r10, r9, lsr #16
    uxth r11, r10
    mla r2, r2, r8, r11
    mul r6, r6, r8
    add r6, r6, r10, asr #16
    add r6, r6, r2, asr #16
    bfi r9, r2, #16, #16
    add r3, r3, r9, lsr #6
    add r0, r6
    uxth r2, r1
    asrs r1, r1, #16
    mul r6, r2, r5
    mul r9, r1, r5
    add r9, r9, r6, lsr #16
    uxth r10, r9
    mla r2, r2, r7, r10
    muls r1, r7, r1
    add r1, r1, r9, asr #16
    add r1, r1, r2, asr #16
    bfi r6, r2, #16, #16
    add r0, r0, r6, lsr #6
    ldr r2, [sp, #16]
    ldr r6, [r2, #12]
    uxth r9, r6
    asr r10, r6, #16
    mul r11, r9, lr
    mul lr, lr, r10
    add lr, lr, r11, lsr #16
    uxth r12, lr
    mla r9, r9, r8, r12
    mul r10, r10, r8
    add r10, r10, lr, asr #16
    add r10, r10, r9, asr #16
    bfi r11, r9, #16, #16
    add r0, r0, r11, lsr #6
    add r1, r10
    lsl r12, r6, #1
    uxth lr, r12
    asr r12, r12, #16
    mul r8, lr, r5
    mul r9, r12, r5
    add r9, r9, r8, lsr #16
    uxth r10, r9
    mla lr, lr, r7, r10
    mul r12, r12, r7
    add r12, r12, r9, asr #16
    add r12, r12, lr, asr #16
    bfi r8, lr, #16, #16
    add r1, r1, r8, lsr #6
    ldr lr, [r2, #16]
    ldr r8, [r2, #20]
    uxth r9, lr
    asr r10, lr, #16
    mul r11, r9, r5
    mul r5, r5, r10
    add r5, r5, r11, lsr #16
    uxth lr, r5
    mla r9, r9, r7, lr
    mul r10, r10, r7
    add r10, r10, r5, asr #16
    add r10, r10, r9, asr #16
    bfi r11, r9, #16, #16
    add r12, r12, r11, lsr #6
    uxth r5, r8
    asr r7, r8, #16
    uxth lr, r8
    asr r9, r8, #16
    mul r11, r5, lr
    mul lr, lr, r7
    add lr, lr, r11, lsr #16
    uxth r6, lr
    mla r5, r5, r9, r6
    mul r7, r7, r9
    add r7, r7, lr, asr #16
    add r7, r7, r5, asr #16
    bfi r11, r5, #16, #16
    add r3, r3, r11, lsr #6
    add r0, r7
    lsl r5, r8, #1
    uxth r6, r5
    asrs r7, r5, #16
    ldr lr, [r2, #24]
    uxth r9, lr
    asr r11, lr, #16
    mul r8, r6, r9
    str r4, [sp, #20]
    mul r4, r7, r9
    add r4, r4, r8, lsr #16
    str r3, [sp, #24]
    uxth r3, r4
    mla r6, r6, r11, r3
    mul r7, r7, r11
    add r7, r7, r4, asr #16
    add r7, r7, r6, asr #16
    bfi r8, r6, #16, #16
    add r0, r0, r8, lsr #6
    add r1, r7
    uxth r3, r5
    asrs r4, r5, #16
    ldr r6, [r2, #28]
    uxth r7, r6
    asr r8, r6, #16
    mul r6, r3, r7
    str r0, [sp, #12]
    mul r0, r4, r7
    add r0, r0, r6, lsr #16
    uxth lr, r0
    mla r3, r3, r8, lr
    mul r4, r4, r8
    add r4, r4, r0, asr #16
    add r4, r4, r3, asr #16
    bfi r6, r3, #16, #16
    add r1, r1, r6, lsr #6
    add r12, r4
    uxth r0, r5
    asrs r3, r5, #16
    ldr r4, [r2, #32]
    uxth r6, r4
    asr lr, r4, #16
    mul r4, r0, r6
    str r6, [sp, #36]
    muls r6, r3, r6
    add r6, r6, r4, lsr #16
    str r8, [sp, #40]
    uxth r8, r6
    mla r0, r0, lr, r8
    mul r3, r3, lr
    add r3, r3, r6, asr #16
    add r3, r3, r0, asr #16
    bfi r4, r0, #16, #16
    add r12, r12, r4, lsr #6
    add r10, r3
    uxth r0, r5
    asrs r5, r5, #16
    ldr r3, [r2, #36]
    ldr r4, [r2, #24]
    uxth r6, r3
    asr r8, r3, #16
    mul r3, r0, r6
    mul r2, r5, r6
    add r2, r2, r3, lsr #16
    str r6, [sp, #44]
    uxth r6, r2
    mla r0, r0, r8, r6
    mul r5, r5, r8
    add r5, r5, r2, asr #16
    add r5, r5, r0, asr #16
    bfi r3, r0, #16, #16
    add r10, r10, r3, lsr #6
    uxth r0, r4
    asrs r2, r4, #16
    mul r3, r0, r9
    mul r9, r9, r2
    add r9, r9, r3, lsr #16
    uxth r6, r9
    mla r0, r0, r11, r6
    mul r2, r2, r11
    add r2, r2, r9, asr #16
    add r2, r2, r0, asr #16
    bfi r3, r0, #16, #16
    add r1, r1, r3, lsr #6
    add r12, r2
    lsls r0, r4, #1
    uxth r2, r0
    asrs r3, r0, #16
    mul r6, r2, r7
    mul r9, r3, r7
    add r9, r9, r6, lsr #16
    uxth r11, r9
    ldr r4, [sp, #40]
    mla r2, r2, r4, r11
    muls r3, r4, r3
    add r3, r3, r9, asr #16
    add r3, r3, r2, asr #16
    bfi r6, r2, #16, #16
    add r12, r12, r6, lsr #6
    add r10, r3
    uxth r2, r0
    asrs r3, r0, #16
    ldr r6, [sp, #36]
    ldr r9, [sp, #44]
    mul r11, r2, r6
    muls r6, r3, r6
    add r6, r6, r11, lsr #16
    str r1, [sp, #48]
    uxth r1, r6
    mla r2, r2, lr, r1
    mul r3, r3, lr
    add r3, r3, r6, asr #16
    add r3, r3, r2, asr #16
    bfi r11, r2, #16, #16
    add r10, r10, r11, lsr #6
    add r5, r3
    uxth r1, r0
    asrs r0, r0, #16
    mul r2, r1, r9
    mul r3, r0, r9
    add r3, r3, r2, lsr #16
    uxth r6, r3
    mla r1, r1, r8, r6
    mul r0, r0, r8
    add r0, r0, r3, asr #16
    add r0, r0, r1, asr #16
    bfi r2, r1, #16, #16
    add r5, r5, r2, lsr #6
    ldr r1, [sp, #16]
    ldr r2, [r1, #28]
    uxth r3, r2
    asrs r6, r2, #16
    mul r11, r3, r7
    muls r7, r6, r7
    add r7, r7, r11, lsr #16
    uxth r1, r7
    mla r3, r3, r4, r1
    muls r6, r4, r6
    add r6, r6, r7, asr #16
    add r6, r6, r3, asr #16
    bfi r11, r3, #16, #16
    add r10, r10, r11, lsr #6
    add r5, r6
    lsls r1, r2, #1
    uxth r3, r1
    asrs r4, r1, #16
    ldr r6, [sp, #36]
    mul r7, r3, r6
    mul r11, r4, r6
    add r11, r11, r7, lsr #16
    uxth r2, r11
    mla r3, r3, lr, r2
    mul r4, r4, lr
    add r4, r4, r11, asr #16
    add r4, r4, r3, asr #16
    bfi r7, r3, #16, #16
    add r5, r5, r7, lsr #6
    add r0, r4
    uxth r2, r1
    asrs r1, r1, #16
    mul r3, r2, r9
    mul r4, r1, r9
    add r4, r4, r3, lsr #16
    uxth r7, r4
    mla r2, r2, r8, r7
    mul r1, r1, r8
    add r1, r1, r4, asr #16
    add r1, r1, r2, asr #16
    bfi r3, r2, #16, #16
    add r0, r0, r3, lsr #6
    ldr r2, [sp, #16]
    ldr r3, [r2, #32]
    uxth r4, r3
    asrs r7, r3, #16
    mul r11, r4, r6
    muls r6, r7, r6
    add r6, r6, r11, lsr #16
    uxth r2, r6
    mla r4, r4, lr, r2
    mul r7, r7, lr
    add r7, r7, r6, asr #16
    add r7, r7, r4, asr #16
    bfi r11, r4, #16, #16
    add r0, r0, r11, lsr #6
    add r1, r7
    lsls r2, r3, #1
    uxth r4, r2
    asrs r2, r2, #16
    mul r6, r4, r9
    mul r7, r2, r9
    add r7, r7, r6, lsr #16
    uxth lr, r7
    mla r4, r4, r8, lr
    mul r2, r2, r8
    add r2, r2, r7, asr #16
    add r2, r2, r4, asr #16
    bfi r6, r4, #16, #16
    add r1, r1, r6, lsr #6
    ldr r4, [sp, #16]
    ldr r6, [r4, #36]
    uxth r7, r6
    asr lr, r6, #16
    mul r11, r7, r9
    mul r9, r9, lr
    add r9, r9, r11, lsr #16
    uxth r6, r9
    mla r7, r7, r8, r6
    mul lr, lr, r8
    add lr, lr, r9, asr #16
    add lr, lr, r7, asr #16
    bfi r11, r7, #16, #16
    add r2, r2, r11, lsr #6
    add r6, lr, r10
    add r7, r2, r12
    ldr r8, [sp, #48]
    ldr r9, [sp, #12]
    add r11, r1, r8
    str r1, [sp, #44]
    add r1, r0, r9
    str r0, [sp, #36]
    ldr r0, [sp, #24]
    str r5, [sp, #40]
    add r5, r0
    str r2, [sp, #52]
    ldr r2, [sp, #20]
    add r10, r2
    ldr r2, [sp, #32]
    add r12, r2
    ldr r2, [sp, #28]
    add r8, r2
    ldr r2, [sp, #8]
    add r9, r2
    ldr r2, [sp, #4]
    add r0, r2
    ldr r2, [r4, #0]
    str lr, [sp, #24]
    ldr lr, [r4, #20]
    sub r2, r2, lr
    ldr lr, [r4, #4]
    str r6, [sp, #12]
    ldr r6, [r4, #24]
    sub lr, lr, r6
    ldr r6, [r4, #8]
    str r7, [sp, #48]
    ldr r7, [r4, #28]
    subs r6, r6, r7
    ldr r7, [r4, #12]
    subs r7, r7, r3
    ldr r3, [r4, #16]
    str r11, [sp, #56]
    ldr r11, [r4, #36]
    sub r3, r3, r11
    uxth r4, r2
    asr r11, r2, #16
    str r1, [sp, #16]
    uxth r1, r2
    str r5, [sp, #60]
    asrs r5, r2, #16
    str r3, [sp, #64]
    mul r3, r4, r1
    mul r1, r1, r11
    add r1, r1, r3, lsr #16
    str r10, [sp, #68]
    uxth r10, r1
    mla r4, r4, r5, r10
    mul r11, r11, r5
    add r11, r11, r1, asr #16
    add r11, r11, r4, asr #16
    bfi r3, r4, #16, #16
    sub r0, r0, r3, lsr #6
    sub r9, r9, r11
    lsls r2, r2, #1
    uxth r1, r2
    asrs r3, r2, #16
    uxth r4, lr
    asr r5, lr, #16
    mul r10, r1, r4
    mul r11, r3, r4
    add r11, r11, r10, lsr #16
    str r0, [sp, #72]
    uxth r0, r11
    mla r1, r1, r5, r0
    muls r3, r5, r3
    add r3, r3, r11, asr #16
    add r3, r3, r1, asr #16
    bfi r10, r1, #16, #16
    sub r9, r9, r10, lsr #6
    sub r8, r8, r3
    uxth r0, r2
    asrs r1, r2, #16
    uxth r3, r6
    asr r10, r6, #16
    mul r11, r0, r3
    str r9, [sp, #76]
    mul r9, r1, r3
    add r9, r9, r11, lsr #16
    str r6, [sp, #80]
    uxth r6, r9
    mla r0, r0, r10, r6
    mul r1, r1, r10
    add r1, r1, r9, asr #16
    add r1, r1, r0, asr #16
    bfi r11, r0, #16, #16
    sub r8, r8, r11, lsr #6
    sub r12, r12, r1
    uxth r0, r2
    asrs r1, r2, #16
    uxth r6, r7
    asr r9, r7, #16
    mul r11, r0, r6
    str r7, [sp, #84]
    mul r7, r1, r6
    add r7, r7, r11, lsr #16
    str r6, [sp, #88]
    uxth r6, r7
    mla r0, r0, r9, r6
    mul r1, r1, r9
    add r1, r1, r7, asr #16
    add r1, r1, r0, asr #16
    bfi r11, r0, #16, #16
    sub r12, r12, r11, lsr #6
    ldr r0, [sp, #68]
    ldr r6, [sp, #64]
    subs r0, r0, r1
    uxth r1, r2
    asrs r2, r2, #16
    uxth r7, r6
    asr r11, r6, #16
    mul r6, r1, r7
    str r7, [sp, #68]
    muls r7, r2, r7
    add r7, r7, r6, lsr #16
    str r9, [sp, #92]
    uxth r9, r7
    mla r1, r1, r11, r9
    mul r2, r2, r11
    add r2, r2, r7, asr #16
    add r2, r2, r1, asr #16
    bfi r6, r1, #16, #16
    sub r0, r0, r6, lsr #6
    ldr r1, [sp, #60]
    subs r1, r1, r2
    uxth r2, lr
    asr r6, lr, #16
    mul r7, r2, r4
    muls r4, r6, r4
    add r4, r4, r7, lsr #16
    uxth r9, r4
    mla r2, r2, r5, r9
    muls r6, r5, r6
    add r6, r6, r4, asr #16
    add r6, r6, r2, asr #16
    bfi r7, r2, #16, #16
    sub r8, r8, r7, lsr #6
    sub r12, r12, r6
    lsl lr, lr, #1
    uxth r2, lr
    asr r4, lr, #16
    mul r5, r2, r3
    mul r6, r4, r3
    add r6, r6, r5, lsr #16
    uxth r7, r6
    mla r2, r2, r10, r7
    mul r4, r4, r10
    add r4, r4, r6, asr #16
    add r4, r4, r2, asr #16
    bfi r5, r2, #16, #16
    sub r12, r12, r5, lsr #6
    subs r0, r0, r4
    uxth r2, lr
    asr r4, lr, #16
    ldr r5, [sp, #88]
    ldr r6, [sp, #92]
    ldr r7, [sp, #68]
    mul r9, r2, r5
    str r12, [sp, #60]
    mul r12, r4, r5
    add r12, r12, r9, lsr #16
    str r8, [sp, #96]
    uxth r8, r12
    mla r2, r2, r6, r8
    muls r4, r6, r4
    add r4, r4, r12, asr #16
    add r4, r4, r2, asr #16
    bfi r9, r2, #16, #16
    sub r0, r0, r9, lsr #6
    subs r1, r1, r4
    uxth r2, lr
    asr lr, lr, #16
    mul r4, r2, r7
    mul r12, lr, r7
    add r12, r12, r4, lsr #16
    uxth r8, r12
    mla r2, r2, r11, r8
    mul lr, lr, r11
    add lr, lr, r12, asr #16
    add lr, lr, r2, asr #16
    bfi r4, r2, #16, #16
    sub r1, r1, r4, lsr #6
    ldr r2, [sp, #16]
    ldr r4, [sp, #80]
    sub r2, r2, lr
    uxth r12, r4
    asr lr, r4, #16
    mul r8, r12, r3
    mul r3, r3, lr
    add r3, r3, r8, lsr #16
    uxth r9, r3
    mla r12, r12, r10, r9
    mul lr, lr, r10
    add lr, lr, r3, asr #16
    add lr, lr, r12, asr #16
    bfi r8, r12, #16, #16
    sub r0, r0, r8, lsr #6
    sub r1, r1, lr
    lsls r4, r4, #1
    uxth r3, r4
    asr r12, r4, #16
    mul lr, r3, r5
    mul r8, r12, r5
    add r8, r8, lr, lsr #16
    uxth r9, r8
    mla r3, r3, r6, r9
    mul r12, r12, r6
    add r12, r12, r8, asr #16
    add r12, r12, r3, asr #16
    bfi lr, r3, #16, #16
    sub r1, r1, lr, lsr #6
    sub r2, r2, r12
    uxth r3, r4
    asrs r4, r4, #16
    mul r12, r3, r7
    mul lr, r4, r7
    add lr, lr, r12, lsr #16
    uxth r8, lr
    mla r3, r3, r11, r8
    mul r4, r4, r11
    add r4, r4, lr, asr #16
    add r4, r4, r3, asr #16
    bfi r12, r3, #16, #16
    sub r2, r2, r12, lsr #6
    ldr r3, [sp, #56]
    ldr r12, [sp, #84]
    subs r3, r3, r4
    uxth r4, r12
    asr lr, r12, #16
    mul r8, r4, r5
    mul r5, r5, lr
    add r5, r5, r8, lsr #16
    uxth r9, r5
    mla r4, r4, r6, r9
    mul lr, lr, r6
    add lr, lr, r5, asr #16
    add lr, lr, r4, asr #16
    bfi r8, r4, #16, #16
    sub r2, r2, r8, lsr #6
    sub r3, r3, lr
    lsl r12, r12, #1
    uxth r4, r12
    asr r12, r12, #16
    mul r5, r4, r7
    mul r6, r12, r7
    add r6, r6, r5, lsr #16
    uxth lr, r6
    mla r4, r4, r11, lr
    mul r12, r12, r11
    add r12, r12, r6, asr #16
    add r12, r12, r4, asr #16
    bfi r5, r4, #16, #16
    sub r3, r3, r5, lsr #6
    ldr r4, [sp, #48]
    ldr r5, [sp, #64]
    ldr r6, [sp, #12]
    sub r4, r4, r12
    uxth r12, r5
    asrs r5, r5, #16
    mul lr, r12, r7
    muls r7, r5, r7
    add r7, r7, lr, lsr #16
    uxth r8, r7
    mla r12, r12, r11, r8
    mul r5, r5, r11
    add r5, r5, r7, asr #16
    add r5, r5, r12, asr #16
    bfi lr, r12, #16, #16
    sub r4, r4, lr, lsr #6
    subs r6, r6, r5
    ldr r5, [sp, #24]
    ldr r7, [sp, #52]
    uxth r12, r5
    asr lr, r5, #16
    movw r8, #17408
    mul r9, r12, r8
    mul r10, lr, r8
    add r10, r10, r9, lsr #16
    uxth r11, r10
    str r6, [sp, #12]
    movs r6, #15
    mla r12, r12, r6, r11
    mul lr, lr, r6
    add lr, lr, r10, asr #16
    add lr, lr, r12, asr #16
    bfi r9, r12, #16, #16
    add r0, r0, r9, lsr #6
    uxth r12, r7
    add r0, r0, r12, lsl #10
    add lr, lr, r7, asr #16
    add lr, lr, r5, lsl #10
    add r1, lr
    asrs r5, r0, #22
    movw r12, #977
    ldr lr, [sp, #4]
    ldr r9, [sp, #8]
    mla r12, r5, r12, lr
    add r9, r9, r5, lsl #6
    ubfx r0, r0, #0, #22
    uxth r5, r1
    asr lr, r1, #16
    mul r10, r5, r8
    mul r11, lr, r8
    add r11, r11, r10, lsr #16
    uxth r7, r11
    mla r5, r5, r6, r7
    mul lr, lr, r6
    add lr, lr, r11, asr #16
    add lr, lr, r5, asr #16
    bfi r10, r5, #16, #16
    add r12, r12, r10, lsr #6
    add lr, lr, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r12, r12, #3
    ldr r5, [sp, #0]
    str r12, [r5, #0]
    add r9, lr
    uxth r7, r2
    asr r12, r2, #16
    mul lr, r7, r8
    mul r10, r12, r8
    add r10, r10, lr, lsr #16
    uxth r11, r10
    mla r7, r7, r6, r11
    mul r12, r12, r6
    add r12, r12, r10, asr #16
    add r12, r12, r7, asr #16
    bfi lr, r7, #16, #16
    add r9, r9, lr, lsr #6
    uxth r7, r1
    add r9, r9, r7, lsl #10
    add r12, r12, r1, asr #16
    add r12, r12, r9, asr #26
    ubfx r9, r9, #0, #26
    lsl r9, r9, #3
    str r9, [r5, #4]
    ldr r1, [sp, #28]
    add r1, r12
    uxth r7, r3
    asr r12, r3, #16
    mul lr, r7, r8
    mul r9, r12, r8
    add r9, r9, lr, lsr #16
    uxth r10, r9
    mla r7, r7, r6, r10
    mul r12, r12, r6
    add r12, r12, r9, asr #16
    add r12, r12, r7, asr #16
    bfi lr, r7, #16, #16
    add r1, r1, lr, lsr #6
    uxth r7, r2
    add r1, r1, r7, lsl #10
    add r12, r12, r2, asr #16
    add r12, r12, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r5, #8]
    ldr r1, [sp, #32]
    add r1, r12
    uxth r2, r4
    asrs r7, r4, #16
    mul r12, r2, r8
    mul lr, r7, r8
    add lr, lr, r12, lsr #16
    uxth r9, lr
    mla r2, r2, r6, r9
    muls r7, r6, r7
    add r7, r7, lr, asr #16
    add r7, r7, r2, asr #16
    bfi r12, r2, #16, #16
    add r1, r1, r12, lsr #6
    uxth r2, r3
    add r1, r1, r2, lsl #10
    add r7, r7, r3, asr #16
    add r7, r7, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r5, #12]
    ldr r1, [sp, #20]
    ldr r2, [sp, #12]
    add r1, r7
    uxth r3, r2
    asrs r7, r2, #16
    mul r12, r3, r8
    mul lr, r7, r8
    add lr, lr, r12, lsr #16
    uxth r9, lr
    mla r3, r3, r6, r9
    muls r7, r6, r7
    add r7, r7, lr, asr #16
    add r7, r7, r3, asr #16
    bfi r12, r3, #16, #16
    add r1, r1, r12, lsr #6
    uxth r3, r4
    add r1, r1, r3, lsl #10
    add r7, r7, r4, asr #16
    add r7, r7, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r5, #16]
    ldr r1, [sp, #72]
    ldr r3, [sp, #40]
    add r1, r7
    uxth r4, r3
    asrs r7, r3, #16
    mul r12, r4, r8
    mul lr, r7, r8
    add lr, lr, r12, lsr #16
    uxth r9, lr
    mla r4, r4, r6, r9
    muls r7, r6, r7
    add r7, r7, lr, asr #16
    add r7, r7, r4, asr #16
    bfi r12, r4, #16, #16
    add r1, r1, r12, lsr #6
    uxth r4, r2
    add r1, r1, r4, lsl #10
    add r7, r7, r2, asr #16
    add r7, r7, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r5, #20]
    ldr r1, [sp, #76]
    ldr r2, [sp, #36]
    add r1, r7
    uxth r4, r2
    asrs r7, r2, #16
    mul r12, r4, r8
    mul lr, r7, r8
    add lr, lr, r12, lsr #16
    uxth r9, lr
    mla r4, r4, r6, r9
    muls r7, r6, r7
    add r7, r7, lr, asr #16
    add r7, r7, r4, asr #16
    bfi r12, r4, #16, #16
    add r1, r1, r12, lsr #6
    uxth r4, r3
    add r1, r1, r4, lsl #10
    add r7, r7, r3, asr #16
    add r7, r7, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r5, #24]
    ldr r1, [sp, #96]
    ldr r3, [sp, #44]
    add r1, r7
    uxth r4, r3
    asrs r7, r3, #16
    mul r12, r4, r8
    mul lr, r7, r8
    add lr, lr, r12, lsr #16
    uxth r9, lr
    mla r4, r4, r6, r9
    muls r7, r6, r7
    add r7, r7, lr, asr #16
    add r7, r7, r4, asr #16
    bfi r12, r4, #16, #16
    add r1, r1, r12, lsr #6
    uxth r4, r2
    add r1, r1, r4, lsl #10
    add r7, r7, r2, asr #16
    add r7, r7, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r5, #28]
    ldr r1, [sp, #60]
    ldr r2, [sp, #52]
    add r1, r7
    uxth r4, r2
    asrs r2, r2, #16
    mul r7, r4, r8
    mul r8, r8, r2
    add r8, r8, r7, lsr #16
    uxth r12, r8
    mla r4, r4, r6, r12
    muls r2, r6, r2
    add r2, r2, r8, asr #16
    add r2, r2, r4, asr #16
    bfi r7, r4, #16, #16
    add r1, r1, r7, lsr #6
    uxth r4, r3
    add r1, r1, r4, lsl #10
    add r2, r2, r3, asr #16
    add r2, r2, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r5, #32]
    add r0, r2
    lsls r0, r0, #3
    str r0, [r5, #36]
    add sp, sp, #100
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size msecp_m3_10x26_sqr, . - msecp_m3_10x26_sqr

// r = a + b
.section MSECP_COLD_CODE(msecp_m3_10x26_add), "ax", %progbits
.global msecp_m3_10x26_add
.type msecp_m3_10x26_add, %function
.balign 4
msecp_m3_10x26_add:
    push {r4, r5, r6, r7, r8, r9, r10, lr}
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    ldr lr, [r1, #4]
    ldr r4, [r2, #4]
    ldr r5, [r1, #8]
    ldr r6, [r2, #8]
    ldr r7, [r1, #12]
    ldr r8, [r2, #12]
    ldr r9, [r1, #16]
    add r3, r12
    add lr, r4
    add r5, r6
    add r7, r8
    ldr r12, [r2, #16]
    ldr r4, [r1, #20]
    ldr r6, [r2, #20]
    ldr r8, [r1, #24]
    add r9, r12
    add r4, r6
    ldr r12, [r2, #24]
    ldr r6, [r1, #28]
    add r8, r12
    ldr r12, [r2, #28]
    add r6, r12
    ldr r12, [r1, #32]
    ldr r10, [r2, #32]
    add r12, r10
    ldr r10, [r1, #36]
    ldr r1, [r2, #36]
    add r10, r1
    asr r1, r10, #25
    ubfx r10, r10, #3, #22
    asrs r3, r3, #3
    movw r2, #977
    mla r2, r1, r2, r3
    ubfx r3, r2, #0, #26
    lsls r3, r3, #3
    str r3, [r0, #0]
    asr lr, lr, #3
    add lr, lr, r1, lsl #6
    add lr, lr, r2, asr #26
    ubfx r1, lr, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #4]
    asrs r5, r5, #3
    add r5, r5, lr, asr #26
    ubfx r1, r5, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #8]
    asrs r7, r7, #3
    add r7, r7, r5, asr #26
    ubfx r1, r7, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #12]
    asr r9, r9, #3
    add r9, r9, r7, asr #26
    ubfx r1, r9, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #16]
    asrs r4, r4, #3
    add r4, r4, r9, asr #26
    ubfx r1, r4, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #20]
    asr r8, r8, #3
    add r8, r8, r4, asr #26
    ubfx r1, r8, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #24]
    asrs r6, r6, #3
    add r6, r6, r8, asr #26
    ubfx r1, r6, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #28]
    asr r12, r12, #3
    add r12, r12, r6, asr #26
    ubfx r1, r12, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #32]
    add r10, r10, r12, asr #26
    lsl r10, r10, #3
    str r10, [r0, #36]
    pop {r4, r5, r6, r7, r8, r9, r10, pc}
.size msecp_m3_10x26_add, . - msecp_m3_10x26_add

// r = a − b
.section MSECP_COLD_CODE(msecp_m3_10x26_sub), "ax", %progbits
.global msecp_m3_10x26_sub
.type msecp_m3_10x26_sub, %function
.balign 4
msecp_m3_10x26_sub:
    push {r4, r5, r6, r7, r8, r9, r10, lr}
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    ldr lr, [r1, #4]
    ldr r4, [r2, #4]
    ldr r5, [r1, #8]
    ldr r6, [r2, #8]
    ldr r7, [r1, #12]
    ldr r8, [r2, #12]
    ldr r9, [r1, #16]
    sub r3, r3, r12
    sub lr, lr, r4
    subs r5, r5, r6
    sub r7, r7, r8
    ldr r12, [r2, #16]
    ldr r4, [r1, #20]
    ldr r6, [r2, #20]
    ldr r8, [r1, #24]
    sub r9, r9, r12
    subs r4, r4, r6
    ldr r12, [r2, #24]
    ldr r6, [r1, #28]
    sub r8, r8, r12
    ldr r12, [r2, #28]
    sub r6, r6, r12
    ldr r12, [r1, #32]
    ldr r10, [r2, #32]
    sub r12, r12, r10
    ldr r10, [r1, #36]
    ldr r1, [r2, #36]
    sub r10, r10, r1
    asr r1, r10, #25
    ubfx r10, r10, #3, #22
    asrs r3, r3, #3
    movw r2, #977
    mla r2, r1, r2, r3
    ubfx r3, r2, #0, #26
    lsls r3, r3, #3
    str r3, [r0, #0]
    asr lr, lr, #3
    add lr, lr, r1, lsl #6
    add lr, lr, r2, asr #26
    ubfx r1, lr, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #4]
    asrs r5, r5, #3
    add r5, r5, lr, asr #26
    ubfx r1, r5, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #8]
    asrs r7, r7, #3
    add r7, r7, r5, asr #26
    ubfx r1, r7, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #12]
    asr r9, r9, #3
    add r9, r9, r7, asr #26
    ubfx r1, r9, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #16]
    asrs r4, r4, #3
    add r4, r4, r9, asr #26
    ubfx r1, r4, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #20]
    asr r8, r8, #3
    add r8, r8, r4, asr #26
    ubfx r1, r8, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #24]
    asrs r6, r6, #3
    add r6, r6, r8, asr #26
    ubfx r1, r6, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #28]
    asr r12, r12, #3
    add r12, r12, r6, asr #26
    ubfx r1, r12, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #32]
    add r10, r10, r12, asr #26
    lsl r10, r10, #3
    str r10, [r0, #36]
    pop {r4, r5, r6, r7, r8, r9, r10, pc}
.size msecp_m3_10x26_sub, . - msecp_m3_10x26_sub

// r = a
.section MSECP_COLD_CODE(msecp_m3_10x26_unpack), "ax", %progbits
.global msecp_m3_10x26_unpack
.type msecp_m3_10x26_unpack, %function
.balign 4
msecp_m3_10x26_unpack:
    push {r4, r5, r6, r7, r8, r9, r10, lr}
    ldr r2, [r1, #0]
    ldr r3, [r1, #4]
    ldr r4, [r1, #8]
    ldr r5, [r1, #12]
    ubfx r6, r2, #0, #26
    lsls r6, r6, #3
    lsrs r2, r2, #26
    lsls r2, r2, #3
    ubfx r7, r3, #0, #20
    add r2, r2, r7, lsl #9
    lsrs r3, r3, #20
    lsls r3, r3, #3
    ubfx r7, r4, #0, #14
    add r3, r3, r7, lsl #15
    lsrs r4, r4, #14
    lsls r4, r4, #3
    ubfx r7, r5, #0, #8
    add r4, r4, r7, lsl #21
    lsrs r5, r5, #8
    lsls r5, r5, #3
    ldr r7, [r1, #16]
    ldr r12, [r1, #20]
    ldr lr, [r1, #24]
    ldr r8, [r1, #28]
    ubfx r9, r7, #0, #2
    add r5, r5, r9, lsl #27
    ubfx r9, r7, #2, #26
    lsl r9, r9, #3
    lsrs r7, r7, #28
    lsls r7, r7, #3
    ubfx r10, r12, #0, #22
    add r7, r7, r10, lsl #7
    lsr r12, r12, #22
    lsl r12, r12, #3
    uxth r10, lr
    add r12, r12, r10, lsl #13
    lsr lr, lr, #16
    lsl lr, lr, #3
    ubfx r10, r8, #0, #10
    add lr, lr, r10, lsl #19
    lsr r8, r8, #10
    lsl r8, r8, #3
    str r6, [r0, #0]
    str r2, [r0, #4]
    str r3, [r0, #8]
    str r4, [r0, #12]
    str r5, [r0, #16]
    str r9, [r0, #20]
    str r7, [r0, #24]
    str r12, [r0, #28]
    str lr, [r0, #32]
    str r8, [r0, #36]
    pop {r4, r5, r6, r7, r8, r9, r10, pc}
.size msecp_m3_10x26_unpack, . - msecp_m3_10x26_unpack

// r + 2^256·result ≡ a, and is below 2p
.section MSECP_COLD_CODE(msecp_m3_10x26_pack), "ax", %progbits
.global msecp_m3_10x26_pack
.type msecp_m3_10x26_pack, %function
.balign 4
msecp_m3_10x26_pack:
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr r2, [r1, #36]
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr r5, [r1, #8]
    ldr r6, [r1, #12]
    asrs r2, r2, #3
    sub r7, r2, #2097152
    asrs r7, r7, #22
    asrs r3, r3, #3
    movw r12, #977
    mla r12, r7, r12, r3
    ubfx r3, r12, #0, #26
    asrs r4, r4, #3
    add r4, r4, r7, lsl #6
    add r4, r4, r12, asr #26
    ubfx r12, r4, #0, #26
    asrs r5, r5, #3
    add r5, r5, r4, asr #26
    ubfx r4, r5, #0, #26
    asrs r6, r6, #3
    add r6, r6, r5, asr #26
    ubfx r5, r6, #0, #26
    ldr lr, [r1, #16]
    ldr r8, [r1, #20]
    ldr r9, [r1, #24]
    ldr r10, [r1, #28]
    asr lr, lr, #3
    add lr, lr, r6, asr #26
    ubfx r6, lr, #0, #26
    asr r8, r8, #3
    add r8, r8, lr, asr #26
    ubfx lr, r8, #0, #26
    asr r9, r9, #3
    add r9, r9, r8, asr #26
    ubfx r8, r9, #0, #26
    asr r10, r10, #3
    add r10, r10, r9, asr #26
    ubfx r9, r10, #0, #26
    ldr r11, [r1, #32]
    asr r11, r11, #3
    add r11, r11, r10, asr #26
    ubfx r1, r11, #0, #26
    sub r2, r2, r7, lsl #22
    add r2, r2, r11, asr #26
    add r3, r3, r12, lsl #26
    lsr r12, r12, #6
    add r12, r12, r4, lsl #20
    lsrs r4, r4, #12
    add r4, r4, r5, lsl #14
    lsrs r5, r5, #18
    add r5, r5, r6, lsl #8
    lsrs r6, r6, #24
    add r6, r6, lr, lsl #2
    add r6, r6, r8, lsl #28
    lsr r8, r8, #4
    add r8, r8, r9, lsl #22
    lsr r9, r9, #10
    add r9, r9, r1, lsl #16
    lsrs r1, r1, #16
    add r1, r1, r2, lsl #10
    str r3, [r0, #0]
    str r12, [r0, #4]
    str r4, [r0, #8]
    str r5, [r0, #12]
    str r6, [r0, #16]
    str r8, [r0, #20]
    str r9, [r0, #24]
    str r1, [r0, #28]
    lsrs r2, r2, #22
    mov r0, r2
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size msecp_m3_10x26_pack, . - msecp_m3_10x26_pack

// r = a·b
.section MSECP_COLD_CODE(msecp_m3_10x26_mul_var), "ax", %progbits
.global msecp_m3_10x26_mul_var
.type msecp_m3_10x26_mul_var, %function
.balign 4
msecp_m3_10x26_mul_var:
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, sp, #100
    ldr r3, [r1, #0]
    ldr r4, [r2, #0]
    ldr r5, [r1, #4]
    ldr r6, [r2, #4]
    ldr r7, [r1, #8]
    ldr r12, [r2, #8]
    ldr lr, [r1, #12]
    ldr r8, [r2, #12]
    ldr r9, [r1, #16]
    ldr r10, [r2, #16]
    str r0, [sp, #0]
    smull r11, r0, r3, r4
    lsr r11, r11, #6
    str r1, [sp, #4]
    str r2, [sp, #8]
    smull r1, r2, r5, r6
    add r0, r0, r1, lsr #6
    add r0, r11
    smull r1, r12, r7, r12
    add r2, r2, r1, lsr #6
    add r2, r0
    smull r1, r8, lr, r8
    add r12, r12, r1, lsr #6
    add r12, r2
    smull r1, r10, r9, r10
    add r8, r8, r1, lsr #6
    add r8, r12
    add r1, r10, r8
    str r11, [sp, #12]
    sub r11, r1, r11
    str r10, [sp, #16]
    sub r10, r1, r0
    str r10, [sp, #20]
    sub r10, r1, r2
    sub r1, r1, r12
    str r1, [sp, #24]
    subs r1, r3, r5
    str r10, [sp, #28]
    sub r10, r6, r4
    smull r1, r10, r1, r10
    add r0, r0, r1, lsr #6
    add r2, r10
    subs r1, r3, r7
    ldr r10, [sp, #8]
    str r0, [sp, #32]
    ldr r0, [r10, #8]
    subs r6, r0, r4
    smull r1, r6, r1, r6
    add r2, r2, r1, lsr #6
    add r12, r6
    sub r1, r3, lr
    ldr r6, [r10, #12]
    str r2, [sp, #36]
    subs r2, r6, r4
    smull r1, r2, r1, r2
    add r12, r12, r1, lsr #6
    add r8, r2
    sub r1, r3, r9
    ldr r2, [r10, #16]
    subs r4, r2, r4
    smull r1, r4, r1, r4
    add r8, r8, r1, lsr #6
    add r11, r4
    subs r1, r5, r7
    ldr r4, [r10, #4]
    subs r3, r0, r4
    smull r1, r3, r1, r3
    add r12, r12, r1, lsr #6
    add r8, r3
    sub r1, r5, lr
    subs r3, r6, r4
    smull r1, r3, r1, r3
    add r8, r8, r1, lsr #6
    add r11, r3
    sub r1, r5, r9
    subs r3, r2, r4
    smull r1, r3, r1, r3
    add r11, r11, r1, lsr #6
    ldr r1, [sp, #20]
    add r1, r3
    sub r3, r7, lr
    subs r4, r6, r0
    smull r3, r4, r3, r4
    add r11, r11, r3, lsr #6
    add r1, r4
    sub r3, r7, r9
    subs r4, r2, r0
    smull r3, r4, r3, r4
    add r1, r1, r3, lsr #6
    ldr r3, [sp, #28]
    add r3, r4
    sub r4, lr, r9
    subs r2, r2, r6
    smull r4, r2, r4, r2
    add r3, r3, r4, lsr #6
    ldr r4, [sp, #24]
    add r4, r2
    ldr r2, [sp, #4]
    ldr r6, [r2, #20]
    ldr r0, [r10, #20]
    smull r9, lr, r6, r0
    lsr r9, r9, #6
    ldr r7, [r2, #24]
    ldr r5, [r10, #24]
    str r12, [sp, #24]
    str r8, [sp, #28]
    smull r12, r8, r7, r5
    add lr, lr, r12, lsr #6
    add lr, r9
    ldr r12, [r2, #28]
    ldr r0, [r10, #28]
    smull r0, r12, r12, r0
    add r8, r8, r0, lsr #6
    add r8, lr
    ldr r0, [r2, #32]
    ldr r5, [r10, #32]
    smull r5, r0, r0, r5
    add r12, r12, r5, lsr #6
    add r12, r8
    ldr r5, [r2, #36]
    ldr r2, [r10, #36]
    smull r2, r5, r5, r2
    add r0, r0, r2, lsr #6
    add r0, r12
    adds r2, r5, r0
    str r5, [sp, #20]
    sub r5, r2, r9
    add r11, r9
    sub r9, r2, lr
    add r1, lr
    sub lr, r2, r8
    add r3, r8
    sub r2, r2, r12
    add r4, r12
    ldr r12, [sp, #16]
    add r12, r0
    subs r0, r6, r7
    ldr r8, [r10, #24]
    str r11, [sp, #16]
    ldr r11, [r10, #20]
    str r2, [sp, #40]
    sub r2, r8, r11
    smull r0, r2, r0, r2
    add r1, r1, r0, lsr #6
    add r3, r2
    ldr r0, [sp, #4]
    ldr r2, [r0, #28]
    str r1, [sp, #44]
    subs r1, r6, r2
    str lr, [sp, #48]
    ldr lr, [r10, #28]
    sub r8, lr, r11
    smull r1, r8, r1, r8
    add r3, r3, r1, lsr #6
    add r4, r8
    ldr r1, [r0, #32]
    sub r8, r6, r1
    str r3, [sp, #52]
    ldr r3, [r10, #32]
    sub r3, r3, r11
    smull r8, r3, r8, r3
    add r4, r4, r8, lsr #6
    add r12, r3
    ldr r3, [r0, #36]
    sub r8, r6, r3
    ldr r6, [r10, #36]
    sub r11, r6, r11
    smull r8, r11, r8, r11
    add r12, r12, r8, lsr #6
    add r5, r11
    sub r8, r7, r2
    ldr r11, [r10, #24]
    sub r0, lr, r11
    smull r8, r0, r8, r0
    add r4, r4, r8, lsr #6
    add r12, r0
    subs r0, r7, r1
    ldr r8, [r10, #32]
    sub r10, r8, r11
    smull r0, r10, r0, r10
    add r12, r12, r0, lsr #6
    add r5, r10
    subs r0, r7, r3
    sub r10, r6, r11
    smull r0, r10, r0, r10
    add r5, r5, r0, lsr #6
    add r9, r10
    subs r0, r2, r1
    sub r10, r8, lr
    smull r0, r10, r0, r10
    add r5, r5, r0, lsr #6
    add r9, r10
    subs r0, r2, r3
    sub r10, r6, lr
    smull r0, r10, r0, r10
    add r9, r9, r0, lsr #6
    ldr r0, [sp, #48]
    add r0, r10
    sub r10, r1, r3
    sub r6, r6, r8
    smull r10, r6, r10, r6
    add r0, r0, r10, lsr #6
    ldr r10, [sp, #40]
    add r10, r6
    ldr r6, [sp, #20]
    add r6, r12
    str r10, [sp, #40]
    add r10, r4
    str r6, [sp, #48]
    ldr r6, [sp, #52]
    str r0, [sp, #56]
    add r0, r6
    str r10, [sp, #60]
    ldr r10, [sp, #44]
    str r9, [sp, #64]
    add r9, r10
    str r0, [sp, #68]
    ldr r0, [sp, #16]
    str r5, [sp, #72]
    add r5, r0
    str r9, [sp, #76]
    ldr r9, [sp, #28]
    add r12, r9
    ldr r9, [sp, #24]
    add r4, r9
    ldr r9, [sp, #36]
    add r6, r9
    ldr r9, [sp, #32]
    add r10, r9
    ldr r9, [sp, #12]
    add r0, r9
    ldr r9, [sp, #4]
    str r12, [sp, #16]
    ldr r12, [r9, #0]
    str r4, [sp, #44]
    ldr r4, [r9, #20]
    sub r12, r12, r4
    ldr r4, [r9, #4]
    subs r4, r4, r7
    ldr r7, [r9, #8]
    subs r7, r7, r2
    ldr r2, [r9, #12]
    subs r2, r2, r1
    ldr r1, [r9, #16]
    subs r1, r1, r3
    ldr r3, [sp, #8]
    ldr r9, [r3, #0]
    str r6, [sp, #4]
    ldr r6, [r3, #20]
    sub r9, r9, r6
    ldr r6, [r3, #4]
    sub r6, r6, r11
    ldr r11, [r3, #8]
    sub r11, r11, lr
    ldr lr, [r3, #12]
    sub lr, lr, r8
    ldr r8, [r3, #16]
    str r10, [sp, #52]
    ldr r10, [r3, #36]
    sub r8, r8, r10
    smull r3, r10, r12, r9
    lsrs r3, r3, #6
    str r9, [sp, #8]
    str r6, [sp, #80]
    smull r9, r6, r4, r6
    add r10, r10, r9, lsr #6
    add r10, r3
    str r11, [sp, #84]
    smull r9, r11, r7, r11
    add r6, r6, r9, lsr #6
    add r6, r10
    str lr, [sp, #88]
    smull r9, lr, r2, lr
    add r11, r11, r9, lsr #6
    add r11, r6
    str r8, [sp, #92]
    smull r9, r8, r1, r8
    add lr, lr, r9, lsr #6
    add lr, r11
    add r9, r8, lr
    str r1, [sp, #96]
    sub r1, r9, r3
    subs r5, r5, r1
    subs r0, r0, r3
    sub r1, r9, r10
    ldr r3, [sp, #76]
    subs r3, r3, r1
    ldr r1, [sp, #52]
    sub r1, r1, r10
    sub r10, r9, r6
    str r0, [sp, #52]
    ldr r0, [sp, #68]
    sub r0, r0, r10
    ldr r10, [sp, #4]
    sub r10, r10, r6
    sub r9, r9, r11
    ldr r6, [sp, #60]
    sub r6, r6, r9
    ldr r9, [sp, #44]
    sub r9, r9, r11
    ldr r11, [sp, #48]
    sub r11, r11, r8
    ldr r8, [sp, #16]
    sub r8, r8, lr
    sub lr, r12, r4
    str r11, [sp, #16]
    ldr r11, [sp, #80]
    str r6, [sp, #48]
    ldr r6, [sp, #8]
    str r0, [sp, #44]
    sub r0, r11, r6
    smull lr, r0, lr, r0
    sub r1, r1, lr, lsr #6
    sub r10, r10, r0
    sub r0, r12, r7
    ldr lr, [sp, #84]
    str r1, [sp, #60]
    sub r1, lr, r6
    smull r0, r1, r0, r1
    sub r10, r10, r0, lsr #6
    sub r9, r9, r1
    sub r0, r12, r2
    ldr r1, [sp, #88]
    str r10, [sp, #4]
    sub r10, r1, r6
    smull r0, r10, r0, r10
    sub r9, r9, r0, lsr #6
    sub r8, r8, r10
    ldr r0, [sp, #96]
    sub r12, r12, r0
    ldr r10, [sp, #92]
    sub r6, r10, r6
    smull r12, r6, r12, r6
    sub r8, r8, r12, lsr #6
    subs r5, r5, r6
    subs r6, r4, r7
    sub r12, lr, r11
    smull r6, r12, r6, r12
    sub r9, r9, r6, lsr #6
    sub r8, r8, r12
    subs r6, r4, r2
    sub r12, r1, r11
    smull r6, r12, r6, r12
    sub r8, r8, r6, lsr #6
    sub r5, r5, r12
    subs r4, r4, r0
    sub r11, r10, r11
    smull r4, r11, r4, r11
    sub r5, r5, r4, lsr #6
    sub r3, r3, r11
    subs r4, r7, r2
    sub r6, r1, lr
    smull r4, r6, r4, r6
    sub r5, r5, r4, lsr #6
    subs r3, r3, r6
    subs r7, r7, r0
    sub lr, r10, lr
    smull r7, lr, r7, lr
    sub r3, r3, r7, lsr #6
    ldr r4, [sp, #44]
    ldr r6, [sp, #48]
    ldr r7, [sp, #20]
    ldr r12, [sp, #40]
    sub r4, r4, lr
    subs r2, r2, r0
    sub r10, r10, r1
    smull r2, r10, r2, r10
    sub r4, r4, r2, lsr #6
    sub r6, r6, r10
    movw r0, #17408
    movt r0, #15
    smull r1, r2, r7, r0
    add r8, r8, r1, lsr #6
    uxth r1, r12
    add r8, r8, r1, lsl #10
    add r2, r2, r12, asr #16
    add r2, r2, r7, lsl #10
    add r5, r2
    asr r1, r8, #22
    movw r2, #977
    ldr r7, [sp, #12]
    ldr lr, [sp, #32]
    ldr r10, [sp, #0]
    mla r2, r1, r2, r7
    add lr, lr, r1, lsl #6
    ubfx r8, r8, #0, #22
    smull r1, r7, r5, r0
    add r2, r2, r1, lsr #6
    add r7, r7, r2, asr #26
    ubfx r2, r2, #0, #26
    lsls r2, r2, #3
    str r2, [r10, #0]
    add lr, r7
    smull r1, r2, r3, r0
    add lr, lr, r1, lsr #6
    uxth r1, r5
    add lr, lr, r1, lsl #10
    add r2, r2, r5, asr #16
    add r2, r2, lr, asr #26
    ubfx lr, lr, #0, #26
    lsl lr, lr, #3
    str lr, [r10, #4]
    ldr r1, [sp, #36]
    ldr r5, [sp, #24]
    add r1, r2
    smull r2, r7, r4, r0
    add r1, r1, r2, lsr #6
    uxth r2, r3
    add r1, r1, r2, lsl #10
    add r7, r7, r3, asr #16
    add r7, r7, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r10, #8]
    add r5, r7
    smull r1, r2, r6, r0
    add r5, r5, r1, lsr #6
    uxth r1, r4
    add r5, r5, r1, lsl #10
    add r2, r2, r4, asr #16
    add r2, r2, r5, asr #26
    ubfx r5, r5, #0, #26
    lsls r5, r5, #3
    str r5, [r10, #12]
    ldr r1, [sp, #28]
    ldr r3, [sp, #16]
    ldr r4, [sp, #52]
    ldr r5, [sp, #72]
    add r1, r2
    smull r2, r7, r3, r0
    add r1, r1, r2, lsr #6
    uxth r2, r6
    add r1, r1, r2, lsl #10
    add r7, r7, r6, asr #16
    add r7, r7, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r10, #16]
    add r4, r7
    smull r1, r2, r5, r0
    add r4, r4, r1, lsr #6
    uxth r1, r3
    add r4, r4, r1, lsl #10
    add r2, r2, r3, asr #16
    add r2, r2, r4, asr #26
    ubfx r4, r4, #0, #26
    lsls r4, r4, #3
    str r4, [r10, #20]
    ldr r1, [sp, #60]
    ldr r3, [sp, #64]
    ldr r4, [sp, #4]
    ldr r6, [sp, #56]
    add r1, r2
    smull r2, r7, r3, r0
    add r1, r1, r2, lsr #6
    uxth r2, r5
    add r1, r1, r2, lsl #10
    add r7, r7, r5, asr #16
    add r7, r7, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r10, #24]
    add r4, r7
    smull r1, r2, r6, r0
    add r4, r4, r1, lsr #6
    uxth r1, r3
    add r4, r4, r1, lsl #10
    add r2, r2, r3, asr #16
    add r2, r2, r4, asr #26
    ubfx r4, r4, #0, #26
    lsls r4, r4, #3
    str r4, [r10, #28]
    add r9, r2
    smull r12, r0, r12, r0
    add r9, r9, r12, lsr #6
    uxth r1, r6
    add r9, r9, r1, lsl #10
    add r0, r0, r6, asr #16
    add r0, r0, r9, asr #26
    ubfx r9, r9, #0, #26
    lsl r9, r9, #3
    str r9, [r10, #32]
    add r8, r0
    lsl r8, r8, #3
    str r8, [r10, #36]
    add sp, sp, #100
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size msecp_m3_10x26_mul_var, . - msecp_m3_10x26_mul_var

// r = a²
.section MSECP_COLD_CODE(msecp_m3_10x26_sqr_var), "ax", %progbits
.global msecp_m3_10x26_sqr_var
.type msecp_m3_10x26_sqr_var, %function
.balign 4
msecp_m3_10x26_sqr_var:
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, sp, #60
    ldr r2, [r1, #0]
    ldr r3, [r1, #4]
    ldr r4, [r1, #8]
    ldr r5, [r1, #12]
    ldr r6, [r1, #16]
    smull r7, r12, r2, r2
    lsrs r7, r7, #6
    lsl lr, r2, #1
    smull r8, r9, lr, r3
    add r12, r12, r8, lsr #6
    smull r8, r10, lr, r4
    add r9, r9, r8, lsr #6
    smull r8, r11, lr, r5
    add r10, r10, r8, lsr #6
    smull lr, r8, lr, r6
    add r11, r11, lr, lsr #6
    str r0, [sp, #0]
    smull lr, r0, r3, r3
    add r9, r9, lr, lsr #6
    add r10, r0
    lsls r0, r3, #1
    smull lr, r3, r0, r4
    add r10, r10, lr, lsr #6
    add r11, r3
    smull r3, lr, r0, r5
    add r11, r11, r3, lsr #6
    add r8, lr
    smull r0, r3, r0, r6
    add r8, r8, r0, lsr #6
    smull r0, lr, r4, r4
    add r11, r11, r0, lsr #6
    add r8, lr
    lsls r0, r4, #1
    smull lr, r4, r0, r5
    add r8, r8, lr, lsr #6
    add r3, r4
    smull r0, r4, r0, r6
    add r3, r3, r0, lsr #6
    smull r0, lr, r5, r5
    add r3, r3, r0, lsr #6
    add r4, lr
    lsls r0, r5, #1
    smull r0, lr, r0, r6
    add r4, r4, r0, lsr #6
    smull r0, r6, r6, r6
    add lr, lr, r0, lsr #6
    ldr r0, [r1, #20]
    smull r5, r2, r0, r0
    add r8, r8, r5, lsr #6
    add r3, r2
    lsls r2, r0, #1
    ldr r5, [r1, #24]
    str r7, [sp, #4]
    smull r0, r7, r2, r5
    add r3, r3, r0, lsr #6
    add r4, r7
    ldr r0, [r1, #28]
    str r12, [sp, #8]
    smull r7, r12, r2, r0
    add r4, r4, r7, lsr #6
    add lr, r12
    ldr r7, [r1, #32]
    str r9, [sp, #12]
    smull r12, r9, r2, r7
    add lr, lr, r12, lsr #6
    add r6, r9
    ldr r12, [r1, #36]
    smull r2, r9, r2, r12
    add r6, r6, r2, lsr #6
    str r1, [sp, #16]
    smull r2, r1, r5, r5
    add r4, r4, r2, lsr #6
    add lr, r1
    lsls r1, r5, #1
    smull r2, r5, r1, r0
    add lr, lr, r2, lsr #6
    add r6, r5
    smull r2, r5, r1, r7
    add r6, r6, r2, lsr #6
    add r9, r5
    smull r1, r2, r1, r12
    add r9, r9, r1, lsr #6
    smull r1, r5, r0, r0
    add r6, r6, r1, lsr #6
    add r9, r5
    lsls r1, r0, #1
    smull r5, r0, r1, r7
    add r9, r9, r5, lsr #6
    add r2, r0
    smull r1, r0, r1, r12
    add r2, r2, r1, lsr #6
    smull r1, r5, r7, r7
    add r2, r2, r1, lsr #6
    add r0, r5
    lsls r1, r7, #1
    smull r1, r5, r1, r12
    add r0, r0, r1, lsr #6
    smull r1, r12, r12, r12
    add r5, r5, r1, lsr #6
    add r1, r12, r6
    str r5, [sp, #20]
    add r5, lr
    str r0, [sp, #24]
    add r0, r4
    str r2, [sp, #28]
    add r2, r3
    str r9, [sp, #32]
    add r9, r8
    add r6, r11
    add lr, r10
    str r11, [sp, #36]
    ldr r11, [sp, #12]
    add r4, r11
    ldr r11, [sp, #8]
    add r3, r11
    str r10, [sp, #40]
    ldr r10, [sp, #4]
    add r8, r10
    ldr r11, [sp, #16]
    ldr r10, [r11, #0]
    str r12, [sp, #44]
    ldr r12, [r11, #20]
    sub r10, r10, r12
    ldr r12, [r11, #4]
    str r1, [sp, #48]
    ldr r1, [r11, #24]
    sub r12, r12, r1
    ldr r1, [r11, #8]
    str r5, [sp, #52]
    ldr r5, [r11, #28]
    subs r1, r1, r5
    ldr r5, [r11, #12]
    subs r5, r5, r7
    ldr r7, [r11, #16]
    str r0, [sp, #56]
    ldr r0, [r11, #36]
    subs r7, r7, r0
    smull r0, r11, r10, r10
    sub r8, r8, r0, lsr #6
    sub r3, r3, r11
    lsl r10, r10, #1
    smull r0, r11, r10, r12
    sub r3, r3, r0, lsr #6
    sub r4, r4, r11
    smull r0, r11, r10, r1
    sub r4, r4, r0, lsr #6
    sub lr, lr, r11
    smull r0, r11, r10, r5
    sub lr, lr, r0, lsr #6
    sub r6, r6, r11
    smull r10, r0, r10, r7
    sub r6, r6, r10, lsr #6
    sub r9, r9, r0
    smull r0, r10, r12, r12
    sub r4, r4, r0, lsr #6
    sub lr, lr, r10
    lsl r12, r12, #1
    smull r0, r10, r12, r1
    sub lr, lr, r0, lsr #6
    sub r6, r6, r10
    smull r0, r10, r12, r5
    sub r6, r6, r0, lsr #6
    sub r9, r9, r10
    smull r12, r0, r12, r7
    sub r9, r9, r12, lsr #6
    subs r2, r2, r0
    smull r0, r12, r1, r1
    sub r6, r6, r0, lsr #6
    sub r9, r9, r12
    lsls r1, r1, #1
    smull r0, r12, r1, r5
    sub r9, r9, r0, lsr #6
    sub r2, r2, r12
    smull r1, r0, r1, r7
    sub r2, r2, r1, lsr #6
    ldr r1, [sp, #56]
    ldr r12, [sp, #52]
    ldr r10, [sp, #48]
    subs r1, r1, r0
    smull r0, r11, r5, r5
    sub r2, r2, r0, lsr #6
    sub r1, r1, r11
    lsls r5, r5, #1
    smull r5, r0, r5, r7
    sub r1, r1, r5, lsr #6
    sub r12, r12, r0
    smull r7, r0, r7, r7
    sub r12, r12, r7, lsr #6
    sub r10, r10, r0
    ldr r0, [sp, #44]
    movw r5, #17408
    movt r5, #15
    ldr r7, [sp, #20]
    str lr, [sp, #48]
    smull r11, lr, r0, r5
    add r6, r6, r11, lsr #6
    uxth r11, r7
    add r6, r6, r11, lsl #10
    add lr, lr, r7, asr #16
    add lr, lr, r0, lsl #10
    add r9, lr
    asrs r0, r6, #22
    movw lr, #977
    ldr r11, [sp, #4]
    mla lr, r0, lr, r11
    ldr r11, [sp, #8]
    add r11, r11, r0, lsl #6
    ubfx r6, r6, #0, #22
    smull r0, r7, r9, r5
    add lr, lr, r0, lsr #6
    add r7, r7, lr, asr #26
    ubfx lr, lr, #0, #26
    lsl lr, lr, #3
    ldr r0, [sp, #0]
    str lr, [r0, #0]
    add r11, r7
    smull r7, lr, r2, r5
    add r11, r11, r7, lsr #6
    uxth r7, r9
    add r11, r11, r7, lsl #10
    add lr, lr, r9, asr #16
    add lr, lr, r11, asr #26
    ubfx r11, r11, #0, #26
    lsl r11, r11, #3
    str r11, [r0, #4]
    ldr r7, [sp, #12]
    ldr r9, [sp, #40]
    add r7, lr
    smull lr, r11, r1, r5
    add r7, r7, lr, lsr #6
    uxth lr, r2
    add r7, r7, lr, lsl #10
    add r11, r11, r2, asr #16
    add r11, r11, r7, asr #26
    ubfx r7, r7, #0, #26
    lsls r7, r7, #3
    str r7, [r0, #8]
    add r9, r11
    smull r2, r7, r12, r5
    add r9, r9, r2, lsr #6
    uxth r2, r1
    add r9, r9, r2, lsl #10
    add r7, r7, r1, asr #16
    add r7, r7, r9, asr #26
    ubfx r9, r9, #0, #26
    lsl r9, r9, #3
    str r9, [r0, #12]
    ldr r1, [sp, #36]
    ldr r2, [sp, #32]
    add r1, r7
    smull r7, lr, r10, r5
    add r1, r1, r7, lsr #6
    uxth r7, r12
    add r1, r1, r7, lsl #10
    add lr, lr, r12, asr #16
    add lr, lr, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #16]
    add r8, lr
    smull r1, r7, r2, r5
    add r8, r8, r1, lsr #6
    uxth r1, r10
    add r8, r8, r1, lsl #10
    add r7, r7, r10, asr #16
    add r7, r7, r8, asr #26
    ubfx r8, r8, #0, #26
    lsl r8, r8, #3
    str r8, [r0, #20]
    add r3, r7
    ldr r1, [sp, #28]
    ldr r7, [sp, #24]
    smull r12, lr, r1, r5
    add r3, r3, r12, lsr #6
    uxth r12, r2
    add r3, r3, r12, lsl #10
    add lr, lr, r2, asr #16
    add lr, lr, r3, asr #26
    ubfx r3, r3, #0, #26
    lsls r3, r3, #3
    str r3, [r0, #24]
    add r4, lr
    smull r2, r3, r7, r5
    add r4, r4, r2, lsr #6
    uxth r2, r1
    add r4, r4, r2, lsl #10
    add r3, r3, r1, asr #16
    add r3, r3, r4, asr #26
    ubfx r4, r4, #0, #26
    lsls r4, r4, #3
    str r4, [r0, #28]
    ldr r1, [sp, #48]
    ldr r2, [sp, #20]
    add r1, r3
    smull r2, r5, r2, r5
    add r1, r1, r2, lsr #6
    uxth r2, r7
    add r1, r1, r2, lsl #10
    add r5, r5, r7, asr #16
    add r5, r5, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r0, #32]
    add r6, r5
    lsls r6, r6, #3
    str r6, [r0, #36]
    add sp, sp, #60
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size msecp_m3_10x26_sqr_var, . - msecp_m3_10x26_sqr_var
#endif

// r + 2^256·result = a + b
.section MSECP_COLD_CODE(msecp_m3_words_add), "ax", %progbits
.global msecp_m3_words_add
.type msecp_m3_words_add, %function
.balign 4
msecp_m3_words_add:
    push {r4, lr}
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    ldr lr, [r1, #4]
    ldr r4, [r2, #4]
    adds r3, r3, r12
    str r3, [r0, #0]
    adcs lr, lr, r4
    str lr, [r0, #4]
    ldr r3, [r1, #8]
    ldr r12, [r2, #8]
    ldr lr, [r1, #12]
    ldr r4, [r2, #12]
    adcs r3, r3, r12
    str r3, [r0, #8]
    adcs lr, lr, r4
    str lr, [r0, #12]
    ldr r3, [r1, #16]
    ldr r12, [r2, #16]
    ldr lr, [r1, #20]
    ldr r4, [r2, #20]
    adcs r3, r3, r12
    str r3, [r0, #16]
    adcs lr, lr, r4
    str lr, [r0, #20]
    ldr r3, [r1, #24]
    ldr r12, [r2, #24]
    ldr lr, [r1, #28]
    ldr r4, [r2, #28]
    adcs r3, r3, r12
    str r3, [r0, #24]
    adcs lr, lr, r4
    str lr, [r0, #28]
    movs r0, #0
    adc r0, r0, #0
    pop {r4, pc}
.size msecp_m3_words_add, . - msecp_m3_words_add

// r − 2^256·result = a − b
.section MSECP_COLD_CODE(msecp_m3_words_sub), "ax", %progbits
.global msecp_m3_words_sub
.type msecp_m3_words_sub, %function
.balign 4
msecp_m3_words_sub:
    push {r4, lr}
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    ldr lr, [r1, #4]
    ldr r4, [r2, #4]
    subs r3, r3, r12
    str r3, [r0, #0]
    sbcs lr, lr, r4
    str lr, [r0, #4]
    ldr r3, [r1, #8]
    ldr r12, [r2, #8]
    ldr lr, [r1, #12]
    ldr r4, [r2, #12]
    sbcs r3, r3, r12
    str r3, [r0, #8]
    sbcs lr, lr, r4
    str lr, [r0, #12]
    ldr r3, [r1, #16]
    ldr r12, [r2, #16]
    ldr lr, [r1, #20]
    ldr r4, [r2, #20]
    sbcs r3, r3, r12
    str r3, [r0, #16]
    sbcs lr, lr, r4
    str lr, [r0, #20]
    ldr r3, [r1, #24]
    ldr r12, [r2, #24]
    ldr lr, [r1, #28]
    ldr r4, [r2, #28]
    sbcs r3, r3, r12
    str r3, [r0, #24]
    sbcs lr, lr, r4
    str lr, [r0, #28]
    sbcs r0, r0, r0
    rsbs r0, r0, #0
    pop {r4, pc}
.size msecp_m3_words_sub, . - msecp_m3_words_sub

// r + 2^256·result = r + a·b
.section MSECP_COLD_CODE(msecp_m3_words_mul_add), "ax", %progbits
.global msecp_m3_words_mul_add
.type msecp_m3_words_mul_add, %function
.balign 4
msecp_m3_words_mul_add:
    push {r4, r5, r6, r7, lr}
    ldr r3, [r1, #0]
    uxth r4, r3
    lsrs r3, r3, #16
    uxth r5, r2
    lsrs r2, r2, #16
    mul r6, r4, r5
    mul r7, r3, r5
    add r7, r7, r6, lsr #16
    uxth r12, r7
    mla r4, r4, r2, r12
    muls r3, r2, r3
    add r3, r3, r7, lsr #16
    add r3, r3, r4, lsr #16
    bfi r6, r4, #16, #16
    ldr r4, [r0, #0]
    ldr r7, [r1, #4]
    adds r6, r6, r4
    adc r3, r3, #0
    str r6, [r0, #0]
    uxth r4, r7
    lsrs r7, r7, #16
    mul r6, r4, r5
    mul r12, r7, r5
    add r12, r12, r6, lsr #16
    uxth lr, r12
    mla r4, r4, r2, lr
    muls r7, r2, r7
    add r7, r7, r12, lsr #16
    add r7, r7, r4, lsr #16
    bfi r6, r4, #16, #16
    ldr r4, [r0, #4]
    ldr r12, [r1, #8]
    adds r6, r6, r4
    adc r7, r7, #0
    adds r6, r6, r3
    adc r7, r7, #0
    str r6, [r0, #4]
    uxth r3, r12
    lsr r12, r12, #16
    mul r4, r3, r5
    mul r6, r12, r5
    add r6, r6, r4, lsr #16
    uxth lr, r6
    mla r3, r3, r2, lr
    mul r12, r12, r2
    add r12, r12, r6, lsr #16
    add r12, r12, r3, lsr #16
    bfi r4, r3, #16, #16
    ldr r3, [r0, #8]
    ldr r6, [r1, #12]
    adds r4, r4, r3
    adc r12, r12, #0
    adds r4, r4, r7
    adc r12, r12, #0
    str r4, [r0, #8]
    uxth r3, r6
    lsrs r6, r6, #16
    mul r4, r3, r5
    mul r7, r6, r5
    add r7, r7, r4, lsr #16
    uxth lr, r7
    mla r3, r3, r2, lr
    muls r6, r2, r6
    add r6, r6, r7, lsr #16
    add r6, r6, r3, lsr #16
    bfi r4, r3, #16, #16
    ldr r3, [r0, #12]
    ldr r7, [r1, #16]
    adds r4, r4, r3
    adc r6, r6, #0
    adds r4, r4, r12
    adc r6, r6, #0
    str r4, [r0, #12]
    uxth r3, r7
    lsrs r7, r7, #16
    mul r4, r3, r5
    mul r12, r7, r5
    add r12, r12, r4, lsr #16
    uxth lr, r12
    mla r3, r3, r2, lr
    muls r7, r2, r7
    add r7, r7, r12, lsr #16
    add r7, r7, r3, lsr #16
    bfi r4, r3, #16, #16
    ldr r3, [r0, #16]
    ldr r12, [r1, #20]
    adds r4, r4, r3
    adc r7, r7, #0
    adds r4, r4, r6
    adc r7, r7, #0
    str r4, [r0, #16]
    uxth r3, r12
    lsr r12, r12, #16
    mul r4, r3, r5
    mul r6, r12, r5
    add r6, r6, r4, lsr #16
    uxth lr, r6
    mla r3, r3, r2, lr
    mul r12, r12, r2
    add r12, r12, r6, lsr #16
    add r12, r12, r3, lsr #16
    bfi r4, r3, #16, #16
    ldr r3, [r0, #20]
    ldr r6, [r1, #24]
    adds r4, r4, r3
    adc r12, r12, #0
    adds r4, r4, r7
    adc r12, r12, #0
    str r4, [r0, #20]
    uxth r3, r6
    lsrs r6, r6, #16
    mul r4, r3, r5
    mul r7, r6, r5
    add r7, r7, r4, lsr #16
    uxth lr, r7
    mla r3, r3, r2, lr
    muls r6, r2, r6
    add r6, r6, r7, lsr #16
    add r6, r6, r3, lsr #16
    bfi r4, r3, #16, #16
    ldr r3, [r0, #24]
    ldr r7, [r1, #28]
    adds r4, r4, r3
    adc r6, r6, #0
    adds r4, r4, r12
    adc r6, r6, #0
    str r4, [r0, #24]
    uxth r3, r7
    lsrs r7, r7, #16
    mul r1, r3, r5
    muls r5, r7, r5
    add r5, r5, r1, lsr #16
    uxth r4, r5
    mla r3, r3, r2, r4
    muls r7, r2, r7
    add r7, r7, r5, lsr #16
    add r7, r7, r3, lsr #16
    bfi r1, r3, #16, #16
    ldr r2, [r0, #28]
    adds r1, r1, r2
    adc r7, r7, #0
    adds r1, r1, r6
    adc r7, r7, #0
    str r1, [r0, #28]
    mov r0, r7
    pop {r4, r5, r6, r7, pc}
.size msecp_m3_words_mul_add, . - msecp_m3_words_mul_add
#if !MSECP_SMALL

// r = ⌊(u·x + v·y) / 2^28⌋
.section MSECP_COLD_CODE(msecp_m3_transform), "ax", %progbits
.global msecp_m3_transform
.type msecp_m3_transform, %function
.balign 4
msecp_m3_transform:
    push {r4, r5, r6, r7, r8, r9, lr}
    ldr r3, [r2, #0]
    ldr r4, [r1, #0]
    ldr r5, [r2, #4]
    ldr r6, [r1, #40]
    ubfx r7, r3, #2, #14
    asrs r3, r3, #16
    ubfx r12, r4, #2, #14
    asrs r4, r4, #16
    ubfx lr, r5, #2, #14
    asrs r5, r5, #16
    ubfx r2, r6, #2, #14
    asrs r6, r6, #16
    mul r8, lr, r2
    mla r8, r7, r12, r8
    mul r9, r7, r4
    add r9, r9, r8, asr #14
    mla r12, r3, r12, r9
    mla r12, lr, r6, r12
    mla r2, r5, r2, r12
    muls r4, r3, r4
    add r4, r4, r2, asr #14
    mla r6, r5, r6, r4
    ldr r2, [r1, #4]
    ldr r4, [r1, #44]
    ubfx r12, r2, #2, #14
    asrs r2, r2, #16
    mla r6, r7, r12, r6
    ubfx r8, r4, #2, #14
    asrs r4, r4, #16
    mla r6, lr, r8, r6
    mul r9, r7, r2
    add r9, r9, r6, asr #14
    mla r12, r3, r12, r9
    mla r12, lr, r4, r12
    mla r8, r5, r8, r12
    bfi r6, r8, #14, #18
    ubfx r6, r6, #0, #28
    lsls r6, r6, #2
    str r6, [r0, #0]
    muls r2, r3, r2
    add r2, r2, r8, asr #14
    mla r4, r5, r4, r2
    ldr r2, [r1, #8]
    ldr r6, [r1, #48]
    ubfx r12, r2, #2, #14
    asrs r2, r2, #16
    mla r4, r7, r12, r4
    ubfx r8, r6, #2, #14
    asrs r6, r6, #16
    mla r4, lr, r8, r4
    mul r9, r7, r2
    add r9, r9, r4, asr #14
    mla r12, r3, r12, r9
    mla r12, lr, r6, r12
    mla r8, r5, r8, r12
    bfi r4, r8, #14, #18
    ubfx r4, r4, #0, #28
    lsls r4, r4, #2
    str r4, [r0, #4]
    muls r2, r3, r2
    add r2, r2, r8, asr #14
    mla r6, r5, r6, r2
    ldr r2, [r1, #12]
    ldr r4, [r1, #52]
    ubfx r12, r2, #2, #14
    asrs r2, r2, #16
    mla r6, r7, r12, r6
    ubfx r8, r4, #2, #14
    asrs r4, r4, #16
    mla r6, lr, r8, r6
    mul r9, r7, r2
    add r9, r9, r6, asr #14
    mla r12, r3, r12, r9
    mla r12, lr, r4, r12
    mla r8, r5, r8, r12
    bfi r6, r8, #14, #18
    ubfx r6, r6, #0, #28
    lsls r6, r6, #2
    str r6, [r0, #8]
    muls r2, r3, r2
    add r2, r2, r8, asr #14
    mla r4, r5, r4, r2
    ldr r2, [r1, #16]
    ldr r6, [r1, #56]
    ubfx r12, r2, #2, #14
    asrs r2, r2, #16
    mla r4, r7, r12, r4
    ubfx r8, r6, #2, #14
    asrs r6, r6, #16
    mla r4, lr, r8, r4
    mul r9, r7, r2
    add r9, r9, r4, asr #14
    mla r12, r3, r12, r9
    mla r12, lr, r6, r12
    mla r8, r5, r8, r12
    bfi r4, r8, #14, #18
    ubfx r4, r4, #0, #28
    lsls r4, r4, #2
    str r4, [r0, #12]
    muls r2, r3, r2
    add r2, r2, r8, asr #14
    mla r6, r5, r6, r2
    ldr r2, [r1, #20]
    ldr r4, [r1, #60]
    ubfx r12, r2, #2, #14
    asrs r2, r2, #16
    mla r6, r7, r12, r6
    ubfx r8, r4, #2, #14
    asrs r4, r4, #16
    mla r6, lr, r8, r6
    mul r9, r7, r2
    add r9, r9, r6, asr #14
    mla r12, r3, r12, r9
    mla r12, lr, r4, r12
    mla r8, r5, r8, r12
    bfi r6, r8, #14, #18
    ubfx r6, r6, #0, #28
    lsls r6, r6, #2
    str r6, [r0, #16]
    muls r2, r3, r2
    add r2, r2, r8, asr #14
    mla r4, r5, r4, r2
    ldr r2, [r1, #24]
    ldr r6, [r1, #64]
    ubfx r12, r2, #2, #14
    asrs r2, r2, #16
    mla r4, r7, r12, r4
    ubfx r8, r6, #2, #14
    asrs r6, r6, #16
    mla r4, lr, r8, r4
    mul r9, r7, r2
    add r9, r9, r4, asr #14
    mla r12, r3, r12, r9
    mla r12, lr, r6, r12
    mla r8, r5, r8, r12
    bfi r4, r8, #14, #18
    ubfx r4, r4, #0, #28
    lsls r4, r4, #2
    str r4, [r0, #20]
    muls r2, r3, r2
    add r2, r2, r8, asr #14
    mla r6, r5, r6, r2
    ldr r2, [r1, #28]
    ldr r4, [r1, #68]
    ubfx r12, r2, #2, #14
    asrs r2, r2, #16
    mla r6, r7, r12, r6
    ubfx r8, r4, #2, #14
    asrs r4, r4, #16
    mla r6, lr, r8, r6
    mul r9, r7, r2
    add r9, r9, r6, asr #14
    mla r12, r3, r12, r9
    mla r12, lr, r4, r12
    mla r8, r5, r8, r12
    bfi r6, r8, #14, #18
    ubfx r6, r6, #0, #28
    lsls r6, r6, #2
    str r6, [r0, #24]
    muls r2, r3, r2
    add r2, r2, r8, asr #14
    mla r4, r5, r4, r2
    ldr r2, [r1, #32]
    ldr r6, [r1, #72]
    ubfx r12, r2, #2, #14
    asrs r2, r2, #16
    mla r4, r7, r12, r4
    ubfx r8, r6, #2, #14
    asrs r6, r6, #16
    mla r4, lr, r8, r4
    mul r9, r7, r2
    add r9, r9, r4, asr #14
    mla r12, r3, r12, r9
    mla r12, lr, r6, r12
    mla r8, r5, r8, r12
    bfi r4, r8, #14, #18
    ubfx r4, r4, #0, #28
    lsls r4, r4, #2
    str r4, [r0, #28]
    muls r2, r3, r2
    add r2, r2, r8, asr #14
    mla r6, r5, r6, r2
    ldr r2, [r1, #36]
    ldr r4, [r1, #76]
    ubfx r12, r2, #2, #14
    asrs r2, r2, #16
    mla r6, r7, r12, r6
    ubfx r8, r4, #2, #14
    asrs r4, r4, #16
    mla r6, lr, r8, r6
    muls r7, r2, r7
    add r7, r7, r6, asr #14
    mla r12, r3, r12, r7
    mla lr, lr, r4, r12
    mla r8, r5, r8, lr
    bfi r6, r8, #14, #18
    ubfx r6, r6, #0, #28
    lsls r6, r6, #2
    str r6, [r0, #32]
    muls r3, r2, r3
    add r3, r3, r8, asr #14
    mla r5, r5, r4, r3
    lsls r5, r5, #2
    str r5, [r0, #36]
    pop {r4, r5, r6, r7, r8, r9, pc}
.size msecp_m3_transform, . - msecp_m3_transform
#endif

// r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋
.section MSECP_COLD_CODE(msecp_m3_transform_mod), "ax", %progbits
.global msecp_m3_transform_mod
.type msecp_m3_transform_mod, %function
.balign 4
msecp_m3_transform_mod:
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, sp, #20
    ldr r4, [r2, #8]
    ldr r5, [r2, #0]
    ldr r6, [r1, #0]
    ldr r7, [r2, #4]
    ldr r12, [r1, #40]
    ldr lr, [r3, #0]
    rsb r8, r4, #0
    ubfx r9, r5, #2, #14
    asrs r5, r5, #16
    ubfx r10, r6, #2, #14
    asrs r6, r6, #16
    ubfx r11, r7, #2, #14
    asrs r7, r7, #16
    ubfx r2, r12, #2, #14
    asr r12, r12, #16
    str r8, [sp, #0]
    mul r8, r11, r2
    mla r8, r9, r10, r8
    str r0, [sp, #4]
    ubfx r0, r4, #2, #14
    asrs r4, r4, #16
    str r3, [sp, #8]
    ubfx r3, lr, #2, #14
    asr lr, lr, #16
    mla r8, r0, r3, r8
    str r9, [sp, #12]
    mul r9, r9, r6
    add r9, r9, r8, asr #14
    mla r10, r5, r10, r9
    mla r10, r11, r12, r10
    mla r2, r7, r2, r10
    mla r2, r0, lr, r2
    mla r3, r4, r3, r2
    muls r6, r5, r6
    add r6, r6, r3, asr #14
    mla r12, r7, r12, r6
    mla lr, r4, lr, r12
    ldr r2, [r1, #4]
    ldr r3, [sp, #12]
    ldr r6, [r1, #44]
    ldr r12, [sp, #8]
    ldr r8, [r12, #4]
    ubfx r9, r2, #2, #14
    asrs r2, r2, #16
    mla lr, r3, r9, lr
    ubfx r10, r6, #2, #14
    asrs r6, r6, #16
    mla lr, r11, r10, lr
    ubfx r12, r8, #2, #14
    asr r8, r8, #16
    mla lr, r0, r12, lr
    muls r3, r2, r3
    add r3, r3, lr, asr #14
    mla r9, r5, r9, r3
    mla r9, r11, r6, r9
    mla r10, r7, r10, r9
    mla r10, r0, r8, r10
    mla r12, r4, r12, r10
    bfi lr, r12, #14, #18
    ubfx lr, lr, #0, #28
    lsl lr, lr, #2
    ldr r3, [sp, #4]
    ldr r9, [r1, #8]
    str lr, [r3, #0]
    muls r2, r5, r2
    add r2, r2, r12, asr #14
    mla r6, r7, r6, r2
    mla r8, r4, r8, r6
    ubfx r2, r9, #2, #14
    asr r9, r9, #16
    ldr r6, [sp, #12]
    ldr r12, [r1, #48]
    ldr lr, [sp, #8]
    ldr r10, [lr, #8]
    mla r8, r6, r2, r8
    ubfx lr, r12, #2, #14
    asr r12, r12, #16
    mla r8, r11, lr, r8
    str r1, [sp, #16]
    ubfx r1, r10, #2, #14
    asr r10, r10, #16
    mla r8, r0, r1, r8
    mul r6, r6, r9
    add r6, r6, r8, asr #14
    mla r2, r5, r2, r6
    mla r2, r11, r12, r2
    mla lr, r7, lr, r2
    mla lr, r0, r10, lr
    mla r1, r4, r1, lr
    bfi r8, r1, #14, #18
    ubfx r8, r8, #0, #28
    lsl r8, r8, #2
    str r8, [r3, #4]
    mul r9, r9, r5
    add r9, r9, r1, asr #14
    mla r12, r7, r12, r9
    mla r10, r4, r10, r12
    ldr r1, [sp, #16]
    ldr r2, [r1, #12]
    ldr r6, [sp, #12]
    ldr r12, [r1, #52]
    ldr lr, [sp, #8]
    ldr r8, [lr, #12]
    ubfx r9, r2, #2, #14
    asrs r2, r2, #16
    mla r10, r6, r9, r10
    ubfx lr, r12, #2, #14
    asr r12, r12, #16
    mla r10, r11, lr, r10
    ubfx r1, r8, #2, #14
    asr r8, r8, #16
    mla r10, r0, r1, r10
    muls r6, r2, r6
    add r6, r6, r10, asr #14
    mla r9, r5, r9, r6
    mla r9, r11, r12, r9
    mla lr, r7, lr, r9
    mla lr, r0, r8, lr
    mla r1, r4, r1, lr
    bfi r10, r1, #14, #18
    ubfx r10, r10, #0, #28
    lsl r10, r10, #2
    str r10, [r3, #8]
    muls r2, r5, r2
    add r2, r2, r1, asr #14
    mla r12, r7, r12, r2
    mla r8, r4, r8, r12
    ldr r1, [sp, #16]
    ldr r2, [r1, #16]
    ldr r6, [sp, #12]
    ldr r12, [r1, #56]
    ldr lr, [sp, #8]
    ldr r9, [lr, #16]
    ubfx r10, r2, #2, #14
    asrs r2, r2, #16
    mla r8, r6, r10, r8
    ubfx lr, r12, #2, #14
    asr r12, r12, #16
    mla r8, r11, lr, r8
    ubfx r1, r9, #2, #14
    asr r9, r9, #16
    mla r8, r0, r1, r8
    muls r6, r2, r6
    add r6, r6, r8, asr #14
    mla r10, r5, r10, r6
    mla r10, r11, r12, r10
    mla lr, r7, lr, r10
    mla r0, r0, r9, lr
    mla r1, r4, r1, r0
    bfi r8, r1, #14, #18
    ubfx r8, r8, #0, #28
    lsl r8, r8, #2
    str r8, [r3, #12]
    muls r2, r5, r2
    add r2, r2, r1, asr #14
    mla r12, r7, r12, r2
    mla r4, r4, r9, r12
    ldr r0, [sp, #16]
    ldr r1, [r0, #20]
    ldr r2, [sp, #12]
    ldr r6, [r0, #60]
    ubfx r12, r1, #2, #14
    asrs r1, r1, #16
    mla r4, r2, r12, r4
    ubfx lr, r6, #2, #14
    asrs r6, r6, #16
    mla r4, r11, lr, r4
    mul r8, r2, r1
    add r8, r8, r4, asr #14
    mla r12, r5, r12, r8
    mla r12, r11, r6, r12
    mla lr, r7, lr, r12
    bfi r4, lr, #14, #18
    ubfx r4, r4, #0, #28
    lsls r4, r4, #2
    str r4, [r3, #16]
    muls r1, r5, r1
    add r1, r1, lr, asr #14
    mla r6, r7, r6, r1
    ldr r1, [r0, #24]
    ldr r4, [r0, #64]
    ubfx r12, r1, #2, #14
    asrs r1, r1, #16
    mla r6, r2, r12, r6
    ubfx lr, r4, #2, #14
    asrs r4, r4, #16
    mla r6, r11, lr, r6
    mul r8, r2, r1
    add r8, r8, r6, asr #14
    mla r12, r5, r12, r8
    mla r12, r11, r4, r12
    mla lr, r7, lr, r12
    bfi r6, lr, #14, #18
    ubfx r6, r6, #0, #28
    lsls r6, r6, #2
    str r6, [r3, #20]
    muls r1, r5, r1
    add r1, r1, lr, asr #14
    mla r4, r7, r4, r1
    ldr r1, [r0, #28]
    ldr r6, [r0, #68]
    ubfx r12, r1, #2, #14
    asrs r1, r1, #16
    mla r4, r2, r12, r4
    ubfx lr, r6, #2, #14
    asrs r6, r6, #16
    mla r4, r11, lr, r4
    mul r8, r2, r1
    add r8, r8, r4, asr #14
    mla r12, r5, r12, r8
    mla r12, r11, r6, r12
    mla lr, r7, lr, r12
    bfi r4, lr, #14, #18
    ubfx r4, r4, #0, #28
    lsls r4, r4, #2
    str r4, [r3, #24]
    muls r1, r5, r1
    add r1, r1, lr, asr #14
    mla r6, r7, r6, r1
    ldr r1, [r0, #32]
    ldr r4, [r0, #72]
    ubfx r12, r1, #2, #14
    asrs r1, r1, #16
    mla r6, r2, r12, r6
    ubfx lr, r4, #2, #14
    asrs r4, r4, #16
    mla r6, r11, lr, r6
    mul r8, r2, r1
    add r8, r8, r6, asr #14
    mla r12, r5, r12, r8
    mla r12, r11, r4, r12
    mla lr, r7, lr, r12
    bfi r6, lr, #14, #18
    ubfx r6, r6, #0, #28
    lsls r6, r6, #2
    str r6, [r3, #28]
    muls r1, r5, r1
    add r1, r1, lr, asr #14
    mla r4, r7, r4, r1
    ldr r1, [r0, #36]
    ldr r6, [r0, #76]
    ldr r12, [sp, #0]
    ubfx lr, r1, #2, #14
    asrs r1, r1, #16
    mla r4, r2, lr, r4
    ubfx r8, r6, #2, #14
    asrs r6, r6, #16
    mla r4, r11, r8, r4
    ubfx r0, r12, #2, #14
    asr r12, r12, #16
    add r4, r4, r0, lsl #4
    muls r2, r1, r2
    add r2, r2, r4, asr #14
    mla lr, r5, lr, r2
    mla r11, r11, r6, lr
    mla r8, r7, r8, r11
    add r8, r8, r12, lsl #4
    bfi r4, r8, #14, #18
    ubfx r4, r4, #0, #28
    lsls r4, r4, #2
    str r4, [r3, #32]
    muls r5, r1, r5
    add r5, r5, r8, asr #14
    mla r7, r7, r6, r5
    lsls r7, r7, #2
    str r7, [r3, #36]
    add sp, sp, #20
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size msecp_m3_transform_mod, . - msecp_m3_transform_mod

// r = the first 8 words of the chosen one of 8, 16 or 32 points
.section MSECP_HOT_CODE(msecp_m3_select_point), "ax", %progbits
.global msecp_m3_select_point
.type msecp_m3_select_point, %function
.balign 4
msecp_m3_select_point:
    push {r7, r9, r10, lr}
    sub sp, sp, #4
    add r2, r1, r2, lsl #6
    movw r12, #0
    movw lr, #0
    movs r4, #0
    movs r5, #0
    movs r6, #0
    movs r7, #0
    movw r8, #0
    movw r9, #0
    str r0, [sp, #0]
1:
    lsrs r0, r3, #31
    ldr r10, [r1, #0]
    ldr r11, [r1, #4]
    mla r12, r10, r0, r12
    mla lr, r11, r0, lr
    ldr r10, [r1, #8]
    ldr r11, [r1, #12]
    mla r4, r10, r0, r4
    mla r5, r11, r0, r5
    ldr r10, [r1, #16]
    ldr r11, [r1, #20]
    mla r6, r10, r0, r6
    mla r7, r11, r0, r7
    ldr r10, [r1, #24]
    ldr r11, [r1, #28]
    mla r8, r10, r0, r8
    mla r9, r11, r0, r9
    lsls r3, r3, #1
    lsrs r0, r3, #31
    ldr r10, [r1, #64]
    ldr r11, [r1, #68]
    mla r12, r10, r0, r12
    mla lr, r11, r0, lr
    ldr r10, [r1, #72]
    ldr r11, [r1, #76]
    mla r4, r10, r0, r4
    mla r5, r11, r0, r5
    ldr r10, [r1, #80]
    ldr r11, [r1, #84]
    mla r6, r10, r0, r6
    mla r7, r11, r0, r7
    ldr r10, [r1, #88]
    ldr r11, [r1, #92]
    mla r8, r10, r0, r8
    mla r9, r11, r0, r9
    lsls r3, r3, #1
    lsrs r0, r3, #31
    ldr r10, [r1, #128]
    ldr r11, [r1, #132]
    mla r12, r10, r0, r12
    mla lr, r11, r0, lr
    ldr r10, [r1, #136]
    ldr r11, [r1, #140]
    mla r4, r10, r0, r4
    mla r5, r11, r0, r5
    ldr r10, [r1, #144]
    ldr r11, [r1, #148]
    mla r6, r10, r0, r6
    mla r7, r11, r0, r7
    ldr r10, [r1, #152]
    ldr r11, [r1, #156]
    mla r8, r10, r0, r8
    mla r9, r11, r0, r9
    lsls r3, r3, #1
    lsrs r0, r3, #31
    ldr r10, [r1, #192]
    ldr r11, [r1, #196]
    mla r12, r10, r0, r12
    mla lr, r11, r0, lr
    ldr r10, [r1, #200]
    ldr r11, [r1, #204]
    mla r4, r10, r0, r4
    mla r5, r11, r0, r5
    ldr r10, [r1, #208]
    ldr r11, [r1, #212]
    mla r6, r10, r0, r6
    mla r7, r11, r0, r7
    ldr r10, [r1, #216]
    ldr r11, [r1, #220]
    mla r8, r10, r0, r8
    mla r9, r11, r0, r9
    lsls r3, r3, #1
    add r1, r1, #256
    cmp r1, r2
    bne 1b
    ldr r0, [sp, #0]
    str r12, [r0, #0]
    str lr, [r0, #4]
    str r4, [r0, #8]
    str r5, [r0, #12]
    str r6, [r0, #16]
    str r7, [r0, #20]
    str r8, [r0, #24]
    str r9, [r0, #28]
    add sp, sp, #4
    pop {r7, r9, r10, pc}
.size msecp_m3_select_point, . - msecp_m3_select_point

// r = the chosen one of 8 field elements, which lie three apart
.section MSECP_HOT_CODE(msecp_m3_select_element), "ax", %progbits
.global msecp_m3_select_element
.type msecp_m3_select_element, %function
.balign 4
msecp_m3_select_element:
    push {r7, r9, r10, lr}
    lsrs r3, r2, #31
    lsl r12, r2, #1
    lsr r12, r12, #31
    lsl lr, r2, #2
    lsr lr, lr, #31
    lsls r4, r2, #3
    lsrs r4, r4, #31
    lsls r5, r2, #4
    lsrs r5, r5, #31
    lsls r6, r2, #5
    lsrs r6, r6, #31
    lsls r7, r2, #6
    lsrs r7, r7, #31
    lsls r2, r2, #7
    lsrs r2, r2, #31
    movw r8, #0
    ldr r9, [r1, #0]
    ldr r10, [r1, #96]
    mla r9, r9, r3, r8
    mla r10, r10, r12, r9
    ldr r8, [r1, #192]
    ldr r9, [r1, #288]
    mla r8, r8, lr, r10
    mla r9, r9, r4, r8
    ldr r8, [r1, #384]
    ldr r10, [r1, #480]
    mla r8, r8, r5, r9
    mla r10, r10, r6, r8
    ldr r8, [r1, #576]
    ldr r9, [r1, #672]
    mla r8, r8, r7, r10
    mla r9, r9, r2, r8
    str r9, [r0, #0]
    movw r8, #0
    ldr r9, [r1, #4]
    ldr r10, [r1, #100]
    mla r9, r9, r3, r8
    mla r10, r10, r12, r9
    ldr r8, [r1, #196]
    ldr r9, [r1, #292]
    mla r8, r8, lr, r10
    mla r9, r9, r4, r8
    ldr r8, [r1, #388]
    ldr r10, [r1, #484]
    mla r8, r8, r5, r9
    mla r10, r10, r6, r8
    ldr r8, [r1, #580]
    ldr r9, [r1, #676]
    mla r8, r8, r7, r10
    mla r9, r9, r2, r8
    str r9, [r0, #4]
    movw r8, #0
    ldr r9, [r1, #8]
    ldr r10, [r1, #104]
    mla r9, r9, r3, r8
    mla r10, r10, r12, r9
    ldr r8, [r1, #200]
    ldr r9, [r1, #296]
    mla r8, r8, lr, r10
    mla r9, r9, r4, r8
    ldr r8, [r1, #392]
    ldr r10, [r1, #488]
    mla r8, r8, r5, r9
    mla r10, r10, r6, r8
    ldr r8, [r1, #584]
    ldr r9, [r1, #680]
    mla r8, r8, r7, r10
    mla r9, r9, r2, r8
    str r9, [r0, #8]
    movw r8, #0
    ldr r9, [r1, #12]
    ldr r10, [r1, #108]
    mla r9, r9, r3, r8
    mla r10, r10, r12, r9
    ldr r8, [r1, #204]
    ldr r9, [r1, #300]
    mla r8, r8, lr, r10
    mla r9, r9, r4, r8
    ldr r8, [r1, #396]
    ldr r10, [r1, #492]
    mla r8, r8, r5, r9
    mla r10, r10, r6, r8
    ldr r8, [r1, #588]
    ldr r9, [r1, #684]
    mla r8, r8, r7, r10
    mla r9, r9, r2, r8
    str r9, [r0, #12]
    movw r8, #0
    ldr r9, [r1, #16]
    ldr r10, [r1, #112]
    mla r9, r9, r3, r8
    mla r10, r10, r12, r9
    ldr r8, [r1, #208]
    ldr r9, [r1, #304]
    mla r8, r8, lr, r10
    mla r9, r9, r4, r8
    ldr r8, [r1, #400]
    ldr r10, [r1, #496]
    mla r8, r8, r5, r9
    mla r10, r10, r6, r8
    ldr r8, [r1, #592]
    ldr r9, [r1, #688]
    mla r8, r8, r7, r10
    mla r9, r9, r2, r8
    str r9, [r0, #16]
    movw r8, #0
    ldr r9, [r1, #20]
    ldr r10, [r1, #116]
    mla r9, r9, r3, r8
    mla r10, r10, r12, r9
    ldr r8, [r1, #212]
    ldr r9, [r1, #308]
    mla r8, r8, lr, r10
    mla r9, r9, r4, r8
    ldr r8, [r1, #404]
    ldr r10, [r1, #500]
    mla r8, r8, r5, r9
    mla r10, r10, r6, r8
    ldr r8, [r1, #596]
    ldr r9, [r1, #692]
    mla r8, r8, r7, r10
    mla r9, r9, r2, r8
    str r9, [r0, #20]
    movw r8, #0
    ldr r9, [r1, #24]
    ldr r10, [r1, #120]
    mla r9, r9, r3, r8
    mla r10, r10, r12, r9
    ldr r8, [r1, #216]
    ldr r9, [r1, #312]
    mla r8, r8, lr, r10
    mla r9, r9, r4, r8
    ldr r8, [r1, #408]
    ldr r10, [r1, #504]
    mla r8, r8, r5, r9
    mla r10, r10, r6, r8
    ldr r8, [r1, #600]
    ldr r9, [r1, #696]
    mla r8, r8, r7, r10
    mla r9, r9, r2, r8
    str r9, [r0, #24]
    movw r8, #0
    ldr r9, [r1, #28]
    ldr r10, [r1, #124]
    mla r9, r9, r3, r8
    mla r10, r10, r12, r9
    ldr r3, [r1, #220]
    ldr r12, [r1, #316]
    ldr r8, [r1, #412]
    ldr r9, [r1, #508]
    mla r3, r3, lr, r10
    mla r12, r12, r4, r3
    mla r8, r8, r5, r12
    mla r9, r9, r6, r8
    ldr r3, [r1, #604]
    ldr r12, [r1, #700]
    mla r3, r3, r7, r9
    mla r12, r12, r2, r3
    str r12, [r0, #28]
    pop {r7, r9, r10, pc}
.size msecp_m3_select_element, . - msecp_m3_select_element
#endif
