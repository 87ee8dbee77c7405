"""The F103's ROM bootloader, which speaks the serial protocol of ST's AN3155."""

import functools
import mmap
import operator
from collections.abc import Callable, Generator
from typing import TypeVar

from microsecp_host.emulator.f103.flash import BASE, Flash

SYNC, ACK, NACK, VERSION = 0x7F, 0x79, 0x1F, 0x22
RAM, SYSTEM_MEMORY = 0x2000_0000, 0x1FFF_F000
OWN_RAM = 0x200  # bytes that the bootloader keeps for itself
ALLOWED_WHEN_PROTECTED = (0x00, 0x01, 0x02, 0x92)

T = TypeVar("T")
Reading = Generator[None, int, T]  # is sent one byte at each yield


class _RefusedError(Exception):
    """Answered with NACK."""


def _require(condition: object) -> None:
    if not condition:
        raise _RefusedError


def _take(count: int) -> Reading[bytes]:
    data = bytearray()
    while len(data) < count:
        data.append((yield))
    return bytes(data)


def _checked(start: bytes, more: int) -> Reading[bytes]:
    """Reads the rest of a frame and the byte that brings its XOR to zero."""
    frame = start + (yield from _take(more + 1))
    _require(functools.reduce(operator.xor, frame) == 0)
    return frame[len(start) : -1]


def _complemented() -> Reading[int]:
    value, complement = yield from _take(2)
    _require(value ^ complement == 0xFF)
    return value


def _counted(count: int) -> Reading[bytes]:
    return (yield from _checked(bytes([count]), count + 1))


def _address() -> Reading[int]:
    return int.from_bytes((yield from _checked(b"", 4)), "big")


class Bootloader:
    """`go` is called with the address of a vector table, and `reset` after a change of the option bytes."""

    def __init__(
        self,
        chip_id: int,
        flash: Flash,
        ram: mmap.mmap,
        system_memory: mmap.mmap,
        output: bytearray,
        go: Callable[[int], None],
        reset: Callable[[], None],
    ) -> None:
        self._chip_id, self._flash, self._output, self._start, self._reset = chip_id, flash, output, go, reset
        self._memories = {BASE: flash.memory, RAM: ram, SYSTEM_MEMORY: system_memory}
        self._commands: dict[int, Callable[[], Reading[None] | None]] = {
            0x00: lambda: self._send(len(self._commands), VERSION, *self._commands),
            0x01: lambda: self._send(VERSION, 0, 0),
            0x02: lambda: self._send(1, *chip_id.to_bytes(2, "big")),
            0x11: self._read,
            0x21: self._go,
            0x31: self._write,
            0x43: self._erase,
            0x63: self._protect_writing,
            0x73: self._unprotect_writing,
            0x82: self._protect_reading,
            0x92: self._unprotect_reading,
        }
        session = self._session()
        next(session)
        self.receive = session.send

    def _session(self) -> Reading[None]:
        while (yield) != SYNC:
            pass
        self._output.append(ACK)
        while True:
            try:
                code = yield from _complemented()
                _require(code in self._commands)
                _require(code in ALLOWED_WHEN_PROTECTED or not self._flash.read_protected)
                self._output.append(ACK)
                yield from self._commands[code]() or ()
            except _RefusedError:
                self._output.append(NACK)

    def _send(self, *data: int) -> None:
        self._output += bytes([*data, ACK])

    def _locate(self, address: int, *bases: int) -> tuple[mmap.mmap, int]:
        for base in bases:
            if (OWN_RAM if base == RAM else 0) <= address - base < len(self._memories[base]):
                return self._memories[base], address - base
        raise _RefusedError

    def _read(self) -> Reading[None]:
        memory, offset = self._locate((yield from _address()), BASE, RAM, SYSTEM_MEMORY)
        self._send()
        end = offset + (yield from _complemented()) + 1
        _require(end <= len(memory))
        self._send()
        self._output += memory[offset:end]

    def _go(self) -> Reading[None]:
        address = yield from _address()
        self._locate(address, BASE, RAM)
        self._send()
        self._start(address)

    def _write(self) -> Reading[None]:
        memory, offset = self._locate((yield from _address()), BASE, RAM)
        self._send()
        data = yield from _counted((yield))
        _require(offset % 4 == 0 and len(data) % 4 == 0 and offset + len(data) <= len(memory))
        if memory is self._flash.memory:
            # The ROM reports no error for a write-protected sector.
            places = [at for at in range(0, len(data), 2) if self._flash.is_writable(offset + at)]
            _require(all(self._flash.program(offset + at, data[at : at + 2]) for at in places))
        else:
            memory[offset : offset + len(data)] = data
        self._send()

    def _erase(self) -> Reading[None]:
        every_page = range(0, len(self._flash.memory), self._flash.page_size)
        count = yield
        if count == 0xFF:
            offsets = list(every_page) if (yield) == 0 else []
        else:
            offsets = [page * self._flash.page_size for page in (yield from _counted(count))]
        _require(all(offset in every_page for offset in offsets))
        for offset in filter(self._flash.is_writable, offsets):
            self._flash.erase(offset)
        self._send()

    def _apply_options(self) -> None:
        self._send()
        self._reset()

    def _protect_writing(self) -> Reading[None]:
        self._flash.protected_sectors = set((yield from _counted((yield))))
        self._apply_options()

    def _unprotect_writing(self) -> None:
        self._flash.protected_sectors.clear()
        self._apply_options()

    def _protect_reading(self) -> None:
        self._flash.read_protected = True
        self._apply_options()

    def _unprotect_reading(self) -> None:
        self._flash.erase_all()
        self._memories[RAM][:] = bytes(len(self._memories[RAM]))
        self._flash.read_protected = False
        self._unprotect_writing()
