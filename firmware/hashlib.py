"""MicroPython's hashlib, with what CPython's has beyond it and Bitcoin libraries need."""

import _microsecp_hashes as _hashes

try:
    from uhashlib import *  # type: ignore[import-not-found]  # noqa: F403
except ImportError:
    pass

if False:  # for the type checker only
    from typing import Any

sha256 = _hashes.Sha256
sha512 = _hashes.Sha512
ripemd160 = _hashes.Ripemd160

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
