"""emu:lx7 as a board: register windows, interrupts, files and the instruction counter."""

import time

import pytest

from microsecp_host import device, emulator
from microsecp_host.errors import DeviceError
from support.tools import require_target


@pytest.fixture(scope="module")
def served():
    require_target("lx7")
    with emulator.serve("lx7-stock") as board:
        yield board


@pytest.fixture
def board(served):
    with device.connect(served.port) as connected:
        yield connected


def test_exceptions_cross_any_number_of_windows(board):
    board.exec("def fall(n):\n if n == 0: raise KeyError(7)\n try: fall(n - 1)\n except ValueError: pass")
    board.exec("def catch(n):\n kept = n * 3\n try: fall(n)\n except KeyError as e: return kept + e.args[0]")
    assert board.eval("[catch(n) for n in range(25)]") == [n * 3 + 7 for n in range(25)]


def test_endless_recursion_raises(board):
    with pytest.raises(DeviceError, match="RuntimeError"):
        board.exec("def f(): f()\nf()")


def test_collector_keeps_what_only_c_holds(board):
    board.exec("import gc\ndef churn(i):\n gc.collect()\n [bytes(24) for _ in range(20)]\n return str(i * 7919)")
    assert board.eval("sorted(map(churn, range(40)), key=lambda s: churn(int(s)))") == sorted(
        (str(i * 7919) for i in range(40)), key=lambda s: str(int(s) * 7919)
    )


def test_floats(board):
    board.exec("import struct")
    assert board.eval("7 / 2, -1 / 8, struct.unpack('d', struct.pack('d', 1.5))[0]") == (3.5, -0.125, 1.5)
    assert board.eval("struct.pack('>d', -2.5).hex(), struct.pack('>d', 3).hex()") == (
        "c004000000000000",
        "4008000000000000",
    )


@pytest.mark.parametrize("code", ["while True: pass", "import time; time.sleep(1000)"])
def test_ctrl_c_interrupts(board, code):
    def interrupt(_):
        board.transport.link.write(b"\x03")

    with pytest.raises(DeviceError, match="KeyboardInterrupt"):
        board.stream(f"print(end='x')\n{code}", interrupt, timeout=30)


def test_input_in_mid_calculation_changes_no_register(board):
    output = bytearray()

    def disturb(data):
        output.extend(data)
        if output == b"x":
            for _ in range(100):
                board.transport.link.write(b"\n")
                time.sleep(0.001)

    board.stream("print(end='x')\nprint(pow(3, 2**1500, 2**1279 - 1))", disturb, timeout=60)
    assert int(output[1:]) == pow(3, 2**1500, 2**1279 - 1)


def test_long_input_loses_nothing(board):
    data = bytes(range(256)) * 40
    assert board.eval(f"sum(i * b for i, b in enumerate({data!r}))") == sum(i * b for i, b in enumerate(data))


def test_counter_is_exact(board):
    board.exec(
        "import time\ndef cost(n):\n t = time.ticks_cpu()\n for _ in range(n): pass\n return time.ticks_cpu() - t"
    )
    first, second, third, again = board.eval("[cost(n) for n in (100, 200, 300, 100)]")
    assert first == again
    assert second - first == third - second > 1000


def test_files_survive_resets_and_faults(served):
    with device.connect(served.port) as board:
        board.exec("with open('kept', 'w') as f: f.write('safe')")
    served.reset()
    for code, message in (("machine.reset()", b"MicroPython"), ("machine.mem32[4]", b"FATAL: fault")):
        with device.connect(served.port) as board:
            board.transport.start(f"import machine; {code}".encode())
            board.transport.link.read_through(message, 30)
        with device.connect(served.port) as board:
            assert board.eval("open('kept').read()") == "safe"
