"""The console's own sprites, for the OLED and for the stage."""

from collections.abc import Callable

from kakerlak.ui.characters import FACES
from kakerlak.ui.scene import HoldAction
from kakerlak.ui.sprites import ICONS, Sheet

ART = Sheet("kakerlak.console", "assets/art.txt")
STAGE_ART = Sheet("kakerlak.console", "assets/stage.txt")

_HOLD_PICTURES = {
    "back": (ART, "back", 3),
    "door": (ART, "door", 1),
    "gear": (ICONS, "lock-24", 1),
    "heart": (ART, "assist", 3),
    "home": (ART, "shelf", 1),
    "learn": (ICONS, "learn-24", 1),
    "list": (ICONS, "records-24", 1),
    "lock": (ICONS, "lock-24", 1),
    "play": (ART, "play-18", 1),
    "robot": (ICONS, "bot-1", 1),
    "shelf": (ART, "shelf", 1),
}
"""The OLED's sheet, sprite and scale for each of the stage's icons that a hold shows."""


def hold(icon: str, run: Callable[[], None]) -> HoldAction:
    """Returns a hold that shows one of the console's icons, or a character, on both displays."""
    sheet, name, scale = _HOLD_PICTURES.get(icon, (FACES, icon, 1))
    return HoldAction(sheet[name].scaled(scale), run, icon)
