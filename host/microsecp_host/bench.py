"""Runs the on-device benchmark, and sets the peer's figures beside it."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from msgspec import Struct

from microsecp_host import fleet, suite
from microsecp_host.device import Device
from microsecp_host.errors import DeviceError, MicrosecpError
from microsecp_host.results import Benchmark, Case, Count, NotRun, Peer, Result

# The peer of a size-limited build may take all the room that the build is allowed.
SMALL_PROFILE_SIZE = 36 * 1024
NATIVE_MODULE_SIZE = 48 * 1024


@dataclass(frozen=True)
class Settings:
    only: Sequence[str] = ()
    seed: int | None = None  # fresh inputs in place of the fixed pool
    count: int | None = None  # how many inputs
    timeout: float = suite.CASE_TIMEOUT


DEFAULTS = Settings()


class Measurement(Struct):
    """What the board says of one operation."""

    samples: list[Count] = []
    first: Count | None = None
    c: Count | None = None  # the C work alone, where the samples are of a Python call
    python: Count | None = None  # the whole Python call, where the samples are of a loop in C
    stack: Count | None = None
    heap: Count | None = None
    error: str | None = None


def summarise(name: str, measured: Measurement) -> Result:
    median = round(statistics.median(measured.samples))
    c_alone, from_python = (measured.c, median) if measured.python is None else (median, measured.python)
    return Result(
        name,
        median,
        min=min(measured.samples),
        max=max(measured.samples),
        samples=len(measured.samples),
        first=measured.first,
        c_cycles=c_alone,
        python_cycles=None if c_alone is None else max(0, from_python - c_alone),
        stack=measured.stack,
        heap=measured.heap,
    )


def run(device: Device, settings: Settings = DEFAULTS, stop: Event | None = None) -> Benchmark:
    """Times each operation. If the board is lost, the result has `error` and the operations so far."""
    conditions = suite.describe(device, min(settings.timeout, suite.IMPORT_TIMEOUT))
    outcome = Benchmark(**conditions, seed=settings.seed, results=[])

    def measure(name: str) -> None:
        request = f"{suite.on_board('_bench')}.measure({name!r},{settings.seed},{settings.count})"
        try:
            measured = suite.parse(device, device.call(request, settings.timeout), Measurement)
        except DeviceError as error:
            measured = Measurement(error=error.exception)
        if measured.error is None and measured.samples:
            outcome.results.append(summarise(name, measured))
        else:
            outcome.failures.append(Case(name, 1, measured.error or "no samples"))

    names = suite.list_cases(device, "_bench", settings.only, settings.timeout)
    suite.run_cases(outcome, "Benchmarking", names, measure, stop)
    return outcome


def run_on(ports: Sequence[str] = (), settings: Settings = DEFAULTS) -> list[Benchmark | NotRun]:
    """Benchmarks several boards at once."""
    return fleet.on_each(ports, lambda device, stop: run(device, settings, stop))


def emulated_core(run: Benchmark) -> str:
    if run.core not in ("m3", "rv32", "lx7"):
        raise MicrosecpError(f"{run.port}: there is no emulator for the core {run.core!r}")
    return run.core


def add_peer(run: Benchmark, source: Path | None = None, size: int | None = None) -> None:
    """Measures libsecp256k1 on the emulated core: its fastest build within `size` bytes, or within the profile's."""
    from microsecp_host import peer

    if size is None and (run.native or run.profile == "small"):
        size = NATIVE_MODULE_SIZE if run.native else SMALL_PROFILE_SIZE
    core = emulated_core(run)
    theirs = peer.measure(core, size=size, source=source)
    run.peer = Peer(
        f"libsecp256k1 {theirs.version}",
        "instructions" if core == "lx7" else "cycles",
        dict(theirs.cycles),
        theirs.compiler,
        " ".join(theirs.flags),
        theirs.size,
    )


def add_working_sets(run: Benchmark) -> None:
    """Adds the bytes that each operation reads repeatedly from an ESP32's flash, as traced on the emulated core."""
    from microsecp_host import profile

    if (core := emulated_core(run)) != "m3":  # which has no cache to overflow
        sizes = profile.flash_working_sets(core, [result.name for result in run.results])
        for result in run.results:
            result.flash_bytes = sizes.get(result.name)
