"""Writes the self-test's known answers from the reference. With --check, says whether they are current instead."""

import argparse
import hashlib
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path

import reference as ref

CASES = Path(__file__).parents[1] / "microsecp" / "cases"
BYTES_PER_LINE = 24


def digest_of(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


# A key with an odd y, and a digest whose first signature has a high R, so that both give more work to do.
SECRET = next(k for i in count() if ref.finite(ref.multiply(k := ref.number(digest_of(f"secret {i}"))))[1] % 2)
DIGEST = next(d for i in count() if ref.sign_ecdsa(SECRET, d := digest_of(f"digest {i}"))[0] >= 0x80)
PUBLIC = ref.finite(ref.multiply(SECRET))
SIGNATURE = ref.sign_ecdsa(SECRET, DIGEST)


def answers() -> dict[str, bytes]:
    product = ref.multiply(SECRET, PUBLIC)
    return {
        "SECRET": ref.encode(SECRET),
        "DIGEST": DIGEST,
        "PUBLIC": ref.compress(PUBLIC),
        "ECDSA": SIGNATURE,
        "SCHNORR": ref.sign_schnorr(SECRET, DIGEST),
        "ECDH": ref.ecdh(SECRET, PUBLIC),
        "PRODUCT": ref.compress(product),
        "DOUBLED": ref.compress(ref.add(PUBLIC, PUBLIC)),
        "COMBINED": ref.compress(ref.add(ref.multiply(ref.number(DIGEST)), product)),
    }


def edge_answers() -> dict[str, bytes]:
    # A signature whose nonce point has an x above n. No key's owner could find one, so its key is recovered.
    wrapped = ref.encode(next(r for r in count(1) if ref.lift(r + ref.N)), 1) + b"\x02"
    return {
        "UNCOMPRESSED": b"\x04" + ref.encode(*PUBLIC),
        "ECDSA_DER": ref.der(SIGNATURE),
        "ECDSA_LOW_R": ref.sign_low_r(SECRET, DIGEST)[:64],
        "ECDSA_EXTREME": ref.sign_ecdsa(ref.N - 1, b"\xff" * 32, DIGEST),
        "WRAPPED": wrapped,
        "WRAPPED_PUBLIC": ref.compress(ref.recover(wrapped, DIGEST)),
        "SCHNORR_LONG": ref.sign_schnorr(SECRET, SIGNATURE * 2, DIGEST),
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
    sys.exit(max(main(CASES / "answers.py", answers), main(CASES / "edge_answers.py", edge_answers)))
