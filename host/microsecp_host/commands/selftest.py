"""Run the on-device self-test."""

import argparse
from pathlib import Path

from microsecp_host.commands import _common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _common.add_suite_options(parser)
    parser.add_argument("--junit", type=Path, metavar="FILE", help="save the results as JUnit XML")


def run(args: argparse.Namespace) -> int:
    from microsecp_host import files, results, selftest
    from microsecp_host.report import verdicts

    outputs = (args.json, args.junit)
    files.check_outputs(outputs)
    runs = selftest.run_on(_common.chosen_ports(args), args.only, args.timeout)
    try:
        if args.json:
            results.save(runs, args.json)
        if args.junit:
            files.write_atomic(args.junit, verdicts.to_junit(runs))
    finally:
        _common.show(map(verdicts.to_text, runs), outputs, separator="\n")
    return _common.exit_status(runs)
