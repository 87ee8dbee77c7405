"""The `microsecp` command: finds the modules in commands/ and turns their failures into exit statuses."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence

from microsecp_host import commands
from microsecp_host.errors import MicrosecpError

EXTRA_OF_MODULE = {"ziglang": "build", "mpy_cross": "build", "elftools": "build", "unicorn": "emu", "capstone": "emu"}


class VersionAction(argparse.Action):
    """Looks the version up only when asked, since that takes longer than all the rest of `--help`."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"microsecp {version('microsecp')}")
        parser.exit()


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="microsecp",
        description="secp256k1 for MicroPython: build, flash, test and benchmark it.",
        epilog="Exit status: 0 success, 1 a check or the script failed, 2 the command could not do its job.",
    )
    parser.add_argument("--version", action=VersionAction, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(commands.__path__):
        if found.name.startswith("_"):
            continue
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        description = module.__doc__ or ""
        subparser = subparsers.add_parser(
            found.name,
            help=description.partition("\n")[0],
            description=description,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        module.add_arguments(subparser)
        subparser.set_defaults(command=module.run)
    return parser


def fail(message: object) -> int:
    print(f"microsecp: {message}", file=sys.stderr)
    return 2


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a locale that lacks µ must not cost the results
    args = make_parser().parse_args(argv)
    try:
        status: int = args.command(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    except (MicrosecpError, OSError) as error:
        return fail(error)
    except ModuleNotFoundError as error:
        if error.name not in EXTRA_OF_MODULE:
            raise
        extra = EXTRA_OF_MODULE[error.name]
        return fail(f"this needs the package {error.name}: install microsecp again with the extra [{extra}]")
    except KeyboardInterrupt:
        fail("interrupted")
        return 130
    return status
