"""What the self-test and the benchmark share: asking a board what it is, then running its cases one at a time.

Each case is one checksummed call, so a spoilt answer costs one retry, and a lost board only the cases to come.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from threading import Event
from typing import Any, TypeVar

import msgspec

from microsecp_host import progress
from microsecp_host.device import Device
from microsecp_host.errors import DeviceError, MicrosecpError
from microsecp_host.results import SCHEMA, Run

CASE_TIMEOUT = 120.0
IMPORT_TIMEOUT = 10.0

T = TypeVar("T")


def parse(device: Device, reply: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(reply, shape)
    except msgspec.ValidationError as error:
        raise MicrosecpError(
            f"{device.port}: the board's microsecp does not match this release ({error}). Flash or install it again"
        ) from error


def describe(device: Device, timeout: float = IMPORT_TIMEOUT) -> dict[str, Any]:
    """The fields of a Run on this board, starting now."""
    try:
        info = parse(device, device.call("__import__('microsecp').info()", timeout), dict[str, Any])
    except DeviceError as error:
        if not error.exception.startswith("ImportError"):
            raise
        raise MicrosecpError(
            f"{device.port}: the board runs MicroPython without microsecp ({error.exception}). "
            "Add it with `microsecp install`, or `microsecp flash BOARD`"
        ) from error
    if not info.get("board"):
        info["board"] = device.call("__import__('sys').implementation._machine", timeout)
    info |= {"schema": SCHEMA, "port": device.port, "date": datetime.now(UTC).isoformat(timespec="seconds")}
    return msgspec.structs.asdict(parse(device, info, Run))


def select(names: Iterable[str], only: Sequence[str]) -> list[str]:
    """The names that match any of the shell-style patterns, or all if there are none."""
    names = list(dict.fromkeys(names))
    matches = {p: {name for name in names if fnmatchcase(name.lower(), p.strip().lower())} for p in only}
    for pattern, matched in matches.items():
        if not matched:
            raise MicrosecpError(f"--only {pattern!r} matches none of: {', '.join(names)}")
    return [name for name in names if not only or any(name in matched for matched in matches.values())]


def on_board(module: str) -> str:
    """An expression for a module of the board's package."""
    return f"__import__('microsecp.{module}').{module}"


def list_cases(device: Device, module: str, only: Sequence[str], timeout: float) -> list[str]:
    return select(parse(device, device.call(f"{on_board(module)}.names()", timeout), list[str]), only)


def run_cases(run: Run, verb: str, names: Sequence[str], run_case: Callable[[str], None], stop: Event | None) -> None:
    """Runs each case until the board is lost or `stop` is set, which it records in `run.error`."""
    with progress.task(f"{verb} {run.port}", len(names)) as task:
        for done, name in enumerate(names):
            task.show(name)
            try:
                if stop and stop.is_set():
                    raise MicrosecpError(f"{run.port}: interrupted")
                run_case(name)
            except MicrosecpError as error:
                run.error = f"{error}. Stopped at {name}, after {done} of {len(names)}"
                return
            task.advance()
