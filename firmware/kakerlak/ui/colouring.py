"""Colours a canvas, by going through its list of steps again when a big screen wants it."""

from collections.abc import Callable, Sequence
from typing import Any

from kakerlak.ui import colours
from kakerlak.ui.bitmap import HEIGHT, Bitmap, Upright, block
from kakerlak.ui.colours import BLANK, Planes
from kakerlak.ui.palette import PLAIN_DARK

Step = tuple[Any, ...]
"""A method of `Colouring`, and then its arguments."""


class Colouring:
    """The planes of one canvas: what is drawn, and the backdrop behind it."""

    def __init__(self, width: int, height: int) -> None:
        self._width = width
        self._height = height
        self._front = BLANK
        self._back = BLANK

    def draw(self, sprite: Bitmap, x: int, y: int, ink: int) -> None:
        self._front = self._drawn(self._front, sprite, x, y, ink)

    def draw_behind(self, sprite: Bitmap, x: int, y: int) -> None:
        self._back = self._drawn(self._back, sprite, x, y, 0)

    def write(self, line: Bitmap, x: int, y: int, ink: int) -> None:
        """Text is a shape in one ink, whether the OLED has it lit or dark."""
        self.fill(self._placed(line.mask, line, x, y), ink)

    def fill(self, area: int, ink: int) -> None:
        self._front = colours.filled(self._front, area, ink)

    def fill_behind(self, area: int, ink: int) -> None:
        self._back = colours.filled(self._back, area, ink)

    def invert(self, area: int, ink: int) -> None:
        self._front = colours.inverted(self._front, area, ink)

    def copy(self, other: "Colouring") -> None:
        self._front, self._back = other._front, other._back

    def planes(self) -> Planes:
        whole = block(self._width, self._height)
        bare = colours.where(self._front, PLAIN_DARK, whole)
        layers = zip(self._front, self._back, strict=True)
        return tuple([front & whole | back & bare for front, back in layers])

    def _drawn(self, below: Planes, sprite: Bitmap, x: int, y: int, ink: int) -> Planes:
        if isinstance(sprite.colours, Upright):
            turned, sprite = sprite, sprite.colours.picture
            x += turned.width // 2 - sprite.width // 2
            y += turned.height // 2 - sprite.height // 2
        planes = sprite.planes()
        if ink:
            planes = colours.filled(planes, sprite.bits, ink)
        cover = sprite.mask
        for plane in planes:
            cover |= plane
        cover = self._placed(cover, sprite, x, y)
        return tuple(
            [
                old ^ old & cover | self._placed(new, sprite, x, y) if new else old ^ old & cover
                for old, new in zip(below, planes, strict=True)
            ]
        )

    def _placed(self, bits: int, sprite: Bitmap, x: int, y: int) -> int:
        if y < 0 or y + sprite.height > self._height:
            top, bottom = max(0, -y), min(sprite.height, self._height - y)
            bits &= block(sprite.width, bottom - top) << top if top < bottom else 0
        shift = x * HEIGHT + y
        return bits << shift if shift >= 0 else bits >> -shift


def follow(width: int, height: int, steps: Sequence[Step]) -> Planes:
    return _after(width, height, steps).planes()


def summed_up(width: int, height: int, steps: Sequence[Step]) -> Step:
    """One step that does the work of all these."""
    return Colouring.copy, _after(width, height, steps)


def _after(width: int, height: int, steps: Sequence[Step]) -> Colouring:
    colouring = Colouring(width, height)
    method: Callable[..., None]
    for method, *arguments in steps:
        method(colouring, *arguments)
    return colouring
