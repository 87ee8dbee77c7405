"""Fixtures that all tests share: MicroPython on each target, and the public vectors."""

import os
import signal
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import settings

from microsecp_host.device import connect
from microsecp_host.errors import LinkError, PortError
from support import native
from support.tools import require_target
from support.unix import UnixDevice

ROOT = Path(__file__).parents[1]
DEFAULT_TARGETS = ("unix", "rv32", "stm32f103ze", "lx7")

# The commands that tests start use this checkout, whatever else is installed.
os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT / "host"), str(ROOT / "usermod")])

# A shell's background job ignores Ctrl-C, and so would every command that a test starts and then interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def fail_skip_in_ci(report):
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"nothing may be skipped in CI: {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_skip_in_ci((yield))


def pytest_generate_tests(metafunc):
    if "target" in metafunc.fixturenames and "board" in metafunc.fixturenames:
        marker = metafunc.definition.get_closest_marker("targets")
        metafunc.parametrize("target", marker.args if marker else DEFAULT_TARGETS)


@pytest.fixture(scope="session")
def vectors():
    """The folder of public test vectors."""
    folder = Path(os.environ.get("MICROSECP_VECTORS") or ROOT.parent / "shared" / "vectors")
    if not folder.is_dir():
        pytest.skip(f"no public test vectors in {folder}; set MICROSECP_VECTORS")
    return folder


def start_target(name):
    if name.endswith(native.SUFFIX):
        return native.start(name)
    if name == "unix":
        from microsecp_host.build import build_unix

        return closing(UnixDevice(build_unix(), "-X", "heapsize=16M"))
    require_target(name)
    return connect(f"emu:{name}")


@pytest.fixture(scope="session")
def micropython():
    """`micropython(name)` is a freshly soft-reset Device on "unix" or an emulated board, booted once a session."""
    running = {}

    def fresh_device(name):
        if name in running:
            device, stack = running[name]
            try:
                device.reset()
                return device
            except (LinkError, PortError):  # an earlier test crashed it
                del running[name]
                stack.close()
        stack = ExitStack()
        device = stack.enter_context(start_target(name))
        running[name] = device, stack
        return device

    yield fresh_device
    for _, stack in running.values():
        stack.close()


@pytest.fixture
def board(micropython, target):
    """A fresh Device on each of DEFAULT_TARGETS, or of those in `@pytest.mark.targets(...)`. `target` is its name."""
    return micropython(target)
