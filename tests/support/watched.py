"""Searches an emulated board's RAM for secrets, as after each way of running out of heap."""

import re
from contextlib import contextmanager

from microsecp_host import emulator
from microsecp_host.build import build_image

# Fills the heap, then gives it back one block at a time until the call has enough. Each failure waits for the host.
STARVE = """
import machine
done = "?!"
def starve(call):
    hog, size = None, 1 << 16
    while size:
        try:
            hog = (hog, bytearray(size)) if size > 512 else (hog,)
        except MemoryError:
            size >>= 1
    while True:
        try:
            call()
            return
        except MemoryError:
            hog = hog[0]
        print(end="!")
        machine.idle()
"""


def traces(values):
    """Pieces of 32-byte values, as bytes, as numbers and as a hash's words."""
    pieces = [value[start : start + 8] for value in values for start in range(0, 32, 8)]
    return [form for piece in pieces for form in (piece, piece[::-1], piece[3::-1] + piece[:3:-1])]


class Watched:
    """An emulated board in this process, whose RAM can be searched."""

    def __init__(self, name, setup, values):
        self.board = emulator.create(name, build_image(name).path.read_bytes())
        self.patterns = [re.compile(re.escape(trace)) for trace in traces(values)]
        self.board.run_until(b">>> ")
        self.run(setup)

    def run(self, code, until=b">>> "):
        self.board.input += b"\x05" + code.encode() + b"\x04" if code else b""
        output = self.board.run_until(until)
        assert b"Traceback" not in output
        return output

    def ram(self):
        return bytes(self.board.cpu.mem_read(self.board.ram_range.start, len(self.board.ram_range)))

    def secrets(self):
        ram = self.ram()
        return {match.start() for pattern in self.patterns for match in pattern.finditer(ram)}

    def settle(self):
        while not self.board.step():
            pass

    @contextmanager
    def undone_afterwards(self):
        self.settle()
        ram, registers = self.ram(), self.board.cpu.context_save()
        yield
        self.settle()
        self.board.cpu.mem_write(self.board.ram_range.start, ram)
        self.board.cpu.context_restore(registers)

    def starve(self, calls):
        """Fails if a MemoryError in any call leaves a secret. Returns the calls whose results hold one."""
        self.run(STARVE)
        before, noticed = self.secrets(), set()
        for call in calls:
            with self.undone_afterwards():
                output = self.run(f"starve(lambda: {call}); print(end=done)", b"!")
                assert b"?" not in output, f"{call} never ran out of memory"
                while b"?" not in output:
                    assert self.secrets() <= before, call
                    output = self.run("", b"!")
                self.run("")
                if not self.secrets() <= before:
                    noticed.add(call)
        return noticed
