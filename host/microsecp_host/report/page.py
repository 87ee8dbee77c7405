"""The report as one HTML page that needs no other file, no network and no script."""

from collections.abc import Iterable, Sequence
from importlib import resources

from microsecp_host.report import charts, published, tables
from microsecp_host.report.charts import text
from microsecp_host.report.table import Column, Table


def cell(tag: str, column: Column, content: str) -> str:
    return f'<{tag} class="numeric">{content}</{tag}>' if column.numeric else f"<{tag}>{content}</{tag}>"


def paragraphs(notes: Iterable[str]) -> str:
    return "".join(
        f'<p class="alarm">{text(note)}</p>' if note.startswith(("FAILED", "INCOMPLETE")) else f"<p>{text(note)}</p>"
        for note in notes
    )


def grid(table: Table) -> str:
    columns = table.shown
    heading = "".join(cell("th", column, "<br>".join(map(text, column.heading))) for column in columns)
    rows = "".join(
        f"<tr>{''.join(cell('td', column, text(value)) for column, value in zip(columns, row, strict=True))}</tr>\n"
        for row in table.rows
    )
    body = f'<div class="table"><table><thead><tr>{heading}</tr></thead><tbody>\n{rows}</tbody></table></div>'
    return (body if columns else "") + paragraphs(table.notes)


def gallery(shown: Iterable[charts.Chart]) -> str:
    figures = "".join(
        f"<figure><figcaption>{text(chart.title)}<p>{text(chart.subtitle)}</p></figcaption>"
        f"{charts.to_svg(chart)}</figure>\n"
        for chart in shown
        if chart.groups
    )
    return f'<div class="charts">{figures}</div>'


def legend() -> str:
    keys = "".join(
        f'<span><svg width="26" height="11"><rect width="26" height="11" rx="2" fill="{charts.fill(ours, modelled)}"/>'
        f"</svg>{'microsecp' if ours else 'others'}, {'modelled' if modelled else 'measured'}</span> "
        for ours in (True, False)
        for modelled in (False, True)
    )
    return f'<p class="legend">{keys}Shorter is faster.</p>'


def to_html(runs: tables.Runs, extra: Sequence[Table] = ()) -> str:
    style = resources.files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>microsecp benchmark</title><style>{style}</style>",
        charts.patterns(),
        "<h1>microsecp benchmark</h1>",
        paragraphs(tables.caveats(runs)),
        legend(),
        gallery(charts.cost_chart(name, run) for name, run in runs.items()),
    ]
    for table in (*extra, *tables.overview(runs)):
        parts.append(f"<h2>{text(table.title)}</h2>")
        if table.key == "time":
            parts.append(gallery(charts.time_chart(operation, runs) for operation in published.OPERATIONS))
        parts.append(grid(table))
    parts.append("<h2>Each run in detail</h2>")
    parts += [f"<details><summary>{text(t.title)}</summary>{grid(t)}</details>" for t in tables.details(runs)]
    return "\n".join(parts) + "\n</html>\n"
