"""All that the displays are given for one frame."""

from typing import NamedTuple

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.table import Side


class PlayerView(NamedTuple):
    """A player, for a display with room around the frame. `colour` is a palette letter."""

    seat: int
    side: Side
    face: Bitmap
    colour: str
    cards: int | None = None
    acting: bool = False


class Picture(NamedTuple):
    """An upright frame, and who is playing. `upside_down` is for a display that lies flat."""

    frame: Bitmap
    upside_down: bool = False
    players: tuple[PlayerView, ...] = ()
