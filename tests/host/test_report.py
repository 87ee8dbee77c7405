"""Result files, and the tables, pages and spreadsheets made from them."""

import csv
import json
import os
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from microsecp_host import files, results
from microsecp_host.errors import MicrosecpError
from microsecp_host.report import spreadsheet, table

SCHEMA_1 = Path(__file__).with_name("schema-1.json")
HOSTILE = [
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "</text></svg><h1>x",
    '=HYPERLINK("x","y")',
    "+1+1",
    "-1+1",
    " @SUM(A1)",
    "a;=1+1",
    "a|b `c` [d](e) *f* _g_ &amp;",
    "[bold]x[/] \x1b[2J\r\n=1",
    "\ud800",
]


@pytest.fixture
def saved(tmp_path):
    def save(name="run", cycles=None, **changes):
        run = json.loads(SCHEMA_1.read_text()) | changes
        if cycles is not None:
            run["results"] = [{"name": name, "cycles": count} for name, count in cycles.items()]
        path = tmp_path / f"{name}.json"
        path.write_text(json.dumps(run))
        return path

    return save


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.texts.append(data)


def row(text, name):
    return next(line.split() for line in text.splitlines() if line.startswith(name))


def test_a_file_of_the_first_schema_opens(microsecp):
    status, out, _ = microsecp("report", SCHEMA_1, "--detail")
    assert status == 0
    assert row(out, "ecdsa_sign") == ["ecdsa_sign", "400,000", "1,000,000", "2.50x"]
    assert "ecdsa_sign 400,000 ±0.5% 2,500 404,000 398,000 2,000 1,500 96 1,000,000 2.50x" in " ".join(out.split())
    assert "7,464*" in out


def test_saving_and_loading_loses_nothing(tmp_path):
    [run] = results.load(SCHEMA_1)
    for runs in ([run], [run, run]):
        results.save(runs, tmp_path / "again.json")
        assert results.load(tmp_path / "again.json") == runs


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "windows.json").write_text(SCHEMA_1.read_text(), encoding=encoding, newline="\r\n")
    assert results.load(tmp_path / "windows.json") == results.load(SCHEMA_1)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"schema": 2}, "Upgrade microsecp"),
        ({"schema": None}, "no `schema`"),
        ({"kind": "selftest"}, "self-test"),
        ({"timing": "guessed"}, "timing"),
        ({"cycles": {"ecdh": -1}}, "results[0].cycles"),
        ({"cycles": {"ecdh": float("nan")}}, "results[0].cycles"),
        ({"cycles": {"ecdh": 10**400}}, "results[0].cycles"),
        ({"results": [{"name": "ecdh", "cycles": 1}] * 2}, "twice"),
    ],
)
def test_a_bad_field_is_named(microsecp, saved, changes, cause):
    status, out, err = microsecp("report", saved(**changes))
    assert (status, out) == (2, "")
    assert "run.json" in err and cause in err


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff\xfe\xfd", b"[" * 100_000, SCHEMA_1.read_bytes()[:200]], ids=len)
def test_a_file_that_is_no_result_is_refused(microsecp, tmp_path, content):
    (tmp_path / "bad.json").write_bytes(content)
    status, _, err = microsecp("report", tmp_path / "bad.json")
    assert status == 2 and "bad.json" in err


def test_an_ascii_locale_still_gets_its_report():
    command = [sys.executable, "-m", "microsecp_host", "report", SCHEMA_1]
    assert b"2.50x" in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})


def test_an_endless_file_is_refused(microsecp):
    assert "larger than 16 MB" in microsecp("report", "/dev/zero").err


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "run.json").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(MicrosecpError, match="No space"):
        files.write_atomic(tmp_path / "run.json", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("run.json", "old")]


def test_an_output_never_overwrites_an_input(microsecp, saved):
    path = saved()
    before = path.read_bytes()
    assert microsecp("report", path, "--html", path).status == 2
    assert path.read_bytes() == before


def test_measured_and_modelled_are_marked_and_never_divided(microsecp, saved):
    out = microsecp("report", saved("chip", board="esp32c6", timing="measured"), SCHEMA_1).out
    assert "measured cycles" in out and "modelled cycles" in out
    assert row(out, "ecdsa_sign") == ["ecdsa_sign", "400,000", "1,000,000", "400,000", "1,000,000", "2.50x"]


def test_instructions_are_never_turned_into_time(microsecp, saved):
    out = microsecp("report", saved(unit="instructions", peer=None), "--detail").out
    assert "modelled instructions" in out and "µs" not in out


def test_runs_of_one_board_are_told_apart(microsecp, saved):
    out = microsecp("report", saved("before", {"ecdh": 7}), saved("after", {"ecdh": 5}), SCHEMA_1, SCHEMA_1).out
    assert all(name in out for name in ("rv32 (before)", "rv32 (after)", "rv32 (schema-1) 2"))
    assert row(out, "ecdh") == ["ecdh", "7", "5"]


@pytest.mark.parametrize(
    ("now", "options", "status"),
    [
        ({"a": 1000, "b": 1010}, (), 0),
        ({"a": 500, "b": 1011}, (), 1),
        ({"a": 1000, "b": 1011}, ("--tolerance", "2"), 0),
        ({"a": 1000, "b": 1001}, ("--tolerance", "0"), 1),
        ({"a": 1000}, (), 1),
        ({"a": 1000}, ("--only", "a"), 0),
        ({"a": 1000, "b": 1000, "new": 9999}, (), 0),
    ],
)
def test_baseline(microsecp, saved, now, options, status):
    outcome = microsecp("report", saved("now", now), "--baseline", saved("old", {"a": 1000, "b": 1000}), *options)
    assert (outcome.status, "REGRESSED" in outcome.out) == (status, bool(status))


@pytest.mark.parametrize("changes", [{"board": "lx7"}, {"timing": "measured"}, {"profile": "small"}, {"results": []}])
def test_a_baseline_of_something_else_does_not_pass(microsecp, saved, changes):
    status, _, err = microsecp("report", SCHEMA_1, "--baseline", saved(**changes))
    assert status == 2 and "the baseline needs" in err


def test_marked_places_in_a_page_are_refreshed(microsecp, tmp_path):
    page = tmp_path / "page.md"
    page.write_bytes(b"# Mine\r\n<!-- report: speedup -->\r\nstale\r\n<!-- /report -->\r\nAlso mine\r\n")
    microsecp("report", SCHEMA_1, "--markdown", page)
    once = page.read_bytes()
    assert once.startswith(b"# Mine\r\n") and once.endswith(b"<!-- /report -->\r\nAlso mine\r\n")
    assert b"| ecdsa_sign | 400,000 | 1,000,000 | 2.50x |\r\n" in once and b"stale" not in once
    microsecp("report", SCHEMA_1, "--markdown", page)
    assert page.read_bytes() == once


@pytest.mark.parametrize(
    "text",
    ["<!-- reprot: time -->\nmine", "<!-- report: speedup -->\nmine", "<!-- report: nonsense -->\n<!-- /report -->"],
)
def test_a_page_with_a_bad_mark_is_left_alone(microsecp, tmp_path, text):
    (tmp_path / "page.md").write_text(text)
    assert microsecp("report", SCHEMA_1, "--markdown", tmp_path / "page.md").status == 2
    assert (tmp_path / "page.md").read_text() == text


def test_an_earlier_report_is_replaced(microsecp, saved, tmp_path):
    for cycles in (111, 222):
        assert microsecp("report", saved(cycles={"ecdh": cycles}), "--markdown", tmp_path / "report.md").status == 0
    assert re.findall(r"ecdh \| (\d+)", (tmp_path / "report.md").read_text()) == ["222"]


def test_the_page_is_self_contained_and_its_bars_are_to_scale(microsecp):
    html = microsecp("report", SCHEMA_1, "--html", "-").out
    page = Page(html)
    assert not {"src", "href"} & page.attributes and not {"script", "link"} & set(page.tags)
    ours, theirs = re.search(r'>ecdsa_sign<.*?width="([\d.]+)".*?width="([\d.]+)"', html).groups()
    assert float(theirs) / float(ours) == pytest.approx(2.5, 0.01)


@pytest.mark.parametrize("name", HOSTILE, ids=ascii)
def test_a_hostile_name_stays_text(microsecp, saved, name):
    def outputs(text):
        path = saved(board=text, compiler=text, error=text, cycles={"ecdsa_sign": 1, text: 2})
        forms = [("--html", "-"), ("--markdown", "-"), ("--csv", "-"), ()]
        return [microsecp("report", path, "--detail", *form) for form in forms]

    html, markdown, sheet, terminal = outputs(name)
    if html.status == 2:  # not Unicode at all
        assert name == "\ud800"
        return
    plain_html, plain_markdown, *_ = outputs("plain")
    render = MarkdownIt("commonmark").enable("table").render
    for hostile, plain in [(html.out, plain_html.out), (render(markdown.out), render(plain_markdown.out))]:
        assert (Page(hostile).tags, Page(hostile).attributes) == (Page(plain).tags, Page(plain).attributes)
        assert table.printable(name).strip() in [text.strip() for text in Page(hostile).texts]
    for delimiter in ",;":
        rows = list(csv.reader(sheet.out.splitlines(), delimiter=delimiter))
        assert len(rows) == 3
        assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cells in rows for cell in cells)
    assert "\x1b" not in terminal.out


@given(st.text())
def test_no_text_becomes_a_formula(text):
    assert not re.search(r"(^|;)\s*[=+@-]", spreadsheet.inert(text))
