"""What a kernel promises: the bounds of its limbs, and the relation between its inputs and its outputs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from kernelgen.ir import Value

Bound = tuple[int, int]  # both ends included
Number = Any  # a polynomial in a proof, an int in a test


@dataclass(frozen=True)
class Limbs:
    """An array of words. Each holds a limb, within its bound, shifted left by `scale`."""

    name: str
    bounds: tuple[Bound, ...]
    radix: int
    scale: int = 0
    word_bits: int = 32
    maximum: int | None = None  # of the whole number, where that is less than its limbs allow

    def value(self, limbs: Sequence[Number]) -> Number:
        return sum(limb * (1 << (self.radix * index)) for index, limb in enumerate(limbs))


class Role(Enum):
    INPUT = "input"
    OUTPUT = "output"  # may be the same array as any input of its length and word size
    UPDATED = "updated"
    WORD = "word"  # passed by value


@dataclass(frozen=True)
class Parameter:
    name: str
    limbs: Limbs
    role: Role = Role.INPUT
    separate: bool = False  # never the same array as another

    def may_alias(self, other: Parameter) -> bool:
        same_shape = (len(self.limbs.bounds), self.limbs.word_bits) == (len(other.limbs.bounds), other.limbs.word_bits)
        return (
            same_shape
            and not (self.separate or other.separate)
            and (self.role, other.role) == (Role.OUTPUT, Role.INPUT)
        )


@dataclass(frozen=True)
class Congruent:
    """The expression is a multiple of the modulus. A modulus of zero says that it is zero."""

    expression: Number
    modulus: int = 0


@dataclass(frozen=True)
class Within:
    expression: Number
    bound: Bound


Claim = Congruent | Within


@dataclass(frozen=True, eq=False)
class Kernel:
    """`describe` takes a builder and one argument for each parameter.

    `claims` takes each parameter's limbs (an updated one's twice: before and after), then the returned word, if any.
    """

    name: str
    summary: str
    parameters: tuple[Parameter, ...]
    describe: Callable[..., Value | None]
    claims: Callable[..., list[Claim]]
    returns: Bound | None = None
    condition: str = "1"  # for the preprocessor: the builds that have this kernel
    secret: bool = True  # false for the _var kernels, which may use instructions of variable latency
    hot: bool = False  # in the inner loops: goes to SRAM, and leaves saving registers to its caller
    word_bits: int = 32
    # Inputs that steer the kernel, by parameter name. Each set is proved on its own.
    cases: tuple[dict[str, int], ...] = ({},)


WORD_MAX = 2**32 - 1
WORD = Limbs("word", ((0, WORD_MAX),), 32)
MASK = Limbs("mask", ((-1, 0),), 32)
U256 = Limbs("u256", ((0, WORD_MAX),) * 8, 32)
