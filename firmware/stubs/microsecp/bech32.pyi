"""Bech32 (BIP173) and bech32m (BIP350). Constant-time in the data, so it suits secret keys too."""

from typing import Final

from _microsecp_hashes import bech32_decode, bech32_encode

BECH32: Final[int]
BECH32M: Final[int]

decode = bech32_decode
encode = bech32_encode
