"""Where a scene draws. A canvas only lists what is drawn, and renderers make the pixels."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Literal

from kakerlak.ui import groups, pixels
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap, translated
from kakerlak.ui.drawing import Box, Drawing, Fill, Invert, Item, Layer, Sprite, Touch, Touchable
from kakerlak.ui.flatten import flatten
from kakerlak.ui.font import SMALL, Font
from kakerlak.ui.palette import INKS, PLAIN_DARK, PLAIN_LIT
from kakerlak.ui.table import Table

Align = Literal["left", "centre", "right"]


class Canvas:
    """A drawing in the making. Whatever lies beyond its edges is not shown.

    A `colour` is a letter of the palette. It never changes what the OLED shows.
    """

    def __init__(self, width: int = WIDTH, height: int = HEIGHT, table: Table | None = None):
        self.width = width
        self.height = height
        self.table = table or Table()
        """Where the players sit, as this picture is seen."""
        self._items: list[Item] = []
        self._too_long: list[str] = []
        self._dx = self._dy = 0
        """How far the `moved` blocks that are open shift whatever is drawn."""

    @property
    def misfits(self) -> list[str]:
        """The texts that overran their room or an edge, for the tests of every translation."""
        whole = Box(0, 0, self.width, self.height)
        lines = [item for item in self._items if isinstance(item, Sprite) and item.text]
        cut = [line.text for line in lines if groups.loses_pixels(line, whole)]
        return list(dict.fromkeys(self._too_long + cut))

    def drawing(self) -> Drawing:
        return Drawing(self.width, self.height, tuple(self._items))

    def picture(self) -> Bitmap:
        """Returns all that is drawn as one sprite. That is slow, so cache it."""
        return flatten(self.drawing())

    def draw(
        self,
        sprite: Bitmap,
        x: int,
        y: int,
        *,
        colour: str | None = None,
        touch: Touch | None = None,
        figure: bool = False,
    ) -> None:
        """Draws with the top left corner at (x, y). `colour` is for all of its lit pixels.

        A `figure` must be seen whole, which the tests of the stage check.
        """
        self._add_sprite(sprite, x, y, colour, Layer.ALL, figure)
        if touch is not None:
            self.touchable(x, y, sprite.width, sprite.height, touch)

    def draw_centred(
        self,
        sprite: Bitmap,
        x: int,
        y: int,
        *,
        colour: str | None = None,
        touch: Touch | None = None,
        figure: bool = False,
    ) -> None:
        x, y = x - sprite.width // 2, y - sprite.height // 2
        self._add_sprite(sprite, x, y, colour, Layer.ALL, figure)
        if touch is not None:
            self.touchable(x, y, sprite.width, sprite.height, touch)

    def include(self, drawing: Drawing) -> None:
        """Adds another canvas's drawing, where it is. Cache one for what seldom changes."""
        self._items += drawing.items

    def draw_behind(self, sprite: Bitmap, x: int, y: int) -> None:
        """Adds a sprite to the backdrop. The OLED sees nothing of it."""
        self._add_sprite(sprite, x, y, None, Layer.BACKDROP)

    def paint(self, sprite: Bitmap, x: int, y: int, *, colour: str | None = None) -> None:
        """Draws over what is there, in colour only."""
        self._add_sprite(sprite, x, y, colour, Layer.COLOUR)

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
        ink = INKS[colour] or (PLAIN_LIT if lit else PLAIN_DARK)
        if width > 0 and height > 0:
            self._items.append(
                Fill(self._box(x, y, width, height), ink | pixels.LIT if lit else ink)
            )

    def invert(self, x: int, y: int, width: int, height: int, *, colour: str | None = None) -> None:
        """Swaps lit and dark. Plain dark turns white or `colour`, and other colours stay."""
        self._items.append(Invert(self._box(x, y, width, height), INKS[colour] or PLAIN_LIT))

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
        """Draws an outline with rounded corners, dark inside. `inside` colours that dark."""
        self.fill(x, y, width, height, lit=False)
        self.fill(x + 1, y, width - 2, height, colour=colour)
        self.fill(x, y + 1, width, height - 2, colour=colour)
        self.fill(x + 1, y + 1, width - 2, height - 2, lit=False, colour=inside)

    def backdrop(
        self,
        colour: str,
        x: int = 0,
        y: int = 0,
        width: int | None = None,
        height: int | None = None,
    ) -> None:
        """Colours the plain dark in a rectangle, drawn before or after. The OLED ignores it."""
        width = self.width if width is None else width
        height = self.height if height is None else height
        self._items.append(Fill(self._box(x, y, width, height), INKS[colour], Layer.BACKDROP))

    def touchable(self, x: int, y: int, width: int, height: int, touch: Touch) -> None:
        """Makes a rectangle stand for a button, or for a choice that goes to `Scene.touch`."""
        self._items.append(Touchable(self._box(x, y, width, height), touch))

    def text(
        self,
        text: str,
        x: int,
        y: int,
        *,
        align: Align = "left",
        room: int | None = None,
        scale: int = 1,
        lit: bool = True,
        colour: str | None = None,
        font: Font = SMALL,
        outline: str | None = None,
    ) -> int:
        """Draws one line whose capitals start at row `y`, in `room` pixels. Returns its width."""
        line = font.render(text).scaled(scale)
        width = line.width
        if not width:
            return 0
        if width > (self.width if room is None else room) or not all(map(font.has_glyph, text)):
            self._too_long.append(text)
        x -= {"left": 0, "centre": width // 2, "right": width}[align]
        y -= font.accent * scale
        if not lit:
            line = translated(line, pixels.darkening(colour))
        elif colour:
            line = line.tinted(colour)
        if outline:
            line, x, y = line.outlined(outline), x - 1, y - 1
        self._items.append(Sprite(self._box(x, y, line.width, line.height), line, text=text))
        return width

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
        font: Font = SMALL,
        outline: str | None = None,
    ) -> None:
        """Draws wrapped text, centred vertically in `lines` lines whose corner is at (x, y)."""
        wrapped = font.wrap(text, width)
        if len(wrapped) > lines:
            self._too_long.append(text)
        y += max(0, lines - len(wrapped)) * font.line // 2
        x += {"left": 0, "centre": width // 2, "right": width}[align]
        for line in wrapped[:lines]:
            self.text(
                line, x, y, align=align, room=width, colour=colour, font=font, outline=outline
            )
            y += font.line

    def moved(self, dx: int, dy: int) -> AbstractContextManager[None]:
        """Shifts all that is drawn in the `with` block."""
        return _Moved(self, dx, dy)

    def turned(self, quarters: int, x: int, y: int) -> AbstractContextManager[None]:
        """Turns all that is drawn in the `with` block clockwise about the point (x, y)."""
        if quarters % 4 == 0:
            return nullcontext()
        x, y, _, _ = self._box(x, y, 0, 0)
        return self._group(lambda item: groups.turned(item, quarters, x, y))

    def clipped(self, x: int, y: int, width: int, height: int) -> AbstractContextManager[None]:
        """Keeps only what the `with` block draws inside this rectangle."""
        window = self._box(x, y, width, height)
        return self._group(lambda item: groups.clipped(item, window))

    def recoloured(self, old: str, new: str) -> AbstractContextManager[None]:
        """Swaps colours, as `Bitmap.recoloured` does, in all that the `with` block draws."""
        if old == new:
            return nullcontext()
        return self._group(lambda item: groups.recoloured(item, old, new))

    @contextmanager
    def _group(self, change: Callable[[Item], Item | None]) -> Iterator[None]:
        first = len(self._items)
        yield
        self._items[first:] = filter(None, map(change, self._items[first:]))

    def _box(self, x: int, y: int, width: int, height: int) -> Box:
        box = Box(x + self._dx, y + self._dy, width, height)
        # A renderer would fail on another thread, far from the line that is at fault.
        if not isinstance(sum(box), int):
            raise TypeError(f"places and sizes on a canvas are whole numbers, unlike {box}")
        return box

    def _add_sprite(
        self, sprite: Bitmap, x: int, y: int, colour: str | None, layer: Layer, figure: bool = False
    ) -> None:
        if not sprite.pixels:
            return
        if sprite.oled_turns:
            if layer is Layer.ALL:
                self._items.append(
                    Sprite(self._box(x, y, sprite.width, sprite.height), sprite, Layer.OLED)
                )
                layer = Layer.COLOUR
            upright = sprite.turned(-sprite.oled_turns)
            x += sprite.width // 2 - upright.width // 2
            y += sprite.height // 2 - upright.height // 2
            sprite = upright
        if colour:
            sprite = sprite.tinted(colour)
        box = self._box(x, y, sprite.width, sprite.height)
        self._items.append(Sprite(box, sprite, layer, "", figure))


class _Moved:
    """A `moved` block. A frame has dozens, and `contextmanager` takes three times as long."""

    def __init__(self, canvas: Canvas, dx: int, dy: int) -> None:
        self._canvas, self._dx, self._dy = canvas, dx, dy

    def __enter__(self) -> None:
        self._canvas._dx += self._dx
        self._canvas._dy += self._dy

    def __exit__(self, *error: object) -> None:
        self._canvas._dx -= self._dx
        self._canvas._dy -= self._dy
