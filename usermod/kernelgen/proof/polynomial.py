"""Polynomials in integer unknowns, with coefficients whose denominators are powers of two."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import or_

from kernelgen.contract import Bound

Monomial = tuple[int, ...]  # the sorted numbers of its unknowns; () is 1


def multiply_bounds(x: Bound, y: Bound) -> Bound:
    corners = (x[0] * y[0], x[0] * y[1], x[1] * y[0], x[1] * y[1])
    return min(corners), max(corners)


class Polynomial:
    """The sum of `terms`, divided by 2**shift. Kept in lowest terms, so that equal polynomials compare equal."""

    __slots__ = ("shift", "terms")

    def __init__(self, terms: dict[Monomial, int], shift: int = 0) -> None:
        if shift:
            common = reduce(or_, terms.values(), 1 << shift)
            if twos := (common & -common).bit_length() - 1:
                terms = {monomial: factor >> twos for monomial, factor in terms.items()}
                shift -= twos
        self.terms, self.shift = terms, shift

    @staticmethod
    def of(value: Polynomial | int) -> Polynomial:
        return value if isinstance(value, Polynomial) else Polynomial({(): value} if value else {})

    @staticmethod
    def unknown(number: int) -> Polynomial:
        return Polynomial({(number,): 1})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and (self.shift, self.terms) == (other.shift, other.terms)

    def __hash__(self) -> int:
        return hash((self.shift, len(self.terms), sum(self.terms.values())))

    def __add__(self, addend: Polynomial | int) -> Polynomial:
        other = Polynomial.of(addend)
        fine, coarse = (self, other) if self.shift >= other.shift else (other, self)
        terms, align = dict(fine.terms), fine.shift - coarse.shift
        for monomial, factor in coarse.terms.items():
            if total := terms.get(monomial, 0) + (factor << align):
                terms[monomial] = total
            else:
                del terms[monomial]
        return Polynomial(terms, fine.shift)

    __radd__ = __add__

    def __neg__(self) -> Polynomial:
        return self * -1

    def __sub__(self, other: Polynomial | int) -> Polynomial:
        return self + -other

    def __mul__(self, multiplier: Polynomial | int) -> Polynomial:
        if isinstance(multiplier, int):
            scaled = {monomial: factor * multiplier for monomial, factor in self.terms.items()}
            return Polynomial(scaled if multiplier else {}, self.shift)
        terms: dict[Monomial, int] = {}
        for left, x in self.terms.items():
            for right, y in multiplier.terms.items():
                monomial = tuple(sorted(left + right))
                terms[monomial] = terms.get(monomial, 0) + x * y
        return Polynomial({key: factor for key, factor in terms.items() if factor}, self.shift + multiplier.shift)

    __rmul__ = __mul__

    def halved(self, times: int) -> Polynomial:
        return Polynomial(self.terms, self.shift + times)

    def numerator_bound(self, unknowns: Sequence[Bound]) -> Bound:
        low = high = 0
        for monomial, factor in self.terms.items():
            if len(monomial) == 1:
                least, most = unknowns[monomial[0]]
            else:
                least, most = reduce(multiply_bounds, (unknowns[number] for number in monomial), (1, 1))
            if factor < 0:
                least, most = most, least
            low += factor * least
            high += factor * most
        return low, high

    def bound(self, unknowns: Sequence[Bound]) -> Bound:
        """Rounded inwards, which is sound because every polynomial that is bounded takes integer values."""
        low, high = self.numerator_bound(unknowns)
        return -(-low >> self.shift), high >> self.shift

    def substitute(self, number: int, replacement: Polynomial) -> Polynomial:
        affected = [monomial for monomial in self.terms if number in monomial]
        if not affected:
            return self
        rest, cofactor = dict(self.terms), {}
        for monomial in affected:
            position = monomial.index(number)
            cofactor[monomial[:position] + monomial[position + 1 :]] = rest.pop(monomial)
        inner = Polynomial(cofactor, self.shift).substitute(number, replacement)
        return Polynomial(rest, self.shift) + inner * replacement
