"""Bar charts in SVG. Colour says whose figure a bar is, and stripes say that it is modelled."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from microsecp_host.report import published, tables
from microsecp_host.report.table import printable
from microsecp_host.results import Benchmark

WIDTH = 360
BAR_ROOM = 205  # the rest is for the figure beside the bar
BAR_HEIGHT = 11
LINE = 15
CURVE_OPERATIONS = (*published.OPERATIONS[1:], "ecdsa_recover", "ecdh")


@dataclass(frozen=True)
class Bar:
    value: float
    text: str
    ours: bool
    modelled: bool


@dataclass(frozen=True)
class Group:
    name: str
    bars: Sequence[Bar]
    remark: str = ""


@dataclass(frozen=True)
class Chart:
    title: str
    subtitle: str
    groups: Sequence[Group]


def text(value: str) -> str:
    return escape(printable(value))


def fill(ours: bool, modelled: bool) -> str:
    owner = "ours" if ours else "theirs"
    return f"url(#{owner}-striped)" if modelled else f"var(--{owner})"


def patterns() -> str:
    """Goes into the page once."""
    stripes = "".join(
        f'<pattern id="{owner}-striped" width="5" height="5" patternUnits="userSpaceOnUse" '
        f'patternTransform="rotate(45)"><rect width="5" height="5" fill="var(--{owner})" opacity=".45"/>'
        f'<rect width="3" height="5" fill="var(--{owner})"/></pattern>'
        for owner in ("ours", "theirs")
    )
    return f'<svg width="0" height="0" style="position:absolute" aria-hidden="true"><defs>{stripes}</defs></svg>'


def to_svg(chart: Chart) -> str:
    scale = BAR_ROOM / (max(bar.value for group in chart.groups for bar in group.bars) or 1)
    shapes = []
    y = 0
    for group in chart.groups:
        y += LINE
        shapes.append(f'<text y="{y - 3}">{text(group.name)}</text>')
        shapes.append(f'<text class="remark" x="{WIDTH}" y="{y + LINE - 1}">{text(group.remark)}</text>')
        for bar in group.bars:
            length = max(1.0, bar.value * scale)
            paint = fill(bar.ours, bar.modelled)
            shapes.append(f'<rect y="{y + 1}" width="{length:.1f}" height="{BAR_HEIGHT}" rx="2" fill="{paint}"/>')
            shapes.append(f'<text class="figure" x="{length + 6:.1f}" y="{y + BAR_HEIGHT}">{text(bar.text)}</text>')
            y += BAR_HEIGHT + 3
        y += 5
    name = text(f"{chart.title}: {chart.subtitle}")
    return f'<svg viewBox="0 0 {WIDTH} {y}" role="img" aria-label="{name}">{"".join(shapes)}</svg>'


def cost_chart(name: str, run: Benchmark) -> Chart:
    """The curve operations of one run, each beside the peer's if that is in the same unit."""
    peer = run.peer if run.peer and run.peer.unit == run.unit else None
    groups = []
    for result in [result for result in run.results if result.name in CURVE_OPERATIONS] or run.results:
        bars = [Bar(result.cycles, tables.count(result.cycles), True, run.timing == "modelled")]
        if peer and (theirs := peer.cycles.get(result.name)):
            bars.append(Bar(theirs, tables.count(theirs), ours=False, modelled=True))
        groups.append(Group(result.name, bars, tables.ratio(run.speedup(result))))
    against = f", against {'modelled ' * (run.timing != 'modelled')}{peer.name}" if peer else ""
    return Chart(name, f"{run.timing} {run.unit}{against}", groups)


def time_chart(operation: str, runs: tables.Runs) -> Chart:
    """One operation on every run, and as published for chips with the same cores."""
    groups = []
    timed = {}
    for name, run in runs.items():
        for result in run.results:
            if result.name == operation and (taken := run.microseconds(result.cycles)) is not None:
                bar = Bar(taken, f"{tables.duration(taken)} µs", True, run.timing == "modelled")
                groups.append(Group(", ".join(filter(None, (name, tables.clock(run), run.timing))), [bar]))
                timed[name] = run
    for figures in tables.published_for(timed):
        if taken := figures.microseconds(operation):
            bar = Bar(taken, f"{tables.duration(taken)} µs{figures.star(operation)}", ours=False, modelled=False)
            groups.append(Group(f"{figures.chip}, {figures.clock_mhz} MHz, published", [bar]))
    return Chart(operation, "time for one call", groups)
