"""The release workflow, which only GitHub can run."""

import re
import subprocess
from pathlib import Path

from microsecp_host import boards, paths
from support.tools import require_tool

WORKFLOW = Path(__file__).parents[2] / ".github/workflows/release.yml"


def test_actionlint_finds_nothing():
    done = subprocess.run([require_tool("actionlint", "actionlint on conda-forge"), WORKFLOW], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_every_board_and_variant_is_released():
    text = WORKFLOW.read_text()
    expected = set()
    for folder in (paths.source_root() / "ports/esp32/boards").iterdir():
        board = folder.name.replace("MICROSECP_", "ESP32").lower()
        expected |= {board, *(board + file.stem.removeprefix("mpconfigvariant") for file in folder.glob("*variant*"))}
    assert set(re.findall(r"name: (esp32[\w-]+),", text)) == {name.lower().replace("_", "-") for name in expected}
    stm32 = re.search(r"board: \[(.*)\]", text)[1].split(", ")
    assert stm32 == [name for name, board in boards.BOARDS.items() if board.family == "stm32"]
