"""The stm32f103ze image under Renode, which shares no code with our emulator."""

import shutil
import subprocess
import time
from pathlib import Path

import pytest

from microsecp_host.build import build_image
from microsecp_host.device import connect
from support.tools import require_tool

SCRIPT = """
mach create
machine LoadPlatformDescription @{folder}/stm32f103ze.repl
sysbus LoadBinary @{folder}/flash.bin 0x08000000
cpu VectorTableOffset 0x08000000
cpu PerformanceInMips 72
emulation SetGlobalQuantum "0.001"
emulation SetGlobalAdvanceImmediately true
emulation CreateUartPtyTerminal "line" "{folder}/line"
connector Connect usart1 line
logLevel 2
start
"""


@pytest.fixture(scope="module")
def renode(tmp_path_factory):
    program = require_tool("renode", "renode-cli, on conda-forge")
    folder = tmp_path_factory.mktemp("renode")
    (folder / "flash.bin").write_bytes(build_image("stm32f103ze").path.read_bytes().ljust(512 * 1024, b"\xff"))
    shutil.copy(Path(__file__).with_name("stm32f103ze.repl"), folder)
    (folder / "boot.resc").write_text(SCRIPT.format(folder=folder))
    command = [program, "--disable-gui", "--console", "--plain", "--config", folder / "config", folder / "boot.resc"]
    log = folder / "log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output, stderr=output, cwd=folder) as process,
    ):
        try:
            deadline = time.monotonic() + 180
            while not (folder / "line").exists():
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            with connect(str(folder / "line"), patience=60) as device:
                yield device
        finally:
            process.kill()
    assert "non existing peripheral" not in log.read_text()


def test_the_self_test_passes(renode):
    output = renode.exec("import microsecp\nprint(microsecp.selftest())", timeout=600)
    assert "curve" in output
    assert output.split()[-1] == "True", output


def test_it_runs_the_image_that_was_built(renode):
    info = renode.eval("__import__('microsecp').info()")
    assert (info["firmware"], info["clock_hz"]) == (build_image("stm32f103ze").sha256, 72_000_000)


def test_systick_agrees_with_the_cycle_counter(renode):
    renode.exec(
        "import time\n"
        "us, cycles = time.ticks_us(), time.ticks_cpu()\n"
        "for _ in range(20000): pass\n"
        "us, cycles = time.ticks_diff(time.ticks_us(), us), time.ticks_diff(time.ticks_cpu(), cycles)"
    )
    assert renode.eval("us") > 30_000
    assert renode.eval("cycles") / renode.eval("us") == pytest.approx(72, rel=0.05)


def test_files_outlast_a_soft_reset(renode):
    renode.exec("with open('kept', 'w') as f: f.write('x' * 3000)")
    renode.reset()
    assert renode.eval("len(open('kept').read())") == 3000
