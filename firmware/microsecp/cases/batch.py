"""Sums of multiples, and batch verification."""

import gc

from microsecp import Point, PrivateKey, PublicKey, Scalar, batch
from microsecp.cases.answers import COMBINED, DIGEST, PUBLIC, SCHNORR, SECRET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _terms(count: int, seed: bytes) -> "list[tuple[Scalar, PublicKey]]":
    """Terms with different points, which sum to secret·(secret·G)."""
    public = PublicKey(PUBLIC)
    terms, point, scalar, rest = [], Point(public), Scalar(seed), Scalar(SECRET)
    for multiple in range(2, count + 1):
        point += public
        scalar = scalar.square()
        rest -= scalar * multiple
        terms.append((scalar, PublicKey(point)))
    return terms + [(rest, public)]


def _signed(count: int) -> "list[tuple[PublicKey, bytes, bytes]]":
    items, key = [(PublicKey(PUBLIC), SCHNORR, DIGEST)], PrivateKey(SECRET)
    while len(items) < count:
        key = key.tweak_add(DIGEST)
        gc.collect()  # packs the items, so that a small heap keeps one large gap for the batch
        items.append((key.public_key(), key.sign_schnorr(DIGEST), DIGEST))
    return items


def checks() -> "Any":
    items = _signed(3)
    for kilobytes in 4, 16:
        memory = 1024 * kilobytes
        yield "multiply_sum", batch.multiply_sum_var, (_terms(4, DIGEST), Scalar(DIGEST), memory), COMBINED
        yield "batch verify", batch.verify_schnorr, (items, memory), True
    yield "batch verify", batch.verify_schnorr, (items + [(items[1][0], SCHNORR, DIGEST)],), False


def benchmarks() -> "Any":
    pool = [(_terms(16, seed), Scalar(DIGEST)) for seed in (DIGEST, SECRET)]
    yield "multiply_sum_16", batch.multiply_sum_var, pool, COMBINED, None
    del pool
    items = _signed(64)
    yield "schnorr_batch_64", batch.verify_schnorr, [(items,), (items[::-1],)], True, None
