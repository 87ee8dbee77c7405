"""Hierarchical deterministic keys (BIP32). A network is "main", "test", "signet" or "regtest"."""

from typing import Final

from _microsecp import PublicKey
from _microsecp_hashes import Node as Node
from _typeshed import ReadableBuffer

HARDENED: Final[int]

def from_seed(seed: ReadableBuffer, network: str = "main") -> Node:
    """The master node of 16 to 64 bytes."""

def from_phrase(
    phrase: str | ReadableBuffer,
    passphrase: str | ReadableBuffer = "",
    network: str = "main",
    *,
    normalized: bool = False,
) -> Node:
    """`from_seed(bip39.seed(...))`, with the seed wiped."""

def parse(text: str | ReadableBuffer) -> Node:
    """Read an xprv, xpub, tprv or tpub."""

def parse_path(path: str) -> list[int]:
    """The indices of a path like "m/86'/0h/0H/0/7"."""

def tweak(public_key: PublicKey, chain_code: ReadableBuffer, index: int) -> tuple[bytes, bytes]:
    """What an unhardened step adds to the key, and the child's chain code."""
