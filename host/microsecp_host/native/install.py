"""Copies the native module to a board. Files are staged and read back first, so a failure leaves what was there."""

import posixpath
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from microsecp_host import progress
from microsecp_host.device import Device
from microsecp_host.errors import DeviceError, LinkError, MicrosecpError, PortError
from microsecp_host.native.board import STAGED, StockBoard, checksum, choose_architecture
from microsecp_host.native.package import Package, build_package, read_package

KB = 1024
RECORD = "microsecp/installed.json"
CURVE_FILE = "_microsecp.mpy"
PROTOCOLS_HEAP = 192 * KB  # both native modules, and the largest protocol with its self-test
SPARE_BLOCKS = 6  # for folders, the record, and littlefs's copy-on-write


class Record(msgspec.Struct):
    """What an install has put on the board. It tells our files from the user's, and stale ones from current."""

    format: int = 1
    checksums: dict[str, int] = {}


@dataclass(frozen=True)
class Installed:
    architecture: str
    folder: str
    minimal: bool
    files: int
    size: int
    copied: int  # files that were not there already


def _read_record(board: StockBoard, lib: str) -> Record:
    try:
        return msgspec.json.decode(board.call("read", f"{lib}/{RECORD}") or b"", type=Record)
    except msgspec.DecodeError:
        return Record()


def _rivals(board: StockBoard, lib: str, module: str) -> list[str]:
    """The board's files that `import module` would take, other than lib/module.mpy."""
    folders = [folder or "." for folder in board.facts.path if folder != ".frozen"]
    candidates = [f"{folder}/{module}{ending}" for folder in folders for ending in ("", ".py", ".mpy")]
    found: list[str] = board.call("existing", [path for path in candidates if path != f"{lib}/{module}.mpy"])
    return found


def _refuse_if_hidden(board: StockBoard, lib: str, names: Iterable[str]) -> None:
    earlier = board.facts.path[: board.facts.path.index(lib)]
    hiding = [
        path
        for module in ("microsecp", "_microsecp")
        for path in _rivals(board, lib, module)
        if posixpath.dirname(path) in {folder or "." for folder in earlier}
    ]
    for name in names:
        hiding += board.call("existing", [f"{lib}/{name.removesuffix('.mpy')}.py"])
    if hiding:
        raise MicrosecpError(f"{hiding[0]} would be imported in place of the installed module; move or remove it")


def _free_names(board: StockBoard, lib: str, wanted: Mapping[str, bytes], record: Record) -> dict[str, bytes]:
    """Those of the modules that neither replace nor hide a module of the user's."""
    free = {}
    for name, data in wanted.items():
        present = board.call("checksum", f"{lib}/{name}")
        theirs = _rivals(board, lib, name.removesuffix(".mpy"))
        if present not in (None, checksum(data), record.checksums.get(name)):
            theirs.append(f"{lib}/{name}")
        if theirs:
            progress.note(f"Keeping the board's own {theirs[0]}; embit needs microsecp's {name} in its place")
        else:
            free[name] = data
    return free


def _blocks(files: Iterable[bytes], block_size: int) -> int:
    return sum(-(-len(data) // (block_size - 16)) for data in files)  # littlefs keeps pointers in each block


def _copy(board: StockBoard, lib: str, files: Mapping[str, bytes]) -> None:
    paths = {f"{lib}/{name}": data for name, data in files.items()}
    for folder in sorted({posixpath.dirname(path) for path in paths}):
        board.call("make_folder", folder)
    try:
        with progress.task(f"Copying to {board.device.port}", sum(map(len, files.values()))) as task:
            for path, data in paths.items():
                task.show(path)
                board.stage(path, data, task.advance)
    except (MicrosecpError, KeyboardInterrupt) as error:
        if not isinstance(error, PortError | LinkError):
            with suppress(MicrosecpError):
                board.for_paths("remove", [path + STAGED for path in paths])
        raise
    board.for_paths("commit", list(paths))


def _install(board: StockBoard, source: Path | None, minimal: bool) -> Installed:
    architecture = choose_architecture(board.facts)
    lib = board.library_folder()
    package: Package = read_package(source or build_package(architecture), architecture)
    is_update = board.call("exists", f"{lib}/{CURVE_FILE}")  # and then boot.py may have filled the heap with it
    if not is_update and board.facts.heap < len(package.minimal[CURVE_FILE]):
        raise MicrosecpError(
            f"the native module needs {len(package.minimal[CURVE_FILE]) // KB} KB of RAM, and the board has "
            f"{board.facts.heap // KB} KB free. `microsecp flash` builds it into the firmware instead"
        )
    _refuse_if_hidden(board, lib, package.full)
    board.call("make_folder", lib)
    record = _read_record(board, lib)
    everything = {**package.full, **package.embit}
    ours = {*package.full, *(name for name in record.checksums if name.startswith("microsecp/"))}
    board.for_paths("remove", [f"{lib}/{name}{STAGED}" for name in [*everything, RECORD]])
    present = {name: board.call("checksum", f"{lib}/{name}") for name in sorted({*everything, *record.checksums})}
    ours |= {name for name, recorded in record.checksums.items() if present[name] == recorded}
    block_size, free_blocks = board.call("space", lib)

    def changed(files: Mapping[str, bytes]) -> dict[str, bytes]:
        return {name: data for name, data in files.items() if present[name] != checksum(data)}

    def lack(files: Mapping[str, bytes]) -> int:
        """The further bytes of free space that these files need."""
        needed = _blocks(changed(files).values(), block_size) + SPARE_BLOCKS
        return int(max(0, needed - free_blocks) * block_size) if changed(files) else 0

    had_protocols = present.get("_microsecp_hashes.mpy") is not None
    if not minimal and not had_protocols and (board.facts.heap < PROTOCOLS_HEAP or lack(everything)):
        reason = "file space" if lack(everything) else "RAM"
        progress.note(f"Installing the curve alone: the board has too little {reason} for the protocols")
        minimal = True
    files = dict(package.minimal) if minimal else {**package.full, **_free_names(board, lib, package.embit, record)}
    if lack(files):
        raise MicrosecpError(
            f"the file system needs {lack(files) // KB} KB more free space. An earlier microsecp stays until the new "
            f"one is complete, so removing {lib}/microsecp and {lib}/_microsecp*.mpy may be enough"
        )
    new_record = Record(checksums={name: checksum(data) for name, data in files.items()})
    copies = changed(files)
    if copies or new_record != record:
        _copy(board, lib, {**copies, RECORD: msgspec.json.encode(new_record)})
    board.for_paths("remove", [f"{lib}/{name}" for name in sorted(ours) if name not in files and present[name]])
    return Installed(architecture.name, lib, minimal, len(files), sum(map(len, files.values())), len(copies))


def install(device: Device, package: Path | None = None, minimal: bool = False) -> Installed:
    """Installs a release's package, or else one built from this source, and soft-resets the board.

    A board that has no room for the protocols gets the curve alone, as with `minimal`.
    """
    board = StockBoard(device)
    try:
        installed = _install(board, package, minimal)
    except DeviceError as error:
        raise MicrosecpError(f"{device.port}: the board's file system failed: {error.exception}") from error
    except MicrosecpError as error:
        if type(error) is not MicrosecpError:
            raise
        raise MicrosecpError(f"{device.port}: {error}") from error
    device.reset()
    return installed
