"""The `microsecp` command: finds the modules in commands/ and turns their failures into exit statuses."""

import argparse
import importlib
import io
import os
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


def make_parser(chosen: str | None) -> argparse.ArgumentParser:
    """Imports only the chosen command, so that `--help` stays quick however many there are."""
    parser = argparse.ArgumentParser(
        prog="microsecp",
        description="secp256k1 for MicroPython: build, flash, test and benchmark it.",
        epilog="Exit status: 0 success, 1 a check or the script failed, 2 the command could not do its job.",
    )
    parser.add_argument("--version", action=VersionAction, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    folder = commands.__path__[0]
    for name, suffix in sorted(map(os.path.splitext, os.listdir(folder))):
        if name.startswith(("_", ".")) or suffix != ".py":
            continue
        with open(os.path.join(folder, name + suffix), encoding="utf-8") as source:
            summary = source.readline().strip('"\n')
        subparser = subparsers.add_parser(name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter)
        if name == chosen:
            module = importlib.import_module(f"{commands.__name__}.{name}")
            module.add_arguments(subparser)
            subparser.description = module.__doc__
            subparser.set_defaults(command=module.run)
    return parser


def fail(message: object) -> int:
    print(f"microsecp: {message}", file=sys.stderr)
    return 2


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a locale that lacks µ must not cost the results
    argv = sys.argv[1:] if argv is None else argv
    args = make_parser(next((word for word in argv if not word.startswith("-")), None)).parse_args(argv)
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
