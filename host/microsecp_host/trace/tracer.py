"""Loads snippets into an image once, and then runs any of them again and again from the very same state."""

import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from microsecp_host.errors import MicrosecpError
from microsecp_host.trace.program import Program, Region
from microsecp_host.trace.records import Command, Order, Phase, pack_orders, unpack_log

PRELUDE = """\
import gc, microsecp
from microsecp import *
from _microsecp import declassify
snippets = []
def clear(buffer):
 for i in range(len(buffer)):
  buffer[i] = 0
"""

SNIPPET = """\
def snippet(secret):
 result = b""
{}
 yield
{}
 yield
{}
 yield result
snippets.append(snippet)
"""

# Every request passes five marks, whatever is raised. The probe fills the buffers that are declassified first.
# The collector stays off while a snippet runs: it would branch on every word of the heap, and recycle the evidence.
SERVER = """\
def serve(mark):
 request = bytearray(3)
 while True:
  gc.collect()
  mark()
  declassify(request)
  secret = declassify(bytearray(request[1] * 256 + request[2]))
  steps = snippets[request[0]](secret)
  error = result = None
  for step in range(3):
   mark()
   try:
    result = error or next(steps)
   except Exception as raised:
    error = raised
   gc.disable()
  clear(secret)
  mark()
  gc.enable()
  declassify(repr(error).encode())
  declassify(result if isinstance(result, (bytes, bytearray)) else b"")
serve(gc.isenabled)
"""
PHASES_PER_RUN = 5


@dataclass(frozen=True)
class Snippet:
    """Three pieces of MicroPython that share their variables.

    They see `secret`, `clear(buffer)`, `declassify` and the public names of `microsecp`.
    """

    name: str
    run: str
    setup: str = ""
    cleanup: str = ""

    def parts(self) -> tuple[str, str, str]:
        return self.setup, self.run, self.cleanup

    def source(self) -> str:
        return SNIPPET.format(*(textwrap.indent(textwrap.dedent(code), " ") for code in self.parts()))


class Run(NamedTuple):
    request: Phase
    setup: Phase
    run: Phase
    cleanup: Phase
    report: Phase

    @property
    def error(self) -> str | None:
        """The exception that the snippet raised."""
        text = self.report.public[0].data.decode(errors="replace")
        return None if text == "None" else text

    @property
    def result(self) -> bytes:
        """What the snippet left in its variable `result`, if that is bytes."""
        return b"".join(public.data for public in self.report.public[1:])

    @property
    def shown(self) -> list[bytes]:
        """The buffers that the cleanup handed to Python's `declassify`."""
        binding = self.request.public[0].caller
        return [public.data for public in self.cleanup.public if public.caller == binding]


@dataclass(frozen=True)
class Request:
    snippet: Snippet
    secret: bytes = b""
    replay: Run | None = None  # whatever the snippet declassifies is replaced by what this run declassified
    list_events: bool = False  # of the run phase
    dump_ram: bool = False  # after the cleanup


class Session(Protocol):
    """An image that has been typed into, up to its first mark."""

    ram: Region

    def resume(self, orders: Path, log: Path) -> str:
        """Runs from the first mark until the probe stops it. Returns anything that explains an early end."""


class Tracer:
    def __init__(self, program: Program, board: str, snippets: Sequence[Snippet], helpers: str = "") -> None:
        self.program = program
        self.snippets = list(snippets)
        # The raw REPL takes one piece at a time, so that a small heap can compile them all.
        pieces = [PRELUDE + helpers, *(snippet.source() for snippet in snippets), SERVER]
        self.script = "".join(pieces).encode()
        self.session: Session
        if program.core == "lx7":
            from microsecp_host.trace.qemu_session import QemuSession

            self.session = QemuSession(program, pieces)
        else:
            from microsecp_host.trace.unicorn_session import UnicornSession

            self.session = UnicornSession(program, board, pieces)

    def run(self, requests: Sequence[Request]) -> list[Run]:
        """Serves the requests one after the other, starting from the state after loading."""
        orders = [order for position, request in enumerate(requests) for order in self._orders(position, request)]
        phase_count = PHASES_PER_RUN * len(requests)
        with tempfile.TemporaryDirectory(prefix="microsecp-trace-") as folder:
            orders_file, log_file = Path(folder, "orders"), Path(folder, "log")
            orders_file.write_bytes(pack_orders(self.program, self.session.ram, phase_count, orders))
            remarks = self.session.resume(orders_file, log_file)
            phases = unpack_log(log_file.read_bytes())
        if len(phases) < phase_count:
            name = requests[len(phases) // PHASES_PER_RUN].snippet.name
            raise MicrosecpError(f"{self.program.path} crashed or never finished in {name}: {remarks}")
        return [Run(*phases[at : at + PHASES_PER_RUN]) for at in range(0, phase_count, PHASES_PER_RUN)]

    def _orders(self, position: int, request: Request) -> Iterator[Order]:
        first = PHASES_PER_RUN * position + 1
        header = bytes([self.snippets.index(request.snippet)]) + len(request.secret).to_bytes(2, "big")
        yield Order(first, Command.REPLACE, header)
        yield Order(first, Command.REPLACE, request.secret)
        for phase, name in enumerate(("setup", "run", "cleanup"), first + 1):
            if name == "run" and request.list_events:
                yield Order(phase, Command.LIST_EVENTS)
            if name == "cleanup" and request.dump_ram:
                yield Order(phase, Command.DUMP_RAM)
            if request.replay:
                yield from (Order(phase, Command.REPLACE, data) for _, data in getattr(request.replay, name).public)
