"""A short seeded run of each fuzz target, and proof that the fuzzer finds planted faults."""

import re
from pathlib import Path

import pytest

from support import fuzzer
from support.tools import require_tool

INPUTS = {"parsers": 10_000, "protocols": 3_000, "arguments": 20_000}


@pytest.fixture(scope="module")
def program():
    require_tool("gcc")
    return fuzzer.build(Path(__file__).with_name("planted.c"))


@pytest.mark.parametrize("target", fuzzer.TARGETS)
def test_finds_nothing(program, target):
    done = fuzzer.run(program, target, 1, INPUTS[target], 3600)
    assert done.returncode == 0, done.stdout
    summary = re.search(r"(\d+) inputs to \d+ functions, (\d+) accepted", done.stdout)
    assert int(summary[1]) == INPUTS[target]
    assert int(summary[2]) > 0


@pytest.mark.parametrize(
    ("call", "report"),
    [
        ("_faulty.overread(data)", "heap-buffer-overflow"),
        ("_faulty.overshift(data)", "shift exponent"),
        ("data[3]", "IndexError"),
    ],
)
def test_finds_a_planted_fault_and_replays_it(program, tmp_path, call, report):
    target = f"import _faulty\ndef parse(data):\n {call}\nPARSERS = [(parse, [b'\\0\\0\\0\\0'])]\n"
    (tmp_path / "faulty.py").write_text(target)
    done = fuzzer.run(program, "faulty", 1, 100_000, 3600, search_path=tmp_path)
    assert done.returncode != 0
    assert report in done.stdout
    found = re.search(r"(?:crash|failure) in (faulty\.parse) (\w*)", done.stdout)
    assert report in fuzzer.run(program, "faulty", *found.groups(), search_path=tmp_path).stdout
