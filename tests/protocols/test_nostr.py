import base64
import json

import protocol_reference as model
import pytest
import reference as ref

from support.batch import apply, assert_results
from support.protocols import THOROUGH, Random, read_json, rounds, sample, unhex

PRELUDE = """
import json
from microsecp import hashes, nostr
def holding(key):
    conversation = object.__new__(nostr.Conversation)
    conversation._key = bytearray(key)
    return conversation
"""
# Everything that NIP-01 escapes, what JSON would escape besides, and characters of each length in UTF-8.
ALPHABET = '\n"\\\r\t\b\f\x00\x01\x0b\x1f\x7f/<& aéu\u2028\ud7ff€🦄\U0010ffff'


@pytest.fixture
def nip44(vectors):
    return read_json(vectors / "nip44/nip44.vectors.json")["v2"]


def test_conversation_key_vectors(board, target, nip44):
    function = """
def run(secret, peer):
    try:
        return bytes(nostr.Conversation(PrivateKey(secret), peer)._key)
    except ValueError:
        return None
"""
    cases = nip44["valid"]["get_conversation_key"] + nip44["invalid"]["get_conversation_key"]
    cases = [(unhex(case["sec1"]), case["pub2"], unhex(case.get("conversation_key"))) for case in cases]
    assert_results(board, PRELUDE + function, sample(cases, target, 4))


def test_message_key_vectors(board, target, nip44):
    """The keys never reach Python, so a payload shows them."""
    group, cases = nip44["valid"]["get_message_keys"], []
    for case in group["keys"]:
        nonce, cipher_key, cipher_nonce, mac_key = unhex(list(case.values()))
        sealed = nonce + model.chacha20(cipher_key, cipher_nonce, b"\0\1a".ljust(34, b"\0"))
        payload = base64.b64encode(b"\2" + sealed + model.extract(mac_key, sealed)).decode()
        cases.append((unhex(group["conversation_key"]), nonce, payload))
    assert_results(board, PRELUDE + "run = lambda key, nonce: holding(key).encrypt('a', nonce)", sample(cases, target))


def test_padding_vectors(board, target, nip44):
    function = """
def run(size):
    payload = holding(bytes(32)).encrypt(bytes(size), bytes(32))
    return len(payload.rstrip("=")) * 3 // 4 - 67
"""
    # The last vector pads 65,536 bytes, which is one more than may be encrypted.
    cases = [(min(size, 65535), padded) for size, padded in nip44["valid"]["calc_padded_len"]]
    assert_results(board, PRELUDE + function, sample(cases, target))


def test_payload_vectors(board, target, nip44):
    function = """
def run(first, second, nonce, text):
    first, second = PrivateKey(first), PrivateKey(second)
    payload = nostr.Conversation(first, second.public_key()).encrypt(text.decode(), nonce)
    return payload, nostr.Conversation(second, first.public_key().xonly()).decrypt(payload).encode()
"""
    cases = []
    for case in nip44["valid"]["encrypt_decrypt"]:
        text = case["plaintext"].encode()
        cases.append((*unhex([case["sec1"], case["sec2"], case["nonce"]]), text, (case["payload"], text)))
    assert_results(board, PRELUDE + function, sample(cases, target))


@pytest.mark.targets(*THOROUGH)
def test_long_payload_vectors(board, nip44):
    function = """
def run(key, nonce, pattern, repeat):
    payload = holding(key).encrypt(pattern * repeat, nonce)
    return [hashes.sha256(payload.encode()), hashes.sha256(holding(key).decrypt_bytes(payload))]
"""
    cases = [
        (
            *unhex([case["conversation_key"], case["nonce"]]),
            case["pattern"].encode(),
            case["repeat"],
            unhex([case["payload_sha256"], case["plaintext_sha256"]]),
        )
        for case in nip44["valid"]["encrypt_decrypt_long_msg"]
    ]
    assert_results(board, PRELUDE + function, cases)


@pytest.mark.targets(*THOROUGH)
def test_invalid_length_vectors(board, target, nip44):
    sizes = [size for size in nip44["invalid"]["encrypt_msg_lengths"] if target == "unix" or size < 2**20]
    function = "run = lambda size: holding(bytes(32)).encrypt(bytes(size), bytes(32))"
    assert_results(board, PRELUDE + function, [(n, "ValueError: text must be from 1 to 65535 bytes") for n in sizes])


def test_invalid_payload_vectors(board, nip44):
    causes = {"version": "unsupported version", "base64": "not base64", "MAC": "MAC", "padding": "padding"}
    cases = nip44["invalid"]["decrypt"]
    arguments = [(unhex(case["conversation_key"]), case["payload"].encode()) for case in cases]
    results = apply(board, PRELUDE + "run = lambda key, payload: holding(key).decrypt(payload.decode())", arguments)
    for case, result in zip(cases, results, strict=True):
        cause = next((ours for theirs, ours in causes.items() if theirs in case["note"]), "too short")
        assert result.startswith("ValueError: payload") and cause in result, case


def test_random_payloads_agree_with_the_reference(board, target):
    function = """
def run(key, nonce, text, payload):
    return holding(key).encrypt(text, nonce) == payload, holding(key).decrypt_bytes(payload) == text
"""
    rng, cases = Random(44), []
    for _ in rounds(target, 200):
        key, nonce, text = rng.randbytes(32), rng.randbytes(32), rng.randbytes(rng.randint(1, 600))
        cases.append((key, nonce, text, model.nip44_encrypt(key, nonce, text), (True, True)))
    assert_results(board, PRELUDE + function, cases)


def test_a_nonce_is_truly_random_or_refused(board, target):
    results = apply(board, PRELUDE + "run = holding(bytes(32)).encrypt", [("a",), ("a",)])
    assert results[0] != results[1] if target == "unix" else results[0].startswith("OSError")


def signed(secret, created_at, kind, tags, content):
    pubkey = model.x_of(ref.multiply(secret))
    digest = model.nostr_id(pubkey, created_at, kind, tags, content)
    event = {"id": digest.hex(), "pubkey": pubkey.hex(), "created_at": created_at, "kind": kind, "tags": tags}
    return event | {"content": content, "sig": ref.sign_schnorr(secret, digest).hex()}


def test_random_events_agree_with_the_reference(board, target):
    """The board reads each event as JSON, both as UTF-8 and with every other character escaped."""
    function = """
def run(secret, plain, escaped):
    event = json.loads(plain)
    ours = nostr.sign_event(PrivateKey(secret), event["created_at"], event["kind"], event["content"], event["tags"])
    assert nostr.event_id(event) == ours["id"]
    return json.dumps(ours).encode(), nostr.verify_event(event), nostr.verify_event(json.loads(escaped))
"""
    rng, events, cases = Random(1), [], []

    def text(most):
        return "".join(rng.choices(ALPHABET, k=rng.randint(0, most)))

    for i in rounds(target, 60):
        secret, tags = rng.secret(), [[text(6) for _ in range(rng.randrange(3))] for _ in range(rng.randrange(4))]
        event = signed(secret, rng.getrandbits(32), rng.randrange(65536), tags, text(60) if i else ALPHABET)
        events.append(event)
        cases.append((ref.encode(secret), json.dumps(event, ensure_ascii=False).encode(), json.dumps(event)))
    results = [(json.loads(ours), *verdicts) for ours, *verdicts in apply(board, PRELUDE + function, cases)]
    assert results == [(event, True, True) for event in events]


@pytest.mark.targets("unix", "rv32")
def test_each_character_is_found_wherever_it_lies_in_a_word(board):
    """The search for characters to escape reads four bytes at a time."""
    board.exec(PRELUDE + "event = {'pubkey': '0' * 64, 'created_at': 0, 'kind': 0, 'tags': []}")
    texts = ["a !"[at % 3] * at + c + "z" * (13 - at) for c in [*map(chr, range(128)), *ALPHABET] for at in range(3, 9)]
    cases = [(text.encode(), model.nostr_id(bytes(32), 0, 0, [], text).hex()) for text in texts]
    assert_results(board, "run = lambda text: nostr.event_id(dict(event, content=text.decode()))", cases)


@pytest.mark.targets("unix", "stm32f103ze")
def test_a_malformed_event_is_false_and_never_an_exception(board):
    event = signed(7, 1_700_000_000, 1, [["p", "x"]], "hello")
    changes = [{name: value} for name in event for value in (None, True, 1.5, -1, "", [1], [[1]], ["p"], {}, "\ud83e")]
    changes += [{name: event[name].upper()} for name in ("id", "pubkey", "sig", "content")]
    changes += [{"pubkey": "f" * 64}, {"kind": 65537}, {"created_at": 1_700_000_001}, {"tags": [["p"], ["x"]]}]
    bad = [event | change for change in changes] + [{k: v for k, v in event.items() if k != name} for name in event]
    cases = [(json.dumps(event), True)] + [(json.dumps(value), False) for value in [*bad, None, [], "event"]]
    assert_results(board, PRELUDE + "run = lambda text: nostr.verify_event(json.loads(text))", cases)


@pytest.mark.targets("unix")
def test_keys_as_text_and_clear_errors(board):
    function = "key = PrivateKey(b'k' * 32)\npublic = key.public_key()\nrun = lambda expression: eval(expression)"
    cases = [
        ("nostr.from_nsec(' ' + nostr.to_nsec(key).upper() + '\\n').to_bytes()", b"k" * 32),
        ("nostr.from_npub(nostr.to_npub(public)).xonly() == public.xonly()", True),
        ("nostr.to_npub(public)[:5] + nostr.to_nsec(key)[:5]", "npub1nsec1"),
        ("nostr.from_nsec(nostr.to_npub(public))", "ValueError: text is not an nsec"),
        (
            "[(talk.wipe(), talk.encrypt('a', bytes(32))) for talk in [holding(bytes(32))]]",
            "ValueError: the conversation is wiped",
        ),
        ("holding(bytes(32)).decrypt(holding(bytes(32)).encrypt(b'\\xff', bytes(32)))", "UnicodeError: "),
        ("nostr.sign_event(key, 1, 1, b'x')", "TypeError: content needs a str, not bytes"),
        ("nostr.sign_event(key, 1, 1, '', ['p', 'x'])", "TypeError: tags needs a list, not str"),
        ("nostr.sign_event(key, 2**32, 1, '')", "ValueError: created_at must be from 0 to 4294967295"),
        ("nostr.sign_event(key, 1, -1, '')", "ValueError: kind must be from 0 to 65535"),
        ("nostr.sign_event(key, 1, 1, '', [[]] * 2**19)", "ValueError: tags makes the event larger than 1048576 bytes"),
        ("nostr.event_id({'pubkey': 'A' * 64})", "ValueError: pubkey must be 64 lower-case hex digits"),
        ("nostr.sign_event(key, 1.5, 1, '')", "TypeError: created_at must be an int"),
        ("nostr.sign_event(key, 1, 1, 'x' * 2**20)", "ValueError: content makes the event larger than 1048576 bytes"),
        (
            "holding(bytes(32)).decrypt('A' * 87476)",
            "ValueError: payload is too long: the limit is 65535 bytes of text",
        ),
    ]
    assert_results(board, PRELUDE + function, cases)
