"""A small SVG canvas. It needs no library, so its drawings are checked wherever tests run."""

from collections.abc import Iterable
from html import escape

from hardware.generate.enclosure.sizes import Point
from hardware.generate.pixels import runs
from kakerlak.ui.bitmap import Bitmap

INK = "#1a1a1a"
FAINT = "#6b6b6b"
WHITE = "#ffffff"
PAINT = {
    "white": WHITE,
    "brown": "#8b5a2b",
    "green": "#2e9e44",
    "yellow": "#f2d21b",
    "grey": "#9a9a9a",
    "pink": "#f59ac2",
    "blue": "#2563d9",
    "red": "#d92b2b",
    "black": INK,
}


class Drawing:
    """An SVG picture with a title, in which y runs downward."""

    def __init__(self, width: float, height: float, title: str) -> None:
        self._size = width, height
        self._parts = [f"<title>{escape(title)}</title>"]
        # Viewers with a dark theme would hide dark lines on a clear ground.
        self.rect((0, 0), self._size, WHITE, stroke="none")
        self.text((20, 32), title, size=19, anchor="start", bold=True)

    def rect(
        self, at: Point, size: Point, fill: str, *, stroke: str = INK, radius: float = 0
    ) -> None:
        (x, y), (width, height) = at, size
        self._add("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, stroke=stroke)

    def box(self, centre: Point, size: Point, fill: str, *, radius: float = 0) -> None:
        self.rect((centre[0] - size[0] / 2, centre[1] - size[1] / 2), size, fill, radius=radius)

    def circle(self, at: Point, radius: float, fill: str, *, stroke: str = INK) -> None:
        self._add("circle", cx=at[0], cy=at[1], r=radius, fill=fill, stroke=stroke)

    def line(
        self, points: Iterable[Point], colour: str = INK, width: float = 1, fill: str = "none"
    ) -> None:
        path = " ".join(f"{_number(x)},{_number(y)}" for x, y in points)
        self._add("polyline", points=path, fill=fill, stroke=colour, stroke_width=width)

    def dots(self, first: Point, across: int, down: int, step: float) -> None:
        """Draws a grid of holes as dashes of no length, as circles would bloat the file."""
        x, y = first
        rows = (f"M{_number(x)} {_number(y + step * row)}" for row in range(down))
        path = "".join(f"{row}h{_number(step * (across - 0.5))}" for row in rows)
        dashes = f"0.01 {step - 0.01:g}"
        self._add("path", d=path, stroke=WHITE, stroke_width=5, stroke_dasharray=dashes)

    def wire(self, points: list[Point], colour: str) -> None:
        """Draws a wire with an outline, so that a white one shows."""
        self.line(points, INK, 6)
        self.line(points, PAINT[colour], 4)

    def text(
        self,
        at: Point,
        words: str,
        *,
        size: float = 14,
        anchor: str = "middle",
        colour: str = INK,
        bold: bool = False,
        upward: bool = False,
    ) -> None:
        """Writes words. `at` is level with the middle of the letters."""
        x, y = map(_number, at)
        style = ' font-weight="bold"' if bold else ""
        style += f' transform="rotate(-90 {x} {y})"' if upward else ""
        self._parts.append(
            f'<text x="{x}" y="{_number(at[1] + size * 0.35)}" font-size="{size:g}" '
            f'text-anchor="{anchor}" fill="{colour}"{style}>{escape(words)}</text>'
        )

    def note(self, at: Point, *lines: str) -> None:
        for index, line in enumerate(lines):
            self.text((at[0], at[1] + 20 * index), line, anchor="start")

    def sprite(self, centre: Point, picture: Bitmap, size: float) -> None:
        path = "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in runs(picture))
        x, y = (_number(value - size / 2) for value in centre)
        place = f"translate({x} {y}) scale({size / picture.width:.4g})"
        self._add("path", d=path, fill=WHITE, transform=place)

    def finished(self) -> str:
        width, height = map(_number, self._size)
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'viewBox="0 0 {width} {height}" font-family="Arial, Helvetica, sans-serif" '
                'stroke-linejoin="round" stroke-linecap="round">',
                *self._parts,
                "</svg>\n",
            ]
        )

    def _add(self, tag: str, **attributes: float | str) -> None:
        pairs = (
            f'{name.replace("_", "-")}="{value if isinstance(value, str) else _number(value)}"'
            for name, value in attributes.items()
        )
        self._parts.append(f"<{tag} {' '.join(pairs)}/>")


def _number(value: float) -> str:
    return f"{round(value, 1):g}"
