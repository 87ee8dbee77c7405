"""Builds firmware images, MicroPython's unix port and bare programs, through one cache that is keyed by content."""

from microsecp_host.build.bare import build_bare, build_library
from microsecp_host.build.images import Image, build_image
from microsecp_host.build.options import Options
from microsecp_host.build.unix import build_unix
from microsecp_host.build.usermod import core_sources

__all__ = ["Image", "Options", "build_bare", "build_image", "build_library", "build_unix", "core_sources"]
