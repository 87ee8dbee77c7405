import hashlib
from contextlib import closing

import protocol_reference as model
import pytest
import reference as ref

from microsecp_host.build import build_unix
from support.batch import apply, assert_results
from support.protocols import Random, read_csv, rounds, sample, unhex
from support.unix import UnixDevice

# The most contents that each target has room for, twice over.
ROOM = {"unix": 2**24, "rv32": 2**20, "lx7": 2**12, "stm32f103ze": 2**12}


@pytest.fixture
def board(board, target):
    """The largest packet needs more heap than the shared unix port has."""
    if target != "unix":
        yield board
        return
    with closing(UnixDevice(build_unix(), "-X", "heapsize=64M")) as roomy:
        yield roomy


def test_decoding_vectors(board, target, vectors):
    cases = [
        unhex([row["ellswift"], row["x"]]) for row in read_csv(vectors / "bip-0324/ellswift_decode_test_vectors.csv")
    ]
    function = "from microsecp import ellswift\nrun = lambda encoding: ellswift.decode(encoding).xonly()"
    assert_results(board, function, sample(cases, target, 12))


def test_inverse_vectors(board, target, vectors):
    function = """
    from _microsecp import _ellswift_solve_var
    run = lambda x, u: [_ellswift_solve_var(PublicKey(x), u, branch) or b"" for branch in range(8)]
    """
    rows = read_csv(vectors / "bip-0324/xswiftec_inv_test_vectors.csv")
    cases = [unhex([row["x"], row["u"], [row[f"case{i}_t"] for i in range(8)]]) for row in rows]
    assert_results(board, function, sample(cases, target))


def test_packet_vectors(board, target, vectors):
    function = """
    from microsecp import bip324, ellswift
    def run(secret, ours, theirs, contents, aad, initiating, index, repeats, ignore, tail):
        key = PrivateKey(secret)
        with bip324.Session(key, ours, theirs, initiating) as session:
            for _ in range(index):
                session.encrypt(b"")
            packet = session.encrypt(contents * repeats, aad, ignore)
        shared = bytes(ellswift.shared_secret(key, ours, theirs, initiating))
        return [shared, session.send_terminator, session.receive_terminator, session.session_id, packet[-tail:]]
    """
    cases = []
    for row in read_csv(vectors / "bip-0324/packet_encoding_test_vectors.csv"):
        given = unhex([row["in_" + n] for n in ("priv_ours", "ellswift_ours", "ellswift_theirs", "contents", "aad")])
        numbers = [int(row["in_" + name]) for name in ("initiating", "idx", "multiply", "ignore")]
        names = "mid_shared_secret", "mid_send_garbage_terminator", "mid_recv_garbage_terminator", "out_session_id"
        expected = unhex([row[name] for name in names] + [row["out_ciphertext"] or row["out_ciphertext_endswith"]])
        if len(given[3]) * numbers[2] + len(given[4]) <= ROOM[target]:
            cases.append((*given, *numbers, len(row["out_ciphertext_endswith"]) // 2, expected))
    assert len(cases) == 7 or target != "unix"
    assert_results(board, function, sample(cases, target))


def test_encodings_decode_to_their_key(board, target):
    function = """
    from microsecp import ellswift
    def run(public, entropy):
        encoding = ellswift.encode(public, entropy)
        assert ellswift.decode(encoding).to_bytes() == public
        return encoding
    """
    rng = Random(324)
    points = [ref.multiply(rng.secret()) for _ in rounds(target)] * 2
    encodings = apply(board, function, [(ref.compress(point), rng.randbytes(32)) for point in points])
    assert len(set(encodings)) == len(points)
    assert [model.ellswift_decode(encoding) for encoding in encodings] == points


PAIR = """
from microsecp import PrivateKey, bip324, ellswift, hashes
a, b = PrivateKey(b"a" * 32), PrivateKey(b"b" * 32)
ours, theirs = ellswift.encode(a.public_key(), b"c" * 32), ellswift.encode(b.public_key(), b"d" * 32)
sender, receiver = bip324.Session(a, ours, theirs, True), bip324.Session(b, theirs, ours, False)
def failure(function, *arguments):
    try:
        function(*arguments)
    except ValueError as error:
        return str(error)
"""


def test_a_long_session_agrees_with_the_reference(board, target):
    rng = Random(224)
    sizes = [0, 62, 63, 64, 127, 128] + [16446, 16447, 16448, 40000] * (ROOM[target] > 40000)
    plan = [(size, rng.randrange(40), rng.random() < 0.2) for size in sizes]
    count = 460 if target in ("unix", "rv32") else 230
    board.exec(f"""{PAIR}
plan, sent = {plan}, hashes.Hash("sha256")
for i in range({count}):
    size, aad_size, ignore = plan[i % len(plan)] if i < 2 * len(plan) else plan[i % 3]
    contents, aad = bytes([i % 256]) * size, b"x" * aad_size
    packet = sender.encrypt(contents, aad, ignore)
    sent.update(packet)
    assert receiver.decrypt_length(packet[:3]) == len(packet) - 3
    assert receiver.decrypt(memoryview(packet)[3:], aad) == (None if ignore else contents)
""")
    steps = [plan[i % len(plan)] if i < 2 * len(plan) else plan[i % 3] for i in range(count)]
    packets = [(bytes([i % 256]) * size, b"x" * aad_size, ignore) for i, (size, aad_size, ignore) in enumerate(steps)]
    expected = model.bip324_packets(ref.number(b"a" * 32), *board.eval("(ours, theirs)"), True, packets)
    assert board.eval("sent.digest()") == hashlib.sha256(b"".join(expected)).digest()
    assert board.eval(
        "(sender.session_id, sender.send_terminator) == (receiver.session_id, receiver.receive_terminator)"
    )


@pytest.mark.targets("unix")
@pytest.mark.parametrize("damage", ["body[0] ^= 128", "body[3] ^= 1", "body[-1] ^= 1", "aad = b'x'", "body = body[1:]"])
def test_a_forged_packet_ends_the_session(board, damage):
    board.exec(f"{PAIR}\ngood = sender.encrypt(b'hello')[3:]\nbody, aad = bytearray(good), b''\n{damage}")
    assert board.eval("failure(receiver.decrypt, body, aad)") == "packet is not authentic"
    assert "invalid packet" in board.eval("failure(receiver.decrypt, good)")


@pytest.mark.targets("unix", "unix-native")
def test_a_packet_that_a_callback_disturbs_reuses_no_nonce(board):
    """A scheduled callback runs at the packet's first pause, since no jump comes before that."""
    board.exec(f"""{PAIR}
from micropython import schedule
long, sent = bytearray(50000), []
def disturbed(callback, method, data):
    schedule(callback, None)
    return method(data)
def shorten(_):
    long[40000:] = b""
""")
    overtake = "lambda _: sent.append(sender.encrypt(b'first'))"
    assert "overtaken" in board.eval(f"failure(disturbed, {overtake}, sender.encrypt, long)")
    assert board.eval("receiver.decrypt(sent[0][3:])") == b"first"
    assert "resized" in board.eval("failure(disturbed, shorten, sender.encrypt, long)")
    board.exec("body = disturbed(sent.append, sender.encrypt, long)[3:]")
    assert board.eval("disturbed(sent.append, receiver.decrypt, body) == long, sent[1:]") == (True, [None, None])
    assert "wiped" in board.eval("failure(disturbed, lambda _: receiver.wipe(), receiver.decrypt, body)")


@pytest.mark.targets("unix", "unix-native")
def test_limits_and_wiping(board, target):
    board.exec(PAIR)
    assert "aad must be at most 16384" in board.eval("failure(sender.encrypt, b'', bytes(16385))")
    assert "impossible size" in board.eval("failure(receiver.decrypt, bytes(16))")
    if target in ROOM:
        assert "at most 16777215" in board.eval("failure(sender.encrypt, bytes(2**24))")
    board.exec("with sender as same: assert same is sender")
    assert "wiped" in board.eval("failure(sender.encrypt, b'')")
