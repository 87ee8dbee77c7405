"""Run a script on a board and print only its output."""

import argparse
import sys
from pathlib import Path

from microsecp_host.commands import _common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a MicroPython script")
    _common.add_port(parser)
    parser.add_argument(
        "--timeout",
        type=_common.at_least(float, 0.1),
        metavar="SECONDS",
        help="stop it after this long (default: never)",
    )


def write(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def run(args: argparse.Namespace) -> int:
    from microsecp_host import script
    from microsecp_host.device import connect
    from microsecp_host.errors import DeviceError

    source = script.read(args.file)
    with connect(args.port) as device:
        try:
            script.run(device, source, write, args.timeout)
        except DeviceError as error:
            print(error.traceback, end="", file=sys.stderr)
            return 1
    return 0
