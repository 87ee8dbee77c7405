"""MicroPython's unix port behind the `exec`, `eval` and `reset` of a Device."""

import ast
import os
import select
import subprocess
import time

from microsecp_host.device import TIMEOUT
from microsecp_host.errors import DeviceError, LinkError

END = b"\x04end\x04"
SERVER = """\
import sys
def serve():
    scope = {"__name__": "__main__"}
    while size := sys.stdin.readline():
        code = sys.stdin.buffer.read(int(size))
        try:
            exec(code, scope)
            print(end="\\x04end\\x04")
        except BaseException as error:
            print(end="\\x04end\\x04")
            sys.print_exception(error, sys.stdout)
        print(end="\\x04end\\x04")
serve()
"""


class UnixDevice:
    port = "unix"

    def __init__(self, executable, *options):
        self.command = [executable, *options, "-c", SERVER]
        self.process = None

    def close(self):
        if self.process:
            with self.process:
                self.process.kill()
            self.process = None

    reset = close

    def exec(self, code, timeout=TIMEOUT):
        if not self.process:
            self.process = subprocess.Popen(self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        source = code.encode()
        self.process.stdin.write(b"%d\n%s" % (len(source), source))
        self.process.stdin.flush()
        deadline = time.monotonic() + timeout
        reply = bytearray()
        while not (reply.endswith(END) and reply.count(END) == 2):
            ready = select.select([self.process.stdout], [], [], max(0, deadline - time.monotonic()))[0]
            data = os.read(self.process.stdout.fileno(), 65536) if ready else b""
            if not data:
                fate = f"died with status {self.process.wait()}" if ready else "did not finish in time"
                self.close()
                raise LinkError(f"unix: MicroPython {fate} after {bytes(reply[-400:])!r}")
            reply += data
        output, traceback, _ = (part.decode(errors="replace") for part in reply.split(END))
        if traceback:
            raise DeviceError(self.port, traceback, output)
        return output

    def eval(self, expression, timeout=TIMEOUT):
        return ast.literal_eval(self.exec(f"print(repr(({expression})))", timeout))

    call = eval
