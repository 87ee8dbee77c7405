"""The proofs accept every kernel, and reject planted faults."""

import random
from dataclasses import replace

import pytest

from kernelgen import generate
from kernelgen.catalog import CORES, kernels_for
from kernelgen.contract import Role
from kernelgen.proof.check import prove
from kernelgen.proof.words import ProofError
from kernelgen.tables import PROFILES, Comb
from support.mutants import HANDLES_CARRY, mutants, survives

CORE = {core.name: core for core in CORES}


def listed(core, name):
    return next(pair for pair in generate.proved_listings(CORE[core]).items() if pair[0].name == name)


def edited(listing, old, new):
    index = next(index for index, line in enumerate(listing.lines) if old in line)
    return replace(
        listing, lines=[*listing.lines[:index], listing.lines[index].replace(old, new), *listing.lines[index + 1 :]]
    )


@pytest.mark.parametrize("core", CORE)
def test_deleting_a_carry_instruction_is_caught(core):
    """A sample. `python -m support.mutants` tries them all."""
    candidates = [mutant for mutant in mutants(CORE[core]) if HANDLES_CARRY.search(mutant[1])]
    sample = random.Random(0).sample(candidates, 100)
    assert [(kernel.name, line) for kernel, line, listing in sample if survives(CORE[core], kernel, listing)] == []


@pytest.mark.parametrize("name", ["4x64_mul", "4x64_mul_var", "4x64_add"])
def test_the_rarest_carry_is_needed(name):
    """The last carry of a reduction, which random operands reach less than once in 2^64 times."""
    kernel, listing = listed("m3", name)
    last = max(index for index, line in enumerate(listing.lines) if line.startswith("adc"))
    with pytest.raises(ProofError, match="a carry or some bits are lost"):
        prove(kernel, CORE["m3"], replace(listing, lines=listing.lines[:last] + listing.lines[last + 1 :]))


def with_bounds(kernel, role, change):
    def changed(parameter):
        return replace(parameter, limbs=replace(parameter.limbs, bounds=tuple(map(change, parameter.limbs.bounds))))

    return replace(kernel, parameters=tuple(changed(p) if p.role is role else p for p in kernel.parameters))


@pytest.mark.parametrize("core", CORE)
@pytest.mark.parametrize("name", ["10x26_mul", "10x26_sqr", "transform_row"])
def test_an_input_bound_raised_by_one_bit_is_caught(core, name):
    kernel, listing = listed(core, name)
    with pytest.raises(ProofError):
        prove(with_bounds(kernel, Role.INPUT, lambda bound: (2 * bound[0], 2 * bound[1] + 1)), CORE[core], listing)


@pytest.mark.parametrize("core", CORE)
def test_an_output_bound_lowered_by_one_bit_is_caught(core):
    kernel, listing = listed(core, "10x26_mul")
    with pytest.raises(ProofError, match=r"r\[0\] lies in"):
        prove(with_bounds(kernel, Role.OUTPUT, lambda bound: (bound[0], bound[1] // 2)), CORE[core], listing)


def test_a_long_multiply_in_a_kernel_for_secrets_is_caught():
    kernel, listing = listed("m3", "4x64_mul_var")
    with pytest.raises(ProofError, match="long multiply"):
        prove(replace(kernel, secret=True), CORE["m3"], listing)


def test_reading_an_input_that_the_output_may_have_overwritten_is_caught():
    kernel, listing = listed("rv32", "transform")
    aliased = replace(kernel, parameters=tuple(replace(p, separate=False) for p in kernel.parameters))
    late_load = replace(listing, lines=["mv t6, a1", "sw a1, 0(a0)", *listing.lines])
    with pytest.raises(ProofError, match="may have been overwritten"):
        prove(aliased, CORE["rv32"], late_load)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("sw ra", "sw a0", "ra is not restored"),
        ("sw s0, ", "sw s0, 10", "neither an output nor in the frame"),
        ("mulh ", "mulhu ", "lost|lies in"),
        ("srai", "srli", "lost|lies in"),
    ],
)
def test_a_wrong_instruction_is_caught(old, new, message):
    kernel, listing = listed("rv32", "10x26_mul")
    with pytest.raises(ProofError, match=message):
        prove(kernel, CORE["rv32"], edited(listing, old, new))


def test_an_unproved_kernel_is_not_emitted(monkeypatch):
    core = CORE["rv32"]
    add, subtract = (next(k for k in kernels_for(core) if k.name == name) for name in ("words_add", "words_sub"))
    monkeypatch.setattr(generate, "kernels_for", lambda _: [replace(add, describe=subtract.describe)])
    with pytest.raises(ProofError, match="words_add on rv32"):
        generate.proved_listings.__wrapped__(core)


def test_a_comb_that_could_add_a_point_to_itself_is_refused():
    with pytest.raises(ProofError, match="add a point to itself"):
        Comb(8, (6, 6, 5, 5, 5, 5)).check()


def test_tables_are_within_64_kb():
    assert max(tables.size() for tables in PROFILES.values()) <= 64 * 1024
