"""Hierarchical deterministic keys (BIP32)."""

from _microsecp import PrivateKey, PublicKey, declassify
from _microsecp_hashes import base58_decode, base58_encode, hash160, hmac, wipe

from microsecp._networks import prefixes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from _typeshed import ReadableBuffer as Buffer

HARDENED = 0x80000000
_NO_PARENT = b"\0\0\0\0"


def parse_path(path: str) -> "list[int]":
    if not isinstance(path, str):
        raise TypeError("path must be a str")
    if len(path) > 4096:
        raise ValueError("path is longer than 4096 characters")
    # Phones and word processors curl the apostrophe.
    steps = path.lower().replace("\u2019", "h").strip().split("/")
    if not steps[-1]:
        steps.pop()
    if steps and steps[0].strip() == "m":
        steps.pop(0)
    indices = []
    for step in steps:
        step = step.strip()
        digits = step.rstrip("h'")
        marks = len(step) - len(digits)
        index = int(digits) if digits.isdigit() and marks < 2 else -1
        if index >> 31:
            raise ValueError("path step %r must be a number below 2**31, with ', h or H if hardened" % step[:20])
        indices.append(index + HARDENED if marks else index)
    return indices


def _encode_index(index: int) -> bytes:
    if not isinstance(index, int):
        raise TypeError("index must be an int")
    if index >> 16 >> 16:
        raise ValueError("index must be from 0 to 2**32 - 1")
    return index.to_bytes(4, "big")


class Node:
    def __init__(
        self,
        key: "PrivateKey | PublicKey",
        chain_code: "Any",
        network: str = "main",
        depth: int = 0,
        index: int = 0,
        parent: "PublicKey | bytes" = _NO_PARENT,
    ) -> None:
        if not isinstance(key, (PrivateKey, PublicKey)):
            raise TypeError("key must be a PrivateKey or a PublicKey")
        if len(chain_code) != 32:
            raise ValueError("chain_code must be 32 bytes")
        self._key: Any = key
        self._parent = parent  # its key until the fingerprint is wanted
        self.network = network
        self.depth = depth
        self.index = index
        self.chain_code = bytearray(32)
        self.chain_code[:] = chain_code

    def __repr__(self) -> str:
        return "<Node at depth %d>" % self.depth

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
        return Node(self.public_key(), self.chain_code, self.network, self.depth, self.index, self._parent)

    def fingerprint(self) -> bytes:
        return _fingerprint(self.public_key())

    def parent_fingerprint(self) -> bytes:
        return _fingerprint(self._parent) if isinstance(self._parent, PublicKey) else self._parent

    def child(self, index: int) -> "Node":
        return self._descend((index,))

    def derive(self, path: "str | Sequence[int]") -> "Node":
        if isinstance(path, str):
            if self.depth and path.lstrip()[:1] in ("m", "M"):
                raise ValueError("path starts at m, but this node is not the master: leave out 'm/'")
            return self._descend(parse_path(path))
        if not isinstance(path, (list, tuple)):
            raise TypeError("path must be a str, or a list of indices")
        return self._descend(path)

    def _descend(self, indices: "Sequence[int]") -> "Node":
        key = start = self._live_key()
        private = isinstance(key, PrivateKey)
        left = len(indices)
        depth = self.depth + left
        if depth > 255:
            raise ValueError("path goes deeper than 255")
        chain_code: Any = self.chain_code
        index, parent = self.index, self._parent
        digest = memoryview(bytearray(64))
        tweak, next_chain_code = digest[:32], digest[32:]
        owned = None  # a private key that no node holds
        try:
            for index in indices:
                left -= 1
                encoded = _encode_index(index)
                if encoded[0] < 0x80:
                    parent = public = key.public_key() if private else key
                    hmac("sha512", chain_code, public.to_bytes(), encoded, out=digest)
                elif private:
                    if not left:
                        parent = key.public_key()
                    hmac("sha512", chain_code, b"\0", key.to_bytes(tweak), encoded, out=digest)
                else:
                    raise ValueError("a hardened step needs the private key")
                chain_code = next_chain_code
                key = key.tweak_add(tweak)
                if private:
                    if owned is not None:
                        owned.wipe()
                    owned = key
            if private and key is start:
                key = owned = PrivateKey(key)
            node = Node(key, chain_code, self.network, depth, index, parent)
            owned = None
            return node
        finally:
            wipe(digest)
            if owned is not None:
                owned.wipe()

    def _header(self, version: bytes) -> bytes:
        return version + bytes((self.depth,)) + self.parent_fingerprint() + _encode_index(self.index)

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


def _private_node(secret: memoryview, *rest: "Any") -> Node:
    key = PrivateKey(secret)
    try:
        return Node(key, *rest)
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
        version, depth, parent, index = header[:4], header[4], header[5:9], int.from_bytes(header[9:], "big")
        network = "main" if version in prefixes("main") else "test"
        if version not in prefixes(network):
            raise ValueError("text is not an xprv, xpub, tprv or tpub")
        if not depth and (index or parent != _NO_PARENT):
            raise ValueError("text is a master key with a parent or an index")
        rest = data[13:45], network, depth, index, parent
        if version == prefixes(network)[4]:
            return Node(PublicKey(declassify(data[45:])), *rest)
        if declassify(data[45:46])[0]:
            raise ValueError("text holds no private key, though its version says so")
        return _private_node(data[46:], *rest)
    finally:
        wipe(decoded)


def tweak(public_key: PublicKey, chain_code: "Any", index: int) -> "tuple[bytes, bytes]":
    encoded = _encode_index(index)
    if encoded[0] >= 0x80:
        raise ValueError("a hardened step needs the private key")
    if len(chain_code) != 32:
        raise ValueError("chain_code must be 32 bytes")
    digest = hmac("sha512", chain_code, PublicKey.to_bytes(public_key), encoded)
    return digest[:32], digest[32:]
