"""The probe's two files: its orders and its log. probe.h has the same layouts."""

import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from microsecp_host.trace.program import Program, Region

LANDMARKS = struct.Struct("=10I")
RECORD = struct.Struct("=3I")
EVENT = struct.Struct("=2H2I")
SUMMARY = struct.Struct("=Q2I")

# About a minute of work on a board. It ends a snippet that would never end.
BLOCK_LIMIT = 200_000_000

Command = IntEnum("Command", "REPLACE DUMP_RAM LIST_EVENTS", start=0)
Entry = IntEnum("Entry", "PUBLIC EVENTS STACK RAM PHASE", start=0)
Kind = IntEnum("Kind", "BLOCK READ WRITE OPERANDS", start=0)


class Order(NamedTuple):
    """REPLACE puts `data` in place of the next value that the phase declassifies. It goes after the other kinds."""

    phase: int
    command: Command
    data: bytes = b""


class Event(NamedTuple):
    kind: int
    size: int  # of the block or the access, in bytes
    pc: int
    value: int  # an access's address, a digest of a slow instruction's operands, or an LX7 block's instructions


class Public(NamedTuple):
    """A call of msecp_declassify."""

    caller: int
    data: bytes


@dataclass
class Phase:
    """What happened between two marks, and the memory at the second."""

    digest: int = 0  # of all its events
    call_stack: int = 0  # the most C stack that one call from Python took
    public: list[Public] = field(default_factory=list)
    stack: bytes = b""
    ram: bytes = b""
    ram_start: int = 0
    packed_events: bytearray = field(default_factory=bytearray)

    def events(self) -> Iterator[Event]:
        return map(Event._make, EVENT.iter_unpack(self.packed_events))


def pack_orders(program: Program, ram: Region, last_phase: int, orders: Iterable[Order]) -> bytes:
    regions = (program.symbol("msecp_declassify"), program.symbol("mp_execute_bytecode"), ram)
    landmarks = LANDMARKS.pack(
        program.symbol("gc_isenabled").start,
        program.symbol("mp_state_ctx").start,
        *(number for region in regions for number in (region.start, region.size)),
        last_phase,
        BLOCK_LIMIT,
    )
    return landmarks + b"".join(RECORD.pack(command, phase, len(data)) + data for phase, command, data in orders)


def unpack_log(log: bytes) -> list[Phase]:
    """The phases that were completed."""
    phases, phase, offset = [], Phase(), 0
    while offset + RECORD.size <= len(log):
        entry, where, size = RECORD.unpack_from(log, offset)
        offset += RECORD.size + size
        data = log[offset - size : offset]
        if entry == Entry.PUBLIC:
            phase.public.append(Public(where, data))
        elif entry == Entry.EVENTS:
            phase.packed_events += data
        elif entry == Entry.STACK:
            phase.stack = data
        elif entry == Entry.RAM:
            phase.ram_start, phase.ram = where, data
        elif len(data) == SUMMARY.size:
            phase.digest, phase.call_stack, _ = SUMMARY.unpack(data)
            phases.append(phase)
            phase = Phase()
    return phases
