"""Where the firmware's sources and the build cache are."""

import os
from pathlib import Path

import platformdirs


def source_root() -> Path:
    """The folder that holds usermod/, ports/ and firmware/: package data in a wheel, or else the checkout."""
    package = Path(__file__).resolve().parent
    return package / "data" if (package / "data").is_dir() else package.parents[1]


def cache_dir() -> Path:
    """The folder for downloads and built images, which is safe to delete. MICROSECP_CACHE moves it."""
    folder = Path(os.environ.get("MICROSECP_CACHE") or platformdirs.user_cache_dir("microsecp")).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder
