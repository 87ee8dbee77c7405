"""Bare LX7 programs: the counter, the added multiplies, and the stand-ins for libgcc."""

import random
import shutil
import subprocess

import pytest

from microsecp_host import paths
from microsecp_host.build import build_bare, sources
from microsecp_host.errors import MicrosecpError
from microsecp_host.lx7 import needs, qemu
from support.tools import require_target

MASK = 2**64 - 1


def build(tmp_path, body, optimisation="-O2"):
    require_target("lx7")
    source = tmp_path / "main.c"
    source.write_text(f'#include "emu/lx7/bare/linux.h"\nint main(void) {{ {body} return 0; }}')
    return build_bare(
        "lx7", [source], flags=(optimisation, f"-I{paths.source_root() / 'ports'}"), roots={"t": tmp_path}
    )


def test_spans_count_instructions(tmp_path):
    body = "".join(
        f'lx7_mark("{n} nops"); __asm__ volatile(".rept {n}\\n nop\\n .endr"); lx7_mark(0);' for n in (0, 700)
    )
    assert qemu.spans(build(tmp_path, body)) == {"0 nops": 0, "700 nops": 700}


def signed(value, bits=64):
    return (value ^ 1 << bits - 1) - (1 << bits - 1)


def truncated(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


OPERATIONS = {
    "(uint64_t)(uint32_t)a * (uint32_t)b": lambda a, b: (a % 2**32) * (b % 2**32),
    "(int64_t)(int32_t)a * (int32_t)b": lambda a, b: signed(a % 2**32, 32) * signed(b % 2**32, 32),
    "a << (b & 63)": lambda a, b: a << b % 64,
    "a >> (b & 63)": lambda a, b: a >> b % 64,
    "(int64_t)a >> (b & 63)": lambda a, b: signed(a) >> b % 64,
    "a / b": lambda a, b: a // b,
    "a % b": lambda a, b: a % b,
    "(int64_t)a / (int64_t)b": lambda a, b: truncated(signed(a), signed(b)),
    "(int64_t)a % (int64_t)b": lambda a, b: signed(a) - truncated(signed(a), signed(b)) * signed(b),
    "__builtin_bswap64(a)": lambda a, _: int.from_bytes(a.to_bytes(8), "little"),
    "__builtin_popcount(a)": lambda a, _: (a % 2**32).bit_count(),
    "__builtin_clzll(b)": lambda _, b: 64 - b.bit_length(),
    "__builtin_ctzll(b)": lambda _, b: (b & -b).bit_length() - 1,
}


def test_wide_arithmetic_agrees_with_python(tmp_path):
    body = f"""uint64_t in[2];
        while (lx7_read(0, in, sizeof in) == sizeof in) {{
            uint64_t a = in[0], b = in[1], out[] = {{{", ".join(OPERATIONS)}}};
            lx7_write(1, out, sizeof out);
        }}"""
    rng = random.Random(7)
    values = [1, 31, 32, 33, 64, 2**32, 2**63 + 1, MASK, *(rng.getrandbits(bits) | 1 for bits in range(8, 65, 4))]
    pairs = [(a, b) for a in values for b in values]
    (tmp_path / "in").write_bytes(b"".join(n.to_bytes(8, "little") for pair in pairs for n in pair))
    with (tmp_path / "in").open("rb") as file:
        output = subprocess.check_output(qemu.command(build(tmp_path, body, "-Os")), stdin=file)
    assert list(memoryview(output).cast("Q")) == [f(a, b) & MASK for a, b in pairs for f in OPERATIONS.values()]


def test_another_system_is_told_what_it_needs(monkeypatch, tmp_path):
    monkeypatch.setattr(sources, "DEBIAN_KEYRING", str(tmp_path / "absent"))
    with pytest.raises(MicrosecpError, match=r"no Debian mirror.*apt-get install .*meson"):
        needs.require("the LX7 emulator", qemu.SYSTEM_PACKAGES)


def test_only_missing_packages_are_named(monkeypatch):
    require_target("lx7")
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name: None if name == "meson" else which(name))
    with pytest.raises(MicrosecpError, match=r"apt-get install meson$"):
        needs.require("the LX7 emulator", qemu.SYSTEM_PACKAGES)
