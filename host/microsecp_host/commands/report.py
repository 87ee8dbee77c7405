"""Compare saved benchmarks with each other, the peer and published figures.

If the --markdown file already has places marked `<!-- report: KEY -->` ... `<!-- /report -->`, only those are
rewritten. The keys are conditions, speedup, time, cycles, baseline and `detail BOARD`.
"""

import argparse
from pathlib import Path

from microsecp_host.commands import _common

MAX_RUNS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help="saved by `microsecp bench --json`")
    _common.add_only(parser)
    parser.add_argument("--detail", action="store_true", help="add each run's spread, first call, stack and heap")
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="write or refresh the tables as Markdown")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write one self-contained page with charts")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write the figures for a spreadsheet")
    parser.add_argument("--baseline", type=Path, metavar="FILE", help="exit 1 if anything is slower than in this file")
    parser.add_argument(
        "--tolerance",
        type=_common.at_least(float, 0.0),
        default=1.0,
        metavar="PERCENT",
        help="how much slower still passes (default: 1)",
    )


def run(args: argparse.Namespace) -> int:
    from microsecp_host import files, results, suite
    from microsecp_host.errors import MicrosecpError
    from microsecp_host.report import baseline, markdown, page, spreadsheet, table, tables

    outputs = (args.markdown, args.html, args.csv)
    files.check_outputs(outputs, [*args.files, args.baseline])
    loaded = [(path.stem, run) for path in args.files for run in results.load(path)]
    if len(loaded) > MAX_RUNS:
        raise MicrosecpError(f"the files hold {len(loaded)} runs, and the limit is {MAX_RUNS}")
    runs = tables.label(loaded)
    earlier = results.load(args.baseline) if args.baseline else []
    everything = [*runs.values(), *earlier]
    wanted = set(suite.select(tables.operations(everything), args.only))
    for each in everything:
        each.results = [result for result in each.results if result.name in wanted]

    changes = baseline.compare(runs, earlier, args.tolerance) if earlier else []
    verdict = [baseline.table(changes, args.tolerance)] if earlier else []
    overview, details = tables.overview(runs), tables.details(runs)
    shown = [*overview, *(details if args.detail else []), *verdict]
    if args.markdown:
        markdown.write(args.markdown, shown, [*overview, *details, *verdict])
    if args.html:
        files.write_atomic(args.html, page.to_html(runs, verdict))
    if args.csv:
        files.write_atomic(args.csv, spreadsheet.to_csv(list(runs.values())))
    _common.show(map(table.to_text, shown), outputs)
    return int(any(change.regressed for change in changes))
