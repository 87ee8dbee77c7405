"""The emulated ROM bootloader, driven by stm32flash, which was written against real chips."""

import subprocess

import pytest

from microsecp_host import emulator
from microsecp_host.device import connect
from support.tools import require_tool


def stm32flash(board, *arguments, succeeds=True):
    command = [require_tool("stm32flash"), "-m", "8n1", *map(str, arguments), board.port]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode == 0) == succeeds, done.stdout[-500:] + done.stderr
    return done.stdout


def read(board, tmp_path, address, size, succeeds=True):
    stm32flash(board, "-r", tmp_path / "read", "-S", f"{address:#x}:{size}", succeeds=succeeds)
    return succeeds and (tmp_path / "read").read_bytes()


@pytest.mark.parametrize(
    ("name", "chip", "kilobytes"), [("stm32f103ze", "High-density", 512), ("stm32f103cb", "Medium-density", 128)]
)
def test_stm32flash_flashes_a_blank_chip(name, chip, kilobytes, tmp_path):
    with emulator.serve(name, blank=True) as board:
        assert read(board, tmp_path, 0x1FFF_F7E0, 4)[:2] == kilobytes.to_bytes(2, "little")
        board.reset(boot0=True)
        assert chip in stm32flash(board, "-w", board.image.path, "-v", "-g", "0")
        with connect(board.port) as device:
            assert device.eval("__import__('microsecp').info()['firmware']") == board.image.sha256


def test_read_out_protection_yields_only_to_a_mass_erase(tmp_path):
    with emulator.serve("stm32f103cb", boot0=True) as board:
        assert read(board, tmp_path, 0x0800_0000, 256) == board.image.path.read_bytes()[:256]
        board.reset(boot0=True)
        stm32flash(board, "-j")
        read(board, tmp_path, 0x0800_0000, 256, succeeds=False)
        board.reset()
        with connect(board.port) as device:
            assert device.eval("6 * 7") == 42
        board.reset(boot0=True)
        stm32flash(board, "-k")
        assert read(board, tmp_path, 0x0800_0000, 256) == b"\xff" * 256


ACK, NACK = b"\x79", b"\x1f"
FLASH_START = "08 00 00 00 08"


@pytest.mark.parametrize(
    ("sent", "answer"),
    [
        ("11 11", NACK),  # no complement
        ("44 bb", NACK),  # Extended Erase, which the F103 lacks
        ("11 ee 08 00 00 00 00", ACK + NACK),  # a bad checksum
        ("11 ee 08 02 00 00 0a", ACK + NACK),  # past the flash
        ("31 ce 20 00 00 00 20", ACK + NACK),  # the bootloader's own RAM
        (f"31 ce {FLASH_START} 03 01 02 03 04 07", ACK + ACK + NACK),  # not erased
        ("43 bc 00 80 80", ACK + NACK),  # no such page
        (f"63 9c 00 00 00 7f 43 bc 00 00 00 11 ee {FLASH_START} 00 ff", ACK * 8 + b"A"),  # write-protected
    ],
)
def test_what_the_rom_refuses_leaves_the_flash_alone(sent, answer):
    board = emulator.create("stm32f103cb", b"ABCD", boot0=True)
    board.input += bytes.fromhex("7f" + sent)
    board.step()
    assert board.output == ACK + answer
    assert board.flash.memory[:].rstrip(b"\xff") == b"ABCD"
