"""Open a board's REPL."""

import argparse

from microsecp_host.commands import _common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _common.add_port(parser)


def run(args: argparse.Namespace) -> int:
    from microsecp_host import terminal
    from microsecp_host.device import open_link

    terminal.require_terminal()
    with open_link(args.port) as link:
        terminal.interact(link)
    return 0
