"""Bech32 (BIP173) and bech32m (BIP350). Constant-time in the data, so it suits secret keys too."""

import _microsecp_hashes

BECH32 = 1
BECH32M = 0x2BC830A3

encode = _microsecp_hashes.bech32_encode
decode = _microsecp_hashes.bech32_decode
