"""Proofs that one secret a gives both A = a·G and C = a·B (BIP374)."""

from _microsecp import PrivateKey, PublicKey
from _typeshed import ReadableBuffer

def prove(
    key: PrivateKey,
    point: PublicKey | ReadableBuffer,
    message: ReadableBuffer | None = None,
    aux: ReadableBuffer | None = None,
    generator: PublicKey | ReadableBuffer | None = None,
) -> tuple[PublicKey, bytes]:
    """key·point, and a 64-byte proof of it. `message` and `aux` are 32 bytes; `aux` is zeros by default."""

def verify(
    public_key: PublicKey | ReadableBuffer,
    point: PublicKey | ReadableBuffer,
    product: PublicKey | ReadableBuffer,
    proof: ReadableBuffer,
    message: ReadableBuffer | None = None,
    generator: PublicKey | ReadableBuffer | None = None,
) -> bool:
    """Whether `product` is `point` times the secret behind `public_key`."""
