"""Benchmarks as CSV: one row for each board and operation."""

import csv
import io
from collections.abc import Sequence

import msgspec

from microsecp_host.report.table import printable
from microsecp_host.results import Benchmark, Result

RUN_FIELDS = ("board", "port", "timing", "unit", "clock_hz", "profile", "compiler", "firmware", "date", "error")


def inert(value: object) -> object:
    """Keeps a spreadsheet from taking text for a formula, even one that splits rows at semicolons."""
    if not isinstance(value, str):
        return value
    parts = printable(value).split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(("=", "+", "-", "@")) else part for part in parts)


def to_csv(runs: Sequence[Benchmark]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*RUN_FIELDS, *Result.__struct_fields__, "microseconds", "peer_modelled", "speedup"])
    for run in runs:
        for result in run.results:
            derived = (run.microseconds(result.cycles), run.speedup(result))
            microseconds, speedup = (None if value is None else round(value, 3) for value in derived)
            theirs = run.peer.cycles.get(result.name) if run.peer else None
            conditions = [getattr(run, field) for field in RUN_FIELDS]
            writer.writerow(map(inert, [*conditions, *msgspec.structs.astuple(result), microseconds, theirs, speedup]))
    return text.getvalue()
