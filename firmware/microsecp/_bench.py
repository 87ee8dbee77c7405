"""The benchmark. The host calls names() and measure(); microsecp.bench() calls report()."""

from _microsecp import _repeat, _stack_use, info

from microsecp._inputs import KERNELS, LAYOUTS, UNKNOWN, encode, mismatch, plain, protocol_runner, sample
from microsecp._meter import heap_use, median, timed, timed_cold
from microsecp.cases import answers, operations

if False:  # for the type checker only
    from typing import Any

_protocols = protocol_runner()
# Only the M3 has other multipliers for public data.
_FIELD = ("mul", "sqr", "add", "inv") + (("mul_var", "sqr_var") if info()["core"] == "m3" else ())
_SUFFIXES = [""] + ["/" + layout for layout in LAYOUTS]


def _own_names() -> "list[str]":
    field = ["field_" + kernel + suffix for kernel in _FIELD for suffix in _SUFFIXES]
    return field + ["scalar_mul", "scalar_inv"] + list(KERNELS[KERNELS.index("point_add") :])


def names() -> "list[str]":
    return _own_names() + (_protocols.benchmark_names() if _protocols else [])


def _kernel(name: str) -> str:
    return name if name in KERNELS else name.split("/")[0].split("_", 1)[1]


def _operation(name: str, secret: bytes = answers.SECRET, digest: bytes = answers.DIGEST) -> "Any":
    if name in KERNELS:
        return operations.on_curve(name, secret, digest)
    return operations.in_ring(name, _kernel(name), secret, digest)


def _measure_own(name: str, seed: int, count: int) -> "dict[str, Any]":
    kernel = KERNELS.index(_kernel(name))
    turns = 32 if kernel < KERNELS.index("point_mul") and _kernel(name) != "inv" else 1
    call, operands, expected = _operation(name)
    first, got = timed_cold(call)
    # The kernel's own result, where it gives one, must be right as well.
    for result in got, _repeat(kernel, 1, *operands)[1] or got:
        if plain(result) != plain(expected):
            return {"error": mismatch(name, operands, result, expected)}
    stack = _stack_use(_repeat, kernel, 1, *operands)
    heap = heap_use(_operation(name)[0])

    from_python, in_c = [], []
    for i in range(count):
        start = (seed << 32) + 2 * i
        call, operands, _ = _operation(name, encode(sample(start)), encode(sample(start + 1)))
        # C first, which warms the caches.
        in_c.append(max(0, _repeat(kernel, turns, *operands)[0] - _repeat(kernel, 0, *operands)[0]) // turns)
        spent, got = timed(call)
        if got is False:
            return {"error": mismatch(name, operands, got, True)}
        from_python.append(spent)
    if kernel < KERNELS.index("pubkey_create"):
        # No operator runs a _var kernel.
        python = None if "_var" in name else median(from_python)
        return {"samples": in_c, "python": python, "stack": stack, "heap": heap}
    return {"samples": from_python, "c": median(in_c), "first": first, "stack": stack, "heap": heap}


def measure(name: str, seed: "int | None" = None, count: "int | None" = None) -> "dict[str, Any]":
    """Checks an operation's known answer, then times it on `count` inputs that follow from the seed."""
    if count is not None and not 1 <= count <= 255:
        raise ValueError("count must be from 1 to 255")
    if name in _own_names():
        return _measure_own(name, seed or 0, count or 7)
    if not _protocols:
        raise ValueError(UNKNOWN % name)
    return _protocols.measure(name, count)  # type: ignore[no-any-return]


def prepare(name: str) -> "tuple[Any, tuple[Any, ...]]":
    """The function and the arguments for one call of an operation."""
    return (_operation(name)[0], ()) if name in _own_names() else _protocols.prepare(name)


def report(only: "tuple[str, ...]") -> None:
    build = info()
    print("%-24s %12s %10s %10s   (%s)" % ("operation", build["unit"], "spread", "us", build["timing"]))
    for name in only or names():
        result = measure(name)
        if "error" in result:
            raise RuntimeError(result["error"])
        samples = result["samples"]
        has_clock = build["clock_hz"] and build["unit"] == "cycles"
        micros = median(samples) * 1000000 // build["clock_hz"] if has_clock else "-"
        print("%-24s %12d %10d %10s" % (name, median(samples), max(samples) - min(samples), micros))
