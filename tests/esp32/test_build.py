"""`microsecp build` for the ESP32s, against a mock ESP-IDF and a mock Docker. Neither real one is ever run."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from microsecp_host import paths
from microsecp_host.build import cache, sources
from microsecp_host.errors import MicrosecpError
from microsecp_host.esp32 import tree
from microsecp_host.esp32.image import Settings, build_image

README = """Intro, about v4.4.

The current recommended version of ESP-IDF for MicroPython is v5.5.1. MicroPython
also supports v5.3, v5.4, v5.4.1 and v5.4.2.
"""

# Writes into the project as the real one does, and puts its own arguments where the application would be.
IDF_PY = """
import json, os, pathlib, sys
options = dict(word.split("=", 1) for word in sys.argv[1:] if "=" in word)
if os.environ.get("MOCK_FAILURE"):
    sys.exit("[1/9] fine\\n" + os.environ["MOCK_FAILURE"])
if os.environ.get("MOCK_OVERFLOW") and "MSECP_LARGE_PARTITION" not in options:
    sys.exit("Error: app partition is too small for binary x size 0x1f0010: (overflow 0x10)")
project, build = (pathlib.Path(options[name]) for name in ("--project-dir", "--build-dir"))
assert (project / "../../py/mpconfig.h").is_file() and pathlib.Path(options["MICROPY_BOARD_DIR"]).is_dir()
(project / "README.md").write_text("changed")
(project / "../../mpy-cross/built").touch()
build.mkdir(exist_ok=True)
start = "0x2000" if "P4" in options["MICROPY_BOARD"] else "0x0"
parts = {"0x10000": "micropython.bin", start: "boot.bin", "0x8000": "table.bin"}
(build / "flasher_args.json").write_text(json.dumps({"flash_files": parts}))
for name in ("boot.bin", "table.bin", "micropython.elf", "micropython.map"):
    (build / name).write_text(name)
(build / "micropython.bin").write_text(json.dumps(options))
"""


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def make_tree(root, minor=28, chips=("S3", "C6", "P4")):
    version = f"#define MICROPY_VERSION_MAJOR 1\n#define MICROPY_VERSION_MINOR {minor}\n#define MICROPY_VERSION_MICRO 0"
    files = {"py/mpconfig.h": version, "ports/esp32/README.md": README, "mpy-cross/Makefile": ""}
    files |= {f"ports/esp32/boards/ESP32_GENERIC_{chip}/mpconfigboard.cmake": "" for chip in chips}
    return write(root, files | {f"{name}/{file}": "" for name, file in tree.SUBMODULES.items()})


def make_idf(root, version="5.5.1"):
    numbers = zip(("MAJOR", "MINOR", "PATCH"), version.split("."), strict=True)
    cmake = "".join(f"set(IDF_VERSION_{name} {number})\n" for name, number in numbers)
    export = f'[ $# = 0 ] && PATH="{Path(sys.executable).parent}:$PATH"'
    return write(root, {"tools/cmake/version.cmake": cmake, "tools/idf.py": IDF_PY, "export.sh": export})


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    """The only folder on the PATH."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in ("env", "bash"):
        (folder / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("MICROSECP_CACHE", str(tmp_path / "a cache"))
    for name in ("IDF_PATH", "IDF_PYTHON_ENV_PATH"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def settings(tmp_path):
    return Settings(micropython=make_tree(tmp_path / "micro python"), idf=make_idf(tmp_path / "esp idf"))


def options_in(image):
    return json.loads(image.path.read_bytes()[0x10000 - image.board.flash_offset :])


def microsecp(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "microsecp_host", *map(str, arguments)], capture_output=True, text=True
    )


def test_without_esp_idf_the_command_says_what_to_do():
    done = microsecp("build", "esp32c6")
    assert (done.returncode, done.stdout) == (2, "")
    for advice in ("--branch v5.5.1", "install.sh esp32c6", "Docker", "`microsecp install`"):
        assert advice in done.stderr


def test_command_prints_one_merged_image(settings, monkeypatch):
    monkeypatch.setenv("IDF_PATH", str(settings.idf))
    monkeypatch.setenv("IDF_PYTHON_ENV_PATH", sys.prefix)
    done = microsecp("build", "ESP32P4", "--micropython", settings.micropython, "--revision", "v1.3", "--no-sram")
    assert done.returncode == 0, done.stderr
    (image,) = paths.cache_dir().glob("programs/*/microsecp-p4-pre-rev3.bin")
    assert str(image) in done.stdout and cache.file_digest(image) in done.stdout
    assert image.read_bytes()[:0xE000] == b"boot.bin".ljust(0x6000, b"\xff") + b"table.bin".ljust(0x8000, b"\xff")
    assert json.loads(image.read_bytes()[0xE000:])["MSECP_IN_SRAM"] == "OFF"


def test_users_tree_is_left_as_it_was(settings):
    def state():
        return {path: path.is_file() and path.read_bytes() for path in settings.micropython.rglob("*")}

    before = state()
    for _ in range(2):
        options = options_in(build_image("esp32s3", replace(settings, variant=" spiram_oct")))
    assert state() == before
    assert (options["MICROPY_BOARD"], options["MICROPY_BOARD_VARIANT"]) == ("MICROSECP_S3", "SPIRAM_OCT")
    assert options["MSECP_IN_SRAM"] == "ON"


@pytest.mark.parametrize(
    ("idf", "rev3", "board"),
    [("5.5.1", None, "P4_PRE_REV3"), ("5.5.2", None, "P4"), ("5.5.2", False, "P4_PRE_REV3"), ("5.5.3", True, "P4")],
)
def test_p4_generation(settings, idf, rev3, board):
    make_idf(settings.idf, idf)
    assert options_in(build_image("esp32p4", replace(settings, p4_rev3=rev3)))["MICROPY_BOARD"] == f"MICROSECP_{board}"


@pytest.mark.parametrize(
    ("board", "idf", "changes", "message"),
    [
        ("esp32c6", "6.0.0", {}, r"1\.28\.0 does not build with ESP-IDF 6\.0\.0.*install 5\.5\.1"),
        ("esp32c6", "4.4.0", {}, "does not build with"),
        ("esp32p4", "5.4.2", {}, r"P4 needs ESP-IDF 5\.5"),
        ("esp32p4", "5.5.1", {"p4_rev3": True}, r"revision 3\.0 need ESP-IDF 5\.5\.2"),
        ("esp32s3", "5.5.1", {"p4_rev3": False}, "only the ESP32-P4"),
        ("esp32p4", "5.5.1", {"variant": "SPIRAM_OCT"}, "it has C5_WIFI, C6_WIFI"),
        ("esp32c6", "5.5.1", {"idf": Path(__file__).parent}, "is not an ESP-IDF"),
        ("esp32c6", "5.5.1", {"docker": True}, "Docker is not installed"),
    ],
)
def test_what_does_not_go_together_is_refused(settings, board, idf, changes, message):
    make_idf(settings.idf, idf)
    with pytest.raises(MicrosecpError, match=message):
        build_image(board, replace(settings, **changes))


def test_unfit_trees_are_refused(settings, tmp_path):
    shutil.rmtree(settings.micropython / "lib/micropython-lib")
    for folder, message in (
        (settings.micropython, "git submodule update --init lib/micropython-lib$"),
        (make_tree(tmp_path / "old", 24), r"needs 1\.25"),
        (make_tree(tmp_path / "no p4", 26, ["S3"]), "has no board ESP32_GENERIC_P4"),
    ):
        with pytest.raises(MicrosecpError, match=message):
            build_image("esp32p4", replace(settings, micropython=folder))


def test_real_trees_readme_is_understood(monkeypatch):
    monkeypatch.undo()
    assert list(map(str, tree.supported_idf(sources.micropython()))) == ["5.4.0", "5.3.0", "5.2.2", "5.2.0"]


@pytest.mark.parametrize(
    ("output", "message"),
    [
        (
            "main.c:3:1: error: no such thing",
            r"failed:\nmain\.c:3:1: error: no such thing\nThe whole log is .*build\.log",
        ),
        ("Error: app partition is too small for binary x size 0x1f1000:\n - Part 'factory' (overflow 0x1000)", "4,096"),
    ],
)
def test_failed_build_shows_its_cause(settings, monkeypatch, output, message):
    monkeypatch.setenv("MOCK_FAILURE", output)
    with pytest.raises(MicrosecpError, match=message):
        build_image("esp32c6", settings)


def test_partition_grows_only_where_it_must(settings, monkeypatch, capsys):
    def is_large(board, **changes):
        large = "MSECP_LARGE_PARTITION" in options_in(build_image(board, replace(settings, **changes)))
        assert ("flash with --erase" in capsys.readouterr().err) == large
        return large

    assert [is_large("esp32s3"), is_large("esp32c6"), is_large("esp32c6", profile="small")] == [False, True, False]
    monkeypatch.setenv("MOCK_OVERFLOW", "1")
    assert is_large("esp32s3")


def mock_docker(programs, body):
    (programs / "docker").write_text(f"#!{sys.executable}\nimport json, sys\n{body}")
    (programs / "docker").chmod(0o755)


def test_container_is_the_fallback(settings, programs, tmp_path):
    log = tmp_path / "docker.json"
    mock_docker(
        programs, f"if sys.argv[1] == 'version': sys.exit()\njson.dump(sys.argv, open({str(log)!r}, 'w'))\n{IDF_PY}"
    )
    image = build_image("esp32p4", replace(settings, idf=None))
    words = json.loads(log.read_text())
    assert options_in(image)["MICROPY_BOARD"] == "MICROSECP_P4"
    assert words[words.index("idf.py") - 1] == "espressif/idf:v5.5.2"
    assert f"--user={os.getuid()}:{os.getgid()}" in words
    mounts = {
        word.split('"')[1].removeprefix("source="): word.endswith("readonly") for word in words if "mount=" in word
    }
    assert mounts.pop(str(settings.micropython)) and mounts.pop(str(paths.source_root()))
    assert [Path(folder).parent for folder in mounts] == [paths.cache_dir() / "esp32"]


def test_stopped_docker_engine_is_named(programs):
    mock_docker(programs, "sys.exit(1)")
    with pytest.raises(MicrosecpError, match="engine is not running"):
        build_image("esp32s3")


def test_pinned_tree_is_cloned_with_its_submodules_and_checked(tmp_path, monkeypatch):
    monkeypatch.undo()
    monkeypatch.setenv("MICROSECP_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")

    def git(folder, *words):
        return cache.run(["git", "-c", "user.name=t", "-c", "user.email=t@example.invalid", *words], folder).strip()

    def commit(folder):
        git(folder, "add", ".")
        git(folder, "commit", "-m", "all")

    upstream = write(tmp_path / "upstream", {"README": ""})
    git(upstream, "init")
    for index, (name, file) in enumerate(tree.SUBMODULES.items()):
        part = write(tmp_path / str(index), {file: name})
        git(part, "init")
        commit(part)
        git(upstream, "submodule", "add", part.as_uri(), name)
    commit(upstream)
    git(upstream, "tag", tree.TAG)
    monkeypatch.setattr(sources, "MICROPYTHON", replace(sources.MICROPYTHON, repository=upstream.as_uri()))
    with pytest.raises(MicrosecpError, match=f"{tree.COMMIT} is pinned"):
        tree.pinned()
    monkeypatch.setattr(tree, "COMMIT", git(upstream, "rev-parse", "HEAD"))
    assert all((tree.pinned() / name / file).read_text() == name for name, file in tree.SUBMODULES.items())
