"""Writes the stage to a framebuffer, scaled by a whole number, and only the rows that changed."""

import re
from math import gcd

import numpy as np
from numpy.typing import NDArray

from kakerlak.drivers.tv.framebuffer import NODE, Framebuffer, Layout, ScreenError
from kakerlak.drivers.tv.renderer import changed_part, render
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH, Box, Drawing
from kakerlak.ui.picture import EMPTY_STAGE, USUAL_BRIGHTNESS, colours_at

_BRIDGED_ROWS, _BRIDGED_COLUMNS = 2, 12
"""Changes this close are painted together, which costs less than starting again."""


class Painter:
    """One framebuffer in one layout. Its methods wait for the device, so they belong in a job.

    It keeps a copy of the device's memory, so that a band of whole scanlines takes one write.
    """

    def __init__(self, device: Framebuffer, layout: Layout) -> None:
        self.layout = layout
        self._device = device
        self._scale = scale = min(layout.width // STAGE_WIDTH, layout.height // STAGE_HEIGHT)
        if not scale:
            raise ScreenError(
                f"{NODE} has only {layout.width} by {layout.height} pixels",
                f"use a screen of {STAGE_WIDTH} by {STAGE_HEIGHT} or more",
            )
        self._top = (layout.height - STAGE_HEIGHT * scale) // 2
        left = (layout.width - STAGE_WIDTH * scale) // 2 * layout.pixel_bytes
        self._square = scale * layout.pixel_bytes
        """The bytes that one pixel of the stage takes in a scanline."""
        self._scanlines = np.zeros((layout.height, layout.stride), np.uint8)
        black = layout.pixel((0, 0, 0)) * layout.width
        self._scanlines[:, : len(black)] = np.frombuffer(black, np.uint8)
        scanlines = self._scanlines[self._top : self._top + STAGE_HEIGHT * scale]
        by_row = scanlines.reshape(STAGE_HEIGHT, scale, layout.stride)
        self._rows = by_row[:, :, left : left + STAGE_WIDTH * self._square]
        """The stage's part of `_scanlines`, by row of the stage and then by scanline."""
        self._pixels_in_a_word = gcd(scale, 8 // layout.pixel_bytes)
        self._words = np.zeros(0, np.uint8)
        """Each ink as a word of up to eight bytes. numpy moves anything longer far more slowly."""
        self._brightness: int | None = None
        self._stage = EMPTY_STAGE
        self._shown: NDArray[np.uint8] | None = None
        """The inks on the screen, or None if all of it must be written."""

    def draw(self, stage: Drawing, brightness: int) -> None:
        shown, self._shown = self._shown, None
        if brightness != self._brightness:
            self._use_brightness(brightness)
            shown = None
        if shown is None:
            shown = np.array(render(stage))
            self._scale_up(shown, 0, STAGE_HEIGHT, 0, STAGE_WIDTH)
            self._write(0, self.layout.height)
        elif part := changed_part(self._stage, stage):
            self._draw_part(shown, np.asarray(render(stage, part)), part)
        self._shown, self._stage = shown, stage

    def darken(self) -> None:
        """Shows black with the signal left on, as a television that loses it goes to standby."""
        self.draw(EMPTY_STAGE, self._brightness or USUAL_BRIGHTNESS)

    def forget(self) -> None:
        """Makes the next frame a whole one, as something else has drawn on the screen."""
        self._shown = None

    def _use_brightness(self, level: int) -> None:
        words = [self.layout.pixel(colour) * self._pixels_in_a_word for colour in colours_at(level)]
        self._words = np.frombuffer(b"".join(words), f"V{len(words[0])}")
        self._brightness = level

    def _draw_part(self, shown: NDArray[np.uint8], inks: NDArray[np.uint8], part: Box) -> None:
        """Puts a part's new inks into `shown`, and writes the rows in which they differ."""
        x, y, width, height = part
        changed = inks != shown[y : y + height, x : x + width]
        shown[y : y + height, x : x + width] = inks
        for top, bottom in _runs(changed.any(axis=1), _BRIDGED_ROWS):
            for left, right in _runs(changed[top:bottom].any(axis=0), _BRIDGED_COLUMNS):
                self._scale_up(shown, y + top, y + bottom, x + left, x + right)
            self._write(self._top + (y + top) * self._scale, self._top + (y + bottom) * self._scale)

    def _scale_up(
        self, inks: NDArray[np.uint8], top: int, bottom: int, left: int, right: int
    ) -> None:
        words = self._words.take(inks[top:bottom, left:right])
        lines = np.empty((*words.shape, self._scale // self._pixels_in_a_word), words.dtype)
        for copy in range(lines.shape[2]):
            lines[:, :, copy] = words
        place = self._rows[top:bottom, :, left * self._square : right * self._square]
        place[:] = lines.reshape(bottom - top, 1, -1).view(np.uint8)

    def _write(self, first: int, end: int) -> None:
        """Writes these scanlines, and at least two.

        A driver with a shadow copy never shows a write that lies in one scanline and ends with it
        (Linux's drm_fb_helper_memory_range_to_clip).
        """
        layout = self.layout
        first = min(first, layout.height - 2)
        end = max(end, first + 2)
        length = (end - first - 1) * layout.stride + layout.width * layout.pixel_bytes
        data = self._scanlines[first:end].reshape(-1)[:length]
        self._device.write(layout.origin + first * layout.stride, data.data)


def _runs(changed: NDArray[np.bool_], gap: int) -> list[tuple[int, int]]:
    """Returns the start and end of each run of changes. A run may skip `gap` places."""
    return [run.span() for run in re.finditer(b"\1+(?:\0{1,%d}\1+)*" % gap, changed.tobytes())]
