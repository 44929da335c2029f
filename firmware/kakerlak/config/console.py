"""Reads the configuration with the keys of the console and of every installed game."""

from pathlib import Path

from kakerlak import places
from kakerlak.config import KEYS, Config, ConfigError, load_config
from kakerlak.config.hardware import guess_display
from kakerlak.config.values import show
from kakerlak.console.settings import CONSOLE, sections
from kakerlak.games import GAMES


def read_config(path: Path | None, *, flip: bool = True) -> Config:
    for key in GAMES:
        if key.lower() in (*KEYS, CONSOLE):
            cause = f"a game has the key {show(key)}, which is a section of the configuration"
            raise ConfigError(Path("GAMES"), cause, "give the game another key", guess_display({}))
    absent = [failure.name for failure in GAMES.failures]
    # A laptop that checks a card does not run the games on it.
    copied = path and path.absolute().parent / places.GAMES_FOLDER.name
    if copied and copied != places.games_folder():
        absent += [game.stem for game in copied.glob("[!._]*")]
    return load_config(path, sections(GAMES), flip=flip, absent_games=absent)
