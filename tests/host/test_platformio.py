"""`pio run` and its upload, with no network: PlatformIO dials out to see whether it is online."""

import configparser
import json
import os
import shutil
import subprocess
import sys

import pytest

from microsecp_host import boards, emulator, paths
from support.tools import require_tool

ROOT = paths.source_root()
SCONS = {"name": "tool-scons", "version": "4.41101.0"}


@pytest.fixture
def pio(tmp_path):
    offline = [require_tool("unshare", "util-linux"), "--net", *(["--map-root-user"] if os.geteuid() else [])]
    if subprocess.run([*offline, "true"]).returncode:
        pytest.skip("this user may not make a network namespace")

    # PyPI's SCons stands in for the package that PlatformIO would download.
    scons = tmp_path / "core" / "packages" / "tool-scons"
    scons.mkdir(parents=True)
    (scons / "scons.py").write_text("import SCons.Script\nSCons.Script.main()\n")
    (scons / "package.json").write_text(json.dumps(SCONS))
    spec = {"owner": "platformio", "id": 0, "name": SCONS["name"], "requirements": None, "uri": None}
    (scons / ".piopm").write_text(json.dumps({"type": "tool", **SCONS, "spec": spec}))

    project = tmp_path / "my project"
    shutil.copytree(ROOT / "ports" / "platformio", project / "ports" / "platformio")
    shutil.copy(ROOT / "platformio.ini", project)
    command = project / ".venv" / "bin" / "microsecp"
    command.parent.mkdir(parents=True)
    command.write_text(f'#!/bin/sh\nPYTHONPATH="{ROOT / "host"}" exec "{sys.executable}" -m microsecp_host "$@"\n')
    command.chmod(0o755)
    settings = {"PLATFORMIO_CORE_DIR": str(tmp_path / "core"), "PLATFORMIO_SETTING_ENABLE_TELEMETRY": "no"}

    def run(*arguments):
        command = [*offline, sys.executable, "-m", "platformio", "run", *arguments]
        return subprocess.run(command, cwd=project, env=os.environ | settings, capture_output=True, text=True)

    run.project = project
    return run


def test_every_board_has_an_environment():
    ini = configparser.ConfigParser()
    ini.read(ROOT / "platformio.ini")
    real = [f"env:{board.name}" for board in boards.BOARDS.values() if board.family != "emu"]
    assert [section for section in ini.sections() if section.startswith("env:")] == real


def test_build_and_upload(pio):
    with emulator.serve("stm32f103ze", blank=True) as chip:
        built = pio("-e", "stm32f103ze")
        assert built.returncode == 0, built.stdout + built.stderr
        assert (pio.project / ".pio/build/stm32f103ze/firmware.bin").read_bytes() == chip.image.path.read_bytes()
        uploaded = pio("-e", "stm32f103ze", "-t", "upload", "--upload-port", chip.port)
        assert uploaded.returncode == 0, uploaded.stdout + uploaded.stderr
        assert f"with firmware {chip.image.sha256}" in uploaded.stdout
    failed = pio("-e", "stm32f103ze", "-t", "upload", "--upload-port", str(pio.project / "missing"))
    assert failed.returncode == 1 and "no such port" in failed.stderr
