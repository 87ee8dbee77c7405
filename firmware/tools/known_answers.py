"""Writes the self-test's known answers from the reference. With --check, says whether they are current instead."""

import argparse
import hashlib
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path

import reference as ref

TARGET = Path(__file__).parents[1] / "microsecp" / "cases" / "answers.py"
BYTES_PER_LINE = 24


def digest_of(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def answers() -> dict[str, bytes]:
    # A key with an odd y, and a digest whose first signature has a high R, so that both get more work to do.
    secrets = (ref.number(digest_of(f"secret {i}")) for i in count())
    secret = next(k for k in secrets if ref.finite(ref.multiply(k))[1] % 2)
    digests = (digest_of(f"digest {i}") for i in count())
    digest = next(d for d in digests if ref.sign_ecdsa(secret, d)[0] >= 0x80)
    public, tweak = ref.multiply(secret), ref.number(digest)
    signature = ref.sign_ecdsa(secret, digest)

    # A signature whose nonce point has an x above n. No key's owner could find one, so its key is recovered.
    wrapped = ref.encode(next(r for r in count(1) if ref.lift(r + ref.N)), 1) + b"\x02"
    return {
        "SECRET": ref.encode(secret),
        "DIGEST": digest,
        "PUBLIC": b"\x04" + ref.encode(*ref.finite(public)),
        "ECDSA": signature,
        "ECDSA_DER": ref.der(signature),
        "ECDSA_LOW_R": ref.sign_low_r(secret, digest)[:64],
        "ECDSA_EXTREME": ref.sign_ecdsa(ref.N - 1, b"\xff" * 32, digest),
        "WRAPPED": wrapped,
        "WRAPPED_PUBLIC": ref.compress(ref.recover(wrapped, digest)),
        "SCHNORR": ref.sign_schnorr(secret, digest),
        "SCHNORR_LONG": ref.sign_schnorr(secret, signature * 2, digest),
        "ECDH": ref.ecdh(secret, public),
        "PRODUCT": ref.compress(ref.multiply(secret, public)),
        "DOUBLED": ref.compress(ref.add(public, public)),
        "COMBINED": ref.compress(ref.add(ref.multiply(tweak), ref.multiply(secret, public))),
    }


def source(values: dict[str, bytes]) -> str:
    lines = ['"""Generated from Python integers by firmware/tools. Do not edit."""', ""]
    for name, value in values.items():
        lines.append(f"{name} = (")
        for start in range(0, len(value), BYTES_PER_LINE):
            lines.append('    b"' + "".join(f"\\x{byte:02x}" for byte in value[start : start + BYTES_PER_LINE]) + '"')
        lines.append(")")
    return "\n".join(lines) + "\n"


def main(target: Path, compute: Callable[[], dict[str, bytes]]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        target.write_text(source(compute()))
    elif target.read_text() != source(compute()):
        print(f"{target} is out of date; run {sys.argv[0]}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(TARGET, answers))
