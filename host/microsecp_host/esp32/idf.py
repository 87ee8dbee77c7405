"""Finds an ESP-IDF, installed or in Espressif's container image, and says how to run its idf.py."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from microsecp_host.build.cache import BuildError

DOCKER_PATIENCE = 10  # seconds


class Version(NamedTuple):
    major: int
    minor: int
    patch: int

    def __str__(self) -> str:
        return ".".join(map(str, self))

    @classmethod
    def read(cls, file: Path, *names: str) -> Self:
        """From the file that gives three names their numbers, in C or in CMake."""
        text = file.read_text(encoding="utf-8", errors="replace")
        found = [re.search(rf"\b{name} +\(?(\d+)", text) for name in names]
        if not all(found):
            raise BuildError(f"{file} does not state a version")
        return cls(*(int(match[1]) for match in found if match))


@dataclass(frozen=True)
class Installed:
    path: Path
    version: Version

    def __str__(self) -> str:
        return f"ESP-IDF {self.version}"

    def command(
        self, arguments: Sequence[str], work: Path, inputs: Sequence[Path], env: Mapping[str, str]
    ) -> list[str]:
        del work, inputs  # all within reach
        settings = ["env", f"IDF_PATH={self.path}", *(f"{name}={value}" for name, value in env.items())]
        script = str(self.path / "tools" / "idf.py")
        python = os.environ.get("IDF_PYTHON_ENV_PATH")
        if python and Path(os.environ.get("IDF_PATH", "")).resolve() == self.path:
            # Exported already. ESP-IDF's own Python goes first again, since ours may have been activated after it.
            return [*settings, f"PATH={python}/bin:{os.environ['PATH']}", f"{python}/bin/python", script, *arguments]
        export = 'arguments=("$@"); set --; . "$IDF_PATH/export.sh" && exec python "${arguments[@]}"'
        return [*settings, "bash", "-c", export, "bash", script, *arguments]


@dataclass(frozen=True)
class Container:
    version: Version

    def __str__(self) -> str:
        return f"ESP-IDF {self.version} in Docker"

    def command(
        self, arguments: Sequence[str], work: Path, inputs: Sequence[Path], env: Mapping[str, str]
    ) -> list[str]:
        """Only `work` is writable. Every folder keeps its path, so that messages and links hold outside too."""
        return [
            *("docker", "run", "--rm", "--init", f"--user={os.getuid()}:{os.getgid()}"),
            *(f"--env={name}={value}" for name, value in {"HOME": str(work), **env}.items()),
            *(f"{_mount(folder)},readonly" for folder in inputs),
            _mount(work),
            f"espressif/idf:v{self.version}",
            "idf.py",
            *arguments,
        ]


Idf = Installed | Container


def _mount(folder: Path) -> str:
    quoted = str(folder).replace('"', '""')  # Docker reads the option as CSV
    return f'--mount=type=bind,"source={quoted}","target={quoted}"'


def _docker_problem() -> str | None:
    if shutil.which("docker") is None:
        return "Docker is not installed"
    try:
        done = subprocess.run(["docker", "version"], capture_output=True, timeout=DOCKER_PATIENCE, check=False)
    except subprocess.TimeoutExpired:
        return "Docker does not answer"
    return "Docker's engine is not running, or is closed to this user" if done.returncode else None


def _installed(path: Path) -> Installed:
    path = path.expanduser().resolve()
    versions = path / "tools" / "cmake" / "version.cmake"
    if not (versions.is_file() and (path / "tools" / "idf.py").is_file()):
        raise BuildError(f"{path} is not an ESP-IDF: it needs tools/idf.py and tools/cmake/version.cmake")
    return Installed(path, Version.read(versions, "IDF_VERSION_MAJOR", "IDF_VERSION_MINOR", "IDF_VERSION_PATCH"))


def find(chip: str, wanted: Version, path: Path | None = None, docker: bool = False) -> Idf:
    """The ESP-IDF at `path` or IDF_PATH, or else (and always with `docker`) the container of the wanted version."""
    if not docker and (named := path or os.environ.get("IDF_PATH", "").strip()):
        return _installed(Path(named))
    problem = _docker_problem()
    if problem is None:
        return Container(wanted)
    if docker:
        raise BuildError(f"cannot build in a container: {problem}")
    raise BuildError(
        f"building for {chip} needs ESP-IDF or Docker, but IDF_PATH is not set and {problem}. To install ESP-IDF:\n"
        f"  git clone --recursive --branch v{wanted} https://github.com/espressif/esp-idf.git\n"
        f"  esp-idf/install.sh {chip} && . esp-idf/export.sh\n"
        "Or skip the build: `microsecp install` adds microsecp to a board that runs stock MicroPython."
    )
