"""The .mpy packer, against MicroPython's own reader, and its refusal of code that cannot be moved."""

import shutil
import sys

import pytest

from microsecp_host import paths
from microsecp_host.build import cache, sources
from microsecp_host.errors import MicrosecpError
from microsecp_host.native import architectures, modules

RV32 = architectures.get("rv32imc")


def test_upstreams_tool_reads_the_file():
    module = modules.build_module(modules.CURVE, RV32)
    dump = cache.run([sys.executable, "-B", sources.micropython() / "tools/mpy-tool.py", "-d", module.path])
    assert "source_file: _microsecp.mpy" in dump
    assert "sign_ecdsa" in dump
    assert "pbkdf2" not in dump  # the other module's names are left out


@pytest.mark.parametrize(
    ("variable", "message"), [("static volatile int count", "cannot be moved"), ("int count = 5", "must start as zero")]
)
def test_variables_that_the_loader_cannot_place_are_refused(tmp_path, variable, message):
    usermod = shutil.copytree(paths.source_root() / "usermod", tmp_path / "usermod")
    source = usermod / "binding/platform_native.c"
    start = "void msecp_platform_start(void) {"
    source.write_text(source.read_text().replace(start, f"{variable};\n{start} count++;"))
    with pytest.raises(MicrosecpError, match=message):
        modules.build_module(modules.CURVE, RV32, usermod_dir=usermod)
