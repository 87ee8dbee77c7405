"""Flashes an STM32F103 through its ROM's serial bootloader."""

import hashlib
import re
import struct
from contextlib import closing
from pathlib import Path

from microsecp_host import progress
from microsecp_host.boards import BOARDS, KB, Board
from microsecp_host.discovery import Tracker
from microsecp_host.errors import LinkError, MicrosecpError, PortError
from microsecp_host.flash.an3155 import BLOCK, Bootloader, NackError
from microsecp_host.flash.job import Flashed, Job, RefusedError, confirm, read_image
from microsecp_host.link import BAUD, Link

FLASH_SIZE_REGISTER = 0x1FFF_F7E0  # in KB
LENGTH_VECTOR = 0x1C  # a reserved entry of the vector table, where our port keeps the image's length
PAGES_PER_ERASE = 16
BOARD_MARK = re.compile(rb"microsecp-board:(\w+)\0")


def load(board: Board, path: Path) -> bytes:
    image = read_image(path)
    mark = BOARD_MARK.search(image)
    if mark and mark[1].decode() != board.name:
        raise RefusedError(f"{path} is an image for {mark[1].decode()}, not {board.name}")
    stack, entry, length = struct.unpack_from(f"<II{LENGTH_VECTOR - 8}xI", image.ljust(LENGTH_VECTOR + 4))
    has_vectors = stack >> 24 == 0x20 and entry >> 24 == board.flash_offset >> 24
    if has_vectors and len(image) < length <= (board.flash_size or 0):
        raise RefusedError(f"{path} is truncated: it has {len(image):,} of its {length:,} bytes")
    if not (has_vectors and mark and length == len(image)):
        raise RefusedError(f"{path} is not an image as `microsecp build {board.name}` makes them")
    room = (board.flash_size or 0) - board.files_size
    if len(image) > room:
        raise RefusedError(f"{path} has {len(image):,} bytes, and {board.name} has room for {room:,}")
    return image


def build(board: Board, job: Job) -> Path:
    from microsecp_host.build import Options, build_image

    return build_image(board.name, Options(micropython=job.micropython)).path


def check_chip(board: Board, loader: Bootloader) -> None:
    port = loader.link.name
    chip_id = loader.connect()
    if chip_id != board.chip_id:
        fitting = [other.name for other in BOARDS.values() if other.family == "stm32" and other.chip_id == chip_id]
        advice = f"; try `microsecp flash {fitting[0]}`" if fitting else ""
        raise RefusedError(f"{port}: the chip's ID is {chip_id:#x}, and {board.name}'s is {board.chip_id:#x}{advice}")


def open_flash(board: Board, loader: Bootloader, job: Job) -> str:
    """Describes the chip, if its flash is large enough and may be written."""
    port = loader.link.name
    try:
        size = loader.read(FLASH_SIZE_REGISTER, 4)
    except NackError:
        if not job.unprotect:
            raise RefusedError(
                f"{port}: the chip has read-out protection. `--unprotect --erase` lifts it, which destroys all that "
                "the chip holds, keys included"
            ) from None
        loader.unprotect()
        size = loader.read(FLASH_SIZE_REGISTER, 4)
    kilobytes, needed = int.from_bytes(size[:2], "little"), (board.flash_size or 0) // KB
    if kilobytes < needed:
        raise RefusedError(f"{port}: the chip has {kilobytes}K of flash, and {board.name} needs {needed}K")
    return f"{board.chip} with {kilobytes}K of flash"


def program(board: Board, loader: Bootloader, image: bytes, erase_all: bool) -> None:
    image += b"\xff" * (-len(image) % 4)
    blocks = [(board.flash_offset + start, image[start : start + BLOCK]) for start in range(0, len(image), BLOCK)]
    pages = range(-(-len(image) // (board.page_size or KB)))
    with progress.task("Erasing"):
        if erase_all:
            loader.erase_all()
        else:
            for first in pages[::PAGES_PER_ERASE]:
                loader.erase_pages(pages[first : first + PAGES_PER_ERASE])
    with progress.task("Writing and verifying", len(blocks)) as task:
        # The vector table goes last, so that half an image never starts.
        for address, data in [*blocks[1:], blocks[0]]:
            loader.write(address, data)
            # Replies carry no checksum, so a difference may be the line's fault.
            if not any(loader.read(address, len(data)) == data for _ in range(2)):
                raise LinkError(f"{loader.link.name}: the flash at {address:#010x} does not hold what was written")
            task.advance()


def flash(board: Board, port: str, job: Job) -> Flashed:
    image = load(board, job.image) if job.image else None
    with closing(Link(port, baud=job.baud or BAUD, even_parity=True)) as link:
        loader = Bootloader(link)
        check_chip(board, loader)  # before a build, which may take minutes
        image = image or load(board, build(board, job))
        chip = open_flash(board, loader, job)
        try:
            program(board, loader, image, job.erase)
        except (LinkError, PortError) as error:
            cause = "Its pages may be write-protected. " if isinstance(error, NackError) else ""
            raise MicrosecpError(
                f"{error}. {cause}The firmware is incomplete: press RESET and flash again, perhaps with --baud 57600"
            ) from error
        loader.go(board.flash_offset)
    firmware = hashlib.sha256(image).hexdigest()
    port = confirm(Tracker(port), firmware, job.wait)
    progress.note("Set BOOT0 back to 0, or the next reset will start the bootloader again.")
    return Flashed(board.name, chip, port, len(image), firmware)
