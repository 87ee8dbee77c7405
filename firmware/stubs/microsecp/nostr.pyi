"""Nostr: signed events (NIP-01), keys as text (NIP-19) and encrypted payloads (NIP-44 version 2)."""

from collections.abc import Sequence
from typing import Any

from _microsecp import PrivateKey, PublicKey, _Secret
from _typeshed import ReadableBuffer

MAX_EVENT_SIZE: int
MAX_TEXT: int

def event_id(event: dict[str, Any]) -> str:
    """The id that an event's pubkey, created_at, kind, tags and content give."""

def sign_event(
    key: PrivateKey,
    created_at: int,
    kind: int,
    content: str,
    tags: Sequence[Sequence[str]] = (),
    aux: ReadableBuffer | None = None,
) -> dict[str, Any]:
    """A complete event, ready for `json.dumps`. `created_at` counts seconds from 1970, unlike some boards' clocks."""

def verify_event(event: object) -> bool:
    """Whether this is a well-formed event with the right id and signature. It takes whatever a relay sent."""

def to_npub(public_key: PublicKey | ReadableBuffer) -> str:
    """The key as people share it."""

def from_npub(text: str | ReadableBuffer) -> PublicKey:
    """The key in an npub."""

def to_nsec(key: PrivateKey, wipeable: bool = False) -> str | bytearray:
    """The secret key as text, for a backup: a str, or with `wipeable` a bytearray."""

def from_nsec(text: str | ReadableBuffer) -> PrivateKey:
    """The key in an nsec. Give it in a bytearray if you want to wipe the text."""

class Conversation(_Secret):
    """NIP-44 between our key and a peer, given as a PublicKey, 32 bytes or an event's `pubkey`."""

    def __init__(self, key: PrivateKey, peer: PublicKey | ReadableBuffer | str) -> None: ...
    def encrypt(self, text: str | ReadableBuffer, nonce: ReadableBuffer | None = None) -> str:
        """The payload for 1 to 65,535 bytes of text. `nonce` is 32 fresh random bytes, by default the chip's."""

    def decrypt_bytes(self, payload: str | ReadableBuffer) -> bytearray:
        """The text in a buffer that you can wipe. Verify the event that carried the payload first."""

    def decrypt(self, payload: str | ReadableBuffer) -> str:
        """The same as a str, which takes a time that depends on the text and cannot be wiped."""

    def wipe(self) -> None:
        """Clear the conversation key."""
