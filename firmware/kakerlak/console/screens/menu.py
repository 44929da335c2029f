"""A list that one seat steers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kakerlak.console.screens.steered import Steered
from kakerlak.console.views import page, pictures
from kakerlak.console.views.screen import STEERING, Key
from kakerlak.kit.stage import art, panels
from kakerlak.ui import font, tunes, widgets
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.buttons import DOWN, LEFT, OK, UP, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue, menu_line
from kakerlak.ui.drawing import Box
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _

_OLED_ROWS, _OLED_TOP, _OLED_RIGHT = 4, 12, WIDTH - 3
_STAGE_ROWS = 5


@dataclass(frozen=True)
class Item:
    """A line of a menu, which translates `label`. An item with no `action` shows a lock."""

    label: str
    action: Callable[[], None] | None
    value: str = ""
    picture: Bitmap | None = None
    number: int | None = None
    """Fills the label's `{number}`."""
    cue: Cue | None = None
    """What is said when the line is pointed at, in place of its label."""
    icon: str = ""
    """Names its icon on the stage, as `picture` is for the OLED."""


class Menu(Steered):
    """Shows a list. Up and down move, left goes back, and right or the cockroach chooses.

    `items` may be a function, which is asked again whenever the menu comes back to the top.
    """

    def __init__(
        self,
        stage: Stage,
        seat: int,
        name: str,
        title: str,
        items: Sequence[Item] | Callable[[], Sequence[Item]],
        *,
        number: int | None = None,
    ) -> None:
        super().__init__(stage, seat)
        self.name = name
        self.index = 0
        self._list_items = items if callable(items) else lambda: items
        self.items = self._list_items()
        self._title = title
        self._number = number

    def enter(self) -> None:
        self.items = self._list_items()
        self.index = min(self.index, len(self.items) - 1)
        self._read_out()

    def steer(self, button: Button) -> None:
        if button in (UP, DOWN):
            self._move(1 if button is DOWN else -1)
        elif button is LEFT:
            self.go_back()
        else:
            self._choose()

    def touch_number(self, number: int) -> None:
        self.index = number
        self._choose()

    def list_keys(self) -> list[Key]:
        return [*STEERING, Key(OK, N_("Choose"), "tick")]

    def _move(self, by: int) -> None:
        self.index = (self.index + by) % len(self.items)
        self.stage.play(tunes.MOVE)
        self._read_out()

    def _choose(self) -> None:
        action = self.items[self.index].action
        self.stage.play(tunes.CONFIRM if action else tunes.REFUSE)
        if action:
            action()

    def _read_out(self) -> None:
        item = self.items[self.index]
        self.stage.play(item.cue or menu_line(item.label))

    def _in_view(self, rows: int) -> range:
        """Returns the lines that are shown. One line of what comes next stays in view."""
        first = max(0, min(self.index - rows + 2, len(self.items) - rows))
        return range(len(self.items))[first : first + rows]

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, _numbered(self._title, self._number))
        left, shown = 0, self._in_view(_OLED_ROWS)
        if picture := self.items[self.index].picture:
            canvas.draw(picture, 0, _OLED_TOP + 8)
            left = picture.width + 2
        for place, index in enumerate(shown):
            y = _OLED_TOP + place * font.LINE
            _draw_oled_row(canvas, self.items[index], left, y)
            if index == self.index:
                canvas.invert(left, y, _OLED_RIGHT - left, font.LINE)
        if len(shown) < len(self.items):
            share = _OLED_ROWS * font.LINE / len(self.items)
            canvas.fill(
                WIDTH - 2, _OLED_TOP + round(shown[0] * share), 2, round(_OLED_ROWS * share)
            )
        widgets.steering(canvas, *Button)

    def draw_stage(self, canvas: Canvas) -> None:
        x, y, width, height = page.PAPER
        shown, pointed = self._in_view(_STAGE_ROWS), self.items[self.index]
        pitch = min(height // len(shown), 34)
        top = y + (height - pitch * len(shown)) // 2
        # A menu about one animal shows it only once.
        pictured = len({item.icon for item in self.items}) > 1
        with page.draw(canvas, self, _numbered(self._title, self._number)):
            page.draw_host(canvas, pictures.icon(pointed.icon or "gear"))
            for place, index in enumerate(shown):
                row = Box(x, top + place * pitch, width - 6, pitch - 1)
                _draw_row(canvas, self.items[index], row, index == self.index, pictured)
                canvas.touchable(*row, index)
            if len(shown) < len(self.items):
                share = height / len(self.items)
                thumb = panels.panel(8, round(len(shown) * share), panels.GOLD)
                canvas.draw(panels.panel(8, height, panels.NIGHT), x + width - 4, y)
                canvas.draw(thumb, x + width - 4, y + round(shown[0] * share))


def _numbered(label: str, number: int | None) -> str:
    return _(label).replace("{number}", str(number))


def _draw_oled_row(canvas: Canvas, item: Item, left: int, y: int) -> None:
    right = _OLED_RIGHT - 1
    if not item.action:
        canvas.draw(ICONS["lock"], right - 9, y)
        right -= 10
    if taken := canvas.text(item.value, right, y + 1, align="right"):
        right -= taken + 3
    canvas.text(_numbered(item.label, item.number), left + 1, y + 1, room=right - left - 1)


def _draw_row(canvas: Canvas, item: Item, row: Box, pointed: bool, pictured: bool) -> None:
    paint = panels.GOLD if pointed else panels.PAPER if item.action else panels.GREY
    canvas.draw(panels.panel(row.width, row.height, paint), row.x, row.y)
    left, right, y = row.x + 9, row.x + row.width - 7, row.y + row.height // 2
    if pointed:
        canvas.draw_centred(art.icon("play", 16), row.x - 2, y)
    if pictured:
        canvas.draw_centred(pictures.icon(item.icon or "gear", 16), left + 7, y)
        left += 20
    if not item.action:
        canvas.draw_centred(art.icon("lock", 12), right - 5, y)
        right -= 14
    label = _numbered(item.label, item.number)
    width = max(right - left - font.LARGE.width(label) - 8, font.SMALL.width(item.value))
    right -= panels.write(canvas, item.value, right, y - 5, room=width, align="right") + 6
    panels.write(canvas, label, left, y - 5, room=right - left, align="left")


def confirmation(
    stage: Stage, seat: int, question: str, action: Callable[[], None], icon: str = "warning"
) -> Menu:
    """Returns a question that opens on No, so that a second slap does no harm.

    `icon` names the stage's picture of what Yes does.
    """
    answers = [Item(N_("No"), stage.close, icon="back"), Item(N_("Yes"), action, icon=icon)]
    return Menu(stage, seat, "confirm", question, answers)
