"""Compiles and links the two C modules as native .mpy files, from the same sources as the built-in ones."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from microsecp_host import paths
from microsecp_host.build import bare, cache, generated, sources, toolchain, usermod
from microsecp_host.build.cache import BuildError
from microsecp_host.build.objects import SECTION_FLAGS, Builder, Unit
from microsecp_host.build.options import Compiler
from microsecp_host.build.toolchain import Toolchain
from microsecp_host.native import mpy
from microsecp_host.native.architectures import Architecture

CURVE, HASHES = "_microsecp", "_microsecp_hashes"
DEFINES = {
    CURVE: (
        "MSECP_NATIVE_CURVE=1",
        "MSECP_SMALL=1",
        "MSECP_PROTOCOLS=1",
        "MSECP_BOTH_LAYOUTS=1",
        "MSECP_SHARED_KERNELS=1",
    ),
    HASHES: ("MSECP_NATIVE_HASHES=1",),
}
# The core is built with -Os. These files, like the binding, are as small as the compiler can make them.
SELDOM_HOT = ("batch", "bip32", "bip39", "coordinate", "der", "ellswift", "ring", "scalar_sqrt")
ESPRESSIF_GCC = "xtensa-esp32s3-elf-gcc"


@dataclass(frozen=True)
class Module:
    path: Path  # the .mpy file
    elf: Path  # linked at the addresses in mpy.FIRST
    memory: int  # bytes of code, constants and variables
    core_objects: tuple[Path, ...]  # all that is not the binding or the C library, for the audit


def find_toolchain(architecture: Architecture, compiler: Compiler = "zig") -> Toolchain:
    """For Xtensa, which zig lacks, this is Espressif's GCC if it is on the PATH, or else the one from Debian's."""
    if architecture.core == "lx7" and (espressif := shutil.which(ESPRESSIF_GCC)):
        return toolchain.gcc_toolchain(Path(espressif), ["-DMSECP_XTENSA_HAS_SALTU=1"])
    try:
        tools = toolchain.find(architecture.core, compiler)
    except BuildError as error:
        if architecture.core != "lx7":
            raise
        raise BuildError(
            f"{error}\nOr put {ESPRESSIF_GCC} from ESP-IDF on the PATH, or install a release's package with --package"
        ) from error
    # The compilers' runtime libraries hold code that cannot be moved.
    return replace(tools, libraries=tuple)


def _qstr_files(declarations: Sequence[str]) -> Path:
    """A folder with a header that makes each MP_QSTR_name a load from the loader's table, and with that table."""
    names = [line.removeprefix("MP_QSTR_") for line in declarations if line.startswith("MP_QSTR_")]
    symbols = {name: mpy.QSTR_PREFIX + name for name in names}
    header = "".join(f"extern const unsigned short {s};\n#define MP_QSTR_{name} ({s})\n" for name, s in symbols.items())
    table = "".join(f'.section .qstrs.{s}, "aw", %nobits\n.global {s}\n{s}: .space 2\n' for s in symbols.values())

    def make(folder: Path) -> None:
        (folder / "qstrs.h").write_text(header, encoding="utf-8")
        (folder / "qstrs.S").write_text(table, encoding="utf-8")

    return cache.folder("generated", cache.digest(header, table), make)


def _addresses(layout: mpy.Layout) -> Path:
    text = "".join(f"{region.name} = {address:#x};\n" for region, address in layout.items())
    return cache.folder("generated", cache.digest(text), lambda f: (f / "at.ld").write_text(text, "utf-8")) / "at.ld"


def build_module(
    name: str, architecture: Architecture, compiler: Compiler = "zig", usermod_dir: Path | None = None
) -> Module:
    """CURVE or HASHES, from the cache if it is there."""
    tools, tree = find_toolchain(architecture, compiler), sources.micropython()
    port = paths.source_root() / "ports" / "native"
    folder = usermod_dir or paths.source_root() / "usermod"
    target = (*architecture.flags, *(architecture.clang_flags if tools.is_clang else architecture.gcc_flags))
    common = (*target, *bare.libc_flags(), *SECTION_FLAGS, "-fno-asynchronous-unwind-tables", "-g")
    flags = (*common, "-std=gnu11", "-Wall", "-Werror", f"-I{folder}", *(f"-D{define}" for define in DEFINES[name]))
    smallest = "-Oz" if tools.is_clang else "-Os"
    core = [
        Unit(path, tools, (*flags, smallest if path.stem in SELDOM_HOT else "-Os"))
        for path in usermod.core_sources(folder)
    ]
    runtime_defines = ("-DMICROPY_ENABLE_DYNRUNTIME=1", "-DNDEBUG", "-DNO_QSTR")
    binding_flags = (*flags, smallest, *runtime_defines, f"-I{port}", f"-I{tree}")
    binding = [Unit(path, tools, binding_flags) for path in usermod.binding_sources(folder)]
    libc = bare.libc_unit(tools, "-Os")
    core.append(Unit(port / "save_restore.S", tools, common))
    runtime = [Unit(port / "entry.S", tools, common), replace(libc, flags=(*libc.flags, *target))]
    if not tools.is_clang and architecture.word_size == 4:  # in place of libgcc
        runtime.append(Unit(paths.source_root() / "ports/emu/lx7/bare/helpers.c", tools, (*common, "-Os")))
    scripts = [port / ("module_apart.ld" if architecture.constants_apart else "module.ld"), port / "loader.ld"]
    # Relaxing would turn a load from the offset table into a distance between regions.
    keep_offsets = ["--no-relax" if tools.is_clang else "-Wl,--no-relax"] if architecture.core == "x64" else []

    with Builder(f"Building {name} for {architecture.name}", {"micropython": tree, "usermod": folder}) as builder:
        qstrs = _qstr_files(generated.scan(builder, binding))
        binding = [replace(unit, flags=(*unit.flags, "-include", str(qstrs / "qstrs.h"))) for unit in binding]
        objects = builder.compile([*runtime, Unit(qstrs / "qstrs.S", tools, target), *binding, *core])
        elf, moved = (
            builder.link(tools, objects, f"{name}.elf", keep_offsets, [_addresses(layout), *scripts])
            for layout in (mpy.FIRST, mpy.SECOND)
        )
    linked = mpy.read(elf)
    data = mpy.pack(name, architecture, linked, mpy.read(moved))
    result = cache.folder("programs", cache.digest(data), lambda made: (made / f"{name}.mpy").write_bytes(data))
    return Module(result / f"{name}.mpy", elf, linked.memory, tuple(objects[-len(core) :]))
