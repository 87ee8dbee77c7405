"""ElligatorSwift and the BIP324 session cipher."""

from microsecp import PrivateKey, bip324, ellswift
from microsecp.cases import protocol_answers as known
from microsecp.cases.answers import DIGEST, SCHNORR, SECRET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEY = PrivateKey(SECRET)


def _session(theirs: bytes = DIGEST * 2) -> bip324.Session:
    return bip324.Session(_KEY, SCHNORR, theirs, True)


def checks() -> "Any":
    yield "ellswift decode", ellswift.decode, (SCHNORR,), known.ELLSWIFT
    session = _session()
    yield "bip324 encrypt", session.encrypt, (DIGEST,), known.BIP324_FIRST
    for _ in range(223):
        session.encrypt(b"")
    yield "bip324 rekey", session.encrypt, (DIGEST,), known.BIP324_REKEYED

    peer = PrivateKey(DIGEST)
    ours, theirs = ellswift.encode(_KEY.public_key(), DIGEST), ellswift.encode(peer.public_key(), SECRET)
    yield "ellswift encode", ellswift.decode, (ours,), _KEY.public_key()
    packet = bip324.Session(_KEY, ours, theirs, True).encrypt(SCHNORR)
    session = bip324.Session(peer, theirs, ours, False)
    yield "bip324 length", session.decrypt_length, (packet[:3],), len(packet) - 3
    yield "bip324 decrypt", session.decrypt, (packet[3:],), SCHNORR
    yield "bip324 replay", session.decrypt, (packet[3:],), ValueError


def benchmarks() -> "Any":
    public = _KEY.public_key()
    yield "ellswift_encode", ellswift.encode, [(public, bytes([i]) * 32) for i in range(9)], public, ellswift.decode
    pool = [(DIGEST * 2,), (SECRET * 2,), (DIGEST + SECRET,)]
    yield "bip324_session", _session, pool, known.BIP324_FIRST, lambda session: session.encrypt(DIGEST)
    # The same stream covers the first packet's header and its first 32 bytes, whatever its length.
    pool = [(DIGEST * 32,), (SECRET * 32,)]
    yield "bip324_encrypt_1k", _session().encrypt, pool, known.BIP324_FIRST[3:36], lambda packet: packet[3:36]
