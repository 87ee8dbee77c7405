"""Each operation on points, keys and signatures against a known answer. The rarer paths are in `edges`."""

from _microsecp import Point, PrivateKey, PublicKey, Scalar, from_der, normalize_s, to_der

from microsecp.cases import answers as known

if False:  # for the type checker only
    from collections.abc import Iterator
    from typing import Any


def checks() -> "Iterator[Any]":
    secret, digest, signature = known.SECRET, known.DIGEST, known.ECDSA[:64]
    key, public, k = PrivateKey(secret), PublicKey(known.PUBLIC), Scalar(secret)
    p = Point(public)
    yield "point_add", lambda a, b: a + b, (p.double(), -p), p
    yield "point_double", Point.double, (p,), known.DOUBLED
    yield "point_mul", lambda a, b: a * b, (p, k), known.PRODUCT
    yield "double_mul", Point.double_mul_var, (Scalar(digest), p, k), known.COMBINED
    yield "pubkey_create", PrivateKey.public_key, (key,), known.PUBLIC
    yield "tweak_add", PublicKey.tweak_add, (public, k), known.DOUBLED
    yield "tweak_mul", PrivateKey.tweak_mul, (key, k), k * k
    yield "ecdh", PrivateKey.ecdh, (key, public), known.ECDH
    yield "ecdsa_sign", PrivateKey.sign_recoverable, (key, digest), known.ECDSA
    yield "ecdsa_recover", PublicKey.recover, (known.ECDSA, digest), public
    yield "schnorr_sign", PrivateKey.sign_schnorr, (key, digest), known.SCHNORR
    for message in digest, secret:
        yield "ecdsa_verify", PublicKey.verify_ecdsa, (public, signature, message), message == digest
        yield "schnorr_verify", PublicKey.verify_schnorr, (public, known.SCHNORR, message), message == digest
    yield "normalize_s", normalize_s, (signature[:32] + (-Scalar(signature[32:])).to_bytes(),), signature
    yield "from_der", from_der, (to_der(signature),), signature
