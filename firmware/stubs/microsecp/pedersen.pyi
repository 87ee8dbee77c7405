"""Pedersen commitments, blind·G + value·H, in the 33-byte form of libsecp256k1-zkp and Liquid."""

from collections.abc import Iterable
from typing import TypeAlias

from _microsecp import Point, PrivateKey, PublicKey, Scalar
from _typeshed import ReadableBuffer

_Number: TypeAlias = Scalar | PrivateKey | ReadableBuffer

MAX_ITEMS: int
MAX_VALUE: int
H: PublicKey

def commit(value: _Number | int, blind: _Number, generator: PublicKey | ReadableBuffer = ...) -> bytes:
    """Commit to a value, which stays hidden if `blind` is secret, random and used once."""

def verify(
    commitment: ReadableBuffer, value: _Number | int, blind: _Number, generator: PublicKey | ReadableBuffer = ...
) -> bool:
    """Whether the value and the blind open the commitment."""

def sum_blinds(plus: Iterable[_Number], minus: Iterable[_Number] = ()) -> Scalar:
    """The sum of `plus` less the sum of `minus`: the blind for a last output that makes a transaction balance."""

def balances(inputs: Iterable[ReadableBuffer], outputs: Iterable[ReadableBuffer]) -> bool:
    """Whether both lists of commitments have the same sum. Without range proofs, a value may be negative."""

def to_point(commitment: ReadableBuffer) -> PublicKey:
    """The commitment as a point, for arithmetic."""

def from_point(point: Point | PublicKey) -> bytes:
    """The inverse of `to_point`. The point becomes public."""
