"""What peers send in BIP324 and Nostr."""

import json

from _sensor import guard

from microsecp import PrivateKey, bip324, ellswift, nostr

KEY = PrivateKey(bytes(range(1, 33)))
NONCE = bytes(range(32))
OURS = ellswift.encode(KEY.public_key(), NONCE)
PACKET = bip324.Session(KEY, OURS, OURS, True).encrypt(NONCE * 3)
TALK = nostr.Conversation(KEY, KEY.public_key())
EVENT = nostr.sign_event(KEY, 1_700_000_000, 1, 'a "note"\n', [["t", "é"]])


def encoding(data):
    key = ellswift.decode(guard(data))
    assert ellswift.decode(ellswift.encode(key.to_bytes(False), data[:32])) == key


def packet(data):
    session = bip324.Session(KEY, OURS, OURS, False)
    assert 17 <= session.decrypt_length(guard(data[:3])) < 17 + 2**24
    assert session.decrypt(guard(data[3:])) == NONCE * 3 and data[3:] == PACKET[3:]


def payload(data):
    assert TALK.encrypt(TALK.decrypt_bytes(guard(data)), NONCE).encode() == data


def event(data):
    parsed = json.loads(data)
    assert not nostr.verify_event(parsed) or all(parsed[name] == EVENT[name] for name in ("id", "sig", "kind"))


def content(data):
    text = str(data, "utf-8")
    assert len(nostr.event_id(dict(EVENT, content=text, tags=[[text], []]))) == 64


def npub(data):
    assert nostr.to_npub(nostr.from_npub(guard(data))).encode() == data.strip().lower()


def nsec(data):
    assert nostr.to_nsec(nostr.from_nsec(guard(data))).encode() == data.strip().lower()


PARSERS = [
    (encoding, [OURS, bytes(64)]),
    (packet, [PACKET]),
    (payload, [TALK.encrypt("a" * size, NONCE).encode() for size in (1, 40, 70)]),
    (event, [json.dumps(EVENT).encode()]),
    (content, [b"\\\t\x01\xed\xa0\xbe\xed\xb6\x84\xed\x9f\xbf"]),
    (npub, [nostr.to_npub(KEY.public_key()).encode()]),
    (nsec, [nostr.to_nsec(KEY).encode()]),
]
