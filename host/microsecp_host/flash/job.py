"""What flashing is asked to do, and the last step for every chip: hearing from the new firmware."""

import time
from dataclasses import dataclass
from pathlib import Path

from microsecp_host import progress, suite
from microsecp_host.device import connect
from microsecp_host.discovery import Tracker
from microsecp_host.errors import LinkError, MicrosecpError, PortError
from microsecp_host.files import read_limited
from microsecp_host.link import PATIENCE

MAX_MEGABYTES = 128  # the largest flash that an ESP32 can address


@dataclass(frozen=True)
class Job:
    image: Path | None = None  # by default, one is built
    erase: bool = False  # the whole flash, files included
    unprotect: bool = False  # lift an STM32's read-out protection
    baud: int | None = None
    micropython: Path | None = None  # the tree to build from
    wait: float = 20.0  # seconds for the REPL to answer


@dataclass(frozen=True)
class Flashed:
    board: str
    chip: str
    port: str  # where the REPL answered, which may not be where the flashing began
    size: int
    firmware: str


class RefusedError(MicrosecpError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason}. Nothing was written")


def read_image(path: Path) -> bytes:
    data = read_limited(path, MAX_MEGABYTES)
    if data.startswith(b"\x7fELF"):
        raise RefusedError(f"{path} is an ELF file; flash the .bin that was built with it")
    return data


def confirm(tracker: Tracker, firmware: str, wait: float) -> str:
    """The port on which the board answers with that firmware hash. Raises LinkError if it does not answer."""
    deadline = time.monotonic() + wait
    with progress.task("Waiting for the REPL"):
        while True:
            try:
                port = tracker.wait()
                with connect(port, patience=min(PATIENCE, wait / 3)) as device:
                    running = suite.describe(device)["firmware"]
                break
            except (LinkError, PortError) as error:
                if time.monotonic() > deadline:
                    raise LinkError(f"the image was written and verified, but has not answered. {error}") from error
                time.sleep(0.2)
    if running != firmware:
        raise MicrosecpError(
            f"{port}: the image was written and verified, but the board runs firmware {running}, not {firmware}. "
            "Reset it, or flash again with --erase if it boots from another partition"
        )
    return port
