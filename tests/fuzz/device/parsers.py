"""DER, SEC keys, private keys and signatures. Whatever is accepted must be right by Python's own integers."""

from _sensor import guard

from microsecp import PrivateKey, PublicKey, from_der, normalize_s, to_der

P = 2**256 - 2**32 - 977
N = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
SECRET = bytes(range(1, 33))
DIGEST = bytes(range(32, 64))
KEY = PrivateKey(SECRET)
PUBLIC = KEY.public_key()
ECDSA = KEY.sign_ecdsa(DIGEST)
SCHNORR = KEY.sign_schnorr(DIGEST)


def number(data):
    return int.from_bytes(data, "big")


def der(data):
    assert to_der(guard(from_der(data))) == data


def compact(data):
    assert from_der(guard(to_der(data))) == data
    s = number(data[32:])
    if 0 < s < N:
        assert number(normalize_s(data)[32:]) == min(s, N - s)


def public_key(data):
    key = PublicKey(data)
    full = key.to_bytes(False)
    x, y = number(full[1:33]), number(full[33:])
    assert x < P and y < P and (y * y - x * x * x - 7) % P == 0
    assert data in (full, key.to_bytes(), key.xonly())


def private_key(data):
    valid = len(data) == 32 and 0 < number(data) < N
    try:
        assert PrivateKey(data).to_bytes() == data and valid
    except ValueError:
        assert not valid
        raise


def ecdsa(data):
    # Anyone can forge a signature for a digest that they cannot choose, but not by mutation.
    assert PUBLIC.verify_ecdsa(guard(data[:-32]), guard(data[-32:])) == (data == ECDSA + DIGEST)


def schnorr(data):
    assert PUBLIC.verify_schnorr(guard(data[:64]), guard(data[64:])) == (data == SCHNORR + DIGEST)


def recover(data):
    signature, digest = guard(data[:-32]), guard(data[-32:])
    assert PublicKey.recover(signature, digest).verify_ecdsa(normalize_s(signature)[:64], digest)


PARSERS = [
    (der, [to_der(ECDSA), b"\x30\x06\x02\x01\x01\x02\x01\x01", to_der(b"\x80" * 64)]),
    (compact, [ECDSA]),
    (public_key, [PUBLIC.to_bytes(False), PUBLIC.to_bytes(), PUBLIC.xonly()]),
    (private_key, [SECRET]),
    (ecdsa, [ECDSA + DIGEST]),
    (schnorr, [SCHNORR + DIGEST]),
    (recover, [KEY.sign_recoverable(DIGEST) + DIGEST]),
]
