"""A recovery phrase. The answers are embit's on CPython."""

from microsecp import bip39

if False:  # for the type checker only
    from typing import Any

_PHRASE = "abandon amount liar amount expire adjust cage candy arch gather drum buyer"
_SEED = bytes.fromhex(
    "3779b041fab425e9c0fd55846b2a03e9a388fb12784067bd8ebdb464c2574a05"
    "bcc7a8eb54d7b2a2c8420ff60f630722ea5132d28605dbc996c8ca7d7a8311c0"
)


def checks() -> "Any":
    yield "bip39 from_entropy", bip39.from_entropy, (bytes(range(16)),), _PHRASE
    yield "bip39 seed", bip39.seed, (" " + _PHRASE.upper(),), _SEED
    yield "bip39 seed", bip39.seed, (_PHRASE.replace("drum", "dry"),), ValueError


def benchmarks() -> "Any":
    yield "bip39_seed", bip39.seed, [(_PHRASE, ""), (_PHRASE, "a passphrase")], _SEED, None
