"""The curve's rarer paths: infinity, extreme inputs, options and refusals. A `small` image has no room for these."""

from _microsecp import Point, PrivateKey, PublicKey, Scalar, from_der, to_der

from microsecp._inputs import N, encode
from microsecp.cases import answers as known
from microsecp.cases import edge_answers as edge

if False:  # for the type checker only
    from collections.abc import Iterator
    from typing import Any


def _points(public: PublicKey) -> "Iterator[Any]":
    g, p, zero, k = Point.generator(), Point(public), Point.infinity(), Scalar(known.SECRET)
    for a, b, total in (p, p, known.DOUBLED), (p, -p, zero), (zero, p, p), (p, zero, p):
        yield "point_add", lambda a, b: a + b, (a, b), total
    for a, by, product in (g, k, p), (Point(g), k, p), (g, 0, zero), (p, -1, -p), (zero, k, zero):
        yield "point_mul", lambda a, by: a * Scalar(by), (a, by), product
    for n, total in (1, known.DOUBLED), (-1, zero):
        yield "double_mul", Point.double_mul_var, (k, p, Scalar(n)), total


def _keys(key: PrivateKey, public: PublicKey) -> "Iterator[Any]":
    yield "pubkey_serialize", PublicKey.to_bytes, (public, False), edge.UNCOMPRESSED
    yield "pubkey_parse", PublicKey, (edge.UNCOMPRESSED,), public
    yield "pubkey_parse", PublicKey, (public.xonly(),), public.negate()
    yield "pubkey_parse", PublicKey, (edge.UNCOMPRESSED[:33] + known.DIGEST,), ValueError
    yield "secret_parse", PrivateKey, (encode(N),), ValueError
    yield "ecdh_x", PrivateKey.ecdh_x, (key, public), known.PRODUCT[1:]
    yield "tweak_add", lambda key: key.tweak_add(known.SECRET).public_key(), (key,), known.DOUBLED
    yield "tweak_mul", PublicKey.tweak_mul, (public, known.SECRET), known.PRODUCT
    for either in key, public:
        yield "tweak_xonly", lambda a: a.tweak_xonly(known.SECRET), (either,), ValueError  # its y is odd


def _signatures(key: PrivateKey, public: PublicKey) -> "Iterator[Any]":
    digest, signature, last_key = known.DIGEST, known.ECDSA[:64], PrivateKey(encode(N - 1))
    high_s = signature[:32] + (-Scalar(signature[32:])).to_bytes()
    yield "ecdsa_sign", PrivateKey.sign_recoverable, (last_key, b"\xff" * 32, False, digest), edge.ECDSA_EXTREME
    yield "ecdsa_sign", PrivateKey.sign_ecdsa, (key, digest, True), edge.ECDSA_LOW_R
    yield "ecdsa_verify", PublicKey.verify_ecdsa, (public, high_s, digest), False
    yield "ecdsa_verify", PublicKey.verify_ecdsa, (PublicKey(edge.WRAPPED_PUBLIC), edge.WRAPPED[:64], digest), True
    yield "ecdsa_recover", PublicKey.recover, (edge.WRAPPED, digest), edge.WRAPPED_PUBLIC
    yield "to_der", to_der, (signature,), edge.ECDSA_DER
    yield "from_der", from_der, (edge.ECDSA_DER + b"\0",), ValueError
    yield "schnorr_sign", PrivateKey.sign_schnorr, (key, known.ECDSA * 2, digest), edge.SCHNORR_LONG


def checks() -> "Iterator[Any]":
    key, public = PrivateKey(known.SECRET), PublicKey(known.PUBLIC)
    yield from _points(public)
    yield from _keys(key, public)
    yield from _signatures(key, public)


def benchmarks() -> "Iterator[Any]":
    yield from ()
