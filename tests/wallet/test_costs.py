"""What the wallet costs in modelled cycles, which are exact, and in RAM."""

import pytest

from support.wallet import IMPORTS

METER = f"""{IMPORTS}
import gc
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


def test_a_sha512_block_beats_mbed_tls(board, target):
    board.exec(METER)
    peer, factor = PEER[target]
    assert 5000 < board.eval("block") <= peer / factor


def test_a_seed_costs_little_more_than_its_blocks(board):
    board.exec(METER + "phrase = bip39.from_entropy(k)")
    assert 0.95 < board.eval("cost(lambda: bip39.seed(phrase))") / (4096 * board.eval("block")) <= 1.05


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
