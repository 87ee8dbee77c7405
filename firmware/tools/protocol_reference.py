"""The protocols on Python integers, straight from their specifications. Slow, and not safe for real keys."""

import base64
import hashlib
import hmac
import json
import re
from collections.abc import Sequence
from functools import reduce

from cryptography.hazmat.primitives.ciphers import Cipher
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.ciphers.algorithms import ChaCha20
from reference import G, N, P, Point, add, compress, encode, finite, lift, multiply, number, rfc6979, tagged_hash

H = finite(lift(number(hashlib.sha256(b"\x04" + encode(*G)).digest())))


def parse(data: bytes) -> Point:
    return lift(number(data[1:]), data[0] - 2)


def x_of(point: Point) -> bytes:
    return compress(point)[1:]


def sign_of(point: Point) -> int:
    return -1 if finite(point)[1] % 2 else 1


def musig_sign(
    secrets: Sequence[int], entropy: Sequence[bytes], tweaks: Sequence[tuple[int, bool]], message: bytes
) -> tuple[bytes, list[bytes], bytes]:
    """The aggregate key, the public nonces and the signature, from one party that knows every secret."""
    keys = [compress(multiply(secret)) for secret in secrets]
    listing = encode(tagged_hash("KeyAgg list", b"".join(keys)))
    second = next((key for key in keys if key != keys[0]), None)
    weights = [1 if key == second else tagged_hash("KeyAgg coefficient", listing + key) for key in keys]
    joint = sum(weight * secret for weight, secret in zip(weights, secrets))
    for tweak, xonly in tweaks:
        joint = tweak + joint * (sign_of(multiply(joint)) if xonly else 1)
    point = multiply(joint)
    nonces = []
    for secret, key, random in zip(secrets, keys, entropy):
        seed = encode(secret ^ tagged_hash("MuSig/aux", random)) + b"\x21" + key + b"\x20" + x_of(point)
        seed += b"\x01" + len(message).to_bytes(8, "big") + message + bytes(4)
        nonces.append([tagged_hash("MuSig/nonce", seed + bytes([i])) for i in (0, 1)])
    k1, k2 = map(sum, zip(*nonces))
    k = k1 + k2 * tagged_hash(
        "MuSig/noncecoef", compress(multiply(k1)) + compress(multiply(k2)) + x_of(point) + message
    )
    nonce = multiply(k)
    s = k * sign_of(nonce) + joint * sign_of(point) * tagged_hash(
        "BIP0340/challenge", x_of(nonce) + x_of(point) + message
    )
    public_nonces = [compress(multiply(a)) + compress(multiply(b)) for a, b in nonces]
    return compress(point), public_nonces, x_of(nonce) + encode(s % N)


def silent_output(total: int, outpoint: bytes, scan: int, spend: int, label: int | None = None, k: int = 0) -> bytes:
    """The output that inputs whose keys sum to `total` pay."""
    shared = multiply(total * scan * tagged_hash("BIP0352/Inputs", outpoint + compress(multiply(total))))
    if label is not None:
        spend += tagged_hash("BIP0352/Label", encode(scan) + label.to_bytes(4, "big"))
    return x_of(multiply(spend + tagged_hash("BIP0352/SharedSecret", compress(shared) + k.to_bytes(4, "big"))))


def dleq_prove(secret: int, point: Point, message: bytes = b"", aux: bytes = bytes(32), base: Point = G) -> bytes:
    public, product = compress(multiply(secret, base)), compress(multiply(secret, point))
    k = tagged_hash("BIP0374/nonce", encode(secret ^ tagged_hash("BIP0374/aux", aux)) + public + product + message)
    nonces = compress(multiply(k, base)) + compress(multiply(k, point))
    e = tagged_hash("BIP0374/challenge", public + compress(point) + product + compress(base) + nonces + message)
    return encode(e, (k + e * secret) % N)


def knowledge_prove(secret: int, context: bytes, aux: bytes = bytes(32), base: Point = G) -> bytes:
    statement = compress(base) + compress(multiply(secret, base))
    masked = encode(secret ^ tagged_hash("microsecp/knowledge/aux", aux))
    k = tagged_hash("microsecp/knowledge/nonce", masked + statement + context)
    e = tagged_hash("microsecp/knowledge/challenge", statement + compress(multiply(k, base)) + context)
    return encode(e, (k + e * secret) % N)


def antiexfil_sign(secret: int, digest: bytes, host_entropy: bytes) -> tuple[bytes, bytes, bytes]:
    """The host's commitment, the signer's commitment and the signature."""
    host = encode(tagged_hash("s2c/ecdsa/data", host_entropy))
    k = rfc6979(secret, digest, host)
    signer = compress(multiply(k))
    k += tagged_hash("s2c/ecdsa/point", signer + host_entropy)
    r = finite(multiply(k))[0] % N
    s = (number(digest) + r * secret) * pow(k, -1, N) % N
    return host, signer, encode(r, min(s, N - s))


def pedersen_commit(value: int, blind: int, base: Point = H) -> bytes:
    x, y = finite(add(multiply(blind), multiply(value, base)))
    return bytes([8 if pow(y, (P - 1) // 2, P) == 1 else 9]) + encode(x)


def sum_of_multiples(terms: Sequence[tuple[int, Point]]) -> Point:
    return reduce(add, (multiply(*term) for term in terms), None)


def ellswift_decode(encoding: bytes) -> Point:
    u, t = number(encoding[:32]) % P or 1, number(encoding[32:]) % P
    odd, t = t % 2, t or 1
    if (u**3 + t * t + 7) % P == 0:
        t *= 2
    x = (u**3 + 7 - t * t) * pow(2 * t, -1, P)
    y = (x + t) * pow(pow(-3, (P + 1) // 4, P) * u, -1, P)
    ratio, half = x * pow(y, -1, P), pow(2, -1, P)
    candidates = u + 4 * y * y, (-ratio - u) * half, (ratio - u) * half
    return next(filter(None, (lift(candidate % P, odd) for candidate in candidates)))


def extract(salt: bytes, material: bytes) -> bytes:
    return hmac.digest(salt, material, "sha256")


def expand(key: bytes, info: bytes, size: int) -> bytes:
    output = b""
    while len(output) < size:
        output += hmac.digest(key, output[-32:] + info + bytes([len(output) // 32 + 1]), "sha256")
    return output[:size]


def chacha20(key: bytes, nonce: bytes, data: bytes) -> bytes:
    return bytes(Cipher(ChaCha20(key, bytes(4) + nonce), None).encryptor().update(data))


def bip324_packets(
    secret: int, ours: bytes, theirs: bytes, initiating: bool, packets: Sequence[tuple[bytes, bytes, bool]]
) -> list[bytes]:
    """What one side sends on the main network, for each (contents, aad, ignore)."""
    shared = (ours + theirs if initiating else theirs + ours) + x_of(multiply(secret, ellswift_decode(theirs)))
    root = extract(
        b"bitcoin_v2_shared_secret\xf9\xbe\xb4\xd9", encode(tagged_hash("bip324_ellswift_xonly_ecdh", shared))
    )
    side = b"initiator" if initiating else b"responder"
    length_key, packet_key = expand(root, side + b"_L", 32), expand(root, side + b"_P", 32)
    sent = []
    for index, (contents, aad, ignore) in enumerate(packets):
        epoch, count = (index // 224).to_bytes(8, "little"), index % 224
        stream = chacha20(length_key, bytes(4) + epoch, bytes(3 * 224 + 32))
        length = len(contents) ^ int.from_bytes(stream[3 * count : 3 * count + 3], "little")
        aead = ChaCha20Poly1305(packet_key)
        body = aead.encrypt(count.to_bytes(4, "little") + epoch, bytes([128 * ignore]) + contents, aad)
        sent.append(length.to_bytes(3, "little") + body)
        if count == 223:
            length_key, packet_key = stream[-32:], aead.encrypt(b"\xff" * 4 + epoch, bytes(32), b"")[:32]
    return sent


def nostr_id(pubkey: bytes, created_at: int, kind: int, tags: Sequence[Sequence[str]], content: str) -> bytes:
    text = json.dumps([0, pubkey.hex(), created_at, kind, tags, content], ensure_ascii=False, separators=(",", ":"))
    # JSON escapes every control character, and NIP-01 only five of them.
    text = re.sub(r"\\(?:u(00..)|.)", lambda escape: chr(int(escape[1], 16)) if escape[1] else escape[0], text)
    return hashlib.sha256(text.encode()).digest()


def nip44_key(secret: int, peer: Point) -> bytes:
    return extract(b"nip44-v2", x_of(multiply(secret, peer)))


def nip44_encrypt(key: bytes, nonce: bytes, text: bytes) -> str:
    chunk = max(32, (1 << (len(text) - 1).bit_length()) // 8)
    keys = expand(key, nonce, 76)
    sealed = nonce + chacha20(keys[:32], keys[32:44], len(text).to_bytes(2, "big") + text + bytes(-len(text) % chunk))
    return base64.b64encode(b"\x02" + sealed + hmac.digest(keys[44:], sealed, "sha256")).decode()
