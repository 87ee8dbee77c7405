"""Taproot's keys and script trees (BIP341)."""

from _microsecp import PrivateKey, PublicKey
from _microsecp_hashes import tagged, tagged_hash

if False:  # for the type checker only
    from collections.abc import Sequence

_TWEAK = tagged("TapTweak")


def _sized(value: bytes, name: str) -> bytes:
    if len(value) != 32:
        raise ValueError(name + " must be 32 bytes")
    return value


def _tweak(x: bytes, merkle_root: "bytes | None") -> bytes:
    if merkle_root is None or merkle_root == b"":
        return _TWEAK.digest(x)
    return _TWEAK.digest(x, _sized(merkle_root, "merkle_root"))


def tweak(key: PublicKey, merkle_root: "bytes | None" = None) -> bytes:
    if not isinstance(key, PublicKey):
        raise TypeError("key must be a PublicKey")
    return _tweak(key.xonly(), merkle_root)


def output_key(key: PublicKey, merkle_root: "bytes | None" = None) -> PublicKey:
    scalar = tweak(key, merkle_root)
    return key.tweak_xonly(scalar)


def output_private_key(key: PrivateKey, merkle_root: "bytes | None" = None) -> PrivateKey:
    if not isinstance(key, PrivateKey):
        raise TypeError("key must be a PrivateKey")
    return key.tweak_xonly(_tweak(key.public_key().xonly(), merkle_root))


def leaf_hash(script: bytes, version: int = 0xC0) -> bytes:
    if version & ~0xFE or version == 0x50:
        raise ValueError("version must be an even byte other than 0x50")
    size = len(script)
    if size < 0xFD:
        prefix = bytes((size,))
    else:
        prefix = b"\xfd" + size.to_bytes(2, "little") if size <= 0xFFFF else b"\xfe" + size.to_bytes(4, "little")
    return tagged_hash("TapLeaf", bytes((version,)), prefix, script)


def branch_hash(left: bytes, right: bytes) -> bytes:
    return tagged_hash("TapBranch", *sorted((bytes(_sized(left, "left")), bytes(_sized(right, "right")))))


def control_block(key: PublicKey, script: bytes, path: "Sequence[bytes]" = (), version: int = 0xC0) -> bytes:
    if len(path) > 128:
        raise ValueError("path must have at most 128 hashes")
    node = leaf_hash(script, version)
    for sibling in path:
        node = branch_hash(node, _sized(sibling, "each hash of path"))
    first = version if output_key(key, node).has_even_y() else version | 1
    return bytes((first,)) + key.xonly() + b"".join([bytes(sibling) for sibling in path])
