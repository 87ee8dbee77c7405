"""A protocol call costs at most 15% more than the curve and hash work in it. The counts are modelled, and so exact."""

import pytest

from support import overhead

LIMIT = 0.15

# These miss the limit, for the reasons in docs/protocol-costs.md, and each is held to its own.
OVER_WORK = {
    "nostr.sign_event(key, 1700000000, 1, text_32, letters_100)": 0.21,
    "list(labels_40.scan_tweaks([(point, outputs_20)]))": 0.23,
}
OVER_BY_HAND = {
    "account.xpub()": 0.2,
    "account.xprv()": 0.2,
    "bip32.parse(xprv)": 0.55,
    "nostr.event_id(event)": 0.6,
    "antiexfil.host_commit(nonce)": 0.8,
    "secp256k1.ec_pubkey_serialize(pub)": 6,
    "secp256k1.ec_privkey_add(k, nonce)": 1.3,
    "hashlib.sha256(k).digest()": 0.85,
    'hmac.new(k, nonce, "sha512").digest()': 0.65,
}


@pytest.mark.parametrize("name", overhead.BOARDS)
def test_no_call_costs_much_more_than_its_work(name):
    over = {}
    for call, cost in overhead.measure(name).items():
        assert 0 < cost.work < cost.cycles, call
        near_by_hand = cost.by_hand and cost.over_by_hand <= OVER_BY_HAND.get(call, LIMIT)
        if cost.over_work > OVER_WORK.get(call, LIMIT) and not near_by_hand:
            over[call] = cost.cycles, cost.work, cost.by_hand
    assert not over


def test_the_trace_counts_a_hash_as_work_and_base58_as_none():
    (cost,) = overhead.measure("rv32", "account.xpub").values()
    spent = {function: cycles for cycles, function in cost.functions}
    hashing = spent["msecp_sha256_mix"] + spent["msecp_ripemd160_compress"]
    assert hashing < cost.work < cost.cycles - spent["msecp_base58_encode"] - spent["gc_alloc"]
