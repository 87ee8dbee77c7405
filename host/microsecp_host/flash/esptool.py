"""Runs esptool as a program, which keeps its licence apart from ours, and explains its failures."""

import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping
from pathlib import Path

from microsecp_host import progress
from microsecp_host.discovery import Tracker
from microsecp_host.errors import LinkError, PortError
from microsecp_host.link import Link

BAUD = 460800
TIMEOUT = 900.0  # enough for 8 MB at 115200 baud; esptool's own, shorter limits normally come first
REENUMERATION_WAIT = 1.5
CURES = {
    "Failed to connect": "Hold BOOT, tap RESET, release BOOT, and try again",
    "Secure Download Mode": "Such a chip can be neither checked nor verified; flash it with ESP-IDF's own tools",
    "Secure Boot": "Flash a signed image with ESP-IDF's own tools",
    "encrypt": "Flash an encrypted chip with ESP-IDF's own tools",
    "will not fit": "The board's flash is too small for this image",
    "": "Try `--baud 115200`, a shorter cable or a powered hub",
}


class Esptool:
    """The chip stays in download mode from call to call, until `reset`."""

    def __init__(self, tracker: Tracker, baud: int | None) -> None:
        self.tracker = tracker
        self.baud = baud or BAUD

    def _run(self, title: str, *arguments: str, after: str = "no-reset", attempts: int = 3) -> str:
        port = self.tracker.wait()
        command = [sys.executable, "-P", "-u", "-m", "esptool", f"--port={port}", f"--baud={self.baud}"]
        command += [f"--connect-attempts={attempts}", f"--after={after}", *arguments]
        environment = os.environ | {"NO_COLOR": "1", "COLUMNS": "1000", "PYTHONUTF8": "1"}
        lines = []
        with (
            progress.task(title) as task,
            subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=environment,
                encoding="utf-8",
                errors="replace",
            ) as process,
        ):
            watchdog = threading.Timer(TIMEOUT, process.kill)
            watchdog.daemon = True
            watchdog.start()
            for line in process.stdout or ():
                lines.append(line)
                if percent := re.search(r"[\d.]+ ?%", line):
                    task.show(percent[0])
            watchdog.cancel()
        output = "".join(lines)
        if process.returncode:
            raise EsptoolError(port, output)
        return output

    def read(self, address: int, size: int) -> tuple[bytes, str]:
        """A piece of flash, and esptool's account of the chip."""
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "read.bin")
            arguments = ("Reading the chip", "read-flash", hex(address), hex(size), str(file))
            try:
                output = self._run(*arguments)
            except EsptoolError as error:
                # A board on its own USB port comes back as another device when it enters download mode.
                time.sleep(REENUMERATION_WAIT if self.tracker.origin else 0)
                if self.tracker.wait() == error.port:
                    Link(error.port).close()  # names the cause, if the port itself is at fault
                    raise
                output = self._run(*arguments)
            return file.read_bytes(), output

    def write(self, regions: Mapping[int, bytes], erase_all: bool) -> None:
        """Writes, verifies by MD5, and resets the chip."""
        with tempfile.TemporaryDirectory() as folder:
            arguments = ["--erase-all"] if erase_all else []
            for address, data in sorted(regions.items()):
                file = Path(folder, f"{address:x}.bin")
                file.write_bytes(data)
                arguments += [hex(address), str(file)]
            output = self._run("Writing and verifying", "write-flash", *arguments, after="hard-reset")
        if output.count("Hash of data verified") < len(regions):
            raise LinkError(f"{self.tracker.port}: esptool wrote the image but did not verify it")

    def reset(self, how: str = "hard-reset") -> bool:
        """Restarts the chip if it is in download mode, and says whether it was."""
        try:
            self._run("Resetting the chip", "--before=no-reset", "--no-stub", "read-mac", after=how, attempts=1)
        except (EsptoolError, PortError):
            return False
        return True


class EsptoolError(LinkError):
    def __init__(self, port: str, output: str) -> None:
        self.port = port
        lines = output.strip().splitlines() or ["no output"]
        cause = next((line for line in reversed(lines) if "error" in line.lower()), lines[-1])
        cause = re.sub(
            r"^.* error occurred: |^ERROR: |(This can have many causes, )?[Ff]or troubleshooting.*", "", cause
        ).strip(" .")
        cure = next(cure for symptom, cure in CURES.items() if symptom in cause)
        super().__init__(f"{port}: esptool failed: {cause}. {cure}")
