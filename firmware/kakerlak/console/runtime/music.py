"""Chooses the music that goes with the screen."""

import logging
from collections.abc import Collection, Iterable
from functools import cache

from kakerlak.console.devices import Devices
from kakerlak.console.settings import CONSOLE, MUSIC, SOUND, Settings
from kakerlak.ui import music
from kakerlak.ui.game import Game
from kakerlak.ui.music import Music
from kakerlak.ui.scene import Scene

log = logging.getLogger(__name__)


class MusicChooser:
    """Chooses the music anew whenever the top scene or a setting has changed."""

    def __init__(self, games: Collection[Game], settings: Settings, devices: Devices) -> None:
        self._games = games
        self._settings = settings
        self._devices = devices
        self._chosen_for: object = None

    def follow(self, scene: Scene, playing: Game | None, *, is_silent: bool) -> None:
        settings = self._settings
        if (scene, settings.revision) != self._chosen_for:
            self._chosen_for = scene, settings.revision
            is_on = settings.get(CONSOLE, SOUND) and settings.get(CONSOLE, MUSIC) and not is_silent
            self._devices.set_music(music_for(scene, self._games, playing) if is_on else None)


def music_for(scene: Scene, games: Iterable[Game], playing: Game | None) -> Music | None:
    """Returns the loop of the game that the scene belongs to, or else the console's own."""
    if scene.music_from is not None:
        return _load(scene.music_from)
    # One game may show another's scenes, as the party does.
    home = f"{type(scene).__module__}."
    owner = next((game for game in games if home.startswith(f"{game.package()}.")), playing)
    return _load(owner.package() if owner else "kakerlak.console")


@cache
def _load(package: str) -> Music | None:
    try:
        return music.load(package) if package else None
    except ValueError as error:
        log.error("The music cannot be played: %s", error)
        return None
