"""Every kernel, as machine code on its own core, against its contract in Python integers.

The proofs take the meaning of each instruction from a table of ours. This takes it from the assembler and the emulator.
"""

import itertools
import random
import struct

import pytest

from kernelgen.contract import Congruent, Role
from kernelgen.curve import P
from support.driver import ABSENT, Batch, Build
from support.operands import STRUCTURED

CROSSED = 1500  # calls for each kernel, beyond one for each structured number in each place
SMALL = ("MSECP_SMALL=1",)


def build_for(core, kernel):
    if core != "host":
        return Build(core, SMALL if kernel.condition == "MSECP_SMALL" else ())
    limbs = kernel.name.partition("x")[0] if kernel.name[0].isdigit() else "10"
    return Build(core, (f"MSECP_CURVE_LIMBS={limbs}", "MSECP_CHECK_BOUNDS=1"))


KERNELS = [
    pytest.param(build_for(core, kernel), kernel, id=f"{core}-{kernel.name}")
    for core in ("m3", "rv32", "lx7", "host")
    for kernel in Build(core).kernels()
]


def from_number(limbs, value):
    """A number in limbs, repeated if the array holds several."""
    count = -(-256 // limbs.radix)
    digits = (value >> (limbs.radix * (index % count)) & (1 << limbs.radix) - 1 for index in itertools.count())
    return tuple(min(max(digit, low), high) for digit, (low, high) in zip(digits, limbs.bounds, strict=False))


def extremes(limbs, draw):
    """Limbs at the ends of their bounds: all alike, alternating, half and half, one apart, and at random."""
    count = len(limbs.bounds)
    patterns = [[0] * count, [i % 2 for i in range(count)], [2 * i // count for i in range(count)]]
    patterns += [[int(i == odd) for i in range(count)] for odd in range(count)]
    patterns += [[draw.getrandbits(1) for _ in range(count)] for _ in range(40)]
    found = [
        tuple(bound[end ^ flip] for bound, end in zip(limbs.bounds, pattern, strict=True))
        for pattern in patterns
        for flip in (0, 1)
    ]
    return found + [tuple(draw.randint(*bound) for bound in limbs.bounds) for _ in range(8)]


def operands(limbs, draw):
    """The structured operands and the extreme ones."""
    structured = [from_number(limbs, value) for value in STRUCTURED]
    if limbs.bounds[0][0] < 0:
        structured += [tuple(-limb for limb in operand) for operand in structured[::8]]
    return [
        [operand for operand in dict.fromkeys(pool) if limbs.maximum is None or limbs.value(operand) <= limbs.maximum]
        for pool in (structured, extremes(limbs, draw))
    ]


def layout(limbs, signed):
    letters = "Ii" if limbs.word_bits == 32 else "Qq"
    return struct.Struct("<" + "".join(letters[signed and low < 0] for low, _ in limbs.bounds))


def encode(limbs, operand):
    return layout(limbs, True).pack(*(limb << limbs.scale for limb in operand))


def decode(limbs, place):
    words = layout(limbs, True).unpack(place.bytes())
    assert not any(word % (1 << limbs.scale) for word in words)
    operand = [word >> limbs.scale for word in words]
    assert all(low <= limb <= high for limb, (low, high) in zip(operand, limbs.bounds, strict=True)), operand
    return operand


def trials(kernel, draw):
    inputs = [parameter for parameter in kernel.parameters if parameter.role is not Role.OUTPUT]
    if kernel.cases != ({},):
        for case in kernel.cases:
            yield {
                p.name: (case[p.name],) if p.name in case else [draw.randint(*bound) for bound in p.limbs.bounds]
                for p in inputs
            }
        return
    pools = {parameter.name: operands(parameter.limbs, draw) for parameter in inputs}

    def anything():
        return {name: draw.choice(draw.choice(pool)) for name, pool in pools.items()}

    for name, (structured, extreme) in list(pools.items())[:2]:
        yield from ({**anything(), name: operand} for operand in structured + extreme)
    yield from (anything() for _ in range(CROSSED if len(inputs) > 1 else 0))


@pytest.mark.parametrize(("build", "kernel"), KERNELS)
def test_kernel_meets_its_contract(build, kernel):
    draw, batch, pending = random.Random(kernel.name), Batch(build), []
    for trial in trials(kernel, draw):
        places = {
            p.name: trial[p.name][0] if p.role is Role.WORD else batch.put(encode(p.limbs, trial[p.name]))
            for p in kernel.parameters
            if p.name in trial
        }
        for output in (p for p in kernel.parameters if p.role is Role.OUTPUT):
            shared = [places[p.name] for p in kernel.parameters if output.may_alias(p)]
            places[output.name] = draw.choice([batch.put(layout(output.limbs, True).size), *shared])
        pending.append((trial, places, batch.call(kernel.name, *(places[p.name] for p in kernel.parameters))))
    batch.run()
    for trial, places, result in pending:
        assert kernel.returns or result() != ABSENT
        values = []
        for p in kernel.parameters:
            values += [list(trial[p.name])] if p.name in trial else []
            values += [decode(p.limbs, places[p.name])] if p.role in (Role.OUTPUT, Role.UPDATED) else []
        for claim in kernel.claims(*values, *([result()] if kernel.returns else [])):
            if isinstance(claim, Congruent):
                assert (claim.expression % claim.modulus if claim.modulus else claim.expression) == 0, trial
            else:
                assert claim.bound[0] <= claim.expression <= claim.bound[1], trial


PRODUCTS = [
    case for case in KERNELS if case.values[1].hot and case.values[1].name.endswith(("26_mul", "64_mul", "_mul_var"))
]


@pytest.mark.parametrize(("build", "kernel"), PRODUCTS)
def test_curve_product_of_every_structured_pair(build, kernel):
    """There are too many pairs to read back, so the program sums each row, and the sums must be right."""
    tight, loose = kernel.parameters[0].limbs, kernel.parameters[1].limbs
    pool = [from_number(loose, value) for value in STRUCTURED] + extremes(loose, random.Random(0))
    batch, words = Batch(build), len(loose.bounds)
    table = batch.put(b"".join(encode(loose, operand) for operand in pool))
    rows = [batch.put(8 * words) for _ in pool]
    for index, (operand, row) in enumerate(zip(pool, rows, strict=True)):
        batch.call(
            "cross", batch.functions[kernel.name], row, batch.put(encode(loose, operand)), table, index + 1, words
        )
    batch.run()
    values = [loose.value(operand) for operand in pool]
    for value, others, row in zip(values, itertools.accumulate(values), rows, strict=True):
        assert (tight.value(row.numbers(8, signed=True)) - (value * others << tight.scale)) % P == 0, hex(value)
