"""Unmodified embit on a board against embit on CPython, and the modules that it imports against its own back end."""

import ast
import hashlib
import hmac
import subprocess
import sys
from pathlib import Path

import embit
import pytest
from Crypto.Hash import RIPEMD160
from embit import bip32, bip39
from embit.psbt import PSBT
from embit.util import secp256k1 as oracle

from microsecp_host.device import connect
from support.batch import N, P, to_bytes
from support.protocols import Random, rounds
from support.wallet import assert_refused, check

SCENARIO = Path(__file__).with_name("embit_scenario.py")
EXAMPLE = Path(__file__).parents[2] / "examples" / "wallet.py"

# Runs on either side, with the module as `m`. `copy` makes what that side changes in place.
EVERY_FUNCTION = """
def every_function(secret, tweak, msg):
    def changed(function, value):
        value = copy(value)
        assert function(value, tweak) is None
        return bytes(value)

    pub, other = m.ec_pubkey_create(secret), m.ec_pubkey_create(tweak)
    short, full = m.ec_pubkey_serialize(pub), m.ec_pubkey_serialize(pub, m.EC_UNCOMPRESSED)
    sig, recoverable = m.ecdsa_sign(msg, secret), m.ecdsa_sign_recoverable(msg, secret)
    der, compact = m.ecdsa_signature_serialize_der(sig), m.ecdsa_signature_serialize_compact(sig)
    high = m.ecdsa_signature_parse_compact(compact[:32] + m.ec_privkey_negate(compact[32:]))
    wire, recid = m.ecdsa_recoverable_signature_serialize_compact(recoverable)
    xonly, odd = m.xonly_pubkey_from_pubkey(pub)
    pair, schnorr = m.keypair_create(secret), m.schnorrsig_sign(msg, secret)
    return [
        m.context_randomize(tweak), m.EC_COMPRESSED, m.EC_UNCOMPRESSED,
        [m.ec_seckey_verify(each) for each in (secret, bytes(32), b'\\xff' * 32)],
        pub, short, full, m.ec_pubkey_parse(short), m.ec_pubkey_parse(full), xonly, odd, pair,
        m.ec_privkey_negate(secret), m.ec_pubkey_negate(pub), m.ec_pubkey_combine(pub, other, pub),
        m.ec_privkey_add(secret, tweak), m.ec_pubkey_add(pub, tweak), m.ec_pubkey_add(pub, bytes(32)),
        changed(m.ec_privkey_tweak_add, secret), changed(m.ec_privkey_tweak_mul, secret),
        changed(m.ec_pubkey_tweak_add, pub), changed(m.ec_pubkey_tweak_mul, pub),
        sig, der, compact, high, m.ecdsa_sign(msg, secret, None, tweak),
        m.ecdsa_signature_parse_der(der), m.ecdsa_signature_normalize(high),
        m.ecdsa_verify(sig, msg, pub), m.ecdsa_verify(high, msg, pub), m.ecdsa_verify(sig, msg, other),
        recoverable, wire, recid, m.ecdsa_recoverable_signature_parse_compact(wire, recid),
        m.ecdsa_recoverable_signature_convert(recoverable), m.ecdsa_recover(recoverable, msg),
        schnorr, m.schnorrsig_sign(msg, pair), m.schnorrsig_sign(msg, pair, None, tweak),
        m.schnorrsig_verify(schnorr, msg, xonly), m.schnorrsig_verify(schnorr, tweak, xonly),
        m.ecdh(other, secret),
    ]
"""


@pytest.fixture(scope="module")
def rv32_with_embit():
    """A board of its own, with embit's files as pip installed them, but for Liquid and the back ends for CPython."""
    package = Path(embit.__file__).parent
    with connect("emu:rv32") as board:
        for folder in (package, package / "descriptor", package / "wordlists"):
            place = folder.relative_to(package.parent).as_posix()
            board.transport.fs_mkdir(f"/{place}")
            for path in folder.glob("*.py"):
                board.transport.fs_writefile(f"/{place}/{path.name}", path.read_bytes(), 2048)
        yield board


@pytest.fixture(params=["unix", "rv32"])
def board_with_embit(request, micropython, tmp_path):
    if request.param == "rv32":
        board = request.getfixturevalue("rv32_with_embit")
        board.reset()
    else:
        (tmp_path / "embit").symlink_to(Path(embit.__file__).parent)
        board = micropython("unix")
        board.exec(f"import sys; sys.path.append({str(tmp_path)!r})")
    return board


def on_cpython(path):
    return subprocess.run([sys.executable, path], capture_output=True, text=True, check=True).stdout


def test_every_function_agrees_with_embits_own_library(board, target):
    scope = {"m": oracle, "copy": lambda value: bytes(bytearray(value))}
    exec(EVERY_FUNCTION, scope)
    rng = Random(1)
    inputs = [(to_bytes(rng.secret()), rng.randbytes(32), rng.randbytes(32)) for _ in rounds(target)]
    board.exec("import secp256k1 as m; copy = bytearray" + EVERY_FUNCTION)
    check(board, "every_function(a, b, c)", [(*each, scope["every_function"](*each)) for each in inputs])


def test_ecdh_hands_its_point_to_a_hash_function(board):
    secret, tweak = to_bytes(5), to_bytes(7)
    point = oracle.ec_pubkey_serialize(oracle.ec_pubkey_create(to_bytes(35)), oracle.EC_UNCOMPRESSED)
    board.exec("import secp256k1 as m")
    call = "m.ecdh(m.ec_pubkey_create(a), b, lambda x, y, data: hashes.sha256(x, y, data), b'data')"
    check(board, call, [(secret, tweak, hashlib.sha256(point[1:] + b"data").digest())])


def test_bad_input(board):
    setup = f"""from secp256k1 import *
k, order, minus_one = b'k' * 32, {to_bytes(N)!r}, {to_bytes(N - 1)!r}
pub = ec_pubkey_create(k); sig = ecdsa_sign(k, k); kept = bytearray({to_bytes(1)!r})
"""
    x = int.from_bytes(oracle.ec_pubkey_parse(b"\2" + to_bytes(1))[32:], "little")
    unreduced = (P + 1).to_bytes(32, "little") + x.to_bytes(32, "little")
    value_errors = [
        "ec_seckey_verify(k[1:])",
        "ec_pubkey_create(order)",
        "ec_pubkey_parse(ec_pubkey_serialize(pub)[1:])",
        "ec_pubkey_parse(b'\\x06' + ec_pubkey_serialize(pub, EC_UNCOMPRESSED)[1:])",
        "ec_pubkey_serialize(pub, 1)",
        "ec_pubkey_serialize(bytes(64))",
        "ec_pubkey_serialize(pub[:32] + k)",
        f"ec_pubkey_serialize({unreduced!r})",
        "ec_pubkey_combine()",
        "ec_pubkey_combine(pub, ec_pubkey_negate(pub))",
        "ec_privkey_add(k, order)",
        "ec_privkey_tweak_add(kept, minus_one)",
        "ec_privkey_tweak_mul(kept, bytes(32))",
        "ec_pubkey_add(pub, ec_privkey_negate(k))",
        "ec_pubkey_tweak_mul(bytearray(pub), bytes(32))",
        "ec_pubkey_tweak_mul(bytearray(pub), order)",
        "ecdsa_sign(k, k, print)",
        "ecdsa_sign(k, k, None, b'short')",
        "ecdsa_verify(sig[1:], k, pub)",
        "ecdsa_signature_parse_compact(order + k)",
        "ecdsa_signature_parse_compact(k + order)",
        "ecdsa_signature_parse_der(ecdsa_signature_serialize_der(sig) + b'\\0')",
        "ecdsa_recoverable_signature_parse_compact(k + k, 4)",
        "ecdsa_recover(sig + b'\\4', k)",
        "schnorrsig_sign(k, k, print)",
        "schnorrsig_sign(k + k, k, None, k)",
        "schnorrsig_sign(k, k + ec_pubkey_negate(pub))",
        "schnorrsig_verify(sig, b'', pub)",
        "ecdh(pub, k, None, b'data')",
        "ecdh(pub, k, lambda x, y, data: x + y)",
    ]
    type_errors = [
        "ec_privkey_tweak_add(k, k)",
        "ec_privkey_tweak_mul(k, k)",
        "ec_pubkey_tweak_add(pub, k)",
        "ec_pubkey_tweak_mul(pub, k)",
        "ec_pubkey_tweak_mul(bytearray(pub), 5)",
        "ec_pubkey_create('k' * 32)",
        "context_randomize(None)",
    ]
    assert_refused(board, setup, dict.fromkeys(value_errors, "ValueError") | dict.fromkeys(type_errors, "TypeError"))
    assert board.eval("bytes(kept)") == to_bytes(1)


def test_hashlib_and_hmac_behave_as_cpythons(board):
    code = """
import hashlib, hmac
results = []
for name in 'sha256', 'sha512':
    h = hashlib.new(name.upper(), b'a'); twin = h.copy(); h.digest(); h.update(b'b')
    mac = hmac.new(b'key', b'a', getattr(hashlib, name)); other = mac.copy(); mac.update(b'b')
    later = h.copy(); h.update(bytearray(b'c'))
    for each in h, twin, later, mac, other:
        results.append((each.digest(), each.hexdigest(), each.digest_size))
    results += [h.name, h.block_size, mac.block_size]
    results += [hmac.digest(b'k' * 200, b'', name), hashlib.pbkdf2_hmac(name, b'p', b's', 3)]
results += [hmac.compare_digest(*pair) for pair in (('a', 'a'), (b'a', b'b'), (b'a', b''))]
# A hash that is not ours.
class Foreign:
    block_size, digest_size = 64, 32
    def __init__(self, data=b''): self.data = data
    def update(self, data): self.data += data
    def copy(self): return Foreign(self.data)
    def digest(self): return hashlib.sha256(self.data).digest()
mac = hmac.new(b'k' * 65, b'a', Foreign).copy(); mac.update(b'b')
results += [mac.digest(), mac.digest_size]
"""
    scope = {}
    exec(code, scope)
    assert ast.literal_eval(board.exec(code + "print(results)")) == scope["results"]
    assert board.eval("hashlib.new('ripemd160', b'a').digest()") == RIPEMD160.new(b"a").digest()
    assert board.eval("hashlib.sha256('é').digest()") == hashlib.sha256("é".encode()).digest()
    assert board.eval("hmac.new(b'', digestmod='sha256').digest()") == hmac.digest(b"", b"", "sha256")
    refusals = {
        "hashlib.new('new')": "ValueError: unsupported hash type",
        "hashlib.pbkdf2_hmac('sha1', b'', b'', 1)": "ValueError: algorithm must be",
        "hmac.new(b'key')": "TypeError",
        "hmac.new(None, b'', 'sha256')": "TypeError",
    }
    assert_refused(board, "", refusals)


def test_embit_derives_and_signs_the_same_bytes_as_on_cpython(board_with_embit):
    board = board_with_embit
    output = board.exec(SCENARIO.read_text(), timeout=300)
    assert output == on_cpython(SCENARIO)
    assert "segwit count 4\n" in output
    assert "taproot count 3\n" in output
    assert board.eval("[name for name in __import__('sys').modules if name.startswith('embit.util')]") == []


def test_the_wallet_example(board_with_embit):
    board = board_with_embit
    *lines, signed = board.exec(EXAMPLE.read_text(), timeout=300).splitlines()
    psbt = PSBT.from_string(board.eval("UNSIGNED"))
    assert psbt.sign_with(bip32.HDKey.from_seed(bip39.mnemonic_to_seed(board.eval("PHRASE")))) == 2
    assert signed == psbt.to_string()
    assert lines[2:] == ["fee 1000 sat", "signatures: 2"]
