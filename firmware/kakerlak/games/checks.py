"""Checks, as a game is loaded, the parts of it that the console uses outside its matches."""

import re
import sys

from kakerlak.ui.buttons import MAX_SEATS
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Game, Mode
from kakerlak.ui.options import Option
from kakerlak.ui.sprites import Sheet

RESERVED_KEYS = frozenset(
    ("buttons", "buzzer", "console", "display", "gpio", "lamps", "owner", "speaker", "table")
)
"""The sections of the configuration file that are not games'."""

_KEY = re.compile(r"[a-z][a-z0-9_-]*")


class NotAGameError(Exception):
    """What was found cannot be used as a game. The message names the cause."""


def check_game(game: Game) -> None:
    """Raises NotAGameError, or whatever the game's own code raises."""
    _check_key(getattr(game, "key", None), "its key")
    if game.key in RESERVED_KEYS:
        raise NotAGameError(f"its key {game.key!r} is a section of the configuration")
    _check_text(getattr(game, "title", None), "its title")
    _check_modes(game)
    _check_options(game.options, "options")
    _check_options(game.seat_options, "seat_options")
    # A sheet is read on first use, which may be as late as the awards.
    names = vars(sys.modules[type(game).__module__]) | vars(type(game))
    for sheet in {value for value in names.values() if isinstance(value, Sheet)}:
        sheet.check()
    for cue in (*game.cues(), *game.essential_cues):
        if not isinstance(cue, Cue) or isinstance(cue.words, str):
            raise NotAGameError(f"{cue!r} must be a Cue whose words are a tuple of texts")
        for text in (cue.name, *cue.words):
            _check_text(text, f"the name and each line of the cue {cue.name!r}")


def _check_key(key: object, what: str) -> None:
    if not (isinstance(key, str) and _KEY.fullmatch(key)):
        raise NotAGameError(f"{what} must be a word in lower case, such as hot-pot, not {key!r}")


def _check_text(text: object, what: str) -> None:
    if not isinstance(text, str):
        raise NotAGameError(f"{what} must be a text, not {text!r}")


def _check_modes(game: Game) -> None:
    modes = game.modes
    if not (isinstance(modes, tuple | list) and modes and all(isinstance(m, Mode) for m in modes)):
        raise NotAGameError("its modes must be a tuple of one Mode or more")
    for mode in modes:
        _check_key(mode.key, "a mode's key")
        _check_text(mode.title, f"the title of the mode {mode.key}")
        if not 1 <= mode.fewest <= min(mode.most, MAX_SEATS):
            raise NotAGameError(f"its mode {mode.key} fits no table of 1 to {MAX_SEATS} players")
    game.mode(game.printed_mode)


def _check_options(options: object, what: str) -> None:
    if not (isinstance(options, tuple | list) and all(isinstance(o, Option) for o in options)):
        raise NotAGameError(f"its {what} must be a tuple of Option")
    for option in options:
        _check_key(option.key, "an option's key")
        _check_text(option.label, f"the label of the option {option.key}")
        if not option.allows(option.default):
            raise NotAGameError(f"the default of its option {option.key} is none of its choices")
        option.show(option.default)
