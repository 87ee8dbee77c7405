"""An emulated board in the test's own process, where the test can reach its chip."""

import ast

from microsecp_host import emulator
from microsecp_host.build import build_image

RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"


def boot(name, image=None):
    """A board at its raw REPL."""
    board = emulator.create(name, image or build_image(name).path.read_bytes())
    enter_raw_repl(board)
    return board


def enter_raw_repl(board):
    """Returns what the board wrote as it started."""
    greeting = board.run_until(b">>> ")
    board.input += b"\x01"
    board.run_until(RAW_PROMPT)
    return greeting


def start(board, code):
    board.input += code.encode() + b"\x04"
    board.run_until(b"OK")


def finish(board):
    output, error, _ = board.run_until(b"\x04>").split(b"\x04")
    return output.decode(), error.decode()


def run(board, code):
    start(board, code)
    output, error = finish(board)
    assert not error, error
    return output


def evaluate(board, expression):
    return ast.literal_eval(run(board, f"print(repr(({expression})))"))
