"""Compiles and proves every kernel, and lays out the generated files."""

from functools import cache

from kernelgen import emit
from kernelgen.backends.core import Core, Listing
from kernelgen.backends.portable import Portable
from kernelgen.catalog import CORES, kernels_for
from kernelgen.contract import Kernel
from kernelgen.proof.check import prove


@cache
def proved_listings(core: Core) -> dict[Kernel, Listing]:
    """The only way to a kernel's text. Raises ProofError rather than return one that is not proved."""
    listings = {kernel: core.compile(kernel) for kernel in kernels_for(core)}
    for kernel, listing in listings.items():
        prove(kernel, core, listing)
    return listings


def generated_files() -> dict[str, str]:
    cores = {core: proved_listings(core) for core in CORES}
    files = {"kernels.h": emit.header(cores), "tables.h": emit.tables_header(), "tables.c": emit.tables()}
    for core, listings in cores.items():
        if isinstance(core, Portable):
            files["kernels_portable.c"] = emit.portable(core, listings)
        else:
            files[f"kernels_{core.name}.S"] = emit.assembly(core, listings)
    return {name: "\n".join(lines) + "\n" for name, lines in files.items()}
