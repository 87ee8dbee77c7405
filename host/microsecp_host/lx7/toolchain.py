"""A GCC for the LX7, set up on first use without root.

Debian's only Xtensa compiler is for the ESP8266, but from version 13 it reads another core's description from a plugin.
Its C library and libgcc use the other calling convention, so programs bring their own.
"""

import functools
import shlex
import shutil
from pathlib import Path

from microsecp_host import paths, progress
from microsecp_host.build import cache, sources
from microsecp_host.build.toolchain import Toolchain, gcc_toolchain
from microsecp_host.lx7 import core, needs

SUITE = "trixie"
COMPILER_PACKAGES = ("gcc-xtensa-lx106", "binutils-xtensa-lx106")
# With their own libraries, Debian 13's programs also run on Debian 12.
LIBRARY_PACKAGES = (
    *("libc6", "libstdc++6", "libgcc-s1", "libgmp10", "libisl23"),
    *("libmpc3", "libmpfr6", "libzstd1", "zlib1g"),
)
SYSTEM_PACKAGES = {"gcc": ("cc",), "libc6-dev": needs.C_HEADERS, "patchelf": ("patchelf",)}
TOOLS = ("addr2line", "ar", "as", "gcc", "ld", "nm", "objcopy", "objdump", "size")
CORE_OPTIONS = Path(__file__).with_name("core_options.c")


def _unpack(folder: Path, final: Path) -> None:
    downloads, root = folder / "apt", folder / "root"
    apt = sources.private_apt(downloads, ("deb", SUITE))
    cache.run([*apt, "download", *COMPILER_PACKAGES, *LIBRARY_PACKAGES], cwd=downloads)
    for package in downloads.glob("*.deb"):
        cache.run(["dpkg-deb", "--extract", package, root])
    shutil.rmtree(downloads)

    loader = final / next(root.glob("usr/lib/*-linux-*/ld-linux-*")).relative_to(folder)
    programs = [
        *(root / f"usr/bin/xtensa-lx106-elf-{name}" for name in TOOLS),
        *(path for name in ("cc1", "collect2") for path in root.glob(f"usr/lib/gcc/*/*/{name}")),
        *(path for name in ("as", "ld") for path in root.glob(f"usr/lib/xtensa-lx106-elf/bin/{name}")),
    ]
    for program in {path.resolve() for path in programs}:
        cache.run(["patchelf", "--set-interpreter", loader, program])
        cache.run(["patchelf", "--force-rpath", "--set-rpath", loader.parent, program])


def _build_plugin(folder: Path) -> None:
    qemu = core.qemu_tree()
    includes = (next(folder.glob("root/usr/lib/gcc/*/*/plugin/include")), qemu / "target/xtensa", qemu / "include")
    flags = ["-w", "-shared", "-fPIC", "-DATTRIBUTE_UNUSED=", "-include", "stdint.h"]
    files = ["-xc", str(CORE_OPTIONS), str(qemu / core.INSTRUCTION_TABLES)]
    cache.run(["cc", *flags, *(f"-I{path}" for path in includes), *files, "-o", folder / "lx7.so"])


def _write_commands(folder: Path, final: Path) -> None:
    (folder / "bin").mkdir()
    for name in TOOLS:
        plugin, program = (shlex.quote(str(final / p)) for p in ("lx7.so", f"root/usr/bin/xtensa-lx106-elf-{name}"))
        script = folder / "bin" / f"xtensa-lx7-elf-{name}"
        script.write_text(f'#!/bin/sh\nXTENSA_GNU_CONFIG={plugin} exec {program} "$@"\n', encoding="utf-8")
        script.chmod(0o755)


def tool(name: str) -> Path:
    """One of TOOLS, such as gcc or objdump."""
    # The programs hold their own absolute paths, so a cache that has moved needs new ones.
    key = "compiler-" + cache.digest(core.identity(), cache.file_digest(CORE_OPTIONS), TOOLS, str(paths.cache_dir()))

    def make(folder: Path) -> None:
        needs.require("the LX7 compiler", SYSTEM_PACKAGES)
        with progress.task("Setting up the LX7 compiler (once)"):
            _unpack(folder, folder.with_name(key))
            _build_plugin(folder)
            _write_commands(folder, folder.with_name(key))

    return cache.folder("lx7", key, make) / "bin" / f"xtensa-lx7-elf-{name}"


@functools.cache
def compiler() -> Toolchain:
    return gcc_toolchain(tool("gcc"), libraries=())
