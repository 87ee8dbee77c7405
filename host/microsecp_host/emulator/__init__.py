"""Emulated boards. `serve` puts one behind a pty, where it is a serial port like any other."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from microsecp_host import boards
from microsecp_host.build import Image, Options, build_image, toolchain
from microsecp_host.errors import MicrosecpError
from microsecp_host.lx7 import qemu

if TYPE_CHECKING:
    from microsecp_host.emulator.board import EmulatedBoard

STOCK = "-stock"  # ends the name of a board whose image lacks the usermod
STOCK_F103_RAM = 96 * boards.KB  # as in ports/stm32/stm32f103ze/stock.ld


@dataclass(frozen=True)
class ServedBoard:
    port: str
    image: Image
    process: "subprocess.Popen[str]" = field(repr=False)

    @property
    def elf(self) -> Path:
        return self.image.elf

    def reset(self, boot0: bool = False) -> None:
        """Presses the reset button. With `boot0`, an F103 starts its ROM bootloader."""
        with suppress(BrokenPipeError):
            print(json.dumps({"boot0": boot0}), file=self.process.stdin, flush=True)
        _answer(self.process)


def _answer(process: "subprocess.Popen[str]") -> str:
    assert process.stdout
    line: str = process.stdout.readline()
    if not line:
        raise MicrosecpError(f"the emulator has stopped, with status {process.wait()}")
    return line.strip()


def create(
    name: str, image: bytes, boot0: bool = False, protected: bool = False, stock: bool = False
) -> "EmulatedBoard":
    """A board in this process, with `image` in its flash. It runs only when it is stepped."""
    from microsecp_host.emulator.f103 import F103Board
    from microsecp_host.emulator.rv32 import Rv32Board

    board = boards.get(name)
    if stock and board.name == "stm32f103ze":
        board = replace(board, ram_size=STOCK_F103_RAM)
    if board.family == "stm32":
        return F103Board(board, image, boot0=boot0, protected=protected)
    return Rv32Board(board, image)


@contextmanager
def serve(
    name: str, options: Options | None = None, *, blank: bool = False, boot0: bool = False, protected: bool = False
) -> Iterator[ServedBoard]:
    """Builds a board's image unless it is cached, and boots it in a process of its own.

    The rest is for the F103s: `blank` leaves the flash empty, `blank` or `boot0` starts the ROM bootloader, and
    `protected` turns read-out protection on.
    """
    name, options = name.strip().lower(), options or Options()
    if name.endswith(STOCK):
        name, options = name.removesuffix(STOCK), replace(options, usermod=False)
    if name not in boards.EMULATED:
        hint = f"; {boards.BOARDS[name].emulator} runs its code" if name in boards.BOARDS else ""
        raise MicrosecpError(f"there is no emulated board {name!r}{hint}; choose from {', '.join(boards.EMULATED)}")
    if (blank or boot0 or protected) and boards.get(name).family != "stm32":
        raise MicrosecpError(f"emu:{name} has no ROM bootloader; only the emulated F103s do")
    if name == "lx7":
        image = build_image(name, options)
        server = ["microsecp_host.lx7.server", *qemu.command(image.elf)]
    else:
        toolchain.package_folder("unicorn", extra="emu")
        image = build_image(name, options)
        settings = {"image": not blank and str(image.path), "boot0": boot0 or blank, "protected": protected}
        server = [f"{__name__}.server", json.dumps({"name": name, "stock": not options.usermod, **settings})]
    command = [sys.executable, "-P", "-m", *server]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
    ) as process:
        try:
            yield ServedBoard(_answer(process), image, process)
        finally:
            process.kill()
