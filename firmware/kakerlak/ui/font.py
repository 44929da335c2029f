"""Proportional bitmap fonts. Each glyph is a sprite that is named by its character."""

from dataclasses import dataclass
from functools import lru_cache

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.pixels import CLEAR
from kakerlak.ui.sprites import Sheet

_GAP = bytes([CLEAR])


@dataclass(frozen=True, eq=False)
class Font:
    """A font. Each glyph has `accent` rows, then `capital` rows, and then `descender` rows."""

    glyphs: Sheet
    accent: int
    capital: int
    descender: int
    line: int
    """The distance from one line of a paragraph to the next."""

    def has_glyph(self, character: str) -> bool:
        return character == " " or character in self.glyphs

    def render(self, text: str) -> Bitmap:
        """Returns one line on a clear background. A character with no glyph shows as "?"."""
        return _render(self, text)

    def width(self, text: str) -> int:
        return _render(self, text).width

    def wrap(self, text: str, width: int) -> tuple[str, ...]:
        """Breaks at spaces and newlines. A word wider than `width` gets a line of its own."""
        return _wrap(self, text, width)


@lru_cache(maxsize=512)
def _render(font: Font, text: str) -> Bitmap:
    names = ("space" if each == " " else each if each in font.glyphs else "?" for each in text)
    glyphs = [font.glyphs[name].cut_out() for name in names]
    height = font.accent + font.capital + font.descender
    rows = [
        _GAP.join(glyph.pixels[y * glyph.width : (y + 1) * glyph.width] for glyph in glyphs)
        for y in range(height)
    ]
    return Bitmap(len(rows[0]), height, b"".join(rows))


@lru_cache(maxsize=128)
def _wrap(font: Font, text: str, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            longer = f"{line} {word}".lstrip()
            if line and font.width(longer) > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return tuple(lines)


SMALL = Font(Sheet("kakerlak.ui", "art/font.txt"), accent=2, capital=7, descender=2, line=10)
"""The OLED's font."""
LARGE = Font(Sheet("kakerlak.ui", "art/font-large.txt"), accent=3, capital=9, descender=2, line=13)
"""The stage's font."""

# Most text is for the OLED, so its font's measures have short names.
CAPITAL, LINE = SMALL.capital, SMALL.line
has_glyph, render, text_width, wrap = SMALL.has_glyph, SMALL.render, SMALL.width, SMALL.wrap
