"""The module that embit imports on MicroPython: libsecp256k1's functions, on its structures as bytes."""

import _microsecp
from _microsecp import Point as _Point
from _microsecp import PrivateKey as _PrivateKey
from _microsecp import PublicKey as _PublicKey
from _microsecp import _embit_dump, _embit_flip, _embit_load, _embit_sign_schnorr

if False:  # for the type checker only
    from collections.abc import Callable
    from typing import Any

EC_COMPRESSED = 0x102
EC_UNCOMPRESSED = 0x002

_ORDER = b"\xff" * 15 + b"\xfe\xba\xae\xdc\xe6\xaf\x48\xa0\x3b\xbf\xd2\x5e\x8c\xd0\x36\x41\x41"


def _refuse(value: object, name: str) -> None:
    if value is not None:
        raise ValueError(name + " is not supported")


def _in_place(buffer: bytearray, name: str) -> bytearray:
    if not isinstance(buffer, (bytearray, memoryview)):
        raise TypeError(name + " must be a bytearray, since it is changed in place")
    return buffer


def _derive(secret: "Any", method: "Any", out: "Any", *arguments: "Any") -> "Any":
    with _PrivateKey(secret) as key, method(key, *arguments) as result:
        return result.to_bytes(out)


def _parse_signature(wire: bytes) -> bytes:
    sig = _embit_flip(wire, 64)
    wire = bytes(wire)
    if wire[:32] >= _ORDER or wire[32:64] >= _ORDER:
        raise ValueError("sig must have r and s below the group order")
    return sig


def context_randomize(seed: bytes) -> None:
    if seed is None:
        raise TypeError("seed must be bytes")
    _microsecp.randomize(seed)


def ec_seckey_verify(secret: bytes) -> bool:
    try:
        _PrivateKey(secret).wipe()
    except ValueError:
        if len(secret) != 32:
            raise
        return False
    return True


def ec_privkey_negate(secret: bytes) -> "Any":
    return _derive(secret, _PrivateKey.negate, None)


def ec_privkey_add(secret: bytes, tweak: bytes) -> "Any":
    return _derive(secret, _PrivateKey.tweak_add, None, tweak)


def ec_privkey_tweak_add(secret: bytearray, tweak: bytes) -> None:
    _derive(secret, _PrivateKey.tweak_add, _in_place(secret, "secret"), tweak)


def ec_privkey_tweak_mul(secret: bytearray, tweak: bytes) -> None:
    _derive(secret, _PrivateKey.tweak_mul, _in_place(secret, "secret"), tweak)


def ec_pubkey_create(secret: bytes) -> bytes:
    with _PrivateKey(secret) as key:
        return _embit_dump(key.public_key())


def ec_pubkey_parse(sec: bytes) -> bytes:
    if len(sec) not in (33, 65):
        raise ValueError("sec must be 33 or 65 bytes")
    return _embit_dump(_PublicKey(sec))


def ec_pubkey_serialize(pubkey: bytes, flag: int = EC_COMPRESSED) -> bytes:
    if flag != EC_COMPRESSED and flag != EC_UNCOMPRESSED:
        raise ValueError("flag must be EC_COMPRESSED or EC_UNCOMPRESSED")
    return _embit_load(pubkey).to_bytes(flag == EC_COMPRESSED)


def ec_pubkey_negate(pubkey: bytes) -> bytes:
    return _embit_dump(_embit_load(pubkey).negate())


def ec_pubkey_add(pub: bytes, tweak: bytes) -> bytes:
    return _embit_dump(_embit_load(pub).tweak_add(tweak))


def ec_pubkey_tweak_add(pub: bytearray, tweak: bytes) -> None:
    _embit_dump(_embit_load(_in_place(pub, "pub")).tweak_add(tweak), pub)


def ec_pubkey_tweak_mul(pub: bytearray, tweak: bytes) -> None:
    # Through a Point, which can be wiped: the product is often a shared secret.
    point = _Point(_embit_load(_in_place(pub, "pub")))
    with _PrivateKey(tweak) as factor, point * factor as product:
        _embit_dump(product, pub)


def ec_pubkey_combine(*pubs: bytes) -> bytes:
    total = _Point.infinity()
    for pub in pubs:
        total += _embit_load(pub)
    if total.is_infinity():
        raise ValueError("the keys add up to the point at infinity")
    return _embit_dump(total)


def xonly_pubkey_from_pubkey(pubkey: bytes) -> "tuple[bytes, bool]":
    key = _embit_load(pubkey)
    odd = not key.has_even_y()
    return _embit_dump(key.negate() if odd else key), odd


def keypair_create(secret: bytes) -> bytes:
    pubkey = ec_pubkey_create(secret)
    return b"" + secret + pubkey


def ecdh(pubkey: bytes, scalar: bytes, hashfn: "Callable[..., bytes] | None" = None, data: object = None) -> bytes:
    public = _embit_load(pubkey)
    with _PrivateKey(scalar) as key:
        if hashfn is None:
            _refuse(data, "data without hashfn")
            return key.ecdh(public)
        with _Point(public) * key as shared:
            sec = shared.to_bytes(False)
    digest = hashfn(sec[1:33], sec[33:], data)
    if len(digest) != 32:
        raise ValueError("hashfn must return 32 bytes")
    return digest


def ecdsa_sign(msg: bytes, secret: bytes, nonce_function: None = None, extra_data: "bytes | None" = None) -> bytes:
    _refuse(nonce_function, "nonce_function")
    with _PrivateKey(secret) as key:
        return _embit_flip(key.sign_ecdsa(msg, False, extra_data), 64)


def ecdsa_verify(sig: bytes, msg: bytes, pub: bytes) -> bool:
    return _embit_load(pub).verify_ecdsa(_embit_flip(sig, 64), msg)


def ecdsa_signature_parse_compact(compact_sig: bytes) -> bytes:
    return _parse_signature(compact_sig)


def ecdsa_signature_parse_der(der: bytes) -> bytes:
    return _parse_signature(_microsecp.from_der(der))


def ecdsa_signature_serialize_compact(sig: bytes) -> bytes:
    return _embit_flip(sig, 64)


def ecdsa_signature_serialize_der(sig: bytes) -> bytes:
    return _microsecp.to_der(_embit_flip(sig, 64))


def ecdsa_signature_normalize(sig: bytes) -> bytes:
    return _embit_flip(_microsecp.normalize_s(_embit_flip(sig, 64)), 64)


def ecdsa_sign_recoverable(msg: bytes, secret: bytes) -> bytes:
    with _PrivateKey(secret) as key:
        return _embit_flip(key.sign_recoverable(msg), 65)


def ecdsa_recover(sig: bytes, msghash: bytes) -> bytes:
    return _embit_dump(_PublicKey.recover(_embit_flip(sig, 65), msghash))


def ecdsa_recoverable_signature_parse_compact(compact_sig: bytes, recid: int) -> bytes:
    if recid not in (0, 1, 2, 3):
        raise ValueError("recid must be from 0 to 3")
    return _parse_signature(compact_sig) + bytes((recid,))


def ecdsa_recoverable_signature_serialize_compact(sig: bytes) -> "tuple[bytes, int]":
    wire = _embit_flip(sig, 65)
    return wire[:64], wire[64]


def ecdsa_recoverable_signature_convert(sigin: bytes) -> bytes:
    return _embit_flip(_embit_flip(sigin, 65)[:64], 64)


def schnorrsig_sign(
    msg: bytes, keypair: bytes, nonce_function: None = None, extra_data: "bytes | None" = None
) -> bytes:
    _refuse(nonce_function, "nonce_function")
    if len(msg) != 32:
        raise ValueError("msg must be 32 bytes")
    if len(keypair) not in (32, 96):
        raise ValueError("keypair must be 32 or 96 bytes")
    paired = len(keypair) == 96
    with _PrivateKey(memoryview(keypair)[:32] if paired and not isinstance(keypair, str) else keypair) as key:
        # Two signatures under different public halves would give the secret away, so that half is never trusted.
        if paired and _embit_dump(key.public_key()) != _microsecp.declassify(memoryview(keypair)[32:]):
            raise ValueError("keypair's public key does not belong to its secret")
        return _embit_sign_schnorr(key, msg) if extra_data is None else key.sign_schnorr(msg, extra_data)


def schnorrsig_verify(sig: bytes, msg: bytes, pubkey: bytes) -> bool:
    if len(msg) != 32:
        raise ValueError("msg must be 32 bytes")
    return _embit_load(pubkey).verify_schnorr(sig, msg)
