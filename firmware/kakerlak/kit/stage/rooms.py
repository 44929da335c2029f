"""The backdrops that games and the console share."""

from functools import cache
from typing import Literal

from kakerlak.kit.stage.places import is_sofa
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH
from kakerlak.ui.sprites import Sheet

Room = Literal["kitchen", "table", "party", "meadow", "wallpaper"]

ROOMS = Sheet("kakerlak.kit.stage", "assets/rooms.txt")

_BY_NIGHT = {"5": "wcy", "i": "s8zl4pta", "n": "q16j7gorm3v5b", "k": "x2hdfe9uin0"}
NIGHT = "".join(_BY_NIGHT.values()), "".join(new * len(old) for new, old in _BY_NIGHT.items())
"""The swap of colours that puts the light out, as in `canvas.recoloured(*NIGHT)`."""


@cache
def picture(room: Room) -> Bitmap:
    """Returns a backdrop that fills the stage. A smaller sprite is repeated."""
    tile = ROOMS[room]
    if tile.width == STAGE_WIDTH:
        return tile
    rows = [row * (STAGE_WIDTH // tile.width) for row in tile.letters()]
    return Bitmap.from_rows(rows * (STAGE_HEIGHT // tile.height))


def draw(canvas: Canvas, room: Room, *, dark: bool = False) -> None:
    backdrop = picture(room)
    canvas.draw(backdrop.recoloured(*NIGHT) if dark else backdrop, 0, 0)


def draw_kitchen(canvas: Canvas, *, dark: bool = False) -> None:
    """Draws the kitchen for a sofa, and its table from above for those who sit round the screen."""
    draw(canvas, "kitchen" if is_sofa(canvas.table) else "table", dark=dark)
