"""RV32IM: the ESP32-C6 and ESP32-P4."""

from kernelgen.allocate import Step
from kernelgen.backends.core import LOOP_LABEL, Core, parse
from kernelgen.ir import Builder
from kernelgen.proof.machine import Machine
from kernelgen.proof.words import ProofError

MNEMONICS = {
    **{name: name for name in ("add", "sub", "and", "or", "xor", "mul", "mulhu")},
    "mulhs": "mulh",
    "less": "sltu",
}
IMMEDIATE_MNEMONICS = {
    **{name: name + "i" for name in ("add", "and", "or", "xor")},
    "shl": "slli",
    "shr": "srli",
    "sar": "srai",
}
MEANINGS = {mnemonic: name for table in (MNEMONICS, IMMEDIATE_MNEMONICS) for name, mnemonic in table.items()}
SAVED = tuple(f"s{number}" for number in range(12))


class RiscVBuilder(Builder):
    def takes_immediate(self, name: str, value: int) -> bool:
        return name in IMMEDIATE_MNEMONICS and -2048 <= value < 2048


class RiscV(Core):
    name = "rv32"
    builder = RiscVBuilder
    arguments = tuple(f"a{number}" for number in range(8))
    # s0 may be the caller's frame pointer, so even a hot kernel has to save it.
    registers = (*arguments, *(f"t{number}" for number in range(7)), *SAVED[1:], "s0", "ra")
    callee_saved = (*SAVED, "ra")
    caller_saves_when_hot = SAVED[1:]
    call_instruction = "call"
    # With -msave-restore, GCC stops saving ra before a tail call unless some other register needs saving too.
    call_overwrites = ("ra", "s1")
    select_words = 16

    def spell(self, step: Step) -> list[str]:
        match step.name, step.outs, step.ins:
            case "load", [out], [base, offset, _]:
                return [f"lw {out}, {offset}({base})"]
            case "store", [], [value, base, offset, _]:
                return [f"sw {value}, {offset}({base})"]
            case "repeat", [], [cursor, end]:
                return [f"bne {cursor}, {end}, 1b"]
            case name, [out], [source]:
                return [f"{({'constant': 'li', 'move': 'mv', 'neg': 'neg'})[name]} {out}, {source}"]
            case name, [out], [x, y]:
                return [f"{(IMMEDIATE_MNEMONICS if isinstance(y, int) else MNEMONICS)[name]} {out}, {x}, {y}"]
        raise NotImplementedError(step)

    def frame(self, saved: list[str], frame_words: int) -> tuple[list[str], list[str]]:
        size = -(-(frame_words + len(saved)) // 4) * 16
        slots = [f"{name}, {4 * (frame_words + index)}(sp)" for index, name in enumerate(saved)]
        if not size:
            return [], ["ret"]
        return (
            [f"addi sp, sp, -{size}", *(f"sw {slot}" for slot in slots)],
            [*(f"lw {slot}" for slot in reversed(slots)), f"addi sp, sp, {size}", "ret"],
        )

    def execute(self, machine: Machine, line: str) -> None:
        match parse(line):
            case "lw", [out, offset, base]:
                machine[out] = machine.load(base, int(offset))
            case "sw", [value, offset, base]:
                machine.store(machine[value], base, int(offset))
            case "li" | "mv", [out, source]:
                machine[out] = machine[source]
            case "neg", [out, source]:
                machine[out] = machine.words.subtract(machine["0"], machine[source])
            case "bne", [x, y, "1b"]:
                machine.jump = machine.known(machine[x]) != machine.known(machine[y])
            case "ret", []:
                machine.returned = True
            case mnemonic, [out, x, y] if mnemonic in MEANINGS:
                machine[out] = machine.words.operate(MEANINGS[mnemonic], machine[x], machine[y])
            case _:
                raise ProofError("unknown instruction")

    def cycles(self, lines: list[str]) -> float:
        call = 6  # the jump there, and the two taken branches
        long_constants = sum(line.startswith("li ") and abs(int(line.split()[-1])) >= 2048 for line in lines)
        return call + long_constants + sum(1 + line.startswith("mulh") for line in lines if line != LOOP_LABEL)

    def multiply_cycles(self, lines: list[str]) -> float:
        return sum(1 + line.startswith("mulh") for line in lines if line.startswith("mul"))
