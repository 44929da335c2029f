"""The countdowns before a round's first card, and before the first card after a pause."""

from collections.abc import Callable, Mapping

from kakerlak.games.salad import art, table_view
from kakerlak.games.salad.art import CLOTH, HALF
from kakerlak.games.salad.company import Company
from kakerlak.games.salad.referee import Referee
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import face
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.table import Side
from kakerlak.ui.translation import _

_COUNT = 3
_FLIGHT_SECONDS = 0.48


class _Countdown(Scene):
    """Counts down from three, and then calls `then`."""

    step_seconds: float

    def __init__(
        self, stage: Stage, referee: Referee, company: Company, then: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self.seat = referee.seat
        self.referee = referee
        self.company = company
        self.count = _COUNT
        self._then = then

    def enter(self) -> None:
        self._count_from(_COUNT)

    def press(self, press: Press) -> None:
        self.company.drumming.note(press)

    def cards_in_hand(self) -> Mapping[int, int]:
        return self.referee.counts

    def _count_from(self, count: int) -> None:
        self.count = count
        if count:
            self.stage.play(tunes.TICK)
            self.after(self.step_seconds, lambda: self._count_from(count - 1))
        else:
            self._then()


class NewRound(_Countdown):
    """The piles fly to whoever slipped, and then the hands show as numbers."""

    name = "countdown"
    faces_seat = False
    step_seconds = 0.5

    def __init__(
        self, stage: Stage, referee: Referee, company: Company, then: Callable[[], None]
    ) -> None:
        super().__init__(stage, referee, company, then)
        self._flying = len(referee.turns[-1].taken) if referee.turns else 0
        self._began = stage.now

    def enter(self) -> None:
        self._began = self.stage.now
        self.after(_FLIGHT_SECONDS if self._flying else 0, self._land)

    def _land(self) -> None:
        self._flying = 0
        super().enter()

    def next_frame(self) -> float:
        return self.next_tick(self._began, until=self._began + _FLIGHT_SECONDS * bool(self._flying))

    def draw(self, canvas: Canvas) -> None:
        table, seat, counts = self.stage.table, self.referee.seat, self.referee.counts
        canvas.backdrop(CLOTH)
        counts[seat] -= self._flying
        if self._flying:
            share = (self.stage.now - self._began) / _FLIGHT_SECONDS
            table_view.draw_flight(canvas, table, seat, self._flying, share)
        else:
            digit = Canvas(20, 28)
            digit.text(str(self.count), 10, 0, align="centre", scale=4, colour="y")
            upright = digit.picture().facing(2 * (table.view(seat) is Side.TOP))
            canvas.draw_centred(upright, WIDTH // 2, HEIGHT // 2)
        if not self.referee.terms.sudden_death:
            table_view.draw_counts(canvas, table, map(self.company.playing, counts), counts, seat)


class Reminder(_Countdown):
    """Back in the middle of a round: the last card and word, and the taboos that lie open."""

    name = "reminder"
    step_seconds = 1.0

    def draw(self, canvas: Canvas) -> None:
        referee, position = self.referee, self.referee.state.position
        canvas.backdrop(CLOTH)
        widgets.title(canvas, _("Remember"))
        if position.last_card and position.said:
            canvas.draw(art.card_picture(position.last_card, HALF), 34, 17)
            canvas.draw(art.bubble(position.said), 64, 16)
        other = position.open if position.last_card is position.closed else position.closed
        if other:
            canvas.draw(art.card_picture(other, HALF), 0, 17)
        canvas.text(str(self.count), 114, 16, align="centre", scale=3, colour="y")
        canvas.text(_("Next:"), 102, 55, align="right", room=100)
        canvas.draw(face(self.company.playing(referee.seat)), 106, 48)


def opening(stage: Stage, referee: Referee, company: Company, then: Callable[[], None]) -> Scene:
    return (Reminder if referee.state.position.said else NewRound)(stage, referee, company, then)
