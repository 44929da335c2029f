"""Which screen leads to which: boot, lobby, lessons, match and pause.

Menus are imported when they are wanted, so that the console starts sooner.
"""

import logging
from collections.abc import Callable, Mapping
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.match.between_games import BetweenGames
from kakerlak.console.match.greeter import Greeter
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.match_runner import MatchRunner
from kakerlak.console.match.matches import missing_seat
from kakerlak.console.match.running_match import SavedMatch
from kakerlak.console.runtime.scene_stack import SceneStack
from kakerlak.console.screens.lobby import Lobby
from kakerlak.console.screens.notice import Crash, Notice
from kakerlak.console.screens.offers import ResumeOffer, Welcome
from kakerlak.console.settings import CONSOLE, WELCOMED, Settings
from kakerlak.storage.store import Store
from kakerlak.ui import tunes
from kakerlak.ui.buttons import OK, Press
from kakerlak.ui.game import BadMatchError, Game
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.translation import _

log = logging.getLogger(__name__)


class _Afterwards(Scene):
    """Lies under a scene that closes itself, to say what comes next."""

    def __init__(self, stage: Stage, action: Callable[[], None]) -> None:
        super().__init__(stage)
        self._action = action

    def enter(self) -> None:
        self._action()


class Navigation:
    """Puts the console's own screens on the stack, and knows whether a game is under way."""

    def __init__(
        self,
        stack: SceneStack,
        games: Mapping[str, Game],
        lineup: Lineup,
        settings: Settings,
        store: Store,
    ) -> None:
        self._stack = stack
        self._games = games
        self._lineup = lineup
        self._settings = settings
        self._store = store
        self._match: SavedMatch | None = None
        self._learning = False
        self._lobby: Lobby | None = None
        self._pause: Scene | None = None
        self._greeter = Greeter(stack, lineup)
        self.between = BetweenGames(stack, lineup, self._greeter)
        self.matches = MatchRunner(
            stack,
            games,
            lineup,
            settings,
            store,
            self.between,
            show=self._show_match,
            to_lobby=self.to_lobby,
        )

    @property
    def in_game(self) -> bool:
        """A match or a lesson is under way, though it may be paused."""
        return self._learning or (self._match is not None and not self._match.finished)

    @property
    def paused(self) -> bool:
        return self._pause in self._stack.scenes

    @property
    def bots_are_playing(self) -> bool:
        """A game is running with no person in it."""
        return self.in_game and not self._lineup.people and not self.paused

    def boot(self) -> None:
        unfinished = self._store.unfinished
        if unfinished and unfinished.game in self._games:
            game = self._games[unfinished.game]
            self._show(ResumeOffer(self._stack, game, accept=self._resume, decline=self.to_lobby))
        elif self._settings.get(CONSOLE, WELCOMED):
            self.to_lobby()
        else:
            self._show(Welcome(self._stack, self._answer_welcome))

    def to_lobby(self) -> None:
        self._show(self._new_lobby())

    def scenes_to_wake_to(self) -> list[Scene]:
        """Returns the scenes to restore on waking: a paused game or a prompt, else a new lobby."""
        scenes = self._stack.scenes
        for depth, scene in enumerate(scenes, 1):
            if scene.survives_idle:
                return scenes[:depth]
        self._match, self._learning = None, False
        self._lineup.clear()
        return [self._new_lobby()]

    def welcomes(self, press: Press) -> bool:
        """Returns true if the press only brought somebody into the running game."""
        if self.paused or not self.in_game or self._stack.waiting_for_display:
            return False
        if self._match and press.seat in self._match.away:
            self._match.stand_ins.give_back(press.seat)
            self._greeter.wave(press.seat)
            self._stack.play(sounds.WELCOME_BACK)
        elif self._learning and press.seat not in self._lineup.people:
            self._greeter.join(press)
        else:
            return False
        self._stack.changed = True
        return True

    def pause(self, seat: int | None) -> None:
        from kakerlak.console.screens.pause import Pause

        if self.in_game and not self.paused:
            self._stack.play(tunes.BACK)
            self._pause = Pause(
                self._stack, self._greeter, seat, quit_game=self._quit, step_out=self._way_out(seat)
            )
            self._stack.open(self._pause)

    def unpause(self) -> None:
        scenes = self._stack.scenes
        if self._pause in scenes:
            self._stack.play(tunes.CONFIRM)
            self._stack.show(*scenes[: scenes.index(self._pause)])

    def stand_still(self, seat: int) -> None:
        """Pauses a game, or stops a countdown that the presses of the owner's hold began."""
        if self._lobby:
            self._lobby.stop_counting()
        self.pause(seat)

    def crash(self) -> None:
        """Shows the crash. A running match would only crash again, so it is kept for a report."""
        if self._match and self.in_game and not self.paused:
            self._store.abandon_match()
        self._show(Crash(self._stack, self._after_crash))

    def _show(self, *scenes: Scene, match: SavedMatch | None = None, lesson: bool = False) -> None:
        self._match, self._learning, self._pause = match, lesson, None
        self._stack.show(*scenes)

    def _show_match(self, scene: Scene, match: SavedMatch) -> None:
        self._show(scene, match=match)

    def _new_lobby(self) -> Lobby:
        self._lobby = Lobby(
            self._stack,
            self._lineup,
            self._greeter,
            start=self.matches.begin,
            open_home=self._open_home,
            open_seats=self._open_seats,
        )
        return self._lobby

    def _open_home(self, seat: int) -> None:
        from kakerlak.console.screens.menus import Menus

        menus = Menus(
            self._stack,
            self._games,
            self._lineup,
            self._settings,
            self._store,
            to_lobby=self.to_lobby,
            learn=self._learn,
            resume=self._resume,
        )
        menus.open_home(seat)

    def _open_seats(self, seat: int) -> None:
        from kakerlak.console.screens.seat_menus import SeatsMenu

        self._stack.open(SeatsMenu(self._stack, self._lineup, self._settings, seat))

    def _way_out(self, seat: int | None) -> Callable[[], None] | None:
        """Returns how this seat hands its cards to a bot, if somebody is left to play on."""
        match = self._match
        if match is None or seat is None or not match.can_stand_in(seat):
            return None
        return partial(match.stand_ins.take_over, seat)

    def _after_crash(self, seat: int) -> None:
        self.to_lobby()
        if not self._stack.child_lock:
            self._open_home(seat)

    def _after_lessons(self) -> None:
        lobby = self._new_lobby()
        lobby.count_on_entering()
        self._show(lobby)

    def _answer_welcome(self, press: Press) -> None:
        self._settings.set(CONSOLE, WELCOMED, True)
        lobby = self._new_lobby()
        lobby.join(press)
        if press.button is OK:
            self._learn(self._lineup.game)
        else:
            self._show(lobby)

    def _learn(self, game: Game) -> None:
        """Starts a game's lessons. The lobby that follows is for that game."""
        stack, lineup = self._stack, self._lineup
        if not lineup.people:
            lineup.join(stack.top.seat or 1)
        if game is not lineup.game:
            lineup.choose(game, lineup.playable(game)[0])
        lineup.seat_all([lineup.with_choices(player) for player in lineup.seated.values()])
        tutorial = game.lesson(stack, tuple(lineup.people), lineup.mode.key)
        self._show(_Afterwards(stack, self._after_lessons), tutorial, lesson=True)

    def _resume(self) -> None:
        stored = self._store.unfinished
        if stored is None:
            self.to_lobby()
            return
        if seat := missing_seat(stored, self._stack.table):
            text = _("That game needs seat {number}. It waits in the menu.").format(number=seat)
            self._show(self._new_lobby(), Notice(self._stack, "missing_seat", text))
            return
        try:
            self.matches.resume(stored)
        except BadMatchError as error:
            log.error("Match %s cannot go on: %s", stored.id, error)
            self._store.abandon_match()
            text = _("That game cannot go on. The log says why.")
            self._show(self._new_lobby(), Notice(self._stack, "cannot_resume", text))

    def _quit(self) -> None:
        if self._match:
            self._match.abandon()
        self.matches.leave()
