"""Hierarchical deterministic keys (BIP32). A network is "main", "test", "signet" or "regtest"."""

from typing import Final, Literal, Self, overload

from _microsecp import PrivateKey, PublicKey
from _typeshed import ReadableBuffer

HARDENED: Final[int]

class Node:
    """An extended key, private or public. It owns its private key: wiping the node wipes that key."""

    network: str
    chain_code: bytearray

    def __init__(self, key: PrivateKey | PublicKey, chain_code: ReadableBuffer, network: str = "main") -> None:
        """A master node."""
    def derive(self, path: str | list[int] | tuple[int, ...]) -> Node:
        """A new node, and no key in between is left in memory. Only a master node takes a path that starts at "m"."""
    def child(self, index: int) -> Node:
        """One step. Add HARDENED to the index for a hardened one."""
    def public(self) -> Node:
        """The same node without its private key."""
    def is_private(self) -> bool: ...
    def private_key(self) -> PrivateKey:
        """The node's own key, not a copy. ValueError for a public node."""
    def public_key(self) -> PublicKey: ...
    def depth(self) -> int: ...
    def index(self) -> int: ...
    def fingerprint(self) -> bytes: ...
    def parent_fingerprint(self) -> bytes: ...
    def xpub(self) -> str: ...
    @overload
    def xprv(self) -> str:
        """`wipeable` gives the text in a bytearray."""
    @overload
    def xprv(self, wipeable: Literal[True]) -> bytearray: ...
    def wipe(self) -> None:
        """Clear the private key and the chain code. Any later use raises ValueError."""
    def __enter__(self) -> Self: ...
    def __exit__(self, kind: object, value: object, traceback: object) -> None: ...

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
