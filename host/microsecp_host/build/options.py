"""What a caller can vary in a build."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Compiler = Literal["zig", "gcc"]
Profile = Literal["fast", "small"]


@dataclass(frozen=True)
class Options:
    compiler: Compiler = "zig"
    micropython: Path | None = None  # the user's tree, in place of the pinned one
    usermod: bool = True  # without it, an image is plain MicroPython, which can load the native module
    sanitize: bool = False  # ASan and UBSan; unix port only, with the system's GCC since zig has no ASan
    compile_commands: Path | None = None  # where to write a compile_commands.json, for clangd and clang-tidy
    link_flags: tuple[str, ...] = ()

    # The rest applies to the usermod alone, so these variants all share one build of MicroPython.
    profile: Profile | None = None  # None for the board's own
    optimisation: str | None = None  # such as "-Os"; None for the profile's own
    defines: tuple[str, ...] = ()  # NAME or NAME=VALUE
    flags: tuple[str, ...] = ()
    usermod_compiler: Compiler | None = None  # None for `compiler`
    usermod_dir: Path | None = None  # a changed copy of usermod/
    extra_sources: tuple[Path, ...] = ()  # more C modules, built like the binding
    core_objects: tuple[Path, ...] = ()  # ready-made objects, in place of core/ and generated/
