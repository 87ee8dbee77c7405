"""secp256k1 for MicroPython. Each protocol is a module of this package, loaded only when imported."""

from _microsecp import *  # noqa: F403


def selftest(*names: str) -> bool:
    """Checks the named cases, or all of them, against known answers. Prints a line for each; True if all passed."""
    from microsecp._selftest import report

    return report(names)


def bench(*names: str) -> None:
    """Times the named operations, or all of them, and prints a table."""
    from microsecp._bench import report

    report(names)
