"""Hashes, key derivation and ChaCha20-Poly1305, all constant-time."""

# ruff: noqa: F401
from _microsecp_hashes import (
    Hash,
    Pbkdf2,
    aead_decrypt,
    aead_encrypt,
    chacha20,
    equal,
    hash160,
    hkdf,
    hkdf_expand,
    hmac,
    keccak256,
    poly1305,
    ripemd160,
    sha256,
    sha512,
    tagged,
    tagged_hash,
    wipe,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from _typeshed import ReadableBuffer as Buffer


def pbkdf2(algorithm: str, password: "Buffer", salt: "Buffer", iterations: int, size: int, out: "Any" = None) -> "Any":
    with Pbkdf2(algorithm, password, salt, iterations, size, out) as job:
        key = None
        while key is None:
            key = job.step(out)
        return key
