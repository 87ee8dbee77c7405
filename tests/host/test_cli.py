"""The command's frame: help, exit statuses, and finding a board."""

import io
import pkgutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from serial.tools import list_ports

from microsecp_host import commands, discovery, paths
from microsecp_host.errors import PortError

COMMANDS = [module.name for module in pkgutil.iter_modules(commands.__path__) if not module.name.startswith("_")]


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help_and_is_documented(microsecp, name):
    summary = microsecp(name, "--help").out.split("\n\n")[1].strip()
    assert f"{name} {summary}" in " ".join(microsecp("--help").out.split())
    assert f"`microsecp {name}" in (paths.source_root() / "docs" / "commands.md").read_text(encoding="utf-8")


def test_help_imports_nothing_heavy():
    code = f"import sys, microsecp_host.cli as cli; list(map(cli.make_parser, {COMMANDS})); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "microsecp_host.commands.flash" in loaded
    assert not {"rich", "serial", "mpremote", "msgspec", "unicorn", "elftools", "capstone"} & set(loaded)


def test_a_missing_extra_is_named():
    code = "import sys, microsecp_host.cli as cli; sys.modules['unicorn'] = None; sys.exit(cli.main())"
    done = subprocess.run([sys.executable, "-c", code, "selftest", "-p", "emu:rv32"], capture_output=True, text=True)
    assert done.returncode == 2 and "emu" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["flash", "uno"], "choose from stm32f103ze"),
        (["flash", "rv32"], "only in the emulator"),
        (["flash", "esp32c6", "--port", "emu:rv32"], "no bootloader"),
        (["selftest", "--port", "emu:uno"], "rv32"),
        (["selftest", "--port", "a", "--port", "a"], "named twice"),
        (["selftest", "--timeout", "nan"], "at least"),
        (["bench", "--port", "emu:rv32", "--json", "no/such/folder/run.json"], "no folder"),
        (["run", "no-such-script.py"], "cannot read no-such-script.py"),
        (["repl"], "needs a terminal"),
    ],
)
def test_a_request_that_cannot_work_is_refused_at_once(microsecp, arguments, cause):
    status, _, err = microsecp(*arguments)
    assert status == 2 and cause in err


def usb(device, vid=0x303A, serial_number=None, location=None):
    return SimpleNamespace(device=device, description="", vid=vid, serial_number=serial_number, location=location)


@pytest.fixture
def plugged(monkeypatch):
    ports = []
    monkeypatch.setattr(list_ports, "comports", lambda: ports)
    return ports


def test_the_only_board_is_found_among_other_ports(plugged, microsecp):
    plugged += [usb("/dev/ttyS0", vid=None), usb("/dev/modem", vid=0x12D1), usb("/dev/board")]
    assert discovery.find_port() == "/dev/board"
    out = microsecp("boards").out
    assert "esp32p4" in out and "/dev/board" in out and "/dev/ttyS0" not in out


def test_no_board_is_never_replaced_by_an_emulator(plugged, microsecp):
    status, out, err = microsecp("selftest")
    assert (status, out) == (2, "") and "no board is plugged in" in err


def test_several_boards_are_never_guessed_between(plugged, monkeypatch):
    plugged += [usb("/dev/a"), usb("/dev/b", vid=0x10C4)]
    with pytest.raises(PortError, match=r"(?s)--port.*/dev/a.*/dev/b"):
        discovery.find_port()

    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", Terminal())
    monkeypatch.setattr(sys, "stdin", Terminal(" 2\n\n"))
    assert discovery.find_port() == "/dev/b"
    with pytest.raises(PortError):
        discovery.find_port()


@pytest.mark.parametrize(
    ("before", "after", "found"),
    [
        ([usb("/dev/a", location="1-2:1.0")], [usb("/dev/b", location="1-3"), usb("/dev/c", location="1-2")], "/dev/c"),
        ([usb("/dev/a", serial_number="7")], [usb("/dev/b"), usb("/dev/c", serial_number="7")], "/dev/c"),
        (
            [usb("/dev/a", serial_number="1"), usb("/dev/b", serial_number="1")],
            [usb("/dev/b", serial_number="1")],
            None,
        ),
        ([usb("/dev/a", location="1-2")], [usb("/dev/a", location="1-3")], None),
        ([usb("/dev/a")], [usb("/dev/b")], None),
    ],
)
def test_a_port_is_followed_to_its_new_name_and_never_to_another_board(plugged, before, after, found):
    plugged[:] = before
    tracker = discovery.Tracker("/dev/a")
    plugged[:] = after
    assert tracker.locate() == found
