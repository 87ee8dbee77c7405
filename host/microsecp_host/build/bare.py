"""Programs without MicroPython: freestanding ones for a core, and programs and libraries for this computer."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from microsecp_host import paths
from microsecp_host.build import toolchain
from microsecp_host.build.objects import SECTION_FLAGS, Builder, Unit
from microsecp_host.build.options import Compiler
from microsecp_host.build.toolchain import Toolchain


def libc_flags() -> tuple[str, ...]:
    """Puts our few C library headers on the include path, so that every compiler builds the same program."""
    return (f"-I{paths.source_root() / 'ports/libc/include'}",)


def libc_unit(tools: Toolchain, optimisation: str = "-O2") -> Unit:
    flags = (*libc_flags(), optimisation, "-g", "-fno-builtin", *SECTION_FLAGS)
    return Unit(paths.source_root() / "ports/libc/string.c", tools, flags)


def build_bare(
    core: str,
    sources: Sequence[Path],
    *,
    compiler: Compiler = "zig",
    flags: Sequence[str] = ("-O2",),
    link_flags: Sequence[str] = (),
    own_libc: bool = True,
    roots: Mapping[str, Path] | None = None,
) -> Path:
    """An ELF for m3, rv32, lx7 or host that starts at `main`, from C, assembly and object files.

    usermod/ is on the include path. Without `own_libc`, the flags must bring the C library. `roots` names folders
    whose place should not count in the cache.
    """
    tools = toolchain.find(core, compiler)
    ports = paths.source_root() / "ports"
    flags = (*flags, f"-I{paths.source_root() / 'usermod'}", "-g", *SECTION_FLAGS)
    scripts = []
    units = []
    if core != "host" and own_libc:
        flags = (*flags, *libc_flags())
        units.append(libc_unit(tools))
    if core == "lx7":
        units += [Unit(source, tools, flags) for source in sorted((ports / "emu/lx7/bare").glob("*.[cS]"))]
        scripts += sorted((ports / "emu/lx7/bare").glob("*.ld"))
    elif core != "host":
        scripts.append(ports / "libc" / "bare.ld")
    ready = [source for source in sources if source.suffix == ".o"]
    units += [Unit(source.resolve(), tools, flags) for source in sources if source not in ready]
    with Builder(f"Building a program for {core}", roots) as builder:
        return builder.link(tools, [*builder.compile(units), *ready], "program.elf", link_flags, scripts)


def build_library(sources: Sequence[Path], flags: Sequence[str] = ()) -> Path:
    """A shared library for this computer, for ctypes to load."""
    tools = toolchain.find("host")
    roots = {"host": Path(__file__).resolve().parents[1]}
    flags = ("-O2", "-fPIC", "-Wall", "-Werror", *flags)
    with Builder(f"Building {sources[0].name}", roots) as builder:
        objects = builder.compile([Unit(source.resolve(), tools, flags) for source in sources])
        return builder.link(tools, objects, "library.so", ["-shared"])
