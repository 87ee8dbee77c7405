"""Runs the protocols' cases, with one protocol in RAM at a time and few calls above it on the stack."""

import sys

import _microsecp_hashes  # noqa: F401 (as a native module, it needs one large block, before the cases break up the heap)
from _microsecp import _stack_use

from microsecp._inputs import UNKNOWN, mismatch, plain
from microsecp._meter import heap_use, timed, timed_cold
from microsecp.cases.protocols import NAMES

if False:  # for the type checker only
    from collections.abc import Callable
    from typing import Any

_benchmarks: "list[tuple[str, str]]" = []  # each name, and the subject that has it


def subjects() -> "tuple[str, ...]":
    return NAMES


class Loaded:
    """Gives a subject's module of cases, and afterwards unloads whatever that loaded of this package."""

    def __init__(self, subject: str) -> None:
        self._name = "microsecp.cases." + subject
        self._before = list(sys.modules)

    def __enter__(self) -> "Any":
        __import__(self._name)
        return sys.modules[self._name]

    def __exit__(self, *error: object) -> None:
        for name in sorted(sys.modules, reverse=True):
            if name not in self._before and name.startswith("microsecp."):
                del sys.modules[name]
                package, member = name.rsplit(".", 1)
                if hasattr(sys.modules.get(package), member):
                    delattr(sys.modules[package], member)


def benchmark_names() -> "list[str]":
    if not _benchmarks:
        found = []
        for subject in NAMES:
            try:
                with Loaded(subject) as cases:
                    for case in cases.benchmarks():
                        found.append((case[0], subject))
            except Exception:
                # It fails again, and says why, when this name is measured. The other benchmarks still run.
                found.append((subject + "/rest", subject))
            cases = case = None  # or they would keep this subject in RAM while the next one loads
        _benchmarks.extend(found)
    return [name for name, _ in _benchmarks]


def _load(name: str) -> Loaded:
    if name not in benchmark_names():
        raise ValueError(UNKNOWN % name)
    return Loaded(dict(_benchmarks)[name])


def _find(cases: "Any", name: str) -> "Any":
    for case in cases.benchmarks():
        if case[0] == name:
            return case[1:]
    raise ValueError(UNKNOWN % name)


def prepare(name: str) -> "tuple[Any, tuple[Any, ...]]":
    with _load(name) as cases:
        function, pool, _, _ = _find(cases, name)
    return function, pool[0]


def _bind(function: "Any", arguments: "Any") -> "Callable[[], Any]":
    return lambda: function(*arguments)


def measure(name: str, count: "int | None") -> "dict[str, Any]":
    """Each protocol brings its own pool of inputs, so there is no seed."""
    with _load(name) as cases:
        function, pool, expected, encode = _find(cases, name)
        first, got = timed_cold(_bind(function, pool[0]))
        got = encode(got) if encode else got
        if plain(got) != plain(expected):
            return {"error": mismatch(name, pool[0], got, expected)}
        samples = []
        for i in range(count or len(pool)):
            samples.append(timed(_bind(function, pool[(i + 1) % len(pool)]))[0])
        stack = _stack_use(function, *pool[0])
        return {"samples": samples, "first": first, "stack": stack, "heap": heap_use(_bind(function, pool[0]))}
