"""Fuzzes the parsers and the binding under ASan and UBSan, on the unix port. Run it as `make fuzz`."""

import argparse
import os
import random
import subprocess
import sys
from pathlib import Path

from microsecp_host.build import Options, build_unix

FOLDER = Path(__file__).resolve().parents[1] / "fuzz"
TARGETS = ("parsers", "protocols", "arguments")
SANITIZER_OPTIONS = {
    # The collector must see the real stack, and MicroPython frees nothing at exit.
    "ASAN_OPTIONS": "abort_on_error=1:detect_leaks=0:detect_stack_use_after_return=0",
    "UBSAN_OPTIONS": "abort_on_error=1:print_stacktrace=1",
}


def build(*extra_sources):
    return build_unix(
        Options(
            sanitize=True,
            optimisation="-O1",
            defines=("MSECP_CHECK_BOUNDS=1",),
            flags=("-fsanitize-coverage=trace-pc",),
            extra_sources=(FOLDER / "sensor.c", *extra_sources),
        )
    )


def run(program, target, *settings, search_path=None):
    """Runs the engine. The status is 0 if it found nothing, and the output ends with a summary or the input."""
    command = [program, "-X", "heapsize=64M", FOLDER / "device" / "engine.py", target, *map(str, settings)]
    environment = {**os.environ, **SANITIZER_OPTIONS, "MICROPYPATH": f".frozen:{search_path or FOLDER / 'device'}"}
    return subprocess.run(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", choices=TARGETS, help="default: all of them, one after the other")
    parser.add_argument("--seconds", type=int, default=600, help="for each target (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=random.getrandbits(30))
    parser.add_argument("--replay", nargs=2, metavar=("NAME", "HEX"), help="run the one input that a finding printed")
    args = parser.parse_args()
    program = build()
    targets = [args.replay[0].partition(".")[0]] if args.replay else [args.target] if args.target else TARGETS
    failed = False
    for target in targets:
        done = run(program, target, *(args.replay or (args.seed, 2**60, args.seconds)))
        print(f"{target}, seed {args.seed}: {done.stdout.strip()}", flush=True)
        failed |= done.returncode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
