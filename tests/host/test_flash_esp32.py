"""The real esptool, through `microsecp flash`, against mock ROM bootloaders."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from microsecp_host.flash import esp_image
from support.esp_mock import APP_OFFSET, FILES_OFFSET, FIRMWARE, LAYOUT, merged_image, mock_chip, partition_table
from support.scripted import scripted_board

SUPERBLOCK = bytes(8) + b"littlefs"


@pytest.fixture(scope="module")
def repl():
    """Plays the new firmware, which the mock cannot run."""
    with scripted_board(firmware=FIRMWARE) as board:
        yield board.port


@pytest.fixture
def flash(microsecp, tmp_path):
    def run(name, chip, image, *options):
        (tmp_path / "image.bin").write_bytes(image)
        return microsecp("flash", name, "--port", chip.port, "--image", tmp_path / "image.bin", *options)

    return run


def fill(chip, layout=LAYOUT, files=FILES_OFFSET):
    for address, data in {0x8000: partition_table(layout), 0x9000: b"settings", files: SUPERBLOCK}.items():
        chip.flash.data[address : address + len(data)] = data
    return bytes(chip.flash.data)


def test_esptool_accepts_the_images_of_these_tests(tmp_path):
    (tmp_path / "app.bin").write_bytes(merged_image("esp32c6")[APP_OFFSET:])
    command = [sys.executable, "-m", "esptool", "image-info", tmp_path / "app.bin"]
    told = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert told.count("(valid)") == 2 and FIRMWARE in told and "Maximal chip revision: v1.99" in told


@pytest.mark.parametrize(("name", "offset"), [("esp32s3", 0), ("esp32c6", 0), ("esp32p4", 0x2000)])
def test_each_chip_is_flashed_and_keeps_its_files_and_settings(flash, repl, name, offset):
    image = merged_image(name)
    with mock_chip(name, boots_into=repl) as chip:
        fill(chip)
        status, out, err = flash(name, chip, image)
    assert status == 0, err
    assert FIRMWARE in out
    assert chip.flash.read(offset, 0x9000 - offset) == image[: 0x9000 - offset]
    assert chip.flash.read(APP_OFFSET, 0x8000).startswith(image[APP_OFFSET - offset :])
    assert chip.flash.read(0x9000, 8) == b"settings" and chip.flash.read(FILES_OFFSET, 16) == SUPERBLOCK


@pytest.mark.parametrize(
    ("name", "plugged", "revision", "image", "cause"),
    [
        ("esp32c6", "esp32s3", 0, merged_image("esp32c6"), "the chip is an ESP32-S3, not an ESP32-C6"),
        ("esp32c6", "esp32c6", 0, merged_image("esp32s3"), "is for the ESP32-S3"),
        ("esp32p4", "esp32p4", 1, merged_image("esp32p4", (300, 399)), "revision v1.0, and the image is for v3.0"),
        ("esp32p4", "esp32p4", 3, merged_image("esp32p4", (1, 199)), "revision v3.0, and the image is for v0.1"),
        ("esp32c6", "esp32c6", 0, merged_image("esp32c6")[:-1], "truncated"),
        ("esp32c6", "esp32c6", 0, merged_image("esp32c6")[APP_OFFSET:], "application alone"),
        ("esp32c6", "esp32c6", 0, merged_image("esp32c6").ljust(FILES_OFFSET, b"\xff") + SUPERBLOCK, "replace"),
    ],
    ids=["chip", "image", "old P4", "new P4", "truncated", "unmerged", "image with files"],
)
def test_a_mismatch_is_refused_with_nothing_written(flash, name, plugged, revision, image, cause):
    with mock_chip(plugged, p4_major_revision=revision) as chip:
        before = fill(chip)
        status, out, err = flash(name, chip, image)
    assert (status, out) == (2, "") and cause in err and "Nothing was written" in err
    assert chip.flash.data == before


def test_files_that_a_new_layout_would_lose_need_erase(flash, repl):
    with mock_chip("esp32c6", boots_into=repl) as chip:
        before = fill(chip, [*LAYOUT, ("vfs", 1, 0x81, 0x40000, 0x10000)], files=0x40000)
        status, _, err = flash("esp32c6", chip, merged_image("esp32c6"))
        assert status == 2 and "files at 0x40000" in err and chip.flash.data == before
        assert flash("esp32c6", chip, merged_image("esp32c6"), "--erase").status == 0
    assert SUPERBLOCK not in chip.flash.data and b"settings" not in chip.flash.data


def test_a_chip_that_stays_in_download_mode_is_reset_by_its_watchdog(flash, repl):
    with mock_chip("esp32p4", repl, p4_major_revision=3, stays_in_download_mode=True) as chip:
        status, _, err = flash("esp32p4", chip, merged_image("esp32p4", (300, 399)), "--wait", 3)
    assert status == 0, err


def test_a_write_is_no_success_until_the_right_firmware_answers(flash):
    with mock_chip("esp32c6") as chip:
        status, out, err = flash("esp32c6", chip, merged_image("esp32c6"), "--wait", 0.3)
    assert (status, out) == (2, "") and "has not answered" in err
    with scripted_board(firmware="ee" * 32) as old, mock_chip("esp32c6", boots_into=old.port) as chip:
        status, out, err = flash("esp32c6", chip, merged_image("esp32c6"))
    assert (status, out) == (2, "") and "runs firmware eeee" in err


P4_IMAGE = merged_image("esp32p4")


def test_an_image_padded_from_address_0_is_the_same_image():
    assert esp_image.parse(b"\xff" * 0x2000 + P4_IMAGE, 0x2000) == esp_image.parse(P4_IMAGE, 0x2000)


@given(st.integers(0, len(P4_IMAGE) - 1))
def test_no_truncation_passes(length):
    with pytest.raises(ValueError):
        esp_image.parse(P4_IMAGE[:length], 0x2000)


@given(st.integers(APP_OFFSET - 0x2000 + 24, len(P4_IMAGE) - 1), st.integers(1, 255))
def test_no_damage_to_the_application_passes(position, change):
    damaged = bytearray(P4_IMAGE)
    damaged[position] ^= change
    with pytest.raises(ValueError):
        esp_image.parse(bytes(damaged), 0x2000)
