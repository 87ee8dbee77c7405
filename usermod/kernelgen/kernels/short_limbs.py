"""128-bit products without a long multiply, for secrets on the M3.

Nine limbs make 128 bits: eight of 14 bits and a top one of 16. A whole column of their products fits in a word.
"""

from collections.abc import Sequence
from functools import cache, partial

from kernelgen.ir import Value

COUNT, RADIX = 9, 14


def _limb(words: Sequence[Value], number: int) -> Value:
    index, offset = divmod(RADIX * number, 32)
    if number == COUNT - 1:
        return words[index].shr(offset)
    if offset + RADIX <= 32:
        return words[index].bits(offset, RADIX)
    return words[index].shr(offset) + words[index + 1].bits(0, offset + RADIX - 32, 32 - offset)


class _Packer:
    """Carries each column into the next, and packs its limb into words."""

    def __init__(self) -> None:
        self.words: list[Value] = []
        self.column: Value | None = None
        self.position = 0

    def with_carry(self, total: Value) -> Value:
        return total + self.column.shr(RADIX) if self.column else total

    def put(self, column: Value) -> None:
        offset = self.position % 32
        if offset == 0:
            self.words.append(column)
        else:
            self.words[-1] = column.builder.join(self.words[-1], column, offset)
            if offset + RADIX > 32:
                self.words.append(column.shr(32 - offset))
        self.column, self.position = column, self.position + RADIX


def multiply(x: Sequence[Value], y: Sequence[Value]) -> list[Value]:
    left, right = cache(partial(_limb, x)), cache(partial(_limb, y))
    packer = _Packer()
    unfinished: dict[int, Value] = {}
    # A pass keeps some limbs of x in registers, and as many of y.
    first_pass = x[0].builder.choose("limbs in the first pass", (4, 5, 3, 6))
    for rows in (range(first_pass), range(first_pass, COUNT)):
        for k in range(rows.start, rows.stop + COUNT - 1):
            finishes = rows.stop == COUNT or k < rows.stop
            total = packer.with_carry(unfinished[k]) if k in unfinished else None
            for i in rows:
                if 0 <= k - i < COUNT:
                    product = left(i) * right(k - i)
                    total = product + total if total else packer.with_carry(product) if finishes else product
            assert total
            if finishes:
                packer.put(total)
            else:
                unfinished[k] = total
    return packer.words


def square(x: Sequence[Value]) -> list[Value]:
    limb, packer = cache(partial(_limb, x)), _Packer()
    for k in range(2 * COUNT - 1):
        cross = sum(limb(i) * limb(k - i) for i in range(max(0, k - COUNT + 1), (k + 1) // 2))
        if k % 2:
            assert isinstance(cross, Value)
            total = packer.with_carry(cross << 1)
        else:
            total = packer.with_carry(limb(k // 2) * limb(k // 2))
            total = total + (cross << 1) if isinstance(cross, Value) else total
        packer.put(total)
    return packer.words
