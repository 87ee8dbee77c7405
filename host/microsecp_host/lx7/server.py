"""The process behind emu:lx7: it runs QEMU on a pty, and starts it again after a reset, with the same flash.

    python -m microsecp_host.lx7.server QEMU_COMMAND...

Like emulator.server, it prints the pty's path, answers each reset with a line, and ends with its standard input.
"""

import ctypes
import fcntl
import os
import resource
import select
import signal
import subprocess
import sys
import termios
import tty
from collections.abc import Sequence

# These three are also in ports/emu/lx7.
FLASH_FILE = 9
FLASH_SIZE = 2 << 20
RESET_STATUS = 82

PR_SET_PDEATHSIG = 1


def start(command: Sequence[str], line: int) -> "subprocess.Popen[bytes]":
    def prepare() -> None:
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        signal.signal(signal.SIGIO, signal.SIG_IGN)  # until the firmware has its handler
        fcntl.fcntl(line, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(line, fcntl.F_SETFL, fcntl.fcntl(line, fcntl.F_GETFL) | os.O_ASYNC)

    # This process has one thread, which makes preexec_fn safe.
    return subprocess.Popen(command, stdin=line, stdout=line, pass_fds=[FLASH_FILE], preexec_fn=prepare)


def wait_for_event(board: "subprocess.Popen[bytes]", child_signals: int) -> bool:
    """Waits until QEMU ends, or (and then True) until standard input has a command or has ended."""
    while board.poll() is None:
        if child_signals not in select.select([sys.stdin.fileno(), child_signals], [], [])[0]:
            return True
        os.read(child_signals, 64)
    return False


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in a terminal is for the program that started us
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core file would hold the board's keys
    os.dup2(os.memfd_create("flash"), FLASH_FILE)
    os.write(FLASH_FILE, b"\xff" * FLASH_SIZE)
    line, terminal = os.openpty()  # we hold both ends, so that clients can come and go
    tty.setraw(terminal)
    child_signals, wake = os.pipe2(os.O_NONBLOCK)
    signal.set_wakeup_fd(wake)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    answer: str | None = os.ttyname(terminal)
    while True:
        board = start(sys.argv[1:], line)
        if answer:
            print(answer, flush=True)
        answer = "done" if wait_for_event(board, child_signals) else None
        if answer and not sys.stdin.readline():
            return
        if not answer and board.returncode != RESET_STATUS:
            if board.returncode >= 0:
                sys.exit(f"QEMU ended with status {board.returncode}")
            os.write(line, f"\r\nFATAL: fault ({signal.strsignal(-board.returncode)})\r\n".encode())
        board.kill()
        board.wait()
        termios.tcflush(line, termios.TCIFLUSH)


if __name__ == "__main__":
    main()
