"""Arithmetic on lists of full words, least significant first."""

from collections.abc import Sequence

from kernelgen.ir import Operand, Value
from kernelgen.kernels import short_limbs


def add(x: Sequence[Value], y: Sequence[Operand], carry: Value | None = None) -> tuple[list[Value], Value]:
    """x + y and its carry. A shorter y is extended with zeros."""
    total = []
    for index, word in enumerate(x):
        word, carry = word.builder.add_carry(word, y[index] if index < len(y) else 0, carry)
        total.append(word)
    assert carry
    return total, carry


def subtract(x: Sequence[Value], y: Sequence[Operand]) -> tuple[list[Value], Value]:
    """x − y and its borrow. A shorter y is extended with zeros."""
    difference, borrow = [], None
    for index, word in enumerate(x):
        word, borrow = word.builder.sub_borrow(word, y[index] if index < len(y) else 0, borrow)
        difference.append(word)
    assert borrow
    return difference, borrow


def distance(x: Sequence[Value], y: Sequence[Value]) -> tuple[list[Value], Value]:
    """|x − y|, and a mask that is set if x < y."""
    difference, borrow = subtract(x, y)
    mask = borrow.builder.borrow_mask(borrow)
    return subtract([word ^ mask for word in difference], [mask] * len(x))[0], mask


def multiply_add_word(x: Value, factor: Operand, *addends: Value) -> tuple[Value, Value]:
    """x·factor and up to two more words always fit in two."""
    low, high = x.builder.wide(x, factor)
    for addend in addends:
        (low, high), _ = add([low, high], [addend])
    return low, high


def multiply_add_row(total: Sequence[Value], x: Sequence[Value], factor: Operand) -> list[Value]:
    """total + x·factor, one word longer than x. `total` is as long as x, or empty."""
    b = x[0].builder
    if not b.has_carry_flag:
        row: list[Value] = []
        for index, word in enumerate(x):
            row[index:] = multiply_add_word(word, factor, *total[index : index + 1], *row[index:])
        return row
    # Every other product lies end to end with the next, so each half of them is added in one carry chain.
    words: list[Value | None] = [*total] if total else [None] * len(x)
    last_low, top = b.wide(x[-1], factor)
    for first in (len(x) % 2, (len(x) - 1) % 2):
        carry = None
        for index in range(first, len(x), 2):
            parts = (last_low,) if index == len(x) - 1 else b.wide(x[index], factor)
            for position, part in enumerate(parts, index):
                if words[position] is None and carry is None:
                    words[position] = part
                else:
                    words[position], carry = b.add_carry(part, words[position] or 0, carry)
        if carry:
            top, _ = b.add_carry(top, 0, carry)
    return [*(word for word in words if word), top]


def _plus(product: list[Value], addend: Sequence[Value]) -> list[Value]:
    return add(product, addend)[0] if addend else product


def multiply(x: Sequence[Value], y: Sequence[Value], addend: Sequence[Value] = ()) -> list[Value]:
    """x·y + addend by schoolbook. The addend is as long as x, or empty."""
    if x[0].builder.multiplies_halves:
        return _plus(short_limbs.multiply(x, y), addend)
    product = list(addend)
    for index, factor in enumerate(y):
        product[index:] = multiply_add_row(product[index:], x, factor)
    return product


def square(x: Sequence[Value], addend: Sequence[Value] = ()) -> list[Value]:
    b = x[0].builder
    if b.multiplies_halves:
        return _plus(short_limbs.square(x), addend)
    above: list[Value] = []  # the products above the diagonal, from word 1
    for index in range(len(x) - 1):
        above[2 * index :] = multiply_add_row(above[2 * index :], x[index + 1 :], x[index])
    doubled, carry = add(above, above)
    doubled.append(b.carry_bit(carry))
    product: list[Value] = []
    chain = None
    for word in x:
        for part in b.wide(word, word):
            if product:
                part, chain = b.add_carry(doubled[len(product) - 1], part, chain)
            product.append(part)
    return _plus(product, addend)
