"""Run the on-device benchmark."""

import argparse
from pathlib import Path

from microsecp_host.commands import _common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _common.add_suite_options(parser)
    parser.add_argument("--csv", type=Path, metavar="FILE", help="save the results for a spreadsheet")
    parser.add_argument("--seed", type=_common.at_least(int, 0, 2**30 - 1), help="time fresh inputs from this seed")
    parser.add_argument("--count", type=_common.at_least(int, 1, 255), help="how many inputs for each operation")
    parser.add_argument("--peer", action="store_true", help="show libsecp256k1, on the emulated core, beside ours")
    parser.add_argument("--peer-source", type=Path, metavar="DIR", help="build the peer from this tree")
    parser.add_argument(
        "--peer-size", type=_common.at_least(int, 1), metavar="BYTES", help="limit the peer's code and tables"
    )
    parser.add_argument(
        "--working-set", action="store_true", help="show the bytes that each operation rereads from an ESP32's flash"
    )


def run(args: argparse.Namespace) -> int:
    from microsecp_host import bench, files, results
    from microsecp_host.report import spreadsheet, table, tables

    outputs = (args.json, args.csv)
    files.check_outputs(outputs)
    runs = bench.run_on(_common.chosen_ports(args), bench.Settings(args.only, args.seed, args.count, args.timeout))
    kept = [run for run in runs if isinstance(run, results.Benchmark) and (run.results or run.failures)]
    try:
        for complete in (run for run in kept if not run.error):
            if args.peer or args.peer_source or args.peer_size:
                bench.add_peer(complete, args.peer_source, args.peer_size)
            if args.working_set:
                bench.add_working_sets(complete)
    finally:
        # The boards' figures are kept even if the peer fails to build, and an empty run overwrites nothing.
        try:
            if kept and args.json:
                results.save(kept, args.json)
            if kept and args.csv:
                files.write_atomic(args.csv, spreadsheet.to_csv(kept))
        finally:
            labelled = tables.label([(run.port or "", run) for run in kept])
            shown = tables.details(labelled) + ([tables.cycles(labelled)] if len(kept) > 1 else [])
            _common.show(map(table.to_text, shown), outputs)
            status = _common.exit_status(runs)
    return status
