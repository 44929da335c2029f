"""Reads the art and texts that come with a package."""

from importlib import import_module
from pathlib import Path


def read_package_file(package: str, path: str) -> bytes:
    """Raises FileNotFoundError if the package has no such file."""
    source = Path(getattr(import_module(package), "__file__", None) or "")
    if source.is_file():
        return (source.parent / path).read_bytes()
    # This also reads from an archive, but importing it adds 30 ms to a Pi's start.
    from importlib.resources import files

    return files(package).joinpath(path).read_bytes()
