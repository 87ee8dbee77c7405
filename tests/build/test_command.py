"""`microsecp build`."""

import hashlib
import json
from pathlib import Path

import pytest

from microsecp_host import cli
from microsecp_host.build import Options, build_image, toolchain
from support import stepped
from support.tools import require_tool


def test_it_prints_the_path_size_and_hash(tmp_path, capsys):
    output = tmp_path / "my image.bin"
    assert cli.main(["build", "STM32F103CB", "--output", str(output)]) == 0
    data, printed = output.read_bytes(), capsys.readouterr().out
    assert data == build_image("stm32f103cb").path.read_bytes()
    for fact in (str(output), f"{len(data):,} bytes of 131,072", hashlib.sha256(data).hexdigest()):
        assert fact in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("stm32f4", "choose from stm32f103ze"),
        ("rv32 --micropython .", "is not a MicroPython tree"),
        ("rv32 --docker", "do not apply to rv32"),
        ("esp32c6 --compiler gcc", "do not apply to esp32c6"),
        ("rv32 -o no/such/folder.bin", "there is no folder"),
        ("rv32 -o -", "needs a file"),
        ("stm32f103ze --compiler gcc", "the package gcc-arm-none-eabi"),
    ],
)
def test_what_cannot_be_built_is_refused(arguments, message, tmp_path, monkeypatch, capsys):
    build_image("stm32f103ze")  # so that the sources are there before the PATH goes
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    toolchain.find.cache_clear()
    assert cli.main(["build", *arguments.split()]) == 2
    assert message in capsys.readouterr().err


def test_an_image_that_is_too_large_says_by_how_much(tmp_path):
    ballast = tmp_path / "ballast.c"
    ballast.write_text('__attribute__((used, section(".marker"))) const char ballast[500000] = {1};')
    with pytest.raises(toolchain.BuildError, match=r"stm32f103ze is [\d,]+ bytes too large for its flash"):
        build_image("stm32f103ze", Options(extra_sources=(ballast,)))


def test_compile_commands_list_the_port_and_the_usermod(tmp_path):
    build_image("stm32f103ze", Options(compile_commands=tmp_path / "commands.json"))
    entries = {Path(entry["file"]).name: entry for entry in json.loads((tmp_path / "commands.json").read_text())}
    assert "-O2" in entries["ecdsa.c"]["arguments"]
    assert entries["clock.c"]["arguments"][0] == "clang"


def test_gcc_builds_the_smallest_image_too():
    require_tool("arm-none-eabi-gcc", "gcc-arm-none-eabi")
    image = build_image("stm32f103cb", Options(compiler="gcc"))
    board = stepped.boot("stm32f103cb", image.path.read_bytes())
    assert stepped.run(board, "import microsecp; print(microsecp.selftest())").split()[-1] == "True"
    assert stepped.evaluate(board, "microsecp.info()['compiler']").lower().startswith("gcc")
