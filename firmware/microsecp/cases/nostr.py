"""A Nostr event and a NIP-44 payload."""

from microsecp import PrivateKey, nostr
from microsecp.cases import protocol_answers as known
from microsecp.cases.answers import DIGEST, SECRET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEY = PrivateKey(SECRET)
_EVENT = 1, 'a "note"\n', [["t", "é"]]
_TIME = 1_700_000_000


def _signature(event: "Any") -> bytes:
    return bytes.fromhex(event["sig"])


def checks() -> "Any":
    event = nostr.sign_event(_KEY, _TIME, *_EVENT)
    yield "nostr sign", _signature, (event,), known.NOSTR_SIGNATURE
    yield "nostr verify", nostr.verify_event, (event,), True
    event["kind"] = 2
    yield "nostr verify", nostr.verify_event, (event,), False
    payload = known.NIP44.decode()
    conversation = nostr.Conversation(_KEY, PrivateKey(DIGEST).public_key())
    yield "nip44 encrypt", conversation.encrypt, ("a note", DIGEST), payload
    yield "nip44 decrypt", conversation.decrypt, (payload,), "a note"
    yield "nip44 decrypt", conversation.decrypt, (payload[:-4] + "AAAA",), ValueError


def benchmarks() -> "Any":
    pool = [(_KEY, _TIME + i) + _EVENT for i in range(3)]
    yield "nostr_sign", nostr.sign_event, pool, known.NOSTR_SIGNATURE, _signature
    conversation = nostr.Conversation(_KEY, PrivateKey(DIGEST).public_key())
    yield "nip44_encrypt", conversation.encrypt, [("a note", DIGEST), ("another", SECRET)], known.NIP44, str.encode
