"""The field layouts and the scalars against MicroPython's own integers, on the values where carries go wrong."""

from _microsecp import _repeat

from microsecp._inputs import KERNELS, encode, ring, sample

if False:  # for the type checker only
    from collections.abc import Iterator
    from typing import Any


def checks(name: str) -> "Iterator[Any]":
    element, m = ring(name)
    top = (1 << 256) - 1
    # The last four have every other 26-bit or 64-bit limb full.
    stripes = ((1 << 260) - 1) // ((1 << 26) + 1), top // ((1 << 64) + 1)
    values = (0, 1, top - m + 1, m >> 1, 1 << 255, m - 1, sample(1)) + stripes + (top - stripes[0], top - stripes[1])
    yield "reduce", element, (encode(top),), encode(top % m)
    for x in values:
        x %= m
        a = element(encode(x))
        yield "negate", lambda a: -a, (a,), encode(-x % m)
        yield "half", element.half, (a,), encode((x + x % 2 * m) >> 1)
        yield "inverse", lambda a: a.inverse() * a, (a,), encode(1) if x else ValueError
        for y in values:
            b = element(y)
            yield "add", lambda a, b: a + b, (a, b), encode((x + y) % m)
            yield "sub", lambda a, b: a - b, (a, b), encode((x - y) % m)
            yield "equal", lambda a, b: a == b, (a, b), x == y % m
            # Each multiplier that the build has: for secrets, for public data, and in portable C.
            for kernel in range(1, 7):
                if "mul" in KERNELS[kernel] or y == 0:
                    result = _repeat(kernel, 1, a, b)[1]
                    if result is not None:
                        product = x * (y if "mul" in KERNELS[kernel] else x) % m
                        yield KERNELS[kernel], lambda a, b, result=result: result, (a, b), encode(product)
    yield "sqrt", lambda a: a.square().sqrt().square(), (a,), encode(x * x % m)
    yield "sqrt", element.sqrt, (element(5),), None  # a square modulo neither p nor n
