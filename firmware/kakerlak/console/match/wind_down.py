"""What the table can do between the end of a match and the next."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.match.evening import Evening
from kakerlak.console.match.greeter import Greeter
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.views.art import ART
from kakerlak.ui import tunes
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button, Press
from kakerlak.ui.ending import Result
from kakerlak.ui.game import Player
from kakerlak.ui.scene import HoldAction, Stage
from kakerlak.ui.sprites import ICONS


@dataclass(kw_only=True)
class WindDown:
    """Answers presses and holds on a game's last screens, and on the standings.

    A slap on the cockroach waits for the awards and the prize, and only a hold skips them.
    """

    stage: Stage
    lineup: Lineup
    greeter: Greeter
    evening: Evening
    players: tuple[Player, ...]
    rematch: Callable[[], None]
    leave: Callable[[], None]
    lesson: Callable[[], None]
    result: Result = field(default_factory=lambda: Result(winners=()))
    is_telling: bool = False
    """The celebration, the awards or the prize are being shown."""
    rematch_waits: bool = False

    def begin(self, result: Result, away: Collection[int]) -> None:
        """Counts the result toward the evening's wins. A stand-in's win is nobody's."""
        self.result, self.is_telling = result, True
        seats = set(result.winners) - set(away)
        self.evening.count([each for each in self.players if each.seat in seats], self.stage.now)

    def finish(self) -> None:
        """Notes that the awards and the prize have been shown."""
        self.is_telling = False
        if self.rematch_waits and self.lineup.people:
            self.rematch()
        else:
            more = [sounds.HOW_TO_LEARN] if self.lineup.newcomers else []
            self.stage.play(sounds.PLAY_AGAIN, *more)

    def press(self, press: Press) -> None:
        self._make_room_for(press.seat)
        if not self.greeter.tap(press):
            return
        if self.is_telling:
            self.rematch_waits = True
            self.greeter.wave(press.seat)
        else:
            self.rematch()

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        return self.action(seat, button) if self.greeter.may_steer(seat) else None

    def action(self, seat: int, button: Button) -> HoldAction | None:
        """Returns what a hold of this button does, or a touch on the same thing."""
        if button is OK and self.is_telling and self.lineup.people:
            return HoldAction(ART["play-18"], self.rematch)
        if button is LEFT:
            return HoldAction(ART["shelf"], self._go_to_lobby)
        if button is DOWN:
            return HoldAction(ART["door"], partial(self._unseat, seat))
        if button is UP and self.lineup.newcomers:
            return HoldAction(ICONS["learn-24"], self.lesson)
        if button is RIGHT and self.result.details:
            return HoldAction(ICONS["records-24"], partial(self._show_details, seat))
        return None

    def _make_room_for(self, seat: int) -> None:
        """Lets a newcomer to a game for one take over from whoever has just played it."""
        played = self.players[0].seat
        if self.lineup.mode.most == 1 and seat != played and played in self.lineup.seated:
            self.lineup.leave(played)

    def _go_to_lobby(self) -> None:
        self.stage.play(tunes.BACK)
        self.leave()

    def _unseat(self, seat: int) -> None:
        self.lineup.leave(seat)
        if self.is_telling and self.lineup.people:
            self.stage.play(sounds.GOODBYE)
        else:
            self._go_to_lobby()

    def _show_details(self, seat: int) -> None:
        assert self.result.details
        self.stage.play(tunes.CONFIRM)
        self.stage.open(self.result.details(seat))
