"""What the wallet costs in modelled cycles, which are exact, and in RAM."""

import pytest

from support.wallet import IMPORTS

METER = f"""{IMPORTS}
import gc, secp256k1
from microsecp import *
def cost(call):
    call()
    gc.collect()
    start = cycles()
    call()
    return (cycles() - start) % 2**30
long, short, k = bytes(128 * 34), bytes(128 * 2), b'k' * 32
block = (cost(lambda: hashes.sha512(long)) - cost(lambda: hashes.sha512(short))) / 32
"""

# Mbed TLS 3.6's cycles for a SHA-512 block, and how much faster ours must be.
PEER = {"rv32": (19_077, 1.5), "stm32f103ze": (12_714, 1.3)}

pytestmark = pytest.mark.targets("rv32", "stm32f103ze")


def cost(board, expression):
    return board.eval(f"cost(lambda: {expression})")


def test_a_sha512_block_beats_mbed_tls(board, target):
    board.exec(METER)
    peer, factor = PEER[target]
    assert 5000 < board.eval("block") <= peer / factor


def test_a_seed_costs_little_more_than_its_blocks(board):
    board.exec(METER + "phrase = bip39.from_entropy(k)")
    assert 0.95 < cost(board, "bip39.seed(phrase)") / (4096 * board.eval("block")) <= 1.05


def test_a_call_on_the_curve_costs_little_more_than_the_work_inside(board):
    board.exec(METER)
    board.exec("""
master, key = bip32.from_seed(k), PrivateKey(k)
account, public, signature = master.derive('m/86h/0h/0h'), key.public_key(), key.sign_recoverable(k)
watcher, pub, sig = account.public(), secp256k1.ec_pubkey_create(k), secp256k1.ecdsa_sign(k, k)
""")
    step, create, add = "hashes.hmac('sha512', k, k)", "PrivateKey(k).public_key()", "public.tweak_add(k)"
    inside = {
        "master.derive('m/86h/0h/0h/0/7')": [create] * 2 + [step] * 5,
        "account.derive('0/7')": [create, step, step],
        "account.child(7).public_key()": [create, step],
        "watcher.child(7)": [add, step],
        "taproot.output_key(public)": [add],
        "taproot.output_private_key(PrivateKey(k))": [create],
        "address.p2tr(public)": [add],
        "address.ecrecover(k, signature)": ["PublicKey.recover(signature, k)"] + ["hashes.keccak256(k)"] * 2,
        "secp256k1.ec_pubkey_create(k)": [create],
        "secp256k1.ec_pubkey_add(pub, k)": [add],
        "secp256k1.ecdsa_sign(k, k)": ["key.sign_ecdsa(k)"],
        "secp256k1.ecdsa_verify(sig, k, pub)": ["public.verify_ecdsa(signature[:64], k)"],
        "secp256k1.schnorrsig_sign(k, k)": ["PrivateKey(k).sign_schnorr(k)"],
    }
    ratios = {call: cost(board, call) / sum(cost(board, part) for part in parts) for call, parts in inside.items()}
    assert all(0.98 < ratio <= 1.15 for ratio in ratios.values()), ratios


def test_a_call_with_no_multiplication_stays_near_the_calls_of_its_hashes(board):
    board.exec(METER)
    board.exec("""
master, key, tweak = bip32.from_seed(k), PrivateKey(k), b't' * 32
node, public, data = master.child(1), key.public_key(), bytes(78)
xprv = node.xprv()
""")
    step, sha256, hash160 = "hashes.hmac('sha512', k, k)", "hashes.sha256(k)", "hashes.hash160(k)"
    checksum = ["hashes.sha256(data)", sha256]
    limits = {
        "bip32.from_seed(k)": (1.15, [step]),
        "address.ethereum(public)": (1.15, ["hashes.keccak256(k)"] * 2),
        # These are not safely within 15%. Their limits leave room for the state of the heap.
        "address.p2pkh(public)": (1.3, [hash160, sha256, sha256]),
        "master.child(7)": (1.85, [step, "key.tweak_add(tweak)"]),
        "node.xpub()": (2.1, [hash160, *checksum]),
        "bip32.parse(xprv)": (3.3, checksum),
        "address.p2wpkh(public)": (2.3, [hash160]),
        "taproot.output_private_key(key)": (1.7, [sha256, "key.tweak_xonly(tweak)"]),
    }
    ratios = {call: cost(board, call) / sum(cost(board, part) for part in parts) for call, (_, parts) in limits.items()}
    assert all(0.5 < ratios[call] <= limit for call, (limit, _) in limits.items()), ratios


@pytest.mark.targets("stm32f103ze")
def test_a_phrase_becomes_a_signed_taproot_input_with_16_kb_to_spare(board):
    board.exec("spare = bytearray(16 * 1024)")
    board.exec(f"""{IMPORTS}
with bip32.from_phrase('abandon ' * 11 + 'about') as master, master.derive("m/86'/0'/0'/0/0") as node:
    text = address.p2tr(node.public_key())
    digest = hashes.tagged_hash('TapSighash', bytes(175))
    with taproot.output_private_key(node.private_key()) as key:
        signature = key.sign_schnorr(digest)
""")
    # BIP86's first address.
    assert board.eval("text") == "bc1p5cyxnuxmeuwuvkwfem96lqzszd02n6xdcjrs20cac6yqjjwudpxqkedrcr"
    board.exec("from microsecp import PublicKey")
    assert board.eval("PublicKey(address.to_script(text)[2:]).verify_schnorr(signature, digest)")
