"""The peer is built at its best, and reproduces the figures that the speed-ups were planned against."""

import pytest

from microsecp_host import peer
from microsecp_host.errors import MicrosecpError
from support.tools import require_target, require_tool

# libsecp256k1 0.5.0 under GCC 12 (13 for the LX7), measured separately on one input: m3, rv32, lx7.
REFERENCE = {
    "field_mul": (1_261, 1_130, 1_353),
    "field_sqr": (859, 741, 881),
    "pubkey_create": (881_923, 738_436, 900_757),
    "ecdsa_sign": (996_957, 874_342, 1_033_274),
    "schnorr_sign": (899_702, 762_461, 922_694),
    "ecdh": (2_156_534, 1_860_950, 2_374_319),
    "ecdsa_verify": (2_061_098, 1_833_002, 2_170_847),
    "schnorr_verify": (2_048_790, 1_825_815, 2_159_476),
    "ecdsa_recover": (2_349_410, 2_086_617, 2_470_816),
}
CORES = ("m3", "rv32", "lx7")
CROSS_GCC = {"m3": "arm-none-eabi-gcc", "rv32": "riscv64-unknown-elf-gcc"}


@pytest.mark.parametrize("core", CORES)
def test_reproduces_the_reference_within_three_percent(core):
    require_target(core) if core == "lx7" else require_tool(CROSS_GCC[core])
    result = peer.measure(core)
    if not result.compiler.startswith("gcc 13." if core == "lx7" else "gcc 12."):
        pytest.skip(f"the reference figures are not those of {result.compiler}")
    expected = {name: figures[CORES.index(core)] for name, figures in REFERENCE.items()}
    assert {name: result.cycles[name] for name in expected} == pytest.approx(expected, rel=0.03)
    assert result.version == "0.5.0"


def test_build_of_a_given_size_uses_its_room(monkeypatch):
    require_tool(CROSS_GCC["m3"])
    monkeypatch.setattr(peer, "OPTIMISATIONS", ("-Os",))  # the others do not fit, and take long to show it
    result = peer.measure("m3", size=36 * 1024)
    assert 33 * 1024 < result.size <= 36 * 1024
    assert result.cycles["ecdsa_sign"] > REFERENCE["ecdsa_sign"][0]


def test_folder_that_is_no_libsecp256k1_is_refused(tmp_path):
    with pytest.raises(MicrosecpError, match="not a tree of libsecp256k1"):
        peer.measure("m3", source=tmp_path)
