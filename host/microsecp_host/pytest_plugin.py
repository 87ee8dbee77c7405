"""Points pytest-embedded's `dut` at a MicroPython board: an emulated one by default, or the one that `--port` names.

Put `pytest_plugins = ["microsecp_host.pytest_plugin"]` in the top conftest.py, which loads it after pytest-embedded,
as it must be to replace that plugin's fixtures.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache

import pytest
from serial import Serial

from microsecp_host.device import connect, served
from microsecp_host.errors import MicrosecpError


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("microsecp_port", "the board for `dut` when --port is not given", default="emu:stm32f103ze")


@pytest.fixture(scope="session")
def _microsecp_serve() -> Iterator[Callable[[str], str]]:
    """Boots each emulated board once a session."""
    with ExitStack() as stack:
        yield cache(lambda port: stack.enter_context(served(port)))


@pytest.fixture
def embedded_services(request: pytest.FixtureRequest) -> str | None:
    return "serial" if "dut" in request.fixturenames else None


@pytest.fixture
def port(request: pytest.FixtureRequest, _microsecp_serve: Callable[[str], str]) -> Iterator[Serial | None]:
    """The open port of a freshly soft-reset board that waits at `>>> `. Opening it again could reset the board."""
    if "dut" not in request.fixturenames:  # pytest-embedded asks for this fixture in every test
        yield None
        return
    config = request.config
    name = getattr(request, "param", None) or config.getoption("port") or config.getini("microsecp_port")
    with ExitStack() as stack:
        try:
            device = stack.enter_context(connect(_microsecp_serve(name)))
            device.release()
            device.transport.link.read_through(b">>> ")
        except MicrosecpError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        yield device.transport.link.serial
