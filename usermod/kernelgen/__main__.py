"""Proves the kernels and writes usermod/generated."""

import argparse
import sys
from pathlib import Path

from kernelgen.generate import generated_files
from kernelgen.proof.words import ProofError

GENERATED = Path(__file__).parent.parent / "generated"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m kernelgen", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    arguments = parser.parse_args()
    try:
        files = generated_files()
    except ProofError as error:
        print(f"not proved, so nothing was written: {error}", file=sys.stderr)
        return 1
    current = {path.name: path.read_text(encoding="utf-8") for path in GENERATED.glob("*.[chS]")}
    stale = sorted(name for name in files | current if files.get(name) != current.get(name))
    if arguments.check:
        if stale:
            print(f"out of date: {', '.join(stale)}; run `python -m kernelgen`", file=sys.stderr)
        return bool(stale)
    for name in stale:
        if name in files:
            (GENERATED / name).write_text(files[name], encoding="utf-8")
        else:
            (GENERATED / name).unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
