"""What the peripherals share."""

from collections import defaultdict
from collections.abc import Mapping
from typing import ClassVar


class Peripheral:
    """Registers, by offset, that keep what is written to them."""

    RESET_VALUES: ClassVar[Mapping[int, int]] = {}

    def __init__(self) -> None:
        self.registers = defaultdict(int, self.RESET_VALUES)

    def read(self, offset: int) -> int:
        return self.registers[offset]

    def write(self, offset: int, value: int) -> None:
        self.registers[offset] = value
