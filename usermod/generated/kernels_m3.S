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
    sub sp, sp, #128
    str r0, [sp, #0]
    ldr r3, [r1, #0]
    ldr r4, [r1, #16]
    ldr r5, [r1, #4]
    ldr r6, [r1, #20]
    ldr r7, [r1, #8]
    ldr r12, [r1, #24]
    ldr lr, [r1, #12]
    ldr r8, [r1, #28]
    ldr r9, [r2, #16]
    ldr r0, [r2, #0]
    subs r10, r3, r4
    sbcs r11, r5, r6
    str r1, [sp, #4]
    sbcs r1, r7, r12
    sbcs r8, lr, r8
    sbcs r12, r12, r12
    eor r10, r10, r12
    eor r11, r11, r12
    eor r1, r1, r12
    eor r8, r8, r12
    subs r10, r10, r12
    sbcs r11, r11, r12
    sbcs r1, r1, r12
    sbc r8, r8, r12
    subs r6, r9, r0
    ldr r9, [r2, #20]
    ldr r4, [r2, #4]
    ldr lr, [r2, #24]
    ldr r7, [r2, #8]
    ldr r5, [r2, #28]
    ldr r0, [r2, #12]
    sbcs r9, r9, r4
    sbcs lr, lr, r7
    sbcs r5, r5, r0
    sbcs r0, r0, r0
    eors r6, r6, r0
    eor r9, r9, r0
    eor lr, lr, r0
    eors r5, r5, r0
    subs r6, r6, r0
    sbcs r9, r9, r0
    sbcs lr, lr, r0
    sbcs r5, r5, r0
    eor r0, r0, r12
    ubfx r12, r10, #0, #14
    str r0, [sp, #8]
    ubfx r0, r6, #0, #14
    mul r7, r12, r0
    ubfx r4, r6, #14, #14
    mul r3, r12, r4
    add r3, r3, r7, lsr #14
    str r2, [sp, #12]
    ubfx r2, r10, #14, #14
    mla r3, r2, r0, r3
    bfi r7, r3, #14, #18
    lsrs r6, r6, #28
    str r8, [sp, #16]
    ubfx r8, r9, #0, #10
    add r6, r6, r8, lsl #4
    mul r8, r12, r6
    add r8, r8, r3, lsr #14
    mla r8, r2, r4, r8
    lsr r10, r10, #28
    ubfx r3, r11, #0, #10
    add r10, r10, r3, lsl #4
    mla r8, r10, r0, r8
    bfi r7, r8, #28, #4
    lsr r3, r8, #4
    str r7, [sp, #20]
    ubfx r7, r9, #10, #14
    str r1, [sp, #24]
    mul r1, r12, r7
    add r8, r1, r8, lsr #14
    mla r8, r2, r6, r8
    mla r8, r10, r4, r8
    ubfx r1, r11, #10, #14
    mla r8, r1, r0, r8
    bfi r3, r8, #10, #22
    lsr r9, r9, #24
    str r3, [sp, #28]
    ubfx r3, lr, #0, #6
    add r3, r9, r3, lsl #8
    mul r9, r2, r7
    mla r9, r12, r3, r9
    mla r9, r10, r6, r9
    mla r9, r1, r4, r9
    str r4, [sp, #32]
    ubfx r4, lr, #6, #14
    str r0, [sp, #36]
    mul r0, r2, r3
    mla r0, r12, r4, r0
    mla r0, r10, r7, r0
    mla r0, r1, r6, r0
    lsr lr, lr, #20
    str r6, [sp, #40]
    ubfx r6, r5, #0, #2
    add r6, lr, r6, lsl #12
    mul lr, r2, r4
    mla lr, r12, r6, lr
    mla lr, r10, r3, lr
    mla lr, r1, r7, lr
    str r7, [sp, #44]
    ubfx r7, r5, #2, #14
    str lr, [sp, #48]
    mul lr, r2, r6
    mla lr, r12, r7, lr
    mla lr, r10, r4, lr
    mla lr, r1, r3, lr
    lsrs r5, r5, #16
    str r3, [sp, #52]
    mul r3, r2, r7
    mla r12, r12, r5, r3
    mla r12, r10, r6, r12
    mla r12, r1, r4, r12
    mul r3, r10, r7
    mla r2, r2, r5, r3
    mla r2, r1, r6, r2
    mul r3, r1, r7
    mla r3, r10, r5, r3
    muls r1, r5, r1
    add r8, r9, r8, lsr #14
    lsr r11, r11, #24
    str r5, [sp, #56]
    str r7, [sp, #60]
    str r1, [sp, #64]
    str r6, [sp, #68]
    str r3, [sp, #72]
    ldr r9, [sp, #24]
    ldr r5, [sp, #36]
    ldr r7, [sp, #28]
    ldr r1, [sp, #32]
    ldr r6, [sp, #48]
    ldr r3, [sp, #40]
    ubfx r10, r9, #0, #6
    add r10, r11, r10, lsl #8
    mla r8, r10, r5, r8
    bfi r7, r8, #24, #8
    lsr r11, r8, #8
    add r8, r0, r8, lsr #14
    mla r8, r10, r1, r8
    ubfx r0, r9, #6, #14
    mla r8, r0, r5, r8
    bfi r11, r8, #6, #26
    add r8, r6, r8, lsr #14
    mla r8, r10, r3, r8
    mla r8, r0, r1, r8
    lsr r9, r9, #20
    str r7, [sp, #24]
    str r4, [sp, #48]
    ldr r6, [sp, #16]
    ldr r7, [sp, #44]
    ubfx r4, r6, #0, #2
    add r9, r9, r4, lsl #12
    mla r8, r9, r5, r8
    bfi r11, r8, #20, #12
    lsr r4, r8, #12
    add lr, lr, r8, lsr #14
    mla lr, r10, r7, lr
    mla lr, r0, r3, lr
    mla lr, r9, r1, lr
    ubfx r8, r6, #2, #14
    mla lr, r8, r5, lr
    bfi r4, lr, #2, #30
    add r12, r12, lr, lsr #14
    str r11, [sp, #28]
    ldr lr, [sp, #52]
    ldr r11, [sp, #48]
    mla r12, r10, lr, r12
    mla r12, r0, r7, r12
    mla r12, r9, r3, r12
    mla r12, r8, r1, r12
    lsrs r6, r6, #16
    mla r12, r6, r5, r12
    bfi r4, r12, #16, #16
    add r12, r2, r12, lsr #14
    mla r12, r10, r11, r12
    mla r12, r0, lr, r12
    mla r12, r9, r7, r12
    mla r12, r8, r3, r12
    mla r12, r6, r1, r12
    bfi r4, r12, #30, #2
    lsr r1, r12, #2
    str r4, [sp, #32]
    ldr r2, [sp, #72]
    ldr r4, [sp, #68]
    add r12, r2, r12, lsr #14
    mla r12, r10, r4, r12
    mla r12, r0, r11, r12
    mla r12, r9, lr, r12
    mla r12, r8, r7, r12
    mla r12, r6, r3, r12
    bfi r1, r12, #12, #20
    ldr r2, [sp, #64]
    add r12, r2, r12, lsr #14
    ldr r2, [sp, #60]
    mla r12, r10, r2, r12
    mla r12, r0, r4, r12
    mla r12, r9, r11, r12
    mla r12, r8, lr, r12
    mla r12, r6, r7, r12
    bfi r1, r12, #26, #6
    lsr r3, r12, #6
    ldr r5, [sp, #56]
    mul r10, r10, r5
    add r12, r10, r12, lsr #14
    mla r12, r0, r2, r12
    mla r12, r9, r4, r12
    mla r12, r8, r11, r12
    mla r12, r6, lr, r12
    bfi r3, r12, #8, #24
    muls r0, r5, r0
    add r12, r0, r12, lsr #14
    mla r12, r9, r2, r12
    mla r12, r8, r4, r12
    mla r12, r6, r11, r12
    bfi r3, r12, #22, #10
    lsr r0, r12, #10
    mul r9, r9, r5
    add r12, r9, r12, lsr #14
    mla r12, r8, r2, r12
    mla r12, r6, r4, r12
    bfi r0, r12, #4, #28
    mul r8, r8, r5
    add r12, r8, r12, lsr #14
    mla r12, r6, r2, r12
    bfi r0, r12, #18, #14
    muls r6, r5, r6
    add r6, r6, r12, lsr #14
    ldr r2, [sp, #4]
    ldr r4, [r2, #0]
    ubfx r12, r4, #0, #14
    ldr r5, [sp, #12]
    ldr r7, [r5, #0]
    ldr lr, [r5, #4]
    ldr r8, [r2, #4]
    ubfx r9, r7, #0, #14
    mul r10, r12, r9
    ubfx r11, r7, #14, #14
    str r6, [sp, #56]
    mul r6, r12, r11
    add r6, r6, r10, lsr #14
    str r0, [sp, #60]
    ubfx r0, r4, #14, #14
    mla r6, r0, r9, r6
    bfi r10, r6, #14, #18
    lsrs r7, r7, #28
    str r3, [sp, #68]
    ubfx r3, lr, #0, #10
    add r3, r7, r3, lsl #4
    mul r7, r12, r3
    add r6, r7, r6, lsr #14
    mla r6, r0, r11, r6
    lsrs r4, r4, #28
    ubfx r7, r8, #0, #10
    add r4, r4, r7, lsl #4
    mla r6, r4, r9, r6
    bfi r10, r6, #28, #4
    lsrs r7, r6, #4
    str r1, [sp, #48]
    ubfx r1, lr, #10, #14
    str r10, [sp, #52]
    mul r10, r12, r1
    add r10, r10, r6, lsr #14
    mla r10, r0, r3, r10
    mla r10, r4, r11, r10
    ubfx r6, r8, #10, #14
    mla r10, r6, r9, r10
    bfi r7, r10, #10, #22
    lsr lr, lr, #24
    ldr r2, [r5, #8]
    ubfx r8, r2, #0, #6
    add lr, lr, r8, lsl #8
    mul r8, r0, r1
    mla r8, r12, lr, r8
    mla r8, r4, r3, r8
    mla r8, r6, r11, r8
    str r11, [sp, #44]
    ubfx r11, r2, #6, #14
    str r7, [sp, #64]
    mul r7, r0, lr
    mla r7, r12, r11, r7
    mla r7, r4, r1, r7
    mla r7, r6, r3, r7
    lsrs r2, r2, #20
    str r3, [sp, #40]
    ldr r3, [r5, #12]
    ubfx r5, r3, #0, #2
    add r2, r2, r5, lsl #12
    mul r5, r0, r11
    mla r5, r12, r2, r5
    mla r5, r4, lr, r5
    mla r5, r6, r1, r5
    str r1, [sp, #72]
    ubfx r1, r3, #2, #14
    str r5, [sp, #36]
    mul r5, r0, r2
    mla r5, r12, r1, r5
    mla r5, r4, r11, r5
    mla r5, r6, lr, r5
    lsrs r3, r3, #16
    str lr, [sp, #16]
    mul lr, r0, r1
    mla r12, r12, r3, lr
    mla r12, r4, r2, r12
    mla r12, r6, r11, r12
    mul lr, r4, r1
    mla lr, r0, r3, lr
    mla lr, r6, r2, lr
    mul r0, r6, r1
    mla r0, r4, r3, r0
    muls r6, r3, r6
    add r8, r8, r10, lsr #14
    str r3, [sp, #76]
    str r1, [sp, #80]
    str r6, [sp, #84]
    str r2, [sp, #88]
    str r0, [sp, #92]
    ldr r4, [sp, #4]
    ldr r10, [r4, #4]
    ldr r3, [r4, #8]
    ldr r1, [sp, #64]
    ldr r6, [sp, #44]
    ldr r2, [sp, #36]
    ldr r0, [sp, #40]
    lsr r10, r10, #24
    str r11, [sp, #96]
    ubfx r11, r3, #0, #6
    add r10, r10, r11, lsl #8
    mla r8, r10, r9, r8
    bfi r1, r8, #24, #8
    lsr r11, r8, #8
    add r8, r7, r8, lsr #14
    mla r8, r10, r6, r8
    ubfx r7, r3, #6, #14
    mla r8, r7, r9, r8
    bfi r11, r8, #6, #26
    add r8, r2, r8, lsr #14
    mla r8, r10, r0, r8
    mla r8, r7, r6, r8
    lsrs r3, r3, #20
    str r1, [sp, #36]
    ldr r2, [r4, #12]
    ldr r1, [sp, #72]
    ubfx r4, r2, #0, #2
    add r3, r3, r4, lsl #12
    mla r8, r3, r9, r8
    bfi r11, r8, #20, #12
    lsr r4, r8, #12
    add r8, r5, r8, lsr #14
    mla r8, r10, r1, r8
    mla r8, r7, r0, r8
    mla r8, r3, r6, r8
    ubfx r5, r2, #2, #14
    mla r8, r5, r9, r8
    bfi r4, r8, #2, #30
    add r12, r12, r8, lsr #14
    str r11, [sp, #64]
    ldr r8, [sp, #16]
    ldr r11, [sp, #96]
    mla r12, r10, r8, r12
    mla r12, r7, r1, r12
    mla r12, r3, r0, r12
    mla r12, r5, r6, r12
    lsrs r2, r2, #16
    mla r12, r2, r9, r12
    bfi r4, r12, #16, #16
    add r12, lr, r12, lsr #14
    mla r12, r10, r11, r12
    mla r12, r7, r8, r12
    mla r12, r3, r1, r12
    mla r12, r5, r0, r12
    mla r12, r2, r6, r12
    bfi r4, r12, #30, #2
    lsr r6, r12, #2
    str r4, [sp, #44]
    ldr lr, [sp, #92]
    ldr r4, [sp, #88]
    add r12, lr, r12, lsr #14
    mla r12, r10, r4, r12
    mla r12, r7, r11, r12
    mla r12, r3, r8, r12
    mla r12, r5, r1, r12
    mla r12, r2, r0, r12
    bfi r6, r12, #12, #20
    ldr r0, [sp, #84]
    add r12, r0, r12, lsr #14
    ldr r0, [sp, #80]
    mla r12, r10, r0, r12
    mla r12, r7, r4, r12
    mla r12, r3, r11, r12
    mla r12, r5, r8, r12
    mla r12, r2, r1, r12
    bfi r6, r12, #26, #6
    lsr r1, r12, #6
    ldr lr, [sp, #76]
    mul r10, r10, lr
    add r12, r10, r12, lsr #14
    mla r12, r7, r0, r12
    mla r12, r3, r4, r12
    mla r12, r5, r11, r12
    mla r12, r2, r8, r12
    bfi r1, r12, #8, #24
    mul r7, r7, lr
    add r12, r7, r12, lsr #14
    mla r12, r3, r0, r12
    mla r12, r5, r4, r12
    mla r12, r2, r11, r12
    bfi r1, r12, #22, #10
    lsr r7, r12, #10
    mul r3, r3, lr
    add r12, r3, r12, lsr #14
    mla r12, r5, r0, r12
    mla r12, r2, r4, r12
    bfi r7, r12, #4, #28
    mul r5, r5, lr
    add r12, r5, r12, lsr #14
    mla r12, r2, r0, r12
    bfi r7, r12, #18, #14
    mul r2, r2, lr
    add r2, r2, r12, lsr #14
    ldr r0, [sp, #4]
    ldr r3, [r0, #16]
    ubfx r12, r3, #0, #14
    ldr r4, [sp, #12]
    ldr r5, [r4, #16]
    ldr lr, [r4, #20]
    ldr r8, [r0, #20]
    ubfx r9, r5, #0, #14
    mul r10, r12, r9
    ubfx r11, r5, #14, #14
    str r2, [sp, #76]
    mul r2, r12, r11
    add r2, r2, r10, lsr #14
    str r7, [sp, #80]
    ubfx r7, r3, #14, #14
    mla r2, r7, r9, r2
    bfi r10, r2, #14, #18
    lsrs r5, r5, #28
    str r1, [sp, #88]
    ubfx r1, lr, #0, #10
    add r1, r5, r1, lsl #4
    mul r5, r12, r1
    add r2, r5, r2, lsr #14
    mla r2, r7, r11, r2
    lsrs r3, r3, #28
    ubfx r5, r8, #0, #10
    add r3, r3, r5, lsl #4
    mla r2, r3, r9, r2
    bfi r10, r2, #28, #4
    lsrs r5, r2, #4
    str r6, [sp, #96]
    ubfx r6, lr, #10, #14
    str r10, [sp, #16]
    mul r10, r12, r6
    add r10, r10, r2, lsr #14
    mla r10, r7, r1, r10
    mla r10, r3, r11, r10
    ubfx r2, r8, #10, #14
    mla r10, r2, r9, r10
    bfi r5, r10, #10, #22
    lsr lr, lr, #24
    ldr r0, [r4, #24]
    ubfx r8, r0, #0, #6
    add lr, lr, r8, lsl #8
    mul r8, r7, r6
    mla r8, r12, lr, r8
    mla r8, r3, r1, r8
    mla r8, r2, r11, r8
    str r11, [sp, #72]
    ubfx r11, r0, #6, #14
    str r5, [sp, #84]
    mul r5, r7, lr
    mla r5, r12, r11, r5
    mla r5, r3, r6, r5
    mla r5, r2, r1, r5
    lsrs r0, r0, #20
    str r1, [sp, #40]
    ldr r1, [r4, #28]
    ubfx r4, r1, #0, #2
    add r0, r0, r4, lsl #12
    mul r4, r7, r11
    mla r4, r12, r0, r4
    mla r4, r3, lr, r4
    mla r4, r2, r6, r4
    str r6, [sp, #92]
    ubfx r6, r1, #2, #14
    str r4, [sp, #100]
    mul r4, r7, r0
    mla r4, r12, r6, r4
    mla r4, r3, r11, r4
    mla r4, r2, lr, r4
    lsrs r1, r1, #16
    str lr, [sp, #12]
    mul lr, r7, r6
    mla r12, r12, r1, lr
    mla r12, r3, r0, r12
    mla r12, r2, r11, r12
    mul lr, r3, r6
    mla lr, r7, r1, lr
    mla lr, r2, r0, lr
    mul r7, r2, r6
    mla r3, r3, r1, r7
    muls r2, r1, r2
    add r8, r8, r10, lsr #14
    str r1, [sp, #104]
    str r6, [sp, #108]
    str r2, [sp, #112]
    str r0, [sp, #116]
    str r3, [sp, #120]
    ldr r7, [sp, #4]
    ldr r10, [r7, #20]
    ldr r1, [r7, #24]
    ldr r6, [sp, #84]
    ldr r2, [sp, #72]
    ldr r0, [sp, #100]
    ldr r3, [sp, #40]
    lsr r10, r10, #24
    str r11, [sp, #124]
    ubfx r11, r1, #0, #6
    add r10, r10, r11, lsl #8
    mla r8, r10, r9, r8
    bfi r6, r8, #24, #8
    lsr r11, r8, #8
    add r8, r5, r8, lsr #14
    mla r8, r10, r2, r8
    ubfx r5, r1, #6, #14
    mla r8, r5, r9, r8
    bfi r11, r8, #6, #26
    add r8, r0, r8, lsr #14
    mla r8, r10, r3, r8
    mla r8, r5, r2, r8
    lsrs r1, r1, #20
    str r6, [sp, #100]
    ldr r0, [r7, #28]
    ldr r6, [sp, #92]
    ubfx r7, r0, #0, #2
    add r1, r1, r7, lsl #12
    mla r8, r1, r9, r8
    bfi r11, r8, #20, #12
    lsr r7, r8, #12
    add r8, r4, r8, lsr #14
    mla r8, r10, r6, r8
    mla r8, r5, r3, r8
    mla r8, r1, r2, r8
    ubfx r4, r0, #2, #14
    mla r8, r4, r9, r8
    bfi r7, r8, #2, #30
    add r12, r12, r8, lsr #14
    str r11, [sp, #84]
    ldr r8, [sp, #12]
    ldr r11, [sp, #124]
    mla r12, r10, r8, r12
    mla r12, r5, r6, r12
    mla r12, r1, r3, r12
    mla r12, r4, r2, r12
    lsrs r0, r0, #16
    mla r12, r0, r9, r12
    bfi r7, r12, #16, #16
    add r12, lr, r12, lsr #14
    mla r12, r10, r11, r12
    mla r12, r5, r8, r12
    mla r12, r1, r6, r12
    mla r12, r4, r3, r12
    mla r12, r0, r2, r12
    bfi r7, r12, #30, #2
    lsr r2, r12, #2
    str r7, [sp, #72]
    ldr lr, [sp, #120]
    ldr r7, [sp, #116]
    add r12, lr, r12, lsr #14
    mla r12, r10, r7, r12
    mla r12, r5, r11, r12
    mla r12, r1, r8, r12
    mla r12, r4, r6, r12
    mla r12, r0, r3, r12
    bfi r2, r12, #12, #20
    ldr r3, [sp, #112]
    add r12, r3, r12, lsr #14
    ldr r3, [sp, #108]
    mla r12, r10, r3, r12
    mla r12, r5, r7, r12
    mla r12, r1, r11, r12
    mla r12, r4, r8, r12
    mla r12, r0, r6, r12
    bfi r2, r12, #26, #6
    lsr r6, r12, #6
    ldr lr, [sp, #104]
    mul r10, r10, lr
    add r12, r10, r12, lsr #14
    mla r12, r5, r3, r12
    mla r12, r1, r7, r12
    mla r12, r4, r11, r12
    mla r12, r0, r8, r12
    bfi r6, r12, #8, #24
    mul r5, r5, lr
    add r12, r5, r12, lsr #14
    mla r12, r1, r3, r12
    mla r12, r4, r7, r12
    mla r12, r0, r11, r12
    bfi r6, r12, #22, #10
    lsr r5, r12, #10
    mul r1, r1, lr
    add r12, r1, r12, lsr #14
    mla r12, r4, r3, r12
    mla r12, r0, r7, r12
    bfi r5, r12, #4, #28
    mul r4, r4, lr
    add r12, r4, r12, lsr #14
    mla r12, r0, r3, r12
    bfi r5, r12, #18, #14
    mul r0, r0, lr
    add r12, r0, r12, lsr #14
    ldr r0, [sp, #16]
    ldr r1, [sp, #96]
    ldr r3, [sp, #100]
    ldr r4, [sp, #88]
    ldr r7, [sp, #84]
    ldr lr, [sp, #80]
    ldr r8, [sp, #72]
    ldr r9, [sp, #76]
    adds r0, r0, r1
    adcs r3, r3, r4
    adcs r7, r7, lr
    adcs r8, r8, r9
    adcs r2, r2, #0
    adcs r6, r6, #0
    adcs r5, r5, #0
    adc r1, r12, #0
    ldr r4, [sp, #52]
    ldr r12, [sp, #36]
    ldr lr, [sp, #64]
    ldr r9, [sp, #44]
    adds r10, r4, r0
    adcs r11, r12, r3
    adcs lr, lr, r7
    adcs r9, r9, r8
    adcs r0, r0, r2
    adcs r3, r3, r6
    adcs r7, r7, r5
    adcs r8, r8, r1
    movw r12, #0
    adc r12, r12, #0
    str r1, [sp, #76]
    ldr r4, [sp, #8]
    adds r1, r4, r4
    ldr r1, [sp, #20]
    eors r1, r1, r4
    adcs r1, r1, r10
    str r1, [sp, #20]
    ldr r10, [sp, #24]
    ldr r1, [sp, #28]
    eor r10, r10, r4
    adcs r10, r10, r11
    eors r1, r1, r4
    adcs r1, r1, lr
    str r1, [sp, #28]
    str r10, [sp, #24]
    ldr lr, [sp, #32]
    ldr r1, [sp, #48]
    ldr r10, [sp, #68]
    eor lr, lr, r4
    adcs r9, r9, lr
    eors r1, r1, r4
    adcs r0, r0, r1
    eor r10, r10, r4
    adcs r3, r3, r10
    str r3, [sp, #68]
    ldr r1, [sp, #60]
    ldr lr, [sp, #56]
    ldr r3, [sp, #76]
    eors r1, r1, r4
    adcs r7, r7, r1
    eor lr, lr, r4
    adcs r8, r8, lr
    adc r12, r12, r4
    asr r1, r12, #31
    adds r2, r2, r12
    adcs r6, r6, r1
    adcs r5, r5, r1
    adcs r1, r1, r3
    uxth r12, r1
    lsrs r3, r1, #16
    movw r4, #977
    mul r12, r12, r4
    muls r3, r4, r3
    add lr, r3, r12, lsr #16
    bfi r12, lr, #16, #16
    lsr lr, lr, #16
    uxth r10, r0
    lsrs r3, r0, #16
    mul r10, r10, r4
    muls r3, r4, r3
    add r11, r3, r10, lsr #16
    bfi r10, r11, #16, #16
    str r1, [sp, #76]
    str r0, [sp, #8]
    str r12, [sp, #56]
    str r6, [sp, #60]
    ldr r3, [sp, #52]
    ldr r1, [sp, #36]
    ldr r0, [sp, #64]
    ldr r12, [sp, #44]
    ldr r6, [sp, #20]
    adds r3, r3, r10
    adcs r11, r1, r11, lsr #16
    uxth r10, r7
    lsr r1, r7, #16
    mul r10, r10, r4
    muls r1, r4, r1
    add r1, r1, r10, lsr #16
    bfi r10, r1, #16, #16
    adcs r10, r10, r0
    adcs r12, r12, r1, lsr #16
    uxth r0, r2
    lsr r1, r2, #16
    muls r0, r4, r0
    muls r1, r4, r1
    add r1, r1, r0, lsr #16
    bfi r0, r1, #16, #16
    adcs r0, r0, r6
    str r3, [sp, #20]
    str r2, [sp, #44]
    ldr r6, [sp, #24]
    ldr r3, [sp, #28]
    ldr r2, [sp, #68]
    adcs r1, r6, r1, lsr #16
    uxth r6, r5
    str r5, [sp, #24]
    lsr r5, r5, #16
    muls r6, r4, r6
    muls r5, r4, r5
    add r5, r5, r6, lsr #16
    bfi r6, r5, #16, #16
    adcs r6, r6, r3
    adcs r9, r9, r5, lsr #16
    adc lr, lr, #0
    uxth r3, r2
    lsrs r5, r2, #16
    muls r3, r4, r3
    muls r5, r4, r5
    add r5, r5, r3, lsr #16
    bfi r3, r5, #16, #16
    adds r3, r3, r11
    adcs r10, r10, r5, lsr #16
    uxth r11, r8
    lsr r5, r8, #16
    mul r11, r11, r4
    muls r5, r4, r5
    add r5, r5, r11, lsr #16
    bfi r11, r5, #16, #16
    adcs r11, r11, r12
    adcs r12, r0, r5, lsr #16
    ldr r0, [sp, #60]
    uxth r5, r0
    lsr r0, r0, #16
    muls r5, r4, r5
    muls r0, r4, r0
    add r0, r0, r5, lsr #16
    bfi r5, r0, #16, #16
    adcs r5, r5, r1
    adcs r0, r6, r0, lsr #16
    ldr r1, [sp, #56]
    adcs r1, r1, r9
    adc lr, lr, #0
    ldr r6, [sp, #8]
    adds r3, r3, r6
    adcs r10, r10, r2
    adcs r11, r11, r7
    adcs r12, r12, r8
    ldr r2, [sp, #44]
    ldr r6, [sp, #60]
    ldr r7, [sp, #24]
    adcs r5, r5, r2
    adcs r0, r0, r6
    adcs r1, r1, r7
    ldr r2, [sp, #76]
    ldr r6, [sp, #20]
    adcs lr, lr, r2
    movs r2, #0
    adc r7, r2, #0
    uxth r8, lr
    lsr r9, lr, #16
    mul r8, r8, r4
    mul r9, r9, r4
    add r9, r9, r8, lsr #16
    bfi r8, r9, #16, #16
    lsr r9, r9, #16
    mla r9, r7, r4, r9
    adds lr, lr, r9
    adc r7, r7, #0
    adds r6, r6, r8
    adcs r3, r3, lr
    adcs r10, r10, r7
    adcs r7, r11, #0
    adcs r12, r12, #0
    adcs r5, r5, #0
    adcs r0, r0, #0
    adcs r1, r1, #0
    adc r2, r2, #0
    muls r4, r2, r4
    adds r4, r4, r6
    adcs r2, r2, r3
    adc r3, r10, #0
    ldr r6, [sp, #0]
    str r4, [r6, #0]
    str r2, [r6, #4]
    str r3, [r6, #8]
    str r7, [r6, #12]
    str r12, [r6, #16]
    str r5, [r6, #20]
    str r0, [r6, #24]
    str r1, [r6, #28]
    add sp, sp, #128
    pop {r7, r9, r10, pc}
.size msecp_m3_4x64_mul, . - msecp_m3_4x64_mul

// r = a²
.section MSECP_HOT_CODE(msecp_m3_4x64_sqr), "ax", %progbits
.global msecp_m3_4x64_sqr
.type msecp_m3_4x64_sqr, %function
.balign 4
msecp_m3_4x64_sqr:
    push {r7, lr}
    sub sp, sp, #84
    ldr r2, [r1, #0]
    ldr r3, [r1, #16]
    ldr r12, [r1, #4]
    ldr r4, [r1, #20]
    ldr r5, [r1, #8]
    ldr r6, [r1, #24]
    ldr r8, [r1, #12]
    ldr r11, [r1, #28]
    subs r7, r2, r3
    sbcs lr, r12, r4
    sbcs r1, r5, r6
    str r0, [sp, #0]
    sbcs r0, r8, r11
    str r11, [sp, #4]
    sbcs r11, r11, r11
    eor r7, r7, r11
    eor lr, lr, r11
    eor r1, r1, r11
    eor r0, r0, r11
    subs r7, r7, r11
    sbcs lr, lr, r11
    sbcs r1, r1, r11
    sbc r0, r0, r11
    ubfx r11, r7, #0, #14
    str r6, [sp, #8]
    mul r6, r11, r11
    str r4, [sp, #12]
    ubfx r4, r7, #14, #14
    str r3, [sp, #16]
    mul r3, r11, r4
    lsls r3, r3, #1
    add r3, r3, r6, lsr #14
    bfi r6, r3, #14, #18
    lsrs r7, r7, #28
    str r8, [sp, #20]
    ubfx r8, lr, #0, #10
    add r7, r7, r8, lsl #4
    mul r8, r11, r7
    str r5, [sp, #24]
    mul r5, r4, r4
    add r5, r5, r3, lsr #14
    add r5, r5, r8, lsl #1
    bfi r6, r5, #28, #4
    lsrs r3, r5, #4
    ubfx r8, lr, #10, #14
    str r6, [sp, #28]
    mul r6, r11, r8
    mla r6, r4, r7, r6
    lsls r6, r6, #1
    add r6, r6, r5, lsr #14
    bfi r3, r6, #10, #22
    lsr lr, lr, #24
    ubfx r5, r1, #0, #6
    add lr, lr, r5, lsl #8
    mul r5, r11, lr
    mla r5, r4, r8, r5
    str r12, [sp, #32]
    mul r12, r7, r7
    add r12, r12, r6, lsr #14
    add r12, r12, r5, lsl #1
    bfi r3, r12, #24, #8
    lsr r5, r12, #8
    ubfx r6, r1, #6, #14
    str r3, [sp, #36]
    mul r3, r11, r6
    mla r3, r4, lr, r3
    mla r3, r7, r8, r3
    lsls r3, r3, #1
    add r3, r3, r12, lsr #14
    bfi r5, r3, #6, #26
    lsrs r1, r1, #20
    ubfx r12, r0, #0, #2
    add r1, r1, r12, lsl #12
    mul r12, r11, r1
    mla r12, r4, r6, r12
    mla r12, r7, lr, r12
    str r2, [sp, #40]
    mul r2, r8, r8
    add r2, r2, r3, lsr #14
    add r2, r2, r12, lsl #1
    bfi r5, r2, #20, #12
    lsrs r3, r2, #12
    ubfx r12, r0, #2, #14
    str r5, [sp, #44]
    mul r5, r11, r12
    mla r5, r4, r1, r5
    mla r5, r7, r6, r5
    mla r5, r8, lr, r5
    lsls r5, r5, #1
    add r5, r5, r2, lsr #14
    bfi r3, r5, #2, #30
    lsrs r0, r0, #16
    mul r11, r11, r0
    mla r11, r4, r12, r11
    mla r11, r7, r1, r11
    mla r11, r8, r6, r11
    mul r2, lr, lr
    add r2, r2, r5, lsr #14
    add r2, r2, r11, lsl #1
    bfi r3, r2, #16, #16
    muls r4, r0, r4
    mla r4, r7, r12, r4
    mla r4, r8, r1, r4
    mla r4, lr, r6, r4
    lsls r4, r4, #1
    add r4, r4, r2, lsr #14
    bfi r3, r4, #30, #2
    lsrs r2, r4, #2
    muls r7, r0, r7
    mla r7, r8, r12, r7
    mla r7, lr, r1, r7
    mul r5, r6, r6
    add r5, r5, r4, lsr #14
    add r5, r5, r7, lsl #1
    bfi r2, r5, #12, #20
    mul r8, r8, r0
    mla r8, lr, r12, r8
    mla r8, r6, r1, r8
    lsl r8, r8, #1
    add r8, r8, r5, lsr #14
    bfi r2, r8, #26, #6
    lsr r4, r8, #6
    mul lr, lr, r0
    mla lr, r6, r12, lr
    mul r5, r1, r1
    add r5, r5, r8, lsr #14
    add r5, r5, lr, lsl #1
    bfi r4, r5, #8, #24
    muls r6, r0, r6
    mla r6, r1, r12, r6
    lsls r6, r6, #1
    add r6, r6, r5, lsr #14
    bfi r4, r6, #22, #10
    lsrs r5, r6, #10
    muls r1, r0, r1
    mul r8, r12, r12
    add r8, r8, r6, lsr #14
    add r8, r8, r1, lsl #1
    bfi r5, r8, #4, #28
    mul r12, r12, r0
    lsl r12, r12, #1
    add r12, r12, r8, lsr #14
    bfi r5, r12, #18, #14
    muls r0, r0, r0
    add r0, r0, r12, lsr #14
    ldr r1, [sp, #40]
    ldr r12, [sp, #32]
    ubfx r6, r1, #0, #14
    mul r8, r6, r6
    ubfx r11, r1, #14, #14
    mul r7, r6, r11
    lsls r7, r7, #1
    add r7, r7, r8, lsr #14
    bfi r8, r7, #14, #18
    lsrs r1, r1, #28
    ubfx lr, r12, #0, #10
    add r1, r1, lr, lsl #4
    mul lr, r6, r1
    str r0, [sp, #40]
    mul r0, r11, r11
    add r0, r0, r7, lsr #14
    add r0, r0, lr, lsl #1
    bfi r8, r0, #28, #4
    lsrs r7, r0, #4
    ubfx lr, r12, #10, #14
    str r5, [sp, #48]
    mul r5, r6, lr
    mla r5, r11, r1, r5
    lsls r5, r5, #1
    add r5, r5, r0, lsr #14
    bfi r7, r5, #10, #22
    lsr r12, r12, #24
    str r4, [sp, #32]
    ldr r0, [sp, #24]
    ubfx r4, r0, #0, #6
    add r12, r12, r4, lsl #8
    mul r4, r6, r12
    mla r4, r11, lr, r4
    str r2, [sp, #52]
    mul r2, r1, r1
    add r2, r2, r5, lsr #14
    add r2, r2, r4, lsl #1
    bfi r7, r2, #24, #8
    lsrs r4, r2, #8
    ubfx r5, r0, #6, #14
    str r3, [sp, #56]
    mul r3, r6, r5
    mla r3, r11, r12, r3
    mla r3, r1, lr, r3
    lsls r3, r3, #1
    add r3, r3, r2, lsr #14
    bfi r4, r3, #6, #26
    lsrs r0, r0, #20
    str r7, [sp, #24]
    ldr r2, [sp, #20]
    ubfx r7, r2, #0, #2
    add r0, r0, r7, lsl #12
    mul r7, r6, r0
    mla r7, r11, r5, r7
    mla r7, r1, r12, r7
    str r8, [sp, #60]
    mul r8, lr, lr
    add r8, r8, r3, lsr #14
    add r8, r8, r7, lsl #1
    bfi r4, r8, #20, #12
    lsr r3, r8, #12
    ubfx r7, r2, #2, #14
    str r4, [sp, #64]
    mul r4, r6, r7
    mla r4, r11, r0, r4
    mla r4, r1, r5, r4
    mla r4, lr, r12, r4
    lsls r4, r4, #1
    add r4, r4, r8, lsr #14
    bfi r3, r4, #2, #30
    lsrs r2, r2, #16
    muls r6, r2, r6
    mla r6, r11, r7, r6
    mla r6, r1, r0, r6
    mla r6, lr, r5, r6
    mul r8, r12, r12
    add r8, r8, r4, lsr #14
    add r8, r8, r6, lsl #1
    bfi r3, r8, #16, #16
    mul r11, r11, r2
    mla r11, r1, r7, r11
    mla r11, lr, r0, r11
    mla r11, r12, r5, r11
    lsl r11, r11, #1
    add r11, r11, r8, lsr #14
    bfi r3, r11, #30, #2
    lsr r4, r11, #2
    muls r1, r2, r1
    mla r1, lr, r7, r1
    mla r1, r12, r0, r1
    mul r6, r5, r5
    add r6, r6, r11, lsr #14
    add r6, r6, r1, lsl #1
    bfi r4, r6, #12, #20
    mul lr, lr, r2
    mla lr, r12, r7, lr
    mla lr, r5, r0, lr
    lsl lr, lr, #1
    add lr, lr, r6, lsr #14
    bfi r4, lr, #26, #6
    lsr r1, lr, #6
    mul r12, r12, r2
    mla r12, r5, r7, r12
    mul r6, r0, r0
    add r6, r6, lr, lsr #14
    add r6, r6, r12, lsl #1
    bfi r1, r6, #8, #24
    muls r5, r2, r5
    mla r5, r0, r7, r5
    lsls r5, r5, #1
    add r5, r5, r6, lsr #14
    bfi r1, r5, #22, #10
    lsr r12, r5, #10
    muls r0, r2, r0
    mul r6, r7, r7
    add r6, r6, r5, lsr #14
    add r6, r6, r0, lsl #1
    bfi r12, r6, #4, #28
    muls r7, r2, r7
    lsls r7, r7, #1
    add r7, r7, r6, lsr #14
    bfi r12, r7, #18, #14
    muls r2, r2, r2
    add r2, r2, r7, lsr #14
    ldr r0, [sp, #16]
    ldr r5, [sp, #12]
    ubfx r6, r0, #0, #14
    mul r8, r6, r6
    ubfx r11, r0, #14, #14
    mul r7, r6, r11
    lsls r7, r7, #1
    add r7, r7, r8, lsr #14
    bfi r8, r7, #14, #18
    lsrs r0, r0, #28
    ubfx lr, r5, #0, #10
    add r0, r0, lr, lsl #4
    mul lr, r6, r0
    str r3, [sp, #16]
    mul r3, r11, r11
    add r3, r3, r7, lsr #14
    add r3, r3, lr, lsl #1
    bfi r8, r3, #28, #4
    lsrs r7, r3, #4
    ubfx lr, r5, #10, #14
    str r2, [sp, #20]
    mul r2, r6, lr
    mla r2, r11, r0, r2
    lsls r2, r2, #1
    add r2, r2, r3, lsr #14
    bfi r7, r2, #10, #22
    lsrs r5, r5, #24
    str r12, [sp, #12]
    ldr r3, [sp, #8]
    ubfx r12, r3, #0, #6
    add r5, r5, r12, lsl #8
    mul r12, r6, r5
    mla r12, r11, lr, r12
    str r1, [sp, #68]
    mul r1, r0, r0
    add r1, r1, r2, lsr #14
    add r1, r1, r12, lsl #1
    bfi r7, r1, #24, #8
    lsrs r2, r1, #8
    ubfx r12, r3, #6, #14
    str r7, [sp, #72]
    mul r7, r6, r12
    mla r7, r11, r5, r7
    mla r7, r0, lr, r7
    lsls r7, r7, #1
    add r7, r7, r1, lsr #14
    bfi r2, r7, #6, #26
    lsrs r3, r3, #20
    str r4, [sp, #8]
    ldr r1, [sp, #4]
    ubfx r4, r1, #0, #2
    add r3, r3, r4, lsl #12
    mul r4, r6, r3
    mla r4, r11, r12, r4
    mla r4, r0, r5, r4
    str r8, [sp, #76]
    mul r8, lr, lr
    add r8, r8, r7, lsr #14
    add r8, r8, r4, lsl #1
    bfi r2, r8, #20, #12
    lsr r4, r8, #12
    ubfx r7, r1, #2, #14
    str r2, [sp, #80]
    mul r2, r6, r7
    mla r2, r11, r3, r2
    mla r2, r0, r12, r2
    mla r2, lr, r5, r2
    lsls r2, r2, #1
    add r2, r2, r8, lsr #14
    bfi r4, r2, #2, #30
    lsrs r1, r1, #16
    muls r6, r1, r6
    mla r6, r11, r7, r6
    mla r6, r0, r3, r6
    mla r6, lr, r12, r6
    mul r8, r5, r5
    add r8, r8, r2, lsr #14
    add r8, r8, r6, lsl #1
    bfi r4, r8, #16, #16
    mul r11, r11, r1
    mla r11, r0, r7, r11
    mla r11, lr, r3, r11
    mla r11, r5, r12, r11
    lsl r11, r11, #1
    add r11, r11, r8, lsr #14
    bfi r4, r11, #30, #2
    lsr r2, r11, #2
    muls r0, r1, r0
    mla r0, lr, r7, r0
    mla r0, r5, r3, r0
    mul r6, r12, r12
    add r6, r6, r11, lsr #14
    add r6, r6, r0, lsl #1
    bfi r2, r6, #12, #20
    mul lr, lr, r1
    mla lr, r5, r7, lr
    mla lr, r12, r3, lr
    lsl lr, lr, #1
    add lr, lr, r6, lsr #14
    bfi r2, lr, #26, #6
    lsr r0, lr, #6
    muls r5, r1, r5
    mla r5, r12, r7, r5
    mul r6, r3, r3
    add r6, r6, lr, lsr #14
    add r6, r6, r5, lsl #1
    bfi r0, r6, #8, #24
    mul r12, r12, r1
    mla r12, r3, r7, r12
    lsl r12, r12, #1
    add r12, r12, r6, lsr #14
    bfi r0, r12, #22, #10
    lsr r5, r12, #10
    muls r3, r1, r3
    mul r6, r7, r7
    add r6, r6, r12, lsr #14
    add r6, r6, r3, lsl #1
    bfi r5, r6, #4, #28
    muls r7, r1, r7
    lsls r7, r7, #1
    add r7, r7, r6, lsr #14
    bfi r5, r7, #18, #14
    muls r1, r1, r1
    add r1, r1, r7, lsr #14
    ldr r3, [sp, #76]
    ldr r12, [sp, #8]
    ldr r6, [sp, #72]
    ldr r8, [sp, #68]
    ldr r11, [sp, #80]
    ldr r7, [sp, #12]
    ldr lr, [sp, #20]
    adds r3, r3, r12
    adcs r6, r6, r8
    adcs r11, r11, r7
    adcs r4, r4, lr
    adcs r2, r2, #0
    adcs r0, r0, #0
    adcs r5, r5, #0
    adc r1, r1, #0
    ldr r12, [sp, #60]
    ldr r8, [sp, #24]
    ldr r7, [sp, #64]
    ldr lr, [sp, #16]
    adds r12, r12, r3
    adcs r8, r8, r6
    adcs r7, r7, r11
    adcs lr, lr, r4
    adcs r3, r3, r2
    adcs r6, r6, r0
    adcs r11, r11, r5
    adcs r4, r4, r1
    str r1, [sp, #20]
    movs r1, #0
    adc r1, r1, #0
    str r5, [sp, #12]
    ldr r5, [sp, #28]
    subs r12, r12, r5
    ldr r5, [sp, #36]
    sbcs r8, r8, r5
    ldr r5, [sp, #44]
    sbcs r7, r7, r5
    ldr r5, [sp, #56]
    sbcs lr, lr, r5
    ldr r5, [sp, #52]
    sbcs r3, r3, r5
    ldr r5, [sp, #32]
    sbcs r6, r6, r5
    ldr r5, [sp, #48]
    sbcs r11, r11, r5
    ldr r5, [sp, #40]
    sbcs r4, r4, r5
    sbcs r5, r5, r5
    add r1, r5
    asrs r5, r1, #31
    adds r2, r2, r1
    adcs r0, r0, r5
    ldr r1, [sp, #12]
    adcs r1, r1, r5
    str r0, [sp, #12]
    ldr r0, [sp, #20]
    adcs r0, r0, r5
    uxth r5, r0
    str r0, [sp, #20]
    lsrs r0, r0, #16
    str r4, [sp, #40]
    movw r4, #977
    muls r5, r4, r5
    muls r0, r4, r0
    add r0, r0, r5, lsr #16
    bfi r5, r0, #16, #16
    lsrs r0, r0, #16
    str r5, [sp, #48]
    uxth r5, r3
    str r3, [sp, #32]
    lsrs r3, r3, #16
    muls r5, r4, r5
    muls r3, r4, r3
    add r3, r3, r5, lsr #16
    bfi r5, r3, #16, #16
    str r6, [sp, #52]
    ldr r6, [sp, #60]
    adds r5, r5, r6
    ldr r6, [sp, #24]
    adcs r6, r6, r3, lsr #16
    uxth r3, r11
    str r5, [sp, #24]
    lsr r5, r11, #16
    muls r3, r4, r3
    muls r5, r4, r5
    add r5, r5, r3, lsr #16
    bfi r3, r5, #16, #16
    str r11, [sp, #60]
    ldr r11, [sp, #64]
    adcs r3, r3, r11
    ldr r11, [sp, #16]
    adcs r11, r11, r5, lsr #16
    uxth r5, r2
    str r2, [sp, #16]
    lsr r2, r2, #16
    muls r5, r4, r5
    muls r2, r4, r2
    add r2, r2, r5, lsr #16
    bfi r5, r2, #16, #16
    adcs r5, r5, r12
    adcs r8, r8, r2, lsr #16
    uxth r2, r1
    lsr r12, r1, #16
    muls r2, r4, r2
    mul r12, r12, r4
    add r12, r12, r2, lsr #16
    bfi r2, r12, #16, #16
    adcs r2, r2, r7
    adcs lr, lr, r12, lsr #16
    adc r0, r0, #0
    str r1, [sp, #64]
    ldr r12, [sp, #52]
    ldr r7, [sp, #40]
    uxth r1, r12
    lsr r12, r12, #16
    muls r1, r4, r1
    mul r12, r12, r4
    add r12, r12, r1, lsr #16
    bfi r1, r12, #16, #16
    adds r1, r1, r6
    adcs r3, r3, r12, lsr #16
    uxth r12, r7
    lsr r6, r7, #16
    mul r12, r12, r4
    muls r6, r4, r6
    add r6, r6, r12, lsr #16
    bfi r12, r6, #16, #16
    adcs r12, r12, r11
    adcs r5, r5, r6, lsr #16
    ldr r6, [sp, #12]
    ldr r11, [sp, #48]
    uxth r7, r6
    lsr r6, r6, #16
    muls r7, r4, r7
    muls r6, r4, r6
    add r6, r6, r7, lsr #16
    bfi r7, r6, #16, #16
    adcs r7, r7, r8
    adcs r2, r2, r6, lsr #16
    adcs r11, r11, lr
    adc r0, r0, #0
    ldr r6, [sp, #32]
    ldr r8, [sp, #52]
    ldr lr, [sp, #60]
    adds r1, r1, r6
    adcs r3, r3, r8
    adcs r12, r12, lr
    ldr r6, [sp, #40]
    ldr r8, [sp, #16]
    ldr lr, [sp, #12]
    adcs r5, r5, r6
    adcs r7, r7, r8
    adcs r2, r2, lr
    ldr r6, [sp, #64]
    ldr r8, [sp, #20]
    adcs r11, r11, r6
    adcs r0, r0, r8
    movs r6, #0
    adc r8, r6, #0
    uxth lr, r0
    lsrs r6, r0, #16
    mul lr, lr, r4
    muls r6, r4, r6
    add r6, r6, lr, lsr #16
    bfi lr, r6, #16, #16
    lsrs r6, r6, #16
    mla r6, r8, r4, r6
    adds r0, r0, r6
    adc r8, r8, #0
    ldr r6, [sp, #24]
    adds r6, r6, lr
    adcs r1, r1, r0
    adcs r3, r3, r8
    adcs r12, r12, #0
    adcs r5, r5, #0
    adcs r7, r7, #0
    adcs r2, r2, #0
    adcs r11, r11, #0
    movs r0, #0
    adc r0, r0, #0
    muls r4, r0, r4
    adds r6, r6, r4
    adcs r1, r1, r0
    adc r3, r3, #0
    ldr r0, [sp, #0]
    str r6, [r0, #0]
    str r1, [r0, #4]
    str r3, [r0, #8]
    str r12, [r0, #12]
    str r5, [r0, #16]
    str r7, [r0, #20]
    str r2, [r0, #24]
    str r11, [r0, #28]
    add sp, sp, #84
    pop {r7, pc}
.size msecp_m3_4x64_sqr, . - msecp_m3_4x64_sqr

// r = a + b
.section MSECP_HOT_CODE(msecp_m3_4x64_add), "ax", %progbits
.global msecp_m3_4x64_add
.type msecp_m3_4x64_add, %function
.balign 4
msecp_m3_4x64_add:
    push {r7}
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    ldr r4, [r1, #4]
    ldr r5, [r2, #4]
    ldr r6, [r1, #8]
    ldr r8, [r2, #8]
    ldr r11, [r1, #12]
    ldr r7, [r2, #12]
    adds r3, r3, r12
    adcs r4, r4, r5
    adcs r6, r6, r8
    adcs r11, r11, r7
    ldr r12, [r1, #16]
    ldr r5, [r2, #16]
    ldr r8, [r1, #20]
    ldr r7, [r2, #20]
    adcs r12, r12, r5
    adcs r8, r8, r7
    ldr r5, [r1, #24]
    ldr r7, [r2, #24]
    adcs r5, r5, r7
    ldr r7, [r1, #28]
    ldr r1, [r2, #28]
    adcs r7, r7, r1
    movs r1, #0
    adc r2, r1, #0
    movw r1, #977
    muls r1, r2, r1
    adds r3, r3, r1
    adcs r4, r4, r2
    adcs r6, r6, #0
    adcs r11, r11, #0
    adcs r12, r12, #0
    adcs r8, r8, #0
    adcs r5, r5, #0
    adcs r7, r7, #0
    movs r1, #0
    adc r1, r1, #0
    movw r2, #977
    muls r2, r1, r2
    adds r3, r3, r2
    adcs r4, r4, r1
    str r3, [r0, #0]
    str r4, [r0, #4]
    str r6, [r0, #8]
    str r11, [r0, #12]
    str r12, [r0, #16]
    str r8, [r0, #20]
    str r5, [r0, #24]
    str r7, [r0, #28]
    pop {r7}
    bx lr
.size msecp_m3_4x64_add, . - msecp_m3_4x64_add

// r = a − b
.section MSECP_HOT_CODE(msecp_m3_4x64_sub), "ax", %progbits
.global msecp_m3_4x64_sub
.type msecp_m3_4x64_sub, %function
.balign 4
msecp_m3_4x64_sub:
    push {r7}
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    ldr r4, [r1, #4]
    ldr r5, [r2, #4]
    ldr r6, [r1, #8]
    ldr r8, [r2, #8]
    ldr r11, [r1, #12]
    ldr r7, [r2, #12]
    subs r3, r3, r12
    sbcs r4, r4, r5
    sbcs r6, r6, r8
    sbcs r11, r11, r7
    ldr r12, [r1, #16]
    ldr r5, [r2, #16]
    ldr r8, [r1, #20]
    ldr r7, [r2, #20]
    sbcs r12, r12, r5
    sbcs r8, r8, r7
    ldr r5, [r1, #24]
    ldr r7, [r2, #24]
    sbcs r5, r5, r7
    ldr r7, [r1, #28]
    ldr r1, [r2, #28]
    sbcs r7, r7, r1
    sbcs r1, r1, r1
    rsbs r1, r1, #0
    movw r2, #977
    muls r2, r1, r2
    subs r3, r3, r2
    sbcs r4, r4, r1
    sbcs r6, r6, #0
    sbcs r11, r11, #0
    sbcs r12, r12, #0
    sbcs r8, r8, #0
    sbcs r5, r5, #0
    sbcs r7, r7, #0
    sbcs r1, r1, r1
    rsbs r1, r1, #0
    movw r2, #977
    muls r2, r1, r2
    subs r3, r3, r2
    sbcs r4, r4, r1
    str r3, [r0, #0]
    str r4, [r0, #4]
    str r6, [r0, #8]
    str r11, [r0, #12]
    str r12, [r0, #16]
    str r8, [r0, #20]
    str r5, [r0, #24]
    str r7, [r0, #28]
    pop {r7}
    bx lr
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
    sub sp, sp, #64
    str r0, [sp, #0]
    str r1, [sp, #4]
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
    ldr r11, [r2, #20]
    ldr r0, [r2, #4]
    subs r1, r3, r4
    sbcs r6, r5, r6
    sbcs r12, r7, r12
    sbcs r4, lr, r8
    sbcs r8, r8, r8
    eor r1, r1, r8
    eor r6, r6, r8
    eor r12, r12, r8
    eor r4, r4, r8
    subs r1, r1, r8
    sbcs r6, r6, r8
    sbcs r12, r12, r8
    sbc r4, r4, r8
    subs r9, r9, r10
    sbcs r11, r11, r0
    ldr r0, [r2, #24]
    ldr r5, [r2, #8]
    ldr r7, [r2, #28]
    ldr r3, [r2, #12]
    sbcs r0, r0, r5
    sbcs r7, r7, r3
    sbcs r3, r3, r3
    eor r9, r9, r3
    eor r11, r11, r3
    eors r0, r0, r3
    eors r7, r7, r3
    subs r9, r9, r3
    sbcs r11, r11, r3
    sbcs r0, r0, r3
    sbcs r7, r7, r3
    eor r3, r3, r8
    umull r8, r5, r4, r9
    str r3, [sp, #8]
    umull r3, lr, r1, r9
    str r3, [sp, #12]
    umull r3, r10, r12, r9
    str r2, [sp, #16]
    umull r9, r2, r6, r9
    adds r9, r9, lr
    adcs r2, r2, r3
    adcs r8, r8, r10
    adc r5, r5, #0
    umull lr, r10, r4, r11
    str r7, [sp, #20]
    umull r3, r7, r1, r11
    adds r3, r3, r9
    adcs r7, r7, r2
    umull r9, r2, r12, r11
    adcs r9, r9, r8
    adcs r2, r2, r5
    adc r10, r10, #0
    umull r11, r8, r6, r11
    adds r11, r11, r7
    adcs r8, r8, r9
    adcs lr, lr, r2
    adc r10, r10, #0
    umull r9, r2, r4, r0
    umull r5, r7, r1, r0
    adds r5, r5, r11
    adcs r7, r7, r8
    umull r8, r11, r12, r0
    adcs r8, r8, lr
    adcs r11, r11, r10
    adc r2, r2, #0
    umull lr, r10, r6, r0
    adds lr, lr, r7
    adcs r10, r10, r8
    adcs r9, r9, r11
    adc r2, r2, #0
    ldr r0, [sp, #20]
    umull r8, r11, r4, r0
    umull r1, r4, r1, r0
    adds r1, r1, lr
    adcs r4, r4, r10
    umull r12, lr, r12, r0
    adcs r12, r12, r9
    adcs lr, lr, r2
    adc r11, r11, #0
    umull r9, r10, r6, r0
    adds r4, r4, r9
    adcs r0, r10, r12
    adcs r2, r8, lr
    adc r6, r11, #0
    str r6, [sp, #20]
    str r2, [sp, #24]
    ldr r7, [sp, #4]
    ldr r12, [r7, #12]
    ldr lr, [sp, #16]
    ldr r8, [lr, #0]
    ldr r9, [r7, #0]
    ldr r10, [r7, #8]
    ldr r11, [r7, #4]
    ldr r6, [lr, #4]
    umull r7, r2, r12, r8
    str r0, [sp, #28]
    str r4, [sp, #32]
    umull r0, r4, r9, r8
    str r1, [sp, #36]
    str r5, [sp, #40]
    umull r1, r5, r10, r8
    str r3, [sp, #44]
    umull r8, r3, r11, r8
    adds r8, r8, r4
    adcs r3, r3, r1
    adcs r7, r7, r5
    adc r2, r2, #0
    umull r1, r4, r12, r6
    str r0, [sp, #48]
    umull r5, r0, r9, r6
    adds r5, r5, r8
    adcs r0, r0, r3
    umull r8, r3, r10, r6
    adcs r8, r8, r7
    adcs r3, r3, r2
    adc r4, r4, #0
    umull r6, r2, r11, r6
    adds r6, r6, r0
    adcs r2, r2, r8
    adcs r1, r1, r3
    adc r4, r4, #0
    ldr r0, [lr, #8]
    ldr r3, [lr, #12]
    umull r8, r7, r12, r0
    str r5, [sp, #52]
    umull r5, lr, r9, r0
    adds r5, r5, r6
    adcs lr, lr, r2
    umull r2, r6, r10, r0
    adcs r2, r2, r1
    adcs r6, r6, r4
    adc r7, r7, #0
    umull r0, r1, r11, r0
    adds r0, r0, lr
    adcs r1, r1, r2
    adcs r8, r8, r6
    adc r7, r7, #0
    umull r12, lr, r12, r3
    umull r9, r2, r9, r3
    adds r0, r0, r9
    adcs r2, r2, r1
    umull r10, r9, r10, r3
    adcs r10, r10, r8
    adcs r9, r9, r7
    adc lr, lr, #0
    umull r11, r8, r11, r3
    adds r11, r11, r2
    adcs r8, r8, r10
    adcs r12, r12, r9
    adc lr, lr, #0
    ldr r1, [sp, #4]
    ldr r2, [r1, #28]
    ldr r3, [sp, #16]
    ldr r4, [r3, #16]
    ldr r6, [r1, #16]
    ldr r7, [r1, #24]
    ldr r9, [r1, #20]
    ldr r10, [r3, #20]
    umull r1, r3, r2, r4
    str r0, [sp, #56]
    str r5, [sp, #60]
    umull r0, r5, r6, r4
    adds r0, r0, r11
    adcs r5, r5, r8
    umull r8, r11, r7, r4
    adcs r8, r8, r12
    adcs r11, r11, lr
    adc r3, r3, #0
    umull r12, lr, r9, r4
    adds r12, r12, r5
    adcs lr, lr, r8
    adcs r1, r1, r11
    adc r3, r3, #0
    umull r8, r11, r2, r10
    umull r4, r5, r6, r10
    adds r4, r4, r12
    adcs r5, r5, lr
    umull r12, lr, r7, r10
    adcs r12, r12, r1
    adcs lr, lr, r3
    adc r11, r11, #0
    umull r10, r1, r9, r10
    adds r10, r10, r5
    adcs r1, r1, r12
    adcs r8, r8, lr
    adc r11, r11, #0
    ldr r3, [sp, #16]
    ldr r5, [r3, #24]
    ldr r12, [r3, #28]
    umull lr, r3, r2, r5
    umull r6, r2, r6, r5
    adds r6, r6, r10
    adcs r2, r2, r1
    umull r10, r1, r7, r5
    adcs r10, r10, r8
    adcs r1, r1, r11
    adc r3, r3, #0
    umull r8, r11, r9, r5
    adds r8, r8, r2
    adcs r11, r11, r10
    adcs lr, lr, r1
    adc r3, r3, #0
    ldr r1, [sp, #4]
    ldr r2, [r1, #28]
    ldr r5, [r1, #16]
    ldr r10, [sp, #48]
    umull r2, r1, r2, r12
    umull r5, r10, r5, r12
    adds r5, r5, r8
    adcs r10, r10, r11
    umull r8, r11, r7, r12
    adcs r8, r8, lr
    adcs r11, r11, r3
    adc r1, r1, #0
    umull r12, r9, r9, r12
    adds r12, r12, r10
    adcs r9, r9, r8
    adcs r2, r2, r11
    adc r1, r1, #0
    ldr r3, [sp, #48]
    ldr r7, [sp, #52]
    ldr lr, [sp, #60]
    ldr r8, [sp, #56]
    ldr r10, [sp, #8]
    ldr r11, [sp, #12]
    adds r3, r3, r0
    adcs r7, r7, r4
    adcs lr, lr, r6
    adcs r8, r8, r5
    adcs r0, r0, r12
    adcs r4, r4, r9
    adcs r6, r6, r2
    adcs r5, r5, r1
    str r1, [sp, #16]
    movs r1, #0
    adc r1, r1, #0
    str r2, [sp, #4]
    adds r2, r10, r10
    eor r11, r11, r10
    adcs r3, r3, r11
    str r3, [sp, #12]
    ldr r2, [sp, #44]
    ldr r11, [sp, #40]
    ldr r3, [sp, #36]
    eor r2, r2, r10
    adcs r7, r7, r2
    eor r11, r11, r10
    adcs lr, lr, r11
    eor r3, r3, r10
    adcs r3, r3, r8
    str r3, [sp, #36]
    ldr r2, [sp, #32]
    ldr r8, [sp, #28]
    ldr r11, [sp, #24]
    ldr r3, [sp, #20]
    eor r2, r2, r10
    adcs r0, r0, r2
    eor r8, r8, r10
    adcs r4, r4, r8
    eor r11, r11, r10
    adcs r6, r6, r11
    eor r3, r3, r10
    adcs r5, r5, r3
    adc r1, r1, r10
    asrs r2, r1, #31
    adds r1, r1, r12
    adcs r3, r9, r2
    ldr r12, [sp, #4]
    ldr r8, [sp, #16]
    ldr r9, [sp, #48]
    ldr r10, [sp, #52]
    ldr r11, [sp, #60]
    adcs r12, r12, r2
    adc r2, r2, r8
    movw r8, #977
    str r2, [sp, #16]
    str r3, [sp, #4]
    umull r2, r3, r2, r8
    str r0, [sp, #8]
    str r2, [sp, #20]
    umull r0, r2, r0, r8
    adds r0, r0, r9
    adcs r2, r2, r10
    umull r9, r10, r6, r8
    adcs r9, r9, r11
    str r0, [sp, #60]
    ldr r11, [sp, #56]
    ldr r0, [sp, #12]
    adcs r10, r10, r11
    str r1, [sp, #56]
    umull r11, r1, r1, r8
    adcs r11, r11, r0
    adcs r1, r1, r7
    umull r0, r7, r12, r8
    adcs r0, r0, lr
    ldr lr, [sp, #36]
    adcs r7, r7, lr
    adc r3, r3, #0
    str r12, [sp, #36]
    umull lr, r12, r4, r8
    adds lr, lr, r2
    adcs r12, r12, r9
    umull r9, r2, r5, r8
    adcs r9, r9, r10
    adcs r2, r2, r11
    ldr r10, [sp, #4]
    ldr r11, [sp, #20]
    umull r8, r10, r10, r8
    adcs r8, r8, r1
    adcs r10, r10, r0
    adcs r11, r11, r7
    adc r3, r3, #0
    ldr r0, [sp, #8]
    ldr r1, [sp, #56]
    ldr r7, [sp, #4]
    adds lr, lr, r0
    adcs r12, r12, r4
    adcs r9, r9, r6
    adcs r2, r2, r5
    adcs r8, r8, r1
    adcs r10, r10, r7
    ldr r0, [sp, #36]
    ldr r1, [sp, #16]
    ldr r4, [sp, #60]
    adcs r11, r11, r0
    adcs r3, r3, r1
    movs r0, #0
    adc r1, r0, #0
    movw r5, #977
    umull r6, r7, r3, r5
    mla r7, r1, r5, r7
    adds r3, r3, r7
    adc r1, r1, #0
    adds r4, r4, r6
    adcs lr, lr, r3
    adcs r12, r12, r1
    adcs r1, r9, #0
    adcs r2, r2, #0
    adcs r3, r8, #0
    adcs r6, r10, #0
    adcs r7, r11, #0
    adc r0, r0, #0
    muls r5, r0, r5
    adds r4, r4, r5
    adcs r0, r0, lr
    adc r5, r12, #0
    ldr r12, [sp, #0]
    str r4, [r12, #0]
    str r0, [r12, #4]
    str r5, [r12, #8]
    str r1, [r12, #12]
    str r2, [r12, #16]
    str r3, [r12, #20]
    str r6, [r12, #24]
    str r7, [r12, #28]
    add sp, sp, #64
    pop {r7, r9, r10, pc}
.size msecp_m3_4x64_mul_var, . - msecp_m3_4x64_mul_var

// r = a²
.section MSECP_HOT_CODE(msecp_m3_4x64_sqr_var), "ax", %progbits
.global msecp_m3_4x64_sqr_var
.type msecp_m3_4x64_sqr_var, %function
.balign 4
msecp_m3_4x64_sqr_var:
    push {r7, r9, r10, lr}
    sub sp, sp, #36
    ldr r2, [r1, #28]
    ldr r3, [r1, #0]
    ldr r4, [r1, #8]
    ldr r5, [r1, #16]
    ldr r6, [r1, #24]
    ldr r7, [r1, #4]
    umull r12, lr, r2, r3
    umull r8, r9, r4, r3
    umull r10, r11, r5, r3
    str r0, [sp, #0]
    umull r0, r6, r6, r3
    umull r5, r4, r7, r3
    adds r4, r4, r8
    str r4, [sp, #4]
    str r5, [sp, #8]
    ldr r8, [r1, #12]
    ldr r4, [r1, #20]
    umull r5, r8, r8, r3
    adcs r5, r5, r9
    adcs r8, r8, r10
    umull r9, r10, r4, r3
    adcs r9, r9, r11
    adcs r10, r10, r0
    adcs r12, r12, r6
    adc lr, lr, #0
    umull r11, r0, r2, r7
    ldr r6, [r1, #8]
    ldr r3, [r1, #16]
    umull r2, r6, r6, r7
    adds r2, r2, r5
    adcs r6, r6, r8
    umull r8, r5, r3, r7
    adcs r8, r8, r9
    adcs r5, r5, r10
    str r2, [sp, #12]
    ldr r9, [r1, #24]
    ldr r10, [r1, #12]
    umull r2, r9, r9, r7
    adcs r2, r2, r12
    adcs r9, r9, lr
    adc r0, r0, #0
    umull r12, lr, r10, r7
    adds r6, r6, r12
    adcs lr, lr, r8
    umull r12, r8, r4, r7
    adcs r12, r12, r5
    adcs r8, r8, r2
    adcs r11, r11, r9
    adc r0, r0, #0
    str r1, [sp, #16]
    ldr r2, [r1, #28]
    ldr r5, [r1, #8]
    ldr r9, [r1, #24]
    umull r7, r1, r2, r5
    str r6, [sp, #20]
    umull r6, r3, r3, r5
    adds r6, r6, r12
    adcs r3, r3, r8
    umull r12, r8, r9, r5
    adcs r12, r12, r11
    adcs r8, r8, r0
    adc r1, r1, #0
    umull r11, r0, r10, r5
    adds r11, r11, lr
    adcs r0, r0, r6
    umull lr, r6, r4, r5
    adcs lr, lr, r3
    adcs r6, r6, r12
    adcs r7, r7, r8
    adc r1, r1, #0
    umull r12, r8, r2, r10
    str r0, [sp, #24]
    ldr r3, [sp, #16]
    ldr r5, [r3, #16]
    umull r3, r0, r5, r10
    adds r3, r3, lr
    adcs r0, r0, r6
    umull lr, r6, r9, r10
    adcs lr, lr, r7
    adcs r6, r6, r1
    adc r8, r8, #0
    umull r1, r7, r4, r10
    adds r1, r1, r0
    adcs r7, r7, lr
    adcs r12, r12, r6
    adc r8, r8, #0
    umull lr, r0, r2, r5
    umull r6, r10, r9, r5
    adds r6, r6, r12
    adcs r10, r10, r8
    adc r0, r0, #0
    umull r12, r8, r4, r5
    adds r12, r12, r7
    adcs r8, r8, r6
    adcs lr, lr, r10
    adc r0, r0, #0
    umull r10, r6, r2, r4
    umull r7, r4, r9, r4
    adds r7, r7, lr
    adcs r4, r4, r0
    adc r6, r6, #0
    adds r10, r10, r4
    adc r6, r6, #0
    umull lr, r0, r2, r9
    adds lr, lr, r6
    adc r0, r0, #0
    ldr r4, [sp, #8]
    ldr r6, [sp, #4]
    ldr r2, [sp, #12]
    ldr r9, [sp, #20]
    ldr r5, [sp, #24]
    adds r4, r4, r4
    adcs r6, r6, r6
    adcs r2, r2, r2
    adcs r9, r9, r9
    adcs r11, r11, r11
    adcs r5, r5, r5
    adcs r3, r3, r3
    adcs r1, r1, r1
    adcs r12, r12, r12
    adcs r8, r8, r8
    adcs r7, r7, r7
    adcs r10, r10, r10
    adcs lr, lr, lr
    adcs r0, r0, r0
    str r0, [sp, #24]
    movs r0, #0
    adc r0, r0, #0
    str r0, [sp, #20]
    str lr, [sp, #12]
    str r10, [sp, #4]
    ldr r0, [sp, #16]
    ldr lr, [r0, #0]
    umull lr, r10, lr, lr
    adds r4, r4, r10
    str r4, [sp, #8]
    ldr r10, [r0, #4]
    umull r10, r4, r10, r10
    adcs r6, r6, r10
    adcs r2, r2, r4
    str r2, [sp, #28]
    ldr r4, [r0, #8]
    ldr r10, [r0, #12]
    umull r4, r2, r4, r4
    adcs r9, r9, r4
    adcs r11, r11, r2
    umull r10, r2, r10, r10
    adcs r5, r5, r10
    adcs r3, r3, r2
    ldr r2, [r0, #16]
    ldr r4, [r0, #20]
    umull r10, r2, r2, r2
    adcs r1, r1, r10
    adcs r12, r12, r2
    umull r10, r4, r4, r4
    adcs r2, r8, r10
    adcs r4, r4, r7
    str r4, [sp, #32]
    ldr r7, [r0, #24]
    ldr r8, [sp, #4]
    ldr r10, [sp, #12]
    umull r7, r4, r7, r7
    adcs r8, r8, r7
    adcs r4, r4, r10
    ldr r7, [r0, #28]
    ldr r10, [sp, #24]
    umull r7, r0, r7, r7
    adcs r7, r7, r10
    ldr r10, [sp, #20]
    adc r0, r0, r10
    movw r10, #977
    str r0, [sp, #20]
    str r4, [sp, #24]
    umull r0, r4, r0, r10
    str r1, [sp, #16]
    str r0, [sp, #12]
    umull r1, r0, r1, r10
    adds r1, r1, lr
    str r1, [sp, #4]
    ldr lr, [sp, #8]
    ldr r1, [sp, #28]
    adcs r0, r0, lr
    str r2, [sp, #8]
    umull lr, r2, r2, r10
    adcs lr, lr, r6
    adcs r2, r2, r1
    umull r1, r6, r8, r10
    adcs r1, r1, r9
    adcs r6, r6, r11
    umull r9, r11, r7, r10
    adcs r9, r9, r5
    adcs r11, r11, r3
    adc r4, r4, #0
    umull r3, r5, r12, r10
    adds r3, r3, r0
    adcs r5, r5, lr
    str r7, [sp, #28]
    ldr r0, [sp, #32]
    ldr lr, [sp, #24]
    umull r0, r7, r0, r10
    adcs r0, r0, r2
    adcs r7, r7, r1
    umull r1, r2, lr, r10
    adcs r1, r1, r6
    adcs r2, r2, r9
    ldr r6, [sp, #12]
    ldr r9, [sp, #16]
    adcs r6, r6, r11
    adc r4, r4, #0
    adds r3, r3, r9
    adcs r5, r5, r12
    ldr r12, [sp, #8]
    ldr r9, [sp, #32]
    ldr r11, [sp, #28]
    adcs r0, r0, r12
    adcs r7, r7, r9
    adcs r1, r1, r8
    adcs r2, r2, lr
    adcs r6, r6, r11
    ldr r12, [sp, #20]
    adcs r4, r4, r12
    movw r12, #0
    adc lr, r12, #0
    umull r8, r9, r4, r10
    mla r9, lr, r10, r9
    adds r4, r4, r9
    adc lr, lr, #0
    ldr r9, [sp, #4]
    adds r9, r9, r8
    adcs r3, r3, r4
    adcs r5, r5, lr
    adcs r0, r0, #0
    adcs r7, r7, #0
    adcs r1, r1, #0
    adcs r2, r2, #0
    adcs r6, r6, #0
    adc r12, r12, #0
    mul r10, r10, r12
    adds r4, r9, r10
    adcs r3, r3, r12
    adc r5, r5, #0
    ldr r12, [sp, #0]
    str r4, [r12, #0]
    str r3, [r12, #4]
    str r5, [r12, #8]
    str r0, [r12, #12]
    str r7, [r12, #16]
    str r1, [r12, #20]
    str r2, [r12, #24]
    str r6, [r12, #28]
    add sp, sp, #36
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
    sub sp, sp, #4
    ldr r2, [r1, #0]
    ldr r3, [r1, #4]
    ldr r4, [r1, #8]
    ldr r5, [r1, #12]
    ldr r6, [r1, #16]
    ubfx r12, r2, #0, #1
    lsrs r7, r2, #1
    add r7, r7, r3, lsl #31
    lsr lr, r3, #1
    add lr, lr, r4, lsl #31
    lsr r8, r4, #1
    add r8, r8, r5, lsl #31
    lsr r9, r5, #1
    add r9, r9, r6, lsl #31
    lsr r10, r6, #1
    str r0, [sp, #0]
    ldr r11, [r1, #20]
    ldr r0, [r1, #24]
    add r10, r10, r11, lsl #31
    lsr r11, r11, #1
    add r11, r11, r0, lsl #31
    lsrs r0, r0, #1
    ldr r6, [r1, #28]
    add r0, r0, r6, lsl #31
    lsrs r6, r6, #1
    add r6, r6, r12, lsl #31
    movw r5, #488
    movt r5, #32768
    mul r12, r12, r5
    subs r7, r7, r12
    sbcs lr, lr, #0
    sbcs r8, r8, #0
    sbcs r9, r9, #0
    sbcs r10, r10, #0
    sbcs r11, r11, #0
    sbcs r0, r0, #0
    sbc r6, r6, #0
    adds r7, r7, r2
    adcs lr, lr, r3
    adcs r8, r8, r4
    ldr r2, [r1, #12]
    ldr r3, [r1, #16]
    ldr r4, [r1, #20]
    adcs r9, r9, r2
    adcs r10, r10, r3
    adcs r11, r11, r4
    ldr r2, [r1, #24]
    ldr r3, [r1, #28]
    adcs r0, r0, r2
    adcs r6, r6, r3
    movs r1, #0
    adc r2, r1, #0
    movw r3, #977
    mul r4, r2, r3
    adds r7, r7, r4
    adcs lr, lr, r2
    adcs r2, r8, #0
    adcs r4, r9, #0
    adcs r5, r10, #0
    adcs r11, r11, #0
    adcs r0, r0, #0
    adcs r6, r6, #0
    adc r1, r1, #0
    muls r3, r1, r3
    adds r3, r3, r7
    adc r1, r1, lr
    ldr r7, [sp, #0]
    str r3, [r7, #0]
    str r1, [r7, #4]
    str r2, [r7, #8]
    str r4, [r7, #12]
    str r5, [r7, #16]
    str r11, [r7, #20]
    str r0, [r7, #24]
    str r6, [r7, #28]
    add sp, sp, #4
    pop {r7, r9, r10, pc}
.size msecp_m3_4x64_three_halves, . - msecp_m3_4x64_three_halves

// r = a − b − 2c
.section MSECP_HOT_CODE(msecp_m3_4x64_sub_twice), "ax", %progbits
.global msecp_m3_4x64_sub_twice
.type msecp_m3_4x64_sub_twice, %function
.balign 4
msecp_m3_4x64_sub_twice:
    push {r7, r9, r10, lr}
    sub sp, sp, #4
    str r0, [sp, #0]
    ldr r4, [r1, #0]
    ldr r5, [r2, #0]
    ldr r6, [r1, #4]
    ldr r7, [r2, #4]
    ldr r12, [r1, #8]
    ldr lr, [r2, #8]
    ldr r8, [r1, #12]
    ldr r9, [r2, #12]
    ldr r10, [r1, #16]
    ldr r11, [r2, #16]
    ldr r0, [r1, #20]
    subs r4, r4, r5
    sbcs r6, r6, r7
    sbcs r12, r12, lr
    sbcs r8, r8, r9
    sbcs r10, r10, r11
    ldr r5, [r2, #20]
    ldr r7, [r1, #24]
    ldr lr, [r2, #24]
    ldr r9, [r1, #28]
    ldr r11, [r2, #28]
    sbcs r0, r0, r5
    sbcs r7, r7, lr
    sbcs r9, r9, r11
    sbcs r1, r1, r1
    ldr r2, [r3, #0]
    ldr r5, [r3, #4]
    ldr lr, [r3, #8]
    ldr r11, [r3, #12]
    subs r4, r4, r2
    sbcs r6, r6, r5
    sbcs r12, r12, lr
    sbcs r8, r8, r11
    ldr r11, [r3, #16]
    sbcs r10, r10, r11
    ldr r11, [r3, #20]
    sbcs r0, r0, r11
    ldr r11, [r3, #24]
    sbcs r7, r7, r11
    ldr r11, [r3, #28]
    sbcs r9, r9, r11
    sbcs r11, r11, r11
    subs r4, r4, r2
    sbcs r6, r6, r5
    sbcs r12, r12, lr
    ldr r2, [r3, #12]
    ldr r5, [r3, #16]
    ldr lr, [r3, #20]
    sbcs r8, r8, r2
    sbcs r10, r10, r5
    sbcs r0, r0, lr
    ldr r2, [r3, #24]
    ldr r5, [r3, #28]
    sbcs r7, r7, r2
    sbcs r9, r9, r5
    sbcs r2, r2, r2
    add r1, r11
    add r1, r2
    rsbs r1, r1, #0
    movw r2, #977
    mul r3, r1, r2
    subs r4, r4, r3
    sbcs r6, r6, r1
    sbcs r1, r12, #0
    sbcs r3, r8, #0
    sbcs r5, r10, #0
    sbcs r0, r0, #0
    sbcs r7, r7, #0
    sbcs r9, r9, #0
    sbcs r12, r12, r12
    rsb r12, r12, #0
    mul r2, r2, r12
    subs r2, r4, r2
    sbc r6, r6, r12
    ldr r4, [sp, #0]
    str r2, [r4, #0]
    str r6, [r4, #4]
    str r1, [r4, #8]
    str r3, [r4, #12]
    str r5, [r4, #16]
    str r0, [r4, #20]
    str r7, [r4, #24]
    str r9, [r4, #28]
    add sp, sp, #4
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
    subs r1, r3, r1
    sbcs r2, r4, r2
    sbcs r5, r5, #0
    sbcs r6, r6, #0
    sbcs r7, r7, #0
    sbcs r3, r12, #0
    sbcs r4, lr, #0
    sbc r8, r8, #0
    str r1, [r0, #0]
    str r2, [r0, #4]
    str r5, [r0, #8]
    str r6, [r0, #12]
    str r7, [r0, #16]
    str r3, [r0, #20]
    str r4, [r0, #24]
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
    push {r4, r5, r6, r7, r8, r11, lr}
    sub sp, sp, #120
    ldr r3, [r1, #0]
    ldr r12, [r1, #4]
    ldr r4, [r2, #4]
    ldr r5, [r2, #0]
    sub r6, r3, r12
    sub r8, r4, r5
    uxth r11, r6
    asrs r6, r6, #16
    uxth r7, r8
    asr r8, r8, #16
    mul lr, r11, r7
    muls r7, r6, r7
    add r7, r7, lr, lsr #16
    str r0, [sp, #0]
    uxth r0, r7
    mla r11, r11, r8, r0
    mul r6, r6, r8
    add r6, r6, r7, asr #16
    add r6, r6, r11, asr #16
    bfi lr, r11, #16, #16
    ldr r0, [r1, #8]
    ldr r8, [r2, #8]
    sub r11, r3, r0
    sub r7, r8, r5
    str lr, [sp, #4]
    uxth lr, r11
    asr r11, r11, #16
    uxth r4, r7
    asrs r7, r7, #16
    mul r8, lr, r4
    mul r4, r4, r11
    add r4, r4, r8, lsr #16
    uxth r12, r4
    mla lr, lr, r7, r12
    mul r11, r11, r7
    add r11, r11, r4, asr #16
    add r11, r11, lr, asr #16
    bfi r8, lr, #16, #16
    add r6, r6, r8, lsr #6
    ldr r12, [r1, #12]
    ldr r4, [r2, #12]
    sub r8, r3, r12
    subs r7, r4, r5
    uxth lr, r8
    asr r8, r8, #16
    str r6, [sp, #8]
    uxth r6, r7
    asrs r7, r7, #16
    mul r4, lr, r6
    mul r6, r6, r8
    add r6, r6, r4, lsr #16
    uxth r12, r6
    mla lr, lr, r7, r12
    mul r8, r8, r7
    add r8, r8, r6, asr #16
    add r8, r8, lr, asr #16
    bfi r4, lr, #16, #16
    add r11, r11, r4, lsr #6
    ldr r12, [r1, #16]
    ldr r4, [r2, #16]
    sub r6, r3, r12
    subs r7, r4, r5
    uxth lr, r6
    asrs r6, r6, #16
    uxth r5, r7
    asrs r7, r7, #16
    mul r3, lr, r5
    muls r5, r6, r5
    add r5, r5, r3, lsr #16
    uxth r4, r5
    mla lr, lr, r7, r4
    muls r6, r7, r6
    add r6, r6, r5, asr #16
    add r6, r6, lr, asr #16
    bfi r3, lr, #16, #16
    add r8, r8, r3, lsr #6
    ldr r3, [r1, #4]
    ldr r4, [r2, #8]
    ldr r5, [r2, #4]
    subs r7, r3, r0
    sub lr, r4, r5
    uxth r4, r7
    asrs r7, r7, #16
    uxth r0, lr
    asr lr, lr, #16
    mul r12, r4, r0
    muls r0, r7, r0
    add r0, r0, r12, lsr #16
    str r6, [sp, #12]
    uxth r6, r0
    mla r4, r4, lr, r6
    mul r7, r7, lr
    add r7, r7, r0, asr #16
    add r7, r7, r4, asr #16
    bfi r12, r4, #16, #16
    add r11, r11, r12, lsr #6
    add r8, r7
    ldr r0, [r1, #12]
    ldr r12, [r2, #12]
    subs r4, r3, r0
    sub r6, r12, r5
    uxth r7, r4
    asrs r4, r4, #16
    uxth lr, r6
    asrs r6, r6, #16
    str r11, [sp, #16]
    mul r11, r7, lr
    mul lr, lr, r4
    add lr, lr, r11, lsr #16
    uxth r12, lr
    mla r7, r7, r6, r12
    muls r4, r6, r4
    add r4, r4, lr, asr #16
    add r4, r4, r7, asr #16
    bfi r11, r7, #16, #16
    add r8, r8, r11, lsr #6
    ldr r12, [sp, #12]
    ldr r6, [r1, #16]
    ldr r11, [r2, #16]
    add r12, r4
    subs r4, r3, r6
    sub r7, r11, r5
    uxth lr, r4
    asrs r4, r4, #16
    str r8, [sp, #12]
    uxth r8, r7
    asrs r7, r7, #16
    mul r5, lr, r8
    mul r8, r8, r4
    add r8, r8, r5, lsr #16
    uxth r3, r8
    mla lr, lr, r7, r3
    muls r4, r7, r4
    add r4, r4, r8, asr #16
    add r4, r4, lr, asr #16
    bfi r5, lr, #16, #16
    add r12, r12, r5, lsr #6
    ldr r3, [r1, #8]
    ldr r5, [r2, #12]
    ldr r8, [r2, #8]
    subs r7, r3, r0
    sub lr, r5, r8
    str r2, [sp, #20]
    uxth r2, r7
    asrs r7, r7, #16
    str r1, [sp, #24]
    uxth r1, lr
    asr lr, lr, #16
    mul r5, r2, r1
    muls r1, r7, r1
    add r1, r1, r5, lsr #16
    uxth r0, r1
    mla r2, r2, lr, r0
    mul r7, r7, lr
    add r7, r7, r1, asr #16
    add r7, r7, r2, asr #16
    bfi r5, r2, #16, #16
    add r12, r12, r5, lsr #6
    add r4, r7
    subs r0, r3, r6
    sub r1, r11, r8
    uxth r2, r0
    asrs r0, r0, #16
    uxth r5, r1
    asrs r1, r1, #16
    mul r7, r2, r5
    muls r5, r0, r5
    add r5, r5, r7, lsr #16
    uxth lr, r5
    mla r2, r2, r1, lr
    muls r0, r1, r0
    add r0, r0, r5, asr #16
    add r0, r0, r2, asr #16
    bfi r7, r2, #16, #16
    add r4, r4, r7, lsr #6
    ldr r1, [sp, #24]
    ldr r2, [r1, #12]
    subs r5, r2, r6
    ldr r7, [sp, #20]
    ldr lr, [r7, #12]
    sub r11, r11, lr
    uxth r6, r5
    asrs r5, r5, #16
    str r4, [sp, #28]
    uxth r4, r11
    asr r11, r11, #16
    str r12, [sp, #32]
    mul r12, r6, r4
    muls r4, r5, r4
    add r4, r4, r12, lsr #16
    uxth lr, r4
    mla r6, r6, r11, lr
    mul r5, r5, r11
    add r5, r5, r4, asr #16
    add r5, r5, r6, asr #16
    bfi r12, r6, #16, #16
    add r0, r0, r12, lsr #6
    ldr r12, [r1, #0]
    ldr r4, [r7, #0]
    uxth r6, r12
    asr r11, r12, #16
    uxth lr, r4
    asrs r4, r4, #16
    mul r12, r6, lr
    mul lr, lr, r11
    add lr, lr, r12, lsr #16
    str r5, [sp, #36]
    uxth r5, lr
    mla r6, r6, r4, r5
    mul r11, r11, r4
    add r11, r11, lr, asr #16
    add r11, r11, r6, asr #16
    bfi r12, r6, #16, #16
    lsr r12, r12, #6
    ldr r4, [r1, #4]
    ldr r5, [r7, #4]
    uxth r6, r4
    asr lr, r4, #16
    uxth r4, r5
    asrs r5, r5, #16
    str r0, [sp, #40]
    mul r0, r6, r4
    mul r4, r4, lr
    add r4, r4, r0, lsr #16
    uxth r1, r4
    mla r6, r6, r5, r1
    mul lr, lr, r5
    add lr, lr, r4, asr #16
    add lr, lr, r6, asr #16
    bfi r0, r6, #16, #16
    add r11, r11, r0, lsr #6
    add r11, r12
    uxth r0, r3
    asrs r1, r3, #16
    uxth r4, r8
    asr r5, r8, #16
    mul r6, r0, r4
    muls r4, r1, r4
    add r4, r4, r6, lsr #16
    uxth r8, r4
    mla r0, r0, r5, r8
    muls r1, r5, r1
    add r1, r1, r4, asr #16
    add r1, r1, r0, asr #16
    bfi r6, r0, #16, #16
    add lr, lr, r6, lsr #6
    add lr, r11
    uxth r0, r2
    asrs r4, r2, #16
    ldr r5, [r7, #12]
    uxth r6, r5
    asr r8, r5, #16
    mul r5, r0, r6
    muls r6, r4, r6
    add r6, r6, r5, lsr #16
    uxth r2, r6
    mla r0, r0, r8, r2
    mul r4, r4, r8
    add r4, r4, r6, asr #16
    add r4, r4, r0, asr #16
    bfi r5, r0, #16, #16
    add r1, r1, r5, lsr #6
    add r1, lr
    ldr r0, [sp, #24]
    ldr r2, [r0, #16]
    ldr r5, [r7, #16]
    uxth r6, r2
    asr r8, r2, #16
    uxth r2, r5
    asrs r5, r5, #16
    mul r3, r6, r2
    mul r2, r2, r8
    add r2, r2, r3, lsr #16
    uxth r7, r2
    mla r6, r6, r5, r7
    mul r8, r8, r5
    add r8, r8, r2, asr #16
    add r8, r8, r6, asr #16
    bfi r3, r6, #16, #16
    add r4, r4, r3, lsr #6
    add r4, r1
    add r2, r8, r4
    sub r3, r2, r12
    ldr r5, [sp, #32]
    ldr r6, [sp, #28]
    ldr r7, [sp, #4]
    add r5, r3
    sub r3, r2, r11
    add r6, r3
    add r11, r11, r7, lsr #6
    sub r3, r2, lr
    ldr r7, [sp, #40]
    add r7, r3
    ldr r3, [sp, #8]
    add r3, lr
    subs r2, r2, r1
    ldr lr, [sp, #36]
    add lr, r2
    ldr r2, [sp, #16]
    add r2, r1
    ldr r1, [sp, #12]
    add r1, r4
    str r12, [sp, #12]
    str r11, [sp, #16]
    ldr r4, [r0, #20]
    ldr r12, [r0, #24]
    sub r11, r4, r12
    str r3, [sp, #36]
    str r2, [sp, #8]
    str r1, [sp, #40]
    str r5, [sp, #4]
    ldr r3, [sp, #20]
    ldr r2, [r3, #24]
    ldr r1, [r3, #20]
    subs r5, r2, r1
    uxth r2, r11
    asr r11, r11, #16
    uxth r12, r5
    asrs r5, r5, #16
    str r8, [sp, #28]
    mul r8, r2, r12
    mul r12, r12, r11
    add r12, r12, r8, lsr #16
    str lr, [sp, #32]
    uxth lr, r12
    mla r2, r2, r5, lr
    mul r11, r11, r5
    add r11, r11, r12, asr #16
    add r11, r11, r2, asr #16
    bfi r8, r2, #16, #16
    add r6, r6, r8, lsr #6
    add r7, r11
    ldr r2, [r0, #28]
    ldr r12, [r3, #28]
    subs r5, r4, r2
    sub r8, r12, r1
    uxth r11, r5
    asrs r5, r5, #16
    uxth lr, r8
    asr r8, r8, #16
    str r6, [sp, #44]
    mul r6, r11, lr
    mul lr, lr, r5
    add lr, lr, r6, lsr #16
    uxth r12, lr
    mla r11, r11, r8, r12
    mul r5, r5, r8
    add r5, r5, lr, asr #16
    add r5, r5, r11, asr #16
    bfi r6, r11, #16, #16
    add r7, r7, r6, lsr #6
    ldr r12, [sp, #32]
    ldr r6, [r0, #32]
    ldr r8, [r3, #32]
    add r12, r5
    subs r5, r4, r6
    sub r11, r8, r1
    uxth lr, r5
    asrs r5, r5, #16
    str r7, [sp, #32]
    uxth r7, r11
    asr r11, r11, #16
    mul r8, lr, r7
    muls r7, r5, r7
    add r7, r7, r8, lsr #16
    uxth r6, r7
    mla lr, lr, r11, r6
    mul r5, r5, r11
    add r5, r5, r7, asr #16
    add r5, r5, lr, asr #16
    bfi r8, lr, #16, #16
    add r12, r12, r8, lsr #6
    ldr r6, [sp, #28]
    ldr r8, [r0, #36]
    ldr r11, [r3, #36]
    add r6, r5
    sub r5, r4, r8
    sub r7, r11, r1
    uxth lr, r5
    asrs r5, r5, #16
    uxth r1, r7
    asrs r7, r7, #16
    mul r4, lr, r1
    muls r1, r5, r1
    add r1, r1, r4, lsr #16
    uxth r11, r1
    mla lr, lr, r7, r11
    muls r5, r7, r5
    add r5, r5, r1, asr #16
    add r5, r5, lr, asr #16
    bfi r4, lr, #16, #16
    add r6, r6, r4, lsr #6
    ldr r1, [r0, #24]
    ldr r4, [r3, #28]
    ldr r11, [r3, #24]
    subs r7, r1, r2
    sub lr, r4, r11
    uxth r4, r7
    asrs r7, r7, #16
    uxth r2, lr
    asr lr, lr, #16
    mul r8, r4, r2
    muls r2, r7, r2
    add r2, r2, r8, lsr #16
    str r5, [sp, #28]
    uxth r5, r2
    mla r4, r4, lr, r5
    mul r7, r7, lr
    add r7, r7, r2, asr #16
    add r7, r7, r4, asr #16
    bfi r8, r4, #16, #16
    add r12, r12, r8, lsr #6
    add r6, r7
    ldr r2, [r0, #32]
    ldr r4, [r3, #32]
    subs r5, r1, r2
    sub r8, r4, r11
    uxth r7, r5
    asrs r5, r5, #16
    uxth lr, r8
    asr r8, r8, #16
    str r12, [sp, #48]
    mul r12, r7, lr
    mul lr, lr, r5
    add lr, lr, r12, lsr #16
    uxth r4, lr
    mla r7, r7, r8, r4
    mul r5, r5, r8
    add r5, r5, lr, asr #16
    add r5, r5, r7, asr #16
    bfi r12, r7, #16, #16
    add r6, r6, r12, lsr #6
    ldr r12, [sp, #28]
    ldr r4, [r0, #36]
    ldr r8, [r3, #36]
    add r12, r5
    subs r5, r1, r4
    sub r7, r8, r11
    uxth lr, r5
    asrs r5, r5, #16
    str r6, [sp, #28]
    uxth r6, r7
    asrs r7, r7, #16
    mul r11, lr, r6
    muls r6, r5, r6
    add r6, r6, r11, lsr #16
    uxth r1, r6
    mla lr, lr, r7, r1
    muls r5, r7, r5
    add r5, r5, r6, asr #16
    add r5, r5, lr, asr #16
    bfi r11, lr, #16, #16
    add r12, r12, r11, lsr #6
    ldr r1, [r0, #28]
    ldr r6, [r3, #32]
    ldr r11, [r3, #28]
    subs r7, r1, r2
    sub lr, r6, r11
    uxth r3, r7
    asrs r7, r7, #16
    uxth r0, lr
    asr lr, lr, #16
    mul r6, r3, r0
    muls r0, r7, r0
    add r0, r0, r6, lsr #16
    uxth r2, r0
    mla r3, r3, lr, r2
    mul r7, r7, lr
    add r7, r7, r0, asr #16
    add r7, r7, r3, asr #16
    bfi r6, r3, #16, #16
    add r12, r12, r6, lsr #6
    add r5, r7
    subs r0, r1, r4
    sub r2, r8, r11
    uxth r3, r0
    asrs r0, r0, #16
    uxth r6, r2
    asrs r2, r2, #16
    mul r7, r3, r6
    muls r6, r0, r6
    add r6, r6, r7, lsr #16
    uxth lr, r6
    mla r3, r3, r2, lr
    muls r0, r2, r0
    add r0, r0, r6, asr #16
    add r0, r0, r3, asr #16
    bfi r7, r3, #16, #16
    add r5, r5, r7, lsr #6
    ldr r2, [sp, #24]
    ldr r3, [r2, #32]
    subs r6, r3, r4
    ldr r7, [sp, #20]
    ldr lr, [r7, #32]
    sub r8, r8, lr
    uxth r4, r6
    asrs r6, r6, #16
    str r5, [sp, #52]
    uxth r5, r8
    asr r8, r8, #16
    str r12, [sp, #56]
    mul r12, r4, r5
    muls r5, r6, r5
    add r5, r5, r12, lsr #16
    uxth lr, r5
    mla r4, r4, r8, lr
    mul r6, r6, r8
    add r6, r6, r5, asr #16
    add r6, r6, r4, asr #16
    bfi r12, r4, #16, #16
    add r0, r0, r12, lsr #6
    ldr r12, [r2, #20]
    ldr r4, [r7, #20]
    uxth r5, r12
    asr r8, r12, #16
    uxth lr, r4
    asrs r4, r4, #16
    mul r12, r5, lr
    mul lr, lr, r8
    add lr, lr, r12, lsr #16
    str r6, [sp, #60]
    uxth r6, lr
    mla r5, r5, r4, r6
    mul r8, r8, r4
    add r8, r8, lr, asr #16
    add r8, r8, r5, asr #16
    bfi r12, r5, #16, #16
    lsr r12, r12, #6
    ldr r4, [r2, #24]
    ldr r5, [r7, #24]
    uxth r6, r4
    asr lr, r4, #16
    uxth r4, r5
    asrs r5, r5, #16
    str r0, [sp, #64]
    mul r0, r6, r4
    mul r4, r4, lr
    add r4, r4, r0, lsr #16
    uxth r2, r4
    mla r6, r6, r5, r2
    mul lr, lr, r5
    add lr, lr, r4, asr #16
    add lr, lr, r6, asr #16
    bfi r0, r6, #16, #16
    add r8, r8, r0, lsr #6
    add r8, r12
    uxth r0, r1
    asrs r2, r1, #16
    uxth r4, r11
    asr r5, r11, #16
    mul r6, r0, r4
    muls r4, r2, r4
    add r4, r4, r6, lsr #16
    uxth r11, r4
    mla r0, r0, r5, r11
    muls r2, r5, r2
    add r2, r2, r4, asr #16
    add r2, r2, r0, asr #16
    bfi r6, r0, #16, #16
    add lr, lr, r6, lsr #6
    add lr, r8
    uxth r0, r3
    asrs r4, r3, #16
    ldr r5, [r7, #32]
    uxth r6, r5
    asr r11, r5, #16
    mul r5, r0, r6
    muls r6, r4, r6
    add r6, r6, r5, lsr #16
    uxth r3, r6
    mla r0, r0, r11, r3
    mul r4, r4, r11
    add r4, r4, r6, asr #16
    add r4, r4, r0, asr #16
    bfi r5, r0, #16, #16
    add r2, r2, r5, lsr #6
    add r2, lr
    ldr r0, [sp, #24]
    ldr r3, [r0, #36]
    ldr r5, [r7, #36]
    uxth r6, r3
    asr r11, r3, #16
    uxth r7, r5
    asrs r5, r5, #16
    mul r3, r6, r7
    mul r7, r7, r11
    add r7, r7, r3, lsr #16
    uxth r1, r7
    mla r6, r6, r5, r1
    mul r11, r11, r5
    add r11, r11, r7, asr #16
    add r11, r11, r6, asr #16
    bfi r3, r6, #16, #16
    add r4, r4, r3, lsr #6
    add r4, r2
    add r1, r11, r4
    sub r3, r1, r12
    ldr r5, [sp, #56]
    ldr r6, [sp, #4]
    ldr r7, [sp, #52]
    add r5, r3
    add r6, r12
    sub r3, r1, r8
    add r7, r3
    ldr r3, [sp, #44]
    ldr r12, [sp, #64]
    add r3, r8
    sub r8, r1, lr
    add r12, r8
    ldr r8, [sp, #32]
    add r8, lr
    subs r1, r1, r2
    ldr lr, [sp, #60]
    add lr, r1
    ldr r1, [sp, #48]
    add r1, r2
    ldr r2, [sp, #28]
    add r2, r4
    add r4, r11, r2
    str lr, [sp, #28]
    add lr, r1
    str r12, [sp, #48]
    add r12, r8
    str r7, [sp, #60]
    add r7, r3
    str r5, [sp, #32]
    add r5, r6
    str r11, [sp, #64]
    ldr r11, [sp, #40]
    add r2, r11
    ldr r11, [sp, #8]
    add r1, r11
    ldr r11, [sp, #36]
    add r8, r11
    ldr r11, [sp, #16]
    add r3, r11
    ldr r11, [sp, #12]
    add r6, r11
    str r4, [sp, #44]
    ldr r11, [r0, #0]
    ldr r4, [r0, #20]
    sub r11, r11, r4
    str r6, [sp, #52]
    ldr r4, [r0, #4]
    ldr r6, [r0, #24]
    subs r4, r4, r6
    str lr, [sp, #4]
    ldr r6, [r0, #8]
    ldr lr, [r0, #28]
    sub r6, r6, lr
    str r12, [sp, #56]
    ldr lr, [r0, #12]
    ldr r12, [r0, #32]
    sub lr, lr, r12
    str r7, [sp, #68]
    ldr r12, [r0, #16]
    ldr r7, [r0, #36]
    sub r12, r12, r7
    str r5, [sp, #24]
    ldr r0, [sp, #20]
    ldr r7, [r0, #0]
    ldr r5, [r0, #20]
    subs r7, r7, r5
    str r12, [sp, #72]
    ldr r5, [r0, #4]
    ldr r12, [r0, #24]
    sub r5, r5, r12
    str r2, [sp, #76]
    ldr r12, [r0, #8]
    ldr r2, [r0, #28]
    sub r12, r12, r2
    str lr, [sp, #80]
    ldr r2, [r0, #12]
    ldr lr, [r0, #32]
    sub r2, r2, lr
    str r2, [sp, #84]
    ldr lr, [r0, #16]
    ldr r2, [r0, #36]
    sub lr, lr, r2
    sub r0, r11, r4
    subs r2, r5, r7
    str r5, [sp, #20]
    uxth r5, r0
    asrs r0, r0, #16
    str r4, [sp, #88]
    uxth r4, r2
    asrs r2, r2, #16
    str lr, [sp, #92]
    mul lr, r5, r4
    muls r4, r0, r4
    add r4, r4, lr, lsr #16
    str r1, [sp, #96]
    uxth r1, r4
    mla r5, r5, r2, r1
    muls r0, r2, r0
    add r0, r0, r4, asr #16
    add r0, r0, r5, asr #16
    bfi lr, r5, #16, #16
    sub r3, r3, lr, lsr #6
    sub r8, r8, r0
    sub r0, r11, r6
    sub r1, r12, r7
    uxth r2, r0
    asrs r0, r0, #16
    uxth r4, r1
    asrs r1, r1, #16
    mul r5, r2, r4
    muls r4, r0, r4
    add r4, r4, r5, lsr #16
    uxth lr, r4
    mla r2, r2, r1, lr
    muls r0, r1, r0
    add r0, r0, r4, asr #16
    add r0, r0, r2, asr #16
    bfi r5, r2, #16, #16
    sub r8, r8, r5, lsr #6
    ldr r1, [sp, #96]
    ldr r2, [sp, #80]
    ldr r4, [sp, #84]
    subs r1, r1, r0
    sub r0, r11, r2
    subs r5, r4, r7
    uxth lr, r0
    asrs r0, r0, #16
    str r8, [sp, #96]
    uxth r8, r5
    asrs r5, r5, #16
    str r3, [sp, #100]
    mul r3, lr, r8
    mul r8, r8, r0
    add r8, r8, r3, lsr #16
    uxth r4, r8
    mla lr, lr, r5, r4
    muls r0, r5, r0
    add r0, r0, r8, asr #16
    add r0, r0, lr, asr #16
    bfi r3, lr, #16, #16
    sub r1, r1, r3, lsr #6
    ldr r3, [sp, #76]
    ldr r4, [sp, #72]
    ldr r5, [sp, #92]
    subs r3, r3, r0
    sub r0, r11, r4
    sub r8, r5, r7
    uxth lr, r0
    asrs r0, r0, #16
    str r7, [sp, #76]
    uxth r7, r8
    asr r8, r8, #16
    str r11, [sp, #104]
    mul r11, lr, r7
    muls r7, r0, r7
    add r7, r7, r11, lsr #16
    uxth r5, r7
    mla lr, lr, r8, r5
    mul r0, r0, r8
    add r0, r0, r7, asr #16
    add r0, r0, lr, asr #16
    bfi r11, lr, #16, #16
    sub r3, r3, r11, lsr #6
    ldr r5, [sp, #24]
    ldr r8, [sp, #88]
    ldr r11, [sp, #20]
    subs r5, r5, r0
    sub r0, r8, r6
    sub r7, r12, r11
    uxth lr, r0
    asrs r0, r0, #16
    str r12, [sp, #24]
    uxth r12, r7
    asrs r7, r7, #16
    str r6, [sp, #108]
    mul r6, lr, r12
    mul r12, r12, r0
    add r12, r12, r6, lsr #16
    uxth r4, r12
    mla lr, lr, r7, r4
    muls r0, r7, r0
    add r0, r0, r12, asr #16
    add r0, r0, lr, asr #16
    bfi r6, lr, #16, #16
    sub r1, r1, r6, lsr #6
    subs r3, r3, r0
    sub r0, r8, r2
    ldr r12, [sp, #84]
    sub r4, r12, r11
    uxth r6, r0
    asrs r0, r0, #16
    uxth r7, r4
    asrs r4, r4, #16
    mul lr, r6, r7
    muls r7, r0, r7
    add r7, r7, lr, lsr #16
    str r1, [sp, #112]
    uxth r1, r7
    mla r6, r6, r4, r1
    muls r0, r4, r0
    add r0, r0, r7, asr #16
    add r0, r0, r6, asr #16
    bfi lr, r6, #16, #16
    sub r3, r3, lr, lsr #6
    subs r5, r5, r0
    ldr r0, [sp, #72]
    ldr r1, [sp, #92]
    sub r4, r8, r0
    sub r6, r1, r11
    uxth r7, r4
    asrs r4, r4, #16
    uxth lr, r6
    asrs r6, r6, #16
    str r3, [sp, #116]
    mul r3, r7, lr
    mul lr, lr, r4
    add lr, lr, r3, lsr #16
    uxth r11, lr
    mla r7, r7, r6, r11
    muls r4, r6, r4
    add r4, r4, lr, asr #16
    add r4, r4, r7, asr #16
    bfi r3, r7, #16, #16
    sub r5, r5, r3, lsr #6
    ldr r3, [sp, #68]
    ldr r6, [sp, #108]
    ldr r11, [sp, #24]
    subs r3, r3, r4
    subs r4, r6, r2
    sub r7, r12, r11
    uxth lr, r4
    asrs r4, r4, #16
    uxth r8, r7
    asrs r7, r7, #16
    mul r12, lr, r8
    mul r8, r8, r4
    add r8, r8, r12, lsr #16
    uxth r2, r8
    mla lr, lr, r7, r2
    muls r4, r7, r4
    add r4, r4, r8, asr #16
    add r4, r4, lr, asr #16
    bfi r12, lr, #16, #16
    sub r5, r5, r12, lsr #6
    subs r3, r3, r4
    subs r2, r6, r0
    sub r12, r1, r11
    uxth r4, r2
    asrs r2, r2, #16
    uxth r8, r12
    asr r12, r12, #16
    mul r7, r4, r8
    mul r8, r8, r2
    add r8, r8, r7, lsr #16
    uxth lr, r8
    mla r4, r4, r12, lr
    mul r2, r2, r12
    add r2, r2, r8, asr #16
    add r2, r2, r4, asr #16
    bfi r7, r4, #16, #16
    sub r3, r3, r7, lsr #6
    ldr r12, [sp, #56]
    ldr r4, [sp, #80]
    ldr r8, [sp, #84]
    sub r12, r12, r2
    subs r2, r4, r0
    sub r7, r1, r8
    uxth lr, r2
    asrs r2, r2, #16
    uxth r1, r7
    asrs r7, r7, #16
    mul r0, lr, r1
    muls r1, r2, r1
    add r1, r1, r0, lsr #16
    str r3, [sp, #56]
    uxth r3, r1
    mla lr, lr, r7, r3
    muls r2, r7, r2
    add r2, r2, r1, asr #16
    add r2, r2, lr, asr #16
    bfi r0, lr, #16, #16
    sub r12, r12, r0, lsr #6
    ldr r0, [sp, #4]
    ldr r1, [sp, #104]
    ldr r3, [sp, #76]
    subs r0, r0, r2
    uxth r2, r1
    asrs r1, r1, #16
    uxth r7, r3
    asrs r3, r3, #16
    mul lr, r2, r7
    muls r7, r1, r7
    add r7, r7, lr, lsr #16
    str r0, [sp, #76]
    uxth r0, r7
    mla r2, r2, r3, r0
    muls r1, r3, r1
    add r1, r1, r7, asr #16
    add r1, r1, r2, asr #16
    bfi lr, r2, #16, #16
    lsr lr, lr, #6
    ldr r0, [sp, #88]
    ldr r2, [sp, #20]
    uxth r3, r0
    asrs r0, r0, #16
    uxth r7, r2
    asrs r2, r2, #16
    str r12, [sp, #20]
    mul r12, r3, r7
    muls r7, r0, r7
    add r7, r7, r12, lsr #16
    str r5, [sp, #88]
    uxth r5, r7
    mla r3, r3, r2, r5
    muls r0, r2, r0
    add r0, r0, r7, asr #16
    add r0, r0, r3, asr #16
    bfi r12, r3, #16, #16
    add r1, r1, r12, lsr #6
    add r1, lr
    uxth r2, r6
    asrs r6, r6, #16
    uxth r3, r11
    asr r11, r11, #16
    mul r12, r2, r3
    muls r3, r6, r3
    add r3, r3, r12, lsr #16
    uxth r5, r3
    mla r2, r2, r11, r5
    mul r6, r6, r11
    add r6, r6, r3, asr #16
    add r6, r6, r2, asr #16
    bfi r12, r2, #16, #16
    add r0, r0, r12, lsr #6
    add r0, r1
    uxth r2, r4
    asrs r4, r4, #16
    uxth r3, r8
    asr r8, r8, #16
    mul r12, r2, r3
    muls r3, r4, r3
    add r3, r3, r12, lsr #16
    uxth r5, r3
    mla r2, r2, r8, r5
    mul r4, r4, r8
    add r4, r4, r3, asr #16
    add r4, r4, r2, asr #16
    bfi r12, r2, #16, #16
    add r6, r6, r12, lsr #6
    add r6, r0
    ldr r2, [sp, #72]
    ldr r3, [sp, #92]
    uxth r12, r2
    asrs r2, r2, #16
    uxth r5, r3
    asrs r3, r3, #16
    mul r8, r12, r5
    muls r5, r2, r5
    add r5, r5, r8, lsr #16
    uxth r11, r5
    mla r12, r12, r3, r11
    muls r2, r3, r2
    add r2, r2, r5, asr #16
    add r2, r2, r12, asr #16
    bfi r8, r12, #16, #16
    add r4, r4, r8, lsr #6
    add r4, r6
    adds r3, r2, r4
    sub r12, r3, lr
    ldr r5, [sp, #88]
    ldr r8, [sp, #52]
    ldr r11, [sp, #56]
    ldr r7, [sp, #100]
    sub r5, r5, r12
    sub r8, r8, lr
    sub r12, r3, r1
    sub r11, r11, r12
    subs r7, r7, r1
    subs r1, r3, r0
    ldr r12, [sp, #20]
    ldr lr, [sp, #96]
    sub r12, r12, r1
    sub lr, lr, r0
    subs r3, r3, r6
    ldr r0, [sp, #76]
    ldr r1, [sp, #112]
    subs r0, r0, r3
    subs r1, r1, r6
    ldr r3, [sp, #44]
    ldr r6, [sp, #116]
    subs r3, r3, r2
    subs r6, r6, r4
    ldr r2, [sp, #64]
    uxth r4, r2
    str r1, [sp, #116]
    asrs r1, r2, #16
    str lr, [sp, #44]
    movw lr, #17408
    str r7, [sp, #112]
    mul r7, r4, lr
    str r8, [sp, #76]
    mul r8, r1, lr
    add r8, r8, r7, lsr #16
    str r3, [sp, #96]
    uxth r3, r8
    str r0, [sp, #20]
    movs r0, #15
    mla r4, r4, r0, r3
    muls r1, r0, r1
    add r1, r1, r8, asr #16
    add r1, r1, r4, asr #16
    bfi r7, r4, #16, #16
    add r6, r6, r7, lsr #6
    ldr r3, [sp, #28]
    ldr r4, [sp, #12]
    ldr r8, [sp, #16]
    uxth r7, r3
    add r6, r6, r7, lsl #10
    add r1, r1, r3, asr #16
    add r1, r1, r2, lsl #10
    add r5, r1
    asrs r1, r6, #22
    movw r2, #977
    mla r2, r1, r2, r4
    add r8, r8, r1, lsl #6
    ubfx r6, r6, #0, #22
    uxth r1, r5
    asrs r4, r5, #16
    mul r7, r1, lr
    mul r3, r4, lr
    add r3, r3, r7, lsr #16
    str r6, [sp, #16]
    uxth r6, r3
    mla r1, r1, r0, r6
    muls r4, r0, r4
    add r4, r4, r3, asr #16
    add r4, r4, r1, asr #16
    bfi r7, r1, #16, #16
    add r2, r2, r7, lsr #6
    add r4, r4, r2, asr #26
    ubfx r2, r2, #0, #26
    lsls r2, r2, #3
    ldr r1, [sp, #0]
    str r2, [r1, #0]
    add r8, r4
    uxth r2, r11
    asr r3, r11, #16
    mul r4, r2, lr
    mul r6, r3, lr
    add r6, r6, r4, lsr #16
    uxth r7, r6
    mla r2, r2, r0, r7
    muls r3, r0, r3
    add r3, r3, r6, asr #16
    add r3, r3, r2, asr #16
    bfi r4, r2, #16, #16
    add r8, r8, r4, lsr #6
    uxth r2, r5
    add r8, r8, r2, lsl #10
    add r3, r3, r5, asr #16
    add r3, r3, r8, asr #26
    ubfx r8, r8, #0, #26
    lsl r8, r8, #3
    str r8, [r1, #4]
    ldr r2, [sp, #36]
    add r2, r3
    uxth r3, r12
    asr r4, r12, #16
    mul r5, r3, lr
    mul r6, r4, lr
    add r6, r6, r5, lsr #16
    uxth r8, r6
    mla r3, r3, r0, r8
    muls r4, r0, r4
    add r4, r4, r6, asr #16
    add r4, r4, r3, asr #16
    bfi r5, r3, #16, #16
    add r2, r2, r5, lsr #6
    uxth r3, r11
    add r2, r2, r3, lsl #10
    add r4, r4, r11, asr #16
    add r4, r4, r2, asr #26
    ubfx r2, r2, #0, #26
    lsls r2, r2, #3
    str r2, [r1, #8]
    ldr r2, [sp, #8]
    ldr r3, [sp, #20]
    add r2, r4
    uxth r4, r3
    asrs r5, r3, #16
    mul r6, r4, lr
    mul r8, r5, lr
    add r8, r8, r6, lsr #16
    uxth r11, r8
    mla r4, r4, r0, r11
    muls r5, r0, r5
    add r5, r5, r8, asr #16
    add r5, r5, r4, asr #16
    bfi r6, r4, #16, #16
    add r2, r2, r6, lsr #6
    uxth r4, r12
    add r2, r2, r4, lsl #10
    add r5, r5, r12, asr #16
    add r5, r5, r2, asr #26
    ubfx r2, r2, #0, #26
    lsls r2, r2, #3
    str r2, [r1, #12]
    ldr r2, [sp, #40]
    ldr r12, [sp, #96]
    add r2, r5
    uxth r4, r12
    asr r5, r12, #16
    mul r6, r4, lr
    mul r8, r5, lr
    add r8, r8, r6, lsr #16
    uxth r11, r8
    mla r4, r4, r0, r11
    muls r5, r0, r5
    add r5, r5, r8, asr #16
    add r5, r5, r4, asr #16
    bfi r6, r4, #16, #16
    add r2, r2, r6, lsr #6
    uxth r4, r3
    add r2, r2, r4, lsl #10
    add r5, r5, r3, asr #16
    add r5, r5, r2, asr #26
    ubfx r2, r2, #0, #26
    lsls r2, r2, #3
    str r2, [r1, #16]
    ldr r2, [sp, #76]
    ldr r3, [sp, #32]
    add r2, r5
    uxth r4, r3
    asrs r5, r3, #16
    mul r6, r4, lr
    mul r8, r5, lr
    add r8, r8, r6, lsr #16
    uxth r11, r8
    mla r4, r4, r0, r11
    muls r5, r0, r5
    add r5, r5, r8, asr #16
    add r5, r5, r4, asr #16
    bfi r6, r4, #16, #16
    add r2, r2, r6, lsr #6
    uxth r4, r12
    add r2, r2, r4, lsl #10
    add r5, r5, r12, asr #16
    add r5, r5, r2, asr #26
    ubfx r2, r2, #0, #26
    lsls r2, r2, #3
    str r2, [r1, #20]
    ldr r2, [sp, #112]
    ldr r12, [sp, #60]
    add r2, r5
    uxth r4, r12
    asr r5, r12, #16
    mul r6, r4, lr
    mul r8, r5, lr
    add r8, r8, r6, lsr #16
    uxth r11, r8
    mla r4, r4, r0, r11
    muls r5, r0, r5
    add r5, r5, r8, asr #16
    add r5, r5, r4, asr #16
    bfi r6, r4, #16, #16
    add r2, r2, r6, lsr #6
    uxth r4, r3
    add r2, r2, r4, lsl #10
    add r5, r5, r3, asr #16
    add r5, r5, r2, asr #26
    ubfx r2, r2, #0, #26
    lsls r2, r2, #3
    str r2, [r1, #24]
    ldr r2, [sp, #44]
    ldr r3, [sp, #48]
    add r2, r5
    uxth r4, r3
    asrs r5, r3, #16
    mul r6, r4, lr
    mul r8, r5, lr
    add r8, r8, r6, lsr #16
    uxth r11, r8
    mla r4, r4, r0, r11
    muls r5, r0, r5
    add r5, r5, r8, asr #16
    add r5, r5, r4, asr #16
    bfi r6, r4, #16, #16
    add r2, r2, r6, lsr #6
    uxth r4, r12
    add r2, r2, r4, lsl #10
    add r5, r5, r12, asr #16
    add r5, r5, r2, asr #26
    ubfx r2, r2, #0, #26
    lsls r2, r2, #3
    str r2, [r1, #28]
    ldr r2, [sp, #116]
    ldr r12, [sp, #28]
    add r2, r5
    uxth r4, r12
    asr r12, r12, #16
    mul r5, r4, lr
    mul lr, lr, r12
    add lr, lr, r5, lsr #16
    uxth r6, lr
    mla r4, r4, r0, r6
    mul r12, r12, r0
    add r12, r12, lr, asr #16
    add r12, r12, r4, asr #16
    bfi r5, r4, #16, #16
    add r2, r2, r5, lsr #6
    uxth r0, r3
    add r2, r2, r0, lsl #10
    add r12, r12, r3, asr #16
    add r12, r12, r2, asr #26
    ubfx r2, r2, #0, #26
    lsls r2, r2, #3
    str r2, [r1, #32]
    ldr r0, [sp, #16]
    add r0, r12
    lsls r0, r0, #3
    str r0, [r1, #36]
    add sp, sp, #120
    pop {r4, r5, r6, r7, r8, r11, pc}
.size msecp_m3_10x26_mul, . - msecp_m3_10x26_mul

// r = a²
.section MSECP_COLD_CODE(msecp_m3_10x26_sqr), "ax", %progbits
.global msecp_m3_10x26_sqr
.type msecp_m3_10x26_sqr, %function
.balign 4
msecp_m3_10x26_sqr:
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, sp, #96
    ldr r2, [r1, #0]
    uxth r12, r2
    asrs r3, r2, #16
    uxth lr, r2
    asrs r4, r2, #16
    mul r5, r12, lr
    mul lr, lr, r3
    add lr, lr, r5, lsr #16
    uxth r8, lr
    mla r12, r12, r4, r8
    muls r3, r4, r3
    add lr, r3, lr, asr #16
    add lr, lr, r12, asr #16
    bfi r5, r12, #16, #16
    lsrs r5, r5, #6
    lsls r3, r2, #1
    uxth r12, r3
    asrs r4, r3, #16
    ldr r8, [r1, #4]
    uxth r9, r8
    asr r6, r8, #16
    mul r7, r12, r9
    mul r10, r4, r9
    add r10, r10, r7, lsr #16
    uxth r11, r10
    mla r12, r12, r6, r11
    muls r4, r6, r4
    add r10, r4, r10, asr #16
    add r10, r10, r12, asr #16
    bfi r7, r12, #16, #16
    add r7, lr, r7, lsr #6
    uxth r12, r3
    asrs r4, r3, #16
    ldr lr, [r1, #8]
    uxth r11, lr
    asr r2, lr, #16
    str r0, [sp, #0]
    mul r0, r12, r11
    str r5, [sp, #4]
    mul r5, r4, r11
    add r5, r5, r0, lsr #16
    str r7, [sp, #8]
    uxth r7, r5
    mla r12, r12, r2, r7
    muls r4, r2, r4
    add r4, r4, r5, asr #16
    add r4, r4, r12, asr #16
    bfi r0, r12, #16, #16
    add r10, r10, r0, lsr #6
    uxth r12, r3
    asrs r0, r3, #16
    ldr r5, [r1, #12]
    uxth r7, r5
    asrs r5, r5, #16
    mul lr, r12, r7
    mul r8, r0, r7
    add r8, r8, lr, lsr #16
    str r7, [sp, #12]
    uxth r7, r8
    mla r12, r12, r5, r7
    muls r0, r5, r0
    add r8, r0, r8, asr #16
    add r8, r8, r12, asr #16
    bfi lr, r12, #16, #16
    add lr, r4, lr, lsr #6
    uxth r12, r3
    asrs r3, r3, #16
    ldr r0, [r1, #16]
    uxth r4, r0
    asrs r7, r0, #16
    mul r0, r12, r4
    str r4, [sp, #16]
    muls r4, r3, r4
    add r4, r4, r0, lsr #16
    str r5, [sp, #20]
    uxth r5, r4
    mla r12, r12, r7, r5
    muls r3, r7, r3
    add r3, r3, r4, asr #16
    add r3, r3, r12, asr #16
    bfi r0, r12, #16, #16
    add r8, r8, r0, lsr #6
    ldr r0, [r1, #4]
    uxth r12, r0
    asrs r4, r0, #16
    mul r5, r12, r9
    mul r9, r9, r4
    add r9, r9, r5, lsr #16
    str r1, [sp, #24]
    uxth r1, r9
    mla r12, r12, r6, r1
    muls r4, r6, r4
    add r9, r4, r9, asr #16
    add r9, r9, r12, asr #16
    bfi r5, r12, #16, #16
    add r5, r10, r5, lsr #6
    add lr, r9
    lsls r1, r0, #1
    uxth r12, r1
    asrs r4, r1, #16
    mul r6, r12, r11
    mul r9, r4, r11
    add r9, r9, r6, lsr #16
    uxth r10, r9
    mla r12, r12, r2, r10
    muls r4, r2, r4
    add r9, r4, r9, asr #16
    add r9, r9, r12, asr #16
    bfi r6, r12, #16, #16
    add r6, lr, r6, lsr #6
    add r8, r9
    uxth r12, r1
    asrs r4, r1, #16
    ldr lr, [sp, #12]
    mul r9, r12, lr
    mul r10, r4, lr
    add r10, r10, r9, lsr #16
    uxth r0, r10
    str r5, [sp, #28]
    ldr r5, [sp, #20]
    mla r12, r12, r5, r0
    muls r4, r5, r4
    add r10, r4, r10, asr #16
    add r10, r10, r12, asr #16
    bfi r9, r12, #16, #16
    add r8, r8, r9, lsr #6
    add r3, r10
    uxth r12, r1
    asrs r1, r1, #16
    ldr r0, [sp, #16]
    mul r4, r12, r0
    mul r9, r1, r0
    add r9, r9, r4, lsr #16
    uxth r10, r9
    mla r12, r12, r7, r10
    muls r1, r7, r1
    add r9, r1, r9, asr #16
    add r9, r9, r12, asr #16
    bfi r4, r12, #16, #16
    add r12, r3, r4, lsr #6
    ldr r1, [sp, #24]
    ldr r3, [r1, #8]
    uxth r10, r3
    asrs r4, r3, #16
    str r6, [sp, #32]
    mul r6, r10, r11
    mul r11, r11, r4
    add r11, r11, r6, lsr #16
    uxth r1, r11
    mla r10, r10, r2, r1
    muls r4, r2, r4
    add r11, r4, r11, asr #16
    add r11, r11, r10, asr #16
    bfi r6, r10, #16, #16
    add r6, r8, r6, lsr #6
    add r12, r11
    lsls r1, r3, #1
    uxth r8, r1
    asrs r2, r1, #16
    mul r4, r8, lr
    mul r10, r2, lr
    add r10, r10, r4, lsr #16
    uxth r11, r10
    mla r8, r8, r5, r11
    muls r2, r5, r2
    add r10, r2, r10, asr #16
    add r10, r10, r8, asr #16
    bfi r4, r8, #16, #16
    add r12, r12, r4, lsr #6
    add r9, r10
    uxth r8, r1
    asrs r1, r1, #16
    mul r2, r8, r0
    mul r4, r1, r0
    add r10, r4, r2, lsr #16
    uxth r11, r10
    mla r8, r8, r7, r11
    muls r1, r7, r1
    add r10, r1, r10, asr #16
    add r10, r10, r8, asr #16
    bfi r2, r8, #16, #16
    add r9, r9, r2, lsr #6
    ldr r1, [sp, #24]
    ldr r2, [r1, #12]
    uxth r8, r2
    asrs r4, r2, #16
    mul r11, r8, lr
    mul lr, lr, r4
    add lr, lr, r11, lsr #16
    uxth r3, lr
    mla r8, r8, r5, r3
    muls r4, r5, r4
    add lr, r4, lr, asr #16
    add lr, lr, r8, asr #16
    bfi r11, r8, #16, #16
    add r9, r9, r11, lsr #6
    add r10, lr
    lsls r3, r2, #1
    uxth lr, r3
    asrs r3, r3, #16
    mul r4, lr, r0
    mul r5, r3, r0
    add r8, r5, r4, lsr #16
    uxth r11, r8
    mla lr, lr, r7, r11
    muls r3, r7, r3
    add r8, r3, r8, asr #16
    add r8, r8, lr, asr #16
    bfi r4, lr, #16, #16
    add r10, r10, r4, lsr #6
    ldr r3, [r1, #16]
    uxth lr, r3
    asrs r4, r3, #16
    mul r5, lr, r0
    muls r0, r4, r0
    add r11, r0, r5, lsr #16
    uxth r0, r11
    mla lr, lr, r7, r0
    muls r4, r7, r4
    add r11, r4, r11, asr #16
    add r11, r11, lr, asr #16
    bfi r5, lr, #16, #16
    add r8, r8, r5, lsr #6
    ldr r0, [r1, #20]
    uxth lr, r0
    asrs r4, r0, #16
    uxth r5, r0
    asrs r7, r0, #16
    mul r3, lr, r5
    muls r5, r4, r5
    add r5, r5, r3, lsr #16
    uxth r2, r5
    mla lr, lr, r7, r2
    muls r4, r7, r4
    add r4, r4, r5, asr #16
    add r4, r4, lr, asr #16
    bfi r3, lr, #16, #16
    add r3, r12, r3, lsr #6
    add r9, r4
    lsls r2, r0, #1
    uxth r12, r2
    asrs r4, r2, #16
    ldr r5, [r1, #24]
    uxth lr, r5
    asrs r7, r5, #16
    mul r0, r12, lr
    str r6, [sp, #16]
    mul r6, r4, lr
    add r6, r6, r0, lsr #16
    str r3, [sp, #20]
    uxth r3, r6
    mla r12, r12, r7, r3
    muls r4, r7, r4
    add r4, r4, r6, asr #16
    add r4, r4, r12, asr #16
    bfi r0, r12, #16, #16
    add r0, r9, r0, lsr #6
    add r10, r4
    uxth r12, r2
    asrs r3, r2, #16
    ldr r4, [r1, #28]
    uxth r9, r4
    asrs r6, r4, #16
    mul r4, r12, r9
    str r0, [sp, #12]
    mul r0, r3, r9
    add r0, r0, r4, lsr #16
    uxth r5, r0
    mla r12, r12, r6, r5
    muls r3, r6, r3
    add r0, r3, r0, asr #16
    add r0, r0, r12, asr #16
    bfi r4, r12, #16, #16
    add r10, r10, r4, lsr #6
    add r8, r0
    uxth r12, r2
    asrs r0, r2, #16
    ldr r3, [r1, #32]
    uxth r4, r3
    asrs r5, r3, #16
    mul r3, r12, r4
    str r4, [sp, #36]
    muls r4, r0, r4
    add r4, r4, r3, lsr #16
    str r6, [sp, #40]
    uxth r6, r4
    mla r12, r12, r5, r6
    muls r0, r5, r0
    add r0, r0, r4, asr #16
    add r0, r0, r12, asr #16
    bfi r3, r12, #16, #16
    add r8, r8, r3, lsr #6
    add r11, r0
    uxth r12, r2
    asrs r2, r2, #16
    ldr r0, [r1, #36]
    uxth r3, r0
    asrs r4, r0, #16
    mul r6, r12, r3
    mul r0, r2, r3
    add r0, r0, r6, lsr #16
    str r3, [sp, #44]
    uxth r3, r0
    mla r12, r12, r4, r3
    muls r2, r4, r2
    add r0, r2, r0, asr #16
    add r0, r0, r12, asr #16
    bfi r6, r12, #16, #16
    add r11, r11, r6, lsr #6
    ldr r2, [r1, #24]
    uxth r12, r2
    asrs r3, r2, #16
    mul r6, r12, lr
    mul lr, lr, r3
    add lr, lr, r6, lsr #16
    uxth r1, lr
    mla r12, r12, r7, r1
    muls r3, r7, r3
    add lr, r3, lr, asr #16
    add lr, lr, r12, asr #16
    bfi r6, r12, #16, #16
    add r6, r10, r6, lsr #6
    add r8, lr
    lsls r1, r2, #1
    uxth r12, r1
    asrs r3, r1, #16
    mul r7, r12, r9
    mul lr, r3, r9
    add lr, lr, r7, lsr #16
    uxth r10, lr
    ldr r2, [sp, #40]
    mla r12, r12, r2, r10
    muls r3, r2, r3
    add lr, r3, lr, asr #16
    add lr, lr, r12, asr #16
    bfi r7, r12, #16, #16
    add r8, r8, r7, lsr #6
    add r11, lr
    uxth r12, r1
    asrs r3, r1, #16
    ldr r7, [sp, #36]
    mul lr, r12, r7
    mul r10, r3, r7
    add r10, r10, lr, lsr #16
    uxth r7, r10
    mla r12, r12, r5, r7
    muls r3, r5, r3
    add r10, r3, r10, asr #16
    add r10, r10, r12, asr #16
    bfi lr, r12, #16, #16
    add lr, r11, lr, lsr #6
    add r0, r10
    uxth r12, r1
    asrs r1, r1, #16
    ldr r3, [sp, #44]
    mul r7, r12, r3
    mul r10, r1, r3
    add r10, r10, r7, lsr #16
    uxth r11, r10
    mla r12, r12, r4, r11
    muls r1, r4, r1
    add r10, r1, r10, asr #16
    add r10, r10, r12, asr #16
    bfi r7, r12, #16, #16
    add r12, r0, r7, lsr #6
    ldr r0, [sp, #24]
    ldr r1, [r0, #28]
    uxth r11, r1
    asrs r7, r1, #16
    mul r0, r11, r9
    mul r9, r9, r7
    add r9, r9, r0, lsr #16
    str r6, [sp, #48]
    uxth r6, r9
    mla r11, r11, r2, r6
    muls r7, r2, r7
    add r9, r7, r9, asr #16
    add r9, r9, r11, asr #16
    bfi r0, r11, #16, #16
    add lr, lr, r0, lsr #6
    add r12, r9
    lsls r0, r1, #1
    uxth r9, r0
    asrs r2, r0, #16
    ldr r6, [sp, #36]
    mul r7, r9, r6
    mul r11, r2, r6
    add r11, r11, r7, lsr #16
    uxth r1, r11
    mla r9, r9, r5, r1
    muls r2, r5, r2
    add r11, r2, r11, asr #16
    add r11, r11, r9, asr #16
    bfi r7, r9, #16, #16
    add r7, r12, r7, lsr #6
    add r10, r11
    uxth r12, r0
    asrs r0, r0, #16
    mul r1, r12, r3
    mul r2, r0, r3
    add r9, r2, r1, lsr #16
    uxth r11, r9
    mla r12, r12, r4, r11
    muls r0, r4, r0
    add r9, r0, r9, asr #16
    add r9, r9, r12, asr #16
    bfi r1, r12, #16, #16
    add r10, r10, r1, lsr #6
    ldr r0, [sp, #24]
    ldr r1, [r0, #32]
    uxth r12, r1
    asrs r2, r1, #16
    mul r11, r12, r6
    muls r6, r2, r6
    add r6, r6, r11, lsr #16
    uxth r0, r6
    mla r12, r12, r5, r0
    muls r2, r5, r2
    add r2, r2, r6, asr #16
    add r2, r2, r12, asr #16
    bfi r11, r12, #16, #16
    add r0, r10, r11, lsr #6
    add r9, r2
    lsls r2, r1, #1
    uxth r12, r2
    asrs r2, r2, #16
    mul r5, r12, r3
    mul r6, r2, r3
    add r10, r6, r5, lsr #16
    uxth r11, r10
    mla r12, r12, r4, r11
    muls r2, r4, r2
    add r10, r2, r10, asr #16
    add r10, r10, r12, asr #16
    bfi r5, r12, #16, #16
    add r5, r9, r5, lsr #6
    ldr r2, [sp, #24]
    ldr r6, [r2, #36]
    uxth r12, r6
    asr r9, r6, #16
    mul r11, r12, r3
    mul r3, r3, r9
    add r3, r3, r11, lsr #16
    uxth r6, r3
    mla r12, r12, r4, r6
    mul r9, r9, r4
    add r9, r9, r3, asr #16
    add r3, r9, r12, asr #16
    bfi r11, r12, #16, #16
    add r4, r10, r11, lsr #6
    add r6, r3, lr
    add r12, r4, r8
    ldr r9, [sp, #48]
    add r10, r5, r9
    str r5, [sp, #44]
    ldr r11, [sp, #12]
    add r5, r0, r11
    str r0, [sp, #36]
    str r7, [sp, #40]
    ldr r0, [sp, #20]
    add r7, r0
    str r4, [sp, #52]
    ldr r4, [sp, #16]
    add lr, r4
    ldr r4, [sp, #32]
    add r8, r4
    ldr r4, [sp, #28]
    add r9, r4
    ldr r4, [sp, #8]
    add r11, r4
    ldr r4, [sp, #4]
    add r0, r4
    str r3, [sp, #20]
    ldr r4, [r2, #0]
    ldr r3, [r2, #20]
    subs r4, r4, r3
    str r6, [sp, #12]
    ldr r3, [r2, #4]
    ldr r6, [r2, #24]
    subs r3, r3, r6
    str r12, [sp, #48]
    ldr r6, [r2, #8]
    ldr r12, [r2, #28]
    sub r6, r6, r12
    ldr r12, [r2, #12]
    sub r1, r12, r1
    str r10, [sp, #56]
    ldr r12, [r2, #16]
    ldr r10, [r2, #36]
    sub r2, r12, r10
    uxth r12, r4
    asr r10, r4, #16
    str r5, [sp, #24]
    uxth r5, r4
    str r7, [sp, #60]
    asrs r7, r4, #16
    str r2, [sp, #64]
    mul r2, r12, r5
    mul r5, r5, r10
    add r5, r5, r2, lsr #16
    str lr, [sp, #68]
    uxth lr, r5
    mla r12, r12, r7, lr
    mul r10, r10, r7
    add r10, r10, r5, asr #16
    add r10, r10, r12, asr #16
    bfi r2, r12, #16, #16
    sub r0, r0, r2, lsr #6
    sub r11, r11, r10
    lsls r4, r4, #1
    uxth r12, r4
    asrs r2, r4, #16
    uxth lr, r3
    asrs r5, r3, #16
    mul r7, r12, lr
    mul r10, r2, lr
    add r10, r10, r7, lsr #16
    str r0, [sp, #72]
    uxth r0, r10
    mla r12, r12, r5, r0
    muls r2, r5, r2
    add r10, r2, r10, asr #16
    add r10, r10, r12, asr #16
    bfi r7, r12, #16, #16
    sub r7, r11, r7, lsr #6
    sub r9, r9, r10
    uxth r12, r4
    asrs r0, r4, #16
    uxth r10, r6
    asrs r2, r6, #16
    mul r11, r12, r10
    str r7, [sp, #76]
    mul r7, r0, r10
    add r7, r7, r11, lsr #16
    str r6, [sp, #80]
    uxth r6, r7
    mla r12, r12, r2, r6
    muls r0, r2, r0
    add r0, r0, r7, asr #16
    add r0, r0, r12, asr #16
    bfi r11, r12, #16, #16
    sub r9, r9, r11, lsr #6
    sub r8, r8, r0
    uxth r12, r4
    asrs r0, r4, #16
    uxth r6, r1
    asrs r7, r1, #16
    mul r11, r12, r6
    str r1, [sp, #84]
    mul r1, r0, r6
    add r1, r1, r11, lsr #16
    str r6, [sp, #88]
    uxth r6, r1
    mla r12, r12, r7, r6
    muls r0, r7, r0
    add r0, r0, r1, asr #16
    add r0, r0, r12, asr #16
    bfi r11, r12, #16, #16
    sub r8, r8, r11, lsr #6
    ldr r1, [sp, #68]
    subs r1, r1, r0
    uxth r12, r4
    asrs r4, r4, #16
    ldr r0, [sp, #64]
    uxth r6, r0
    asr r11, r0, #16
    mul r0, r12, r6
    str r6, [sp, #68]
    muls r6, r4, r6
    add r6, r6, r0, lsr #16
    str r7, [sp, #92]
    uxth r7, r6
    mla r12, r12, r11, r7
    mul r4, r4, r11
    add r4, r4, r6, asr #16
    add r4, r4, r12, asr #16
    bfi r0, r12, #16, #16
    sub r12, r1, r0, lsr #6
    ldr r0, [sp, #60]
    subs r0, r0, r4
    uxth r1, r3
    asrs r4, r3, #16
    mul r6, r1, lr
    mul lr, lr, r4
    add lr, lr, r6, lsr #16
    uxth r7, lr
    mla r1, r1, r5, r7
    muls r4, r5, r4
    add lr, r4, lr, asr #16
    add lr, lr, r1, asr #16
    bfi r6, r1, #16, #16
    sub r6, r9, r6, lsr #6
    sub r8, r8, lr
    lsls r3, r3, #1
    uxth lr, r3
    asrs r1, r3, #16
    mul r4, lr, r10
    mul r5, r1, r10
    add r9, r5, r4, lsr #16
    uxth r5, r9
    mla lr, lr, r2, r5
    muls r1, r2, r1
    add r9, r1, r9, asr #16
    add r9, r9, lr, asr #16
    bfi r4, lr, #16, #16
    sub r4, r8, r4, lsr #6
    sub r12, r12, r9
    uxth lr, r3
    asrs r1, r3, #16
    ldr r5, [sp, #88]
    mul r7, lr, r5
    mul r8, r1, r5
    add r8, r8, r7, lsr #16
    uxth r9, r8
    str r4, [sp, #60]
    ldr r4, [sp, #92]
    mla lr, lr, r4, r9
    muls r1, r4, r1
    add r8, r1, r8, asr #16
    add r8, r8, lr, asr #16
    bfi r7, lr, #16, #16
    sub r12, r12, r7, lsr #6
    sub r0, r0, r8
    uxth lr, r3
    asrs r3, r3, #16
    ldr r1, [sp, #68]
    mul r7, lr, r1
    mul r8, r3, r1
    add r8, r8, r7, lsr #16
    uxth r9, r8
    mla lr, lr, r11, r9
    mul r3, r3, r11
    add r8, r3, r8, asr #16
    add r8, r8, lr, asr #16
    bfi r7, lr, #16, #16
    sub lr, r0, r7, lsr #6
    ldr r0, [sp, #24]
    sub r0, r0, r8
    ldr r3, [sp, #80]
    uxth r8, r3
    asrs r7, r3, #16
    mul r9, r8, r10
    mul r10, r10, r7
    add r10, r10, r9, lsr #16
    str r6, [sp, #24]
    uxth r6, r10
    mla r8, r8, r2, r6
    muls r7, r2, r7
    add r10, r7, r10, asr #16
    add r10, r10, r8, asr #16
    bfi r9, r8, #16, #16
    sub r12, r12, r9, lsr #6
    sub lr, lr, r10
    lsls r3, r3, #1
    uxth r8, r3
    asrs r2, r3, #16
    mul r6, r8, r5
    mul r7, r2, r5
    add r9, r7, r6, lsr #16
    uxth r10, r9
    mla r8, r8, r4, r10
    muls r2, r4, r2
    add r9, r2, r9, asr #16
    add r9, r9, r8, asr #16
    bfi r6, r8, #16, #16
    sub lr, lr, r6, lsr #6
    sub r0, r0, r9
    uxth r8, r3
    asrs r3, r3, #16
    mul r2, r8, r1
    mul r6, r3, r1
    add r9, r6, r2, lsr #16
    uxth r10, r9
    mla r8, r8, r11, r10
    mul r3, r3, r11
    add r9, r3, r9, asr #16
    add r9, r9, r8, asr #16
    bfi r2, r8, #16, #16
    sub r8, r0, r2, lsr #6
    ldr r0, [sp, #56]
    sub r0, r0, r9
    ldr r2, [sp, #84]
    uxth r9, r2
    asrs r3, r2, #16
    mul r6, r9, r5
    muls r5, r3, r5
    add r10, r5, r6, lsr #16
    uxth r5, r10
    mla r9, r9, r4, r5
    muls r3, r4, r3
    add r10, r3, r10, asr #16
    add r10, r10, r9, asr #16
    bfi r6, r9, #16, #16
    sub r8, r8, r6, lsr #6
    sub r0, r0, r10
    lsls r2, r2, #1
    uxth r9, r2
    asrs r2, r2, #16
    mul r3, r9, r1
    mul r4, r2, r1
    add r10, r4, r3, lsr #16
    uxth r4, r10
    mla r9, r9, r11, r4
    mul r2, r2, r11
    add r10, r2, r10, asr #16
    add r10, r10, r9, asr #16
    bfi r3, r9, #16, #16
    sub r9, r0, r3, lsr #6
    ldr r0, [sp, #48]
    sub r0, r0, r10
    ldr r2, [sp, #64]
    uxth r10, r2
    asrs r2, r2, #16
    mul r3, r10, r1
    muls r1, r2, r1
    add r1, r1, r3, lsr #16
    uxth r4, r1
    mla r10, r10, r11, r4
    mul r2, r2, r11
    add r11, r2, r1, asr #16
    add r11, r11, r10, asr #16
    bfi r3, r10, #16, #16
    sub r10, r0, r3, lsr #6
    ldr r0, [sp, #12]
    sub r0, r0, r11
    ldr r1, [sp, #20]
    uxth r11, r1
    asrs r2, r1, #16
    movw r3, #17408
    mul r4, r11, r3
    mul r5, r2, r3
    add r5, r5, r4, lsr #16
    uxth r6, r5
    movs r7, #15
    mla r11, r11, r7, r6
    muls r2, r7, r2
    add r2, r2, r5, asr #16
    add r2, r2, r11, asr #16
    bfi r4, r11, #16, #16
    add r12, r12, r4, lsr #6
    ldr r4, [sp, #52]
    uxth r11, r4
    add r12, r12, r11, lsl #10
    add r11, r2, r4, asr #16
    add r11, r11, r1, lsl #10
    add lr, r11
    asr r1, r12, #22
    movw r2, #977
    ldr r5, [sp, #4]
    mla r11, r1, r2, r5
    ldr r2, [sp, #8]
    add r1, r2, r1, lsl #6
    ubfx r2, r12, #0, #22
    uxth r12, lr
    asr r5, lr, #16
    mul r6, r12, r3
    mul r4, r5, r3
    add r4, r4, r6, lsr #16
    str r2, [sp, #8]
    uxth r2, r4
    mla r12, r12, r7, r2
    muls r5, r7, r5
    add r4, r5, r4, asr #16
    add r4, r4, r12, asr #16
    bfi r6, r12, #16, #16
    add r11, r11, r6, lsr #6
    add r12, r4, r11, asr #26
    ubfx r11, r11, #0, #26
    lsl r2, r11, #3
    ldr r4, [sp, #0]
    str r2, [r4, #0]
    add r1, r12
    uxth r12, r8
    asr r2, r8, #16
    mul r5, r12, r3
    mul r6, r2, r3
    add r11, r6, r5, lsr #16
    uxth r6, r11
    mla r12, r12, r7, r6
    muls r2, r7, r2
    add r11, r2, r11, asr #16
    add r11, r11, r12, asr #16
    bfi r5, r12, #16, #16
    add r12, r1, r5, lsr #6
    uxth r1, lr
    add r12, r12, r1, lsl #10
    add lr, r11, lr, asr #16
    add lr, lr, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r1, r12, #3
    str r1, [r4, #4]
    ldr r1, [sp, #28]
    add r1, lr
    uxth r12, r9
    asr r2, r9, #16
    mul r5, r12, r3
    mul r6, r2, r3
    add lr, r6, r5, lsr #16
    uxth r11, lr
    mla r12, r12, r7, r11
    muls r2, r7, r2
    add lr, r2, lr, asr #16
    add lr, lr, r12, asr #16
    bfi r5, r12, #16, #16
    add r12, r1, r5, lsr #6
    uxth r11, r8
    add r12, r12, r11, lsl #10
    add lr, lr, r8, asr #16
    add lr, lr, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r1, r12, #3
    str r1, [r4, #8]
    ldr r1, [sp, #32]
    add r1, lr
    uxth r12, r10
    asr r2, r10, #16
    mul r5, r12, r3
    mul r6, r2, r3
    add lr, r6, r5, lsr #16
    uxth r8, lr
    mla r12, r12, r7, r8
    muls r2, r7, r2
    add lr, r2, lr, asr #16
    add lr, lr, r12, asr #16
    bfi r5, r12, #16, #16
    add r12, r1, r5, lsr #6
    uxth r8, r9
    add r12, r12, r8, lsl #10
    add lr, lr, r9, asr #16
    add lr, lr, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r1, r12, #3
    str r1, [r4, #12]
    ldr r1, [sp, #16]
    add r1, lr
    uxth r12, r0
    asrs r2, r0, #16
    mul r5, r12, r3
    mul r6, r2, r3
    add lr, r6, r5, lsr #16
    uxth r8, lr
    mla r12, r12, r7, r8
    muls r2, r7, r2
    add lr, r2, lr, asr #16
    add lr, lr, r12, asr #16
    bfi r5, r12, #16, #16
    add r12, r1, r5, lsr #6
    uxth r8, r10
    add r12, r12, r8, lsl #10
    add lr, lr, r10, asr #16
    add lr, lr, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r1, r12, #3
    str r1, [r4, #16]
    ldr r1, [sp, #72]
    add r1, lr
    ldr r2, [sp, #40]
    uxth r12, r2
    asrs r5, r2, #16
    mul r6, r12, r3
    mul lr, r5, r3
    add lr, lr, r6, lsr #16
    uxth r8, lr
    mla r12, r12, r7, r8
    muls r5, r7, r5
    add lr, r5, lr, asr #16
    add lr, lr, r12, asr #16
    bfi r6, r12, #16, #16
    add r12, r1, r6, lsr #6
    uxth r8, r0
    add r12, r12, r8, lsl #10
    add lr, lr, r0, asr #16
    add lr, lr, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r0, r12, #3
    str r0, [r4, #20]
    ldr r0, [sp, #76]
    add r0, lr
    ldr r1, [sp, #36]
    uxth r12, r1
    asrs r5, r1, #16
    mul r6, r12, r3
    mul lr, r5, r3
    add lr, lr, r6, lsr #16
    uxth r8, lr
    mla r12, r12, r7, r8
    muls r5, r7, r5
    add lr, r5, lr, asr #16
    add lr, lr, r12, asr #16
    bfi r6, r12, #16, #16
    add r12, r0, r6, lsr #6
    uxth r8, r2
    add r12, r12, r8, lsl #10
    add lr, lr, r2, asr #16
    add lr, lr, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r0, r12, #3
    str r0, [r4, #24]
    ldr r0, [sp, #24]
    add r0, lr
    ldr r2, [sp, #44]
    uxth r12, r2
    asrs r5, r2, #16
    mul r6, r12, r3
    mul lr, r5, r3
    add lr, lr, r6, lsr #16
    uxth r8, lr
    mla r12, r12, r7, r8
    muls r5, r7, r5
    add lr, r5, lr, asr #16
    add lr, lr, r12, asr #16
    bfi r6, r12, #16, #16
    add r12, r0, r6, lsr #6
    uxth r8, r1
    add r12, r12, r8, lsl #10
    add lr, lr, r1, asr #16
    add lr, lr, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r0, r12, #3
    str r0, [r4, #28]
    ldr r0, [sp, #60]
    add r0, lr
    ldr r1, [sp, #52]
    uxth r12, r1
    asrs r1, r1, #16
    mul r5, r12, r3
    muls r3, r1, r3
    add lr, r3, r5, lsr #16
    uxth r8, lr
    mla r12, r12, r7, r8
    muls r1, r7, r1
    add lr, r1, lr, asr #16
    add lr, lr, r12, asr #16
    bfi r5, r12, #16, #16
    add r12, r0, r5, lsr #6
    uxth r8, r2
    add r12, r12, r8, lsl #10
    add lr, lr, r2, asr #16
    add lr, lr, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r0, r12, #3
    str r0, [r4, #32]
    ldr r0, [sp, #8]
    add r0, lr
    lsls r0, r0, #3
    str r0, [r4, #36]
    add sp, sp, #96
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size msecp_m3_10x26_sqr, . - msecp_m3_10x26_sqr

// r = a + b
.section MSECP_COLD_CODE(msecp_m3_10x26_add), "ax", %progbits
.global msecp_m3_10x26_add
.type msecp_m3_10x26_add, %function
.balign 4
msecp_m3_10x26_add:
    push {r4, r5, r6, r7, r8, r9, r11, lr}
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    ldr r4, [r1, #4]
    ldr r5, [r2, #4]
    ldr r6, [r1, #8]
    ldr r8, [r2, #8]
    ldr r11, [r1, #12]
    ldr r7, [r2, #12]
    ldr lr, [r1, #16]
    ldr r9, [r2, #16]
    add r3, r12
    add r4, r5
    add r6, r8
    add r11, r7
    add lr, r9
    ldr r12, [r1, #20]
    ldr r5, [r2, #20]
    ldr r8, [r1, #24]
    ldr r7, [r2, #24]
    ldr r9, [r1, #28]
    add r12, r5
    add r8, r7
    ldr r5, [r2, #28]
    ldr r7, [r1, #32]
    add r9, r5
    ldr r5, [r2, #32]
    add r7, r5
    ldr r5, [r1, #36]
    ldr r1, [r2, #36]
    add r5, r1
    asrs r1, r5, #25
    movw r2, #65528
    movt r2, #511
    ands r5, r5, r2
    movw r2, #7816
    mla r2, r1, r2, r3
    add r4, r4, r1, lsl #9
    movw r1, #65528
    movt r1, #8191
    and r3, r2, r1
    str r3, [r0, #0]
    asrs r2, r2, #29
    add r4, r4, r2, lsl #3
    and r2, r4, r1
    str r2, [r0, #4]
    asrs r4, r4, #29
    add r6, r6, r4, lsl #3
    and r2, r6, r1
    str r2, [r0, #8]
    asrs r6, r6, #29
    add r11, r11, r6, lsl #3
    and r2, r11, r1
    str r2, [r0, #12]
    asr r11, r11, #29
    add lr, lr, r11, lsl #3
    and r2, lr, r1
    str r2, [r0, #16]
    asr lr, lr, #29
    add r12, r12, lr, lsl #3
    and r2, r12, r1
    str r2, [r0, #20]
    asr r12, r12, #29
    add r8, r8, r12, lsl #3
    and r2, r8, r1
    str r2, [r0, #24]
    asr r8, r8, #29
    add r9, r9, r8, lsl #3
    and r2, r9, r1
    str r2, [r0, #28]
    asr r9, r9, #29
    add r7, r7, r9, lsl #3
    ands r1, r1, r7
    str r1, [r0, #32]
    asrs r7, r7, #29
    add r5, r5, r7, lsl #3
    str r5, [r0, #36]
    pop {r4, r5, r6, r7, r8, r9, r11, pc}
.size msecp_m3_10x26_add, . - msecp_m3_10x26_add

// r = a − b
.section MSECP_COLD_CODE(msecp_m3_10x26_sub), "ax", %progbits
.global msecp_m3_10x26_sub
.type msecp_m3_10x26_sub, %function
.balign 4
msecp_m3_10x26_sub:
    push {r4, r5, r6, r7, r8, r9, r11, lr}
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    ldr r4, [r1, #4]
    ldr r5, [r2, #4]
    ldr r6, [r1, #8]
    ldr r8, [r2, #8]
    ldr r11, [r1, #12]
    ldr r7, [r2, #12]
    ldr lr, [r1, #16]
    ldr r9, [r2, #16]
    sub r3, r3, r12
    subs r4, r4, r5
    sub r6, r6, r8
    sub r11, r11, r7
    sub lr, lr, r9
    ldr r12, [r1, #20]
    ldr r5, [r2, #20]
    ldr r8, [r1, #24]
    ldr r7, [r2, #24]
    ldr r9, [r1, #28]
    sub r12, r12, r5
    sub r8, r8, r7
    ldr r5, [r2, #28]
    ldr r7, [r1, #32]
    sub r9, r9, r5
    ldr r5, [r2, #32]
    subs r7, r7, r5
    ldr r5, [r1, #36]
    ldr r1, [r2, #36]
    subs r5, r5, r1
    asrs r1, r5, #25
    movw r2, #65528
    movt r2, #511
    ands r5, r5, r2
    movw r2, #7816
    mla r2, r1, r2, r3
    add r4, r4, r1, lsl #9
    movw r1, #65528
    movt r1, #8191
    and r3, r2, r1
    str r3, [r0, #0]
    asrs r2, r2, #29
    add r4, r4, r2, lsl #3
    and r2, r4, r1
    str r2, [r0, #4]
    asrs r4, r4, #29
    add r6, r6, r4, lsl #3
    and r2, r6, r1
    str r2, [r0, #8]
    asrs r6, r6, #29
    add r11, r11, r6, lsl #3
    and r2, r11, r1
    str r2, [r0, #12]
    asr r11, r11, #29
    add lr, lr, r11, lsl #3
    and r2, lr, r1
    str r2, [r0, #16]
    asr lr, lr, #29
    add r12, r12, lr, lsl #3
    and r2, r12, r1
    str r2, [r0, #20]
    asr r12, r12, #29
    add r8, r8, r12, lsl #3
    and r2, r8, r1
    str r2, [r0, #24]
    asr r8, r8, #29
    add r9, r9, r8, lsl #3
    and r2, r9, r1
    str r2, [r0, #28]
    asr r9, r9, #29
    add r7, r7, r9, lsl #3
    ands r1, r1, r7
    str r1, [r0, #32]
    asrs r7, r7, #29
    add r5, r5, r7, lsl #3
    str r5, [r0, #36]
    pop {r4, r5, r6, r7, r8, r9, r11, pc}
.size msecp_m3_10x26_sub, . - msecp_m3_10x26_sub

// r = a
.section MSECP_COLD_CODE(msecp_m3_10x26_unpack), "ax", %progbits
.global msecp_m3_10x26_unpack
.type msecp_m3_10x26_unpack, %function
.balign 4
msecp_m3_10x26_unpack:
    push {r4, r5, r6, r7, r8, r11, lr}
    ldr r2, [r1, #0]
    ldr r3, [r1, #4]
    ldr r12, [r1, #8]
    ubfx r4, r2, #0, #26
    lsls r4, r4, #3
    lsrs r2, r2, #26
    lsls r2, r2, #3
    ubfx r5, r3, #0, #20
    add r2, r2, r5, lsl #9
    lsrs r3, r3, #20
    lsls r3, r3, #3
    ubfx r5, r12, #0, #14
    add r3, r3, r5, lsl #15
    lsr r12, r12, #14
    lsl r12, r12, #3
    ldr r5, [r1, #12]
    ldr r6, [r1, #16]
    ubfx r8, r5, #0, #8
    add r12, r12, r8, lsl #21
    lsrs r5, r5, #8
    lsls r5, r5, #3
    ubfx r8, r6, #0, #2
    add r5, r5, r8, lsl #27
    ubfx r8, r6, #2, #26
    lsl r8, r8, #3
    lsrs r6, r6, #28
    lsls r6, r6, #3
    ldr r11, [r1, #20]
    ldr r7, [r1, #24]
    ldr lr, [r1, #28]
    ubfx r1, r11, #0, #22
    add r6, r6, r1, lsl #7
    lsr r11, r11, #22
    lsl r11, r11, #3
    uxth r1, r7
    add r11, r11, r1, lsl #13
    lsrs r7, r7, #16
    lsls r7, r7, #3
    ubfx r1, lr, #0, #10
    add r7, r7, r1, lsl #19
    lsr lr, lr, #10
    lsl lr, lr, #3
    str r4, [r0, #0]
    str r2, [r0, #4]
    str r3, [r0, #8]
    str r12, [r0, #12]
    str r5, [r0, #16]
    str r8, [r0, #20]
    str r6, [r0, #24]
    str r11, [r0, #28]
    str r7, [r0, #32]
    str lr, [r0, #36]
    pop {r4, r5, r6, r7, r8, r11, pc}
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
    add r12, r4, r12, asr #26
    ubfx r4, r12, #0, #26
    asrs r5, r5, #3
    add r12, r5, r12, asr #26
    ubfx r5, r12, #0, #26
    asrs r6, r6, #3
    add r12, r6, r12, asr #26
    ubfx r6, r12, #0, #26
    ldr lr, [r1, #16]
    ldr r8, [r1, #20]
    ldr r9, [r1, #24]
    ldr r10, [r1, #28]
    ldr r11, [r1, #32]
    asr lr, lr, #3
    add r12, lr, r12, asr #26
    ubfx lr, r12, #0, #26
    asr r8, r8, #3
    add r12, r8, r12, asr #26
    ubfx r8, r12, #0, #26
    asr r9, r9, #3
    add r12, r9, r12, asr #26
    ubfx r9, r12, #0, #26
    asr r10, r10, #3
    add r12, r10, r12, asr #26
    ubfx r10, r12, #0, #26
    asr r11, r11, #3
    add r12, r11, r12, asr #26
    ubfx r11, r12, #0, #26
    sub r2, r2, r7, lsl #22
    add r12, r2, r12, asr #26
    add r3, r3, r4, lsl #26
    lsrs r4, r4, #6
    add r4, r4, r5, lsl #20
    lsrs r5, r5, #12
    add r5, r5, r6, lsl #14
    lsrs r6, r6, #18
    add r6, r6, lr, lsl #8
    lsr lr, lr, #24
    add lr, lr, r8, lsl #2
    add r1, lr, r9, lsl #28
    lsr r9, r9, #4
    add r2, r9, r10, lsl #22
    lsr r10, r10, #10
    add r7, r10, r11, lsl #16
    lsr r11, r11, #16
    add r11, r11, r12, lsl #10
    str r3, [r0, #0]
    str r4, [r0, #4]
    str r5, [r0, #8]
    str r6, [r0, #12]
    str r1, [r0, #16]
    str r2, [r0, #20]
    str r7, [r0, #24]
    str r11, [r0, #28]
    lsr r12, r12, #22
    mov r0, r12
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size msecp_m3_10x26_pack, . - msecp_m3_10x26_pack

// r = a·b
.section MSECP_COLD_CODE(msecp_m3_10x26_mul_var), "ax", %progbits
.global msecp_m3_10x26_mul_var
.type msecp_m3_10x26_mul_var, %function
.balign 4
msecp_m3_10x26_mul_var:
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, sp, #84
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr r5, [r2, #4]
    ldr r6, [r2, #0]
    ldr r7, [r1, #8]
    ldr r12, [r2, #8]
    ldr lr, [r1, #12]
    ldr r8, [r2, #12]
    ldr r9, [r1, #16]
    ldr r10, [r2, #16]
    sub r11, r3, r4
    str r0, [sp, #0]
    subs r0, r5, r6
    smull r11, r0, r11, r0
    str r2, [sp, #4]
    subs r2, r3, r7
    str r1, [sp, #8]
    sub r1, r12, r6
    smull r1, r2, r2, r1
    add r0, r0, r1, lsr #6
    sub r1, r3, lr
    str r0, [sp, #12]
    sub r0, r8, r6
    smull r0, r1, r1, r0
    add r0, r2, r0, lsr #6
    sub r2, r3, r9
    sub r3, r10, r6
    smull r2, r3, r2, r3
    add r1, r1, r2, lsr #6
    subs r2, r4, r7
    sub r6, r12, r5
    smull r2, r6, r2, r6
    add r0, r0, r2, lsr #6
    add r1, r6
    sub r2, r4, lr
    sub r6, r8, r5
    smull r2, r6, r2, r6
    add r1, r1, r2, lsr #6
    add r3, r6
    sub r2, r4, r9
    sub r6, r10, r5
    smull r2, r6, r2, r6
    add r2, r3, r2, lsr #6
    sub r3, r7, lr
    str r1, [sp, #16]
    sub r1, r8, r12
    smull r1, r3, r3, r1
    add r1, r2, r1, lsr #6
    add r6, r3
    sub r2, r7, r9
    sub r3, r10, r12
    smull r2, r3, r2, r3
    add r2, r6, r2, lsr #6
    sub r6, lr, r9
    sub r9, r10, r8
    smull r9, r6, r6, r9
    add r9, r3, r9, lsr #6
    str r0, [sp, #20]
    ldr r3, [sp, #8]
    ldr r10, [r3, #0]
    ldr r3, [sp, #4]
    ldr r0, [r3, #0]
    smull r0, r10, r10, r0
    lsrs r0, r0, #6
    smull r5, r4, r4, r5
    add r10, r10, r5, lsr #6
    add r10, r0
    smull r5, r12, r7, r12
    add r4, r4, r5, lsr #6
    add r4, r10
    smull r5, r8, lr, r8
    add r12, r12, r5, lsr #6
    add r12, r4
    ldr r5, [sp, #8]
    ldr lr, [r5, #16]
    ldr r7, [r3, #16]
    smull r7, lr, lr, r7
    add r8, r8, r7, lsr #6
    add r8, r12
    add r7, lr, r8
    str r0, [sp, #24]
    subs r0, r7, r0
    add r0, r1
    sub r1, r7, r10
    add r2, r1
    add r1, r10, r11, lsr #6
    sub r10, r7, r4
    add r9, r10
    str r1, [sp, #28]
    str r0, [sp, #32]
    ldr r10, [sp, #12]
    ldr r11, [sp, #20]
    ldr r1, [sp, #16]
    ldr r0, [r5, #20]
    add r4, r10
    sub r7, r7, r12
    add r6, r7
    add r7, r11, r12
    add r1, r8
    str r4, [sp, #16]
    str r7, [sp, #20]
    str r1, [sp, #12]
    ldr r12, [r5, #24]
    ldr r8, [r3, #24]
    ldr r10, [r3, #20]
    ldr r11, [r5, #28]
    ldr r4, [r3, #28]
    ldr r7, [r5, #32]
    ldr r1, [r3, #32]
    sub r12, r0, r12
    sub r8, r8, r10
    smull r12, r8, r12, r8
    add r2, r2, r12, lsr #6
    add r9, r8
    sub r12, r0, r11
    sub r8, r4, r10
    smull r12, r8, r12, r8
    add r12, r9, r12, lsr #6
    add r6, r8
    sub r8, r0, r7
    sub r9, r1, r10
    smull r8, r9, r8, r9
    add r8, r6, r8, lsr #6
    add lr, r9
    str r12, [sp, #36]
    str r2, [sp, #40]
    ldr r6, [r5, #36]
    ldr r9, [r3, #36]
    ldr r12, [r5, #24]
    ldr r2, [r3, #24]
    subs r3, r0, r6
    sub r5, r9, r10
    smull r3, r5, r3, r5
    add lr, lr, r3, lsr #6
    sub r3, r12, r11
    subs r0, r4, r2
    smull r0, r3, r3, r0
    add r0, r8, r0, lsr #6
    add lr, r3
    sub r3, r12, r7
    sub r8, r1, r2
    smull r8, r3, r3, r8
    add lr, lr, r8, lsr #6
    add r5, r3
    sub r3, r12, r6
    sub r8, r9, r2
    smull r8, r3, r3, r8
    add r8, r5, r8, lsr #6
    sub r5, r11, r7
    str lr, [sp, #44]
    sub lr, r1, r4
    smull lr, r5, r5, lr
    add lr, r8, lr, lsr #6
    add r3, r5
    sub r5, r11, r6
    sub r8, r9, r4
    smull r8, r5, r5, r8
    add r8, r3, r8, lsr #6
    subs r3, r7, r6
    sub r6, r9, r1
    smull r3, r6, r3, r6
    add r3, r5, r3, lsr #6
    str r0, [sp, #48]
    ldr r5, [sp, #8]
    ldr r9, [r5, #20]
    ldr r0, [r5, #36]
    smull r10, r5, r9, r10
    lsr r10, r10, #6
    smull r2, r12, r12, r2
    add r2, r5, r2, lsr #6
    add r2, r10
    smull r5, r4, r11, r4
    add r12, r12, r5, lsr #6
    add r12, r2
    smull r5, r1, r7, r1
    add r4, r4, r5, lsr #6
    add r4, r12
    ldr r5, [sp, #4]
    ldr r7, [r5, #36]
    ldr r11, [sp, #32]
    ldr r9, [sp, #40]
    smull r7, r5, r0, r7
    add r1, r1, r7, lsr #6
    add r1, r4
    adds r7, r5, r1
    sub r0, r7, r10
    add r0, lr
    add r11, r10
    sub lr, r7, r2
    add lr, r8
    add r9, r2
    sub r2, r7, r12
    add r2, r3
    ldr r3, [sp, #36]
    ldr r8, [sp, #48]
    ldr r10, [sp, #44]
    add r3, r12
    subs r7, r7, r4
    add r6, r7
    add r8, r4
    add r10, r1
    add r1, r5, r10
    add r4, r6, r8
    adds r7, r2, r3
    add r12, lr, r9
    str r2, [sp, #44]
    add r2, r0, r11
    str lr, [sp, #48]
    str r0, [sp, #36]
    str r6, [sp, #40]
    str r5, [sp, #32]
    str r1, [sp, #52]
    ldr lr, [sp, #12]
    ldr r0, [sp, #20]
    ldr r6, [sp, #16]
    ldr r5, [sp, #28]
    ldr r1, [sp, #24]
    add r10, lr
    add r8, r0
    add r3, r6
    add r9, r5
    add r11, r1
    str r11, [sp, #56]
    str r4, [sp, #60]
    str r7, [sp, #64]
    str r12, [sp, #68]
    str r2, [sp, #72]
    str r10, [sp, #76]
    ldr lr, [sp, #8]
    ldr r0, [lr, #0]
    ldr r6, [lr, #20]
    ldr r5, [lr, #4]
    ldr r1, [lr, #24]
    ldr r11, [lr, #8]
    ldr r4, [lr, #28]
    ldr r7, [lr, #12]
    ldr r12, [lr, #32]
    ldr r2, [lr, #16]
    ldr r10, [lr, #36]
    subs r0, r0, r6
    subs r5, r5, r1
    sub r11, r11, r4
    sub r7, r7, r12
    sub r2, r2, r10
    ldr r1, [sp, #4]
    ldr r4, [r1, #0]
    ldr r6, [r1, #20]
    ldr r12, [r1, #4]
    ldr lr, [r1, #24]
    ldr r10, [r1, #8]
    subs r4, r4, r6
    sub r12, r12, lr
    ldr r6, [r1, #28]
    ldr lr, [r1, #12]
    sub r10, r10, r6
    ldr r6, [r1, #32]
    sub lr, lr, r6
    str r2, [sp, #8]
    ldr r6, [r1, #16]
    ldr r2, [r1, #36]
    subs r6, r6, r2
    subs r1, r0, r5
    sub r2, r12, r4
    smull r1, r2, r1, r2
    sub r1, r9, r1, lsr #6
    subs r3, r3, r2
    sub r2, r0, r11
    sub r9, r10, r4
    smull r9, r2, r2, r9
    sub r3, r3, r9, lsr #6
    sub r8, r8, r2
    subs r2, r0, r7
    sub r9, lr, r4
    smull r9, r2, r2, r9
    sub r8, r8, r9, lsr #6
    str r3, [sp, #4]
    str r1, [sp, #80]
    ldr r9, [sp, #76]
    ldr r3, [sp, #8]
    ldr r1, [sp, #72]
    sub r9, r9, r2
    subs r2, r0, r3
    subs r3, r6, r4
    smull r2, r3, r2, r3
    sub r9, r9, r2, lsr #6
    subs r1, r1, r3
    sub r2, r5, r11
    sub r3, r10, r12
    smull r2, r3, r2, r3
    sub r2, r8, r2, lsr #6
    sub r9, r9, r3
    subs r3, r5, r7
    sub r8, lr, r12
    smull r8, r3, r3, r8
    sub r8, r9, r8, lsr #6
    subs r1, r1, r3
    str r8, [sp, #72]
    ldr r3, [sp, #8]
    ldr r9, [sp, #68]
    sub r8, r5, r3
    str r2, [sp, #76]
    sub r2, r6, r12
    smull r8, r2, r8, r2
    sub r8, r1, r8, lsr #6
    sub r9, r9, r2
    sub r1, r11, r7
    sub r2, lr, r10
    smull r1, r2, r1, r2
    sub r8, r8, r1, lsr #6
    sub r9, r9, r2
    sub r1, r11, r3
    sub r2, r6, r10
    smull r1, r2, r1, r2
    sub r1, r9, r1, lsr #6
    str r1, [sp, #68]
    ldr r9, [sp, #64]
    ldr r1, [sp, #60]
    sub r9, r9, r2
    subs r2, r7, r3
    sub r3, r6, lr
    smull r2, r3, r2, r3
    sub r9, r9, r2, lsr #6
    subs r1, r1, r3
    smull r0, r4, r0, r4
    lsrs r0, r0, #6
    smull r12, r5, r5, r12
    add r12, r4, r12, lsr #6
    add r12, r0
    smull r10, r11, r11, r10
    add r10, r5, r10, lsr #6
    add r10, r12
    smull lr, r7, r7, lr
    add lr, r11, lr, lsr #6
    add lr, r10
    ldr r2, [sp, #8]
    ldr r3, [sp, #56]
    ldr r4, [sp, #68]
    ldr r5, [sp, #80]
    ldr r11, [sp, #4]
    smull r2, r6, r2, r6
    add r2, r7, r2, lsr #6
    add r2, lr
    adds r7, r6, r2
    sub r11, r7, r0
    sub r8, r8, r11
    subs r0, r3, r0
    sub r3, r7, r12
    subs r4, r4, r3
    sub r5, r5, r12
    sub r3, r7, r10
    sub r3, r9, r3
    str r5, [sp, #80]
    str r0, [sp, #68]
    str r3, [sp, #56]
    ldr r12, [sp, #4]
    ldr r9, [sp, #76]
    ldr r11, [sp, #52]
    ldr r5, [sp, #72]
    ldr r0, [sp, #32]
    ldr r3, [sp, #40]
    sub r12, r12, r10
    sub r7, r7, lr
    subs r1, r1, r7
    sub r9, r9, lr
    sub r11, r11, r6
    subs r5, r5, r2
    movw r2, #17408
    movt r2, #15
    smull lr, r10, r0, r2
    add lr, r5, lr, lsr #6
    uxth r5, r3
    add lr, lr, r5, lsl #10
    add r10, r10, r3, asr #16
    add r10, r10, r0, lsl #10
    add r8, r10
    asr r0, lr, #22
    movw r5, #977
    ldr r6, [sp, #24]
    ldr r7, [sp, #28]
    ldr r10, [sp, #0]
    mla r5, r0, r5, r6
    add r0, r7, r0, lsl #6
    ubfx lr, lr, #0, #22
    smull r6, r7, r8, r2
    add r5, r5, r6, lsr #6
    add r7, r7, r5, asr #26
    ubfx r5, r5, #0, #26
    lsls r5, r5, #3
    str r5, [r10, #0]
    add r0, r7
    smull r5, r6, r4, r2
    add r0, r0, r5, lsr #6
    uxth r5, r8
    add r0, r0, r5, lsl #10
    add r8, r6, r8, asr #16
    add r8, r8, r0, asr #26
    ubfx r0, r0, #0, #26
    lsls r0, r0, #3
    str r0, [r10, #4]
    ldr r0, [sp, #16]
    ldr r5, [sp, #56]
    ldr r6, [sp, #20]
    add r0, r8
    smull r8, r7, r5, r2
    add r8, r0, r8, lsr #6
    uxth r0, r4
    add r8, r8, r0, lsl #10
    add r4, r7, r4, asr #16
    add r4, r4, r8, asr #26
    ubfx r8, r8, #0, #26
    lsl r0, r8, #3
    str r0, [r10, #8]
    add r6, r4
    smull r8, r0, r1, r2
    add r8, r6, r8, lsr #6
    uxth r4, r5
    add r8, r8, r4, lsl #10
    add r0, r0, r5, asr #16
    add r0, r0, r8, asr #26
    ubfx r8, r8, #0, #26
    lsl r4, r8, #3
    str r4, [r10, #12]
    ldr r4, [sp, #12]
    ldr r5, [sp, #68]
    ldr r6, [sp, #36]
    add r4, r0
    smull r8, r0, r11, r2
    add r8, r4, r8, lsr #6
    uxth r4, r1
    add r8, r8, r4, lsl #10
    add r0, r0, r1, asr #16
    add r0, r0, r8, asr #26
    ubfx r8, r8, #0, #26
    lsl r1, r8, #3
    str r1, [r10, #16]
    add r5, r0
    smull r8, r0, r6, r2
    add r8, r5, r8, lsr #6
    uxth r1, r11
    add r8, r8, r1, lsl #10
    add r11, r0, r11, asr #16
    add r11, r11, r8, asr #26
    ubfx r8, r8, #0, #26
    lsl r0, r8, #3
    str r0, [r10, #20]
    ldr r0, [sp, #80]
    ldr r1, [sp, #48]
    ldr r4, [sp, #44]
    add r0, r11
    smull r8, r11, r1, r2
    add r8, r0, r8, lsr #6
    uxth r0, r6
    add r8, r8, r0, lsl #10
    add r11, r11, r6, asr #16
    add r11, r11, r8, asr #26
    ubfx r8, r8, #0, #26
    lsl r0, r8, #3
    str r0, [r10, #24]
    add r12, r11
    smull r8, r11, r4, r2
    add r12, r12, r8, lsr #6
    uxth r8, r1
    add r12, r12, r8, lsl #10
    add r11, r11, r1, asr #16
    add r11, r11, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r0, r12, #3
    str r0, [r10, #28]
    add r9, r11
    smull r12, r8, r3, r2
    add r12, r9, r12, lsr #6
    uxth r9, r4
    add r12, r12, r9, lsl #10
    add r8, r8, r4, asr #16
    add r8, r8, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r0, r12, #3
    str r0, [r10, #32]
    add lr, r8
    lsl r0, lr, #3
    str r0, [r10, #36]
    add sp, sp, #84
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size msecp_m3_10x26_mul_var, . - msecp_m3_10x26_mul_var

// r = a²
.section MSECP_COLD_CODE(msecp_m3_10x26_sqr_var), "ax", %progbits
.global msecp_m3_10x26_sqr_var
.type msecp_m3_10x26_sqr_var, %function
.balign 4
msecp_m3_10x26_sqr_var:
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, sp, #64
    ldr r2, [r1, #0]
    ldr r3, [r1, #4]
    ldr r4, [r1, #8]
    ldr r5, [r1, #12]
    ldr r6, [r1, #16]
    smull r12, lr, r2, r2
    lsr r12, r12, #6
    lsls r7, r2, #1
    smull r8, r9, r7, r3
    add lr, lr, r8, lsr #6
    smull r8, r10, r7, r4
    add r8, r9, r8, lsr #6
    smull r9, r11, r7, r5
    add r9, r10, r9, lsr #6
    smull r10, r7, r7, r6
    add r10, r11, r10, lsr #6
    smull r11, r2, r3, r3
    add r8, r8, r11, lsr #6
    add r9, r2
    lsls r2, r3, #1
    smull r11, r3, r2, r4
    add r9, r9, r11, lsr #6
    add r10, r3
    smull r11, r3, r2, r5
    add r10, r10, r11, lsr #6
    add r7, r3
    smull r11, r2, r2, r6
    add r11, r7, r11, lsr #6
    smull r3, r7, r4, r4
    add r3, r10, r3, lsr #6
    add r11, r7
    lsls r7, r4, #1
    smull r10, r4, r7, r5
    add r10, r11, r10, lsr #6
    add r2, r4
    smull r11, r7, r7, r6
    add r11, r2, r11, lsr #6
    smull r2, r4, r5, r5
    add r11, r11, r2, lsr #6
    add r7, r4
    lsls r2, r5, #1
    smull r2, r4, r2, r6
    add r2, r7, r2, lsr #6
    smull r7, r6, r6, r6
    add r4, r4, r7, lsr #6
    str r0, [sp, #0]
    str r12, [sp, #4]
    str lr, [sp, #8]
    str r1, [sp, #12]
    str r8, [sp, #16]
    ldr r7, [r1, #20]
    ldr r5, [r1, #24]
    ldr r0, [r1, #28]
    ldr r12, [r1, #32]
    ldr lr, [r1, #36]
    smull r1, r8, r7, r7
    add r10, r10, r1, lsr #6
    add r11, r8
    lsls r1, r7, #1
    smull r8, r7, r1, r5
    add r8, r11, r8, lsr #6
    add r2, r7
    smull r11, r7, r1, r0
    add r11, r2, r11, lsr #6
    add r4, r7
    smull r2, r7, r1, r12
    add r2, r4, r2, lsr #6
    add r6, r7
    smull r1, r4, r1, lr
    add r1, r6, r1, lsr #6
    smull r6, r7, r5, r5
    add r11, r11, r6, lsr #6
    add r2, r7
    lsls r6, r5, #1
    smull r7, r5, r6, r0
    add r2, r2, r7, lsr #6
    add r1, r5
    smull r5, r7, r6, r12
    add r1, r1, r5, lsr #6
    add r4, r7
    smull r6, r5, r6, lr
    add r4, r4, r6, lsr #6
    smull r6, r7, r0, r0
    add r1, r1, r6, lsr #6
    add r4, r7
    lsls r6, r0, #1
    smull r7, r0, r6, r12
    add r4, r4, r7, lsr #6
    add r5, r0
    smull r6, r0, r6, lr
    add r5, r5, r6, lsr #6
    smull r6, r7, r12, r12
    add r5, r5, r6, lsr #6
    add r0, r7
    lsl r6, r12, #1
    smull r6, r7, r6, lr
    add r0, r0, r6, lsr #6
    smull r6, lr, lr, lr
    add r6, r7, r6, lsr #6
    add r7, lr, r1
    str r6, [sp, #20]
    add r6, r2
    str r0, [sp, #24]
    add r0, r11
    str r5, [sp, #28]
    add r5, r8
    str r4, [sp, #32]
    add r4, r10
    add r1, r3
    add r2, r9
    str r3, [sp, #36]
    str r9, [sp, #40]
    str lr, [sp, #44]
    ldr r3, [sp, #16]
    ldr r9, [sp, #8]
    ldr lr, [sp, #4]
    add r11, r3
    add r8, r9
    add r10, lr
    str r7, [sp, #48]
    str r6, [sp, #52]
    str r0, [sp, #56]
    str r5, [sp, #60]
    ldr r3, [sp, #12]
    ldr r9, [r3, #0]
    ldr lr, [r3, #20]
    ldr r7, [r3, #4]
    ldr r6, [r3, #24]
    ldr r0, [r3, #8]
    ldr r5, [r3, #28]
    sub r9, r9, lr
    subs r7, r7, r6
    subs r0, r0, r5
    ldr r5, [r3, #12]
    ldr r6, [r3, #16]
    ldr lr, [r3, #36]
    sub r5, r5, r12
    sub r6, r6, lr
    smull r12, lr, r9, r9
    sub r12, r10, r12, lsr #6
    sub r8, r8, lr
    lsl r9, r9, #1
    smull lr, r10, r9, r7
    sub r3, r8, lr, lsr #6
    sub r11, r11, r10
    smull lr, r8, r9, r0
    sub lr, r11, lr, lsr #6
    sub r2, r2, r8
    smull r8, r10, r9, r5
    sub r8, r2, r8, lsr #6
    sub r1, r1, r10
    smull r9, r10, r9, r6
    sub r9, r1, r9, lsr #6
    sub r4, r4, r10
    smull r10, r11, r7, r7
    sub r1, lr, r10, lsr #6
    sub r8, r8, r11
    lsls r7, r7, #1
    smull lr, r10, r7, r0
    sub r2, r8, lr, lsr #6
    sub r9, r9, r10
    smull lr, r8, r7, r5
    sub lr, r9, lr, lsr #6
    sub r4, r4, r8
    smull r8, r9, r7, r6
    sub r8, r4, r8, lsr #6
    ldr r4, [sp, #60]
    ldr r7, [sp, #56]
    sub r4, r4, r9
    smull r9, r10, r0, r0
    sub lr, lr, r9, lsr #6
    sub r8, r8, r10
    lsls r0, r0, #1
    smull r9, r10, r0, r5
    sub r8, r8, r9, lsr #6
    sub r4, r4, r10
    smull r9, r10, r0, r6
    sub r9, r4, r9, lsr #6
    sub r7, r7, r10
    smull r10, r11, r5, r5
    sub r9, r9, r10, lsr #6
    sub r7, r7, r11
    lsls r5, r5, #1
    smull r10, r11, r5, r6
    sub r10, r7, r10, lsr #6
    str r2, [sp, #56]
    str r1, [sp, #60]
    ldr r0, [sp, #52]
    ldr r4, [sp, #48]
    ldr r5, [sp, #44]
    ldr r7, [sp, #20]
    ldr r2, [sp, #4]
    ldr r1, [sp, #8]
    sub r0, r0, r11
    smull r11, r6, r6, r6
    sub r11, r0, r11, lsr #6
    subs r4, r4, r6
    movw r0, #17408
    movt r0, #15
    str r3, [sp, #48]
    smull r6, r3, r5, r0
    add lr, lr, r6, lsr #6
    uxth r6, r7
    add lr, lr, r6, lsl #10
    add r3, r3, r7, asr #16
    add r3, r3, r5, lsl #10
    add r8, r3
    asr r3, lr, #22
    movw r5, #977
    mla r2, r3, r5, r2
    add r1, r1, r3, lsl #6
    ubfx lr, lr, #0, #22
    smull r3, r5, r8, r0
    add r2, r2, r3, lsr #6
    add r5, r5, r2, asr #26
    ubfx r2, r2, #0, #26
    lsls r2, r2, #3
    ldr r3, [sp, #0]
    ldr r6, [sp, #16]
    str r2, [r3, #0]
    add r1, r5
    smull r2, r5, r9, r0
    add r1, r1, r2, lsr #6
    uxth r2, r8
    add r1, r1, r2, lsl #10
    add r8, r5, r8, asr #16
    add r8, r8, r1, asr #26
    ubfx r1, r1, #0, #26
    lsls r1, r1, #3
    str r1, [r3, #4]
    add r6, r8
    smull r8, r1, r10, r0
    add r8, r6, r8, lsr #6
    uxth r2, r9
    add r8, r8, r2, lsl #10
    add r9, r1, r9, asr #16
    add r9, r9, r8, asr #26
    ubfx r8, r8, #0, #26
    lsl r1, r8, #3
    str r1, [r3, #8]
    ldr r1, [sp, #40]
    ldr r2, [sp, #36]
    add r1, r9
    smull r8, r9, r11, r0
    add r8, r1, r8, lsr #6
    uxth r1, r10
    add r8, r8, r1, lsl #10
    add r9, r9, r10, asr #16
    add r9, r9, r8, asr #26
    ubfx r8, r8, #0, #26
    lsl r1, r8, #3
    str r1, [r3, #12]
    add r2, r9
    smull r8, r9, r4, r0
    add r8, r2, r8, lsr #6
    uxth r10, r11
    add r8, r8, r10, lsl #10
    add r9, r9, r11, asr #16
    add r9, r9, r8, asr #26
    ubfx r8, r8, #0, #26
    lsl r1, r8, #3
    str r1, [r3, #16]
    add r12, r9
    ldr r1, [sp, #32]
    ldr r2, [sp, #48]
    ldr r5, [sp, #28]
    smull r8, r9, r1, r0
    add r12, r12, r8, lsr #6
    uxth r8, r4
    add r12, r12, r8, lsl #10
    add r9, r9, r4, asr #16
    add r9, r9, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r4, r12, #3
    str r4, [r3, #20]
    add r2, r9
    smull r12, r8, r5, r0
    add r12, r2, r12, lsr #6
    uxth r9, r1
    add r12, r12, r9, lsl #10
    add r8, r8, r1, asr #16
    add r8, r8, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r1, r12, #3
    str r1, [r3, #24]
    ldr r1, [sp, #60]
    ldr r2, [sp, #24]
    ldr r4, [sp, #56]
    add r1, r8
    smull r12, r8, r2, r0
    add r12, r1, r12, lsr #6
    uxth r9, r5
    add r12, r12, r9, lsl #10
    add r8, r8, r5, asr #16
    add r8, r8, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r1, r12, #3
    str r1, [r3, #28]
    add r4, r8
    smull r12, r8, r7, r0
    add r12, r4, r12, lsr #6
    uxth r9, r2
    add r12, r12, r9, lsl #10
    add r8, r8, r2, asr #16
    add r8, r8, r12, asr #26
    ubfx r12, r12, #0, #26
    lsl r0, r12, #3
    str r0, [r3, #32]
    add lr, r8
    lsl r0, lr, #3
    str r0, [r3, #36]
    add sp, sp, #64
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size msecp_m3_10x26_sqr_var, . - msecp_m3_10x26_sqr_var
#endif

// r + 2^256·result = a + b
.section MSECP_COLD_CODE(msecp_m3_words_add), "ax", %progbits
.global msecp_m3_words_add
.type msecp_m3_words_add, %function
.balign 4
msecp_m3_words_add:
    push {r4, r5}
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    ldr r4, [r1, #4]
    ldr r5, [r2, #4]
    adds r3, r3, r12
    str r3, [r0, #0]
    adcs r4, r4, r5
    str r4, [r0, #4]
    ldr r3, [r1, #8]
    ldr r12, [r2, #8]
    ldr r4, [r1, #12]
    ldr r5, [r2, #12]
    adcs r3, r3, r12
    str r3, [r0, #8]
    adcs r4, r4, r5
    str r4, [r0, #12]
    ldr r3, [r1, #16]
    ldr r12, [r2, #16]
    ldr r4, [r1, #20]
    ldr r5, [r2, #20]
    adcs r3, r3, r12
    str r3, [r0, #16]
    adcs r4, r4, r5
    str r4, [r0, #20]
    ldr r3, [r1, #24]
    ldr r12, [r2, #24]
    ldr r4, [r1, #28]
    ldr r5, [r2, #28]
    adcs r3, r3, r12
    str r3, [r0, #24]
    adcs r4, r4, r5
    str r4, [r0, #28]
    movs r0, #0
    adc r0, r0, #0
    pop {r4, r5}
    bx lr
.size msecp_m3_words_add, . - msecp_m3_words_add

// r − 2^256·result = a − b
.section MSECP_COLD_CODE(msecp_m3_words_sub), "ax", %progbits
.global msecp_m3_words_sub
.type msecp_m3_words_sub, %function
.balign 4
msecp_m3_words_sub:
    push {r4, r5}
    ldr r3, [r1, #0]
    ldr r12, [r2, #0]
    ldr r4, [r1, #4]
    ldr r5, [r2, #4]
    subs r3, r3, r12
    str r3, [r0, #0]
    sbcs r4, r4, r5
    str r4, [r0, #4]
    ldr r3, [r1, #8]
    ldr r12, [r2, #8]
    ldr r4, [r1, #12]
    ldr r5, [r2, #12]
    sbcs r3, r3, r12
    str r3, [r0, #8]
    sbcs r4, r4, r5
    str r4, [r0, #12]
    ldr r3, [r1, #16]
    ldr r12, [r2, #16]
    ldr r4, [r1, #20]
    ldr r5, [r2, #20]
    sbcs r3, r3, r12
    str r3, [r0, #16]
    sbcs r4, r4, r5
    str r4, [r0, #20]
    ldr r3, [r1, #24]
    ldr r12, [r2, #24]
    ldr r4, [r1, #28]
    ldr r5, [r2, #28]
    sbcs r3, r3, r12
    str r3, [r0, #24]
    sbcs r4, r4, r5
    str r4, [r0, #28]
    sbcs r0, r0, r0
    rsbs r0, r0, #0
    pop {r4, r5}
    bx lr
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

// r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋, for 1 of (u, v, m)
.section MSECP_COLD_CODE(msecp_m3_transform_row), "ax", %progbits
.global msecp_m3_transform_row
.type msecp_m3_transform_row, %function
.balign 4
msecp_m3_transform_row:
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, sp, #16
    ldr r4, [r2, #8]
    ldr r5, [r2, #0]
    ldr r6, [r1, #0]
    ldr r7, [r2, #4]
    ldr r12, [r1, #40]
    ldr lr, [r3, #0]
    rsb r8, r4, #0
    ubfx r9, r5, #2, #14
    ubfx r10, r6, #2, #14
    mul r11, r9, r10
    ubfx r2, r7, #2, #14
    str r8, [sp, #0]
    ubfx r8, r12, #2, #14
    str r0, [sp, #4]
    ubfx r0, r4, #2, #14
    str r3, [sp, #8]
    ubfx r3, lr, #2, #14
    mla r11, r2, r8, r11
    mla r11, r0, r3, r11
    asrs r6, r6, #16
    str r9, [sp, #12]
    mul r9, r9, r6
    asr r12, r12, #16
    asr lr, lr, #16
    asrs r5, r5, #16
    asrs r7, r7, #16
    asrs r4, r4, #16
    mla r9, r2, r12, r9
    mla r9, r0, lr, r9
    mla r9, r5, r10, r9
    mla r8, r7, r8, r9
    mla r8, r4, r3, r8
    add r8, r8, r11, asr #14
    muls r6, r5, r6
    mla r12, r7, r12, r6
    mla r12, r4, lr, r12
    add r12, r12, r8, asr #14
    ldr r3, [r1, #4]
    ldr r6, [r1, #44]
    ubfx lr, r3, #2, #14
    ubfx r8, r6, #2, #14
    ldr r9, [sp, #8]
    ldr r10, [r9, #4]
    ldr r11, [sp, #12]
    ubfx r9, r10, #2, #14
    mla r12, r11, lr, r12
    mla r12, r2, r8, r12
    mla r12, r0, r9, r12
    asrs r3, r3, #16
    mul r11, r11, r3
    asrs r6, r6, #16
    asr r10, r10, #16
    mla r11, r2, r6, r11
    mla r11, r0, r10, r11
    mla lr, r5, lr, r11
    mla lr, r7, r8, lr
    mla lr, r4, r9, lr
    add lr, lr, r12, asr #14
    muls r3, r5, r3
    mla r8, r7, r6, r3
    mla r8, r4, r10, r8
    add r8, r8, lr, asr #14
    bfi r12, lr, #14, #18
    ubfx r12, r12, #0, #28
    lsl r3, r12, #2
    ldr r6, [sp, #4]
    ldr r12, [r1, #8]
    ldr lr, [r1, #48]
    str r3, [r6, #0]
    ubfx r9, r12, #2, #14
    ubfx r10, lr, #2, #14
    ldr r3, [sp, #8]
    ldr r11, [r3, #8]
    ldr r6, [sp, #12]
    ubfx r3, r11, #2, #14
    mla r8, r6, r9, r8
    mla r8, r2, r10, r8
    mla r8, r0, r3, r8
    asr r12, r12, #16
    mul r6, r6, r12
    asr lr, lr, #16
    asr r11, r11, #16
    mla r6, r2, lr, r6
    mla r6, r0, r11, r6
    mla r9, r5, r9, r6
    mla r9, r7, r10, r9
    mla r9, r4, r3, r9
    add r9, r9, r8, asr #14
    mul r12, r12, r5
    mla r12, r7, lr, r12
    mla r12, r4, r11, r12
    add r12, r12, r9, asr #14
    bfi r8, r9, #14, #18
    ubfx r8, r8, #0, #28
    lsl r3, r8, #2
    ldr r6, [sp, #4]
    ldr lr, [r1, #12]
    ldr r8, [r1, #52]
    str r3, [r6, #4]
    ubfx r9, lr, #2, #14
    ubfx r10, r8, #2, #14
    ldr r3, [sp, #8]
    ldr r11, [r3, #12]
    ldr r6, [sp, #12]
    ubfx r3, r11, #2, #14
    mla r12, r6, r9, r12
    mla r12, r2, r10, r12
    mla r12, r0, r3, r12
    asr lr, lr, #16
    mul r6, r6, lr
    asr r8, r8, #16
    asr r11, r11, #16
    mla r6, r2, r8, r6
    mla r6, r0, r11, r6
    mla r9, r5, r9, r6
    mla r9, r7, r10, r9
    mla r9, r4, r3, r9
    add r9, r9, r12, asr #14
    mul lr, lr, r5
    mla lr, r7, r8, lr
    mla lr, r4, r11, lr
    add lr, lr, r9, asr #14
    bfi r12, r9, #14, #18
    ubfx r12, r12, #0, #28
    lsl r3, r12, #2
    ldr r6, [sp, #4]
    ldr r12, [r1, #16]
    ldr r8, [r1, #56]
    str r3, [r6, #8]
    ubfx r9, r12, #2, #14
    ubfx r10, r8, #2, #14
    ldr r3, [sp, #8]
    ldr r11, [r3, #16]
    ldr r6, [sp, #12]
    ubfx r3, r11, #2, #14
    mla lr, r6, r9, lr
    mla lr, r2, r10, lr
    mla lr, r0, r3, lr
    asr r12, r12, #16
    mul r6, r6, r12
    asr r8, r8, #16
    asr r11, r11, #16
    mla r6, r2, r8, r6
    mla r0, r0, r11, r6
    mla r9, r5, r9, r0
    mla r9, r7, r10, r9
    mla r9, r4, r3, r9
    add r9, r9, lr, asr #14
    mul r12, r12, r5
    mla r12, r7, r8, r12
    mla r12, r4, r11, r12
    add r12, r12, r9, asr #14
    bfi lr, r9, #14, #18
    ubfx lr, lr, #0, #28
    lsl r0, lr, #2
    ldr r3, [sp, #4]
    ldr r4, [r1, #20]
    ldr r6, [r1, #60]
    ldr lr, [sp, #12]
    str r0, [r3, #12]
    ubfx r8, r4, #2, #14
    ubfx r9, r6, #2, #14
    mla r12, lr, r8, r12
    mla r12, r2, r9, r12
    asrs r4, r4, #16
    mul r0, lr, r4
    asrs r6, r6, #16
    mla r10, r2, r6, r0
    mla r8, r5, r8, r10
    mla r8, r7, r9, r8
    add r8, r8, r12, asr #14
    muls r4, r5, r4
    mla r9, r7, r6, r4
    add r9, r9, r8, asr #14
    bfi r12, r8, #14, #18
    ubfx r12, r12, #0, #28
    lsl r0, r12, #2
    str r0, [r3, #16]
    ldr r0, [r1, #24]
    ldr r4, [r1, #64]
    ubfx r12, r0, #2, #14
    ubfx r8, r4, #2, #14
    mla r9, lr, r12, r9
    mla r9, r2, r8, r9
    asrs r0, r0, #16
    mul r6, lr, r0
    asrs r4, r4, #16
    mla r10, r2, r4, r6
    mla r12, r5, r12, r10
    mla r12, r7, r8, r12
    add r12, r12, r9, asr #14
    muls r0, r5, r0
    mla r8, r7, r4, r0
    add r8, r8, r12, asr #14
    bfi r9, r12, #14, #18
    ubfx r9, r9, #0, #28
    lsl r0, r9, #2
    str r0, [r3, #20]
    ldr r0, [r1, #28]
    ldr r4, [r1, #68]
    ubfx r12, r0, #2, #14
    ubfx r9, r4, #2, #14
    mla r8, lr, r12, r8
    mla r8, r2, r9, r8
    asrs r0, r0, #16
    mul r6, lr, r0
    asrs r4, r4, #16
    mla r10, r2, r4, r6
    mla r12, r5, r12, r10
    mla r12, r7, r9, r12
    add r12, r12, r8, asr #14
    muls r0, r5, r0
    mla r9, r7, r4, r0
    add r9, r9, r12, asr #14
    bfi r8, r12, #14, #18
    ubfx r8, r8, #0, #28
    lsl r0, r8, #2
    str r0, [r3, #24]
    ldr r0, [r1, #32]
    ldr r4, [r1, #72]
    ubfx r12, r0, #2, #14
    ubfx r8, r4, #2, #14
    mla r9, lr, r12, r9
    mla r9, r2, r8, r9
    asrs r0, r0, #16
    mul r6, lr, r0
    asrs r4, r4, #16
    mla r10, r2, r4, r6
    mla r12, r5, r12, r10
    mla r12, r7, r8, r12
    add r12, r12, r9, asr #14
    muls r0, r5, r0
    mla r8, r7, r4, r0
    add r8, r8, r12, asr #14
    bfi r9, r12, #14, #18
    ubfx r9, r9, #0, #28
    lsl r0, r9, #2
    str r0, [r3, #28]
    ldr r0, [r1, #36]
    ldr r4, [r1, #76]
    ldr r6, [sp, #0]
    ubfx r12, r0, #2, #14
    ubfx r9, r4, #2, #14
    ubfx r10, r6, #2, #14
    mla r8, lr, r12, r8
    mla r8, r2, r9, r8
    add r8, r8, r10, lsl #4
    asrs r0, r0, #16
    mul lr, lr, r0
    asrs r4, r4, #16
    asrs r6, r6, #16
    mla lr, r2, r4, lr
    mla r12, r5, r12, lr
    mla r12, r7, r9, r12
    add r12, r12, r8, asr #14
    add r12, r12, r6, lsl #4
    muls r5, r0, r5
    mla lr, r7, r4, r5
    add lr, lr, r12, asr #14
    bfi r8, r12, #14, #18
    ubfx r8, r8, #0, #28
    lsl r0, r8, #2
    str r0, [r3, #32]
    lsl r0, lr, #2
    str r0, [r3, #36]
    add sp, sp, #16
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size msecp_m3_transform_row, . - msecp_m3_transform_row
#if !MSECP_SMALL

// r = ⌊(u·x + v·y) / 2^28⌋, for 2 of (u, v, m)
.section MSECP_HOT_CODE(msecp_m3_transform), "ax", %progbits
.global msecp_m3_transform
.type msecp_m3_transform, %function
.balign 4
msecp_m3_transform:
    push {r7, r9, r10, lr}
    sub sp, sp, #4
    ldr r3, [r2, #0]
    ldr r4, [r1, #0]
    ldr r5, [r2, #4]
    ldr r6, [r1, #40]
    ldr r7, [r1, #4]
    ldr r12, [r1, #44]
    ubfx lr, r3, #2, #14
    ubfx r8, r4, #2, #14
    mul r9, lr, r8
    ubfx r10, r5, #2, #14
    ubfx r11, r6, #2, #14
    mla r9, r10, r11, r9
    asrs r4, r4, #16
    str r2, [sp, #0]
    mul r2, lr, r4
    asrs r6, r6, #16
    asrs r3, r3, #16
    asrs r5, r5, #16
    mla r2, r10, r6, r2
    mla r8, r3, r8, r2
    mla r8, r5, r11, r8
    add r8, r8, r9, asr #14
    muls r4, r3, r4
    mla r9, r5, r6, r4
    add r8, r9, r8, asr #14
    ubfx r9, r7, #2, #14
    ubfx r11, r12, #2, #14
    mla r8, lr, r9, r8
    mla r8, r10, r11, r8
    asrs r2, r7, #16
    mul r4, lr, r2
    asr r6, r12, #16
    mla r4, r10, r6, r4
    mla r9, r3, r9, r4
    mla r9, r5, r11, r9
    add r9, r9, r8, asr #14
    muls r2, r3, r2
    mla r11, r5, r6, r2
    add r11, r11, r9, asr #14
    bfi r8, r9, #14, #18
    ubfx r8, r8, #0, #28
    lsl r2, r8, #2
    str r2, [r0, #0]
    ldr r2, [r1, #8]
    ldr r4, [r1, #48]
    ldr r6, [r1, #12]
    ldr r12, [r1, #52]
    ubfx r8, r2, #2, #14
    ubfx r9, r4, #2, #14
    mla r11, lr, r8, r11
    mla r11, r10, r9, r11
    asrs r2, r2, #16
    mul r7, lr, r2
    asrs r4, r4, #16
    mla r7, r10, r4, r7
    mla r8, r3, r8, r7
    mla r8, r5, r9, r8
    add r8, r8, r11, asr #14
    muls r2, r3, r2
    mla r9, r5, r4, r2
    add r9, r9, r8, asr #14
    bfi r11, r8, #14, #18
    ubfx r11, r11, #0, #28
    lsl r2, r11, #2
    str r2, [r0, #4]
    ubfx r8, r6, #2, #14
    ubfx r11, r12, #2, #14
    mla r9, lr, r8, r9
    mla r9, r10, r11, r9
    asrs r2, r6, #16
    mul r4, lr, r2
    asr r7, r12, #16
    mla r4, r10, r7, r4
    mla r8, r3, r8, r4
    mla r8, r5, r11, r8
    add r8, r8, r9, asr #14
    muls r2, r3, r2
    mla r11, r5, r7, r2
    add r11, r11, r8, asr #14
    bfi r9, r8, #14, #18
    ubfx r9, r9, #0, #28
    lsl r2, r9, #2
    str r2, [r0, #8]
    ldr r2, [r1, #16]
    ldr r4, [r1, #56]
    ldr r7, [r1, #20]
    ldr r12, [r1, #60]
    ubfx r8, r2, #2, #14
    ubfx r9, r4, #2, #14
    mla r11, lr, r8, r11
    mla r11, r10, r9, r11
    asrs r2, r2, #16
    mul r6, lr, r2
    asrs r4, r4, #16
    mla r6, r10, r4, r6
    mla r8, r3, r8, r6
    mla r8, r5, r9, r8
    add r8, r8, r11, asr #14
    muls r2, r3, r2
    mla r9, r5, r4, r2
    add r9, r9, r8, asr #14
    bfi r11, r8, #14, #18
    ubfx r11, r11, #0, #28
    lsl r2, r11, #2
    str r2, [r0, #12]
    ubfx r8, r7, #2, #14
    ubfx r11, r12, #2, #14
    mla r9, lr, r8, r9
    mla r9, r10, r11, r9
    asrs r2, r7, #16
    mul r4, lr, r2
    asr r6, r12, #16
    mla r4, r10, r6, r4
    mla r8, r3, r8, r4
    mla r8, r5, r11, r8
    add r8, r8, r9, asr #14
    muls r2, r3, r2
    mla r11, r5, r6, r2
    add r11, r11, r8, asr #14
    bfi r9, r8, #14, #18
    ubfx r9, r9, #0, #28
    lsl r2, r9, #2
    str r2, [r0, #16]
    ldr r2, [r1, #24]
    ldr r4, [r1, #64]
    ldr r6, [r1, #28]
    ldr r12, [r1, #68]
    ubfx r8, r2, #2, #14
    ubfx r9, r4, #2, #14
    mla r11, lr, r8, r11
    mla r11, r10, r9, r11
    asrs r2, r2, #16
    mul r7, lr, r2
    asrs r4, r4, #16
    mla r7, r10, r4, r7
    mla r8, r3, r8, r7
    mla r8, r5, r9, r8
    add r8, r8, r11, asr #14
    muls r2, r3, r2
    mla r9, r5, r4, r2
    add r9, r9, r8, asr #14
    bfi r11, r8, #14, #18
    ubfx r11, r11, #0, #28
    lsl r2, r11, #2
    str r2, [r0, #20]
    ubfx r8, r6, #2, #14
    ubfx r11, r12, #2, #14
    mla r9, lr, r8, r9
    mla r9, r10, r11, r9
    asrs r2, r6, #16
    mul r4, lr, r2
    asr r7, r12, #16
    mla r4, r10, r7, r4
    mla r8, r3, r8, r4
    mla r8, r5, r11, r8
    add r8, r8, r9, asr #14
    muls r2, r3, r2
    mla r11, r5, r7, r2
    add r11, r11, r8, asr #14
    bfi r9, r8, #14, #18
    ubfx r9, r9, #0, #28
    lsl r2, r9, #2
    str r2, [r0, #24]
    ldr r2, [r1, #32]
    ldr r4, [r1, #72]
    ldr r7, [r1, #36]
    ldr r12, [r1, #76]
    ubfx r8, r2, #2, #14
    ubfx r9, r4, #2, #14
    mla r11, lr, r8, r11
    mla r11, r10, r9, r11
    asrs r2, r2, #16
    mul r6, lr, r2
    asrs r4, r4, #16
    mla r6, r10, r4, r6
    mla r8, r3, r8, r6
    mla r8, r5, r9, r8
    add r8, r8, r11, asr #14
    muls r2, r3, r2
    mla r9, r5, r4, r2
    add r9, r9, r8, asr #14
    bfi r11, r8, #14, #18
    ubfx r11, r11, #0, #28
    lsl r2, r11, #2
    str r2, [r0, #28]
    ubfx r8, r7, #2, #14
    ubfx r11, r12, #2, #14
    mla r9, lr, r8, r9
    mla r9, r10, r11, r9
    asrs r2, r7, #16
    mul lr, lr, r2
    asr r4, r12, #16
    mla lr, r10, r4, lr
    mla lr, r3, r8, lr
    mla lr, r5, r11, lr
    add lr, lr, r9, asr #14
    muls r3, r2, r3
    mla r8, r5, r4, r3
    add r8, r8, lr, asr #14
    bfi r9, lr, #14, #18
    ubfx r9, r9, #0, #28
    lsl r2, r9, #2
    str r2, [r0, #32]
    lsl r2, r8, #2
    str r2, [r0, #36]
    ldr r2, [sp, #0]
    ldr r3, [r2, #12]
    ldr r4, [r1, #0]
    ldr r5, [r2, #16]
    ldr r6, [r1, #40]
    ldr lr, [r1, #4]
    ldr r8, [r1, #44]
    ubfx r9, r3, #2, #14
    ubfx r10, r4, #2, #14
    mul r11, r9, r10
    ubfx r2, r5, #2, #14
    ubfx r12, r6, #2, #14
    mla r11, r2, r12, r11
    asrs r4, r4, #16
    mul r7, r9, r4
    asrs r6, r6, #16
    asrs r3, r3, #16
    asrs r5, r5, #16
    mla r7, r2, r6, r7
    mla r10, r3, r10, r7
    mla r12, r5, r12, r10
    add r12, r12, r11, asr #14
    muls r4, r3, r4
    mla r10, r5, r6, r4
    add r12, r10, r12, asr #14
    ubfx r10, lr, #2, #14
    ubfx r11, r8, #2, #14
    mla r12, r9, r10, r12
    mla r12, r2, r11, r12
    asr lr, lr, #16
    mul r4, r9, lr
    asr r8, r8, #16
    mla r4, r2, r8, r4
    mla r10, r3, r10, r4
    mla r10, r5, r11, r10
    add r10, r10, r12, asr #14
    mul lr, lr, r3
    mla lr, r5, r8, lr
    add lr, lr, r10, asr #14
    bfi r12, r10, #14, #18
    ubfx r12, r12, #0, #28
    lsl r4, r12, #2
    str r4, [r0, #40]
    ldr r4, [r1, #8]
    ldr r6, [r1, #48]
    ldr r7, [r1, #12]
    ldr r12, [r1, #52]
    ubfx r8, r4, #2, #14
    ubfx r10, r6, #2, #14
    mla lr, r9, r8, lr
    mla lr, r2, r10, lr
    asrs r4, r4, #16
    mul r11, r9, r4
    asrs r6, r6, #16
    mla r11, r2, r6, r11
    mla r8, r3, r8, r11
    mla r8, r5, r10, r8
    add r8, r8, lr, asr #14
    muls r4, r3, r4
    mla r10, r5, r6, r4
    add r10, r10, r8, asr #14
    bfi lr, r8, #14, #18
    ubfx lr, lr, #0, #28
    lsl r4, lr, #2
    str r4, [r0, #44]
    ubfx lr, r7, #2, #14
    ubfx r8, r12, #2, #14
    mla r10, r9, lr, r10
    mla r10, r2, r8, r10
    asrs r7, r7, #16
    mul r4, r9, r7
    asr r12, r12, #16
    mla r11, r2, r12, r4
    mla lr, r3, lr, r11
    mla lr, r5, r8, lr
    add lr, lr, r10, asr #14
    muls r7, r3, r7
    mla r12, r5, r12, r7
    add r12, r12, lr, asr #14
    bfi r10, lr, #14, #18
    ubfx r10, r10, #0, #28
    lsl r4, r10, #2
    str r4, [r0, #48]
    ldr r4, [r1, #16]
    ldr r6, [r1, #56]
    ldr r7, [r1, #20]
    ldr lr, [r1, #60]
    ubfx r8, r4, #2, #14
    ubfx r10, r6, #2, #14
    mla r12, r9, r8, r12
    mla r12, r2, r10, r12
    asrs r4, r4, #16
    mul r11, r9, r4
    asrs r6, r6, #16
    mla r11, r2, r6, r11
    mla r8, r3, r8, r11
    mla r8, r5, r10, r8
    add r8, r8, r12, asr #14
    muls r4, r3, r4
    mla r10, r5, r6, r4
    add r10, r10, r8, asr #14
    bfi r12, r8, #14, #18
    ubfx r12, r12, #0, #28
    lsl r4, r12, #2
    str r4, [r0, #52]
    ubfx r12, r7, #2, #14
    ubfx r8, lr, #2, #14
    mla r10, r9, r12, r10
    mla r10, r2, r8, r10
    asrs r7, r7, #16
    mul r4, r9, r7
    asr lr, lr, #16
    mla r11, r2, lr, r4
    mla r12, r3, r12, r11
    mla r12, r5, r8, r12
    add r12, r12, r10, asr #14
    muls r7, r3, r7
    mla lr, r5, lr, r7
    add lr, lr, r12, asr #14
    bfi r10, r12, #14, #18
    ubfx r10, r10, #0, #28
    lsl r4, r10, #2
    str r4, [r0, #56]
    ldr r4, [r1, #24]
    ldr r6, [r1, #64]
    ldr r7, [r1, #28]
    ldr r12, [r1, #68]
    ubfx r8, r4, #2, #14
    ubfx r10, r6, #2, #14
    mla lr, r9, r8, lr
    mla lr, r2, r10, lr
    asrs r4, r4, #16
    mul r11, r9, r4
    asrs r6, r6, #16
    mla r11, r2, r6, r11
    mla r8, r3, r8, r11
    mla r8, r5, r10, r8
    add r8, r8, lr, asr #14
    muls r4, r3, r4
    mla r10, r5, r6, r4
    add r10, r10, r8, asr #14
    bfi lr, r8, #14, #18
    ubfx lr, lr, #0, #28
    lsl r4, lr, #2
    str r4, [r0, #60]
    ubfx lr, r7, #2, #14
    ubfx r8, r12, #2, #14
    mla r10, r9, lr, r10
    mla r10, r2, r8, r10
    asrs r7, r7, #16
    mul r4, r9, r7
    asr r12, r12, #16
    mla r11, r2, r12, r4
    mla lr, r3, lr, r11
    mla lr, r5, r8, lr
    add lr, lr, r10, asr #14
    muls r7, r3, r7
    mla r12, r5, r12, r7
    add r12, r12, lr, asr #14
    bfi r10, lr, #14, #18
    ubfx r10, r10, #0, #28
    lsl r4, r10, #2
    str r4, [r0, #64]
    ldr r4, [r1, #32]
    ldr r6, [r1, #72]
    ldr r7, [r1, #36]
    ldr lr, [r1, #76]
    ubfx r8, r4, #2, #14
    ubfx r10, r6, #2, #14
    mla r12, r9, r8, r12
    mla r12, r2, r10, r12
    asrs r4, r4, #16
    mul r11, r9, r4
    asrs r6, r6, #16
    mla r11, r2, r6, r11
    mla r8, r3, r8, r11
    mla r8, r5, r10, r8
    add r8, r8, r12, asr #14
    muls r4, r3, r4
    mla r10, r5, r6, r4
    add r10, r10, r8, asr #14
    bfi r12, r8, #14, #18
    ubfx r12, r12, #0, #28
    lsl r4, r12, #2
    str r4, [r0, #68]
    ubfx r12, r7, #2, #14
    ubfx r8, lr, #2, #14
    mla r10, r9, r12, r10
    mla r10, r2, r8, r10
    asrs r7, r7, #16
    mul r9, r9, r7
    asr lr, lr, #16
    mla r9, r2, lr, r9
    mla r12, r3, r12, r9
    mla r12, r5, r8, r12
    add r12, r12, r10, asr #14
    muls r3, r7, r3
    mla lr, r5, lr, r3
    add lr, lr, r12, asr #14
    bfi r10, r12, #14, #18
    ubfx r10, r10, #0, #28
    lsl r1, r10, #2
    str r1, [r0, #72]
    lsl r1, lr, #2
    str r1, [r0, #76]
    add sp, sp, #4
    pop {r7, r9, r10, pc}
.size msecp_m3_transform, . - msecp_m3_transform

// r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋, for 2 of (u, v, m)
.section MSECP_HOT_CODE(msecp_m3_transform_mod), "ax", %progbits
.global msecp_m3_transform_mod
.type msecp_m3_transform_mod, %function
.balign 4
msecp_m3_transform_mod:
    push {r7, r9, r10, lr}
    sub sp, sp, #24
    ldr r4, [r2, #8]
    ldr r5, [r2, #20]
    ldr r6, [r2, #0]
    ldr r7, [r1, #0]
    ldr r12, [r2, #4]
    ldr lr, [r1, #40]
    ldr r8, [r3, #0]
    rsb r9, r4, #0
    rsb r10, r5, #0
    ubfx r11, r6, #2, #14
    ubfx r5, r7, #2, #14
    str r10, [sp, #0]
    mul r10, r11, r5
    str r2, [sp, #4]
    ubfx r2, r12, #2, #14
    str r9, [sp, #8]
    ubfx r9, lr, #2, #14
    str r0, [sp, #12]
    ubfx r0, r4, #2, #14
    str r3, [sp, #16]
    ubfx r3, r8, #2, #14
    mla r10, r2, r9, r10
    mla r10, r0, r3, r10
    asrs r7, r7, #16
    str r11, [sp, #20]
    mul r11, r11, r7
    asr lr, lr, #16
    asr r8, r8, #16
    asrs r6, r6, #16
    asr r12, r12, #16
    asrs r4, r4, #16
    mla r11, r2, lr, r11
    mla r11, r0, r8, r11
    mla r11, r6, r5, r11
    mla r9, r12, r9, r11
    mla r9, r4, r3, r9
    add r9, r9, r10, asr #14
    muls r7, r6, r7
    mla lr, r12, lr, r7
    mla lr, r4, r8, lr
    add lr, lr, r9, asr #14
    ldr r3, [r1, #4]
    ldr r5, [r1, #44]
    ubfx r8, r3, #2, #14
    ubfx r9, r5, #2, #14
    ldr r7, [sp, #16]
    ldr r10, [r7, #4]
    ubfx r11, r10, #2, #14
    ldr r7, [sp, #20]
    mla lr, r7, r8, lr
    mla lr, r2, r9, lr
    mla lr, r0, r11, lr
    asrs r3, r3, #16
    muls r7, r3, r7
    asrs r5, r5, #16
    asr r10, r10, #16
    mla r7, r2, r5, r7
    mla r7, r0, r10, r7
    mla r8, r6, r8, r7
    mla r8, r12, r9, r8
    mla r8, r4, r11, r8
    add r8, r8, lr, asr #14
    muls r3, r6, r3
    mla r9, r12, r5, r3
    mla r9, r4, r10, r9
    add r9, r9, r8, asr #14
    bfi lr, r8, #14, #18
    ubfx lr, lr, #0, #28
    lsl r3, lr, #2
    ldr r5, [sp, #12]
    ldr r7, [r1, #8]
    ldr lr, [r1, #48]
    str r3, [r5, #0]
    ubfx r8, r7, #2, #14
    ubfx r10, lr, #2, #14
    ldr r3, [sp, #16]
    ldr r11, [r3, #8]
    ldr r5, [sp, #20]
    ubfx r3, r11, #2, #14
    mla r9, r5, r8, r9
    mla r9, r2, r10, r9
    mla r9, r0, r3, r9
    asrs r7, r7, #16
    muls r5, r7, r5
    asr lr, lr, #16
    asr r11, r11, #16
    mla r5, r2, lr, r5
    mla r5, r0, r11, r5
    mla r8, r6, r8, r5
    mla r8, r12, r10, r8
    mla r8, r4, r3, r8
    add r8, r8, r9, asr #14
    muls r7, r6, r7
    mla lr, r12, lr, r7
    mla lr, r4, r11, lr
    add lr, lr, r8, asr #14
    bfi r9, r8, #14, #18
    ubfx r9, r9, #0, #28
    lsl r3, r9, #2
    ldr r5, [sp, #12]
    ldr r7, [r1, #12]
    ldr r8, [r1, #52]
    str r3, [r5, #4]
    ubfx r9, r7, #2, #14
    ubfx r10, r8, #2, #14
    ldr r3, [sp, #16]
    ldr r11, [r3, #12]
    ldr r5, [sp, #20]
    ubfx r3, r11, #2, #14
    mla lr, r5, r9, lr
    mla lr, r2, r10, lr
    mla lr, r0, r3, lr
    asrs r7, r7, #16
    muls r5, r7, r5
    asr r8, r8, #16
    asr r11, r11, #16
    mla r5, r2, r8, r5
    mla r5, r0, r11, r5
    mla r9, r6, r9, r5
    mla r9, r12, r10, r9
    mla r9, r4, r3, r9
    add r9, r9, lr, asr #14
    muls r7, r6, r7
    mla r8, r12, r8, r7
    mla r8, r4, r11, r8
    add r8, r8, r9, asr #14
    bfi lr, r9, #14, #18
    ubfx lr, lr, #0, #28
    lsl r3, lr, #2
    ldr r5, [sp, #12]
    ldr r7, [r1, #16]
    ldr lr, [r1, #56]
    str r3, [r5, #8]
    ubfx r9, r7, #2, #14
    ubfx r10, lr, #2, #14
    ldr r3, [sp, #16]
    ldr r11, [r3, #16]
    ldr r5, [sp, #20]
    ubfx r3, r11, #2, #14
    mla r8, r5, r9, r8
    mla r8, r2, r10, r8
    mla r8, r0, r3, r8
    asrs r7, r7, #16
    muls r5, r7, r5
    asr lr, lr, #16
    asr r11, r11, #16
    mla r5, r2, lr, r5
    mla r0, r0, r11, r5
    mla r9, r6, r9, r0
    mla r9, r12, r10, r9
    mla r9, r4, r3, r9
    add r9, r9, r8, asr #14
    muls r7, r6, r7
    mla lr, r12, lr, r7
    mla lr, r4, r11, lr
    add lr, lr, r9, asr #14
    bfi r8, r9, #14, #18
    ubfx r8, r8, #0, #28
    lsl r0, r8, #2
    ldr r3, [sp, #12]
    ldr r4, [r1, #20]
    ldr r5, [r1, #60]
    ldr r7, [sp, #20]
    str r0, [r3, #12]
    ubfx r8, r4, #2, #14
    ubfx r9, r5, #2, #14
    mla lr, r7, r8, lr
    mla lr, r2, r9, lr
    asrs r0, r4, #16
    mul r10, r7, r0
    asr r11, r5, #16
    mla r10, r2, r11, r10
    mla r8, r6, r8, r10
    mla r8, r12, r9, r8
    add r8, r8, lr, asr #14
    muls r0, r6, r0
    mla r11, r12, r11, r0
    add r11, r11, r8, asr #14
    bfi lr, r8, #14, #18
    ubfx lr, lr, #0, #28
    lsl r0, lr, #2
    str r0, [r3, #16]
    ldr r0, [r1, #24]
    ldr lr, [r1, #64]
    ubfx r8, r0, #2, #14
    ubfx r9, lr, #2, #14
    mla r11, r7, r8, r11
    mla r11, r2, r9, r11
    asr r10, r0, #16
    mul r0, r7, r10
    asr lr, lr, #16
    mla r0, r2, lr, r0
    mla r8, r6, r8, r0
    mla r8, r12, r9, r8
    add r8, r8, r11, asr #14
    mul r10, r10, r6
    mla lr, r12, lr, r10
    add lr, lr, r8, asr #14
    bfi r11, r8, #14, #18
    ubfx r11, r11, #0, #28
    lsl r0, r11, #2
    str r0, [r3, #20]
    ldr r0, [r1, #28]
    ldr r8, [r1, #68]
    ubfx r9, r0, #2, #14
    ubfx r10, r8, #2, #14
    mla lr, r7, r9, lr
    mla lr, r2, r10, lr
    asr r11, r0, #16
    mul r0, r7, r11
    asr r8, r8, #16
    mla r0, r2, r8, r0
    mla r9, r6, r9, r0
    mla r9, r12, r10, r9
    add r9, r9, lr, asr #14
    mul r11, r11, r6
    mla r8, r12, r8, r11
    add r8, r8, r9, asr #14
    bfi lr, r9, #14, #18
    ubfx lr, lr, #0, #28
    lsl r0, lr, #2
    str r0, [r3, #24]
    ldr r0, [r1, #32]
    ldr lr, [r1, #72]
    ubfx r9, r0, #2, #14
    ubfx r10, lr, #2, #14
    mla r8, r7, r9, r8
    mla r8, r2, r10, r8
    asr r11, r0, #16
    mul r0, r7, r11
    asr lr, lr, #16
    mla r0, r2, lr, r0
    mla r9, r6, r9, r0
    mla r9, r12, r10, r9
    add r9, r9, r8, asr #14
    mul r11, r11, r6
    mla lr, r12, lr, r11
    add lr, lr, r9, asr #14
    bfi r8, r9, #14, #18
    ubfx r8, r8, #0, #28
    lsl r0, r8, #2
    str r0, [r3, #28]
    ldr r0, [r1, #36]
    ldr r8, [r1, #76]
    ldr r9, [sp, #8]
    ubfx r10, r0, #2, #14
    ubfx r11, r8, #2, #14
    ubfx r5, r9, #2, #14
    mla lr, r7, r10, lr
    mla lr, r2, r11, lr
    add lr, lr, r5, lsl #4
    asrs r5, r0, #16
    muls r7, r5, r7
    asr r8, r8, #16
    asr r9, r9, #16
    mla r2, r2, r8, r7
    mla r10, r6, r10, r2
    mla r10, r12, r11, r10
    add r10, r10, lr, asr #14
    add r9, r10, r9, lsl #4
    muls r6, r5, r6
    mla r12, r12, r8, r6
    add r12, r12, r9, asr #14
    bfi lr, r9, #14, #18
    ubfx lr, lr, #0, #28
    lsl r2, lr, #2
    str r2, [r3, #32]
    lsl r2, r12, #2
    str r2, [r3, #36]
    ldr r2, [sp, #4]
    ldr r5, [r2, #12]
    ldr r6, [r1, #0]
    ldr r7, [r2, #16]
    ldr r12, [r1, #40]
    ldr lr, [r2, #20]
    ubfx r8, r5, #2, #14
    ubfx r9, r6, #2, #14
    mul r10, r8, r9
    ubfx r11, r7, #2, #14
    ubfx r2, r12, #2, #14
    ubfx r0, lr, #2, #14
    ldr r4, [sp, #16]
    ldr r3, [r4, #0]
    ubfx r4, r3, #2, #14
    mla r10, r11, r2, r10
    mla r10, r0, r4, r10
    asrs r6, r6, #16
    str r8, [sp, #8]
    mul r8, r8, r6
    asr r12, r12, #16
    asrs r3, r3, #16
    asrs r5, r5, #16
    asrs r7, r7, #16
    asr lr, lr, #16
    mla r8, r11, r12, r8
    mla r8, r0, r3, r8
    mla r8, r5, r9, r8
    mla r8, r7, r2, r8
    mla r8, lr, r4, r8
    add r8, r8, r10, asr #14
    muls r6, r5, r6
    mla r12, r7, r12, r6
    mla r12, lr, r3, r12
    add r12, r12, r8, asr #14
    ldr r2, [r1, #4]
    ldr r3, [r1, #44]
    ubfx r8, r2, #2, #14
    ubfx r9, r3, #2, #14
    ldr r4, [sp, #16]
    ldr r6, [r4, #4]
    ubfx r10, r6, #2, #14
    ldr r4, [sp, #8]
    mla r12, r4, r8, r12
    mla r12, r11, r9, r12
    mla r12, r0, r10, r12
    asrs r2, r2, #16
    muls r4, r2, r4
    asrs r3, r3, #16
    asrs r6, r6, #16
    mla r4, r11, r3, r4
    mla r4, r0, r6, r4
    mla r8, r5, r8, r4
    mla r8, r7, r9, r8
    mla r8, lr, r10, r8
    add r8, r8, r12, asr #14
    muls r2, r5, r2
    mla r9, r7, r3, r2
    mla r9, lr, r6, r9
    add r9, r9, r8, asr #14
    bfi r12, r8, #14, #18
    ubfx r12, r12, #0, #28
    lsl r2, r12, #2
    ldr r3, [sp, #12]
    ldr r4, [r1, #8]
    ldr r6, [r1, #48]
    str r2, [r3, #40]
    ubfx r12, r4, #2, #14
    ubfx r8, r6, #2, #14
    ldr r2, [sp, #16]
    ldr r10, [r2, #8]
    ldr r3, [sp, #8]
    ubfx r2, r10, #2, #14
    mla r9, r3, r12, r9
    mla r9, r11, r8, r9
    mla r9, r0, r2, r9
    asrs r4, r4, #16
    muls r3, r4, r3
    asrs r6, r6, #16
    asr r10, r10, #16
    mla r3, r11, r6, r3
    mla r3, r0, r10, r3
    mla r12, r5, r12, r3
    mla r12, r7, r8, r12
    mla r12, lr, r2, r12
    add r12, r12, r9, asr #14
    muls r4, r5, r4
    mla r8, r7, r6, r4
    mla r8, lr, r10, r8
    add r8, r8, r12, asr #14
    bfi r9, r12, #14, #18
    ubfx r9, r9, #0, #28
    lsl r2, r9, #2
    ldr r3, [sp, #12]
    ldr r4, [r1, #12]
    ldr r6, [r1, #52]
    str r2, [r3, #44]
    ubfx r12, r4, #2, #14
    ubfx r9, r6, #2, #14
    ldr r2, [sp, #16]
    ldr r10, [r2, #12]
    ldr r3, [sp, #8]
    ubfx r2, r10, #2, #14
    mla r8, r3, r12, r8
    mla r8, r11, r9, r8
    mla r8, r0, r2, r8
    asrs r4, r4, #16
    muls r3, r4, r3
    asrs r6, r6, #16
    asr r10, r10, #16
    mla r3, r11, r6, r3
    mla r3, r0, r10, r3
    mla r12, r5, r12, r3
    mla r12, r7, r9, r12
    mla r12, lr, r2, r12
    add r12, r12, r8, asr #14
    muls r4, r5, r4
    mla r9, r7, r6, r4
    mla r9, lr, r10, r9
    add r9, r9, r12, asr #14
    bfi r8, r12, #14, #18
    ubfx r8, r8, #0, #28
    lsl r2, r8, #2
    ldr r3, [sp, #12]
    ldr r4, [r1, #16]
    ldr r6, [r1, #56]
    str r2, [r3, #48]
    ubfx r12, r4, #2, #14
    ubfx r8, r6, #2, #14
    ldr r2, [sp, #16]
    ldr r10, [r2, #16]
    ldr r3, [sp, #8]
    ubfx r2, r10, #2, #14
    mla r9, r3, r12, r9
    mla r9, r11, r8, r9
    mla r9, r0, r2, r9
    asrs r4, r4, #16
    muls r3, r4, r3
    asrs r6, r6, #16
    asr r10, r10, #16
    mla r3, r11, r6, r3
    mla r0, r0, r10, r3
    mla r12, r5, r12, r0
    mla r12, r7, r8, r12
    mla r12, lr, r2, r12
    add r12, r12, r9, asr #14
    muls r4, r5, r4
    mla r8, r7, r6, r4
    mla lr, lr, r10, r8
    add lr, lr, r12, asr #14
    bfi r9, r12, #14, #18
    ubfx r9, r9, #0, #28
    lsl r0, r9, #2
    ldr r2, [sp, #12]
    ldr r3, [r1, #20]
    ldr r4, [r1, #60]
    ldr r6, [sp, #8]
    str r0, [r2, #52]
    ubfx r12, r3, #2, #14
    ubfx r8, r4, #2, #14
    mla lr, r6, r12, lr
    mla lr, r11, r8, lr
    asrs r3, r3, #16
    mul r0, r6, r3
    asrs r4, r4, #16
    mla r9, r11, r4, r0
    mla r12, r5, r12, r9
    mla r12, r7, r8, r12
    add r12, r12, lr, asr #14
    muls r3, r5, r3
    mla r8, r7, r4, r3
    add r8, r8, r12, asr #14
    bfi lr, r12, #14, #18
    ubfx lr, lr, #0, #28
    lsl r0, lr, #2
    str r0, [r2, #56]
    ldr r0, [r1, #24]
    ldr r3, [r1, #64]
    ubfx r12, r0, #2, #14
    ubfx lr, r3, #2, #14
    mla r8, r6, r12, r8
    mla r8, r11, lr, r8
    asrs r0, r0, #16
    mul r4, r6, r0
    asrs r3, r3, #16
    mla r9, r11, r3, r4
    mla r12, r5, r12, r9
    mla r12, r7, lr, r12
    add r12, r12, r8, asr #14
    muls r0, r5, r0
    mla lr, r7, r3, r0
    add lr, lr, r12, asr #14
    bfi r8, r12, #14, #18
    ubfx r8, r8, #0, #28
    lsl r0, r8, #2
    str r0, [r2, #60]
    ldr r0, [r1, #28]
    ldr r3, [r1, #68]
    ubfx r12, r0, #2, #14
    ubfx r8, r3, #2, #14
    mla lr, r6, r12, lr
    mla lr, r11, r8, lr
    asrs r0, r0, #16
    mul r4, r6, r0
    asrs r3, r3, #16
    mla r9, r11, r3, r4
    mla r12, r5, r12, r9
    mla r12, r7, r8, r12
    add r12, r12, lr, asr #14
    muls r0, r5, r0
    mla r8, r7, r3, r0
    add r8, r8, r12, asr #14
    bfi lr, r12, #14, #18
    ubfx lr, lr, #0, #28
    lsl r0, lr, #2
    str r0, [r2, #64]
    ldr r0, [r1, #32]
    ldr r3, [r1, #72]
    ubfx r12, r0, #2, #14
    ubfx lr, r3, #2, #14
    mla r8, r6, r12, r8
    mla r8, r11, lr, r8
    asrs r0, r0, #16
    mul r4, r6, r0
    asrs r3, r3, #16
    mla r9, r11, r3, r4
    mla r12, r5, r12, r9
    mla r12, r7, lr, r12
    add r12, r12, r8, asr #14
    muls r0, r5, r0
    mla lr, r7, r3, r0
    add lr, lr, r12, asr #14
    bfi r8, r12, #14, #18
    ubfx r8, r8, #0, #28
    lsl r0, r8, #2
    str r0, [r2, #68]
    ldr r0, [r1, #36]
    ldr r3, [r1, #76]
    ldr r4, [sp, #0]
    ubfx r12, r0, #2, #14
    ubfx r8, r3, #2, #14
    ubfx r9, r4, #2, #14
    mla lr, r6, r12, lr
    mla lr, r11, r8, lr
    add lr, lr, r9, lsl #4
    asrs r0, r0, #16
    muls r6, r0, r6
    asrs r3, r3, #16
    asrs r4, r4, #16
    mla r11, r11, r3, r6
    mla r12, r5, r12, r11
    mla r12, r7, r8, r12
    add r12, r12, lr, asr #14
    add r12, r12, r4, lsl #4
    muls r5, r0, r5
    mla r8, r7, r3, r5
    add r8, r8, r12, asr #14
    bfi lr, r12, #14, #18
    ubfx lr, lr, #0, #28
    lsl r0, lr, #2
    str r0, [r2, #72]
    lsl r0, r8, #2
    str r0, [r2, #76]
    add sp, sp, #24
    pop {r7, r9, r10, pc}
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
    movs r4, #0
    movs r5, #0
    movs r6, #0
    movw r8, #0
    movw r11, #0
    movs r7, #0
    movw lr, #0
    str r0, [sp, #0]
1:
    adds r3, r3, r3
    ldr r0, [r1, #0]
    ldr r9, [r1, #4]
    ldr r10, [r1, #8]
    ittt cs
    movcs r12, r0
    movcs r4, r9
    movcs r5, r10
    ldr r0, [r1, #12]
    ldr r9, [r1, #16]
    ldr r10, [r1, #20]
    ittt cs
    movcs r6, r0
    movcs r8, r9
    movcs r11, r10
    ldr r0, [r1, #24]
    ldr r9, [r1, #28]
    itt cs
    movcs r7, r0
    movcs lr, r9
    adds r3, r3, r3
    ldr r0, [r1, #64]
    ldr r9, [r1, #68]
    ldr r10, [r1, #72]
    ittt cs
    movcs r12, r0
    movcs r4, r9
    movcs r5, r10
    ldr r0, [r1, #76]
    ldr r9, [r1, #80]
    ldr r10, [r1, #84]
    ittt cs
    movcs r6, r0
    movcs r8, r9
    movcs r11, r10
    ldr r0, [r1, #88]
    ldr r9, [r1, #92]
    itt cs
    movcs r7, r0
    movcs lr, r9
    adds r3, r3, r3
    ldr r0, [r1, #128]
    ldr r9, [r1, #132]
    ldr r10, [r1, #136]
    ittt cs
    movcs r12, r0
    movcs r4, r9
    movcs r5, r10
    ldr r0, [r1, #140]
    ldr r9, [r1, #144]
    ldr r10, [r1, #148]
    ittt cs
    movcs r6, r0
    movcs r8, r9
    movcs r11, r10
    ldr r0, [r1, #152]
    ldr r9, [r1, #156]
    itt cs
    movcs r7, r0
    movcs lr, r9
    adds r3, r3, r3
    ldr r0, [r1, #192]
    ldr r9, [r1, #196]
    ldr r10, [r1, #200]
    ittt cs
    movcs r12, r0
    movcs r4, r9
    movcs r5, r10
    ldr r0, [r1, #204]
    ldr r9, [r1, #208]
    ldr r10, [r1, #212]
    ittt cs
    movcs r6, r0
    movcs r8, r9
    movcs r11, r10
    ldr r0, [r1, #216]
    ldr r9, [r1, #220]
    itt cs
    movcs r7, r0
    movcs lr, r9
    adds r3, r3, r3
    ldr r0, [r1, #256]
    ldr r9, [r1, #260]
    ldr r10, [r1, #264]
    ittt cs
    movcs r12, r0
    movcs r4, r9
    movcs r5, r10
    ldr r0, [r1, #268]
    ldr r9, [r1, #272]
    ldr r10, [r1, #276]
    ittt cs
    movcs r6, r0
    movcs r8, r9
    movcs r11, r10
    ldr r0, [r1, #280]
    ldr r9, [r1, #284]
    itt cs
    movcs r7, r0
    movcs lr, r9
    adds r3, r3, r3
    ldr r0, [r1, #320]
    ldr r9, [r1, #324]
    ldr r10, [r1, #328]
    ittt cs
    movcs r12, r0
    movcs r4, r9
    movcs r5, r10
    ldr r0, [r1, #332]
    ldr r9, [r1, #336]
    ldr r10, [r1, #340]
    ittt cs
    movcs r6, r0
    movcs r8, r9
    movcs r11, r10
    ldr r0, [r1, #344]
    ldr r9, [r1, #348]
    itt cs
    movcs r7, r0
    movcs lr, r9
    adds r3, r3, r3
    ldr r0, [r1, #384]
    ldr r9, [r1, #388]
    ldr r10, [r1, #392]
    ittt cs
    movcs r12, r0
    movcs r4, r9
    movcs r5, r10
    ldr r0, [r1, #396]
    ldr r9, [r1, #400]
    ldr r10, [r1, #404]
    ittt cs
    movcs r6, r0
    movcs r8, r9
    movcs r11, r10
    ldr r0, [r1, #408]
    ldr r9, [r1, #412]
    itt cs
    movcs r7, r0
    movcs lr, r9
    adds r3, r3, r3
    ldr r0, [r1, #448]
    ldr r9, [r1, #452]
    ldr r10, [r1, #456]
    ittt cs
    movcs r12, r0
    movcs r4, r9
    movcs r5, r10
    ldr r0, [r1, #460]
    ldr r9, [r1, #464]
    ldr r10, [r1, #468]
    ittt cs
    movcs r6, r0
    movcs r8, r9
    movcs r11, r10
    ldr r0, [r1, #472]
    ldr r9, [r1, #476]
    itt cs
    movcs r7, r0
    movcs lr, r9
    add r1, r1, #512
    cmp r1, r2
    bne 1b
    ldr r0, [sp, #0]
    str r12, [r0, #0]
    str r4, [r0, #4]
    str r5, [r0, #8]
    str r6, [r0, #12]
    str r8, [r0, #16]
    str r11, [r0, #20]
    str r7, [r0, #24]
    str lr, [r0, #28]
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
    lsls r4, r2, #2
    lsrs r4, r4, #31
    lsls r5, r2, #3
    lsrs r5, r5, #31
    lsls r6, r2, #4
    lsrs r6, r6, #31
    lsl r8, r2, #5
    lsr r8, r8, #31
    lsl r11, r2, #6
    lsr r11, r11, #31
    lsls r2, r2, #7
    lsrs r2, r2, #31
    movs r7, #0
    ldr lr, [r1, #0]
    ldr r9, [r1, #96]
    ldr r10, [r1, #192]
    mla lr, lr, r3, r7
    mla r9, r9, r12, lr
    mla r10, r10, r4, r9
    ldr r7, [r1, #288]
    ldr lr, [r1, #384]
    ldr r9, [r1, #480]
    mla r7, r7, r5, r10
    mla lr, lr, r6, r7
    mla r9, r9, r8, lr
    ldr r7, [r1, #576]
    ldr lr, [r1, #672]
    ldr r10, [r1, #4]
    mla r7, r7, r11, r9
    mla lr, lr, r2, r7
    str lr, [r0, #0]
    movs r7, #0
    mla r10, r10, r3, r7
    ldr r7, [r1, #100]
    ldr lr, [r1, #196]
    ldr r9, [r1, #292]
    mla r7, r7, r12, r10
    mla lr, lr, r4, r7
    mla r9, r9, r5, lr
    ldr r7, [r1, #388]
    ldr lr, [r1, #484]
    ldr r10, [r1, #580]
    mla r7, r7, r6, r9
    mla lr, lr, r8, r7
    mla r10, r10, r11, lr
    ldr r7, [r1, #676]
    ldr lr, [r1, #8]
    ldr r9, [r1, #104]
    mla r7, r7, r2, r10
    str r7, [r0, #4]
    movs r7, #0
    mla lr, lr, r3, r7
    mla r9, r9, r12, lr
    ldr r7, [r1, #200]
    ldr lr, [r1, #296]
    ldr r10, [r1, #392]
    mla r7, r7, r4, r9
    mla lr, lr, r5, r7
    mla r10, r10, r6, lr
    ldr r7, [r1, #488]
    ldr lr, [r1, #584]
    ldr r9, [r1, #680]
    mla r7, r7, r8, r10
    mla lr, lr, r11, r7
    mla r9, r9, r2, lr
    str r9, [r0, #8]
    movs r7, #0
    ldr lr, [r1, #12]
    ldr r9, [r1, #108]
    ldr r10, [r1, #204]
    mla lr, lr, r3, r7
    mla r9, r9, r12, lr
    mla r10, r10, r4, r9
    ldr r7, [r1, #300]
    ldr lr, [r1, #396]
    ldr r9, [r1, #492]
    mla r7, r7, r5, r10
    mla lr, lr, r6, r7
    mla r9, r9, r8, lr
    ldr r7, [r1, #588]
    ldr lr, [r1, #684]
    ldr r10, [r1, #16]
    mla r7, r7, r11, r9
    mla lr, lr, r2, r7
    str lr, [r0, #12]
    movs r7, #0
    mla r10, r10, r3, r7
    ldr r7, [r1, #112]
    ldr lr, [r1, #208]
    ldr r9, [r1, #304]
    mla r7, r7, r12, r10
    mla lr, lr, r4, r7
    mla r9, r9, r5, lr
    ldr r7, [r1, #400]
    ldr lr, [r1, #496]
    ldr r10, [r1, #592]
    mla r7, r7, r6, r9
    mla lr, lr, r8, r7
    mla r10, r10, r11, lr
    ldr r7, [r1, #688]
    ldr lr, [r1, #20]
    ldr r9, [r1, #116]
    mla r7, r7, r2, r10
    str r7, [r0, #16]
    movs r7, #0
    mla lr, lr, r3, r7
    mla r9, r9, r12, lr
    ldr r7, [r1, #212]
    ldr lr, [r1, #308]
    ldr r10, [r1, #404]
    mla r7, r7, r4, r9
    mla lr, lr, r5, r7
    mla r10, r10, r6, lr
    ldr r7, [r1, #500]
    ldr lr, [r1, #596]
    ldr r9, [r1, #692]
    mla r7, r7, r8, r10
    mla lr, lr, r11, r7
    mla r9, r9, r2, lr
    str r9, [r0, #20]
    movs r7, #0
    ldr lr, [r1, #24]
    ldr r9, [r1, #120]
    ldr r10, [r1, #216]
    mla lr, lr, r3, r7
    mla r9, r9, r12, lr
    mla r10, r10, r4, r9
    ldr r7, [r1, #312]
    ldr lr, [r1, #408]
    ldr r9, [r1, #504]
    mla r7, r7, r5, r10
    mla lr, lr, r6, r7
    mla r9, r9, r8, lr
    ldr r7, [r1, #600]
    ldr lr, [r1, #696]
    ldr r10, [r1, #28]
    mla r7, r7, r11, r9
    mla lr, lr, r2, r7
    str lr, [r0, #24]
    movs r7, #0
    mla r10, r10, r3, r7
    ldr r3, [r1, #124]
    ldr r7, [r1, #220]
    ldr lr, [r1, #316]
    ldr r9, [r1, #412]
    mla r3, r3, r12, r10
    mla r7, r7, r4, r3
    mla lr, lr, r5, r7
    mla r9, r9, r6, lr
    ldr r3, [r1, #508]
    ldr r12, [r1, #604]
    ldr r4, [r1, #700]
    mla r3, r3, r8, r9
    mla r12, r12, r11, r3
    mla r4, r4, r2, r12
    str r4, [r0, #28]
    pop {r7, r9, r10, pc}
.size msecp_m3_select_element, . - msecp_m3_select_element
#endif
#if MSECP_SMALL

// r = the first 8 words of the chosen one of 8, 16 or 32 points
.section MSECP_HOT_CODE(msecp_m3_select_point_compact), "ax", %progbits
.global msecp_m3_select_point_compact
.type msecp_m3_select_point_compact, %function
.balign 4
msecp_m3_select_point_compact:
    push {r7, r9, r10, lr}
    sub sp, sp, #4
    add r2, r1, r2, lsl #6
    movw r12, #0
    movs r4, #0
    movs r5, #0
    movs r6, #0
    movw r8, #0
    movw r11, #0
    movs r7, #0
    movw lr, #0
    str r0, [sp, #0]
1:
    adds r3, r3, r3
    ldr r0, [r1, #0]
    ldr r9, [r1, #4]
    ldr r10, [r1, #8]
    ittt cs
    movcs r12, r0
    movcs r4, r9
    movcs r5, r10
    ldr r0, [r1, #12]
    ldr r9, [r1, #16]
    ldr r10, [r1, #20]
    ittt cs
    movcs r6, r0
    movcs r8, r9
    movcs r11, r10
    ldr r0, [r1, #24]
    ldr r9, [r1, #28]
    itt cs
    movcs r7, r0
    movcs lr, r9
    adds r1, r1, #64
    cmp r1, r2
    bne 1b
    ldr r0, [sp, #0]
    str r12, [r0, #0]
    str r4, [r0, #4]
    str r5, [r0, #8]
    str r6, [r0, #12]
    str r8, [r0, #16]
    str r11, [r0, #20]
    str r7, [r0, #24]
    str lr, [r0, #28]
    add sp, sp, #4
    pop {r7, r9, r10, pc}
.size msecp_m3_select_point_compact, . - msecp_m3_select_point_compact
#endif
#endif
