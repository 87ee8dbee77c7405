"""The session cipher of Bitcoin's version 2 transport (BIP324). Moving the bytes is up to the caller."""

from _microsecp import PrivateKey, _Secret
from _typeshed import ReadableBuffer

MAINNET: bytes
LENGTH_SIZE: int
MAX_CONTENTS: int

class Session(_Secret):
    """Both directions of one connection. `key` is new for each connection; wipe it once this is made."""

    session_id: bytes
    send_terminator: bytes
    receive_terminator: bytes

    def __init__(
        self,
        key: PrivateKey,
        ours: ReadableBuffer,
        theirs: ReadableBuffer,
        initiating: bool,
        magic: ReadableBuffer = ...,
    ) -> None: ...
    def encrypt(self, contents: ReadableBuffer, aad: ReadableBuffer = b"", ignore: bool = False) -> bytes:
        """The next packet to send, 20 bytes longer than its contents. `ignore` makes it a decoy."""

    def decrypt_length(self, length: ReadableBuffer) -> int:
        """From a packet's first three bytes, how many more it has. Nothing vouches for that number yet."""

    def decrypt(self, packet: ReadableBuffer, aad: ReadableBuffer = b"") -> bytes | None:
        """The contents of the next packet, given without its first three bytes, or None for a decoy.

        A packet that is not authentic is a ValueError, and so is every packet after it.
        """

    def wipe(self) -> None:
        """Clear the keys."""
