"""What the Thumb-2 instructions in our kernels do, after the ARMv7-M Architecture Reference Manual."""

from functools import cache

from kernelgen.backends.core import parse
from kernelgen.proof.machine import Machine
from kernelgen.proof.words import ProofError, Word, constant

SHIFTS = {"lsl": "shl", "lsr": "shr", "asr": "sar"}
LOGIC = {"and": "and", "orr": "or", "eor": "xor", "mul": "mul"}


def _carry_flag(machine: Machine) -> Word:
    if machine.carry_flag is None:
        raise ProofError("the carry flag is read, but holds nothing")
    return machine.carry_flag()


def _add_or_subtract(machine: Machine, name: str, x: Word, y: Word, sets_flags: bool) -> Word:
    """After a subtraction the flag is set when there was no borrow."""
    words, subtracting, one = machine.words, name not in ("add", "adc"), constant(1)
    if name == "rsb":
        x, y = y, x
    carry_in = constant(0)
    if name in ("adc", "sbc"):
        carry_in = words.subtract(one, _carry_flag(machine)) if subtracting else _carry_flag(machine)
    combine = words.subtract if subtracting else words.add
    result = combine(x, y) if carry_in.constant == 0 else combine(combine(x, y), carry_in)

    def flag() -> Word:
        carry = words.carry(result, x, y, carry_in, subtracting)
        return words.subtract(one, carry) if subtracting else carry

    if sets_flags:
        machine.carry_flag = cache(flag)
    return result


def _process_data(machine: Machine, mnemonic: str, operands: list[str]) -> None:
    words, name, sets_flags = machine.words, mnemonic[:3], mnemonic[3:] == "s"
    out, first, second, *shift = operands if len(operands) > 2 else [operands[0], *operands]
    if name == "sbc" and first == second and not shift:
        x = y = constant(0)  # whatever the register holds
    else:
        x, y = machine[first], machine[second]
    if shift:
        y = words.shift(SHIFTS[shift[0]], y, int(shift[1]))
    if sets_flags:
        machine.zero_flag = None
    if name in ("add", "adc", "sub", "sbc", "rsb"):
        machine[out] = _add_or_subtract(machine, name, x, y, sets_flags)
    elif name in SHIFTS or name in LOGIC:
        machine[out] = words.operate((SHIFTS | LOGIC)[name], x, y)
        if sets_flags and (name in SHIFTS or shift or (y.constant is not None and second[0] != "r")):
            machine.carry_flag = None  # the shifter has put a bit there that no kernel wants
    else:
        raise ProofError("unknown instruction")


def _move_stack(machine: Machine, change: int) -> None:
    machine["sp"] = machine.words.add(machine["sp"], constant(change))


def execute(machine: Machine, line: str) -> None:
    words = machine.words
    if line.startswith("movcs") != bool(machine.conditional):
        raise ProofError("an IT block holds other instructions than it announces")
    match parse(line):
        case "it" | "itt" | "ittt" | "itttt" as block, ["cs"]:
            machine.conditional = len(block) - 1
        case "movcs", [out, source]:
            machine.conditional -= 1
            if machine.known(_carry_flag(machine)):
                machine[out] = machine[source]
        case "ldr", [out, base, offset]:
            machine[out] = machine.load(base, int(offset))
        case "str", [value, base, offset]:
            machine.store(machine[value], base, int(offset))
        case "push", registers:
            _move_stack(machine, -4 * len(registers))
            for index, register in enumerate(registers):
                machine.store(machine[register], "sp", 4 * index)
        case "pop", registers:
            for index, register in enumerate(registers):
                machine["lr" if register == "pc" else register] = machine.load("sp", 4 * index)
            _move_stack(machine, 4 * len(registers))
            machine.returned = "pc" in registers
        case "bx", ["lr"]:
            machine.returned = True
        case "mov" | "movs" | "movw", [out, source]:
            machine[out], machine.zero_flag = machine[source], None
        case "movt", [out, top]:
            machine[out] = words.add(words.remainder(machine[out], 16), constant(int(top) << 16))
        case "uxth", [out, source]:
            machine[out] = words.bit_field(machine[source], 0, 16)
        case "ubfx", [out, source, start, width]:
            machine[out] = words.bit_field(machine[source], int(start), int(width))
        case "bfi", [out, source, start, width] if int(start) + int(width) == 32:
            field = words.shift_left(words.remainder(machine[source], int(width)), int(start))
            machine[out] = words.add(words.remainder(machine[out], int(start)), field)
        case "mla", [out, x, y, addend]:
            machine[out] = words.add(words.multiply(machine[x], machine[y]), machine[addend])
        case ("umull" | "smull") as mnemonic, [low, high, x, y]:
            if machine.secret:
                raise ProofError("a long multiply takes a time that depends on its operands")
            machine[low], machine[high] = words.wide(machine[x], machine[y], signed=mnemonic == "smull")
        case "cmp", [x, y]:
            machine.zero_flag, machine.carry_flag = words.subtract(machine[x], machine[y]), None
        case "bne", ["1b"]:
            if machine.zero_flag is None:
                raise ProofError("the zero flag is read, but holds nothing")
            machine.jump = machine.known(machine.zero_flag) != 0
        case mnemonic, operands:
            _process_data(machine, mnemonic, operands)
