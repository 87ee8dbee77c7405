"""Taproot, addresses and their encodings, against BIP341's vectors, embit on CPython, and coincurve."""

import random

import coincurve
import pytest
from embit import base58, bech32, compact, ec, hashes, script
from embit.networks import NETWORKS

from support.batch import N, to_bytes
from support.protocols import Random, read_json, rounds, sample, unhex
from support.wallet import IMPORTS, assert_refused, check, keccak256

BECH32, BECH32M = 1, 0x2BC830A3
VARIANTS = {BECH32: bech32.Encoding.BECH32, BECH32M: bech32.Encoding.BECH32M}

TREE = """
def walk(tree):
    # The hash of a tree, and its leaves, each with its path.
    if isinstance(tree, dict):
        leaf = bytes.fromhex(tree['script']), [], tree['leafVersion']
        return taproot.leaf_hash(leaf[0], leaf[2]), [leaf]
    (left, lefts), (right, rights) = walk(tree[0]), walk(tree[1])
    for leaves, sibling in (lefts, right), (rights, left):
        for leaf in leaves:
            leaf[1].append(sibling)
    return taproot.branch_hash(left, right), lefts + rights

def output(x, tree):
    key = PublicKey(x)
    root, leaves = walk(tree) if tree else (None, [])
    text = address.p2tr(key, merkle_root=root)
    return {
        'leafHashes': [taproot.leaf_hash(script, version).hex() for script, _, version in leaves],
        'merkleRoot': root and root.hex(),
        'tweak': taproot.tweak(key, root).hex(),
        'tweakedPubkey': taproot.output_key(key, root).xonly().hex(),
        'scriptPubKey': address.to_script(text).hex(),
        'bip350Address': text,
        'scriptPathControlBlocks': [taproot.control_block(key, *leaf).hex() for leaf in leaves],
    }
"""


@pytest.fixture
def bip341(vectors):
    return read_json(vectors / "bip-0341" / "wallet-test-vectors.json")


def reference_bech32(prefix, digits, variant):
    return bech32.bech32_encode(VARIANTS[variant], prefix, list(digits))


def reference_segwit(prefix, version, size, variant):
    return reference_bech32(prefix, [version, *bech32.convertbits(bytes(size), 8, 5)], variant)


def reference_ethereum(key):
    text = keccak256(key.format(False)[1:])[12:].hex()
    digest = keccak256(text.encode()).hex()
    return "0x" + "".join(c.upper() if int(digit, 16) >= 8 else c for c, digit in zip(text, digest, strict=False))


def test_taproot_output_vectors(board, target, bip341):
    board.exec(IMPORTS + TREE)
    cases = []
    for case in sample(bip341["scriptPubKey"], target):
        expected = {"leafHashes": [], "scriptPathControlBlocks": [], **case["intermediary"], **case["expected"]}
        cases.append((unhex(case["given"]["internalPubkey"]), case["given"]["scriptTree"], expected))
    check(board, "output(a, b)", cases)


def test_taproot_key_path_vectors(board, target, bip341):
    cases = []
    for case in sample(bip341["keyPathSpending"][0]["inputSpending"], target):
        given, steps = case["given"], case["intermediary"]
        expected = [steps["tweak"], steps["tweakedPrivkey"], steps["sigHash"], case["expected"]["witness"][0][:128]]
        cases.append((*unhex([given["internalPrivkey"], given["merkleRoot"], steps["sigMsg"]]), unhex(expected)))
    results = """[
        taproot.tweak(PrivateKey(a).public_key(), b),
        (key := taproot.output_private_key(PrivateKey(a), b)).to_bytes(),
        (digest := hashes.tagged_hash('TapSighash', c)),
        key.sign_schnorr(digest)]"""
    check(board, results, cases)


@pytest.mark.targets("unix")
def test_leaves_around_each_size_of_the_length(board):
    sizes = 0, 252, 253, 65535, 65536
    cases = [(size, hashes.tagged_hash("TapLeaf", b"\xc0" + compact.to_bytes(size) + bytes(size))) for size in sizes]
    check(board, "taproot.leaf_hash(bytes(a))", cases)


def test_bitcoin_addresses_agree_with_embit(board, target):
    rng = Random(1)
    made, parsed = [], []
    for _ in rounds(target, 40):
        network = rng.choice(["main", "test", "signet", "regtest"])
        key = ec.PrivateKey(to_bytes(rng.secret())).get_public_key()
        scripts = [script.p2pkh(key), script.p2pkh(ec.PublicKey(key._point, compressed=False))]
        scripts += [script.p2sh(script.p2wpkh(key)), script.p2wpkh(key), script.p2tr(key), script.p2wsh(scripts[0])]
        texts = [each.address(NETWORKS[network]) for each in scripts]
        made.append((key.sec(), network, texts[:5]))
        parsed += [(each.data, text, network, (text, each.data)) for each, text in zip(scripts, texts, strict=True)]
    kinds = "address.p2sh_p2wpkh(key, b), address.p2wpkh(key, b), address.p2tr(key, b)"
    check(board, f"[address.p2pkh((key := PublicKey(a)), b), address.p2pkh(key, b, False), {kinds}]", made)
    board.exec(f"import microsecp; key = microsecp.PublicKey({made[0][0]})")
    assert board.eval("address.p2pkh(key, compressed=False) == address.p2pkh(key, 'main', False)")
    check(board, "address.from_script(a, c), address.to_script(' ' + b + '\\r\\n', c)", parsed)


def test_later_segwit_versions_and_capitals(board):
    shapes = (1, 2), (2, 40), (16, 20)
    cases = [(reference_segwit("bc", v, size, BECH32M), bytes([0x50 + v, size]) + bytes(size)) for v, size in shapes]
    check(board, "address.to_script(a.upper())", cases)
    check(board, "address.from_script(a)", [case[::-1] for case in cases])


def test_ethereum_addresses_and_recovery(board, target):
    rng = Random(2)
    cases = []
    for _ in rounds(target):
        key, digest = coincurve.PrivateKey.from_int(rng.secret()), rng.randbytes(32)
        low = key.sign_recoverable(digest, hasher=None)
        high = low[:32] + to_bytes(N - int.from_bytes(low[32:64])) + bytes([27 + (low[64] ^ 1)])
        cases.append((key.public_key.format(), digest, low, high, [reference_ethereum(key.public_key)] * 3))
    check(board, "[address.ethereum(PublicKey(a)), address.ecrecover(b, c), address.ecrecover(b, d)]", cases)
    # The address of the key 1 is well known, which checks the reference too.
    assert (
        reference_ethereum(coincurve.PrivateKey.from_int(1).public_key) == "0x7E5F4552091A69125d5DfCb7b8C2659029395Bdf"
    )


def test_bech32_agrees_with_embit(board, target):
    rng = random.Random(3)
    cases = []
    for size in range(0, 580, 1 if target == "unix" else 143):
        prefix = "".join(rng.choices("!1az~?", k=rng.choice([1, 4, 83])))
        data, variant, version = rng.randbytes(size), rng.choice([*VARIANTS]), rng.choice([None, 0, 31])
        text = reference_bech32(prefix, [version] * (version is not None) + bech32.convertbits(data, 8, 5), variant)
        cases.append((prefix, data, variant, version, (text, True)))
    decoded = "bech32.decode(text.upper(), d is not None, 1023) == (a, b, c, d)"
    check(board, f"(text := bech32.encode(a, b, c, d, 1023)), {decoded}", cases)


def test_base58_agrees_with_embit(board, target):
    rng = random.Random(4)
    sizes = range(0, 97, 1 if target == "unix" else 32)
    data = [
        each for n in sizes for each in (bytes(n), b"\xff" * n, rng.randbytes(n), (bytes(3) + rng.randbytes(n))[:n])
    ]
    board.exec("from _microsecp_hashes import base58_decode, base58_encode")
    cases = [(each, text := base58.encode_check(each), (text, each)) for each in data]
    check(board, "base58_encode(a), bytes(base58_decode(b))", cases)


@pytest.mark.targets("unix", "rv32")  # one of each way to estimate a carry
def test_base58_carries_through_runs_of_the_least_and_greatest_digit(board):
    numbers = [58**power * factor + step for power in range(6, 136) for factor in (1, 57) for step in (-(2**32), 0)]
    data = [(number >> 32).to_bytes(96, "big").lstrip(b"\0") for number in numbers]
    board.exec("from _microsecp_hashes import base58_decode, base58_encode")
    cases = [(each, text := base58.encode_check(each), (text, each)) for each in data]
    check(board, "base58_encode(a), bytes(base58_decode(b))", cases)


@pytest.mark.targets("unix")
def test_base58_knows_each_byte_outside_its_alphabet(board):
    strangers = [bytes([c]) for c in range(256) if chr(c) not in base58.B58_DIGITS]
    calls = [f"base58_decode({b'zzzz2'[: at + 1] + c + b'2zzz'[at:]!r})" for c in strangers for at in range(4)]
    refusals = dict.fromkeys(calls, "ValueError: text has a character that Base58 does not use")
    assert_refused(board, "from _microsecp_hashes import base58_decode", refusals)


@pytest.mark.targets("unix")
def test_bech32_knows_each_byte_outside_its_alphabet(board):
    strangers = [bytes([c]) for c in range(256) if c > 127 or chr(c).lower() not in bech32.CHARSET + "1"]
    texts = [(b"A1%sQQQQQQQ" if c.isupper() else b"a1%sqqqqqqq") % c for c in strangers]
    problem = "ValueError: text has a character that bech32 does not use"
    assert_refused(board, "", {f"bech32.decode({text!r})": problem for text in texts})


@pytest.mark.targets("unix")
@pytest.mark.parametrize("kind", [script.p2pkh, script.p2wpkh, script.p2tr])
def test_any_one_wrong_character_is_refused(board, kind):
    text = kind(ec.PrivateKey(to_bytes(7)).get_public_key()).address()
    typos = {text[:at] + chr(c) + text[at + 1 :] for at in range(len(text)) for c in range(128)} - {text}
    assert_refused(board, "", {f"address.to_script({typo!r})": "ValueError" for typo in sorted(typos)})


def test_bad_input(board):
    segwit = reference_segwit("bc", 0, 20, BECH32)
    invalid = [(0, 20, BECH32M), (1, 32, BECH32), (0, 21, BECH32), (17, 32, BECH32M), (1, 1, BECH32M), (1, 41, BECH32M)]
    refusals = {
        f"address.to_script({reference_segwit('bc', *shape)!r})": "ValueError: address is not a valid segwit address"
        for shape in invalid
    }
    refusals |= {
        f"address.to_script({segwit!r}, 'test')": "ValueError: address is not one of the test network",
        "address.to_script(address.p2pkh(key, 'test'))": "ValueError: address is not one of the main network",
        f"address.to_script({segwit.title()!r})": "ValueError: text mixes capitals and small letters",
        "address.to_script('')": "ValueError: text is too short",
        "address.to_script('1' * 200)": "ValueError: text is too long",
        "address.to_script(b'1')": "TypeError: address must be a str",
        "address.from_script(b'')": "ValueError: script has no address",
        "address.from_script(b'\\x6a\\x02ab')": "ValueError: script has no address",
        "address.from_script(b'\\x50\\x14' + bytes(20))": "ValueError: script has no address",
        "address.from_script('0014')": "TypeError",
        "address.p2wpkh(key.to_bytes())": "TypeError: key must be a PublicKey",
        "address.p2tr(secret)": "TypeError: key must be a PublicKey",
        "address.ethereum(secret)": "TypeError: key must be a PublicKey",
        "address.p2pkh(key, 'litecoin')": "ValueError: network must be",
        "address.p2wpkh(key, None)": "ValueError: network must be",
        "address.p2pkh(key, network=None, compressed=True)": "ValueError: network must be",
        "address.p2tr(key, 'main', bytes(31))": "ValueError: merkle_root must be 32 bytes",
        "address.ecrecover(bytes(32), bytes(64))": "ValueError: signature must be 65 bytes",
        "address.ecrecover(bytes(32), bytes(64) + b'\\x25')": "ValueError: signature must be 65 bytes, and end in",
        "address.ecrecover(bytes(32), bytes(65))": "ValueError: signature fits no public key",
        "taproot.output_private_key(key)": "TypeError: key must be a PrivateKey",
        "taproot.leaf_hash(b'', 0xc1)": "ValueError: version must be",
        "taproot.branch_hash(bytes(32), b'')": "ValueError: right must be 32 bytes",
        "taproot.branch_hash('x' * 32, bytes(32))": "TypeError",
        "taproot.control_block(key, b'', [bytes(32)] * 129)": "ValueError: path must have at most 128",
        "taproot.control_block(key, b'', [bytes(31)])": "ValueError: each hash of path must be 32 bytes",
        "taproot.control_block(key, b'', ['x' * 32])": "TypeError: each hash of path must be bytes",
        "taproot.control_block(key, b'', bytes(32))": "TypeError: path must be a list of hashes",
        "bech32.encode('A', b'', 1)": "ValueError: prefix must be",
        "bech32.encode('', b'', 1)": "ValueError: prefix must be",
        "bech32.encode('a', b'', 2)": "ValueError: variant must be",
        "bech32.encode('a', bytes(52), 1)": "ValueError: data does not fit in 90 characters",
        "bech32.decode('a1' + 'q' * 89)": "ValueError: text is longer than 90 characters",
        "bech32.decode('qqqqqqqq')": "ValueError: text has no valid bech32 prefix",
        f"bech32.decode({reference_bech32('a', [], BECH32)!r}, True)": "ValueError: text is too short",
        f"bech32.decode({reference_bech32('a', [0], BECH32)!r})": "ValueError: text does not hold whole bytes",
        f"bech32.decode({reference_bech32('a', [0, 1], BECH32)!r})": "ValueError: text does not hold whole bytes",
    }
    assert_refused(
        board, "import microsecp; secret = microsecp.PrivateKey(b'k' * 32); key = secret.public_key()", refusals
    )
