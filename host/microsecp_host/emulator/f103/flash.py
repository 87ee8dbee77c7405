"""The flash memory, which outlasts a reset, and the controller through which firmware writes it."""

import mmap
from types import MappingProxyType

from microsecp_host.emulator.f103.peripheral import Peripheral

BASE = 0x0800_0000
ACR, KEYR, SR, CR, AR = 0x00, 0x04, 0x0C, 0x10, 0x14
KEYS = (0x4567_0123, 0xCDEF_89AB)
PGERR, WRPRTERR, EOP = 1 << 2, 1 << 4, 1 << 5
PG, PER, STRT, LOCK = 1 << 0, 1 << 1, 1 << 6, 1 << 7
SECTOR = 4096  # the unit of write protection; sector 31 reaches to the end


class Flash:
    def __init__(self, memory: mmap.mmap, page_size: int) -> None:
        self.memory = memory
        self.page_size = page_size
        self.read_protected = False
        self.protected_sectors: set[int] = set()
        self.erase_all()

    def is_writable(self, offset: int) -> bool:
        return 0 <= offset < len(self.memory) and min(offset // SECTOR, 31) not in self.protected_sectors

    def erase_all(self) -> None:
        self.memory[:] = b"\xff" * len(self.memory)

    def erase(self, offset: int) -> None:
        """Erases the page that starts there."""
        self.memory[offset : offset + self.page_size] = b"\xff" * self.page_size

    def program(self, offset: int, halfword: bytes) -> bool:
        """Succeeds only on an erased halfword, or in clearing one."""
        if self.memory[offset : offset + 2] != b"\xff\xff" and any(halfword):
            return False
        self.memory[offset : offset + 2] = halfword
        return True


class FlashController(Peripheral):
    RESET_VALUES = MappingProxyType({ACR: 0x30, CR: LOCK})

    def __init__(self, flash: Flash) -> None:
        super().__init__()
        self._flash = flash
        self._last_store: tuple[int, bytes] | None = None

    def _undo_refused_store(self) -> None:
        """Unicorn carries out a store once its hook has returned, even one that the flash has refused."""
        if self._last_store:
            offset, halfword = self._last_store
            self._flash.memory[offset : offset + 2] = halfword
            self._last_store = None

    def read(self, offset: int) -> int:
        self._undo_refused_store()
        return super().read(offset)

    @property
    def fastest_clock_hz(self) -> int:
        return 24_000_000 * ((self.registers[ACR] & 7) + 1)

    def write(self, offset: int, value: int) -> None:
        self._undo_refused_store()
        registers = self.registers
        if offset == SR:
            registers[SR] &= ~value
        elif offset == CR:
            if not registers[CR] & LOCK:
                registers[CR] = value & ~STRT
                page = (registers[AR] - BASE) // self._flash.page_size * self._flash.page_size
                if value & PER and value & STRT and self._may_write(page):
                    self._flash.erase(page)
                    registers[SR] |= EOP
        else:
            if offset == KEYR and (registers[KEYR], value) == KEYS:
                registers[CR] &= ~LOCK
            registers[offset] = value

    def store(self, address: int, size: int, value: int) -> bool:
        """A store by the CPU to the flash. False is a bus error."""
        if not self.registers[CR] & PG or size != 2 or address & 1:
            return False
        self._undo_refused_store()
        offset = address - BASE
        if self._may_write(offset):
            programmed = self._flash.program(offset, (value & 0xFFFF).to_bytes(2, "little"))
            self.registers[SR] |= EOP if programmed else PGERR
        self._last_store = offset, self._flash.memory[offset : offset + 2]
        return True

    def _may_write(self, offset: int) -> bool:
        writable = self._flash.is_writable(offset)
        self.registers[SR] |= 0 if writable else WRPRTERR
        return writable
