"""Bitcoin and Ethereum addresses."""

from _microsecp import PublicKey
from _microsecp_hashes import address_prefixes, base58_decode, base58_encode, bech32_decode, bech32_encode
from _microsecp_hashes import ethereum as ethereum
from _microsecp_hashes import p2pkh as p2pkh
from _microsecp_hashes import p2sh_p2wpkh as p2sh_p2wpkh
from _microsecp_hashes import p2wpkh as p2wpkh

from microsecp.bech32 import BECH32, BECH32M
from microsecp.taproot import output_key

# What stands before and after the hash in each script.
_P2PKH = b"\x76\xa9\x14", b"\x88\xac"
_P2SH = b"\xa9\x14", b"\x87"


def _bytes(value: bytes, name: str) -> bytes:
    if isinstance(value, (str, int)):
        raise TypeError(name + " must be bytes")
    return bytes(value)


def p2tr(key: PublicKey, network: str = "main", merkle_root: "bytes | None" = None) -> str:
    return bech32_encode(address_prefixes(network)[0], output_key(key, merkle_root).xonly(), BECH32M, 1)


def _is_program(version: int, size: int) -> bool:
    return size in (20, 32) if version == 0 else 1 <= version <= 16 and 2 <= size <= 40


def from_script(script: bytes, network: str = "main") -> str:
    prefix, key_hash, script_hash = address_prefixes(network)
    script = _bytes(script, "script")
    for lead, (before, after) in (key_hash, _P2PKH), (script_hash, _P2SH):
        digest = script[len(before) : -len(after)]
        if len(digest) == 20 and script == before + digest + after:
            return base58_encode(bytes((lead,)) + digest)
    size = len(script) - 2
    if size > 0 and script[1] == size and script[0] != 0x50:
        version = script[0] and script[0] - 0x50
        if _is_program(version, size):
            return bech32_encode(prefix, script[2:], BECH32M if version else BECH32, version)
    raise ValueError("script has no address")


def to_script(address: str, network: str = "main") -> bytes:
    prefix, key_hash, script_hash = address_prefixes(network)
    if not isinstance(address, str):
        raise TypeError("address must be a str")
    if address.lstrip()[:2].lower() in ("bc", "tb"):
        found, program, variant, version = bech32_decode(address, True)
        if version is None or not _is_program(version, len(program)) or variant != (BECH32M if version else BECH32):
            raise ValueError("address is not a valid segwit address")
        if found == prefix:
            return bytes((version and version + 0x50, len(program))) + program
    else:
        data = bytes(base58_decode(address))
        for lead, (before, after) in (key_hash, _P2PKH), (script_hash, _P2SH):
            if len(data) == 21 and data[0] == lead:
                return before + data[1:] + after
    raise ValueError("address is not one of the %s network" % network)


def ecrecover(digest: bytes, signature: bytes) -> str:
    signature = _bytes(signature, "signature")
    if len(signature) != 65 or signature[64] not in (0, 1, 27, 28):
        raise ValueError("signature must be 65 bytes, and end in 0, 1, 27 or 28")
    return ethereum(PublicKey.recover(signature[:64] + bytes((signature[64] % 27,)), digest))
