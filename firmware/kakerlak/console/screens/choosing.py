"""Fills the shelf, and leads from a game's box to its mode, its lesson and the lobby."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kakerlak.console.match.greeter import Figure
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.stored import load_records
from kakerlak.console.match.unfinished import Unfinished, UnfinishedMatch
from kakerlak.console.routes import Routes
from kakerlak.console.screens.offers import LessonOffer
from kakerlak.console.screens.shelf import Shelf, ShelfItem
from kakerlak.kit.covers import picture_of
from kakerlak.kit.stage import art
from kakerlak.storage.store import Store
from kakerlak.ui.buttons import Press
from kakerlak.ui.game import Game, Mode
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_


class Choosing:
    """Opens the shelf for a seat. `resume` goes on with an unfinished match."""

    def __init__(
        self,
        stage: Stage,
        lineup: Lineup,
        store: Store,
        routes: Routes,
        resume: Callable[[UnfinishedMatch], None],
    ) -> None:
        self._stage = stage
        self._lineup = lineup
        self._store = store
        self._routes = routes
        self._resume = resume

    def open_shelf(self, seat: int, back: str = "home") -> None:
        games = self._lineup.games
        boxes = [_game_box(game, partial(self._open_game, game, seat)) for game in games]
        for match in Unfinished(self._store).matches():
            for game in (game for game in games if game.key == match.game):
                box = _game_box(game, partial(self._resume, match))
                boxes.append(replace(box, label=N_("Unfinished game"), is_unfinished=True))
        start = games.index(self._lineup.game)
        self._stage.open(Shelf(self._stage, self._lineup.sitter(seat), boxes, start, back))

    def _open_game(self, game: Game, seat: int) -> None:
        lineup = self._lineup
        modes = lineup.playable(game)
        start = modes.index(lineup.mode) if game is lineup.game else 0
        boxes = [_mode_box(game, mode, partial(self._choose, game, mode, seat)) for mode in modes]
        if game.has_lesson:
            learn = partial(self._learn, game, modes[start], seat)
            boxes.append(_plain_box("learn", N_("Learn to play"), learn))
        if game.has_records:
            boxes.append(_plain_box("records", N_("Records"), partial(self._records, game, seat)))
        self._stage.open(Shelf(self._stage, lineup.sitter(seat), boxes, start, "shelf", game))

    def _choose(self, game: Game, mode: Mode, seat: int) -> None:
        self._lineup.choose(game, mode, seat)
        if not self._lineup.newcomers:
            self._routes.to_lobby()
            return
        people = [Figure(self._lineup.seated[each]) for each in sorted(self._lineup.people)]
        offer = LessonOffer(self._stage, game, people, self._routes.learn, self._skip_lesson)
        offer.seat = seat
        self._stage.open(offer)

    def _skip_lesson(self, press: Press | None) -> None:
        self._lineup.lesson_answered = True
        self._routes.to_lobby()

    def _learn(self, game: Game, mode: Mode, seat: int) -> None:
        self._lineup.choose(game, mode, seat)
        self._routes.learn()

    def _records(self, game: Game, seat: int) -> None:
        self._stage.open(game.show_records(self._stage, load_records(self._store, game), seat))


def _game_box(game: Game, action: Callable[[], None]) -> ShelfItem:
    icon, cover = picture_of(game, "icon"), picture_of(game, "cover")
    lid = partial(picture_of, game, "stage_cover")
    return ShelfItem(label=game.title, action=action, icon=icon, cover=cover, lid=lid)


def _mode_box(game: Game, mode: Mode, action: Callable[[], None]) -> ShelfItem:
    return ShelfItem(
        label=mode.title,
        action=action,
        icon=mode.picture or picture_of(game, "icon"),
        lid=lambda: mode.stage_picture or mode.picture or picture_of(game, "stage_cover"),
        line=mode.line,
    )


def _plain_box(name: str, label: str, action: Callable[[], None]) -> ShelfItem:
    icon = ICONS[f"{name}-24"]
    return ShelfItem(label=label, action=action, icon=icon, lid=lambda: art.ICONS[f"{name}-cover"])
