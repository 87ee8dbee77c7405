"""The session cipher of Bitcoin's version 2 transport (BIP324). Moving the bytes is up to the caller."""

from _microsecp import declassify
from _microsecp_hashes import Hash, _PacketCiphers, hmac, wipe

from ._shared import as_bytes
from .ellswift import shared_secret

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

    from _microsecp import PrivateKey

    from ._shared import Buffer

MAINNET = b"\xf9\xbe\xb4\xd9"
LENGTH_SIZE = 3
MAX_CONTENTS = 0xFFFFFF


class Session(_PacketCiphers):
    """Both directions of one connection. `key` is new for each connection; wipe it once this is made."""

    def __init__(
        self, key: PrivateKey, ours: Buffer, theirs: Buffer, initiating: bool, magic: Buffer = MAINNET
    ) -> None:
        salt = b"bitcoin_v2_shared_secret" + as_bytes(magic, "magic", 4)
        keys = memoryview(bytearray(128))
        send_keys, receive_keys = keys[:64], keys[64:]
        sides = (b"initiator", send_keys), (b"responder", receive_keys)
        if not initiating:
            send_keys, receive_keys = receive_keys, send_keys
        secret = shared_secret(key, ours, theirs, initiating)
        try:
            # HKDF's expansion to 32 bytes is one HMAC of the label and a 1.
            with Hash("sha256", hmac("sha256", salt, secret, out=secret)) as expand:
                self.session_id = declassify(expand.digest(b"session_id\1"))
                terminators = declassify(expand.digest(b"garbage_terminators\1"))
                for side, pair in sides:
                    expand.digest(side, b"_L\1", out=pair[:32])
                    expand.digest(side, b"_P\1", out=pair[32:])
            first, second = terminators[:16], terminators[16:]
            self.send_terminator, self.receive_terminator = (first, second) if initiating else (second, first)
            # This comes last, so that nothing can fail once the keys have a copy.
            super().__init__(send_keys, receive_keys)
        finally:
            wipe(secret, keys)

    def __enter__(self) -> Self:
        """The base class's would give its own part of the object."""
        return self
