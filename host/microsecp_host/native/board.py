"""A board that runs stock MicroPython: what it can load, and its files."""

import base64
import re
from collections.abc import Callable
from typing import Any

import msgspec

from microsecp_host import paths, suite
from microsecp_host.device import CHECKSUM_PRIME, Device
from microsecp_host.errors import DeviceError, MicrosecpError
from microsecp_host.native import architectures
from microsecp_host.native.architectures import MPY_VERSION, NUMBERED, OLDEST_MICROPYTHON, Architecture

STAGED = ".new"  # as in firmware/native/installer.py
CHUNK = 768
PATHS_AT_ONCE = 12


class Facts(msgspec.Struct):
    version: tuple[int, int, int]
    mpy: int
    machine: str
    platform: str
    path: list[str]
    builtin: bool
    heap: int


def checksum(data: bytes) -> int:
    return int.from_bytes(b"\x01" + data) % CHECKSUM_PRIME


def choose_architecture(facts: Facts) -> Architecture:
    """The build that the board can load. The error says why there is none."""
    release = "MicroPython " + ".".join(map(str, facts.version))
    version, number = (facts.mpy & 0xFF, facts.mpy >> 8 & 3), facts.mpy >> 10 & 15
    if facts.builtin:
        raise MicrosecpError("the firmware has microsecp built in, which is faster; `microsecp flash` updates it")
    if facts.mpy and version != MPY_VERSION:
        cure = f"MicroPython {OLDEST_MICROPYTHON} or later" if version < MPY_VERSION else "a later microsecp"
        raise MicrosecpError(
            f"{release} loads .mpy {version[0]}.{version[1]}, but the native module is "
            f"{MPY_VERSION[0]}.{MPY_VERSION[1]}: use {cure}"
        )
    if not number:
        raise MicrosecpError(f"this build of {release} loads no native code: use a newer one, or `microsecp flash`")
    architecture = architectures.get(str(NUMBERED[number]) if number < len(NUMBERED) else f"architecture {number}")
    # The original ESP32 and the S2 are xtensawin too, but lack SALTU or LOOP.
    chip = facts.machine.rpartition(" with ")[2]
    if architecture.core == "lx7" and facts.platform == "esp32" and not re.match("ESP32-?S3", chip, re.IGNORECASE):
        raise MicrosecpError(
            f"the xtensawin module is for the ESP32-S3, and uses instructions that the {chip} lacks. "
            "Build the user module into this chip's firmware instead"
        )
    return architecture


class StockBoard:
    def __init__(self, device: Device) -> None:
        self.device = device
        source = (paths.source_root() / "firmware/native/installer.py").read_text(encoding="utf-8")
        try:
            for part in source.split("\n\n\n"):  # one at a time, for a small heap
                device.call(f"exec({part!r}, globals().setdefault('_installer', {{}}))")
        except DeviceError as error:
            raise MicrosecpError(
                f"{device.port}: this MicroPython is too small a build to install on ({error.exception})"
            ) from error
        self.facts = suite.parse(device, self.call("describe"), Facts)

    def call(self, function: str, *arguments: object) -> Any:
        """Calls a function of firmware/native/installer.py."""
        return self.device.call(f"_installer[{function!r}](*{arguments!r})")

    def for_paths(self, function: str, files: list[str]) -> None:
        """Calls a function that takes a list of paths, with a few at a time for a small heap."""
        for start in range(0, len(files), PATHS_AT_ONCE):
            self.call(function, files[start : start + PATHS_AT_ONCE])

    def library_folder(self) -> str:
        """Where mip would install."""
        for folder in self.facts.path:
            if folder.endswith("/lib") and not folder.startswith("/rom"):
                return folder
        raise MicrosecpError("no folder on sys.path ends in /lib; is the board's file system mounted?")

    def stage(self, path: str, data: bytes, advance: Callable[[int], object]) -> None:
        """Writes the file under its staging name, and reads it back."""
        for offset in range(0, max(1, len(data)), CHUNK):
            piece = data[offset : offset + CHUNK]
            self.call("write", path, offset, base64.b64encode(piece).decode(), offset + CHUNK >= len(data))
            advance(len(piece))
        if self.call("checksum", path + STAGED) != checksum(data):
            raise MicrosecpError(f"{path} does not read back as it was written; the board's flash may be worn")
