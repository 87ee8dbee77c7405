"""Points, keys and signatures against known answers."""

from _microsecp import Point, PrivateKey, PublicKey, Scalar, from_der, normalize_s, to_der

from microsecp._inputs import N, encode
from microsecp.cases import answers as known

if False:  # for the type checker only
    from collections.abc import Iterator
    from typing import Any


def points() -> "Iterator[Any]":
    g, p, zero = Point.generator(), Point(PublicKey(known.PUBLIC)), Point.infinity()
    k = Scalar(known.SECRET)
    for a, b, total in (p, p, known.DOUBLED), (p.double(), -p, p), (p, -p, zero), (zero, p, p), (p, zero, p):
        yield "point_add", lambda a, b: a + b, (a, b), total
    for a, by, product in (
        (g, k, p),
        (Point(g), k, p),
        (p, k, known.PRODUCT),
        (g, 0, zero),
        (p, -1, -p),
        (zero, k, zero),
    ):
        yield "point_mul", lambda a, by: a * Scalar(by), (a, by), product
    for m, n, total in (known.DIGEST, k, known.COMBINED), (k, 1, known.DOUBLED), (k, -1, zero):
        yield "double_mul", Point.double_mul_var, (Scalar(m), p, Scalar(n)), total


def keys() -> "Iterator[Any]":
    key, public = PrivateKey(known.SECRET), PublicKey(known.PUBLIC)
    yield "pubkey_create", lambda key: key.public_key().to_bytes(False), (key,), known.PUBLIC
    yield "pubkey_parse", lambda data: PublicKey(data).to_bytes(False), (public.to_bytes(),), known.PUBLIC
    yield "pubkey_parse", PublicKey, (public.xonly(),), public.negate()
    yield "pubkey_parse", PublicKey, (known.PUBLIC[:33] + known.DIGEST,), ValueError
    yield "secret_parse", PrivateKey, (encode(N),), ValueError
    yield "ecdh", PrivateKey.ecdh, (key, public), known.ECDH
    yield "ecdh_x", PrivateKey.ecdh_x, (key, public), known.PRODUCT[1:]
    for either in key, public:
        yield "tweak_add", lambda a: _public(a.tweak_add(known.SECRET)), (either,), known.DOUBLED
        yield "tweak_mul", lambda a: _public(a.tweak_mul(known.SECRET)), (either,), known.PRODUCT
        yield "tweak_xonly", lambda a: a.tweak_xonly(known.SECRET), (either,), ValueError  # its y is odd


def _public(key: "PrivateKey | PublicKey") -> PublicKey:
    return key.public_key() if isinstance(key, PrivateKey) else key


def ecdsa() -> "Iterator[Any]":
    key, public, digest = PrivateKey(known.SECRET), PublicKey(known.PUBLIC), known.DIGEST
    signature = known.ECDSA[:64]
    high_s = signature[:32] + (-Scalar(signature[32:])).to_bytes()
    sign, verify = PrivateKey.sign_recoverable, PublicKey.verify_ecdsa
    yield "ecdsa_sign", sign, (key, digest), known.ECDSA
    yield "ecdsa_sign", sign, (PrivateKey(encode(N - 1)), b"\xff" * 32, False, digest), known.ECDSA_EXTREME
    yield "ecdsa_sign", PrivateKey.sign_ecdsa, (key, digest, True), known.ECDSA_LOW_R
    yield "ecdsa_verify", verify, (public, signature, digest), True
    yield "ecdsa_verify", verify, (public, signature, known.SECRET), False
    yield "ecdsa_verify", verify, (public, high_s, digest), False
    yield "ecdsa_verify", verify, (PublicKey(known.WRAPPED_PUBLIC), known.WRAPPED[:64], digest), True
    yield "ecdsa_recover", PublicKey.recover, (known.ECDSA, digest), public
    yield "ecdsa_recover", PublicKey.recover, (known.WRAPPED, digest), known.WRAPPED_PUBLIC
    yield "normalize_s", normalize_s, (high_s,), signature
    yield "to_der", to_der, (signature,), known.ECDSA_DER
    yield "from_der", from_der, (known.ECDSA_DER,), signature
    yield "from_der", from_der, (known.ECDSA_DER + b"\0",), ValueError


def schnorr() -> "Iterator[Any]":
    key, public, message = PrivateKey(known.SECRET), PublicKey(known.PUBLIC), known.DIGEST
    yield "schnorr_sign", PrivateKey.sign_schnorr, (key, message), known.SCHNORR
    yield "schnorr_sign", PrivateKey.sign_schnorr, (key, known.ECDSA * 2, message), known.SCHNORR_LONG
    for signature, valid in (known.SCHNORR, True), (known.SCHNORR_LONG, False):
        yield "schnorr_verify", PublicKey.verify_schnorr, (public, signature, message), valid
