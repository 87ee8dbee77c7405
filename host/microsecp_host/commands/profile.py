"""Show where an operation's modelled cycles go, and which bytes it touches.

It traces one call of a benchmark operation, such as ecdsa_sign, on an emulated core.
"""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from microsecp_host.commands import _common, _variant

if TYPE_CHECKING:
    from microsecp_host.build import Image
    from microsecp_host.profile import Profile
    from microsecp_host.report.table import Table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("operations", nargs="+", metavar="OP", help="a name that `microsecp bench` shows")
    _variant.add_arguments(parser)
    parser.add_argument(
        "--top", type=_common.at_least(int, 1), default=20, metavar="N", help="how many rows to show (default: 20)"
    )


def tables(name: str, image: Image, found: Profile, top: int) -> list[Table]:
    from microsecp_host.report.table import Column, Table

    unit = "instructions" if image.board.core == "lx7" else "cycles"
    shown, data = found.functions[:top], [share for share in found.tables[:top] if share.touched >= 32]
    functions = [
        Column(("Function",), [share.name for share in shown], numeric=False),
        Column(("Modelled", unit), [f"{share.cycles:,.0f}" for share in shown]),
        Column(("Share",), [f"{share.cycles / found.cycles:.1%}" for share in shown]),
        Column(("Calls",), [f"{share.calls:,}" for share in shown]),
        Column(("Each",), [f"{share.cycles / share.calls:,.0f}" if share.calls else "" for share in shown]),
        Column(("Bytes", "touched"), [f"{share.touched:,}" for share in shown]),
    ]
    constants = [
        Column(("Table",), [share.name for share in data], numeric=False),
        Column(("Bytes touched",), [f"{share.touched:,}" for share in data]),
    ]
    rest = sum(share.cycles for share in found.functions[top:])
    notes = [
        f"Code and tables touched, in 32-byte lines: {found.touched:,} bytes; more than once: {found.repeated:,}; "
        f"of those, outside SRAM sections: {found.repeated_from_flash:,}.",
        f"Curve, hash and cipher work: {found.work:,} {unit}. The rest is {found.cycles - found.work:,}.",
        f"C stack: {found.stack:,} bytes.",
    ]
    title = f"{name} on {image.board.name}, {image.profile}, {image.compiler}: {found.cycles:,} modelled {unit}"
    own = f"A function's {unit} are its own, without its callees'. Those not shown have {rest:,.0f} together."
    return [Table("functions", title, functions, [own]), Table("tables", "", constants, notes)]


def run(args: argparse.Namespace) -> int:
    from microsecp_host.build import build_image
    from microsecp_host.profile import profile
    from microsecp_host.report.table import to_text

    for board in _variant.emulated_boards(args):
        image = build_image(board, _variant.options(args))
        for name, found in profile(image, [name.strip().lower() for name in args.operations]).items():
            print(*map(to_text, tables(name, image, found, args.top)), sep="\n\n", end="\n\n")
    return 0
