"""The MicroPython tree for an ESP32 build, and which ESP-IDF releases go with it."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

from microsecp_host import progress
from microsecp_host.build import cache, sources
from microsecp_host.build.cache import BuildError
from microsecp_host.esp32.idf import Version

TAG = "v1.28.0"
COMMIT = "e0e9fbb17ed6fd06bb76e266ae554784c9c80804"
TAG_IDF = Version(5, 5, 1)  # what that release recommends
OLDEST = Version(1, 25, 0)
SUBMODULES = {"lib/micropython-lib": "README.md", "lib/berkeley-db-1.xx": "README"}  # each with a file that it has
WRITTEN_TO = ("ports/esp32", "mpy-cross")  # ESP-IDF puts lock files and components in one, and builds the other


def pinned() -> Path:
    """Upstream's release, cloned on first use. Debian's is too old for the P4 and has no submodules."""

    def download(folder: Path) -> None:
        with progress.task(f"Downloading MicroPython {TAG}"):
            try:
                sources.clone(replace(sources.MICROPYTHON, tag=TAG, commit=COMMIT), folder / "tree", tuple(SUBMODULES))
            except BuildError as error:
                raise BuildError(f"cannot get MicroPython {TAG}; name a tree with --micropython. {error}") from error

    return cache.folder("sources", f"micropython-{COMMIT[:12]}", download) / "tree"


def version(tree: Path) -> Version:
    return Version.read(
        tree / "py" / "mpconfig.h", *(f"MICROPY_VERSION_{part}" for part in ("MAJOR", "MINOR", "MICRO"))
    )


def check(tree: Path, upstream_board: str) -> None:
    if version(tree) < OLDEST:
        raise BuildError(f"{tree} is MicroPython {version(tree)}; microsecp needs {OLDEST} or later")
    if not (tree / "ports/esp32/boards" / upstream_board).is_dir():
        raise BuildError(
            f"MicroPython {version(tree)} in {tree} has no board {upstream_board}: "
            f"use a later one, or leave out --micropython to get {TAG}"
        )
    missing = [name for name, file in SUBMODULES.items() if not (tree / name / file).is_file()]
    if missing:
        raise BuildError(f"{tree} lacks submodules. Run there: git submodule update --init {' '.join(missing)}")


def supported_idf(tree: Path) -> list[Version]:
    """The ESP-IDF releases that the port's README names as supported, from the one it recommends."""
    readme = tree / "ports" / "esp32" / "README.md"
    text = readme.read_text(encoding="utf-8", errors="replace") if readme.is_file() else ""
    paragraph = next((part for part in re.split(r"\n\s*\n", text) if re.search(r"supports\s+v\d", part)), "")
    listed = [Version(int(a), int(b), int(c or 0)) for a, b, c in re.findall(r"\bv(\d+)\.(\d+)(?:\.(\d+))?", paragraph)]
    return listed if "recommended" in paragraph else sorted(listed, reverse=True)


def check_idf(tree: Path, idf: Version) -> None:
    """Refuses a release series that the tree does not support. Within a series, Espressif keeps the API."""
    supported = supported_idf(tree)
    if not supported:
        progress.note(f"{tree} does not say which ESP-IDF it supports; trying {idf}")
    elif idf[:2] not in {release[:2] for release in supported}:
        raise BuildError(
            f"MicroPython {version(tree)} does not build with ESP-IDF {idf}. "
            f"It supports {', '.join(map(str, sorted(supported)))}: install {supported[0]}, or pass --docker"
        )
    elif idf not in supported:
        progress.note(f"MicroPython {version(tree)} was tested with ESP-IDF {supported[0]}, not with {idf}")


def shadow(tree: Path, copy: Path) -> None:
    """Makes `copy` a tree to build in, so that `tree` stays as it is: links, and copies of what the build writes to."""
    (copy / "ports").mkdir(parents=True, exist_ok=True)
    for entry in tree.iterdir():
        if entry.name not in {"ports", ".git", *WRITTEN_TO} and not (copy / entry.name).is_symlink():
            (copy / entry.name).symlink_to(entry)
    products = shutil.ignore_patterns("build", "build-*", "managed_components", "__pycache__")
    for name in WRITTEN_TO:
        shutil.copytree(tree / name, copy / name, ignore=products, dirs_exist_ok=True)
