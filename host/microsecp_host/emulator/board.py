"""What emulated boards share: time, a serial line, and interrupts. A board runs only when it is stepped."""

from abc import ABC, abstractmethod
from collections import deque

from microsecp_host.emulator.machine import RETURN, CpuError, Machine

UNIQUE_ID = b"microsecpEMU"  # how firmware knows that its timings are modelled
BAUD = 115_200
BURST = 64  # bytes that arrive together; an interrupt for each would be many times slower
SLICE = 0.01  # the most seconds of the board's time in one step
LONGEST_SLEEP = 3600.0


class EmulatedBoard(ABC):
    """Time on a board is its modelled cycles plus its sleep, so it does not depend on this computer's speed."""

    ram_range: range

    def __init__(self, core: str) -> None:
        self.machine = Machine(core)
        self.cpu = self.machine.cpu
        self.input = bytearray()  # on its way to the board
        self.output = bytearray()
        self.received: deque[int] = deque()  # what the UART holds for the firmware
        self.asleep = False
        self.halted = False  # until the next reset
        self._slept = 0
        self._line_free_at = 0
        self._reset_wanted = False
        self._reset_context = self.cpu.context_save()

    @property
    @abstractmethod
    def clock_hz(self) -> int: ...

    @abstractmethod
    def _start(self) -> None:
        """Resets the peripherals, and points the CPU at the firmware."""

    @abstractmethod
    def _serve_interrupts(self) -> int | None:
        """Wakes the CPU and runs handlers as needed. Returns the cycles until that may be needed again."""

    @abstractmethod
    def _fault(self, error: CpuError) -> None: ...

    @property
    def now(self) -> int:
        return self.machine.meter.cycles + self._slept

    def reset(self) -> None:
        """As the reset pin does: memory keeps its contents."""
        self.cpu.context_restore(self._reset_context)
        self.asleep = self.halted = self._reset_wanted = False
        self.received.clear()
        self._start()

    def _yield_cpu(self) -> None:
        """For a register's handler: ends the step after the current block."""
        self.machine.meter.allow(0)

    def _request_reset(self) -> None:
        self._reset_wanted = True
        self._yield_cpu()

    def _call_handler(self, address: int, stack: int, *arguments: int) -> None:
        """Runs an interrupt handler to its end, on the given stack, and puts every register back."""
        interrupted = self.cpu.context_save()
        self.cpu.context_restore(self._reset_context)
        self.cpu.reg_write(self.machine.registers.sp, stack)
        self.machine.prepare_call(*arguments)
        with self.machine.meter.uncharged():
            self.machine.run(address, self.clock_hz)
        if self.machine.get(self.machine.registers.pc) != RETURN and not self._reset_wanted:
            self.halted = True
        self.cpu.context_restore(interrupted)

    def _receive(self) -> int | None:
        """Moves input to the UART at the line's speed. Returns the cycles until more can follow."""
        if self.input and not self.received and self.now >= self._line_free_at:
            self.received.extend(self.input[:BURST])
            del self.input[:BURST]
            self._line_free_at = self.now + len(self.received) * 10 * self.clock_hz // BAUD
        return max(self._line_free_at - self.now, self.clock_hz // 10_000) if self.input else None

    def _run(self, cycles: int) -> None:
        self.machine.run(self.machine.get(self.machine.registers.pc), cycles)

    def step(self) -> float:
        """Runs the board for a moment. If it is asleep, returns the seconds after which it needs another step."""
        if self.halted:
            self.input.clear()
            return LONGEST_SLEEP
        try:
            waits = [wait for wait in (self._receive(), self._serve_interrupts()) if wait is not None]
            if self.asleep and not self._reset_wanted:
                return max(1, min(waits)) / self.clock_hz if waits else LONGEST_SLEEP
            if not (self.halted or self._reset_wanted):
                self._run(max(1, min([*waits, int(SLICE * self.clock_hz)])))
        except CpuError as error:
            try:
                self._fault(error)
            except CpuError:
                self.halted = True
        if self._reset_wanted:
            self.reset()
        return 0

    def sleep(self, seconds: float) -> None:
        """Lets time pass for a board that is asleep."""
        self._slept += round(seconds * self.clock_hz)

    def run_until(self, ending: bytes, seconds: float = 60) -> bytes:
        """Steps until the board has written `ending`, and takes the output that far. The limit is in its own time."""
        deadline = self.now + seconds * self.clock_hz
        while (found := self.output.find(ending)) < 0:
            if self.now > deadline:
                raise CpuError(f"the emulated board wrote {bytes(self.output[-200:])!r}, but not {ending!r}")
            self.sleep(self.step())
        taken = bytes(self.output[: found + len(ending)])
        del self.output[: len(taken)]
        return taken
