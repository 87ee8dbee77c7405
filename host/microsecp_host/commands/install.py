"""Put the native module on a board that runs stock MicroPython, and self-test it."""

import argparse
from pathlib import Path

from microsecp_host.commands import _common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _common.add_port(parser)
    parser.add_argument("--package", type=Path, metavar="DIR", help="an unpacked release, instead of building one")
    parser.add_argument("--minimal", action="store_true", help="the curve alone, without hashes and protocols")


def run(args: argparse.Namespace) -> int:
    from microsecp_host import device, selftest
    from microsecp_host.native.install import install
    from microsecp_host.report import verdicts

    with device.connect(args.port) as board:
        done = install(board, args.package, args.minimal)
        what = "the curve" if done.minimal else "the curve and the protocols"
        print(
            f"Installed {what} for {done.architecture} in {done.folder}: "
            f"{done.files} files, {done.size:,} bytes ({done.copied} copied)",
            flush=True,
        )
        result = selftest.run(board)
    print(verdicts.to_text(result))
    return _common.exit_status([result])
