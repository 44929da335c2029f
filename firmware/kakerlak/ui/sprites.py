"""Sprite sheets: text files that a person can edit and diff.

A line `== name` starts a sprite, and its rows follow. Lines that start with `;` are comments.
A pixel is `#` (lit), `.` (dark), `~` (clear) or a letter of the palette: capital lit, small dark.
"""

import re
from difflib import get_close_matches
from functools import cache, cached_property
from importlib.resources import files
from importlib.util import find_spec

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.package_files import read_package_text


class Sheet:
    """A file of sprites by name. Each is read on first use, so art costs nothing at start-up."""

    def __init__(self, package: str, path: str) -> None:
        self._package = package
        self._path = path
        self._sprites: dict[str, Bitmap] = {}

    def check(self) -> None:
        """Raises FileNotFoundError if the file is not there. It reads nothing."""
        if not (find_spec(self._package) and files(self._package).joinpath(self._path).is_file()):
            raise FileNotFoundError(f"the package {self._package!r} has no sheet {self._path}")

    @cached_property
    def _texts(self) -> dict[str, str]:
        text = read_package_text(self._package, self._path).replace("\r", "\n")
        texts: dict[str, str] = {}
        for part in re.split(r"\n[ \t]*==", f"\n{text}")[1:]:
            heading, _, body = part.partition("\n")
            if (name := heading.strip()) in texts:
                raise ValueError(f"{self._path} has two sprites named {name}")
            texts[name] = body
        return texts

    def _rows(self, name: str) -> list[str]:
        rows = map(str.strip, self._texts[name].split("\n"))
        return [row for row in rows if row and row[0] != ";"]

    def names(self) -> list[str]:
        return list(self._texts)

    def __contains__(self, name: str) -> bool:
        return name in self._texts

    def __getitem__(self, name: str) -> Bitmap:
        if name not in self._sprites:
            if name not in self._texts:
                alike = ", ".join(get_close_matches(name, self._texts, 6)) or "nothing like it"
                raise KeyError(f"{self._path} has no sprite {name}; it has {alike}")
            try:
                self._sprites[name] = Bitmap.from_rows(self._rows(name))
            except ValueError as error:
                raise ValueError(f"{self._path}, sprite {name}: {error}") from None
        return self._sprites[name]


EMBLEMS = Sheet("kakerlak.ui", "art/emblems.txt")
ICONS = Sheet("kakerlak.ui", "art/icons.txt")


@cache
def emblem(button: Button, size: int) -> Bitmap:
    """A button's emblem, 48, 24, 16, 12 or 9 pixels square."""
    return EMBLEMS[f"{button}-{size}"]
