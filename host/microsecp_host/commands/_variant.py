"""The options that choose which build of an emulated board to examine."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from microsecp_host import boards

if TYPE_CHECKING:
    from microsecp_host.build import Options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-b",
        "--board",
        action="append",
        default=[],
        help="a board, whose code runs on its emulator; repeat it for several (default: stm32f103ze and rv32)",
    )
    parser.add_argument("--compiler", choices=("zig", "gcc"), help="for the usermod (default: zig; GCC for the LX7)")
    parser.add_argument("--profile", choices=("fast", "small"), help="default: the board's own")
    parser.add_argument("-O", dest="level", choices=tuple("123sz"), help="the usermod's optimisation level")
    parser.add_argument("-D", dest="defines", action="append", default=[], metavar="NAME[=VALUE]", help="a macro")


def emulated_boards(args: argparse.Namespace) -> list[str]:
    names = [name.strip().lower().removeprefix("emu:") for name in args.board] or ["stm32f103ze", "rv32"]
    return list(dict.fromkeys(boards.get(name).emulator for name in names))


def options(args: argparse.Namespace) -> Options:
    from microsecp_host.build import Options

    return Options(
        usermod_compiler=args.compiler,
        profile=args.profile,
        optimisation=args.level and f"-O{args.level}",
        defines=tuple(args.defines),
    )
