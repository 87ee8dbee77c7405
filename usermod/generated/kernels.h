// Written by `python -m kernelgen`. Change the generator, not this file.
#ifndef MSECP_KERNELS_H
#define MSECP_KERNELS_H

#include "core/ct.h"

void msecp_m3_10x26_mul(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a·b
void msecp_m3_10x26_sqr(uint32_t *r, const uint32_t *a);  // r = a²
void msecp_m3_10x26_add(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a + b
void msecp_m3_10x26_sub(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a − b
void msecp_m3_10x26_unpack(uint32_t *r, const uint32_t *a);  // r = a
uint32_t msecp_m3_10x26_pack(uint32_t *r, const uint32_t *a);  // r + 2^256·result ≡ a, and is below 2p
void msecp_m3_10x26_mul_var(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a·b
void msecp_m3_10x26_sqr_var(uint32_t *r, const uint32_t *a);  // r = a²
uint32_t msecp_m3_words_add(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r + 2^256·result = a + b
uint32_t msecp_m3_words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r − 2^256·result = a − b
uint32_t msecp_m3_words_mul_add(uint32_t *r, const uint32_t *a, uint32_t b);  // r + 2^256·result = r + a·b
void msecp_m3_transform_row(uint32_t *r, const uint32_t *xy, const uint32_t *uvm, const uint32_t *gap);  // r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋, for 1 of (u, v, m)
#if defined(MSECP_CORE_M3)
#define MSECP_SELECT_WORDS 8
MSECP_INLINE void msecp_4x64_mul(uint32_t *r, const uint32_t *a, const uint32_t *b) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)a;
    register uintptr_t r2 __asm__("r2") = (uintptr_t)b;
    __asm__ volatile("bl msecp_m3_4x64_mul" : "+r"(r0), "+r"(r1), "+r"(r2) :  : "r3", "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_4x64_sqr(uint32_t *r, const uint32_t *a) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)a;
    __asm__ volatile("bl msecp_m3_4x64_sqr" : "+r"(r0), "+r"(r1) :  : "r2", "r3", "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_4x64_add(uint32_t *r, const uint32_t *a, const uint32_t *b) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)a;
    register uintptr_t r2 __asm__("r2") = (uintptr_t)b;
    __asm__ volatile("bl msecp_m3_4x64_add" : "+r"(r1), "+r"(r2) : "r"(r0) : "r3", "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_4x64_sub(uint32_t *r, const uint32_t *a, const uint32_t *b) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)a;
    register uintptr_t r2 __asm__("r2") = (uintptr_t)b;
    __asm__ volatile("bl msecp_m3_4x64_sub" : "+r"(r1), "+r"(r2) : "r"(r0) : "r3", "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_4x64_unpack(uint32_t *r, const uint32_t *a) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)a;
    __asm__ volatile("bl msecp_m3_4x64_unpack" :  : "r"(r0), "r"(r1) : "r2", "r12", "lr", "cc", "memory");
}
MSECP_INLINE uint32_t msecp_4x64_pack(uint32_t *r, const uint32_t *a) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)a;
    __asm__ volatile("bl msecp_m3_4x64_pack" : "+r"(r0) : "r"(r1) : "r2", "r12", "lr", "cc", "memory");
    return r0;
}
MSECP_INLINE void msecp_4x64_mul_var(uint32_t *r, const uint32_t *a, const uint32_t *b) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)a;
    register uintptr_t r2 __asm__("r2") = (uintptr_t)b;
    __asm__ volatile("bl msecp_m3_4x64_mul_var" : "+r"(r0), "+r"(r1), "+r"(r2) :  : "r3", "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_4x64_sqr_var(uint32_t *r, const uint32_t *a) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)a;
    __asm__ volatile("bl msecp_m3_4x64_sqr_var" : "+r"(r0), "+r"(r1) :  : "r2", "r3", "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_4x64_three_halves(uint32_t *r, const uint32_t *a) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)a;
    __asm__ volatile("bl msecp_m3_4x64_three_halves" : "+r"(r0), "+r"(r1) :  : "r2", "r3", "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_4x64_sub_twice(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)a;
    register uintptr_t r2 __asm__("r2") = (uintptr_t)b;
    register uintptr_t r3 __asm__("r3") = (uintptr_t)c;
    __asm__ volatile("bl msecp_m3_4x64_sub_twice" : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3) :  : "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_4x64_unpack_negate_if(uint32_t *r, const uint32_t *a, uint32_t b) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)a;
    register uintptr_t r2 __asm__("r2") = (uintptr_t)b;
    __asm__ volatile("bl msecp_m3_4x64_unpack_negate_if" : "+r"(r1), "+r"(r2) : "r"(r0) : "r3", "r4", "r5", "r6", "r12", "r8", "lr", "cc", "memory");
}
#define msecp_10x26_mul msecp_m3_10x26_mul
#define msecp_10x26_sqr msecp_m3_10x26_sqr
#define msecp_10x26_add msecp_m3_10x26_add
#define msecp_10x26_sub msecp_m3_10x26_sub
#define msecp_10x26_unpack msecp_m3_10x26_unpack
#define msecp_10x26_pack msecp_m3_10x26_pack
#define msecp_10x26_mul_var msecp_m3_10x26_mul_var
#define msecp_10x26_sqr_var msecp_m3_10x26_sqr_var
#define msecp_words_add msecp_m3_words_add
#define msecp_words_sub msecp_m3_words_sub
#define msecp_words_mul_add msecp_m3_words_mul_add
#define msecp_transform_row msecp_m3_transform_row
MSECP_INLINE void msecp_transform(uint32_t *r, const uint32_t *xy, const uint32_t *uvm) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)xy;
    register uintptr_t r2 __asm__("r2") = (uintptr_t)uvm;
    __asm__ volatile("bl msecp_m3_transform" : "+r"(r1), "+r"(r2) : "r"(r0) : "r3", "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_transform_mod(uint32_t *r, const uint32_t *xy, const uint32_t *uvm, const uint32_t *gap) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)xy;
    register uintptr_t r2 __asm__("r2") = (uintptr_t)uvm;
    register uintptr_t r3 __asm__("r3") = (uintptr_t)gap;
    __asm__ volatile("bl msecp_m3_transform_mod" : "+r"(r0), "+r"(r2), "+r"(r3) : "r"(r1) : "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_select_point(uint32_t *r, const uint32_t *table, uint32_t count, uint32_t selector) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)table;
    register uintptr_t r2 __asm__("r2") = (uintptr_t)count;
    register uintptr_t r3 __asm__("r3") = (uintptr_t)selector;
    __asm__ volatile("bl msecp_m3_select_point" : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3) :  : "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_select_element(uint32_t *r, const uint32_t *table, uint32_t selector) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)table;
    register uintptr_t r2 __asm__("r2") = (uintptr_t)selector;
    __asm__ volatile("bl msecp_m3_select_element" : "+r"(r2) : "r"(r0), "r"(r1) : "r3", "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
MSECP_INLINE void msecp_select_point_compact(uint32_t *r, const uint32_t *table, uint32_t count, uint32_t selector) {
    register uintptr_t r0 __asm__("r0") = (uintptr_t)r;
    register uintptr_t r1 __asm__("r1") = (uintptr_t)table;
    register uintptr_t r2 __asm__("r2") = (uintptr_t)count;
    register uintptr_t r3 __asm__("r3") = (uintptr_t)selector;
    __asm__ volatile("bl msecp_m3_select_point_compact" : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3) :  : "r4", "r5", "r6", "r12", "r8", "r11", "lr", "cc", "memory");
}
#endif

void msecp_rv32_4x64_mul(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a·b
void msecp_rv32_4x64_sqr(uint32_t *r, const uint32_t *a);  // r = a²
void msecp_rv32_4x64_add(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a + b
void msecp_rv32_4x64_sub(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a − b
void msecp_rv32_4x64_unpack(uint32_t *r, const uint32_t *a);  // r = a
uint32_t msecp_rv32_4x64_pack(uint32_t *r, const uint32_t *a);  // r + 2^256·result ≡ a, and is below 2p
uint32_t msecp_rv32_words_add(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r + 2^256·result = a + b
uint32_t msecp_rv32_words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r − 2^256·result = a − b
uint32_t msecp_rv32_words_mul_add(uint32_t *r, const uint32_t *a, uint32_t b);  // r + 2^256·result = r + a·b
void msecp_rv32_transform_row(uint32_t *r, const uint32_t *xy, const uint32_t *uvm, const uint32_t *gap);  // r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋, for 1 of (u, v, m)
#if defined(MSECP_CORE_RV32)
#define MSECP_SELECT_WORDS 16
#define msecp_4x64_mul msecp_rv32_4x64_mul
#define msecp_4x64_sqr msecp_rv32_4x64_sqr
#define msecp_4x64_add msecp_rv32_4x64_add
#define msecp_4x64_sub msecp_rv32_4x64_sub
#define msecp_4x64_unpack msecp_rv32_4x64_unpack
#define msecp_4x64_pack msecp_rv32_4x64_pack
MSECP_INLINE void msecp_10x26_mul(uint32_t *r, const uint32_t *a, const uint32_t *b) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)b;
    __asm__ volatile("call msecp_rv32_10x26_mul" : "+r"(a0), "+r"(a1), "+r"(a2) :  : "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "ra", "memory");
}
MSECP_INLINE void msecp_10x26_sqr(uint32_t *r, const uint32_t *a) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    __asm__ volatile("call msecp_rv32_10x26_sqr" : "+r"(a1) : "r"(a0) : "a2", "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "ra", "memory");
}
MSECP_INLINE void msecp_10x26_add(uint32_t *r, const uint32_t *a, const uint32_t *b) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)b;
    __asm__ volatile("call msecp_rv32_10x26_add" : "+r"(a1), "+r"(a2) : "r"(a0) : "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "ra", "memory");
}
MSECP_INLINE void msecp_10x26_sub(uint32_t *r, const uint32_t *a, const uint32_t *b) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)b;
    __asm__ volatile("call msecp_rv32_10x26_sub" : "+r"(a1), "+r"(a2) : "r"(a0) : "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "ra", "memory");
}
MSECP_INLINE void msecp_10x26_unpack(uint32_t *r, const uint32_t *a) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    __asm__ volatile("call msecp_rv32_10x26_unpack" :  : "r"(a0), "r"(a1) : "a2", "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "ra", "s1", "memory");
}
MSECP_INLINE uint32_t msecp_10x26_pack(uint32_t *r, const uint32_t *a) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    __asm__ volatile("call msecp_rv32_10x26_pack" : "+r"(a0), "+r"(a1) :  : "a2", "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "ra", "s1", "memory");
    return a0;
}
MSECP_INLINE void msecp_10x26_three_halves(uint32_t *r, const uint32_t *a) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    __asm__ volatile("call msecp_rv32_10x26_three_halves" : "+r"(a1) : "r"(a0) : "a2", "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "ra", "memory");
}
MSECP_INLINE void msecp_10x26_sub_twice(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)b;
    register uintptr_t a3 __asm__("a3") = (uintptr_t)c;
    __asm__ volatile("call msecp_rv32_10x26_sub_twice" : "+r"(a1), "+r"(a2) : "r"(a0), "r"(a3) : "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "ra", "memory");
}
MSECP_INLINE void msecp_10x26_unpack_negate_if(uint32_t *r, const uint32_t *a, uint32_t b) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)b;
    __asm__ volatile("call msecp_rv32_10x26_unpack_negate_if" : "+r"(a2) : "r"(a0), "r"(a1) : "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "ra", "s1", "memory");
}
MSECP_INLINE void msecp_10x26_sub_loose(uint32_t *r, const uint32_t *a, const uint32_t *b) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)b;
    __asm__ volatile("call msecp_rv32_10x26_sub_loose" :  : "r"(a0), "r"(a1), "r"(a2) : "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "ra", "memory");
}
MSECP_INLINE void msecp_10x26_sqr_sub_twice(uint32_t *r, uint32_t *run, const uint32_t *a, const uint32_t *b, const uint32_t *c) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)run;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)a;
    register uintptr_t a3 __asm__("a3") = (uintptr_t)b;
    register uintptr_t a4 __asm__("a4") = (uintptr_t)c;
    __asm__ volatile("call msecp_rv32_10x26_sqr_sub_twice" : "+r"(a0), "+r"(a1), "+r"(a2), "+r"(a3) : "r"(a4) : "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "ra", "memory");
}
MSECP_INLINE void msecp_10x26_mul_sub(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)b;
    register uintptr_t a3 __asm__("a3") = (uintptr_t)c;
    __asm__ volatile("call msecp_rv32_10x26_mul_sub" : "+r"(a0), "+r"(a1), "+r"(a2), "+r"(a3) :  : "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "ra", "memory");
}
MSECP_INLINE void msecp_10x26_mul_sub_mul(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c, const uint32_t *d) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)b;
    register uintptr_t a3 __asm__("a3") = (uintptr_t)c;
    register uintptr_t a4 __asm__("a4") = (uintptr_t)d;
    __asm__ volatile("call msecp_rv32_10x26_mul_sub_mul" : "+r"(a0), "+r"(a1), "+r"(a2), "+r"(a3), "+r"(a4) :  : "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "ra", "memory");
}
MSECP_INLINE void msecp_10x26_mul_sub_sqr(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)a;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)b;
    register uintptr_t a3 __asm__("a3") = (uintptr_t)c;
    __asm__ volatile("call msecp_rv32_10x26_mul_sub_sqr" : "+r"(a0), "+r"(a1), "+r"(a2), "+r"(a3) :  : "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "ra", "memory");
}
#define msecp_words_add msecp_rv32_words_add
#define msecp_words_sub msecp_rv32_words_sub
#define msecp_words_mul_add msecp_rv32_words_mul_add
#define msecp_transform_row msecp_rv32_transform_row
MSECP_INLINE void msecp_transform(uint32_t *r, const uint32_t *xy, const uint32_t *uvm) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)xy;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)uvm;
    __asm__ volatile("call msecp_rv32_transform" : "+r"(a1) : "r"(a0), "r"(a2) : "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "ra", "s1", "memory");
}
MSECP_INLINE void msecp_transform_mod(uint32_t *r, const uint32_t *xy, const uint32_t *uvm, const uint32_t *gap) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)xy;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)uvm;
    register uintptr_t a3 __asm__("a3") = (uintptr_t)gap;
    __asm__ volatile("call msecp_rv32_transform_mod" : "+r"(a1), "+r"(a3) : "r"(a0), "r"(a2) : "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "ra", "memory");
}
MSECP_INLINE void msecp_select_point(uint32_t *r, const uint32_t *table, uint32_t count, uint32_t selector) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)table;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)count;
    register uintptr_t a3 __asm__("a3") = (uintptr_t)selector;
    __asm__ volatile("call msecp_rv32_select_point" : "+r"(a1), "+r"(a2), "+r"(a3) : "r"(a0) : "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "ra", "memory");
}
MSECP_INLINE void msecp_select_element(uint32_t *r, const uint32_t *table, uint32_t selector) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)table;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)selector;
    __asm__ volatile("call msecp_rv32_select_element" : "+r"(a2) : "r"(a0), "r"(a1) : "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "ra", "memory");
}
MSECP_INLINE void msecp_select_point_compact(uint32_t *r, const uint32_t *table, uint32_t count, uint32_t selector) {
    register uintptr_t a0 __asm__("a0") = (uintptr_t)r;
    register uintptr_t a1 __asm__("a1") = (uintptr_t)table;
    register uintptr_t a2 __asm__("a2") = (uintptr_t)count;
    register uintptr_t a3 __asm__("a3") = (uintptr_t)selector;
    __asm__ volatile("call msecp_rv32_select_point_compact" : "+r"(a1), "+r"(a2), "+r"(a3) : "r"(a0) : "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "ra", "memory");
}
#endif

void msecp_lx7_4x64_mul(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a·b
void msecp_lx7_4x64_sqr(uint32_t *r, const uint32_t *a);  // r = a²
void msecp_lx7_4x64_add(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a + b
void msecp_lx7_4x64_sub(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a − b
void msecp_lx7_4x64_unpack(uint32_t *r, const uint32_t *a);  // r = a
uint32_t msecp_lx7_4x64_pack(uint32_t *r, const uint32_t *a);  // r + 2^256·result ≡ a, and is below 2p
void msecp_lx7_10x26_mul(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a·b
void msecp_lx7_10x26_sqr(uint32_t *r, const uint32_t *a);  // r = a²
void msecp_lx7_10x26_add(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a + b
void msecp_lx7_10x26_sub(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a − b
void msecp_lx7_10x26_unpack(uint32_t *r, const uint32_t *a);  // r = a
uint32_t msecp_lx7_10x26_pack(uint32_t *r, const uint32_t *a);  // r + 2^256·result ≡ a, and is below 2p
void msecp_lx7_10x26_three_halves(uint32_t *r, const uint32_t *a);  // r = 3a/2
void msecp_lx7_10x26_sub_twice(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c);  // r = a − b − 2c
void msecp_lx7_10x26_unpack_negate_if(uint32_t *r, const uint32_t *a, uint32_t b);  // r = −a if b, else a
void msecp_lx7_10x26_sub_loose(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a − b
void msecp_lx7_10x26_sqr_sub_twice(uint32_t *r, uint32_t *run, const uint32_t *a, const uint32_t *b, const uint32_t *c);  // r = a² − b − 2c, and run = c − r
void msecp_lx7_10x26_mul_sub(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c);  // r = ab − c
void msecp_lx7_10x26_mul_sub_mul(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c, const uint32_t *d);  // r = ab − cd
void msecp_lx7_10x26_mul_sub_sqr(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c);  // r = ab − c²
uint32_t msecp_lx7_words_add(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r + 2^256·result = a + b
uint32_t msecp_lx7_words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r − 2^256·result = a − b
uint32_t msecp_lx7_words_mul_add(uint32_t *r, const uint32_t *a, uint32_t b);  // r + 2^256·result = r + a·b
void msecp_lx7_transform_row(uint32_t *r, const uint32_t *xy, const uint32_t *uvm, const uint32_t *gap);  // r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋, for 1 of (u, v, m)
void msecp_lx7_transform(uint32_t *r, const uint32_t *xy, const uint32_t *uvm);  // r = ⌊(u·x + v·y) / 2^28⌋, for 2 of (u, v, m)
void msecp_lx7_transform_mod(uint32_t *r, const uint32_t *xy, const uint32_t *uvm, const uint32_t *gap);  // r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋, for 2 of (u, v, m)
void msecp_lx7_select_point(uint32_t *r, const uint32_t *table, uint32_t count, uint32_t selector);  // r = the first 8 words of the chosen one of 8, 16 or 32 points
void msecp_lx7_select_element(uint32_t *r, const uint32_t *table, uint32_t selector);  // r = the chosen one of 8 field elements, which lie three apart
void msecp_lx7_select_point_compact(uint32_t *r, const uint32_t *table, uint32_t count, uint32_t selector);  // r = the first 8 words of the chosen one of 8, 16 or 32 points
#if defined(MSECP_CORE_LX7)
#define MSECP_SELECT_WORDS 8
#define msecp_4x64_mul msecp_lx7_4x64_mul
#define msecp_4x64_sqr msecp_lx7_4x64_sqr
#define msecp_4x64_add msecp_lx7_4x64_add
#define msecp_4x64_sub msecp_lx7_4x64_sub
#define msecp_4x64_unpack msecp_lx7_4x64_unpack
#define msecp_4x64_pack msecp_lx7_4x64_pack
#define msecp_10x26_mul msecp_lx7_10x26_mul
#define msecp_10x26_sqr msecp_lx7_10x26_sqr
#define msecp_10x26_add msecp_lx7_10x26_add
#define msecp_10x26_sub msecp_lx7_10x26_sub
#define msecp_10x26_unpack msecp_lx7_10x26_unpack
#define msecp_10x26_pack msecp_lx7_10x26_pack
#define msecp_10x26_three_halves msecp_lx7_10x26_three_halves
#define msecp_10x26_sub_twice msecp_lx7_10x26_sub_twice
#define msecp_10x26_unpack_negate_if msecp_lx7_10x26_unpack_negate_if
#define msecp_10x26_sub_loose msecp_lx7_10x26_sub_loose
#define msecp_10x26_sqr_sub_twice msecp_lx7_10x26_sqr_sub_twice
#define msecp_10x26_mul_sub msecp_lx7_10x26_mul_sub
#define msecp_10x26_mul_sub_mul msecp_lx7_10x26_mul_sub_mul
#define msecp_10x26_mul_sub_sqr msecp_lx7_10x26_mul_sub_sqr
#define msecp_words_add msecp_lx7_words_add
#define msecp_words_sub msecp_lx7_words_sub
#define msecp_words_mul_add msecp_lx7_words_mul_add
#define msecp_transform_row msecp_lx7_transform_row
#define msecp_transform msecp_lx7_transform
#define msecp_transform_mod msecp_lx7_transform_mod
#define msecp_select_point msecp_lx7_select_point
#define msecp_select_element msecp_lx7_select_element
#define msecp_select_point_compact msecp_lx7_select_point_compact
#endif

void msecp_portable_4x64_mul(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a·b
void msecp_portable_4x64_sqr(uint32_t *r, const uint32_t *a);  // r = a²
void msecp_portable_4x64_add(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a + b
void msecp_portable_4x64_sub(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a − b
void msecp_portable_4x64_unpack(uint32_t *r, const uint32_t *a);  // r = a
uint32_t msecp_portable_4x64_pack(uint32_t *r, const uint32_t *a);  // r + 2^256·result ≡ a, and is below 2p
void msecp_portable_4x64_three_halves(uint32_t *r, const uint32_t *a);  // r = 3a/2
void msecp_portable_4x64_sub_twice(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c);  // r = a − b − 2c
void msecp_portable_4x64_unpack_negate_if(uint32_t *r, const uint32_t *a, uint32_t b);  // r = −a if b, else a
void msecp_portable_10x26_mul(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a·b
void msecp_portable_10x26_sqr(uint32_t *r, const uint32_t *a);  // r = a²
void msecp_portable_10x26_add(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a + b
void msecp_portable_10x26_sub(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a − b
void msecp_portable_10x26_unpack(uint32_t *r, const uint32_t *a);  // r = a
uint32_t msecp_portable_10x26_pack(uint32_t *r, const uint32_t *a);  // r + 2^256·result ≡ a, and is below 2p
void msecp_portable_10x26_three_halves(uint32_t *r, const uint32_t *a);  // r = 3a/2
void msecp_portable_10x26_sub_twice(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c);  // r = a − b − 2c
void msecp_portable_10x26_unpack_negate_if(uint32_t *r, const uint32_t *a, uint32_t b);  // r = −a if b, else a
void msecp_portable_10x26_sub_loose(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r = a − b
void msecp_portable_10x26_sqr_sub_twice(uint32_t *r, uint32_t *run, const uint32_t *a, const uint32_t *b, const uint32_t *c);  // r = a² − b − 2c, and run = c − r
void msecp_portable_10x26_mul_sub(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c);  // r = ab − c
void msecp_portable_10x26_mul_sub_mul(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c, const uint32_t *d);  // r = ab − cd
void msecp_portable_10x26_mul_sub_sqr(uint32_t *r, const uint32_t *a, const uint32_t *b, const uint32_t *c);  // r = ab − c²
void msecp_portable_5x52_mul(uint64_t *r, const uint64_t *a, const uint64_t *b);  // r = a·b
void msecp_portable_5x52_sqr(uint64_t *r, const uint64_t *a);  // r = a²
void msecp_portable_5x52_add(uint64_t *r, const uint64_t *a, const uint64_t *b);  // r = a + b
void msecp_portable_5x52_sub(uint64_t *r, const uint64_t *a, const uint64_t *b);  // r = a − b
void msecp_portable_5x52_unpack(uint64_t *r, const uint32_t *a);  // r = a
uint32_t msecp_portable_5x52_pack(uint32_t *r, const uint64_t *a);  // r + 2^256·result ≡ a, and is below 2p
void msecp_portable_5x52_three_halves(uint64_t *r, const uint64_t *a);  // r = 3a/2
void msecp_portable_5x52_sub_twice(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *c);  // r = a − b − 2c
void msecp_portable_5x52_unpack_negate_if(uint64_t *r, const uint32_t *a, uint32_t b);  // r = −a if b, else a
void msecp_portable_5x52_sub_loose(uint64_t *r, const uint64_t *a, const uint64_t *b);  // r = a − b
void msecp_portable_5x52_sqr_sub_twice(uint64_t *r, uint64_t *run, const uint64_t *a, const uint64_t *b, const uint64_t *c);  // r = a² − b − 2c, and run = c − r
void msecp_portable_5x52_mul_sub(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *c);  // r = ab − c
void msecp_portable_5x52_mul_sub_mul(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *c, const uint64_t *d);  // r = ab − cd
void msecp_portable_5x52_mul_sub_sqr(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *c);  // r = ab − c²
uint32_t msecp_portable_words_add(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r + 2^256·result = a + b
uint32_t msecp_portable_words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b);  // r − 2^256·result = a − b
uint32_t msecp_portable_words_mul_add(uint32_t *r, const uint32_t *a, uint32_t b);  // r + 2^256·result = r + a·b
void msecp_portable_transform_row(uint32_t *r, const uint32_t *xy, const uint32_t *uvm, const uint32_t *gap);  // r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋, for 1 of (u, v, m)
void msecp_portable_transform(uint32_t *r, const uint32_t *xy, const uint32_t *uvm);  // r = ⌊(u·x + v·y) / 2^28⌋, for 2 of (u, v, m)
void msecp_portable_transform_mod(uint32_t *r, const uint32_t *xy, const uint32_t *uvm, const uint32_t *gap);  // r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋, for 2 of (u, v, m)
#if defined(MSECP_CORE_PORTABLE)
#define MSECP_SELECT_WORDS 0
#define msecp_4x64_mul msecp_portable_4x64_mul
#define msecp_4x64_sqr msecp_portable_4x64_sqr
#define msecp_4x64_add msecp_portable_4x64_add
#define msecp_4x64_sub msecp_portable_4x64_sub
#define msecp_4x64_unpack msecp_portable_4x64_unpack
#define msecp_4x64_pack msecp_portable_4x64_pack
#define msecp_4x64_three_halves msecp_portable_4x64_three_halves
#define msecp_4x64_sub_twice msecp_portable_4x64_sub_twice
#define msecp_4x64_unpack_negate_if msecp_portable_4x64_unpack_negate_if
#define msecp_10x26_mul msecp_portable_10x26_mul
#define msecp_10x26_sqr msecp_portable_10x26_sqr
#define msecp_10x26_add msecp_portable_10x26_add
#define msecp_10x26_sub msecp_portable_10x26_sub
#define msecp_10x26_unpack msecp_portable_10x26_unpack
#define msecp_10x26_pack msecp_portable_10x26_pack
#define msecp_10x26_three_halves msecp_portable_10x26_three_halves
#define msecp_10x26_sub_twice msecp_portable_10x26_sub_twice
#define msecp_10x26_unpack_negate_if msecp_portable_10x26_unpack_negate_if
#define msecp_10x26_sub_loose msecp_portable_10x26_sub_loose
#define msecp_10x26_sqr_sub_twice msecp_portable_10x26_sqr_sub_twice
#define msecp_10x26_mul_sub msecp_portable_10x26_mul_sub
#define msecp_10x26_mul_sub_mul msecp_portable_10x26_mul_sub_mul
#define msecp_10x26_mul_sub_sqr msecp_portable_10x26_mul_sub_sqr
#define msecp_5x52_mul msecp_portable_5x52_mul
#define msecp_5x52_sqr msecp_portable_5x52_sqr
#define msecp_5x52_add msecp_portable_5x52_add
#define msecp_5x52_sub msecp_portable_5x52_sub
#define msecp_5x52_unpack msecp_portable_5x52_unpack
#define msecp_5x52_pack msecp_portable_5x52_pack
#define msecp_5x52_three_halves msecp_portable_5x52_three_halves
#define msecp_5x52_sub_twice msecp_portable_5x52_sub_twice
#define msecp_5x52_unpack_negate_if msecp_portable_5x52_unpack_negate_if
#define msecp_5x52_sub_loose msecp_portable_5x52_sub_loose
#define msecp_5x52_sqr_sub_twice msecp_portable_5x52_sqr_sub_twice
#define msecp_5x52_mul_sub msecp_portable_5x52_mul_sub
#define msecp_5x52_mul_sub_mul msecp_portable_5x52_mul_sub_mul
#define msecp_5x52_mul_sub_sqr msecp_portable_5x52_mul_sub_sqr
#define msecp_words_add msecp_portable_words_add
#define msecp_words_sub msecp_portable_words_sub
#define msecp_words_mul_add msecp_portable_words_mul_add
#define msecp_transform_row msecp_portable_transform_row
#define msecp_transform msecp_portable_transform
#define msecp_transform_mod msecp_portable_transform_mod
#endif

#endif
