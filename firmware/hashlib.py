"""MicroPython's hashlib, with what CPython's has beyond it and Bitcoin libraries need."""

from binascii import hexlify as _hexlify

import _microsecp_hashes as _hashes

try:
    from uhashlib import *  # type: ignore[import-not-found]  # noqa: F403
except ImportError:
    pass

if False:  # for the type checker only
    from typing import Any


class _Digest:
    """Most objects are made from bytes and read once, so a running hash starts only when it is needed."""

    name = ""
    _at_once: "Any"
    _data = b""
    _running: "Any" = None

    def __init__(self, data: "Any" = b"") -> None:
        if type(data) is bytes:
            self._data = data
        else:
            self.update(data)

    def update(self, data: "Any") -> None:
        if self._running is None:
            self._running = _hashes.Hash(self.name).update(self._data)
            self._data = b""
        # The built-in hashlib takes a str, so programs rely on that.
        self._running.update(data.encode() if isinstance(data, str) else data)

    def digest(self) -> bytes:
        running = self._running
        result: bytes = self._at_once(self._data) if running is None else running.digest()
        return result

    def hexdigest(self) -> str:
        return _hexlify(self.digest()).decode()

    def copy(self) -> "_Digest":
        twin = type(self)(self._data)
        twin._running = self._running and self._running.copy()
        return twin


class sha256(_Digest):
    name, digest_size, block_size = "sha256", 32, 64
    _at_once = _hashes.sha256


class sha512(_Digest):
    name, digest_size, block_size = "sha512", 64, 128
    _at_once = _hashes.sha512


class ripemd160(_Digest):
    name, digest_size, block_size = "ripemd160", 20, 64
    _at_once = _hashes.ripemd160


_CONSTRUCTORS: "dict[str, Any]" = {"sha256": sha256, "sha512": sha512, "ripemd160": ripemd160}
_CONSTRUCTORS.update({name: globals()[name] for name in ("sha1", "md5") if name in globals()})


def _constructor(name: str) -> "Any":
    found = _CONSTRUCTORS.get(name) or _CONSTRUCTORS.get(name.lower())
    if found is None:
        raise ValueError("unsupported hash type " + name)
    return found


def new(name: str, data: "Any" = b"") -> "Any":
    return _constructor(name)(data)


def pbkdf2_hmac(hash_name: str, password: bytes, salt: bytes, iterations: int, dklen: "int | None" = None) -> "Any":
    from microsecp.hashes import pbkdf2

    name = hash_name.lower()
    return pbkdf2(name, password, salt, iterations, (64 if name == "sha512" else 32) if dklen is None else dklen)
