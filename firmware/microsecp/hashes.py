"""Hashes, key derivation and ChaCha20-Poly1305, all constant-time."""

# ruff: noqa: F401
from _microsecp_hashes import (
    Hash,
    aead_decrypt,
    aead_encrypt,
    chacha20,
    equal,
    hash160,
    hkdf,
    hkdf_expand,
    hmac,
    keccak256,
    pbkdf2,
    poly1305,
    ripemd160,
    sha256,
    sha512,
    tagged,
    tagged_hash,
    wipe,
)
