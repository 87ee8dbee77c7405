"""Pedersen commitments, blind·G + value·H, in the 33-byte form of libsecp256k1-zkp and Liquid."""

from _microsecp import Point, PrivateKey, PublicKey, Scalar, _add_keys_var, _parse_commitment_var, _sum_of_products

from ._shared import MINUS_ONE, ONE, add_key_var, as_public_key, limited, require_int

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypeAlias

    from ._shared import Buffer

    _Secret: TypeAlias = Scalar | PrivateKey | Buffer

MAX_ITEMS = 100_000
MAX_VALUE = (1 << 64) - 1

# Its x is the SHA-256 of the uncompressed G, so nobody knows its logarithm.
H = PublicKey(
    bytes.fromhex(
        "0450929b74c1a04954b78b4b6035e97a5e078a5a0f28ec96d547bfee9ace803ac0"
        "31d3c6863973926e049e637cb1b5f40a36dac28af1766968c30c2313f3a38904"
    )
)


def _scalar(value: _Secret | int, name: str) -> Scalar:
    try:
        return Scalar(value, True)
    except ValueError:
        raise ValueError(name + " must be 32 bytes and below the group order, and not wiped")
    except TypeError:
        raise TypeError(name + " must be bytes or a Scalar")


def _commitment_point(value: _Secret | int, blind: _Secret, generator: PublicKey | Buffer) -> Point:
    base = Point(as_public_key(generator, "generator"))
    if isinstance(value, int):
        require_int(value, MAX_VALUE, "value")
    with _blind(blind, "blind") as b, _scalar(value, "value") as v, Point.generator() * b as mask, base * v as amount:
        return mask + amount


def _blind(blind: _Secret, name: str) -> Scalar:
    if isinstance(blind, int):  # most likely the value, in the wrong place
        raise TypeError(name + " must be bytes or a Scalar")
    return _scalar(blind, name)


def commit(value: _Secret | int, blind: _Secret, generator: PublicKey | Buffer = H) -> bytes:
    """Commit to a value, which stays hidden if `blind` is secret, random and used once."""
    with _commitment_point(value, blind, generator) as point:
        return from_point(point)


def verify(commitment: Buffer, value: _Secret | int, blind: _Secret, generator: PublicKey | Buffer = H) -> bool:
    """Whether the value and the blind open the commitment."""
    claimed = _parse_commitment_var(commitment)
    with _commitment_point(value, blind, generator) as point:
        return claimed is not None and point == Point(claimed)


def sum_blinds(plus: Iterable[_Secret], minus: Iterable[_Secret] = ()) -> Scalar:
    """The sum of `plus` less the sum of `minus`: the blind for a last output that makes a transaction balance."""
    total = Scalar(0)
    try:
        for blinds, sign, name in (plus, ONE, "plus"), (minus, MINUS_ONE, "minus"):
            for blind in limited(blinds, MAX_ITEMS, name):
                with _blind(blind, name) as term, total:
                    total = _sum_of_products(sign, term, total)
    except BaseException:
        total.wipe()
        raise
    return total


def balances(inputs: Iterable[Buffer], outputs: Iterable[Buffer]) -> bool:
    """Whether both lists of commitments have the same sum. Without range proofs, a value may be negative."""
    return _sum(inputs, "inputs") == _sum(outputs, "outputs")


def _sum(commitments: Iterable[Buffer], name: str) -> PublicKey | None:
    points: list[PublicKey | None] = []
    for commitment in limited(commitments, MAX_ITEMS, name):
        add_key_var(points, to_point(commitment))
    return _add_keys_var(*points)


def to_point(commitment: Buffer) -> PublicKey:
    """The commitment as a point, for arithmetic."""
    point = _parse_commitment_var(commitment)
    if point is None:
        raise ValueError("commitment is not a valid Pedersen commitment")
    return point


def from_point(point: Point | PublicKey) -> bytes:
    """The inverse of `to_point`. The point becomes public."""
    if isinstance(point, Point) and point.is_infinity():
        raise ValueError("a commitment cannot be infinity, as it is when value and blind are both zero")
    public = PublicKey(point)
    square = b"\x08" + public.xonly()
    return square if _parse_commitment_var(square) == public else b"\x09" + square[1:]
