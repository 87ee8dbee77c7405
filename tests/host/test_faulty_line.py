"""Whatever the line does, a run ends, and all that it reports is what the board said."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from microsecp_host import bench, selftest
from microsecp_host.device import connect
from microsecp_host.errors import MicrosecpError
from support.proxy import FaultyLine
from support.scripted import scripted_board

RUNS = 200
BOARDS = 8  # the runs spend their time waiting, so they overlap well
PATIENCE = 0.4
CHECKS = {"a": (11, None), "b": (12, "b(00): wrong"), "c": (13, None)}
FIGURES = {"a": 1234567, "b": 7654321, "c": 1111111}
KINDS = ["drop", "flip", "garble", "stall", "reset", "disconnect"]


def board():
    figures = {name: repr({"samples": [cycles], "stack": 999}) for name, cycles in FIGURES.items()}
    return scripted_board({name: repr(answer) for name, answer in CHECKS.items()}, figures)


def attempt(line, job):
    with line.port() as port:
        try:
            with connect(port, PATIENCE) as device:
                if job == "selftest":
                    return selftest.run(device, timeout=PATIENCE * 2)
                return bench.run(device, bench.Settings(timeout=PATIENCE * 2))
        except MicrosecpError as error:
            assert port in str(error)
            return None


def judge(run, job):
    """Checks a run against the truth, and says how far it got."""
    if run is None:
        return "not started"
    assert (run.board, run.clock_hz, run.firmware) == ("scripted", 160_000_000, "ab" * 32)
    if job == "selftest":
        assert not run.passed
        got, truth = [(case.name, (case.checks, case.failure)) for case in run.cases], CHECKS
    else:
        assert not run.failures and all(result.stack == 999 for result in run.results)
        got, truth = [(result.name, result.cycles) for result in run.results], FIGURES
    assert got == list(truth.items())[: len(got)]
    assert (run.error is None) == (len(got) == len(truth))
    return "complete" if run.error is None else "partial"


def run_seeds(seeds):
    outcomes = []
    with board() as served:
        clean = FaultyLine(served, {})
        attempt(clean, "selftest")
        for seed in seeds:
            chance = random.Random(seed)
            kinds = [*chance.choices(KINDS[:4], k=chance.randrange(3)), KINDS[seed % len(KINDS)]]
            faults = dict(zip(chance.sample(range(clean.position), len(kinds)), kinds, strict=True))
            line = FaultyLine(served, faults, chance, stall=chance.uniform(0, 3 * PATIENCE))
            job = chance.choice(["selftest", "bench"])
            try:
                outcomes.append((line.struck, judge(attempt(line, job), job)))
            except BaseException as error:
                error.add_note(f"seed {seed}: {job} with {faults}")
                raise
    return outcomes


def test_seeded_faults_never_give_a_hang_a_traceback_or_a_wrong_result():
    with ThreadPoolExecutor(BOARDS) as pool:
        shares = pool.map(run_seeds, [range(first, RUNS, BOARDS) for first in range(BOARDS)])
        outcomes = [outcome for share in shares for outcome in share]
    struck = Counter(fault for faults, _ in outcomes for fault in faults)
    recoverable = Counter(end for faults, end in outcomes if not {"reset", "disconnect"} & set(faults))
    print(struck, recoverable, Counter(end for _, end in outcomes))
    assert len(outcomes) == RUNS and all(struck[kind] >= 20 for kind in KINDS)
    assert recoverable["complete"] > recoverable.total() / 2


@pytest.mark.parametrize("direction", ["request", "reply"])
def test_a_change_that_still_parses_is_caught(direction):
    """Such a change is what only the checksum can see, and random faults seldom make one."""
    old, new = (b"40+2", b"40+3") if direction == "request" else (b"(1, 42)", b"(1, 43)")

    class Line(FaultyLine):
        def spoil(self, data):
            self.pending += data
            # Holds back what may be the start of the text to change.
            keep = next((n for n in range(len(old) - 1, 0, -1) if self.pending.endswith(old[:n])), 0)
            if not self.struck and old in self.pending:
                self.struck.append(old)
                self.pending, keep = self.pending.replace(old, new), 0
            cut = len(self.pending) - keep
            data, self.pending = self.pending[:cut], self.pending[cut:]
            return data

    with board() as served:
        line = Line(served, {})
        line.pending = b""
        with line.port() as port, connect(port) as device:
            assert device.call("40+2") == 42
            assert line.struck and device.retries == 1
