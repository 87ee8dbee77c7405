"""Running out of stack or heap, leaks, and what the Python call costs."""

import hashlib
import statistics

import coincurve
import pytest

from microsecp_host.device import connect
from support.batch import ALL_TARGETS, N, to_bytes
from support.watched import Watched

EMULATED = ALL_TARGETS[1:]

SECRET = bytes((37 * i + 11) % 256 for i in range(32))
DIGEST = b"d" * 32

# The board works the secret out, so that it is in no source text.
SETUP = """
import gc
from microsecp import *
secret, d = bytearray((37 * i + 11) % 256 for i in range(32)), b"d" * 32
key, k, G, other = PrivateKey(secret), Scalar(secret), Point.generator(), PrivateKey(d).public_key()
pub, rec, bip340 = key.public_key(), key.sign_recoverable(d), key.sign_schnorr(d)
sig, p = rec[:64], Point(other)
"""

CURVE_CALLS = [
    "key.sign_ecdsa(d)",
    "key.sign_recoverable(d, low_r=True)",
    "key.sign_schnorr(d, d)",
    "key.ecdh(other)",
    "key.ecdh_x(other)",
    "key.tweak_xonly(d)",
    "pub.tweak_add(secret)",
    "other.tweak_mul(secret)",
    "PublicKey.recover(rec, d)",
    "G * k",
    "p * k",
    "k.sqrt()",
]
VERIFYING_CALLS = ["pub.verify_ecdsa(sig, d)", "pub.verify_schnorr(bip340, d)"]
LIGHT_CALLS = [
    "PrivateKey(secret)",
    "Scalar(secret)",
    "key.to_bytes()",
    "key.negate()",
    "key.tweak_add(d)",
    "key.tweak_mul(k)",
    "k.to_bytes()",
    "k * k",
    "k + (1 << 99)",
    "-k",
    "k.inverse()",
    "p + G",
    "p.to_bytes()",
    "to_der(sig)",
    "normalize_s(sig)",
    "PublicKey(p)",
]

# Goes down the stack until Python itself can go no further, then tries the call at each depth on the way back.
DESCENT = """
try:
    from micropython import stack_use
except ImportError:
    stack_use = int
def descend(call, expected):
    try:
        outcome = descend(call, expected)
    except RuntimeError:
        outcome = [stack_use(), 0, None]
    if outcome[2] is None:
        try:
            result = call()
        except RuntimeError:
            outcome[1] += 1
        else:
            outcome[2] = outcome[0] - stack_use(), result == expected or type(result) is PrivateKey
    return outcome
"""


@pytest.mark.targets(*ALL_TARGETS)
def test_too_little_stack_raises(board, target):
    board.exec(SETUP)
    board.exec(DESCENT)
    for call in ["PrivateKey(secret).public_key()", *CURVE_CALLS, *VERIFYING_CALLS]:
        _, refusals, (room, right) = board.eval(f"descend(lambda: {call}, {call})")
        assert refusals > 0 and right, call
        # The deepest frame that Python managed is up to one frame short of the limit.
        if target != "stm32f103cb":  # which has no stack_use
            assert 2800 <= room <= (12_000 if target == "unix" else 4000), call


def secret_values():
    """The key, and what is computed from it."""
    key, z = coincurve.PrivateKey(SECRET), int.from_bytes(DIGEST, "big")
    signature = key.sign_recoverable(DIGEST, hasher=None)
    r, s, d = int.from_bytes(signature[:32], "big"), int.from_bytes(signature[32:64], "big"), key.to_int()
    nonce = (z + r * d) * pow(s, -1, N) % N
    shared = coincurve.PublicKey.from_secret(DIGEST).multiply(SECRET).format()
    numbers = [d, -d, nonce, -nonce, d * d, d + z, d + 2**99, pow(d, -1, N)]
    return [to_bytes(number % N) for number in numbers] + [shared[1:], hashlib.sha256(shared).digest()]


@pytest.fixture(params=["stm32f103ze", "stm32f103cb"])
def watched(request):
    return Watched(request.param, SETUP, secret_values())


def test_memory_error_leaves_no_secret(watched):
    watched.run("fresh = PrivateKey(secret)")
    noticed = watched.starve(["fresh.public_key()", *CURVE_CALLS, *LIGHT_CALLS])
    assert {"key.ecdh_x(other)", "k * k"} <= noticed  # their results, so the search can find a secret


def test_collector_wipes_dropped_secrets(watched):
    before = len(watched.secrets())
    watched.run("kept = [(PrivateKey(secret), k * k) for _ in range(20)]")
    assert len(watched.secrets()) >= before + 40 * 4
    watched.run("kept.clear(); gc.collect()")
    assert len(watched.secrets()) <= before + 2 * 4  # the collector is conservative: a stale pointer keeps an object


@pytest.mark.targets("unix")
def test_ten_thousand_signatures_leak_nothing(board):
    board.exec(SETUP)
    board.exec("""
def in_use(count):
    for i in range(count):
        digest = i.to_bytes(32, "big")
        with PrivateKey(secret) as key:
            key.sign_ecdsa(digest), key.sign_schnorr(digest)
    gc.collect()
    return gc.mem_alloc()
""")
    _, few, many = board.eval("in_use(10), in_use(10), in_use(10_000)", timeout=300)
    assert many - few < 1000  # a leak of one block for each would be 320,000


@pytest.mark.targets("unix")
def test_threads_sign_rightly_while_the_blinding_changes(board):
    board.exec(SETUP)
    board.exec("""
import _thread, time
results, done = [], []
def sign():
    results.append(all([key.sign_recoverable(d) == rec for _ in range(1000)]))
def reseed():
    while len(results) < 2:
        randomize()
    done.append(1)
for job in sign, sign, reseed:
    _thread.start_new_thread(job, ())
while not done:
    time.sleep_ms(10)
""")
    assert board.eval("results") == [True, True]


# Each operation, and the heap blocks of its result: a key object, or a bytes object and its data.
RESULT_BLOCKS = {
    "pubkey_create": 5,
    "ecdsa_sign": 6,
    "schnorr_sign": 6,
    "ecdh": 4,
    "ecdsa_verify": 0,
    "schnorr_verify": 0,
    "ecdsa_recover": 5,
}


def measure(board, name):
    board.exec("from microsecp import _bench")
    return board.eval(f"_bench.measure({name!r}, 1, 3)")


@pytest.mark.targets(*EMULATED)
def test_python_call_adds_little_and_allocates_only_its_result(board):
    """The counts are the emulator's, so they are exact."""
    for name, blocks in RESULT_BLOCKS.items():
        result = measure(board, name)
        assert result["c"] < statistics.median(result["samples"]) <= 1.03 * result["c"], name
        assert result["heap"] == 16 * blocks, name
        assert 500 < result["stack"] <= 3072, name


@pytest.mark.parametrize("name", ["rv32", "stm32f103ze"])
def test_blinding_costs_under_three_percent(name):
    with connect(f"emu:{name}") as board:  # its own board, since a soft reset keeps the blinding
        plain = statistics.median(measure(board, "pubkey_create")["samples"])
        board.exec("import microsecp; microsecp.randomize(b's' * 32)")
        assert plain < statistics.median(measure(board, "pubkey_create")["samples"]) < 1.03 * plain
