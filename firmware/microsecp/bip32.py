"""Hierarchical deterministic keys (BIP32). A node holds secrets, so it is in C."""

from _microsecp_hashes import Node as Node
from _microsecp_hashes import address_prefixes, bip32_from_seed, bip32_parse, bip32_parse_path, bip32_tweak, wipe

if False:  # for the type checker only
    from _typeshed import ReadableBuffer as Buffer

HARDENED = 0x80000000

from_seed = bip32_from_seed
parse = bip32_parse
parse_path = bip32_parse_path
tweak = bip32_tweak


def from_phrase(
    phrase: "str | Buffer", passphrase: "str | Buffer" = "", network: str = "main", *, normalized: bool = False
) -> Node:
    from microsecp import bip39

    address_prefixes(network)  # refuses a wrong name before the slow part
    seed = bip39.seed(phrase, passphrase, normalized=normalized)
    try:
        return from_seed(seed, network)
    finally:
        wipe(seed)
