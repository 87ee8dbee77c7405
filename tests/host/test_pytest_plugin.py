"""Runs tests/device as a user would: on the default emulated board, and on a port."""

import subprocess
import sys
from pathlib import Path

from microsecp_host import emulator

DEVICE_TESTS = Path(__file__).parents[1] / "device"


def run_device_tests(tmp_path, *options):
    command = [sys.executable, "-m", "pytest", DEVICE_TESTS, "-p", "no:cacheprovider", f"--root-logdir={tmp_path}"]
    return subprocess.run([*command, *options], capture_output=True, text=True)


def test_the_default_is_an_emulated_board(tmp_path):
    done = run_device_tests(tmp_path)
    assert done.returncode == 0 and "skipped" not in done.stdout, done.stdout


def test_a_named_port_is_the_one_used(tmp_path):
    with emulator.serve("stm32f103cb") as board:
        done = run_device_tests(tmp_path, f"--port={board.port}", "-k", "libsecp256k1")
    assert done.returncode == 0, done.stdout
    done = run_device_tests(tmp_path, f"--port={tmp_path}/missing", "-x")
    assert done.returncode == 1 and "missing: no such port" in done.stdout
