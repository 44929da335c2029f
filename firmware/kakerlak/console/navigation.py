"""Decides which screen leads to which: boot, lobby, lessons, match, pause and waking."""

import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.choosing import Choosing
from kakerlak.console.match.greeter import Greeter
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.match_runner import MatchRunner, MatchScreens
from kakerlak.console.match.matches import missing_seat, read_record
from kakerlak.console.match.running_match import SavedMatch
from kakerlak.console.match.unfinished import UnfinishedMatch
from kakerlak.console.scene_stack import SceneStack
from kakerlak.console.screens.afterwards import Afterwards
from kakerlak.console.screens.grown_ups import GrownUps
from kakerlak.console.screens.lobby import Doors, Lobby
from kakerlak.console.screens.notice import Crash, Notice
from kakerlak.console.screens.offers import NextGroup, ResumeOffer, Welcome
from kakerlak.console.screens.pause import Pause, Paused
from kakerlak.console.screens.standings import Standings
from kakerlak.console.settings import CONSOLE, LANGUAGE, WELCOMED, Settings
from kakerlak.console.views.states import Figure
from kakerlak.storage.store import Store
from kakerlak.ui import tunes
from kakerlak.ui.buttons import OK, Press
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.game import BadMatchError, Game
from kakerlak.ui.scene import Scene
from kakerlak.ui.translation import _

log = logging.getLogger(__name__)


class Navigation:
    """Puts the console's own screens on the stack, and knows whether a game is under way."""

    def __init__(
        self,
        stack: SceneStack,
        games: Mapping[str, Game],
        lineup: Lineup,
        settings: Settings,
        store: Store,
        *,
        attached: Callable[[], Collection[str]],
        kiosk: bool,
    ) -> None:
        self.match: SavedMatch | None = None
        self._stack = stack
        self._games = games
        self._lineup = lineup
        self._settings = settings
        self._store = store
        self._kiosk = kiosk
        self._learning = False
        self._pause: Scene | None = None
        self._greeter = Greeter(stack, lineup)
        self._grown_ups = GrownUps(stack, games, lineup, settings, attached)
        screens = MatchScreens(
            show=lambda scene, match: self._show(scene, match=match),
            standings=lambda wind_down: stack.replace(Standings(stack, wind_down)),
            lobby=self.to_lobby,
            lesson=self._learn,
        )
        self.matches = MatchRunner(stack, games, lineup, settings, store, self._greeter, screens)
        self._choosing = Choosing(
            stage=stack,
            lineup=lineup,
            store=store,
            unfinished=self.matches.unfinished,
            to_lobby=self.to_lobby,
            learn=self._learn,
            resume=self._resume,
        )

    @property
    def in_game(self) -> bool:
        """A match or a lesson is under way, though it may be paused."""
        return self._learning or (self.match is not None and not self.match.finished)

    @property
    def paused(self) -> bool:
        return self._pause in self._stack.scenes

    @property
    def is_counting(self) -> bool:
        return any(lobby.count for lobby in self._lobbies())

    @property
    def bots_are_playing(self) -> bool:
        """A game is running with no person in it."""
        return self.in_game and not self._lineup.people and not self.paused

    def has_a_say(self, seat: int) -> bool:
        """Returns false for a seat that is only watching a match."""
        watches = self.match and self.in_game and not self._lineup.is_playing(seat)
        return not watches or self._stack.top.takes_pause_hold

    def boot(self) -> None:
        match = self.matches.unfinished.in_progress
        if match and match.game in self._games:
            self._offer_to_resume(match)
        elif self._settings.get(CONSOLE, WELCOMED):
            self.to_lobby()
        else:
            flags = None if self._settings.is_locked(CONSOLE, LANGUAGE) else self._settings
            tell = self._grown_ups.tell_if_voiceless
            self._show(Welcome(self._stack, self._answer_welcome, flags, tell))

    def to_lobby(self) -> None:
        self._show(self._new_lobby())

    def scenes_to_wake_to(self) -> list[Scene]:
        """Returns the scenes to restore on waking. Only a deserted lobby unseats its players."""
        scenes = self._stack.scenes
        if self.match:
            self.match.wind_down.rematch_waits = False
        for depth, scene in enumerate(scenes, 1):
            if scene.survives_idle:
                return scenes[:depth]
        self.match, self._learning = None, False
        if isinstance(self._stack.top, Lobby) or not self._lineup.people:
            self._lineup.clear()
        return [self._new_lobby()]

    def wake(self, scenes: Sequence[Scene], *, may_be_others: bool) -> None:
        """Shows the scenes again, beneath a question if strangers may have come to the table."""
        if may_be_others and self._lineup.people:
            figures = self._greeter.figures(leader=None)
            offer = NextGroup(
                self._stack,
                self._lineup.game,
                figures,
                accept=self._go_on_as_before,
                decline=self._begin_group,
            )
            offer.no_is_held = self.in_game
            self._stack.show(*scenes, offer)
        elif may_be_others and self._kiosk and not isinstance(scenes[-1], Welcome):
            self._begin_group()
        else:
            self._stack.show(*scenes)

    def welcomes(self, press: Press) -> bool:
        """Brings somebody back into the running game. Returns true if the press does no more."""
        if not self.in_game or self._stack.waiting_for_display:
            return False
        if self.match and press.seat in self.match.away:
            self.match.stand_ins.give_back(press.seat)
            self._greeter.wave(press.seat)
            self._stack.play(sounds.WELCOME_BACK)
        elif self._learning and not self.paused and press.seat not in self._lineup.people:
            self._greeter.join(press)
        else:
            return False
        self._stack.changed = True
        return not self.paused

    def pause(self, seat: int | None) -> None:
        if not self.in_game or self.paused:
            return
        paused = Paused(
            match=self.match,
            by=seat,
            awaited=self._stack.top.seat,
            go_on=self.unpause,
            quit=partial(self.matches.quit, self.match),
            open_settings=self._grown_ups.open_settings,
        )
        self._stack.play(tunes.BACK)
        self._pause = Pause(self._stack, self._lineup, self._greeter, paused)
        self._stack.open(self._pause)

    def unpause(self) -> None:
        """Goes on with the game. A bot takes any seat whose gamepad is still missing."""
        scenes = self._stack.scenes
        if self._pause not in scenes:
            return
        for seat in self._lineup.people:
            if self.match and not self._lineup.has_device(seat):
                self.match.stand_in(seat)
        self._settings.end_trials()
        self._stack.play(tunes.CONFIRM)
        self._stack.show(*scenes[: scenes.index(self._pause)])

    def stand_still(self, seat: int) -> None:
        """Pauses this seat's game, or stops a count that its owner's hold began."""
        for lobby in self._lobbies():
            lobby.stop_count_of(seat)
        if self.has_a_say(seat):
            self.pause(seat)

    def crash(self) -> None:
        """Shows the crash. A running match would only crash again, so it is kept for a report."""
        if self.match and self.in_game and not self.paused:
            self._store.abandon_match()
        self._show(Crash(self._stack, self._after_crash))

    def _show(self, *scenes: Scene, match: SavedMatch | None = None, lesson: bool = False) -> None:
        self.match, self._learning, self._pause = match, lesson, None
        self._settings.end_trials()
        self._stack.show(*scenes)

    def _lobbies(self) -> list[Lobby]:
        return [scene for scene in self._stack.scenes if isinstance(scene, Lobby)]

    def _new_lobby(self) -> Lobby:
        doors = Doors(
            start=self.matches.begin,
            lesson=self._learn,
            shelf=self._choosing.open_shelf,
            grown_ups=self._open_grown_ups,
        )
        return Lobby(self._stack, self._lineup, self._greeter, doors)

    def _open_grown_ups(self, seat: int) -> None:
        open_shelf = partial(self._choosing.open_shelf, seat)
        self._grown_ups.open(seat, open_shelf=open_shelf, begin_group=self._begin_group)

    def _after_crash(self, seat: int) -> None:
        self.to_lobby()
        if not self._stack.child_lock:
            self._choosing.open_shelf(seat)

    def _answer_welcome(self, presses: Sequence[Press]) -> None:
        first, *others = presses
        self._settings.set(CONSOLE, WELCOMED, True)
        lobby = self._new_lobby()
        lobby.join(first)
        self._lineup.lesson_answered = True
        if first.button is OK and self._lineup.game.has_lesson:
            self._learn()
            return
        # The tap may have been a child's, so the lesson is offered again after the match.
        self._lineup.lesson_put_off = self._stack.child_lock
        self._show(lobby)
        for press in others:
            lobby.press(press)

    def _learn(self) -> None:
        """Starts the chosen game's lesson, which ends in a lobby that is counting down."""
        stack, lineup, game = self._stack, self._lineup, self._lineup.game
        if not lineup.people:
            lineup.join(stack.top.seat or 1)
        lineup.lesson_answered, lineup.lesson_put_off = True, False
        # With the game's options, a lesson can give no less time than the game will.
        players = map(lineup.with_choices, lineup.seated.values())
        options = self.matches.choices(game)
        lineup.seat_all([replace(each, choices={**options, **each.choices}) for each in players])
        lesson = game.lesson(stack, tuple(lineup.people), lineup.mode.key)
        self._show(Afterwards(stack, self._after_lesson), lesson, lesson=True)

    def _after_lesson(self) -> None:
        lobby = self._new_lobby()
        lobby.count_on_entering()
        self._show(lobby)

    def _offer_to_resume(self, match: UnfinishedMatch) -> None:
        figures = []
        with suppress(BadMatchError):
            figures = [Figure(player=player) for player in read_record(match).players]
        offer = ResumeOffer(
            self._stack,
            self._games[match.game],
            sorted(figures, key=lambda figure: figure.player.seat),
            accept=partial(self._resume, match),
            decline=lambda press: self.to_lobby(),
        )
        self._show(offer)

    def _resume(self, match: UnfinishedMatch) -> None:
        if seat := missing_seat(match, self._stack.table):
            text = _("That game needs seat {number}. It waits on the shelf.").format(number=seat)
            self._show(self._new_lobby(), Notice(self._stack, "missing_seat", text))
            return
        try:
            self.matches.resume(match)
        except BadMatchError as error:
            log.error("The unfinished match cannot go on: %s", error)
            self.matches.unfinished.drop(match)
            text = _("That game cannot go on. The log says why.")
            self._show(self._new_lobby(), Notice(self._stack, "cannot_resume", text))

    def _go_on_as_before(self) -> None:
        if self.paused:
            self.unpause()
        else:
            self._stack.close()

    def _begin_group(self, press: Press | None = None) -> None:
        """Empties the table for other people. In a kiosk nothing of the last group's stays."""
        self.matches.unfinished.put_aside()
        self.matches.evening.clear()
        self._lineup.clear()
        if self._kiosk:
            for character in CHARACTERS:
                self.matches.forget(character)
            self._show(Welcome(self._stack, self._answer_welcome, None))
            return
        lobby = self._new_lobby()
        if press:
            lobby.join(press)
        self._show(lobby)
