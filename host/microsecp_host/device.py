"""A board that runs MicroPython, real or emulated, reached through a serial port."""

import ast
import itertools
import re
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from microsecp_host import discovery
from microsecp_host.errors import BoardResetError, DeviceError, LinkError, MicrosecpError, PortError
from microsecp_host.link import PATIENCE, Link
from microsecp_host.transport import Transport

EMULATED_PREFIX = "emu:"
TIMEOUT = 60.0
ATTEMPTS = 5

# The checksum covers the request as the board received it and the reply as the board sent it. It is a remainder
# by a 64-bit prime because every MicroPython with big integers can compute that, quickly, with no module.
CHECKSUM_PRIME = 2**64 - 59
CHECKED_CALL = f"""\
def _checked(s):
 try:r=1,eval(s)
 except Exception as e:r=0,'%s: %s'%(type(e).__name__,e)
 r=repr(r)
 print('\\x1e'+r,int.from_bytes((s+r).encode(),'big')%{CHECKSUM_PRIME})
"""
CHECKED_REPLY = re.compile(rb"\x1e([^\r\n\x1e]*) (\d{1,20})\r?\n")


class Device:
    """A board at its raw REPL. Get one from `connect`."""

    def __init__(self, link: Link) -> None:
        self.port = link.name
        self.transport = Transport(link)
        self.retries = 0  # checked calls that had to be sent again
        self._wake_timeout = link.patience * 3
        self._at_prompt = False
        self._has_checked_call = False
        self._has_session_mark = False

    def reset(self) -> None:
        """Interrupts the board and soft-resets it, so that it has a clean heap and no main.py running."""
        self._has_checked_call = self._has_session_mark = False
        for attempts_left in reversed(range(3)):
            self._claim_prompt()
            try:
                self.transport.soft_reset(self._wake_timeout)
            except LinkError:
                if not attempts_left:
                    raise LinkError(f"{self.port}: a soft reset did not finish. Does boot.py return?") from None
            else:
                self._at_prompt = True
                return

    def _claim_prompt(self) -> None:
        """Gets a prompt, and counts it as lost until the caller has seen its exchange through."""
        if not self._at_prompt:
            self.transport.interrupt(self._wake_timeout)
        self._at_prompt = False

    def stream(
        self, code: str | bytes, on_output: Callable[[bytes], object], timeout: float | None, text_only: bool = False
    ) -> None:
        """Runs code and passes on its output as it comes. Raises DeviceError if the code raises."""
        source = code.encode() if isinstance(code, str) else code
        if re.search(rb"[\x00\x03\x04]", source):
            raise MicrosecpError("the code holds a NUL, Ctrl-C or Ctrl-D character, which the REPL cannot carry")
        self._claim_prompt()
        self.transport.start(source)
        traceback = self.transport.finish(timeout, on_output, text_only)
        self._at_prompt = True
        if traceback:
            raise DeviceError(self.port, to_text(traceback))

    def exec(self, code: str, timeout: float | None = TIMEOUT) -> str:
        """Runs code and returns what it printed, with plain newlines. Globals last from call to call."""
        output = bytearray()
        try:
            self.stream(code, output.extend, timeout)
        except DeviceError as error:
            raise DeviceError(self.port, error.traceback, to_text(output)) from None
        return to_text(output)

    def eval(self, expression: str, timeout: float | None = TIMEOUT) -> Any:
        """The value of an expression whose repr is a Python literal."""
        return self._literal(self.exec(f"print(repr(({expression})))", timeout))

    def call(self, expression: str, timeout: float = TIMEOUT) -> Any:
        """Like `eval`, but checksummed both ways and sent again if spoilt, so it must be safe to repeat.

        A restart of the board since the previous call is an error, even if its boot messages were lost: it may
        have been a crash in the code under test.
        """
        # Enough for one lost reply, so that code which never returns is not waited for five times.
        deadline = time.monotonic() + timeout + self._wake_timeout * 2
        for attempt in itertools.count(1):
            if not self._at_prompt:
                self.transport.interrupt(self._wake_timeout)
                self._at_prompt = True
            try:
                self._prepare_checked_call()
                return self._call_once(expression, timeout)
            except BoardResetError:
                self._has_checked_call = self._has_session_mark = False
                raise
            except LinkError as error:
                self._has_checked_call = self._at_prompt = False
                if attempt == ATTEMPTS or time.monotonic() > deadline:
                    raise LinkError(f"{error} ({attempt} tries). Check the cable and the power supply") from error
                self.retries += 1
        raise AssertionError("unreachable")

    def _prepare_checked_call(self) -> None:
        if self._has_checked_call:
            return
        patience = self.transport.link.patience
        self._exchange(CHECKED_CALL, patience)
        if not self._has_session_mark:
            self._call_once("globals().update(_session=1)", patience)
        elif not self._call_once("'_session' in globals()", patience):
            raise BoardResetError(f"{self.port}: the board restarted in mid-run")
        self._has_checked_call = self._has_session_mark = True

    def _exchange(self, code: str, timeout: float) -> bytearray:
        output = bytearray()
        try:
            self.stream(code, output.extend, timeout, text_only=True)
        except DeviceError as error:
            # Not vouched for by a checksum, so most likely the request was spoilt.
            raise LinkError(f"{self.port}: the board could not run a request: {error.exception!r}") from error
        return output

    def _call_once(self, expression: str, timeout: float) -> Any:
        request = f"{expression} #{secrets.token_hex(3)}"  # no stale reply can match
        for reply, checksum in CHECKED_REPLY.findall(self._exchange(f"_checked({request!r})", timeout)):
            if int.from_bytes(request.encode() + reply) % CHECKSUM_PRIME == int(checksum):
                succeeded, value = self._literal(to_text(reply))
                if not succeeded:
                    raise DeviceError(self.port, value)
                return value
        raise LinkError(f"{self.port}: the board's answer was garbled")

    def _literal(self, text: str) -> Any:
        try:
            return ast.literal_eval(text.strip())
        except (SyntaxError, ValueError):
            raise MicrosecpError(f"{self.port}: the answer is not a Python literal: {text[:200]!r}") from None

    def release(self) -> None:
        """Stops any command under way and returns the board to its normal prompt."""
        with suppress(LinkError, PortError):
            self.transport.link.write(b"\r\x03\x02")
        self._at_prompt = False


def to_text(data: bytes | bytearray) -> str:
    return data.decode(errors="replace").replace("\r\n", "\n")


def emulated_name(port: str) -> str | None:
    """NAME, if the port is `emu:NAME`."""
    port = port.lower()
    return port.removeprefix(EMULATED_PREFIX) if port.startswith(EMULATED_PREFIX) else None


@contextmanager
def served(port: str) -> Iterator[str]:
    """What pyserial should open: the port itself, or the pty of an emulated board, which runs meanwhile."""
    if (name := emulated_name(port)) is None:
        yield port
    else:
        from microsecp_host import emulator

        with emulator.serve(name) as board:
            yield str(board.port)


@contextmanager
def open_link(port: str | None = None, patience: float = PATIENCE) -> Iterator[Link]:
    """Opens a device path, a pyserial URL, `emu:NAME`, or by default the board that is plugged in."""
    port = discovery.find_port() if port is None else port.strip()
    with served(port) as url, closing(Link(url, port, patience=patience)) as link:
        yield link


@contextmanager
def connect(port: str | None = None, patience: float = PATIENCE) -> Iterator[Device]:
    """A freshly soft-reset Device on a port that `open_link` accepts.

    `patience` is the time in seconds that the board has for an answer that needs no computing.
    """
    with open_link(port, patience) as link:
        device = Device(link)
        try:
            device.reset()
            yield device
        finally:
            device.release()
