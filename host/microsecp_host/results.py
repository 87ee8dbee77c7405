"""What a self-test or a benchmark found, and the JSON files that hold it.

Saved files must open in every later release: add fields with defaults, and raise SCHEMA for any other change.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from microsecp_host.errors import MicrosecpError
from microsecp_host.files import read_limited, write_atomic

SCHEMA = 1
MAX_MEGABYTES = 16  # a run takes about 15 KB

Count = Annotated[int, Meta(ge=0, le=2**53)]


class Run(Struct, kw_only=True):
    """The conditions of one run on one board: what `microsecp.info()` said, and where and when."""

    schema: int = SCHEMA
    board: str
    core: str | None = None
    clock_hz: Count | None = None
    timing: Literal["measured", "modelled"]
    unit: Literal["cycles", "instructions", "ns", "us"] = "cycles"
    firmware: str | None = None
    version: str | None = None
    compiler: str | None = None
    profile: str | None = None
    layout: str | None = None
    native: bool = False
    port: str | None = None
    date: str | None = None
    error: str | None = None  # why the run stopped early

    def microseconds(self, count: int) -> float | None:
        """The time that a count stands for. Instructions stand for none."""
        per_second = {"cycles": self.clock_hz, "ns": 10**9, "us": 10**6}.get(self.unit)
        return count * 1e6 / per_second if per_second else None


class Case(Struct):
    name: str
    checks: Count
    failure: str | None = None
    seconds: float = 0.0  # by the host's clock


class Selftest(Run, kw_only=True):
    kind: Literal["selftest"] = "selftest"
    passed: bool = False
    cases: list[Case] = []

    @property
    def failures(self) -> list[Case]:
        return [case for case in self.cases if case.failure is not None]


class Result(Struct):
    """One operation. Every count is in the run's unit."""

    name: str
    cycles: Count  # the median of the warm calls
    min: Count | None = None
    max: Count | None = None
    samples: Count | None = None
    first: Count | None = None  # the first call, on cold caches
    c_cycles: Count | None = None  # the C work alone
    python_cycles: Count | None = None  # what calling it from Python adds
    stack: Count | None = None
    heap: Count | None = None
    flash_bytes: Count | None = None  # code and tables that it reads repeatedly from flash


class Peer(Struct):
    """Another library's counts on the emulated core, which are always modelled."""

    name: str
    unit: Literal["cycles", "instructions"]
    cycles: dict[str, Count]
    compiler: str | None = None
    flags: str | None = None
    size: Count | None = None


class Benchmark(Run, kw_only=True):
    kind: Literal["benchmark"] = "benchmark"
    seed: int | None = None
    results: list[Result]
    failures: list[Case] = []  # operations that got their known answer wrong, and so were not timed
    peer: Peer | None = None

    def speedup(self, result: Result) -> float | None:
        """Peer over ours, where both come from the same meter."""
        if self.peer and self.timing == "modelled" and self.unit == self.peer.unit and result.cycles:
            theirs = self.peer.cycles.get(result.name)
            return theirs / result.cycles if theirs else None
        return None


class NotRun(Struct, kw_only=True):
    """A board on which a run could not start."""

    schema: int = SCHEMA
    kind: Literal["not run"] = "not run"
    port: str
    passed: bool = False
    error: str


def save(runs: Sequence[Run | NotRun], path: Path) -> None:
    """Writes one run as a JSON object, and several as an array of them."""
    document = msgspec.to_builtins(runs[0] if len(runs) == 1 else runs)
    write_atomic(path, json.dumps(document, indent=1) + "\n")


def load(path: Path) -> list[Benchmark]:
    """The benchmarks in a file that `microsecp bench --json` wrote."""
    try:
        document = json.loads(read_limited(path, MAX_MEGABYTES))
        if document == []:
            raise ValueError("it holds no runs")
        return [parse_benchmark(entry) for entry in (document if isinstance(document, list) else [document])]
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise MicrosecpError(f"{path} cannot be read as the output of `microsecp bench --json`: {error}") from error


def parse_benchmark(entry: object) -> Benchmark:
    if not isinstance(entry, dict) or not isinstance(schema := entry.get("schema"), int | float):
        raise ValueError("it has no `schema` number")
    if schema > SCHEMA:
        raise ValueError(f"it has schema {schema}, and this release reads up to {SCHEMA}. Upgrade microsecp")
    if entry.get("kind") in ("selftest", "not run"):
        raise ValueError("it holds a self-test")
    run = msgspec.convert(entry, Benchmark, strict=False)
    if len({result.name for result in run.results}) < len(run.results):
        raise ValueError("it lists an operation twice")
    return run
