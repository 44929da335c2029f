"""Finds the art, texts and clips that come with a package."""

import json
from importlib.resources import files
from pathlib import Path

game_voices: dict[str, Path] = {}
"""Where each game that has been imported keeps its packs of clips, by the name of its package."""


def read_package_file(package: str, path: str) -> bytes:
    """Raises FileNotFoundError if the package has no such file."""
    return files(package).joinpath(path).read_bytes()


def read_package_text(package: str, path: str) -> str:
    """Returns a file of art or music, however an editor saved it.

    Outside its comments it is ASCII, so JSON's rule tells its encoding well enough.
    `textfile` would need a library that the browser does not load.
    """
    content = read_package_file(package, path)
    return content.decode(json.detect_encoding(content), "replace")
