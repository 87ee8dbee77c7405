"""Private keys: making them, signing, ECDH and tweaks."""

import hashlib

from microsecp_host.audit.case import GROUP_ORDER, Case

DIGEST = bytes(range(65, 97))
KEY = f"key = PrivateKey(secret); digest = {DIGEST!r}"
KEY_PAIR = f"{KEY}; public = key.public_key()"
# Any 32 bytes that are the x of a point.
PEER = "peer = PublicKey(b'the public key of another party.')"


def number(data: bytes) -> int:
    return int.from_bytes(data, "big")


def ecdsa_secrets(secret: bytes, signature: bytes) -> dict[str, int]:
    r, s = number(signature[:32]), number(signature[32:64])
    product = r * number(secret) % GROUP_ORDER
    total = (number(DIGEST) + product) % GROUP_ORDER
    nonce = total * pow(s, -1, GROUP_ORDER) % GROUP_ORDER
    return {"nonce": nonce, "1/nonce": pow(nonce, -1, GROUP_ORDER), "r·secret": product, "z + r·secret": total}


def schnorr_secrets(secret: bytes, signature_and_key: bytes) -> dict[str, int]:
    r, s, public = signature_and_key[:32], signature_and_key[32:64], signature_and_key[64:]
    tag = hashlib.sha256(b"BIP0340/challenge").digest()
    challenge = number(hashlib.sha256(2 * tag + r + public[1:] + DIGEST).digest())
    product = challenge * number(secret) * (1 if public[0] == 2 else -1) % GROUP_ORDER
    return {"nonce": (number(s) - product) % GROUP_ORDER, "e·secret": product}


def ecdsa(name: str, call: str) -> Case:
    return Case(name, setup=KEY, run=f"result = key.{call}", secrets=("key",), derive=ecdsa_secrets)


def into_buffer(name: str, call: str) -> Case:
    return Case(name, setup=f"{KEY}; {PEER}; out = bytearray(32)", run=f"key.{call}", secrets=("key", "out"))


def tweak(name: str, call: str) -> Case:
    """The tweak is secret too, as BIP32's is."""
    setup = f"{KEY}; root = Scalar(key); tweak = root.square()"
    return Case(name, setup=setup, run=f"child = key.{call}", secrets=("key", "root", "tweak", "child"))


CASES = [
    Case("key_parse", run="key = PrivateKey(secret)", secrets=("key",)),
    into_buffer("key_to_bytes", "to_bytes(out)"),
    Case("pubkey_create", setup=KEY, run="key.public_key()", secrets=("key",)),
    ecdsa("ecdsa_sign", "sign_ecdsa(digest)"),
    ecdsa("ecdsa_sign_low_r", "sign_ecdsa(digest, True, digest)"),
    ecdsa("ecdsa_sign_recoverable", "sign_recoverable(digest)"),
    Case(
        "schnorr_sign",
        setup=KEY_PAIR,
        run="result = key.sign_schnorr(digest, digest)",
        cleanup="result += public.to_bytes()",
        secrets=("key",),
        derive=schnorr_secrets,
    ),
    into_buffer("ecdh", "ecdh(peer, out)"),
    into_buffer("ecdh_x", "ecdh_x(peer, out)"),
    tweak("key_negate", "negate()"),
    tweak("key_tweak_add", "tweak_add(tweak)"),
    tweak("key_tweak_mul", "tweak_mul(tweak)"),
    tweak("key_tweak_xonly", "tweak_xonly(tweak)"),
    Case(
        "key_tweak_refused",
        setup=f"{KEY}; root = Scalar(key); tweak = -root",
        run="try: key.tweak_add(tweak)\nexcept ValueError: pass\nelse: raise AssertionError",
        secrets=("key", "root", "tweak"),
    ),
    Case("pubkey_tweak_add", setup=PEER, run="peer.tweak_add(secret)"),
    Case("pubkey_tweak_mul", setup=PEER, run="peer.tweak_mul(secret)"),
]
