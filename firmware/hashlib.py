"""MicroPython's hashlib, with what CPython's has beyond it and Bitcoin libraries need."""

from binascii import hexlify as _hexlify

from _microsecp_hashes import Hash as _Hash

try:
    from uhashlib import *  # type: ignore[import-not-found]  # noqa: F403
except ImportError:
    pass

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Digest:
    name = ""

    def __init__(self, data: "Any" = b"") -> None:
        self._hash = _Hash(self.name)
        self.update(data)

    def update(self, data: "Any") -> None:
        # The built-in hashlib takes a str, so programs rely on that.
        self._hash.update(data.encode() if isinstance(data, str) else data)

    def digest(self) -> bytes:
        return self._hash.digest()

    def hexdigest(self) -> str:
        return _hexlify(self.digest()).decode()

    def copy(self) -> "_Digest":
        twin = type(self)()
        twin._hash = self._hash.copy()
        return twin


class sha256(_Digest):
    name, digest_size, block_size = "sha256", 32, 64


class sha512(_Digest):
    name, digest_size, block_size = "sha512", 64, 128


class ripemd160(_Digest):
    name, digest_size, block_size = "ripemd160", 20, 64


def _constructor(name: str) -> "Any":
    name = name.lower()
    if name not in ("sha256", "sha512", "ripemd160", "sha1", "md5") or name not in globals():
        raise ValueError("unsupported hash type " + name)
    return globals()[name]


def new(name: str, data: "Any" = b"") -> "Any":
    return _constructor(name)(data)


def pbkdf2_hmac(hash_name: str, password: bytes, salt: bytes, iterations: int, dklen: "int | None" = None) -> "Any":
    from microsecp.hashes import pbkdf2

    name = hash_name.lower()
    return pbkdf2(name, password, salt, iterations, (64 if name == "sha512" else 32) if dklen is None else dklen)
