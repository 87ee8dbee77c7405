"""Running out of heap at any allocation of a protocol call leaves no secret in RAM."""

import protocol_reference as model
import pytest
import reference as ref

from support.watched import Watched

# The board works the secret out, so that it is in no source text.
SETUP = """
from microsecp import *
key, d = PrivateKey(bytearray((37 * i + 11) % 256 for i in range(32))), b"d" * 32
public, peer = key.public_key(), PrivateKey(d).public_key()
"""
SECRET = ref.number(bytes((37 * i + 11) % 256 for i in range(32)))
DIGEST = b"d" * 32
PUBLIC, PEER = ref.multiply(SECRET), ref.multiply(ref.number(DIGEST))


def musig():
    seed = ref.encode(SECRET ^ ref.tagged_hash("MuSig/aux", DIGEST)) + b"\x21" + ref.compress(PUBLIC) + bytes(6)
    nonces = [ref.tagged_hash("MuSig/nonce", seed + bytes([i])) for i in (0, 1)]
    return "from microsecp import musig", "musig.generate_nonce(key, None, None, b'', bytearray(d))", nonces


def silent_payment():
    product = SECRET * ref.tagged_hash("BIP0352/Inputs", b"\xab" * 32 + bytes(4) + ref.compress(PEER)) % ref.N
    shared = ref.compress(ref.multiply(product, PEER))
    tweak = ref.tagged_hash("BIP0352/SharedSecret", shared + bytes(4))
    setup = f"""from microsecp import silentpayments as sp
receiver, inputs = sp.Receiver(key, peer), [sp.Input("ab" * 32, 0, b"\\0\\x14" + d[:20], b"", [peer.to_bytes()])]
outputs = [{model.x_of(ref.add(PEER, ref.multiply(tweak)))}]"""
    return setup, "receiver.scan(inputs, outputs)", [product, ref.number(shared[1:]), tweak]


def bip324():
    x = model.x_of(ref.multiply(SECRET, model.ellswift_decode(DIGEST * 2)))
    shared = ref.encode(ref.tagged_hash("bip324_ellswift_xonly_ecdh", DIGEST * 4 + x))
    root = model.extract(b"bitcoin_v2_shared_secret\xf9\xbe\xb4\xd9", shared)
    keys = [model.expand(root, side + use, 32) for side in (b"initiator", b"responder") for use in (b"_L", b"_P")]
    call = "bip324.Session(key, d * 2, d * 2, True)"
    return "from microsecp import bip324", call, list(map(ref.number, [x, shared, root, *keys]))


def nip44():
    values = model.x_of(ref.multiply(SECRET, PEER)), model.nip44_key(SECRET, PEER)
    return "from microsecp import nostr", "nostr.Conversation(key, peer)", list(map(ref.number, values))


@pytest.mark.parametrize("case", [musig, silent_payment, bip324, nip44])
def test_a_call_that_returns_secrets(case):
    setup, call, secrets = case()
    watched = Watched("stm32f103ze", SETUP + setup, [ref.encode(value) for value in [SECRET, *secrets]])
    assert watched.starve([call]) == {call}  # its result, so the search can find them


def test_calls_that_keep_no_secret():
    proofs = model.dleq_prove(SECRET, PEER), model.knowledge_prove(SECRET, DIGEST)
    nonces = [(ref.number(proof[32:]) - ref.number(proof[:32]) * SECRET) % ref.N for proof in proofs]
    host, signer, _ = model.antiexfil_sign(SECRET, DIGEST, DIGEST)
    first = ref.rfc6979(SECRET, DIGEST, host)
    nonces += [first, (first + ref.tagged_hash("s2c/ecdsa/point", signer + DIGEST)) % ref.N]
    setup = SETUP + "from microsecp import antiexfil, dleq, knowledge, pedersen"
    watched = Watched("stm32f103ze", setup, [ref.encode(value) for value in [SECRET, *nonces]])
    calls = ["dleq.prove(key, peer)", "knowledge.prove(key, d)", "antiexfil.sign(key, d, d)", "pedersen.commit(1, key)"]
    assert watched.starve(calls) == set()
