"""Runs the protocols' cases, with one protocol in RAM at a time."""

import sys

from _microsecp import _stack_use

from microsecp._inputs import UNKNOWN, mismatch, plain
from microsecp._meter import heap_use, timed, timed_cold
from microsecp.cases.protocols import NAMES

if False:  # for the type checker only
    from collections.abc import Callable
    from typing import Any

_subjects: "dict[str, str]" = {}  # the module that has each benchmark
_order: "list[str]" = []


def subjects() -> "tuple[str, ...]":
    return NAMES


def using(subject: str, job: "Callable[[Any], Any]") -> "Any":
    """Returns job(the subject's module of cases), and unloads whatever that loaded of this package."""
    before = list(sys.modules)
    try:
        __import__("microsecp.cases." + subject)
        return job(sys.modules["microsecp.cases." + subject])
    finally:
        for name in sorted(sys.modules, reverse=True):
            if name not in before and name.startswith("microsecp."):
                del sys.modules[name]
                package, member = name.rsplit(".", 1)
                if hasattr(sys.modules.get(package), member):
                    delattr(sys.modules[package], member)


def _names_in(subject: str) -> "list[str]":
    try:
        return using(subject, lambda cases: [case[0] for case in cases.benchmarks()])  # type: ignore[no-any-return]
    except Exception:
        # It fails again, and says why, when that name is measured. The other benchmarks still run.
        return [subject]


def benchmark_names() -> "list[str]":
    if not _order:
        found = [(subject, _names_in(subject)) for subject in NAMES]
        for subject, names in found:
            for name in names:
                _subjects[name] = subject
            _order.extend(names)
    return _order


def _using_benchmark(name: str, job: "Callable[..., Any]") -> "Any":
    """Returns job(function, pool, expected, encode)."""
    if name not in benchmark_names():
        raise ValueError(UNKNOWN % name)

    def find(cases: "Any") -> "Any":
        for case in cases.benchmarks():
            if case[0] == name:
                return job(*case[1:])
        return {"error": "%s could not list its benchmarks; try again" % name}

    return using(_subjects[name], find)


def prepare(name: str) -> "Any":
    return _using_benchmark(name, lambda function, pool, *_: (function, pool[0]))


def measure(name: str, count: "int | None") -> "Any":
    """Each protocol brings its own pool of inputs, so there is no seed."""

    def job(function: "Any", pool: "Any", expected: "Any", encode: "Any") -> "dict[str, Any]":
        def call(i: int) -> "Callable[[], Any]":
            arguments = pool[i % len(pool)]
            return lambda: function(*arguments)

        first, got = timed_cold(call(0))
        got = encode(got) if encode else got
        if plain(got) != plain(expected):
            return {"error": mismatch(name, pool[0], got, expected)}
        samples = [timed(call(i + 1))[0] for i in range(count or len(pool))]
        stack = _stack_use(function, *pool[0])
        return {"samples": samples, "first": first, "stack": stack, "heap": heap_use(call(0))}

    return _using_benchmark(name, job)
