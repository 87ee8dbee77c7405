"""DLEQ, the proof of knowledge, anti-exfil signing and Pedersen commitments."""

from microsecp import PrivateKey, antiexfil, dleq, knowledge, pedersen
from microsecp.cases import protocol_answers as known
from microsecp.cases.answers import DIGEST, SECRET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEY = PrivateKey(SECRET)
_PEER = PrivateKey(DIGEST).public_key()
_VALUE = 21_000_000


def checks() -> "Any":
    public, product = _KEY.public_key(), _PEER.tweak_mul(_KEY)
    yield "dleq prove", dleq.prove, (_KEY, _PEER, DIGEST), (product, known.DLEQ)
    yield "knowledge prove", knowledge.prove, (_KEY, DIGEST), known.KNOWLEDGE
    commitment = known.ANTIEXFIL_COMMITMENT
    yield "antiexfil commit", antiexfil.signer_commit, (_KEY, DIGEST, antiexfil.host_commit(DIGEST)), commitment
    yield "antiexfil sign", antiexfil.sign, (_KEY, DIGEST, DIGEST), known.ANTIEXFIL
    yield "pedersen commit", pedersen.commit, (_VALUE, SECRET), known.PEDERSEN
    for data, valid in (DIGEST, True), (SECRET, False):
        yield "dleq verify", dleq.verify, (public, _PEER, product, known.DLEQ, data), valid
        yield "knowledge verify", knowledge.verify, (public, known.KNOWLEDGE, data), valid
        yield "antiexfil verify", antiexfil.host_verify, (public, known.ANTIEXFIL, DIGEST, data, commitment), valid
        yield "pedersen verify", pedersen.verify, (known.PEDERSEN, _VALUE, data), not valid


def benchmarks() -> "Any":
    pool = DIGEST, SECRET, bytes(reversed(SECRET))
    _KEY.public_key()
    yield "dleq_prove", dleq.prove, [(_KEY, _PEER, data) for data in pool], known.DLEQ, lambda result: result[1]
    yield "knowledge_prove", knowledge.prove, [(_KEY, data) for data in pool], known.KNOWLEDGE, None
    yield "antiexfil_sign", antiexfil.sign, [(_KEY, DIGEST, data) for data in pool], known.ANTIEXFIL, None
    yield "pedersen_commit", pedersen.commit, [(_VALUE, SECRET), (1, DIGEST)], known.PEDERSEN, None
