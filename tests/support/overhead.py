"""What each protocol call costs beyond the curve, hash and cipher work in it, from a trace of the call.

`python -m support.overhead [BOARD [WORD]]` shows where that goes, for the calls whose text has the word.
"""

import sys
from dataclasses import dataclass

from microsecp_host.build import build_image
from microsecp_host.profile import summarise
from microsecp_host.trace.program import Program
from microsecp_host.trace.tracer import Request, Snippet, Tracer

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
        "taproot.control_block(public, script, [k, nonce])",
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
event, chat = nostr.sign_event(key, 1700000000, 1, text_32), nostr.Conversation(key, peer)
payload_32, payload_1024 = chat.encrypt(text_32, nonce), chat.encrypt(text_1024, nonce)
""": [
        "nostr.sign_event(key, 1700000000, 1, text_32)",
        "nostr.sign_event(key, 1700000000, 1, text_32, tags_100)",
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
""": [
        "silentpayments.Receiver(other, public)",
        "receiver.address(1)",
        "silentpayments.decode_address(addresses[0])",
        "silentpayments.send(inputs, addresses)",
        "silentpayments.tweak_point(inputs)",
        "receiver.scan(inputs, outputs)",
        "list(receiver.scan_tweaks([(point, [k, nonce])]))",
        "receiver.candidates(point)",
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
import secp256k1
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
    ],
}


@dataclass(frozen=True)
class Cost:
    cycles: int
    work: int
    rest: list  # the functions, the costliest first

    @property
    def overhead(self):
        return self.cycles / self.work - 1


def _snippet(call):
    before, call = call if isinstance(call, tuple) else ("", call)
    # The call runs once beforehand, so the figure is that of a program which repeats it.
    return Snippet(call, run=call, setup=f"{before}\n{call}\n{before}")


def measure(name, word=""):
    """The Cost of each call on this emulated board."""
    program, costs = Program(build_image(name).elf), {}
    for setup, calls in GROUPS.items():
        snippets = [snippet for snippet in map(_snippet, calls) if word in snippet.name]
        if not snippets:
            continue
        nothing = Snippet("nothing", run="pass", setup="bytes(1)")
        tracer = Tracer(program, name, [nothing, *snippets], KEYS + setup)
        for snippet in nothing, *snippets:
            (run,) = tracer.run([Request(snippet, list_events=True)])
            assert run.error is None, (snippet.name, run.error)
            found = summarise(program, run.run)
            if snippet is nothing:
                idle = found
            else:
                costs[snippet.name] = Cost(found.cycles - idle.cycles, found.work, _less(found, idle))
    return costs


def _less(found, idle):
    spent = {share.name: share.cycles for share in idle.functions}
    return sorted(((round(share.cycles - spent.get(share.name, 0)), share.name) for share in found.functions))[::-1]


def main(name="rv32", word=""):
    for call, cost in measure(name, word).items():
        print(f"{call:60} {cost.cycles:10,} {cost.work:10,} {cost.cycles - cost.work:8,} {cost.overhead:+7.1%}")
        if word:
            print("   ", ", ".join(f"{function} {cycles:,}" for cycles, function in cost.rest if cycles >= 30))


if __name__ == "__main__":
    main(*sys.argv[1:])
