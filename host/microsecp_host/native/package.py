"""The native modules and the compiled Python, laid out as a package that `mpremote mip install` accepts.

A package is a folder of files as they go under the board's lib, with three lists of them in mip's format.
"""

import hashlib
import json
import re
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import msgspec

from microsecp_host import paths
from microsecp_host.build import cache, sources, toolchain
from microsecp_host.build.options import Compiler, Profile
from microsecp_host.errors import MicrosecpError
from microsecp_host.native.architectures import MPY_VERSION, Architecture

FULL, MINIMAL, EMBIT = "package.json", "minimal.json", "embit.json"
BOARD_MODULE = "_microsecp_board"

# Runs in MicroPython's tools folder, so that the firmware's manifest alone says what each profile holds.
LIST_MODULES = """
import json, sys
import manifestfile
manifest = manifestfile.ManifestFile(manifestfile.MODE_FREEZE, {"MPY_LIB_DIR": None})
manifest.include(sys.argv[1], profile=sys.argv[2])
print(json.dumps({file.target_path: file.full_path for file in manifest.files()}))
"""


class Listing(msgspec.Struct):
    """mip reads `urls` and `version`, and passes over the rest."""

    version: str
    urls: list[tuple[str, str]]
    architecture: str
    mpy: tuple[int, int]
    sha256: dict[str, str]


@dataclass(frozen=True)
class Package:
    """Each part maps a path under lib to that file's contents."""

    full: Mapping[str, bytes]
    minimal: Mapping[str, bytes]  # the curve and its self-test, without hashes or protocols
    embit: Mapping[str, bytes]  # modules with common names, which a board may have from elsewhere


def _python_modules(profile: Profile) -> dict[str, Path]:
    manifest = paths.source_root() / "firmware" / "manifest.py"
    output = cache.run([sys.executable, "-B", "-c", LIST_MODULES, manifest, profile], sources.micropython() / "tools")
    board = {f"{BOARD_MODULE}.py": manifest.parent / "native" / f"{BOARD_MODULE}.py"}
    return {name: Path(path) for name, path in json.loads(output).items()} | board


def _version() -> str:
    """What microsecp.info() reports on the board."""
    source = (paths.source_root() / "usermod/binding/module.c").read_text(encoding="utf-8")
    version: str = re.findall(r'#define VERSION "(.*)"', source)[0]
    return version


def _compiled(name: str) -> str:
    return name.removesuffix(".py") + ".mpy"


def _write_listing(path: Path, architecture: Architecture, names: list[str]) -> None:
    hashes = {name: cache.file_digest(path.parent / name) for name in sorted(names)}
    listing = Listing(_version(), [(name, name) for name in hashes], architecture.name, MPY_VERSION, hashes)
    path.write_bytes(msgspec.json.format(msgspec.json.encode(listing)) + b"\n")


def build_package(architecture: Architecture, compiler: Compiler = "zig") -> Path:
    """The package's folder, from the cache if it is there."""
    toolchain.package_folder("elftools")
    from microsecp_host.native import modules

    curve, hashes = (
        modules.build_module(name, architecture, compiler).path for name in (modules.CURVE, modules.HASHES)
    )
    mpy_cross = toolchain.package_folder("mpy_cross") / "mpy-cross"
    firmware = paths.source_root() / "firmware"

    def make(folder: Path) -> None:
        everything = _python_modules("fast")
        for name, source in everything.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            cache.run([mpy_cross, "-s", name, "-o", folder / _compiled(name), source])
        for native in (curve, hashes):
            shutil.copyfile(native, folder / native.name)
        ours = [name for name in everything if name.startswith(("microsecp/", "_microsecp"))]
        _write_listing(folder / FULL, architecture, [curve.name, hashes.name, *map(_compiled, ours)])
        _write_listing(folder / MINIMAL, architecture, [curve.name, *map(_compiled, _python_modules("small"))])
        _write_listing(folder / EMBIT, architecture, [_compiled(name) for name in everything if name not in ours])

    inputs = [cache.file_digest(path) for path in (curve, hashes, mpy_cross, Path(__file__))]
    key = cache.digest(inputs, cache.files_digest(firmware, firmware.rglob("*.py")))
    return cache.folder("packages", f"{architecture.name}-{key}", make)


def _read_part(path: Path, architecture: Architecture) -> dict[str, bytes]:
    try:
        listing = msgspec.json.decode(path.read_bytes(), type=Listing)
        if (listing.architecture, listing.mpy) != (architecture.name, MPY_VERSION):
            raise MicrosecpError(f"{path} is for {listing.architecture}, but the board needs {architecture.name}")
        for name in listing.sha256:
            if PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts:
                raise MicrosecpError(f"{path} names {name!r}, which is outside the package")
        files = {name: (path.parent / name).read_bytes() for name in listing.sha256}
    except OSError as error:
        raise MicrosecpError(f"cannot read {error.filename}: {error.strerror}") from error
    except msgspec.DecodeError as error:
        raise MicrosecpError(f"{path} is not from a microsecp package: {error}") from error
    for name, data in files.items():
        if hashlib.sha256(data).hexdigest() != listing.sha256[name]:
            raise MicrosecpError(f"{path.parent / name} is damaged: its SHA-256 is not the one in {path.name}")
    return files


def read_package(folder: Path, architecture: Architecture) -> Package:
    """Reads and checks a package, given its folder, a listing in it, or the folder of all architectures' packages."""
    folder = folder.parent if folder.is_file() and folder.suffix == ".json" else folder
    if not folder.is_dir():
        raise MicrosecpError(f"{folder} is not a folder; a release's .zip has to be unpacked first")
    if not (folder / FULL).exists():
        folder /= architecture.name
    return Package(*(_read_part(folder / name, architecture) for name in (FULL, MINIMAL, EMBIT)))


def export(package: Path, folder: Path) -> Path:
    """Copies a package. The folder may hold an earlier one, but nothing else."""
    try:
        if folder.is_dir() and any(folder.iterdir()) and not (folder / MINIMAL).is_file():
            raise MicrosecpError(f"{folder} holds other files; choose another --output")
        return Path(shutil.copytree(package, folder, dirs_exist_ok=True))
    except OSError as error:
        raise MicrosecpError(f"cannot write {folder}: {error.strerror or error}") from error
