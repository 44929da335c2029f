"""Sprites: immutable grids of pixels, of any size."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from kakerlak.ui import pixels
from kakerlak.ui.palette import INKS
from kakerlak.ui.pixels import BY_LETTER, CLEAR, CUT_OUT, LIT

WIDTH = 128
HEIGHT = 64
"""The OLED's size."""

_LETTERS = "".join(BY_LETTER).encode()
_FROM_LETTER = bytes.maketrans(_LETTERS, bytes(BY_LETTER.values()))
_FROM_DIGIT = bytes.maketrans(b"01", bytes([BY_LETTER["."], BY_LETTER["#"]]))
_LIT_DIGIT = pixels.table(lambda pixel: ord("1" if pixel & LIT else "0"))
_COVERS_DIGIT = pixels.table(lambda pixel: ord("0" if pixel & CUT_OUT else "1"))


@dataclass(frozen=True, repr=False)
class Bitmap:
    """A sprite. `pixels` has a byte for each pixel, row by row (see `pixels.py`).

    The methods return changed copies. Recent ones are cached, so a scene may call them each frame.
    """

    width: int
    height: int
    pixels: bytes
    oled_turns: int = 0
    """The quarter turns that `facing` has made, which a colour display takes back."""

    def __repr__(self) -> str:
        return f"<Bitmap {self.width} × {self.height}>"

    @classmethod
    def from_rows(cls, rows: Iterable[str]) -> "Bitmap":
        """Reads rows of `#` (lit), `.` (dark), `~` (clear) and the palette's letters."""
        rows = list(rows)
        if len({len(row) for row in rows}) != 1:
            raise ValueError("a picture is one or more rows of equal length")
        letters = "".join(rows)
        data = letters.encode(errors="replace")
        if data.translate(None, _LETTERS):
            unknown = min(set(letters) - BY_LETTER.keys())
            raise ValueError(f"a pixel is #, ., ~ or a colour's letter, not {unknown!r}")
        return cls(len(rows[0]), len(rows), data.translate(_FROM_LETTER))

    @classmethod
    def from_bits(cls, bits: int) -> "Bitmap":
        """Makes the OLED's whole picture, white on black, from its `bits`."""
        columns = f"{bits:0{WIDTH * HEIGHT}b}".encode()[::-1].translate(_FROM_DIGIT)
        return cls(WIDTH, HEIGHT, b"".join(columns[y::HEIGHT] for y in range(HEIGHT)))

    @cached_property
    def bits(self) -> int:
        """The lit pixels in the OLED's own order: 64 bits a column, with the top pixel lowest."""
        return self._packed(_LIT_DIGIT)

    @cached_property
    def mask(self) -> int:
        """The pixels that cover what lies beneath them on the OLED, in the order of `bits`."""
        return self._packed(_COVERS_DIGIT)

    def rows(self) -> list[str]:
        """Returns the rows as the OLED sees them: `#`, `.` and `~`."""
        return [row.decode() for row in self._rows(pixels.TO_OLED_LETTER)]

    def letters(self) -> list[str]:
        """Returns the rows as a sprite sheet has them, with the palette's letters."""
        return [row.decode() for row in self._rows(pixels.TO_LETTER)]

    def inks(self) -> list[bytes]:
        """Returns the rows as indices into `palette.RGB`."""
        return self._rows(pixels.TO_INK)

    def inverted(self) -> "Bitmap":
        """Swaps lit and dark. Colours stay, but the pale ones darken."""
        return translated(self, pixels.inverting())

    def tinted(self, colour: str) -> "Bitmap":
        """Gives every lit pixel one colour."""
        return translated(self, pixels.tinting(colour))

    def silhouette(self, colour: str) -> "Bitmap":
        """Gives every pixel that is not clear one colour."""
        return translated(self, pixels.flooding(colour))

    def recoloured(self, old: str, new: str) -> "Bitmap":
        """Changes each colour of `old` to the one at its place in `new`: ("rd", "bn")."""
        return translated(self, pixels.swapping(old, new))

    def cut_out(self) -> "Bitmap":
        """Makes the dark pixels clear. Those that have a colour still show in colour."""
        return translated(self, pixels.TO_CUT_OUT)

    def outlined(self, colour: str) -> "Bitmap":
        """Adds a dark line round the shape, which grows by a pixel on each side."""
        return _outlined(self, colour)

    def mirrored(self) -> "Bitmap":
        return _mirrored(self)

    def turned(self, quarters: int) -> "Bitmap":
        """Turns it clockwise."""
        return _turned(self, quarters % 4) if quarters % 4 else self

    def upside_down(self) -> "Bitmap":
        return self.turned(2)

    def facing(self, quarters: int) -> "Bitmap":
        """Turns it for a seat on the OLED, and leaves it upright in colour. Do this last."""
        return _facing(self, quarters % 4) if quarters % 4 else self

    def scaled(self, factor: int) -> "Bitmap":
        return self.resized(self.width * factor, self.height * factor)

    def resized(self, width: int, height: int) -> "Bitmap":
        """Squashes or stretches it, by dropping or repeating rows and columns."""
        if (width, height) == (self.width, self.height):
            return self
        return _resized(self, max(width, 0), max(height, 0))

    def cropped(self, x: int, y: int, width: int, height: int) -> "Bitmap":
        """Returns this rectangle of it. Whatever lies beyond its edges is clear."""
        return _cropped(self, x, y, max(width, 0), max(height, 0))

    def _rows(self, table: bytes | None = None) -> list[bytes]:
        whole, width = self.pixels.translate(table), self.width
        return [whole[y * width : (y + 1) * width] for y in range(self.height)]

    def _packed(self, to_digit: bytes) -> int:
        if self.height > HEIGHT:
            raise ValueError(f"only a sprite of up to {HEIGHT} rows has the OLED's bits")
        digits = self.pixels.translate(to_digit).ljust(self.width * HEIGHT, b"0")
        columns = b"".join(digits[x :: self.width] for x in range(self.width))
        return int(columns[::-1] or b"0", 2)


@lru_cache(maxsize=256)
def translated(sprite: Bitmap, table: bytes) -> Bitmap:
    """Returns the sprite with each pixel changed by a table from `pixels.py`."""
    return replace(sprite, pixels=sprite.pixels.translate(table))


@lru_cache(maxsize=256)
def _mirrored(sprite: Bitmap) -> Bitmap:
    return Bitmap(sprite.width, sprite.height, b"".join(row[::-1] for row in sprite._rows()))


@lru_cache(maxsize=512)
def _turned(sprite: Bitmap, quarters: int) -> Bitmap:
    width, height, data = sprite.width, sprite.height, sprite.pixels
    if quarters % 2:
        data = b"".join(data[x::width][::-1] for x in range(width))
        width, height = height, width
    return Bitmap(width, height, data[::-1] if quarters > 1 else data)


@lru_cache(maxsize=256)
def _facing(sprite: Bitmap, quarters: int) -> Bitmap:
    return replace(sprite.turned(quarters), oled_turns=quarters)


@lru_cache(maxsize=256)
def _resized(sprite: Bitmap, width: int, height: int) -> Bitmap:
    if not sprite.pixels:
        return Bitmap(width, height, bytes([CLEAR]) * (width * height))
    columns = [sprite.pixels[x :: sprite.width] for x in _picks(sprite.width, width)]
    wider = b"".join(columns)
    rows = [wider[y :: sprite.height] for y in _picks(sprite.height, height)]
    return Bitmap(width, height, b"".join(rows))


def _picks(old: int, new: int) -> list[int]:
    """Returns, for each of `new` places, which of `old` places lies under its middle."""
    return [(2 * place + 1) * old // (2 * new) for place in range(new)]


@lru_cache(maxsize=256)
def _cropped(sprite: Bitmap, x: int, y: int, width: int, height: int) -> Bitmap:
    clear, data, step = bytes([CLEAR]), sprite.pixels, sprite.width
    before = clear * max(-x, 0)
    wanted = (
        data[row * step : (row + 1) * step] if row >= 0 else b"" for row in range(y, y + height)
    )
    parts = ((before + row)[max(x, 0) :][:width].ljust(width, clear) for row in wanted)
    return Bitmap(width, height, b"".join(parts))


@lru_cache(maxsize=256)
def _outlined(sprite: Bitmap, colour: str) -> Bitmap:
    grown = sprite.cropped(-1, -1, sprite.width + 2, sprite.height + 2)
    # With a byte of ones for each solid pixel, a shift moves the whole shape by a column or a row.
    solid = int.from_bytes(grown.pixels.translate(pixels.TO_SOLID))
    wider = solid | solid << 8 | solid >> 8
    rim = (wider | wider << 8 * grown.width | wider >> 8 * grown.width) ^ solid
    size = len(grown.pixels)
    line = int.from_bytes(bytes([INKS[colour]]) * size)
    data = int.from_bytes(grown.pixels) & ~rim | line & rim
    return Bitmap(grown.width, grown.height, data.to_bytes(size))
