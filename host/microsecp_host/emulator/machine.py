"""A Cortex-M3 or RV32 core with memory and the cycle meter, but no peripherals."""

import ctypes
import mmap
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import unicorn
from unicorn import arm_const, riscv_const

from microsecp_host.emulator.meter import Meter
from microsecp_host.errors import MicrosecpError

PAGE = 0x1000
RETURN = 0x0F00_0000  # where a called function returns to
STACK_TOP, STACK_SIZE = 0x6001_0000, 0x1_0000  # for a bare program
MARK = 0x4000_0000


class CpuError(MicrosecpError):
    """The emulated program has faulted, or has failed to end."""


@dataclass(frozen=True)
class Registers:
    pc: int
    sp: int
    link: int
    arguments: tuple[int, ...]


REGISTERS = {
    "m3": Registers(
        arm_const.UC_ARM_REG_PC,
        arm_const.UC_ARM_REG_SP,
        arm_const.UC_ARM_REG_LR,
        tuple(arm_const.UC_ARM_REG_R0 + n for n in range(4)),
    ),
    "rv32": Registers(
        riscv_const.UC_RISCV_REG_PC,
        riscv_const.UC_RISCV_REG_SP,
        riscv_const.UC_RISCV_REG_RA,
        tuple(riscv_const.UC_RISCV_REG_A0 + n for n in range(8)),
    ),
}


class Machine:
    def __init__(self, core: str) -> None:
        self.core = core
        self.registers = REGISTERS[core]
        self.thumb = int(core == "m3")  # the low bit of a code address
        if self.thumb:
            self.cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)  # UC_MODE_MCLASS would allow UMAAL
            self.cpu.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M3)
        else:
            self.cpu = unicorn.Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)
        self.cpu.ctl_set_tcg_buffer_size(64 << 20)
        self.meter = Meter(self.cpu, core)
        self.symbols: dict[str, int] = {}
        self._memories: list[mmap.mmap] = []
        self.map(RETURN, PAGE)

    def map(self, address: int, size: int, permissions: int = unicorn.UC_PROT_ALL) -> mmap.mmap:
        """Adds memory, and returns it. Writing code to it directly needs `cpu.ctl_remove_cache` afterwards."""
        memory = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
        pointer = ctypes.addressof(ctypes.c_char.from_buffer(memory))
        self.cpu.mem_map_ptr(address, size, permissions, pointer)
        if permissions & unicorn.UC_PROT_EXEC:
            self.meter.add_code(address, size, pointer)
        self._memories.append(memory)
        return memory

    def map_device(
        self, address: int, size: int, read: Callable[[int], int], write: Callable[[int, int], None]
    ) -> None:
        """Adds registers. The functions are given an offset from `address`."""
        self.cpu.mmio_map(
            address,
            size,
            lambda _cpu, offset, _size, _data: read(offset) & 0xFFFF_FFFF,
            None,
            lambda _cpu, offset, _size, value, _data: write(offset, value),
            None,
        )

    def get(self, register: int) -> int:
        value: int = self.cpu.reg_read(register)
        return value

    def load(self, elf: Path) -> None:
        """Maps a bare program at its addresses, gives it a stack, and reads its symbols."""
        from elftools.elf.elffile import ELFFile  # slow to import, and a board does without
        from elftools.elf.sections import SymbolTableSection

        with elf.open("rb") as file:
            program = ELFFile(file)
            segments = [(s["p_vaddr"], s["p_memsz"], s.data()) for s in program.iter_segments("PT_LOAD")]
            table = program.get_section_by_name(".symtab")
            if isinstance(table, SymbolTableSection):
                self.symbols |= {symbol.name: symbol["st_value"] for symbol in table.iter_symbols()}
        ranges: list[list[int]] = []
        for address, size, _ in sorted(segments):
            start, end = address // PAGE * PAGE, (address + size) // PAGE * PAGE + PAGE
            if ranges and start <= ranges[-1][1]:
                ranges[-1][1] = max(end, ranges[-1][1])
            else:
                ranges.append([start, end])
        for start, end in ranges:
            self.map(start, end - start)
        for address, _, data in segments:
            self.cpu.mem_write(address, data)
        self.map(STACK_TOP - STACK_SIZE, STACK_SIZE, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)
        self.cpu.reg_write(self.registers.sp, STACK_TOP)
        if not self.thumb:
            self.cpu.reg_write(riscv_const.UC_RISCV_REG_GP, self.symbols.get("__global_pointer$", 0))

    def run(self, address: int, cycles: int | None = None) -> None:
        """Runs from an address until the code returns or sleeps, a hook stops it, or the cycles are used up."""
        self.meter.allow(cycles)
        try:
            self.cpu.emu_start(address | self.thumb, RETURN)
        except unicorn.UcError as error:
            raise CpuError(f"the emulated CPU faulted near {self.get(self.registers.pc):#x}: {error}") from error
        finally:
            self.meter.allow(None)

    def prepare_call(self, *arguments: int) -> None:
        for register, value in zip(self.registers.arguments[: len(arguments)], arguments, strict=True):
            self.cpu.reg_write(register, value)
        self.cpu.reg_write(self.registers.link, RETURN | self.thumb)

    def call(self, function: str | int, *arguments: int, cycles: int | None = 10**10) -> int:
        """Calls a function by its name or address, and returns its result."""
        self.prepare_call(*arguments)
        self.run(self.symbols[function] if isinstance(function, str) else function, cycles)
        if self.get(self.registers.pc) != RETURN:
            raise CpuError(f"the emulated function {function} did not return")
        return self.get(self.registers.arguments[0])


@dataclass(frozen=True)
class Span:
    instructions: int
    cycles: int


def measure_spans(core: str, elf: Path) -> dict[str, Span]:
    """Runs a bare program's `main`, which must return 0, and prices each span that it marks.

    A span starts when the program stores the address of its name at MARK, and ends at the next store there.
    """
    machine = Machine(core)
    machine.load(elf)
    spans: dict[str, Span] = {}
    started: dict[str, Span] = {}

    def mark(_offset: int, name: int) -> None:
        now = Span(machine.meter.instructions, machine.meter.cycles)
        if started:
            ended, start = started.popitem()
            spans[ended] = Span(now.instructions - start.instructions, now.cycles - start.cycles)
        if name:
            started[bytes(machine.cpu.mem_read(name, 40)).partition(b"\0")[0].decode()] = now

    machine.map_device(MARK, PAGE, lambda _offset: 0, mark)
    if status := machine.call("main"):
        raise CpuError(f"main returned {status}: the measured program failed its own check")
    return spans
