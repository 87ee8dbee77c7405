"""The headers and the frozen code that MicroPython's own scripts generate from the sources.

Upstream numbers all interned strings (qstrs) in one header that every file includes, so one new name recompiles
everything. Here the usermod's names get a pool of their own, between MicroPython's and the frozen code's.
"""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from microsecp_host import paths
from microsecp_host.build import cache, toolchain
from microsecp_host.build.objects import Builder, Unit
from microsecp_host.build.options import Profile

DECLARATION = re.compile(r'MP_QSTR_\w+|MP_REGISTER_\w+\(.*?\);|MP_COMPRESSED_ROM_TEXT\("[^"]*"\)')
LINE_MARKER = re.compile(r'^# \d+ "(.*)".*$', re.MULTILINE)


def find_declarations(preprocessed: str) -> str:
    """The qstrs, modules, root pointers and error texts in a preprocessed source, one to a line."""
    return "\n".join(sorted(set(DECLARATION.findall(LINE_MARKER.sub("", preprocessed)))))


def find_qstr_definitions(preprocessed: str) -> str:
    return "".join(f"{a or b}\n" for a, b in re.findall(r'^"(Q\(.*\))"|^(QCFG\(.*\))', preprocessed, re.MULTILINE))


def _script(tree: Path, name: str, *arguments: str | Path, env: dict[str, str] | None = None) -> str:
    # Without site-packages, which start slowly and hold another module called mpy_cross.
    return cache.run([sys.executable, "-B", "-S", tree / name, *arguments], env=env)


def _scripts_digest(tree: Path) -> str:
    tools = [tree / "tools" / name for name in ("makemanifest.py", "manifestfile.py", "mpy-tool.py")]
    return cache.files_digest(tree, [*tree.glob("py/*.py"), *tools])


def _collect(folder: Path, name: str, lines: Sequence[str]) -> Path:
    (folder / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return folder / name


def _qstrs(declarations: Sequence[str]) -> list[str]:
    return [f"Q({name})" for line in declarations for name in re.findall(r"MP_QSTR_(\w+)", line)]


def _starting(declarations: Sequence[str], *prefixes: str) -> list[str]:
    return [line for line in declarations if line.startswith(prefixes)]


def _modules(declarations: Sequence[str]) -> list[str]:
    return _starting(declarations, "MP_REGISTER_MODULE", "MP_REGISTER_EXTENSIBLE_MODULE")


def version_header(tree: Path) -> Path:
    """A folder with genhdr/mpversion.h. Its date is fixed, so that a build can be reproduced."""
    config = (tree / "py" / "mpconfig.h").read_text(encoding="utf-8")
    tag = "v" + ".".join(re.findall(r"#define MICROPY_VERSION_(?:MAJOR|MINOR|MICRO) (\d+)", config))

    def make(folder: Path) -> None:
        (folder / "genhdr").mkdir()
        values = {"GIT_TAG": tag, "GIT_HASH": "<no hash>", "BUILD_DATE": "1970-01-01"}
        _collect(folder, "genhdr/mpversion.h", [f'#define MICROPY_{name} "{text}"' for name, text in values.items()])

    return cache.folder("generated", tag, make)


def scan(builder: Builder, units: Sequence[Unit]) -> list[str]:
    """Everything in these sources that needs an entry in a generated header."""
    units = [replace(unit, flags=(*unit.flags, "-DNO_QSTR")) for unit in units if unit.source.suffix == ".c"]
    return sorted({line for text in builder.preprocess(units, find_declarations) for line in text.splitlines()})


def runtime_headers(
    builder: Builder, tree: Path, model: Unit, qstr_files: Sequence[Path], declarations: Sequence[str]
) -> Path:
    """A folder with the headers that all of MicroPython includes. `model` has the flags of its sources."""
    # The quotes keep the preprocessor from expanding a name that happens to be a macro.
    text = "".join(path.read_text(encoding="utf-8") for path in qstr_files)
    quoted = re.sub(r"^Q\(.*\)", r'"\g<0>"', text, flags=re.MULTILINE)
    source = cache.folder("generated", cache.digest(quoted), lambda folder: _collect(folder, "qstrdefs.c", [quoted]))
    (definitions,) = builder.preprocess([replace(model, source=source / "qstrdefs.c")], find_qstr_definitions)
    qstrs = [*definitions.splitlines(), *_qstrs(declarations)]
    pointers = _starting(declarations, "MP_REGISTER_ROOT_POINTER")
    errors = [line.split('"')[1] for line in _starting(declarations, "MP_COMPRESSED_ROM_TEXT")]

    def make(folder: Path) -> None:
        (folder / "genhdr").mkdir()
        for header, script, lines in (
            ("qstrdefs.generated.h", "makeqstrdata.py", qstrs),
            ("root_pointers.h", "make_root_pointers.py", pointers),
            ("moduledefs.h", "makemoduledefs.py", _modules(declarations)),
            ("compressed.data.h", "makecompresseddata.py", errors),
        ):
            collected = _collect(folder, f"{header}.in", lines)
            if lines:
                _collect(folder, f"genhdr/{header}", [_script(tree, f"py/{script}", collected)])

    return cache.folder("generated", cache.digest(_scripts_digest(tree), definitions, declarations), make)


def usermod_headers(tree: Path, runtime: Path, declarations: Sequence[str]) -> Path:
    """A folder with the list of all modules, and of the qstrs that MicroPython's own pool lacks."""
    modules = _modules(declarations)
    qstrs = _qstrs(declarations)

    def make(folder: Path) -> None:
        (folder / "genhdr").mkdir()
        table = _script(tree, "py/makemoduledefs.py", _collect(folder, "moduledefs.h.in", modules))
        _collect(folder, "genhdr/moduledefs.h", [table])
        defined = (runtime / "qstrdefs.generated.h.in").read_text(encoding="utf-8").splitlines()
        everything = _script(tree, "py/makeqstrdata.py", _collect(folder, "all_qstrs.h", [*defined, *qstrs]))
        known = (runtime / "genhdr/qstrdefs.generated.h").read_text(encoding="utf-8")
        added = [line for line in everything.splitlines() if line.startswith("QDEF") and line not in known]
        _collect(folder, "genhdr/usermod_qstrs.h", [f"QDEF{line[line.index('(') :]}" for line in added])

    return cache.folder("generated", cache.digest(runtime.name, modules, qstrs), make)


def frozen_content(builder: Builder, tree: Path, headers: Path, profile: Profile | None, digit_bits: int) -> Path:
    """The C source of firmware/manifest.py's modules for a profile, or of no modules."""
    firmware = paths.source_root() / "firmware"
    mpy_cross = toolchain.package_folder("mpy_cross") / "mpy-cross"
    frozen = profile is not None and (firmware / "manifest.py").is_file()

    def make(folder: Path) -> None:
        builder.announce("freezing")
        manifest = [f"include({str(firmware / 'manifest.py')!r}, profile={profile!r})"] if frozen else []
        (folder / "genhdr").mkdir()
        (folder / "genhdr/qstrdefs.preprocessed.h").write_bytes((headers / "all_qstrs.h").read_bytes())
        variables = {"MPY_DIR": tree, "PORT_DIR": folder, "MPY_LIB_DIR": "", "BOARD_DIR": folder}
        _script(
            tree,
            "tools/makemanifest.py",
            *(f"-v{name}={value}" for name, value in variables.items()),
            f"--output={folder / 'frozen_content.c'}",
            f"--build-dir={folder}",
            f"--mpy-tool-flags=-mmpz-dig-size={digit_bits}",
            _collect(folder, "manifest.py", manifest),
            env={"MICROPY_MPYCROSS": str(mpy_cross), "PYTHONDONTWRITEBYTECODE": "1"},
        )

    modules = cache.files_digest(firmware, firmware.rglob("*.py")) if frozen else None
    key = cache.digest(headers.name, modules, profile, digit_bits, cache.file_digest(mpy_cross))
    return cache.folder("generated", key, make) / "frozen_content.c"
