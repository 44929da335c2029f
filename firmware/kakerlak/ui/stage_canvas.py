"""The canvas of the stage, which a television, the window and the browser show."""

from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import (
    STAGE_HEIGHT,
    STAGE_WIDTH,
    Drawing,
    Fill,
    Invert,
    Item,
    Layer,
    Sprite,
    layer_of,
)
from kakerlak.ui.flatten import flatten
from kakerlak.ui.table import Side, Table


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
        drawn = super().drawing()
        items: list[Item] = [
            item._replace(layer=Layer.COLOUR)
            for item in drawn.items
            if isinstance(item, (Sprite, Fill)) and item.layer is Layer.BACKDROP
        ]
        for item in drawn.items:
            # A renderer would fail on another thread, far from the scene that is at fault.
            if not isinstance(sum(item.box), int):
                raise TypeError(f"places and sizes are whole numbers, not {tuple(item.box)}")
            if isinstance(item, Invert):
                inverted = flatten(drawn._replace(items=(*items, item)))
                items.append(Sprite(item.box, inverted.cropped(*item.box)))
            elif layer_of(item) in (Layer.ALL, Layer.COLOUR):
                items.append(item)
        return drawn._replace(items=tuple(items))
