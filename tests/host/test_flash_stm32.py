"""`microsecp flash` against the emulated F103's ROM bootloader."""

import dataclasses
import random

import pytest

from microsecp_host import boards, build, emulator
from microsecp_host.device import connect
from support.proxy import FaultyLine, network_port
from support.scripted import put

ZE, CB = "stm32f103ze", "stm32f103cb"


def assert_refused(outcome, cause):
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err and "Nothing was written" in outcome.err


def kept_file(chip):
    with connect(chip.port) as device:
        return device.transport.fs_exists("wallet") and device.transport.fs_readfile("wallet")


@pytest.fixture
def used():
    """A board that holds a file, waiting in its bootloader."""
    with emulator.serve(ZE) as chip:
        put(chip.port, {"wallet": "precious"})
        chip.reset(boot0=True)
        yield chip


@pytest.mark.parametrize("name", [ZE, CB])
def test_a_blank_chip_is_flashed_boots_and_passes_its_self_test(microsecp, name):
    with emulator.serve(name, blank=True) as chip:
        status, out, err = microsecp("flash", name, "--port", chip.port)
        assert status == 0, err
        assert chip.image.sha256 in out and "BOOT0" in err
        assert microsecp("selftest", "--port", chip.port).status == 0


def test_files_survive_unless_erase_is_given(microsecp, used):
    with network_port("rfc2217", used.port) as url:
        assert microsecp("flash", ZE, "--port", url).status == 0
    assert kept_file(used) == b"precious"
    used.reset(boot0=True)
    assert microsecp("flash", ZE, "--port", used.port, "--erase").status == 0
    assert not kept_file(used)


def test_a_mismatch_is_refused_with_nothing_written(microsecp, used, tmp_path, monkeypatch):
    image = used.image.path.read_bytes()
    for data, cause in [
        (image[:-4], "truncated"),
        (image[:100], "truncated"),
        (b"", "not an image"),
        (image + bytes(4), "not an image"),
        (used.elf.read_bytes(), "ELF"),
        (build.build_image(CB).path.read_bytes(), f"image for {CB}"),
    ]:
        (tmp_path / "image.bin").write_bytes(data)
        assert_refused(microsecp("flash", ZE, "--port", used.port, "--erase", "--image", tmp_path / "image.bin"), cause)
    assert_refused(microsecp("flash", CB, "--port", used.port, "--erase"), f"try `microsecp flash {ZE}`")
    monkeypatch.setitem(boards.BOARDS, ZE, dataclasses.replace(boards.get(ZE), flash_size=1024 * boards.KB))
    assert_refused(microsecp("flash", ZE, "--port", used.port, "--erase", "--image", used.image.path), "has 512K")
    used.reset()
    assert kept_file(used) == b"precious"


def test_read_out_protection_is_lifted_only_when_asked(microsecp):
    with emulator.serve(CB, boot0=True, protected=True) as chip:
        assert_refused(microsecp("flash", CB, "--port", chip.port, "--erase"), "read-out protection")
        assert "needs --erase" in microsecp("flash", CB, "--port", chip.port, "--unprotect").err
        assert_refused(microsecp("flash", CB, "--port", chip.port), "read-out protection")
        assert microsecp("flash", CB, "--port", chip.port, "--unprotect", "--erase").status == 0


def test_a_chip_that_is_not_in_its_bootloader_is_told_of_boot0(microsecp):
    with emulator.serve(CB) as chip:
        status, _, err = microsecp("flash", CB, "--port", chip.port)
    assert status == 2 and "Set BOOT0 to 1" in err


@pytest.mark.parametrize("fault", ["disconnect", "drop"])
def test_a_broken_write_says_so_and_loses_no_file(microsecp, used, fault):
    with FaultyLine(used, {2000: fault}, random.Random(0)).port() as port:
        status, out, err = microsecp("flash", ZE, "--port", port)
    assert (status, out) == (2, "") and "flash again" in err
    used.reset(boot0=True)
    assert microsecp("flash", ZE, "--port", used.port).status == 0
    assert kept_file(used) == b"precious"
