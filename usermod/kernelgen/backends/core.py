"""What the generator needs to know about a core. A new core is one subclass, named in catalog.py."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from kernelgen.allocate import Allocation, Allocator, OutOfRegistersError, Step, Strategy
from kernelgen.contract import Kernel, Role
from kernelgen.ir import Array, Builder, Op, Operand, Value, without_dead_code
from kernelgen.proof.machine import Machine
from kernelgen.schedule import count_stalls, fill_delays

LOOP_LABEL = "1:"
CANDIDATES = 24  # allocations tried for a kernel
TRIALS = 4  # and for each answer to a question in its description
COMMUTATIVE = ("add", "and", "or", "xor", "mul", "adds", "adcs")


@dataclass(frozen=True)
class Listing:
    lines: list[str]
    cycles: float  # estimated, with the call; for choosing between candidates
    multiply_cycles: float
    stalls: int
    overwritten: list[str]  # the registers that a caller loses

    @property
    def cost(self) -> float:
        return self.cycles + self.stalls / 2


class Core:
    name: str
    builder: type[Builder]
    arguments: tuple[str, ...]
    registers: tuple[str, ...]  # all that a kernel may use, best first; the first holds the result
    callee_saved: tuple[str, ...] = ()
    caller_saves_when_hot: tuple[str, ...] = ()  # the part of callee_saved that a hot kernel may overwrite
    call_instruction = ""  # for hot kernels, which C calls through inline assembly to say what they overwrite
    call_overwrites: tuple[str, ...] = ()  # what the call itself may use, with any stub that the linker adds
    directives: tuple[str, ...] = ()
    has_delays = True
    select_words = 8  # how much of a table entry fits in registers

    def spell(self, step: Step) -> list[str]:
        """The instructions for one step."""
        raise NotImplementedError

    def frame(self, saved: list[str], frame_words: int) -> tuple[list[str], list[str]]:
        """The instructions that enter and leave a kernel."""
        raise NotImplementedError

    def execute(self, machine: Machine, line: str) -> None:
        """What one instruction means, from the core's manual. Proofs rest on this and not on `spell`."""
        raise NotImplementedError

    def cycles(self, lines: list[str]) -> float:
        raise NotImplementedError

    def multiply_cycles(self, lines: list[str]) -> float:
        raise NotImplementedError

    def fuse(self, op: Op, other: Operand, producer: Op, swapped: bool) -> Op | None:
        """One operation that does the work of `op` and of the `producer` of its second input (first, if swapped)."""
        return None

    def preserved(self, kernel: Kernel) -> list[str]:
        return [name for name in self.callee_saved if not (kernel.hot and name in self.caller_saves_when_hot)]

    def strategies(self) -> Iterator[Strategy]:
        draw = random.Random(0)
        for _ in range(CANDIDATES):
            yield Strategy(
                self.registers,
                spill_cost=draw.uniform(1, 3),
                prefetch=draw.randrange(20),
                reserve=draw.randrange(3),
                patience=draw.randrange(30),
                keeps_pointers=draw.random() < 0.5,
            )

    def compile(self, kernel: Kernel) -> Listing:
        """Settles the description's open questions one at a time, then searches for an allocation."""
        plan: dict[str, int] = {}
        for question, answers in self._describe(kernel, plan)[0].offered.items():
            plans = [{**plan, question: answer} for answer in answers]
            plan = min(plans, key=lambda candidate: self.try_plan(kernel, candidate).cost)
        return self._best(kernel, plan, self.strategies())

    def try_plan(self, kernel: Kernel, plan: dict[str, int]) -> Listing:
        return self._best(kernel, plan, list(self.strategies())[-TRIALS:])

    def _describe(self, kernel: Kernel, plan: dict[str, int]) -> tuple[Builder, list[Value]]:
        builder = self.builder(kernel.word_bits, kernel.secret)
        builder.plan = plan
        handles = [
            Value(builder) if p.role is Role.WORD else Array(builder, len(p.limbs.bounds), p.limbs.word_bits)
            for p in kernel.parameters
        ]
        if (result := kernel.describe(builder, *handles)) is not None:
            builder.effect("return", result)
        return builder, [handle.pointer if isinstance(handle, Array) else handle for handle in handles]

    def _best(self, kernel: Kernel, plan: dict[str, int], strategies: Iterable[Strategy]) -> Listing:
        builder, values = self._describe(kernel, plan)
        ops = self._fused(without_dead_code(builder.ops))
        passed = list(zip(kernel.parameters, values, strict=True))
        aliases = {value: [v for p, v in passed if p is mine or mine.may_alias(p)] for mine, value in passed}
        arguments = dict(zip(values, self.arguments, strict=False))
        listings = []
        for strategy in strategies:
            with suppress(OutOfRegistersError):
                allocation = Allocator(ops, arguments, aliases, strategy, set()).run()
                if strategy.cheap:
                    allocation = Allocator(ops, arguments, aliases, strategy, allocation.moved).run()
                listings.append(self._list(kernel, allocation))
        return min(listings, key=lambda listing: listing.cost)

    def _fused(self, ops: list[Op]) -> list[Op]:
        uses = Counter(value for op in ops for value in op.reads())
        variables = {value for op in ops if op.name == "loop" for value in op.reads()}
        producers: dict[Operand, Op] = {}
        fused = []
        for op in ops:
            best = op
            for position in (1, 0) if len(op.ins) >= 2 and op.outs else ():
                if producer := producers.get(op.ins[position]):
                    best = self.fuse(op, op.ins[1 - position], producer, swapped=position == 0) or op
                    if best is not op:
                        break
            fused.append(best)
            if len(op.outs) == 1 and uses[op.outs[0]] == 1 and op.outs[0] not in variables:
                producers[op.outs[0]] = best
        return without_dead_code(fused)

    def _list(self, kernel: Kernel, allocation: Allocation) -> Listing:
        steps = fill_delays(allocation.steps) if self.has_delays else allocation.steps
        written = allocation.written().union(self.registers[:1] if kernel.returns else ())
        lines, leave = self.frame([name for name in self.preserved(kernel) if name in written], allocation.frame_words)
        for step in steps:
            if step.name == "loop":
                lines.append(LOOP_LABEL)
            elif step.name != "return":
                lines += self.spell(_overwriting_first(step))
            elif step.ins[0] != self.registers[0]:
                lines += self.spell(Step("move", self.registers[:1], step.ins))
        lines += leave
        stalls = count_stalls(steps) if self.has_delays else 0
        lost = [name for name in self.registers if name in written and name not in self.preserved(kernel)]
        return Listing(lines, self.cycles(lines), self.multiply_cycles(lines), stalls, lost)


def _overwriting_first(step: Step) -> Step:
    """Short encodings write to their first input."""
    if step.name in COMMUTATIVE and not step.shift and step.outs[0] == step.ins[1]:
        step.ins = (step.ins[1], step.ins[0])
    return step


def parse(line: str) -> tuple[str, list[str]]:
    """An instruction's mnemonic and its operands, without their punctuation."""
    mnemonic, *operands = line.translate(str.maketrans(",()[]{}#", " " * 8)).split()
    return mnemonic, operands
