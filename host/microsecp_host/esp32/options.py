"""The options that `microsecp build` has for ESP32 boards."""

from __future__ import annotations

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from microsecp_host.esp32.image import Settings


def _is_rev3(text: str) -> bool:
    """Takes a revision as esptool prints it, such as v1.3, or just its first number."""
    match = re.fullmatch(r"v?([0-9])(\.[0-9x]{1,2})?", text.strip().lower())
    if not match:
        raise argparse.ArgumentTypeError("must be a chip revision such as 1.3 or 3.0")
    return int(match[1]) >= 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("ESP32 boards")
    where = group.add_mutually_exclusive_group()
    where.add_argument("--idf", type=Path, metavar="DIR", help="the ESP-IDF to use (default: IDF_PATH, else Docker)")
    where.add_argument("--docker", action="store_true", help="use Espressif's container image")
    group.add_argument(
        "--revision",
        dest="p4_rev3",
        type=_is_rev3,
        metavar="N",
        help="the P4's silicon revision; chips before and from 3.0 need different images",
    )
    group.add_argument("--variant", help="upstream's: SPIRAM_OCT for the S3, C5_WIFI or C6_WIFI for the P4")
    group.add_argument("--no-sram", action="store_true", help="leave the hot kernels and the table in flash")
    group.add_argument("--large-partition", action="store_true", help="512 KB more for the firmware, less for files")


def given(args: argparse.Namespace) -> bool:
    return bool(
        args.idf or args.docker or args.p4_rev3 is not None or args.variant or args.no_sram or args.large_partition
    )


def settings(args: argparse.Namespace) -> Settings:
    from microsecp_host.esp32.image import Settings

    return Settings(
        micropython=args.micropython,
        idf=args.idf,
        docker=args.docker,
        p4_rev3=args.p4_rev3,
        variant=args.variant,
        profile=args.profile or "fast",
        sram=not args.no_sram,
        large_partition=args.large_partition,
    )
