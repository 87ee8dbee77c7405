"""The hashes and ciphers. The answers are those of CPython's hashlib and of PyCryptodome."""

from microsecp import hashes

if False:  # for the type checker only
    from typing import Any

_DATA = bytes(range(256))
_KEY, _NONCE = _DATA[:32], _DATA[:12]
_hex = bytes.fromhex


def _tag(sealed: bytes) -> bytes:
    return sealed[-16:]


def benchmarks() -> "Any":
    pool = [(_DATA,), (bytes(256),)]
    expected = _hex(
        "1e7b80bc8edc552c8feeb2780e111477e5bc70465fac1a77b29b35980c3f0ce4"
        "a036a6c9462036824bd56801e62af7e9feba5c22ed8a5af877bf7de117dcac6d"
    )
    yield "sha512", hashes.sha512, pool, expected, None
    yield "ripemd160", hashes.ripemd160, pool, _hex("9c4fa072db2c871a5635e37f791e93ab45049676"), None
    expected = _hex("dc924469b334aed2a19fac7252e9961aea41f8d91996366029dbe0884229bf36")
    yield "keccak256", hashes.keccak256, pool, expected, None
    sealing = [(_KEY, _NONCE, data) for (data,) in pool]
    yield "chacha20_poly1305", hashes.aead_encrypt, sealing, _hex("559f14da99d444acaab252c1b2a87dc1"), _tag


def checks() -> "Any":
    for name, function, pool, expected, encode in benchmarks():
        if encode:
            yield name, encode, (function(*pool[0]),), expected
        else:
            yield name, function, pool[0], expected
    sealed = hashes.aead_encrypt(_KEY, _NONCE, _DATA)
    yield "aead_decrypt", hashes.aead_decrypt, (_KEY, _NONCE, sealed), _DATA
    yield "aead_decrypt", hashes.aead_decrypt, (_KEY, _NONCE, sealed, b"other"), ValueError
    expected = _hex("a5abaf960abf1013e304cbf55db4b346a0acc8095db3eea5b149f077d73c0ddf")
    yield "tagged_hash", hashes.tagged_hash, ("TapLeaf", _KEY), expected
    expected = _hex("fabb9b3f3be21e34af692164c431a6d160317ec23768fd414f2cf56be2883173d8d1956c380ac5c8")
    yield "hkdf", hashes.hkdf, ("sha256", _KEY, _DATA[:8], _DATA[:4], 40), expected
    expected = _hex("b05eaf715fed39aaa1bb49f731451aa005cfca9e599f038956e40b1ea1c913b68b3b5b2c58db9f42")
    yield "pbkdf2", hashes.pbkdf2, ("sha256", _KEY, _DATA[:8], 3, 40), expected
