"""Phrases, paths, extended keys, addresses and embit's structures. What is accepted must be written back alike."""

from _microsecp_hashes import base58_decode, base58_encode
from _sensor import guard

import secp256k1
from microsecp import PrivateKey, address, bech32, bip32, bip39, hashes

MASTER = bip32.from_seed(bytes(range(32)))
PUBLIC = MASTER.public_key()
DIGEST = bytes(range(32, 64))
ADDRESSES = [kind(PUBLIC) for kind in (address.p2pkh, address.p2sh_p2wpkh, address.p2wpkh, address.p2tr)]
SEALED = hashes.aead_encrypt(DIGEST, DIGEST[:12], b"some text")


def phrase(data):
    assert bip39.from_entropy(bip39.to_entropy(data)).encode().split() == data.lower().split()


def path(data):
    text = data.decode()
    steps = [step.strip() for step in text.lower().replace("\u2019", "h").replace("'", "h").split("/")]
    indices = bip32.parse_path(text)
    numbers = [step for step in steps if step not in ("", "m")]
    assert indices == [int(step.rstrip("h")) + (bip32.HARDENED if "h" in step else 0) for step in numbers]


def extended_key(data):
    # The fuzzer cannot find a checksum, so it varies what is under one.
    text = base58_encode(data)
    node = bip32.parse(text)
    assert text == (node.xprv() if node.is_private() else node.xpub())


def base58(data):
    assert base58_encode(base58_decode(data)).encode() == data.strip()


def bech32_text(data):
    prefix, payload, variant, version = bech32.decode(data, True, 200)
    assert bech32.encode(prefix, payload, variant, version, 200).encode() == data.strip().lower()


def bech32_payload(data):
    text = bech32.encode(guard(data[:3]), guard(data[3:]), bech32.BECH32M, None, 1023)
    assert bech32.decode(text, False, 1023)[1] == data[3:]


def address_text(data):
    text = bytearray(data).decode().strip()  # a copy: slicing a str reads its terminator, which a guarded input lacks
    assert address.from_script(address.to_script(text)) in (text, text.lower())


def script(data):
    assert address.to_script(address.from_script(data)) == data


def ecrecover(data):
    assert len(address.ecrecover(DIGEST, data)) == 42


def sealed(data):
    assert hashes.aead_decrypt(DIGEST, DIGEST[:12], data) == b"some text" and data == SEALED


def embit_key(data):
    assert secp256k1.ec_pubkey_parse(secp256k1.ec_pubkey_serialize(data)) == data


def embit_signature(data):
    assert secp256k1.ecdsa_signature_serialize_compact(secp256k1.ecdsa_signature_parse_compact(data)) == data


PARSERS = [
    (phrase, [bip39.from_entropy(DIGEST[:size]).encode() for size in (16, 32)]),
    (path, [b"m/86'/0h/0H/0/2147483647", " 1\u2019 / 2/".encode()]),
    (extended_key, [bytes(base58_decode(text)) for text in (MASTER.xprv(), MASTER.child(1).xpub())]),
    (base58, [MASTER.xprv().encode(), base58_encode(bytes(5)).encode()]),
    (bech32_text, [text.encode() for text in ADDRESSES[2:]]),
    (bech32_payload, [b"abc" + DIGEST]),
    (address_text, [text.encode() for text in ADDRESSES]),
    (script, [address.to_script(text) for text in ADDRESSES]),
    (ecrecover, [PrivateKey(DIGEST).sign_recoverable(DIGEST)]),
    (sealed, [SEALED]),
    (embit_key, [secp256k1.ec_pubkey_create(DIGEST)]),
    (embit_signature, [DIGEST + DIGEST]),
]
