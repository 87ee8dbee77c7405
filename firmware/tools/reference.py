"""secp256k1 on Python integers, straight from the specifications. It shares nothing with the C code, and is not safe
for real keys."""

import hashlib
import hmac

P = 2**256 - 2**32 - 977
N = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141

Finite = tuple[int, int]
Point = Finite | None


def number(data: bytes) -> int:
    return int.from_bytes(data, "big")


def encode(*values: int) -> bytes:
    return b"".join(value.to_bytes(32, "big") for value in values)


def lift(x: int, odd: int = 0) -> Point:
    y = pow(x**3 + 7, (P + 1) // 4, P)
    if x >= P or (y * y - x**3 - 7) % P:
        return None
    return x, y if y % 2 == odd else P - y


def finite(point: Point) -> Finite:
    if point is None:
        raise ValueError("the point at infinity")
    return point


G = finite(lift(0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798))


def add(a: Point, b: Point) -> Point:
    if a is None or b is None:
        return a or b
    if a[0] == b[0] and a[1] != b[1]:
        return None
    slope = 3 * a[0] ** 2 * pow(2 * a[1], -1, P) if a == b else (b[1] - a[1]) * pow(b[0] - a[0], -1, P)
    x = (slope * slope - a[0] - b[0]) % P
    return x, (slope * (a[0] - x) - a[1]) % P


def multiply(k: int, point: Point = G) -> Point:
    result = None
    for bit in f"{k % N:b}":
        result = add(result, result)
        if bit == "1":
            result = add(result, point)
    return result


def compress(point: Point) -> bytes:
    x, y = finite(point)
    return bytes([2 + y % 2]) + encode(x)


def rfc6979(secret: int, digest: bytes, extra: bytes = b"") -> int:
    key, value = bytes(32), b"\x01" * 32
    for separator in (b"\x00", b"\x01"):
        key = hmac.digest(key, value + separator + encode(secret, number(digest) % N) + extra, "sha256")
        value = hmac.digest(key, value, "sha256")
    return number(hmac.digest(key, value, "sha256"))


def sign_ecdsa(secret: int, digest: bytes, extra: bytes = b"") -> bytes:
    """r‖s‖recovery id, with low S."""
    k = rfc6979(secret, digest, extra)
    x, y = finite(multiply(k))
    s = (number(digest) + x * secret) * pow(k, -1, N) % N
    return encode(x % N, min(s, N - s)) + bytes([2 * (x >= N) + (y + (s > N // 2)) % 2])


def sign_low_r(secret: int, digest: bytes) -> bytes:
    signature, counter = sign_ecdsa(secret, digest), 0
    while signature[0] >= 0x80:
        counter += 1
        signature = sign_ecdsa(secret, digest, counter.to_bytes(32, "little"))
    return signature


def recover(signature: bytes, digest: bytes) -> Point:
    r, s, recovery_id = number(signature[:32]), number(signature[32:64]), signature[64]
    nonce = finite(lift(r + N * (recovery_id // 2), recovery_id % 2))
    return multiply(pow(r, -1, N), add(multiply(s, nonce), multiply(-number(digest))))


def tagged_hash(tag: str, data: bytes) -> int:
    return number(hashlib.sha256(hashlib.sha256(tag.encode()).digest() * 2 + data).digest())


def with_even_y(k: int) -> tuple[int, int]:
    """Whichever of ±k has a point with an even y, and that point's x."""
    x, y = finite(multiply(k))
    return (-k if y % 2 else k) % N, x


def sign_schnorr(secret: int, message: bytes, aux: bytes = bytes(32)) -> bytes:
    d, key = with_even_y(secret)
    k, r = with_even_y(tagged_hash("BIP0340/nonce", encode(d ^ tagged_hash("BIP0340/aux", aux), key) + message))
    return encode(r, (k + tagged_hash("BIP0340/challenge", encode(r, key) + message) * d) % N)


def ecdh(secret: int, point: Point) -> bytes:
    return hashlib.sha256(compress(multiply(secret, point))).digest()


def der(signature: bytes) -> bytes:
    values = number(signature[:32]), number(signature[32:64])
    integers = [value.to_bytes(value.bit_length() // 8 + 1, "big") for value in values]
    body = b"".join(bytes([2, len(integer)]) + integer for integer in integers)
    return bytes([0x30, len(body)]) + body
