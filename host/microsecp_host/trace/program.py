"""What an ELF file says about addresses: symbols, sections and source lines."""

import bisect
import shutil
import struct
import tempfile
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from microsecp_host.build.images import write_binary
from microsecp_host.errors import MicrosecpError

CORE_OF_MACHINE = {"EM_ARM": "m3", "EM_RISCV": "rv32", "EM_XTENSA": "lx7"}
FLASH_REACH = 4 << 20  # on every emulated board, RAM is further than this from the code
OBJECT, FUNCTION = 1, 2  # types of symbol


@dataclass(frozen=True, order=True)
class Region:
    start: int
    size: int
    name: str = ""

    @property
    def end(self) -> int:
        return self.start + self.size

    def __contains__(self, address: int) -> bool:
        return self.start <= address < self.end


class Source(NamedTuple):
    address: int
    line: str = ""
    unit: PurePosixPath = PurePosixPath()


class Program:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.elf = ELFFile(BytesIO(path.read_bytes()))
            table = self.elf.get_section_by_name(".symtab")
        except ELFError as error:
            raise MicrosecpError(f"{path} is not an ELF file: {error}") from None
        if self.elf["e_machine"] not in CORE_OF_MACHINE or self.elf.elfclass != 32:
            raise MicrosecpError(f"{path} is not for a Cortex-M3, RV32 or Xtensa core")
        if not isinstance(table, SymbolTableSection):
            raise MicrosecpError(f"{path} has been stripped of its symbols")
        self.core = CORE_OF_MACHINE[self.elf["e_machine"]]
        self.is_object: bool = self.elf["e_type"] == "ET_REL"
        # pyelftools takes a second over an image's symbols, and struct a few milliseconds.
        names = self.elf.get_section(table["sh_link"]).data()
        self.symbols = sorted(
            # Bit 0 of a function's address means Thumb.
            Region(value & ~(info % 16 == FUNCTION), size, names[name : names.index(0, name)].decode(errors="replace"))
            for name, value, size, info in struct.iter_unpack("<3IB3x", table.data())
            if info % 16 in (OBJECT, FUNCTION)
        )
        self._starts = [symbol.start for symbol in self.symbols]

    def symbol(self, name: str) -> Region:
        for symbol in self.symbols:
            if symbol.name == name:
                return symbol
        raise MicrosecpError(f"{self.path} has no symbol {name}: it must hold MicroPython and microsecp, without LTO")

    def name_at(self, address: int) -> str:
        index = bisect.bisect_right(self._starts, address) - 1
        if index >= 0 and (address in self.symbols[index] or self.symbols[index].size == 0):
            return self.symbols[index].name
        return "(unnamed)"

    def sections(self, *names: str) -> list[Region]:
        return [Region(s["sh_addr"], s["sh_size"], s.name) for s in self.elf.iter_sections() if s.name in names]

    def extent(self, *, writable: bool) -> Region:
        """From the first to the last section that is loaded, in RAM or else in flash."""
        # The flags cannot tell: one input section that is marked writable marks all of .rodata so.
        loaded = [s for s in self.elf.iter_sections() if s["sh_flags"] & SH_FLAGS.SHF_ALLOC and s["sh_size"]]
        code = max(loaded, key=lambda s: s["sh_size"] * bool(s["sh_flags"] & SH_FLAGS.SHF_EXECINSTR))["sh_addr"]
        sections = [section for section in loaded if (abs(section["sh_addr"] - code) > FLASH_REACH) == writable]
        start = min(section["sh_addr"] for section in sections)
        return Region(start, max(section["sh_addr"] + section["sh_size"] for section in sections) - start)

    @cached_property
    def flash(self) -> bytes:
        """The contents of `extent(writable=False)`."""
        extent = self.extent(writable=False)
        contents = bytearray(extent.size)
        for section in self.elf.iter_sections("SHT_PROGBITS"):
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC and section["sh_addr"] in extent:
                offset = section["sh_addr"] - extent.start
                contents[offset : offset + section["sh_size"]] = section.data()
        return bytes(contents)

    def binary(self) -> bytes:
        """The image as it lies in flash."""
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(shutil.copy(self.path, Path(folder, "image.elf")))
            write_binary(copy)
            return copy.with_suffix(".bin").read_bytes()

    def describe(self, address: int) -> str:
        """The function, and its source line if the file has debugging information."""
        return f"{self.name_at(address)} ({self._source_at(address).line or hex(address)})"

    def unit_at(self, address: int) -> PurePosixPath:
        """The file that was compiled to give this code. It is empty where there is no debugging information."""
        return self._source_at(address).unit

    @cached_property
    def _sources(self) -> list[Source]:
        """Where each source line's code starts, and an empty row where a run of code ends."""
        if not self.elf.has_dwarf_info(strict=True):
            return []
        dwarf: Any = self.elf.get_dwarf_info()
        flash = self.extent(writable=False)
        rows = []
        for unit in dwarf.iter_CUs():
            table = dwarf.line_program_for_CU(unit)
            if table is None:
                continue
            path = PurePosixPath(unit.get_top_DIE().get_full_path())
            files = [PurePosixPath(entry.name.decode()).name for entry in table["file_entry"]]
            first_file = 0 if table["version"] >= 5 else 1
            for state in (entry.state for entry in table.get_entries() if entry.state):
                if state.address in flash:  # the linker leaves the rows of discarded code behind
                    line = f"{files[state.file - first_file]}:{state.line}"
                    rows.append(Source(state.address) if state.end_sequence else Source(state.address, line, path))
        return sorted(rows, key=lambda row: (row.address, bool(row.line)))

    def _source_at(self, address: int) -> Source:
        index = bisect.bisect_right(self._sources, address, key=lambda row: row.address) - 1
        return self._sources[index] if index >= 0 else Source(address)
