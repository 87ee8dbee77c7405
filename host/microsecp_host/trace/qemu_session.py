"""A session on the LX7. QEMU has no snapshots in user mode, but it is deterministic, so each run starts afresh."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from microsecp_host.errors import MicrosecpError
from microsecp_host.lx7 import qemu
from microsecp_host.trace.program import Program


class QemuSession:
    def __init__(self, program: Program, pieces: Sequence[str]) -> None:
        self.program = program
        self.ram = program.extent(writable=True)
        self._input = b"\x01" + b"".join(piece.encode() + b"\x04" for piece in pieces)
        self._plugin = qemu.build_plugin([Path(__file__).with_name("qemu_probe.c")])

    def resume(self, orders: Path, log: Path) -> str:
        # A file, unlike a pipe, is read in the same pieces every time.
        typed = orders.with_name("input")
        typed.write_bytes(self._input)
        command = qemu.command(self.program.path, {self._plugin: {"orders": str(orders), "log": str(log)}})
        with typed.open("rb") as file:
            done = subprocess.run(command, stdin=file, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        output = done.stdout.decode(errors="replace")
        if "Traceback" in output:
            raise MicrosecpError(f"the image refused a snippet:\n{output[output.index('Traceback') :]}")
        return output
