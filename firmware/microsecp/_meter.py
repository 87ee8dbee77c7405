"""Measures one call's time and heap."""

import gc

from _microsecp import cycles

if False:  # for the type checker only
    from collections.abc import Callable
    from typing import Any


def _elapsed(call: "Callable[[], Any]") -> "tuple[int, Any]":
    start = cycles()
    result = call()
    return (cycles() - start) & 0x3FFFFFFF, result


def timed(call: "Callable[[], Any]") -> "tuple[int, Any]":
    """The cycles and the result of the expression in a lambda, without the cost of the lambda and the counter."""
    overhead = min(_elapsed(lambda: None)[0], _elapsed(lambda: None)[0])
    spent, result = _elapsed(call)
    return max(0, spent - overhead), result


def timed_cold(call: "Callable[[], Any]") -> "tuple[int, Any]":
    """The same, after running enough other code, the compiler's, to push the call's own out of a flash cache."""
    eval("[repr({i: i << 99}) for i in range(2)]")
    return timed(call)


def heap_use(call: "Callable[[], Any]") -> int:
    """The bytes that a call allocates. Too low if it fills the heap, so that the collector runs."""
    gc.collect()
    before: int = gc.mem_alloc()  # type: ignore[attr-defined]
    call()
    after: int = gc.mem_alloc()  # type: ignore[attr-defined]
    return max(0, after - before)


def median(values: "list[int]") -> int:
    return sorted(values)[len(values) // 2]
