"""Sums of many multiples, and BIP340 batch verification, within a memory budget. For public data only."""

from collections.abc import Iterable

from _microsecp import Point, PublicKey, Scalar
from _typeshed import ReadableBuffer

MAX_ITEMS: int
DEFAULT_MEMORY: int

def multiply_sum_var(
    terms: Iterable[tuple[Scalar, PublicKey | Point]], g: Scalar | None = None, memory: int = ...
) -> Point:
    """g·G plus the sum of scalar·point over the terms, in at most `memory` bytes of working space."""

def verify_schnorr(
    items: Iterable[tuple[PublicKey | ReadableBuffer, ReadableBuffer, ReadableBuffer]], memory: int = ...
) -> bool:
    """Whether every (public key, signature, message) is valid under BIP340. A key may be 32 x-only bytes."""
