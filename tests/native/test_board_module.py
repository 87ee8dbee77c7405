"""What the native module concludes about boards that no emulator here has, run under CPython with mock modules."""

import builtins
from types import SimpleNamespace

import pytest

from microsecp_host import paths

SOURCE = (paths.source_root() / "firmware/native/_microsecp_board.py").read_text()


def load(platform, chip, release=(1, 28, 0), wifi=False, ble=False, urandom=True, architecture=11):
    about = SimpleNamespace(_machine=f"Generic module with {chip}", version=release, _mpy=architecture << 10)
    asked = []

    def radio(on):
        return lambda *_: asked.append(on) or SimpleNamespace(active=lambda: on)

    modules = {
        "sys": SimpleNamespace(platform=platform, implementation=about),
        "os": SimpleNamespace(urandom=lambda size: b"r" * size) if urandom else SimpleNamespace(),
        "time": SimpleNamespace(ticks_cpu="ticks_cpu", ticks_us="ticks_us"),
        "network": SimpleNamespace(WLAN=radio(wifi), STA_IF=0, AP_IF=1),
        "bluetooth": SimpleNamespace(BLE=radio(ble)),
    }

    def mock_import(name, *_):
        if name not in modules:
            raise ImportError(name)
        return modules[name]

    scope = {"__builtins__": vars(builtins) | {"__import__": mock_import}}
    exec(SOURCE, scope)
    return SimpleNamespace(**scope, asked=asked)


@pytest.mark.parametrize("chip", ["ESP32", "ESP32-PICO-D4", "ESP32S2", "ESP32-S2FN4R2"])
def test_xtensa_chips_other_than_the_s3_are_refused(chip):
    with pytest.raises(ImportError, match="lacks"):
        load("esp32", chip, architecture=10)


@pytest.mark.parametrize("radio", ["wifi", "ble"])
def test_esp32_is_random_while_a_radio_is_on(radio):
    board = load("esp32", "ESP32-S3-FN8", architecture=10, **{radio: True})
    assert (board.seed(), board.asked) == (None, [])
    assert board.random(3) == b"rrr"


@pytest.mark.parametrize(
    ("platform", "chip", "options", "message"),
    [
        ("esp32", "ESP32C6", {}, "turn Wi-Fi or Bluetooth on"),
        ("esp32", "ESP32P4", {"wifi": True, "ble": True}, "randomness$"),
        ("rp2", "RP2350", {"wifi": True}, "randomness$"),
        ("pyboard", "STM32F411", {"urandom": False}, "randomness$"),
    ],
)
def test_other_sources_are_refused(platform, chip, options, message):
    board = load(platform, chip, **options)
    assert board.seed() is None
    with pytest.raises(OSError, match=message):
        board.random(32)


@pytest.mark.parametrize(
    ("platform", "chip", "release", "expected"),
    [
        ("esp32", "ESP32C6", (1, 25, 0), ("esp32c6", "cycles", "ticks_cpu")),
        ("esp32", "ESP32P4", (1, 28, 0), ("esp32p4", "us", "ticks_us")),
        ("esp32", "ESP32P4", (1, 29, 0), ("esp32p4", "cycles", "ticks_cpu")),
        ("rp2", "RP2350", (1, 28, 0), ("rp2", "us", "ticks_us")),
    ],
)
def test_counter(platform, chip, release, expected):
    board = load(platform, chip, release)
    assert (board.name, board.unit, board.counter) == expected
