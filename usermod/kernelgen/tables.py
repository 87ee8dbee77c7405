"""The multiples of G: a signed comb for secret scalars, and odd multiples for public ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate, product

from kernelgen import curve
from kernelgen.curve import G, N, Point
from kernelgen.proof.words import ProofError

ENTRY_BYTES = 64
# Modelled RV32 cycles. The other cores have nearly the same ratios, so they share the tables.
ADDITION, DOUBLING, SCANNED_ENTRY = 5800, 6400, 51


@dataclass(frozen=True)
class Comb:
    """Whichever of k and k − n is odd, as Σ ±2^i over 256 positions. A block covers `teeth` of them, `spacing` apart.

    Every partial sum, plus or minus the next entry, is a sum of distinct signed powers of two, so it is not zero.
    Before the last pass it is also below n. In the last pass it is below 2n, and even until block 0 comes, last of all.
    So only the very last addition can meet equal or opposite points, and `check` tries the few scalars that might.
    """

    spacing: int
    teeth: tuple[int, ...]  # of each block, lowest first

    @staticmethod
    def cheapest(budget: int) -> "Comb":
        """Of those within `budget` bytes that have no exceptional scalar. A scan takes blocks of 4 to 6 teeth."""
        shapes = [
            Comb(spacing, (first,) + (6,) * sixes + (5,) * fives + (4,) * fours)
            for spacing, first, fives, fours in product((2, 4, 8, 16), (6, 5, 4), range(26), range(6))
            for sixes, left_over in [divmod(256 // spacing - first - 5 * fives - 4 * fours, 6)]
            if sixes >= 0 and not left_over
        ]
        fitting = sorted((comb for comb in shapes if comb.entry_count * ENTRY_BYTES <= budget), key=Comb.cycles)
        return next(comb for comb in fitting if not comb.exceptional_scalars())

    @property
    def entry_count(self) -> int:
        return sum(1 << (teeth - 1) for teeth in self.teeth)

    def cycles(self) -> int:
        return self.spacing * (ADDITION * len(self.teeth) + SCANNED_ENTRY * self.entry_count + DOUBLING)

    def entry_scalar(self, teeth: int, bits: int) -> int:
        return sum((2 * (bits >> tooth & 1) - 1) << (tooth * self.spacing) for tooth in range(teeth))

    def exceptional_scalars(self) -> list[int]:
        """Those k that are twice the entry that their own digits choose last. Opposite points mean k = 0."""
        found = []
        for bits in range(1 << self.teeth[0]):
            k = 2 * self.entry_scalar(self.teeth[0], bits) % N
            digits = ((k if k % 2 else k - N) + 2**256 - 1) // 2
            if all(digits >> (tooth * self.spacing) & 1 == bits >> tooth & 1 for tooth in range(self.teeth[0])):
                found.append(k)
        return found

    def check(self) -> None:
        if self.spacing * sum(self.teeth) != 256:
            raise ProofError(f"{self} does not cover exactly 256 bits")
        if found := self.exceptional_scalars():
            raise ProofError(f"{self} would add a point to itself for k = {found[0]:#x}")

    def entries(self) -> Iterator[Point]:
        """For each block, the sums whose top tooth is positive. The others are their negatives."""
        base = G
        for teeth in self.teeth:
            powers = list(accumulate(range(teeth), lambda point, _: curve.double(point, self.spacing), initial=base))
            base = powers.pop()
            for bits in range(1 << (teeth - 1), 1 << teeth):
                signed = (point if bits >> tooth & 1 else curve.negate(point) for tooth, point in enumerate(powers))
                yield reduce(curve.add, signed)


@dataclass(frozen=True)
class Tables:
    comb: Comb
    window: int  # of the wNAF for G

    def odd_multiples(self) -> Iterator[Point]:
        """Of G, then of 2^128·G."""
        for base in (G, curve.double(G, 128)):
            step = curve.double(base)
            yield from accumulate([base, *[step] * ((1 << (self.window - 2)) - 1)], curve.add)

    def size(self) -> int:
        return ENTRY_BYTES * (self.comb.entry_count + (1 << (self.window - 1)))


PROFILES = {
    "!MSECP_SMALL": Tables(Comb.cheapest(48 * 1024), window=9),
    "MSECP_SMALL": Tables(Comb.cheapest(4 * 1024), window=5),
}
