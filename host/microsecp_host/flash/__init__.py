"""Writes firmware to a board, and counts that a success only when the REPL answers with the image's hash."""

from collections.abc import Iterator
from contextlib import contextmanager

from microsecp_host import boards, discovery
from microsecp_host.boards import Board
from microsecp_host.device import emulated_name
from microsecp_host.errors import MicrosecpError
from microsecp_host.flash import esp32, stm32
from microsecp_host.flash.job import Flashed, Job

__all__ = ["Flashed", "Job", "flash"]

FLASHERS = {"stm32": stm32.flash, "esp32": esp32.flash}


@contextmanager
def reach(board: Board, port: str) -> Iterator[str]:
    """The port itself, or that of a blank emulated chip in its bootloader."""
    if (name := emulated_name(port)) is None:
        yield port
    elif board.family == boards.get(name).family == "stm32":
        from microsecp_host import emulator

        with emulator.serve(name, blank=True, boot0=True) as chip:
            yield str(chip.port)
    else:
        raise MicrosecpError(f"{port} has no bootloader for {board.name}: only the emulated STM32s can be flashed")


def flash(name: str, port: str | None = None, job: Job | None = None) -> Flashed:
    """Flashes the named board. Every check that could refuse the image comes before the first write."""
    board, job = boards.get(name), job or Job()
    if board.family not in FLASHERS:
        raise MicrosecpError(f"{board.name} exists only in the emulator: use `--port emu:{board.name}` as it is")
    if job.unprotect and not (job.erase and board.family == "stm32"):
        raise MicrosecpError("--unprotect is for STM32 boards, and erases their files too, so it needs --erase")
    with reach(board, port.strip() if port else discovery.find_port()) as reached:
        return FLASHERS[board.family](board, reached, job)
