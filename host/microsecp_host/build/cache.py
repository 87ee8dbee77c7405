"""The build cache: entries named by a hash of their inputs, made once however many processes ask."""

import fcntl
import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from microsecp_host import paths
from microsecp_host.errors import MicrosecpError


class BuildError(MicrosecpError):
    """A build tool is missing or has failed."""


def digest(*parts: object) -> str:
    """A name for some strings, bytes, numbers and lists of them."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def file_digest(path: Path | str) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_digest(folder: Path, files: Iterable[Path]) -> str:
    """A name for the files' contents and their places within the folder."""
    return digest([(str(file.relative_to(folder)), file_digest(file)) for file in sorted(files)])


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Excludes other threads and processes. The lock ends with its process, so a killed build leaves none behind."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def folder(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The cached folder of that name. If there is none, `make` fills an empty one, which then appears whole."""
    final = paths.cache_dir() / kind / key
    if not final.is_dir():
        with locked(final.with_name(key + ".lock")):
            if not final.is_dir():
                partial = final.with_name(key + ".partial")
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                try:
                    make(partial)
                    partial.rename(final)
                finally:
                    shutil.rmtree(partial, ignore_errors=True)
    return final


def run(command: Sequence[str | Path], cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Runs a build tool and returns its output."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise BuildError(f"cannot run {name}: {error.strerror}") from error
    if done.returncode:
        raise BuildError(f"{name} failed:\n{(done.stdout[-2000:] + done.stderr[:8000]).strip()}")
    return done.stdout
