"""Silent payments (BIP352): one reusable address, and a fresh taproot output for every payment to it."""

from collections.abc import Iterable, Iterator, Sequence

from _microsecp import PrivateKey, PublicKey, Scalar, _Secret
from _typeshed import ReadableBuffer

K_MAX: int
MAX_INPUTS: int
MAX_OUTPUTS: int
MAX_LABELS: int
MAX_TRANSACTIONS: int
MAX_SCRIPT: int
CHANGE: int

def encode_address(scan: PublicKey | ReadableBuffer, spend: PublicKey | ReadableBuffer, network: str = "main") -> str:
    """The address of a scan key and a spend key."""

def decode_address(address: str, network: str = "main") -> tuple[PublicKey, PublicKey]:
    """The scan key and the spend key. An address for another network is a ValueError."""

class Input:
    """One input of a transaction: `txid` in hex as explorers show it, and the script of the output that it spends.

    A receiver gives `script_sig` and `witness` too. A sender gives `key`: for taproot, the tweaked output key.
    """

    outpoint: bytes
    script_pubkey: bytes
    script_sig: bytes
    key: PrivateKey | None

    def __init__(
        self,
        txid: str,
        vout: int,
        script_pubkey: ReadableBuffer,
        script_sig: ReadableBuffer = b"",
        witness: Sequence[ReadableBuffer] = (),
        key: PrivateKey | None = None,
    ) -> None: ...
    def public_key(self) -> PublicKey | None:
        """The key that a receiver finds in this signed input, or None if the input does not count."""

def tweak_point(inputs: Iterable[Input]) -> PublicKey | None:
    """The one public point that stands for a transaction's inputs, as an index server sends it to light clients."""

def send(inputs: Iterable[Input], addresses: Iterable[str], network: str = "main") -> list[bytes]:
    """A 32-byte taproot output key for each address, in order. Use all of them, with exactly these inputs."""

class Payment(_Secret):
    """A found output: its x-only key, its place in the outputs, its label or None, and the tweak that spends it."""

    output: bytes
    index: int
    label: int | None
    tweak: Scalar

    def __init__(self, output: bytes, index: int, label: int | None, tweak: Scalar) -> None: ...
    def private_key(self, spend_key: PrivateKey) -> PrivateKey:
        """The key that signs for this output as it is, with no further taproot tweak."""

    def wipe(self) -> None:
        """Clear the tweak, which links the output to the address."""

class Receiver:
    """Makes addresses and finds payments. It borrows `scan_key`, and always looks for change."""

    def __init__(
        self, scan_key: PrivateKey, spend: PublicKey | ReadableBuffer, labels: Iterable[int] = (), network: str = "main"
    ) -> None: ...
    def address(self, label: int | None = None) -> str:
        """An address to hand out. Its label is looked for from now on; give it to later receivers too."""

    def change_address(self) -> str:
        """The address for the wallet's own change."""

    def scan(self, inputs: Iterable[Input], outputs: Iterable[ReadableBuffer | None]) -> list[Payment]:
        """The payments in one transaction. `outputs` are its taproot output keys, with None for any other output."""

    def scan_tweaks(
        self, transactions: Iterable[tuple[PublicKey | ReadableBuffer, Iterable[ReadableBuffer | None]]]
    ) -> Iterator[tuple[int, Payment]]:
        """The fast path, over pairs of `tweak_point` and outputs. Yields each payment with its pair's position."""

    def candidates(self, point: PublicKey | ReadableBuffer) -> list[bytes]:
        """The output keys of which a paying transaction with this `tweak_point` has at least one, for block filters."""
