"""Finds the art, texts and clips that come with a package."""

from importlib.resources import files
from pathlib import Path

game_voices: dict[str, Path] = {}
"""Where each game that has been imported keeps its packs of clips, by the name of its package."""


def read_package_file(package: str, path: str) -> bytes:
    """Raises FileNotFoundError if the package has no such file."""
    return files(package).joinpath(path).read_bytes()
