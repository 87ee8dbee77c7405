"""The ESP-IDF platform hooks, on this computer, against a mock chip."""

import subprocess
from hashlib import sha256
from pathlib import Path

import pytest

from microsecp_host import paths
from microsecp_host.build import build_bare, core_sources

MOCK = Path(__file__).with_name("idf_mock")


@pytest.fixture(scope="module")
def boot(tmp_path_factory):
    empty = tmp_path_factory.mktemp("idf")
    for name in ("bootloader_random", "esp_app_desc", "esp_cpu", "esp_random", "esp_rom_sys"):
        (empty / f"{name}.h").touch()
    core = [path for path in core_sources() if path.suffix == ".c"]
    files = [MOCK / "chip.c", paths.source_root() / "usermod/binding/platform_esp32.c", *core]
    flags = ("-O1", "-Wall", "-Werror", "-DESP_PLATFORM", "-DMSECP_SMALL=1", f"-I{MOCK}", f"-I{empty}")
    program = build_bare("host", files, flags=flags, roots={"mock": MOCK, "empty": empty})
    return lambda chip: subprocess.check_output([program, chip], text=True).splitlines()


def test_seed_is_drawn_once_under_noise_before_the_application(boot):
    lines = boot("noisy")
    assert lines[:4] == ["noise on", "draw 128", "noise off", f"esp32c6 01ab{'00' * 29}f0 12345 cycles 160000000"]
    key, expected = sha256(bytes(range(128))).digest(), []
    for size in (32, 5, 70):
        stream = b""
        while len(stream) < size:
            stream, key = stream + sha256(key + b"\x01").digest(), sha256(key + b"\x00").digest()
        expected.append(stream[:size].hex() + "00")  # and the byte after it is untouched
    assert lines[4:] == expected


@pytest.mark.parametrize("chip", ["stuck", "unwrapped"])
def test_no_true_seed_means_refusal(boot, chip):
    assert boot(chip)[-3:] == ["refused"] * 3
