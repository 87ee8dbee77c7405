"""QEMU's user-mode emulator for the LX7, built on first use, and the command lines that run a program on it."""

import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from microsecp_host import paths, progress
from microsecp_host.build import build_library, cache
from microsecp_host.build.cache import BuildError
from microsecp_host.lx7 import core, needs

SYSTEM_PACKAGES = {
    "gcc": ("cc",),
    "libc6-dev": needs.C_HEADERS,
    "make": ("make",),
    "libglib2.0-dev": ("pkg-config", "--exists", "glib-2.0", "gmodule-export-2.0"),
    "meson": ("meson",),
    "ninja-build": ("ninja",),
}
CONFIGURATION = (
    "--target-list=xtensa-linux-user",
    "--without-default-features",
    "--enable-plugins",
    "--disable-debug-info",
    "--disable-werror",
    "--disable-install-blobs",
    "--with-git-submodules=ignore",
    "--extra-cflags=-O1",  # builds sooner, and the time of a run goes into the code that QEMU generates
)
COUNTER = Path(__file__).with_name("counter.c")

Plugins = Mapping[Path, Mapping[str, str]]  # each library with its arguments


def home() -> Path:
    """The folder that holds qemu-xtensa and qemu-plugin.h."""

    def make(folder: Path) -> None:
        needs.require("the LX7 emulator", SYSTEM_PACKAGES)
        with progress.task("Building the LX7 emulator (once; a minute or two)"):
            tree, build = core.qemu_tree(), folder / "build"
            build.mkdir()
            cache.run([tree / "configure", *CONFIGURATION], cwd=build)
            cache.run(["ninja", f"-j{os.cpu_count() or 1}", "qemu-xtensa"], cwd=build)
            (build / "qemu-xtensa").rename(folder / "qemu-xtensa")
            shutil.copy(tree / "include/qemu/qemu-plugin.h", folder)
            shutil.rmtree(build)

    return cache.folder("lx7", "emulator-" + cache.digest(core.identity(), CONFIGURATION), make)


def build_plugin(sources: Sequence[Path], flags: Sequence[str] = ()) -> Path:
    """A QEMU plugin from C files that include <qemu-plugin.h>."""
    return build_library(sources, (f"-I{home()}", *flags))


def command(elf: Path, plugins: Plugins | None = None, options: Sequence[str] = ()) -> list[str]:
    """Runs a program with the instruction counter and any further plugins. Its input and output are the process's."""
    counter = build_plugin([COUNTER], [f"-I{paths.source_root() / 'ports'}"])
    words = [str(home() / "qemu-xtensa"), "-cpu", core.NAME, *options]
    for library, arguments in {counter: {}, **(plugins or {})}.items():
        settings = {"file": str(library), **arguments}
        words += ["-plugin", ",".join(f"{name}={value.replace(',', ',,')}" for name, value in settings.items())]
    return [*words, str(elf)]


def spans(elf: Path) -> dict[str, int]:
    """Runs a bare program, and returns the instructions in each span that it marked with lx7_mark()."""
    counts = {}
    for line in cache.run(command(elf)).splitlines():
        name, _, count = line.rpartition("\t")
        if not name:
            raise BuildError(f"{elf.name} printed {line!r}, which is not a span")
        counts[name] = int(count, 16)
    return counts
