"""List the supported boards, and what is plugged in."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    from microsecp_host.boards import BOARDS, KB, MHZ
    from microsecp_host.discovery import usb_ports
    from microsecp_host.report.table import Column, Table, to_text

    def table(title: str, headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
        columns = [Column((h,), [row[i] for row in rows], numeric=False) for i, h in enumerate(headings)]
        return to_text(Table(title, title, columns))

    supported: list[tuple[str, ...]] = [
        (
            board.name,
            board.chip,
            board.core,
            f"{board.clock_hz // MHZ} MHz",
            f"{board.flash_size // KB}K / {board.ram_size // KB}K" if board.flash_size and board.ram_size else "",
            board.profile,
            f"emu:{board.emulator}",
        )
        for board in BOARDS.values()
        if board.family != "emu"
    ]
    print(table("Supported", ("Board", "Chip", "Core", "Clock", "Flash / RAM", "Profile", "Emulated by"), supported))
    plugged: list[tuple[str, ...]] = [(port.device, port.kind or "unknown", port.description) for port in usb_ports()]
    print()
    print(table("Plugged in", ("Port", "Kind", "Description"), plugged) if plugged else "Nothing is plugged in.")
    return 0
