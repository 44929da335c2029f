"""A screen of pages that one seat turns, and the pages that show a game's records."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kakerlak.kit import records as kept
from kakerlak.kit.views import pages as views
from kakerlak.kit.views.facing import facing
from kakerlak.ui import tunes, widgets
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.game import Json, Player
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.translation import _


@dataclass(frozen=True)
class Page:
    """One page. `draw` has the OLED above the footer, and `opens` what the lettuce leads to.

    `draw_stage` has the paper from x 24 to 296, and from y 14 to 140.
    """

    draw: Callable[[Canvas], None]
    draw_stage: Callable[[Canvas], None] | None = None
    opens: Callable[[], Scene] | None = None


def page_of(draw: Callable[..., None], draw_stage: Callable[..., None], *facts: object) -> Page:
    """Returns a page whose two functions are called with the canvas and `facts`."""
    return Page(lambda canvas: draw(canvas, *facts), lambda canvas: draw_stage(canvas, *facts))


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

    def draw_stage(self, canvas: Canvas) -> None:
        if self.page.draw_stage:
            with facing(canvas, self.seat):
                opens = self.page.opens is not None
                views.draw_board_stage(canvas, self.number, len(self.pages), opens=opens)
                self.page.draw_stage(canvas)


@dataclass(frozen=True)
class Line:
    """A line on a character's page: the count under `key`. Mark `label` with `N_`."""

    key: str
    label: str
    show: Callable[[int], str] = str
    zero: str = "–"
    """What stands for a count of 0."""
    icon: str = "star"

    def row(self, count: int) -> views.Row:
        return self.icon, _(self.label), self.show(count) if count else self.zero


def records_screen(
    stage: Stage, seat: int, records: Json, *lines: Line, pages: Sequence[Page] = ()
) -> Pages:
    """Returns a page of everybody's wins, then `pages`, and one for each character that has played.

    A character's page has its wins, and up to three more `lines`.
    """
    wins = {key: kept.count(records, kept.WINS, key) for key in CHARACTERS}
    shown = [page_of(views.draw_wins, views.draw_wins_stage, wins), *pages]
    for key in CHARACTERS:
        counts = {line: kept.count(records, line.key, key) for line in lines}
        if wins[key] or any(counts.values()):
            rows = [line.row(count) for line, count in counts.items()]
            facts = Player(1, character=key), wins[key], rows
            shown.append(page_of(views.draw_character, views.draw_character_stage, *facts))
    return Pages(stage, seat, shown, name="records")
