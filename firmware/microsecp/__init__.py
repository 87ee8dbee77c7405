"""secp256k1 for MicroPython. Each protocol is a module of this package, loaded only when imported."""

from _microsecp import *  # noqa: F403
