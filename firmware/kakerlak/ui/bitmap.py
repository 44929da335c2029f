"""Immutable pictures, up to the panel's height: one bit deep for the OLED, with colours beside.

A picture is one integer with 64 bits per column, top pixel lowest. That is the panel's own bit
order, so drawing is a shift and an OR, and a frame needs no packing on its way to the bus.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from kakerlak.ui import colours
from kakerlak.ui.colours import Colours, Planes
from kakerlak.ui.palette import COLOURS, INKS, PLAIN_LIT

WIDTH = 128
HEIGHT = 64

LIT, DARK, CLEAR = "#", ".", "~"

_DARK_PIXELS = DARK + "".join(COLOURS)
_LIT_PIXELS = LIT + "".join(COLOURS).upper()
_PLAIN = frozenset((LIT, DARK, CLEAR))
_KNOWN = frozenset(_DARK_PIXELS + _LIT_PIXELS + CLEAR)
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_LIT_BITS = str.maketrans({pixel: str(int(pixel in _LIT_PIXELS)) for pixel in _KNOWN})
_OPAQUE_BITS = str.maketrans({pixel: str(int(pixel != CLEAR)) for pixel in _KNOWN})

_Reshape = Callable[[list[str], int], list[str]]
"""Takes columns of binary digits and a number, and returns the new picture's columns."""


@lru_cache(maxsize=512)
def block(width: int, height: int) -> int:
    """The bits of a solid rectangle at the origin."""
    columns = ((1 << (width * HEIGHT)) - 1) // ((1 << HEIGHT) - 1)
    return columns * ((1 << height) - 1)


@dataclass(frozen=True, slots=True, eq=False)
class Bitmap:
    """A picture. `bits` are the lit pixels; `mask` are those that cover what lies beneath.

    One without `colours`, such as the OLED's, is white on black and equals any colouring of itself.
    """

    width: int
    height: int
    bits: int
    mask: int
    colours: Colours | None = field(default=None, repr=False)

    @classmethod
    def from_rows(cls, rows: Iterable[str]) -> "Bitmap":
        """Reads rows of `#` (lit), `.` (dark), `~` (clear) and the palette's letters."""
        rows = list(rows)
        if len(rows) > HEIGHT or len({len(row) for row in rows}) != 1:
            raise ValueError(f"a picture is 1 to {HEIGHT} rows of equal length")
        pixels = "".join(
            "".join(column).ljust(HEIGHT, CLEAR) for column in zip(*rows, strict=True)
        )[::-1]
        used = set(pixels)
        if unknown := used - _KNOWN:
            raise ValueError(f"a pixel is {LIT}, {DARK}, {CLEAR} or a letter, not {min(unknown)!r}")
        bits, mask = int(pixels.translate(_LIT_BITS), 2), int(pixels.translate(_OPAQUE_BITS), 2)
        inks = None if used <= _PLAIN else Colours(colours.from_letters, pixels)
        return cls(len(rows[0]), len(rows), bits, mask, inks)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Bitmap):
            return NotImplemented
        return (
            self.bits == other.bits
            and (self.width, self.height, self.mask) == (other.width, other.height, other.mask)
            and (
                self.colours is None
                or other.colours is None
                or self.colours is other.colours
                or self.colours.planes == other.colours.planes
            )
        )

    def __hash__(self) -> int:
        return hash((self.width, self.height, self.bits))

    def rows(self) -> list[str]:
        """As the OLED sees it: `#`, `.` and `~`."""
        size = self.width * HEIGHT
        bits, mask = f"{self.bits:0{size}b}"[::-1], f"{self.mask:0{size}b}"[::-1]
        pixels = "".join(
            LIT if lit == "1" else DARK if opaque == "1" else CLEAR
            for lit, opaque in zip(bits, mask, strict=True)
        )
        return [pixels[y::HEIGHT] for y in range(self.height)]

    def letters(self) -> list[str]:
        """As a sprite sheet has it, with the palette's letters."""
        names = "  " + "".join(COLOURS)
        return [
            "".join(
                pixel if ink <= PLAIN_LIT else names[ink].upper() if pixel == LIT else names[ink]
                for pixel, ink in zip(row, inks, strict=True)
            )
            for row, inks in zip(self.rows(), self.inks(), strict=True)
        ]

    def planes(self) -> Planes:
        return (self.bits, *colours.BLANK[1:]) if self.colours is None else self.colours.planes

    def inks(self) -> list[bytes]:
        """As the big screen sees it: rows of indices into `palette.RGB`."""
        return colours.ink_rows(self.planes(), self.width, self.height)

    def is_lit(self, x: int, y: int) -> bool:
        return bool(self.bits >> (x * HEIGHT + y) & 1)

    def column_bytes(self) -> bytes:
        """Eight bytes per column, top first: page `p` of the panel is `[p::8]`."""
        return self.bits.to_bytes(self.width * HEIGHT // 8, "little")

    def inverted(self) -> "Bitmap":
        """On the big screen `#` and `.` change places, and colours stay, the pale ones darker."""
        inks = self.colours and Colours(_inverted, self, after=self.colours)
        return Bitmap(self.width, self.height, self.mask & ~self.bits, self.mask, inks)

    def tinted(self, colour: str) -> "Bitmap":
        """With every lit pixel in one colour."""
        inks = Colours(_tinted, self, INKS[colour], after=self.colours)
        return Bitmap(self.width, self.height, self.bits, self.mask, inks)

    def recoloured(self, old: str, new: str) -> "Bitmap":
        """Each colour of `old` becomes the one at its place in `new`: ("rd", "bn")."""
        swaps = [(INKS[one], INKS[other]) for one, other in zip(old, new, strict=True)]
        inks = Colours(_recoloured, self, swaps, after=self.colours)
        return Bitmap(self.width, self.height, self.bits, self.mask, inks)

    def cut_out(self) -> "Bitmap":
        """With its dark pixels clear. Those that have a colour still show on the big screen."""
        return Bitmap(self.width, self.height, self.bits, self.bits, self.colours)

    def upside_down(self) -> "Bitmap":
        size = self.width, self.height
        inks = self.colours and Colours(_each_plane, self, _upside_down, *size, after=self.colours)
        return Bitmap(*size, _upside_down(self.bits, *size), _upside_down(self.mask, *size), inks)

    def turned(self, quarters: int) -> "Bitmap":
        """Turned clockwise."""
        return self._reshaped(_turn, quarters % 4) if quarters % 4 else self

    def facing(self, quarters: int) -> "Bitmap":
        """Turned for a seat on the OLED, but upright on the big screen. Do this last."""
        if not quarters % 4:
            return self
        turned = _reshaped_plain(self.bits, self.mask, self.width, self.height, _turn, quarters % 4)
        return Bitmap(turned.width, turned.height, turned.bits, turned.mask, Upright(self))

    def mirrored(self) -> "Bitmap":
        return self._reshaped(_mirror, 0)

    def scaled(self, factor: int) -> "Bitmap":
        return self._reshaped(_scale, factor)

    def cropped(self, x: int, y: int, width: int, height: int) -> "Bitmap":
        shift, keep = x * HEIGHT + y, block(width, height)
        inks = self.colours and Colours(
            _each_plane, self, _cropped, shift, keep, after=self.colours
        )
        return Bitmap(width, height, self.bits >> shift & keep, self.mask >> shift & keep, inks)

    def _reshaped(self, how: _Reshape, by: int) -> "Bitmap":
        plain = _reshaped_plain(self.bits, self.mask, self.width, self.height, how, by)
        if self.colours is None:
            return plain
        recipe = _reshaped_bits, self.width, self.height, how, by
        inks = Colours(_each_plane, self, *recipe, after=self.colours)
        return Bitmap(plain.width, plain.height, plain.bits, plain.mask, inks)


class Upright(Colours):
    """The colours of a picture that only the OLED turns: the big screen draws `picture` instead."""

    __slots__ = ("picture",)

    def __init__(self, picture: Bitmap) -> None:
        super().__init__(picture.planes, after=picture.colours)
        self.picture = picture


def _each_plane(picture: Bitmap, change: Callable[..., int], *arguments: object) -> Planes:
    return tuple([plane and change(plane, *arguments) for plane in picture.planes()])


def _inverted(picture: Bitmap) -> Planes:
    return colours.inverted(picture.planes(), picture.mask)


def _tinted(picture: Bitmap, ink: int) -> Planes:
    return colours.filled(picture.planes(), picture.bits, ink)


def _recoloured(picture: Bitmap, swaps: list[tuple[int, int]]) -> Planes:
    before = planes = picture.planes()
    for old, new in swaps:
        found = colours.where(before, old, block(picture.width, picture.height))
        planes = colours.filled(planes, found, new)
    return planes


def _cropped(bits: int, shift: int, keep: int) -> int:
    return bits >> shift & keep


def _upside_down(bits: int, width: int, height: int) -> int:
    columns = bits.to_bytes(width * HEIGHT // 8, "little")
    return int.from_bytes(columns.translate(_REVERSED_BITS), "big") >> (HEIGHT - height)


def _turn(columns: list[str], quarters: int) -> list[str]:
    for _ in range(quarters):
        columns = ["".join(row) for row in zip(*columns, strict=True)][::-1]
    return columns


def _mirror(columns: list[str], _: int) -> list[str]:
    return columns[::-1]


def _scale(columns: list[str], factor: int) -> list[str]:
    taller = str.maketrans({"0": "0" * factor, "1": "1" * factor})
    return [tall for column in columns for tall in [column.translate(taller)] * factor]


def _columns(bits: int, width: int, height: int) -> list[str]:
    digits = f"{bits:0{width * HEIGHT}b}"[::-1]
    return [digits[top : top + height] for top in range(0, width * HEIGHT, HEIGHT)]


@lru_cache(maxsize=1024)
def _reshaped_bits(bits: int, width: int, height: int, how: _Reshape, by: int) -> int:
    columns = how(_columns(bits, width, height), by)
    return int("".join([column.ljust(HEIGHT, "0") for column in columns])[::-1], 2)


@lru_cache(maxsize=512)
def _reshaped_plain(
    bits: int, mask: int, width: int, height: int, how: _Reshape, by: int
) -> Bitmap:
    if how is _turn and by == 2:
        # Whole frames are turned over, too often and too varied to go by way of text.
        size = width, height
        return Bitmap(*size, _upside_down(bits, *size), _upside_down(mask, *size))
    columns = how(_columns(0, width, height), by)
    if not columns or len(columns[0]) > HEIGHT:
        raise ValueError(f"a picture is 1 to {HEIGHT} rows of equal length")
    recipe = width, height, how, by
    bits, mask = _reshaped_bits(bits, *recipe), _reshaped_bits(mask, *recipe)
    return Bitmap(len(columns), len(columns[0]), bits, mask)
