"""The usermod in someone else's build: MicroPython's own Makefile, with no manifest and the fewest features."""

import subprocess

import coincurve
import pytest

from microsecp_host import paths
from microsecp_host.build import sources
from support.tools import require_tool


def make(build, *settings, modules="usermod"):
    require_tool("gcc")
    port = sources.micropython(None) / "ports" / "unix"
    common = [f"BUILD={build}", f"USER_C_MODULES={paths.source_root() / modules}", "VARIANT=minimal"]
    made = subprocess.run(["make", "-C", port, "PYTHON=python3 -B", *common, *settings], capture_output=True, text=True)
    assert made.returncode == 0, made.stderr[-3000:]
    return made.stdout


@pytest.mark.parametrize(
    ("modules", "settings", "core_level"),
    [("usermod", [], "-O2"), ("", ["MSECP_CORE_OPT=-O3"], "-O3"), ("usermod", ["MSECP_PROFILE=small"], "-Os")],
)
def test_the_usermod_sets_its_own_optimisation(tmp_path, modules, settings, core_level):
    commands = make(tmp_path, "--dry-run", "COPT=-O1", *settings, modules=modules).splitlines()

    def level(name):
        [command] = [line for line in commands if " -c " in line and f"/{name}.o " in line]
        return [flag for flag in command.split() if flag.startswith("-O")][-1]

    assert (level("core/ecdsa"), level("binding/call"), level("py/obj")) == (core_level, "-Os", "-O1")


def test_user_c_modules_alone_gives_a_working_module(tmp_path):
    make(tmp_path, "MSECP_PROFILE=small", "CFLAGS_EXTRA=-g0")
    script = tmp_path / "sign.py"
    script.write_text("import microsecp\nprint(list(microsecp.PrivateKey(b'k' * 32).sign_recoverable(b'd' * 32)))")
    output = subprocess.run([tmp_path / "micropython", script], capture_output=True, text=True, check=True).stdout
    assert output.strip() == str(list(coincurve.PrivateKey(b"k" * 32).sign_recoverable(b"d" * 32, hasher=None)))
