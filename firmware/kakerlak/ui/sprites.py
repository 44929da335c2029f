"""Sprite sheets: text files that a person can edit and diff.

A line `== name` starts a sprite, and its rows follow. Lines that start with `;` are comments.
A pixel is `#` (lit), `.` (dark), `~` (clear) or a letter of the palette: capital lit, small dark.
"""

from dataclasses import replace
from functools import cache, cached_property
from importlib.resources import files

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.colours import Colours


class Sheet:
    """A file of sprites by name. Each is read on first use, so art costs nothing at start-up."""

    def __init__(self, package: str, path: str) -> None:
        self._package = package
        self._path = path
        self._sprites: dict[str, Bitmap] = {}

    @cached_property
    def _rows(self) -> dict[str, list[str]]:
        sprites: dict[str, list[str]] = {}
        rows: list[str] = []
        for line in files(self._package).joinpath(self._path).read_text("utf-8-sig").splitlines():
            if line.startswith("== "):
                rows = sprites[line[3:].strip()] = []
            elif line.strip() and not line.startswith(";"):
                rows.append(line.strip())
        return sprites

    def names(self) -> list[str]:
        return list(self._rows)

    def __contains__(self, name: str) -> bool:
        return name in self._rows

    def __getitem__(self, name: str) -> Bitmap:
        if name not in self._sprites:
            try:
                sprite = Bitmap.from_rows(self._rows[name])
            except ValueError as error:
                raise ValueError(f"{self._path}, sprite {name}: {error}") from None
            # White is a colour too here, or a cache would take the sprite for its tinted twin.
            self._sprites[name] = replace(sprite, colours=sprite.colours or Colours(sprite.planes))
        return self._sprites[name]


EMBLEMS = Sheet("kakerlak.ui", "art/emblems.txt")
ICONS = Sheet("kakerlak.ui", "art/icons.txt")


@cache
def emblem(button: Button, size: int) -> Bitmap:
    """A button's emblem, 48, 24, 12 or 9 pixels square."""
    return EMBLEMS[f"{button}-{size}"]
