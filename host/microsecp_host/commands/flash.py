"""Flash a board over serial, verify, and wait until its REPL answers.

The board's files are kept unless --erase is given. An STM32 needs BOOT0 set to 1, and then a reset.
"""

import argparse
from pathlib import Path

from microsecp_host.commands import _common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help="one of those that `microsecp boards` lists")
    _common.add_port(parser)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--image", type=Path, metavar="FILE", help="flash this .bin (default: build one)")
    source.add_argument("--micropython", type=Path, metavar="DIR", help="build from this MicroPython tree")
    parser.add_argument("--erase", action="store_true", help="erase the whole flash first, files included")
    parser.add_argument("--unprotect", action="store_true", help="lift an STM32's read-out protection; needs --erase")
    parser.add_argument("--baud", type=_common.at_least(int, 1200), help="default: 460800 for ESP32, 115200 for STM32")
    parser.add_argument(
        "--wait", type=_common.at_least(float, 0.1), default=20.0, metavar="SECONDS", help="for the REPL (default: 20)"
    )


def run(args: argparse.Namespace) -> int:
    from microsecp_host.flash import Job, flash

    job = Job(args.image, args.erase, args.unprotect, args.baud, args.micropython, args.wait)
    done = flash(args.board, args.port, job)
    print(f"Flashed {done.size:,} bytes to {done.board} ({done.chip}).")
    print(f"Its REPL answers on {done.port} with firmware {done.firmware}.")
    return 0
