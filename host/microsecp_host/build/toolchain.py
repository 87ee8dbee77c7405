"""The compilers: zig from PyPI, which needs nothing else on the system, and the system's GCCs."""

import functools
import importlib
import importlib.metadata
import importlib.util
import platform
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from microsecp_host import paths
from microsecp_host.build import cache
from microsecp_host.build.cache import BuildError
from microsecp_host.build.options import Compiler


@dataclass(frozen=True)
class Toolchain:
    name: str  # with its version
    home: Path  # where it is installed, which must not affect what it builds
    compile: tuple[str, ...]  # the command, with the flags that choose the core
    link: tuple[str, ...]
    libraries: Callable[[], Sequence[str]] = tuple  # what ends a link command; zig builds these on first use
    is_clang: bool = False


@dataclass(frozen=True)
class Target:
    clang_flags: tuple[str, ...]
    zig_flags: tuple[str, ...]
    gcc: str
    gcc_flags: tuple[str, ...]


TARGETS = {
    "m3": Target(
        clang_flags=("--target=thumbv7m-none-eabi", "-mcpu=cortex-m3", "-meabi", "gnu", "-fshort-enums"),
        zig_flags=("-target", "thumb-freestanding-eabi", "-mcpu", "cortex_m3"),
        gcc="arm-none-eabi",
        gcc_flags=("-mcpu=cortex-m3", "-mthumb"),
    ),
    "rv32": Target(
        clang_flags=("--target=riscv32-unknown-elf", "-march=rv32imac", "-mabi=ilp32"),
        zig_flags=("-target", "riscv32-freestanding-none", "-mcpu", "generic_rv32+m+a+c"),
        gcc="riscv64-unknown-elf",
        gcc_flags=("-march=rv32imac", "-mabi=ilp32"),
    ),
    "x64": Target(
        clang_flags=("--target=x86_64-unknown-none-elf",),
        zig_flags=("-target", "x86_64-freestanding-none"),
        gcc="x86_64-linux-gnu",
        gcc_flags=(),
    ),
}


def package_folder(module: str, extra: str = "build") -> Path:
    """Where a package that holds a build tool is installed."""
    spec = importlib.util.find_spec(module)
    if spec is None or spec.origin is None:
        raise BuildError(f"the Python package {module} is missing: install microsecp with the extra [{extra}]")
    return Path(spec.origin).parent


def zig() -> Path:
    """The binary itself: `python -m ziglang` would start an interpreter for every file."""
    return package_folder("ziglang") / "zig"


def environment() -> dict[str, str]:
    """Keeps what zig builds for itself inside our cache."""
    folder = str(paths.cache_dir() / "zig")
    return {"ZIG_GLOBAL_CACHE_DIR": folder, "ZIG_LOCAL_CACHE_DIR": folder}


@functools.cache
def find(core: str, compiler: Compiler = "zig") -> Toolchain:
    """The toolchain for m3, rv32, lx7 (which only GCC supports) or host."""
    if core == "lx7":
        lx7: Toolchain = importlib.import_module("microsecp_host.lx7.toolchain").compiler()
        return lx7
    if core == "host":
        return _host_zig() if compiler == "zig" else _host_gcc()
    target = TARGETS[core]
    if compiler == "zig":
        return _bare_zig(target)
    return gcc_toolchain(_system_program(f"{target.gcc}-gcc", f"gcc-{target.gcc}"), target.gcc_flags)


def gcc_toolchain(program: Path, flags: Sequence[str] = (), libraries: Sequence[str] = ("-lgcc",)) -> Toolchain:
    """A GCC for a core with no operating system."""
    return Toolchain(
        name=_gcc_name(program),
        home=program.parent,
        compile=(str(program), *flags, "-ffreestanding", "-fbuiltin"),
        link=(str(program), *flags, "-nostdlib", "-static", "-Wl,--gc-sections"),
        libraries=lambda: libraries,
    )


def _system_program(name: str, debian_package: str) -> Path:
    program = shutil.which(name)
    if program is None:
        raise BuildError(f"{name} is not on the PATH: install it (on Debian, the package {debian_package})")
    return Path(program)


def _gcc_name(program: Path) -> str:
    return "gcc " + cache.run([program, "-dumpfullversion", "-dumpversion"]).strip()


def _zig_name() -> str:
    return "zig " + importlib.metadata.version("ziglang")


def _host_gcc() -> Toolchain:
    program = _system_program("gcc", "gcc")
    return Toolchain(_gcc_name(program), program.parent, compile=(str(program),), link=(str(program),))


def _host_zig() -> Toolchain:
    # A named target makes zig use its own C library headers, which the system may lack.
    machine = {"arm64": "aarch64"}.get(platform.machine(), platform.machine())
    system = "macos" if sys.platform == "darwin" else "linux-gnu" if platform.libc_ver()[0] == "glibc" else "linux-musl"
    command = (str(zig()), "cc", "-target", f"{machine}-{system}")
    link = (*command, "-O2", "-g", "-fno-sanitize=all")  # or zig spends half a minute on its debug run-time
    defaults = ("-fno-sanitize=all", "-fomit-frame-pointer")
    return Toolchain(_zig_name(), zig().parent, (*command, *defaults), link, is_clang=True)


def _bare_zig(target: Target) -> Toolchain:
    # `zig clang` and `zig ld.lld` are plain Clang and LLD, without the flags and the second cache that `zig cc` adds.
    home = zig().parent

    def build_runtime(folder: Path) -> None:
        flags = ["-OReleaseSmall", "-fno-builtin", "-ffunction-sections", "-fdata-sections", "-fno-unwind-tables"]
        source = home / "lib" / "compiler_rt.zig"
        cache.run([zig(), "build-obj", *target.zig_flags, *flags, source], cwd=folder, env=environment())

    def libraries() -> list[str]:
        key = cache.digest(_zig_name(), target.zig_flags)
        return [str(cache.folder("compiler_rt", key, build_runtime) / "compiler_rt.o")]

    headers = ("-nostdinc", "-isystem", str(home / "lib" / "include"))
    return Toolchain(
        name=_zig_name(),
        home=home,
        compile=(str(zig()), "clang", *target.clang_flags, *headers, "-fomit-frame-pointer"),
        link=(str(zig()), "ld.lld", "--gc-sections", "-O2"),
        libraries=libraries,
        is_clang=True,
    )
