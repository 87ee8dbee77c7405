"""Builds one merged image: bootloader, partition table and application."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from microsecp_host import boards, paths, progress
from microsecp_host.boards import Board
from microsecp_host.build import Image, cache, sources
from microsecp_host.build.cache import BuildError
from microsecp_host.build.options import Profile
from microsecp_host.esp32 import idf, tree
from microsecp_host.esp32.idf import Idf, Version

P4_IDF = Version(5, 5, 0)
P4_REV3_IDF = Version(5, 5, 2)
LOG_LINES_SHOWN = 30


class TooLargeError(BuildError):
    """The application does not fit in its partition."""


@dataclass(frozen=True)
class Settings:
    micropython: Path | None = None  # the user's tree, in place of the pinned one
    idf: Path | None = None  # in place of IDF_PATH
    docker: bool = False  # the container, even if an ESP-IDF is installed
    p4_rev3: bool | None = None  # for P4 chips from revision 3.0, or before; None for the newest that ESP-IDF knows
    variant: str | None = None  # upstream's, such as SPIRAM_OCT or C6_WIFI
    profile: Profile = "fast"
    sram: bool = True  # the hot kernels and the scanned table in SRAM
    large_partition: bool = False  # even where the stock one would do


def _board_folder(board: Board, p4_rev3: bool) -> Path:
    suffix = "_PRE_REV3" if board.name == "esp32p4" and not p4_rev3 else ""
    return paths.source_root() / "ports/esp32/boards" / f"MICROSECP_{_series(board)}{suffix}"


def _series(board: Board) -> str:
    return board.name.removeprefix("esp32").upper()


def _variant(board: Board, name: str | None) -> str:
    files = _board_folder(board, p4_rev3=True).glob("mpconfigvariant_*.cmake")
    known = sorted(file.stem.removeprefix("mpconfigvariant_") for file in files)
    variant = (name or "").strip().upper()
    if variant and variant not in known:
        raise BuildError(f"{board.name} has no variant {name!r}; it has {', '.join(known) or 'none'}")
    return variant


def _choose_p4_generation(wanted: bool | None, tools: Idf) -> bool:
    if tools.version < P4_IDF:
        raise BuildError(f"the ESP32-P4 needs ESP-IDF {P4_IDF} or later, not {tools.version}")
    if wanted and tools.version < P4_REV3_IDF:
        raise BuildError(f"P4 chips from revision 3.0 need ESP-IDF {P4_REV3_IDF} or later, not {tools.version}")
    if wanted is None:
        wanted = tools.version >= P4_REV3_IDF
        chosen, other = ("from", "1") if wanted else ("before", "3")
        progress.note(f"Building for P4 chips {chosen} revision 3.0; for the others, pass --revision {other}")
    return wanted


def _find_idf(board: Board, settings: Settings, users_tree: Path | None) -> Idf:
    wanted = next(iter(tree.supported_idf(users_tree) if users_tree else ()), tree.TAG_IDF)
    if board.name == "esp32p4" and settings.p4_rev3 is not False:
        wanted = max(wanted, P4_REV3_IDF)
    return idf.find(board.name, wanted, settings.idf, settings.docker)


def _run_logged(title: str, command: Sequence[str], log: Path) -> None:
    with (
        progress.task(title) as task,
        log.open("w", encoding="utf-8") as file,
        subprocess.Popen(
            command,
            cwd=log.parent,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process,
    ):
        for line in process.stdout or ():
            file.write(line)
            task.show(line.strip()[:60])
    if process.returncode == 0:
        return
    text = log.read_text(encoding="utf-8")
    if overflow := re.search(r"too small for binary.*?overflow (0x[0-9a-f]+)", text, re.DOTALL):
        raise TooLargeError(f"the firmware is {int(overflow[1], 16):,} bytes larger than its partition")
    lines = text.splitlines()
    first_error = next((i for i, line in enumerate(lines) if re.search(r"\b[eE]rror:|CMake Error", line)), None)
    shown = lines[-LOG_LINES_SHOWN:] if first_error is None else lines[first_error:][:LOG_LINES_SHOWN]
    raise BuildError("\n".join(["ESP-IDF's build failed:", *shown, f"The whole log is {log}"]))


def merge(build: Path, start: int) -> bytes:
    """The files that ESP-IDF would flash, as one image that begins at `start`, with erased flash between them."""
    files = json.loads((build / "flasher_args.json").read_bytes())["flash_files"]
    parts = sorted((int(offset, 16), name) for offset, name in files.items())
    if parts[0][0] != start:
        raise BuildError(f"{parts[0][1]} is built for offset {parts[0][0]:#x}, but this chip boots from {start:#x}")
    image = b""
    for offset, name in parts:
        if start + len(image) > offset:
            raise BuildError(f"{name} at {offset:#x} overlaps the part before it")
        image = image.ljust(offset - start, b"\xff") + (build / name).read_bytes()
    return image


def _build(board: Board, settings: Settings) -> Image:
    if board.family != "esp32":
        raise BuildError(f"{board.name} is not an ESP32 board")
    if settings.p4_rev3 is not None and board.name != "esp32p4":
        raise BuildError(f"only the ESP32-P4 has an image for each revision, not the {board.chip}")
    variant = _variant(board, settings.variant)
    users_tree = sources.micropython(settings.micropython) if settings.micropython else None
    tools = _find_idf(board, settings, users_tree)
    folder = _board_folder(board, board.name == "esp32p4" and _choose_p4_generation(settings.p4_rev3, tools))
    source = users_tree or tree.pinned()
    tree.check(source, f"ESP32_GENERIC_{_series(board)}")
    tree.check_idf(source, tools.version)

    variables = {
        "MICROPY_BOARD": folder.name,
        "MICROPY_BOARD_DIR": str(folder),
        "MICROPY_BOARD_VARIANT": variant,
        "MSECP_PROFILE": settings.profile,
        "MSECP_IN_SRAM": "ON" if settings.sram else "OFF",
        **({"MSECP_LARGE_PARTITION": "ON"} if settings.large_partition else {}),
    }
    label = "-".join(filter(None, (folder.name, variant))).lower().replace("_", "-")
    # ESP-IDF reads a board's defaults only into a new build folder.
    root = paths.source_root()
    defaults = [*source.glob("ports/esp32/boards/sdkconfig.*"), *root.glob("ports/esp32/**/sdkconfig.*")]
    key = cache.digest(repr(tools), str(source), variables, [cache.file_digest(p) for p in sorted(defaults)])
    work = paths.cache_dir() / "esp32" / f"{label}-{key[:12]}"

    with cache.locked(work / "lock"):
        tree.shadow(source, work / "micropython")
        arguments = [f"--project-dir={work / 'micropython/ports/esp32'}", f"--build-dir={work / 'build'}"]
        arguments += [word for name, value in variables.items() for word in ("-D", f"{name}={value}")]
        # Without the ceiling, git would give MicroPython the version of any repository that the cache lies in.
        env = {"GIT_CEILING_DIRECTORIES": os.fspath(work), "PYTHONDONTWRITEBYTECODE": "1"}
        command = tools.command([*arguments, "reconfigure", "build"], work, sorted({source, root}), env)
        _run_logged(f"Building {label} with {tools}", command, work / "build.log")
        merged = merge(work / "build", board.flash_offset)

        def publish(result: Path) -> None:
            (result / f"{label}.bin").write_bytes(merged)
            for suffix in (".elf", ".map"):
                shutil.copyfile(work / "build" / f"micropython{suffix}", result / f"{label}{suffix}")

        result = cache.folder("programs", cache.digest(label, merged), publish)
    return Image(board, result / f"{label}.elf", str(tools), settings.profile)


def build_image(name: str, settings: Settings | None = None) -> Image:
    """The image for an ESP32 board. ESP-IDF's build folder stays in the cache, so a second build is quick."""
    board, settings = boards.get(name), settings or Settings()
    large = settings.large_partition or (board.name == "esp32c6" and settings.profile == "fast")
    try:
        image = _build(board, replace(settings, large_partition=large))
    except TooLargeError as error:
        if large:
            raise
        progress.note(f"With the stock partition table, {error}")
        large, image = True, _build(board, replace(settings, large_partition=True))
    if large:
        progress.note(
            "This image's file system starts 512 KB later than stock MicroPython's. On a board that has the stock "
            "layout, copy your files off and flash with --erase; without that, `microsecp flash` refuses"
        )
    return image
