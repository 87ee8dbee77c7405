"""Straight-line programs on machine words: the language in which kernels are described."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True)
class Slot:
    """A word in memory."""

    pointer: Value
    offset: int
    bits: int


@dataclass(eq=False)
class Value:
    """A word. Arithmetic wraps, as the machine's does.

    A constant, or a word with a home, needs no operation to define it: the allocator fetches it when it is wanted.
    """

    builder: Builder
    home: Slot | None = None
    constant: int | None = None
    is_flag: bool = False

    def __add__(self, other: Operand) -> Value:
        return self if other == 0 else self.builder.binary("add", self, other)

    __radd__ = __add__

    def __sub__(self, other: Operand) -> Value:
        return self + -other if isinstance(other, int) else self.builder.binary("sub", self, other)

    def __neg__(self) -> Value:
        return self.builder.emit("neg", self)

    def __mul__(self, other: Operand) -> Value:
        if isinstance(other, int) and other.bit_count() == 1 and other > 0:
            return self << (other.bit_length() - 1)
        return self.builder.binary("mul", self, other)

    def __and__(self, other: Operand) -> Value:
        return self.builder.binary("and", self, other)

    def __or__(self, other: Operand) -> Value:
        return self.builder.binary("or", self, other)

    def __xor__(self, other: Operand) -> Value:
        return self.builder.binary("xor", self, other)

    def __lshift__(self, count: int) -> Value:
        return self.builder.emit("shl", self, count) if count else self

    def shr(self, count: int) -> Value:
        """Shifts right, filling with zeros."""
        return self.builder.emit("shr", self, count) if count else self

    def sar(self, count: int) -> Value:
        """Shifts right, filling with the sign."""
        return self.builder.emit("sar", self, count) if count else self

    def bits(self, start: int, width: int, to: int = 0) -> Value:
        """The `width` bits from bit `start`, moved to bit `to`, with zeros around them."""
        return self.builder.bit_field(self, start, width, to)


Operand = Value | int


@dataclass
class Op:
    name: str
    outs: tuple[Value, ...]
    ins: tuple[Operand, ...]
    shift: tuple[str, int] | None = None  # of the second input, on cores that shift an operand for free

    def reads(self) -> list[Value]:
        return [value for value in self.ins if isinstance(value, Value)]


class Array(Sequence[Value]):
    """A pointer argument. Indexing reads a word as it was on entry, and assignment stores one."""

    def __init__(self, builder: Builder, length: int, bits: int) -> None:
        self.pointer = Value(builder)
        self.slots = [Slot(self.pointer, index * bits // 8, bits) for index in range(length)]
        self.words = [Value(builder, home=slot) for slot in self.slots]

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, index: int) -> Value:  # type: ignore[override]
        return self.words[index]

    def __setitem__(self, index: int, value: Value) -> None:
        slot = self.slots[index]
        self.pointer.builder.effect("store", value, self.pointer, slot.offset, slot.bits)

    def store(self, values: Iterable[Value]) -> None:
        for index, value in zip(range(len(self)), values, strict=True):
            self[index] = value


class Builder:
    """Records operations. These defaults suit a core with no carry flag; a back end overrides what it does better."""

    has_carry_flag = False
    loads_together = 2  # in a table scan, before the first is used
    multiplies_halves = False  # no 32x32-bit product may be used, so kernels do better to choose shorter limbs

    def __init__(self, word_bits: int, secret: bool) -> None:
        self.word_bits = word_bits
        self.secret = secret
        self.ops: list[Op] = []
        self.constants: dict[int, Value] = {}
        self.plan: dict[str, int] = {}
        self.offered: dict[str, Sequence[int]] = {}

    def choose(self, question: str, answers: Sequence[int] = (True, False)) -> int:
        """Leaves a decision to the generator, which tries each answer on this core and keeps the cheapest."""
        self.offered[question] = answers
        return self.plan.get(question, answers[0])

    def takes_immediate(self, name: str, value: int) -> bool:
        raise NotImplementedError

    def emit(self, name: str, *ins: Operand) -> Value:
        out = Value(self)
        self.ops.append(Op(name, (out,), ins))
        return out

    def effect(self, name: str, *ins: Operand) -> None:
        self.ops.append(Op(name, (), ins))

    def word(self, operand: Operand) -> Value:
        if isinstance(operand, Value):
            return operand
        return self.constants.setdefault(operand, Value(self, constant=operand))

    def binary(self, name: str, x: Value, y: Operand) -> Value:
        return self.emit(name, x, y if isinstance(y, int) and self.takes_immediate(name, y) else self.word(y))

    def total(self, terms: Sequence[Value]) -> Value:
        return sum(terms[1:], terms[0])

    def bit_field(self, x: Value, start: int, width: int, to: int) -> Value:
        above = self.word_bits - start - width
        if above == 0:
            return x.shr(start) << to
        if start == to:
            return x & ((1 << width) - 1 << start)
        if start == 0:
            return (x << above).shr(above - to)
        return (x << above).shr(above + start) << to

    def join(self, low: Value, high: Value, at: int) -> Value:
        """The bits of `low` below `at`, and `high` above them."""
        return low.bits(0, at) + (high << at)

    def wide(self, x: Value, y: Operand, signed: bool = False) -> tuple[Value, Value]:
        """The low and high words of a product."""
        high = self.binary("mulhs" if signed else "mulhu", x, y)
        return x * y, high

    def add_carry(self, x: Value, y: Operand, carry: Value | None = None) -> tuple[Value, Value]:
        """One link of a chain. The carry may go only to the next link, or to `carry_bit`."""
        if carry is not None and y == 0:
            return self.add_carry(x, carry)
        total = x + self.word(y)
        overflow = self.binary("less", total, self.word(y))
        if carry is None:
            return total, overflow
        total += carry
        return total, overflow + self.binary("less", total, carry)

    def sub_borrow(self, x: Value, y: Operand, borrow: Value | None = None) -> tuple[Value, Value]:
        """One link of a chain. The borrow may go only to the next link, or to `borrow_mask`."""
        if borrow is not None and y == 0:
            return self.sub_borrow(x, borrow)
        underflow = self.binary("less", x, self.word(y))
        difference = x - self.word(y)
        if borrow is None:
            return difference, underflow
        underflow += self.binary("less", difference, borrow)
        return difference - borrow, underflow

    def carry_bit(self, carry: Value) -> Value:
        return carry

    def borrow_mask(self, borrow: Value) -> Value:
        return -borrow

    def keep_if_negative(self, kept: Value, candidate: Value, condition: Value) -> Value:
        """`candidate` if `condition`, prepared by `sign_condition`, holds. Until then `kept` is zero."""
        return kept | (candidate & condition)

    def sign_condition(self, x: Value) -> Value:
        return x.sar(self.word_bits - 1)

    def update(self, variable: Value, result: Value) -> None:
        """Makes the operation just recorded, which gave `result`, overwrite a variable of a loop."""
        assert self.ops[-1].outs == (result,)
        self.ops[-1].outs = (variable,)

    @contextmanager
    def top_bit(self, selector: Value) -> Iterator[Value]:
        """Gives the top bit of a loop's variable as a condition for `update_if`, and shifts it out."""
        yield self.sign_condition(selector)
        self.update(selector, selector << 1)

    def update_if(self, condition: Value, variables: Sequence[Value], candidates: Sequence[Value]) -> None:
        for variable, candidate in zip(variables, candidates, strict=True):
            self.update(variable, self.keep_if_negative(variable, candidate, condition))

    @contextmanager
    def loop(self, variables: Sequence[Value], cursor: Value, end: Value, idle: Sequence[Value]) -> Iterator[None]:
        """Repeats until `cursor` reaches `end`. The variables stay in registers, and `idle` values wait outside."""
        self.effect("evict", *idle)
        self.effect("loop", *variables)
        yield
        self.effect("repeat", cursor, end)
        self.effect("keep", *variables)


def without_dead_code(ops: list[Op]) -> list[Op]:
    wanted: set[Value] = set()
    kept = []
    for op in reversed(ops):
        if not op.outs or wanted.intersection(op.outs):
            wanted.update(op.reads())
            kept.append(op)
    return kept[::-1]
