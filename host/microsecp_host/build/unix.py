"""MicroPython's unix port with the usermod."""

import shlex
from dataclasses import replace
from pathlib import Path

from microsecp_host.build import cache, sources
from microsecp_host.build.firmware import Port, build_firmware
from microsecp_host.build.objects import SECTION_FLAGS
from microsecp_host.build.options import Options

# These need submodules or system libraries, or take long to compile and have no bearing on the usermod.
LEFT_OUT = ("PY_SSL", "PY_BTREE", "PY_FFI", "VFS_FAT", "VFS_LFS1", "VFS_LFS2", "ROM_TEXT_COMPRESSION")
MAKE_SETTINGS = ("FROZEN_MANIFEST=", *(f"MICROPY_{feature}=0" for feature in LEFT_OUT))
SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")


def describe(tree: Path, sanitize: bool) -> Port:
    """Asks the port's own Makefile for its sources and defines."""
    folder = tree / "ports" / "unix"
    query = "describe: ; $(info $(OBJ:$(BUILD)/%.o=%.c))$(info $(CFLAGS))@:"
    make = ["make", "--silent", "--no-print-directory", f"--eval={query}", "describe", *MAKE_SETTINGS]
    names, flags = cache.run(make, cwd=folder, env={"MAKEFLAGS": "", "CFLAGS": ""}).splitlines()[-2:]
    includes = (folder, folder / "variants" / "standard", tree / "shared" / "readline")
    checks = (*SANITIZERS, "-fno-omit-frame-pointer") if sanitize else ()
    # The collector scans the C stack, redzones and all; and MicroPython passes NULL to memcpy with a length of 0.
    exempt = ("-fno-sanitize=undefined", "--param=asan-stack=0") if sanitize else ()
    return Port(
        name="the unix port",
        core="host",
        profile="fast",
        sources=tuple(folder / name if (folder / name).exists() else tree / name for name in names.split()),
        config_flags=(
            *(flag for flag in shlex.split(flags) if flag.startswith("-D")),
            *(f"-I{include}" for include in includes),
            *(["-DMICROPY_NLR_SETJMP=1"] if sanitize else []),  # ASan follows longjmp, but not MicroPython's own jump
        ),
        flags=("-std=gnu99", "-Os", "-w", "-g1" if sanitize else "-g0", *SECTION_FLAGS, *checks, *exempt),
        core_flags=checks,
        qstr_files=(folder / "qstrdefsport.h",),
        link_flags=("-lm", "-lpthread", *checks),
    )


def build_unix(options: Options | None = None) -> Path:
    """The `micropython` program for this computer."""
    options = options or Options()
    if options.sanitize:
        options = replace(options, compiler="gcc")
    tree = sources.micropython(options.micropython)
    return build_firmware(describe(tree, options.sanitize), tree, options, "micropython")
