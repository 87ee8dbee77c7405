"""4x64, held as eight full 32-bit words. An element is any value below 2^256, so tight and loose are the same."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kernelgen.contract import U256
from kernelgen.curve import FOLD
from kernelgen.ir import Array, Builder, Operand, Value
from kernelgen.kernels.bignum import add, distance, multiply, multiply_add_row, square, subtract
from kernelgen.kernels.field import Layout

FOLD_LOW = FOLD - 2**32  # 977


def karatsuba(x: Sequence[Value], y: Sequence[Value] | None) -> list[Value]:
    """x·y, or x² without y, as (low + X·high)(1 + X) + X·(x₀ − x₁)(y₁ − y₀) with X = 2^128."""
    b = x[0].builder
    x_distance, sign = distance(x[:4], x[4:])
    if y is None:
        middle = square(x_distance)
        low = square(x[:4])
        high = square(x[4:], low[4:])
    else:
        y_distance, y_sign = distance(y[4:], y[:4])
        sign ^= y_sign
        middle = multiply(x_distance, y_distance)
        low = multiply(x[:4], y[:4])
        high = multiply(x[4:], y[4:], low[4:])
    inner, carry = add([*low[:4], *high[:4]], high)
    overflow = b.carry_bit(carry)
    if y is None:
        inner, borrow = subtract(inner, middle)
        overflow += b.borrow_mask(borrow)
    else:
        _, carry = b.add_carry(sign, sign)
        for index, word in enumerate(middle):
            inner[index], carry = b.add_carry(inner[index], word ^ sign, carry)
        overflow, _ = b.add_carry(overflow, sign, carry)
    return [*low[:4], *inner, *add(high[4:], [overflow, *[overflow.sar(31)] * 3])[0]]


def add_folded(words: Sequence[Value], fold: Sequence[Operand]) -> list[Value]:
    """Adds a small number modulo p. If that carries, the sum is small, and the carry's worth cannot carry far."""
    total, carry = add(words, fold)
    bit = carry.builder.carry_bit(carry)
    return [*add(total[: len(fold)], [bit * FOLD_LOW, bit])[0], *total[len(fold) :]]


def subtract_folded(words: Sequence[Value], count: Value) -> list[Value]:
    """Subtracts count·2^256 modulo p, for a small count."""
    difference, borrow = subtract(words, [count * FOLD_LOW, count])
    bit = -borrow.builder.borrow_mask(borrow)
    return [*subtract(difference[:2], [bit * FOLD_LOW, bit])[0], *difference[2:]]


def reduce(product: Sequence[Value]) -> list[Value]:
    b, high = product[0].builder, product[8:]
    total = multiply_add_row(product[:8], high, FOLD_LOW)
    total[1:], carry = add(total[1:], high)
    top, top_bit = total[8], b.carry_bit(carry)
    low, middle = b.wide(top, FOLD_LOW)
    upper, _ = add([top, top_bit], [middle + top_bit * FOLD_LOW])
    return add_folded(total[:8], [low, *upper])


@dataclass(frozen=True)
class Saturated(Layout):
    @staticmethod
    def of() -> Saturated:
        return Saturated("4x64", U256, U256)

    def mul(self, builder: Builder, r: Array, a: Array, b: Array) -> None:
        split = builder.multiplies_halves or builder.choose("Karatsuba")
        r.store(reduce(karatsuba(a.words, b.words) if split else multiply(a.words, b.words)))

    def sqr(self, builder: Builder, r: Array, a: Array) -> None:
        split = builder.multiplies_halves or builder.choose("Karatsuba")
        r.store(reduce(karatsuba(a.words, None) if split else square(a.words)))

    def add(self, builder: Builder, r: Array, a: Array, b: Array) -> None:
        total, carry = add(a.words, b.words)
        bit = builder.carry_bit(carry)
        r.store(add_folded(total, [bit * FOLD_LOW, bit]))

    def sub(self, builder: Builder, r: Array, a: Array, b: Array) -> None:
        difference, borrow = subtract(a.words, b.words)
        r.store(subtract_folded(difference, -builder.borrow_mask(borrow)))

    def sub_twice(self, builder: Builder, r: Array, a: Array, b: Array, c: Array) -> None:
        difference, masks = a.words, []
        for subtrahend in (b, c, c):
            difference, borrow = subtract(difference, subtrahend.words)
            masks.append(builder.borrow_mask(borrow))
        r.store(subtract_folded(difference, -sum(masks[1:], masks[0])))

    def three_halves(self, builder: Builder, r: Array, a: Array) -> None:
        """3a/2 = a + ⌊a/2⌋ + odd·(p + 1)/2, and (p + 1)/2 = 2^255 − (c − 1)/2: a rotation, less a small number."""
        odd = a[0].bits(0, 1)
        rotated = [a[index].shr(1) + (above << 31) for index, above in enumerate([*a.words[1:], odd])]
        half, _ = subtract(rotated, [odd * ((FOLD - 1) // 2)])
        total, carry = add(half, a.words)
        bit = builder.carry_bit(carry)
        r.store(add_folded(total, [bit * FOLD_LOW, bit]))

    def unpack(self, _: Builder, r: Array, a: Array) -> None:
        r.store(a.words)

    def unpack_negate_if(self, _: Builder, r: Array, a: Array, mask: Value) -> None:
        """p − a is the complement of a, less c − 1."""
        r.store(subtract([word ^ mask for word in a], [mask & (FOLD_LOW - 1), mask & 1])[0])

    def pack(self, b: Builder, r: Array, a: Array) -> Value:
        r.store(a.words)
        return b.word(0)
