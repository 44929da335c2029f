"""The winner's screen, and how each seat did."""

from kakerlak.games.salad import records, sounds
from kakerlak.games.salad.art import ART
from kakerlak.games.salad.mistake import RULES, rule_picture
from kakerlak.games.salad.referee import Referee
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Match
from kakerlak.ui.options import show_seconds
from kakerlak.ui.scene import Scene, Stage, ticks
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _, ngettext

DEAF_SECONDS = 2.0
_TWINKLE_SECONDS = 0.25
_STARS = ((0, 1), (43, 22), (43, 1), (0, 22))


class Ending(Scene):
    """Any seat may ask for a rematch, the figures or the lobby, once the slapping has died down."""

    def __init__(self, stage: Stage, match: Match, referee: Referee, winner: int) -> None:
        super().__init__(stage)
        self.referee = referee
        self.winner = winner
        self.seat = next(iter(referee.people), None) if referee.bots[winner] else winner
        self._match = match
        self._began = stage.now

    @property
    def listens(self) -> bool:
        return self.stage.now >= self._began + DEAF_SECONDS

    def press(self, press: Press) -> None:
        if press.at < self._began + DEAF_SECONDS:
            return
        if press.button is OK:
            self._match.rematch()
        elif press.button is LEFT:
            self.stage.play(tunes.BACK)
            self._match.leave()
        elif press.button is RIGHT:
            self.stage.play(tunes.CONFIRM)
            self.stage.open(Figures(self.stage, self.referee, press.seat))

    def lamps(self) -> frozenset[int]:
        return frozenset({self.winner})

    def next_frame(self) -> float:
        return self.next_tick(self._began, _TWINKLE_SECONDS, until=self._began + DEAF_SECONDS)

    def draw_choices(self, canvas: Canvas) -> None:
        if self.listens:
            widgets.footer(canvas, (LEFT, _("Leave")), (RIGHT, _("Details")), 43)
            widgets.hint(canvas, OK, _("Play again"), WIDTH // 2, widgets.FOOTER, align="centre")
            canvas.invert(0, widgets.FOOTER - 1, WIDTH, 11)


class Winner(Ending):
    name = "winner"

    def __init__(self, stage: Stage, match: Match, referee: Referee, winner: int) -> None:
        super().__init__(stage, match, referee, winner)
        stage.play(sounds.WIN)

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(ART["trophy"], 10, 4)
        twinkle = ticks(min(self.stage.now - self._began, DEAF_SECONDS), _TWINKLE_SECONDS)
        for x, y in _STARS[twinkle % 2 * 2 :][:2]:
            canvas.draw(ICONS["star"], x, y)
        canvas.draw(widgets.player_icon(self.referee.bots[self.winner]).scaled(2), 68, 2)
        canvas.text(str(self.winner), 97, 5, scale=3)
        canvas.text(_("wins!"), 90, 30, align="centre", room=72)
        self.draw_choices(canvas)


class Figures(Scene):
    """A page per seat, starting with the seat that asked."""

    name = "figures"

    def __init__(self, stage: Stage, referee: Referee, seat: int) -> None:
        super().__init__(stage)
        self.seat = seat
        self._referee = referee
        self._page = referee.seats.index(seat) if seat in referee.seats else 0

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        if press.button in (LEFT, OK):
            self.stage.play(tunes.BACK)
            self.stage.close()
        else:
            self.stage.play(tunes.MOVE)
            self._page = (self._page + (-1 if press.button is UP else 1)) % len(self._referee.seats)

    def draw(self, canvas: Canvas) -> None:
        seat = self._referee.seats[self._page]
        tally = records.tally(self._referee.turns, seat)
        widgets.badge(canvas, seat, self._referee.bots[seat], 2, 2)
        mistakes = ngettext("{number} mistake", "{number} mistakes", tally.mistakes)
        canvas.draw(ICONS["cross"], 32, 0)
        canvas.text(mistakes.format(number=tally.mistakes), 44, 1, room=84)
        canvas.draw(ICONS["clock"], 32, 10)
        time = (
            "–" if tally.milliseconds is None else show_seconds(round(tally.milliseconds / 1000, 2))
        )
        canvas.text(_("usually {time}").format(time=time), 44, 11, room=84)
        if tally.worst:
            canvas.draw(rule_picture(tally.worst), 0, 20)
            canvas.text(_("Most often:"), 32, 23, room=96)
            canvas.paragraph(_(RULES[tally.worst]), 32, 33, width=96, lines=2, align="left")
        else:
            canvas.draw(ICONS["star"].scaled(2), 4, 27)
            canvas.text(_("Flawless!"), 32, 33, room=96)
        widgets.steering(canvas, LEFT, *((UP, DOWN) if len(self._referee.seats) > 1 else ()))
