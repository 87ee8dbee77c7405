"""Deletes one instruction at a time from the kernels, and lists the mutants that are still proved.

PYTHONPATH=host:usermod:tests python -m support.mutants
"""

import re
import sys
from collections import Counter
from dataclasses import replace

from kernelgen.backends.core import LOOP_LABEL
from kernelgen.catalog import CORES
from kernelgen.generate import proved_listings
from kernelgen.proof.check import prove
from kernelgen.proof.words import ProofError

# What makes, moves or adds a carry: the flag instructions, comparisons, high products, right shifts and additions.
HANDLES_CARRY = re.compile(
    r"\b(ad[dc]|sub|sbc|rsb|neg|sltu|saltu|less|mul[hu]|mulsh|[su]mull|mla|sr[la]i|sar|[la]sr|extui|bfi)|>>| [-+] "
)


def mutants(core):
    for kernel, listing in proved_listings(core).items():
        for index, line in enumerate(listing.lines):
            if line != LOOP_LABEL:
                yield kernel, line, replace(listing, lines=listing.lines[:index] + listing.lines[index + 1 :])


def survives(core, kernel, listing):
    try:
        prove(kernel, core, listing)
    except ProofError:
        return False
    return True


def main():
    survivors = 0
    for core in CORES:
        counts = Counter()
        for kernel, line, listing in mutants(core):
            counts["carry" if HANDLES_CARRY.search(line) else "other"] += 1
            if survives(core, kernel, listing):
                survivors += bool(HANDLES_CARRY.search(line))
                print(f"{core.name} {kernel.name} is still proved without `{line}`", flush=True)
        print(f"{core.name}: {counts.total()} mutants, of which {counts['carry']} handle carries", flush=True)
    print(f"{survivors} of the survivors handle carries")
    return survivors > 0


if __name__ == "__main__":
    sys.exit(main())
