"""Portable C, one statement for each operation, on the helpers of core/word.h."""

import re
from collections.abc import Iterator

from kernelgen.allocate import Step, Strategy
from kernelgen.backends.core import Core
from kernelgen.ir import Builder
from kernelgen.proof.machine import Machine
from kernelgen.proof.words import ProofError

OPERATORS = {"add": "+", "sub": "-", "mul": "*", "and": "&", "or": "|", "xor": "^", "shl": "<<", "shr": ">>"}
MEANINGS = {symbol: name for name, symbol in OPERATORS.items()}
HELPERS = ("sar", "less", "mulhu", "mulhs")


class PortableBuilder(Builder):
    def takes_immediate(self, name: str, value: int) -> bool:
        return True


class Portable(Core):
    name = "portable"
    builder = PortableBuilder
    arguments = tuple(f"p{number}" for number in range(5))
    registers = tuple(f"v{number}" for number in range(200))
    has_delays = False
    select_words = 0  # core/select.h has that loop

    def strategies(self) -> Iterator[Strategy]:
        yield Strategy(self.registers)

    def spell(self, step: Step) -> list[str]:
        match step.name, step.outs, step.ins:
            case "load", [out], [base, int(offset), int(bits)]:
                return [f"{out} = load{bits}({base}, {offset * 8 // bits});"]
            case "store", [], [value, base, int(offset), int(bits)]:
                return [f"store{bits}({base}, {offset * 8 // bits}, {value});"]
            case "neg", [out], [source]:
                return [f"{out} = 0 - {source};"]
            case _, [out], [source]:
                return [f"{out} = {source};"]
            case name, [out], [x, y]:
                return [f"{out} = {name}({x}, {y});" if name in HELPERS else f"{out} = {x} {OPERATORS[name]} {y};"]
        raise NotImplementedError(step)

    def frame(self, saved: list[str], frame_words: int) -> tuple[list[str], list[str]]:
        assert not frame_words
        return [], ["return;"]

    def execute(self, machine: Machine, line: str) -> None:
        match re.sub(r"[(),;]", " ", line).split():
            case [out, "=", "load32" | "load64" as load, base, index]:
                machine[out] = machine.load(base, int(index) * int(load[-2:]) // 8, int(load[-2:]))
            case ["store32" | "store64" as store, base, index, value]:
                machine.store(machine[value], base, int(index) * int(store[-2:]) // 8, int(store[-2:]))
            case [out, "=", source]:
                machine[out] = machine[source]
            case [out, "=", name, x, y] if name in HELPERS:
                machine[out] = machine.words.operate(name, machine[x], machine[y])
            case [out, "=", x, symbol, y] if symbol in MEANINGS:
                machine[out] = machine.words.operate(MEANINGS[symbol], machine[x], machine[y])
            case ["return"]:
                machine.returned = True
            case _:
                raise ProofError("unknown statement")

    def cycles(self, lines: list[str]) -> float:
        return len(lines)

    def multiply_cycles(self, lines: list[str]) -> float:
        return sum(" * " in line or "mulh" in line for line in lines)
