"""Serve an emulated board on a pty and print its path, for mpremote, Thonny or pytest-embedded.

The board runs until Ctrl-C. Its files last as long as it does.
"""

import argparse
from contextlib import suppress

from microsecp_host import boards


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help=", ".join(boards.EMULATED))
    parser.add_argument("--stock", action="store_true", help="plain MicroPython, for trying `microsecp install`")
    parser.add_argument("--blank", action="store_true", help="an F103 with empty flash, waiting in its ROM bootloader")


def run(args: argparse.Namespace) -> int:
    import signal

    from microsecp_host import emulator, progress
    from microsecp_host.build import Options
    from microsecp_host.errors import MicrosecpError

    name = args.name.strip().lower().removeprefix("emu:")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with emulator.serve(name, Options(usermod=not args.stock), blank=args.blank) as board, suppress(KeyboardInterrupt):
        print(board.port, flush=True)
        progress.note(f"emu:{name} is running, and its timings are modelled. Ctrl-C stops it.")
        raise MicrosecpError(f"the emulator has stopped, with status {board.process.wait()}")
    return 0
