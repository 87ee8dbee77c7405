"""The native module at work on stock MicroPython, on each architecture."""

import random

import coincurve
import pytest

from microsecp_host import selftest
from microsecp_host.errors import DeviceError
from microsecp_host.native import architectures, modules
from microsecp_host.native.install import PROTOCOLS_HEAP
from support.batch import assert_results
from support.tools import require_target

BOARDS = ("rv32-native", "lx7-native", "stm32f103ze-native")
RAM_LIMIT = 48 * 1024

pytestmark = pytest.mark.targets("unix-native", *BOARDS)

API = """
import _microsecp
# Only the native modules have to find each other at run time.
names = [name for name in dir(_microsecp) if not name.startswith("__") and name != "_link"]
api = {name: sorted(dir(getattr(_microsecp, name))) if name[0].isupper() else [] for name in names}
"""


def test_self_test(board, target):
    result = selftest.run(board)
    assert result.passed, (result.failures, result.error)
    assert result.native
    assert ("musig" in [case.name for case in result.cases]) == (target != "stm32f103ze-native")


@pytest.mark.targets("rv32-native")
def test_self_test_passes_in_the_least_heap_that_gets_the_protocols(board):
    board.exec(f"import gc; gc.collect(); ballast = bytearray(gc.mem_free() - {PROTOCOLS_HEAP})")
    assert board.exec("import microsecp; print(microsecp.selftest())", timeout=300).split()[-1] == "True"


@pytest.mark.targets("unix-native")
def test_unix_port_is_a_later_release_than_the_headers(board):
    assert board.eval("__import__('sys').implementation.version[:2]") >= (1, 29)


def test_api_is_that_of_the_built_in_module(board, micropython):
    def members(device):
        device.exec(API)
        # Only a built-in module can ask for a finaliser. The rest are MicroPython's own, and vary with its build.
        aside = {"__del__", "__class__", "__name__", "__bases__", "__dict__"}
        return {name: set(names) - aside for name, names in device.eval("api").items()}

    assert members(board) == members(micropython("unix"))


def test_signatures_are_those_of_libsecp256k1(board):
    rng, cases = random.Random(4), []
    for _ in range(6):
        secret, digest, aux = (rng.randbytes(32) for _ in range(3))
        key = coincurve.PrivateKey(secret)
        other = coincurve.PrivateKey(aux).public_key.format()
        expected = key.sign_recoverable(digest, hasher=None), key.sign_schnorr(digest, aux), key.ecdh(other), True
        cases.append((secret, digest, aux, other, expected))
    run = """
        import gc
        def run(secret, digest, aux, other):
            key = PrivateKey(secret)
            gc.collect()
            signature, bip340 = key.sign_recoverable(digest), key.sign_schnorr(digest, aux=aux)
            valid = PublicKey.recover(signature, digest).verify_schnorr(bip340, digest)
            return signature, bip340, key.ecdh(PublicKey(other)), valid
    """
    assert_results(board, run, cases)


def test_classes_outlive_their_module(board):
    board.exec("import gc, sys\nfrom _microsecp import PrivateKey\ndel sys.modules['_microsecp']\ngc.collect()")
    board.exec("for size in range(1, 600, 7): litter = [b'\\xff' * size for _ in range(20)]")
    secret = bytes(range(32))
    assert (
        board.eval(f"PrivateKey({secret!r}).public_key().to_bytes()")
        == coincurve.PrivateKey(secret).public_key.format()
    )


def test_import_loads_neither_hashes_nor_protocols(board):
    board.exec("import sys, microsecp")
    assert {name for name in board.eval("list(sys.modules)") if "microsecp" in name} == {
        "microsecp",
        "_microsecp",
        "_microsecp_board",
    }


def test_errors_name_the_argument(board):
    board.exec("from microsecp import *\nkey = PrivateKey(b'1' * 32)")
    for code, message in (("key.sign_ecdsa(b'short')", "ValueError: digest"), ("PublicKey('02')", "TypeError: data")):
        with pytest.raises(DeviceError, match=message):
            board.exec(code)


def test_too_little_stack_raises(board):
    board.exec(
        "from microsecp import *\nkey = PrivateKey(b'1' * 32)\n"
        "def dive():\n try: return dive()\n except RuntimeError: return key.sign_ecdsa(bytes(32))"
    )
    assert board.eval("dive()") == coincurve.PrivateKey(b"1" * 32).sign_recoverable(bytes(32), hasher=None)[:64]


def test_randomness_is_true_or_refused(board, target):
    board.exec("from microsecp import *")
    if target == "unix-native":
        assert board.eval("len({PrivateKey.generate().public_key().to_bytes() for _ in range(5)})") == 5
        assert board.eval("info()['blinded']")
    else:
        with pytest.raises(DeviceError, match="OSError: no true source"):
            board.exec("PrivateKey.generate()")


@pytest.mark.parametrize("name", ["rv32imc", "xtensawin", "armv7m"])
def test_curve_fits_in_48_kb(name):
    architecture = architectures.get(name)
    require_target(architecture.core)
    assert modules.build_module(modules.CURVE, architecture).memory <= RAM_LIMIT
