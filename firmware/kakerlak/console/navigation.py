"""Decides which screen leads to which: boot, lobby, lessons, match, pause and waking."""

import logging
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.match.greeter import Figure, Greeter
from kakerlak.console.match.lineup import Lineup, clockwise
from kakerlak.console.match.match_runner import MatchRunner
from kakerlak.console.match.running_match import SavedMatch
from kakerlak.console.match.stored import parse_match
from kakerlak.console.match.unfinished import UnfinishedMatch
from kakerlak.console.scene_stack import SceneStack
from kakerlak.console.screens.choosing import Choosing
from kakerlak.console.screens.grown_ups import GrownUps
from kakerlak.console.screens.lobby import Lobby
from kakerlak.console.screens.notice import Crash, MissingSeat, Notice
from kakerlak.console.screens.offers import NextGroup, ResumeOffer
from kakerlak.console.screens.pause import Pause
from kakerlak.console.screens.standings import Standings
from kakerlak.console.screens.welcome import Welcome
from kakerlak.console.settings import CONSOLE, LANGUAGE, WELCOMED, Settings
from kakerlak.storage.store import Store
from kakerlak.ui import tunes
from kakerlak.ui.buttons import OK, Press
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.game import BadMatchError
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.translation import _

log = logging.getLogger(__name__)

_LEARNERS_GONE_SECONDS = 20.0
"""This is longer than what any lesson shows after the last press that it asks for."""


class _Afterwards(Scene):
    """Lies under a scene that closes itself, and runs `action` once that has happened."""

    def __init__(self, stage: Stage, action: Callable[[], None]) -> None:
        super().__init__(stage)
        self._action = action

    def enter(self) -> None:
        self._action()


class Navigation:
    """The console's `Routes`. It also knows whether a game is under way."""

    def __init__(
        self,
        stack: SceneStack,
        lineup: Lineup,
        settings: Settings,
        store: Store,
        *,
        attached: Callable[[], Collection[str]],
        kiosk: bool,
        offers_grown_ups: bool,
    ) -> None:
        self.match: SavedMatch | None = None
        self.offers_grown_ups = offers_grown_ups
        self._stack = stack
        self._lineup = lineup
        self._settings = settings
        self._store = store
        self._kiosk = kiosk
        self._learning = False
        self._pause: Scene | None = None
        self._greeter = Greeter(stack, lineup)
        self._grown_ups = GrownUps(stack, lineup, settings, self, attached)
        self.matches = MatchRunner(stack, lineup, settings, store, self._greeter, self, self._show)
        self.begin_match = self.matches.begin
        self.open_shelf = Choosing(stack, lineup, store, self, self._resume).open_shelf
        self.open_grown_ups = self._grown_ups.open
        self.open_settings = self._grown_ups.open_settings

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
        if match and match.game in self._lineup.all_games:
            self._offer_to_resume(match)
        elif self._settings.get(CONSOLE, WELCOMED):
            self.to_lobby()
        else:
            flags = None if self._settings.is_locked(CONSOLE, LANGUAGE) else self._settings
            tell = self._grown_ups.tell_if_voiceless
            self._show(Welcome(self._stack, self._answer_welcome, flags, tell))

    def to_lobby(self) -> None:
        if not self._lineup.people:
            self._lineup.clear()
        self._show(self._new_lobby())

    def learn(self) -> None:
        stack, lineup, game = self._stack, self._lineup, self._lineup.game
        if not lineup.people:
            lineup.join(stack.top.seat or 1)
        lineup.lesson_answered, lineup.lesson_put_off = True, False
        lineup.seat_all([lineup.roster.for_lesson(game, each) for each in lineup.seated.values()])
        lesson = game.lesson(stack, tuple(lineup.people), lineup.mode.key)
        afterwards = _Afterwards(stack, partial(self._after_lesson, stack.now))
        self._show(afterwards, lesson, lesson=True)

    def rematch(self) -> None:
        assert self.match
        self.matches.rematch(self.match.record.players)

    def show_standings(self) -> None:
        assert self.match
        self._stack.replace(Standings(self._stack, self.match.after_game))

    def quit(self) -> None:
        if self.match:
            self.matches.unfinished.put_aside()
            self.match.unseat_absent()
        self.to_lobby()

    def begin_group(self, press: Press | None = None) -> None:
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

    def reset(self) -> None:
        """Starts as a new console. What belongs to the machine, such as learnt wires, stays."""
        self._settings.reset()
        self._lineup.reset()
        self.matches.evening.clear()
        self.boot()

    def scenes_to_wake_to(self) -> list[Scene]:
        """Returns the scenes to restore on waking. Only a deserted lobby unseats its players."""
        scenes = self._stack.scenes
        if self.match:
            self.match.after_game.rematch_waits = False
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
            game, figures = self._lineup.game, self._greeter.figures()
            offer = NextGroup(self._stack, game, figures, self._go_on_as_before, self.begin_group)
            offer.no_is_held = self.in_game
            self._stack.show(*scenes, offer)
        elif may_be_others and self._kiosk and not isinstance(scenes[-1], Welcome):
            self.begin_group()
        else:
            self._stack.show(*scenes)

    def take_returning_player(self, press: Press) -> bool:
        """Brings somebody back into the running game. Returns true if the press does no more."""
        if not self.in_game or self._stack.waiting_for_display:
            return False
        if self.match and press.seat in self.match.away:
            self.match.give_back(press.seat)
            self._greeter.wave(press.seat)
            self._stack.play(sounds.WELCOME_BACK)
        elif self._learning and not self.paused and press.seat not in self._lineup.people:
            self._greeter.join(press)
        else:
            return False
        self._stack.changed = True
        return not self.paused

    def take_back(self, seat: int) -> None:
        """Tells the lobby that no button of this seat is stuck any more."""
        for lobby in self._lobbies():
            lobby.take_back(seat)
            self._stack.changed = True

    def pause(self, seat: int | None) -> None:
        if not self.in_game or self.paused:
            return
        awaited = self._stack.top.seat
        self._stack.play(tunes.BACK)
        self._pause = Pause(
            self._stack, self._lineup, self._greeter, self, self.match, by=seat, awaited=awaited
        )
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

    def pause_for_owner(self, seat: int) -> None:
        """Pauses this seat's game, or stops a count that its owner's hold began."""
        for lobby in self._lobbies():
            lobby.stop_count_of(seat)
        if self.has_a_say(seat):
            self.pause(seat)

    def let_grown_up_in(self, seat: int) -> None:
        """Opens the settings of a game, which it pauses, or else the grown-ups' menu."""
        self.pause(None)
        if self._pause in self._stack.scenes:
            self._stack.show(*self._stack.scenes[: self._stack.scenes.index(self._pause) + 1])
            self.open_settings(seat)
        else:
            self.to_lobby()
            self.open_grown_ups(seat)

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
        return Lobby(self._stack, self._lineup, self._greeter, self)

    def _after_crash(self, seat: int) -> None:
        self.to_lobby()
        if not self._stack.child_lock:
            self.open_shelf(seat)

    def _answer_welcome(self, presses: Sequence[Press]) -> None:
        first, *others = presses
        self._settings.set(CONSOLE, WELCOMED, True)
        lobby = self._new_lobby()
        lobby.join(first)
        self._lineup.lesson_answered = True
        if first.button is OK and self._lineup.game.has_lesson:
            self.learn()
            return
        # The tap may have been a child's, so the lesson is offered again after the match.
        self._lineup.lesson_put_off = self._stack.child_lock
        self._show(lobby)
        for press in others:
            lobby.press(press)

    def _after_lesson(self, began: float) -> None:
        """Shows the lobby, which starts the game only if a learner is still there."""
        lobby, since = self._new_lobby(), max(began, self._stack.now - _LEARNERS_GONE_SECONDS)
        if any(self._stack.pressed_at.get(seat, since) > since for seat in self._lineup.people):
            lobby.count_on_entering()
        self._show(lobby)

    def _offer_to_resume(self, match: UnfinishedMatch) -> None:
        figures = []
        with suppress(BadMatchError):
            figures = [Figure(player) for player in clockwise(parse_match(match).players, 1)]
        game, resume = self._lineup.all_games[match.game], partial(self._resume, match)
        self._show(ResumeOffer(self._stack, game, figures, resume, lambda press: self.to_lobby()))

    def _resume(self, match: UnfinishedMatch) -> None:
        table = self._stack.table
        if seat := next((s for s in match.seats(bots=True) if s not in table.seats), None):
            notice = MissingSeat(self._stack, self._lineup.all_games[match.game], seat)
            self._show(self._new_lobby(), notice)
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
