"""The canvas of the stage, which a television, the window and the browser show."""

from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import (
    STAGE_HEIGHT,
    STAGE_WIDTH,
    Drawing,
    Invert,
    Item,
    Layer,
    Sprite,
)
from kakerlak.ui.flatten import flatten
from kakerlak.ui.table import Side, Table

_IN_FRONT = (Layer.ALL, Layer.COLOUR)


class StageCanvas(Canvas):
    """A canvas of 320 × 180. Unless the display lies `flat`, everybody sees it from the bottom."""

    def __init__(self, table: Table | None = None, *, flat: bool = False) -> None:
        table = table or Table()
        if not (flat and table.flip and set(table.sides) != {Side.BOTTOM}):
            table = Table((Side.BOTTOM,) * len(table.sides), flip=False)
        super().__init__(STAGE_WIDTH, STAGE_HEIGHT, table)

    @property
    def is_empty(self) -> bool:
        return not self._items

    def drawing(self) -> Drawing:
        """Returns the drawing in a form that a renderer paints by pasting each item in turn.

        The backdrop comes first, and each inversion is a sprite of its result.
        """
        items: list[Item] = [item for item in self._items if item.layer in _IN_FRONT]
        if len(items) < len(self._items):
            backdrop = [item for item in self._items if item.layer is Layer.BACKDROP]
            items[:0] = [item._replace(layer=Layer.COLOUR) for item in backdrop]
        for place in [place for place, item in enumerate(items) if type(item) is Invert]:
            so_far = flatten(Drawing(self.width, self.height, tuple(items[: place + 1])))
            items[place] = Sprite(items[place].box, so_far.cropped(*items[place].box))
        return Drawing(self.width, self.height, tuple(items))
