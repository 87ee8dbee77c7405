"""Runs on the board during `microsecp install`. Each function is safe to repeat, since a spoilt call is sent again."""

import binascii
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PRIME = 2**64 - 59
STAGED = ".new"  # ends the name of a file that is not yet in use

_open: "list[Any]" = []  # the file that is being written


def has_builtin() -> bool:
    path = sys.path[:]
    sys.path[:] = []
    try:
        return not __import__("_microsecp").info()["native"]  # boot.py may have loaded an earlier install
    except ImportError:
        return False
    finally:
        sys.path[:] = path


def describe() -> "dict[str, Any]":
    gc.collect()
    about = sys.implementation
    return {
        "version": about.version[:3],
        "mpy": getattr(about, "_mpy", 0),
        "machine": getattr(about, "_machine", ""),
        "platform": sys.platform,
        "path": sys.path,
        "builtin": has_builtin(),
        "heap": gc.mem_free(),  # type: ignore[attr-defined]
    }


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def existing(paths: "list[str]") -> "list[str]":
    return [path for path in paths if exists(path)]


def make_folder(path: str) -> None:
    if not exists(path):
        os.mkdir(path)


def space(folder: str) -> "tuple[int, int]":
    """The size of a block, and how many are free."""
    status = os.statvfs(folder)
    return status[0], status[3]


def checksum(path: str) -> "int | None":
    if not exists(path):
        return None
    total = 1
    with open(path, "rb") as file:
        while piece := file.read(256):
            total = (total << 8 * len(piece) | int.from_bytes(piece, "big")) % PRIME
    return total


def read(path: str) -> "bytes | None":
    if not exists(path):
        return None
    with open(path, "rb") as file:
        return file.read()


def write(path: str, offset: int, encoded: str, last: bool) -> None:
    if offset == 0:
        close()
        _open.append(open(path + STAGED, "wb"))  # noqa: SIM115 (it stays open from call to call)
    if _open and _open[0].tell() == offset:
        _open[0].write(binascii.a2b_base64(encoded))
    if last:
        close()


def close() -> None:
    while _open:
        _open.pop().close()


def remove(paths: "list[str]") -> None:
    close()
    for path in existing(paths):
        os.remove(path)


def commit(paths: "list[str]") -> None:
    for path in paths:
        if exists(path + STAGED):
            remove([path])  # FAT does not rename over a file
            os.rename(path + STAGED, path)
    if hasattr(os, "sync"):
        os.sync()
