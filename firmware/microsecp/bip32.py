"""Hierarchical deterministic keys (BIP32)."""

from _microsecp import PrivateKey, PublicKey, declassify
from _microsecp_hashes import base58_decode, base58_encode, bip32_path, bip32_step, hash160, hmac, wipe

from microsecp._networks import prefixes

if False:  # for the type checker only
    from collections.abc import Sequence
    from typing import Any

    from _typeshed import ReadableBuffer as Buffer

HARDENED = 0x80000000
_ZERO = b"\0\0\0\0"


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
    def __init__(
        self, key: "PrivateKey | PublicKey", chain_code: "Any", network: str = "main", _place: "Any" = None
    ) -> None:
        if _place is None:
            if not isinstance(key, (PrivateKey, PublicKey)):
                raise TypeError("key must be a PrivateKey or a PublicKey")
            if len(chain_code) != 32 or isinstance(chain_code, str):
                raise ValueError("chain_code must be 32 bytes")
            _place = 0, _ZERO, _ZERO
        self._key: Any = key
        # The depth, the index as bytes, and the parent's fingerprint or, until that is wanted, its key.
        self._place: tuple[int, bytes, PublicKey | bytes] = _place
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
        return Node(self.public_key(), self.chain_code, self.network, self._place)

    def depth(self) -> int:
        return self._place[0]

    def index(self) -> int:
        return int.from_bytes(self._place[1], "big")

    def fingerprint(self) -> bytes:
        return _fingerprint(self.public_key())

    def parent_fingerprint(self) -> bytes:
        parent = self._place[2]
        return _fingerprint(parent) if isinstance(parent, PublicKey) else parent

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
        digest = memoryview(bytearray(64))
        tweak = digest[:32]
        chain_code, next_chain_code = self.chain_code, digest[32:]
        owned: Any = None  # a private key that no node holds yet
        at = 0
        try:
            while at <= last:
                if path[at] < 0x80:
                    parent = public = key.public_key() if private else key
                    bip32_step(digest, chain_code, public.to_bytes(), path, at)
                elif private:
                    if at == last:
                        parent = key.public_key()
                    bip32_step(digest, chain_code, key.to_bytes(tweak), path, at)
                else:
                    raise ValueError("a hardened step needs the private key")
                chain_code = next_chain_code
                key = key.tweak_add(tweak)
                if private:
                    if owned is not None:
                        owned.wipe()
                    owned = key
                at += 4
            if private and owned is None:
                key = owned = PrivateKey(key)
            index = path[last:] if last > 0 else path or index
            node = Node(key, chain_code, self.network, (depth, index, parent))
            owned = None
            return node
        finally:
            wipe(digest)
            if owned is not None:
                owned.wipe()

    def _header(self, version: bytes) -> bytes:
        depth, index, _ = self._place
        return version + bytes((depth,)) + self.parent_fingerprint() + index

    def xpub(self) -> str:
        key = self.public_key().to_bytes()
        return base58_encode(self._header(prefixes(self.network)[4]) + declassify(self.chain_code) + key)

    def xprv(self, wipeable: bool = False) -> "Any":
        data = memoryview(bytearray(78))
        try:
            data[:13] = self._header(prefixes(self.network)[3])
            data[13:45] = self.chain_code
            self.private_key().to_bytes(data[46:])
            return base58_encode(data, wipeable)
        finally:
            wipe(data)


def _fingerprint(key: PublicKey) -> bytes:
    return hash160(key.to_bytes())[:4]


def _private_node(secret: memoryview, chain_code: memoryview, network: str, place: "Any" = None) -> Node:
    key = PrivateKey(secret)
    try:
        return Node(key, chain_code, network, place)
    except BaseException:
        key.wipe()
        raise


def from_seed(seed: "Any", network: str = "main") -> Node:
    prefixes(network)
    if isinstance(seed, str):
        raise TypeError("seed must be bytes, not str: for a phrase, use from_phrase")
    if not 16 <= len(seed) <= 64:
        raise ValueError("seed must be 16 to 64 bytes")
    digest = memoryview(bytearray(64))
    try:
        hmac("sha512", b"Bitcoin seed", seed, out=digest)
        return _private_node(digest[:32], digest[32:], network)
    finally:
        wipe(digest)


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
    decoded = base58_decode(text)
    try:
        if len(decoded) != 78:
            raise ValueError("text is not an extended key")
        data = memoryview(decoded)
        header = bytes(declassify(data[:13]))
        version, depth, parent, index = header[:4], header[4], header[5:9], header[9:]
        network = "main" if version in prefixes("main")[3:] else "test"
        if version not in prefixes(network)[3:]:
            raise ValueError("text is not an xprv, xpub, tprv or tpub")
        if not depth and (index != _ZERO or parent != _ZERO):
            raise ValueError("text is a master key with a parent or an index")
        place = depth, index, parent
        if version == prefixes(network)[4]:
            return Node(PublicKey(declassify(data[45:])), data[13:45], network, place)
        if declassify(data[45:46])[0]:
            raise ValueError("text holds no private key, though its version says so")
        return _private_node(data[46:], data[13:45], network, place)
    finally:
        wipe(decoded)


def tweak(public_key: PublicKey, chain_code: "Any", index: int) -> "tuple[bytes, bytes]":
    encoded = _encode_index(index)
    if encoded[0] >= 0x80:
        raise ValueError("a hardened step needs the private key")
    if not isinstance(public_key, PublicKey):
        raise TypeError("public_key must be a PublicKey")
    digest = bip32_step(None, chain_code, public_key.to_bytes(), encoded, 0)
    return digest[:32], digest[32:]
