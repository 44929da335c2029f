"""Where a scene draws. Everything is clipped to the canvas."""

from typing import Literal

from kakerlak.ui import font
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap, block
from kakerlak.ui.colouring import Colouring, Step, follow, summed_up
from kakerlak.ui.colours import Colours
from kakerlak.ui.palette import INKS, PLAIN_LIT

Align = Literal["left", "centre", "right"]

_MOST_STEPS = 1000
"""A canvas that is kept and drawn on for ever must not grow for ever."""


class Canvas:
    """A picture in the making. The OLED's bits are drawn at once, and the colours only noted.

    A `colour` is a letter of the palette. It never changes what the OLED shows.
    """

    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.width = width
        self.height = height
        self._bits = 0
        self._steps: list[Step] = []
        self._deepest: Colours | None = None
        self.misfits: list[str] = []
        """Texts that overran their room, for the tests that prove every translation fits."""

    def picture(self) -> Bitmap:
        width, height = self.width, self.height
        whole = block(width, height)
        if len(self._steps) > _MOST_STEPS:
            self._steps = [summed_up(width, height, self._steps)]
        inks = Colours(follow, width, height, self._steps[:], after=self._deepest)
        return Bitmap(width, height, self._bits & whole, whole, inks)

    def draw(self, sprite: Bitmap, x: int, y: int, *, colour: str | None = None) -> None:
        """Draws with the top left corner at (x, y). `colour` is for all of its lit pixels."""
        if self._stamp(sprite, x, y):
            inks, deepest = sprite.colours, self._deepest
            if inks is not None and (deepest is None or inks.depth > deepest.depth):
                self._deepest = inks
            self._steps.append((Colouring.draw, sprite, x, y, INKS[colour]))

    def draw_centred(self, sprite: Bitmap, x: int, y: int, *, colour: str | None = None) -> None:
        self.draw(sprite, x - sprite.width // 2, y - sprite.height // 2, colour=colour)

    def fill(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        *,
        lit: bool = True,
        colour: str | None = None,
    ) -> None:
        area = self._area(x, y, width, height)
        self._bits = self._bits | area if lit else (self._bits | area) ^ area
        self._steps.append((Colouring.fill, area, INKS[colour] or int(lit)))

    def invert(self, x: int, y: int, width: int, height: int, *, colour: str | None = None) -> None:
        """On the big screen plain dark turns white, or `colour`, and what has a colour keeps it."""
        area = self._area(x, y, width, height)
        self._bits ^= area
        self._steps.append((Colouring.invert, area, INKS[colour] or PLAIN_LIT))

    def box(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        *,
        colour: str | None = None,
        inside: str | None = None,
    ) -> None:
        """An outline with rounded corners, dark inside. `inside` is the colour of that dark."""
        self.fill(x, y, width, height, lit=False)
        self.fill(x + 1, y, width - 2, height, colour=colour)
        self.fill(x, y + 1, width, height - 2, colour=colour)
        self.fill(x + 1, y + 1, width - 2, height - 2, lit=False, colour=inside)

    def backdrop(
        self, colour: str, x: int = 0, y: int = 0, width: int = WIDTH, height: int = HEIGHT
    ) -> None:
        """Colours the plain dark in a rectangle, drawn before or after. Not on the OLED."""
        self._steps.append((Colouring.fill_behind, self._area(x, y, width, height), INKS[colour]))

    def draw_behind(self, sprite: Bitmap, x: int, y: int) -> None:
        """Adds a sprite to the backdrop. The OLED sees nothing of it."""
        self._steps.append((Colouring.draw_behind, sprite, x, y))

    def paint(self, sprite: Bitmap, x: int, y: int, *, colour: str | None = None) -> None:
        """Draws over what is there, on the big screen only."""
        self._steps.append((Colouring.draw, sprite, x, y, INKS[colour]))

    def text(
        self,
        text: str,
        x: int,
        y: int,
        *,
        align: Align = "left",
        room: int = WIDTH,
        scale: int = 1,
        lit: bool = True,
        colour: str | None = None,
    ) -> int:
        """One line whose capitals start at row `y`, in `room` pixels. Returns its width."""
        line = font.render(text)
        if not line.width:
            return 0
        if scale > 1:
            line = line.scaled(scale)
        x -= {"left": 0, "centre": line.width // 2, "right": line.width}[align]
        top = y - font.ACCENT * scale
        if line.width > room or not self._holds(line, x, top) or not all(map(font.has_glyph, text)):
            self.misfits.append(text)
        if self._stamp(line if lit else line.inverted(), x, top):
            self._steps.append((Colouring.write, line, x, top, INKS[colour] or int(lit)))
        return line.width

    def paragraph(
        self,
        text: str,
        x: int,
        y: int,
        *,
        width: int,
        lines: int,
        align: Align = "centre",
        colour: str | None = None,
    ) -> None:
        """Wrapped text, centred vertically in a box of `lines` lines with its corner at (x, y)."""
        wrapped = font.wrap(text, width)
        if len(wrapped) > lines:
            self.misfits.append(text)
        y += max(0, lines - len(wrapped)) * font.LINE // 2
        x += {"left": 0, "centre": width // 2, "right": width}[align]
        for row, line in enumerate(wrapped[:lines]):
            self.text(line, x, y + row * font.LINE, align=align, room=width, colour=colour)

    def _stamp(self, sprite: Bitmap, x: int, y: int) -> bool:
        """Draws a sprite's bits. Returns whether any of it lies on the canvas."""
        bits, mask, height = sprite.bits, sprite.mask, sprite.height
        if x >= self.width or x + sprite.width <= 0:
            return False
        if y < 0 or y + height > self.height:
            top, bottom = max(0, -y), min(height, self.height - y)
            if top >= bottom:
                return False
            seen = block(sprite.width, bottom - top) << top
            bits, mask = bits & seen, mask & seen
        shift = x * HEIGHT + y
        if shift < 0:
            bits, mask, shift = bits >> -shift, mask >> -shift, 0
        # Lights all of it and then darkens, because Python's negative numbers are slow.
        mask |= bits
        self._bits |= mask << shift
        if mask != bits:
            self._bits ^= (mask ^ bits) << shift
        return True

    def _holds(self, line: Bitmap, x: int, y: int) -> bool:
        """The rows for accents and descenders may hang over the edge while they are empty."""
        top, bottom = max(0, -y), min(line.height, self.height - y)
        seen = block(line.width, bottom - top) << top if top < bottom else 0
        return 0 <= x <= self.width - line.width and not line.bits & ~seen

    def _area(self, x: int, y: int, width: int, height: int) -> int:
        left, top = max(x, 0), max(y, 0)
        width, height = min(x + width, self.width) - left, min(y + height, self.height) - top
        return block(width, height) << (left * HEIGHT + top) if width > 0 and height > 0 else 0
