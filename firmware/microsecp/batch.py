"""Sums of many multiples, and BIP340 batch verification, within a memory budget. For public data only."""

from _microsecp import _Terms, _terms_within

from ._shared import limited

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from _microsecp import Point, PublicKey, Scalar

    from ._shared import Buffer

MAX_ITEMS = 100_000
DEFAULT_MEMORY = 32 * 1024


def _workspace(items: object, terms_each: int, memory: int) -> _Terms:
    capacity = _terms_within(memory)
    if isinstance(items, (list, tuple)):
        capacity = min(capacity, terms_each * max(len(items), 1))
    while capacity >= 2 * terms_each:
        try:
            return _Terms(capacity)
        except MemoryError:  # the budget is a ceiling: less memory only makes it slower
            capacity = capacity * 2 // 3
    return _Terms(1 if terms_each == 1 else 0)  # with no room, signatures are verified one by one


def multiply_sum_var(
    terms: Iterable[tuple[Scalar, PublicKey | Point]], g: Scalar | None = None, memory: int = DEFAULT_MEMORY
) -> Point:
    """g·G plus the sum of scalar·point over the terms, in at most `memory` bytes of working space."""
    terms = limited(terms, MAX_ITEMS, "terms")
    space = _workspace(terms, 1, memory)
    total = None
    for scalar, point in terms:
        if space.add(scalar, point):
            total = space.sum_var(g) if total is None else total + space.sum_var()
    return space.sum_var(g) if total is None else total + space.sum_var()


def verify_schnorr(items: Iterable[tuple[PublicKey | Buffer, Buffer, Buffer]], memory: int = DEFAULT_MEMORY) -> bool:
    """Whether every (public key, signature, message) is valid under BIP340. A key may be 32 x-only bytes."""
    items = limited(items, MAX_ITEMS, "items")
    space = _workspace(items, 2, memory)
    for public_key, signature, message in items:
        if not space.add_signature_var(public_key, signature, message):
            return False
    return space.verify_var()
