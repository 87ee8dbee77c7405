"""Bitcoin and Ethereum addresses. A network is "main", "test", "signet" or "regtest"."""

from _microsecp import PublicKey

def p2pkh(key: PublicKey, network: str = "main", compressed: bool = True) -> str: ...
def p2sh_p2wpkh(key: PublicKey, network: str = "main") -> str: ...
def p2wpkh(key: PublicKey, network: str = "main") -> str: ...
def p2tr(key: PublicKey, network: str = "main", merkle_root: bytes | None = None) -> str:
    """`key` is the internal key, which this tweaks, as BIP86 does when there is no `merkle_root`."""

def from_script(script: bytes, network: str = "main") -> str:
    """The address of an output's script: P2PKH, P2SH or any segwit version. ValueError for any other."""

def to_script(address: str, network: str = "main") -> bytes:
    """The script that pays to an address. ValueError if it is mistyped or belongs to another network."""

def ethereum(key: PublicKey) -> str:
    """With EIP-55's checksum in its capitals."""

def ecrecover(digest: bytes, signature: bytes) -> str:
    """The Ethereum address that signed. The signature is r‖s‖v, where v is 0, 1, 27 or 28. Takes either S."""
