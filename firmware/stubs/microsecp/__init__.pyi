"""secp256k1 for MicroPython. Each protocol is a module of this package, loaded only when imported."""

from _microsecp import *  # noqa: F403

def selftest(*names: str) -> bool:
    """Check the named cases, or all of them, against known answers. Prints a line for each; True if all passed."""

def bench(*names: str) -> None:
    """Time the named operations, or all of them, and print a table."""
