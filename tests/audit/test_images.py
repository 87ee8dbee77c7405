"""Every core, profile, compiler and optimisation level passes the audit."""

from itertools import product

import pytest

from microsecp_host import boards
from microsecp_host.audit import audit
from microsecp_host.audit.case import all_cases
from microsecp_host.audit.checks import SECRETS
from microsecp_host.build import Options, build_image
from microsecp_host.native import modules
from microsecp_host.native.architectures import ARCHITECTURES
from support.tools import require_target, require_tool

CROSS_GCC = {"stm32f103ze": "arm-none-eabi-gcc", "rv32": "riscv64-unknown-elf-gcc"}
VARIANTS = [
    (name, compiler, profile, level)
    for name, compiler, profile, level in product(
        (*CROSS_GCC, "lx7"), ("zig", "gcc"), ("fast", "small"), ("-O2", "-Os")
    )
    if (name, compiler) != ("lx7", "zig")  # zig has no Xtensa back end
]


def assert_passes(image, secrets):
    verdicts = audit(image.elf, image.board.name, secrets=secrets)
    assert [(verdict.name, finding) for verdict in verdicts for finding in verdict.findings] == []
    present = {verdict.name for verdict in verdicts if verdict.present}
    assert present >= {"pubkey_create", "ecdsa_sign", "schnorr_sign", "ecdh", "scalar_inverse", "point_mul"}
    assert image.profile == "small" or len(present) == len(verdicts)


@pytest.mark.parametrize("name", boards.EMULATED)
def test_default_image_on_every_secret(name):
    require_target(name)
    assert_passes(build_image(name), tuple(SECRETS))


@pytest.mark.parametrize(("name", "compiler", "profile", "level"), VARIANTS)
def test_variant(name, compiler, profile, level):
    require_target(name)
    if compiler == "gcc" and name in CROSS_GCC:
        require_tool(CROSS_GCC[name])
    image = build_image(name, Options(usermod_compiler=compiler, profile=profile, optimisation=level))
    # The source's own leaks show in the default images. A compiler's show on any other secret, or else on zero.
    assert_passes(image, ("a random secret", "0"))


def test_xtensa_without_saltu_leaks_nothing_but_needs_more_stack():
    require_target("lx7")
    image = build_image("lx7", Options(defines=("MSECP_XTENSA_HAS_SALTU=0",)))
    cases = [case for case in all_cases() if case.name in ("ecdsa_sign", "schnorr_sign", "ecdh", "point_mul")]
    verdicts = audit(image.elf, "lx7", cases, secrets=("a random secret", "0"))
    assert [[finding.check for finding in verdict.findings] for verdict in verdicts] == [["stack depth"]] * 4
    assert max(verdict.stack for verdict in verdicts) <= 6 * 1024


@pytest.mark.parametrize("name", [*CROSS_GCC, "lx7"])
def test_native_modules_own_objects_in_an_image(name):
    require_target(name)
    defines = tuple(define for define in modules.DEFINES[modules.CURVE] if "NATIVE" not in define)
    architecture = next(each for each in ARCHITECTURES.values() if each.core == boards.get(name).core)
    objects = modules.build_module(modules.CURVE, architecture).core_objects
    image = build_image(name, Options(profile="small", defines=defines, core_objects=objects))
    assert_passes(image, ("a random secret", "0"))
