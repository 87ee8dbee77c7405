"""An emulated MicroPython board whose `microsecp` package gives answers that the test chooses."""

from contextlib import contextmanager

from microsecp_host import emulator
from microsecp_host.device import connect

INFO = {"board": "scripted", "core": "rv32", "clock_hz": 160_000_000, "timing": "modelled", "firmware": "ab" * 32}
# Each answer is an expression, so that it can also raise, hang or reset the board.
MODULE = "ANSWERS = {answers!r}\ndef names(): return [n for n, _ in ANSWERS]\ndef {function}(name, *_): return {call}\n"


def put(port, files):
    with connect(port) as device:
        for name, text in files.items():
            if "/" in name and not device.transport.fs_exists(folder := name.rpartition("/")[0]):
                device.transport.fs_mkdir(folder)
            device.transport.fs_writefile(name, text.encode())


def script(port, checks=None, figures=None, **info):
    def module(function, answers):
        return MODULE.format(answers=list((answers or {}).items()), function=function, call="eval(dict(ANSWERS)[name])")

    files = {
        "microsecp/__init__.py": f"def info(): return {INFO | info!r}\n",
        "microsecp/_selftest.py": module("check", checks),
        "microsecp/_bench.py": module("measure", figures),
    }
    put(port, files)


@contextmanager
def scripted_board(checks=None, figures=None, **info):
    with emulator.serve("rv32-stock") as board:
        script(board.port, checks, figures, **info)
        yield board
