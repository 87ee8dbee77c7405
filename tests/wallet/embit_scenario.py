"""A wallet's work in embit alone. It runs as it stands on CPython and on a board, and both must print the same."""

from binascii import hexlify

from embit import bip32, bip39, bip85, script, slip39
from embit.descriptor import Descriptor
from embit.finalizer import finalize_psbt
from embit.psbt import PSBT, DerivationPath
from embit.transaction import Transaction, TransactionInput, TransactionOutput


def show(name, value):
    print(name, hexlify(value).decode() if isinstance(value, bytes) else value)


phrase = bip39.mnemonic_from_bytes(bytes(range(16)))
root = bip32.HDKey.from_seed(bip39.mnemonic_to_seed(phrase, "passphrase"))
account = root.derive("m/84h/0h/0h")
show("xprv", account.to_base58())
show("xpub", account.to_public().derive("m/0/3").to_base58())
show("bip85", bip85.derive_mnemonic(root))
show("slip39", slip39._crypt(bytes(16), 7, 0, b"", (b"\x00",)))
show("ecdh", root.key.ecdh(account.get_public_key()))
show("descriptor", Descriptor.from_string("tr(" + account.to_public().to_base58() + "/0/*)").derive(2).address())


def own(path):
    return root.derive(path).get_public_key(), DerivationPath(root.my_fingerprint, bip32.parse_path(path))


def spend(scripts):
    inputs = [TransactionInput(bytes([i + 1]) * 32, i) for i in range(len(scripts))]
    psbt = PSBT(Transaction(vin=inputs, vout=[TransactionOutput(9000, scripts[0])]))
    for i, each in enumerate(scripts):
        psbt.inputs[i].witness_utxo = TransactionOutput(10000, each)
    return psbt


def sign(name, psbt):
    show(name + " count", psbt.sign_with(root))
    show(name, psbt.to_string())


# Several keys, so that some signatures are ground for a low R and some keys have an odd y.
keys = [own("m/84h/0h/0h/0/" + str(i)) for i in range(4)]
psbt = spend([script.p2wpkh(key) for key, _ in keys[:3]] + [script.p2sh(script.p2wpkh(keys[3][0]))])
psbt.inputs[3].redeem_script = script.p2wpkh(keys[3][0])
for i, (key, origin) in enumerate(keys):
    psbt.inputs[i].bip32_derivations[key] = origin
sign("segwit", psbt)
show("transaction", finalize_psbt(psbt).serialize())

keys = [own("m/86h/0h/0h/0/" + str(i)) for i in range(3)]
psbt = spend([script.p2tr(key) for key, _ in keys])
for i, (key, origin) in enumerate(keys):
    psbt.inputs[i].taproot_bip32_derivations[key] = [], origin
    psbt.inputs[i].taproot_internal_key = key
sign("taproot", psbt)

for private in root.key, account.key:
    public, digest = private.get_public_key(), bytes(range(32))
    show("verifies", public.verify(private.sign(digest), digest))
    show("verifies", public.schnorr_verify(private.schnorr_sign(digest), digest))
