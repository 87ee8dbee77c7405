"""Thumb-2 for the Cortex-M3: the STM32F103."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

from kernelgen.allocate import Step, Strategy
from kernelgen.backends.core import LOOP_LABEL, Core
from kernelgen.backends.thumb_semantics import execute
from kernelgen.ir import Builder, Op, Operand, Value
from kernelgen.proof.machine import Machine

LOW = tuple(f"r{number}" for number in range(8))
HIGH = ("r12", "lr", "r8", "r9", "r10", "r11")
MNEMONICS = {"or": "orr", "xor": "eor", "shl": "lsl", "shr": "lsr", "sar": "asr"}
SHIFTS = ("shl", "shr", "sar")
TAKES_SHIFTED_OPERAND = ("add", "sub", "and", "or", "xor", "adds", "adcs", "subs", "sbcs")
MULTIPLY_CYCLES = {"mul": 1, "muls": 1, "mla": 2, "umull": 5, "smull": 5}
FETCH_CYCLES_PER_BYTE = 3 / 8  # the F103's flash at 72 MHz


class Instruction(str):
    """A line of assembly that knows the size of its encoding."""

    size = 4


def _instruction(text: str, short: bool = False) -> Instruction:
    instruction = Instruction(text)
    instruction.size = 2 if short else 4
    return instruction


def _is_modified_immediate(value: int) -> bool:
    return value >= 0 and (value < 256 or value >> ((value & -value).bit_length() - 1) < 256)


class ThumbBuilder(Builder):
    has_carry_flag = True
    loads_together = 3

    def __init__(self, word_bits: int, secret: bool) -> None:
        super().__init__(word_bits, secret)
        # UMULL and SMULL finish early on small operands. MUL and MLA never do.
        self.multiplies_halves = secret
        self.halves = cache(self._halves)

    def takes_immediate(self, name: str, value: int) -> bool:
        return name != "mul" and _is_modified_immediate(abs(value) if name == "add" else value)

    def bit_field(self, x: Value, start: int, width: int, to: int) -> Value:
        if start + width == 32:
            return x.shr(start) << to
        if start and start == to:
            return super().bit_field(x, start, width, to)
        return self.emit("extract", x, start, width) << to

    def join(self, low: Value, high: Value, at: int) -> Value:
        return self.emit("join", low, high, at)

    def _halves(self, x: Value, signed: bool) -> tuple[Value, Value]:
        return x.bits(0, 16), x.sar(16) if signed else x.shr(16)

    def wide(self, x: Value, y: Operand, signed: bool = False) -> tuple[Value, Value]:
        if not self.multiplies_halves:
            low, high = Value(self), Value(self)
            self.ops.append(Op("smull" if signed else "umull", (low, high), (x, self.word(y))))
            return low, high

        def top(word: Value) -> Value:
            return word.sar(16) if signed else word.shr(16)

        x0, x1 = self._halves(x, signed)
        y0, y1 = (y & 0xFFFF, y >> 16) if isinstance(y, int) else self.halves(y, signed)
        bottom = x0 * y0
        middle = x1 * y0 + bottom.shr(16)
        if y1 == 0:
            return self.join(bottom, middle, 16), top(middle)
        other_middle = x0 * y1 + middle.bits(0, 16)
        high = x1 * y1 + top(middle) + top(other_middle)
        return self.join(bottom, other_middle, 16), high

    def _link(self, name: str, x: Value, y: Operand, flag: Value | None) -> tuple[Value, Value]:
        result, carry = Value(self), Value(self, is_flag=True)
        operand = y if isinstance(y, int) and _is_modified_immediate(y) else self.word(y)
        self.ops.append(Op(name, (result, carry), (x, operand, flag) if flag else (x, operand)))
        return result, carry

    def add_carry(self, x: Value, y: Operand, carry: Value | None = None) -> tuple[Value, Value]:
        return self._link("adcs" if carry else "adds", x, y, carry)

    def sub_borrow(self, x: Value, y: Operand, borrow: Value | None = None) -> tuple[Value, Value]:
        return self._link("sbcs" if borrow else "subs", x, y, borrow)

    def carry_bit(self, carry: Value) -> Value:
        return self.add_carry(self.word(0), 0, carry)[0]

    def borrow_mask(self, borrow: Value) -> Value:
        return self.emit("borrow_mask", borrow)

    def keep_if_negative(self, kept: Value, candidate: Value, condition: Value) -> Value:
        return kept + candidate * condition

    def sign_condition(self, x: Value) -> Value:
        return x.shr(31)

    @contextmanager
    def top_bit(self, selector: Value) -> Iterator[Value]:
        carry = Value(self, is_flag=True)
        self.ops.append(Op("adds", (selector, carry), (selector, selector)))
        yield carry

    def update_if(self, condition: Value, variables: Sequence[Value], candidates: Sequence[Value]) -> None:
        """A move takes its one cycle whether or not its condition holds."""
        self.ops.append(Op("move_if_carry", tuple(variables), (*variables, *candidates, condition)))


def _spell_constant(out: str, value: int) -> list[Instruction]:
    if 0 <= value < 256 and out in LOW:
        return [_instruction(f"movs {out}, #{value}", short=True)]  # leaves the carry alone
    bottom, top = value & 0xFFFF, (value >> 16) & 0xFFFF
    return [_instruction(f"movw {out}, #{bottom}"), *([_instruction(f"movt {out}, #{top}")] if top else [])]


def _spell_arithmetic(step: Step) -> Instruction:
    """Prefers the 16-bit encodings, since flash is slow. Most of them set the flags, and need low registers."""
    name, (out,), (x, y) = step.name, step.outs, step.ins
    if name == "add" and isinstance(y, int) and y < 0:
        name, y = "sub", -y
    chained = name in ("adds", "adcs", "subs", "sbcs")
    mnemonic = name[:3] if chained else MNEMONICS.get(name, name)
    low = all(operand in LOW for operand in (out, x, y) if isinstance(operand, str)) and not step.shift
    if mnemonic == "add" and out == x and isinstance(y, str) and not (step.shift or step.sets_carry):
        return _instruction(f"add {out}, {y}", short=True)
    if name in SHIFTS:
        short = low and not step.keeps_carry
    elif mnemonic in ("add", "sub"):
        short = low and not step.keeps_carry and (isinstance(y, str) or y < (256 if out == x else 8))
    else:
        short = low and out == x and isinstance(y, str) and mnemonic != "rsb"
    if mnemonic == "mul" and short:
        x, y = y, x
    operand = f"#{y}" if isinstance(y, int) else y
    if step.shift:
        operand += f", {MNEMONICS[step.shift[0]]} #{step.shift[1]}"
    return _instruction(f"{mnemonic}{'s' if short or step.sets_carry else ''} {out}, {x}, {operand}", short)


class Thumb(Core):
    name = "m3"
    builder = ThumbBuilder
    registers = LOW + HIGH
    arguments = LOW[:4]
    callee_saved = (*(f"r{number}" for number in range(4, 12)), "lr")
    # r7 may be the caller's frame pointer, and r9 or r10 the base of its global offset table.
    caller_saves_when_hot = ("r4", "r5", "r6", "r8", "r11")
    call_instruction = "bl"
    call_overwrites = ("r12", "lr", "cc")
    directives = (".syntax unified", ".thumb")
    has_delays = False

    def strategies(self) -> Iterator[Strategy]:
        """Also tries fewer registers, in the order of what it costs to save them."""
        cheapest_first = (*LOW[:4], "r12", *self.caller_saves_when_hot, "r7", "lr", "r9", "r10")
        for count in range(6, len(cheapest_first) + 1):
            yield Strategy(cheapest_first[:count], 1.5, prefetch=8, reserve=0)
        for strategy in super().strategies():
            yield replace(strategy, cheap=LOW)
            yield strategy

    def fuse(self, op: Op, other: Operand, producer: Op, swapped: bool) -> Op | None:
        if not isinstance(other, Value) or producer.shift:
            return None
        if producer.name == "mul" and op.name == "add":
            return Op("mla", op.outs, (*producer.ins, other))
        if producer.name in SHIFTS and op.name in TAKES_SHIFTED_OPERAND:
            source, count = producer.ins
            assert isinstance(count, int)
            if not (swapped and op.name in ("subs", "sbcs")):
                name = "rsb" if swapped and op.name == "sub" else op.name
                return Op(name, op.outs, (other, source, *op.ins[2:]), (producer.name, count))
        return None

    def spell(self, step: Step) -> list[str]:
        return list(self._spell(step))

    def _spell(self, step: Step) -> list[Instruction]:
        low = all(name in LOW or name == "sp" for name in step.outs + step.ins if isinstance(name, str))
        match step.name, step.outs, step.ins:
            case ("load", [register], [base, int(offset), _]) | ("store", [], [register, base, int(offset), _]):
                mnemonic = "ldr" if step.name == "load" else "str"
                return [_instruction(f"{mnemonic} {register}, [{base}, #{offset}]", low and offset < 128)]
            case "constant", [out], [int(value)]:
                return _spell_constant(out, value)
            case "move", [out], [source]:
                return [_instruction(f"mov {out}, {source}", short=True)]
            case "neg", [out], [source]:
                short = low and not step.keeps_carry
                return [_instruction(f"rsb{'s' if short else ''} {out}, {source}, #0", short)]
            case "borrow_mask", [out], []:
                return [_instruction(f"sbcs {out}, {out}, {out}", low)]
            case "extract", [out], [source, 0, 16]:
                return [_instruction(f"uxth {out}, {source}", low)]
            case "extract", [out], [source, start, width]:
                return [_instruction(f"ubfx {out}, {source}, #{start}, #{width}")]
            case "join", [out], [_, high, int(at)]:
                return [_instruction(f"bfi {out}, {high}, #{at}, #{32 - at}")]
            case "move_if_carry", outs, ins:
                moves = (f"movcs {out}, {source}" for out, source in zip(outs, ins[len(outs) :], strict=True))
                return [_instruction(text, short=True) for text in (f"i{'t' * len(outs)} cs", *moves)]
            case "repeat", [], [cursor, end]:
                return [_instruction(f"cmp {cursor}, {end}", short=True), _instruction("bne 1b", short=True)]
            case "mla" | "umull" | "smull", outs, ins:
                return [_instruction(f"{step.name} {', '.join(map(str, (*outs, *ins)))}")]
        return [_spell_arithmetic(step)]

    def frame(self, saved: list[str], frame_words: int) -> tuple[list[str], list[str]]:
        short = all(name in LOW or name == "lr" for name in saved)
        enter = [_instruction(f"push {{{', '.join(saved)}}}", short)] if saved else []
        leave = [_instruction(f"pop {{{', '.join(saved).replace('lr', 'pc')}}}", short)] if saved else []
        if frame_words:
            enter.append(_instruction(f"sub sp, sp, #{4 * frame_words}", short=True))
            leave.insert(0, _instruction(f"add sp, sp, #{4 * frame_words}", short=True))
        return list(enter), [*leave, *([] if "lr" in saved else [_instruction("bx lr", short=True)])]

    def execute(self, machine: Machine, line: str) -> None:
        execute(machine, line)

    def cycles(self, lines: list[str]) -> float:
        call, total, previous = 5, 0, ""
        for line in lines:
            mnemonic = line.split()[0]
            if mnemonic in ("push", "pop"):
                total += 2 + line.count(",")
            elif line != LOOP_LABEL:
                total += 2 if mnemonic == "ldr" != previous else MULTIPLY_CYCLES.get(mnemonic, 1)
            previous = mnemonic
        size = sum(line.size for line in lines if isinstance(line, Instruction))
        return call + max(total, size * FETCH_CYCLES_PER_BYTE)

    def multiply_cycles(self, lines: list[str]) -> float:
        return sum(MULTIPLY_CYCLES.get(line.split()[0], 0) for line in lines)
