"""The end of a match: the saved pages fly into their book, which is then the prize."""

from collections.abc import Sequence
from functools import partial

from kakerlak.games.garden import sounds
from kakerlak.games.garden.animation import BINDING_SECONDS
from kakerlak.games.garden.awards import awards
from kakerlak.games.garden.rules import Played
from kakerlak.games.garden.scenes.book import Book
from kakerlak.games.garden.views.oled import results as oled
from kakerlak.games.garden.views.stage import book as book_view
from kakerlak.games.garden.views.stage import results as stage_view
from kakerlak.games.garden.views.state import State
from kakerlak.kit.views.facing import facing
from kakerlak.ui import effects
from kakerlak.ui.buttons import LEFT, OK, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.ending import Celebration, Result
from kakerlak.ui.game import Match
from kakerlak.ui.scene import STAGE_FRAME, HoldAction, Stage


class Ending(Celebration):
    """The result of a match. Everybody wins, or nobody does."""

    name = "garden-book"
    show_seconds = 5.5

    def __init__(self, state: State, match: Match, history: Sequence[Played]) -> None:
        stage, end, seats = state.stage, state.position, tuple(p.seat for p in state.players)
        self.state, self.seat = state, state.reader or seats[0]
        state.since = stage.now
        prize = partial(Prize, stage, match, end.saved, self.seat) if end.saved else None
        winners = seats if end.escaped else ()
        super().__init__(stage, match, Result(winners, awards(history, seats), prize=prize))

    def enter(self) -> None:
        super().enter()
        if self.state.position.escaped:
            cheer = effects.later(effects.CHEER, BINDING_SECONDS)
            self.stage.play(effects.SWEEP, cheer, sounds.WON)
        else:
            self.stage.play(effects.OOPS, sounds.LOST)

    def draw(self, canvas: Canvas) -> None:
        oled.draw_ending(canvas, self.state)

    def draw_stage(self, canvas: Canvas) -> None:
        with facing(canvas, self.seat):
            stage_view.draw_ending(canvas, self.state)

    def next_stage_frame(self) -> float:
        return self.next_tick(self.state.since, STAGE_FRAME)

    def next_frame(self) -> float:
        return self.next_tick(self.state.since, until=self.state.since + BINDING_SECONDS)


class Prize(Book):
    """Shows this match's book. Any player turns its leaves, and the console gets other presses."""

    deaf_seconds = 1.0

    def __init__(self, stage: Stage, match: Match, pages: Sequence[int], seat: int) -> None:
        super().__init__(stage, pages, seat)
        self._match = match

    def press(self, press: Press) -> None:
        playing = any(player.seat == press.seat for player in self._match.record.players)
        if playing and press.button is not OK:
            self.seat = press.seat
            self.steer(press.button)
        else:
            self._match.between_games(press)

    def touch(self, choice: int | str) -> None:
        if choice != "leave":
            super().touch(choice)
        elif self.seat and (leave := self.hold_action(self.seat, LEFT)):
            leave.run()

    def draw_exit(self, canvas: Canvas) -> None:
        if self.leaf.part is None:
            book_view.draw_held_exit(canvas, self.stage.now - self._since)

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        return self._match.hold_between_games(seat, button)
