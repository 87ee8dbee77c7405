"""Registers and memory that hold symbolic words, and that refuse whatever a kernel must not do."""

from __future__ import annotations

from collections.abc import Callable

from kernelgen.proof.words import ProofError, Word, Words, constant

STACK_TOP = 0x1000_0000


class Machine:
    def __init__(self, words: Words, secret: bool) -> None:
        self.words = words
        self.secret = secret
        self.registers: dict[str, Word] = {"sp": constant(STACK_TOP)}
        self.memory: dict[int, tuple[Word, int]] = {}
        self.writable: set[int] = set()
        self.aliases: dict[int, list[int]] = {}  # a store to the key may also land on these
        self.reserved = 0  # bytes at the top of the frame that belong to the calling convention
        self.carry_flag: Callable[[], Word] | None = None  # worked out only if something reads it
        self.zero_flag: Word | None = None  # set when this word is zero
        self.conditional = 0  # instructions left in a conditional block
        self.jump = False
        self.returned = False

    def __getitem__(self, operand: str) -> Word:
        if operand[0] in "-0123456789":
            return constant(int(operand, 0))
        if operand not in self.registers:
            raise ProofError(f"{operand} is read before it is written")
        return self.registers[operand]

    def __setitem__(self, register: str, value: Word) -> None:
        self.registers[register] = value

    def known(self, word: Word) -> int:
        """For addresses and branches, which must not depend on the data."""
        if word.constant is None:
            raise ProofError("an address or a branch depends on the data")
        return word.constant

    def load(self, base: str, offset: int, bits: int = 32) -> Word:
        address = self.known(self[base]) + offset
        word, size = self.memory.get(address, (None, 0))
        if word is None or size != bits or address < self.known(self["sp"]):
            raise ProofError(f"a load from {base}+{offset}, which holds nothing or may have been overwritten")
        return word

    def store(self, value: Word, base: str, offset: int, bits: int = 32) -> None:
        address = self.known(self[base]) + offset
        if address not in self.writable and not self.known(self["sp"]) <= address < STACK_TOP - self.reserved:
            raise ProofError(f"a store to {base}+{offset}, which is neither an output nor in the frame")
        self.memory[address] = (value, bits)
        for other in self.aliases.get(address, ()):
            self.memory.pop(other, None)
