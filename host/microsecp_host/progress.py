"""Progress on standard error: live bars on a terminal, and one plain line for each task elsewhere."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TaskID, TextColumn, TimeElapsedColumn

_lock = threading.Lock()
_bars = Progress(
    SpinnerColumn(),
    TextColumn("{task.description}", markup=False),
    BarColumn(),
    TimeElapsedColumn(),
    TextColumn("{task.fields[detail]}", markup=False),
    console=Console(stderr=True),
    transient=True,
    redirect_stdout=False,
)


@dataclass(frozen=True)
class Task:
    _id: TaskID

    def advance(self, amount: float = 1) -> None:
        _bars.advance(self._id, amount)

    def show(self, detail: str) -> None:
        """Names the step that is under way."""
        _bars.update(self._id, detail=detail)


def note(message: str) -> None:
    """Prints a line that stays, above any bars."""
    sys.stderr.write(message + "\n")
    sys.stderr.flush()


@contextmanager
def task(description: str, total: float | None = None) -> Iterator[Task]:
    """Shows a piece of work while it lasts. Tasks may nest, and may run in several threads."""
    live = _bars.console.is_terminal
    with _lock:
        task_id = _bars.add_task(description, total=total, detail="")
        if live:
            _bars.start()
        else:
            note(description)
    try:
        yield Task(task_id)
    finally:
        with _lock:
            _bars.remove_task(task_id)
            if live and not _bars.tasks:
                _bars.stop()
