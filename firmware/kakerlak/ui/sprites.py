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

    def check(self) -> None:
        """Raises FileNotFoundError if the file is not there. It reads nothing."""
        if not (find_spec(self._package) and files(self._package).joinpath(self._path).is_file()):
            raise FileNotFoundError(f"the package {self._package!r} has no sheet {self._path}")

    @cached_property
    def _sprites(self) -> dict[str, Bitmap | str]:
        """Each sprite's text, until its first use puts the sprite in its place."""
        text = read_package_text(self._package, self._path).replace("\r", "\n")
        texts: dict[str, Bitmap | str] = {}
        for part in re.split(r"\n[ \t]*==", f"\n{text}")[1:]:
            heading, _, body = part.partition("\n")
            if (name := heading.strip()) in texts:
                raise ValueError(f"{self._path} has two sprites named {name}")
            texts[name] = body
        return texts

    def names(self) -> list[str]:
        return list(self._sprites)

    def __contains__(self, name: str) -> bool:
        return name in self._sprites

    def __getitem__(self, name: str) -> Bitmap:
        sprite = self._sprites.get(name)
        if isinstance(sprite, Bitmap):
            return sprite
        if sprite is None:
            alike = ", ".join(get_close_matches(name, self._sprites, 6)) or "nothing like it"
            raise KeyError(f"{self._path} has no sprite {name}; it has {alike}")
        rows = [row for line in sprite.split("\n") if (row := line.strip()) and row[0] != ";"]
        try:
            self._sprites[name] = sprite = Bitmap.from_rows(rows)
        except ValueError as error:
            raise ValueError(f"{self._path}, sprite {name}: {error}") from None
        return sprite


EMBLEMS = Sheet("kakerlak.ui", "art/emblems.txt")
ICONS = Sheet("kakerlak.ui", "art/icons.txt")


@cache
def emblem(button: Button, size: int) -> Bitmap:
    """Returns a button's emblem, 48, 24, 16, 12 or 9 pixels square."""
    return EMBLEMS[f"{button}-{size}"]
