"""Check a compiled image for timing leaks and for secrets left in memory.

It runs each operation on secrets on an emulated core, with random and extreme secrets, and compares the traces.
To check your own compiler, give --elf its object files of usermod/core and usermod/generated, or a whole image.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from microsecp_host.commands import _common, _variant
from microsecp_host.errors import MicrosecpError

if TYPE_CHECKING:
    from microsecp_host.audit import Verdict
    from microsecp_host.report.table import Table

BOARD_OF_CORE = {"m3": "stm32f103ze", "rv32": "rv32", "lx7": "lx7"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _variant.add_arguments(parser)
    parser.add_argument(
        "--elf", type=Path, nargs="+", metavar="FILE", help="the core's object files, or an image for an emulated board"
    )
    _common.add_only(parser)
    parser.add_argument("--seed", type=int, default=0, help="for the random secrets (default: 0)")
    parser.add_argument("--public", action="store_true", help="list where each operation declares a value public")


def images(args: argparse.Namespace) -> Iterator[tuple[str, Path, str]]:
    """Each image's title, file and board."""
    from microsecp_host import boards
    from microsecp_host.build import build_image
    from microsecp_host.trace.program import Program

    names, options = _variant.emulated_boards(args), _variant.options(args)
    if args.elf:
        programs = [Program(path) for path in args.elf]
        names = names if args.board else [BOARD_OF_CORE[programs[0].core]]
        if len({*(boards.get(name).core for name in names), *(program.core for program in programs)}) > 1:
            raise MicrosecpError("the files and the board are not all for the same core")
        if not all(program.is_object for program in programs):
            if len(programs) > 1:
                raise MicrosecpError("--elf takes one image, or else only object files")
            yield from ((f"{args.elf[0]} on {name}", args.elf[0], name) for name in names)
            return
        options = replace(options, core_objects=tuple(path.resolve() for path in args.elf))
    for name in names:
        image = build_image(name, options)
        facts = (name, image.profile, "your object files" if args.elf else image.compiler, options.optimisation)
        yield ", ".join(filter(None, facts)), image.elf, name


def table(title: str, elf: Path, verdicts: Sequence[Verdict], public: bool) -> Table:
    from microsecp_host.report.table import Column, Table
    from microsecp_host.trace.program import Program

    present = [verdict for verdict in verdicts if verdict.present]
    columns = [
        Column(("Operation",), [verdict.name for verdict in present], numeric=False),
        Column(("C stack",), [f"{verdict.stack:,}" for verdict in present]),
        Column(("Verdict",), ["FAILED" if verdict.findings else "ok" for verdict in present], numeric=False),
    ]
    notes = []
    if public:
        program = Program(elf)
        notes += [
            f"{verdict.name} makes {size} bytes public in {program.describe(caller)}"
            for verdict in present
            for caller, size in dict.fromkeys(verdict.public)
        ]
    if absent := [verdict.name for verdict in verdicts if not verdict.present]:
        notes.append(f"Not in this image: {', '.join(absent)}")
    notes += [f"FAILED {v.name}: {finding.check}: {finding.detail}" for v in present for finding in v.findings]
    failed = sum(bool(verdict.findings) for verdict in present)
    return Table("audit", title, columns, [*notes, f"{len(present) - failed} passed, {failed} failed"])


def run(args: argparse.Namespace) -> int:
    from microsecp_host import suite
    from microsecp_host.audit import all_cases, audit
    from microsecp_host.report.table import to_text

    by_name = {case.name: case for case in all_cases()}
    cases = [by_name[name] for name in suite.select(list(by_name), args.only)]
    failed = False
    for title, elf, board in images(args):
        verdicts = audit(elf, board, cases, seed=args.seed)
        print(to_text(table(title, elf, verdicts, args.public)), end="\n\n", flush=True)
        failed |= any(verdict.findings for verdict in verdicts)
    return int(failed)
