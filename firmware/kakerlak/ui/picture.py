"""All that the displays are given for one frame."""

from dataclasses import dataclass
from enum import Enum, auto

from kakerlak.ui import oled_bits
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH, Drawing
from kakerlak.ui.palette import RGB, Rgb

EMPTY_STAGE = Drawing(STAGE_WIDTH, STAGE_HEIGHT)
USUAL_BRIGHTNESS = 4
_GAIN_AND_GAMMA = {1: (0.5, 1.0), 2: (0.65, 1.0), 3: (0.82, 1.0), 4: (1.0, 1.0), 5: (1.0, 0.8)}


def colours_at(brightness: int) -> list[Rgb]:
    """Returns each ink's colour at a level from 1 to 5. The usual level is the palette itself."""
    gain, gamma = _GAIN_AND_GAMMA[brightness]
    scaled = [round(255 * gain * (part / 255) ** gamma) for part in range(256)]
    return [(scaled[red], scaled[green], scaled[blue]) for red, green, blue in RGB]


class Mounting(Enum):
    """How a display that shows the stage is placed."""

    UPRIGHT = auto()
    """Everybody sits in front of it, as at a television."""
    FLAT = auto()
    """It lies amid the players, as a tablet does."""


@dataclass(frozen=True)
class PlayerView:
    """A player, for a display with room around the OLED's picture. `colour` is a palette letter."""

    seat: int
    face: Bitmap
    colour: str
    cards: int | None = None
    acting: bool = False


@dataclass(frozen=True)
class Picture:
    """One frame. It is immutable, so it may cross to a display's thread."""

    oled: Drawing
    upside_down: bool = False
    """The OLED turns its drawing over."""
    stage: Drawing | None = EMPTY_STAGE
    """None if it has not been drawn, and a television then waits. If empty, `oled` is enlarged."""
    players: tuple[PlayerView, ...] = ()
    enlarged_upside_down: bool = False
    """The stage lies flat, and the OLED's drawing is for somebody across the table."""

    def bits(self) -> int:
        """Returns what the OLED shows."""
        bits = oled_bits.render(self.oled)
        return oled_bits.upside_down(bits) if self.upside_down else bits
