"""What the native module asks of the board. It is all that differs between ports, so one build serves them all."""

import os
import sys
from time import ticks_cpu, ticks_us  # type: ignore[attr-defined]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_XTENSAWIN = 10
_WITH_RADIO = (
    "esp32s3",
    "esp32c2",
    "esp32c3",
    "esp32c5",
    "esp32c6",
)  # the P4's is another chip, and no source of noise


def _find_chip() -> str:
    """An ESP32 board's description ends with its chip, spelt in some way: "TinyS3 with ESP32-S3-FN8"."""
    if sys.platform != "esp32":
        return ""
    series = sys.implementation._machine.split(" with ")[-1].replace("-", "").lower()[:7]
    return series if series in _WITH_RADIO or series == "esp32p4" else "esp32"


_chip = _find_chip()

if _chip not in ("", "esp32s3") and sys.implementation._mpy >> 10 & 15 == _XTENSAWIN:
    raise ImportError("this microsecp is for the ESP32-S3, and uses instructions that this chip lacks")


def _choose_counter() -> "tuple[str, str, Callable[[], int], bool]":
    try:
        import _board  # in microsecp's own images

        return _board.name, "instructions" if _board.name == "lx7" else "cycles", ticks_cpu, _board.emulated()
    except (ImportError, AttributeError):
        # Up to MicroPython 1.28, ticks_cpu reads a register that only the other RISC-V ESP32s have.
        has_cycles = sys.platform in ("esp32", "pyboard") and (
            _chip != "esp32p4" or sys.implementation.version[:2] > (1, 28)
        )
        if has_cycles:
            return _chip or sys.platform, "cycles", ticks_cpu, False
        return _chip or sys.platform, "us", ticks_us, False


name, unit, counter, modelled = _choose_counter()


def clock_hz() -> int:
    try:
        from machine import freq
    except ImportError:
        return 0
    clocks = freq()
    return clocks if isinstance(clocks, int) else clocks[0]


def _radio_is_on() -> bool:
    try:
        import bluetooth

        if bluetooth.BLE().active():
            return True
    except ImportError:
        pass
    try:
        from network import AP_IF, STA_IF, WLAN
    except ImportError:
        return False
    return bool(WLAN(STA_IF).active() or WLAN(AP_IF).active())


def _always_random() -> bool:
    # An STM32 has os.urandom only where the chip has a generator.
    return sys.platform in ("linux", "darwin", "pyboard") and hasattr(os, "urandom")


def random(size: int) -> bytes:
    """A new bytes object, which the caller wipes. Raises unless the source is known to be truly random."""
    if _always_random() or (_chip in _WITH_RADIO and _radio_is_on()):
        return os.urandom(size)
    cure = "; turn Wi-Fi or Bluetooth on first" if _chip in _WITH_RADIO else ""
    raise OSError("no true source of randomness" + cure)


def seed() -> "bytes | None":
    """32 random bytes, if they come at no cost. Asking an ESP32 about its Wi-Fi would load the driver."""
    return os.urandom(32) if _always_random() else None


def pause() -> "BaseException | None":
    """Lets Ctrl-C and scheduled callbacks through, and returns what they raise."""
    try:
        for _ in 0, 1:  # MicroPython looks for them at each jump
            pass
        return None
    except BaseException as interrupt:
        return interrupt
