"""The end of a solo streak, its initials, and the records."""

from collections.abc import Callable
from string import ascii_uppercase

from kakerlak.games.salad import sounds
from kakerlak.games.salad.endings import DEAF_SECONDS, Ending
from kakerlak.games.salad.records import HIGH_SCORES, high_scores, streak
from kakerlak.games.salad.referee import Referee
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Json, Match
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

_LETTERS = ascii_uppercase + "ÆØÅÄÖÜ"


def _draw_table(canvas: Canvas, records: Json, x: int, y: int, *, mark: int | None = None) -> None:
    table = high_scores(records)
    for place in range(HIGH_SCORES):
        initials, score = table[place] if place < len(table) else ("···", "")
        row = y + place * 8
        canvas.text(initials, x + 8, row)
        canvas.text(str(score), x + 50, row, align="right")
        if place == mark:
            canvas.draw(ICONS["right"], x, row)


class StreakEnding(Ending):
    name = "streak"

    def __init__(self, stage: Stage, match: Match, referee: Referee, place: int | None) -> None:
        super().__init__(stage, match, referee, referee.seats[0])
        self._records = match.records
        self._place = place

    def draw(self, canvas: Canvas) -> None:
        canvas.text(str(streak(self.referee.turns)), 34, 3, align="centre", scale=3)
        canvas.text(_("in a row"), 34, 29, align="centre", room=68)
        _draw_table(canvas, self._records, 76, 2, mark=self._place)
        self.draw_choices(canvas)


class Initials(Scene):
    """Up and down change the letter, left and right pick one, and the cockroach ends."""

    name = "initials"

    def __init__(
        self, stage: Stage, seat: int, score: int, last: str, then: Callable[[str], None]
    ) -> None:
        super().__init__(stage)
        self.seat = seat
        self._score = score
        self._letters = [max(_LETTERS.find(letter), 0) for letter in last.ljust(3)[:3]]
        self._place = 0
        self._then = then
        self._listens_from = stage.now + DEAF_SECONDS / 2
        stage.play(sounds.WIN)

    def press(self, press: Press) -> None:
        if press.seat != self.seat or press.at < self._listens_from:
            return
        self.stage.play(tunes.CONFIRM if press.button is OK else tunes.MOVE)
        if press.button is OK:
            self._then("".join(_LETTERS[letter] for letter in self._letters))
        elif press.button in (LEFT, RIGHT):
            self._place = (self._place + (1 if press.button is RIGHT else -1)) % 3
        else:
            letter = self._letters[self._place] + (1 if press.button is DOWN else -1)
            self._letters[self._place] = letter % len(_LETTERS)

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, _("High score! Your initials:"), str(self._score))
        for place, letter in enumerate(self._letters):
            x = WIDTH // 2 + (place - 1) * 24
            canvas.text(_LETTERS[letter], x, 25, align="centre", scale=2)
            if place == self._place:
                canvas.draw_centred(ICONS["up"], x, 16)
                canvas.draw_centred(ICONS["down"], x, 46)
        widgets.steering(canvas, *Button)


class Records(Scene):
    name = "records"

    def __init__(self, stage: Stage, records: Json, seat: int) -> None:
        super().__init__(stage)
        self.seat = seat
        self._records = records

    def press(self, press: Press) -> None:
        if press.seat == self.seat and press.button not in (UP, DOWN):
            self.stage.play(tunes.BACK)
            self.stage.close()

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, _("Wins"), _("Streaks"))
        for place, seat in enumerate(self.stage.table.seats):
            x, y = place // 3 * 40, 13 + place % 3 * 13
            widgets.badge(canvas, seat, 0, x, y)
            wins = min(self._records.get("wins", {}).get(str(seat), 0), 99)
            canvas.text(f"×{wins}" if wins else "", x + 21, y + 4)
        _draw_table(canvas, self._records, 78, 13)
        widgets.steering(canvas, LEFT)
