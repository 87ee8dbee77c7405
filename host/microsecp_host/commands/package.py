"""Build the native module as packages for `mpremote mip install`."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "architectures", nargs="*", metavar="ARCH", help="rv32imc, xtensawin, armv7m, x64 (default: all)"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="copy each package to DIR/ARCH")
    parser.add_argument("--compiler", choices=("zig", "gcc"), default="zig", help="xtensawin always takes GCC")


def run(args: argparse.Namespace) -> int:
    from microsecp_host.native import architectures, package

    chosen = [architectures.get(name) for name in args.architectures or architectures.ARCHITECTURES]
    for architecture in dict.fromkeys(chosen):
        folder = package.build_package(architecture, args.compiler)
        if args.output:
            folder = package.export(folder, args.output / architecture.name)
        print(folder / package.FULL)
    return 0
