"""Xtensa LX7, base instructions and the windowed convention: the ESP32-S3."""

from kernelgen.allocate import Step
from kernelgen.backends.core import LOOP_LABEL, Core, parse
from kernelgen.ir import Builder, Op, Operand, Value
from kernelgen.proof.machine import STACK_TOP, Machine
from kernelgen.proof.words import ProofError, constant

MNEMONICS = {
    **{name: name for name in ("add", "sub", "and", "or", "xor")},
    "mul": "mull",
    "mulhu": "muluh",
    "mulhs": "mulsh",
    "less": "saltu",
}
IMMEDIATE_MNEMONICS = {"add": "addi", "shl": "slli", "shr": "srli", "sar": "srai"}
MEANINGS = {mnemonic: name for table in (MNEMONICS, IMMEDIATE_MNEMONICS) for name, mnemonic in table.items()}
SAVE_AREA = 16  # a window overflow writes here, just under the caller's stack pointer


class XtensaBuilder(Builder):
    def takes_immediate(self, name: str, value: int) -> bool:
        return name == "add" and (-128 <= value < 128 or (value % 256 == 0 and abs(value) < 1 << 15))

    def bit_field(self, x: Value, start: int, width: int, to: int) -> Value:
        if width <= 16 and not (start == 0 and to):
            return self.emit("extract", x, start, width) << to
        return super().bit_field(x, start, width, to)

    def keep_if_negative(self, kept: Value, candidate: Value, condition: Value) -> Value:
        return self.emit("keep_if_negative", kept, candidate, condition)

    def sign_condition(self, x: Value) -> Value:
        return x


def _load_constant(out: str, value: int) -> list[str]:
    """Without a literal pool, which a kernel in SRAM or in a native module would have to bring along."""
    if -2048 <= value < 2048:
        return [f"movi {out}, {value}"]
    zeros = (value & -value).bit_length() - 1
    if zeros:
        return [*_load_constant(out, value >> zeros), f"slli {out}, {out}, {zeros}"]
    if value & (value + 1) == 0:
        return [f"movi {out}, -1", _shift_right(out, out, 32 - value.bit_length())]
    low = (value + 128) % 256 - 128
    return [*_load_constant(out, value - low), f"addi {out}, {out}, {low}"]


def _shift_right(out: str, source: object, count: int) -> str:
    return f"srli {out}, {source}, {count}" if count < 16 else f"extui {out}, {source}, {count}, {32 - count}"


class Xtensa(Core):
    name = "lx7"
    builder = XtensaBuilder
    registers = tuple(f"a{number}" for number in range(2, 16))
    arguments = registers[:6]

    def fuse(self, op: Op, other: Operand, producer: Op, swapped: bool) -> Op | None:
        scaled = producer.name == "shl" and producer.ins[1] in (1, 2, 3) and isinstance(other, Value)
        if scaled and (op.name == "add" or (op.name == "sub" and swapped)):
            assert isinstance(producer.ins[1], int)
            return Op(f"{op.name}x{1 << producer.ins[1]}", op.outs, (producer.ins[0], other))
        return None

    def spell(self, step: Step) -> list[str]:
        match step.name, step.outs, step.ins:
            case "load", [out], [base, offset, _]:
                return [f"l32i {out}, {base}, {offset}"]
            case "store", [], [value, base, offset, _]:
                return [f"s32i {value}, {base}, {offset}"]
            case "repeat", [], [cursor, end]:
                return [f"bne {cursor}, {end}, 1b"]
            case "constant", [out], [int(value)]:
                return _load_constant(out, value)
            case name, [out], [source]:
                return [f"{'mov' if name == 'move' else name} {out}, {source}"]
            case "extract", [out], [source, start, width]:
                return [f"extui {out}, {source}, {start}, {width}"]
            case "keep_if_negative", [out], [_, candidate, condition]:
                return [f"movltz {out}, {candidate}, {condition}"]
            case "shr", [out], [source, int(count)]:
                return [_shift_right(out, source, count)]
            case name, [out], [x, int(y)]:
                return [f"{'addmi' if name == 'add' and abs(y) > 128 else IMMEDIATE_MNEMONICS[name]} {out}, {x}, {y}"]
            case name, [out], [x, y]:
                return [f"{MNEMONICS.get(name, name)} {out}, {x}, {y}"]
        raise NotImplementedError(step)

    def frame(self, saved: list[str], frame_words: int) -> tuple[list[str], list[str]]:
        return [f"entry sp, {-(-frame_words // 4) * 16 + SAVE_AREA}"], ["retw"]

    def execute(self, machine: Machine, line: str) -> None:
        words = machine.words
        match parse(line):
            case "entry", ["sp", size]:
                machine["sp"], machine.reserved = constant(STACK_TOP - int(size)), SAVE_AREA
            case "retw", []:
                machine["sp"], machine.returned = constant(STACK_TOP), bool(machine.reserved)
            case "l32i", [out, base, offset]:
                machine[out] = machine.load(base, int(offset))
            case "s32i", [value, base, offset]:
                machine.store(machine[value], base, int(offset))
            case "movi" | "mov", [out, source]:
                machine[out] = machine[source]
            case "neg", [out, source]:
                machine[out] = words.subtract(constant(0), machine[source])
            case "extui", [out, source, start, width]:
                machine[out] = words.bit_field(machine[source], int(start), int(width))
            case "movltz", [out, source, condition]:
                if machine.known(words.signed(machine[condition])) < 0:
                    machine[out] = machine[source]
            case "bne", [x, y, "1b"]:
                machine.jump = machine.known(machine[x]) != machine.known(machine[y])
            case "addmi", [out, x, y]:
                machine[out] = words.add(machine[x], machine[y])
            case mnemonic, [out, x, y] if mnemonic[:4] in ("addx", "subx"):
                scaled = words.shift_left(machine[x], int(mnemonic[4]).bit_length() - 1)
                machine[out] = words.operate(mnemonic[:3], scaled, machine[y])
            case mnemonic, [out, x, y] if mnemonic in MEANINGS:
                machine[out] = words.operate(MEANINGS[mnemonic], machine[x], machine[y])
            case _:
                raise ProofError("unknown instruction")

    def cycles(self, lines: list[str]) -> float:
        return 1 + sum(line != LOOP_LABEL for line in lines)

    def multiply_cycles(self, lines: list[str]) -> float:
        return sum(line.startswith("mul") for line in lines)
