"""ECDSA in which the host adds randomness to the nonce, so that a signer cannot leak its key through signatures.

The messages are those of libsecp256k1-zkp's anti-exfil protocol, in the order of the functions below.
"""

from _microsecp import PrivateKey, PublicKey
from _typeshed import ReadableBuffer

def host_commit(host_entropy: ReadableBuffer) -> bytes:
    """The host's commitment to 32 fresh random bytes, which it keeps to itself until the signer has committed."""

def signer_commit(key: PrivateKey, digest: ReadableBuffer, host_commitment: ReadableBuffer) -> bytes:
    """The signer's 33-byte commitment to its share of the nonce. The signer keeps no state."""

def sign(key: PrivateKey, digest: ReadableBuffer, host_entropy: ReadableBuffer) -> bytes:
    """An ordinary 64-byte ECDSA signature with low S, whose nonce includes the host's entropy."""

def host_verify(
    public_key: PublicKey | ReadableBuffer,
    signature: ReadableBuffer,
    digest: ReadableBuffer,
    host_entropy: ReadableBuffer,
    signer_commitment: ReadableBuffer,
) -> bool:
    """Whether the signature is valid and its nonce is the one that both sides committed to."""
