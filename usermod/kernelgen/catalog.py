"""Which kernels each core gets."""

from dataclasses import replace

from kernelgen.backends.core import Core
from kernelgen.backends.portable import Portable
from kernelgen.backends.riscv import RiscV
from kernelgen.backends.thumb import Thumb
from kernelgen.backends.xtensa import Xtensa
from kernelgen.contract import Kernel
from kernelgen.kernels import integers, inverse, select
from kernelgen.kernels.field import Layout
from kernelgen.kernels.saturated import Saturated
from kernelgen.kernels.unsaturated import Unsaturated

LAYOUT_4X64 = Saturated.of()
LAYOUT_10X26 = Unsaturated.of(10, 26, word_bits=32)
LAYOUT_5X52 = Unsaturated.of(5, 52, word_bits=64)

# The layouts that the curve can run on, for each core. core/config.h picks one.
CORES: dict[Core, tuple[Layout, ...]] = {
    Thumb(): (LAYOUT_4X64,),
    RiscV(): (LAYOUT_10X26,),
    Xtensa(): (LAYOUT_10X26,),
    Portable(): (LAYOUT_4X64, LAYOUT_10X26, LAYOUT_5X52),
}


def _layout_kernels(core: Core, layout: Layout) -> list[Kernel]:
    kernels = layout.basic_kernels()
    if core.builder(32, secret=True).multiplies_halves:
        kernels += [replace(kernel, name=f"{kernel.name}_var", secret=False) for kernel in kernels[:2]]
    if layout not in CORES[core]:
        return kernels
    on_curve = f"MSECP_CURVE_LIMBS == {layout.name.split('x')[0]}"
    kernels += [replace(kernel, condition=on_curve) for kernel in layout.curve_kernels()]
    kernels += [replace(kernel, condition=f"{on_curve} && !MSECP_SMALL") for kernel in layout.fused_kernels()]
    return [replace(kernel, hot=True) for kernel in kernels]


def kernels_for(core: Core) -> list[Kernel]:
    layouts = dict.fromkeys((LAYOUT_4X64, LAYOUT_10X26, *CORES[core]))
    return [
        *(kernel for layout in layouts for kernel in _layout_kernels(core, layout)),
        *integers.KERNELS,
        *inverse.KERNELS,
        *(select.kernels(core.select_words, len(CORES[core][0].tight.bounds)) if core.select_words else []),
    ]
