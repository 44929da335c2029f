"""What the console needs from a game, and what a game gets from the console."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Any, Protocol

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import MAX_SEATS, Button, Press
from kakerlak.ui.cues import Cue, cues_in
from kakerlak.ui.options import Option, Value
from kakerlak.ui.package_files import game_voices
from kakerlak.ui.player import Player as Player
from kakerlak.ui.result import Result
from kakerlak.ui.scene import HoldAction, Scene, Stage
from kakerlak.ui.sprites import Sheet, emblem
from kakerlak.ui.table import Table
from kakerlak.ui.translation import N_, add_catalogue

Json = dict[str, Any]
"""Data that is saved, so later releases must read it. Keys and words are lower case."""

BOT_STRENGTHS = (1, 2, 3)


class BadMatchError(ValueError):
    """A set-up or log that no game could have written. The message names the cause."""


@dataclass(frozen=True, kw_only=True)
class Mode:
    """One way to play a game. The lobby adds bots until there are `fewest` players.

    On the shelf it shows `picture`, which is 24 × 24 and by default the game's icon, or on the
    stage `stage_picture`, which is 48 × 48. `line` explains it in a few words, and is also spoken.
    Mark `title` and `line` with `N_`.
    """

    key: str
    title: str
    fewest: int
    most: int
    bots: bool = True
    picture: Bitmap | None = None
    stage_picture: Bitmap | None = None
    line: str = ""


@dataclass(frozen=True, kw_only=True)
class MatchRecord:
    """A match as its set-up and a log that only grows. `players` are clockwise, starter first."""

    mode: str
    players: tuple[Player, ...]
    setup: Json
    log: list[Json]


@dataclass(frozen=True)
class Tap:
    """A step of a replay: one press."""

    seat: int
    button: Button


@dataclass(frozen=True)
class Wait:
    """A step of a replay: time passes."""

    milliseconds: int


@dataclass(frozen=True)
class Until:
    """A step of a replay: time passes until an event comes."""

    event: str


ReplayStep = Tap | Wait | Until


class OtherGame(Protocol):
    """What the console keeps for a game that is played as a round inside another's match."""

    @property
    def records(self) -> Json: ...

    def save_records(self, records: Json) -> None: ...

    def set_up_round(self, players: Iterable[Player]) -> MatchRecord:
        """Sets up a round with the game's settings and records, and each player's assists."""

    def is_new_to(self, player: Player) -> bool:
        """Returns whether the game has a lesson, and this person has never met the game."""

    def note_met(self, players: Iterable[Player]) -> None: ...


class Match(Protocol):
    """A match in progress. Nothing here waits for the disk."""

    @property
    def record(self) -> MatchRecord: ...

    @property
    def records(self) -> Json:
        """What the game keeps between matches, as a copy. It starts empty."""

    @property
    def away(self) -> Collection[int]:
        """The seats whose people have left. A bot plays for each until they slap again."""

    @property
    def stood_in(self) -> Collection[int]:
        """The seats that have been `away` at any time. Their handicaps should stay as they are."""

    def stand_in(self, seat: int) -> bool:
        """Hands a person's seat to a bot, and returns whether that was done.

        It is refused for the last person at the table, whose game pauses instead.
        """

    def join(self, press: Press) -> bool:
        """Greets the newcomer who pressed, and adds them to `record.players` if there is room.

        They take the place of a bot at their seat. Returns whether they have joined.
        """

    def other_game(self, game: "Game") -> OtherGame: ...

    def append(self, entry: Json) -> None:
        """Adds to the log, and saves."""

    def finish(self, records: Json) -> None:
        """Ends the match and saves the game's records, both or neither."""

    def save_records(self, records: Json) -> None: ...

    def rematch(self) -> None:
        """Closes the game's scenes and plays again, with the next seat starting."""

    def leave(self) -> None:
        """Closes the game's scenes and returns to the lobby."""

    # `ui.ending` calls the rest.

    def announce(self, result: Result) -> None:
        """Counts the match toward the evening's standings."""

    def show_standings(self) -> None: ...

    def between_games(self, press: Press) -> None:
        """Takes a press after the end: it joins, waves, or asks for the rematch."""

    def hold_between_games(self, seat: int, button: Button) -> HoldAction | None: ...


FAMILY_MODE = Mode(key="family", title=N_("Family game"), fewest=1, most=MAX_SEATS)


class _Skipped(Scene):
    """Takes the place of a screen that a game lacks, and closes at once."""

    def enter(self) -> None:
        self.after(0, self.stage.close)


class Game(ABC):
    """A game, as the console sees it. Only `key`, `title` and `play` have no default.

    Mark titles and labels with `N_`. Translations and clips lie in `assets` beside the class.
    """

    key: str
    title: str
    modes: tuple[Mode, ...] = (FAMILY_MODE,)
    """The first is the one that a new console plays."""

    art: Sheet | None = None
    """Sprites. Any named `icon`, `cover` and `stage-cover` go on the shelf."""

    options: tuple[Option, ...] = ()
    seat_options: tuple[Option, ...] = ()
    """Assists and handicaps, which the console keeps for each character."""

    later_keys: tuple[str, ...] = ()
    """Set-up keys for rules that old replays lack. A script's `start` leaves them out."""

    together = False
    """The players win or lose as one, so the game cannot be a party's last round."""

    takes_stand_ins = False
    """The game lets a bot play for the seats in `Match.away`."""

    starts_with_records = False
    """A script's `start` gives `set_up` the stored records, and so any handicap in them."""

    party_mode: str | None = None
    """The mode in which the game is one round of a party. With none, it offers no round."""

    essential_cues: tuple[Cue, ...] = ()
    """The lines that a child needs in order to play, the most needed first, for a family to record.

    By default they are the first two of `cues()`, apart from chat.
    """

    def __init_subclass__(cls, **keywords: object) -> None:
        super().__init_subclass__(**keywords)
        if package := cls.package():
            add_catalogue(package)
            game_voices[package] = Path(next(iter(sys.modules[package].__path__)), "assets/voice")

    @classmethod
    def package(cls) -> str:
        """Returns the name of the package that holds the class, or "" for a game of one file."""
        return getattr(sys.modules.get(cls.__module__), "__package__", None) or ""

    @property
    def printed_mode(self) -> str:
        """The mode that follows the printed rules, and that `sim --game` plays."""
        return self.modes[0].key

    @property
    def has_lesson(self) -> bool:
        return (type(self).tutorial, type(self).lesson) != (Game.tutorial, Game.lesson)

    @property
    def has_records(self) -> bool:
        return type(self).show_records is not Game.show_records

    def mode(self, key: str) -> Mode:
        for mode in self.modes:
            if mode.key == key:
                return mode
        known = ", ".join(mode.key for mode in self.modes)
        raise BadMatchError(f"{self.key} has no mode {key!r}; it has {known}")

    def icon(self) -> Bitmap:
        """Returns the game's small picture, of 24 × 24."""
        return self._sprite("icon") or emblem(Button.COCKROACH, 24)

    def cover(self) -> Bitmap:
        """Returns the game's picture on the OLED's shelf, of 48 × 48."""
        return self._sprite("cover") or self.icon().scaled(2)

    def stage_cover(self) -> Bitmap:
        """Returns the game's picture on the stage's shelf, of 48 × 48."""
        return self._sprite("stage-cover") or self.cover()

    def _sprite(self, name: str) -> Bitmap | None:
        return self.art[name] if self.art and name in self.art else None

    def set_up(
        self,
        mode: str,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
        random: Random,
    ) -> Json:
        """Shuffles and deals. The result holds all that the match depends on."""
        return {}

    def set_up_round(
        self,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
        random: Random,
    ) -> Json:
        """Sets up a round of a party: a match in `party_mode`, of at most two minutes."""
        return self.set_up(self.party_mode or self.printed_mode, players, choices, records, random)

    @abstractmethod
    def play(self, stage: Stage, match: Match) -> Scene:
        """Returns the scene that goes on from the end of the log, or raises BadMatchError."""

    def tutorial(self, stage: Stage, seats: tuple[int, ...]) -> Scene:
        """Returns a lesson for the people at `seats`, which closes itself at its end."""
        return _Skipped(stage)

    def lesson(self, stage: Stage, seats: tuple[int, ...], mode: str) -> Scene:
        """Returns the tutorial for one mode, where modes are not all played alike."""
        return self.tutorial(stage, seats)

    def show_records(self, stage: Stage, records: Json, seat: int) -> Scene:
        """Returns a screen that `seat` steers and closes."""
        return _Skipped(stage)

    def read_records(self, records: Json) -> Json:
        """Returns stored records in today's format, without any part that has the wrong shape."""
        return records

    def forget(self, records: Json, character: str) -> Json:
        """Returns the records without all that belongs to this character."""
        return records

    def cues(self) -> Iterable[Cue]:
        """Returns every cue that the game plays: those in its module, and in `sounds.py` by it."""
        cues = list(cues_in(import_module(type(self).__module__)))
        if self.package() and find_spec(sounds := f"{self.package()}.sounds"):
            cues += cues_in(import_module(sounds))
        return cues

    def replay_setup(self, record: MatchRecord) -> Json:
        """Returns the set-up for a replay, with any luck that the log holds fixed in advance."""
        return record.setup

    def replay(self, record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
        """Yields the presses that play the log again, with people in every seat."""
        raise BadMatchError(f"{self.key} has no replays")
