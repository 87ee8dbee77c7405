// Build options, and what the core assumes about the processor.
// Assembly includes this file too, so it holds only macros.
#ifndef MSECP_CONFIG_H
#define MSECP_CONFIG_H

// The `small` profile: short tables and no fused kernels.
#ifndef MSECP_SMALL
#define MSECP_SMALL 0
#endif

// Both Field10x26 and Field4x64. Without it, only the one that the curve runs on.
#ifndef MSECP_BOTH_LAYOUTS
#define MSECP_BOTH_LAYOUTS (!MSECP_SMALL)
#endif

// Fewer kernels, for the native module: both field classes use the curve's, and public squares are products.
#ifndef MSECP_SHARED_KERNELS
#define MSECP_SHARED_KERNELS 0
#endif

// What the protocols and the embit module need of the curve. The native module has it with the `small` tables.
#ifndef MSECP_PROTOCOLS
#define MSECP_PROTOCOLS (!MSECP_SMALL)
#endif

// Portable C kernels beside the assembly, for the self-test to compare.
#ifndef MSECP_CROSS_CHECK
#define MSECP_CROSS_CHECK (!MSECP_SMALL)
#endif

// Checks the limb bounds at every kernel call and traps on a breach. For tests: it is slow and not constant-time.
#ifndef MSECP_CHECK_BOUNDS
#define MSECP_CHECK_BOUNDS 0
#endif

// Portable C kernels, even on a core that has assembly.
#ifndef MSECP_PORTABLE
#define MSECP_PORTABLE 0
#endif

// Puts the hot kernels and the scanned table in the sections that ESP-IDF loads into SRAM.
#ifndef MSECP_IN_SRAM
#define MSECP_IN_SRAM 0
#endif

#if MSECP_IN_SRAM
// clang-format off
#define MSECP_HOT_CODE(name) .iram1.name
#define MSECP_HOT_DATA(name) __attribute__((section(".dram1.msecp_" #name)))
#else
#define MSECP_HOT_CODE(name) .text.name
#define MSECP_HOT_DATA(name)
#endif
#define MSECP_COLD_CODE(name) .text.name
// clang-format on

// SALTU came with the LX7. The original ESP32 lacks it and gets the portable kernels, whose carries are bit logic.
#ifndef MSECP_XTENSA_HAS_SALTU
#if defined(__XTENSA_MARCH_EARLIEST) && __XTENSA_MARCH_EARLIEST >= 270000
#define MSECP_XTENSA_HAS_SALTU 1
#else
#define MSECP_XTENSA_HAS_SALTU 0
#endif
#endif

#if !MSECP_PORTABLE && defined(__thumb2__) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define MSECP_CORE_M3 1
#define MSECP_KERNELS "m3"
#elif !MSECP_PORTABLE && defined(__riscv_mul) && __riscv_xlen == 32 && !defined(__riscv_32e)
#define MSECP_CORE_RV32 1
#define MSECP_KERNELS "rv32"
#elif !MSECP_PORTABLE && defined(__XTENSA_WINDOWED_ABI__) && MSECP_XTENSA_HAS_SALTU
#define MSECP_CORE_LX7 1
#define MSECP_KERNELS "lx7"
#else
#define MSECP_CORE_PORTABLE 1
#define MSECP_KERNELS "portable"
#endif

// The M3's long multiplies finish early on small operands, so there public data has kernels of its own.
#ifdef MSECP_CORE_M3
#define MSECP_VAR_KERNELS 1
#else
#define MSECP_VAR_KERNELS 0
#endif

// The layout that the curve runs on: 4 for 4x64, 5 for 5x52, 10 for 10x26.
#ifndef MSECP_CURVE_LIMBS
#if defined(MSECP_CORE_M3)
#define MSECP_CURVE_LIMBS 4
#elif defined(__SIZEOF_INT128__) && __SIZEOF_POINTER__ == 8
#define MSECP_CURVE_LIMBS 5
#else
#define MSECP_CURVE_LIMBS 10
#endif
#endif

#define MSECP_HAS_4X64 (MSECP_BOTH_LAYOUTS || MSECP_CURVE_LIMBS == 4)
#define MSECP_HAS_5X52 (MSECP_CURVE_LIMBS == 5)
#define MSECP_HAS_10X26 (MSECP_BOTH_LAYOUTS || MSECP_CURVE_LIMBS == 10)

#if MSECP_CURVE_LIMBS == 4
#define MSECP_CURVE_LAYOUT "4x64"
#elif MSECP_CURVE_LIMBS == 5
#define MSECP_CURVE_LAYOUT "5x52"
#else
#define MSECP_CURVE_LAYOUT "10x26"
#endif

#endif
