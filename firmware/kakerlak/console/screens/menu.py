"""A list that one seat steers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kakerlak.console.screens.steered import Steered
from kakerlak.console.views import page, pictures, rows
from kakerlak.console.views.screen import STEERING, Key
from kakerlak.kit.stage import panels, prompts
from kakerlak.ui import font, tunes, widgets
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.buttons import DOWN, LEFT, OK, UP, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue, menu_line
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _

_OLED_ROWS, _OLED_TOP, _OLED_RIGHT = 4, 12, WIDTH - 3
_CARDS_X = 180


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
    icon: str = "gear"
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
            self.index = (self.index + (1 if button is DOWN else -1)) % len(self.items)
            self.stage.play(tunes.MOVE)
            self._read_out()
        elif button is LEFT:
            self.go_back()
        else:
            self._choose()

    def touch_number(self, number: int) -> None:
        self.index = number
        self._choose()

    def list_keys(self) -> list[Key]:
        return [*STEERING, Key(OK, N_("Choose"), "tick")]

    def _choose(self) -> None:
        action = self.items[self.index].action
        self.stage.play(tunes.CONFIRM if action else tunes.REFUSE)
        if action:
            action()

    def _read_out(self) -> None:
        item = self.items[self.index]
        self.stage.play(item.cue or menu_line(item.label))

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, _numbered(self._title, self._number))
        left, shown = 0, rows.in_view(len(self.items), self.index, _OLED_ROWS)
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
        lines = [
            rows.Row(_numbered(item.label, item.number), item.icon, item.value, not item.action)
            for item in self.items
        ]
        with page.draw(canvas, self, _numbered(self._title, self._number)):
            rows.draw(canvas, lines, self.index)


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


class Confirmation(Menu):
    """Asks a question that opens on No, so that a second slap does no harm.

    `yes` and `no` name the stage's pictures of what each answer does.
    """

    def __init__(
        self,
        stage: Stage,
        seat: int,
        question: str,
        action: Callable[[], None],
        yes: str = "warning",
        no: str = "back",
    ) -> None:
        answers = [Item(N_("No"), stage.close, icon=no), Item(N_("Yes"), action, icon=yes)]
        super().__init__(stage, seat, "confirm", question, answers)

    def list_keys(self) -> list[Key]:
        # A tick would be taken for Yes, even while No is pointed at.
        answer = self.items[self.index]
        return [*STEERING, Key(OK, answer.label, answer.icon)]

    def draw_stage(self, canvas: Canvas) -> None:
        """Draws a card for each answer, with the cockroach button on the one that it chooses."""
        with page.draw(canvas, self, _(self._title)):
            page.draw_host(canvas, pictures.icon(self.items[self.index].icon))
            for index, answer in enumerate(self.items):
                y, pointed = 58 + 48 * index, index == self.index
                card = panels.panel(150, 45, panels.GOLD if pointed else panels.PAPER)
                canvas.draw_centred(card, _CARDS_X, y, touch=index)
                canvas.draw_centred(pictures.icon(answer.icon), _CARDS_X, y)
                panels.write(canvas, _(answer.label), _CARDS_X + 44, y - 5)
                if pointed:
                    prompts.draw_press(canvas, OK, _CARDS_X - 50, y, self.seconds, from_left=True)
