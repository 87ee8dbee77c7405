"""Flashes an ESP32, after checking the image against the chip and against the files that the board holds."""

import re
from dataclasses import dataclass
from pathlib import Path

from microsecp_host.boards import BOARDS, Board
from microsecp_host.discovery import Tracker
from microsecp_host.errors import LinkError, MicrosecpError
from microsecp_host.flash import esp_image
from microsecp_host.flash.esp_image import MergedImage
from microsecp_host.flash.esptool import Esptool
from microsecp_host.flash.job import Flashed, Job, RefusedError, confirm, read_image

SECTOR = 0x1000


@dataclass(frozen=True)
class Chip:
    name: str
    revision: int  # in hundredths
    table: bytes  # the partition table that it has now


def version(revision: int) -> str:
    return f"v{revision // 100}.{revision % 100}"


def load(board: Board, path: Path) -> MergedImage:
    data = read_image(path)
    if (chip_id := esp_image.first_chip_id(data)) not in (None, board.chip_id):
        names = [other.chip for other in BOARDS.values() if other.family == "esp32" and other.chip_id == chip_id]
        raise RefusedError(f"{path} is for {f'the {names[0]}' if names else 'another chip'}, not the {board.chip}")
    try:
        image = esp_image.parse(data, board.flash_offset)
        if any(program.chip_id != board.chip_id for program in image.programs):
            raise ValueError("its application is for another chip")
        if not image.programs[1].firmware:
            raise ValueError("its application has no description, so there is no hash to confirm")
    except ValueError as error:
        raise RefusedError(f"{path} is not a whole {board.chip} image: {error}") from error
    return image


def identify(tool: Esptool) -> Chip:
    table, account = tool.read(esp_image.TABLE_OFFSET, esp_image.TABLE_SIZE)
    name = re.search(r"Connected to (\S+) on", account)
    revision = re.search(r"\(revision v(\d+)\.(\d+)\)", account)
    if not name:
        raise RefusedError(f"{tool.tracker.port}: esptool did not name the chip")
    return Chip(name[1], int(revision[1]) * 100 + int(revision[2]) if revision else 0, table)


def check_revision(port: str, board: Board, chip: Chip, image: MergedImage) -> None:
    for program in image.programs:
        if chip.revision not in program.revisions:
            least, greatest = program.revisions.start, program.revisions.stop - 1
            wanted = f"{version(least)} or later" if greatest == 0xFFFF else f"{version(least)} to {version(greatest)}"
            raise RefusedError(
                f"{port}: the chip is an {chip.name} of revision {version(chip.revision)}, and the image is for "
                f"{wanted}. Without --image, `microsecp flash {board.name}` builds for the chip's generation"
            )


def check_files_survive(tool: Esptool, chip: Chip, image: MergedImage) -> None:
    port = tool.tracker.port
    if image.replaces:
        raise RefusedError(f"{port}: the image would replace the board's {image.replaces[0]}; --erase allows that")
    try:
        before = esp_image.parse_partitions(chip.table)
    except ValueError:
        return  # such a board does not boot, and its table says nothing of where its files are
    for offset, _ in sorted(esp_image.file_areas(before) - esp_image.file_areas(image.partitions), key=str):
        if holds_file_system(tool, offset):
            raise RefusedError(
                f"{port}: the board has files at {offset:#x}, and this image lays the flash out differently, so they "
                "would be lost. Copy them off with `mpremote cp -r :. FOLDER`, then flash with --erase"
            )


def holds_file_system(tool: Esptool, offset: int) -> bool:
    try:
        blocks, _ = tool.read(offset, 2 * SECTOR)
    except LinkError as error:
        if "larger than detected flash size" in str(error):
            return False  # the table reaches the end of flash
        raise
    # littlefs's superblock is in either of the first two blocks, as is FAT's boot sector under wear levelling.
    return any(block[8:16] == b"littlefs" or block[510:512] == b"\x55\xaa" for block in (blocks, blocks[SECTOR:]))


def build(board: Board, chip: Chip, job: Job) -> Path:
    from microsecp_host.esp32.image import Settings, build_image

    p4_rev3 = chip.revision >= 300 if board.name == "esp32p4" else None
    return build_image(board.name, Settings(micropython=job.micropython, p4_rev3=p4_rev3)).path


def flash(board: Board, port: str, job: Job) -> Flashed:
    image = load(board, job.image) if job.image else None
    tracker = Tracker(port)
    tool = Esptool(tracker, job.baud)
    chip = identify(tool)
    try:
        if chip.name != board.chip:
            names = [other.name for other in BOARDS.values() if other.chip == chip.name]
            advice = f"; try `microsecp flash {names[0]}`" if names else ""
            raise RefusedError(f"{tracker.port}: the chip is an {chip.name}, not an {board.chip}{advice}")
        image = image or load(board, build(board, chip, job))
        check_revision(tracker.port, board, chip, image)
        if not job.erase:
            check_files_survive(tool, chip, image)
    except MicrosecpError:
        tool.reset()  # back to the firmware that it had
        raise
    tool.write(image.regions, job.erase)
    firmware = image.programs[1].firmware or ""
    try:
        port = confirm(tracker, firmware, job.wait)
    except LinkError:
        # Over USB-Serial-JTAG a reset by RTS does not sample BOOT again, but one by the watchdog does.
        if not tool.reset("watchdog-reset"):
            raise
        port = confirm(tracker, firmware, job.wait)
    size = sum(map(len, image.regions.values()))
    return Flashed(board.name, f"{chip.name} {version(chip.revision)}", port, size, firmware)
