"""The usermod in someone else's build: MicroPython's own Makefile, with no manifest and the fewest features."""

import subprocess

import coincurve

from microsecp_host import paths
from microsecp_host.build import sources
from support.tools import require_tool


def test_make_builds_it_from_user_c_modules_alone(tmp_path):
    require_tool("gcc")
    settings = [f"BUILD={tmp_path}", f"USER_C_MODULES={paths.source_root() / 'usermod'}", "VARIANT=minimal", "V=1"]
    settings.append("CFLAGS_EXTRA=-DMICROPY_PY_BUILTINS_BYTEARRAY=1 -g0")
    port = sources.micropython(None) / "ports" / "unix"
    made = subprocess.run(["make", "-C", port, "PYTHON=python3 -B", *settings], capture_output=True, text=True)
    assert made.returncode == 0, made.stderr[-3000:]

    def level(name):
        [command] = [line for line in made.stdout.splitlines() if " -c " in line and f"/{name}.o " in line]
        return [flag for flag in command.split() if flag.startswith("-O")][-1]

    assert (level("core/ecdsa"), level("binding/call"), level("py/obj")) == ("-O2", "-Os", "-Os")

    script = tmp_path / "sign.py"
    script.write_text("import microsecp\nprint(list(microsecp.PrivateKey(b'k' * 32).sign_recoverable(b'd' * 32)))")
    output = subprocess.run([tmp_path / "micropython", script], capture_output=True, text=True, check=True).stdout
    assert output.strip() == str(list(coincurve.PrivateKey(b"k" * 32).sign_recoverable(b"d" * 32, hasher=None)))
