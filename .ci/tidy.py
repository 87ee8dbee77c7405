"""Runs clang-tidy on the hand-written C, or on the files named, with the flags that real builds give it."""

import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from microsecp_host.build import Options, build_image, build_unix

ROOT = Path(__file__).resolve().parents[1]
CLANG_TIDY = Path(sys.executable).with_name("clang-tidy")
OUR_HEADERS = f"^{re.escape(str(ROOT))}/(usermod/(core|binding)|ports|host)/"
OUT_OF_REACH = (
    "usermod/generated/",
    "tests/",  # whose faults are planted
    "ports/emu/lx7/",  # this Clang has no Xtensa back end
    # These include headers of QEMU, GCC or libsecp256k1.
    "host/microsecp_host/lx7/",
    "host/microsecp_host/trace/qemu_probe.c",
    "host/microsecp_host/peer/",
)


def build_flags() -> dict[Path, list[str]]:
    """Each file's flags in the first build that compiles it."""
    flags: dict[Path, list[str]] = {}
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "compile_commands.json")
        options = Options(compile_commands=database)
        for board in ("stm32f103ze", "rv32", None):
            build_image(board, options) if board else build_unix(options)
            for entry in json.loads(database.read_bytes()):
                # platform_generic.c is empty except in the unix port.
                if board is None or not entry["file"].endswith("_generic.c"):
                    flags.setdefault(Path(entry["file"]), entry["arguments"][1:-2])
    return flags


def main() -> int:
    listed = subprocess.check_output(["git", "ls-files", *(sys.argv[1:] or ["*.c"])], cwd=ROOT, text=True).splitlines()
    files = [ROOT / name for name in listed if name.endswith(".c") and not name.startswith(OUT_OF_REACH)]
    flags = build_flags()
    # The rest are this computer's helpers for the emulators.
    otherwise = flags[ROOT / "usermod/binding/platform_generic.c"]

    def tidy(file: Path) -> bool:
        command = [str(CLANG_TIDY), "--quiet", f"--header-filter={OUR_HEADERS}", str(file), "--"]
        done = subprocess.run([*command, *flags.get(file, otherwise)], capture_output=True, text=True)
        if done.returncode:
            print(done.stdout or done.stderr, flush=True)
        return done.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = list(pool.map(tidy, files))
    print(f"clang-tidy: {sum(clean)} of {len(files)} files are clean")
    return int(not all(clean))


if __name__ == "__main__":
    sys.exit(main())
