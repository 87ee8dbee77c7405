"""10x26 and 5x52: limbs with room to spare, so that sums need no carry flag."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kernelgen.contract import Claim, Congruent, Kernel, Limbs, Number, Parameter, Role
from kernelgen.curve import FOLD
from kernelgen.ir import Array, Builder, Value
from kernelgen.kernels.columns import product, split_product
from kernelgen.kernels.field import Layout


@dataclass(frozen=True)
class Unsaturated(Layout):
    @staticmethod
    def of(count: int, radix: int, word_bits: int) -> Unsaturated:
        top = 1 << (256 - (count - 1) * radix)
        slack = top // 8  # the last carry of a reduction lands on the top limb
        scale, limb = (word_bits - radix) // 2, (1 << radix) - 1
        name = f"{count}x{radix}"
        tight = ((0, limb),) * (count - 1) + ((-slack, top + slack),)
        loose = ((-limb, limb),) * (count - 1) + ((-top - 2 * slack, top + 2 * slack),)
        return Unsaturated(
            name,
            Limbs(f"tight_{name}", tight, radix, scale, word_bits),
            Limbs(f"loose_{name}", loose, radix, scale, word_bits),
        )

    @property
    def count(self) -> int:
        return len(self.tight.bounds)

    @property
    def radix(self) -> int:
        return self.tight.radix

    @property
    def scale(self) -> int:
        return self.tight.scale

    @property
    def top_bits(self) -> int:
        return 256 - (self.count - 1) * self.radix

    def fold_limbs(self, shift: int = 0) -> list[int]:
        """2^(256 + shift) modulo p, in limbs."""
        high, low = divmod(FOLD << shift, 1 << self.radix)
        return [low, high] if high else [low]

    def fold_column(self, low: Value, high: Value, below: Value | None) -> tuple[Value, Value]:
        """Adds 2^(n·radix) mod p times the high columns to a low one. Returns the sum as rest + 2^radix·carry."""
        fold = self.fold_limbs(self.count * self.radix - 256)
        part, carry = split_product(high, fold[0] << 2 * self.scale, self.scale)
        low += part
        if below and len(fold) > 1:
            keep = self.radix - (fold[1].bit_length() - 1)
            low, carry = low + below.bits(0, keep, self.radix - keep), carry + below.sar(keep)
        return low, carry

    def reduce(self, columns: list[Value]) -> Iterator[Value]:
        """Folds the top column first, so that one pass of carries leaves every limb tight."""
        count, spill = self.count, self.count * self.radix - 256
        low, high = columns[:count], columns[count:]
        top, carry = self.fold_column(low[-1], high[-1], high[-2])
        high[0] += carry + sum(high[-1] * factor for factor in self.fold_limbs(spill)[1:])
        overflow = top.sar(self.top_bits)
        if len(self.fold_limbs()) == 1:  # a long factor, which only a few bits may multiply
            high[0] += overflow.sar(spill)
            overflow = overflow.bits(0, spill)
        for index, factor in enumerate(self.fold_limbs()):
            low[index] += overflow * factor
        top = top.bits(0, self.top_bits)
        for index in range(count - 1):
            column = low[index] + carry if index else low[index]
            rest, carry = self.fold_column(column, high[index], high[index - 1] if index else None)
            carry += rest.sar(self.radix)
            yield rest.bits(0, self.radix, self.scale)
        yield (top + carry) << self.scale

    def carry(self, r: Array, limbs: list[Value]) -> None:
        """Makes small sums of stored limbs tight, dropping any fraction."""
        scale, fold = self.scale, self.fold_limbs()
        overflow = limbs[-1].sar(self.top_bits + scale)
        limbs = [*limbs[:-1], limbs[-1].bits(scale, self.top_bits, scale)]
        for index, factor in enumerate(fold):
            limbs[index] += overflow * (factor << scale)
        for index in range(self.count - 1):
            r[index] = limbs[index].bits(scale, self.radix, scale)
            limbs[index + 1] += limbs[index].sar(self.radix + scale) << scale
        r[self.count - 1] = limbs[-1]

    def mul(self, _: Builder, r: Array, a: Array, b: Array) -> None:
        r.store(self.reduce(product(self.scale, a.words, b.words)))

    def sqr(self, _: Builder, r: Array, a: Array) -> None:
        r.store(self.reduce(product(self.scale, a.words)))

    def mul_sub(self, _: Builder, r: Array, a: Array, b: Array, c: Array) -> None:
        r.store(limb - other for limb, other in zip(self.reduce(product(self.scale, a.words, b.words)), c, strict=True))

    def sqr_sub_twice(self, _: Builder, r: Array, run: Array, a: Array, b: Array, c: Array) -> None:
        columns = product(self.scale, a.words)
        for index in range(self.count):
            columns[index] -= (b[index] + (c[index] << 1)).sar(self.scale)
        for index, limb in enumerate(self.reduce(columns)):
            difference = c[index] - limb
            r[index], run[index] = limb, difference

    def difference_of_products(self, r: Array, a: Array, b: Array, second: list[Value]) -> None:
        second = self.narrowed(second)
        r.store(self.reduce([x - y for x, y in zip(product(self.scale, a.words, b.words), second, strict=True)]))

    def narrowed(self, columns: list[Value]) -> list[Value]:
        """Carries the widest columns, so that a second product fits on top of them."""
        for index in range(self.count - 2, self.count + 1):
            columns[index + 1] += columns[index].sar(self.radix)
            columns[index] = columns[index].bits(0, self.radix)
        return columns

    def mul_sub_mul(self, _: Builder, r: Array, a: Array, b: Array, c: Array, d: Array) -> None:
        self.difference_of_products(r, a, b, product(self.scale, c.words, d.words))

    def mul_sub_sqr(self, _: Builder, r: Array, a: Array, b: Array, c: Array) -> None:
        self.difference_of_products(r, a, b, product(self.scale, c.words))

    def add(self, _: Builder, r: Array, a: Array, b: Array) -> None:
        self.carry(r, [x + y for x, y in zip(a, b, strict=True)])

    def sub(self, _: Builder, r: Array, a: Array, b: Array) -> None:
        self.carry(r, [x - y for x, y in zip(a, b, strict=True)])

    def sub_twice(self, _: Builder, r: Array, a: Array, b: Array, c: Array) -> None:
        self.carry(r, [x - y - (z << 1) for x, y, z in zip(a, b, c, strict=True)])

    def sub_loose(self, _: Builder, r: Array, a: Array, b: Array) -> None:
        for index in range(self.count):
            r[index] = a[index] - b[index]

    def three_halves(self, b: Builder, r: Array, a: Array) -> None:
        """a + a/2. Halving hands each limb's low bit down, and the lowest is worth (p + 1)/2 = 2^255 − (c − 1)/2."""

        def handed_down(index: int, to: int) -> Value:
            return (a[index] << (b.word_bits - 1 - self.scale)).shr(b.word_bits - self.scale - to)

        odd = a[0].bits(self.scale, 1)
        limbs = [limb + limb.sar(1) for limb in a]
        for index in range(self.count - 1):
            limbs[index] += handed_down(index + 1, self.radix)
        limbs[-1] += odd << (self.top_bits - 1 + self.scale)
        for index, factor in enumerate(reversed(divmod((FOLD - 1) // 2, 1 << self.radix))):
            if factor:
                limbs[index] += odd * -(factor << self.scale)
        self.carry(r, limbs)

    def unpacked(self, a: Array) -> list[Value]:
        return [
            cut_bits(a.words, 32, index * self.radix, min(self.radix, 256 - index * self.radix), self.scale)
            for index in range(self.count)
        ]

    def unpack(self, _: Builder, r: Array, a: Array) -> None:
        r.store(self.unpacked(a))

    def unpack_negate_if(self, _: Builder, r: Array, a: Array, mask: Value) -> None:
        sign = mask | 1
        r.store([limb * sign for limb in self.unpacked(a)])

    def pack(self, b: Builder, r: Array, a: Array) -> Value:
        """Takes the overflow rounded to nearest, less one, so that what remains is positive and below 2p."""
        top = a[self.count - 1].sar(self.scale)
        overflow = (top - (1 << (self.top_bits - 1))).sar(self.top_bits)
        fold, limbs, carry = self.fold_limbs(), [], None
        for index in range(self.count - 1):
            total = a[index].sar(self.scale) + (overflow * fold[index] if index < len(fold) else 0) + (carry or 0)
            limbs.append(total.bits(0, self.radix))
            carry = total.sar(self.radix)
        limbs.append(top - (overflow << self.top_bits) + (carry or 0))
        r.store([cut_bits(limbs, self.radix, 32 * index, 32, exact=False) for index in range(8)])
        return limbs[-1].shr(self.top_bits)

    def curve_kernels(self) -> list[Kernel]:
        tight = self.tight
        return [
            *super().curve_kernels(),
            self.kernel("sub_loose", "r = a − b", lambda a, b: a - b, tight, tight, loose_result=True),
        ]

    def fused_kernels(self) -> list[Kernel]:
        tight, loose = self.tight, self.loose
        x = self.kernel("sqr_sub_twice", "r = a² − b − 2c", lambda a, b, c: a * a - b - c * 2, loose, tight, tight)

        def with_run(r: list[Number], run: list[Number], *inputs: list[Number]) -> list[Claim]:
            return [*x.claims(r, *inputs), Congruent(tight.value(inputs[2]) - tight.value(r) - loose.value(run))]

        parameters = (x.parameters[0], Parameter("run", loose, Role.OUTPUT, separate=True), *x.parameters[1:])
        return [
            replace(x, summary=f"{x.summary}, and run = c − r", parameters=parameters, claims=with_run),
            self.kernel("mul_sub", "r = ab − c", lambda a, b, c: a * b - c, loose, loose, tight, loose_result=True),
            self.kernel("mul_sub_mul", "r = ab − cd", lambda a, b, c, d: a * b - c * d, loose, loose, tight, tight),
            self.kernel("mul_sub_sqr", "r = ab − c²", lambda a, b, c: a * b - c * c, tight, loose, tight),
        ]


def cut_bits(digits: Sequence[Value], radix: int, start: int, width: int, to: int = 0, exact: bool = True) -> Value:
    """`width` bits from bit `start` of a number in digits, moved to bit `to`. Unless `exact`, more may lie above."""
    pieces = []
    position = start
    while position < start + width:
        index, offset = divmod(position, radix)
        size = min(radix - offset, start + width - position)
        shift = position - start + to
        whole = offset + size == radix and radix < digits[index].builder.word_bits
        pieces.append(
            digits[index].shr(offset) << shift if whole or not exact else digits[index].bits(offset, size, shift)
        )
        position += size
    return sum(pieces[1:], pieces[0])
