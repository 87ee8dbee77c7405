"""Joins this terminal to a board's REPL."""

import sys

from mpremote.console import Console

from microsecp_host import progress
from microsecp_host.errors import MicrosecpError
from microsecp_host.link import Link

QUIT_KEYS = (b"\x1d", b"\x18")


def require_terminal() -> None:
    if not sys.stdin.isatty():
        raise MicrosecpError("the REPL needs a terminal; `microsecp run FILE` runs a script without one")


def interact(link: Link) -> None:
    """Relays keys and output until Ctrl-] or Ctrl-X. A program that is running is left to run."""
    progress.note(f"Connected to {link.name}. Ctrl-C stops a running program; Ctrl-] or Ctrl-X leaves.")
    console = Console()
    console.enter()
    try:
        link.write(b"\x02")  # an idle board answers with its banner and a prompt
        while True:
            while key := console.readchar():
                if key in QUIT_KEYS:
                    return
                link.write(key)
            if link.poll():
                console.write(link.take())
    finally:
        console.exit()
        print()
