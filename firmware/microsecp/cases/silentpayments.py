"""A silent payment from one P2WPKH input."""

from _microsecp_hashes import hash160

from microsecp import PrivateKey
from microsecp import silentpayments as sp
from microsecp.cases import protocol_answers as known
from microsecp.cases.answers import DIGEST, SECRET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEY = PrivateKey(SECRET)
_OUTPUTS = [known.SILENT_LABELLED, DIGEST, known.SILENT_OUTPUT]


def _inputs(vout: int) -> "list[sp.Input]":
    public = _KEY.public_key().to_bytes()
    return [sp.Input(DIGEST.hex(), vout, b"\x00\x14" + hash160(public), b"", [public], _KEY)]


def _summary(payments: "list[sp.Payment]") -> "Any":
    return [(payment.index, payment.label, payment.private_key(_KEY).public_key().xonly()) for payment in payments]


def _summary_of_stream(found: "list[tuple[int, sp.Payment]]") -> "Any":
    return _summary([payment for _, payment in found])


def checks() -> "Any":
    receiver = sp.Receiver(PrivateKey(DIGEST), _KEY.public_key())
    addresses = [receiver.address(), receiver.address(7)]
    yield "silent send", sp.send, (_inputs(0), addresses), [known.SILENT_OUTPUT, known.SILENT_LABELLED]
    found = [(2, None, known.SILENT_OUTPUT), (0, 7, known.SILENT_LABELLED)]
    yield "silent scan", lambda vout: _summary(receiver.scan(_inputs(vout), _OUTPUTS)), (0,), found
    yield "silent scan", receiver.scan, (_inputs(1), _OUTPUTS), []


def benchmarks() -> "Any":
    receiver = sp.Receiver(PrivateKey(DIGEST), _KEY.public_key())
    pool = [_inputs(vout) for vout in range(3)]
    address, outputs = receiver.address(), [DIGEST, known.SILENT_OUTPUT]
    found = [(1, None, known.SILENT_OUTPUT)]
    yield "silent_send", sp.send, [(inputs, [address]) for inputs in pool], [known.SILENT_OUTPUT], None
    # As in a real scan, the timed transactions mostly pay somebody else.
    yield "silent_scan", receiver.scan, [(inputs, outputs) for inputs in pool], found, _summary

    points = [sp.tweak_point(inputs) for inputs in pool]
    tweaks = [([(point.to_bytes(), outputs)],) for point in points if point]
    yield "silent_scan_tweak", lambda block: list(receiver.scan_tweaks(block)), tweaks, found, _summary_of_stream
