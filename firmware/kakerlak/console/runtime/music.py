"""Chooses the music that goes with the screen."""

import logging
from collections.abc import Iterable
from functools import cache

from kakerlak.ui import music
from kakerlak.ui.game import Game
from kakerlak.ui.music import Music
from kakerlak.ui.scene import Scene

log = logging.getLogger(__name__)


def music_for(scene: Scene, games: Iterable[Game], playing: Game | None) -> Music | None:
    """Returns the loop of the game that the scene belongs to, or else the console's own."""
    home = f"{type(scene).__module__}."
    if home.startswith("kakerlak.console.service."):
        return None
    # One game may show another's scenes, as the party does.
    owner = next((game for game in games if home.startswith(f"{game.package()}.")), playing)
    return _load(owner.package() if owner else "kakerlak.console")


@cache
def _load(package: str) -> Music | None:
    try:
        return music.load(package) if package else None
    except ValueError as error:
        log.error("The music cannot be played: %s", error)
        return None
