"""A page to print, measured in millimetres from the top left."""

import io
import math
from collections.abc import Iterator
from functools import partial

from PIL import Image
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from hardware.generate.art import runs
from hardware.generate.dimensions import Point
from hardware.generate.outputs import Exact, Output, Rendered
from hardware.generate.programs import run, small_png
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.sprites import emblem

LEFT, RIGHT = 15, 195


class Paper:
    """An A4 page in black and white. Pictures are lit on a dark ground, as on the panel."""

    def __init__(self, title: str) -> None:
        self._file = io.BytesIO()
        # Neither a date nor compression, so the bytes are the same everywhere.
        self._canvas = Canvas(self._file, pagesize=A4, invariant=True, pageCompression=0, lang="en")
        self._canvas.setTitle(title)
        self._canvas.setAuthor("kakerlak")
        self._forms: dict[Bitmap, str] = {}

    def text(
        self, at: Point, words: str, size: float = 10, *, bold: bool = False, centred: bool = False
    ) -> None:
        self._canvas.setFont("Helvetica-Bold" if bold else "Helvetica", size)
        write = self._canvas.drawCentredString if centred else self._canvas.drawString
        write(*_points(at), words)

    def paragraph(
        self, at: Point, width: float, words: str, size: float = 10, *, centred: bool = False
    ) -> None:
        for index, line in enumerate(simpleSplit(words, "Helvetica", size, width * mm)):
            self.text((at[0], at[1] + index * size * 0.44), line, size, centred=centred)

    def line(self, start: Point, end: Point, width: float = 0.5) -> None:
        self._canvas.setLineWidth(width)
        self._canvas.line(*_points(start), *_points(end))

    def frame(self, centre: Point, size: Point, *, filled: bool = False) -> None:
        x, y = _points((centre[0] - size[0] / 2, centre[1] + size[1] / 2))
        self._canvas.setLineWidth(0.8)
        self._canvas.roundRect(x, y, size[0] * mm, size[1] * mm, 1.2 * mm, fill=int(filled))

    def card(self, centre: Point, picture: Bitmap, size: float) -> None:
        self.frame(centre, (size, size), filled=True)
        self._sprite(centre, picture, size - 1.6)

    def button(self, centre: Point, button: Button, diameter: float) -> None:
        """The emblem as large as fits the disc, with a rim left for the scissors."""
        picture = emblem(button, 48)
        self._canvas.circle(*_points(centre), diameter / 2 * mm, stroke=0, fill=1)
        self._sprite(centre, picture, diameter * 0.46 * picture.width / _reach(picture))

    def strip(self, centre: Point, button: Button, size: Point) -> None:
        """For a long, low button: the emblem twice, so that one shows beside a thumb."""
        self.frame(centre, size, filled=True)
        for side in (-1, 1):
            at = centre[0] + side * size[0] / 4.4, centre[1]
            self._sprite(at, emblem(button, 24), size[1] - 0.6)

    def ruler(self, at: Point) -> None:
        """A line that shows whether the page was printed at its true size."""
        x, y = at
        self.line(at, (x + 50, y), 1)
        for step in range(0, 51, 10):
            self.line((x + step, y - 2), (x + step, y))
        self.text((x + 25, y + 5), "This line must measure 50 mm.", 9, centred=True)

    def finished(self, stem: str) -> Iterator[Output]:
        self._canvas.save()
        pdf = self._file.getvalue()
        yield Exact(f"{stem}.pdf", pdf)
        yield Rendered(f"{stem}.png", pdf, partial(_preview, pdf))

    def _sprite(self, centre: Point, picture: Bitmap, size: float) -> None:
        form = self._form(picture)
        self._canvas.saveState()
        self._canvas.translate(*_points((centre[0] - size / 2, centre[1] + size / 2)))
        self._canvas.scale(size * mm / picture.width, size * mm / picture.width)
        self._canvas.doForm(form)
        self._canvas.restoreState()

    def _form(self, picture: Bitmap) -> str:
        """Each picture is stored once, as one path, so that no seams show between its rows."""
        if picture not in self._forms:
            self._forms[picture] = f"picture{len(self._forms)}"
            self._canvas.beginForm(self._forms[picture])
            path = self._canvas.beginPath()
            for x, y, length in runs(picture):
                path.rect(x, picture.height - 1 - y, length, 1)
            self._canvas.setFillGray(1)
            self._canvas.drawPath(path, stroke=0, fill=1)
            self._canvas.endForm()
        return self._forms[picture]


def _points(at: Point) -> Point:
    return at[0] * mm, A4[1] - at[1] * mm


def _reach(picture: Bitmap) -> float:
    """From the middle to the farthest lit pixel."""
    middle = picture.width / 2
    return max(
        math.hypot(end - middle, y + 0.5 - middle)
        for x, y, length in runs(picture)
        for end in (x, x + length)
    )


def _preview(pdf: bytes) -> bytes:
    page = run("pdftoppm", "-r", "300", "-gray", "-", feed=pdf).stdout
    return small_png(Image.open(io.BytesIO(page)).reduce(3).convert("RGB"), 16)
