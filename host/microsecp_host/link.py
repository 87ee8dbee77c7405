"""A serial port on which no wait is endless, and whose failures name their cause."""

import errno
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import serial

from microsecp_host.errors import LinkError, PortError

BAUD = 115200
PATIENCE = 3.0  # seconds to wait for an answer that a board gives at once
POLL = 0.02  # fixed, since changing an rfc2217:// port's timeout renegotiates every setting


class Link:
    """Buffered reads with deadlines. `read`, `write` and `inWaiting` are what mpremote asks of a port."""

    def __init__(
        self, url: str, name: str | None = None, baud: int = BAUD, patience: float = PATIENCE, even_parity: bool = False
    ) -> None:
        self.name = name or url
        self.patience = patience
        self.received = bytearray()
        try:
            self.serial = serial.serial_for_url(url, baud, timeout=POLL, exclusive=True, do_not_open=True)
            if not url.lower().startswith("rfc2217://"):  # which refuses the setting, and has its own limit
                self.serial.write_timeout = PATIENCE
            # A pty has no parity, and refuses to be asked for it twice.
            if even_parity and not os.path.realpath(url).startswith(("/dev/pts/", "/dev/ttys")):
                self.serial.parity = serial.PARITY_EVEN
            self._open()
        except Exception as error:  # pyserial lets termios.error, TypeError and others through
            raise PortError(f"{self.name}: {why_not_open(url, error)}") from error

    def _open(self) -> None:
        # RTS without DTR holds an ESP32 in reset. POSIX raises both at once; Windows needs them raised in order.
        if os.name == "nt":
            self.serial.dtr = self.serial.rts = False
        self.serial.open()
        if os.name == "nt":
            self.serial.dtr = self.serial.rts = True

    def close(self) -> None:
        if os.name == "nt":
            with suppress(OSError):
                self.serial.rts = False
        with suppress(OSError):
            self.serial.close()

    @contextmanager
    def _watch(self) -> Iterator[None]:
        try:
            yield
        except serial.SerialTimeoutException as error:
            if os.name == "posix" and isinstance(self.serial, serial.Serial):
                self.serial.reset_output_buffer()  # or close() would wait for it to drain
            raise LinkError(f"{self.name}: the board has stopped taking input; reset it") from error
        except OSError as error:
            raise PortError(
                f"{self.name}: the connection was lost. The board was unplugged or reset, or another program took "
                f"the port ({error})"
            ) from error

    def write(self, data: bytes) -> None:
        with self._watch():
            self.serial.write(data)

    def poll(self) -> bool:
        """Moves what has arrived into `received`, waiting a moment if there is nothing. True if there was some."""
        with self._watch():
            data = self.serial.read(self.serial.in_waiting or 1)
            # A socket:// port reports at most one byte as waiting.
            while data and len(data) < 4096 and (waiting := self.serial.in_waiting):
                data += self.serial.read(waiting)
        self.received += data
        return bool(data)

    def inWaiting(self) -> int:
        with self._watch():
            return len(self.received) + self.serial.in_waiting

    def take(self, size: int | None = None) -> bytes:
        """Removes the first `size` bytes, or all, from `received`."""
        data = bytes(self.received[:size])
        del self.received[:size]
        return data

    def read(self, size: int, timeout: float | None = None) -> bytes:
        """Exactly `size` bytes."""
        deadline = time.monotonic() + (timeout or self.patience)
        while len(self.received) < size:
            if not self.poll() and time.monotonic() > deadline:
                raise self.silence()
        return self.take(size)

    def read_through(self, ending: bytes, timeout: float | None = None) -> bytes:
        """Everything up to and including `ending`."""
        deadline = time.monotonic() + (timeout or self.patience)
        searched = 0
        while (found := self.received.find(ending, searched)) < 0:
            if time.monotonic() > deadline:
                raise self.silence()
            searched = max(0, len(self.received) - len(ending))
            self.poll()
        return self.take(found + len(ending))

    def silence(self) -> LinkError:
        return LinkError(f"{self.name}: the board did not answer in time")


def why_not_open(url: str, error: Exception) -> str:
    code = getattr(error, "errno", None)
    text = str(error)
    if "://" in url:
        reason = re.sub(r"^Could not open port \S+ ", "", text)
        return f"cannot connect ({reason}). Check the URL, and that its server is running and free"
    # On Windows pyserial keeps only the text of the cause, and a port in use counts as access denied.
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError" in text:
        return "no such port. Check the cable; `microsecp boards` lists what is plugged in"
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in text:
        return "the port is busy. Close the terminal, IDE or mpremote that holds it, or stop ModemManager"
    if code in (errno.EACCES, errno.EPERM):
        return "permission denied. Join the port's group (`sudo usermod -aG dialout $USER`), then log in again"
    return f"not a usable serial port ({text})"
