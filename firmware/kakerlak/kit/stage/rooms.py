"""The backdrops that games and the console share."""

from typing import Literal

from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet

Room = Literal["kitchen", "table", "party", "meadow", "wallpaper"]

ROOMS = Sheet("kakerlak.kit.stage", "assets/rooms.txt")

_BY_NIGHT = {"5": "wcy", "i": "s8zl4pta", "n": "q16j7gorm3v5b", "k": "x2hdfe9uin0"}
NIGHT = "".join(_BY_NIGHT.values()), "".join(new * len(old) for new, old in _BY_NIGHT.items())
"""The swap of colours that puts the light out, as in `canvas.recoloured(*NIGHT)`."""


def draw(canvas: Canvas, room: Room, *, dark: bool = False) -> None:
    canvas.draw(ROOMS[room].recoloured(*NIGHT) if dark else ROOMS[room], 0, 0)
