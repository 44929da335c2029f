"""What the table can do once a match is over."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kakerlak.console.match.evening import Evening
from kakerlak.console.match.greeter import Greeter
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.screens.hints import ART
from kakerlak.ui import tunes
from kakerlak.ui.buttons import DOWN, LEFT, RIGHT, Button, Press
from kakerlak.ui.game import Match
from kakerlak.ui.scene import HoldAction, Stage
from kakerlak.ui.sprites import ICONS

if TYPE_CHECKING:
    from kakerlak.ui.ending import Result


class BetweenGames:
    """Answers presses and holds on a game's last screens, and on the standings."""

    def __init__(self, stage: Stage, lineup: Lineup, greeter: Greeter) -> None:
        self.evening = Evening()
        self._stage = stage
        self._lineup = lineup
        self._greeter = greeter
        self._result: Result | None = None

    def announce(self, match: Match, result: "Result") -> None:
        self._result = result
        seats = set(result.winners) - set(match.away)
        winners = [player for player in match.record.players if player.seat in seats]
        self.evening.count(winners, self._stage.now)

    def show_standings(self, match: Match) -> None:
        # Imported late, to keep it out of the console's start.
        from kakerlak.console.screens.standings import Standings

        assert self._result, "a Celebration announces its result first"
        self._stage.replace(
            Standings(self._stage, match, self._result, self.evening, self._greeter)
        )

    def press(self, match: Match, press: Press) -> None:
        if self._greeter.tap(press):
            match.rematch()

    def hold_action(self, match: Match, seat: int, button: Button) -> HoldAction | None:
        if not self._greeter.may_steer(seat):
            return None
        if button is LEFT:
            return HoldAction(ICONS["settings-24"], partial(self._after, tunes.BACK, match.leave))
        if button is DOWN:
            return HoldAction(ART["door"], partial(self._leave, match, seat))
        if button is RIGHT and self._result and (details := self._result.details):
            show = partial(self._after, tunes.CONFIRM, lambda: self._stage.open(details(seat)))
            return HoldAction(ICONS["records-24"], show)
        return None

    def _after(self, tune: tunes.Tune, action: Callable[[], None]) -> None:
        self._stage.play(tune)
        action()

    def _leave(self, match: Match, seat: int) -> None:
        self._lineup.leave(seat)
        self._after(tunes.BACK, match.leave)
