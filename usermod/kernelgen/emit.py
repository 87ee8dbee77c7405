"""The text of the files in usermod/generated."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from kernelgen.backends.core import LOOP_LABEL, Core, Listing
from kernelgen.contract import Kernel, Limbs, Parameter, Role
from kernelgen.curve import Point
from kernelgen.tables import PROFILES

BANNER = "// Written by `python -m kernelgen`. Change the generator, not this file."
Listings = Mapping[Kernel, Listing]


def _guarded(condition: str, lines: Iterable[str]) -> list[str]:
    return list(lines) if condition == "1" else [f"#if {condition}", *lines, "#endif"]


def _by_condition(kernels: Iterable[Kernel]) -> Iterator[tuple[str, Iterator[Kernel]]]:
    return groupby(kernels, key=lambda kernel: kernel.condition)


def _core_macro(core: Core) -> str:
    return f"defined(MSECP_CORE_{core.name.upper()})"


def _symbol(core: Core, kernel: Kernel) -> str:
    return f"msecp_{core.name}_{kernel.name}"


def _declaration(parameter: Parameter, name: str) -> str:
    if parameter.role is Role.WORD:
        return f"uint32_t {name}"
    return f"{'const ' if parameter.role is Role.INPUT else ''}uint{parameter.limbs.word_bits}_t *{name}"


def _signature(kernel: Kernel, symbol: str) -> str:
    parameters = ", ".join(_declaration(parameter, parameter.name) for parameter in kernel.parameters)
    return f"{'uint32_t' if kernel.returns else 'void'} {symbol}({parameters})"


def assembly(core: Core, listings: Listings) -> list[str]:
    lines = [*core.directives]
    for condition, kernels in _by_condition(listings):
        group = []
        for kernel in kernels:
            symbol = _symbol(core, kernel)
            group += [
                "",
                f"// {kernel.summary}",
                f'.section MSECP_{"HOT" if kernel.hot else "COLD"}_CODE({symbol}), "ax", %progbits',
                f".global {symbol}",
                f".type {symbol}, %function",
                ".balign 4",
                f"{symbol}:",
                *(line if line == LOOP_LABEL else f"    {line}" for line in listings[kernel].lines),
                f".size {symbol}, . - {symbol}",
            ]
        lines += _guarded(condition, group)
    note = _guarded("defined(__linux__)", ['.section .note.GNU-stack, "", %progbits'])
    return [BANNER, '#include "core/config.h"', *note, *_guarded(_core_macro(core), lines)]


def _bounds_table(limbs: Limbs) -> str:
    pairs = ", ".join(f"{{{low << limbs.scale}, {high << limbs.scale}}}" for low, high in limbs.bounds)
    return f"BOUNDS({limbs.name}) = {{{pairs}}};"


def _checked_inputs(kernel: Kernel) -> list[Parameter]:
    return [p for p in kernel.parameters if p.role is Role.INPUT and p.limbs.scale]


def _portable_function(core: Core, kernel: Kernel, listing: Listing) -> list[str]:
    word = f"uint{kernel.word_bits}_t"
    arguments = []
    for parameter, name in zip(kernel.parameters, core.arguments, strict=False):
        by_value = parameter.role is Role.WORD
        widened = f"{word} {name} = ({word})(int32_t){parameter.name};"
        arguments.append(widened if by_value else f"{_declaration(parameter, name)} = {parameter.name};")
    checks = (f"CHECK({p.name}, {p.limbs.name}, {p.limbs.scale});" for p in _checked_inputs(kernel))
    leave = f"return (uint32_t){core.registers[0]};" if kernel.returns else listing.lines[-1]
    body = [*checks, *arguments, f"{word} {', '.join(listing.overwritten)};", *listing.lines[:-1], leave]
    return ["", f"{_signature(kernel, _symbol(core, kernel))} {{", *(f"    {line}" for line in body), "}"]


def _is_cross_checked(kernel: Kernel) -> bool:
    return kernel.name.endswith(("_mul", "_sqr")) and kernel.name.count("_") == 1 and kernel.word_bits == 32


def portable(core: Core, listings: Listings) -> list[str]:
    formats = {p.limbs.name: p.limbs for kernel in listings for p in _checked_inputs(kernel)}
    lines = [BANNER, '#include "core/word.h"', '#include "generated/kernels.h"', ""]
    lines += _guarded("MSECP_CHECK_BOUNDS", map(_bounds_table, formats.values()))
    for kernel, listing in listings.items():
        wanted = f"({_core_macro(core)} || MSECP_CROSS_CHECK)" if _is_cross_checked(kernel) else _core_macro(core)
        lines += _guarded(f"{wanted} && {kernel.condition}", _portable_function(core, kernel, listing))
    return lines


def _inline_call(core: Core, kernel: Kernel, listing: Listing) -> list[str]:
    """Names the registers that the kernel overwrites, so that they are saved once for a whole point formula."""
    passed = list(zip(kernel.parameters, core.arguments, strict=False))
    lost = dict.fromkeys([*listing.overwritten, *core.call_overwrites, "memory"])
    changed = ", ".join(f'"+r"({name})' for _, name in passed if name in lost)
    kept = ", ".join(f'"r"({name})' for _, name in passed if name not in lost)
    others = ", ".join(f'"{name}"' for name in lost if name not in core.arguments[: len(passed)])
    return [
        f"MSECP_INLINE {_signature(kernel, f'msecp_{kernel.name}')} {{",
        *(f'    register uintptr_t {name} __asm__("{name}") = (uintptr_t){p.name};' for p, name in passed),
        f'    __asm__ volatile("{core.call_instruction} {_symbol(core, kernel)}" : {changed} : {kept} : {others});',
        *([f"    return {core.registers[0]};"] if kernel.returns else []),
        "}",
    ]


def header(cores: Mapping[Core, Listings]) -> list[str]:
    lines = [BANNER, "#ifndef MSECP_KERNELS_H", "#define MSECP_KERNELS_H", "", '#include "core/ct.h"']
    for core, listings in cores.items():
        names = [f"#define MSECP_SELECT_WORDS {core.select_words}"]
        lines.append("")
        for kernel, listing in listings.items():
            if kernel.hot and core.call_instruction:
                names += _inline_call(core, kernel, listing)
            else:
                lines.append(f"{_signature(kernel, _symbol(core, kernel))};  // {kernel.summary}")
                names.append(f"#define msecp_{kernel.name} {_symbol(core, kernel)}")
        lines += _guarded(_core_macro(core), names)
    return [*lines, "", "#endif"]


def _entries(points: Iterable[Point]) -> Iterator[str]:
    for point in points:
        x, y = (",".join(f"{value >> shift & 0xFFFFFFFF:#010x}" for shift in range(0, 256, 32)) for value in point)
        yield f"    {{{{{{{x}}}}}, {{{{{y}}}}}}},"


def tables_header() -> list[str]:
    lines = [BANNER, "#ifndef MSECP_TABLES_H", "#define MSECP_TABLES_H", "", '#include "core/point.h"', ""]
    for condition, tables in PROFILES.items():
        comb = tables.comb
        definitions = {
            "COMB_SPACING": comb.spacing,
            "COMB_TEETH": f"{{{', '.join(map(str, comb.teeth))}}}",
            "COMB_ENTRIES": comb.entry_count,
            "GENERATOR_WINDOW": tables.window,
            "TABLE_BYTES": tables.size(),
        }
        lines += _guarded(condition, (f"#define MSECP_{name} {value}" for name, value in definitions.items()))
    return [
        *lines,
        "",
        "extern const msecp_affine msecp_comb_table[MSECP_COMB_ENTRIES];",
        "",
        "// G, 3G, 5G and so on, then the same for 2^128·G.",
        "extern const msecp_affine msecp_odd_multiples[2 << (MSECP_GENERATOR_WINDOW - 2)];",
        "",
        "#endif",
    ]


def tables() -> list[str]:
    lines = [BANNER, '#include "generated/tables.h"']
    for condition, profile in PROFILES.items():
        profile.comb.check()
        comb = ["MSECP_HOT_DATA(comb) const msecp_affine msecp_comb_table[] = {", *_entries(profile.comb.entries())]
        multiples = ["const msecp_affine msecp_odd_multiples[] = {", *_entries(profile.odd_multiples())]
        lines += _guarded(condition, [*comb, "};", *multiples, "};"])
    return lines
