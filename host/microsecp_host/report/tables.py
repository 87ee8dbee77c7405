"""The tables of a benchmark report. Every column of figures says whether it is measured or modelled."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from microsecp_host.report import published
from microsecp_host.report.table import Column, Table
from microsecp_host.results import Benchmark, Result, Run

Runs = Mapping[str, Benchmark]  # by label

MODELLED = "Modelled figures come from an emulator's cycle model, not from a chip."


def label(runs: Sequence[tuple[str, Benchmark]]) -> dict[str, Benchmark]:
    """Names each run by its board, and where that is not enough, by its source (a file or a port) and a number."""
    boards = [run.board for _, run in runs]
    labelled: dict[str, Benchmark] = {}
    for source, run in runs:
        name = stem = run.board if boards.count(run.board) == 1 else f"{run.board} ({source})"
        number = 1
        while name in labelled:
            number += 1
            name = f"{stem} {number}"
        labelled[name] = run
    return labelled


def count(value: int | None) -> str:
    return "" if value is None else f"{value:,}"


def duration(microseconds: float | None) -> str:
    if microseconds is None:
        return ""
    return f"{microseconds:,.2f}" if microseconds < 100 else f"{microseconds:,.0f}"


def ratio(value: float | None) -> str:
    return "" if value is None else f"{value:.2f}x"


def spread(result: Result) -> str:
    if result.min is None or result.max is None or not result.cycles:
        return ""
    return f"±{(result.max - result.min) / 2 / result.cycles:.1%}"


def clock(run: Run) -> str:
    return f"{run.clock_hz / 1e6:g} MHz" if run.clock_hz else ""


def build(run: Run) -> str:
    return ", ".join(filter(None, (run.profile, "native module" if run.native else None, run.layout)))


def operations(runs: Iterable[Benchmark]) -> list[str]:
    return list(dict.fromkeys(result.name for run in runs for result in run.results))


def cells(run: Benchmark, names: Sequence[str], cell: Callable[[Result], str]) -> list[str]:
    by_name = {result.name: cell(result) for result in run.results}
    return [by_name.get(name, "") for name in names]


def peer_columns(run: Benchmark, names: Sequence[str]) -> list[Column]:
    if not run.peer:
        return []
    theirs = [count(run.peer.cycles.get(name)) for name in names]
    return [
        Column((run.peer.name.partition(" ")[0], f"modelled {run.peer.unit}"), theirs),
        Column(("Speed-up",), cells(run, names, lambda result: ratio(run.speedup(result)))),
    ]


def caveats(runs: Runs) -> list[str]:
    notes = [MODELLED] if any(run.timing == "modelled" or run.peer for run in runs.values()) else []
    for name, run in runs.items():
        notes += [f"FAILED on {name}: {case.name}: {case.failure}" for case in run.failures]
        notes += [f"INCOMPLETE on {name}: {run.error}"] if run.error else []
    return notes


def peer_note(name: str, run: Benchmark) -> list[str]:
    if not (peer := run.peer):
        return []
    facts = (peer.name, peer.compiler, peer.flags, f"{peer.size:,} bytes" if peer.size else None)
    return [f"The peer of {name}: {', '.join(filter(None, facts))}."]


def conditions(runs: Runs) -> Table:
    def column(heading: str, cell: Callable[[Benchmark], str | None]) -> Column:
        return Column((heading,), [cell(run) or "" for run in runs.values()], numeric=False)

    columns = [
        Column(("Run",), list(runs), numeric=False),
        column("Timing", lambda run: run.timing),
        column("Core", lambda run: run.core),
        column("Clock", clock),
        column("Build", build),
        column("Compiler", lambda run: run.compiler),
        column("Firmware", lambda run: (run.firmware or "")[:12]),
        column("Date", lambda run: (run.date or "")[:10]),
    ]
    return Table("conditions", "Conditions", columns, [n for item in runs.items() for n in peer_note(*item)])


def detail(name: str, run: Benchmark) -> Table:
    """All that is known of one run."""
    names = operations([run])

    def column(heading: tuple[str, ...], cell: Callable[[Result], str]) -> Column:
        return Column(heading, [cell(result) for result in run.results])

    columns = [
        Column(("Operation",), names, numeric=False),
        column((run.timing.capitalize(), run.unit), lambda result: count(result.cycles)),
        column(("Spread",), spread),
        column(("µs",), lambda result: duration(run.microseconds(result.cycles))),
        column(("First", "call"), lambda result: count(result.first)),
        column(("C", "alone"), lambda result: count(result.c_cycles)),
        column(("Python", "adds"), lambda result: count(result.python_cycles)),
        column(("Stack", "bytes"), lambda result: count(result.stack)),
        column(("Heap", "bytes"), lambda result: count(result.heap)),
        column(("Flash bytes", "reread"), lambda result: count(result.flash_bytes)),
        *peer_columns(run, names),
    ]
    facts = (run.timing, clock(run), build(run), run.compiler, run.firmware and f"firmware {run.firmware[:12]}")
    method = "The median of warm calls on different inputs. Spread is half their range."
    title = f"{name}: {', '.join(filter(None, facts))}"
    return Table(f"detail {name}", title, columns, [method, *peer_note(name, run), *caveats({name: run})])


def counts(runs: Runs, key: str, title: str, names: Sequence[str], with_peer: bool) -> Table:
    columns = [Column(("Operation",), names, numeric=False)]
    for name, run in runs.items():
        ours = cells(run, names, lambda result: count(result.cycles))
        columns.append(Column((name, f"{run.timing} {run.unit}"), ours))
        columns += peer_columns(run, names) if with_peer else []
    return Table(key, title, columns, caveats(runs))


def cycles(runs: Runs) -> Table:
    """Every operation on every run."""
    return counts(runs, "cycles", "Cost of one call", operations(runs.values()), with_peer=False)


def speedup(runs: Runs) -> Table | None:
    """The operations that the peer has too, with its cost beside ours."""
    compared = {name: run for name, run in runs.items() if run.peer}
    theirs = {name for run in compared.values() if run.peer for name in run.peer.cycles}
    names = [name for name in operations(compared.values()) if name in theirs]
    return counts(compared, "speedup", "Against libsecp256k1", names, with_peer=True) if names else None


def published_for(runs: Runs) -> list[published.Published]:
    return [figures for figures in published.FIGURES if any(run.core == figures.core for run in runs.values())]


def times(runs: Runs) -> Table | None:
    """Our times, and those published for chips with the same cores."""
    timed = {name: run for name, run in runs.items() if run.microseconds(1)}
    names = [name for name in published.OPERATIONS if name in operations(timed.values())]
    if not names:
        return None
    columns = [Column(("Operation",), names, numeric=False)]
    for name, run in timed.items():
        taken = {result.name: duration(run.microseconds(result.cycles)) for result in run.results}
        columns.append(Column((name, clock(run), run.timing), [taken.get(name, "") for name in names]))
    others = published_for(timed)
    for figures in others:
        theirs = [duration(figures.microseconds(name)) for name in names]
        starred = [cell and cell + figures.star(name) for name, cell in zip(names, theirs, strict=True)]
        columns.append(Column((figures.chip, f"{figures.clock_mhz} MHz", "published"), starred))
    return Table("time", "Time in µs", columns, [*caveats(timed), *([published.SOURCE] if others else [])])


def overview(runs: Runs) -> list[Table]:
    return [table for table in (speedup(runs), times(runs), cycles(runs), conditions(runs)) if table]


def details(runs: Runs) -> list[Table]:
    return [detail(name, run) for name, run in runs.items()]
