"""MuSig2, silent payments, proofs, commitments, BIP324 and Nostr."""

import hashlib

from microsecp_host.audit.case import GROUP_ORDER, Case
from microsecp_host.audit.cases.keys import KEY, KEY_PAIR, PEER, ecdsa_secrets, number

MUSIG = f"from microsecp import musig; {KEY_PAIR}; {PEER}"
JOINT_KEY = f"{MUSIG}; joint = musig.AggregateKey([public]); other = peer.to_bytes() * 2"
SILENT = f"from microsecp import hashes, silentpayments as sp; {KEY_PAIR}; {PEER}"
CIPHERS = "from _microsecp_hashes import _PacketCiphers; cipher = _PacketCiphers(secret, secret)"
CONVERSATION = f"from microsecp import nostr; {KEY}; {PEER}; talk = nostr.Conversation(key, peer)"


def proof_secrets(secret: bytes, proof: bytes) -> dict[str, int]:
    product = number(proof[:32]) * number(secret) % GROUP_ORDER
    return {"nonce": (number(proof[32:]) - product) % GROUP_ORDER, "e·secret": product}


def label_tweak(secret: bytes, _: bytes) -> dict[str, bytes]:
    return {"label tweak": hashlib.sha256(2 * hashlib.sha256(b"BIP0352/Label").digest() + secret + bytes(4)).digest()}


CASES = [
    Case(
        "musig_nonce",
        setup=f"{MUSIG}; entropy = bytearray(secret)",
        run="nonce = musig.generate_nonce(key, None, digest, b'', entropy)",
        secrets=("key", "nonce._unused[0][0]", "nonce._unused[0][1]"),
        cleanup="nonce.wipe()",
    ),
    Case(
        "musig_sign",
        setup=f"""{JOINT_KEY}; nonce = musig.generate_nonce(key, entropy=bytearray(secret))
first, second = [Scalar(k) for k in nonce._unused[0]]; session = musig.Session(joint, other, digest)""",
        run="session.sign(key, nonce)",
        secrets=("key", "first", "second"),
    ),
    Case(
        "musig_deterministic",
        setup=JOINT_KEY,
        run="musig.sign_deterministic(key, joint, other, digest, digest)",
        secrets=("key",),
    ),
    Case(
        "silent_send",
        setup=f"""{SILENT}; inputs = [sp.Input('ab' * 32, 0, b'\\x51\\x20' + public.xonly(), key=key)]
address = sp.encode_address(peer, peer); product = sp._sender_secret(inputs); shared = Point(peer) * product""",
        run="sp.send(inputs, [address])",
        secrets=("key", "product", "shared"),
    ),
    Case(
        "silent_label",
        setup=SILENT,
        run="sp.Receiver(key, peer); result = b''",
        secrets=("key",),
        derive=label_tweak,
    ),
    Case(
        "silent_scan",
        setup=f"""{SILENT}; receiver = sp.Receiver(key, peer)
inputs = [sp.Input('ab' * 32, 0, b'\\x51\\x20' + peer.xonly())]; point = sp.tweak_point(inputs)
outputs = [declassify(receiver.candidates(point)[1])]; shared = Point(point) * key""",
        run="(payment,) = receiver.scan(inputs, outputs)",
        secrets=("key", "shared", "payment.tweak"),
        cleanup="payment.wipe()",
    ),
    Case(
        "silent_spend",
        setup=f"""{SILENT}; tweak = Scalar(b"t" * 32)
payment = sp.Payment(public.tweak_add(tweak).xonly(), 0, None, tweak)""",
        run="spending = payment.private_key(key)",
        secrets=("key", "spending"),
    ),
    Case(
        "dleq_prove",
        setup=f"from microsecp import dleq; {KEY_PAIR}; {PEER}",
        run="result = dleq.prove(key, peer)[1]",
        secrets=("key",),
        derive=proof_secrets,
    ),
    Case(
        "knowledge_prove",
        setup=f"from microsecp import knowledge; {KEY_PAIR}",
        run="result = knowledge.prove(key, digest)",
        secrets=("key",),
        derive=proof_secrets,
    ),
    Case(
        "antiexfil_sign",
        setup=f"from microsecp import antiexfil; {KEY}; first = key.ecdsa_nonce(digest, antiexfil.host_commit(digest))",
        run="result = antiexfil.sign(key, digest, digest)",
        secrets=("key", "first"),
        derive=ecdsa_secrets,
    ),
    Case(
        "pedersen_commit",
        setup="from microsecp import pedersen; blind = Scalar(secret); value = blind.square()",
        run="pedersen.commit(value, blind)",
        secrets=("blind", "value"),
    ),
    Case(
        "pedersen_sum_blinds",
        setup="from microsecp import pedersen; blind = Scalar(secret); other = blind.square()",
        run="total = pedersen.sum_blinds([secret], [other])",
        secrets=("blind", "other", "total"),
    ),
    Case(
        "bip324_session",
        setup=f"""from microsecp import bip324, ellswift; {KEY}
shared = ellswift.shared_secret(key, digest * 2, bytes(64), True)""",
        run="session = bip324.Session(key, digest * 2, bytes(64), True)",
        secrets=("key", "shared"),
        cleanup="session.wipe()",
    ),
    # This is the packet after which the keys are replaced.
    Case(
        "bip324_encrypt",
        setup=f"{CIPHERS}\nfor _ in range(223): cipher.encrypt(b'')",
        run="cipher.encrypt(secret, b'aad')",
        size=64,
        cleanup="cipher.wipe()",
    ),
    Case(
        "bip324_decrypt",
        setup=f"{CIPHERS}; packet = declassify(cipher.encrypt(bytes(70)))",
        run="cipher.decrypt_length(packet[:3]); cipher.decrypt(packet[3:])",
        size=64,
        cleanup="cipher.wipe()",
    ),
    Case(
        "nostr_sign",
        setup=f"from microsecp import nostr; {KEY_PAIR}",
        run="nostr.sign_event(key, 1, 1, 'a note')",
        secrets=("key",),
    ),
    Case(
        "nostr_nsec",
        setup=f"from microsecp import nostr; {KEY}",
        run="text = nostr.to_nsec(key, True); copy = nostr.from_nsec(text)",
        secrets=("key", "text", "copy"),
    ),
    Case(
        "nip44_decrypt",
        setup=f"{CONVERSATION}; payload = talk.encrypt(secret, digest)",
        run="text = talk.decrypt_bytes(payload)",
        secrets=("key", "text", "talk._key"),
        cleanup="talk.wipe()",
    ),
    Case(
        "nip44_key",
        setup=f"from microsecp import nostr; {KEY}; {PEER}; shared = Point(peer) * key",
        run="talk = nostr.Conversation(key, peer)",
        secrets=("key", "shared", "talk._key"),
        cleanup="talk.wipe()",
    ),
    Case(
        "nip44_encrypt",
        setup=CONVERSATION,
        run="talk.encrypt(secret, digest)",
        secrets=("key", "talk._key"),
        cleanup="talk.wipe()",
    ),
]
