"""The contracts of the field kernels, which are the same for every layout.

An element is *tight* as it leaves a product, and *loose* after a subtraction or negation that does not carry.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from kernelgen.contract import MASK, U256, Claim, Congruent, Kernel, Limbs, Number, Parameter, Role, Within
from kernelgen.curve import P
from kernelgen.ir import Array, Builder, Value

REDUCED = replace(U256, name="reduced", maximum=P)


@dataclass(frozen=True)
class Layout:
    """A subclass describes each kernel as a method of the kernel's name."""

    name: str
    tight: Limbs
    loose: Limbs

    def kernel(
        self,
        name: str,
        formula: str,
        meaning: Callable[..., Number],
        *inputs: Limbs,
        times: int = 1,
        loose_result: bool = False,
    ) -> Kernel:
        """A kernel for `times`·r ≡ meaning(a, b, …)."""
        result = self.loose if loose_result else self.tight

        def claims(r: list[Number], *operands: list[Number]) -> list[Claim]:
            values = (limbs.value(operand) for limbs, operand in zip(inputs, operands, strict=True))
            return [Congruent(result.value(r) * times - meaning(*values), P)]

        parameters = (
            Parameter(letter, limbs, Role.WORD if limbs is MASK else Role.INPUT)
            for letter, limbs in zip("abcd", inputs, strict=False)
        )
        return Kernel(
            f"{self.name}_{name}",
            formula,
            (Parameter("r", result, Role.OUTPUT), *parameters),
            getattr(self, name),
            claims,
            condition=f"MSECP_HAS_{self.name.upper()}",
            word_bits=self.tight.word_bits,
        )

    def pack(self, b: Builder, r: Array, a: Array) -> Value:
        raise NotImplementedError

    def basic_kernels(self) -> list[Kernel]:
        """What a Python field type needs."""
        tight, loose = self.tight, self.loose

        def packed(r: list[Number], a: list[Number], carry: Number) -> list[Claim]:
            value = U256.value(r) + carry * 2**256
            return [Congruent(value - loose.value(a), P), Within(value, (0, 2 * P - 1))]

        unpack = self.kernel("unpack", "r = a", lambda a: a, U256)
        pack = replace(
            unpack,
            name=f"{self.name}_pack",
            summary="r + 2^256·result ≡ a, and is below 2p",
            parameters=(Parameter("r", U256, Role.OUTPUT), Parameter("a", loose)),
            describe=self.pack,
            claims=packed,
            returns=(0, 1),
        )
        return [
            self.kernel("mul", "r = a·b", lambda a, b: a * b, loose, loose),
            self.kernel("sqr", "r = a²", lambda a: a * a, loose),
            self.kernel("add", "r = a + b", lambda a, b: a + b, loose, loose),
            self.kernel("sub", "r = a − b", lambda a, b: a - b, tight, tight),
            unpack,
            pack,
        ]

    def curve_kernels(self) -> list[Kernel]:
        """What the point formulas need besides."""
        tight = self.tight
        return [
            self.kernel("three_halves", "r = 3a/2", lambda a: a * 3, tight, times=2),
            self.kernel("sub_twice", "r = a − b − 2c", lambda a, b, c: a - b - c * 2, tight, tight, tight),
            self.kernel(
                "unpack_negate_if", "r = −a if b, else a", lambda a, b: a + a * b * 2, REDUCED, MASK, loose_result=True
            ),
        ]

    def fused_kernels(self) -> list[Kernel]:
        """Faster forms of what the curve kernels can also do, for builds with room."""
        return []
