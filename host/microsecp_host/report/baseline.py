"""Finds what has become slower than in an earlier run."""

from collections.abc import Sequence
from dataclasses import dataclass

from microsecp_host.errors import MicrosecpError
from microsecp_host.report.table import Column, Table
from microsecp_host.report.tables import Runs, count
from microsecp_host.results import Benchmark


@dataclass(frozen=True)
class Change:
    run: str
    operation: str
    before: int
    after: int | None  # None if the operation failed or was not run
    regressed: bool


def likeness(run: Benchmark) -> str:
    """What two runs must share for their counts to be comparable."""
    parts = (run.board.lower(), run.profile, "native module" if run.native else None, f"{run.timing} {run.unit}")
    return ", ".join(filter(None, parts))


def compare(runs: Runs, baselines: Sequence[Benchmark], tolerance: float) -> list[Change]:
    """Each operation of each run's baseline. One that is missing, or over `tolerance` percent slower, regressed."""
    changes = []
    for name, run in runs.items():
        matches = [baseline for baseline in baselines if baseline.results and likeness(baseline) == likeness(run)]
        if len(matches) != 1:
            held = "; ".join(likeness(baseline) for baseline in baselines if baseline.results) or "no results"
            raise MicrosecpError(f"the baseline needs exactly one run of {likeness(run)}. It holds: {held}")
        now = {result.name: result.cycles for result in run.results}
        for old in matches[0].results:
            after = now.get(old.name)
            regressed = after is None or (after - old.cycles) * 100 > old.cycles * tolerance
            changes.append(Change(f"{name}, {run.timing} {run.unit}", old.name, old.cycles, after, regressed))
    return changes


def difference(change: Change) -> str:
    if change.after is None:
        return "missing"
    return f"{change.after / change.before - 1:+.2%}" if change.before else ""


def table(changes: Sequence[Change], tolerance: float) -> Table:
    moved = [change for change in changes if change.after != change.before]
    columns = [
        Column(("Run",), [change.run for change in moved], numeric=False),
        Column(("Operation",), [change.operation for change in moved], numeric=False),
        Column(("Baseline",), [count(change.before) for change in moved]),
        Column(("Now",), [count(change.after) for change in moved]),
        Column(("Change",), [difference(change) for change in moved]),
        Column(("Verdict",), ["REGRESSED" if change.regressed else "" for change in moved], numeric=False),
    ]
    regressed = sum(change.regressed for change in changes)
    summary = (
        f"Of {len(changes)} figures, {len(changes) - len(moved)} are unchanged and {regressed} regressed, "
        f"with a tolerance of {tolerance:g}%."
    )
    return Table("baseline", "Against the baseline", columns, [summary])
