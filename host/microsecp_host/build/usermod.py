"""The usermod's sources, and the flags that a build's options give them."""

from pathlib import Path

from microsecp_host import paths
from microsecp_host.build.objects import SECTION_FLAGS
from microsecp_host.build.options import Options, Profile

OPTIMISATION = {"fast": "-O2", "small": "-Os"}


def folder(options: Options) -> Path:
    return (options.usermod_dir or paths.source_root() / "usermod").resolve()


def core_sources(usermod: Path | None = None) -> list[Path]:
    """The part of the usermod that needs no MicroPython."""
    usermod = usermod or folder(Options())
    return sorted([*usermod.glob("core/*.c"), *usermod.glob("generated/*.[cS]")])


def binding_sources(usermod: Path) -> list[Path]:
    return sorted(usermod.glob("binding/*.c"))


def flags(options: Options, profile: Profile, binding: bool = False) -> tuple[str, ...]:
    defines = [*(["MSECP_SMALL=1"] if profile == "small" else []), *options.defines]
    return (
        f"-I{folder(options)}",
        options.optimisation or ("-Os" if binding else OPTIMISATION[profile]),
        "-std=gnu11",
        "-g",
        "-Wall",
        "-Werror",
        *SECTION_FLAGS,
        *(f"-D{define}" for define in defines),
        *options.flags,
    )
