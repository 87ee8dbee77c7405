"""Runs the on-device self-test."""

import time
from collections.abc import Sequence
from threading import Event

from microsecp_host import fleet, suite
from microsecp_host.device import Device
from microsecp_host.errors import DeviceError
from microsecp_host.results import Case, Count, NotRun, Selftest


def run(
    device: Device, only: Sequence[str] = (), timeout: float = suite.CASE_TIMEOUT, stop: Event | None = None
) -> Selftest:
    """Runs the cases that match `only`, or all. If the board is lost, the result has `error` and the cases so far."""
    outcome = Selftest(**suite.describe(device, min(timeout, suite.IMPORT_TIMEOUT)))

    def check(name: str) -> None:
        started = time.monotonic()
        try:
            reply = device.call(f"{suite.on_board('_selftest')}.check({name!r})", timeout)
            checks, failure = suite.parse(device, reply, tuple[Count, str | None])
        except DeviceError as error:
            checks, failure = 0, error.exception
        outcome.cases.append(Case(name, checks, failure, round(time.monotonic() - started, 3)))

    suite.run_cases(outcome, "Testing", suite.list_cases(device, "_selftest", only, timeout), check, stop)
    if not (outcome.error or outcome.failures or any(case.checks for case in outcome.cases)):
        outcome.error = f"{device.port}: the self-test checked nothing"
    outcome.passed = not (outcome.error or outcome.failures)
    return outcome


def run_on(
    ports: Sequence[str] = (), only: Sequence[str] = (), timeout: float = suite.CASE_TIMEOUT
) -> list[Selftest | NotRun]:
    """Self-tests several boards at once."""
    return fleet.on_each(ports, lambda device, stop: run(device, only, timeout, stop))
