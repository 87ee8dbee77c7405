"""The wide step of safegcd inversion: one row of a transition matrix, applied to two numbers.

Numbers are ten signed 28-bit limbs and factors have 28 bits, all stored times four, so that a product's high word is
exactly its next column. Both moduli are 2^256 less a number of five limbs.
"""

from kernelgen.contract import Claim, Kernel, Limbs, Number, Parameter, Role, Within
from kernelgen.ir import Array, Builder, Value

RADIX, SCALE, COUNT, GAP_COUNT = 28, 2, 10, 5
HALF = RADIX // 2
TOP_SHIFT = 256 - RADIX * (COUNT - 1)

_LIMB = (0, 2**RADIX - 1)
_FACTOR = (-(2**RADIX), 2**RADIX)
_NUMBER = (_LIMB,) * (COUNT - 1) + ((-64, 63),)  # within 2^258 of zero
NUMBER = Limbs("signed", (_LIMB,) * (COUNT - 1) + ((-256, 255),), RADIX, SCALE)
PAIR = Limbs("signed_pair", _NUMBER * 2, RADIX, SCALE)
GAP = Limbs("gap", (_LIMB,) * GAP_COUNT, RADIX, SCALE)

Terms = list[list[tuple[Value, Value]]]  # for each column, the products in it


def _store_wide_columns(b: Builder, r: Array, terms: Terms, top: Value | None) -> None:
    carry: Value | int = 0
    for index, products in enumerate(terms):
        column, high = carry, []
        for factor, limb in products:
            low, above = b.wide(limb, factor, signed=True)
            column += low.shr(2 * SCALE)
            high.append(above)
        assert isinstance(column, Value)
        carry = sum(high)
        if top and index == COUNT - 1:
            column += top.bits(SCALE, RADIX - TOP_SHIFT, TOP_SHIFT)
            carry += top.sar(SCALE + RADIX - TOP_SHIFT)
        if index:
            r[index - 1] = column.bits(0, RADIX, SCALE)
        carry += column.sar(RADIX)
    assert isinstance(carry, Value)
    r[COUNT - 1] = carry << SCALE


def _store_short_columns(b: Builder, r: Array, terms: Terms, top: Value | None) -> None:
    """The same from 14-bit halves, whose products fit in a word."""
    halves: dict[Value, tuple[Value, Value]] = {}

    def split(word: Value) -> tuple[Value, Value]:
        if word not in halves:
            halves[word] = word.bits(SCALE, HALF), word.sar(SCALE + HALF)
        return halves[word]

    carry: Value | int = 0
    for index, products in enumerate(terms):
        lower = carry
        for factor, limb in products:
            lower = split(factor)[0] * split(limb)[0] + lower
        assert isinstance(lower, Value)
        if top and index == COUNT - 1:
            lower += split(top)[0] << TOP_SHIFT
        upper = lower.sar(HALF)
        for factor, limb in products:
            upper = split(factor)[0] * split(limb)[1] + upper
            upper = split(factor)[1] * split(limb)[0] + upper
        if top and index == COUNT - 1:
            upper += split(top)[1] << TOP_SHIFT
        if index:
            r[index - 1] = b.join(lower, upper, HALF).bits(0, RADIX, SCALE)
        carry = upper.sar(HALF)
        for factor, limb in products:
            carry = split(factor)[1] * split(limb)[1] + carry
    assert isinstance(carry, Value)
    r[COUNT - 1] = carry << SCALE


def _transform(b: Builder, r: Array, pair: Array, row: Array, gap: Array | None = None) -> None:
    terms = [[(row[0], pair[index]), (row[1], pair[COUNT + index])] for index in range(COUNT)]
    for index, limb in enumerate(gap or ()):
        terms[index].append((row[2], limb))
    # The row holds −m, so that the gap is added like any other term, and 2^256·m is what needs a negation.
    store = _store_short_columns if b.multiplies_halves else _store_wide_columns
    store(b, r, terms, -row[2] if gap else None)


def _claims(r: list[Number], pair: list[Number], row: list[Number], gap: list[Number] | None = None) -> list[Claim]:
    total = row[0] * PAIR.value(pair[:COUNT]) + row[1] * PAIR.value(pair[COUNT:])
    if gap:
        total += row[2] * (GAP.value(gap) - 2**256)
    return [Within(total - NUMBER.value(r) * 2**RADIX, _LIMB)]


_ROW_BOUNDS = (_FACTOR, _FACTOR, (-(2**RADIX), 2 ** (RADIX + 1) - 1))
ROW = Limbs("row", _ROW_BOUNDS, RADIX, SCALE)
_PARAMETERS = (Parameter("r", NUMBER, Role.OUTPUT), Parameter("xy", PAIR), Parameter("uvm", ROW))
KERNELS = [
    Kernel("transform", "r = ⌊(u·x + v·y) / 2^28⌋", _PARAMETERS, _transform, _claims, condition="!MSECP_SMALL"),
    Kernel(
        "transform_mod",
        "r = ⌊(u·x + v·y − m·(2^256 − gap)) / 2^28⌋",
        (*_PARAMETERS, Parameter("gap", GAP)),
        _transform,
        _claims,
    ),
]
