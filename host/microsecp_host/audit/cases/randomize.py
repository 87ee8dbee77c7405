"""The blinding of k·G. It stays on, so the modules before this one run without it, and those after it with it."""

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
