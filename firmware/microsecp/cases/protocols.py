"""The modules of this package that cover protocols. Frozen modules cannot be listed, so each is named here."""

NAMES: tuple[str, ...] = (
    "hashes",
    "bip39",
    "wallet",
    "embit",
)
