"""Skips for what pip cannot install. In CI, conftest.py turns every skip into a failure."""

import shutil

import pytest


def require_tool(name, package=None):
    """The path of a system program. Skips the test where it is missing."""
    return shutil.which(name) or pytest.skip(f"{name} is not installed (package {package or name})")


def require_target(name):
    """Skips the test where an emulated board needs a toolchain that cannot be set up on this machine."""
    if name.startswith("lx7"):
        from microsecp_host.errors import MicrosecpError
        from microsecp_host.lx7 import qemu, toolchain

        try:
            toolchain.compiler()
            qemu.home()
        except MicrosecpError as error:
            pytest.skip(f"no LX7 toolchain: {error}")
