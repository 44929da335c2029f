"""Writes pictures to a framebuffer, scaled by a whole number, and only where they have changed."""

from kakerlak.drivers.display.border import SCREEN_HEIGHT, SCREEN_WIDTH, SURROUND, compose
from kakerlak.drivers.display.framebuffer import NODE, Framebuffer, Layout, ScreenError
from kakerlak.ui import palette
from kakerlak.ui.picture import Picture

_CHANGED = bytes([0] + [1] * 255)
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
        self._blocks = [layout.pixel(colour) * self._scale for colour in palette.RGB]
        self._rows: list[bytes] | None = None
        """What the screen shows, unless that is unknown or nothing."""

    def draw(self, picture: Picture, *, whole: bool = False) -> None:
        rows, before = compose(picture), self._rows
        if before is None or whole:
            self._fill_margins()
            before = [b""] * SCREEN_HEIGHT
        for y, (old, new) in enumerate(zip(before, rows, strict=True)):
            if old != new:
                for start, end in _changed_runs(old, new):
                    line = b"".join([self._blocks[ink] for ink in new[start:end]])
                    x, top = self._left + start * self._scale, self._top + y * self._scale
                    self._device.write_lines(self.layout.offsets(x, top, self._scale), line)
        self._rows = rows

    def darken(self) -> None:
        """Black, with the signal left on: a television that loses it goes to standby."""
        self._rows = None
        self._fill((0, 0, 0), 0, 0, self.layout.width, self.layout.height)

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


def _changed_runs(old: bytes, new: bytes) -> list[tuple[int, int]]:
    if not old:
        return [(0, len(new))]
    difference = int.from_bytes(old, "little") ^ int.from_bytes(new, "little")
    changed = difference.to_bytes(len(new), "little").translate(_CHANGED) + _GAP
    runs, start = [], changed.find(1)
    while start >= 0:
        end = changed.find(_GAP, start)
        runs.append((start, end))
        start = changed.find(1, end)
    return runs
