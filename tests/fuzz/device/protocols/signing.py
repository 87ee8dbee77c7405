"""What peers send in MuSig2, silent payments, proofs, commitments and batches."""

from _sensor import guard

from microsecp import PrivateKey, PublicKey, antiexfil, batch, dleq, hashes, knowledge, musig, pedersen
from microsecp import silentpayments as sp

DIGEST = bytes(range(32, 64))
KEY = PrivateKey(bytes(range(1, 33)))
PUBLIC = KEY.public_key()
COMPRESSED = PUBLIC.to_bytes()
JOINT = musig.AggregateKey([PUBLIC])
NONCE = musig.generate_nonce(KEY, entropy=bytearray(DIGEST))
PARTIAL = NONCE.public + musig.Session(JOINT, NONCE.public, DIGEST).sign(KEY, NONCE)
PRODUCT, DLEQ = dleq.prove(KEY, PUBLIC)
KNOWLEDGE = knowledge.prove(KEY, DIGEST)
ANTIEXFIL = antiexfil.sign(KEY, DIGEST, DIGEST) + antiexfil.signer_commit(KEY, DIGEST, antiexfil.host_commit(DIGEST))
SIGNED = PUBLIC.xonly() + KEY.sign_schnorr(DIGEST) + DIGEST
RECEIVER = sp.Receiver(KEY, PUBLIC, range(40))
HASH = hashes.hash160(COMPRESSED)


def musig_keys(data):
    keys = [data[at : at + 33] for at in range(0, len(data), 33)][:4]
    musig.AggregateKey(musig.sort_keys(keys))
    assert all(PublicKey(key).to_bytes() == key for key in keys)


def musig_round(data):
    session = musig.Session(JOINT, guard(data[:66]), DIGEST)
    assert musig.aggregate_nonces([data[:66]]) == data[:66]
    assert session.verify(guard(data[66:]), data[:66], PUBLIC) == (data == PARTIAL)
    assert JOINT.public_key().verify_schnorr(session.aggregate([data[66:]]), DIGEST)


def silent_address(data):
    scan, spend = sp.decode_address(guard(data))
    assert sp.decode_address(sp.encode_address(scan, spend)) == (scan, spend)


def silent_input(data):
    parts = (data + b"||").split(b"||")
    assert RECEIVER.scan([sp.Input("ab" * 32, 0, parts[0], parts[1], parts[2:-1])], [DIGEST]) == []


def silent_tweak(data):
    assert list(RECEIVER.scan_tweaks([(guard(data[:33]), [guard(data[33:])])])) == []


def equality(data):
    assert dleq.verify(PUBLIC, PUBLIC, guard(data[64:]), guard(data[:64])) <= (data[:64] == DLEQ)


def knows(data):
    assert knowledge.verify(PUBLIC, guard(data[:64]), guard(data[64:])) == (data == KNOWLEDGE + DIGEST)


def exfiltration(data):
    assert antiexfil.host_verify(PUBLIC, guard(data[:64]), DIGEST, DIGEST, guard(data[64:])) == (data == ANTIEXFIL)


def commitment(data):
    assert pedersen.from_point(pedersen.to_point(guard(data))) == data


def signatures(data):
    items = [(PUBLIC, SIGNED[32:96], DIGEST), (guard(data[:32]), guard(data[32:96]), guard(data[96:]))]
    assert batch.verify_schnorr(items) == (data == SIGNED)


PARSERS = [
    (musig_keys, [COMPRESSED + PRODUCT.to_bytes()]),
    (musig_round, [PARTIAL]),
    (silent_address, [RECEIVER.address().encode()]),
    (
        silent_input,
        [
            b"\x76\xa9\x14" + HASH + b"\x88\xac||sig" + COMPRESSED,
            b"\x00\x14" + HASH + b"||||sig||" + COMPRESSED,
            b"\xa9\x14" + HASH + b"\x87||\x16\x00\x14" + HASH + b"||sig||" + COMPRESSED,
            b"\x51\x20" + PUBLIC.xonly() + b"||||script||\xc0" + DIGEST + b"||\x50",
        ],
    ),
    (silent_tweak, [COMPRESSED + PUBLIC.xonly()]),
    (equality, [DLEQ + PRODUCT.to_bytes()]),
    (knows, [KNOWLEDGE + DIGEST]),
    (exfiltration, [ANTIEXFIL]),
    (commitment, [pedersen.commit(1, DIGEST)]),
    (signatures, [SIGNED]),
]
