"""Extended keys, against BIP32's vectors and embit on CPython."""

import random
import re

import pytest
from embit import bip32, bip39
from embit.networks import NETWORKS

from microsecp_host.errors import DeviceError
from support import batch
from support.protocols import rounds, sample, unhex
from support.wallet import IMPORTS, assert_refused, check
from support.watched import Watched

H = 2**31
# The native hashes module, which holds the nodes, finds the curve at run time.
WITH_NATIVE = "unix", "rv32", "stm32f103ze", "lx7", "unix-native", "rv32-native", "lx7-native"
MASTER = "m = bip32.from_seed(bytes(32))"


@pytest.fixture
def page(vectors):
    return (vectors / "bip-0032" / "test-vectors.mediawiki").read_text(encoding="utf-8")


def test_derivation_vectors(board, target, page):
    cases = []
    for section in page.split("Seed (hex): ")[1:]:
        for path, xpub, xprv in re.findall(r"Chain (\S+)\n\*\* ext pub: (\w+)\n\*\* ext prv: (\w+)", section):
            path = re.sub("</?sub>", "", path)
            cases.append((unhex(section.split()[0]), path, xpub, xprv, (xpub, xprv) * 2))
    assert len(cases) == 17
    node = "(node := bip32.from_seed(a).derive(b)).xpub(), node.xprv()"
    check(board, f"{node}, bip32.parse(c).xpub(), bip32.parse(d).xprv()", sample(cases, target))


def test_invalid_key_vectors(board, page):
    keys = re.findall(r"^\* (\w{100,}) \(", page, re.M)
    assert len(keys) == 16
    assert_refused(board, "", {f"bip32.parse({key!r})": "ValueError" for key in keys})


@pytest.mark.targets(*WITH_NATIVE)
def test_random_paths_agree_with_embit(board, target):
    rng = random.Random(1)
    cases = []
    for _ in rounds(target, 60):
        seed, network = rng.randbytes(rng.randint(16, 64)), rng.choice(["main", "test", "signet", "regtest"])
        path = [rng.choice([0, H - 1, rng.randrange(H)]) + rng.choice([0, H]) for _ in range(rng.randint(0, 4))]
        tail = [rng.randrange(H), 0]
        node = bip32.HDKey.from_seed(seed, NETWORKS[network]["xprv"]).derive(path)
        leaf = node.derive(tail).to_public().to_base58()
        facts = node.depth, node.child_number, node.my_fingerprint, node.fingerprint, node.secret
        cases.append((seed, network, path, tail, (node.to_base58().encode(), leaf, leaf, leaf, *facts)))
    results = """(
        bytes((n := bip32.from_seed(a, b).derive(c)).xprv(True)),
        n.child(d[0]).child(d[1]).xpub(),
        n.public().derive('%d/%d' % tuple(d)).xpub(),
        bip32.parse(n.xpub()).derive(d).xpub(),
        n.depth(), n.index(), n.fingerprint(), n.parent_fingerprint(), n.private_key().to_bytes())"""
    check(board, results, cases)


def test_the_tweak_of_a_step(board):
    board.exec(f"{IMPORTS}{MASTER}; tweak, code = bip32.tweak(m.public_key(), m.chain_code, 9)")
    child = bip32.HDKey.from_seed(bytes(32)).child(9)
    assert board.eval("m.public_key().tweak_add(tweak).to_bytes(), code") == (child.sec(), child.chain_code)


def test_paths_as_people_type_them(board):
    typed = ["m/86'/0'/7", "m/86h/0H/7", "M/86h/0h/7/", " m / 86’ / 0’ / 007\r\n", "86h/0h/7"]
    cases = [(path, [H + 86, H, 7]) for path in typed]
    cases += [("m", []), ("m/", []), ("", []), ("1", [1]), ("2147483647'", [2 * H - 1]), ("0/" * 300, [0] * 300)]
    check(board, "bip32.parse_path(a)", cases)


def test_wiping_a_node_leaves_its_relatives(board):
    board.exec(f"""{IMPORTS}{MASTER}
before = m.xprv()
with m.derive('m') as twin, m.child(1) as child:
    key, watcher, xpub = child.private_key(), child.public(), child.xpub()
""")
    assert board.eval("m.xprv() == before, watcher.xpub() == xpub, bytes(child.chain_code)") == (True, True, bytes(32))
    assert board.eval("repr(m), repr(key)") == ("<Node at depth 0>", "<PrivateKey wiped>")
    uses = ["child.xpub()", "child.xprv()", "child.child(0)", "child.public()", "twin.public_key()"]
    assert_refused(board, "", dict.fromkeys(uses, "ValueError: the node is wiped"))


def test_a_key_and_a_chain_code_outlive_their_node(board):
    board.exec(f"""{IMPORTS}import gc
nodes = [bip32.from_seed(bytes(32)) for _ in range(8)]
parts = [(node.private_key(), node.chain_code) for node in nodes]
nodes.clear()
gc.collect()
litter = [b'\\xff' * size for size in range(16, 128, 4)]
""")
    master = bip32.HDKey.from_seed(bytes(32))
    assert board.eval("{(key.to_bytes(), bytes(code)) for key, code in parts}") == {(master.secret, master.chain_code)}


@pytest.mark.targets(*WITH_NATIVE)
def test_a_node_follows_changes_to_its_attributes(board):
    board.exec(f"{IMPORTS}{MASTER}; m.network = 'signet'; m.chain_code[0] ^= 1; child = m.child(1)")
    master = bip32.HDKey.from_seed(bytes(32), NETWORKS["signet"]["xprv"])
    master.chain_code = bytes([master.chain_code[0] ^ 1]) + master.chain_code[1:]
    assert board.eval("child.network, child.xprv()") == ("signet", master.child(1).to_base58())
    master.chain_code = bytes(32)
    board.exec("m.chain_code = code = bytearray(32)")
    assert board.eval("m.xprv(), m.chain_code is code") == (master.to_base58(), True)


def test_the_collector_wipes_a_dropped_node():
    secret = bytes((37 * i + 11) % 256 for i in range(32))
    child = bip32.HDKey.from_seed(secret).derive("m/1h")
    setup = f"{IMPORTS}import gc; seed = bytearray((37 * i + 11) % 256 for i in range(32))"
    watched = Watched("stm32f103ze", setup, [child.secret, child.chain_code])
    watched.run("nodes = [bip32.from_seed(seed).derive('1h')]")
    assert watched.secrets()
    # The first collection may still find the node's address on the stack.
    watched.run("nodes[0] = None; gc.collect(); bip32.from_seed(bytes(16)).child(1); gc.collect()")
    assert not watched.secrets()


@pytest.mark.targets(*WITH_NATIVE)
def test_a_collection_does_not_spoil_a_path_in_use(board):
    """The collector knows only pointers to the start of a block, and a loop may keep none."""
    path = "/".join(f"{i}h" for i in range(12))
    board.exec(f"""{IMPORTS}{MASTER}
import gc, micropython
litter = []
def disturb(_):
    gc.collect()
    litter.extend([b'\\xff' * size for size in range(8, 200, 4)])
def derive():
    micropython.schedule(disturb, None)
    return m.derive({path!r}), len(litter)
node, disturbed = derive()
gc.threshold(1)
indices = bip32.parse_path({path!r})
gc.threshold(-1)
""")
    expected = bip32.HDKey.from_seed(bytes(32)).derive(f"m/{path}").to_base58()
    assert board.eval("node.xprv(), disturbed > 0, indices") == (expected, True, [H + i for i in range(12)])


@pytest.mark.targets("rv32", "rv32-native")
def test_ctrl_c_stops_a_long_path(board):
    board.exec(f"{IMPORTS}{MASTER}; path = [0] * 255")
    output = bytearray()

    def interrupt(more):
        output.extend(more)
        if b"!" in more:
            board.transport.link.write(b"\x03")

    # No jump lies between the two prints, so only the derivation itself can notice the interrupt.
    with pytest.raises(DeviceError, match="KeyboardInterrupt"):
        board.stream("print('!'); m.derive(path); m.derive(path); m.derive(path); print('finished')", interrupt, 60)
    assert b"finished" not in output


@pytest.mark.targets("unix")
def test_the_deepest_node(board):
    expected = bip32.HDKey.from_seed(bytes(32)).derive([H] * 255).to_base58()
    assert_refused(board, f"{MASTER}; deep = m.derive('0h/' * 255)", {"deep.child(0)": "ValueError: path goes deeper"})
    assert board.eval("deep.xprv()") == expected


@pytest.mark.targets(*WITH_NATIVE)
def test_bad_input(board):
    steps = [
        "2147483648",
        "4294967297",
        "99999999999h",
        "-1",
        "+1",
        "1''",
        "h",
        "1 2",
        "0x10",
        "1_0",
        "*",
        "/1",
        "m",
        "٣",
    ]
    refusals = {f"m.derive({'m/0/' + step!r})": "ValueError: path step 2 must be" for step in steps}
    refusals |= {
        "m.derive('m0')": "ValueError: path must have a / after m",
        "m.derive('/0')": "ValueError: path step 1",
        "m.derive('0/' * 256)": "ValueError: path goes deeper than 255",
        "m.derive([0] * 256)": "ValueError: path goes deeper than 255",
        "m.derive(' ' * 4097)": "ValueError: path is longer",
        "m.derive(b'm/0')": "TypeError: path must be",
        "m.child(0).derive('m/0')": "ValueError: path starts at m, but this node is not the master",
        "m.child(-1)": "ValueError: index must be from 0",
        "m.child(2**32)": "ValueError: index must be from 0",
        "m.child('0')": "TypeError: index must be an int",
        "m.public().derive('0/1h')": "ValueError: a hardened step needs the private key",
        "m.public().xprv()": "ValueError: the node has no private key",
        "bip32.tweak(m.public_key(), m.chain_code, 2**31)": "ValueError: a hardened step",
        "bip32.from_seed(bytes(15))": "ValueError: seed must be 16 to 64 bytes",
        "bip32.from_seed(bytes(65))": "ValueError: seed must be 16 to 64 bytes",
        "bip32.from_seed('00' * 16)": "TypeError: seed must be bytes",
        "bip32.from_seed(bytes(16), 'mainnet')": "ValueError: network must be",
        "bip32.from_seed(bytes(16), None)": "ValueError: network must be",
        "m.derive([0, 2**32])": "ValueError: index must be from 0",
        "m.derive([0, 1.0])": "TypeError: index must be an int",
        "setattr(m, 'network', 'mainnet')": "ValueError: network must be",
        "setattr(m, 'chain_code', bytes(31))": "ValueError: chain_code must be 32 bytes",
        "(n := m.child(0)).chain_code.append(0) or n.child(0)": "ValueError: chain_code must be 32 bytes",
        "(n := m.child(0)).private_key().wipe() or n.xprv()": "ValueError: the node's key is wiped",
        "bip32.Node(bytes(32), bytes(32))": "TypeError: key must be",
        "bip32.Node(m.public_key(), bytes(31))": "ValueError: chain_code must be 32 bytes",
        "bip32.parse('1111111111111111111114oLvT2')": "ValueError: text is not an extended key",
        "bip32.parse(m.xpub().lower())": "ValueError: text has",
    }
    assert_refused(board, MASTER, refusals)
    batch.assert_results(
        board, "def run(a):\n return bip32.parse(a + m.xpub() + a).xpub() == m.xpub()", [("\r\n ", True)]
    )


def test_memory_error_leaves_no_secret():
    secret = bytes((37 * i + 11) % 256 for i in range(32))
    phrase = bip39.mnemonic_from_bytes(secret)
    seed, master = bip39.mnemonic_to_seed(phrase), bip32.HDKey.from_seed(secret)
    nodes = [master, master.derive("m/1h"), master.derive("m/1h/2"), bip32.HDKey.from_seed(seed)]
    values = [secret, seed[:32], seed[32:], phrase.encode()[:32], master.to_base58().encode()[64:96]]
    values += [part for node in nodes for part in (node.secret, node.chain_code)]
    setup = f"""{IMPORTS}
secret = bytearray((37 * i + 11) % 256 for i in range(32))
m, phrase = bip32.from_seed(secret), bip39.from_entropy(secret, True)
text = m.xprv(True)
"""
    calls = {"bip32.from_seed(secret)", "bip32.from_phrase(phrase)", "bip32.parse(text)", "bip39.to_entropy(phrase)"}
    calls |= {"m.derive('m/1h/2')", "m.derive('m')", "m.public()", "m.xprv(True)"}
    assert Watched("stm32f103ze", setup, values).starve(sorted(calls)) == calls
