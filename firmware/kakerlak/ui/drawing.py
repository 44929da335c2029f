"""A drawing is an immutable list of what to show, from back to front. Renderers make it pixels."""

from enum import Enum, auto
from typing import NamedTuple

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button

STAGE_WIDTH = 320
STAGE_HEIGHT = 180

Touch = Button | int | str
"""What a touch stands for: a button of the awaited seat, or a choice for `Scene.touch`."""


class Box(NamedTuple):
    """A rectangle, with its top left corner at (x, y)."""

    x: int
    y: int
    width: int
    height: int

    def holds(self, other: "Box") -> bool:
        return self.shared_with(other) == other

    def shared_with(self, other: "Box") -> "Box | None":
        """Returns the part that lies in both, if there is any."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        width = min(self.x + self.width, other.x + other.width) - x
        height = min(self.y + self.height, other.y + other.height) - y
        return Box(x, y, width, height) if width > 0 and height > 0 else None


SAFE = Box(16, 9, 288, 162)
"""The part of the stage that is 5% clear of its edges, which a television may crop."""


class Layer(Enum):
    """Which displays show an item."""

    ALL = auto()
    OLED = auto()
    COLOUR = auto()
    BACKDROP = auto()
    """In colour only, wherever the rest of the drawing is plain dark."""


class Sprite(NamedTuple):
    """A bitmap. The last three fields change no pixel, and are for checks of the layout."""

    box: Box
    bitmap: Bitmap
    layer: Layer = Layer.ALL
    text: str = ""
    """The words, if the bitmap is a line of text."""
    figure: bool = False
    """It must be seen whole."""
    clipped: bool = False
    """Some of it has been cut off."""


class Fill(NamedTuple):
    """A rectangle of one pixel (see `pixels.py`)."""

    box: Box
    pixel: int
    layer: Layer = Layer.ALL


class Invert(NamedTuple):
    """A rectangle in which lit and dark change places. Plain dark takes `ink`."""

    box: Box
    ink: int
    layer: Layer = Layer.ALL


class Touchable(NamedTuple):
    """A rectangle that stands for a button or a choice. It shows nothing."""

    box: Box
    touch: Touch
    layer: Layer = Layer.ALL


Item = Sprite | Fill | Invert | Touchable


class Drawing(NamedTuple):
    """All that was drawn on a canvas. Items may reach beyond its edges."""

    width: int
    height: int
    items: tuple[Item, ...] = ()

    def texts(self) -> list[str]:
        return [item.text for item in self.items if isinstance(item, Sprite) and item.text]

    def touch_at(self, x: int, y: int) -> Touch | None:
        """Returns what the frontmost touchable rectangle at this pixel stands for."""
        for item in reversed(self.items):
            if isinstance(item, Touchable) and item.box.holds(Box(x, y, 1, 1)):
                return item.touch
        return None
