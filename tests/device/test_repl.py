"""What a user does at the prompt. `pytest tests/device` emulates a board; add `--port PORT` for a real one."""

import hashlib

import coincurve
import pytest

SECRET = bytes(range(1, 33))
DIGEST = hashlib.sha256(b"device test").digest()
KEY = coincurve.PrivateKey(SECRET)


def enter(dut, line):
    """What the board prints between a line's echo and the next prompt."""
    dut.write(line + "\r")
    dut.expect_exact(line + "\r\n")
    return dut.expect(r"(?s)(.*?)>>> ")[1].decode().strip()


def show(dut, expression):
    return bytes.fromhex(enter(dut, f"print(''.join('%02x' % b for b in {expression}))"))


@pytest.fixture
def signer(dut):
    enter(dut, "from microsecp import PrivateKey, PublicKey")
    enter(dut, "key = PrivateKey(bytes(range(1, 33)))")
    enter(dut, f"digest = {DIGEST!r}")
    return dut


def test_signatures_are_those_of_libsecp256k1(signer):
    assert show(signer, "key.sign_recoverable(digest)") == KEY.sign_recoverable(DIGEST, hasher=None)
    assert show(signer, "key.sign_schnorr(digest, bytes(32))") == KEY.sign_schnorr(DIGEST, bytes(32))


def test_a_signature_verifies_for_its_digest_alone(signer):
    enter(signer, "pub, sig = key.public_key(), key.sign_ecdsa(digest)")
    assert enter(signer, "pub.verify_ecdsa(sig, digest), pub.verify_ecdsa(sig, bytes(32))") == "(True, False)"


def test_a_bad_argument_leaves_the_prompt_alive(signer):
    assert "ValueError" in enter(signer, "key.sign_ecdsa(b'short')")
    assert show(signer, "key.public_key().to_bytes()") == KEY.public_key.format()


def test_ctrl_c_stops_a_signing_loop(signer):
    signer.write("exec('while 1: key.sign_ecdsa(digest); print(6 * 7)')\r")
    signer.expect_exact("42\r\n")
    signer.serial.proc.write(b"\x03")
    signer.expect_exact("KeyboardInterrupt")


def test_each_test_starts_with_a_clean_board(dut):
    assert "NameError" in enter(dut, "key")
