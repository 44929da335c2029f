"""The screen that covers a game until somebody goes on with it or quits."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.match.greeter import Greeter
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.running_match import SavedMatch
from kakerlak.console.screens.boxes import game_box
from kakerlak.console.screens.gate import ask_a_grown_up
from kakerlak.console.screens.menu import confirmation
from kakerlak.console.screens.screen import Screen
from kakerlak.console.views import states
from kakerlak.console.views.art import ART
from kakerlak.console.views.oled import pause as oled_view
from kakerlak.console.views.stage import pause as stage_view
from kakerlak.console.views.states import PauseState
from kakerlak.runner import NEVER
from kakerlak.ui import tunes
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button, Press
from kakerlak.ui.characters import FACES
from kakerlak.ui.scene import HoldAction, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_

OWNED_SECONDS = 25.0
"""A pause belongs to the seat that made it, until that seat has pressed nothing for this long."""


@dataclass(frozen=True, kw_only=True)
class Paused:
    """What has been paused, by whom, and the ways out. A lesson has no `match`."""

    match: SavedMatch | None
    by: int | None
    awaited: int | None
    go_on: Callable[[], None]
    quit: Callable[[], None]
    open_settings: Callable[[int], None]


class Pause(Screen[PauseState]):
    """The seat that paused steers. Every player steers if it has gone, or the console paused."""

    name = "pause"
    deaf_seconds = 0.3
    survives_idle = True
    oled_view = oled_view
    stage_view = stage_view
    turns_stage = False

    def __init__(self, stage: Stage, lineup: Lineup, greeter: Greeter, paused: Paused) -> None:
        super().__init__(stage)
        self.seat = paused.by or next(iter(lineup.people), None)
        self._lineup = lineup
        self._greeter = greeter
        self._paused = paused
        unplugged = (seat for seat in lineup.people if not lineup.has_device(seat))
        self._pointed = next(unplugged, paused.by or paused.awaited)

    def enter(self) -> None:
        self.began_at = self.stage.now
        self.stage.play(sounds.PAUSED)

    def interrupt(self) -> None:
        self.deaf_seconds = 0.0

    def press(self, press: Press) -> None:
        offered = self._offered()
        if press.button is OK and self._steers(press.seat):
            self._paused.go_on()
        elif press.button is LEFT and self._steers(press.seat) and (seat := self._seat_for_bot()):
            self._pointed = offered[(offered.index(seat) + 1) % len(offered)]
            self.began_at = self.stage.now
            self._greeter.wave(self._pointed)
        else:
            self._greeter.wave(press.seat)

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        if not self._steers(seat):
            return None
        if button is DOWN:
            return HoldAction(ART["door"], partial(self._quit, seat))
        if button is UP and (pointed := self._seat_for_bot()):
            return HoldAction(FACES["robot-1"], partial(self._hand_over, pointed))
        if button is RIGHT:
            return HoldAction(ICONS["lock-24"], partial(self._open_settings, seat))
        return None

    def touch(self, choice: int | str) -> None:
        if choice == states.YES:
            self._paused.go_on()
        elif choice == states.QUIT:
            self._confirm_quitting(self.seat or 1)
        elif choice == states.GROWN_UPS:
            self._open_settings(self.seat or 1)
        elif isinstance(choice, int) and choice in self._offered():
            self._hand_over(choice)

    def state(self) -> PauseState:
        away = self._paused.match.away if self._paused.match else ()
        figures = self._greeter.figures(leader=self._paused.by)
        return PauseState(
            **self.basics(),
            game=game_box(self._lineup.game),
            figures=tuple(replace(each, away=each.player.seat in away) for each in figures),
            offered=self._offered(),
            pointed=self._seat_for_bot(),
        )

    def _steers(self, seat: int) -> bool:
        owner = self._paused.by
        active_at = self.stage.pressed_at.get(owner or 0, -NEVER)
        is_owned = self.stage.now < active_at + OWNED_SECONDS
        return seat == owner or (self._lineup.is_playing(seat) and not is_owned)

    def _offered(self) -> tuple[int, ...]:
        match = self._paused.match
        return tuple(seat for seat in self._lineup.seats if match and match.can_stand_in(seat))

    def _seat_for_bot(self) -> int | None:
        offered = self._offered()
        return self._pointed if self._pointed in offered else next(iter(offered), None)

    def _hand_over(self, seat: int) -> None:
        assert self._paused.match
        self._paused.match.stand_in(seat)
        self._paused.go_on()

    def _open_settings(self, seat: int) -> None:
        ask_a_grown_up(self.stage, seat, partial(self._paused.open_settings, seat))

    def _quit(self, seat: int) -> None:
        """Quits at once for whoever paused or plays alone. Another child must pass the gate."""
        if not self.stage.child_lock:
            self._confirm_quitting(seat)
        elif seat == self._paused.by or len(self._lineup.people) <= 1:
            self.stage.play(tunes.BACK)
            self._paused.quit()
        else:
            ask_a_grown_up(self.stage, seat, self._paused.quit)

    def _confirm_quitting(self, seat: int) -> None:
        self.stage.play(tunes.BACK)
        question = N_("Quit this game?")
        self.stage.open(confirmation(self.stage, seat, question, self._paused.quit, "door"))
