"""Takes a merged ESP32 image apart, by the formats in ESP-IDF's esp_app_format.h and esp_flash_partitions.h."""

import hashlib
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import xor

TABLE_OFFSET = 0x8000
TABLE_SIZE = 0xC00
PROGRAM_MAGIC = 0xE9
DESCRIPTION_MAGIC = 0xABCD5432
# magic, segments, chip ID, least and greatest revision, whether a SHA-256 follows
HEADER = struct.Struct("<BB10xHxHH4xB")
SEGMENT = struct.Struct("<4xI")
DESCRIPTION = struct.Struct("<I140x32s")  # magic, the SHA-256 of the ELF
PARTITION = struct.Struct("<2sBBII16s4x")
APP, DATA = 0, 1
OTA_CHOICE, NVS = 0, 2  # subtypes of DATA
FILE_SYSTEMS = (0x81, 0x82, 0x83)  # FAT, SPIFFS and littlefs


@dataclass(frozen=True)
class Program:
    """The bootloader or an application."""

    chip_id: int
    revisions: range  # in hundredths: 301 is v3.1
    firmware: str | None


@dataclass(frozen=True)
class Partition:
    name: str
    type: int
    subtype: int
    offset: int
    size: int

    @property
    def holds_files(self) -> bool:
        return self.type == DATA and (self.name in ("vfs", "ffat") or self.subtype in FILE_SYSTEMS)


@dataclass(frozen=True)
class MergedImage:
    programs: Sequence[Program]  # the bootloader, then the applications
    partitions: Sequence[Partition]
    regions: dict[int, bytes]  # by address: all but the filler, which would wipe the board's settings
    replaces: Sequence[str]  # the partitions of user data for which the image has contents of its own


def parse_program(data: bytes, what: str) -> Program:
    try:
        magic, segments, chip_id, least, greatest, hashed = HEADER.unpack_from(data)
        if magic != PROGRAM_MAGIC:
            raise ValueError(f"it has no {what} where one belongs")
        end, checksum = HEADER.size, 0xEF
        for _ in range(segments):
            start = end + SEGMENT.size
            end = start + SEGMENT.unpack_from(data, end)[0]
            checksum = reduce(xor, data[start:end], checksum)
        end += 16 - end % 16  # the checksum is the last byte of the padding
        stored, digest = struct.unpack_from("B32s" if hashed else "B0s", data, end - 1)
    except struct.error:
        raise ValueError(f"it is truncated within its {what}") from None
    if stored != checksum or (hashed and digest != hashlib.sha256(data[:end]).digest()):
        raise ValueError(f"its {what} is damaged: the checksum is wrong")
    described = data[HEADER.size + SEGMENT.size :][: DESCRIPTION.size].ljust(DESCRIPTION.size)
    magic, elf_hash = DESCRIPTION.unpack(described)
    revisions = range(least, (greatest or 0xFFFF) + 1)
    return Program(chip_id, revisions, elf_hash.hex() if magic == DESCRIPTION_MAGIC else None)


def parse_partitions(table: bytes) -> list[Partition]:
    """The entries of a partition table: none, if the flash is blank there."""
    partitions = []
    for start in range(0, len(table) - PARTITION.size + 1, PARTITION.size):
        magic, kind, subtype, offset, size, name = PARTITION.unpack_from(table, start)
        if magic == b"\xeb\xeb" and table[start + 16 : start + 32] != hashlib.md5(table[:start]).digest():
            raise ValueError("its partition table is damaged: the checksum is wrong")
        if magic != b"\xaa\x50":
            break
        partitions.append(Partition(name.rstrip(b"\0").decode(errors="replace"), kind, subtype, offset, size))
    return partitions


def file_areas(partitions: Sequence[Partition]) -> set[tuple[int, int | None]]:
    """The offset and size of each place for files. With no such partition, MicroPython takes the rest of flash."""
    areas: set[tuple[int, int | None]] = {(p.offset, p.size) for p in partitions if p.holds_files}
    if partitions and not any(p.name in ("vfs", "ffat") for p in partitions):
        areas.add((max(p.offset + p.size for p in partitions), None))
    return areas


def first_chip_id(data: bytes) -> int | None:
    """The chip that the image's first program is for."""
    header = data.lstrip(b"\xff")[: HEADER.size]
    return HEADER.unpack(header)[2] if len(header) == HEADER.size and header[0] == PROGRAM_MAGIC else None


def parse(data: bytes, offset: int) -> MergedImage:
    """Splits an image whose bootloader belongs at `offset`. Raises ValueError if it is not whole."""
    # `esptool merge-bin` pads an image from address 0, and MicroPython's build does not.
    flash = data if data.startswith(b"\xff" * offset) else b"\xff" * offset + data
    first = parse_program(flash[offset:], "bootloader")
    if first.firmware:
        raise ValueError("it is an application alone, without the bootloader and the partition table")
    table = flash[TABLE_OFFSET : TABLE_OFFSET + TABLE_SIZE]
    if len(table) < TABLE_SIZE:
        raise ValueError("it is truncated before the end of its partition table")
    partitions = parse_partitions(table)
    apps = sorted((partition for partition in partitions if partition.type == APP), key=lambda app: app.offset)
    if not apps:
        raise ValueError(f"it has no partition table with an application at {TABLE_OFFSET:#x}")
    programs, regions, replaces = [first], {offset: flash[offset:TABLE_OFFSET], TABLE_OFFSET: table}, []
    end = max(partition.offset + partition.size for partition in partitions)
    for partition in (*partitions, Partition("vfs", DATA, FILE_SYSTEMS[0], end, len(flash))):
        contents = flash[partition.offset : partition.offset + partition.size]
        filled = bool(contents.strip(b"\xff"))
        if partition.type == APP and (filled or partition == apps[0]):
            programs.append(parse_program(contents, "application"))
        elif filled and (partition.holds_files or (partition.type, partition.subtype) == (DATA, NVS)):
            replaces.append(partition.name)
        # A blank OTA choice makes the chip boot the first application, which is the one written.
        if filled or (contents and (partition.type, partition.subtype) == (DATA, OTA_CHOICE)):
            regions[partition.offset] = contents
    return MergedImage(programs, partitions, regions, replaces)
