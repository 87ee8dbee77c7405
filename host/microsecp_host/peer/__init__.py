"""libsecp256k1, built for an emulated core and measured by the same meter as our own code."""

import json
import statistics
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from microsecp_host import progress
from microsecp_host.build import cache, toolchain
from microsecp_host.peer import builds
from microsecp_host.peer.builds import Settings
from microsecp_host.trace.program import Program

OPTIMISATIONS = ("-Os", "-O2", "-O3")
COMBS = ((2, 5), (4, 5), (4, 6), (11, 6))  # 2, 4, 8 and 22 KB
WINDOWS = range(2, 11)
METERS = ("emulator/meter.c", "lx7/counter.c")  # a change to either makes the cached counts stale


@dataclass(frozen=True)
class PeerResult:
    version: str
    compiler: str
    flags: tuple[str, ...]
    size: int  # of the library's code and tables
    cycles: dict[str, int]  # modelled, and the median over several inputs; on the LX7, instructions


def _library_size(elf: Path) -> int:
    """All that the library's symbols and its assembly hold. The measuring program and the C library are left out."""
    symbols = Program(elf)
    flash = symbols.extent(writable=False)
    return sum(s.size for s in symbols.symbols if s.name.startswith("secp256k1_") and s.start in flash)


def _spans(core: str, elf: Path) -> dict[str, int]:
    if core == "lx7":
        from microsecp_host.lx7 import qemu

        return qemu.spans(elf)
    from microsecp_host.emulator import machine

    return {name: span.cycles for name, span in machine.measure_spans(core, elf).items()}


def _cycles(core: str, elf: Path) -> dict[str, int]:
    def run(folder: Path) -> None:
        (folder / "spans.json").write_text(json.dumps(_spans(core, elf)))

    package = Path(__file__).resolve().parents[1]
    key = cache.digest(cache.file_digest(elf), cache.files_digest(package, [package / name for name in METERS]))
    samples = defaultdict(list)
    for name, cycles in json.loads((cache.folder("peer", key, run) / "spans.json").read_bytes()).items():
        samples[name[1:]].append(cycles)  # the first letter tells the inputs apart
    return {name: round(statistics.median(counts)) for name, counts in samples.items()}


def _measure(core: str, tree: Path, settings: Settings) -> PeerResult:
    elf = builds.build(core, tree, settings)
    compiler = toolchain.find(core, "gcc").name
    return PeerResult(builds.version(tree), compiler, settings.flags, _library_size(elf), _cycles(core, elf))


def _fitting(core: str, tree: Path, size: int) -> Iterator[PeerResult]:
    """For each optimisation level and comb, the build with the widest window that fits."""
    for optimisation in OPTIMISATIONS:
        least = Settings(optimisation, WINDOWS[0], COMBS[0])
        code = _library_size(builds.build(core, tree, least)) - least.table_bytes
        for comb in COMBS:
            for settings in (replace(least, window=window, comb=comb) for window in reversed(WINDOWS)):
                if code + settings.table_bytes <= size and (result := _measure(core, tree, settings)).size <= size:
                    yield result
                    break


def measure(core: str, size: int | None = None, source: Path | None = None) -> PeerResult:
    """The peer on m3, rv32 or lx7, from the pinned release or the tree `source`.

    With `size`, it is the build within that many bytes that has the least product of signing and verifying times,
    or the smallest if none fits.
    """
    tree = builds.find_tree(source)
    with progress.task(f"Measuring libsecp256k1 on {core}"):
        if size is None:
            return _measure(core, tree, Settings())
        candidates = list(_fitting(core, tree, size))
        if not candidates:
            smallest = _measure(core, tree, Settings(OPTIMISATIONS[0], WINDOWS[0], COMBS[0]))
            progress.note(f"No libsecp256k1 for {core} fits in {size:,} bytes. The smallest has {smallest.size:,}.")
            return smallest
    return min(candidates, key=lambda result: result.cycles["ecdsa_sign"] * result.cycles["ecdsa_verify"])
