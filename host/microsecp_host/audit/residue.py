"""Searches memory for what is left of a secret, in each form that the code gives it."""

import sys
from collections.abc import Iterator, Mapping
from itertools import pairwise

from microsecp_host.audit.case import FIELD_PRIME, GROUP_ORDER

WINDOW = 8  # bytes that must match: short enough for two limbs, and too long for chance
LIMB_FORMS = {"26-bit limbs": (26, 0), "shifted 26-bit limbs": (26, 3), "shifted 28-bit limbs": (28, 2)}


def _byte_windows(data: bytes) -> Iterator[tuple[bytes, str]]:
    for offset in range(len(data) - WINDOW + 1):
        window = data[offset : offset + WINDOW]
        yield window, "bytes"
        yield window[::-1], "little-endian words"
        yield window[3::-1] + window[:3:-1], "hash input words"


def _limb_windows(value: int) -> Iterator[tuple[bytes, str]]:
    for form, (bits, shift) in LIMB_FORMS.items():
        limbs = [(value >> position) % 2**bits << shift for position in range(0, 256, bits)]
        for low, high in pairwise(limbs):
            yield (low | high << 32).to_bytes(WINDOW, "little"), form


def _windows(name: str, secret: bytes | int) -> Iterator[tuple[bytes, str]]:
    data = secret.to_bytes(32, "big") if isinstance(secret, int) else secret
    if len(data) != 32:
        yield from ((window, f"{name} as {form}") for window, form in _byte_windows(data))
        return
    value = int.from_bytes(data, "big")
    # A negation modulo p shares all but its lowest limbs with the complement, so both are found.
    for label, number in ((name, value), (f"-{name}", -value % GROUP_ORDER), (f"-{name}", -value % FIELD_PRIME)):
        for window, form in (*_byte_windows(number.to_bytes(32, "big")), *_limb_windows(number)):
            yield window, f"{label} as {form}"


class Search:
    def __init__(self, secrets: Mapping[str, bytes | int], script: bytes) -> None:
        """`script` was typed into the board, and may share a word with a recovery phrase."""
        self.labels = {
            int.from_bytes(window, sys.byteorder): label
            for name, secret in secrets.items()
            for window, label in _windows(name, secret)
            # A run of equal bytes could be anything.
            if len(set(window)) >= WINDOW - 2 and not (window.isascii() and window in script)
        }

    def find(self, memory: bytes) -> list[str]:
        """Names each form of which two aligned words, or any 11 bytes, are in `memory`."""
        found: set[int] = set()
        for offset in (0, 4):
            size = (len(memory) - offset) // WINDOW * WINDOW
            found |= self.labels.keys() & memoryview(memory)[offset : offset + size].cast("Q")
        return sorted({self.labels[window] for window in found})
