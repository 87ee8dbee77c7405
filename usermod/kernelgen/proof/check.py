"""Holds the text of a kernel to its contract, in every case that its carries and masks can take."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from kernelgen.backends.core import LOOP_LABEL, Core, Listing
from kernelgen.contract import Bound, Claim, Congruent, Kernel, Limbs, Parameter, Role
from kernelgen.proof.machine import STACK_TOP, Machine
from kernelgen.proof.polynomial import Polynomial
from kernelgen.proof.words import ImpossibleCaseError, ProofError, Word, Words, constant

MAX_STEPS = 50_000
MAX_SPLITS = 9


def _unknown_inputs(words: Words, parameter: Parameter) -> list[Word]:
    limbs = parameter.limbs
    slack = None if limbs.maximum is None else words.unknown((0, limbs.maximum))
    inputs = [words.unknown(bound, limbs.scale) for bound in limbs.bounds]
    if slack and limbs.maximum:
        words.assume_zero(limbs.value(_unscaled(inputs, limbs)) + slack.exact - limbs.maximum)
    return inputs


def prove(kernel: Kernel, core: Core, listing: Listing) -> int:
    """Returns the number of cases proved, or raises ProofError."""
    proved = 0
    for fixed in kernel.cases:
        pending: list[list[bool]] = [[]]
        before = proved
        while pending:
            choices = pending.pop()
            words = Words(kernel.word_bits, choices)
            try:
                _Run(kernel, core, words, fixed).check(listing)
                proved += 1
            except ImpossibleCaseError:
                pass
            except ProofError as error:
                raise ProofError(f"{kernel.name} on {core.name}: {error}") from None
            pending += [[*words.choices[:index], True] for index in range(len(choices), len(words.choices))]
            if len(words.choices) > MAX_SPLITS:
                raise ProofError(f"{kernel.name} on {core.name}: too many cases")
        if proved == before:
            raise ProofError(f"{kernel.name} on {core.name}: no input meets the contract")
    return proved


def _unscaled(words: Sequence[Word], limbs: Limbs) -> list[Polynomial]:
    return [word.exact.halved(limbs.scale) for word in words]


def _addresses(position: int, limbs: Limbs) -> list[int]:
    return [STACK_TOP + 0x10000 * (position + 1) + index * limbs.word_bits // 8 for index in range(len(limbs.bounds))]


class _Run:
    def __init__(self, kernel: Kernel, core: Core, words: Words, fixed: Mapping[str, int]) -> None:
        self.kernel, self.core, self.words = kernel, core, words
        self.machine = Machine(words, kernel.secret)
        # The caller's values: a kernel may save them, and anything that it computes from them will be wrong.
        self.machine.registers.update({name: words.unknown((0, 2**32 - 1)) for name in core.callee_saved})
        self.entry: dict[str, list[Word]] = {}
        for position, parameter in enumerate(kernel.parameters):
            if parameter.name in fixed:
                self.entry[parameter.name] = [constant(fixed[parameter.name])]
            elif parameter.role is not Role.OUTPUT:
                self.entry[parameter.name] = _unknown_inputs(words, parameter)
            self.pass_argument(position, parameter)
        # Words are rewritten as a run learns about them, so the claims are made on copies.
        self.before = {p.name: _unscaled(self.entry.get(p.name, []), p.limbs) for p in kernel.parameters}

    def pass_argument(self, position: int, parameter: Parameter) -> None:
        machine, register = self.machine, self.core.arguments[position]
        if parameter.role is Role.WORD:
            machine[register] = self.entry[parameter.name][0]
            return
        addresses = _addresses(position, parameter.limbs)
        machine[register] = constant(addresses[0])
        for address, word in zip(addresses, self.entry.get(parameter.name, []), strict=False):
            machine.memory[address] = (word, parameter.limbs.word_bits)
        if parameter.role is not Role.INPUT:
            machine.writable.update(addresses)
        for other_position, other in enumerate(self.kernel.parameters):
            if parameter.may_alias(other):
                for address, shared in zip(addresses, _addresses(other_position, other.limbs), strict=True):
                    machine.aliases.setdefault(address, []).append(shared)

    def check(self, listing: Listing) -> None:
        machine = self.machine
        on_entry = dict(machine.registers)
        self.execute(listing.lines)
        lost = set(listing.overwritten).difference(self.core.preserved(self.kernel))
        for name, word in machine.registers.items():
            if name not in lost and (name not in on_entry or word.exact != on_entry[name].exact):
                raise ProofError(f"{name} is not restored")
        values: list[object] = []
        for position, parameter in enumerate(self.kernel.parameters):
            if parameter.role is not Role.OUTPUT:
                values.append(self.before[parameter.name])
            if parameter.role in (Role.OUTPUT, Role.UPDATED):
                values.append(self.read_output(position, parameter))
        if self.kernel.returns:
            values.append(self.read("the result", machine[self.core.registers[0]], self.kernel.returns, 0).exact)
        for claim in self.kernel.claims(*values):
            self.check_claim(claim)

    def execute(self, lines: Sequence[str]) -> None:
        machine, position = self.machine, 0
        for _ in range(MAX_STEPS):
            if position == len(lines):
                break
            if lines[position] != LOOP_LABEL:
                try:
                    self.core.execute(machine, lines[position])
                except ProofError as error:
                    raise ProofError(f"line {position + 1}, `{lines[position]}`: {error}") from None
            if machine.returned:
                return
            position = lines.index(LOOP_LABEL) if machine.jump else position + 1
            machine.jump = False
        raise ProofError("it does not return")

    def read_output(self, position: int, parameter: Parameter) -> list[Polynomial]:
        limbs, words = parameter.limbs, []
        for index, (address, bound) in enumerate(zip(_addresses(position, limbs), limbs.bounds, strict=True)):
            word, bits = self.machine.memory.get(address, (None, 0))
            if word is None or bits != limbs.word_bits:
                raise ProofError(f"{parameter.name}[{index}] is not written")
            stored = word if bits == self.words.bits else self.words.remainder(word, bits)
            words.append(self.read(f"{parameter.name}[{index}]", stored, bound, limbs.scale))
        return _unscaled(words, limbs)

    def read(self, name: str, register: Word, bound: Bound, scale: int) -> Word:
        word = self.words.signed(register) if bound[0] < 0 else self.words.unsigned(register)
        if word.zeros < scale:
            raise ProofError(f"the low {scale} bits of {name} may be set")
        self.check_bound(name, word, (bound[0] << scale, bound[1] << scale))
        return word

    def check_bound(self, name: str, word: Word, bound: Bound) -> None:
        for expanded in (False, True):
            self.words.tighten(word, expanded)
            if bound[0] <= word.low and word.high <= bound[1]:
                return
        raise ProofError(f"{name} lies in [{word.low:#x}, {word.high:#x}], outside [{bound[0]:#x}, {bound[1]:#x}]")

    def check_claim(self, claim: Claim) -> None:
        expression = Polynomial.of(claim.expression)
        if isinstance(claim, Congruent):
            # The modulus is odd, so a denominator that is a power of two changes nothing.
            factors = self.words.expand(expression).terms.values()
            if any(factor % claim.modulus if claim.modulus else factor for factor in factors):
                raise ProofError("the result does not follow from the specification: a carry or some bits are lost")
        else:
            self.check_bound("the result", Word(expression, *expression.bound(self.words.unknowns)), claim.bound)
