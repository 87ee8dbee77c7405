"""MuSig2 between two signers, under a tweaked key."""

from microsecp import PrivateKey, musig
from microsecp.cases import protocol_answers as known
from microsecp.cases.answers import DIGEST, SECRET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYS = PrivateKey(SECRET), PrivateKey(DIGEST)


def _joint_key(keys: "Any") -> musig.AggregateKey:
    return musig.AggregateKey([key.public_key() for key in keys]).tweak(DIGEST, True)


def _sign(joint: musig.AggregateKey, message: bytes) -> bytes:
    first = musig.generate_nonce(_KEYS[0], joint, message, b"", bytearray(DIGEST))
    second = musig.generate_nonce(_KEYS[1], joint, message, b"", bytearray(SECRET))
    session = musig.Session(joint, musig.aggregate_nonces([first.public, second.public]), message)
    return session.aggregate([session.sign(_KEYS[0], first), session.sign(_KEYS[1], second)])


def checks() -> "Any":
    joint = _joint_key(_KEYS)
    yield "musig key", joint.public_key, (), known.MUSIG_KEY
    nonce = musig.generate_nonce(_KEYS[0], joint, DIGEST, b"", bytearray(DIGEST))
    yield "musig nonce", getattr, (nonce, "public"), known.MUSIG_NONCE
    yield "musig sign", _sign, (joint, DIGEST), known.MUSIG_SIGNATURE
    session = musig.Session(joint, nonce.public, DIGEST)
    partial = session.sign(_KEYS[0], nonce)
    yield "musig nonce reuse", session.sign, (_KEYS[0], nonce), ValueError
    yield "musig verify", session.verify, (partial, nonce.public, _KEYS[0].public_key()), True
    yield "musig verify", session.verify, (partial, nonce.public, _KEYS[1].public_key()), False


def benchmarks() -> "Any":
    yield "musig_key", _joint_key, [(_KEYS,), ((_KEYS[1], _KEYS[0]),)], known.MUSIG_KEY, musig.AggregateKey.public_key
    joint = _joint_key(_KEYS)
    yield "musig_2_of_2", _sign, [(joint, DIGEST), (joint, SECRET)], known.MUSIG_SIGNATURE, None
