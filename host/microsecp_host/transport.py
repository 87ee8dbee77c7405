"""mpremote's raw REPL transport, with its open-ended waits replaced by ones that end and say why."""

import math
import re
import secrets
import time
from collections.abc import Callable

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from microsecp_host.errors import BoardResetError, LinkError
from microsecp_host.link import Link

RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"
END_OF_TEXT = b"\x04"
# After its output a command sends ^D, any traceback and ^D. A prompt follows, or a soft reset after SystemExit.
TRAILER = re.compile(rb"\x04([^\x04]*)\x04(?=>|MPY: )")
BOOT_BANNER = re.compile(rb"MicroPython [^\r\n]*\r\n(Type [^\r\n]*\r\n)?>>> \Z|ESP-ROM:esp32")
TAIL = 400  # how much of the latest output is searched for a banner and quoted in an error


class Transport(SerialTransport):  # type: ignore[misc]
    def __init__(self, link: Link) -> None:
        # The base class would open the port itself, and hide the reason when it cannot.
        self.serial = self.link = link
        self.device_name = link.name
        self.in_raw_repl = self.mounted = False
        self.use_raw_paste = True

    def read_until(self, min_num_bytes: int, ending: bytes, **_: object) -> bytes:
        return self.link.read_through(ending)

    def interrupt(self, timeout: float) -> None:
        """Stops whatever the board is doing and leaves it at the raw prompt, with nothing stale on the line."""
        deadline = time.monotonic() + timeout
        wait = self.link.patience / 16
        heard = b""
        while (left := deadline - time.monotonic()) > 0:
            token = secrets.token_hex(4).encode()
            try:
                # A board that is still booting misses Ctrl-C, and a program may catch it, so keep trying.
                self.link.write(b"\r\x03\x03\r\x01")
                heard += self.link.read_through(RAW_BANNER, min(wait, left))
                self.link.write(b"\x03print('%s')\x04" % token)
                self.link.read_through(token + b"\r\n\x04\x04", min(self.link.patience, left))
            except LinkError:
                heard = (heard + self.link.take())[-TAIL:]
                wait = min(wait * 1.5, self.link.patience / 2)
            else:
                self.in_raw_repl = True
                return
        raise LinkError(f"{self.link.name}: {why_no_repl(heard)}")

    def soft_reset(self, timeout: float) -> None:
        """Clears the board's Python state. From the raw prompt this runs boot.py but not main.py."""
        self.link.read_through(b">")
        self.link.write(END_OF_TEXT)
        self.link.read_through(b"soft reboot\r\n")
        self.link.read_through(RAW_BANNER, timeout)

    def start(self, code: bytes) -> None:
        # mpremote gives up raw paste for good, printing to standard output, when noise spoils this handshake.
        self.link.read_through(b">")
        self.link.write(b"\x05A\x01")
        try:
            if self.link.read(2) != b"R\x01":
                raise TransportError("raw paste was refused")
            self.raw_paste_write(code)
        except TransportError as error:
            raise LinkError(f"{self.link.name}: the board's answer was garbled ({error})") from error

    def finish(self, timeout: float | None, on_output: Callable[[bytes], object], text_only: bool = False) -> bytes:
        """Passes on a started command's output as it comes, and returns its traceback, if any.

        With `text_only`, any ^D belongs to the trailer, so a spoilt trailer is noticed well before the timeout.
        """
        link = self.link
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        tail = b""
        while True:
            trailer = TRAILER.search(link.received)
            # Only the last two ^D can turn out to be the trailer's.
            end = trailer.start() if trailer else start_of_last_two(link.received, END_OF_TEXT)
            traceback = bytes(trailer[1]) if trailer else None
            if output := link.take(end):
                on_output(output)
                tail = (tail + output)[-TAIL:]
            if traceback is not None:
                link.take(len(traceback) + 2)
                return traceback
            recent = tail + link.received[-TAIL:]
            if BOOT_BANNER.search(recent):
                raise BoardResetError(f"{link.name}: the board restarted in mid-run{quote(recent)}")
            if text_only and link.received:
                deadline = min(deadline, time.monotonic() + link.patience)
            if time.monotonic() > deadline:
                raise LinkError(f"{link.name}: the board did not finish in time{quote(recent)}")
            link.poll()


def start_of_last_two(data: bytearray, mark: bytes) -> int:
    last = data.rfind(mark)
    if last < 0:
        return len(data)
    previous = data.rfind(mark, 0, last)
    return last if previous < 0 else previous


def quote(output: bytes) -> str:
    return f". Its last output was {bytes(output)!r}" if output.strip() else ""


def why_no_repl(heard: bytes) -> str:
    if b"waiting for download" in heard:
        return "the chip is in download mode. Release BOOT and press RESET"
    if not heard:
        return (
            "the port is silent. Check that it is the right one, that no terminal is reading it, that TX and RX are "
            "crossed, and that the board is not in its bootloader (BOOT0 low or BOOT released, then reset)"
        )
    return (
        "the board talks but gives no MicroPython prompt. It may run other firmware or another baud rate, or a "
        f"main.py that catches Ctrl-C{quote(heard[-120:])}"
    )
