"""An animated GIF of a display, written a frame at a time, so that memory never grows."""

import struct
from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH
from kakerlak_sim.pictures import GLASS, PHOSPHOR, STAGE_COLOURS, blend, glow, to_image

SCALE = 4
STAGE_SCALE = 2
TICK = 0.02
"""Seconds between looks at the panel. Browsers stretch any shorter frame to a tenth of a second."""

_LONGEST_TICKS = 0xFFFF // 2  # A frame's delay is 16 bits of hundredths.
_KEEP_PREVIOUS = 1
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_TRAILER = b";"
_SHADES = b"".join(bytes(blend(GLASS, PHOSPHOR, shade / 255)) for shade in range(256))
_COLOURS = b"".join(map(bytes, STAGE_COLOURS)).ljust(len(_SHADES), b"\0")

_Frame = tuple[Bitmap, float] | bytes


class GifWriter:
    """Writes a GIF from a picture for each tick. A frame holds only the rectangle that changed."""

    def __init__(self, file: BinaryIO, *, of_stage: bool = False) -> None:
        self._file = file
        self._written: Image.Image | None = None
        self._showing: _Frame | None = None
        self._ticks = 0
        self._shape = (STAGE_WIDTH, STAGE_HEIGHT) if of_stage else (WIDTH, HEIGHT)
        self._scale = STAGE_SCALE if of_stage else SCALE
        # The 0xF7 says that 256 colours follow.
        screen = struct.pack("<HHBBB", *(side * self._scale for side in self._shape), 0xF7, 0, 0)
        colours = _COLOURS if of_stage else _SHADES
        self.size = file.write(b"GIF89a" + screen + colours + _LOOP_FOR_EVER)

    def add(self, picture: Bitmap, brightness: float) -> None:
        self._add((picture, brightness))

    def add_inks(self, inks: bytes) -> None:
        """Adds a frame of the stage, as a byte for each pixel that indexes `STAGE_COLOURS`."""
        self._add(inks)

    def finish(self) -> None:
        self._write_frame()
        self._file.write(_TRAILER)

    def _add(self, frame: _Frame) -> None:
        if self._written is None and self._ticks == 1:
            # The first look comes before anything is drawn, and a still preview shows that frame.
            self._showing = frame
        if frame != self._showing or self._ticks == _LONGEST_TICKS:
            self._write_frame()
            self._showing, self._ticks = frame, 0
        self._ticks += 1

    def _write_frame(self) -> None:
        if self._showing is None:
            return
        if isinstance(self._showing, bytes):
            image = Image.frombytes("L", self._shape, self._showing)
        else:
            picture, brightness = self._showing
            image = Image.new("L", self._shape)
            image.paste(round(255 * glow(brightness)), mask=to_image(picture))
        left, top, right, bottom = box = self._changed(image)
        size = (right - left) * self._scale, (bottom - top) * self._scale
        # Image.save would keep every frame in memory until the end.
        chunks = GifImagePlugin.getdata(
            image.crop(box).resize(size, Image.Resampling.NEAREST),
            (left * self._scale, top * self._scale),
            duration=self._ticks * round(TICK * 1000),
            disposal=_KEEP_PREVIOUS,
        )
        self.size += self._file.write(b"".join(chunks))
        self._written = image

    def _changed(self, image: Image.Image) -> tuple[int, int, int, int]:
        if self._written is None:
            return 0, 0, *self._shape
        return ImageChops.difference(self._written, image).getbbox() or (0, 0, 1, 1)
