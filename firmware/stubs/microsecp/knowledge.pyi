"""A Schnorr proof that you know the secret behind a public key. It can never pass as a signature."""

from _microsecp import PrivateKey, PublicKey
from _typeshed import ReadableBuffer

def prove(
    key: PrivateKey,
    context: ReadableBuffer,
    aux: ReadableBuffer | None = None,
    generator: PublicKey | ReadableBuffer | None = None,
) -> bytes:
    """A 64-byte proof that holds only for this `context`, which should name the verifier and the occasion."""

def verify(
    public_key: PublicKey | ReadableBuffer,
    proof: ReadableBuffer,
    context: ReadableBuffer,
    generator: PublicKey | ReadableBuffer | None = None,
) -> bool:
    """Whether the prover knew the secret that multiplies `generator`, by default G, to `public_key`."""
