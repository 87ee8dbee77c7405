"""Builds libsecp256k1 for a core, with the program that measures it."""

import re
from dataclasses import dataclass
from pathlib import Path

from microsecp_host.build import build_bare, cache, sources
from microsecp_host.errors import MicrosecpError

HERE = Path(__file__).resolve().parent
LIBSECP256K1 = sources.SourcePackage(
    name="libsecp256k1",
    suite="trixie",
    sha256="13b70138be52d7a23bdf0ea39ed79799a30eb855f2ed82c028357f6432cd536b",
    repository="https://github.com/bitcoin-core/secp256k1.git",
    tag="v0.5.0",
    commit="e3a885d42a7800c1ccebad94ad1e2b82c4df5c65",
)
MODULES = ("ECDH", "RECOVERY", "EXTRAKEYS", "SCHNORRSIG")
POINT_BYTES = 64
SHIPPED_COMBS = ((2, 5), (11, 6), (43, 6))


@dataclass(frozen=True)
class Settings:
    """The defaults are the fastest that were found within 64 KB of tables."""

    optimisation: str = "-O3"
    window: int = 10
    comb: tuple[int, int] = (11, 6)  # blocks and teeth

    @property
    def comb_flags(self) -> tuple[str, ...]:
        return f"-DCOMB_BLOCKS={self.comb[0]}", f"-DCOMB_TEETH={self.comb[1]}"

    @property
    def flags(self) -> tuple[str, ...]:
        return self.optimisation, "-fno-schedule-insns", f"-DECMULT_WINDOW_SIZE={self.window}", *self.comb_flags

    @property
    def table_bytes(self) -> int:
        blocks, teeth = self.comb
        return POINT_BYTES * (2 * (1 << self.window - 2) + blocks * (1 << teeth - 1))


def find_tree(tree: Path | None) -> Path:
    """The user's tree, or else the pinned one."""
    if tree is None:
        return sources.fetch(LIBSECP256K1)
    tree = tree.expanduser().resolve()
    header = tree / "src" / "ecmult_gen.h"
    if not header.is_file() or b"COMB_BLOCKS" not in header.read_bytes():
        raise MicrosecpError(f"{tree} is not a tree of libsecp256k1 0.5.0 or later")
    return tree


def version(tree: Path) -> str:
    configure = tree / "configure.ac"
    text = configure.read_text(encoding="utf-8") if configure.is_file() else ""
    numbers = re.findall(r"define\(_PKG_VERSION_(?:MAJOR|MINOR|PATCH), (\d+)\)", text)
    return ".".join(numbers) or "of an unknown version"


def _comb_table(tree: Path, settings: Settings) -> Path:
    """The source of the table for k·G. The library's own generator makes the shapes that it does not ship."""
    name = Path("src", "precomputed_ecmult_gen.c")
    if settings.comb in SHIPPED_COMBS:
        return tree / name
    generator = build_bare("host", [tree / "src/precompute_ecmult_gen.c"], flags=("-O1", "-w", *settings.comb_flags))

    def generate(folder: Path) -> None:
        (folder / "src").mkdir()
        cache.run([generator], cwd=folder)

    return cache.folder("peer-tables", cache.file_digest(generator)[:24], generate) / name


def build(core: str, tree: Path, settings: Settings) -> Path:
    files = [HERE / "driver.c", HERE / "library.c", tree / "src/precomputed_ecmult.c", _comb_table(tree, settings)]
    defines = ["USE_EXTERNAL_DEFAULT_CALLBACKS", *(f"ENABLE_MODULE_{module}" for module in MODULES)]
    if core == "m3":
        files.append(tree / "src/asm/field_10x26_arm.s")
        defines.append("USE_EXTERNAL_ASM")
    flags = (*settings.flags, *(f"-D{name}=1" for name in defines), f"-I{tree / 'src'}", f"-I{tree / 'include'}")
    return build_bare(core, files, compiler="gcc", flags=flags, roots={"peer": HERE, "libsecp256k1": tree})
