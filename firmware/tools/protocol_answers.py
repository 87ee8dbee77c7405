"""Writes the known answers of the protocols' self-tests, from the reference."""

import sys
from pathlib import Path

import protocol_reference as protocols
import reference as ref
from known_answers import answers as curve_answers
from known_answers import main

TARGET = Path(__file__).parents[1] / "microsecp" / "cases" / "protocol_answers.py"


def answers() -> dict[str, bytes]:
    curve = curve_answers()
    secret_bytes, digest, encoding = curve["SECRET"], curve["DIGEST"], curve["SCHNORR"]
    secret, other = ref.number(secret_bytes), ref.number(digest)
    public, peer = ref.multiply(secret), ref.multiply(other)
    key, nonces, signature = protocols.musig_sign([secret, other], [digest, secret_bytes], [(other, True)], digest)
    outpoint = digest[::-1] + bytes(4)
    _, signer_commitment, antiexfil = protocols.antiexfil_sign(secret, digest, digest)
    packets = protocols.bip324_packets(secret, encoding, digest * 2, True, [(digest, b"", False)] * 225)
    event = ref.encode(ref.finite(public)[0]), 1_700_000_000, 1, [["t", "é"]], 'a "note"\n'
    return {
        "MUSIG_KEY": key,
        "MUSIG_NONCE": nonces[0],
        "MUSIG_SIGNATURE": signature,
        "SILENT_OUTPUT": protocols.silent_output(secret, outpoint, other, secret),
        "SILENT_LABELLED": protocols.silent_output(secret, outpoint, other, secret, 7, 1),
        "DLEQ": protocols.dleq_prove(secret, peer, digest),
        "KNOWLEDGE": protocols.knowledge_prove(secret, digest),
        "ANTIEXFIL_COMMITMENT": signer_commitment,
        "ANTIEXFIL": antiexfil,
        "PEDERSEN": protocols.pedersen_commit(21_000_000, secret),
        "ELLSWIFT": ref.compress(protocols.ellswift_decode(encoding)),
        "BIP324_FIRST": packets[0],
        "BIP324_REKEYED": packets[224],
        "NOSTR_SIGNATURE": ref.sign_schnorr(secret, protocols.nostr_id(*event)),
        "NIP44": protocols.nip44_encrypt(protocols.nip44_key(secret, peer), digest, b"a note").encode(),
    }


if __name__ == "__main__":
    sys.exit(main(TARGET, answers))
