"""A list that one seat steers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kakerlak.ui import font, tunes, widgets
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.buttons import DOWN, LEFT, UP, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue, menu_line
from kakerlak.ui.scene import HoldAction, Scene, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

ABANDONED_SECONDS = 5.0
"""A small child may open a menu and not know the way out. After this, any seat can go back."""

_ROWS = 4
_TOP = 12
_RIGHT = WIDTH - 3


@dataclass(frozen=True)
class Item:
    """A line of a menu, which translates `label`. An item with no `action` shows a lock."""

    label: str
    action: Callable[[], None] | None
    value: Callable[[], str] = str
    picture: Bitmap | None = None
    number: int | None = None
    """Fills the label's `{number}`."""
    cue: Cue | None = None
    """What is said when the line is pointed at, in place of its label."""


class Menu(Scene):
    """A list of items. Up and down move, left goes back, and right or the cockroach chooses."""

    def __init__(
        self,
        stage: Stage,
        seat: int,
        name: str,
        title: str,
        items: Sequence[Item],
        *,
        number: int | None = None,
        start: int = 0,
    ) -> None:
        super().__init__(stage)
        self.seat = seat
        self.name = name
        self.items = items
        self.index = start
        self._title = title
        self._number = number
        self._steered_at = stage.now

    def enter(self) -> None:
        self._read_out()

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        abandoned = self.stage.now >= self._steered_at + ABANDONED_SECONDS
        if seat != self.seat and button is LEFT and abandoned:
            return HoldAction(ICONS["left"].scaled(2), self._go_back)
        return None

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        self._steered_at = press.at
        if press.button in (UP, DOWN):
            self.index = (self.index + (1 if press.button is DOWN else -1)) % len(self.items)
            self.stage.play(tunes.MOVE)
            self._read_out()
        elif press.button is LEFT:
            self._go_back()
        elif action := self.items[self.index].action:
            self.stage.play(tunes.CONFIRM)
            action()
        else:
            self.stage.play(tunes.REFUSE)

    def _go_back(self) -> None:
        self.stage.play(tunes.BACK)
        self.stage.close()

    def _read_out(self) -> None:
        item = self.items[self.index]
        self.stage.play(item.cue or menu_line(item.label))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("n")
        widgets.title(canvas, _(self._title).format(number=self._number))
        left = 0
        if picture := self.items[self.index].picture:
            canvas.draw(picture, 0, _TOP + 8)
            left = picture.width + 2
        # One row of what comes next stays in view.
        first = max(0, min(self.index - _ROWS + 2, len(self.items) - _ROWS))
        for row, item in enumerate(self.items[first : first + _ROWS]):
            _draw_item(canvas, item, left, _TOP + row * font.LINE)
        canvas.invert(left, _TOP + (self.index - first) * font.LINE, _RIGHT - left, font.LINE)
        if len(self.items) > _ROWS:
            share = _ROWS * font.LINE / len(self.items)
            canvas.fill(WIDTH - 2, _TOP + round(first * share), 2, round(_ROWS * share))
        widgets.steering(canvas, *Button)


def _draw_item(canvas: Canvas, item: Item, left: int, y: int) -> None:
    right = _RIGHT - 1
    if item.action is None:
        canvas.draw(ICONS["lock"], right - 9, y)
        right -= 10
    if taken := canvas.text(item.value(), right, y + 1, align="right"):
        right -= taken + 3
    canvas.text(_(item.label).format(number=item.number), left + 1, y + 1, room=right - left - 1)
