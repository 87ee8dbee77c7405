"""The modules of this package that only a `fast` image has. Frozen modules cannot be listed, so each is named here."""

NAMES: tuple[str, ...] = (
    "edges",
    "hashes",
    "bip39",
    "wallet",
    "embit",
    "musig",
    "silentpayments",
    "proofs",
    "bip324",
    "nostr",
    "batch",
)
