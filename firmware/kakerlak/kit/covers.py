"""Gets a game's pictures for a screen that is not its own, and that it must not break."""

import logging
from functools import cache
from typing import Literal

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.game import Game
from kakerlak.ui.sprites import ICONS

log = logging.getLogger(__name__)


@cache
def picture_of(game: Game, method: Literal["icon", "cover", "stage_cover"]) -> Bitmap:
    """Returns one of a game's pictures, or a warning sign if that fails."""
    try:
        picture: Bitmap = getattr(game, method)()
    except Exception:
        log.exception("The pictures of %s cannot be drawn", game.key)
        picture = ICONS["warning-24"]
    return picture
