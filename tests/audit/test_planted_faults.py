"""Each of the audit's checks fails on a planted fault, on every core, and names the place."""

import functools
from pathlib import Path

import pytest

from microsecp_host.audit import Case, audit
from microsecp_host.audit.case import GROUP_ORDER
from microsecp_host.audit.cases.keys import DIGEST, ecdsa_secrets
from microsecp_host.build import Options, build_image
from support.tools import require_target

SOURCE = Path(__file__).with_name("planted.c")
IN_C = ("branch", "rare_branch", "declassified", "index", "skipped_load", "long_multiply", "divide", "deep")
IMPORT = "import _planted"


def inverse(secret, _):
    return {"inverse": pow(int.from_bytes(secret, "big"), -1, GROUP_ORDER)}


CASES = [
    *(Case(name, setup=IMPORT, run=f"_planted.{name}(secret)") for name in (*IN_C, "unwiped_limbs", "unwiped_square")),
    Case("unwiped_sign", setup=IMPORT, run=f"result = _planted.unwiped_sign(secret, {DIGEST})", derive=ecdsa_secrets),
    Case("unwiped_inverse", setup=IMPORT, run="_planted.unwiped_inverse(secret)", derive=inverse),
    Case("unwiped_key", run="PrivateKey(secret)"),
    Case("freed_copy", run="copy = bytes(secret); del copy"),
    Case("python_branch", run="for byte in secret:\n if byte & 1: len(secret)"),
    Case("raises", run="PrivateKey(b'')"),
    Case("absent", setup="import no_such_module", run="pass"),
    Case("sound", setup="key = PrivateKey(secret)", run="key.public_key()", secrets=("key",)),
]

every_core = pytest.mark.parametrize("name", ["stm32f103ze", "rv32", "lx7"])


@functools.cache
def verdicts(name):
    require_target(name)
    image = build_image(name, Options(extra_sources=(SOURCE,)))
    return {verdict.name: verdict for verdict in audit(image.elf, name, CASES, secrets=("a random secret", "0"))}


def finding(name, case, check):
    (found,) = (finding for finding in verdicts(name)[case].findings if finding.check == check)
    return found.detail


def line_of(fault):
    (number,) = (n for n, line in enumerate(SOURCE.read_text().splitlines(), 1) if line.endswith(f"FAULT: {fault}"))
    return f"planted.c:{number})"


@every_core
def test_sound_code_passes_after_all_the_faults(name):
    assert verdicts(name)["sound"].findings == []
    assert 1000 < verdicts(name)["sound"].stack <= 3072


@every_core
def test_declassified_value_may_steer_anything(name):
    verdict = verdicts(name)["declassified"]
    assert verdict.findings == []
    assert [size for _, size in verdict.public] == [4]


@every_core
def test_secret_branch(name):
    assert f"in branch_on ({line_of('branch')}" in finding(name, "branch", "branch")


@every_core
def test_branch_that_only_an_extreme_secret_takes(name):
    assert finding(name, "rare_branch", "branch").endswith("with 0")


@every_core
def test_secret_branch_in_python(name):
    assert verdicts(name)["python_branch"].findings[-1].check in ("branch", "address")


def test_conditional_load_on_the_m3():
    assert line_of("skipped_load") in finding("stm32f103ze", "skipped_load", "branch")


@every_core
def test_secret_table_index(name):
    assert f"in planted_index_run ({line_of('index')}" in finding(name, "index", "address")


@every_core
def test_long_multiply_fails_on_the_m3_alone(name):
    if name == "stm32f103ze":
        assert line_of("long_multiply") in finding(name, "long_multiply", "latency")
    else:
        assert verdicts(name)["long_multiply"].findings == []


@pytest.mark.parametrize("name", ["stm32f103ze", "rv32"])  # QEMU does not show operands
def test_secret_divide(name):
    assert line_of("divide") in finding(name, "divide", "latency")


@every_core
def test_missing_wipe_after_signing(name):
    detail = finding(name, "unwiped_sign", "stack residue")
    assert "secret as little-endian words" in detail
    assert "nonce as" in detail


@every_core
def test_missing_wipe_of_limbs(name):
    assert "secret as shifted 26-bit limbs" in finding(name, "unwiped_limbs", "stack residue")
    assert "inverse as shifted 28-bit limbs" in finding(name, "unwiped_inverse", "stack residue")


@every_core
def test_missing_wipe_of_a_value_that_no_case_names(name):
    assert "depend on the secret" in finding(name, "unwiped_square", "stack residue")


@every_core
def test_secret_left_on_the_heap(name):
    assert "secret as little-endian words" in finding(name, "unwiped_key", "heap residue")
    assert "secret as bytes" in finding(name, "freed_copy", "heap residue")


@every_core
def test_too_much_stack(name):
    assert "the limit is 3072" in finding(name, "deep", "stack depth")


@every_core
def test_case_that_raises_fails_and_one_that_is_absent_says_so(name):
    assert "ValueError" in finding(name, "raises", "exception")
    assert not verdicts(name)["absent"].present
