"""A client for the STM32's ROM bootloader on a USART, as ST's application note AN3155 describes it."""

from collections.abc import Sequence
from functools import reduce
from operator import xor

from microsecp_host.errors import LinkError
from microsecp_host.link import Link

SYNC, ACK, NACK = b"\x7f", b"\x79", b"\x1f"
GET_ID, READ, GO, WRITE, ERASE, READOUT_UNPROTECT = 0x02, 0x11, 0x21, 0x31, 0x43, 0x92
BLOCK = 256  # the most that one command reads or writes
SYNC_ATTEMPTS = 10
SYNC_WAIT = 0.5
ERASE_WAIT = 15.0


class NackError(LinkError):
    """The bootloader understood a request and declined it."""


class Bootloader:
    def __init__(self, link: Link) -> None:
        self.link = link

    def _expect_ack(self, step: str, timeout: float | None = None) -> None:
        answer = self.link.read(1, timeout)
        if answer == NACK:
            raise NackError(f"{self.link.name}: the bootloader refused to {step}")
        if answer != ACK:
            raise LinkError(f"{self.link.name}: the bootloader's answer was garbled when asked to {step}")

    def _command(self, code: int, step: str) -> None:
        self.link.write(bytes((code, code ^ 0xFF)))
        self._expect_ack(step)

    def _send(self, data: bytes, step: str, timeout: float | None = None) -> None:
        self.link.write(data + bytes((reduce(xor, data),)))
        self._expect_ack(step, timeout)

    def connect(self) -> int:
        """Lets the bootloader learn the baud rate, and returns the chip's ID."""
        for _ in range(SYNC_ATTEMPTS):
            self.link.poll()
            self.link.take()
            # A bootloader that already knows the rate takes two of these as a bad command, and answers NACK.
            self.link.write(SYNC)
            try:
                if self.link.read(1, SYNC_WAIT) in (ACK, NACK):
                    self._command(GET_ID, "give the chip ID")
                    chip_id = self.link.read(self.link.read(1)[0] + 1)
                    self._expect_ack("give the chip ID")
                    return int.from_bytes(chip_id)
            except LinkError:
                continue
        raise LinkError(
            f"{self.link.name}: the STM32's bootloader does not answer. Set BOOT0 to 1 and BOOT1 to 0, then press "
            "RESET. The adapter's TX goes to PA10, and its RX to PA9"
        )

    def read(self, address: int, size: int) -> bytes:
        step = f"read {address:#010x}"
        self._command(READ, step)
        self._send(address.to_bytes(4), step)
        self._command(size - 1, step)
        return self.link.read(size)

    def write(self, address: int, data: bytes) -> None:
        step = f"write {address:#010x}"
        self._command(WRITE, step)
        self._send(address.to_bytes(4), step)
        self._send(bytes((len(data) - 1,)) + data, step)

    def erase_pages(self, pages: Sequence[int]) -> None:
        step = f"erase pages {pages[0]} to {pages[-1]}"
        self._command(ERASE, step)
        self._send(bytes((len(pages) - 1, *pages)), step, ERASE_WAIT)

    def erase_all(self) -> None:
        self._command(ERASE, "erase the flash")
        self.link.write(b"\xff\x00")
        self._expect_ack("erase the flash", ERASE_WAIT)

    def unprotect(self) -> None:
        """Lifts read-out protection, on which the chip erases all its flash and restarts."""
        self._command(READOUT_UNPROTECT, "lift read-out protection")
        self._expect_ack("lift read-out protection", ERASE_WAIT)
        self.connect()

    def go(self, address: int) -> None:
        self._command(GO, "start the image")
        self._send(address.to_bytes(4), "start the image")
