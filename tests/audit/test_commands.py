"""`microsecp audit` and `microsecp profile`, as a user calls them."""

import subprocess
from pathlib import Path

import pytest

from microsecp_host import bench
from microsecp_host.build import Options, build_image, core_sources, toolchain
from microsecp_host.build.bare import libc_flags
from microsecp_host.cli import main
from microsecp_host.profile import flash_working_sets, profile
from support.tools import require_target

USERMOD = Path(__file__).parents[2] / "usermod"


def test_audit_passes_and_lists_what_becomes_public(capsys):
    assert main(["audit", "--board", "ESP32C6", "--only", "pubkey_create", "--public"]) == 0
    output = capsys.readouterr().out
    assert "pubkey_create makes 64 bytes public in" in output
    assert "1 passed, 0 failed" in output


def test_audit_of_an_image_file(capsys):
    assert main(["audit", "--elf", str(build_image("stm32f103ze").elf), "--only", "key_parse"]) == 0
    assert "1 passed, 0 failed" in capsys.readouterr().out


def test_audit_finds_a_leak_in_the_users_own_objects(tmp_path, capsys):
    # This compiler has a header of its own that turns the masks back into branches.
    leaky = tmp_path / "leaky.h"
    leaky.write_text(
        '#ifndef __ASSEMBLER__\n#include "core/ct.h"\n'
        '#define msecp_mask_from_bit(bit) ((bit) ? ({ __asm__ volatile("nop"); ~0U; }) : 0U)\n#endif\n'
    )
    flags = ["-O1", "-g", "-ffunction-sections", "-DMSECP_SMALL=1", f"-I{USERMOD}", *libc_flags(), "-include", leaky]
    subprocess.run([*toolchain.find("rv32").compile, *flags, "-c", *core_sources()], cwd=tmp_path, check=True)
    objects = [str(path) for path in tmp_path.glob("*.o")]
    assert main(["audit", "--profile", "small", "--only", "ecdsa_sign", "--elf", *objects]) == 1
    assert "FAILED ecdsa_sign: branch: a branch depends on the secret in" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["audit", "--elf", __file__], "is not an ELF file"),
        (["audit", "--elf", "/no/such.elf"], "No such file"),
        (["audit", "--only", "sing"], "matches none of"),
        (["audit", "--board", "z80"], "unknown board"),
        (["profile", "sing", "--board", "rv32"], "ecdsa_sign"),
    ],
)
def test_bad_input_is_named(arguments, message, capsys):
    assert main(arguments) == 2
    assert message in capsys.readouterr().err


def test_image_without_the_module_or_for_another_core_is_refused(capsys):
    assert main(["audit", "--elf", str(build_image("rv32", Options(usermod=False)).elf)]) == 2
    assert "microsecp" in capsys.readouterr().err
    assert main(["audit", "--board", "stm32f103ze", "--elf", str(build_image("rv32").elf)]) == 2
    assert "same core" in capsys.readouterr().err


@pytest.mark.targets("stm32f103ze", "rv32", "lx7")
def test_profile_adds_up_to_the_benchmark(board, target):
    (timed,) = bench.run(board, bench.Settings(["ecdh"], count=1)).results
    found = profile(build_image(target), ["ecdh"])["ecdh"]
    assert found.cycles == pytest.approx(timed.cycles, rel=0.01)
    assert "mul" in found.functions[0].name
    assert found.functions[0].calls > 100
    assert 0 < found.repeated <= found.touched


def test_profile_command_shows_functions_and_tables(capsys):
    assert main(["profile", "pubkey_create", "--board", "emu:rv32", "--top", "3"]) == 0
    output = capsys.readouterr().out
    assert "modelled cycles" in output
    assert "msecp_comb_table" in output


@pytest.mark.parametrize("core", ["rv32", "lx7"])
def test_esp32_builds_reread_under_16_kb_of_flash(core):
    require_target(core)
    curve = ["pubkey_create", "ecdsa_sign", "schnorr_sign", "ecdh", "ecdsa_verify", "schnorr_verify", "ecdsa_recover"]
    sizes = flash_working_sets(core, curve)
    assert all(0 < size < 16 * 1024 for size in sizes.values()), sizes
