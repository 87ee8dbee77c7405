"""A session on the Cortex-M3 or RV32. It boots once, and each run starts from a snapshot, with no interrupts."""

import ctypes
import functools
import os
from collections.abc import Sequence
from ctypes import c_char_p, c_int, c_uint32, c_void_p
from pathlib import Path
from typing import Any

import unicorn
from unicorn import arm_const, riscv_const
from unicorn.unicorn_py3.unicorn import uclib

from microsecp_host import emulator
from microsecp_host.build import build_library
from microsecp_host.emulator.machine import CpuError
from microsecp_host.errors import MicrosecpError
from microsecp_host.trace.program import Program, Region

REGISTER_IDS = {
    "m3": [getattr(arm_const, f"UC_ARM_REG_R{number}") for number in range(16)],
    "rv32": [getattr(riscv_const, f"UC_RISCV_REG_X{number}") for number in range(32)],
}
CALLS = ("uc_mem_read", "uc_mem_write", "uc_reg_read", "uc_emu_stop")
BOOT_SECONDS = 20  # of the board's own time


class _Hooks(ctypes.Structure):
    """`hooks` in unicorn_probe.c."""

    _fields_ = (
        ("cpu", c_void_p),
        ("calls", c_void_p * len(CALLS)),
        ("decode", c_void_p),
        ("code", c_char_p),
        ("code_range", c_uint32 * 2),
        ("register_ids", c_int * 32),
        ("probe", c_void_p),
        ("effects", c_void_p),
    )


@functools.cache
def library() -> ctypes.CDLL:
    return ctypes.CDLL(str(build_library([Path(__file__).with_name(name) for name in ("unicorn_probe.c", "decode.c")])))


def decoder(core: str) -> Any:
    """The function of decode.h for that core."""
    return library().decode_thumb if core == "m3" else library().decode_riscv


class UnicornSession:
    def __init__(self, program: Program, board: str, pieces: Sequence[str]) -> None:
        self._board = emulator.create(board, program.binary())
        self._cpu = self._board.cpu
        self.ram = Region(self._board.ram_range.start, len(self._board.ram_range))
        if program.symbol("mp_state_ctx").start not in self.ram:
            raise MicrosecpError(
                f"{program.path} is not an image for emu:{board}; from any other build, give the core's object files"
            )
        self._mark = program.symbol("gc_isenabled").start
        self._type(pieces)
        self._registers = self._cpu.context_save()
        self._memory = bytes(self._cpu.mem_read(self.ram.start, self.ram.size))
        self._attach(program)

    def _type(self, pieces: Sequence[str]) -> None:
        """Runs the pieces at the raw REPL, up to the last one's first mark."""
        board = self._board
        board.run_until(b">>> ", BOOT_SECONDS)
        board.input += b"\x01"
        board.run_until(b"\r\n>", BOOT_SECONDS)
        for piece in pieces[:-1]:
            board.input += piece.encode() + b"\x04"
            if (reply := board.run_until(b"\x04>", BOOT_SECONDS)) != b"OK\x04\x04>":
                raise MicrosecpError(f"the image refused this code:\n{piece}\n{reply[3:-2].decode(errors='replace')}")

        def at_mark(*_: object) -> None:
            board.output += b"\0"
            self._cpu.emu_stop()

        hook = self._cpu.hook_add(unicorn.UC_HOOK_CODE, at_mark, begin=self._mark, end=self._mark)
        board.input += pieces[-1].encode() + b"\x04"
        board.run_until(b"\0", BOOT_SECONDS)
        self._cpu.hook_del(hook)

    def _attach(self, program: Program) -> None:
        flash = program.extent(writable=False)
        self._hooks = _Hooks(
            self._cpu._uch,
            tuple(ctypes.cast(getattr(uclib, name), c_void_p) for name in CALLS),
            ctypes.cast(decoder(program.core), c_void_p),
            program.flash + bytes(2),  # the hook reads a whole word at the last instruction
            (flash.start, flash.size),
            tuple(REGISTER_IDS[program.core]),
        )
        for kind, function in (
            (unicorn.UC_HOOK_BLOCK, library().on_block),
            (unicorn.UC_HOOK_CODE, library().on_instruction),
        ):
            callback, state = ctypes.cast(function, c_void_p), ctypes.byref(self._hooks)
            everywhere = (ctypes.c_uint64(1), ctypes.c_uint64(0))
            uclib.uc_hook_add(self._cpu._uch, ctypes.byref(ctypes.c_size_t()), kind, callback, state, *everywhere)
        self._cpu.ctl_flush_tb()  # hooks are compiled into the translated code

    def resume(self, orders: Path, log: Path) -> str:
        self._cpu.mem_write(self.ram.start, self._memory)
        self._cpu.context_restore(self._registers)
        self._board.output.clear()
        library().hooks_start(ctypes.byref(self._hooks), os.fsencode(orders), os.fsencode(log))
        try:
            self._board.machine.run(self._mark)
        except CpuError as error:
            return str(error)
        finally:
            library().hooks_finish(ctypes.byref(self._hooks))
        return self._board.output.decode(errors="replace")
