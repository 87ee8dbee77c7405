"""ElligatorSwift (BIP324): public keys as 64 bytes that look random, and x-only ECDH on them."""

from _microsecp import PrivateKey, PublicKey
from _typeshed import ReadableBuffer

def decode(encoding: ReadableBuffer) -> PublicKey:
    """The public key behind any 64 bytes."""

def encode(public_key: PublicKey | ReadableBuffer, entropy: ReadableBuffer | None = None) -> bytes:
    """One of the key's encodings, picked by 32 secret random bytes. By default they come from a true source."""

def shared_secret(key: PrivateKey, ours: ReadableBuffer, theirs: ReadableBuffer, initiating: bool) -> bytearray:
    """BIP324's 32-byte secret, from our key and both encodings, in a buffer that you can wipe."""
