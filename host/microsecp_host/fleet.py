"""One job on several boards at once. A board that fails does not stop the others."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

from microsecp_host import discovery, progress
from microsecp_host.device import Device, connect, emulated_name
from microsecp_host.errors import MicrosecpError
from microsecp_host.results import NotRun

MAX_BOARDS = 64

T = TypeVar("T")


def on_each(ports: Sequence[str], job: Callable[[Device, Event], T]) -> list[T | NotRun]:
    """The job's result for each port in order, or for the one board that is plugged in if there are no ports.

    Ctrl-C sets the job's event, on which it should return what it has.
    """
    ports = ports or [discovery.find_port()]
    if len(ports) > MAX_BOARDS:
        raise MicrosecpError(f"{len(ports)} ports were named, and the limit is {MAX_BOARDS}")
    for port in ports:
        if ports.count(port) > 1 and emulated_name(port) is None:
            raise MicrosecpError(f"{port} is named twice")
    stop = Event()

    def attempt(port: str) -> T | NotRun:
        try:
            with connect(port) as device:
                result = job(device, stop)
                if device.retries:
                    progress.note(f"{port}: the link is unreliable; {device.retries} requests had to be repeated")
                return result
        except (MicrosecpError, OSError) as error:
            return NotRun(port=port, error=str(error) if port in str(error) else f"{port}: {error}")

    with ThreadPoolExecutor(len(ports)) as pool:
        futures = [pool.submit(attempt, port) for port in ports]
        try:
            wait(futures)
        except KeyboardInterrupt:
            progress.note("Stopping after the step that is under way")
            stop.set()
        return [future.result() for future in futures]
