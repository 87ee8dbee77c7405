"""Hashes, key derivation and ChaCha20-Poly1305, all constant-time."""

from _microsecp_hashes import Hash as Hash
from _microsecp_hashes import Pbkdf2 as Pbkdf2
from _microsecp_hashes import aead_decrypt as aead_decrypt
from _microsecp_hashes import aead_encrypt as aead_encrypt
from _microsecp_hashes import chacha20 as chacha20
from _microsecp_hashes import equal as equal
from _microsecp_hashes import hash160 as hash160
from _microsecp_hashes import hkdf as hkdf
from _microsecp_hashes import hkdf_expand as hkdf_expand
from _microsecp_hashes import hmac as hmac
from _microsecp_hashes import keccak256 as keccak256
from _microsecp_hashes import poly1305 as poly1305
from _microsecp_hashes import ripemd160 as ripemd160
from _microsecp_hashes import sha256 as sha256
from _microsecp_hashes import sha512 as sha512
from _microsecp_hashes import tagged as tagged
from _microsecp_hashes import tagged_hash as tagged_hash
from _microsecp_hashes import wipe as wipe

if False:  # for the type checker only
    from typing import Any

    from _typeshed import ReadableBuffer as Buffer


def pbkdf2(algorithm: str, password: "Buffer", salt: "Buffer", iterations: int, size: int, out: "Any" = None) -> "Any":
    with Pbkdf2(algorithm, password, salt, iterations, size, out) as job:
        key = None
        while key is None:
            key = job.step(out)
        return key
