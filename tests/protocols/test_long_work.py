"""Long work has a limit, runs in bounded memory, and lets Ctrl-C through."""

import pytest

from microsecp_host.errors import DeviceError
from support.batch import apply

PRELUDE = """
import gc
from microsecp import Point, PrivateKey, Scalar, batch, bip324, musig, pedersen, silentpayments as sp
key = PrivateKey(b"k" * 32)
public = key.public_key()
signed = public, key.sign_schnorr(b"message"), b"message"
term = Scalar(b"s" * 32), public
transaction = public, [public.xonly()]
receiver = sp.Receiver(key, public)
"""
STREAMS = {
    "batch": ("batch.verify_schnorr({}, 8000)", "signed"),
    "sum": ("batch.multiply_sum_var({}, None, 8000)", "term"),
    "scan": ("list(receiver.scan_tweaks({}))", "transaction"),
}


@pytest.mark.targets("rv32")
@pytest.mark.parametrize("name", STREAMS)
def test_memory_stays_within_the_budget_however_long_the_stream(board, name):
    work, item = STREAMS[name]
    board.exec(f"""{PRELUDE}
def peak(count):
    most = [0]
    def stream():
        for _ in range(count):
            gc.collect()
            most[0] = max(most[0], gc.mem_alloc())
            yield {item}
    gc.collect()
    before = gc.mem_alloc()
    {work.format("stream()")}
    return most[0] - before
""")
    short, long = board.eval("peak(8), peak(80)")
    # The collector is conservative, and may keep a few small objects of one run and not of the other.
    assert long <= short + 512
    assert 0 < long <= 8000 + 1024


@pytest.mark.targets("stm32f103ze")
@pytest.mark.parametrize("free", [16000, 2500])
def test_a_batch_makes_do_with_a_heap_smaller_than_its_budget(board, free):
    board.exec(f"""{PRELUDE}
good, bad, ballast = [signed] * 13, [signed, signed, (public, signed[1], b"other")], None
gc.collect()
while gc.mem_free() > {free}:
    ballast = ballast, bytes(200)
""")
    assert board.eval("batch.verify_schnorr(good), batch.verify_schnorr(bad)") == (True, False)


@pytest.mark.targets("rv32")
@pytest.mark.parametrize(
    ("module", "setup", "work"),
    [
        ("batch", "items = [signed] * 5000", "batch.verify_schnorr(items)"),
        ("batch", "items = [term] * 5000", "batch.multiply_sum_var(items)"),
        ("silentpayments", "items = [transaction] * 5000", "list(receiver.scan_tweaks(items))"),
        ("silentpayments", "", "sp.Receiver(key, public, range(5000))"),
    ],
)
def test_ctrl_c_stops_it(board, module, setup, work):
    board.exec(PRELUDE + setup)

    def interrupt(output):
        if b"!" in output:
            board.transport.link.write(b"\x03")

    # An interrupt that comes before the work has begun proves nothing, so that is tried again.
    for _ in range(5):
        with pytest.raises(DeviceError, match="KeyboardInterrupt") as raised:
            board.stream(f"print('!'); {work}; print('finished')", interrupt, 60)
        if f"{module}.py" in raised.value.traceback:
            break
    assert f"{module}.py" in raised.value.traceback
    assert board.eval("batch.verify_schnorr([signed])")


@pytest.mark.targets("unix")
def test_too_much_is_refused_before_any_work(board):
    """The items are all invalid, so any work on them would give another error."""
    limits = {
        "batch.verify_schnorr([0] * 100001)": "items must have at most 100000",
        "batch.multiply_sum_var((0,) * 100001)": "terms must have at most 100000",
        "batch.verify_schnorr([0], 1000)": "memory must be at least",
        "musig.AggregateKey([0] * 1001)": "public_keys must have at most 1000",
        "musig.sort_keys(public for _ in range(10**9))": "public_keys must have at most 1000",
        "musig.aggregate_nonces([0] * 1001)": "public_nonces must have at most 1000",
        "pedersen.balances([0] * 100001, [])": "inputs must have at most 100000",
        "sp.Receiver(key, public, range(100001))": "labels must have at most 100000",
        "sp.send([], [0] * 25001)": "addresses must have at most 25000",
        "sp.tweak_point([0] * 25001)": "inputs must have at most 25000",
        "receiver.scan([], [0] * 25001)": "outputs must have at most 25000",
        "list(receiver.scan_tweaks([0] * 1000001))": "transactions must have at most 1000000",
    }
    results = apply(board, PRELUDE + "run = lambda expression: eval(expression)", [(call,) for call in limits])
    for (call, message), result in zip(limits.items(), results, strict=True):
        assert result.startswith(f"ValueError: {message}"), call
