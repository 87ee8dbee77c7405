"""The F103 port's own parts."""

import struct

import pytest
from unicorn import arm_const

from microsecp_host import boards, emulator
from microsecp_host.build import Options, build_image
from microsecp_host.errors import DeviceError
from support import stepped

BOTH = ("stm32f103ze", "stm32f103cb")


@pytest.mark.parametrize("name", BOTH)
def test_the_image_states_its_length_and_stays_clear_of_the_files(name):
    image, board = build_image(name), boards.get(name)
    assert struct.unpack_from("<I", image.path.read_bytes(), 0x1C) == (image.size,)
    assert image.size <= board.flash_size - board.files_size


@pytest.mark.targets("stm32f103cb")
def test_the_small_part_has_10_kb_of_heap_and_passes_the_self_test(board):
    board.exec("import gc, microsecp\ngc.collect()")
    assert board.eval("gc.mem_free()") >= 10 * 1024
    assert board.exec("print(microsecp.selftest())", timeout=300).split()[-1] == "True"
    assert "ecdsa_verify" in board.exec("microsecp.bench('ecdsa_verify')", timeout=300)


def test_without_the_usermod_the_large_part_has_room_for_a_native_module():
    image = build_image("stm32f103ze", Options(usermod=False))
    board = emulator.create("stm32f103ze", image.path.read_bytes(), stock=True)
    stepped.enter_raw_repl(board)
    assert stepped.evaluate(board, "len(bytearray(48 * 1024))") == 48 * 1024
    assert stepped.evaluate(board, "__import__('sys').implementation._mpy >> 10") in (5, 6)  # armv7m or later
    stepped.run(board, "@micropython.native\ndef triple(n): return 3 * n")
    assert stepped.evaluate(board, "triple(14)") == 42


@pytest.mark.parametrize(("crystal", "hz"), [(True, 72_000_000), (False, 64_000_000)])
def test_the_clock_is_reported_truly_with_or_without_a_crystal(crystal, hz):
    board = stepped.boot("stm32f103ze")
    board.crystal = crystal
    board.reset()
    stepped.enter_raw_repl(board)  # which takes the right baud rate
    stepped.run(board, "import machine, microsecp, time")
    assert (board.clock_hz, *stepped.evaluate(board, "machine.freq(), microsecp.info()['clock_hz']")) == (hz, hz, hz)
    before = board.now
    stepped.run(board, "time.sleep(2)")
    assert (board.now - before) / hz == pytest.approx(2, abs=0.02)


@pytest.mark.parametrize("name", BOTH)
def test_reset_and_unique_id(name):
    board = stepped.boot(name)
    assert stepped.evaluate(board, "__import__('machine').unique_id()") == b"microsecpEMU"
    stepped.start(board, "import machine; machine.reset()")
    assert stepped.enter_raw_repl(board).startswith(b"MicroPython v")


def test_a_chip_with_another_id_says_that_its_timings_are_measured(monkeypatch):
    monkeypatch.setattr("microsecp_host.emulator.f103.board.UNIQUE_ID", bytes(range(12)))
    assert stepped.evaluate(stepped.boot("stm32f103ze"), "__import__('microsecp').info()['timing']") == "measured"


def test_a_stack_overflow_is_reported():
    board = stepped.boot("stm32f103cb")
    stepped.start(board, "while True: str(1)")
    board.cpu.reg_write(arm_const.UC_ARM_REG_SP, board.ram_range.start - 64)
    assert b"FATAL: stack overflow" in stepped.enter_raw_repl(board)


def test_a_blank_chip_locks_up_quietly():
    board = emulator.create("stm32f103cb", b"")
    board.step()
    assert board.halted and not board.output and board.step() > 1


def test_the_small_line_editor():
    board = emulator.create("stm32f103cb", build_image("stm32f103cb").path.read_bytes())
    board.run_until(b">>> ")
    board.input += b"\x08junk\x036 *\x1b[A\x1b[3~ 88\x7f\x087\r"
    board.run_until(b"\r\n42\r\n>>> ")
    board.input += b"if 1:\r print('in' + 'side')\r\r"
    assert board.run_until(b"inside\r\n>>> ").count(b"... ") == 2


@pytest.mark.parametrize("name", BOTH)
def test_pins(name):
    board = stepped.boot(name)
    port_b, port_c = board.ports[1:3]
    stepped.run(board, "from machine import Pin\nled = Pin('PC13', Pin.OUT, value=1)")
    assert (port_c.configuration(13), port_c.configuration(12), port_c.read(0x0C)) == (1, 4, 1 << 13)
    assert stepped.evaluate(board, "[(f(), led())[1] for f in (led.off, led.on, led.toggle)]") == [0, 1, 0]
    assert stepped.evaluate(board, "led.value(7), led.value(), repr(Pin('c13'))") == (None, 1, "Pin('PC13')")
    assert stepped.evaluate(board, "[Pin('B0', Pin.IN, p)() for p in (Pin.PULL_UP, Pin.PULL_DOWN)]") == [1, 0]
    stepped.run(board, "Pin('PB7').init(Pin.OPEN_DRAIN)")
    assert (port_b.configuration(0), port_b.configuration(7)) == (8, 5)


@pytest.mark.targets("stm32f103ze")
def test_uarts(board):
    board.exec("from machine import UART\nimport select\na, b = UART(2, 9600), UART(3, 9600, timeout=20)")
    assert board.eval("a.write(b'one\\ntwo\\x03' + bytes(100)), b.any(), b.readline(), b.read(4)") == (
        108,
        108,
        b"one\n",
        b"two\x03",
    )
    assert board.eval("len(b.read()), b.read(), a.read()") == (100, None, None)
    assert board.eval("b.write('x'), len(select.select([a], [], [], 1)[0]), a.read()") == (1, 1, b"x")
    assert board.eval("a.init(19200, parity=1), a.write('lost'), b.read()") == (None, 4, None)
    assert board.eval("repr(a)").startswith("UART(2, baudrate=19200, bits=8, parity=1, stop=1")
    with pytest.raises(DeviceError, match="EBADF"):
        board.exec("a.deinit(); a.write('x')")


@pytest.mark.targets("stm32f103ze")
@pytest.mark.parametrize(
    ("call", "message"),
    [
        *((f"Pin({name!r})", "no such pin") for name in ("", "P", "PA", "PH0", "PA16", "PA100", "PA1x", "1")),
        ("Pin('PA9')", "in use"),
        ("Pin('PA0', 99)", "mode"),
        ("Pin('PA0', Pin.OUT, Pin.PULL_UP)", "pull"),
        ("UART(1)", "REPL"),
        ("UART(2, 0)", "baudrate"),
        ("UART(2, 10**7)", "baudrate"),
        ("UART(2, bits=7)", "bits"),
        ("UART(2, parity=2)", "parity"),
        ("UART(2, stop=3)", "stop"),
        ("UART(2, timeout=-1)", "timeout"),
        ("flash.writeblocks(-1, b'xx', 0)", "outside"),
        ("flash.writeblocks(31, bytes(4), 2046)", "outside"),
        ("flash.ioctl(6, 32)", "outside"),
    ],
)
def test_bad_arguments_are_refused(board, call, message):
    with pytest.raises(DeviceError, match=f"ValueError: .*{message}"):
        board.exec(f"from machine import Pin, UART\nfrom _board import flash\n{call}")
