"""What the table can do between the end of a match and the next."""

from collections.abc import Collection
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.art import hold
from kakerlak.console.match.evening import Evening
from kakerlak.console.match.greeter import Figure, Greeter
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.routes import Routes
from kakerlak.ui import tunes
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button, Press
from kakerlak.ui.ending import Result
from kakerlak.ui.game import Player
from kakerlak.ui.scene import HoldAction, Stage


class AfterGame:
    """Answers presses and holds on a game's last screens, and on the standings.

    A slap on the cockroach waits for the awards and the prize, and only a hold skips them.
    """

    def __init__(
        self,
        stage: Stage,
        lineup: Lineup,
        greeter: Greeter,
        evening: Evening,
        routes: Routes,
        players: tuple[Player, ...],
    ) -> None:
        self.lineup = lineup
        self.greeter = greeter
        self.evening = evening
        self.players = players
        self.result = Result(winners=())
        self.shows_awards = False
        """The celebration, the awards or the prize are being shown."""
        self.rematch_waits = False
        self._stage = stage
        self._routes = routes

    @property
    def score(self) -> int | None:
        """The score of somebody who played alone, for whom wins say nothing."""
        first, *others = self.players
        return None if others else self.result.scores.get(first.seat)

    def standings(self) -> list[tuple[Figure, int]]:
        """Returns those who played or have joined since, each with their wins, the most first."""
        figures = {player.seat: Figure(player) for player in self.players}
        figures |= {figure.player.seat: figure for figure in self.greeter.figures()}
        rows = [(figure, self.evening.wins(figure.player)) for figure in figures.values()]
        if self.score is None:
            rows.sort(key=lambda row: (-row[1], row[0].player.seat))
        return rows

    def begin(self, result: Result, away: Collection[int]) -> None:
        """Counts the result toward the evening's wins. A stand-in's win is nobody's."""
        self.result, self.shows_awards = result, True
        seats = set(result.winners) - set(away)
        self.evening.count([each for each in self.players if each.seat in seats], self._stage.now)

    def finish(self) -> None:
        """Notes that the awards and the prize have been shown."""
        self.shows_awards = False
        if self.rematch_waits and self.lineup.people:
            self._routes.rematch()
        else:
            more = [sounds.HOW_TO_LEARN] if self.lineup.newcomers else []
            self._stage.play(sounds.PLAY_AGAIN, *more)

    def press(self, press: Press) -> None:
        self._make_room_for(press.seat)
        if not self.greeter.tap(press):
            return
        if self.shows_awards:
            self.rematch_waits = True
            self.greeter.wave(press.seat)
        else:
            self._routes.rematch()

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        return self.action(seat, button) if self.greeter.may_steer(seat) else None

    def action(self, seat: int, button: Button) -> HoldAction | None:
        """Returns what a hold of this button does, or a touch on the same thing."""
        if button is OK and self.shows_awards and self.lineup.people:
            return hold("play", self._routes.rematch)
        if button is LEFT:
            return hold("home", self._go_to_lobby)
        if button is DOWN:
            return hold("door", partial(self._unseat, seat))
        if button is UP and self.lineup.newcomers:
            return hold("learn", self._routes.learn)
        if button is RIGHT and self.result.details:
            return hold("list", partial(self._show_details, seat))
        return None

    def _make_room_for(self, seat: int) -> None:
        """Lets a newcomer to a game for one take over from whoever has just played it."""
        played = self.players[0].seat
        if self.lineup.mode.most == 1 and seat != played and played in self.lineup.seated:
            self.lineup.leave(played)

    def _go_to_lobby(self) -> None:
        self._stage.play(tunes.BACK)
        self._routes.to_lobby()

    def _unseat(self, seat: int) -> None:
        self.lineup.leave(seat)
        if self.shows_awards and self.lineup.people:
            self._stage.play(sounds.GOODBYE)
        else:
            self._go_to_lobby()

    def _show_details(self, seat: int) -> None:
        assert self.result.details
        self._stage.play(tunes.CONFIRM)
        self._stage.open(self.result.details(seat))
