"""Emulated boards behind their ptys."""

import signal
import subprocess
import sys

import pytest

from microsecp_host import emulator
from microsecp_host.device import connect
from microsecp_host.errors import MicrosecpError


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_emulate_serves_one_client_after_another_until_it_is_stopped(stop):
    command = [sys.executable, "-m", "microsecp_host", "emulate", "EMU:rv32"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = process.stdout.readline().strip()
            for _ in range(2):
                with connect(port) as device:
                    assert device.eval("__import__('microsecp').info()['timing']") == "modelled"
        finally:
            process.send_signal(stop)
    assert process.returncode == 0


def test_the_emulator_ends_with_its_parent():
    with emulator.serve("rv32") as board:
        board.process.stdin.close()
        assert board.process.wait(60) == 0


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("esp32c6", {}, "rv32 runs its code"),
        ("z80", {}, "choose from stm32f103ze"),
        ("rv32", {"blank": True}, "no ROM"),
    ],
)
def test_a_board_that_cannot_be_emulated_is_refused(name, settings, message):
    with pytest.raises(MicrosecpError, match=message), emulator.serve(name, **settings):
        pass
