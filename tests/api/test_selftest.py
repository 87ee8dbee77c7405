"""The on-device self-test and benchmark: they pass, they can fail, and their answers are current."""

import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import closing

import pytest

from microsecp_host import paths
from microsecp_host.build import Options, build_unix
from support.batch import ALL_TARGETS
from support.unix import UnixDevice

ROOT = paths.source_root()
FIELD = ["field_mul", "field_sqr", "field_add", "field_inv"]
OPERATIONS = [
    *[name + layout for name in FIELD for layout in ("", "/10x26", "/4x64")],
    *["scalar_mul", "scalar_inv", "point_add", "point_double", "point_mul", "double_mul", "pubkey_create"],
    *["ecdsa_sign", "ecdsa_verify", "ecdsa_recover", "schnorr_sign", "schnorr_verify", "ecdh"],
]


def test_known_answers_are_current():
    subprocess.run([sys.executable, "-B", ROOT / "firmware/tools/known_answers.py", "--check"], check=True)


@pytest.mark.targets("unix")
def test_every_file_of_cases_is_listed(board):
    board.exec("from microsecp.cases.protocols import NAMES")
    own = {"curve", "operations", "protocols", "rings"}
    files = {path.stem for path in (ROOT / "firmware/microsecp/cases").glob("*.py")}
    assert sorted(board.eval("NAMES")) == sorted(
        name for name in files - own if name[0] != "_" and "answers" not in name
    )


@pytest.mark.targets("unix")
def test_version_matches_the_package(board):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert board.eval("__import__('microsecp').info()['version']") == version


@pytest.mark.targets("unix", "stm32f103cb")
def test_selftest_prints_each_case(board):
    *lines, verdict = board.exec("import microsecp; print(microsecp.selftest())").splitlines()
    assert verdict == "True", lines
    assert {"scalar", "curve"} < {line.split()[0] for line in lines}
    assert all(re.fullmatch(r"\S+ +ok, [1-9]\d* checks", line) for line in lines)


@pytest.mark.targets("unix")
def test_bench_prints_every_operation(board):
    lines = board.exec("import microsecp; microsecp.bench()").splitlines()
    assert set(OPERATIONS) <= {line.split()[0] for line in lines}
    assert board.eval("[name for name in __import__('sys').modules if 'bip32' in name]") == []


@pytest.mark.targets(*ALL_TARGETS[1:])
def test_seed_chooses_the_inputs(board):
    board.exec("from microsecp._bench import measure")
    first, again, other = (board.eval(f"measure('double_mul', {seed}, 3)['samples']") for seed in (1, 1, 2))
    assert first == pytest.approx(again, abs=2)  # the M3 model carries fractions of a cycle
    assert first != pytest.approx(other, abs=2)
    assert len(set(first)) == 3


def test_a_planted_fault_is_named_and_not_timed(tmp_path):
    usermod = shutil.copytree(ROOT / "usermod", tmp_path / "usermod", ignore=shutil.ignore_patterns("kernelgen"))
    source = usermod / "core/rfc6979.c"
    source.write_text(source.read_text().replace("next_key(&g, 1);", "next_key(&g, 2);"))
    with closing(UnixDevice(build_unix(Options(usermod_dir=usermod)))) as board:
        board.exec("import microsecp; from microsecp._bench import measure; from microsecp.cases.answers import DIGEST")
        output = board.exec("print(microsecp.selftest('scalar', 'curve'))")
        digest = board.eval("DIGEST.hex()")
        assert re.fullmatch(
            rf"scalar +ok.*\ncurve +FAIL ecdsa_sign\(\w{{64}}, {digest}\): got \w+, want \w+\nFalse\n", output
        )
        assert list(board.eval("measure('ecdsa_sign')")) == ["error"]


@pytest.mark.targets("rv32", "stm32f103ze", "lx7")
def test_it_passes_with_a_collection_at_every_allocation(board):
    """That frees whatever C holds only by a pointer into its middle."""
    board.exec("import gc\nfrom microsecp import _selftest")
    failures = {}
    for name in board.eval("_selftest.names()"):
        board.exec(f"gc.threshold(1)\ntry: result = _selftest.check({name!r})\nfinally: gc.threshold(-1)", timeout=300)
        failures[name] = board.eval("result[1]")
    assert "wallet" in failures
    assert not any(failures.values()), failures
