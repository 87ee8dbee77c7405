"""Build a board's firmware image, and print its path, size and SHA-256.

Nothing is compiled twice: the results are cached by content. ESP32 boards need ESP-IDF or Docker.
"""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from microsecp_host import boards
from microsecp_host.errors import MicrosecpError
from microsecp_host.esp32 import options as esp32_options

if TYPE_CHECKING:
    from microsecp_host.build import Image


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help=", ".join(boards.BOARDS))
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="copy the image here")
    parser.add_argument("--micropython", type=Path, metavar="DIR", help="build from this MicroPython tree")
    parser.add_argument("--profile", choices=("fast", "small"), help="default: the board's own")
    parser.add_argument("--compiler", choices=("zig", "gcc"), help="default: zig; GCC for the LX7")
    parser.add_argument(
        "-D", dest="defines", action="append", default=[], metavar="NAME[=VALUE]", help="for the usermod"
    )
    esp32_options.add_arguments(parser)


def _build(args: argparse.Namespace) -> Image:
    board = boards.get(args.board)
    if board.family == "esp32":
        from microsecp_host.esp32 import image

        if args.compiler or args.defines:
            raise MicrosecpError(f"--compiler and -D do not apply to {board.name}, which ESP-IDF builds")
        return image.build_image(board.name, esp32_options.settings(args))

    from microsecp_host.build import Options, build_image

    if esp32_options.given(args):
        raise MicrosecpError(f"the options for ESP32 boards do not apply to {board.name}")
    options = Options(args.compiler or "zig", args.micropython, profile=args.profile, defines=tuple(args.defines))
    return build_image(board.name, options)


def run(args: argparse.Namespace) -> int:
    from microsecp_host import files

    if args.output == Path("-"):
        raise MicrosecpError("--output needs a file, since the image is binary")
    files.check_outputs([args.output])
    image = _build(args)
    if args.output:
        files.write_atomic(args.output, image.path.read_bytes())
    room = (image.board.flash_size or 0) - image.board.files_size
    print(f"image    {args.output or image.path}")
    print(f"size     {image.size:,} bytes" + (f" of {room:,}" if room else ""))
    print(f"sha256   {image.sha256}")
    print(f"built    {image.compiler}, {image.profile} profile")
    return 0
