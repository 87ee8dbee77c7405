"""Taproot's keys and script trees (BIP341). `key` is the internal key; no `merkle_root` means no script path."""

from collections.abc import Sequence

from _microsecp import PrivateKey, PublicKey

def tweak(key: PublicKey, merkle_root: bytes | None = None) -> bytes: ...
def output_key(key: PublicKey, merkle_root: bytes | None = None) -> PublicKey:
    """The key whose `xonly()` stands in the output's script."""

def output_private_key(key: PrivateKey, merkle_root: bytes | None = None) -> PrivateKey:
    """A new key, which signs for the key path."""

def leaf_hash(script: bytes, version: int = 0xC0) -> bytes: ...
def branch_hash(left: bytes, right: bytes) -> bytes:
    """The order of the two does not matter."""

def control_block(key: PublicKey, script: bytes, path: Sequence[bytes] = (), version: int = 0xC0) -> bytes:
    """The last witness item of a script-path spend. `path` has the siblings' hashes, from the leaf up."""
