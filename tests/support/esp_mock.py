"""An ESP32 for esptool to flash: esp32-mock-bootloader on a loopback port, and small images of the real format."""

import hashlib
import struct
import threading
from contextlib import contextmanager
from functools import reduce
from operator import xor
from unittest import mock

from esp32_mock_bootloader import registers, server
from esptool.targets import CHIP_DEFS

from support.proxy import bridge, tcp_server

FIRMWARE = "cd" * 32
APP_OFFSET = 0x10000
FILES_OFFSET = 0x30000
LAYOUT = [("nvs", 1, 2, 0x9000, 0x6000), ("phy_init", 1, 1, 0xF000, 0x1000), ("factory", 0, 0, APP_OFFSET, 0x20000)]


def program(chip, payload, revisions):
    data = struct.pack("<BBBBIB3xHBHH4xB", 0xE9, 1, 2, 0x10, 0, 0xEE, CHIP_DEFS[chip].IMAGE_CHIP_ID, 0, *revisions, 1)
    data += struct.pack("<II", CHIP_DEFS[chip].DROM_MAP_START + 0x20, len(payload)) + payload
    data += bytes(15 - len(data) % 16) + bytes([reduce(xor, payload, 0xEF)])
    return data + hashlib.sha256(data).digest()


def partition_table(layout):
    table = b"".join(struct.pack("<2sBBII16s4x", b"\xaa\x50", *rest, name.encode()) for name, *rest in layout)
    return (table + b"\xeb\xeb" + b"\xff" * 14 + hashlib.md5(table).digest()).ljust(0xC00, b"\xff")


def merged_image(chip, revisions=(0, 199), layout=LAYOUT):
    """As MicroPython's build makes it: from the bootloader's offset to the application's end."""
    description = struct.pack("<I140x32s80x", 0xABCD5432, bytes.fromhex(FIRMWARE))
    start = CHIP_DEFS[chip].BOOTLOADER_FLASH_OFFSET
    image = program(chip, b"boot" * 200, revisions).ljust(0x8000 - start, b"\xff") + partition_table(layout)
    return image.ljust(APP_OFFSET - start, b"\xff") + program(chip, description + bytes(range(256)) * 40, revisions)


class MockChip:
    """The mock runs no firmware. Once flashed and reset, it hands the line to the pty `boots_into`, if any."""

    def __init__(self, chip, boots_into, stays_in_download_mode):
        self.chip, self.boots_into, self.stuck = chip, boots_into, stays_in_download_mode
        self.flash = server.FlashImage()
        self.running = False

    def handle(self, connection, stop):
        if self.running:
            bridge(connection, self.boots_into, stop)
            return
        before = bytes(self.flash.data)
        written = set()

        def write_register(data, session, real=server.handle_write_reg):
            written.add(int.from_bytes(data[:4], "little"))
            return real(data, session)

        # Left alone, the mock waits only 50 ms for a read to be acknowledged, and hangs up 3 s after the first region.
        patient = {"_CLIENT_RECV_TIMEOUT": 10, "_FLASH_END_IDLE_SEC": 600}
        with mock.patch.multiple(server, handle_write_reg=write_register, **patient):
            line = server.BootloaderConnection(sock=connection)
            server.handle_client(line, threading.Event(), self.chip, flash=self.flash)
        watchdog = getattr(CHIP_DEFS[self.chip], "RTC_CNTL_WDTCONFIG1_REG", None)
        self.running = bool(self.boots_into) and (watchdog in written if self.stuck else self.flash.data != before)


@contextmanager
def mock_chip(chip, boots_into=None, p4_major_revision=1, stays_in_download_mode=False):
    efuses = {}
    if chip == "esp32p4":
        efuses[CHIP_DEFS[chip].EFUSE_BLOCK1_ADDR + 8] = p4_major_revision << 4
    board = MockChip(chip, boots_into, stays_in_download_mode)
    with mock.patch.dict(registers.rom_profile(chip), efuses), tcp_server("socket", board.handle) as board.port:
        yield board
