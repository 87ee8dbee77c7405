"""The blinding of k·G. It stays on until the next boot, so this module comes after keys.py and numbers.py."""

from microsecp_host.audit.case import Case

RANDOMIZE = "from _microsecp import randomize"

CASES = [
    Case("randomize", setup=RANDOMIZE, run="randomize(secret)"),
    Case(
        "pubkey_create_blinded",
        setup=f"{RANDOMIZE}; randomize(secret); key = PrivateKey(secret)",
        run="key.public_key()",
        secrets=("key",),
    ),
]
