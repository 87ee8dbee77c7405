"""Images for our own ports. Each is described by one file, ports/FAMILY/BOARD/image.toml."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from microsecp_host import boards, paths
from microsecp_host.boards import Board
from microsecp_host.build import bare, cache, sources, toolchain
from microsecp_host.build.cache import BuildError
from microsecp_host.build.firmware import Port, build_firmware
from microsecp_host.build.objects import SECTION_FLAGS, Unit
from microsecp_host.build.options import Options, Profile

TREE = "micropython/"  # starts a path in a description that is in MicroPython's tree and not in ports/


@dataclass(frozen=True)
class Image:
    board: Board
    elf: Path
    compiler: str  # of the usermod
    profile: Profile

    @property
    def path(self) -> Path:
        """The bytes to flash."""
        return self.elf.with_suffix(".bin")

    @property
    def size(self) -> int:
        return self.path.stat().st_size

    @property
    def sha256(self) -> str:
        return cache.file_digest(self.path)


def _read_description(path: Path) -> dict[str, list[Any]]:
    """A description's lists, each following those of the descriptions that it includes."""
    own = tomllib.loads(path.read_text(encoding="utf-8"))
    merged: dict[str, list[Any]] = {}
    for part in (*(_read_description(paths.source_root() / "ports" / name) for name in own.get("extends", [])), own):
        for key, values in part.items():
            merged[key] = [*merged.get(key, []), *values]
    return merged


def describe(board: Board, tree: Path, options: Options) -> Port:
    ports = paths.source_root() / "ports"
    description = _read_description(ports / board.family / board.name / "image.toml")
    tools = toolchain.find(board.core, options.compiler)

    def files(key: str) -> list[Path]:
        patterns = [
            (tree, p.removeprefix(TREE)) if p.startswith(TREE) else (ports, p) for p in description.get(key, [])
        ]
        return [path for root, pattern in patterns for path in (sorted(root.glob(pattern)) or [root / pattern])]

    unused = set(files("unused"))
    family = "clang" if tools.is_clang else "gcc"
    compiler_flags = description.get(f"{family}_flags", [])
    defines = [f"-D{define}" for define in description.get("defines", [])]
    flags = (*bare.libc_flags(), "-std=gnu11", "-Os", *SECTION_FLAGS, *compiler_flags)
    return Port(
        name=board.name,
        core=board.core,
        profile=board.profile,
        sources=tuple(path for path in files("sources") if path not in unused),
        config_flags=(
            *(f"-I{folder}" for folder in (ports / board.family / board.name, *files("include"), ports)),
            *defines,
        ),
        flags=flags,
        core_flags=bare.libc_flags(),
        file_flags={
            path.name: ("-Wall", "-Werror", "-g") for path in files("sources") if not path.is_relative_to(tree)
        },
        binding=tuple(files("binding")),
        libraries=(
            bare.libc_unit(tools, "-Os" if board.profile == "small" else "-O2"),
            *(Unit(path, tools, (*flags, *defines, f"-I{tree}")) for path in files("libraries")),
        ),
        link_flags=tuple(description.get(f"{family}_link_flags", [])),
        scripts=tuple((not options.usermod and files("stock_scripts")) or files("scripts")),
    )


def write_binary(elf: Path) -> None:
    """Writes the ELF's loaded bytes beside it, as they lie in flash."""
    toolchain.package_folder("elftools")
    from elftools.elf.elffile import ELFFile  # slow to import, and a cached image does without

    with elf.open("rb") as file:
        segments = [(s["p_paddr"], s.data()) for s in ELFFile(file).iter_segments("PT_LOAD") if s["p_filesz"]]
    start = min(address for address, _ in segments)
    binary = bytearray(max(address + len(data) for address, data in segments) - start)
    for address, data in segments:
        binary[address - start : address - start + len(data)] = data
    elf.with_suffix(".bin").write_bytes(binary)


def build_image(name: str, options: Options | None = None) -> Image:
    """The image for an STM32 board or an emulated core, from the cache if it is there."""
    board, options = boards.get(name), options or Options()
    if board.family == "esp32":
        raise BuildError(f"{board.name} is built with ESP-IDF, by microsecp_host.esp32")
    if options.sanitize:
        raise BuildError("only the unix port can be built with sanitizers")
    tree = sources.micropython(options.micropython)
    try:
        elf = build_firmware(describe(board, tree, options), tree, options, f"{board.name}.elf", write_binary)
    except BuildError as error:
        if excess := [int(size) for size in re.findall(r"region .ROM.:? overflowed by (\d+)", str(error))]:
            raise BuildError(f"the image for {board.name} is {max(excess):,} bytes too large for its flash") from error
        raise
    compiler = toolchain.find(board.core, options.usermod_compiler or options.compiler)
    return Image(board, elf, compiler.name, options.profile or board.profile)
