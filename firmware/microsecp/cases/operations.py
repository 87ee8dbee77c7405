"""The benchmark's operations on the field and the curve.

Each is made from a secret and a digest, as (call, operands, expected): the Python call, the operands for the same work
in `_repeat`, and the result. For the curve, that result holds for the secret and digest of the known answers.
"""

from _microsecp import Point, PrivateKey, PublicKey, Scalar

from microsecp._inputs import encode, ring
from microsecp.cases import answers as known

if False:  # for the type checker only
    from typing import Any


def in_ring(name: str, kernel: str, secret: bytes, digest: bytes) -> "Any":
    element, m = ring(name)
    a, b = element(secret), element(digest)
    x, y = int.from_bytes(secret, "big"), int.from_bytes(digest, "big")
    if kernel == "inv":
        # Euclid's algorithm: few ports have pow() with a modulus.
        expected, other, y = 1, 0, m
        while y:
            expected, other, x, y = other, expected - x // y * other, y, x % y
        return lambda: a.inverse(), (a, b), encode(expected % m)
    if kernel == "add":
        return lambda: a + b, (a, b), encode((x + y) % m)
    if kernel.startswith("mul"):
        return lambda: a * b, (a, b), encode(x * y % m)
    return lambda: a.square(), (a, b), encode(x * x % m)


def on_curve(name: str, secret: bytes, digest: bytes) -> "Any":
    key = PrivateKey(secret)
    public = key.public_key()
    recoverable = key.sign_schnorr(digest) + b"\0" if name == "schnorr_verify" else key.sign_recoverable(digest)
    signature = recoverable[:64]
    operands = key, public, digest, recoverable
    fresh = PrivateKey(secret)
    k, g = Scalar(secret), Scalar(digest)
    p = Point(public) + Point.infinity()
    if name == "point_add":
        q = -p.double()
        return lambda: p + q, (p, q), -p
    if name == "point_double":
        return lambda: p.double(), (p, p), known.DOUBLED
    call, expected = {
        "point_mul": (lambda: p * k, known.PRODUCT),
        "double_mul": (lambda: Point.double_mul_var(g, public, k), known.COMBINED),
        "pubkey_create": (lambda: fresh.public_key(), known.PUBLIC),
        "ecdsa_sign": (lambda: key.sign_ecdsa(digest), known.ECDSA[:64]),
        "schnorr_sign": (lambda: key.sign_schnorr(digest), known.SCHNORR),
        "ecdh": (lambda: key.ecdh(public), known.ECDH),
        "ecdsa_verify": (lambda: public.verify_ecdsa(signature, digest), True),
        "schnorr_verify": (lambda: public.verify_schnorr(signature, digest), True),
        "ecdsa_recover": (lambda: PublicKey.recover(recoverable, digest), known.PUBLIC),
    }[name]
    return call, operands, expected
