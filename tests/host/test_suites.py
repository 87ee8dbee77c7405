"""`selftest` and `bench`: verdicts, statistics, saved files and several boards."""

import csv
import json
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from microsecp_host import results
from support.proxy import network_port
from support.scripted import script, scripted_board
from support.tools import require_tool

GOOD = "(5, None)"
FIGURE = "{'samples': [1000, 1040, 980, 1010, 5000], 'first': 6000, 'c': 900, 'stack': 640, 'heap': 32}"
RESET = "__import__('machine').reset()"


@pytest.fixture(scope="module")
def port():
    with scripted_board() as board:
        yield board.port


@pytest.mark.parametrize(
    ("checks", "status", "shown", "tags"),
    [
        ({"a": GOOD, "b": GOOD}, 0, "2 of 2 cases passed, 10 checks", []),
        ({"a": "(3, 'mul(<00>): wrong')", "b": GOOD}, 1, "a: mul(<00>): wrong", ["failure"]),
        ({"a": "(3, '')"}, 1, "FAILED", ["failure"]),
        ({"a": "1 // 0", "b": GOOD}, 1, "ZeroDivisionError", ["failure"]),
        ({"a": GOOD, "b": RESET, "c": GOOD}, 2, "1 of 1 cases passed", ["error"]),
        ({"a": "True"}, 2, "INCOMPLETE", ["error"]),
        ({"a": "(0, None)"}, 2, "INCOMPLETE", ["error"]),
        ({}, 2, "INCOMPLETE", ["error"]),
    ],
)
def test_verdicts(microsecp, port, tmp_path, checks, status, shown, tags):
    script(port, checks)
    outcome = microsecp("selftest", "--port", port, "--json", tmp_path / "a.json", "--junit", tmp_path / "a.xml")
    assert outcome.status == status and shown in outcome.out
    assert json.loads((tmp_path / "a.json").read_text())["passed"] == ("PASSED" in outcome.out) == (status == 0)
    assert [element.tag for element in ElementTree.parse(tmp_path / "a.xml").findall(".//testcase/*")] == tags


def test_only(microsecp, port):
    script(port, {"ecdsa": GOOD, "ecdh": GOOD, "keys": "(1, 'wrong')"})
    assert "2 of 2" in microsecp("selftest", "--port", port, "--only", " ECD*,").out
    status, _, err = microsecp("selftest", "--port", port, "--only", "ecdsa,typo")
    assert status == 2 and "'typo' matches none of: ecdsa, ecdh, keys" in err


def test_figures(microsecp, port, tmp_path):
    script(port, figures={"sign": FIGURE, "mul": "{'samples': [80], 'python': 500}"}, board="=evil()")
    status, out, _ = microsecp("bench", "--port", port, "--json", tmp_path / "a.json", "--csv", tmp_path / "a.csv")
    assert status == 0 and "Modelled" in out
    assert results.load(tmp_path / "a.json")[0].results == [
        results.Result("sign", 1010, 980, 5000, 5, first=6000, c_cycles=900, python_cycles=110, stack=640, heap=32),
        results.Result("mul", 80, 80, 80, 1, c_cycles=80, python_cycles=420),
    ]
    row = list(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))[1]
    assert (row["board"], row["timing"], row["microseconds"]) == ("'=evil()", "modelled", "0.5")


def test_a_wrong_answer_gets_no_figure(microsecp, port):
    script(port, figures={"bad": "{'error': 'wrong', 'samples': [1]}", "sign": FIGURE})
    status, out, _ = microsecp("bench", "--port", port, "--json", "-")
    assert status == 1 and [result["name"] for result in json.loads(out)["results"]] == ["sign"]


def test_a_reset_keeps_the_figures_so_far(microsecp, port, tmp_path):
    script(port, figures={"sign": FIGURE, "crash": RESET, "later": FIGURE})
    status, out, err = microsecp("bench", "--port", port, "--json", tmp_path / "a.json")
    [run] = results.load(tmp_path / "a.json")
    assert status == 2 and "INCOMPLETE" in out and "restarted" in err
    assert [result.name for result in run.results] == ["sign"] and "Stopped at crash" in run.error


def test_ctrl_c_keeps_the_figures_so_far(port, tmp_path):
    script(port, figures={f"op{i}": "__import__('time').sleep_ms(500) or " + FIGURE for i in range(40)})
    command = [sys.executable, "-m", "microsecp_host", "bench", "--port", port, "--json", tmp_path / "a.json"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        assert process.stderr.readline().startswith(b"Benchmarking")
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.2)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 2
    [run] = results.load(tmp_path / "a.json")
    assert run.results and "interrupted" in run.error


def test_a_run_that_never_starts_overwrites_no_figures(microsecp, tmp_path):
    (tmp_path / "a.json").write_text("precious")
    assert microsecp("bench", "--port", tmp_path / "missing", "--json", tmp_path / "a.json").status == 2
    assert (tmp_path / "a.json").read_text() == "precious"


def test_a_failing_board_does_not_stop_those_on_the_network(microsecp, tmp_path):
    with (
        scripted_board({"a": GOOD}) as first,
        scripted_board({"a": GOOD}) as second,
        network_port("socket", first.port) as raw,
        network_port("rfc2217", second.port) as telnet,
    ):
        status, out, _ = microsecp("selftest", "-p", tmp_path / "missing", "-p", raw, "-p", telnet, "--json", "-")
    assert status == 2
    assert [(run["port"], run["passed"]) for run in json.loads(out)] == [
        (str(tmp_path / "missing"), False),
        (raw, True),
        (telnet, True),
    ]


def test_eight_emulated_boards_in_one_command(microsecp):
    names = ["stm32f103ze", "stm32f103cb", "rv32", "rv32"] * 2
    status, out, _ = microsecp("selftest", *(f"--port=emu:{name}" for name in names), "--only=scalar", "--json=-")
    assert status == 0
    assert [(run["board"], run["timing"], run["passed"]) for run in json.loads(out)] == [
        (name, "modelled", True) for name in names
    ]


def test_the_real_benchmark_reaches_the_report(microsecp, tmp_path):
    saved = tmp_path / "run.json"
    assert microsecp("bench", "-p", "emu:rv32", "--only", "field_mul*,ecdsa_sign", "--json", saved).status == 0
    by_name = {result.name: result for result in results.load(saved)[0].results}
    assert {"field_mul", "field_mul/10x26", "field_mul/4x64"} < by_name.keys()
    sign = by_name["ecdsa_sign"]
    assert sign.samples > 1 and all((sign.first, sign.c_cycles, sign.python_cycles, sign.stack, sign.heap))
    status, out, _ = microsecp("report", saved, "--baseline", saved)
    assert status == 0 and f"{sign.cycles:,}" in out


def test_the_peer_and_the_working_set_stand_beside_our_figures(microsecp, tmp_path):
    require_tool("riscv64-unknown-elf-gcc", "gcc-riscv64-unknown-elf")
    saved = tmp_path / "run.json"
    status, out, _ = microsecp("bench", "-p", "emu:rv32", "--only=ecdh", "--peer", "--working-set", "--json", saved)
    [run] = results.load(saved)
    assert status == 0 and f"{run.peer.cycles['ecdh'] / run.results[0].cycles:.2f}x" in out
    assert run.results[0].flash_bytes > 0


def test_a_peer_that_fails_to_build_costs_no_figures(microsecp, port, tmp_path):
    script(port, figures={"sign": FIGURE})
    status, out, _ = microsecp("bench", "-p", port, "--peer-source", tmp_path, "--json", tmp_path / "a.json")
    assert status == 2 and "1,010" in out and results.load(tmp_path / "a.json")[0].results
