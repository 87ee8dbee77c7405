"""Bech32 (BIP173) and bech32m (BIP350). Constant-time in the data, so it suits secret keys too."""

# ruff: noqa: F401
from _microsecp_hashes import bech32_decode as decode
from _microsecp_hashes import bech32_encode as encode

BECH32 = 1
BECH32M = 0x2BC830A3
