"""Options and endings that several commands share."""

from __future__ import annotations

import argparse
import math
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from microsecp_host.results import Benchmark, NotRun, Selftest

PORT_HELP = "a serial device, a pyserial URL or emu:NAME (default: the board that is plugged in)"

Number = TypeVar("Number", int, float)


def at_least(kind: type[Number], least: Number, most: float = math.inf) -> Callable[[str], Number]:
    def number(text: str) -> Number:
        value = kind(text)
        if not least <= value <= most:
            limits = f"at least {least}" if most == math.inf else f"from {least} to {most}"
            raise argparse.ArgumentTypeError(f"must be {limits}")
        return value

    return number


def add_port(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-p", "--port", help=PORT_HELP)


def add_only(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--only",
        action="extend",
        type=lambda text: [pattern for pattern in text.split(",") if pattern.strip()] or [text],
        default=[],
        metavar="PATTERN",
        help="only the names that match, such as 'ecdsa_*,ecdh'",
    )


def add_suite_options(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("-p", "--port", action="append", default=[], help=f"{PORT_HELP}; repeat it for several boards")
    where.add_argument("--all", action="store_true", help="every board that is plugged in")
    add_only(parser)
    parser.add_argument(
        "--timeout", type=at_least(float, 0.1), default=120.0, metavar="SECONDS", help="for each case (default: 120)"
    )
    parser.add_argument("--json", type=Path, metavar="FILE", help="save the results")


def chosen_ports(args: argparse.Namespace) -> list[str]:
    from microsecp_host.discovery import likely_boards

    return [port.device for port in likely_boards()] if args.all else list(args.port)


def show(blocks: Iterable[str], outputs: Iterable[Path | None], separator: str = "\n\n") -> None:
    """Prints the results, unless one of the output files is `-` and so has standard output to itself."""
    if Path("-") not in outputs and (text := separator.join(blocks)):
        print(text)


def exit_status(runs: Sequence[Selftest | Benchmark | NotRun]) -> int:
    """Reports each board's error. A wrong answer from any board counts above a board that could not finish."""
    from microsecp_host.report.table import printable
    from microsecp_host.results import NotRun

    errors = [run.error for run in runs if run.error]
    sys.stdout.flush()
    for error in errors:
        print("microsecp:", "\n".join(map(printable, error.split("\n"))), file=sys.stderr)
    if any(not isinstance(run, NotRun) and run.failures for run in runs):
        return 1
    return 2 if errors else 0
