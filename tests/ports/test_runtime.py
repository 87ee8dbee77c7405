"""What every image of ours does, on the boards that Unicorn runs."""

import hashlib
import random

import pytest

from microsecp_host.build import build_image
from microsecp_host.errors import DeviceError
from support import stepped

BOARDS = ("rv32", "stm32f103ze", "stm32f103cb")
everywhere = pytest.mark.parametrize("name", BOARDS)


@everywhere
@pytest.mark.parametrize("code", ["while True: pass", "import time; time.sleep_ms(10**8)"])
def test_ctrl_c_gets_past_a_full_input_buffer(name, code):
    board = stepped.boot(name)
    stepped.start(board, code)
    board.input += b"x" * 2100 + b"\x03"
    assert "KeyboardInterrupt" in stepped.finish(board)[1]


@everywhere
def test_an_idle_board_sleeps(name):
    board = stepped.boot(name)
    before, end, steps = board.machine.meter.cycles, board.now + board.clock_hz, 0
    while board.now < end:
        board.sleep(board.step())
        steps += 1
    assert board.machine.meter.cycles - before < board.clock_hz / 1000
    assert steps < 500


@everywhere
@pytest.mark.parametrize("milliseconds", [0, 3, 47, 5000])
def test_sleep_takes_its_time(name, milliseconds):
    board = stepped.boot(name)
    stepped.run(board, "from time import *")
    before = board.now
    start, _, end = stepped.evaluate(board, f"ticks_us(), sleep_ms({milliseconds}), ticks_us()")
    assert 0 <= end - start - milliseconds * 1000 < 100
    assert 0 < (board.now - before) / board.clock_hz - milliseconds / 1000 < 0.02


def test_milliseconds_stay_right_after_weeks():
    board = stepped.boot("rv32")
    stepped.run(board, "from time import *")
    for days in (0.05, 3, 60):
        board.sleep(days * 86400)
        ticks = stepped.evaluate(board, "ticks_ms()")
        assert (board.now * 1000 // board.clock_hz - ticks) % 2**30 < 3


@everywhere
def test_a_soft_reset_leaves_nothing_of_the_last_program(name):
    board = stepped.boot(name)
    stepped.run(board, "secret = bytes(range(100, 140)) * 4  # typed-at-the-prompt")
    assert bytes(range(100, 140)) in board.ram[:]
    board.input += b"\x04"
    board.run_until(stepped.RAW_PROMPT)
    assert bytes(range(100, 140)) not in board.ram[:]
    assert b"typed-at-the-prompt" not in board.ram[:]


@pytest.mark.parametrize("name", ["rv32", "stm32f103ze"])
def test_a_fault_is_reported_and_the_board_restarts(name):
    board = stepped.boot(name)
    stepped.start(board, "import machine; machine.mem32[0x30000000]")
    assert b"FATAL" in stepped.enter_raw_repl(board)
    assert stepped.evaluate(board, "6 * 7") == 42


def test_a_line_that_outgrows_the_heap_does_not_hang_the_board():
    board = stepped.boot("stm32f103cb")
    board.input += b"#" * 14000
    assert b"MemoryError" in board.run_until(stepped.RAW_PROMPT)
    board.input += b"\x03"
    assert stepped.evaluate(board, "6 * 7") == 42


@pytest.mark.targets(*BOARDS)
def test_the_firmware_hash_is_that_of_the_file(board, target):
    data = build_image(target).path.read_bytes()
    assert board.eval("__import__('microsecp').info()['firmware']") == hashlib.sha256(data).hexdigest()
    assert f"microsecp-board:{target}\0".encode() in data


@pytest.mark.targets(*BOARDS)
@pytest.mark.parametrize(
    "code",
    [
        "def f(): f()\nf()",
        "a = []\na.append(a)\nrepr(a)",
        "def f(): return sorted([1, 2], key=lambda _: f())\nf()",
        "def f():\n try: exec('f()')\n finally: '%r' % ((1, [2 ** 80]),)\nf()",
    ],
)
def test_endless_recursion_raises(board, code):
    with pytest.raises(DeviceError, match=r"RuntimeError|MemoryError"):
        board.exec(code)


@pytest.mark.targets("rv32", "stm32f103ze")
def test_files_can_be_written_at_any_depth_of_recursion(board):
    board.exec(
        "import os\n"
        "def f():\n"
        " try: f()\n"
        " except RuntimeError:\n"
        "  for n in range(40):\n"
        "   os.mkdir('d'); g = open('d/x', 'w'); g.write('x' * 200); g.close(); os.remove('d/x'); os.rmdir('d')\n"
        "f()"
    )
    assert "d" not in board.eval("os.listdir()")


@pytest.mark.targets(*BOARDS)
def test_long_input_and_output_lose_nothing(board):
    numbers = random.Random(1).choices(range(10**8), k=120)
    assert board.eval(repr(numbers) + " " * 20_000) == numbers
    assert board.exec("for n in range(5000): print(n)").split() == [str(n) for n in range(5000)]


@pytest.mark.targets("rv32", "stm32f103ze")
def test_it_has_what_stock_firmware_has(board):
    board.exec("import binascii, collections, hashlib, io, json, math, micropython, os, random, re, struct, sys, time")
    assert board.eval("hashlib.sha256(b'a').digest().hex()") == hashlib.sha256(b"a").hexdigest()
    assert board.eval("json.loads('[1.5, \"é\"]'), pow(3, 2**70, 2**89 - 1)") == ([1.5, "é"], pow(3, 2**70, 2**89 - 1))
    assert board.eval("math.sqrt(2), math.sin(1), math.log(10)") == pytest.approx((1.414214, 0.841471, 2.302585))
    assert board.exec("micropython.schedule(print, 'called'); time.sleep_ms(1)") == "called\n"
    assert board.eval("'/lib' in sys.path, hasattr(os, 'urandom'), time.localtime()[0]") == (True, False, 2000)
