"""The supported boards. Every command reads these records, so a new board starts as one more of them."""

from dataclasses import dataclass
from typing import Literal

from microsecp_host.errors import MicrosecpError

KB = 1024
MHZ = 1_000_000


@dataclass(frozen=True)
class Board:
    name: str
    chip: str
    family: Literal["stm32", "esp32", "emu"]  # the folder under ports/
    core: Literal["m3", "rv32", "lx7"]
    clock_hz: int
    emulator: str  # the emulated board that runs this board's code
    profile: Literal["fast", "small"] = "fast"
    flash_offset: int = 0  # the address at which the image is written
    flash_size: int | None = None  # None where it differs from module to module
    ram_size: int | None = None
    files_size: int = 0  # the top of flash, which the file system keeps
    page_size: int | None = None  # the unit of erasing
    chip_id: int | None = None  # what the ROM bootloader calls the chip


BOARDS = {
    board.name: board
    for board in (
        Board(
            "stm32f103ze",
            chip="STM32F103",
            family="stm32",
            core="m3",
            clock_hz=72 * MHZ,
            emulator="stm32f103ze",
            flash_offset=0x0800_0000,
            flash_size=512 * KB,
            ram_size=64 * KB,
            files_size=64 * KB,
            page_size=2 * KB,
            chip_id=0x414,
        ),
        Board(
            "stm32f103cb",
            chip="STM32F103",
            family="stm32",
            core="m3",
            clock_hz=72 * MHZ,
            emulator="stm32f103cb",
            profile="small",
            flash_offset=0x0800_0000,
            flash_size=128 * KB,
            ram_size=20 * KB,
            page_size=1 * KB,
            chip_id=0x410,
        ),
        Board("esp32s3", chip="ESP32-S3", family="esp32", core="lx7", clock_hz=240 * MHZ, emulator="lx7", chip_id=9),
        Board("esp32c6", chip="ESP32-C6", family="esp32", core="rv32", clock_hz=160 * MHZ, emulator="rv32", chip_id=13),
        Board(
            "esp32p4",
            chip="ESP32-P4",
            family="esp32",
            core="rv32",
            clock_hz=360 * MHZ,
            emulator="rv32",
            flash_offset=0x2000,
            chip_id=18,
        ),
        Board("rv32", chip="bare RV32IMAC core", family="emu", core="rv32", clock_hz=160 * MHZ, emulator="rv32"),
        Board("lx7", chip="bare Xtensa LX7 core", family="emu", core="lx7", clock_hz=240 * MHZ, emulator="lx7"),
    )
}

EMULATED = tuple(name for name, board in BOARDS.items() if board.emulator == name)


def get(name: str) -> Board:
    """The board of that name, in any letter case."""
    try:
        return BOARDS[name.strip().lower()]
    except KeyError:
        raise MicrosecpError(f"unknown board {name!r}; choose from {', '.join(BOARDS)}") from None
