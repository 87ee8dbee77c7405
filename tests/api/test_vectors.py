"""The public test vectors, through the REPL."""

import csv
import hashlib
import json

import pytest

from support.batch import ALL_TARGETS, N, apply, assert_results, to_bytes

pytestmark = pytest.mark.targets(*ALL_TARGETS)

NAMED_CURVE = bytes.fromhex("301006072a8648ce3d020106052b8104000a")


def sha256(data):
    return hashlib.sha256(data).digest()


def wycheproof(vectors, name):
    groups = json.loads((vectors / "wycheproof" / f"{name}_test.json").read_text())["testGroups"]
    return [(group, test) for group in groups for test in group["tests"]]


def test_bip340(board, vectors):
    with (vectors / "bip-0340" / "test-vectors.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))

    def fields(row, *names):
        return [bytes.fromhex(row[name]) for name in names]

    sign = """
        def run(secret, message, aux):
            key = PrivateKey(secret)
            return key.public_key().xonly(), key.sign_schnorr(message, aux)
    """
    cases = [
        (*fields(row, "secret key", "message", "aux_rand"), tuple(fields(row, "public key", "signature")))
        for row in rows
        if row["secret key"]
    ]
    assert_results(board, sign, cases)

    def verdict(row):
        if row["comment"].startswith("public key"):
            return "ValueError: data is not a valid public key"
        return row["verification result"] == "TRUE"

    verify = "run = lambda key, signature, message: PublicKey(key).verify_schnorr(signature, message)"
    assert_results(board, verify, [(*fields(row, "public key", "signature", "message"), verdict(row)) for row in rows])


@pytest.fixture
def bitcoinjs(vectors):
    return json.loads((vectors / "rfc6979" / "bitcoinjs-ecdsa.json").read_text())


def key_and_digest(vector):
    return to_bytes(int(vector["d"], 16)), sha256(vector["message"].encode())


def test_rfc6979_signatures(board, bitcoinjs):
    cases = [
        (*key_and_digest(vector), to_bytes(int(vector["signature"]["r"], 16), int(vector["signature"]["s"], 16)))
        for vector in bitcoinjs["valid"]["ecdsa"]
    ]
    assert_results(board, "run = lambda secret, digest: PrivateKey(secret).sign_ecdsa(digest)", cases)


def test_rfc6979_nonces(board, bitcoinjs):
    # The nonce's point has the signature's r as its x.
    function = """
        def run(secret, digest, nonce):
            return PrivateKey(secret).sign_ecdsa(digest)[:32] == PrivateKey(nonce).public_key().xonly()
    """
    cases = [(*key_and_digest(v), bytes.fromhex(v["k0"]), True) for v in bitcoinjs["valid"]["rfc6979"]]
    assert_results(board, function, cases)


def test_rfc6979_invalid_signatures(board, bitcoinjs):
    # 64 bytes cannot hold a negative number, so those wrap around.
    cases = [
        (*key_and_digest(vector), to_bytes(*(int(vector["signature"][part], 16) % 2**256 for part in "rs")), False)
        for vector in bitcoinjs["invalid"]["verify"]
    ]
    function = "run = lambda secret, digest, sig: PrivateKey(secret).public_key().verify_ecdsa(sig, digest)"
    assert_results(board, function, cases)


@pytest.mark.parametrize("low_s_only", [True, False], ids=["bitcoin", "plain"])
def test_wycheproof_ecdsa(board, target, vectors, low_s_only):
    function = f"""
        def run(key, der, digest):
            try:
                signature = from_der(der)
            except ValueError:
                return False
            return PublicKey(key).verify_ecdsa(signature if {low_s_only} else normalize_s(signature), digest)
    """
    cases = [
        (
            bytes.fromhex(group["publicKey"]["uncompressed"]),
            bytes.fromhex(test["sig"]),
            sha256(bytes.fromhex(test["msg"])),
            {"valid": True, "invalid": False}[test["result"]],
        )
        for group, test in wycheproof(vectors, "ecdsa_secp256k1_sha256" + "_bitcoin" * low_s_only)
    ]
    if target == "stm32f103cb":  # whose heap cannot hold the source of a 4 KB signature
        cases = [case for case in cases if len(case[1]) < 1000]
    assert_results(board, function, cases)


def unwrap(der):
    """The point in a SubjectPublicKeyInfo that is strict DER and names secp256k1, or None."""
    point = der[len(NAMED_CURVE) + 5 :]
    body = NAMED_CURVE + bytes([3, (len(point) + 1) % 256, 0]) + point
    return point if len(body) < 128 and der == bytes([0x30, len(body)]) + body else None


def test_wycheproof_ecdh(board, vectors):
    tests = []
    for _, test in wycheproof(vectors, "ecdh_secp256k1"):
        point = unwrap(bytes.fromhex(test["public"]))
        if point is None:
            assert test["result"] != "valid"  # refused on the host, with its wrapper
        else:
            tests.append((test, point))
    assert {test["result"] for test, _ in tests} == {"valid", "acceptable", "invalid"}

    function = "run = lambda secret, point: PrivateKey(secret).ecdh_x(PublicKey(point))"
    results = apply(board, function, [(to_bytes(int(test["private"], 16) % N), point) for test, point in tests])
    for (test, _), result in zip(tests, results, strict=True):
        refused = isinstance(result, str) and result.startswith("ValueError: data ")
        right = result == bytes.fromhex(test["shared"])
        assert {"valid": right, "invalid": refused, "acceptable": right or refused}[test["result"]], test
