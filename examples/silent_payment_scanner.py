"""Scans for silent payments as a light client, and signs with the key of each one that it finds.

microsecp run examples/silent_payment_scanner.py --port emu:rv32
"""

from microsecp import PrivateKey, PublicKey, hashes
from microsecp import silentpayments as sp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

DONATIONS = 1  # a label


def demo_key(name: str) -> PrivateKey:
    """Anyone can compute these. A wallet derives m/352h/0h/0h/1h/0 to scan and m/352h/0h/0h/0h/0 to spend."""
    return PrivateKey(hashes.sha256(name.encode()))


def index_server(addresses: list[str]) -> Iterator[tuple[PublicKey, list[bytes]]]:
    """Pays each address, and yields what a server sends for the transaction: a tweak point and the taproot outputs."""
    with demo_key("payer") as key:
        script = b"\x51\x20" + key.public_key().xonly()
        for vout, address in enumerate(addresses):
            inputs = [sp.Input("ab" * 32, vout, script, key=key)]
            point = sp.tweak_point(inputs)
            assert point is not None
            yield point, sp.send(inputs, [address], "test")


with demo_key("scan") as scan_key, demo_key("spend") as spend_key:
    # Scanning needs only the public half of the spend key, so the secret half can stay on another device.
    receiver = sp.Receiver(scan_key, spend_key.public_key(), [DONATIONS], "test")
    print("address", receiver.address())

    stranger = sp.encode_address(demo_key("a").public_key(), demo_key("b").public_key(), "test")
    block = index_server([stranger, receiver.address(), stranger, stranger, receiver.address(DONATIONS)])

    for position, payment in receiver.scan_tweaks(block):
        with payment, payment.private_key(spend_key) as key:
            signature = key.sign_schnorr(hashes.sha256(b"a sighash"))
        print("transaction", position, "label", payment.label, "output", payment.output.hex(), signature.hex())
