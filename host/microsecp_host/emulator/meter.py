"""The cycle meter. It prices every block that a CPU runs, in C, so that emulation keeps its speed."""

import ctypes
import functools
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, c_bool, c_char_p, c_size_t, c_uint32, c_uint64, c_void_p
from dataclasses import dataclass
from pathlib import Path

import unicorn
from unicorn.unicorn_py3.unicorn import uclib

from microsecp_host.build import build_library

TAKEN_BRANCH = 2  # cycles
EIGHTHS = 8  # the unit of meter.c
NEVER = 2**64 - 1


class _Block(ctypes.Structure):
    pass


_Block._fields_ = (
    ("next_in_bucket", c_void_p),
    ("older", POINTER(_Block)),
    *((name, c_uint64) for name in ("runs", "jumps")),
    *((name, c_uint32) for name in ("address", "size", "cost", "instructions")),
)


class _Region(ctypes.Structure):
    _fields_ = (("address", c_uint32), ("size", c_uint32), ("memory", c_void_p))


class _State(ctypes.Structure):
    _fields_ = (
        *((name, c_uint64) for name in ("cost", "instructions", "deadline")),
        ("fall_through", c_uint32),
        *((name, c_bool) for name in ("thumb", "stopped", "lost")),
        ("stop", c_void_p),
        ("newest", POINTER(_Block)),
        ("regions", _Region * 8),
        ("buckets", c_void_p * (1 << 15)),
    )


@dataclass(frozen=True)
class Block:
    """A run of instructions that has no branch before its end."""

    address: int
    size: int
    runs: int
    instructions: int  # over all runs, as are the cycles
    cycles: float


@functools.cache
def library() -> ctypes.CDLL:
    meter = ctypes.CDLL(str(build_library([Path(__file__).with_name("meter.c")])))
    meter.meter_price.argtypes = (c_bool, c_char_p, c_uint32, c_uint32, POINTER(c_uint32))
    return meter


def price(core: str, code: bytes, address: int) -> float:
    """The cycles of one block, without TAKEN_BRANCH."""
    eighths: int = library().meter_price(core == "m3", code, len(code), address, c_uint32())
    return eighths / EIGHTHS


class Meter:
    def __init__(self, cpu: unicorn.Uc, core: str) -> None:
        stop = ctypes.cast(uclib.uc_emu_stop, c_void_p)
        self._state = _State(deadline=NEVER, thumb=core == "m3", stop=stop)
        self._regions = 0
        state = ctypes.byref(self._state)
        weakref.finalize(self, library().meter_forget, state)
        # Unicorn's Python binding takes only Python hooks, so this goes to the library beneath it.
        hook = ctypes.cast(library().meter_on_block, c_void_p)
        everywhere = (c_uint64(1), c_uint64(0))
        status = uclib.uc_hook_add(cpu._uch, ctypes.byref(c_size_t()), unicorn.UC_HOOK_BLOCK, hook, state, *everywhere)
        if status:
            raise unicorn.UcError(status)

    def add_code(self, address: int, size: int, memory: int) -> None:
        """Tells the meter where in this process a range of the CPU's code is."""
        self._state.regions[self._regions] = _Region(address, size, memory)
        self._regions += 1

    @property
    def cycles(self) -> int:
        if self._state.lost:
            raise RuntimeError("the CPU ran code that was not mapped by Machine.map")
        return int(self._state.cost) // EIGHTHS

    @property
    def instructions(self) -> int:
        return int(self._state.instructions)

    def allow(self, cycles: int | None) -> None:
        """Stops the CPU at the first block that starts this many cycles from now, or later."""
        if cycles is not None:
            self._state.stopped = False
        self._state.deadline = NEVER if cycles is None else self._state.cost + cycles * EIGHTHS

    @property
    def expired(self) -> bool:
        """Whether the CPU has stopped for that reason."""
        return bool(self._state.stopped)

    @contextmanager
    def uncharged(self) -> Iterator[None]:
        """Takes back whatever runs meanwhile, so that a count does not depend on when interrupts came."""
        state = self._state
        saved = state.cost, state.instructions, state.fall_through
        try:
            yield
        finally:
            state.cost, state.instructions, state.fall_through = saved

    def blocks(self) -> list[Block]:
        """Every block that has run since `forget_blocks`, interrupt handlers included."""
        found = []
        pointer = self._state.newest
        while pointer:
            b = pointer.contents
            cycles = b.runs * b.cost / EIGHTHS + b.jumps * TAKEN_BRANCH
            found.append(Block(b.address, b.size, b.runs, b.runs * b.instructions, cycles))
            pointer = b.older
        return found

    def forget_blocks(self) -> None:
        library().meter_forget(ctypes.byref(self._state))
