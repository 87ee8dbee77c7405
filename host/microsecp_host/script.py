"""Runs a script from this computer on a board."""

import importlib.util
from collections.abc import Callable
from pathlib import Path

from microsecp_host.device import Device
from microsecp_host.errors import MicrosecpError
from microsecp_host.files import read_limited

MAX_MEGABYTES = 1  # more than any board could compile

# The REPL swallows SystemExit and its status. This wrapper keeps the source in the board's RAM while it compiles,
# so only a script that may exit gets it.
REPORTING_EXIT = """\
try:
 exec({source!r})
except SystemExit as _exit:
 if _exit.args and _exit.args[0] not in (None,0):
  raise RuntimeError('the script exited with %r'%(_exit.args[0],))
"""


def read(path: Path) -> str:
    """The script's text, decoded as Python would, with plain newlines."""
    data = read_limited(path, MAX_MEGABYTES)
    try:
        if b"\0" in data:
            raise ValueError("it holds NUL bytes, as UTF-16 and compiled files do")
        return importlib.util.decode_source(data)
    except (SyntaxError, ValueError) as error:
        raise MicrosecpError(f"{path} is not Python source in UTF-8: {error}") from error


def run(device: Device, source: str, on_output: Callable[[bytes], object], timeout: float | None = None) -> None:
    """Passes on the script's output as it comes, with plain newlines. Raises DeviceError if the script fails."""
    held = b""

    def forward(data: bytes) -> None:
        nonlocal held
        data = (held + data).replace(b"\r\n", b"\n")
        held = b"\r" if data.endswith(b"\r") else b""  # its \n may be in the next piece
        on_output(data.removesuffix(held))

    try:
        device.stream(REPORTING_EXIT.format(source=source) if "exit" in source.lower() else source, forward, timeout)
    finally:
        on_output(held)
