"""Ports that fail, boards that are busy, and the commands that run scripts."""

import errno
import os
import select
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
import serial

from microsecp_host import emulator
from microsecp_host.device import connect
from microsecp_host.errors import BoardResetError, DeviceError, LinkError
from support.proxy import background, open_pty
from support.scripted import put


@pytest.fixture(scope="module")
def stock():
    with emulator.serve("rv32-stock") as board:
        yield board


def assert_refused(outcome, port, cause):
    assert outcome.status == 2
    assert str(port) in outcome.err and cause in outcome.err


@pytest.mark.parametrize(
    "command", [["selftest"], ["bench"], ["run", __file__], ["flash", "esp32c6"], ["flash", "stm32f103ze"]]
)
def test_a_missing_port(microsecp, tmp_path, command):
    assert_refused(microsecp(*command, "--port", tmp_path / "ttyUSB9"), tmp_path / "ttyUSB9", "no such port")


def test_a_busy_port(microsecp, stock):
    with serial.Serial(stock.port, exclusive=True):
        assert_refused(microsecp("selftest", "--port", stock.port), stock.port, "busy")


def test_a_forbidden_port(microsecp, stock, monkeypatch):
    def denied(path, *arguments, real=os.open):  # file modes do not bind root, as whom CI runs
        if path == stock.port:
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        return real(path, *arguments)

    monkeypatch.setattr(os, "open", denied)
    assert_refused(microsecp("selftest", "--port", stock.port), stock.port, "dialout")


def test_a_silent_port(microsecp):
    with open_pty() as (_, port):
        assert_refused(microsecp("selftest", "--port", port), port, "silent")


def test_a_board_without_the_module(microsecp, stock):
    assert_refused(microsecp("selftest", "--port", stock.port), stock.port, "microsecp install")


def test_what_is_no_serial_port(microsecp):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        closed = f"socket://127.0.0.1:{unused.getsockname()[1]}"
        for port, cause in [(__file__, "not a usable"), (closed, "refused"), ("nonsense://", "cannot connect")]:
            assert_refused(microsecp("selftest", "--port", port), port, cause)


@pytest.mark.parametrize(
    ("chatter", "cause"), [(b"temperature 21\r\n", "other firmware"), (b"waiting for download\r\n", "download mode")]
)
def test_a_port_that_talks_without_end(chatter, cause):
    with open_pty() as (near, port):
        os.set_blocking(near.fileno(), False)

        def talk(stop):
            while not stop.wait(0.001):
                near.write(chatter)

        with background(talk), pytest.raises(LinkError, match=cause), connect(port, patience=0.3):
            pass


@pytest.mark.parametrize(
    "main",
    [
        "while True: pass",
        "while True: print('noise \\x04>OK raw REPL; CTRL-B to exit')",
        "for _ in range(4):\n try:\n  while True: pass\n except KeyboardInterrupt: pass",
    ],
    ids=["busy", "noisy", "stubborn"],
)
def test_a_running_main_is_interrupted(main):
    with emulator.serve("rv32-stock") as board:
        put(board.port, {"main.py": f"print('started')\n{main}"})
        with serial.Serial(board.port, timeout=30) as line:
            line.write(b"\x04")
            assert line.read_until(b"started").endswith(b"started")
        with connect(board.port) as device:
            assert device.eval("6 * 7") == 42


def test_a_device_outlives_an_exception_and_a_timeout(stock):
    with connect(stock.port) as device:
        with pytest.raises(DeviceError) as caught:
            device.exec("kept = 42\nprint('so far')\n1 / 0")
        assert caught.value.output == "so far\n" and caught.value.exception.startswith("ZeroDivisionError")
        with pytest.raises(LinkError, match="did not finish"):
            device.exec("while True: print('more')", timeout=0.2)
        assert device.call("kept") == 42


def test_a_reset_is_noticed_even_without_its_banner(stock):
    with connect(stock.port) as device:
        with pytest.raises(BoardResetError):
            device.exec("import machine\nmachine.reset()")
        device.call("1")
        stock.reset()
        device.transport.link.read_through(b">>> ", timeout=30)
        with pytest.raises(BoardResetError):
            device.call("1")


@pytest.mark.parametrize(
    ("source", "status", "out", "err"),
    [
        (b"print('a')\nprint('b', end='')", 0, "a\nb", ""),
        (b"", 0, "", ""),
        (b"\xef\xbb\xbfif 1:\r\n\tprint('\xc2\xb5')\r\n", 0, "µ\n", ""),
        (b"print('a\\x04b\\x04c\\x04')", 0, "a\x04b\x04c\x04\n", ""),
        (b"print('a')\nraise KeyError(7)", 1, "a\n", "line 2"),
        (b"def f(:\n" + b"pass\n" * 500, 1, "", "SyntaxError"),
        (b"import sys\nprint(__name__)\nsys.exit()\nprint('b')", 0, "__main__\n", ""),
        (b"import sys\nsys.exit(3)", 1, "", "exited with 3"),
        ("print(1)".encode("utf-16"), 2, "", "UTF-8"),
        (b"print('\x03')", 2, "", "Ctrl-C"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_run(microsecp, stock, tmp_path, source, status, out, err):
    (tmp_path / "script.py").write_bytes(source)
    outcome = microsecp("run", tmp_path / "script.py", "--port", stock.port)
    assert (outcome.status, outcome.out) == (status, out)
    assert err in outcome.err and bool(err) == bool(outcome.err)


def test_run_stops_a_script_at_its_timeout(microsecp, stock, tmp_path):
    (tmp_path / "script.py").write_text("while True: pass")
    assert_refused(microsecp("run", tmp_path / "script.py", "-p", stock.port, "--timeout", 0.2), stock.port, "in time")


def test_repl(stock):
    with ExitStack() as stack:
        near, path = stack.enter_context(open_pty())
        terminal = stack.enter_context(open(path, "r+b", buffering=0))
        command = [sys.executable, "-m", "microsecp_host", "repl", "--port", stock.port]
        process = stack.enter_context(subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal))
        stack.callback(process.kill)

        def expect(text):
            seen = b""
            while text not in seen:
                assert select.select([near], [], [], 30)[0], seen
                seen += near.read(1024)

        expect(b">>> ")
        near.write(b"6 * 7\r")
        expect(b"42\r\n")
        near.write(b"\x1d")
        assert process.wait(30) == 0
