"""Each kernel's cost beside its lower bound, for docs/performance.md."""

from kernelgen.backends.core import Listing
from kernelgen.backends.portable import Portable
from kernelgen.catalog import CORES
from kernelgen.contract import Kernel, Role
from kernelgen.generate import proved_listings


def lower_bound(kernel: Kernel, listing: Listing) -> float:
    """Its multiplies, one load for each word read and one store for each word written. No addition is counted."""
    moves = {Role.INPUT: 1, Role.OUTPUT: 1, Role.UPDATED: 2, Role.WORD: 0}
    return listing.multiply_cycles + sum(moves[p.role] * len(p.limbs.bounds) for p in kernel.parameters)


def rows() -> tuple[list[str], list[list[str]]]:
    """The headings, and a row for each straight-line kernel: its cycles, its bound and their ratio on each core."""
    cores = [core for core in CORES if not isinstance(core, Portable)]
    cells: dict[str, dict[str, str]] = {}
    for core in cores:
        for kernel, listing in proved_listings(core).items():
            if not kernel.name.startswith("select"):
                bound = lower_bound(kernel, listing)
                text = f"{listing.cycles:,.0f} / {bound:,.0f} = {listing.cycles / bound:.1f}"
                cells.setdefault(kernel.name, {})[core.name] = text
    body = [[name, *(by_core.get(core.name, "") for core in cores)] for name, by_core in sorted(cells.items())]
    return ["Kernel", *(core.name for core in cores)], body
