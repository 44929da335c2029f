"""Where the configuration and the saves are, unless the command line says otherwise."""

import argparse
import os
import sys
from pathlib import Path

CONFIG_FILE = Path("/boot/firmware/kakerlak.toml")
"""On the partition that any PC can open."""

INSTALLED_DATA = Path("/var/lib/kakerlak")


def add_config_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help=f"default: {CONFIG_FILE}, if there"
    )


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, metavar="DIR", help="the folder of the saves")


def config_file(given: Path | None) -> Path | None:
    """None when there is no file, which means the defaults."""
    if given is not None:
        return given
    # A file out of reach is not a missing one: the default pins may be wrong for this wiring.
    hidden = os.path.lexists(CONFIG_FILE.parent) and not os.access(CONFIG_FILE.parent, os.X_OK)
    return CONFIG_FILE if hidden or os.path.lexists(CONFIG_FILE) else None


def data_directory(given: Path | None) -> Path:
    """The service's saves where it is installed, and otherwise the user's own."""
    if given is not None:
        return given
    return INSTALLED_DATA if INSTALLED_DATA.is_dir() else _user_data() / "kakerlak"


def _user_data() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
