"""Taproot's keys and script trees (BIP341)."""

from _microsecp import PrivateKey, PublicKey
from _microsecp_hashes import branch_hash as branch_hash
from _microsecp_hashes import leaf_hash as leaf_hash
from _microsecp_hashes import taproot_climb, taproot_tweak

if False:  # for the type checker only
    from collections.abc import Sequence

tweak = taproot_tweak


def output_key(key: PublicKey, merkle_root: "bytes | None" = None) -> PublicKey:
    scalar = tweak(key, merkle_root)
    return key.tweak_xonly(scalar)


def output_private_key(key: PrivateKey, merkle_root: "bytes | None" = None) -> PrivateKey:
    if not isinstance(key, PrivateKey):
        raise TypeError("key must be a PrivateKey")
    return key.tweak_xonly(tweak(key.public_key(), merkle_root))


def control_block(key: PublicKey, script: bytes, path: "Sequence[bytes]" = (), version: int = 0xC0) -> bytes:
    root, siblings = taproot_climb(leaf_hash(script, version), path)
    first = version if output_key(key, root).has_even_y() else version | 1
    return bytes((first,)) + key.xonly() + siblings
