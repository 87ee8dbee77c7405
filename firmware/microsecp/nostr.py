"""Nostr: signed events (NIP-01), keys as text (NIP-19) and encrypted payloads (NIP-44 version 2)."""

from builtins import isinstance, str  # noqa: UP029 (MicroPython finds a global much sooner than a built-in)

from _microsecp import PrivateKey, PublicKey, random_bytes
from _microsecp_hashes import (
    _event_digest,
    _event_id,
    _hex_var,
    _nip44_open,
    _nip44_seal,
    bech32_decode,
    bech32_encode,
    hmac,
    wipe,
)

from ._shared import Wiping, as_public_key, require
from .bech32 import BECH32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ._shared import Buffer

MAX_EVENT_SIZE = 1024 * 1024
MAX_TEXT = 65535

event_id = _event_id


def _from_hex(text: str, size: int, name: str) -> bytes:
    """Events have lower-case hex only: any other spelling would give another id."""
    require(text, str, name)
    try:
        data = bytes.fromhex(text) if len(text) == 2 * size else b""
    except ValueError:
        data = b""
    if len(data) != size or _hex_var(data) != text:
        raise ValueError("%s must be %d lower-case hex digits" % (name, 2 * size))
    return data


def sign_event(
    key: PrivateKey,
    created_at: int,
    kind: int,
    content: str,
    tags: Sequence[Sequence[str]] = (),
    aux: Buffer | None = None,
) -> dict[str, Any]:
    """A complete event, ready for `json.dumps`. `created_at` counts seconds from 1970, unlike some boards' clocks."""
    require(key, PrivateKey, "key")
    event = {
        "id": "",
        "pubkey": _hex_var(key.public_key().xonly()),
        "created_at": created_at,
        "kind": kind,
        "tags": [] if tags == () else tags,
        "content": content,
        "sig": "",
    }
    digest = _event_digest(event)
    event["id"], event["sig"] = _hex_var(digest), _hex_var(key.sign_schnorr(digest, aux))
    return event


def verify_event(event: object) -> bool:
    """Whether this is a well-formed event with the right id and signature. It takes whatever a relay sent."""
    if not isinstance(event, dict):
        return False
    try:
        author = PublicKey(_from_hex(event["pubkey"], 32, "pubkey"))
        signature = _from_hex(event["sig"], 64, "sig")
        digest = _event_digest(event)
        return bool(event["id"] == _hex_var(digest)) and author.verify_schnorr(signature, digest)
    except (KeyError, TypeError, ValueError):
        return False


def _decode(text: str | Buffer, expected: str) -> bytearray:
    prefix, data, variant, _ = bech32_decode(text)
    if prefix != expected or variant != BECH32 or len(data) != 32:
        wipe(data)
        raise ValueError("text is not an " + expected)
    return data


def to_npub(public_key: PublicKey | Buffer) -> str:
    """The key as people share it."""
    return bech32_encode("npub", as_public_key(public_key, "public_key").xonly(), BECH32)


def from_npub(text: str | Buffer) -> PublicKey:
    """The key in an npub."""
    return as_public_key(_decode(text, "npub"), "text")


def to_nsec(key: PrivateKey, wipeable: bool = False) -> str | bytearray:
    """The secret key as text, for a backup: a str, or with `wipeable` a bytearray."""
    require(key, PrivateKey, "key")
    secret = bytearray(32)
    try:
        return bech32_encode("nsec", key.to_bytes(secret), BECH32, None, 90, wipeable)
    finally:
        wipe(secret)


def from_nsec(text: str | Buffer) -> PrivateKey:
    """The key in an nsec. Give it in a bytearray if you want to wipe the text."""
    secret = _decode(text, "nsec")
    try:
        return PrivateKey(secret)
    finally:
        wipe(secret)


class Conversation(Wiping):
    """NIP-44 between our key and a peer, given as a PublicKey, 32 bytes or an event's `pubkey`."""

    def __init__(self, key: PrivateKey, peer: PublicKey | Buffer | str) -> None:
        require(key, PrivateKey, "key")
        peer = as_public_key(_from_hex(peer.strip().lower(), 32, "peer") if isinstance(peer, str) else peer, "peer")
        self._key = bytearray(32)
        try:
            hmac("sha256", b"nip44-v2", key.ecdh_x(peer, self._key), out=self._key)
        except BaseException:
            self.wipe()
            raise

    def encrypt(self, text: str | Buffer, nonce: Buffer | None = None) -> str:
        """The payload for 1 to 65,535 bytes of text. `nonce` is 32 fresh random bytes, by default the chip's."""
        return _nip44_seal(self._key, random_bytes(32) if nonce is None else nonce, text)

    def decrypt_bytes(self, payload: str | Buffer) -> bytearray:
        """The text in a buffer that you can wipe. Verify the event that carried the payload first."""
        return _nip44_open(self._key, payload, True)

    def decrypt(self, payload: str | Buffer) -> str:
        """The same as a str, which takes a time that depends on the text and cannot be wiped."""
        text = _nip44_open(self._key, payload, False)
        return text if isinstance(text, str) else str(text, "utf-8")

    def wipe(self) -> None:
        """Clear the conversation key."""
        wipe(self._key)
        self._key[:] = b""
