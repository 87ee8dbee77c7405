import protocol_reference as model
import pytest
import reference as ref
from coincurve import PublicKeyXOnly

from support.batch import apply, assert_results
from support.protocols import Random, flip_bit, read_json, rounds, sample, unhex

PRELUDE = """
from microsecp import musig
def joint(keys, tweaks=()):
    key = musig.AggregateKey(keys)
    for tweak, xonly in tweaks:
        key = key.tweak(tweak, xonly)
    return key
def restore(data):
    return musig.SecretNonce(PrivateKey(data[:32]), PrivateKey(data[32:64]), data[64:])
def run(*arguments):
    try:
        return step(*arguments)
    except musig.InvalidContribution as error:
        return error.signer, error.contribution
"""
CONTRIBUTIONS = {
    "pubkey": "public_key",
    "pubnonce": "public_nonce",
    "aggnonce": "aggregate_nonce",
    "aggothernonce": "other_nonces",
    "psig": "partial_signature",
}
OUR_WORDS = {
    "The tweak must be less than n.": "tweak must be below the group order",
    "The result of tweaking cannot be infinity.": "would make the key zero",
    "The signer's pubkey must be included in the list of pubkeys.": "key is not one of the signers",
    "first secnonce value is out of range.": "secret",
}


def load(vectors, name):
    file = read_json(vectors / "bip-0327" / f"{name}_vectors.json")
    return file, [case for group, cases in file.items() if group.endswith("test_cases") for case in cases]


def pick(values, indices):
    return [unhex(values[i]) for i in indices]


def key_arguments(file, case):
    tweaks = unhex(case["tweaks"]) if "tweaks" in case else pick(file.get("tweaks"), case.get("tweak_indices", []))
    return pick(file["pubkeys"], case["key_indices"]), list(zip(tweaks, case.get("is_xonly", []), strict=True))


def check(board, target, step, cases, arguments, expected=lambda case: unhex(case["expected"])):
    cases = sample(cases, target)
    for case, result in zip(cases, apply(board, PRELUDE + step, [arguments(c) for c in cases]), strict=True):
        error = case.get("error")
        if error is None:
            assert result == expected(case), case
        elif error["type"] == "value":
            assert result.startswith("ValueError") and OUR_WORDS[error["message"]] in result, case
        else:
            assert result == (error["signer"], CONTRIBUTIONS[error["contrib"]]), case


def test_key_sort_vectors(board, vectors):
    file, _ = load(vectors, "key_sort")
    cases = [(unhex(file["pubkeys"]), unhex(file["sorted_pubkeys"]))]
    assert_results(board, PRELUDE + "step = musig.sort_keys", cases)


def test_key_aggregation_vectors(board, target, vectors):
    file, cases = load(vectors, "key_agg")
    step = "step = lambda *key: joint(*key).public_key().xonly()"
    check(board, target, step, cases, lambda case: key_arguments(file, case))


def test_nonce_generation_vectors(board, target, vectors):
    step = """
def step(rand, secret, public, aggregate, message, extra):
    key = PrivateKey(secret) if secret else PublicKey(public)
    nonce = musig.generate_nonce(key, aggregate, message, extra or b"", bytearray(rand))
    return [b"".join(k.to_bytes() for k in nonce._take()) + nonce._owner, nonce.public]
"""
    check(
        board,
        target,
        step,
        load(vectors, "nonce_gen")[1],
        lambda case: unhex([case[field] for field in ("rand_", "sk", "pk", "aggpk", "msg", "extra_in")]),
        lambda case: unhex([case["expected_secnonce"], case["expected_pubnonce"]]),
    )


def test_nonce_aggregation_vectors(board, target, vectors):
    file, cases = load(vectors, "nonce_agg")
    step = "step = musig.aggregate_nonces"
    check(board, target, step, cases, lambda case: [pick(file["pnonces"], case["pnonce_indices"])])


SIGN = """
def step(keys, tweaks, aggregate_nonce, message, secret, nonce):
    return musig.Session(joint(keys, tweaks), aggregate_nonce, message).sign(PrivateKey(secret), restore(nonce))
"""
VERIFY = """
def step(keys, tweaks, nonces, message, partial, i):
    session = musig.Session(joint(keys, tweaks), musig.aggregate_nonces(nonces), message)
    return session.verify(partial, nonces[i], keys[i])
"""


def check_verification(board, target, file, cases):
    def arguments(case):
        message = file["msgs"][case["msg_index"]] if "msgs" in file else file["msg"]
        nonces, partial = pick(file["pnonces"], case["nonce_indices"]), case.get("sig") or case["expected"]
        return *key_arguments(file, case), nonces, unhex(message), unhex(partial), case["signer_index"]

    check(board, target, VERIFY, cases, arguments, lambda case: "expected" in case)


def test_signing_and_verification_vectors(board, target, vectors):
    file, _ = load(vectors, "sign_verify")

    def arguments(case):
        nonce, secret_nonce = (
            file["aggnonces"][case["aggnonce_index"]],
            file["secnonces"][case.get("secnonce_index", 0)],
        )
        return *key_arguments(file, case), *unhex([nonce, file["msgs"][case["msg_index"]], file["sk"], secret_nonce])

    check(board, target, SIGN, file["valid_test_cases"] + file["sign_error_test_cases"], arguments)
    cases = file["valid_test_cases"] + file["verify_fail_test_cases"] + file["verify_error_test_cases"]
    check_verification(board, target, file, cases)


def test_tweak_vectors(board, target, vectors):
    file, cases = load(vectors, "tweak")
    fixed = unhex([file[field] for field in ("aggnonce", "msg", "sk", "secnonce")])
    check(board, target, SIGN, cases, lambda case: (*key_arguments(file, case), *fixed))
    check_verification(board, target, file, file["valid_test_cases"])


def test_deterministic_signing_vectors(board, target, vectors):
    file, cases = load(vectors, "det_sign")
    step = """
def step(keys, tweaks, secret, others, message, aux):
    return list(musig.sign_deterministic(PrivateKey(secret), joint(keys, tweaks), others, message, aux))
"""

    def arguments(case):
        rest = [file["sk"], case["aggothernonce"], file["msgs"][case["msg_index"]], case["rand"]]
        return *key_arguments(file, case), *unhex(rest)

    check(board, target, step, cases, arguments)


def test_signature_aggregation_vectors(board, target, vectors):
    file, cases = load(vectors, "sig_agg")
    step = """
def step(keys, tweaks, nonce, message, parts):
    return musig.Session(joint(keys, tweaks), nonce, message).aggregate(parts)
"""

    def arguments(case):
        parts = pick(file["psigs"], case["psig_indices"])
        return *key_arguments(file, case), unhex(case["aggnonce"]), unhex(file["msg"]), parts

    check(board, target, step, cases, arguments)


def test_bip328_vectors(board, vectors):
    file = read_json(vectors / "bip-0328" / "vectors.json")
    step = "step = lambda keys: (joint(keys).public_key().to_bytes(), joint(keys).node().xpub())"
    cases = [(unhex(case["keys"]), (unhex(case["aggregate_pubkey"]), case["xpub"])) for case in file]
    assert_results(board, PRELUDE + step, cases)


def test_random_sessions_agree_with_the_reference(board, target):
    step = """
def step(secrets, entropy, tweaks, message, damaged):
    keys = [PrivateKey(secret) for secret in secrets]
    key = joint([k.public_key() for k in keys], tweaks)
    nonces = [musig.generate_nonce(k, key, message, entropy=bytearray(e)) for k, e in zip(keys, entropy)]
    session = musig.Session(key, musig.aggregate_nonces(n.public for n in nonces), message)
    parts = [session.sign(k, nonce) for k, nonce in zip(keys, nonces)]
    assert all(session.verify(p, n.public, k.public_key()) for p, n, k in zip(parts, nonces, keys))
    assert not session.verify(bytes(a ^ b for a, b in zip(parts[0], damaged)), nonces[0].public, keys[0].public_key())
    return key.public_key().to_bytes(), [n.public for n in nonces], session.aggregate(parts)
"""
    rng, cases = Random(327), []
    for _ in rounds(target):
        secrets = [rng.secret() for _ in range(rng.randint(1, 4))]
        secrets += secrets[: rng.randint(0, 1)]
        entropy = [rng.randbytes(32) for _ in secrets]
        tweaks = [(rng.randrange(ref.N), rng.random() < 0.5) for _ in range(rng.randint(0, 3))]
        message = rng.randbytes(rng.choice([0, 32, 70]))
        expected = model.musig_sign(secrets, entropy, tweaks, message)
        assert PublicKeyXOnly(expected[0][1:]).verify(expected[2], message)
        encoded = [ref.encode(secret) for secret in secrets], entropy, [(ref.encode(t), xonly) for t, xonly in tweaks]
        cases.append((*encoded, message, flip_bit(bytes(32), rng), expected))
    assert_results(board, PRELUDE + step, cases)


TWO_SIGNERS = """
from microsecp import PrivateKey, musig
a, b = PrivateKey(b"a" * 32), PrivateKey(b"b" * 32)
key = musig.AggregateKey([a.public_key(), b.public_key()])
def failure(function, *arguments):
    try:
        function(*arguments)
    except Exception as error:
        return "%s: %s" % (type(error).__name__, error)
"""


def test_a_derived_taproot_key_signs_for_the_address_of_its_xpub(board):
    board.exec(f"""{TWO_SIGNERS}
from microsecp import taproot
output = key.derive("m/0/7").taproot()
nonce = musig.generate_nonce(a, entropy=bytearray(b"e" * 32))
last_nonce, last_part = musig.sign_deterministic(b, output, nonce.public, b"spend")
session = musig.Session(output, musig.aggregate_nonces([nonce.public, last_nonce]), b"spend")
signature = session.aggregate([session.sign(a, nonce), last_part])
""")
    output = board.eval("taproot.output_key(key.node().derive('m/0/7').public_key()).xonly()")
    assert PublicKeyXOnly(output).verify(board.eval("signature"), b"spend")
    assert "hardened" in board.eval("failure(key.derive, 'm/0h')")
    assert "not tweaked" in board.eval("failure(output.node)")
    assert "one is wrong or missing" in board.eval("failure(session.aggregate, [last_part])")


def test_a_nonce_cannot_be_used_twice(board):
    board.exec(f"""{TWO_SIGNERS}
entropy = [bytearray([i] * 32) for i in (1, 2, 3)]
used, misused, wiped = [musig.generate_nonce(a, entropy=e) for e in entropy]
clone = object.__new__(musig.SecretNonce)
for name, value in used.__dict__.items():
    setattr(clone, name, value)
held = used._unused[0] + misused._unused[0] + wiped._unused[0]
session = musig.Session(key, used.public, b"one")
session.sign(a, used)
with wiped:
    pass
""")
    assert board.eval("failure(session.sign, b, misused)") == "ValueError: nonce was generated for another key"
    for nonce in "used", "clone", "misused", "wiped":
        assert board.eval(f"failure(session.sign, a, {nonce})") == "ValueError: nonce is already used or wiped"
    assert set(board.eval("[repr(part) for part in held]")) == {"<PrivateKey wiped>"}
    assert "fresh random" in board.eval("failure(musig.generate_nonce, a, None, None, b'', entropy[0])")
    assert "TypeError: entropy" in board.eval("failure(musig.generate_nonce, a, None, None, b'', b'h' * 32)")


def test_a_nonce_is_truly_random_or_refused(board, target):
    board.exec(TWO_SIGNERS)
    if target == "unix":
        assert board.eval("len({musig.generate_nonce(a, key, b'same').public for _ in range(8)})") == 8
    else:
        assert board.eval("failure(musig.generate_nonce, a)").startswith("OSError")


@pytest.mark.targets("stm32f103ze")
def test_keys_in_the_worst_order_sort_within_the_stack(board):
    board.exec("from microsecp import musig\nkeys = [b'\\2' + i.to_bytes(32, 'big') for i in range(250)]")
    assert board.eval("musig.sort_keys(keys) == keys == musig.sort_keys(keys[::-1])")
