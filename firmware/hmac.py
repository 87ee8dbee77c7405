"""CPython's hmac module. It is constant-time over SHA-256, SHA-512 and RIPEMD-160."""

import hashlib
from binascii import hexlify

from _microsecp_hashes import Hash, equal

if False:  # for the type checker only
    from typing import Any

# Each way to ask for a hash of ours, and its name.
_NAMES: "dict[Any, str]" = {
    kind: name for name in ("sha256", "sha512", "ripemd160") for kind in (name, getattr(hashlib, name))
}


class _Foreign:
    """An HMAC over a hash of the firmware's or the user's, such as SHA-1. Those cannot be copied or read twice."""

    def __init__(self, constructor: "Any", key: bytes, block_size: int, message: bytes = b"") -> None:
        self.constructor, self.block_size, self.message = constructor, block_size, message
        self.key = b"" + (constructor(key).digest() if len(key) > block_size else key)

    def update(self, data: bytes) -> None:
        self.message += data

    def copy(self) -> "_Foreign":
        return _Foreign(self.constructor, self.key, self.block_size, self.message)

    def digest(self) -> bytes:
        key, result = self.key + bytes(self.block_size - len(self.key)), self.message
        for padding in 0x36, 0x5C:
            result = self.constructor(bytes([byte ^ padding for byte in key]) + result).digest()
        return result


class HMAC:
    def __init__(self, key: bytes, msg: "bytes | None" = None, digestmod: "Any" = None) -> None:
        if key is None or digestmod is None:
            raise TypeError("key and digestmod are required")
        self._digestmod = digestmod
        name = _NAMES.get(digestmod) or _NAMES.get(self._kind())
        self._mac = Hash(name, key) if name else _Foreign(self._kind(), key, self.block_size)
        if msg is not None:
            self._mac.update(msg)

    def _kind(self) -> "Any":
        digestmod = self._digestmod
        return hashlib._constructor(digestmod) if isinstance(digestmod, str) else digestmod

    @property
    def block_size(self) -> int:
        return getattr(self._kind()(), "block_size", 64)

    @property
    def digest_size(self) -> int:
        return len(self._kind()().digest())

    def update(self, msg: bytes) -> None:
        self._mac.update(msg)

    def digest(self) -> bytes:
        return self._mac.digest()

    def hexdigest(self) -> str:
        return hexlify(self.digest()).decode()

    def copy(self) -> "HMAC":
        twin = HMAC(b"", None, self._digestmod)
        twin._mac = self._mac.copy()
        return twin


new = HMAC


def digest(key: bytes, msg: bytes, digest: "Any") -> bytes:
    return HMAC(key, msg, digest).digest()


def compare_digest(a: "Any", b: "Any") -> bool:
    return equal(a.encode(), b.encode()) if isinstance(a, str) and isinstance(b, str) else equal(a, b)
