"""A screen of pages that one seat turns, and the pages that show a game's records."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from kakerlak.kit import records as kept
from kakerlak.kit.stage import animals, art, panels, prompts, rooms
from kakerlak.kit.views.facing import facing
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import CHARACTERS, Character
from kakerlak.ui.game import Json, Player
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.translation import N_, _


@dataclass(frozen=True)
class Page:
    """One page. `draw` has the OLED above the footer, and `opens` what the lettuce leads to.

    `draw_stage` has the paper from x 24 to 296, and from y 14 to 140.
    """

    draw: Callable[[Canvas], None]
    draw_stage: Callable[[Canvas], None] | None = None
    opens: Callable[[], Scene] | None = None


def page_of(draw: Callable[..., None], draw_stage: Callable[..., None], *facts: object) -> Page:
    """Returns a page whose two functions are called with `facts`, and then the canvas."""
    return Page(partial(draw, *facts), partial(draw_stage, *facts))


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
        if not self.page.draw_stage:
            return
        with facing(canvas, self.seat):
            rooms.draw(canvas, "wallpaper")
            canvas.draw(panels.panel(284, 128), 18, 16)
            self.page.draw_stage(canvas)
            prompts.hint(canvas, LEFT, "", 16, 158, touch=LEFT, picture=art.icon("door", 16))
            if len(self.pages) > 1:
                prompts.hint(
                    canvas, UP, "", 136, 158, touch=UP, picture=art.icon("up", 16), align="right"
                )
                panels.write(canvas, f"{self.number + 1}/{len(self.pages)}", 160, 153, colour="w")
                prompts.hint(canvas, DOWN, "", 184, 158, touch=DOWN, picture=art.icon("down", 16))
            if self.page.opens:
                book = art.icon("book", 16)
                prompts.hint(canvas, RIGHT, "", 304, 158, touch=RIGHT, picture=book, align="right")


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
    shown = [page_of(_draw_wins, _draw_wins_stage, wins), *pages]
    for character in CHARACTERS.values():
        counts = {line: kept.count(records, line.key, character.key) for line in lines}
        if any(counts.values()):
            rows = {line.label: line.show(n) if n else line.zero for line, n in counts.items()}
            shown.append(page_of(_draw_character, _draw_character_stage, character, rows))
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


def _draw_wins_stage(wins: dict[Character, int], canvas: Canvas) -> None:
    for place, (character, count) in enumerate(wins.items()):
        x, y = 52 + place % 4 * 66, 84 + place // 4 * 54
        mood = animals.Mood.WAVE if count else animals.Mood.WAIT
        animals.draw(canvas, Player(1, character=character.key), x, y, mood)
        if count:
            paint = panels.GOLD if count == max(wins.values()) else panels.WHITE
            panels.badge(canvas, min(count, 999), x + 28, y - 9, paint=paint)
    panels.title(canvas, _(_WINS.label))


def _draw_character_stage(character: Character, rows: dict[str, str], canvas: Canvas) -> None:
    canvas.draw(panels.panel(68, 84, panels.GREEN), 30, 44)
    animals.draw(canvas, Player(1, character=character.key), 64, 114, animals.Mood.WAVE)
    for row, (label, figure) in enumerate(rows.items()):
        y = 88 - 11 * len(rows) + 22 * row
        canvas.draw(panels.panel(184, 19, panels.WHITE), 106, y)
        taken = panels.write(canvas, figure, 284, y + 4, align="right")
        panels.write(canvas, _(label), 112, y + 4, align="left", room=168 - taken)
    panels.title(canvas, _(character.name))
