import hashlib

import protocol_reference as model
import pytest
import reference as ref

from support.batch import apply, assert_results
from support.protocols import Random, read_json, rounds, sample, unhex

PRELUDE = """
from microsecp import hashes, silentpayments as sp
def load(inputs):
    return [sp.Input(*fields, key=secret and PrivateKey(secret)) for fields, secret in inputs]
def segwit(key, vout=0, **changes):
    public = key.public_key().to_bytes()
    fields = dict(script_pubkey=b"\\0\\x14" + hashes.hash160(public), witness=[b"sig", public], key=key)
    fields.update(changes)
    return sp.Input("ab" * 32, vout, **fields)
"""
RECEIVE = """
def run(inputs, outputs, scan, spend, labels):
    spend, inputs = PrivateKey(spend), load(inputs)
    receiver = sp.Receiver(PrivateKey(scan), spend.public_key())
    addresses = [receiver.address()] + [receiver.address(m) if m else receiver.change_address() for m in labels]
    payments, point = receiver.scan(inputs, outputs), sp.tweak_point(inputs)
    if point:
        assert [p.index for p in payments] == [p.index for _, p in receiver.scan_tweaks([(point.to_bytes(), outputs)])]
        assert not payments or payments[0].output in receiver.candidates(point)
    message, aux = hashes.sha256(b"message"), hashes.sha256(b"random auxiliary data")
    found = [(p.output, p.tweak.to_bytes(), p.private_key(spend).sign_schnorr(message, aux)) for p in payments]
    return addresses, point and point.to_bytes(), sorted(found)
"""


def witness_items(serialised):
    data, items = bytes.fromhex(serialised)[1:], []
    while data:
        assert data[0] < 0xFD
        items.append(data[1 : 1 + data[0]])
        data = data[1 + data[0] :]
    return items


def inputs_of(given):
    def fields(vin):
        scripts = unhex([vin["prevout"]["scriptPubKey"]["hex"], vin["scriptSig"]])
        return vin["txid"], vin["vout"], *scripts, witness_items(vin["txinwitness"])

    return [(fields(vin), unhex(vin.get("private_key"))) for vin in given["vin"]]


def cases_of(vectors, side):
    return [
        case for group in read_json(vectors / "bip-0352/send_and_receive_test_vectors.json") for case in group[side]
    ]


def test_sending_vectors(board, target, vectors):
    function = """
def run(inputs, recipients):
    return sorted(sp.send(load(inputs), (address for address, count in recipients for _ in range(count))))
"""
    cases = sample(cases_of(vectors, "sending"), target, 4)
    arguments = [
        (inputs_of(case["given"]), [(to["address"], to.get("count", 1)) for to in case["given"]["recipients"]])
        for case in cases
    ]
    for case, result in zip(cases, apply(board, PRELUDE + function, arguments), strict=True):
        if case["expected"]["outputs"] == [[]]:
            assert any(cause in result for cause in ("inputs has no P2TR", "sum to zero", "at most 2323")), case
        else:
            assert result in [sorted(unhex(outputs)) for outputs in case["expected"]["outputs"]], case


def test_receiving_vectors(board, target, vectors):
    cases = []
    for case in cases_of(vectors, "receiving"):
        given, expected = case["given"], case["expected"]
        if "outputs" in expected:
            keys = unhex([given["key_material"][name + "_priv_key"] for name in ("scan", "spend")])
            found = sorted(
                tuple(unhex([o["pub_key"], o["priv_key_tweak"], o["signature"]])) for o in expected["outputs"]
            )
            result = expected["addresses"], unhex(expected["tweak"]), found
            cases.append((inputs_of(given), unhex(given["outputs"]), *keys, given["labels"], result))
    assert_results(board, PRELUDE + RECEIVE, sample(cases, target, 4))


@pytest.mark.targets("unix")
def test_scanning_stops_at_k_max(board, vectors):
    """Its 2,324 outputs and 2,323 payments do not fit in a board's RAM."""
    (case,) = (case for case in cases_of(vectors, "receiving") if "outputs" not in case["expected"])
    given, keys = case["given"], case["given"]["key_material"]
    board.exec("from microsecp import *" + PRELUDE + "outputs = []")
    for start in range(0, len(given["outputs"]), 100):
        board.exec(f"outputs.extend(bytes.fromhex(x) for x in {given['outputs'][start : start + 100]})")
    scan, spend = unhex([keys["scan_priv_key"], keys["spend_priv_key"]])
    board.exec(f"receiver = sp.Receiver(PrivateKey({scan}), PrivateKey({spend}).public_key(), {given['labels']})")
    assert board.eval(f"len(receiver.scan(load({inputs_of(given)}), outputs))") == case["expected"]["n_outputs"]


def test_random_payments_agree_with_the_reference(board, target):
    """With few labels each is tried in turn; with many, the search works back from the outputs."""
    function = """
def run(secret, scan, spend, label_count, paid, decoys):
    spend = PrivateKey(spend)
    receiver = sp.Receiver(PrivateKey(scan), spend.public_key(), range(1, label_count))
    inputs = [segwit(PrivateKey(secret))]
    addresses = [receiver.change_address() if m == 0 else receiver.address(m) for m in paid]
    outputs = sp.send(inputs, addresses)
    payments = receiver.scan(inputs, decoys + outputs[::-1])
    return outputs, [(p.index, p.label, p.private_key(spend).public_key().xonly()) for p in payments]
"""
    rng, cases = Random(352), []
    for i in rounds(target, 16):
        secret, scan, spend = (rng.secret() for _ in range(3))
        label_count = [70, 20, 1, 200][i % (4 if target == "unix" else 3)]
        paid = [rng.choice([None, rng.randrange(label_count), label_count - 1]) for _ in range(rng.randint(1, 3))]
        decoys = [None, rng.choice([b"\xff" * 32, rng.randbytes(32)])]
        outputs = [model.silent_output(secret, b"\xab" * 32 + bytes(4), scan, spend, m, k) for k, m in enumerate(paid)]
        found = [(len(decoys) + len(paid) - 1 - k, m, outputs[k]) for k, m in enumerate(paid)]
        cases.append((*map(ref.encode, (secret, scan, spend)), label_count, paid, decoys, (outputs, found)))
    assert_results(board, PRELUDE + function, cases)


SENDER = """
key, other = PrivateKey(b"a" * 32), PrivateKey(b"b" * 32)
receiver = sp.Receiver(other, other.public_key())
address = receiver.address()
public = other.public_key().to_bytes()
nested = b"\\0\\x14" + hashes.hash160(public)
p2sh = b"\\xa9\\x14" + hashes.hash160(nested) + b"\\x87"
p2tr = b"\\x51\\x20" + public[1:]
def p2pkh(public):
    return b"\\x76\\xa9\\x14" + hashes.hash160(public) + b"\\x88\\xac"
def second(script, *rest, **keywords):
    return [segwit(key), sp.Input("cd" * 32, 1, script, *rest, **keywords)]
def run(expression):
    return eval(expression)
"""


@pytest.mark.targets("unix")
def test_what_a_sender_computes_before_signing_is_found_afterwards(board):
    unspendable = b"\xc0" + hashlib.sha256(b"\x04" + ref.encode(*ref.G)).digest()
    before_and_after = [
        ("p2sh, key=other", "p2sh, b'\\x16' + nested, [b'sig', public]"),
        ("p2sh, b'\\x16' + nested, key=other", "p2sh, b'\\x16' + nested, [b'sig', public]"),
        ("p2sh, b'\\x51\\0\\x14' + bytes(20)", "p2sh, b'\\x51\\0\\x14' + bytes(20)"),
        ("p2tr, key=other", "p2tr, b'', [b'sig']"),
        ("p2tr, key=other.negate()", "p2tr, b'', [b'sig', b'\\x50annex']"),
        (f"p2tr, b'', [b'script', {unspendable}]", f"p2tr, b'', [b'sig', b'script', {unspendable}, b'\\x50']"),
        ("p2pkh(public), key=other", "p2pkh(public), b'sig' + public + b'\\x61'"),
        ("p2pkh(other.public_key().to_bytes(False)), key=other", "p2pkh(b''), other.public_key().to_bytes(False)"),
        ("b'\\0\\x20' + bytes(32), key=other", "b'\\0\\x20' + bytes(32), b'', [b'sig', public]"),
    ]
    cases = [(f"len(receiver.scan(second({b}), sp.send(second({a}), [address])))", 1) for a, b in before_and_after]
    assert_results(board, PRELUDE + SENDER, cases)


@pytest.mark.targets("unix")
def test_a_sender_never_makes_outputs_that_nobody_would_find(board):
    cases = [
        ("sp.send(second(p2tr), [address])", "input 1 needs the key"),
        ("sp.send(second(p2tr, key=key), [address])", "input 1 needs the key"),
        ("sp.send(second(nested, b'', [b'sig', public]), [address])", "input 1 needs the key"),
        ("sp.send(second(p2sh, key=key), [address])", "input 1 needs the key"),
        ("sp.send(second(b'\\x52\\x20' + bytes(32)), [address])", "segwit version above 1"),
        ("sp.send([segwit(key)], [address], 'test')", "of the test network"),
        ("sp.send([segwit(key)], address)", "must be a list"),
        ("sp.send([], [address])", "inputs has no P2TR"),
        ("receiver.address(0)", "for change"),
        ("receiver.scan([segwit(key, witness=())], [public[1:]])", "witness is missing"),
        ("receiver.scan([segwit(key)], [p2tr])", "outputs must be 32 bytes"),
        ("receiver.scan([segwit(key)], sp.send([segwit(key)], [address]))[0].private_key(key)", "not the one"),
    ]
    results = apply(board, PRELUDE + SENDER, [case[:1] for case in cases])
    assert [(case, result) for case, result in zip(cases, results, strict=True) if case[1] not in result] == []


@pytest.mark.targets("unix")
def test_addresses_as_typed_and_of_later_versions(board):
    function = """
from microsecp import bech32
def version(number, extra=b""):
    return bech32.encode("sp", public * 2 + extra, bech32.BECH32M, number, 1023)
def same(text):
    return sp.decode_address(text) == sp.decode_address(address)
"""
    cases = [
        ("same(' ' + address.upper() + '\\r\\n')", True),
        ("same(version(1, b'more'))", True),
        ("same(version(0, b'more'))", "ValueError: address has the wrong length"),
        ("same(version(31))", "ValueError: address has version 31, which this release cannot pay"),
        ("sp.Input(' ' + 'AB' * 32 + '\\n', 0, b'').outpoint == segwit(key).outpoint", True),
        ("receiver.scan(second(b'\\x52\\x20' + bytes(32)), sp.send([segwit(key)], [address]))", []),
    ]
    assert_results(board, PRELUDE + SENDER + function, cases)
