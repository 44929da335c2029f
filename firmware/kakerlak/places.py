"""Where the configuration, the saves and copied games are, unless the user says otherwise."""

import argparse
import os
import re
import sys
from pathlib import Path

CONFIG_FILE = Path("/boot/firmware/kakerlak.toml")
"""On the partition that any PC can open."""

GAMES_FOLDER = CONFIG_FILE.with_name("kakerlak-games")
"""Where an owner copies games to. Only root can write there, and any PC can open it."""

INSTALLED_DATA = Path("/var/lib/kakerlak")

_EDITORS = "txt|text|rtf|docx?|odt"


def add_config_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help=f"default: {CONFIG_FILE}, if there"
    )


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, metavar="DIR", help="the folder of the saves")


def config_file(given: Path | None) -> Path | None:
    """Returns the file to read, or None for the defaults."""
    if given is not None:
        return given
    # A file out of reach is not a missing one: the default pins may be wrong for this wiring.
    hidden = os.path.lexists(CONFIG_FILE.parent) and not os.access(CONFIG_FILE.parent, os.X_OK)
    meant = hidden or os.path.lexists(CONFIG_FILE) or misnamed_config(CONFIG_FILE.parent)
    return CONFIG_FILE if meant else None


def misnamed_config(folder: Path, name: str = CONFIG_FILE.name) -> Path | None:
    """Returns a file in `folder` that was probably meant to be the configuration `name`.

    Beside the real file only what nobody chose counts: an ending that an editor added, a number
    that a copy got, or the name that the file has in a build guide.
    """
    stem = re.escape(name.removesuffix(".toml"))
    pattern = rf"{stem}(-i2c|-spi)?( ?\(\d+\)| \d)?\.toml(\.(toml|{_EDITORS}))*"
    if not os.path.lexists(folder / name):
        pattern = rf"\s*{stem}(([ _(-].*)?\.toml|\.(tml|tom|ini|cfg|conf|{_EDITORS}))"
        pattern += rf"( ?\(\d+\))?(\.(toml|{_EDITORS}))*[ .]*"
    try:
        others = (path for path in folder.iterdir() if path.name.lower() != name.lower())
        return min((p for p in others if re.fullmatch(pattern, p.name, re.I)), default=None)
    except OSError:
        return None


def games_folder() -> Path:
    """Returns the folder of copied games. An author names another in KAKERLAK_GAMES."""
    return Path(os.environ.get("KAKERLAK_GAMES") or GAMES_FOLDER).absolute()


def data_directory(given: Path | None) -> Path:
    """Returns the service's data folder where it is installed, and otherwise the user's own."""
    if given is not None:
        return given
    return INSTALLED_DATA if INSTALLED_DATA.is_dir() else _user_data() / "kakerlak"


def _user_data() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
