"""Stock MicroPython with the native module installed. The targets are named like `rv32-native`."""

from contextlib import closing, contextmanager

from microsecp_host.device import connect
from microsecp_host.native import architectures
from microsecp_host.native.install import install
from microsecp_host.native.package import build_package
from support.tools import require_target, require_tool
from support.unix import UnixDevice

SUFFIX = "-native"


@contextmanager
def start(name):
    name = name.removesuffix(SUFFIX)
    if name == "unix":
        program = require_tool("micropython", "micropython on conda-forge")
        package = build_package(architectures.get("x64"))
        with closing(UnixDevice("env", f"MICROPYPATH={package}", program, "-X", "heapsize=16M")) as device:
            yield device
    else:
        require_target(name)
        with connect(f"emu:{name}-stock") as device:
            install(device)
            yield device
