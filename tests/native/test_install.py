"""`microsecp install` and `microsecp package`, as a user runs them."""

import hashlib
import json
import shutil
import subprocess
import sys

import msgspec
import pytest

from microsecp_host import device, emulator
from microsecp_host.errors import MicrosecpError
from microsecp_host.native import architectures
from microsecp_host.native.board import Facts, StockBoard, choose_architecture
from microsecp_host.native.install import install
from microsecp_host.native.package import build_package, export, read_package

RV32 = architectures.get("rv32imc")
WALK = """
import os
def walk(folder):
    for name, kind, *_ in os.ilistdir(folder):
        path = folder.rstrip("/") + "/" + name
        yield from walk(path) if kind == 0x4000 else [path]
"""


def run(module, *arguments):
    return subprocess.run([sys.executable, "-m", module, *map(str, arguments)], capture_output=True, text=True)


@pytest.fixture
def board():
    with device.connect("emu:rv32-stock") as connected:
        yield connected


def files_on(board):
    board.exec(WALK)
    return set(board.eval("list(walk('/'))"))


def put(board, path, text):
    board.exec(f"with open({path!r}, 'w') as f: f.write({text!r})")


def toy_package(folder, release):
    """Real listings over tiny files, which copy quickly."""
    parts = {
        "package.json": ["_microsecp.mpy", "_microsecp_hashes.mpy", f"microsecp/only_in_{release}.mpy"],
        "minimal.json": ["_microsecp.mpy"],
        "embit.json": ["hashlib.mpy", "hmac.mpy", "secp256k1.mpy"],
    }
    (folder / "microsecp").mkdir(parents=True)
    for listing, names in parts.items():
        for name in names:
            (folder / name).write_text(f"{name} of release {release}\n" * 60)
        hashes = {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in names}
        fields = {"version": "0", "urls": [], "architecture": "rv32imc", "mpy": [6, 3], "sha256": hashes}
        (folder / listing).write_text(json.dumps(fields))
    return folder


def test_command_installs_and_self_tests():
    done = run("microsecp_host", "install", "--port", "emu:stm32f103ze-stock")
    assert done.returncode == 0, done.stderr
    assert "Installed the curve for armv7m in /lib" in done.stdout
    assert "PASSED" in done.stdout
    assert "Installing the curve alone: the board has too little" in done.stderr


def test_mip_accepts_the_package(tmp_path):
    made = run("microsecp_host", "package", "RV32IMC", "--output", tmp_path)
    assert made.stdout == f"{tmp_path / 'rv32imc/package.json'}\n"
    package = read_package(tmp_path, RV32)
    assert set(package.minimal) < set(package.full)
    assert set(package.embit) == {"hashlib.mpy", "hmac.mpy", "secp256k1.mpy"}
    for listing, part in (("package", package.full), ("minimal", package.minimal), ("embit", package.embit)):
        assert dict(json.loads((tmp_path / f"rv32imc/{listing}.json").read_text())["urls"]) == {n: n for n in part}
    with emulator.serve("rv32-stock") as served:
        done = run("mpremote", "connect", served.port, "mip", "install", tmp_path / "rv32imc/minimal.json")
        assert done.returncode == 0, done.stdout + done.stderr
        assert run("microsecp_host", "selftest", "--port", served.port, "--only", "curve").returncode == 0


def test_update_replaces_only_our_own_files(board, tmp_path, capsys):
    board.exec("import os; os.mkdir('/lib')")
    theirs = {"/lib/hmac.mpy": "from micropython-lib", "/secp256k1.py": "from nostr", "/main.py": "pass"}
    for path, text in theirs.items():
        put(board, path, text)
    assert install(board, toy_package(tmp_path / "1", 1)).copied == 4
    assert "Keeping the board's own /lib/hmac.mpy" in capsys.readouterr().err
    assert install(board, tmp_path / "1").copied == 0
    install(board, toy_package(tmp_path / "2", 2))
    ours = ["_microsecp.mpy", "_microsecp_hashes.mpy", "microsecp/only_in_2.mpy", "hashlib.mpy"]
    assert files_on(board) == {*theirs, "/lib/microsecp/installed.json", *(f"/lib/{name}" for name in ours)}
    for path, text in (theirs | {f"/lib/{name}": (tmp_path / "2" / name).read_text() for name in ours}).items():
        assert board.eval(f"open({path!r}).read()") == text
    install(board, tmp_path / "2", minimal=True)
    assert files_on(board) == {*theirs, "/lib/microsecp/installed.json", "/lib/_microsecp.mpy"}


def test_failed_update_leaves_the_earlier_install(board, tmp_path, monkeypatch):
    install(board, toy_package(tmp_path / "1", 1))
    before = files_on(board)
    call = StockBoard.call

    def worn_flash(self, function, *arguments):
        if function == "write" and arguments[0].endswith("hmac.mpy"):
            arguments = (*arguments[:2], "A" * len(arguments[2]), arguments[3])
        return call(self, function, *arguments)

    monkeypatch.setattr(StockBoard, "call", worn_flash)
    with pytest.raises(MicrosecpError, match=r"hmac\.mpy does not read back"):
        install(board, toy_package(tmp_path / "2", 2))
    assert files_on(board) == before
    assert "release 1" in board.eval("open('/lib/_microsecp.mpy').read()")


def test_repeated_requests_do_no_harm(board, tmp_path, monkeypatch):
    call = StockBoard.call
    monkeypatch.setattr(StockBoard, "call", lambda *arguments: [call(*arguments) for _ in range(2)][-1])
    install(board, toy_package(tmp_path, 1))
    assert board.eval("open('/lib/_microsecp.mpy').read()") == (tmp_path / "_microsecp.mpy").read_text()


def test_full_file_system_is_refused_before_writing(board, tmp_path):
    board.exec(
        "import os\nwith open('filler', 'wb') as f:\n for _ in range(os.statvfs('/')[3] - 5): f.write(bytes(4088))"
    )
    with pytest.raises(MicrosecpError, match=r"needs \d+ KB more free space"):
        install(board, toy_package(tmp_path, 1))
    assert files_on(board) == {"/filler"}


@pytest.mark.parametrize("path", ["/microsecp.py", "/lib/_microsecp.py"])
def test_file_that_would_hide_the_module_is_named(board, tmp_path, path):
    board.exec("import os; os.mkdir('/lib')")
    put(board, path, "raise SystemError")
    with pytest.raises(MicrosecpError, match=f"{path} would be imported"):
        install(board, toy_package(tmp_path, 1))


def test_firmware_with_the_module_built_in_is_left_alone(micropython):
    with pytest.raises(MicrosecpError, match=r"^emu:rv32: the firmware has microsecp built in"):
        install(micropython("rv32"))


def test_update_while_the_module_is_loaded(micropython):
    board = micropython("stm32f103ze-native")
    board.exec("import microsecp")
    assert install(board).copied == 0


def facts(architecture, minor=3, flags=0, **changes):
    number = architectures.NUMBERED.index(architecture)
    usual = Facts(
        (1, 28, 0), 6 | minor << 8 | number << 10 | flags << 16, "a board with ESP32S3", "esp32", [], False, 0
    )
    return msgspec.structs.replace(usual, **changes)


@pytest.mark.parametrize(
    ("about", "expected"),
    [(facts("xtensawin"), "xtensawin"), (facts("rv32imc", flags=2), "rv32imc"), (facts("armv7emsp"), "armv7m")],
)
def test_build_is_chosen_by_the_boards_architecture(about, expected):
    assert choose_architecture(about).name == expected


@pytest.mark.parametrize(
    ("about", "message"),
    [
        (facts("armv6m"), "no native module for 'armv6m'"),
        (facts("rv32imc", minor=2), r"\.mpy 6\.2.*use MicroPython 1\.23 or later"),
        (facts(None, mpy=7), "use a later microsecp"),
        (facts(None), "loads no native code"),
        (facts("xtensawin", machine="Generic ESP32 module with ESP32"), "that the ESP32 lacks"),
        (facts("xtensawin", machine="LOLIN_S2_MINI with ESP32-S2FN4R2"), "that the ESP32-S2FN4R2 lacks"),
    ],
)
def test_boards_that_cannot_load_it_are_told_why(about, message):
    with pytest.raises(MicrosecpError, match=message):
        choose_architecture(about)


def test_bad_packages_are_refused(tmp_path):
    good = export(build_package(RV32), tmp_path / "good")
    with pytest.raises(MicrosecpError, match="is for rv32imc, but the board needs armv7m"):
        read_package(good / "package.json", architectures.get("armv7m"))
    with pytest.raises(MicrosecpError, match="holds other files"):
        export(good, tmp_path)
    listing = (good / "package.json").read_bytes()
    for name, data, message in (
        ("_microsecp.mpy", b"M\x06", "is damaged"),
        ("package.json", listing[:50], "not from a microsecp package"),
        ("package.json", listing.replace(b'"_microsecp.mpy"', b'"../boot.py"'), "outside the package"),
        ("package.json", listing.replace(b"_microsecp.mpy", b"gone.mpy"), "cannot read .*gone"),
    ):
        (shutil.copytree(good, tmp_path / "bad", dirs_exist_ok=True) / name).write_bytes(data)
        with pytest.raises(MicrosecpError, match=message):
            read_package(tmp_path / "bad", RV32)
