"""The screen of Salad's records."""

from kakerlak.games.salad import stored
from kakerlak.games.salad.art import ART
from kakerlak.games.salad.records import high_scores
from kakerlak.ui import tunes, widgets
from kakerlak.ui.buttons import DOWN, LEFT, UP, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import CHARACTERS, Character
from kakerlak.ui.game import Json
from kakerlak.ui.options import show_seconds
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

_FIGURES = ("wins", "best_ms", "best_streak", "leads")


def draw_streaks(
    canvas: Canvas, table: list[tuple[str, int]], x: int, y: int, *, mark: int | None = None
) -> None:
    """Draws the best streaks in 72 × 40 pixels, with an arrow at the place `mark`."""
    for place in range(stored.HIGH_SCORES):
        who, score = table[place] if place < len(table) else ("···", "")
        name = _(CHARACTERS[who].name) if who in CHARACTERS else who[:3]
        row, colour = y + place * 8, "y" if place == mark else None
        canvas.text(name, x + 8, row, room=48, colour=colour)
        canvas.text(str(score), x + 72, row, align="right", colour=colour)
        if place == mark:
            canvas.draw(ICONS["right"], x, row, colour=colour)


class Records(Scene):
    """Pages of everybody's wins, the best streaks, and each character that has played."""

    name = "records"

    def __init__(self, stage: Stage, records: Json, seat: int) -> None:
        super().__init__(stage)
        self.seat = seat
        self._records = stored.read(records)
        self._played = [each for each in CHARACTERS.values() if any(self._figures(each))]
        self._page = 0

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        if press.button in (UP, DOWN):
            self.stage.play(tunes.MOVE)
            self._page = (self._page + (1 if press.button is DOWN else -1)) % (
                2 + len(self._played)
            )
        else:
            self.stage.play(tunes.BACK)
            self.stage.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("n")
        if self._page == 0:
            self._draw_wins(canvas)
        elif self._page == 1:
            widgets.title(canvas, _("Streaks"))
            canvas.draw_centred(ART["award-run"], 22, 32)
            draw_streaks(canvas, high_scores(self._records), 46, 13)
        else:
            self._draw_character(canvas, self._played[self._page - 2])
        widgets.steering(canvas, LEFT, UP, DOWN)

    def _figures(self, character: Character) -> list[int]:
        return [self._records.get(key, {}).get(character.key, 0) for key in _FIGURES]

    def _draw_wins(self, canvas: Canvas) -> None:
        widgets.title(canvas, _("Wins"))
        for place, character in enumerate(CHARACTERS.values()):
            x, y = place % 4 * 32, 14 + place // 4 * 20
            canvas.draw(character.face, x, y)
            if wins := self._figures(character)[0]:
                canvas.text(str(min(wins, 999)), x + 17, y + 5, colour="y")

    def _draw_character(self, canvas: Canvas, character: Character) -> None:
        wins, best_ms, best_streak, lead = self._figures(character)
        widgets.title(canvas, _(character.name))
        canvas.draw(character.face.scaled(2), 0, 16)
        lines = (
            (_("Wins"), str(wins)),
            (_("Best time"), show_seconds(round(best_ms / 1000, 2)) if best_ms else "–"),
            (_("Best streak"), str(best_streak or "–")),
            (_("Handicap"), str(lead)),
        )
        for row, (label, figure) in enumerate(lines):
            taken = canvas.text(figure, 128, 13 + row * 10, align="right", colour="y")
            canvas.text(label, 36, 13 + row * 10, room=90 - taken)
