"""RFC 6979's later candidates, which a real signature needs less than once in 2^127 times."""

import hashlib
import json

import pytest

from support.driver import Batch, Build


@pytest.mark.parametrize("build", [Build("rv32"), Build("m3", ("MSECP_SMALL=1",))], ids=str)
def test_later_nonces_match_the_vectors(vectors, build):
    cases = json.loads((vectors / "rfc6979/bitcoinjs-ecdsa.json").read_bytes())["valid"]["rfc6979"]
    batch = Batch(build)
    nonces = [(case, skip, batch.put(32)) for case in cases for skip in (0, 1, 15)]
    for case, skip, nonce in nonces:
        digest = int.from_bytes(hashlib.sha256(case["message"].encode()).digest())
        batch.call("rfc6979_nonce", nonce, batch.numbers(int(case["d"], 16)), batch.numbers(digest), 0, skip)
    batch.run()
    assert cases
    assert [nonce.numbers()[0] for *_, nonce in nonces] == [int(case[f"k{skip}"], 16) for case, skip, _ in nonces]
