"""A table of text, and its plain and Markdown forms. Names come from boards and files, so all text is made inert."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from rich.cells import cell_len


@dataclass(frozen=True)
class Column:
    heading: Sequence[str]  # its lines
    cells: Sequence[str]
    numeric: bool = True


@dataclass(frozen=True)
class Table:
    key: str  # what a Markdown page calls it
    title: str
    columns: Sequence[Column]
    notes: Sequence[str] = field(default_factory=tuple)

    @property
    def shown(self) -> list[Column]:
        """The columns that hold anything."""
        return [column for column in self.columns if any(column.cells)]

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return list(zip(*(column.cells for column in self.shown), strict=True))


def printable(text: str) -> str:
    """The text with control characters spelt out, so that it stays on its line and cannot steer a terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def to_text(table: Table) -> str:
    """Aligned columns. A narrow terminal wraps them, which is better than a figure cut short."""
    height = max((len(column.heading) for column in table.shown), default=0)
    columns = []
    for column in table.shown:
        heading = [""] * (height - len(column.heading)) + list(column.heading)
        cells = [printable(cell) for cell in (*heading, *column.cells)]
        width = max(map(cell_len, cells))
        cells.insert(height, "-" * width)
        padded = [(cell, " " * (width - cell_len(cell))) for cell in cells]
        columns.append([gap + cell if column.numeric else cell + gap for cell, gap in padded])
    lines = ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]
    return "\n\n".join(filter(None, (printable(table.title), "\n".join(lines), "\n".join(map(printable, table.notes)))))


def markdown_text(text: str) -> str:
    # An underscore inside a word is never emphasis, and operation names are easier to read without backslashes.
    return re.sub(r"[\\`*\[\]<>|&~$#!]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", printable(text))


def to_markdown(table: Table) -> str:
    lines = [
        [markdown_text(" ".join(filter(None, column.heading))) for column in table.shown],
        ["--:" if column.numeric else "---" for column in table.shown],
        *([markdown_text(cell) for cell in row] for row in table.rows),
    ]
    grid = "\n".join(f"| {' | '.join(line)} |" for line in lines) if table.shown else ""
    notes = "\n".join(map(markdown_text, table.notes))
    return "\n\n".join(filter(None, (f"**{markdown_text(table.title.strip())}**", grid, notes)))
