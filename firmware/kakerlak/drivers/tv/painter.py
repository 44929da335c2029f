"""Writes pictures to a framebuffer, scaled by a whole number, and only where they have changed."""

from functools import reduce
from operator import itemgetter, or_, xor

from kakerlak.drivers.tv.border import (
    LEFT,
    SCREEN_HEIGHT,
    SCREEN_WIDTH,
    SURROUND,
    TOP,
    compose,
)
from kakerlak.drivers.tv.framebuffer import NODE, Framebuffer, Layout, ScreenError
from kakerlak.ui import palette
from kakerlak.ui.bitmap import HEIGHT
from kakerlak.ui.colours import Planes, ink_rows
from kakerlak.ui.picture import Picture, PlayerView

_NARROW = 8
"""A wider change in a row takes one write for all the row's scanlines, and what lies between."""
_LONGEST_SCANLINE = 8192
"""Beyond 1080p, what lies between costs more than the writes that it spares."""


class Painter:
    """One framebuffer in one layout. Its methods wait for the device, so they belong in a job."""

    def __init__(self, device: Framebuffer, layout: Layout) -> None:
        self.layout = layout
        self._device = device
        self._scale = min(layout.width // SCREEN_WIDTH, layout.height // SCREEN_HEIGHT)
        if not self._scale:
            raise ScreenError(
                f"{NODE} has only {layout.width} by {layout.height} pixels",
                f"use a screen of {SCREEN_WIDTH} by {SCREEN_HEIGHT} or more",
            )
        self._left = (layout.width - SCREEN_WIDTH * self._scale) // 2
        self._top = (layout.height - SCREEN_HEIGHT * self._scale) // 2
        self._blocks = [layout.pixel(colour) * self._scale for colour in palette.RGB]
        """A line of each ink's square."""
        plain = layout.pixel(palette.rgb(SURROUND)) * layout.width
        self._lines = [bytearray(plain) for _ in range(SCREEN_HEIGHT)]
        """A scanline of each row, from its first square to the next scanline's."""
        self._joins_lines = layout.stride == layout.width * layout.pixel_bytes <= _LONGEST_SCANLINE
        self._rows: list[bytes] = []
        """The inks that the screen shows."""
        self._shown: tuple[tuple[PlayerView, ...], Planes] | None = None
        """What they were made from, unless the screen shows nothing or something unknown."""

    def draw(self, picture: Picture, *, whole: bool = False) -> None:
        shown, self._shown = self._shown, None
        planes = picture.frame.planes()
        if shown is None or whole:
            self._fill_margins()
            self._rows = compose(picture)
            for y in range(SCREEN_HEIGHT):
                self._write(y, 0, SCREEN_WIDTH)
        elif picture.players != shown[0]:
            for y, row in enumerate(compose(picture)):
                self._change(y, 0, row)
        elif changed := reduce(or_, map(xor, planes, shown[1])):
            self._draw_columns(planes, changed)
        self._shown = picture.players, planes

    def darken(self) -> None:
        """Black, with the signal left on: a television that loses it goes to standby."""
        self._shown = None
        self._fill((0, 0, 0), 0, 0, self.layout.width, self.layout.height)

    def _draw_columns(self, planes: Planes, changed: int) -> None:
        """Works out only the columns that changed. A step of the timer has one or two."""
        left, right = _span(changed, HEIGHT)
        width = right - left
        columns = (1 << width * HEIGHT) - 1
        part = tuple([plane >> left * HEIGHT & columns for plane in planes])
        touched = reduce(or_, memoryview(changed.to_bytes(right * 8, "little")).cast("Q"))
        for y, inks in enumerate(ink_rows(part, width, HEIGHT)):
            if touched >> y & 1:
                self._change(TOP + y, LEFT + left, inks)

    def _change(self, y: int, x: int, inks: bytes) -> None:
        row, end = self._rows[y], x + len(inks)
        if inks != (old := row[x:end]):
            self._rows[y] = row[:x] + inks + row[end:]
            start, stop = _span(int.from_bytes(old, "little") ^ int.from_bytes(inks, "little"), 8)
            self._write(y, x + start, x + stop)

    def _write(self, y: int, start: int, end: int) -> None:
        scale, blocks, inks = self._scale, self._blocks, self._rows[y][start:end]
        pixels = b"".join(itemgetter(*inks)(blocks)) if end - start > 1 else blocks[inks[0]]
        offsets = self.layout.offsets(self._left + start * scale, self._top + y * scale, scale)
        line, first = self._lines[y], start * len(blocks[0])
        line[first : first + len(pixels)] = pixels
        if end - start > _NARROW and self._joins_lines:
            last = first + offsets[-1] - offsets[0] + len(pixels)
            self._device.write_lines(offsets[:1], memoryview(line * scale)[first:last])
        else:
            self._device.write_lines(offsets, pixels)

    def _fill_margins(self) -> None:
        colour, width, height = palette.rgb(SURROUND), self.layout.width, self.layout.height
        right = self._left + SCREEN_WIDTH * self._scale
        bottom = self._top + SCREEN_HEIGHT * self._scale
        self._fill(colour, 0, 0, width, self._top)
        self._fill(colour, 0, self._top, self._left, bottom)
        self._fill(colour, right, self._top, width, bottom)
        self._fill(colour, 0, bottom, width, height)

    def _fill(self, colour: palette.Rgb, left: int, top: int, right: int, bottom: int) -> None:
        if left < right and top < bottom:
            line = self.layout.pixel(colour) * (right - left)
            self._device.write_lines(self.layout.offsets(left, top, bottom - top), line)


def _span(bits: int, size: int) -> tuple[int, int]:
    """Of groups of `size` bits: the first that has a one, and the group after the last."""
    return ((bits & -bits).bit_length() - 1) // size, (bits.bit_length() - 1) // size + 1
