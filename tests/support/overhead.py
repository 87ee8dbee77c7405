"""What each protocol call costs beyond the curve, hash and cipher work in it, from a trace of the call.

`python -m support.overhead [BOARD [WORD]]` shows where that goes, for the calls whose text has the word.
"""

import sys
from dataclasses import dataclass

from microsecp_host.build import build_image
from microsecp_host.profile import summarise
from microsecp_host.report.table import Column, Table, to_text
from microsecp_host.report.tables import MODELLED
from microsecp_host.trace.program import Program
from microsecp_host.trace.tracer import Request, Snippet, Tracer

BOARDS = "rv32", "stm32f103ze"

KEYS = """
k, nonce = b"k" * 32, b"n" * 32
key, other = PrivateKey(k), PrivateKey(nonce)
public, peer = key.public_key(), other.public_key()
"""

# Each group's set-up, then its calls. A pair is a step that must come before each call, and the call.
GROUPS = {
    """
from microsecp import bip32
seed = k * 2
master = bip32.from_seed(seed)
account = master.derive("m/86h/0h/0h")
watcher, xprv, xpub = account.public(), account.xprv(), account.xpub()
""": [
        "bip32.from_seed(seed)",
        'master.derive("m/86h/0h/0h/0/7")',
        'account.derive("0/7")',
        "account.child(7)",
        "watcher.child(7)",
        "account.fingerprint()",
        "account.xpub()",
        "account.xprv()",
        "bip32.parse(xprv)",
        "bip32.parse(xpub)",
    ],
    """
from microsecp import address, taproot
signature, script = key.sign_recoverable(k), b"\\x20" + k + b"\\xac"
path_2, path_32 = [k, nonce], [k, nonce] * 16
""": [
        "address.p2pkh(public)",
        "address.p2sh_p2wpkh(public)",
        "address.p2wpkh(public)",
        "address.p2tr(public)",
        "address.ethereum(public)",
        "address.ecrecover(k, signature)",
        "taproot.output_key(public)",
        "taproot.output_private_key(PrivateKey(k))",
        "taproot.output_private_key(key)",
        "taproot.tweak(public)",
        "taproot.leaf_hash(script)",
        "taproot.branch_hash(k, nonce)",
        "taproot.control_block(public, script, path_2)",
        "taproot.control_block(public, script, path_32)",
    ],
    """
from microsecp import bip324, ellswift
ours, theirs = ellswift.encode(public, k), ellswift.encode(peer, k)
session, receiver = bip324.Session(key, ours, theirs, True), bip324.Session(other, theirs, ours, False)
bytes_32, bytes_1024 = k, k * 32
""": [
        "ellswift.encode(public, k)",
        "ellswift.decode(ours)",
        "bip324.Session(key, ours, theirs, True)",
        ("packet_32 = session.encrypt(bytes_32)[3:]", "receiver.decrypt(packet_32)"),
        ("packet_1024 = session.encrypt(bytes_1024)[3:]", "receiver.decrypt(packet_1024)"),
        "session.encrypt(bytes_32)",
        "session.encrypt(bytes_1024)",
    ],
    """
from microsecp import nostr
text_32, text_1024 = "t" * 32, "t" * 1024
tags_100 = [["p", k.hex()]] * 100
letters_100 = [["t", "a"]] * 100
event, chat = nostr.sign_event(key, 1700000000, 1, text_32), nostr.Conversation(key, peer)
payload_32, payload_1024 = chat.encrypt(text_32, nonce), chat.encrypt(text_1024, nonce)
""": [
        "nostr.sign_event(key, 1700000000, 1, text_32)",
        "nostr.sign_event(key, 1700000000, 1, text_32, tags_100)",
        "nostr.sign_event(key, 1700000000, 1, text_32, letters_100)",
        "nostr.sign_event(key, 1700000000, 1, text_1024)",
        "nostr.verify_event(event)",
        "nostr.event_id(event)",
        "nostr.Conversation(key, peer)",
        "chat.encrypt(text_32, nonce)",
        "chat.encrypt(text_1024, nonce)",
        "chat.decrypt(payload_32)",
        "chat.decrypt(payload_1024)",
    ],
    """
from microsecp import musig
joint = musig.AggregateKey([public, peer])
def draw(signer):
 return musig.generate_nonce(signer, joint, k, b"", bytearray(nonce))
nonces = [draw(key).public, draw(other).public]
total = musig.aggregate_nonces(nonces)
session = musig.Session(joint, total, k)
parts = [session.sign(key, draw(key)), session.sign(other, draw(other))]
""": [
        "musig.AggregateKey([public, peer])",
        "joint.taproot()",
        'joint.derive("0/7")',
        ("entropy = bytearray(nonce)", 'musig.generate_nonce(key, joint, k, b"", entropy)'),
        "musig.aggregate_nonces(nonces)",
        "musig.Session(joint, total, k)",
        ("secret_nonce = draw(key)", "session.sign(key, secret_nonce)"),
        "session.verify(parts[0], nonces[0], public)",
        "session.aggregate(parts)",
        "musig.sign_deterministic(key, joint, nonces[1], k)",
    ],
    """
from microsecp import hashes, silentpayments
script = b"\\0\\x14" + hashes.hash160(public.to_bytes())
inputs = [silentpayments.Input("ab" * 32, 0, script, b"", [public.to_bytes()], key)]
receiver = silentpayments.Receiver(other, public)
addresses = [receiver.address()]
outputs, point = silentpayments.send(inputs, addresses), silentpayments.tweak_point(inputs)
labels_40, outputs_2 = silentpayments.Receiver(other, public, range(1, 40)), [k, nonce]
outputs_20 = [hashes.sha256(bytes([i])) for i in range(20)]
""": [
        "silentpayments.Receiver(other, public)",
        "receiver.address(1)",
        "silentpayments.decode_address(addresses[0])",
        "silentpayments.send(inputs, addresses)",
        "silentpayments.tweak_point(inputs)",
        "receiver.scan(inputs, outputs)",
        "list(receiver.scan_tweaks([(point, outputs_2)]))",
        "list(labels_40.scan_tweaks([(point, outputs_2)]))",
        "list(labels_40.scan_tweaks([(point, outputs_20)]))",
        "receiver.candidates(point)",
        "labels_40.candidates(point)",
    ],
    """
from microsecp import antiexfil, dleq, knowledge, pedersen
product, equality = dleq.prove(key, peer)
proof, commitment, promise = knowledge.prove(key, k), pedersen.commit(5, k), antiexfil.host_commit(nonce)
share, signature = antiexfil.signer_commit(key, k, promise), antiexfil.sign(key, k, nonce)
""": [
        "dleq.prove(key, peer)",
        "dleq.verify(public, peer, product, equality)",
        "knowledge.prove(key, k)",
        "knowledge.verify(public, proof, k)",
        "antiexfil.host_commit(nonce)",
        "antiexfil.signer_commit(key, k, promise)",
        "antiexfil.sign(key, k, nonce)",
        "antiexfil.host_verify(public, signature, k, nonce, share)",
        "pedersen.commit(5, k)",
        "pedersen.verify(commitment, 5, k)",
        "pedersen.balances([commitment], [commitment])",
    ],
    """
from microsecp import batch
signed_4, terms_4 = [(public, key.sign_schnorr(k), k)] * 4, [(Scalar(k), peer)] * 4
""": ["batch.verify_schnorr(signed_4)", "batch.multiply_sum_var(terms_4)"],
    """
import hashlib, hmac, secp256k1
pub, sec, sig = secp256k1.ec_pubkey_create(k), public.to_bytes(), secp256k1.ecdsa_sign(k, k)
bip340 = secp256k1.schnorrsig_sign(k, k)
""": [
        "secp256k1.ec_pubkey_create(k)",
        "secp256k1.ec_pubkey_parse(sec)",
        "secp256k1.ec_pubkey_add(pub, k)",
        "secp256k1.ecdsa_sign(k, k)",
        "secp256k1.ecdsa_verify(sig, k, pub)",
        "secp256k1.schnorrsig_sign(k, k)",
        "secp256k1.schnorrsig_verify(bip340, k, pub)",
        "secp256k1.ecdh(pub, k)",
        "secp256k1.ec_pubkey_serialize(pub)",
        "secp256k1.ec_privkey_add(k, nonce)",
        "hashlib.sha256(k).digest()",
        'hmac.new(k, nonce, "sha512").digest()',
    ],
}

# For each call that can exceed the limit: the same curve and hash work, asked for from Python step by step.
HASHES = """
from microsecp.hashes import Hash, aead_decrypt, aead_encrypt, chacha20, hash160, hkdf_expand, sha256, tagged
from microsecp.hashes import hmac as mac
tag, bytes_12, bytes_78 = tagged("a tag"), bytes(12), bytes(78)
"""
BY_HAND = {
    "bip32.from_seed(seed)": ("keyed = Hash('sha512', k)", "keyed.digest(seed); PrivateKey(k)"),
    "account.fingerprint()": "hash160(public.to_bytes())",
    "account.xpub()": "hash160(public.to_bytes()); sha256(sha256(bytes_78))",
    "account.xprv()": "hash160(key.to_bytes()); sha256(sha256(bytes_78))",
    "bip32.parse(xprv)": "sha256(sha256(bytes_78)); PrivateKey(k)",
    "address.p2pkh(public)": "sha256(sha256(hash160(public.to_bytes())))",
    "address.p2sh_p2wpkh(public)": "sha256(sha256(hash160(hash160(public.to_bytes()))))",
    "address.p2wpkh(public)": "hash160(public.to_bytes())",
    "taproot.output_private_key(key)": "key.tweak_xonly(tag.digest(key.public_key().xonly()))",
    "taproot.tweak(public)": "tag.digest(public.xonly())",
    "taproot.leaf_hash(script)": "tag.digest(script)",
    "taproot.branch_hash(k, nonce)": "tag.digest(k, nonce)",
    "nostr.event_id(event)": ("text = bytes(122)", "sha256(text)"),
    "silentpayments.decode_address(addresses[0])": ("sec = public.to_bytes()", "PublicKey(sec); PublicKey(sec)"),
    "antiexfil.host_commit(nonce)": "tag.digest(nonce)",
    "secp256k1.ec_pubkey_serialize(pub)": "public.to_bytes()",
    "secp256k1.ec_privkey_add(k, nonce)": "PrivateKey(k).tweak_add(nonce).to_bytes()",
    "hashlib.sha256(k).digest()": "sha256(k)",
    'hmac.new(k, nonce, "sha512").digest()': "mac('sha512', k, nonce)",
}
for size in 32, 1024:
    packet, padded = f"text = bytes({size + 1})", f"text = bytes({size + 2})"
    sealed = f"text = aead_encrypt(k, bytes_12, bytes({size + 1}))"
    payload = "hkdf_expand('sha256', k, nonce, 76); mac('sha256', k, nonce, chacha20(k, bytes_12, text))"
    BY_HAND[f"session.encrypt(bytes_{size})"] = packet, "aead_encrypt(k, bytes_12, text)"
    BY_HAND[f"receiver.decrypt(packet_{size})"] = sealed, "aead_decrypt(k, bytes_12, text)"
    BY_HAND[f"chat.encrypt(text_{size}, nonce)"] = BY_HAND[f"chat.decrypt(payload_{size})"] = padded, payload


@dataclass(frozen=True)
class Cost:
    cycles: int
    work: int
    by_hand: int | None
    functions: list  # each with its cycles, the costliest first

    @property
    def over_work(self):
        return self.cycles / self.work - 1

    @property
    def over_by_hand(self):
        return self.cycles / self.by_hand - 1


def _snippet(call):
    before, call = call if isinstance(call, tuple) else ("", call)
    # The call runs once beforehand, so the figure is that of a program which repeats it.
    return Snippet(call, run=call, setup=f"{before}\n{call}\n{before}")


def _trace(tracer, snippet):
    (run,) = tracer.run([Request(snippet, list_events=True)])
    assert run.error is None, (snippet.name, run.error)
    return summarise(tracer.program, run.run)


def measure(name, word=""):
    """The Cost of each call on this emulated board. What the tracer itself takes is subtracted."""
    program, costs = Program(build_image(name).elf), {}
    for setup, calls in GROUPS.items():
        snippets = [snippet for snippet in map(_snippet, calls) if word in snippet.name]
        others = {snippet.name: _snippet(BY_HAND[snippet.name]) for snippet in snippets if snippet.name in BY_HAND}
        if not snippets:
            continue
        nothing = _snippet("pass")
        tracer = Tracer(program, name, [nothing, *snippets, *others.values()], KEYS + setup + HASHES * bool(others))
        idle = _trace(tracer, nothing)
        spent = {share.name: share.cycles for share in idle.functions}
        for snippet in snippets:
            found, other = _trace(tracer, snippet), others.get(snippet.name)
            functions = [(round(share.cycles - spent.get(share.name, 0)), share.name) for share in found.functions]
            by_hand = other and _trace(tracer, other).cycles - idle.cycles
            costs[snippet.name] = Cost(found.cycles - idle.cycles, found.work, by_hand, sorted(functions)[::-1])
    return costs


def table(boards):
    """`boards` maps each name to what `measure` gave."""
    calls = list(next(iter(boards.values())))
    columns = [Column(("Call",), calls, numeric=False)]
    for name, costs in boards.items():
        rows = [costs[call] for call in calls]
        columns += [
            Column((name, "modelled cycles"), [f"{cost.cycles:,}" for cost in rows]),
            Column(("Over", "its work"), [f"{cost.over_work:+.0%}" for cost in rows]),
            Column(("Over", "by hand"), [f"{cost.over_by_hand:+.0%}" if cost.by_hand else "" for cost in rows]),
        ]
    return Table("protocols", "The cost of each protocol call", columns, [MODELLED])


def main(name="rv32", word=""):
    costs = measure(name, word)
    print(to_text(table({name: costs})))
    for call, cost in costs.items() if word else ():
        print(f"\n{call}:", ", ".join(f"{function} {cycles:,}" for cycles, function in cost.functions if cycles >= 50))


if __name__ == "__main__":
    main(*sys.argv[1:])
