"""Input files of bounded size, and output files that are never left half written."""

import os
import secrets
import sys
from collections.abc import Iterable
from pathlib import Path

from microsecp_host.errors import MicrosecpError


def read_limited(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read((megabytes << 20) + 1)
    except OSError as error:
        raise MicrosecpError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > megabytes << 20:
        raise MicrosecpError(f"{path} is larger than {megabytes} MB, which is the limit")
    return data


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Refuses, before a long run starts, a path that could not be written or would overwrite another of the run's."""
    taken = {path.resolve() for path in inputs if path}
    for path in filter(None, outputs):
        target = path.resolve()
        if target.is_dir():
            raise MicrosecpError(f"cannot write {path}: it is a folder")
        if is_stream(path):
            continue
        if not target.parent.is_dir():
            raise MicrosecpError(f"cannot write {path}: there is no folder {path.parent}")
        if not os.access(target.parent, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
            raise MicrosecpError(f"cannot write {path}: permission denied")
        if target in taken:
            raise MicrosecpError(f"{path} is named twice, and writing it would lose what it holds")
        taken.add(target)


def is_stream(path: Path) -> bool:
    return str(path) == "-" or (path.exists() and not path.is_file())


def write_atomic(path: Path, content: str | bytes) -> None:
    """Replaces the file in one step, so that a crash or a full disk leaves the old one. `-` is standard output."""
    data = content.encode() if isinstance(content, str) else content
    if str(path) == "-":
        sys.stdout.buffer.write(data)
    elif is_stream(path):
        path.write_bytes(data)
    else:
        target = path.resolve()
        scratch = target.with_name(f".microsecp-{secrets.token_hex(4)}.tmp")
        try:
            with scratch.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                scratch.chmod(target.stat().st_mode)
            scratch.replace(target)
        except OSError as error:
            raise MicrosecpError(f"cannot write {path}: {error.strerror}") from error
        finally:
            scratch.unlink(missing_ok=True)
