"""Writes tables as a Markdown file, or refreshes them inside a page that has marked places for them."""

import re
from collections.abc import Sequence
from pathlib import Path

from microsecp_host.errors import MicrosecpError
from microsecp_host.files import write_atomic
from microsecp_host.report.table import Table, to_markdown

SIGNATURE = "<!-- Written by `microsecp report`, which replaces this whole file. -->"
OPENING = re.compile(r"<!-- *report: *(.+?) *-->", re.IGNORECASE)
CLOSING = "<!-- /report -->"


def refresh(page: str, tables: Sequence[Table]) -> str:
    """The page with each table put between its `<!-- report: KEY -->` and the next `<!-- /report -->`."""
    by_key = {table.key: table for table in tables}
    newline = "\r\n" if "\r\n" in page else "\n"
    before, *rest = OPENING.split(page)
    parts = [before]
    for key, section in zip(rest[::2], rest[1::2], strict=True):
        _, closed, after = section.partition(CLOSING)
        if not closed:
            raise ValueError(f"the place for {key!r} has no {CLOSING}")
        if key not in by_key:
            raise ValueError(f"it asks for the table {key!r}, and these results give: {', '.join(by_key)}")
        parts += [f"<!-- report: {key} -->\n{to_markdown(by_key[key])}\n\n{CLOSING}".replace("\n", newline), after]
    return "".join(parts)


def write(path: Path, shown: Sequence[Table], available: Sequence[Table]) -> None:
    """Refreshes the file from `available` if it has marked places, and otherwise makes it the `shown` tables."""
    try:
        page = path.read_bytes().decode() if path.is_file() else ""
        if OPENING.search(page):
            text = refresh(page, available)
        elif page.strip() and SIGNATURE not in page:  # someone's own page, perhaps with a mistyped mark
            raise ValueError("it is not an earlier report, and has no `<!-- report: KEY -->` to mark a table's place")
        else:
            text = "\n\n".join([SIGNATURE, *map(to_markdown, shown)]) + "\n"
    except ValueError as error:
        raise MicrosecpError(f"{path} was left alone: {error}") from error
    write_atomic(path, text)
