"""Lays out a page to print, in millimetres from its top left. Colours are the stage's letters."""

import io
import math
from collections.abc import Iterator
from functools import cache

from PIL import Image
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfgen.canvas import Canvas

from hardware.generate.enclosure.sizes import Point
from hardware.generate.outputs import Rendered
from hardware.generate.programs import run, small_png
from kakerlak.ui import palette
from kakerlak.ui.bitmap import Bitmap
from kakerlak_sim.pictures import to_rgba

LEFT, RIGHT = 15, 195
INK, WHITE, CREAM = "k", "w", "c"

# Viewers and printers smooth an image, which would blur pixels that are not enlarged first.
_ENLARGED = 6
_LINE_PER_POINT = 0.44


class Paper:
    """An A4 page. Nothing is drawn below 270 mm, so that it also fits Letter."""

    def __init__(self, title: str, language: str = "en") -> None:
        self._canvas = Canvas(io.BytesIO(), pagesize=A4, invariant=True, lang=language)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("kakerlak")

    def text(
        self, at: Point, words: str, size: float = 10, *, bold: bool = False, centred: bool = False
    ) -> None:
        self._fill(INK)
        self._canvas.setFont(_font(bold), size)
        write = self._canvas.drawCentredString if centred else self._canvas.drawString
        write(*_points(at), words)

    def paragraph(
        self,
        at: Point,
        width: float,
        words: str,
        size: float = 10,
        *,
        lines: int,
        bold: bool = False,
        centred: bool = False,
    ) -> None:
        """Wraps the words. Raises ValueError if they need more than `lines` lines."""
        wrapped = simpleSplit(words, _font(bold), size, width * mm)
        widest = max(self._canvas.stringWidth(line, _font(bold), size) for line in wrapped)
        if len(wrapped) > lines or widest > width * mm:
            raise ValueError(f"this text is too long for its place on the page: {words}")
        for index, line in enumerate(wrapped):
            y = at[1] + index * size * _LINE_PER_POINT
            self.text((at[0], y), line, size, bold=bold, centred=centred)

    def line(self, start: Point, end: Point, width: float = 0.5) -> None:
        self._canvas.setLineWidth(width)
        self._canvas.line(*_points(start), *_points(end))

    def box(self, centre: Point, size: Point, colour: str, *, radius: float = 1.5) -> None:
        x, y = _points((centre[0] - size[0] / 2, centre[1] + size[1] / 2))
        self._fill(colour)
        self._canvas.setLineWidth(0.5)
        self._canvas.roundRect(x, y, size[0] * mm, size[1] * mm, radius * mm, fill=1)

    def disc(self, centre: Point, diameter: float, colour: str) -> None:
        self._fill(colour)
        self._canvas.circle(*_points(centre), diameter / 2 * mm, stroke=0, fill=1)

    def picture(self, centre: Point, sprite: Bitmap, pixel: float) -> None:
        """Draws a sprite whose pixels are `pixel` millimetres square."""
        width, height = sprite.width * pixel, sprite.height * pixel
        x, y = _points((centre[0] - width / 2, centre[1] + height / 2))
        self._canvas.drawImage(_image(sprite), x, y, width * mm, height * mm, mask="auto")

    def picture_in_disc(self, centre: Point, sprite: Bitmap, diameter: float) -> None:
        self.picture(centre, sprite, diameter / 2 / _reach(sprite))

    def ruler(self, at: Point) -> None:
        """Draws a line that shows whether the page was printed at its true size."""
        x, y = at
        self.line(at, (x + 50, y), 1)
        for step in range(0, 51, 10):
            self.line((x + step, y - 2), (x + step, y))
        self.text((x + 25, y + 5), "This line must measure 50 mm.", 9, centred=True)

    def finished(self, stem: str) -> Iterator[Rendered]:
        # The page's drawing commands name each image by a digest of its pixels.
        source = self._canvas.getCurrentPageContent().encode()
        pdf = cache(self._canvas.getpdfdata)
        yield Rendered(f"{stem}.pdf", source, pdf)
        yield Rendered(f"{stem}.png", source, lambda: _preview(pdf()))

    def _fill(self, colour: str) -> None:
        red, green, blue = (0, 0, 0) if colour == INK else palette.rgb(colour)
        self._canvas.setFillColorRGB(red / 255, green / 255, blue / 255)


def _font(bold: bool) -> str:
    return "Helvetica-Bold" if bold else "Helvetica"


def _points(at: Point) -> Point:
    return at[0] * mm, A4[1] - at[1] * mm


@cache
def _image(sprite: Bitmap) -> ImageReader:
    return ImageReader(to_rgba(sprite, _ENLARGED))


@cache
def _reach(sprite: Bitmap) -> float:
    """Returns the distance from a sprite's middle to its farthest pixel that is not clear."""
    return max(
        math.hypot(abs(x + 0.5 - sprite.width / 2) + 0.5, abs(y + 0.5 - sprite.height / 2) + 0.5)
        for y, row in enumerate(sprite.letters())
        for x, letter in enumerate(row)
        if letter != "~"
    )


def _preview(pdf: bytes) -> bytes:
    page = run("pdftoppm", "-r", "300", "-", feed=pdf).stdout
    return small_png(Image.open(io.BytesIO(page)).reduce(3), 256)
