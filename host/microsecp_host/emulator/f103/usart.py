"""A USART. Sending takes no time."""

from collections import deque
from collections.abc import Callable

from microsecp_host.emulator.f103.peripheral import Peripheral

SR, DR, BRR, CR1 = range(0, 0x10, 4)
RXNE, TC, TXE = 1 << 5, 1 << 6, 1 << 7
RE, TE, RXNEIE, UE = 1 << 2, 1 << 3, 1 << 5, 1 << 13
TOLERANCE = 0.03  # of the baud rate


class Usart(Peripheral):
    def __init__(self, bus_hz: Callable[[], int], received: deque[int], send: Callable[[int], None]) -> None:
        super().__init__()
        self._bus_hz = bus_hz
        self._send = send
        self.received = received

    @property
    def baud(self) -> float:
        return self._bus_hz() / self.registers[BRR] if self.registers[BRR] else 0

    def matches(self, baud: float) -> bool:
        return abs(self.baud - baud) < TOLERANCE * baud

    def _has(self, bits: int) -> bool:
        return self.registers[CR1] & bits == bits

    def hears(self, baud: float) -> bool:
        return self._has(UE | RE) and self.matches(baud)

    @property
    def interrupting(self) -> bool:
        return bool(self.received) and self._has(UE | RXNEIE)

    def read(self, offset: int) -> int:
        if offset == SR:
            return TXE | TC | (RXNE if self.received else 0)
        if offset == DR:
            return self.received.popleft() if self.received else 0
        return self.registers[offset]

    def write(self, offset: int, value: int) -> None:
        if offset != DR:
            self.registers[offset] = value
        elif self._has(UE | TE):
            self._send(value & 0xFF)
