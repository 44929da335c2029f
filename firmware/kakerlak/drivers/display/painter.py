"""Writes pictures to a framebuffer, scaled by a whole number, and only where they have changed."""

from functools import lru_cache, reduce
from operator import or_, xor

from kakerlak.drivers.display.border import LEFT, SCREEN_HEIGHT, SCREEN_WIDTH, SURROUND, TOP, around
from kakerlak.drivers.display.framebuffer import NODE, Framebuffer, Layout, ScreenError
from kakerlak.ui import palette
from kakerlak.ui.bitmap import HEIGHT, WIDTH, block
from kakerlak.ui.colours import DEPTH, Planes, ink_rows
from kakerlak.ui.picture import Picture

_MARK = 1 << DEPTH
_MARKED = bytes(ink >= _MARK for ink in range(256))
_NOT_ZERO = bytes([0] + [1] * 255)
# A write costs about as much as this many pixels, so a shorter gap is written over.
_GAP = bytes(24)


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
        blocks = [layout.pixel(colour) * self._scale for colour in palette.RGB]
        self._blocks = (blocks + blocks[:1] * (_MARK - len(blocks))) * 2
        """A line of each ink's square, by the ink with or without the mark."""
        self._shown: tuple[tuple[bytes, ...], Planes] | None = None
        """What the screen shows, unless that is unknown or nothing."""

    def draw(self, picture: Picture, *, whole: bool = False) -> None:
        border, planes = around(picture.players), picture.frame.planes()
        if self._shown is None or whole:
            self._fill_margins()
            for y, row in enumerate(border):
                self._write(0, y, row)
            self._draw_frame(planes, block(WIDTH, HEIGHT))
        else:
            old_border, old_planes = self._shown
            self._draw_frame(planes, reduce(or_, map(xor, planes, old_planes)))
            for y, (old, new) in enumerate(zip(old_border, border, strict=True)):
                if old != new:
                    for start, end in _differences(old, new):
                        self._write(start, y, new[start:end])
        self._shown = border, planes

    def darken(self) -> None:
        """Black, with the signal left on: a television that loses it goes to standby."""
        self._shown = None
        self._fill((0, 0, 0), 0, 0, self.layout.width, self.layout.height)

    def _draw_frame(self, planes: Planes, changed: int) -> None:
        if not changed:
            return
        # As one more plane, the changes come out as a mark on each pixel's ink, at no cost.
        for y, row in enumerate(ink_rows((*planes, changed), WIDTH, HEIGHT), TOP):
            for start, end in _runs(row.translate(_MARKED)):
                self._write(LEFT + start, y, row[start:end])

    def _write(self, x: int, y: int, inks: bytes) -> None:
        scale, blocks = self._scale, self._blocks
        offsets = self.layout.offsets(self._left + x * scale, self._top + y * scale, scale)
        self._device.write_lines(offsets, b"".join([blocks[ink] for ink in inks]))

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


@lru_cache(maxsize=8)
def _differences(old: bytes, new: bytes) -> list[tuple[int, int]]:
    difference = int.from_bytes(old, "little") ^ int.from_bytes(new, "little")
    return _runs(difference.to_bytes(len(new), "little").translate(_NOT_ZERO))


def _runs(flags: bytes) -> list[tuple[int, int]]:
    """Where the ones are, as starts and ends."""
    flags += _GAP
    runs, start = [], flags.find(1)
    while start >= 0:
        end = flags.find(_GAP, start)
        runs.append((start, end))
        start = flags.find(1, end)
    return runs
