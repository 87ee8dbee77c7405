"""The process behind an emulated board: it joins the board to a pty, and takes commands on standard input.

    python -m microsecp_host.emulator.server SETTINGS

It prints the pty's path, answers each command with a line, and ends with its standard input.
"""

import json
import os
import select
import signal
import sys
import time
import tty
from pathlib import Path

from microsecp_host.emulator import create
from microsecp_host.emulator.board import EmulatedBoard
from microsecp_host.emulator.f103 import F103Board

BACKLOG = 4096  # bytes each way, beyond which the faster side waits
DOZE = 0.1  # seconds; a quiet board takes its timer ticks in batches, which costs a third of the CPU
COMMANDS = 0  # standard input


def pump(board: EmulatedBoard, line: int) -> None:
    """Runs the board until a command comes."""
    owed = 0.0  # real time that a sleeping board has yet to catch up with
    last_traffic = time.monotonic()
    while True:
        stalled = len(board.output) >= BACKLOG
        rest = 0 if stalled else board.step()
        started = time.monotonic()
        if board.input or board.output:
            last_traffic = started
        if board.input:
            owed = rest  # there is no need to wait out the time that input takes on the line
        wait = max(rest - owed, DOZE if started - last_traffic > 1 else 0) if rest > owed else 0
        readable, writable, _ = select.select(
            [COMMANDS, line] if len(board.input) < BACKLOG else [COMMANDS],
            [line] if board.output else [],
            [],
            None if stalled else wait,
        )
        if rest:
            owed += time.monotonic() - started
            board.sleep(min(rest, owed))
            owed = max(0, owed - rest)
        if writable:
            del board.output[: os.write(line, board.output)]
        if line in readable:
            board.input += os.read(line, BACKLOG)
        if COMMANDS in readable:
            return


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in a terminal is for the program that started us
    settings = json.loads(sys.argv[1])
    image = settings.pop("image")
    board = create(image=Path(image).read_bytes() if image else b"", **settings)
    line, terminal = os.openpty()  # we hold both ends, so that clients can come and go
    tty.setraw(terminal)
    os.set_blocking(line, False)
    print(os.ttyname(terminal), flush=True)
    while True:
        pump(board, line)
        command = sys.stdin.readline()
        if not command:
            return
        if isinstance(board, F103Board):
            board.boot0 = json.loads(command)["boot0"]
        board.input.clear()
        board.reset()
        print("done", flush=True)


if __name__ == "__main__":
    main()
