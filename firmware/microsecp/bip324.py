"""The session cipher of Bitcoin's version 2 transport (BIP324). Moving the bytes is up to the caller."""

from _microsecp import declassify
from _microsecp_hashes import Hash, _PacketCipher, hmac, wipe

from ._shared import Wiping, as_bytes
from .ellswift import shared_secret

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from _microsecp import PrivateKey

    from ._shared import Buffer

MAINNET = b"\xf9\xbe\xb4\xd9"
LENGTH_SIZE = 3
MAX_CONTENTS = 0xFFFFFF


class Session(Wiping):
    """Both directions of one connection. `key` is new for each connection; wipe it once this is made."""

    def __init__(
        self, key: PrivateKey, ours: Buffer, theirs: Buffer, initiating: bool, magic: Buffer = MAINNET
    ) -> None:
        salt = b"bitcoin_v2_shared_secret" + as_bytes(magic, "magic", 4)
        keys = bytearray(64)
        length_key, packet_key = memoryview(keys)[:32], memoryview(keys)[32:]
        ciphers: list[_PacketCipher] = []
        secret = shared_secret(key, ours, theirs, initiating)
        try:
            # HKDF's expansion to 32 bytes is one HMAC of the label and a 1.
            with Hash("sha256", hmac("sha256", salt, secret, out=secret)) as expand:
                self.session_id = declassify(expand.digest(b"session_id\1"))
                terminators = declassify(expand.digest(b"garbage_terminators\1"))
                for side in b"initiator", b"responder":
                    expand.digest(side, b"_L\1", out=length_key)
                    expand.digest(side, b"_P\1", out=packet_key)
                    ciphers.append(_PacketCipher(keys))
            us = 0 if initiating else 1
            halves = terminators[:16], terminators[16:]
            self.send_terminator, self.receive_terminator = halves[us], halves[1 - us]
            self._send, self._receive = ciphers[us], ciphers[1 - us]
        except BaseException:
            while ciphers:
                ciphers.pop().wipe()
            raise
        finally:
            wipe(secret, keys)

    def encrypt(self, contents: Buffer, aad: Buffer = b"", ignore: bool = False) -> bytes:
        """The next packet to send, 20 bytes longer than its contents. `ignore` makes it a decoy."""
        packet: bytes | Literal[False] | None = self._send.seal(contents, aad, ignore)
        while not packet:
            packet = self._send.resume(contents)
        return packet

    def decrypt_length(self, length: Buffer) -> int:
        """From a packet's first three bytes, how many more it has. Nothing vouches for that number yet."""
        return self._receive.body_size(length)

    def decrypt(self, packet: Buffer, aad: Buffer = b"") -> bytes | None:
        """The contents of the next packet, given without its first three bytes, or None for a decoy.

        A packet that is not authentic is a ValueError, and so is every packet after it.
        """
        contents = self._receive.open(packet, aad)
        while contents is None:
            contents = self._receive.resume(packet)
        return None if contents is False else contents

    def wipe(self) -> None:
        """Clear the keys."""
        self._send.wipe()
        self._receive.wipe()
