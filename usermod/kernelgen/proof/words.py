"""Machine words as symbols.

A register is tracked as an exact integer, a polynomial in the kernel's inputs, of which it holds the low bits.
Adding, subtracting and multiplying keep that true whether or not they overflow. An instruction that looks at the bits
themselves needs the integer to lie within one word. If its bounds do not show that, the bits become a new unknown.
An overflow that the kernel does not account for then leaves that unknown in the result, and the claim fails.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from kernelgen.contract import Bound
from kernelgen.proof.polynomial import Polynomial, multiply_bounds

ALL_ZEROS = 1 << 16


class ProofError(Exception):
    """A kernel does not meet its contract, or cannot be shown to."""


class ImpossibleCaseError(Exception):
    """No input takes the case being followed, so there is nothing to prove about it."""


@dataclass(eq=False, slots=True)
class Word:
    exact: Polynomial
    low: int
    high: int
    zeros: int = 0  # trailing bits known to be zero
    low_bits: Callable[[int], Word] | None = None  # how to get them from the words that this one was cut from
    summands: tuple[Word, Word] | None = None  # the registers that were added to give this one

    @property
    def constant(self) -> int | None:
        return self.low if self.low == self.high else None

    def become(self, other: Word) -> None:
        """Takes on another integer with the same bits."""
        self.exact, self.low, self.high = other.exact, other.low, other.high
        self.zeros, self.low_bits = other.zeros, other.low_bits

    def fixed(self) -> Word:
        """A copy that stays this integer, whatever the register becomes."""
        return replace(self)


def constant(value: int) -> Word:
    return Word(Polynomial.of(value), value, value, (value & -value).bit_length() - 1 if value else ALL_ZEROS)


class Words:
    """The arithmetic of one run through a kernel.

    A carry or a mask that selects something splits the proof into cases; `choices` says which this run follows.
    """

    def __init__(self, bits: int, choices: Sequence[bool] = ()) -> None:
        self.bits = bits
        self.unknowns: list[Bound] = []
        self.definitions: dict[int, Polynomial] = {}
        self.remainders: dict[tuple[Polynomial, int], Word] = {}
        self.opaque: dict[tuple[str, frozenset[Polynomial]], Word] = {}
        self.choices = list(choices)
        self.splits = 0

    def unknown(self, bound: Bound, zeros: int = 0) -> Word:
        """A new integer within the bound, times 2**zeros."""
        if bound[0] == bound[1]:
            return constant(bound[0] << zeros)
        self.unknowns.append(bound)
        exact = Polynomial.unknown(len(self.unknowns) - 1) * (1 << zeros)
        return Word(exact, bound[0] << zeros, bound[1] << zeros, zeros)

    # What is known

    def expand(self, exact: Polynomial) -> Polynomial:
        # A definition mentions only older unknowns.
        for number in sorted(self.definitions, reverse=True):
            exact = exact.substitute(number, self.definitions[number])
        return exact

    def tighten(self, word: Word, expanded: bool = False) -> None:
        low, high = (self.expand(word.exact) if expanded else word.exact).bound(self.unknowns)
        word.low, word.high = max(word.low, low), min(word.high, high)
        if word.low > word.high:
            raise ImpossibleCaseError

    def assume_zero(self, exact: Polynomial) -> None:
        """Narrows each unknown by what the others allow, and defines the newest in terms of them."""
        low, high = exact.numerator_bound(self.unknowns)
        if not low <= 0 <= high:
            raise ImpossibleCaseError
        for monomial, factor in exact.terms.items():
            if len(monomial) == 1:
                least, most = self.unknowns[monomial[0]]
                slack_down, slack_up = (high, -low) if factor > 0 else (-low, high)
                narrowed = max(least, most - slack_down // abs(factor)), min(most, least + slack_up // abs(factor))
                if narrowed[0] > narrowed[1]:
                    raise ImpossibleCaseError
                self.unknowns[monomial[0]] = narrowed
        exact = self.expand(exact)
        newest = max((number for monomial in exact.terms for number in monomial), default=-1)
        factor = exact.terms.get((newest,), 0)
        if factor.bit_count() == 1 and sum(newest in monomial for monomial in exact.terms) == 1:
            scaled = Polynomial(exact.terms, abs(factor).bit_length() - 1) * (1 if factor > 0 else -1)
            self.definitions[newest] = Polynomial.unknown(newest) - scaled

    def split_if_two_valued(self, word: Word) -> None:
        if word.constant is None:
            self.tighten(word)
        if word.high - word.low != 1:
            return
        if self.splits == len(self.choices):
            self.choices.append(False)
        value = word.low + self.choices[self.splits]
        self.splits += 1
        self.assume_zero(word.exact - value)
        word.become(constant(value))

    # Arithmetic on the exact integers

    def add(self, x: Word, y: Word) -> Word:
        if y.constant == 0:
            return Word(x.exact, x.low, x.high, x.zeros, partial(self.remainder, x.fixed()), (x, y))
        total = Word(x.exact + y.exact, x.low + y.low, x.high + y.high, min(x.zeros, y.zeros), summands=(x, y))
        for below, above in ((x, y), (y, x)):
            if below.low >= 0 and below.high.bit_length() <= above.zeros and total.constant is None:
                total.low_bits = self._low_bits_of_both(below.fixed(), above.fixed())
        return total

    def _low_bits_of_both(self, below: Word, above: Word) -> Callable[[int], Word]:
        return lambda count: self.add(self.remainder(below, count), self.remainder(above, count))

    def subtract(self, x: Word, y: Word) -> Word:
        if x is y:
            return constant(0)
        return Word(x.exact - y.exact, x.low - y.high, x.high - y.low, min(x.zeros, y.zeros))

    def multiply(self, x: Word, y: Word) -> Word:
        for flag, other in ((x, y), (y, x)):
            if flag.high - flag.low <= 2 and other.constant != 0:
                self.split_if_two_valued(flag)
        low, high = multiply_bounds((x.low, x.high), (y.low, y.high))
        return Word(x.exact * y.exact, low, high, x.zeros + y.zeros)

    def shift_left(self, x: Word, count: int) -> Word:
        x = x.fixed()
        shifted = Word(x.exact * (1 << count), x.low << count, x.high << count, x.zeros + count)
        shifted.low_bits = lambda wanted: self.shift_left(self.remainder(x, wanted - count), count)
        return shifted

    def remainder(self, x: Word, count: int) -> Word:
        """x modulo 2**count."""
        if x.zeros >= count:
            return constant(0)
        if x.low >> count == x.high >> count:
            return self._less_multiple(x, count)
        if x.low_bits:
            return x.low_bits(count)
        if x.summands and count <= min(self.bits, max(summand.zeros for summand in x.summands)):
            return self.remainder(min(x.summands, key=lambda summand: summand.zeros), count)
        key = (x.exact, count)
        if key not in self.remainders:
            self.remainders[key] = rest = self.unknown((0, (1 << (count - x.zeros)) - 1), x.zeros)
            whole = Word(x.exact, x.low, x.high, x.zeros, summands=x.summands)
            rest.low_bits = partial(self.remainder, whole)
        return self.remainders[key]

    def _less_multiple(self, x: Word, count: int) -> Word:
        multiple = x.low >> count << count
        return self.subtract(x, constant(multiple)) if multiple else x

    def quotient(self, x: Word, count: int) -> Word:
        """x divided by 2**count, rounded down."""
        if x.low >> count == x.high >> count:
            return constant(x.low >> count)
        x = x.fixed()
        exact = (x.exact - self.remainder(x, count).exact).halved(count)
        result = Word(exact, x.low >> count, x.high >> count, max(0, x.zeros - count))
        result.low_bits = lambda wanted: self.quotient(self.remainder(x, wanted + count), count)
        return result

    # The bits of a register, read as a number

    def unsigned(self, x: Word) -> Word:
        def fits() -> bool:
            return x.low >> self.bits == x.high >> self.bits

        if not fits() and (x.exact, self.bits) not in self.remainders:
            self.tighten(x)
            if (x.low, x.high) == (-1, 0):
                return Word(x.exact * (1 - (1 << self.bits)), 0, (1 << self.bits) - 1)
            if not fits() and self._is_signed_word(x):
                word = self.subtract(x, self.shift_left(self.quotient(x, self.bits - 1), self.bits))
                return Word(word.exact, 0, (1 << self.bits) - 1, x.zeros, partial(self.remainder, x))
            if not fits() and self.definitions:
                self.tighten(x, expanded=True)
                if fits():
                    x.become(self._named(self.remainder(x, self.bits)))
        result = self.remainder(x, self.bits)
        if x.constant is None:
            x.become(result)
        return result

    def _named(self, x: Word) -> Word:
        """Gives x an unknown of its own, to carry a bound that its polynomial does not show unexpanded."""
        named = self.unknown((x.low, x.high))
        if named.constant is None:
            self.definitions[len(self.unknowns) - 1] = x.exact
        return named

    def _is_signed_word(self, x: Word) -> bool:
        return -(1 << (self.bits - 1)) <= x.low and x.high < 1 << (self.bits - 1)

    def signed(self, x: Word) -> Word:
        if not self._is_signed_word(x):
            self.tighten(x)
        if self._is_signed_word(x):
            return x
        half = constant(1 << (self.bits - 1))
        return self.subtract(self.unsigned(self.add(x, half)), half)

    # What instructions do

    def shift(self, kind: str, x: Word, count: int) -> Word:
        if not 0 <= count < self.bits:
            raise ProofError(f"a shift by {count}")
        if kind == "shl":
            return self.shift_left(x, count)
        return self.quotient(self.signed(x) if kind == "sar" else self.unsigned(x), count)

    def wide(self, x: Word, y: Word, signed: bool) -> tuple[Word, Word]:
        read = self.signed if signed else self.unsigned
        product = self.multiply(read(x), read(y))
        return self.remainder(product, self.bits), self.quotient(product, self.bits)

    def bit_field(self, x: Word, start: int, width: int) -> Word:
        return self.quotient(self.remainder(self.unsigned(x), start + width), start)

    def carry(self, result: Word, x: Word, y: Word, carry_in: Word, subtracting: bool) -> Word:
        """The carry, or the borrow, of the addition or subtraction that gave `result`."""
        combine = self.subtract if subtracting else self.add
        total = combine(combine(self.unsigned(x), self.unsigned(y)), carry_in)
        exact = Word(total.exact, total.low, total.high, total.zeros)
        self.tighten(exact)
        result.become(self.remainder(exact, self.bits))
        overflow = self.quotient(exact, self.bits)
        return self.subtract(constant(0), overflow) if subtracting else overflow

    def less(self, x: Word, y: Word) -> Word:
        if x.summands and y in x.summands:
            return self.carry(x, *x.summands, constant(0), subtracting=False)
        return self.carry(constant(0), x, y, constant(0), subtracting=True)

    def difference(self, x: Word, y: Word) -> Word:
        """Subtraction on a core without flags, where `less` may already have named the wrapped result."""
        result = self.subtract(x, y)
        return self.remainders.get((result.exact, self.bits), result)

    def bitwise(self, name: str, x: Word, y: Word) -> Word:
        for operand in (x, y):
            if operand.high - operand.low <= 4:
                self.split_if_two_valued(operand)
        if x.constant is not None:
            x, y = y, x
        if y.constant is not None and (known := self._bitwise_constant(name, x, y.constant % (1 << self.bits))):
            return known
        x, y = self.unsigned(x), self.unsigned(y)
        if name != "and" and (x.high.bit_length() <= y.zeros or y.high.bit_length() <= x.zeros):
            return self.add(x, y)
        key = (name, frozenset((x.exact, y.exact)))
        if key not in self.opaque:
            self.opaque[key] = self.unknown((0, (1 << self.bits) - 1))
        return self.opaque[key]

    def _bitwise_constant(self, name: str, x: Word, mask: int) -> Word | None:
        ones = (1 << self.bits) - 1
        if x.constant is not None:
            value = x.constant & ones
            result = {"and": value & mask, "or": value | mask, "xor": value ^ mask}[name]
            return constant(-1 if result == ones else result)
        if mask == 0:
            return constant(0) if name == "and" else x
        if mask == ones:
            return {"and": x, "or": constant(-1), "xor": self.subtract(constant(-1), x)}[name]
        start, width = (mask & -mask).bit_length() - 1, mask.bit_count()
        if name == "and" and mask >> start == (1 << width) - 1:
            return self.shift_left(self.bit_field(x, start, width), start)
        return None

    def operate(self, name: str, x: Word, y: Word) -> Word:
        """The two-operand operations of ir.py, which every core has under some name."""
        if name in ("shl", "shr", "sar"):
            if y.constant is None:
                raise ProofError("a shift by a variable")
            return self.shift(name, x, y.constant)
        if name in ("and", "or", "xor"):
            return self.bitwise(name, x, y)
        if name in ("mulhu", "mulhs"):
            return self.wide(x, y, signed=name == "mulhs")[1]
        return {"add": self.add, "sub": self.difference, "mul": self.multiply, "less": self.less}[name](x, y)
