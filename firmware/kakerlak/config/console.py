"""Reads the configuration with the keys of the console and of every installed game."""

from pathlib import Path

from kakerlak import places
from kakerlak.config import Config, check_game_keys, load_config
from kakerlak.console.settings import sections
from kakerlak.games import GAMES


def read_config(path: Path | None, *, flip: bool = True) -> Config:
    check_game_keys(GAMES)
    absent = [failure.name for failure in GAMES.failures]
    # A laptop that checks a card does not run the games on it.
    copied = path and path.absolute().parent / places.GAMES_FOLDER.name
    if copied and copied != places.games_folder():
        absent += [game.stem for game in copied.glob("[!._]*")]
    return load_config(path, sections(GAMES), flip=flip, absent_games=absent)
