"""The usermod's sources, and the flags that a build's options give them."""

from collections.abc import Sequence
from pathlib import Path

from microsecp_host import paths
from microsecp_host.build import cache
from microsecp_host.build.objects import SECTION_FLAGS, Unit
from microsecp_host.build.options import Options
from microsecp_host.build.toolchain import Toolchain


def folder(options: Options) -> Path:
    return (options.usermod_dir or paths.source_root() / "usermod").resolve()


def core_sources(usermod: Path | None = None) -> list[Path]:
    """The part of the usermod that needs no MicroPython."""
    usermod = usermod or folder(Options())
    return sorted([*usermod.glob("core/*.c"), *usermod.glob("generated/*.[cS]")])


def binding_sources(usermod: Path) -> list[Path]:
    return sorted(usermod.glob("binding/*.c"))


def units(
    sources: Sequence[Path], tools: Toolchain, options: Options, port_flags: Sequence[str], small: bool, hot: bool
) -> list[Unit]:
    """`hot` is for the arithmetic, which the fast profile optimises for speed. All else is optimised for size."""
    for_size = "-Oz" if small and tools.is_clang else "-Os"  # Clang's -Oz is nearest to GCC's -Os
    flags = (
        *port_flags,
        f"-I{folder(options)}",
        options.optimisation or ("-O2" if hot and not small else for_size),
        "-std=gnu11",
        "-g",
        "-Wall",
        "-Werror",
        *SECTION_FLAGS,
        *(f"-D{define}" for define in (*(["MSECP_SMALL=1"] if small else []), *options.defines)),
        *options.flags,
    )
    # A header that was missing is no dependency, yet its arrival changes what __has_include says.
    headers = "" if hot else cache.digest(sorted(path.name for path in folder(options).glob("binding/*.h")))
    return [Unit(source, tools, flags, headers) for source in sources]
