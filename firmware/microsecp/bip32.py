"""Hierarchical deterministic keys (BIP32)."""

from _microsecp import PrivateKey, PublicKey, declassify
from _microsecp_hashes import bip32_decode, bip32_encode, bip32_master, bip32_path, bip32_step, hash160, wipe

from microsecp._networks import prefixes

if False:  # for the type checker only
    from collections.abc import Sequence
    from typing import Any

    from _typeshed import ReadableBuffer as Buffer

HARDENED = 0x80000000
_ZERO = b"\0\0\0\0"
_MASTER = 0, _ZERO, _ZERO
# Each version's network, and whether its key is private.
_VERSIONS = {prefixes(name)[at]: (name, at == 3) for name in ("main", "test") for at in (3, 4)}


def parse_path(path: str) -> "list[int]":
    packed = bip32_path(path, 0)
    return [int.from_bytes(packed[at : at + 4], "big") for at in range(0, len(packed), 4)]


def _encode_index(index: int) -> bytes:
    if not isinstance(index, int):
        raise TypeError("index must be an int")
    if index >> 16 >> 16:
        raise ValueError("index must be from 0 to 2**32 - 1")
    return index.to_bytes(4, "big")


class Node:
    # The depth, the index as bytes, and the parent's fingerprint or, until that is wanted, its key's 33 bytes.
    _place: "tuple[int, bytes, bytes]"

    def __init__(self, key: "PrivateKey | PublicKey", chain_code: "Any", network: str = "main") -> None:
        if not isinstance(key, (PrivateKey, PublicKey)):
            raise TypeError("key must be a PrivateKey or a PublicKey")
        if len(chain_code) != 32 or isinstance(chain_code, str):
            raise ValueError("chain_code must be 32 bytes")
        self._key: Any = key
        self._place = _MASTER
        self.network = network
        self.chain_code: Any = None  # makes room first, so that running out of memory cannot strand the copy
        self.chain_code = bytearray(chain_code)

    def __repr__(self) -> str:
        return "<Node at depth %d>" % self.depth()

    def __enter__(self) -> "Node":
        return self

    def __exit__(self, kind: object, value: object, traceback: object) -> None:
        self.wipe()

    def wipe(self) -> None:
        key, self._key = self._key, None
        if isinstance(key, PrivateKey):
            key.wipe()
        wipe(self.chain_code)

    def _live_key(self) -> "Any":
        if self._key is None:
            raise ValueError("the node is wiped")
        return self._key

    def is_private(self) -> bool:
        return isinstance(self._live_key(), PrivateKey)

    def private_key(self) -> PrivateKey:
        key = self._live_key()
        if not isinstance(key, PrivateKey):
            raise ValueError("the node has no private key")
        return key

    def public_key(self) -> PublicKey:
        key = self._live_key()
        return key if isinstance(key, PublicKey) else key.public_key()

    def public(self) -> "Node":
        node = Node(self.public_key(), self.chain_code, self.network)
        node._place = self._place
        return node

    def depth(self) -> int:
        return self._place[0]

    def index(self) -> int:
        return int.from_bytes(self._place[1], "big")

    def fingerprint(self) -> bytes:
        return hash160(self.public_key().to_bytes())[:4]

    def parent_fingerprint(self) -> bytes:
        parent = self._place[2]
        return parent if len(parent) == 4 else hash160(parent)[:4]

    def child(self, index: int) -> "Node":
        return self._descend(_encode_index(index))

    def derive(self, path: "str | Sequence[int]") -> "Node":
        if isinstance(path, str):
            return self._descend(bip32_path(path, self._place[0]))
        if not isinstance(path, (list, tuple)):
            raise TypeError("path must be a str, or a list of indices")
        return self._descend(b"".join([_encode_index(index) for index in path[:256]]))

    def _descend(self, path: bytes) -> "Node":
        """Takes four big-endian bytes for each step."""
        key = self._live_key()
        private = isinstance(key, PrivateKey)
        last = len(path) - 4
        depth, index, parent = self._place
        depth += last // 4 + 1
        if depth > 255:
            raise ValueError("path goes deeper than 255")
        tweak = bytearray(32)
        chain_code = bytearray(self.chain_code)
        owned: Any = None  # a private key that no node holds yet
        at = 0
        try:
            while at <= last:
                if path[at] < 0x80:
                    source = parent = (key.public_key() if private else key).to_bytes()
                elif private:
                    if at == last:
                        parent = key.public_key().to_bytes()
                    source = key.to_bytes(tweak)
                else:
                    raise ValueError("a hardened step needs the private key")
                bip32_step(tweak, chain_code, chain_code, source, path, at)
                key = key.tweak_add(tweak)
                if private:
                    if owned is not None:
                        owned.wipe()
                    owned = key
                at += 4
            if private and owned is None:
                key = owned = PrivateKey(key)
            index = path[last:] if last > 0 else path or index
            return _node(key, chain_code, self.network, (depth, index, parent))
        except BaseException:
            wipe(chain_code)
            if owned is not None:
                owned.wipe()
            raise
        finally:
            wipe(tweak)

    def _encode(self, version: bytes, key: "Buffer", wipeable: bool) -> "Any":
        depth, index, parent = self._place
        return bip32_encode(version, depth, index, parent, self.chain_code, key, wipeable)

    def xpub(self) -> str:
        key = self.public_key().to_bytes()
        declassify(self.chain_code)
        text: str = self._encode(prefixes(self.network)[4], key, False)
        return text

    def xprv(self, wipeable: bool = False) -> "Any":
        secret = bytearray(32)
        try:
            return self._encode(prefixes(self.network)[3], self.private_key().to_bytes(secret), wipeable)
        finally:
            wipe(secret)


def _node(key: "Any", chain_code: bytearray, network: str, place: "tuple[int, bytes, bytes]") -> Node:
    """Takes over the chain code. It skips the constructor, to save its checks and its copy."""
    node = object.__new__(Node)
    node._key = key
    node._place = place
    node.network = network
    node.chain_code = chain_code
    return node


def from_seed(seed: "Any", network: str = "main") -> Node:
    prefixes(network)
    secret = bytearray(32)
    node = _node(None, bytearray(32), network, _MASTER)
    try:
        bip32_master(secret, node.chain_code, seed)
        node._key = PrivateKey(secret)
        return node
    except BaseException:
        wipe(node.chain_code)
        raise
    finally:
        wipe(secret)


def from_phrase(
    phrase: "str | Buffer", passphrase: "str | Buffer" = "", network: str = "main", *, normalized: bool = False
) -> Node:
    from microsecp import bip39

    prefixes(network)
    seed = bip39.seed(phrase, passphrase, normalized=normalized)
    try:
        return from_seed(seed, network)
    finally:
        wipe(seed)


def parse(text: "str | Buffer") -> Node:
    key, chain_code = bytearray(32), bytearray(32)
    try:
        version, depth, index, parent, first = bip32_decode(key, chain_code, text)
        if version not in _VERSIONS:
            raise ValueError("text is not an xprv, xpub, tprv or tpub")
        if not depth and (index != _ZERO or parent != _ZERO):
            raise ValueError("text is a master key with a parent or an index")
        network, private = _VERSIONS[version]
        if private and first:
            raise ValueError("text holds no private key, though its version says so")
        node = _node(None, chain_code, network, (depth, index, parent))
        node._key = PrivateKey(key) if private else PublicKey(bytes((first,)) + declassify(key))
        return node
    except BaseException:
        wipe(chain_code)
        raise
    finally:
        wipe(key)


def tweak(public_key: PublicKey, chain_code: "Any", index: int) -> "tuple[bytes, bytes]":
    encoded = _encode_index(index)
    if encoded[0] >= 0x80:
        raise ValueError("a hardened step needs the private key")
    if not isinstance(public_key, PublicKey):
        raise TypeError("public_key must be a PublicKey")
    scalar, next_chain_code = bytearray(32), bytearray(32)
    bip32_step(scalar, next_chain_code, chain_code, public_key.to_bytes(), encoded, 0)
    return bytes(scalar), bytes(next_chain_code)
