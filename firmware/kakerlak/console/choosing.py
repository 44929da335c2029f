"""Fills the shelf, and leads from a game's box to its mode, its lesson and the lobby."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.matches import read_records
from kakerlak.console.match.unfinished import Unfinished, UnfinishedMatch
from kakerlak.console.screens.boxes import game_box, mode_box, plain_box
from kakerlak.console.screens.offers import LessonOffer
from kakerlak.console.screens.shelf import Choice, Shelf
from kakerlak.storage.store import Store
from kakerlak.ui.game import Game, Mode
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _

_UNFINISHED = N_("Unfinished game")
_LEARN = N_("Learn to play")
_RECORDS = N_("Records")


@dataclass(kw_only=True)
class Choosing:
    """Opens the shelf for a seat. `learn` starts the lesson of the game that is chosen."""

    stage: Stage
    lineup: Lineup
    store: Store
    unfinished: Unfinished
    to_lobby: Callable[[], None]
    learn: Callable[[], None]
    resume: Callable[[UnfinishedMatch], None]

    def open_shelf(self, seat: int) -> None:
        games = self.lineup.games
        items = [Choice(game_box(g), partial(self._open_game, g, seat), g.title) for g in games]
        start = games.index(self.lineup.game)
        by_key = {game.key: game for game in games}
        for match in self.unfinished.matches():
            if game := by_key.get(match.game):
                box = replace(game_box(game), kind="unfinished", title=_(_UNFINISHED))
                items.append(Choice(box, partial(self.resume, match), _UNFINISHED))
        self.stage.open(Shelf(self.stage, self.lineup.sitter(seat), items, start=start))

    def _open_game(self, game: Game, seat: int) -> None:
        modes = self.lineup.playable(game)
        start = modes.index(self.lineup.mode) if game is self.lineup.game else 0
        items = [
            Choice(mode_box(game, m), partial(self._choose, game, m, seat), m.title, m.line)
            for m in modes
        ]
        if game.has_lesson:
            box = plain_box("learn", _LEARN, ICONS["learn-24"])
            items.append(Choice(box, partial(self._learn, game, modes[start], seat), _LEARN))
        if game.has_records:
            box = plain_box("records", _RECORDS, ICONS["records-24"])
            items.append(Choice(box, partial(self._open_records, game, seat), _RECORDS))
        chooser = self.lineup.sitter(seat)
        self.stage.open(Shelf(self.stage, chooser, items, start=start, game=game_box(game)))

    def _choose(self, game: Game, mode: Mode, seat: int) -> None:
        self.lineup.choose(game, mode, seat)
        if self.lineup.newcomers:
            players = self.lineup.seated.values()
            self.stage.open(LessonOffer(self.stage, seat, game, players, self._answer))
        else:
            self.to_lobby()

    def _answer(self, wants_lesson: bool) -> None:
        self.lineup.lesson_answered = True
        if wants_lesson:
            self.learn()
        else:
            self.to_lobby()

    def _learn(self, game: Game, mode: Mode, seat: int) -> None:
        self.lineup.choose(game, mode, seat)
        self.learn()

    def _open_records(self, game: Game, seat: int) -> None:
        self.stage.open(game.show_records(self.stage, read_records(self.store, game), seat))
