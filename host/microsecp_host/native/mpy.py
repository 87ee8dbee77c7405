"""Turns a linked program into a native .mpy file.

MicroPython's own mpy_ld.py links object files itself: it keeps unused code, and knows only GCC's relocations. Here a
real linker links the module twice, with every region at another address. The words that differ are the relocations, and
any other difference shows code that cannot be moved.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from elftools.elf.elffile import ELFFile

from microsecp_host.build.cache import BuildError
from microsecp_host.native.architectures import MPY_VERSION, Architecture

QSTR_PREFIX = "msecp_qstr_"  # each interned string is a 16-bit symbol, so that the linker drops the unused ones
SMALL_INT_BITS = 31
VIPER_CODE = 2
HAS_RELOCATIONS, HAS_CONSTANTS, HAS_VARIABLES = 0x10, 0x20, 0x40
END_OF_RELOCATIONS = 0xFF


class Region(IntEnum):
    """What an address can point into, by the loader's code for it."""

    TEXT = 0
    RODATA = 2
    BSS = 4
    QSTRS = 6
    FUNCTIONS = 8


Layout = Mapping[Region, int]

# No region moves by the sum or difference of what two others do, so a distance is never taken for an address.
REGION_SIZE = 1 << 20
FIRST: Layout = {region: (index + 1) << 27 for index, region in enumerate(Region)}
SECOND: Layout = {region: FIRST[region] + 3**index * REGION_SIZE for index, region in enumerate(Region)}


@dataclass(frozen=True)
class Linked:
    text: bytes
    rodata: bytes
    bss_size: int
    qstrs: tuple[str, ...]

    @property
    def memory(self) -> int:
        """The bytes of RAM that the code, the constants and the variables take."""
        return len(self.text) + len(self.rodata) + self.bss_size


def read(path: Path) -> Linked:
    with path.open("rb") as file:
        elf = ELFFile(file)
        sections = {section.name: section for section in elf.iter_sections()}
        qstrs = sorted(
            (symbol["st_value"], symbol.name.removeprefix(QSTR_PREFIX))
            for symbol in sections[".symtab"].iter_symbols()  # type: ignore[attr-defined]
            if symbol.name.startswith(QSTR_PREFIX)
        )
        text, rodata, bss = (sections[n].data() if n in sections else b"" for n in (".text", ".rodata", ".bss"))
    if any(address != qstrs[0][0] + 2 * index for index, (address, _) in enumerate(qstrs)):
        raise BuildError(f"the interned strings in {path} do not form a table")
    return Linked(text, rodata, len(bss), tuple(name for _, name in qstrs))


def relocate(first: bytes, second: bytes, word_size: int) -> tuple[bytes, dict[int, Region]]:
    """The bytes with each address made relative to its region, and the region for the index of each such word."""
    if len(first) != len(second):
        raise BuildError("the native module's size depends on its address")
    moves = {SECOND[region] - FIRST[region]: region for region in Region}
    result, relocations = bytearray(first), {}
    for start in range(0, len(first), word_size):
        word = slice(start, start + word_size)
        before, after = (int.from_bytes(data[word], "little") for data in (first, second))
        if before == after:
            continue
        region = moves.get(after - before)
        if region is None or abs(before - FIRST[region]) >= REGION_SIZE:
            raise BuildError(
                f"the native module cannot be moved: the word at offset {start:#x} depends on an address without being "
                "one. Look for a `static` variable, or for assembly with an address inside an instruction"
            )
        result[word] = ((before - FIRST[region]) % 256**word_size).to_bytes(word_size, "little")
        relocations[start // word_size] = region
    return bytes(result), relocations


def _number(value: int) -> bytes:
    """Big-endian groups of seven bits, with the top bit set in all but the last."""
    groups = [value >> shift & 0x7F for shift in reversed(range(0, max(1, value.bit_length()), 7))]
    return bytes([*(group | 0x80 for group in groups[:-1]), groups[-1]])


def _qstr(name: str) -> bytes:
    return _number(len(name) << 1) + name.encode("ascii") + b"\0"


def _relocation_codes(relocations: Sequence[Mapping[int, Region]]) -> Iterator[bytes]:
    """For the code and then the constants. Each says where it applies, unless that is the next word."""
    for part, words in enumerate(relocations):
        for index, region in words.items():
            yield bytes([region << 1]) if index - 1 in words else bytes([region << 1 | 1]) + _number(index << 1 | part)


def pack(name: str, architecture: Architecture, first: Linked, second: Linked) -> bytes:
    """The .mpy file, from the module as it links at FIRST and at SECOND."""
    text, in_text = relocate(first.text, second.text, architecture.word_size)
    rodata, in_rodata = relocate(first.rodata, second.rodata, architecture.word_size)
    major, minor = MPY_VERSION
    qstrs = [f"{name}.mpy", *first.qstrs]
    return b"".join(
        [
            b"M" + bytes([major, architecture.number << 2 | minor, SMALL_INT_BITS]),
            _number(len(qstrs)),
            _number(0),  # constant objects
            *map(_qstr, qstrs),
            _number(len(text) << 3 | VIPER_CODE),
            text,
            _number(HAS_RELOCATIONS | HAS_CONSTANTS | HAS_VARIABLES),
            _number(len(rodata)),
            _number(first.bss_size),
            rodata,
            *_relocation_codes([in_text, in_rodata]),
            bytes([END_OF_RELOCATIONS]),
        ]
    )
