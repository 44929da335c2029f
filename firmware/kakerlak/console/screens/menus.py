"""The home menu and those beneath it."""

from collections.abc import Callable, Mapping
from functools import partial

from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.matches import icon_of, read_records
from kakerlak.console.settings import CONSOLE, OPTIONS, Settings
from kakerlak.storage.store import Store
from kakerlak.ui.game import Game, Mode
from kakerlak.ui.menu import Item, Menu
from kakerlak.ui.options import Option
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_


def confirmation(stage: Stage, seat: int, question: str, action: Callable[[], None]) -> Menu:
    """Returns a question that opens on No, so that a second slap does no harm."""
    answers = [Item(N_("No"), stage.close), Item(N_("Yes"), action)]
    return Menu(stage, seat, "confirm", question, answers)


def option_items(settings: Settings, section: str, options: tuple[Option, ...]) -> list[Item]:
    def item(option: Option) -> Item:
        locked = settings.is_locked(section, option)
        step = None if locked else partial(settings.step, section, option)
        return Item(option.label, step, lambda: option.show(settings.get(section, option)))

    return [item(option) for option in options]


class Menus:
    """Builds each menu as it is opened."""

    def __init__(
        self,
        stage: Stage,
        games: Mapping[str, Game],
        lineup: Lineup,
        settings: Settings,
        store: Store,
        *,
        to_lobby: Callable[[], None],
        learn: Callable[[Game], None],
        resume: Callable[[], None],
    ) -> None:
        self._stage = stage
        self._games = [game for game in games.values() if lineup.playable(game)]
        self._lineup = lineup
        self._settings = settings
        self._store = store
        self._to_lobby = to_lobby
        self._learn = learn
        self._resume = resume

    def open_home(self, seat: int) -> None:
        items = [
            Item(game.title, partial(self._open_game, game, seat), picture=icon_of(game))
            for game in self._games
        ]
        settings = partial(self._open_settings, seat)
        items.append(Item(N_("Settings"), settings, picture=ICONS["settings-24"]))
        if self._store.unfinished:
            items.append(Item(N_("Unfinished game"), self._resume, picture=ICONS["pause-24"]))
        start = self._games.index(self._lineup.game)
        self._stage.open(Menu(self._stage, seat, "home", N_("Menu"), items, start=start))

    def _open_game(self, game: Game, seat: int) -> None:
        modes = self._lineup.playable(game)
        items = [
            Item(mode.title, partial(self._choose, game, mode, seat), picture=icon_of(game))
            for mode in modes
        ]
        records = partial(self._open_records, game, seat)
        items += [
            Item(N_("Learn to play"), partial(self._learn, game), picture=ICONS["learn-24"]),
            Item(N_("Records"), records, picture=ICONS["records-24"]),
        ]
        start = modes.index(self._lineup.mode) if game is self._lineup.game else 0
        self._stage.open(Menu(self._stage, seat, "modes", game.title, items, start=start))

    def _choose(self, game: Game, mode: Mode, seat: int) -> None:
        self._lineup.choose(game, mode, seat)
        self._to_lobby()

    def _open_records(self, game: Game, seat: int) -> None:
        self._stage.open(game.show_records(self._stage, read_records(self._store, game), seat))

    def _open_settings(self, seat: int) -> None:
        items = option_items(self._settings, CONSOLE, OPTIONS)
        items += [
            Item(game.title, partial(self._open_options, game, seat), lambda: "→")
            for game in self._games
            if game.options
        ]
        self._stage.open(Menu(self._stage, seat, "settings", N_("Settings"), items))

    def _open_options(self, game: Game, seat: int) -> None:
        items = option_items(self._settings, game.key, game.options)
        self._stage.open(Menu(self._stage, seat, "options", game.title, items))
