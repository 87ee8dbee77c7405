"""The wide step of safegcd inversion: rows of a transition matrix, applied to a pair of numbers.

Numbers are ten signed 28-bit limbs and factors have 28 bits, all stored times four, so that a product's high word is
exactly its next column. Both moduli are 2^256 less a gap of five limbs.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain

from kernelgen.contract import Claim, Kernel, Limbs, Number, Parameter, Role, Within
from kernelgen.ir import Array, Builder, Value

RADIX, SCALE, COUNT, GAP_COUNT = 28, 2, 10, 5
HALF = RADIX // 2
TOP_SHIFT = 256 - RADIX * (COUNT - 1)
LIMB = (0, 2**RADIX - 1)
FACTOR = (-(2**RADIX), 2**RADIX)
MULTIPLE = (-(2**RADIX), 2 ** (RADIX + 1) - 1)

Columns = Sequence[Sequence[tuple[Value, Value]]]  # the products in each, as (factor, limb)


def _wide_limbs(b: Builder, columns: Columns, top: Value | None) -> Iterator[Value]:
    """The limbs of the sum, but for the lowest. `top` counts 2^256."""
    carry: list[Value] = []
    for index, products in enumerate(columns):
        parts = [b.wide(limb, factor, signed=True) for factor, limb in products]
        lows, highs = [low.shr(2 * SCALE) for low, _ in parts], [high for _, high in parts]
        if top and index == COUNT - 1:
            lows.append(top.bits(SCALE, RADIX - TOP_SHIFT, TOP_SHIFT))
            highs.append(top.sar(SCALE + RADIX - TOP_SHIFT))
        column = b.total([*lows, *carry])
        carry = [b.total([*highs, column.sar(RADIX)])]
        if index:
            yield column.bits(0, RADIX, SCALE)
    yield carry[0] << SCALE


def _short_limbs(b: Builder, columns: Columns, top: Value | None) -> Iterator[Value]:
    """The same from 14-bit halves, whose products fit in a word."""
    low, high = cache(lambda word: word.bits(SCALE, HALF)), cache(lambda word: word.sar(SCALE + HALF))
    carry: list[Value] = []
    for index, products in enumerate(columns):
        tops = [top] if top and index == COUNT - 1 else []
        lower = b.total([*carry, *(low(x) * low(y) for x, y in products), *(low(x) << TOP_SHIFT for x in tops)])
        crossed = chain(((low(x), high(y)) for x, y in products), ((high(x), low(y)) for x, y in products))
        upper = b.total([*(x * y for x, y in crossed), lower.sar(HALF), *(high(x) << TOP_SHIFT for x in tops)])
        carry = [b.total([*(high(x) * high(y) for x, y in products), upper.sar(HALF)])]
        if index:
            yield b.join(lower, upper, HALF).bits(0, RADIX, SCALE)
    yield carry[0] << SCALE


def _transform(b: Builder, r: Array, pair: Array, matrix: Array, gap: Array | None = None) -> None:
    count, rows = len(pair) // 2, []
    for start in range(0, len(matrix), 3):
        u, v, m = matrix.words[start : start + 3]
        columns = [[(u, pair[index]), (v, pair[count + index])] for index in range(count)]
        for column, limb in zip(columns, gap or (), strict=False):
            column.append((m, limb))
        limbs = (_short_limbs if b.multiplies_halves else _wide_limbs)(b, columns, -m if gap else None)
        rows.append(enumerate(limbs, start // 3 * count))
    together = len(rows) > 1 and b.choose("rows together")  # which shares their loads, if registers allow
    for index, limb in chain.from_iterable(zip(*rows, strict=True) if together else rows):
        r[index] = limb


def _limbs(name: str, rows: int, top: int) -> Limbs:
    return Limbs(name, ((LIMB,) * (COUNT - 1) + ((-top, top - 1),)) * rows, RADIX, SCALE)


PAIR = _limbs("signed_pair", 2, top=64)  # each within 2^258 of zero
GAP = Limbs("gap", (LIMB,) * GAP_COUNT, RADIX, SCALE)


def _claims(r: list[Number], pair: list[Number], matrix: list[Number], gap: list[Number] | None = None) -> list[Claim]:
    claims: list[Claim] = []
    for row in range(len(matrix) // 3):
        u, v, m = matrix[3 * row : 3 * row + 3]
        total = u * PAIR.value(pair[:COUNT]) + v * PAIR.value(pair[COUNT:])
        if gap:
            total += m * (GAP.value(gap) - 2**256)
        claims.append(Within(total - PAIR.value(r[COUNT * row : COUNT * (row + 1)]) * 2**RADIX, LIMB))
    return claims


def _kernel(name: str, rows: int, modular: bool, condition: str) -> Kernel:
    return Kernel(
        name,
        f"r = ⌊(u·x + v·y{' − m·(2^256 − gap)' if modular else ''}) / 2^28⌋, for {rows} of (u, v, m)",
        (
            Parameter("r", _limbs("signed", rows, top=256), Role.OUTPUT),
            Parameter("xy", PAIR, separate=True),
            Parameter("uvm", Limbs(f"rows_{rows}", (FACTOR, FACTOR, MULTIPLE) * rows, RADIX, SCALE)),
            *([Parameter("gap", GAP)] if modular else []),
        ),
        _transform,
        _claims,
        condition=condition,
        hot=rows > 1,
    )


KERNELS = [
    _kernel("transform_row", rows=1, modular=True, condition="1"),
    _kernel("transform", rows=2, modular=False, condition="!MSECP_SMALL"),
    _kernel("transform_mod", rows=2, modular=True, condition="!MSECP_SMALL"),
]
