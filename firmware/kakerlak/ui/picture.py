"""All that the displays are given for one frame."""

from dataclasses import dataclass

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.table import Side


@dataclass(frozen=True)
class PlayerView:
    """A player, for a display with room around the frame. `colour` is a palette letter."""

    seat: int
    side: Side
    face: Bitmap
    colour: str
    cards: int | None = None
    acting: bool = False


@dataclass(frozen=True)
class Picture:
    """An upright frame, and who is playing. `upside_down` is for a display that lies flat."""

    frame: Bitmap
    upside_down: bool = False
    players: tuple[PlayerView, ...] = ()
