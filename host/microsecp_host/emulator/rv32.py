"""emu:rv32: an RV32IMAC core with the ESP32-C6's memory and clock, and the one device of ports/emu/rv32/board.c."""

from enum import IntEnum

import unicorn

from microsecp_host.boards import Board
from microsecp_host.emulator.board import EmulatedBoard
from microsecp_host.emulator.machine import PAGE, CpuError

ROM, FILES, FLASH_PART = 0x4200_0000, 0x4220_0000, 2 << 20
RAM, RAM_SIZE = 0x4080_0000, 512 << 10
DEVICE = 0x6000_0000
FOREVER = 0xFFFF_FFFF


class Register(IntEnum):
    CYCLES = 0x00
    MICROSECONDS_LOW = 0x04
    MICROSECONDS_HIGH = 0x08
    CLOCK_HZ = 0x0C
    RECEIVE = 0x10
    SEND_ADDRESS = 0x14
    SEND_LENGTH = 0x18
    WAIT_MS = 0x1C
    RESET = 0x20
    ON_RECEIVE = 0x24
    ON_FAULT = 0x28
    MASKED = 0x2C


class Rv32Board(EmulatedBoard):
    ram_range = range(RAM, RAM + RAM_SIZE)

    def __init__(self, board: Board, image: bytes) -> None:
        super().__init__("rv32")
        self._clock_hz = board.clock_hz
        self.machine.map(ROM, FLASH_PART, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC).write(image)
        self.machine.map(FILES, FLASH_PART, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE).write(b"\xff" * FLASH_PART)
        self.ram = self.machine.map(RAM, RAM_SIZE)
        self.machine.map_device(DEVICE, PAGE, self._read, self._write)
        self.reset()

    @property
    def clock_hz(self) -> int:
        return self._clock_hz

    def _start(self) -> None:
        self._registers: dict[int, int] = {Register.CLOCK_HZ: self.clock_hz}
        self._started_at = self.now
        self._wake_at: int | None = None
        self._interrupted = False
        self.cpu.reg_write(self.machine.registers.pc, ROM)

    def _read(self, offset: int) -> int:
        if offset == Register.RECEIVE:
            return self.received.popleft() if self.received else -1
        if offset == Register.CYCLES:
            return self.now - self._started_at
        if offset == Register.MICROSECONDS_LOW:
            microseconds = (self.now - self._started_at) * 1_000_000 // self.clock_hz
            self._registers[Register.MICROSECONDS_HIGH] = microseconds >> 32
            return microseconds
        return self._registers.get(offset, 0)

    def _write(self, offset: int, value: int) -> None:
        self._registers[offset] = value
        if offset == Register.SEND_LENGTH and value:
            self.output += self.cpu.mem_read(self._registers[Register.SEND_ADDRESS], value)
        elif offset == Register.WAIT_MS:
            if value and not self._interrupted:
                self._wake_at = None if value == FOREVER else self.now + value * self.clock_hz // 1000
                self.asleep = True
                self._yield_cpu()
            self._interrupted = False
        elif offset == Register.RESET:
            self._request_reset()

    def _serve_interrupts(self) -> int | None:
        handler = self._registers.get(Register.ON_RECEIVE)
        if self.received and handler and not self._registers.get(Register.MASKED):
            self._call_handler(handler, self.machine.get(self.machine.registers.sp))
            self._interrupted, self.asleep = not self.asleep, False
        if not self.asleep or self._wake_at is None:
            return None
        self.asleep = self.now < self._wake_at
        return self._wake_at - self.now if self.asleep else None

    def _fault(self, error: CpuError) -> None:
        pc = self.machine.get(self.machine.registers.pc)
        self._call_handler(self._registers.get(Register.ON_FAULT, 0), self.ram_range.stop, pc)
