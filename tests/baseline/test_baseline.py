"""No operation's modelled count may rise more than 1% over the committed one. `make baseline` records new counts."""

import pytest

from microsecp_host import bench, boards, results
from microsecp_host.device import connect
from microsecp_host.report import baseline, table
from support.baseline import FOLDER, GATE
from support.tools import require_target

TOLERANCE = 1


@pytest.mark.parametrize("target", boards.EMULATED)
def test_no_operation_is_slower(target):
    require_target(target)
    # A board of its own, since blinding that another test turned on outlives a soft reset.
    with connect(f"emu:{target}") as board:
        run = bench.run(board, GATE)
    assert (run.error, run.failures) == (None, [])
    changes = baseline.compare({target: run}, results.load(FOLDER / f"{target}.json"), TOLERANCE)
    assert not any(change.regressed for change in changes), table.to_text(baseline.table(changes, TOLERANCE))
    unguarded = {result.name for result in run.results} - {change.operation for change in changes}
    assert not unguarded, "run `make baseline`"
