"""What the system must have before the LX7 compiler and emulator can be set up."""

import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from microsecp_host.build import sources
from microsecp_host.build.cache import BuildError

C_HEADERS = ("cc", "-E", "-include", "stdio.h", "-xc", "/dev/null")


def _succeeds(command: Sequence[str]) -> bool:
    found = shutil.which(command[0]) is not None
    return found and (len(command) == 1 or subprocess.run(command, capture_output=True, check=False).returncode == 0)


def require(what: str, packages: Mapping[str, Sequence[str]]) -> None:
    """Raises unless this is Debian with those packages. Each comes with a program, or a command, that shows it."""
    if not (Path(sources.DEBIAN_KEYRING).exists() and shutil.which("apt-get") and _has_mirror()):
        raise BuildError(
            f"{what} is made from Debian's packages, and this system has no Debian mirror and keyring. "
            f"Use Debian 12 (a container will do) with: apt-get install {' '.join(packages)}"
        )
    missing = [package for package, command in packages.items() if not _succeeds(command)]
    if missing:
        raise BuildError(f"setting up {what} needs more of Debian's packages: sudo apt-get install {' '.join(missing)}")


def _has_mirror() -> bool:
    try:
        sources.debian_mirror()
    except BuildError:
        return False
    return True
