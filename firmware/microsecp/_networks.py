"""What tells Bitcoin's networks apart in addresses and extended keys."""

# The segwit prefix, the P2PKH and P2SH version bytes, and the xprv and xpub version bytes.
_TEST = b"\x6f", b"\xc4", b"\x04\x35\x83\x94", b"\x04\x35\x87\xcf"
_NETWORKS = {
    "main": ("bc", b"\x00", b"\x05", b"\x04\x88\xad\xe4", b"\x04\x88\xb2\x1e"),
    "test": ("tb",) + _TEST,
    "signet": ("tb",) + _TEST,
    "regtest": ("bcrt",) + _TEST,
}


def prefixes(network: str) -> "tuple[str, bytes, bytes, bytes, bytes]":
    try:
        return _NETWORKS[network]
    except KeyError:
        pass
    raise ValueError("network must be 'main', 'test', 'signet' or 'regtest'")
