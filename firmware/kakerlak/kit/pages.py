"""A screen of pages that one seat turns, and the pages that show a game's records."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from kakerlak.kit import records as kept
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import CHARACTERS, Character
from kakerlak.ui.game import Json
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.translation import N_, _


@dataclass(frozen=True)
class Page:
    """One page. `draw` has the OLED above the footer, and `opens` what the lettuce leads to."""

    draw: Callable[[Canvas], None]
    draw_stage: Callable[[Canvas], None] | None = None
    opens: Callable[[], Scene] | None = None


class Pages(Scene):
    """Shows pages that `seat` turns with up and down, and closes with left or the cockroach."""

    def __init__(
        self, stage: Stage, seat: int, pages: Sequence[Page], *, name: str, first: int = 0
    ) -> None:
        super().__init__(stage)
        self.seat = seat
        self.name = name
        self.pages = pages
        self.number = first

    @property
    def page(self) -> Page:
        return self.pages[self.number]

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        if press.button in (LEFT, OK):
            self.stage.play(tunes.BACK)
            self.stage.close()
        elif press.button is not RIGHT:
            self.stage.play(tunes.MOVE)
            self.number = (self.number + (1 if press.button is DOWN else -1)) % len(self.pages)
        elif self.page.opens:
            self.stage.play(tunes.CONFIRM)
            self.stage.open(self.page.opens())

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("n")
        self.page.draw(canvas)
        turning = (UP, DOWN) if len(self.pages) > 1 else ()
        widgets.steering(canvas, LEFT, *turning, *((RIGHT,) if self.page.opens else ()))


@dataclass(frozen=True)
class Line:
    """A line on a character's page: the count under `key`. Mark `label` with `N_`."""

    key: str
    label: str
    show: Callable[[int], str] = str
    zero: str = "–"
    """What stands for a count of 0."""


_WINS = Line(kept.WINS, N_("Wins"), zero="0")


def records_screen(
    stage: Stage, seat: int, records: Json, *lines: Line, pages: Sequence[Page] = ()
) -> Pages:
    """Returns a page of everybody's wins, then `pages`, and one for each character that has played.

    A character's page has its wins, and up to three more `lines`.
    """
    lines = (_WINS, *lines)
    wins = {each: kept.count(records, kept.WINS, each.key) for each in CHARACTERS.values()}
    shown = [Page(partial(_draw_wins, wins)), *pages]
    for character in CHARACTERS.values():
        counts = {line: kept.count(records, line.key, character.key) for line in lines}
        if any(counts.values()):
            rows = {line.label: line.show(n) if n else line.zero for line, n in counts.items()}
            shown.append(Page(partial(_draw_character, character, rows)))
    return Pages(stage, seat, shown, name="records")


def _draw_wins(wins: dict[Character, int], canvas: Canvas) -> None:
    widgets.title(canvas, _(_WINS.label))
    for place, (character, count) in enumerate(wins.items()):
        x, y = place % 4 * 32, 14 + place // 4 * 20
        canvas.draw(character.face, x, y)
        if count:
            canvas.text(str(min(count, 999)), x + 17, y + 5, colour="y")


def _draw_character(character: Character, rows: dict[str, str], canvas: Canvas) -> None:
    widgets.title(canvas, _(character.name))
    canvas.draw(character.face.scaled(2), 0, 16)
    for row, (label, figure) in enumerate(rows.items()):
        taken = canvas.text(figure, WIDTH, 13 + row * 10, align="right", colour="y")
        canvas.text(_(label), 36, 13 + row * 10, room=90 - taken)
