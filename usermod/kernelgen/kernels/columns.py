"""Products of limbs with spare bits, as one signed word for each column.

Each limb is stored shifted left by half its spare bits. The high word of a product of two stored limbs is then exactly
the part that belongs to the next column, and its low word, shifted down, is the rest. No sum needs a carry.
"""

import itertools
from collections.abc import Sequence

from kernelgen.ir import Operand, Value


def split_product(x: Value, y: Operand, scale: int) -> tuple[Value, Value]:
    """What a product of stored limbs adds to its own column, and to the next."""
    low, high = x.builder.wide(x, y, signed=True)
    return low.shr(2 * scale), high


class Columns:
    """Sums that are still being added to."""

    def __init__(self, scale: int) -> None:
        self.scale = scale
        self.words: dict[int, Value] = {}

    def add(self, index: int, term: Value, subtract: bool = False) -> None:
        if index not in self.words:
            self.words[index] = -term if subtract else term
        else:
            self.words[index] = self.words[index] - term if subtract else self.words[index] + term

    def add_product(self, at: int, x: Value, y: Value, subtract: bool = False) -> None:
        for offset, part in enumerate(split_product(x, y, self.scale)):
            self.add(at + offset, part, subtract)

    def add_block(self, at: int, x: Sequence[Value], y: Sequence[Value], subtract: bool = False) -> None:
        """x·y, or x² if y is empty."""
        if not y:
            self.add_square(at, x, subtract)
        elif x[0].builder.choose("paired products"):
            self.add_paired(at, x, y, subtract)
        else:
            for (i, left), (j, right) in itertools.product(enumerate(x), enumerate(y)):
                self.add_product(at + i + j, left, right, subtract)

    def add_paired(self, at: int, x: Sequence[Value], y: Sequence[Value], subtract: bool) -> None:
        """Arbitrary-degree Karatsuba: xᵢyⱼ + xⱼyᵢ = (xᵢ − xⱼ)(yⱼ − yᵢ) + xᵢyᵢ + xⱼyⱼ, so 5 limbs take 15 products."""
        count = len(x)
        for i in range(count):
            for j in range(i + 1, count):
                self.add_product(at + i + j, x[i] - x[j], y[j] - y[i], subtract)
        diagonal = Columns(self.scale)
        for i in range(count):
            diagonal.add_product(i, x[i], y[i])
            if i:
                diagonal.add(i, diagonal.words[i - 1])
        # Each column takes a window of the diagonal: a running sum on the way up, the total less one on the way down.
        total = diagonal.words[count] + diagonal.words[count - 1]
        for i in range(count):
            last = i == count - 1
            self.add(at + count + i, diagonal.words[count] if last else total - diagonal.words[i], subtract)
            self.add(at + i, diagonal.words[i], subtract)

    def add_square(self, at: int, x: Sequence[Value], subtract: bool) -> None:
        for i, limb in enumerate(x):
            self.add_product(at + 2 * i, limb, limb, subtract)
            twice = limb << 1
            for j in range(i + 1, len(x)):
                self.add_product(at + i + j, twice, x[j], subtract)


def product(scale: int, x: Sequence[Value], y: Sequence[Value] = ()) -> list[Value]:
    """x·y, or x² without y. An even count takes a level of Karatsuba: (low + X·high)(1 + X) − X·(x₀ − x₁)(y₀ − y₁).

    Low parts are never negative, so subtracting the middle block, rather than adding its negative, centres the columns.
    """
    columns, half = Columns(scale), len(x) // 2
    if len(x) % 2 or not x[0].builder.choose("Karatsuba"):
        columns.add_block(0, x, y)
    else:
        columns.add_block(0, x[:half], y[:half])
        columns.add_block(half, x[half:], y[half:])
        for index in reversed(range(3 * half)):
            columns.add(index + half, columns.words[index])
        x_difference, y_difference = ([low - high for low, high in zip(z, z[half:], strict=False)] for z in (x, y))
        columns.add_block(half, x_difference, y_difference, subtract=True)
    return [columns.words[index] for index in range(2 * len(x))]
