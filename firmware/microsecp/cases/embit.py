"""The modules that embit imports. The answers are those of its own libsecp256k1 and of CPython."""

import hashlib
import hmac

import secp256k1

if False:  # for the type checker only
    from typing import Any

_MESSAGE = bytes(range(32))
_SECRET = bytes(range(1, 33))
_ECDSA = bytes.fromhex(
    "a498be8498485f48d4bf7ce3d90cfcbe86afada1b337fba291cf58097803a052"
    "e5b4df6fd99b35cc102b43bcb47bd963bdd3517a8f6a29417ff0e60879af4e34"
)


def checks() -> "Any":
    yield "embit ecdsa_sign", secp256k1.ecdsa_sign, (_MESSAGE, _SECRET), _ECDSA
    yield "embit ecdsa_verify", secp256k1.ecdsa_verify, (_ECDSA, _MESSAGE, secp256k1.ec_pubkey_create(_SECRET)), True
    expected = bytes.fromhex(
        "68fda995830e33c3663fd71d7495fa1b4b9a81d0565341b37e399ea1623fb274"
        "f3b5fc0201649080f475eccdfcd041bb6f8fc57cdabefc03774d864f3b924ba9"
    )
    yield "embit schnorrsig_sign", secp256k1.schnorrsig_sign, (_MESSAGE, _SECRET), expected
    expected = bytes.fromhex(
        "a48f35a949087f399e834b02cd9cf0889d13d516eca4b8ed2277376658a0d04c"
        "bbe3fc64c34f1da7bad6f11e784795f5f91d85da8ea6d73a0e70df290ebbdeec"
    )
    yield "embit hmac", hmac.digest, (_MESSAGE, bytes(range(37)), "sha512"), expected
    expected = bytes.fromhex("630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd")
    yield "embit hashlib", hashlib.sha256(_MESSAGE).digest, (), expected


def benchmarks() -> "Any":
    yield "embit_ecdsa_sign", secp256k1.ecdsa_sign, [(_MESSAGE, _SECRET), (_SECRET, _SECRET)], _ECDSA, None
