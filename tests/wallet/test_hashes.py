"""The hashes, the key derivations and the cipher, against Wycheproof, CPython and PyCryptodome."""

import hashlib
import hmac
import os
import random
import time

import pytest
from Crypto.Cipher import ChaCha20, ChaCha20_Poly1305
from Crypto.Hash import HMAC, RIPEMD160, SHA512
from Crypto.Protocol.KDF import HKDF
from cryptography.hazmat.primitives.poly1305 import Poly1305

from support.protocols import THOROUGH, read_json, sample, unhex
from support.wallet import IMPORTS, assert_refused, check, keccak256

HASHES = {
    "sha256": lambda data: hashlib.sha256(data).digest(),
    "sha512": lambda data: hashlib.sha512(data).digest(),
    "ripemd160": lambda data: RIPEMD160.new(data).digest(),
    "keccak256": keccak256,
}

# Around each size at which the padding takes one more block.
EDGES = [0, 1, 55, 56, 63, 64, 65, 111, 112, 119, 120, 127, 128, 129, 135, 136, 137, 271, 272, 300]


def wycheproof(vectors, name):
    groups = read_json(vectors / "wycheproof" / f"{name}_test.json")["testGroups"]
    return [{**group, **test} for group in groups for test in group["tests"]]


def sizes(target):
    return range(300) if target == "unix" else EDGES


@pytest.mark.parametrize("name", HASHES)
def test_a_hash_is_the_same_whole_in_parts_and_running(board, target, name):
    rng = random.Random(name)
    cases = [(data := rng.randbytes(size), rng.randint(0, size), [HASHES[name](data)] * 4) for size in sizes(target)]
    ways = f"""[
        hashes.{name}(a),
        bytes(hashes.{name}(a[:b], b'', memoryview(a)[b:], out=bytearray({len(cases[0][2][0])}))),
        hashes.Hash('{name}').update(a[:b]).copy().update(bytearray(a[b:])).digest(),
        hashes.Hash('{name}').update(a[:b]).digest(a[b:])]"""
    check(board, ways, cases)


@pytest.mark.targets("unix")
def test_a_length_past_two_to_the_32_bits(board):
    board.exec(f"{IMPORTS}h = hashes.Hash('ripemd160'); block = bytes(1 << 20)\nfor _ in range(513): h.update(block)")
    expected = RIPEMD160.new()
    for _ in range(513):
        expected.update(bytes(1 << 20))
    assert board.eval("h.digest()") == expected.digest()


def test_hash160_and_tagged_hashes(board):
    cases = []
    for tag in ("", "TapLeaf", "étiquette" * 9):
        data = tag.encode() + b"data"
        tagged = hashlib.sha256(2 * hashlib.sha256(tag.encode()).digest() + data).digest()
        cases.append((tag, data, (tagged, tagged, HASHES["ripemd160"](HASHES["sha256"](data)))))
    check(board, "hashes.tagged_hash(a, b[:2], b[2:]), hashes.tagged(a.encode()).digest(b), hashes.hash160(b)", cases)


@pytest.mark.parametrize("name", ["sha256", "sha512"])
def test_hmac_vectors(board, target, vectors, name):
    tests = sample(wycheproof(vectors, f"hmac_{name}"), target, 12)
    cases = [(*unhex([t["key"], t["msg"], t["tag"]]), t["result"] == "valid") for t in tests]
    check(board, f"hashes.equal(hashes.hmac('{name}', a, b)[: len(c)], c)", cases)


def test_hmac_with_keys_around_the_block_size(board):
    rng = random.Random(1)
    cases = []
    for size in (0, 63, 64, 65, 128, 129):
        key, data = rng.randbytes(size), rng.randbytes(70)
        cases += [(name, key, data, [hmac.digest(key, data, name)] * 2) for name in ("sha256", "sha512")]
        cases.append(("ripemd160", key, data, [HMAC.new(key, data, RIPEMD160).digest()] * 2))
    check(board, "[hashes.hmac(a, b, c), hashes.Hash(a, b).update(c[:9]).copy().digest(c[9:])]", cases)


def test_hkdf_vectors(board, target, vectors):
    tests = wycheproof(vectors, "hkdf_sha256")
    cases = []
    for t in sample(tests, target, 12):
        output = hashlib.sha256(unhex(t["okm"])).digest()
        expected = output if t["result"] == "valid" else "ValueError: size must be at most 8160"
        cases.append((*unhex([t["ikm"], t["salt"], t["info"]]), t["size"], expected))
    check(board, "hashes.sha256(hashes.hkdf('sha256', a, b, c, d))", cases)
    expected = HKDF(b"material", 150, b"salt", SHA512, context=b"info")
    check(board, "hashes.hkdf_expand(a, hashes.hmac(a, b'salt', b'material'), b'info', 150)", [("sha512", expected)])


@pytest.mark.parametrize("name", ["sha256", "sha512"])
def test_pbkdf2_vectors(board, target, vectors, name):
    """All of them are ten billion instructions on an emulator, where MICROSECP_ALL_VECTORS asks for that."""
    tests = wycheproof(vectors, f"pbkdf2_hmac{name}")
    if target != "unix" and not (target in THOROUGH and os.environ.get("MICROSECP_ALL_VECTORS")):
        tests = [t for t in tests if t["iterationCount"] <= 4096][:: 30 if target in THOROUGH else 99]
    board.exec(IMPORTS)
    for t in tests:
        arguments = name, unhex(t["password"]), unhex(t["salt"]), t["iterationCount"], t["dkLen"]
        assert board.eval(f"hashes.pbkdf2{arguments!r}", timeout=300) == unhex(t["dk"]), t["tcId"]


def test_pbkdf2_around_its_step_and_block_sizes(board):
    shapes = [(1, 1024), (2, 1), (64, 32), (65, 33), (66, 65), (130, 64)]
    arguments = [(name, b"p" * size, b"salt", count, size) for name in ("sha256", "sha512") for count, size in shapes]
    check(board, "hashes.pbkdf2(a, b, c, d, e)", [(*each, hashlib.pbkdf2_hmac(*each)) for each in arguments])
    board.exec("key = bytearray(b'p' * 100); hashes.pbkdf2('sha256', key, key, 2, 100, key)")
    assert board.eval("bytes(key)") == hashlib.pbkdf2_hmac("sha256", b"p" * 100, b"p" * 100, 2, 100)


@pytest.mark.targets("rv32", "stm32f103ze", "lx7")
def test_ctrl_c_stops_pbkdf2(board):
    board.exec(IMPORTS)
    board.transport.start(b"hashes.pbkdf2('sha512', b'password', b'salt', 2**24, 64)")
    time.sleep(0.3)
    board.transport.link.write(b"\x03")
    assert b"KeyboardInterrupt" in board.transport.finish(30, lambda _: None, False)


def test_chacha20_and_the_aead(board, target):
    rng = random.Random(2)
    streams, sealings = [], []
    for size in sizes(target):
        key, nonce, data, associated = (rng.randbytes(n) for n in (32, 12, size, rng.choice([0, 1, 16, 17])))
        counter = rng.choice([0, 1, 2**30 - 1])
        cipher = ChaCha20.new(key=key, nonce=nonce)
        cipher.seek(64 * counter)
        streams.append((key, nonce, data, counter, [cipher.encrypt(data)] * 2))
        cipher = ChaCha20_Poly1305.new(key=key, nonce=nonce)
        cipher.update(associated)
        sealed = b"".join(cipher.encrypt_and_digest(data))
        sealings.append((key, nonce, data, associated, sealed, (sealed, data)))
    check(board, "[hashes.chacha20(a, b, c, d), bytes(hashes.chacha20(a, b, x := bytearray(c), d, x))]", streams)
    check(board, "hashes.aead_encrypt(a, b, c, d), hashes.aead_decrypt(a, b, e, d)", sealings)


def test_poly1305_with_saturated_limbs_and_sums_around_the_prime(board, target):
    rng = random.Random(3)
    ones, one = b"\xff" * 16, (1).to_bytes(16, "little")
    pairs = [(ones + pad, b"\xff" * size) for pad in (ones, bytes(16)) for size in (0, 15, 16, 17, 160)]
    # With r = 1, three blocks add up to 3·2^128 + the first, which passes 2^130 - 5 as that nears 2^128.
    pairs += [(one + ones, (2**128 - gap).to_bytes(16, "little") + bytes(32)) for gap in range(1, 8)]
    pairs += [(one + bytes(16), ones * 2 + low.to_bytes(16, "little")) for low in range(4)]
    pairs += [(rng.randbytes(32), bytes(rng.choices([0, 255, 254, 7], k=size))) for size in sizes(target)]
    check(board, "hashes.poly1305(a, b[:5], b[5:])", [(*pair, Poly1305.generate_tag(*pair)) for pair in pairs])


def test_a_forged_text_is_refused_with_nothing_written(board):
    board.exec(f"""{IMPORTS}
key, nonce = bytes(32), bytes(12)
sealed, out, refused = hashes.aead_encrypt(key, nonce, b'text', b'ad'), bytearray(4), 0
for bit in range(8 * len(sealed)):
    forged = bytearray(sealed)
    forged[bit // 8] ^= 1 << bit % 8
    try:
        hashes.aead_decrypt(key, nonce, forged, b'ad', out)
    except ValueError:
        refused += 1
""")
    assert board.eval("refused, bytes(out)") == (160, bytes(4))


def test_wipe_clears_what_it_can_even_if_it_then_raises(board):
    refusals = {"hashes.wipe(b'x', a, memoryview(b)[1:])": "TypeError: buffers must be writable"}
    assert_refused(board, "a, b = bytearray(b'abcde'), bytearray(b'xyz')", refusals)
    assert board.eval("bytes(a + b)") == bytes(5) + b"x\0\0"
    assert board.eval("[hashes.equal(b'ab', other) for other in (b'ab', b'aB', b'a', b'abc')]") == [1, 0, 0, 0]


def test_bad_input(board):
    setup = "k, n, view = bytes(32), bytes(12), memoryview(bytearray(64)); wiped = hashes.Hash('sha256'); wiped.wipe()"
    refusals = {
        "hashes.sha512('text')": "TypeError: parts must be bytes, not str",
        "hashes.sha256(b'', 1)": "TypeError: parts must be bytes, not int",
        "hashes.sha256(out=bytearray(31))": "ValueError: out must be 32 bytes",
        "hashes.sha256(out=k)": "TypeError: out must be a writable buffer",
        "hashes.Hash('sha25')": "ValueError: algorithm must be",
        "hashes.Hash('sha256\\0')": "ValueError: algorithm must be",
        "hashes.Hash('')": "ValueError: algorithm must be",
        "hashes.hmac('keccak256', k)": "ValueError: algorithm must be",
        "hashes.hmac('sha256', 'key')": "TypeError: key must be bytes",
        "wiped.digest()": "ValueError: self is a wiped Hash",
        "hashes.hkdf_expand('sha256', k, view[:4], 64, view)": "ValueError: info overlaps out",
        "hashes.pbkdf2('ripemd160', k, k, 1, 20)": "ValueError: algorithm must be",
        "hashes.pbkdf2('sha256', k, k, 0, 32)": "ValueError: iterations must be at least 1",
        "hashes.pbkdf2('sha256', k, k, 2**24 + 1, 32)": "ValueError: iterations must be at most 16777216",
        "hashes.pbkdf2('sha256', k, k, 2**23 + 1, 33)": "ValueError: iterations must be at most 8388608",
        "hashes.pbkdf2('sha256', k, k, 1, 1025)": "ValueError: size must be at most 1024",
        "hashes.pbkdf2('sha256', k, k, 2**24, 32, view)": "ValueError: out must be 32 bytes",
        "hashes.chacha20(k, k, k)": "ValueError: nonce must be 12 bytes",
        "hashes.chacha20(k, n, k, 2**32)": "ValueError: counter",
        "hashes.chacha20(k, n, view[:32], 0, view[1:33])": "ValueError: data overlaps out",
        "hashes.poly1305(n)": "ValueError: key must be 32 bytes",
        "hashes.aead_decrypt(k, n, n)": "ValueError: sealed is shorter than its tag",
    }
    assert_refused(board, setup, refusals)
